"""Builds a `Formula`: at once on fractions, lazily on constants, and as written on symbols.

`arithmetic` and `power` give numbers, and `relation` and `connect` conditions.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from plithogenic.scalars.fast import Rational, ratio
from plithogenic.scalars.nodes import Node, is_symbolic, shared

if TYPE_CHECKING:
    from plithogenic.scalars.constants import Constant

Formula: TypeAlias = Node | Rational | bool
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
RELATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "==": operator.eq,
}  # fmt: skip
ZERO, ONE = ratio(0), ratio(1)
_LARGEST_REPEATED = 64


class _Constants(Protocol):
    def combined(self, op: str, a: Constant, b: Constant) -> Node: ...
    def compare(self, a: Constant, b: Constant) -> int: ...


@cache
def _constants() -> _Constants:
    from plithogenic.scalars import constants  # Arb loads with the first irrational.

    return constants


def arithmetic(op: str, a: Any, b: Any) -> Formula:
    """+, -, * or /. The caller sees to it that a divisor is not zero."""
    if type(b) is Rational:
        if type(a) is Rational:
            result: Rational = ARITHMETIC[op](a, b)
            return result
        if b == (0 if op in "+-" else 1):
            return a  # type: ignore[no-any-return]
        if op == "*" and b == 0:
            return ZERO
    elif type(a) is Rational and op in "+*" and a in (0, 1):
        if op == "*" or a == 0:
            return arithmetic(op, b, a)
    elif a is b and op in "-/":
        return ZERO if op == "-" else ONE
    if is_symbolic(a) or is_symbolic(b):
        return shared(op, a, b)
    if op == "/":
        return arithmetic("*", a, power(b, ratio(-1)))
    return _constants().combined(op, a, b)


def power(base: Any, exponent: Any) -> Formula:
    """The caller sees to it that the power is real."""
    fixed = type(exponent) is Rational
    whole = fixed and exponent.denominator == 1
    if whole and exponent in (0, 1):
        return base if exponent else ONE
    if is_symbolic(base) or is_symbolic(exponent):
        return shared("**", base, exponent)
    if not fixed:
        if relation(">", base, ZERO):
            return ONE if base == 1 else _constants().combined("^", base, exponent)
        return ZERO if relation(">", exponent, ZERO) else ONE
    if type(base) is Rational and (whole or base == 1):
        result: Rational = base**exponent if whole else base
        return result
    if whole and 0 < exponent <= _LARGEST_REPEATED:  # No sign is needed, and one may be hard.
        half = power(base, ratio(exponent // 2))
        return arithmetic("*", arithmetic("*", half, half), base if exponent % 2 else ONE)
    if relation(">", base, ZERO):
        return _constants().combined("**", base, exponent)
    if relation("==", base, ZERO):
        return ZERO
    return arithmetic("*", ratio(-1) ** exponent, power(arithmetic("-", ZERO, base), exponent))


def relation(op: str, a: Any, b: Any) -> Node | bool:
    if type(a) is Rational and type(b) is Rational:
        return bool(RELATIONS[op](a, b))
    if a is b:
        return bool(RELATIONS[op](0, 0))
    if is_symbolic(a) or is_symbolic(b):
        return shared(op, a, b)
    return bool(RELATIONS[op](_constants().compare(a, b), 0))


def extreme(op: str, a: Formula, b: Formula) -> Formula:
    """min or max."""
    smaller = relation("<=", a, b)
    return shared(op, a, b) if isinstance(smaller, Node) else a if smaller == (op == "min") else b


def magnitude(a: Formula) -> Formula:
    return shared("abs", a) if is_symbolic(a) else extreme("max", a, arithmetic("-", ZERO, a))


def selection(test: Formula, then: Formula, otherwise: Formula) -> Formula:
    if isinstance(test, bool) or then is otherwise:
        return then if test else otherwise
    return shared("select", test, then, otherwise)


def connect(op: str, conditions: Iterable[Formula]) -> Formula:
    """and, or or."""
    neutral = op == "and"
    kept = dict.fromkeys(x for x in conditions if x is not neutral)
    opposed = (x.args[0] in kept for x in kept if isinstance(x, Node) and x.op == "not")
    if (not neutral) in kept or any(opposed):
        return not neutral
    return shared(op, *kept) if len(kept) > 1 else next(iter(kept), neutral)


def negation(condition: Formula) -> Formula:
    if not isinstance(condition, Node):
        return not condition
    inner: Formula = condition.args[0] if condition.op == "not" else shared("not", condition)
    return inner


def rebuilt(node: Node, parts: list[Any]) -> Formula:
    """A node's operation on other arguments."""
    op = node.op
    if all(map(operator.is_, parts, node.args)):
        return node
    if op in ARITHMETIC or op in RELATIONS:
        return (arithmetic if op in ARITHMETIC else relation)(op, *parts)
    if op in ("and", "or", "min", "max"):
        return connect(op, parts) if op in ("and", "or") else extreme(op, *parts)
    others: dict[str, Callable[..., Formula]] = {
        "**": power, "^": power, "abs": magnitude, "select": selection, "not": negation,
    }  # fmt: skip
    return others[op](*parts) if op in others else shared(op, *parts)
