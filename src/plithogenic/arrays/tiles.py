"""The index and ρ between two small groups of structures, for all pairs at once.

Structures are grouped by their number of losses k, so that a group's labels form a (k, n) grid.
The token overlap of every two labels is a matrix product for frequent tokens, and a sorted join
for rare ones.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import chain, count, groupby
from typing import Any, TypeAlias

import attrs
import numpy as np
from numpy.typing import NDArray

from plithogenic import Canonical
from plithogenic.arrays.batches import Floats
from plithogenic.structures.labels import words

Ints: TypeAlias = NDArray[np.intp]
_LABELS_PER_GROUP = 448
_FREQUENT_SHARE, _MOST_FREQUENT = 0.03, 384


def _numbered(items: Iterable[object]) -> Ints:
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


@attrs.frozen(eq=False)
class Group:
    """n structures of k losses. Label j of structure i has the place j * n + i."""

    rows: Ints
    verdicts: Floats
    severities: Floats
    labels: Postings
    rare: Postings
    left: NDArray[np.float32]
    right: NDArray[np.float32]
    """`left` times another group's `right` is |A| + |B| less their shared frequent tokens."""


def _rounded(values: Iterable[Fraction]) -> Floats:
    known: dict[int, float] = {}  # By identity: equal decimals are mostly one cached object.
    return np.array([known.get(id(x)) or known.setdefault(id(x), float(x)) for x in values])


def grouped(*collections: Sequence[Canonical]) -> list[list[Group]]:
    """Each collection as groups, with labels and tokens numbered across all of them."""
    plans = [_plan(collection) for collection in collections]
    members = [
        (rows, [collection[row].annotation for row in rows])
        for collection, plan in zip(collections, plans, strict=True)
        for rows in plan
    ]
    grids = [
        list(chain.from_iterable(zip(*(x.channels.items() for x in held), strict=True)))
        for _, held in members
    ]
    labels = [label for grid in grids for label, _ in grid]
    label_ids = _numbered(labels)
    # An empty reason gets a token of its own, so that J(∅, ∅) = 1 needs no special case.
    token_sets = [words(label.why) or ("",) for label in labels]
    sizes = np.fromiter(map(len, token_sets), np.intp)
    tokens = _numbered(chain.from_iterable(token_sets))
    uses = np.bincount(tokens)
    frequent = np.argsort(-uses)[:_MOST_FREQUENT]
    frequent = frequent[uses[frequent] > _FREQUENT_SHARE * len(labels)]
    column = np.full(len(uses), -1)
    column[frequent] = np.arange(len(frequent))
    token_ends = np.concatenate([[0], np.cumsum(sizes)])

    groups, start = [], 0
    for (rows, held), grid in zip(members, grids, strict=True):
        end, places = start + len(grid), np.arange(len(grid))
        own = tokens[token_ends[start] : token_ends[end]]
        owners, columns = np.repeat(places, sizes[start:end]), column[own]
        left = np.zeros((len(grid), len(frequent) + 2), np.float32)
        left[owners[columns >= 0], columns[columns >= 0]] = 1
        right = np.ascontiguousarray(-left.T)
        left[:, -2], left[:, -1], right[-2], right[-1] = sizes[start:end], 1, 1, sizes[start:end]
        rare = (columns < 0) & (uses[own] > 1)
        groups.append(
            Group(
                np.array(rows),
                _rounded(x for each in held for x in each.verdict.parts).reshape(-1, 3).T,
                _rounded(degree.parts[1] for _, degree in grid).reshape(-1, len(rows)),
                Postings.of(label_ids[start:end], places),
                Postings.of(own[rare], owners[rare]),
                left,
                right,
            )
        )
        start = end
    remaining = iter(groups)
    return [[next(remaining) for _ in plan] for plan in plans]


def _plan(structures: Sequence[Canonical]) -> list[list[int]]:
    losses = [len(structure.annotation.channels) for structure in structures]
    plan = []
    for k, alike in groupby(sorted(range(len(losses)), key=losses.__getitem__), losses.__getitem__):
        rows, step = list(alike), max(1, _LABELS_PER_GROUP // k)
        plan += [rows[start : start + step] for start in range(0, len(rows), step)]
    return plan


def _one_plus_similarity(a: Group, b: Group) -> Floats:
    """1 + J = (|A| + |B|) / |A ∪ B| for every two labels. The counts are exact in float32."""
    unions = a.left @ b.right
    mine, theirs = a.rare.join(b.rare)
    np.subtract.at(unions.reshape(-1), mine * unions.shape[1] + theirs, np.float32(1))
    sums = a.left[:, -2:].astype(np.float64) @ b.right[-2:].astype(np.float64)
    np.divide(sums, unions, out=sums)
    return np.asarray(sums)


def terms(a: Group, b: Group, as_rho: bool) -> tuple[Floats, Floats, Floats, Floats]:
    """The four unweighted terms, each with a row for each structure of `a`."""
    (ka, n), (kb, m) = a.severities.shape, b.severities.shape
    t, i, f = np.abs(a.verdicts[:, :, None] - b.verdicts[:, None, :])
    outer = t + f
    scalar = outer + i
    closeness = _one_plus_similarity(a, b).reshape(ka, n, kb, m)

    mine, theirs = a.labels.join(b.labels)
    (slot_a, row), (slot_b, col) = np.divmod(mine, n), np.divmod(theirs, m)
    pair, gaps = row * m + col, np.abs(a.severities[slot_a, row] - b.severities[slot_b, col])
    shared: Any = np.bincount(pair, minlength=n * m).reshape(n, m) if len(pair) else 0
    spectrum: Any = (ka + kb - 2 * shared) / (1 + ka + kb - shared)

    if as_rho:
        gaps_a = np.repeat(a.severities[:, :, None], m, axis=2)  # An absent loss has severity 0.
        gaps_b = np.repeat(b.severities[:, None, :], n, axis=1)
        gaps_a[slot_a, row, col] = gaps_b[slot_b, row, col] = gaps
        widest = np.maximum(i, np.maximum(gaps_a.max(axis=0), gaps_b.max(axis=0)))
        nearest = np.minimum(closeness.max(axis=2).min(axis=0), closeness.max(axis=0).min(axis=1))
        return scalar, spectrum, outer + widest, 2 - nearest

    if not len(pair):
        return scalar, spectrum, scalar, 2 - _pair_sums(closeness) / (ka * kb)
    closeness[slot_a, row, :, col] = closeness[:, row, slot_b, col] = 0
    crossing = (ka - shared) * (kb - shared)
    contradiction = (2 * crossing - _pair_sums(closeness)) / np.maximum(crossing, 1)
    severity_gaps = np.bincount(pair, gaps, n * m).reshape(n, m)
    return scalar, spectrum, outer + (i + severity_gaps) / (1 + shared), contradiction


def _pair_sums(by_label: Floats) -> Floats:
    return np.asarray(by_label.sum(axis=0).sum(axis=1))
