"""`collected` gathers like terms in a formula, so that numpy makes fewer passes over the rows."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container
from typing import TypeAlias

from plithogenic.scalars.formulas import ONE, ZERO, Formula, arithmetic
from plithogenic.scalars.nodes import Node, fold, walk

_Sum: TypeAlias = dict[Formula, Formula]
"""Each term with its coefficient, which does not depend on a column. A constant's term is 1."""


def _written(terms: _Sum) -> Formula:
    groups: dict[Formula, Formula] = defaultdict(lambda: ZERO)
    for term, factor in terms.items():
        if factor != 0 and (opposite := arithmetic("-", ZERO, factor)) in groups:
            groups[opposite] = arithmetic("-", groups[opposite], term)
        else:
            groups[factor] = arithmetic("+", groups[factor], term)
    whole: Formula = ZERO
    for factor, group in groups.items():
        whole = arithmetic("+", whole, arithmetic("*", factor, group))
    return whole


def collected(formula: Formula, columns: Container[Node]) -> Formula:
    """The formula, or an equal one if that takes fewer operations on columns."""
    varying: set[Formula] = set()

    def passes(root: Formula) -> int:
        nodes = list(walk(root))
        for node in nodes:
            if node in columns or not varying.isdisjoint(node.args):
                varying.add(node)
        return len(varying.intersection(nodes))

    def combine(node: Node, parts: list[_Sum]) -> _Sum:
        if node not in varying or node in columns:
            return {node: ONE} if node in varying else {ONE: node}
        if node.op in ("+", "-"):
            left, right = parts
            return left | {x: arithmetic(node.op, left.get(x, ZERO), right[x]) for x in right}
        for terms, factor in zip(parts, node.args[::-1], strict=True):
            if node.op == "*" and factor not in varying:
                return {x: arithmetic("*", terms[x], factor) for x in terms}
        return {node: ONE}

    before = passes(formula)
    other = _written(fold(formula, combine, lambda x: {ONE: x}))
    return other if passes(other) < before else formula
