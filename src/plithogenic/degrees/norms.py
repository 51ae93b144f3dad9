"""Triangular norms, each with its conorm."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

import attrs

from plithogenic.degrees.scales import UNIT
from plithogenic.errors import expect
from plithogenic.order.lattices import Applied, expect_function
from plithogenic.scalars import ONE, ZERO, Scalar, exact, maximum, minimum

Connective: TypeAlias = Callable[[Scalar, Scalar], Scalar]


@attrs.frozen(order=False, repr=False)
class TNorm:
    """A fuzzy AND and its dual OR. Make your own with `TNorm.of`; `laws.T_NORM` checks it."""

    name: str
    norm: Connective
    conorm: Connective

    def __attrs_post_init__(self) -> None:
        expect(self.name, str, "a t-norm's name")
        expect_function(self.norm, "a norm")
        expect_function(self.conorm, "a conorm")

    @classmethod
    def of(cls, name: str, norm: Connective) -> TNorm:
        """A t-norm from its formula. The conorm is the dual, and each result is range-checked.

        >>> einstein = TNorm.of("Einstein", lambda a, b: a * b / (1 + (1 - a) * (1 - b)))
        >>> einstein.conorm(ONE / 2, ONE / 2)
        Fraction(4, 5)
        """
        expect_function(norm, "a norm")
        checked = Applied(_checked, (name, norm))
        return cls(name, checked, Applied(_dual, (checked,)))

    def __repr__(self) -> str:
        return f"<t-norm {self.name}>"


def _checked(name: str, norm: Connective, a: Scalar, b: Scalar) -> Scalar:
    return UNIT.admit(norm(exact(a), exact(b)), f"the result of t-norm {name}")


def _dual(norm: Connective, a: Scalar, b: Scalar) -> Scalar:
    return 1 - norm(1 - a, 1 - b)


def _product(a: Scalar, b: Scalar) -> Scalar:
    return a * b


def _probabilistic_sum(a: Scalar, b: Scalar) -> Scalar:
    return a + b - a * b


def _bounded_difference(a: Scalar, b: Scalar) -> Scalar:
    return maximum(a + b - ONE, ZERO)


def _bounded_sum(a: Scalar, b: Scalar) -> Scalar:
    return minimum(a + b, ONE)


MINIMUM_NORM = TNorm("minimum", minimum, maximum)
"""min(a, b), with max(a, b)."""

PRODUCT_NORM = TNorm("product", _product, _probabilistic_sum)
"""ab, with a + b - ab."""

LUKASIEWICZ_NORM = TNorm("Łukasiewicz", _bounded_difference, _bounded_sum)
"""max(a + b - 1, 0), with min(a + b, 1)."""
