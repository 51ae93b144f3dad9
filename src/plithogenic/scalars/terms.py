"""`Term`, an exact number that is no fraction.

A formula that uses only arithmetic, comparisons and the primitives computes on fractions, and on
terms builds a graph (see `nodes`). `exact` reads any number as one or the other.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from numbers import Number
from typing import TYPE_CHECKING, Any, Self, TypeAlias, cast, overload

from typing_extensions import TypeVar

from plithogenic.errors import DivisionError, InvalidValueError, UndecidedError, brief
from plithogenic.scalars import formulas
from plithogenic.scalars.conditions import Condition, SympyLike, is_sympy, require, truth_formula
from plithogenic.scalars.fast import Rational, operand
from plithogenic.scalars.formulas import ZERO, Formula
from plithogenic.scalars.handover import Wrapped
from plithogenic.scalars.nodes import Node, fold, is_symbolic, walk
from plithogenic.scalars.rationals import RationalLike, rational, written
from plithogenic.scalars.tracing import not_in_a_proof, tracer

if TYPE_CHECKING:
    from plithogenic.scalars.expressions import Expr
from plithogenic.scalars.ufuncs import as_printed

R = TypeVar("R")


class Term(Wrapped):
    """An exact real number that a `Fraction` cannot hold: an irrational, or a formula in symbols.

    Constants compare by value. Formulas in symbols are `==` if sympy writes them alike, and `equal`
    gives the condition under which their values agree.

    >>> from plithogenic import exact
    >>> half = exact(2) ** 0.5 / 2
    >>> half, bool(half > 0.7), round(half, 3), half * half == 0.5
    (sqrt(2)/2, True, Fraction(707, 1000), True)
    """

    __slots__ = ()
    __array_ufunc__ = as_printed

    def __new__(cls, value: ScalarLike) -> Self:
        return cls.wrap(number_formula(value))

    def __add__(self, other: ScalarLike) -> Term:
        return _combined("+", self, other)

    def __radd__(self, other: ScalarLike) -> Term:
        return _combined("+", other, self)

    def __sub__(self, other: ScalarLike) -> Term:
        return _combined("-", self, other)

    def __rsub__(self, other: ScalarLike) -> Term:
        return _combined("-", other, self)

    def __mul__(self, other: ScalarLike) -> Term:
        return _combined("*", self, other)

    def __rmul__(self, other: ScalarLike) -> Term:
        return _combined("*", other, self)

    def __truediv__(self, other: ScalarLike) -> Term:
        divisor = _term(_operand(other))
        rule = "cannot divide by {}: it is zero"
        require(~divisor.compare("==", ZERO), rule, divisor, error=DivisionError)
        return _term(formulas.arithmetic("/", self.formula, divisor.formula))

    def __rtruediv__(self, other: ScalarLike) -> Term:
        return _term(_operand(other)) / self

    def __pow__(self, other: ScalarLike) -> Term:
        base, exponent = self.formula, _operand(other)
        whole = isinstance(exponent, Rational) and exponent.denominator == 1
        if not whole and formulas.relation(">=", base, ZERO) is not True:
            # An unknown exponent may be whole, and then numbers raise nothing.
            error = UndecidedError if is_symbolic(exponent) and tracer() else InvalidValueError
            require(self >= ZERO, "cannot take a root of {}: it is negative", self, error=error)
        if (rising := formulas.relation(">=", exponent, ZERO)) is not True:
            defined = ~self.compare("==", ZERO) | Condition.wrap(rising)
            require(defined, "zero has no power {}", _term(exponent), error=DivisionError)
        return _term(formulas.power(base, exponent))

    def __rpow__(self, other: ScalarLike) -> Term:
        caller = sys._getframe(1)
        if caller.f_code is Fraction.__pow__.__code__:  # Before 3.13 it hands over a rounded float.
            other = caller.f_locals["a"]
        return _term(_operand(other)) ** self

    def __neg__(self) -> Term:
        return ZERO - self

    def __floordiv__(self, other: ScalarLike) -> int:
        return math.floor(self / other)

    def __mod__(self, other: ScalarLike) -> Term:
        return self - _term(_operand(other)) * (self // other)

    def __pos__(self) -> Term:
        return self

    def __abs__(self) -> Term:
        return _term(formulas.magnitude(self.formula))

    def compare(self, kind: str, other: ScalarLike) -> Condition:
        """The condition `self kind other`, where `kind` is <, <=, >, >= or ==."""
        if isinstance(other, float) and not math.isfinite(other):
            return Condition(formulas.RELATIONS[kind](0, other))
        return Condition.wrap(formulas.relation(kind, self.formula, _operand(other)))

    def __lt__(self, other: ScalarLike) -> Condition:
        return self.compare("<", other)

    def __le__(self, other: ScalarLike) -> Condition:
        return self.compare("<=", other)

    def __gt__(self, other: ScalarLike) -> Condition:
        return self.compare(">", other)

    def __ge__(self, other: ScalarLike) -> Condition:
        return self.compare(">=", other)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Condition):
            other = bool(other)
        if not isinstance(other, Term) and operand(other) is None and not is_sympy(other):
            return NotImplemented
        mine, theirs = self._settled(), _term(_operand(other))._settled()
        same = formulas.relation("==", mine, theirs)
        if isinstance(same, Node) and tracer() is None:
            return bool(self.expr == _term(theirs).expr)
        return bool(Condition.wrap(same))

    def __hash__(self) -> int:
        if is_symbolic(formula := self._settled()):
            not_in_a_proof("a number is put in a set or a dict's key: use a list, and `in` or ==")
            return hash(self.expr)
        if isinstance(formula, Node):
            return _hash_of(formula)
        return hash(formula)

    def __bool__(self) -> bool:
        return not self.compare("==", ZERO)

    def _settled(self) -> Formula:
        """The formula, as a constant if its symbols cancel."""
        cancels = is_symbolic(self.formula) and tracer() is None and self.expr.is_number
        return number_formula(self.expr) if cancels else self.formula

    def _stepwise(self, rounding: Callable[[Fraction], R]) -> R:
        """A monotone step function of the number, from fractions on either side of it."""
        if is_symbolic(formula := self._settled()):
            not_in_a_proof("a number is rounded or made a float: use exact arithmetic, and root")
            raise UndecidedError(f"{brief(self)} depends on symbols, so it cannot be rounded")
        if not isinstance(formula, Node):
            return rounding(cast("Fraction", formula))
        from plithogenic.scalars.constants import ends, rational_value

        for step, (low, high) in enumerate(ends(formula)):
            if (result := rounding(low)) == rounding(high):
                return result
            if step == 1 and (known := rational_value(formula)) is not None:
                return rounding(known)
        raise UndecidedError("cannot tell which way a number rounds: it is too near a boundary")

    def __float__(self) -> float:
        return self._stepwise(float)

    def __int__(self) -> int:
        return self._stepwise(int)

    def __floor__(self) -> int:
        return self._stepwise(math.floor)

    def __ceil__(self) -> int:
        return self._stepwise(math.ceil)

    @overload
    def __round__(self, ndigits: None = None) -> int: ...
    @overload
    def __round__(self, ndigits: int) -> Fraction: ...
    def __round__(self, ndigits: int | None = None) -> int | Fraction:
        return self._stepwise(lambda x: round(x, ndigits))

    def __format__(self, style: str) -> str:
        if "." in style or style[-1:].isalpha() or style.endswith("%"):
            try:
                return self._stepwise(lambda x: format(x, style))
            except UndecidedError:  # As near to a tie as can be computed, so shown as one.
                return format(exact(float(self)), style)
        return format(str(self), style)

    @overload
    def subs(self, values: Mapping[Key, ScalarLike], /) -> Scalar: ...
    @overload
    def subs(self, symbol: Term | SympyLike | str, value: ScalarLike, /) -> Scalar: ...
    def subs(self, values: Any, value: ScalarLike | None = None, /) -> Scalar:
        """Put values for symbols, which are given as terms, sympy symbols or names."""
        result = substituted(self.formula, dict(values) if value is None else {values: value})
        return _narrowed(_term(result)._settled())

    def _by_sympy(self, method: str, *arguments: object) -> Term:
        named = {x.name: x for x in self.free_symbols}

        def given(x: object) -> object:
            if isinstance(x, str):  # sympy would make a new symbol of that name.
                require(x in named, "{} is not among the symbols {}", x, sorted(named))
                return named[x]
            return tuple(map(given, x)) if isinstance(x, tuple) else getattr(x, "expr", x)

        return Term(getattr(self.expr, method)(*map(given, arguments)))

    def simplify(self) -> Term:
        """As sympy's method, like the six that follow."""
        return self._by_sympy("simplify")

    def expand(self) -> Term:
        """Multiplied out."""
        return self._by_sympy("expand")

    def factor(self) -> Term:
        """As a product."""
        return self._by_sympy("factor")

    def cancel(self) -> Term:
        """As one quotient in its lowest terms."""
        return self._by_sympy("cancel")

    def collect(self, symbol: Term | SympyLike | str) -> Term:
        """By powers of a symbol."""
        return self._by_sympy("collect", symbol)

    def diff(self, *symbols: Term | SympyLike | str | int) -> Term:
        """The derivative, by symbols or their names."""
        return self._by_sympy("diff", *symbols)

    def integrate(self, *limits: object) -> Term:
        """The integral over a symbol, or over (symbol, low, high)."""
        return self._by_sympy("integrate", *limits)

    def evalf(self, n: int = 15) -> Expr:
        """A sympy expression in floats of n digits."""
        return self.expr.evalf(n)

    @property
    def n(self) -> Callable[..., Expr]:
        """`evalf`."""
        not_in_a_proof("a number has no attribute n")
        return self.evalf


Scalar: TypeAlias = Fraction | Term
"""The type of an exact number: a `Fraction`, or a `Term` for an irrational or a symbol.

>>> from plithogenic import Scalar, root
>>> isinstance(root(2), Scalar), isinstance(0.5, Scalar)
(True, False)
"""
ScalarLike: TypeAlias = RationalLike | Term | SympyLike
S = TypeVar("S", Fraction, Term, default=Fraction)
"""The type variable for the numbers in a degree: `Fraction`, its default, or `Term`.

>>> from plithogenic import S, Triplet
>>> def truth(x: Triplet[S]) -> S:
...     return x.t
>>> truth(Triplet(0.5, 0, 0))
Fraction(1, 2)
"""
Key = TypeVar("Key", bound=Term | SympyLike | str)
_term = Term.wrap


@lru_cache(maxsize=4096)
def _hash_of(constant: Node) -> int:
    """It is costly, since a constant that equals a fraction must hash as that does."""
    from plithogenic.scalars.constants import rational_value

    known = rational_value(constant)
    return hash(float(_term(constant)) if known is None else known)


def number_formula(value: object, name: str = "the value") -> Formula:
    if type(value) is Term:
        return value.formula
    if type(value) is Rational or not is_sympy(value):
        return cast("Rational", rational(value, name))
    from plithogenic.scalars.expressions import number

    return number(value, name)


def _operand(value: object) -> Formula:
    """What a fraction takes in arithmetic, and outside a proof also text."""
    if type(value) is Term:
        return value.formula
    if type(value) is Rational:
        return value
    if (number := operand(bool(value) if type(value) is Condition else value)) is not None:
        return number
    if not is_sympy(value):
        not_in_a_proof(f"a {type(value).__name__} is used as a finite number: write a Fraction")
    return number_formula(value)


def _combined(op: str, a: object, b: object) -> Term:
    """A vector or an array on the right gets its turn, as it does beside a fraction."""
    defers = type(b) not in (Term, Rational, int) and not isinstance(b, Wrapped | str | Number)
    if defers and not is_sympy(b):
        return cast("Term", NotImplemented)
    return _term(formulas.arithmetic(op, _operand(a), _operand(b)))


def _narrowed(formula: Formula) -> Scalar:
    return formula if isinstance(formula, Rational) else _term(formula)


@overload
def exact(value: RationalLike, name: str = ...) -> Fraction: ...
@overload
def exact(value: Term, name: str = ...) -> Term: ...
@overload
def exact(value: object, name: str = ...) -> Scalar: ...
def exact(value: object, name: str = "the value") -> Scalar:
    """Read any number: a `Fraction` if it is rational, and otherwise a `Term`. A term stays one.

    `name` is what an error calls the value.

    >>> from plithogenic import exact
    >>> exact(0.1) + exact("1/5")
    Fraction(3, 10)
    """
    if type(value) is Rational or type(value) is Term:
        return value
    return _narrowed(number_formula(value, name))


def as_term(value: object) -> Term:
    return value if isinstance(value, Term) else _term(number_formula(value))


def symbols_in(formula: Formula) -> set[str]:
    leaves = [x for x in walk(formula) if x.op in ("symbol", "sympy")]
    inner = (symbol.name for x in leaves if x.op == "sympy" for symbol in x.args[0].free_symbols)
    return {*(x.args[0] for x in leaves if x.op == "symbol"), *inner}


def substituted(formula: Formula, values: Mapping[Key, ScalarLike]) -> Formula:
    """The formula computed afresh, with its checks, on values for some of its symbols."""
    named = {str(symbol): as_term(value) for symbol, value in values.items()}

    def combine(node: Node, parts: list[Any]) -> Formula:
        if node.op == "symbol" and parts[0] in named:
            return named[parts[0]].formula
        if node.op == "sympy" and is_symbolic(node):
            given = {x: named[x.name].expr for x in parts[0].free_symbols if x.name in named}
            expr = parts[0].subs(given, simultaneous=True)
            is_number = hasattr(parts[0], "as_coeff_Add")
            return number_formula(expr) if is_number else truth_formula(expr.doit())
        if node.op in ("/", "**") and is_symbolic(node):
            left, right = _term(parts[0]), _term(parts[1])
            return number_formula(left / right if node.op == "/" else left**right)
        return formulas.rebuilt(node, parts)

    result: Formula = fold(formula, combine, lambda x: x)
    return result


def show(value: object) -> str:
    """A value as reprs and messages print it: 0.25, '1/3', sqrt(2)/2."""
    if not isinstance(value, Fraction):
        return repr(value)
    text = written(value)
    return repr(text) if "/" in text else text
