"""Exact irrational constants that cost little. Each carries an interval, computed by Arb.

`compare` goes by the intervals if they are apart. Only if they are not does it go on, to finer
intervals, to the normal form in `radicals`, and to a bound below which the number must be zero. If
those cannot tell within a fixed amount of work, it raises `UndecidedError`.
"""

from __future__ import annotations

import operator
from collections.abc import Iterator
from fractions import Fraction
from math import inf, log2, prod
from typing import Any, NamedTuple

from flint import arb, ctx, fmpq

from plithogenic.errors import UndecidedError
from plithogenic.scalars.fast import Rational, ratio
from plithogenic.scalars.nodes import Node, fold, walk
from plithogenic.scalars.radicals import as_rational, normal_form

Constant = Node | Rational
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "**": operator.pow}
_OPERATORS["^"] = operator.pow
_PRECISIONS = 256, 2048, 16384, 131072
_WORK = 20_000_000
"""The most bits, over all of a constant's nodes, that one refinement may compute."""


def ball(value: Constant) -> Any:
    return value.ball if isinstance(value, Node) else arb(fmpq(*value.as_integer_ratio()))


def _enclosure(op: str, balls: list[Any]) -> Any:
    if op != "sympy":
        return _OPERATORS[op](*balls)
    from plithogenic.scalars.expressions import approximation

    centre, error = approximation(balls[0], ctx.prec)
    return ball(centre) + ball(error) * arb(0, 1)


def combined(op: str, a: Constant, b: Constant) -> Node:
    """+, - or *, or the power of a positive base."""
    return Node(op, (a, b), _OPERATORS[op](ball(a), ball(b)))


def foreign(expr: object) -> Node:
    """A constant that only sympy can evaluate, such as π."""
    return Node("sympy", (expr,), _enclosure("sympy", [expr]))


def _refinements(node: Node) -> Iterator[Any]:
    """Ever finer intervals, as far as the work allows."""
    yield node.ball
    size = sum(1 if x.op != "sympy" else 5000 for x in walk(node))
    for bits in _PRECISIONS:
        if bits > _PRECISIONS[0] and bits * size > _WORK:
            return
        with ctx.workprec(bits):
            node.ball = fold(
                node,
                lambda x, balls: _enclosure(x.op, balls),
                lambda x: ball(x) if type(x) is Rational else x,
            )
        yield node.ball


class _Height(NamedTuple):
    """A number is U/L for algebraic integers whose conjugates have at most this many bits."""

    upper: float
    lower: float


def _height(node: Node, heights: list[_Height]) -> _Height:
    if node.op == "sympy":
        from plithogenic.scalars.expressions import coefficients

        known = coefficients(node.args[0])
        size = log2(2 * max(map(abs, known))) if known else inf
        return _Height(size, size)
    if node.op == "^":
        return _Height(inf, inf)
    (u, low), (v, other) = heights
    if node.op == "**":
        times = abs(float(node.args[1]))
        u, low = (u, low) if node.args[1] > 0 else (low, u)
        # (U/L)^x is U^x L^(n - x) / L^n, where n is a whole number above x.
        return _Height(u * times + low, low * (times + 1))
    return _Height(u + v if node.op == "*" else 1 + max(u + other, v + low), low + other)


def _heights(node: Node) -> _Height:
    def leaf(x: object) -> _Height:
        parts = x.as_integer_ratio() if isinstance(x, Fraction) else (1, 1)
        return _Height(*(float(part.bit_length()) for part in parts))

    return fold(node, _height, leaf)


def _least_size(node: Node) -> float:
    """If the number is not zero it is at least 2 to this power, by Burnikel et al.'s bound."""
    from plithogenic.scalars.expressions import coefficients

    roots = {(x.args[0], x.args[1].denominator) for x in walk(node) if x.op == "**"}
    others = {x.args[0] for x in walk(node) if x.op == "sympy"}
    degree = prod(n for _, n in roots) * prod(len(coefficients(x) or "..") - 1 for x in others)
    upper, lower = _heights(node)
    return -(upper * degree + lower + 8) if degree < 2**40 else -inf


def compare(a: Constant, b: Constant) -> int:
    """-1, 0 or 1, as a is below, at or above b."""
    left, right = ball(a), ball(b)
    if a is b or left > right or left < right:
        return int(left > right) - int(left < right)
    difference, least = combined("-", a, b), -inf
    for step, around in enumerate(_refinements(difference)):
        if around > 0 or around < 0:
            return 1 if around > 0 else -1
        if step == 1:
            if (known := as_rational(normal_form(difference))) is not None:
                return (known > 0) - (known < 0)
            least = _least_size(difference)
        if least > -_PRECISIONS[-1] and abs(around) < arb(2) ** int(least):
            return 0
    raise UndecidedError(
        f"cannot tell whether two numbers near {float(left.mid()):.15g} are equal: they agree as "
        "far as they can be computed. Round them first, with round(x, 30)"
    )


def _exactly(point: Any) -> Rational:
    mantissa, exponent = map(int, point.man_exp())
    return ratio(mantissa << max(0, exponent), 1 << max(0, -exponent))


def ends(node: Node) -> Iterator[tuple[Rational, Rational]]:
    """Ever closer fractions below and above the number."""
    for around in _refinements(node):
        if around.is_finite():
            centre, radius = _exactly(around.mid()), _exactly(around.rad())
            yield (
                ratio(*(centre - radius).as_integer_ratio()),
                ratio(*(centre + radius).as_integer_ratio()),
            )


def rational_value(node: Node) -> Rational | None:
    """The number as a fraction, if it is one."""
    known = as_rational(normal_form(node))
    if known is not None:
        return ratio(*known.as_integer_ratio())
    bits = int(min(_heights(node).lower + 1, 1000))  # No denominator can be longer than L.
    low, high = next(
        (x for x in ends(node) if x[1] - x[0] < ratio(1, 4 ** (bits + 1))), (None, None)
    )
    if low is None or high is None:
        return None
    nearest = ratio(*low.limit_denominator(2**bits).as_integer_ratio())
    return nearest if low <= nearest <= high and compare(node, nearest) == 0 else None
