"""The index, ρ or transport between many structures, in tiles of bounded memory.

`pairwise_dissimilarity` is within one collection and `cross_dissimilarity` between two. `nearest`
keeps only the best of each tile.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import Literal, TypeAlias, cast, get_args

import numpy as np

from plithogenic import (
    EQUAL_WEIGHTS,
    TRANSPORT_WEIGHTS,
    Canonical,
    Triplet,
    Weights,
    jaccard_contradiction,
)
from plithogenic.arrays.batches import Floats
from plithogenic.arrays.closeness import closeness
from plithogenic.arrays.postings import Ints
from plithogenic.arrays.tiles import Group, grouped, terms, transported
from plithogenic.errors import expect
from plithogenic.scalars import require
from plithogenic.structures.canonical import same_statement
from plithogenic.structures.contradictions import Contradiction
from plithogenic.structures.matching import Declared, Side, comparable, side_of

Structures: TypeAlias = Iterable[Declared]
Metric: TypeAlias = Literal["index", "rho", "transport"]
MAX_LOSSES = 2000
"""The most losses in one structure, which bounds a tile's memory."""


def _listed(structures: Structures) -> list[Declared]:
    expect(structures, Iterable, "the structures, in a list,")
    return list(structures)


def _of_one_statement(collections: Sequence[Sequence[Declared]]) -> list[list[Group]]:
    structures = cast("list[list[Canonical]]", collections)
    everything = [structure for collection in structures for structure in collection]
    for structure in everything:
        expect(structure, Canonical, "each structure")
        expect(verdict := structure.annotation.verdict, Triplet, "each verdict")
        require(len(verdict.parts) == 3, "{} must have no parts but T, I and F", verdict)
        same_statement(everything[0].statement, structure.statement)
        losses = len(structure.annotation.channels)
        require(losses <= MAX_LOSSES, "{} losses exceed the limit of {}", losses, MAX_LOSSES)
    sides = (
        [Side(x.annotation.verdict, x.annotation.channels, True) for x in each]
        for each in structures
    )
    return grouped(*sides, value=lambda degree: degree.parts[1])


def _of_one_kind(collections: Sequence[Sequence[Declared]], c: Contradiction) -> list[list[Group]]:
    sides = [[side_of(x, c) for x in collection] for collection in collections]
    for side in (everything := [x for each in sides for x in each]):
        comparable(everything[0], side)
    return grouped(*sides, value=lambda held: held)


def _tiles(
    collections: Sequence[Sequence[Declared]],
    weights: Weights | None,
    metric: Metric,
    c: Contradiction,
) -> Iterator[tuple[Group, Group, Floats]]:
    """Every tile between two collections, or each unordered pair of groups within one."""
    require(metric in get_args(Metric), "metric = {} is not index, rho or transport", metric)
    moves = metric == "transport"
    if weights is None:
        weights = TRANSPORT_WEIGHTS if moves else EQUAL_WEIGHTS
    expect(weights, Weights, "weights")
    shares = list(map(float, weights))
    sides = _of_one_kind(collections, c) if moves else _of_one_statement(collections)
    groups = list(enumerate(group for side in sides for group in side))
    if not groups:
        return
    between, first = closeness([x.labels for _, x in groups], c), len(sides[0])
    for mine, a in groups[:first]:
        for theirs, b in groups[mine if len(sides) == 1 else first :]:
            if moves:
                yield a, b, transported(a, b, between(mine, theirs), shares)
            else:
                found = terms(a, b, between(mine, theirs), metric == "rho")
                yield a, b, reduce(np.add, map(np.multiply, shares, found))


def pairwise_dissimilarity(
    structures: Structures,
    *,
    weights: Weights | None = None,
    metric: Metric = "index",
    contradiction: Contradiction = jaccard_contradiction,
) -> Floats:
    """The distance of every pair, condensed in the order of scipy's `pdist`.

    `metric` is "index" (`dissimilarity`), "rho" or "transport", and `weights` and `contradiction`
    are that function's. The first two need `Canonical` structures of one statement.

    >>> from plithogenic import Evaluation, Loss, Triplet, arrays, embed
    >>> said = [Evaluation(Triplet(0, 1, 0), [Loss(x, x, 0.5)]) for x in "aab"]
    >>> arrays.pairwise_dissimilarity(embed("s", each) for each in said).round(4)
    array([0.    , 0.4167, 0.4167])
    """
    given = _listed(structures)
    size = len(given)
    rows = np.arange(size)
    offsets = size * rows - rows * (rows + 3) // 2 - 1
    out = np.empty(size * (size - 1) // 2)
    for a, b, values in _tiles([given], weights, metric, contradiction):
        mine, theirs = a.rows[:, None], b.rows
        places = np.where(mine < theirs, offsets[mine] + theirs, offsets[theirs] + mine)
        keep = mine < theirs if a is b else ...
        out[places[keep]] = values[keep]
    return out


def cross_dissimilarity(
    left: Structures,
    right: Structures,
    *,
    weights: Weights | None = None,
    metric: Metric = "index",
    contradiction: Contradiction = jaccard_contradiction,
) -> Floats:
    """The distance of each of `left` against each of `right`, as a matrix.

    `metric`, `weights` and `contradiction` are as for `pairwise_dissimilarity`.

    >>> from plithogenic import Evaluation, Loss, Triplet, arrays
    >>> a, b = (Evaluation(Triplet(0, 1, 0), [Loss(x, x, 0.5)]) for x in "ab")
    >>> arrays.cross_dissimilarity([a], [a, b], metric="transport").round(2)
    array([[0.  , 0.85]])
    """
    sides = _listed(left), _listed(right)
    out = np.empty((len(sides[0]), len(sides[1])))
    for a, b, values in _tiles(sides, weights, metric, contradiction):
        out[a.rows[:, None], b.rows] = values
    return out


def nearest(
    queries: Structures,
    among: Structures | None = None,
    *,
    k: int = 1,
    weights: Weights | None = None,
    metric: Metric = "index",
    contradiction: Contradiction = jaccard_contradiction,
) -> tuple[Ints, Floats]:
    """For each query, the places and distances of its `k` nearest, nearest first.

    Without `among`, the neighbours are the other queries. Distances that agree to twelve decimals
    go by place. `metric`, `weights` and `contradiction` are as for `pairwise_dissimilarity`.

    >>> from plithogenic import Evaluation, Loss, Triplet, arrays
    >>> said = [Evaluation(Triplet(0, 1, 0), [Loss(x, x, 0.5)]) for x in "aba"]
    >>> arrays.nearest(said, metric="transport")[0].tolist()
    [[2], [0], [0]]
    """
    sides = [_listed(queries)] if among is None else [_listed(queries), _listed(among)]
    expect(k, (int, np.integer), "k")
    available = len(sides[-1]) - (among is None)
    require(1 <= k <= available, "k = {} must be from 1 to the {} candidates", k, available)
    places = np.zeros((len(sides[0]), k), np.intp)
    distances = np.full(places.shape, np.inf)

    def offer(rows: Ints, candidates: Ints, values: Floats) -> None:
        hopeful = values.min(axis=1).round(12) <= distances[rows, -1].round(12)
        rows, values = rows[hopeful], values[hopeful]
        far = np.hstack([distances[rows], values])
        who = np.hstack([places[rows], np.broadcast_to(candidates, values.shape)])
        best = np.lexsort((who, far.round(12)))[:, :k]
        places[rows], distances[rows] = (np.take_along_axis(x, best, 1) for x in (who, far))

    for a, b, values in _tiles(sides, weights, metric, contradiction):
        if a is b:
            np.fill_diagonal(values, np.inf)
        elif among is None:
            offer(b.rows, a.rows, values.T)
        offer(a.rows, b.rows, values)
    return places, distances
