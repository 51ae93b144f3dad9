"""Finds which places in two collections hold the same key.

`numbered` makes the keys integers, and `Postings` sorts and joins them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from typing import TypeAlias

import attrs
import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.intp]


def numbered(items: Iterable[object]) -> Ints:
    """Equal items get equal numbers."""
    numbers: dict[object, int] = defaultdict(count().__next__)
    return np.fromiter(map(numbers.__getitem__, items), np.intp)


@attrs.frozen(eq=False)
class Postings:
    """Where each key occurs, sorted by key."""

    keys: Ints
    starts: Ints
    counts: Ints
    places: Ints

    @classmethod
    def of(cls, keys: Ints, places: Ints) -> Postings:
        order = np.argsort(keys)
        keys = keys[order]
        starts = np.flatnonzero(np.diff(keys, prepend=-1))
        return cls(keys[starts], starts, np.diff(starts, append=len(keys)), places[order])

    def join(self, other: Postings) -> tuple[Ints, Ints]:
        """Every pair of places, one from each side, that hold the same key."""
        at = np.searchsorted(other.keys, self.keys)
        shared = np.append(other.keys, -1)[at] == self.keys
        entries = np.flatnonzero(np.repeat(shared, self.counts))
        at = np.repeat(at[shared], self.counts[shared])
        matches = other.counts[at]
        ends = np.cumsum(matches)
        theirs = np.repeat(other.starts[at] - ends + matches, matches)
        theirs += np.arange(len(theirs))
        return np.repeat(self.places[entries], matches), other.places[theirs]
