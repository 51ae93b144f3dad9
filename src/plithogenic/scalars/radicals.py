"""A `normal_form` for numbers made with roots: a sum of multiples of products of roots.

Every rewriting here is an identity, so a form with no terms shows that a number is zero. Roots of
primes are independent, so for sums and products of roots of fractions the converse holds too.
"""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from math import floor
from typing import TypeAlias

from flint import fmpz

from plithogenic.scalars.nodes import Node, fold

Monomial: TypeAlias = frozenset[tuple[int, Fraction]]
"""Bases with their exponents. A base is an integer above 1, or else the number of an atom."""
Form: TypeAlias = dict[Monomial, Fraction]
MOST_TERMS, _MOST_POWER = 48, 4096
_ONE: Monomial = frozenset()


@lru_cache(maxsize=4096)
def _factors(number: int) -> list[tuple[int, int]]:
    """Primes, and for a long number perhaps one rest that is not split."""
    whole = fmpz(number)
    found = whole.factor() if number.bit_length() <= 100 else whole.factor_smooth(16)
    return [(int(base), int(times)) for base, times in found]


class _Normaliser:
    """What it cannot open becomes an atom, and equal forms become the same atom."""

    def __init__(self) -> None:
        self._numbers: dict[object, int] = {}
        self._radicands: dict[int, Form] = {}
        self.forms: dict[Node, Form] = {}

    def _atom(self, key: object) -> int:
        return self._numbers.setdefault(key, -1 - len(self._numbers))

    def _closed(self, key: object) -> Form:
        return {frozenset({(self._atom(key), Fraction(1))}): Fraction(1)}

    def _term(self, coefficient: Fraction, powers: dict[int, Fraction]) -> Form:
        """One product, with the whole powers of its numbers multiplied out."""
        factors: list[Form] = []
        for base, exponent in powers.items():
            whole = floor(exponent)
            if base > 0 and abs(whole) <= _MOST_POWER:
                coefficient, powers[base] = coefficient * Fraction(base) ** whole, exponent - whole
            elif base in self._radicands and 0 < whole < 3:
                factors += [self._radicands[base]] * whole
                powers[base] -= whole
        form = {frozenset(x for x in powers.items() if x[1]): coefficient}
        for factor in factors:
            form = self._product(form, factor)
        return form

    def _sum(self, *forms: Form) -> Form:
        total: Form = {}
        for form in forms:
            for monomial, coefficient in form.items():
                total[monomial] = total.get(monomial, 0) + coefficient
        return {monomial: coefficient for monomial, coefficient in total.items() if coefficient}

    def _product(self, left: Form, right: Form) -> Form:
        scaled = left.keys() <= {_ONE} or right.keys() <= {_ONE}
        if len(left) * len(right) > MOST_TERMS and not scaled:
            left, right = (
                self._closed(frozenset(x.items())) if len(x) > 1 else x for x in (left, right)
            )
        terms = []
        for one, a in left.items():
            for other, b in right.items():
                powers = dict(one)
                for base, exponent in other:
                    powers[base] = powers.get(base, 0) + exponent
                terms.append(self._term(a * b, powers))
        return self._sum(*terms)

    def _power(self, base: Form, exponent: Fraction) -> Form:
        """Of a positive base."""
        monomial, coefficient = next(iter(base.items()))
        if len(base) > 1 or not all(x > 0 or x in self._radicands for x, _ in monomial):
            atom = self._atom(("positive", frozenset(base.items())))
            self._radicands[atom] = base
            return self._term(Fraction(1), {atom: exponent})
        powers = dict(monomial)
        for whole, sign in (coefficient.numerator, 1), (coefficient.denominator, -1):
            for prime, times in _factors(whole):
                powers[prime] = powers.get(prime, Fraction(0)) + sign * times
        return self._term(Fraction(1), {x: power * exponent for x, power in powers.items()})

    def _beside(self, form: Form, other: Form) -> Form:
        """A form as the atom that stands for it, if the other factor divides by that atom."""
        atom = self._numbers.get(("positive", frozenset(form.items())))
        divides = any(base == atom and power < 0 for monomial in other for base, power in monomial)
        return {frozenset({(atom, Fraction(1))}): Fraction(1)} if atom and divides else form

    def combine(self, node: Node, forms: list[Form]) -> Form:
        if node.op == "sympy":
            return self._closed(node.args[0])
        left, right = forms
        if node.op == "^" and (known := as_rational(right)) is not None:
            return self._power(left, known)
        if node.op == "^":
            return self._closed((frozenset(left.items()), frozenset(right.items())))
        if node.op == "**":
            base, exponent = node.args[0], Fraction(node.args[1])
            factors = base.args if isinstance(base, Node) and base.op == "*" else ()
            if factors and all(
                isinstance(x, Node) and x.ball is not None and x.ball > 0 for x in factors
            ):
                return self._product(*(self._power(self.forms[x], exponent) for x in factors))
            return self._power(left, exponent)
        if node.op == "*":
            return self._product(self._beside(left, right), self._beside(right, left))
        return self._sum(left, right if node.op == "+" else {x: -c for x, c in right.items()})


def _leaf(value: object) -> Form:
    return {_ONE: Fraction(value)} if isinstance(value, Fraction) and value else {}


def normal_form(constant: Node) -> Form:
    normaliser = _Normaliser()
    return fold(constant, normaliser.combine, _leaf, normaliser.forms)


def as_rational(form: Form) -> Fraction | None:
    return form.get(_ONE, Fraction(0)) if form.keys() <= {_ONE} else None
