"""Triangular norms: a `TNorm` is an AND with its OR.

`PRODUCT_NORM` is the default, and `PROVED_NORMS` lists all five that are built in. A `Quotient`
writes one formula for terms and for the numerators and denominators of fractions.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any, TypeAlias

import attrs

from plithogenic.degrees.scales import UNIT
from plithogenic.errors import expect, expect_function
from plithogenic.order.lattices import Applied
from plithogenic.scalars import (
    ONE,
    ZERO,
    RationalLike,
    Scalar,
    equal,
    exact,
    fast,
    maximum,
    minimum,
    rational,
    require,
    select,
    written,
)

Connective: TypeAlias = Callable[[Scalar, Scalar], Scalar]
_Pair: TypeAlias = tuple[Any, Any]


@attrs.frozen(order=False)
class Quotient:
    """A connective of a/b and c/d whose formula gives a numerator and a denominator.

    Fractions pass their parts, and are reduced once at the end. Terms pass themselves over 1.
    """

    formula: Callable[..., _Pair]

    def __call__(self, a: Scalar, b: Scalar) -> Scalar:
        return self.over((exact(a), exact(b)))

    def over(self, values: Sequence[Scalar]) -> Scalar:
        quick = fast.folded(self.formula, values)
        return reduce(self._of_terms, values) if quick is None else quick

    def _of_terms(self, a: Scalar, b: Scalar) -> Scalar:
        top, bottom = self.formula(a, 1, b, 1)
        return exact(top) / exact(bottom)


def over_all(connective: Connective) -> Callable[[Sequence[Scalar]], Scalar]:
    """The connective of any number of values."""
    return connective.over if isinstance(connective, Quotient) else partial(reduce, connective)


@attrs.frozen(order=False, repr=False)
class TNorm:
    """A fuzzy AND, the `norm`, with its OR, the `conorm`. Each is a function of two numbers.

    Make your own with `TNorm.of`, and check it with `laws.T_NORM`.

    >>> from plithogenic import Fuzzy, TNorm, disjunction
    >>> own = TNorm.of("product", lambda a, b: a * b)
    >>> disjunction(Fuzzy(0.5), Fuzzy(0.5), norm=own)
    Fuzzy(0.75)
    """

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

        >>> from plithogenic import TNorm, exact, minimum, select
        >>> nilpotent = TNorm.of("nilpotent", lambda a, b: select(a + b > 1, minimum(a, b), 0))
        >>> nilpotent.conorm(exact(0.5), exact(0.5))
        Fraction(1, 1)
        """
        expect_function(norm, "a norm")
        checked = Applied(_checked, (name, norm))
        return cls(name, checked, Applied(_dual, (checked,)))

    @classmethod
    def hamacher(cls, gamma: RationalLike) -> TNorm:
        """ab / (γ + (1 - γ)(a + b - ab)), for γ ≥ 0. At 1 it is the product, and at 2 Einstein's.

        >>> from plithogenic import Fuzzy, TNorm, conjunction
        >>> conjunction(Fuzzy(0.5), Fuzzy(0.5), norm=TNorm.hamacher(3))
        Fuzzy('1/6')
        """
        value = rational(gamma, "gamma")
        require(value >= 0, "gamma = {} must not be negative", value)
        formula = Applied(_hamacher, value.as_integer_ratio())
        dual = Applied(_dual_quotient, (formula,))
        return cls(f"Hamacher {written(value)}", Quotient(formula), Quotient(dual))

    def __repr__(self) -> str:
        return f"<t-norm {self.name}>"


def _checked(name: str, norm: Connective, a: Scalar, b: Scalar) -> Scalar:
    return UNIT.admit(norm(exact(a), exact(b)), f"the result of t-norm {name}")


def _dual(norm: Connective, a: Scalar, b: Scalar) -> Scalar:
    return 1 - norm(1 - exact(a), 1 - exact(b))


def _product(a: Any, b: Any, c: Any, d: Any) -> _Pair:
    return a * c, b * d


def _probabilistic_sum(a: Any, b: Any, c: Any, d: Any) -> _Pair:
    return a * d + c * b - a * c, b * d


def _hamacher(p: int, q: int, a: Any, b: Any, c: Any, d: Any) -> _Pair:
    """γ is p/q. With γ = 0 the divisor is 0 at (0, 0), where the norm is 0."""
    bottom = p * b * d + (q - p) * (a * d + c * b - a * c)
    if p == 0:
        bottom = (bottom or b * d) if type(bottom) is int else select(equal(bottom, 0), 1, bottom)
    return q * a * c, bottom


def _dual_quotient(norm: Callable[..., _Pair], a: Any, b: Any, c: Any, d: Any) -> _Pair:
    top, bottom = norm(b - a, b, d - c, d)
    return bottom - top, bottom


def _bounded_difference(a: Scalar, b: Scalar) -> Scalar:
    return maximum(exact(a) + b - ONE, ZERO)


def _bounded_sum(a: Scalar, b: Scalar) -> Scalar:
    return minimum(exact(a) + b, ONE)


MINIMUM_NORM = TNorm("minimum", minimum, maximum)
"""The AND min(a, b), with the OR max(a, b).

>>> from plithogenic import MINIMUM_NORM, Fuzzy, conjunction
>>> conjunction(Fuzzy(0.5), Fuzzy(0.8), norm=MINIMUM_NORM)
Fuzzy(0.5)
"""

PRODUCT_NORM = TNorm("product", Quotient(_product), Quotient(_probabilistic_sum))
"""The AND ab, with the OR a + b - ab. It is the operators' default.

It is neither the order `PRODUCT` nor the lattice combinator `Product`.

>>> from plithogenic import PRODUCT_NORM, Fuzzy, conjunction
>>> conjunction(Fuzzy(0.5), Fuzzy(0.8), norm=PRODUCT_NORM)
Fuzzy(0.4)
"""

LUKASIEWICZ_NORM = TNorm("Łukasiewicz", _bounded_difference, _bounded_sum)
"""The AND max(a + b - 1, 0), with the OR min(a + b, 1).

>>> from plithogenic import LUKASIEWICZ_NORM, Fuzzy, conjunction
>>> conjunction(Fuzzy(0.5), Fuzzy(0.8), norm=LUKASIEWICZ_NORM)
Fuzzy(0.3)
"""

EINSTEIN_NORM = attrs.evolve(TNorm.hamacher(2), name="Einstein")
"""The AND ab / (1 + (1 - a)(1 - b)), with the OR (a + b) / (1 + ab).

>>> from plithogenic import EINSTEIN_NORM, Fuzzy, conjunction
>>> conjunction(Fuzzy(0.5), Fuzzy(0.8), norm=EINSTEIN_NORM)
Fuzzy('4/11')
"""

HAMACHER_NORM = attrs.evolve(TNorm.hamacher(0), name="Hamacher")
"""The AND ab / (a + b - ab), which is 0 at (0, 0), with its dual OR.

`TNorm.hamacher` gives the whole family.

>>> from plithogenic import HAMACHER_NORM, Fuzzy, conjunction
>>> conjunction(Fuzzy(0.5), Fuzzy(0.8), norm=HAMACHER_NORM)
Fuzzy('4/9')
"""

PROVED_NORMS = MINIMUM_NORM, PRODUCT_NORM, LUKASIEWICZ_NORM, EINSTEIN_NORM, HAMACHER_NORM
"""The catalogue proves that the operators keep degrees valid under these."""
