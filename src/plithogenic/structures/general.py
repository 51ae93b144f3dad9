"""`Structure`, the general plithogenic structure of Definition 1."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import combinations, product
from operator import itemgetter
from typing import Any, Self, TypeAlias, TypeVar, cast, overload

import attrs

from plithogenic.degrees.base import Degree, Exact, Kind, Q, remade, same_kind
from plithogenic.degrees.scales import UNIT
from plithogenic.degrees.sets import DegreeSet, Places
from plithogenic.errors import InvalidValueError, MismatchError, brief, expect
from plithogenic.order.tables import Table
from plithogenic.scalars import (
    ZERO,
    RationalLike,
    Scalar,
    ScalarLike,
    Term,
    equal,
    require,
    trusted,
)
from plithogenic.structures.evaluations import D
from plithogenic.structures.labels import Label, Reserved, Value, jaccard_contradiction

V = TypeVar("V", bound=Value)
EPISTEMIC_LIMITATION = "epistemic limitation"

T = TypeVar("T")
Symbolic = TypeVar("Symbolic", bound=Degree[Term])
_Rows: TypeAlias = Mapping[str, Mapping[V, T]]
_Given: TypeAlias = Callable[[V, V], T] | Mapping[tuple[V, V], T]


@attrs.frozen(init=False, order=False, repr=False)
class Structure(DegreeSet[D]):
    """A plithogenic structure: objects with a degree at each value of one `attribute`.

    It is Definition 1's five-tuple (P, v, V, d, c). `degrees` maps each object to its degree at
    each value. `contradiction` says how far two values oppose each other: a function, or a table
    that gives each pair in either order. It must be symmetric, lie in [0, 1], and be 0 for a value
    with itself.

    >>> from plithogenic import Fuzzy, Structure
    >>> paint = Structure(
    ...     "colour", {"door": {"red": Fuzzy(0.8), "green": Fuzzy(0.1)}}, {("red", "green"): 0.75}
    ... )
    >>> paint.degree("door", "red"), paint.contradiction("green", "red")
    (Fuzzy(0.8), Fraction(3, 4))
    """

    attribute: str
    degrees: Table[str, Table[Value, D]]
    pairs: Table[frozenset[Value], Scalar] | None = attrs.field(alias="contradiction")
    """The contradiction of each pair, or None where it is Theorem 1's Jaccard function."""

    @overload
    def __init__(
        self, attribute: str, degrees: _Rows[V, D], contradiction: _Given[V, RationalLike]
    ) -> None: ...
    @overload
    def __init__(
        self: Structure[Symbolic],
        attribute: str,
        degrees: _Rows[V, Kind[Q, Symbolic]],
        contradiction: _Given[V, ScalarLike],
    ) -> None: ...
    def __init__(
        self, attribute: str, degrees: _Rows[V, Any], contradiction: _Given[V, ScalarLike]
    ) -> None:
        expect(attribute, str, "the attribute's name")
        rows = _rows(degrees)
        pairs = _pairs(next(iter(rows.values())), contradiction)
        if pairs and Term in map(type, pairs.values()):  # As in a degree, one term makes all terms.
            rows = rows.map(lambda row: row.map(lambda x: x.with_parts(map(Term, x.parts))))
        self.__attrs_init__(attribute, rows, pairs)

    @property
    def objects(self) -> tuple[str, ...]:
        """The things that have degrees: P in Definition 1."""
        return tuple(self.degrees)

    @property
    def spectrum(self) -> tuple[Value, ...]:
        """The attribute's values: V in Definition 1."""
        return tuple(next(iter(self.degrees.values())))

    @property
    def columns(self) -> Table[Value, Table[str, D]]:
        """Each attribute value with its plain set, which maps the objects to their degrees."""
        return Table((value, self.degrees.map(itemgetter(value))) for value in self.spectrum)

    def degree(self, of: str, value: Value) -> D:
        """An object's degree at one attribute value."""
        require(of in self.degrees, "{} is not one of the structure's objects", of)
        require(value in self.degrees[of], "{} is not in the spectrum", value)
        return self.degrees[of][value]

    @overload
    def contradiction(self: Structure[Exact], a: Value, b: Value) -> Fraction: ...
    @overload
    def contradiction(self, a: Value, b: Value) -> Scalar: ...
    def contradiction(self, a: Value, b: Value) -> Scalar:
        """How far two attribute values oppose each other, from 0 to 1."""
        for value in a, b:
            self.degree(next(iter(self.degrees)), value)
        if self.pairs is None:
            return jaccard_contradiction(cast("Label", a), cast("Label", b))
        return ZERO if a == b else self.pairs[frozenset((a, b))]

    @overload
    def with_contradiction(self, contradiction: _Given[V, RationalLike]) -> Structure[D]: ...
    @overload
    def with_contradiction(
        self, contradiction: _Given[V, ScalarLike]
    ) -> Structure[Degree[Term]]: ...
    def with_contradiction(self, contradiction: _Given[V, ScalarLike]) -> object:
        """The same degrees under another contradiction function, such as an embedding distance."""
        return remade(self, contradiction=contradiction)

    def _places(self, among: Sequence[Self]) -> list[Places]:
        same = partial(require, error=MismatchError)
        for x in among:
            rule = "the attributes {} and {} must be the same"
            same(self.attribute == x.attribute, rule, self.attribute, x.attribute)
            rule = "the objects {} and {} must be the same"
            same(self.degrees.keys() == x.degrees.keys(), rule, self.objects, x.objects)
            self.degrees[self.objects[0]].zip(x.degrees[self.objects[0]], same_kind)
            same(equal(self.pairs, x.pairs), "the structures must have the same contradiction")
        return [x.degrees for x in among]

    def _holding(self, places: Places) -> Self:
        return trusted(type(self), self.attribute, places, self.pairs)

    def __repr__(self) -> str:
        degrees = {of: dict(row) for of, row in self.degrees.items()}
        given = {pair: self.contradiction(*pair) for pair in combinations(self.spectrum, 2)}
        contradiction = "jaccard_contradiction" if self.pairs is None else repr(given)
        return f"Structure({self.attribute!r}, {degrees!r}, {contradiction})"


def _rows(degrees: Mapping[str, Mapping[V, D]]) -> Table[str, Table[Value, D]]:
    expect(degrees, Mapping, "degrees")
    for of, row in degrees.items():
        expect(of, str, "an object")
        expect(row, Mapping, f"the degrees of {brief(of)}")
        require(len(row) > 0, "{} has no degrees: the spectrum must not be empty", of)
    require(len(degrees) > 0, "a structure needs at least one object")
    rows = cast("Table[str, Table[Value, D]]", Table(degrees).map(Table))
    first = next(iter(rows.values()))
    for value in first:
        expect(value, (str, Label, Reserved), "an attribute value")
    like = next(iter(first.values()))
    expect(like, Degree, "a degree, such as Fuzzy(0.7) or Triplet(1, 0, 0),")
    rows.map(lambda row: row.zip(first, lambda degree, _: same_kind(like, degree)))
    return rows


def _pairs(spectrum: Table[Value, D], given: Any) -> Table[frozenset[Value], Scalar] | None:
    labels_only = not any(isinstance(value, str) for value in spectrum)
    # None, and a table with sets for keys, are how `attrs.evolve` hands the field back.
    if (given is jaccard_contradiction or given is None) and labels_only:
        return None
    if isinstance(given, Table):
        given = {tuple(pair): c for pair, c in given.items()}
    if not isinstance(given, Mapping):
        require(callable(given), "contradiction = {} must be a function or a table", given)
        given = {pair: given(*pair) for pair in product(spectrum, repeat=2)}
    pairs: dict[frozenset[Value], Scalar] = {}
    for pair, entry in given.items():
        known = isinstance(pair, tuple) and len(pair) == 2 and all(v in spectrum for v in pair)
        require(known, "the contradiction's key {} is not a pair from the spectrum", pair)
        c = UNIT.admit(entry, f"c{brief(pair)}")
        if pair[0] == pair[1]:
            require(equal(c, ZERO), "c{} = {}, but a value cannot contradict itself", pair, c)
        else:
            mirror = pairs.setdefault(frozenset(pair), c)
            require(
                equal(c, mirror), "c{} = {} is not symmetric: its mirror is {}", pair, c, mirror
            )
    for pair in combinations(spectrum, 2):
        if frozenset(pair) not in pairs:
            raise InvalidValueError(f"the contradiction table has no entry for {brief(pair)}")
    # One function has one representation, so that == compares c itself.
    by_labels = cast("dict[frozenset[Label], Scalar]", pairs)
    if labels_only and all(c == jaccard_contradiction(*pair) for pair, c in by_labels.items()):
        return None
    return Table(pairs)
