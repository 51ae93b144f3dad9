"""`absorption`: how often one scalar stands for different declared losses."""

from __future__ import annotations

import random
from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from itertools import combinations
from math import comb, isqrt

import attrs
import numpy as np

from plithogenic import (
    EQUAL_WEIGHTS,
    Canonical,
    Evaluation,
    Triplet,
    Weights,
    dissimilarity,
    embed,
    fibres,
    jaccard_contradiction,
)
from plithogenic.arrays import pairwise_dissimilarity
from plithogenic.arrays.batches import Floats
from plithogenic.data import Observation
from plithogenic.errors import ensure
from plithogenic.structures.contradictions import Contradiction

MAX_COMPARISONS = 3_000_000
"""Past this many pairs of distinct structures, the mean index is estimated from a sample.

A pair with over ten losses on each side counts for more, in proportion to its pairs of losses.
"""
_FEW_LOSSES = 32


@attrs.frozen(order=False)
class Absorption:
    """What `absorption` finds, over the `pairs` of declared-loss evaluations of one statement.

    `same_scalar` counts those with one triplet, and `mean_index` is over all of them.

    >>> from plithogenic import study
    >>> study.absorption([]).pairs
    0
    """

    pairs: int
    same_scalar: int
    separated: int
    """The same-scalar pairs whose index is positive."""
    mean_index: float | None
    mean_is_estimate: bool
    fibres: tuple[tuple[Observation, ...], ...] = attrs.field(repr=False)
    """For each scalar that hides a difference, one observation of each structure. Largest first."""


def canonical_in(observation: Observation) -> Canonical | None:
    value = observation.value
    if (
        isinstance(value, Evaluation)
        and isinstance(value.verdict, Triplet)
        and observation.statement
    ):
        return embed(observation.statement, value)
    return None


def _losses(structure: Canonical) -> int:
    return len(structure.annotation.channels)


def indices(
    structures: list[Canonical], weights: Weights, c: Contradiction
) -> list[Fraction] | Floats:
    """The index of every pair: exact where the losses are few, and otherwise in floats."""
    if sum(map(_losses, structures)) > _FEW_LOSSES:
        return pairwise_dissimilarity(structures, weights=weights, contradiction=c)
    return [
        dissimilarity(a, b, weights=weights, contradiction=c)
        for a, b in combinations(structures, 2)
    ]


def _total_index(members: list[tuple[Canonical, int]], weights: Weights, c: Contradiction) -> float:
    """The sum of the index over all pairs, from the distinct structures and their counts."""
    counts = np.array([count for _, count in members])
    values = np.asarray(indices([structure for structure, _ in members], weights, c), float)
    return float(values @ np.outer(counts, counts)[~np.tri(len(counts), dtype=bool)])


def absorption(
    observations: Iterable[Observation],
    weights: Weights = EQUAL_WEIGHTS,
    *,
    contradiction: Contradiction = jaccard_contradiction,
) -> Absorption:
    """Count how often one triplet stands for different declared losses.

    `weights` and `contradiction` are those of `dissimilarity`. With β, γ > 0 it is zero only on
    equal structures, so the counts come from grouping, and are exact.

    >>> from plithogenic import study
    >>> from plithogenic.data import read_records
    >>> losses = [[{"what": x, "why": x, "severity": 1}] for x in "aab"]
    >>> rows = read_records({"statement": "s", "T": 0, "I": 1, "F": 0, "losses": x} for x in losses)
    >>> study.absorption(rows).same_scalar, study.absorption(rows).separated
    (3, 2)
    """
    ensure(
        weights.beta > 0 and weights.gamma > 0,
        "{} cannot separate: β and γ must be positive",
        weights,
    )
    embedded = [(structure, x) for x in observations if (structure := canonical_in(x))]
    origin = {id(structure): observation for structure, observation in embedded}
    groups: list[Counter[Canonical]] = list(fibres(structure for structure, _ in embedded).values())
    by_statement: dict[str, list[tuple[Canonical, int]]] = defaultdict(list)
    for group in groups:
        by_statement[next(iter(group)).statement] += group.items()

    size = sum(_losses(x) for x, _ in embedded) / max(1, len(embedded))
    budget = int(MAX_COMPARISONS / max(1, size / 10) ** 2)
    exact = sum(comb(len(members), 2) for members in by_statement.values()) <= budget
    most = max(50 if size <= 100 else 10, isqrt(2 * budget // max(1, len(by_statement))))
    pairs, index, estimated = 0, 0.0, False
    for members in by_statement.values():
        counts = [count for _, count in members]
        pairs += (own := comb(sum(counts), 2))
        if exact or len(members) <= most:
            index += _total_index(members, weights, contradiction)
        else:
            drawn = Counter(random.Random(0).sample(range(len(members)), most, counts=counts))
            sample = [(members[place][0], count) for place, count in drawn.items()]
            index += _total_index(sample, weights, contradiction) * own / comb(most, 2)
            estimated = True

    same_scalar = sum(comb(group.total(), 2) for group in groups)
    identical = sum(comb(count, 2) for group in groups for count in group.values())
    wide = sorted((group for group in groups if len(group) > 1), key=len, reverse=True)
    return Absorption(
        pairs,
        same_scalar,
        same_scalar - identical,
        index / pairs if pairs else None,
        estimated,
        tuple(tuple(origin[id(structure)] for structure in group) for group in wide),
    )
