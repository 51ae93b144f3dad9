"""Plithogenic conjunction, disjunction and inclusion on degrees, and the complements."""

from collections.abc import Iterator
from enum import Enum

from plithogenic.degrees.base import AnyDegree, D, Degree, on_unit_scale, same_kind
from plithogenic.degrees.boxes import Ranged
from plithogenic.degrees.norms import LUKASIEWICZ_NORM, MINIMUM_NORM, PRODUCT_NORM, TNorm
from plithogenic.degrees.scales import UNIT, uniform
from plithogenic.errors import expect
from plithogenic.scalars import HALF, ONE, Scalar, ScalarLike, Truth, all_of, dot, implies, require


def combine(conjoin: bool, norm: TNorm, x: D, y: D, contradiction: ScalarLike) -> D:
    """Conjunction or disjunction. T leans to one connective, F to the other, and I to neither."""
    same_kind(x, y)
    on_unit_scale(x, "a t-norm")
    expect(norm, TNorm, "norm")
    c = UNIT.admit(contradiction, "contradiction")
    leaning = (ONE - c, c) if conjoin else (c, ONE - c)
    shares = {"t": leaning, "f": leaning[::-1], "i": (HALF, HALF), "n": (HALF, HALF)}
    places = zip(x.shape.roles, x.parts, y.parts, strict=False)
    parts = [dot(shares[role], (norm.norm(a, b), norm.conorm(a, b))) for role, a, b in places]
    if norm is PRODUCT_NORM or norm is MINIMUM_NORM or norm is LUKASIEWICZ_NORM:
        return x.result(uniform(parts))
    return x.with_parts(parts)


def within(x: AnyDegree, y: AnyDegree, contradiction: ScalarLike) -> Truth:
    """Inclusion: the order `TRUTH`, with T and F reversed from a contradiction of 1/2 up."""
    same_kind(x, y)
    c = UNIT.admit(contradiction, "contradiction")
    places: list[tuple[str, Scalar, Scalar]] = list(
        zip(x.shape.roles, x.parts, y.parts, strict=True)
    )

    def ordered(rising: str) -> Truth:
        return all_of(*(a <= b if role == rising else a >= b for role, a, b in places))

    return all_of(implies(c < HALF, ordered("t")), implies(c >= HALF, ordered("f")))


class Complement(Enum):
    """The conventions for negation. Each value is (T and F swap, the channels that invert)."""

    STANDARD = (True, "in")
    """(F, 1 - I, T)."""
    SWAP = (True, "")
    """(F, I, T)."""
    INVERT = (False, "tinf")
    """(1 - T, 1 - I, 1 - F)."""
    INVERT_TF = (False, "tf")
    """(1 - T, I, 1 - F)."""


def complement(degree: D, convention: Complement = Complement.STANDARD) -> D:
    """Negate a degree. Inverting reflects a value about the middle of its scale.

    >>> from plithogenic import Triplet
    >>> complement(Triplet(0.7, 0.1, 0.2))
    Triplet(0.2, 0.9, 0.7)
    """
    expect(degree, Degree, "the degree")
    expect(convention, Complement, "convention")
    swaps, inverted = convention.value
    roles = degree.shape.roles
    source = {"t": "f", "f": "t"} if swaps else {}
    swappable = not swaps or roles.count("t") == roles.count("f")
    require(swappable, "{} cannot swap T and F: they must have as many parts", degree)
    mirror = degree.scale.low + degree.scale.high
    step = -1 if isinstance(degree, Ranged) else 1  # Inverting turns an interval round.

    def negated(role: str) -> Iterator[Scalar]:
        places = zip(roles, degree.parts, strict=True)
        parts: list[Scalar] = [x for own, x in places if own == source.get(role, role)]
        return iter([mirror - x for x in parts[::step]] if role in inverted else parts)

    channels = {role: negated(role) for role in roles}
    return degree.result(tuple(next(channels[role]) for role in roles))
