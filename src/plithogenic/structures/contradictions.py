"""`admitted` holds a contradiction function to Definition 1's axioms wherever it is read."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import TypeAlias

from plithogenic.errors import expect_function
from plithogenic.scalars import RationalLike, rational, require
from plithogenic.structures.labels import Label, jaccard_contradiction

Contradiction: TypeAlias = Callable[[Label, Label], RationalLike]
"""How much two labels oppose each other: from 0 to 1, symmetric, and 0 for a label with itself."""


def admitted(contradiction: Contradiction) -> Callable[[Label, Label], Fraction]:
    """The same function in exact numbers. It raises where it breaks an axiom."""
    if contradiction is jaccard_contradiction:
        return jaccard_contradiction
    expect_function(contradiction, "contradiction")

    def read(a: Label, b: Label) -> Fraction:
        return rational(contradiction(a, b), "a contradiction")

    @cache
    def with_itself(label: Label) -> Fraction:
        c = read(label, label)
        require(c == 0, "the contradiction of {} with itself is {}, and must be 0", label, c)
        return c

    def checked(a: Label, b: Label) -> Fraction:
        if a == b:
            return with_itself(a)
        with_itself(a), with_itself(b)
        c, mirror = read(a, b), read(b, a)
        require(0 <= c <= 1, "the contradiction of {} and {} is {}, outside [0, 1]", a, b, c)
        rule = "the contradiction of {} and {} is not symmetric: it is {} and {}"
        require(c == mirror, rule, a, b, c, mirror)
        return c

    return checked
