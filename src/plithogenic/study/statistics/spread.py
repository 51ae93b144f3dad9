"""The `spread` of declared losses: between repetitions, between models and between statements."""

from __future__ import annotations

import random
from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from plithogenic import Weights
from plithogenic.arrays import pairwise_dissimilarity
from plithogenic.arrays.batches import Floats
from plithogenic.arrays.postings import Ints, numbered
from plithogenic.data import Observation
from plithogenic.data.selection import grouped
from plithogenic.structures.contradictions import Contradiction
from plithogenic.study.statistics.designs import repeated

MOST_EVALUATIONS, MOST_LOSSES = 400, 30
_REPETITIONS, _STATEMENTS = 10, 5


class Pairs(NamedTuple):
    """Some pairs of evaluations, by their places, with the cost of matching their losses."""

    first: Ints
    second: Ints
    costs: Floats

    def where(self, chosen: Any) -> Pairs:
        return Pairs(*(x[chosen] for x in self))


def declared_in(observation: Observation) -> int:
    """How many losses or attributes it has."""
    value: Any = observation.value
    return len(value.severities if hasattr(value, "severities") else value.channels)


def sample(observations: Sequence[Observation]) -> list[Observation]:
    """All of them if they are few, and else a seeded sample that keeps repetitions together."""
    work = fmean(declared_in(x) ** 3 for x in observations)
    room = max(12, min(MOST_EVALUATIONS, int(MOST_EVALUATIONS * 4**3 / work)))
    if len(observations) <= room:
        return list(observations)
    pick, statements = random.Random(0), list(grouped(observations, "statement").values())
    each, chosen = room // min(len(statements), _STATEMENTS), list[Observation]()
    for own in pick.sample(statements, min(room, len(statements))):
        cells, most = repeated(own), max(2, min(_REPETITIONS, each // 4))
        chosen += [x for cell in pick.sample(cells, len(cells)) for x in cell[:most]][:each]
    return chosen[:room]


def spread(
    observations: Sequence[Observation], weights: Weights, contradiction: Contradiction
) -> dict[tuple[str, bool], Pairs]:
    """The pairs by what differs between them, all of them and then those with one verdict.

    A cost is `transport` without its first term, so it speaks of the losses alone.
    """
    values: list[Any] = [x.value for x in observations]
    first, second = np.triu_indices(len(values), 1)
    moving = 1 - weights.alpha
    costs = np.zeros(len(first))
    if moving:
        rest = Weights(0, *(x / moving for x in list(weights)[1:]))
        costs = float(moving) * pairwise_dissimilarity(
            values, metric="transport", weights=rest, contradiction=contradiction
        )
    cell = {id(x): n for n, group in enumerate(repeated(observations)) for x in group}
    keys = ([cell[id(x)], x.model, x.get("item"), x.verdict] for x in observations)
    one_cell, one_model, one_item, one_verdict = (
        x[first] == x[second] for x in map(numbered, zip(*keys, strict=True))
    )
    kinds = {
        "repetitions": one_cell,
        "files or conditions": one_item & one_model & ~one_cell,
        "models": one_item & ~one_model,
        "statements": ~one_item & one_model,
        "models and statements": ~one_item & ~one_model,
    }
    everything = Pairs(first, second, costs)
    return {
        (kind, tied): everything.where(chosen)
        for tied in (False, True)
        for kind, among in kinds.items()
        if (chosen := among & one_verdict if tied else among).any()
    }
