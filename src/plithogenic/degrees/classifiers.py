"""Classes of single-valued degrees. Every inequality is strict, and exact at its boundary.

`is_hyper_true` and `normalisation` go by the sum of the channels. `para_state` goes by
`certainty_degree` and `contradiction_degree`, which read T and F alone.
"""

from collections.abc import Iterator
from enum import Enum
from fractions import Fraction
from typing import TypeAlias, cast, overload

from plithogenic.degrees.base import AnyDegree, Degree, Point, on_unit_scale
from plithogenic.degrees.points import Intuitionistic, Quadruple, Triplet
from plithogenic.degrees.scales import UNIT, margin
from plithogenic.errors import expect
from plithogenic.scalars import (
    HALF,
    ONE,
    ZERO,
    Cases,
    Condition,
    RationalLike,
    S,
    Scalar,
    ScalarLike,
    Term,
    Truth,
    all_of,
    any_of,
    choose,
    total,
)

_AnyPoint: TypeAlias = Point[Fraction] | Point[Term]
_Polar: TypeAlias = Triplet[S] | Quadruple[S] | Intuitionistic[S]
_MINUS_ONE, _MINUS_HALF = -ONE, -HALF


class Normalisation(Enum):
    """Where the sum of a degree's channels lies relative to one. `normalisation` gives it.

    >>> from plithogenic import Normalisation, Triplet, normalisation
    >>> normalisation(Triplet(0.5, 1, 0.5)) is Normalisation.HYPER_TRUE
    True
    """

    SUB_NORMALISED = "sub-normalised"
    NORMALISED = "normalised"
    HYPER_TRUE = "hyper-true"


def _excess(degree: _AnyPoint) -> Scalar:
    expect(degree, Point, "a degree with one sum (a box has overflow_possible instead)")
    return total((*degree.parts, _MINUS_ONE))


@overload
def is_hyper_true(degree: Point[Fraction], /, *, tolerance: RationalLike = ...) -> bool: ...  # type: ignore[overload-overlap]
@overload
def is_hyper_true(degree: _AnyPoint, /, *, tolerance: ScalarLike = ...) -> Condition: ...
def is_hyper_true(degree: _AnyPoint, /, *, tolerance: ScalarLike = ZERO) -> Truth:
    """Whether a degree's channels sum to more than one, by more than the `tolerance`.

    >>> from plithogenic import Triplet, is_hyper_true
    >>> is_hyper_true(Triplet(0.33, 0.56, 0.11)), 0.33 + 0.56 + 0.11 > 1
    (False, True)
    """
    return _excess(degree) > margin(tolerance)


@overload
def normalisation(
    degree: Point[Fraction], /, *, tolerance: RationalLike = ...
) -> Normalisation: ...
@overload
def normalisation(
    degree: _AnyPoint, /, *, tolerance: ScalarLike = ...
) -> Normalisation | Cases[Normalisation]: ...
def normalisation(
    degree: _AnyPoint, /, *, tolerance: ScalarLike = ZERO
) -> Normalisation | Cases[Normalisation]:
    """Whether a degree's channels sum below one, to one within the `tolerance`, or above it.

    >>> from plithogenic import Triplet, normalisation
    >>> normalisation(Triplet(0.33, 0.56, 0.11)).name
    'NORMALISED'
    """
    classes: dict[Normalisation, Truth] = {
        Normalisation.HYPER_TRUE: is_hyper_true(degree, tolerance=tolerance),
        Normalisation.SUB_NORMALISED: _excess(degree) < -margin(tolerance),
        Normalisation.NORMALISED: True,
    }
    return choose(classes.items())


@overload
def uses_extended_range(degree: Degree[Fraction], /, *, tolerance: RationalLike = ...) -> bool: ...  # type: ignore[overload-overlap]
@overload
def uses_extended_range(degree: AnyDegree, /, *, tolerance: ScalarLike = ...) -> Condition: ...
def uses_extended_range(degree: AnyDegree, /, *, tolerance: ScalarLike = ZERO) -> Truth:
    """Whether any part lies outside [0, 1] by more than the `tolerance`.

    Unlike the test of Section 5.6, this counts I < 0 too.

    >>> from plithogenic import OFFSET, Triplet, uses_extended_range
    >>> uses_extended_range(Triplet(1.5, 0, 0, scale=OFFSET))
    True
    """
    expect(degree, Degree, "the degree")
    slack = margin(tolerance)
    return any_of(*(any_of(x < UNIT.low - slack, x > UNIT.high + slack) for x in degree.parts))


def _evidence(degree: _Polar[S]) -> tuple[S, S]:
    expect(degree, (Triplet, Quadruple, Intuitionistic), "a degree with one T and one F")
    return degree.t, degree.f


def certainty_degree(degree: _Polar[S]) -> S:
    """How far truth outweighs falsity: T - F, as in annotated logic (Section 2.2).

    It is not `certainty`, which is T alone. `accuracy` is the same number under its name in
    decision making.

    >>> from plithogenic import Triplet, certainty_degree
    >>> certainty_degree(Triplet(0.8, 0, 0.3))
    Fraction(1, 2)
    """
    t, f = _evidence(degree)
    return t - f


def contradiction_degree(degree: _Polar[S]) -> S:
    """How far truth and falsity together exceed one: T + F - 1 (Section 2.2).

    This is of one degree. The contradiction between two labels is `jaccard_contradiction`.

    >>> from plithogenic import Triplet, contradiction_degree
    >>> contradiction_degree(Triplet(0.8, 0, 0.3))
    Fraction(1, 10)
    """
    t, f = _evidence(degree)
    return t + f - 1


class State(Enum):
    """The twelve states that `para_state` gives: four extremes, and eight that lean towards one.

    >>> from plithogenic import State, Triplet, para_state
    >>> para_state(Triplet(1, 0, 1)) is State.INCONSISTENT
    True
    """

    TRUE = "true"
    FALSE = "false"
    INCONSISTENT = "inconsistent"
    PARACOMPLETE = "paracomplete"
    QUASI_TRUE_TO_INCONSISTENT = "quasi-true, tending to inconsistent"
    QUASI_TRUE_TO_PARACOMPLETE = "quasi-true, tending to paracomplete"
    QUASI_FALSE_TO_INCONSISTENT = "quasi-false, tending to inconsistent"
    QUASI_FALSE_TO_PARACOMPLETE = "quasi-false, tending to paracomplete"
    QUASI_INCONSISTENT_TO_TRUE = "quasi-inconsistent, tending to true"
    QUASI_INCONSISTENT_TO_FALSE = "quasi-inconsistent, tending to false"
    QUASI_PARACOMPLETE_TO_TRUE = "quasi-paracomplete, tending to true"
    QUASI_PARACOMPLETE_TO_FALSE = "quasi-paracomplete, tending to false"


@overload
def para_state(degree: _Polar[Fraction], /) -> State: ...
@overload
def para_state(degree: _Polar[Term], /) -> State | Cases[State]: ...
def para_state(degree: _Polar[Fraction] | _Polar[Term], /) -> State | Cases[State]:
    """The region of the (T, F) plane that a degree lies in, by annotated logic's para-analyser.

    Both control limits are 1/2. On a boundary an extreme state wins, certainty wins over
    contradiction, and zero counts as positive.

    >>> from plithogenic import Triplet, para_state
    >>> para_state(Triplet(0.7, 0, 0.2)), para_state(Triplet(0.8, 0, 0.3))
    (<State.TRUE: 'true'>, <State.TRUE: 'true'>)
    """
    polar = cast("_Polar[Term]", degree)
    sure, torn = certainty_degree(polar), contradiction_degree(polar)
    on_unit_scale(degree, "the para-analyser")
    return choose(_states(sure, torn))


def _states(sure: Scalar, torn: Scalar) -> Iterator[tuple[State, Truth]]:
    yield State.TRUE, sure >= HALF
    yield State.FALSE, sure <= _MINUS_HALF
    yield State.INCONSISTENT, torn >= HALF
    yield State.PARACOMPLETE, torn <= _MINUS_HALF
    yield State.QUASI_TRUE_TO_INCONSISTENT, all_of(torn >= 0, sure >= torn)
    yield State.QUASI_FALSE_TO_INCONSISTENT, all_of(torn >= 0, -sure >= torn)
    yield State.QUASI_INCONSISTENT_TO_TRUE, all_of(torn >= 0, sure >= 0)
    yield State.QUASI_INCONSISTENT_TO_FALSE, torn >= 0
    yield State.QUASI_TRUE_TO_PARACOMPLETE, sure >= -torn
    yield State.QUASI_FALSE_TO_PARACOMPLETE, sure <= torn
    yield State.QUASI_PARACOMPLETE_TO_TRUE, sure >= 0
    yield State.QUASI_PARACOMPLETE_TO_FALSE, True
