"""Stored irrationals: trees of sums, products and rational powers. Nothing is parsed as code."""

from fractions import Fraction
from functools import reduce
from operator import add, mul
from typing import Any

import sympy

from plithogenic import FormatError, InvalidValueError, Term
from plithogenic.errors import brief
from plithogenic.scalars import rational, written
from plithogenic.scalars.expressions import Expr, HeldPower
from plithogenic.scalars.rationals import read_long

_CONSTANTS = {"pi": sympy.pi, "e": sympy.E}
_NAMES = {sympy.Add: "add", sympy.Mul: "mul", sympy.Pow: "pow", HeldPower: "root"}
_NAMES |= {value: name for name, value in _CONSTANTS.items()}
MAX_POWER = 16


def encode(term: Term) -> object:
    def tree(expr: Expr) -> object:
        if expr.is_Rational:
            return written(Fraction(expr.p, expr.q))
        if expr in _NAMES:
            return _NAMES[expr]
        if expr.func in _NAMES:
            return [_NAMES[expr.func], *map(tree, expr.args)]
        raise InvalidValueError(
            f"{brief(expr)} cannot be stored: only numbers made of rationals, pi and e by sums, "
            "products and roots can"
        )

    return tree(term.expr)


def decode(tree: Any, power: int = 1) -> Term:
    if isinstance(tree, str):
        return Term(_CONSTANTS[tree] if tree in _CONSTANTS else read_long(tree))
    name, *operands = tree
    if name in ("add", "mul") and len(operands) > 1:
        return reduce(add if name == "add" else mul, (decode(x, power) for x in operands))
    stored_base, stored_exponent = operands
    if name not in ("pow", "root"):
        raise FormatError(f"{brief(name)} is not a stored operation")
    exponent = rational(stored_exponent)
    power *= max(1, abs(int(exponent)))  # Powers of powers would grow without bound.
    if power > MAX_POWER:
        raise FormatError(f"a stored power is beyond the limit of {MAX_POWER}")
    base = decode(stored_base, power)
    if not (base != 0 if exponent.denominator == 1 else base > 0):
        raise FormatError(f"{brief(base)} has no real power {exponent}, or is zero")
    return base**exponent
