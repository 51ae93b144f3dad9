"""Formulas to and from sympy, which is loaded only when one is shown or handed over.

`to_sympy` writes a formula, and `number` and `condition` read one.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any, TypeAlias

import sympy

from plithogenic.errors import InvalidValueError, UndecidedError, WrongTypeError, brief
from plithogenic.scalars import formulas
from plithogenic.scalars.fast import Rational, ratio
from plithogenic.scalars.formulas import Formula
from plithogenic.scalars.nodes import Node, fold, is_symbolic, shared, written_size
from plithogenic.scalars.rationals import rational

Expr: TypeAlias = Any
"""sympy ships no types."""
LONGEST_WRITTEN = 2000
_LARGEST_EXPANDED_ROOT = 100
_RELATIONS = {"<": sympy.Lt, "<=": sympy.Le, ">": sympy.Gt, ">=": sympy.Ge, "==": sympy.Eq}


class HeldPower(sympy.Function):  # type: ignore[misc]
    """A high root, kept as written: sympy would expand it into huge integers."""

    is_positive = True
    _imp_ = staticmethod(operator.pow)  # What lambdify calls.

    def _eval_evalf(self, precision: int) -> Expr:
        return sympy.Pow(*self.args, evaluate=False)._eval_evalf(precision)

    def _sympystr(self, printer: Any) -> str:
        return "({})**({})".format(*map(printer._print, self.args))

    def _pythoncode(self, printer: Any) -> str:
        return str(printer._print(sympy.Pow(*self.args, evaluate=False)))

    _ccode = _pythoncode

    def _latex(self, printer: Any, exp: str | None = None) -> str:
        text = printer._print(sympy.Pow(*self.args, evaluate=False))
        return str(text if exp is None else rf"\left({text}\right)^{{{exp}}}")


def _power(base: Expr, exponent: Expr) -> Expr:
    if exponent.is_Rational and base.is_number:
        inner = max((x.exp.q for x in base.atoms(sympy.Pow) if x.exp.is_Rational), default=1)
        if exponent.q > 1 and exponent.q * inner > _LARGEST_EXPANDED_ROOT:
            return HeldPower(base, exponent)
    return base**exponent


def _held(kind: Expr) -> Callable[..., Expr]:
    """Evaluating would put each relation in canonical form, at ten times the cost."""
    return lambda *parts: kind(
        *parts, evaluate=all(x.is_number or (x.is_Boolean and x.is_Atom) for x in parts)
    )


def _relation(kind: Expr) -> Callable[..., Expr]:
    return lambda a, b: kind(0, 0) if a == b else _held(kind)(a, b)


_BUILDERS: dict[str, Callable[..., Expr]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "**": _power,
    "^": _power, "abs": _held(sympy.Abs), "min": _held(sympy.Min), "max": _held(sympy.Max),
    "select": lambda test, then, otherwise: sympy.Piecewise((then, test), (otherwise, True)),
    "and": _held(sympy.And), "or": _held(sympy.Or), "not": _held(sympy.Not),
    "symbol": lambda name: sympy.Symbol(name, real=True), "sympy": lambda expr: expr,
    **{name: _relation(kind) for name, kind in _RELATIONS.items()},
}  # fmt: skip


def _leaf(value: object) -> Expr:
    return value if isinstance(value, str) else sympy.sympify(value)


def _simplest(constant: Node) -> Expr | None:
    """A constant from its normal form, where that has only roots of integers."""
    from plithogenic.scalars.radicals import normal_form

    form = normal_form(constant)
    if any(base < 0 for monomial in form for base, _ in monomial):
        return None
    products = (
        sympy.Mul(_leaf(coefficient), *(_power(*map(_leaf, power)) for power in monomial))
        for monomial, coefficient in form.items()
    )
    return sympy.Add(*products)


def to_sympy(formula: Formula) -> Expr | None:
    """The expression, or None for a constant that is too long to write out."""
    if isinstance(formula, Node) and not is_symbolic(formula):
        if (simplest := _simplest(formula)) is not None:
            return simplest
        if written_size(formula) > LONGEST_WRITTEN:
            return None
    return fold(formula, lambda node, parts: _BUILDERS[node.op](*parts), _leaf)


def _printed(value: Expr) -> float | str:
    # sympy prints 15 digits of a double, which can need 17.
    return float(value) if value._prec <= 53 else str(value)


def number(value: Expr, name: str = "the value") -> Formula:
    """A finite real expression, with every float read as the decimal that it prints as."""
    if not isinstance(value, sympy.Expr) or value.is_Matrix:
        raise WrongTypeError(f"{name} must be a number, not {brief(value)}")
    if value.has(sympy.nan, sympy.oo, -sympy.oo, sympy.zoo) or value.is_real is False:
        raise InvalidValueError(f"{name} = {brief(value)} is not a finite real number")
    floats = value.atoms(sympy.Float)
    expr = value.xreplace({x: _leaf(rational(_printed(x), name)) for x in floats})
    if expr.is_Symbol and expr == _BUILDERS["symbol"](expr.name):
        return shared("symbol", expr.name)
    return _constant(expr) if expr.is_number else shared("sympy", expr)


def _constant(expr: Expr) -> Formula:
    from plithogenic.scalars.constants import foreign

    if expr.is_Rational:
        return ratio(int(expr.p), int(expr.q))
    if not all(x.is_real for x in expr.args):  # A real number may be made of complex ones.
        return foreign(expr)
    if expr.is_Add or expr.is_Mul:
        op = "+" if expr.is_Add else "*"
        return reduce(lambda a, b: formulas.arithmetic(op, a, b), map(_constant, expr.args))
    if expr.func in (sympy.Pow, HeldPower) and expr.args[1].is_Rational:
        return formulas.power(*map(_constant, expr.args))
    return foreign(expr)


def condition(value: Expr) -> Formula:
    if not isinstance(value, sympy.logic.boolalg.Boolean) or value.is_Symbol:
        raise WrongTypeError(f"expected True, False or a condition, not {brief(value)}")
    return bool(value) if value.is_Atom else shared("sympy", value)


def approximation(expr: Expr, bits: int) -> tuple[Rational, Rational]:
    """A fraction near a constant, and a bound on its error."""
    try:
        value = sympy.Rational(expr.evalf(bits // 3 + 10, strict=True, maxn=bits + 100))
    except (ArithmeticError, TypeError):
        raise UndecidedError(f"sympy cannot evaluate {brief(expr)} as a real number") from None
    return ratio(int(value.p), int(value.q)), ratio(abs(int(value.p)), int(value.q) << bits)


def coefficients(expr: Expr) -> list[int]:
    """Those of an integer polynomial of which a constant is a root, if one is at hand."""
    known = isinstance(expr, sympy.CRootOf)
    return list(map(int, expr.poly.clear_denoms()[1].all_coeffs())) if known else []
