"""What formulas use in place of `if`, `min` and `and`. Each takes fractions and terms alike.

`select`, `minimum`, `maximum` and `root` give numbers. `all_of`, `any_of`, `implies` and `equal`
give conditions. `choose` gives a class, or undecided `Cases`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum
from fractions import Fraction
from typing import TYPE_CHECKING, Generic, TypeVar, cast, overload

import attrs

from plithogenic.errors import expect
from plithogenic.scalars import fast, formulas
from plithogenic.scalars.conditions import Condition, Truth, is_sympy, truth_formula
from plithogenic.scalars.fast import Rational, ratio
from plithogenic.scalars.nodes import Node
from plithogenic.scalars.rationals import RationalLike
from plithogenic.scalars.terms import Scalar, ScalarLike, Term, as_term, exact, number_formula
from plithogenic.scalars.tracing import forks

N = TypeVar("N", bound=Scalar)
Member = TypeVar("Member", bound=Enum, covariant=True)

ZERO: Fraction = ratio(0)
HALF: Fraction = ratio(1, 2)
ONE: Fraction = ratio(1)
_NUMBERS = Term, Fraction, float
_BOOL = frozenset({bool})


def _extreme(op: str, a: object, b: object) -> Scalar:
    result = formulas.extreme(op, number_formula(a), number_formula(b))
    is_term = isinstance(result, Node) or Term in (type(exact(a)), type(exact(b)))
    return Term.wrap(result) if is_term else cast("Fraction", result)


@overload
def minimum(a: RationalLike, b: RationalLike) -> Fraction: ...
@overload
def minimum(a: Term, b: ScalarLike) -> Term: ...
@overload
def minimum(a: ScalarLike, b: Term) -> Term: ...
@overload
def minimum(a: ScalarLike, b: ScalarLike) -> Scalar: ...
def minimum(a: ScalarLike, b: ScalarLike) -> Scalar:
    """The smaller of two numbers. Unlike `min`, it is exact and takes symbols.

    >>> from plithogenic import minimum
    >>> minimum(0.1, "1/3")
    Fraction(1, 10)
    """
    return _extreme("min", a, b)


@overload
def maximum(a: RationalLike, b: RationalLike) -> Fraction: ...
@overload
def maximum(a: Term, b: ScalarLike) -> Term: ...
@overload
def maximum(a: ScalarLike, b: Term) -> Term: ...
@overload
def maximum(a: ScalarLike, b: ScalarLike) -> Scalar: ...
def maximum(a: ScalarLike, b: ScalarLike) -> Scalar:
    """The larger of two numbers. Unlike `max`, it is exact and takes symbols.

    >>> from plithogenic import maximum
    >>> maximum(0.1, "1/3")
    Fraction(1, 3)
    """
    return _extreme("max", a, b)


if not TYPE_CHECKING:
    minimum, maximum = fast.picking(True, minimum), fast.picking(False, maximum)


def root(value: ScalarLike, degree: int = 2) -> Term:
    """The exact root of a value: the square root, unless you give another `degree`.

    >>> from plithogenic import root
    >>> root("1/2")
    sqrt(2)/2
    """
    return as_term(value) ** (ONE / degree)


def total(values: Iterable[N]) -> N:
    """The sum of scalars."""
    addends = list(values)
    result: Scalar | None = fast.total(addends)
    return cast("N", sum(addends, ZERO) if result is None else result)


def manhattan(left: Sequence[N], right: Sequence[N]) -> N:
    """The sum of the absolute differences of two short sequences of one length."""
    result: Scalar | None = fast.manhattan(left, right)
    if result is None:
        result = total((exact(a) - b).__abs__() for a, b in zip(left, right, strict=True))
    return cast("N", result)


def dot(left: Sequence[Scalar], right: Sequence[Scalar]) -> Scalar:
    """The sum of the products of two short sequences of one length."""
    result: Scalar | None = fast.dot(left, right)
    return (
        total(exact(a) * b for a, b in zip(left, right, strict=True)) if result is None else result
    )


def share(part: Scalar | int, count: Scalar | int) -> Scalar:
    """`part` divided by a count, where a count of 0 is taken as 1."""
    if type(part) is int and type(count) is int:
        return ratio(part, count or 1)
    return exact(part) / maximum(count, ONE)


@overload
def select(condition: bool, then: RationalLike, otherwise: RationalLike) -> Fraction: ...
@overload
def select(condition: Condition, then: ScalarLike, otherwise: ScalarLike) -> Term: ...
@overload
def select(condition: Truth, then: ScalarLike, otherwise: ScalarLike) -> Scalar: ...
def select(condition: Truth, then: ScalarLike, otherwise: ScalarLike) -> Scalar:
    """`then if condition else otherwise`, for a condition that may be symbolic.

    Python computes both values first, so neither may divide by zero.

    >>> from plithogenic import select, symbolic
    >>> x = symbolic.symbol("x")
    >>> select(x > 0, x, 0).subs({"x": -1})
    Fraction(0, 1)
    """
    options = exact(then), exact(otherwise)
    if isinstance(condition, bool):
        return options[not condition]
    return Term.wrap(formulas.selection(truth_formula(condition), *map(number_formula, options)))


@overload
def all_of(*conditions: bool) -> bool: ...
@overload
def all_of(*conditions: Truth) -> Truth: ...
def all_of(*conditions: Truth) -> Truth:
    """Whether all the conditions hold. Unlike `and`, it takes conditions on symbols.

    >>> from plithogenic import all_of, symbolic
    >>> x = symbolic.symbol("x")
    >>> all_of(x > 0, x < 1)
    (x > 0) & (x < 1)
    """
    if _BOOL.issuperset(map(type, conditions)):
        return all(conditions)
    return Condition.wrap(formulas.connect("and", map(truth_formula, conditions)))


@overload
def any_of(*conditions: bool) -> bool: ...
@overload
def any_of(*conditions: Truth) -> Truth: ...
def any_of(*conditions: Truth) -> Truth:
    """Whether some of the conditions hold. Unlike `or`, it takes conditions on symbols.

    >>> from plithogenic import any_of, symbolic
    >>> x = symbolic.symbol("x")
    >>> any_of(x < 0, x > 1)
    (x > 1) | (x < 0)
    """
    if _BOOL.issuperset(map(type, conditions)):
        return any(conditions)
    return Condition.wrap(formulas.connect("or", map(truth_formula, conditions)))


def negate(condition: Truth) -> Truth:
    """Whether a condition fails. Use it in place of `~`, which turns True into -2.

    >>> from plithogenic import negate, symbolic
    >>> negate(True), negate(symbolic.symbol("x") > 0)
    (False, ~(x > 0))
    """
    return not condition if type(condition) is bool else ~Condition(condition)


def implies(premise: Truth, conclusion: Truth) -> Truth:
    """Whether the conclusion holds or else the premise fails. Both may be on symbols.

    >>> from plithogenic import domains, implies
    >>> from plithogenic.proofs import prove
    >>> bool(prove(lambda x: implies(x > 0.5, x * x > 0.25), domains.numbers()))
    True
    """
    return any_of(negate(premise), conclusion)


def iff(left: Truth, right: Truth) -> Truth:
    """Whether two conditions, which may be on symbols, both hold or both fail.

    >>> from plithogenic import iff
    >>> iff(False, False)
    True
    """
    return all_of(implies(left, right), implies(right, left))


def equal(a: object, b: object) -> Truth:
    """Equality of values, part by part. On symbolic values it is a `Condition`.

    It reads fields directly, so that a fault in a class's own methods cannot hide itself.

    >>> from fractions import Fraction
    >>> from plithogenic import equal
    >>> equal(Fraction(1, 10), 0.1)
    True
    """
    if type(a) is Rational and type(b) is Rational:
        return a == b
    if isinstance(a, Condition) or isinstance(b, Condition):
        return iff(Condition.wrap(truth_formula(a)), Condition.wrap(truth_formula(b)))
    if isinstance(a, _NUMBERS) or isinstance(b, _NUMBERS) or is_sympy(a) or is_sympy(b):
        x, y = exact(a), exact(b)
        return x == y if type(x) is Rational is type(y) else as_term(x).compare("==", y)
    for one, other in (a, b), (b, a):
        if hasattr(one, "__equal__"):
            return cast("Truth", one.__equal__(other))
    if isinstance(a, tuple | list) and isinstance(b, tuple | list):
        return len(a) == len(b) and all_of(*map(equal, a, b))
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all_of(*(equal(a[key], b[key]) for key in a))
    if type(a) is type(b) and attrs.has(kind := type(a)):
        names = [field.name for field in attrs.fields(kind) if field.eq]
        return all_of(*(equal(getattr(a, name), getattr(b, name)) for name in names))
    return a == b


@attrs.frozen(eq=False, order=False)
class Cases(Generic[Member]):
    """What a classifier returns on symbols: the first of the `branches` whose condition holds.

    >>> from plithogenic import normalisation, symbolic
    >>> cases = normalisation(symbolic.triplet("x"))
    >>> symbolic.substitute(cases, {"T_x": 1, "I_x": 1, "F_x": 0}).name
    'HYPER_TRUE'
    """

    branches: tuple[tuple[Member, Truth], ...]

    def __attrs_post_init__(self) -> None:
        expect(self.branches, tuple, "the branches")
        for member, condition in self.branches:
            expect(member, Enum, "a class")
            expect(condition, (bool, Condition), "a class's condition")

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Enum):
            return bool(equal(self, other))  # Undecided, and not silently False.
        return isinstance(other, Cases) and self.branches == other.branches

    def __hash__(self) -> int:
        return hash(self.branches)

    def __equal__(self, member: object) -> Truth:
        result: Truth = False
        for candidate, condition in reversed(self.branches):
            taken = all_of(condition, equal(candidate, member))
            result = any_of(taken, all_of(negate(condition), result))
        return result


def choose(branches: Iterable[tuple[Member, Truth]]) -> Member | Cases[Member]:
    """The first class whose condition holds (the last must be True), or undecided `Cases`."""
    remaining = iter(branches)
    while True:
        member, condition = next(remaining)
        if type(condition) is Condition and type(condition.formula) is Node and not forks():
            return Cases(((member, condition), *remaining))
        if condition:
            return member
