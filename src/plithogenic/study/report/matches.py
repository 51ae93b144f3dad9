"""`matches`: does one triplet hide different losses, or the same ones in other words?"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from plithogenic import Decomposition, Evaluation, jaccard_contradiction, transport_plan
from plithogenic.data import Observation
from plithogenic.study.report.material import Material, Results, apart
from plithogenic.study.report.section import Row, Section, clipped
from plithogenic.study.statistics.spread import MOST_LOSSES, Pairs, declared_in, sample, spread

_MOST_MOVES = 4
_FEW = 20
"""With fewer evaluations the tables say little, and the terminal gives the finding alone."""
_BY_WORDS = (
    " Jaccard's contradiction sees shared words alone, so it cannot tell a paraphrase from a "
    "different thing: give build_report a contradiction made from embeddings."
)


def _declares(x: Observation) -> bool:
    return isinstance(x.value, Evaluation | Decomposition) and bool(x.statement)


def _finding(medians: dict[tuple[str, bool], float], by_words: bool) -> Iterator[str]:
    floor, tied = medians.get(("repetitions", False)), medians.get(("models", True))
    both = "models and statements"
    unrelated = medians.get((widest := both if (both, False) in medians else "statements", False))
    known = {
        "repetitions (the noise floor)": floor,
        "models": medians.get(("models", False)),
        widest: unrelated,
    }
    costs = [f"{cost:.2f} between {name}" for name, cost in known.items() if cost is not None]
    if len(costs) > 1:
        line = f"Matching losses{' by words' * by_words} costs {', '.join(costs)}."
        if tied is not None:
            line += f" Models with one triplet: {tied:.2f}"
            # Words alone put a paraphrase as far off as another statement, so they get no verdict.
            if not by_words and floor is not None and unrelated is not None and floor < unrelated:
                same = tied - floor < unrelated - tied
                line += f", nearer to {'a repetition' if same else 'another statement'}"
            line += "."
        yield line


def _matched(material: Material, given: list[Observation], pairs: Pairs) -> Iterator[Row]:
    order = np.argsort(pairs.costs, kind="stable")
    shown = {order[len(order) // 2]: "median", order[-1]: "farthest", order[0]: "nearest"}
    for place in sorted(shown, key=pairs.costs.__getitem__):
        both: Any = given[pairs.first[place]], given[pairs.second[place]]
        plan = transport_plan(
            *(x.value for x in both),
            weights=material.transport_weights,
            contradiction=material.contradiction,
        )
        one, other = (x.model or x.place for x in both)
        title = f"{shown[place]}: {clipped(both[0].statement)} {both[0].verdict}"
        yield {"pair": title, "loss": one, "matched_with": other, "mass": 1.0} | {
            "cost": float(plan.distance)
        }
        heaviest = sorted(plan.moves, key=lambda move: -move.mass)[:_MOST_MOVES]
        for source, target, mass, cost in (x for x in plan.moves if x in heaviest):
            row: Row = {"loss": clipped(source.what), "matched_with": clipped(target.what)}
            yield {"pair": ""} | row | {"mass": float(mass), "cost": float(cost)}


@apart("protocol", _declares)
def matches(material: Material) -> Results:
    kinds = {(type(x.value), x.verdict and x.verdict.shape) for x in material.observations}
    small = [x for x in material.observations if declared_in(x) <= MOST_LOSSES]
    if len(kinds) > 1:
        yield "Matching losses needs one kind of verdict, and losses or attributes but not both."
    elif len(small) < len(material.observations):
        yield f"Matching losses leaves out evaluations with more than {MOST_LOSSES} of them."
    if len(kinds) > 1 or len(small) < 2:
        return
    given, weights = sample(small), material.transport_weights
    found = spread(given, weights, material.contradiction)
    rows: list[Row] = []
    medians = {}
    for (kind, tied), pairs in found.items():
        low, medians[kind, tied], high = np.quantile(pairs.costs, [0.25, 0.5, 0.75]).tolist()
        start: Row = {"between": kind, "triplets": "one" if tied else "any"}
        quartiles: Row = {"median": medians[kind, tied], "q1": low, "q3": high}
        rows.append(start | {"pairs": len(pairs.costs)} | quartiles)
    by_words = material.contradiction is jaccard_contradiction
    note = f"Transport between two evaluations at {weights}, less the term of their verdicts."
    note += f" From a seeded sample of {len(given)} evaluations." * (len(given) < len(small))
    yield Section(
        "transport",
        "The same things in other words?",
        note + _BY_WORDS * by_words,
        rows,
        findings=list(_finding(medians, by_words)),
        detail=len(given) < _FEW,
    )
    if tied_pairs := found.get(("models", True)) or found.get(("repetitions", True)):
        yield Section(
            "matched_losses",
            "Matched losses",
            f"Pairs with one triplet, each with its {_MOST_MOVES} largest moves, cheapest first.",
            list(_matched(material, given, tied_pairs)),
            detail=len(given) < _FEW or isinstance(given[0].value, Decomposition),
        )
