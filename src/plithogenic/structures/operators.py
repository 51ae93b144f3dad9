"""`conjunction`, `disjunction` and `is_included`, on degrees, sets and structures.

Each channel is (1 - g)·AND + g·OR over all the arguments. With c the contradiction to the dominant
value, a conjunction has g = c for T, 1 - c for F, and 1/2, 1 or 0 for I. A disjunction exchanges
AND and OR. The formulas are Smarandache's (2018), as rnel 0.4.0 states them.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, TypeAlias, TypedDict, Unpack, overload

from plithogenic.degrees.base import D, Degree, Exact, Kind, Q, R, Same
from plithogenic.degrees.connectives import Indeterminacy, combine, within
from plithogenic.degrees.norms import PRODUCT_NORM, TNorm
from plithogenic.degrees.sets import DegreeSet, Key, Whole, everywhere, gathered, pointwise
from plithogenic.errors import InvalidValueError, expect
from plithogenic.scalars import ZERO, RationalLike, ScalarLike, Truth, require
from plithogenic.structures.aligned import Aligned, with_every_loss
from plithogenic.structures.canonical import Canonical
from plithogenic.structures.general import Structure
from plithogenic.structures.labels import V0, Label, Reserved, Value
from plithogenic.structures.multiple import PlithogenicSet

_ByObject: TypeAlias = RationalLike | Mapping[Key, RationalLike]


class _How(TypedDict, total=False):
    norm: TNorm
    indeterminacy: Indeterminacy


def _opposed(
    values: Sequence[Any], contradiction: object, dominant: Value | None
) -> tuple[Sequence[Any], object]:
    """The arguments, and the contradiction at each of their places."""
    first = values[0]
    if not isinstance(first, DegreeSet):
        require(dominant is None, "dominant = {} applies to structures alone", dominant)
        return values, ZERO if contradiction is None else contradiction
    require(contradiction is None, "structures carry their own contradiction: leave it out")
    if isinstance(first, Canonical) and dominant not in (None, V0):
        for value in values:
            expect(value, Canonical, "each argument")
        first, *_ = values = [x.general() for x in values]
    if isinstance(first, Structure):
        if dominant is None:
            raise InvalidValueError("general structures need a dominant value")
        row = {value: first.contradiction(dominant, value) for value in first.spectrum}
        return values, dict.fromkeys(first.objects, row)
    if isinstance(first, PlithogenicSet):
        require(
            dominant is None, "a PlithogenicSet has its dominant values: leave out {}", dominant
        )
        return values, dict.fromkeys(first.degrees, first.attributes)
    require(dominant in (None, V0), "embed the arguments to make {} dominant", dominant)
    return values, ZERO  # Nothing contradicts v₀.


def _connected(
    conjoin: bool,
    values: Sequence[Any],
    contradiction: object,
    dominant: Value | None,
    norm: TNorm,
    indeterminacy: Indeterminacy,
) -> object:
    if isinstance(values[0], Aligned):
        values = with_every_loss(values)
    at = partial(combine, conjoin, norm, indeterminacy)
    return pointwise(at, *_opposed(values, contradiction, dominant))


@overload
def conjunction(
    x: Same[D], y: D = ..., *more: D, contradiction: RationalLike = 0, **how: Unpack[_How]
) -> D: ...
@overload
def conjunction(
    x: Kind[Q, R],
    y: Kind[Q, R] = ...,
    *more: Kind[Q, R],
    contradiction: ScalarLike = 0,
    **how: Unpack[_How],
) -> R: ...
@overload
def conjunction(
    x: Canonical[D], *more: Canonical[D], dominant: Label, **how: Unpack[_How]
) -> Structure[D]: ...
@overload
def conjunction(
    x: Whole, y: Whole = ..., *more: Whole, dominant: str | Reserved = ..., **how: Unpack[_How]
) -> Whole: ...
@overload
def conjunction(
    x: Structure[D], *more: Structure[D], dominant: Value, **how: Unpack[_How]
) -> Structure[D]: ...
@overload
def conjunction(
    *sets: Mapping[Key, D], contradiction: _ByObject[Key] = 0, **how: Unpack[_How]
) -> Mapping[Key, D]: ...
def conjunction(  # type: ignore[misc]
    x: object,
    y: object = ...,
    *more: object,
    contradiction: object = None,
    dominant: Value | None = None,
    norm: TNorm = PRODUCT_NORM,
    indeterminacy: Indeterminacy = "mean",
) -> object:
    """Plithogenic AND of any number of degrees, or place by place of sets or structures.

    It is the n-ary rule, which differs from combining them two at a time. `norm` is the AND that it
    is built from. `indeterminacy` is how I combines: "mean" is the plithogenic way, "or" the usual
    neutrosophic AND, and "and" treats I as it does T.

    Degrees and plain sets take a `contradiction` (default 0), which for a set may be a mapping by
    object. Structures take a `dominant` value instead. With v₀, their default, canonical ones give
    a canonical result; with a loss's `Label` they give a general `Structure`. A `PlithogenicSet`
    has its own. `Aligned` evaluations keep every loss, and an absent one counts as severity 0.

    >>> from plithogenic import Triplet, conjunction
    >>> x, y = Triplet(0.8, 0.2, 0.1), Triplet(0.5, 0.6, 0.4)
    >>> conjunction(x, y, contradiction=0.25)
    Triplet(0.525, 0.4, 0.355)
    >>> conjunction({"a": x}, {"a": y}, {"a": y}, indeterminacy="or")
    {'a': Triplet(0.2, 0.872, 0.676)}
    """
    values = (x,) if y is ... else (x, y, *more)
    if isinstance(x, Degree) and dominant is None:
        return combine(
            True, norm, indeterminacy, values, 0 if contradiction is None else contradiction
        )
    return _connected(True, values, contradiction, dominant, norm, indeterminacy)


@overload
def disjunction(
    x: Same[D], y: D = ..., *more: D, contradiction: RationalLike = 0, **how: Unpack[_How]
) -> D: ...
@overload
def disjunction(
    x: Kind[Q, R],
    y: Kind[Q, R] = ...,
    *more: Kind[Q, R],
    contradiction: ScalarLike = 0,
    **how: Unpack[_How],
) -> R: ...
@overload
def disjunction(
    x: Canonical[D], *more: Canonical[D], dominant: Label, **how: Unpack[_How]
) -> Structure[D]: ...
@overload
def disjunction(
    x: Whole, y: Whole = ..., *more: Whole, dominant: str | Reserved = ..., **how: Unpack[_How]
) -> Whole: ...
@overload
def disjunction(
    x: Structure[D], *more: Structure[D], dominant: Value, **how: Unpack[_How]
) -> Structure[D]: ...
@overload
def disjunction(
    *sets: Mapping[Key, D], contradiction: _ByObject[Key] = 0, **how: Unpack[_How]
) -> Mapping[Key, D]: ...
def disjunction(  # type: ignore[misc]
    x: object,
    y: object = ...,
    *more: object,
    contradiction: object = None,
    dominant: Value | None = None,
    norm: TNorm = PRODUCT_NORM,
    indeterminacy: Indeterminacy = "mean",
) -> object:
    """Plithogenic OR: `conjunction` with AND and OR exchanged in every channel.

    So `indeterminacy` names the conjunction that this is the dual of. With "or" it is the usual
    neutrosophic OR, which takes I and F by the norm.

    `contradiction`, `dominant` and `norm` are as for `conjunction`.

    >>> from plithogenic import MINIMUM_NORM, Triplet, disjunction
    >>> x, y = Triplet(0.8, 0.2, 0.1), Triplet(0.5, 0.6, 0.4)
    >>> disjunction(x, y, norm=MINIMUM_NORM, indeterminacy="or")
    Triplet(0.8, 0.2, 0.1)
    """
    values = (x,) if y is ... else (x, y, *more)
    if isinstance(x, Degree) and dominant is None:
        return combine(
            False, norm, indeterminacy, values, 0 if contradiction is None else contradiction
        )
    return _connected(False, values, contradiction, dominant, norm, indeterminacy)


@overload
def is_included(x: Same[Exact], y: Exact, *, contradiction: RationalLike = 0) -> bool: ...
@overload
def is_included(x: Kind[Q, R], y: Kind[Q, R], *, contradiction: ScalarLike = 0) -> Truth: ...
@overload
def is_included(x: Whole, y: Whole, *, dominant: Value = ...) -> Truth: ...
@overload
def is_included(
    x: Mapping[Key, D], y: Mapping[Key, D], *, contradiction: _ByObject[Key] = 0
) -> Truth: ...
def is_included(
    x: object, y: object, *, contradiction: object = None, dominant: Value | None = None
) -> Truth:
    """Whether x lies within y, at every place. The definition is ours, and not Smarandache's.

    Below a contradiction of 1/2 it is the order `TRUTH`. From 1/2 up, T and F compare the other way
    round. A conjunction need not be included in its arguments.

    `contradiction` and `dominant` are as for `conjunction`.

    >>> from plithogenic import Triplet, is_included
    >>> is_included(Triplet(0.2, 0.5, 0.6), Triplet(0.8, 0.1, 0.1))
    True
    """
    values, opposed = _opposed((x, y), contradiction, dominant)
    return gathered(within, values, everywhere, opposed)
