"""The index, or ρ, between many structures of one statement, in tiles of bounded memory."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import reduce
from typing import Literal, TypeAlias

import numpy as np

from plithogenic import EQUAL_WEIGHTS, Canonical, Triplet, Weights
from plithogenic.arrays.batches import Floats
from plithogenic.arrays.tiles import Group, Ints, grouped, terms
from plithogenic.errors import expect
from plithogenic.scalars import require
from plithogenic.structures.canonical import same_statement

Structures: TypeAlias = Iterable[Canonical[Triplet[Fraction]]]
Metric: TypeAlias = Literal["index", "rho"]
MAX_LOSSES = 2000
"""The most losses in one structure, which bounds a tile's memory."""


def _tiles(
    collections: Sequence[Sequence[Canonical]], weights: Weights, metric: Metric
) -> Iterator[tuple[Group, Group, Floats]]:
    """Every tile between two collections, or each unordered pair of groups within one."""
    expect(weights, Weights, "weights")
    require(metric in ("index", "rho"), "metric = {} is not index or rho", metric)
    everything = [structure for collection in collections for structure in collection]
    for structure in everything:
        expect(structure, Canonical, "each structure")
        expect(structure.annotation.verdict, Triplet, "each verdict")
        same_statement(everything[0].statement, structure.statement)
        losses = len(structure.annotation.channels)
        require(losses <= MAX_LOSSES, "{} losses exceed the limit of {}", losses, MAX_LOSSES)
    shares = list(map(float, weights))
    sides = grouped(*collections) if everything else [[]]
    for place, a in enumerate(sides[0]):
        for b in sides[0][place:] if len(sides) == 1 else sides[1]:
            yield a, b, reduce(np.add, map(np.multiply, shares, terms(a, b, metric == "rho")))


def pairwise_dissimilarity(
    structures: Structures, *, weights: Weights = EQUAL_WEIGHTS, metric: Metric = "index"
) -> Floats:
    """The index (or ρ) of every pair, condensed in the order of scipy's `pdist`.

    >>> from plithogenic import Evaluation, Loss, embed
    >>> said = [Evaluation(Triplet(0, 1, 0), [Loss(x, x, 0.5)]) for x in "aab"]
    >>> pairwise_dissimilarity(embed("s", each) for each in said).round(4)
    array([0.    , 0.4167, 0.4167])
    """
    given = list(structures)
    size = len(given)
    rows = np.arange(size)
    offsets = size * rows - rows * (rows + 3) // 2 - 1
    out = np.empty(size * (size - 1) // 2)
    for a, b, values in _tiles([given], weights, metric):
        mine, theirs = a.rows[:, None], b.rows
        places = np.where(mine < theirs, offsets[mine] + theirs, offsets[theirs] + mine)
        keep = mine < theirs if a is b else ...
        out[places[keep]] = values[keep]
    return out


def cross_dissimilarity(
    left: Structures,
    right: Structures,
    *,
    weights: Weights = EQUAL_WEIGHTS,
    metric: Metric = "index",
) -> Floats:
    """The index (or ρ) of each of `left` against each of `right`, as a matrix."""
    sides = list(left), list(right)
    out = np.empty((len(sides[0]), len(sides[1])))
    for a, b, values in _tiles(sides, weights, metric):
        out[a.rows[:, None], b.rows] = values
    return out


def nearest(
    queries: Structures,
    among: Structures | None = None,
    *,
    k: int = 1,
    weights: Weights = EQUAL_WEIGHTS,
    metric: Metric = "index",
) -> tuple[Ints, Floats]:
    """For each query, the places and distances of its k nearest, nearest first.

    Without `among`, the neighbours are the other queries. Equal distances go by place.
    """
    sides = [list(queries)] if among is None else [list(queries), list(among)]
    available = len(sides[-1]) - (among is None)
    require(1 <= k <= available, "k = {} must be from 1 to the {} candidates", k, available)
    places = np.zeros((len(sides[0]), k), np.intp)
    distances = np.full(places.shape, np.inf)

    def offer(rows: Ints, candidates: Ints, values: Floats) -> None:
        hopeful = values.min(axis=1) <= distances[rows, -1]
        rows, values = rows[hopeful], values[hopeful]
        far = np.hstack([distances[rows], values])
        who = np.hstack([places[rows], np.broadcast_to(candidates, values.shape)])
        best = np.lexsort((who, far))[:, :k]
        places[rows], distances[rows] = (np.take_along_axis(x, best, 1) for x in (who, far))

    for a, b, values in _tiles(sides, weights, metric):
        if a is b:
            np.fill_diagonal(values, np.inf)
        elif among is None:
            offer(b.rows, a.rows, values.T)
        offer(a.rows, b.rows, values)
    return places, distances
