"""The formulas that only proofs have: variables, labels, quantifiers and folds over labels.

variable name *labels    a real number, or a function of the enclosing labels
has name *labels         whether a table has the last of the labels
label n, bound n         a quantified label, and a quantified real
forall x body            for every label or real
sum, max_over, pair_sum, farthest
                         a fold of `Table`. Its one argument is a tuple of formulas about `EACH`
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from zlib import crc32

from plithogenic.scalars.formulas import (
    ONE,
    ZERO,
    Formula,
    arithmetic,
    connect,
    magnitude,
    negation,
    rebuilt,
    relation,
    selection,
)
from plithogenic.scalars.nodes import Node, fold, shared

EACH = shared("label", "each")
FOLDS = "sum", "max_over", "pair_sum", "farthest"


def implication(premise: Formula, conclusion: Formula) -> Formula:
    return connect("or", [negation(premise), conclusion])


def for_all(variable: Node, body: Formula) -> Formula:
    return shared("forall", variable, body) if isinstance(body, Node) else body


def replaced(formula: Formula, old: Node, new: Node) -> Formula:
    done: dict[Node, Formula] = {old: new}
    return fold(formula, rebuilt, lambda x: x, done)


def free_variables(
    formula: Formula, known: dict[Node, tuple[Node, ...]] | None = None
) -> tuple[Node, ...]:
    """The quantified labels and reals that no quantifier inside the formula binds."""

    def combine(node: Node, parts: list[tuple[Node, ...]]) -> tuple[Node, ...]:
        if node.op in ("label", "bound"):
            return (node,)
        found = dict.fromkeys(x for part in parts for x in part)
        return tuple(x for x in found if node.op != "forall" or x is not node.args[0])

    return fold(formula, combine, lambda _: (), known)


def ordered(formula: Formula) -> Formula:
    """The same formula with each conjunction, and each |a - b|, in one fixed order. Folds that
    differ only in those are then one unknown, which saves the solver from finding that out."""
    keys: dict[Node, int] = {}

    def key(part: Formula) -> int:
        return fold(part, lambda x, inner: _digest((x.op, inner)), _digest, keys)

    def combine(node: Node, parts: list[Formula]) -> Formula:
        if node.op == "abs" and isinstance(gap := parts[0], Node) and gap.op == "-":
            return magnitude(arithmetic("-", *sorted(gap.args, key=key)))
        return rebuilt(node, sorted(parts, key=key) if node.op == "and" else parts)

    result: Formula = fold(formula, combine, lambda x: x)
    return result


def fingerprint(formula: object, bound: list[Node], in_fold: bool = False) -> int:
    """A digest that is the same in every run, whatever new names its variables got there."""

    def leaf(x: object) -> int:
        if isinstance(x, tuple):
            return hash(tuple(fingerprint(part, [], in_fold=True) for part in x))
        return hash(str(x).rstrip("'"))

    def combine(node: Node, parts: list[int]) -> int:
        if node.op in ("label", "bound"):
            parts = [bound.index(node)] if node in bound else []
        return hash((node.op, *(sorted(parts) if in_fold else parts)))  # `ordered` goes by names.

    return fold(formula, combine, leaf)


def _digest(value: object) -> int:
    return crc32(repr(value).encode())


def sum_over(has: Formula, value: Formula) -> Formula:
    if isinstance(value, Node) and value.op in ("*", "/"):  # A common factor comes outside.
        left, right = value.args
        if not free_variables(right):  # With no label a divisor may be 0, and the sum is 0.
            scaled = arithmetic(value.op, sum_over(has, left), right)
            return selection(relation("==", right, ZERO), ZERO, scaled)
        if value.op == "*" and not free_variables(left):
            return arithmetic("*", left, sum_over(has, right))
    return ZERO if has is False else shared("sum", (ordered(has), ordered(value)))


def count_of(has: Formula) -> Formula:
    return sum_over(has, ONE)


def numbering(op: str, prefix: str = "") -> Callable[[], Node]:
    """A supply of new quantified variables."""
    numbers = count(1)
    return lambda: shared(op, f"{prefix}{next(numbers)}")
