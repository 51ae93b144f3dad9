"""The formulas of the connectives, on single degrees.

`combine` is conjunction and disjunction, and `within` inclusion; `structures.operators` extends
them to sets. `complement` negates, under a `Complement` convention.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from operator import call
from typing import Any, Literal, TypeAlias, overload

from plithogenic.degrees.base import AnyDegree, D, same_kind
from plithogenic.degrees.boxes import Ranged
from plithogenic.degrees.norms import MINIMUM_NORM, PROVED_NORMS, TNorm, over_all
from plithogenic.degrees.scales import UNIT, uniform
from plithogenic.degrees.sets import Key, Whole, pointwise
from plithogenic.errors import expect
from plithogenic.scalars import HALF, ONE, ZERO, Scalar, Truth, all_of, dot, implies, require
from plithogenic.scalars.tracing import forks

Indeterminacy: TypeAlias = Literal["mean", "or", "and"]
_Channel: TypeAlias = Callable[[Sequence[Scalar]], Scalar]
_SHARES_OF_OR = {"mean": HALF, "or": ONE, "and": ZERO}


def _blend(first: _Channel, second: _Channel, g: Scalar, may_raise: bool) -> _Channel:
    # A side with no share is skipped. If it may raise, a proof must skip it just where numbers do.
    if (type(g) is type(ZERO) or (may_raise and forks())) and g in (0, 1):
        return second if g else first
    shares = ONE - g, g
    return lambda values: dot(shares, (first(values), second(values)))


def _channels(
    conjoin: bool, norm: TNorm, indeterminacy: Indeterminacy, roles: str, c: object
) -> list[_Channel]:
    """For each part, what makes one value of the arguments' values there."""
    expect(norm, TNorm, "norm")
    rule = "indeterminacy = {} is not one of mean, or, and"
    require(isinstance(indeterminacy, str) and indeterminacy in _SHARES_OF_OR, rule, indeterminacy)
    opposed = UNIT.admit(c, "contradiction")
    both = over_all(norm.norm), over_all(norm.conorm)
    both = both if conjoin else both[::-1]
    polar = {"t": (*both, opposed), "f": (*both[::-1], opposed)}
    other = *both, _SHARES_OF_OR[indeterminacy]
    return [_blend(*polar.get(role, other), id(norm) not in _PROVED) for role in roles]


@lru_cache(maxsize=512, typed=True)
def _proved_channels(conjoin: bool, norm: int, *options: Any) -> list[_Channel]:
    return _channels(conjoin, _PROVED[norm], *options)


_PROVED = {id(norm): norm for norm in PROVED_NORMS}
_HASHABLE = int, float, Fraction, type(ZERO)


def combine(
    conjoin: bool, norm: TNorm, indeterminacy: Indeterminacy, degrees: Sequence[Any], c: object
) -> AnyDegree:
    """Conjunction or disjunction. On a wider scale the norm acts on shares of that scale."""
    first: AnyDegree = degrees[0]
    parts = []
    for degree in degrees:
        if type(degree) is not type(first) or degree.shape is not first.shape:
            same_kind(first, degree)
        parts.append(degree.parts)
    (scale, _, roles), is_proved = first.shape, id(norm) in _PROVED
    if is_proved and type(c) in _HASHABLE and type(indeterminacy) is str:
        channels = _proved_channels(conjoin, id(norm), indeterminacy, roles, c)
    else:
        channels = _channels(conjoin, norm, indeterminacy, roles, c)
    if scale is UNIT or norm is MINIMUM_NORM:  # Minimum and maximum do not mind the scale.
        found = uniform(map(call, channels, zip(*parts)))  # noqa: B905  A keyword costs a tenth.
    else:
        shares = zip(*(map(scale.to_unit, x) for x in parts), strict=True)
        found = uniform(map(scale.from_unit, map(call, channels, shares)))
    return first.result(found) if is_proved else first.with_parts(found)


def within(degrees: Sequence[AnyDegree], contradiction: object) -> Truth:
    """Inclusion: the order `TRUTH`, with T and F reversed from a contradiction of 1/2 up."""
    x, y = degrees
    same_kind(x, y)
    c = UNIT.admit(contradiction, "contradiction")
    places: list[tuple[str, Scalar, Scalar]] = list(
        zip(x.shape.roles, x.parts, y.parts, strict=True)
    )

    def ordered(rising: str) -> Truth:
        return all_of(*(a <= b if role == rising else a >= b for role, a, b in places))

    return all_of(implies(c < HALF, ordered("t")), implies(c >= HALF, ordered("f")))


class Complement(Enum):
    """The conventions for negation that `complement` takes.

    >>> from plithogenic import Complement, Triplet, complement
    >>> complement(Triplet(0.7, 0.1, 0.2), Complement.SWAP)
    Triplet(0.2, 0.1, 0.7)
    """

    STANDARD = (True, "in")
    """(F, 1 - I, T)."""
    SWAP = (True, "")
    """(F, I, T)."""
    INVERT = (False, "tinf")
    """(1 - T, 1 - I, 1 - F)."""
    INVERT_TF = (False, "tf")
    """(1 - T, I, 1 - F)."""


@overload
def complement(degree: D, convention: Complement = ...) -> D: ...
@overload
def complement(degree: Whole, convention: Complement = ...) -> Whole: ...
@overload
def complement(degree: Mapping[Key, D], convention: Complement = ...) -> Mapping[Key, D]: ...
def complement(degree: object, convention: Complement = Complement.STANDARD) -> object:
    """Negate a degree, or each degree of a set or structure, under a `convention`.

    Inverting reflects a value about the middle of its scale. No convention reads a contradiction,
    so none is Smarandache's plithogenic complement.

    >>> from plithogenic import Triplet, complement
    >>> complement(Triplet(0.7, 0.1, 0.2))
    Triplet(0.2, 0.9, 0.7)
    """
    expect(convention, Complement, "convention")
    return pointwise(_negated, [degree], convention)


def _negated(degrees: Sequence[AnyDegree], convention: Complement) -> AnyDegree:
    (degree,) = degrees
    swaps, inverted = convention.value
    roles = degree.shape.roles
    source = {"t": "f", "f": "t"} if swaps else {}
    swappable = not swaps or roles.count("t") == roles.count("f")
    require(swappable, "{} cannot swap T and F: they must have as many parts", degree)
    mirror = degree.scale.low + degree.scale.high
    step = -1 if isinstance(degree, Ranged) else 1  # Inverting turns an interval round.

    def negated(role: str) -> Iterator[Scalar]:
        places: Iterator[tuple[str, Any]] = zip(roles, degree.parts, strict=True)
        parts: list[Scalar] = [x for own, x in places if own == source.get(role, role)]
        return iter([mirror - x for x in parts[::step]] if role in inverted else parts)

    channels = {role: negated(role) for role in roles}
    return degree.result(tuple(next(channels[role]) for role in roles))
