"""`Table`, the immutable map from labels to values that holds the algebra's loops over labels.

The prover substitutes a table over an arbitrary set of labels. Code that only uses the methods
defined here is thereby proved for every number of losses.
"""

from __future__ import annotations

from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from typing import TYPE_CHECKING, Any, TypeVar

import attrs

from plithogenic.errors import InvalidValueError, MismatchError, brief
from plithogenic.scalars import Truth, all_of

K = TypeVar("K")
V = TypeVar("V")
W = TypeVar("W")


@attrs.frozen(init=False, order=False, repr=False, unsafe_hash=False)
class Table(Mapping[K, V]):
    """A hashable mapping. Order affects neither `==` nor the hash; a repeated label is an error.

    >>> Table({"a": 1, "b": 2}).union(Table({"b": 5, "c": 3}), max)
    Table({'a': 1, 'b': 5, 'c': 3})
    """

    _entries: dict[K, V]

    def __init__(self, entries: Mapping[K, V] | Iterable[tuple[K, V]] = ()) -> None:
        table: dict[K, V] = {}
        for label, value in entries.items() if isinstance(entries, Mapping) else entries:
            if label in table:
                raise InvalidValueError(f"{brief(label)} is repeated: labels must be distinct")
            table[label] = value
        object.__setattr__(self, "_entries", table)

    def map(self, function: Callable[[V], W]) -> Table[K, W]:
        """Apply a function at every label."""
        return _owning({label: function(value) for label, value in self.items()})

    def zip(self, other: Table[K, Any], function: Callable[[V, Any], W]) -> Table[K, W]:
        """Combine two tables over the same labels."""
        if self.keys() != other.keys():
            odd = next(k for k in (*self, *other) if k not in self or k not in other)
            raise MismatchError(f"the spectra must be the same, but only one has {brief(odd)}")
        return self.intersection(other, function)

    def intersection(self, other: Table[K, Any], function: Callable[[V, Any], W]) -> Table[K, W]:
        """Combine the values at the labels that both tables have."""
        theirs = other._entries
        return _owning({k: function(v, theirs[k]) for k, v in self.items() if k in theirs})

    def union(self, other: Table[K, V], function: Callable[[V, V], V]) -> Table[K, V]:
        """Keep every label, and combine the values where both tables have it."""
        return _owning(self._entries | other._entries | self.intersection(other, function)._entries)

    def all(self, test: Callable[[V], Truth]) -> Truth:
        """Whether the test holds at every label."""
        return all_of(*map(test, self.values()))

    def is_empty(self) -> Truth:
        """Whether there is no label."""
        return not self._entries

    def check_labels(self, check: Callable[[K], object]) -> None:
        """Run a validator on each label."""
        for label in self:
            check(label)

    def __getitem__(self, label: K) -> V:
        return self._entries[label]

    def __iter__(self) -> Iterator[K]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, label: object) -> bool:
        return label in self._entries

    if not TYPE_CHECKING:  # Mapping's own catches a KeyError, at five times the cost.

        def get(self, label, default=None):
            return self._entries.get(label, default)

    def keys(self) -> KeysView[K]:
        return self._entries.keys()

    def values(self) -> ValuesView[V]:
        return self._entries.values()

    def items(self) -> ItemsView[K, V]:
        return self._entries.items()

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return f"Table({self._entries!r})"


def _owning(entries: dict[K, V]) -> Table[K, V]:
    table: Table[K, V] = object.__new__(Table)
    object.__setattr__(table, "_entries", entries)
    return table
