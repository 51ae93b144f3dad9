"""Decides a linear condition on rows of floats exactly, as on the decimals that they print as.

Times 10¹², a decimal of up to twelve places is an integer that float64 holds and adds exactly.
`Scaled` is a block of such integers, and a `decision` tests it. Other rows are decided by their
rounded values, unless they lie too near a boundary for that.
"""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from math import floor, lcm
from typing import TypeAlias, cast

import numpy as np

from plithogenic.arrays.batches import Bools, Floats
from plithogenic.scalars.formulas import RELATIONS, Formula
from plithogenic.scalars.nodes import Node, fold

Decision: TypeAlias = Callable[["Scaled"], Bools]
_FACTOR = 10**12
_Linear: TypeAlias = dict[int | None, Fraction]
"""The slope of each column, and under None the constant."""


class Scaled:
    """A block of columns as whole numbers. `unsure` collects the rows that need fractions."""

    def __init__(self, block: Floats) -> None:
        self.whole = block * _FACTOR
        np.rint(self.whole, out=self.whole)
        rounded = self.whole / _FACTOR != block
        self.rounded = rounded.any(axis=0) if rounded.any() else None
        self.unsure = np.zeros(block.shape[1], dtype=bool)


def decision(test: Formula, symbols: list[Node]) -> Decision:
    """A function that evaluates the condition on a block with a row for each symbol."""
    if not isinstance(test, Node):
        return lambda block: np.full(len(block.unsure), bool(test))
    if test.op in RELATIONS:
        return _comparison(test, symbols)
    parts = [decision(part, symbols) for part in test.args]
    if test.op == "not":
        return lambda block: ~parts[0](block)
    combine = {"and": np.logical_and, "or": np.logical_or}[test.op]
    return lambda block: reduce(combine, [part(block) for part in parts])


def _linear(node: Node, forms: list[_Linear]) -> _Linear:
    """The classifiers only add, subtract and compare."""
    sign = {"+": 1, "-": -1, **dict.fromkeys(RELATIONS, -1)}[node.op]
    left, right = forms
    return {x: Fraction(left.get(x, 0) + sign * right.get(x, 0)) for x in left | right}


def _comparison(relation: Node, symbols: list[Node]) -> Decision:
    columns: dict[Node, _Linear] = {x: {place: Fraction(1)} for place, x in enumerate(symbols)}
    form = fold(relation, _linear, lambda x: {None: x}, columns)
    constant, slopes = form.get(None, 0), {x: form[x] for x in form if x is not None}
    common = lcm(*(slope.denominator for slope in slopes.values()))
    weights = {place: float(slope * common) for place, slope in slopes.items()}
    bound = -constant * common * _FACTOR
    # The sum is whole, so any threshold between the same two integers decides alike.
    threshold = float(bound) if bound.denominator == 1 else float(floor(bound)) + 0.5
    error = sum(map(abs, weights.values())) + 1

    def decide(block: Scaled) -> Bools:
        terms = [block.whole[x] if w == 1 else block.whole[x] * w for x, w in weights.items()]
        total = reduce(np.add, terms)
        if block.rounded is not None:
            block.unsure |= block.rounded & (np.abs(total - threshold) <= error)
        return cast("Bools", RELATIONS[relation.op](total, threshold))

    return decide
