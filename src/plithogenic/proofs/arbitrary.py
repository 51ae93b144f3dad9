"""`ArbitraryTable`, a table over any set of labels, which makes a proof hold for every k.

Each method of `Table` becomes a formula about one label, of which nothing is known.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NoReturn, cast

import attrs

from plithogenic import (
    Condition,
    Degree,
    Label,
    MismatchError,
    Scalar,
    Table,
    Term,
    Truth,
    all_of,
    equal,
    jaccard_contradiction,
    negate,
    require,
)
from plithogenic.degrees.base import unchecked
from plithogenic.proofs.logic import (
    EACH,
    count_of,
    for_all,
    free_variables,
    implication,
    replaced,
    sum_over,
)
from plithogenic.proofs.reach import is_ours
from plithogenic.scalars import ScalarLike, exact, trusted
from plithogenic.scalars.conditions import truth_formula
from plithogenic.scalars.fast import Rational
from plithogenic.scalars.formulas import ZERO, Formula, connect, negation, selection
from plithogenic.scalars.nodes import Node, shared
from plithogenic.scalars.terms import number_formula
from plithogenic.scalars.tracing import tracer
from plithogenic.structures.labels import checked

if TYPE_CHECKING:
    from plithogenic.proofs.paths import Path

_Table = Table[Any, Any]
_Function = Callable[..., Any]


def _path() -> Path:
    return cast("Path", tracer())


def _moved(value: object, old: Node, new: Node) -> object:
    """What a value that was computed at one label is at another."""
    if isinstance(value, Term | Condition):
        return value.wrap(replaced(value.formula, old, new))
    if isinstance(value, Degree):
        return unchecked(
            type(value), value.shape, cast("tuple[Term]", _moved(value.parts, old, new))
        )
    if isinstance(value, ArbitraryTable):
        return ArbitraryTable(
            value._label, replaced(value._has, old, new), _moved(value._value, old, new)
        )
    is_plain = value is None or isinstance(value, int | float | str | Fraction | Enum | Label)
    if is_plain and value == value:  # A dict tells NaNs apart by identity.
        return value
    if type(value) is tuple:
        return tuple(_moved(x, old, new) for x in value)
    if attrs.has(kind := type(value)) and is_ours(kind) and not isinstance(value, Table | tuple):
        return trusted(
            kind, *(_moved(getattr(value, x.name), old, new) for x in attrs.fields(kind))
        )
    _path().needs_labels(f"a table holds a {type(value).__name__} at each label")


def merged(test: Formula, then: object, otherwise: object) -> object:
    """`then if test else otherwise`, for values that a formula can choose between."""
    if not isinstance(test, Node) or then is otherwise:
        return then if test else otherwise
    kinds = {type(then), type(otherwise)}
    if kinds <= {bool, Condition}:
        cases = (
            implication(test, truth_formula(then)),
            implication(negation(test), truth_formula(otherwise)),
        )
        return Condition.wrap(connect("and", cases))
    if kinds <= {Term, Rational}:
        return Term.wrap(selection(test, number_formula(then), number_formula(otherwise)))
    if (
        isinstance(then, Degree)
        and isinstance(otherwise, Degree)
        and len(kinds) == 1
        and then.shape == otherwise.shape
    ):
        parts = merged(test, then.parts, otherwise.parts)
        return unchecked(type(then), then.shape, cast("tuple[Term]", parts))
    if type(then) is tuple and type(otherwise) is tuple and len(then) == len(otherwise):
        return tuple(merged(test, *pair) for pair in zip(then, otherwise, strict=True))
    _path().needs_labels(
        "a branch at each label gives a plain int or another kind of value: use select"
    )


class ArbitraryTable(_Table):
    """Whether it has one label about which nothing is known, and its value there.

    A callback runs at once, as `Table`'s does, but on that one label.
    """

    __slots__ = ("_has", "_label", "_value")
    _label: Node
    _has: Formula
    _value: object

    def __init__(self, label: Node, has: Formula, value: object) -> None:
        for name, field in ("_label", label), ("_has", has), ("_value", value):
            object.__setattr__(self, name, field)

    def _holds(self, label: Node) -> Formula:
        return replaced(self._has, self._label, label)

    def _at(self, label: Node) -> object:
        return _moved(self._value, self._label, label)

    def _number_at(self, label: Node) -> Formula:
        return number_formula(self._at(label))

    def _alike(self, other: _Table) -> ArbitraryTable:
        if isinstance(other, ArbitraryTable):
            return other
        if not isinstance(other, Table) or len(other):
            _path().needs_labels("the claim mixes an arbitrary spectrum with particular labels")
        return ArbitraryTable(self._label, False, self._value)

    def _combined(self, function: _Function, *others: _Table) -> ArbitraryTable:
        tables, label = [self, *map(self._alike, others)], _path().new_label()
        has = connect("and", [x._holds(label) for x in tables])
        value = _path().at_label(label, has, function, [x._at(label) for x in tables])
        return ArbitraryTable(label, has, value)

    def map(self, function: _Function) -> _Table:
        return self._combined(function)

    def zip(self, other: _Table, function: _Function) -> _Table:
        same = self._same_labels(self._alike(other))
        require(same, "the spectra must be the same", error=MismatchError)
        both = self._combined(function, other)
        return ArbitraryTable(both._label, self._holds(both._label), both._value)

    def intersection(self, other: _Table, function: _Function) -> _Table:
        return self._combined(function, other)

    def union(self, other: _Table, function: _Function) -> _Table:
        that = self._alike(other)
        both = self._combined(function, that)
        label = both._label
        mine, theirs = self._holds(label), that._holds(label)
        either = merged(mine, merged(theirs, both._value, self._at(label)), that._at(label))
        return ArbitraryTable(label, connect("or", [mine, theirs]), either)

    def difference(self, other: _Table) -> _Table:
        has = connect("and", [self._has, negation(self._alike(other)._holds(self._label))])
        return ArbitraryTable(self._label, has, self._value)

    def all(self, test: _Function) -> Truth:
        found = self._combined(test)
        return Condition.wrap(
            for_all(found._label, implication(found._has, truth_formula(found._value)))
        )

    def any(self, test: _Function) -> Truth:
        return negate(self._combined(test).all(negate))

    def is_empty(self) -> Truth:
        label = _path().new_label()
        return Condition.wrap(for_all(label, negation(self._holds(label))))

    def _closed(self, formula: Formula) -> Formula:
        """A formula about this table's label, as one about `EACH` alone."""
        result = replaced(formula, self._label, EACH)
        if set(free_variables(result)) - {EACH}:
            _path().needs_labels("a count, sum or maximum is taken afresh at each label")
        return result

    def count(self, test: _Function | None = None) -> Scalar:
        if test is None:
            return Term.wrap(count_of(self._closed(self._has)))
        found = self._combined(test)
        has = connect("and", [found._has, truth_formula(found._value)])
        return ArbitraryTable(found._label, has, None).count()

    def sum(self) -> Any:
        if isinstance(self._value, Condition | bool):
            return self.count(lambda holds: holds)
        value = self._closed(self._combined(_added)._number_at(self._label))
        return Term.wrap(sum_over(self._closed(self._has), value))

    def max(self, least: ScalarLike) -> Scalar:
        numbers = self._combined(exact)  # An empty table raises nothing, whatever it would hold.
        parts = self._has, numbers._number_at(self._label), number_formula(least)
        return Term.wrap(shared("max_over", tuple(map(self._closed, parts))))

    def _over_pairs(self, op: str, other: _Table, c: _Function) -> Scalar:
        if c is not jaccard_contradiction:
            _path().needs_labels("a contradiction function of your own reads the labels")
        sides = tuple(x._closed(x._has) for x in (self, self._alike(other)))
        return Term.wrap(ZERO if sides[0] is False else shared(op, sides))

    def pair_sum(self, other: _Table, c: _Function) -> Scalar:
        return self._over_pairs("pair_sum", other, c)

    def farthest(self, other: _Table, c: _Function) -> Scalar:
        return self._over_pairs("farthest", other, c)

    def check_labels(self, check: _Function) -> None:
        if check is not checked:  # Ours only asks whether each is a label.
            _path().needs_labels("the claim reads the labels of an arbitrary spectrum")

    def _same_labels(self, other: ArbitraryTable) -> Truth:
        label = _path().new_label()
        mine, theirs = self._holds(label), other._holds(label)
        both_ways = [implication(mine, theirs), implication(theirs, mine)]
        return mine is theirs or Condition.wrap(for_all(label, connect("and", both_ways)))

    def __equal__(self, other: object) -> Truth:
        if not isinstance(other, Table) or type(other) not in (Table, ArbitraryTable):
            return False
        agree = self._combined(equal, other).all(lambda same: same)
        return all_of(self._same_labels(self._alike(other)), agree)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Table) or type(other) not in (Table, ArbitraryTable):
            return NotImplemented
        agree = self._combined(_identical, other).all(lambda same: same)
        return bool(all_of(self._same_labels(self._alike(other)), agree))

    def __ne__(self, other: object) -> bool:
        return not self == other

    @property
    def _entries(self) -> NoReturn:
        _path().needs_labels("the claim counts or reads the labels of an arbitrary spectrum")

    __hash__ = Table.__hash__


def _added(value: Scalar) -> Term:
    return Term.wrap(ZERO) + value


def _identical(a: object, b: object) -> Truth:
    """`==`, which for numbers and degrees is `equal`, and then needs no branch."""
    alike = type(a) is type(b) and (
        isinstance(a, Term) or (isinstance(a, Degree) and is_ours(type(a)))
    )
    return equal(a, b) if alike else a == b
