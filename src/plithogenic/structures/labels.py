"""Attribute values: a `Label` or `V0`. `jaccard_contradiction` is Theorem 1's c between them."""

from collections.abc import Callable
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, Self, TypeAlias, cast

from plithogenic.degrees.base import with_fields
from plithogenic.errors import expect
from plithogenic.scalars import ZERO, Scalar, share


class _Pair(NamedTuple):
    what: str
    why: str


class Label(_Pair):
    """The name of a loss or an attribute: `what` it is and `why`. Labels compare as raw text.

    >>> from plithogenic import Label, Loss
    >>> Label("scope", "no date") == Loss("scope", "no date", 0.4).label
    True
    """

    __slots__ = ()

    def __new__(cls, what: str, why: str) -> Self:
        if type(what) is not str or type(why) is not str:
            expect(what, str, "a label's what")
            expect(why, str, "a label's why")
        return tuple.__new__(cls, (what, why))

    if not TYPE_CHECKING:  # A named tuple's own `_make` and `_replace` would skip those checks.
        _make = classmethod(lambda cls, fields: cls(*fields))


with_fields(Label, Label._fields)


class Reserved(Enum):
    """The type of `V0`."""

    V0 = "v0"

    def __repr__(self) -> str:
        return "V0"

    __str__ = __repr__


V0 = Reserved.V0
"""The reserved attribute value v₀, at which a structure holds its verdict. It equals no label.

>>> from plithogenic import V0, Evaluation, Loss, Triplet, embed
>>> embed("s", Evaluation(Triplet(0, 1, 0), [Loss("scope", "no date", 0.4)])).degree(V0)
Triplet(0, 1, 0)
"""

Value: TypeAlias = Label | Reserved | str


def checked(label: Label) -> Label:
    expect(label, Label, "a label")
    return label


def words(text: str) -> frozenset[str]:
    """The lower-cased words of a text, split at white space. Punctuation stays."""
    return frozenset(text.lower().split())


tokens = lru_cache(maxsize=1024)(words)


def jaccard_distance(shared: int | Scalar, union: int | Scalar) -> Scalar:
    """1 - J, from the sizes of two sets' intersection and union. Two empty sets are the same."""
    return share(union - shared, union)


_known_distance = cast("Callable[[int, int], Fraction]", lru_cache(maxsize=4096)(jaccard_distance))


def overlap(a: frozenset[str], b: frozenset[str]) -> tuple[int, int]:
    """The sizes of the intersection and the union."""
    shared = len(a & b)
    return shared, len(a) + len(b) - shared


def jaccard_contradiction(a: Label | Reserved, b: Label | Reserved) -> Fraction:
    """How far two labels oppose each other: the share of their reasons' words that only one has.

    This is Theorem 1's c. Words are split at spaces and put in lower case. It is 0 if either is
    `V0`.

    >>> from plithogenic import Label, jaccard_contradiction
    >>> jaccard_contradiction(Label("a", "no Data"), Label("b", "no data yet"))
    Fraction(1, 3)
    """
    if type(a) is Label is type(b):
        return _known_distance(*overlap(tokens(a[1]), tokens(b[1])))
    for value in a, b:
        expect(value, (Label, Reserved), "a label")
    return ZERO
