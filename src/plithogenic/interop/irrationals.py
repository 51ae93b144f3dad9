"""Stored irrationals: the steps that compute one, or a tree. Nothing is parsed as code.

`encode` writes them and `decode` reads them. A tree is a number as text, "pi", "e", or an
operation's name with its operands. In a list of steps an operand may also be "#n", the result of
step n, so a part that is used twice is written once.
"""

from fractions import Fraction
from functools import reduce
from math import ceil
from operator import add, mul, sub
from typing import Any

import sympy

from plithogenic import FormatError, InvalidValueError, Term
from plithogenic.errors import brief
from plithogenic.scalars import rational, written
from plithogenic.scalars.expressions import Expr, HeldPower
from plithogenic.scalars.nodes import Node, is_symbolic, walk
from plithogenic.scalars.rationals import read_long

_CONSTANTS = {"pi": sympy.pi, "e": sympy.E}
_NAMES = {sympy.Add: "add", sympy.Mul: "mul", sympy.Pow: "pow", HeldPower: "root"}
_NAMES |= {value: name for name, value in _CONSTANTS.items()}
_STEPS: dict[str, Any] = {"+": add, "-": sub, "*": mul, "**": pow, "^": pow}
MAX_POWER = 16
MAX_LENGTH = 10_000_000
"""The most characters in a number's steps written out, with each power as a product."""


def _tree(expr: Expr) -> object:
    if expr.is_Rational:
        return written(Fraction(expr.p, expr.q))
    if expr in _NAMES:
        return _NAMES[expr]
    if expr.func in _NAMES and not (expr.is_Pow and not expr.exp.is_Rational):
        return [_NAMES[expr.func], *map(_tree, expr.args)]
    raise InvalidValueError(
        f"{brief(expr)} cannot be stored: only numbers made of rationals, pi and e by sums, "
        "products and powers can"
    )


def encode(term: Term) -> object:
    if is_symbolic(term.formula):
        return _tree(term.expr)
    names: dict[Node, object] = {}
    steps: list[Any] = []

    def operand(x: Any) -> object:
        return names[x] if isinstance(x, Node) else written(x)

    for node in walk(term.formula):
        names[node] = _tree(node.args[0]) if node.op == "sympy" else f"#{len(steps)}"
        if node.op != "sympy":
            steps.append([node.op, *map(operand, node.args)])
    if steps and _fits(steps):
        return ["steps", *steps]
    return _tree(term.expr) if steps else operand(term.formula)  # sympy may make it short.


def _fits(steps: list[Any]) -> bool:
    """Whether the steps keep to the limits. It computes none of them."""
    lengths: dict[str, int] = {}

    def length(operand: Any) -> int:
        if str(operand).startswith("#"):
            return lengths[operand]
        is_number = isinstance(operand, str) and operand not in _CONSTANTS
        parts = read_long(operand).as_integer_ratio() if is_number else ()
        return sum(x.bit_length() // 3 + 1 for x in parts) or MAX_POWER * len(str(operand))

    for number, (op, base, other) in enumerate(steps):
        power = max(1, ceil(abs(read_long(other)))) if op == "**" else MAX_POWER if op == "^" else 1
        lengths[f"#{number}"] = power * length(base) + length(other)
        if power > MAX_POWER or lengths[f"#{number}"] > MAX_LENGTH:
            return False
    return True


def _replayed(steps: list[Any]) -> Term:
    if not _fits(steps):
        limits = f"{MAX_LENGTH:,} characters, or of {MAX_POWER} for a power"
        raise FormatError(f"a stored number is beyond the limit of {limits}")
    done: dict[str, Term] = {}
    for number, (op, *operands) in enumerate(steps):
        a, b = (done[x] if str(x).startswith("#") else _from_tree(x) for x in operands)
        if op == "^" and abs(b) > MAX_POWER:
            raise FormatError(f"a stored power is beyond the limit of {MAX_POWER}")
        done[f"#{number}"] = result = _STEPS[op](a, b)
        if not isinstance(result.formula, Node):
            raise FormatError("a stored step works on fractions alone, which are stored as text")
    return done[f"#{len(steps) - 1}"]


def decode(stored: Any) -> Term:
    return _replayed(stored[1:]) if stored[:1] == ["steps"] else _from_tree(stored)


def _from_tree(tree: Any, power: int = 1) -> Term:
    if isinstance(tree, str):
        return Term(_CONSTANTS[tree] if tree in _CONSTANTS else read_long(tree))
    name, *operands = tree
    if name in ("add", "mul") and len(operands) > 1:
        return reduce(add if name == "add" else mul, (_from_tree(x, power) for x in operands))
    stored_base, stored_exponent = operands
    if name not in ("pow", "root"):
        raise FormatError(f"{brief(name)} is not a stored operation")
    exponent = rational(stored_exponent)
    power *= max(1, abs(int(exponent)))  # Powers of powers would grow without bound.
    if power > MAX_POWER:
        raise FormatError(f"a stored power is beyond the limit of {MAX_POWER}")
    base = _from_tree(stored_base, power)
    if not (base != 0 if exponent.denominator == 1 else base > 0):
        raise FormatError(f"{brief(base)} has no real power {exponent}, or is zero")
    return base**exponent
