"""The distances between two small groups of structures, for all pairs at once.

A `Group` has structures with one number of losses k, so that its labels form a (k, n) grid. `terms`
gives the index and ρ between two groups, and `transported` gives transport.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import chain, groupby
from typing import Any

import attrs
import numpy as np

from plithogenic import Degree, Label
from plithogenic.arrays.labelled import Floats
from plithogenic.arrays.plans import least_costs
from plithogenic.arrays.postings import Ints, Postings, numbered
from plithogenic.degrees.boxes import Ranged
from plithogenic.structures.matching import Side

_LABELS_PER_GROUP = 448


@attrs.frozen(eq=False)
class Group:
    """n structures of k losses. Label j of structure i has the place j * n + i."""

    rows: Ints
    labels: Sequence[Label]
    places: Postings
    verdicts: Floats
    """(parts, n), so scaled that the absolute differences add up to `hamming`."""
    values: Floats
    """(parts, k, n): the severities, or the attributes' degrees, scaled likewise."""


def _rounded(values: Iterable[Fraction]) -> Floats:
    known: dict[int, float] = {}  # By identity: equal decimals are mostly one cached object.
    return np.array([known.get(id(x)) or known.setdefault(id(x), float(x)) for x in values])


def _by_part(values: list[Any]) -> Floats:
    if not isinstance(values[0], Degree):
        return _rounded(values)[None]
    parts = _rounded(x for each in values for x in each.parts).reshape(len(values), -1).T
    return np.ascontiguousarray(parts / 2 if isinstance(values[0], Ranged) else parts)


def grouped(*collections: Sequence[Side], value: Callable[[Any], object]) -> list[list[Group]]:
    """Each collection as groups. `value` reads what a side holds at a label."""
    plans = [_plan(collection) for collection in collections]
    members = [
        (rows, [collection[row] for row in rows])
        for collection, plan in zip(collections, plans, strict=True)
        for rows in plan
    ]
    grids = [
        list(chain.from_iterable(zip(*(x.values.items() for x in held), strict=True)))
        for _, held in members
    ]
    numbers = numbered(label for grid in grids for label, _ in grid)
    label_ids = np.split(numbers, np.cumsum(list(map(len, grids))))
    groups = (
        Group(
            np.array(rows),
            [label for label, _ in grid],
            Postings.of(ids, np.arange(len(grid))),
            _by_part([x.verdict for x in held]),
            _by_part([value(x) for _, x in grid]).reshape(-1, len(grid) // len(rows), len(rows)),
        )
        for (rows, held), grid, ids in zip(members, grids, label_ids, strict=False)
    )
    return [[next(groups) for _ in plan] for plan in plans]


def _plan(sides: Sequence[Side]) -> list[list[int]]:
    losses = [len(side.values) for side in sides]
    plan = []
    for k, alike in groupby(sorted(range(len(losses)), key=losses.__getitem__), losses.__getitem__):
        rows, step = list(alike), max(1, _LABELS_PER_GROUP // k)
        plan += [rows[start : start + step] for start in range(0, len(rows), step)]
    return plan


def _verdict_gaps(a: Group, b: Group) -> Floats:
    return np.asarray(np.abs(a.verdicts[:, :, None] - b.verdicts[:, None, :]))


def terms(a: Group, b: Group, closeness: Floats, as_rho: bool) -> tuple[Floats, ...]:
    """The four unweighted terms of the index or ρ, each with a row for each structure of `a`."""
    (left,), (right,) = a.values, b.values
    (ka, n), (kb, m) = left.shape, right.shape
    t, i, f = _verdict_gaps(a, b)
    outer = t + f
    scalar = outer + i
    closeness = closeness.reshape(ka, n, kb, m)

    mine, theirs = a.places.join(b.places)
    (slot_a, row), (slot_b, col) = np.divmod(mine, n), np.divmod(theirs, m)
    pair, gaps = row * m + col, np.abs(left[slot_a, row] - right[slot_b, col])
    shared: Any = np.bincount(pair, minlength=n * m).reshape(n, m) if len(pair) else 0
    spectrum: Any = (ka + kb - 2 * shared) / (1 + ka + kb - shared)

    if as_rho:
        gaps_a = np.repeat(left[:, :, None], m, axis=2)  # An absent loss has severity 0.
        gaps_b = np.repeat(right[:, None, :], n, axis=1)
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


def transported(a: Group, b: Group, closeness: Floats, shares: Sequence[float]) -> Floats:
    """`transport`, with a row for each structure of `a`."""
    alpha, beta, gamma, delta = shares
    (_, ka, n), (_, kb, m) = a.values.shape, b.values.shape
    costs = np.full(closeness.shape, beta)
    costs[a.places.join(b.places)] = 0
    costs += delta * (2 - closeness)
    for mine, theirs in zip(a.values, b.values, strict=True):
        costs += gamma * np.abs(mine.reshape(-1, 1) - theirs.reshape(-1))
    stack = costs.reshape(ka, n, kb, m).transpose(1, 3, 0, 2).reshape(n * m, ka, kb)
    return np.asarray(alpha * _verdict_gaps(a, b).sum(axis=0) + least_costs(stack).reshape(n, m))
