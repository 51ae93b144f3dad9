"""The paper's particular designs: which observations are paired, pooled or compared.

`attenuation` and `bilateral_excess` pair two protocols. `observed_intervals` pools repetitions, and
`compare_statements` sets two groups side by side.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import reduce
from statistics import quantiles
from typing import Literal

import attrs

from plithogenic import Box, Decomposition, Evaluation, Triplet, hamming, local_contradictions, pool
from plithogenic.data import Masses, Observation
from plithogenic.data.observations import SETTINGS, TAGS
from plithogenic.data.selection import grouped, varying
from plithogenic.errors import ensure
from plithogenic.scalars import RationalLike, maximum, minimum, rational
from plithogenic.structures.labels import jaccard_distance, overlap, words
from plithogenic.study.statistics.proportions import (
    TOLERANCE,
    Rate,
    Significance,
    hyper_true,
    mcnemar,
)


def paired(
    first: Iterable[Observation], second: Iterable[Observation], by: Sequence[str]
) -> list[tuple[Observation, Observation]]:
    """Parsed observations matched on some fields.

    Where those tie they go in order, within a setting that both sides have. They stay within
    files if several have both sides: a file with one side alone may hold what another lacks.
    """
    mine, theirs = grouped(first, by), grouped(second, by)
    pairs: list[tuple[Observation, Observation]] = []
    for key in (x for x in mine if x in theirs):
        left, right = mine[key], theirs[key]
        ties = ("file", *SETTINGS) if len(left) + len(right) > 2 else ()
        shared = {x: grouped(left, x).keys() & grouped(right, x).keys() for x in ties}
        arms = [x for x, values in shared.items() if len(values) > (x == "file")]
        parsed = [grouped((x for x in side if x.value), arms) for side in (left, right)]
        for arm, own in parsed[0].items():
            pairs += zip(own, parsed[1].get(arm, ()), strict=False)
    return pairs


def under(observations: Iterable[Observation], protocol: str) -> list[Observation]:
    return [x for x in observations if x.protocol == protocol]


def triplets_in(observations: Iterable[Observation]) -> list[Triplet]:
    return [x.verdict for x in observations if isinstance(x.verdict, Triplet)]


def mean_triplet(triplets: Sequence[Triplet]) -> Triplet:
    return pool(triplets, [0] * len(triplets))


@attrs.frozen(order=False)
class Attenuation:
    """What `attenuation` finds: the change when a verdict is asked for attribute by attribute.

    `test` is McNemar's, on the pairs that are hyper-true under one protocol alone.

    >>> from plithogenic import study
    >>> from plithogenic.data import read_records
    >>> rows = read_records({"protocol": x, "T": 1, "I": 1, "F": 0} for x in "AB")
    >>> study.attenuation(rows, "A", "B").pairs
    1
    """

    means: dict[str, tuple[Triplet, Triplet]]
    """Each phenomenon's mean triplet before and after."""
    only_before: int
    only_after: int
    """The pairs that are hyper-true under one protocol alone."""
    test: Significance | None
    attributes: Rate | None
    cells: Rate | None
    """The attributes, and the replies, with a local excess T + F > 1."""
    pairs: int
    """How many replies found a partner under the other protocol."""


def attenuation(
    observations: Iterable[Observation],
    before: str = "S1",
    after: str = "S4-N",
    tolerance: RationalLike = TOLERANCE,
) -> Attenuation:
    """Compare hyper-truth, beyond the `tolerance`, under the protocols `before` and `after`.

    Replies are paired by model, item, condition and repetition, as in Section 5.4.

    >>> from plithogenic import study
    >>> from plithogenic.data import read_records
    >>> rows = read_records({"protocol": "BA"[i], "T": 1, "I": i, "F": 0} for i in (0, 1))
    >>> study.attenuation(rows, before="A", after="B").only_before
    1
    """
    given, margin = list(observations), rational(tolerance)
    first, second = under(given, before), under(given, after)
    pairs = paired(first, second, ("model", "item", "condition", "repetition"))
    kinds = Counter((hyper_true(a, margin), hyper_true(b, margin)) for a, b in pairs)
    earlier, later = (
        {
            key: found
            for (key,), x in grouped(side, "phenomenon").items()
            if (found := triplets_in(x))
        }
        for side in (first, second)
    )
    attributes, cells = local_excess(second, margin)
    return Attenuation(
        {x: (mean_triplet(earlier[x]), mean_triplet(later[x])) for x in earlier if x in later},
        kinds[True, False],
        kinds[False, True],
        mcnemar(kinds[True, False], kinds[False, True]),
        attributes,
        cells,
        len(pairs),
    )


def local_excess(
    observations: Iterable[Observation], tolerance: Fraction
) -> tuple[Rate, Rate] | tuple[None, None]:
    """The attributes, and the replies, with T + F > 1 in an attribute's own degrees."""
    excesses = [
        [degree > tolerance for degree in local_contradictions(x.value).values()]
        for x in observations
        if isinstance(x.value, Decomposition)
    ]
    if not excesses:
        return None, None
    attributes = Rate(sum(map(sum, excesses)), sum(map(len, excesses)))
    return attributes, Rate(sum(map(any, excesses)), len(excesses))


PROBE_CASE = "model", "item", "condition", "framing", "evidence", "polarity", "repetition"


def bilateral_excess(
    observations: Iterable[Observation],
    truth: str = "probe-truth",
    negation: str = "probe-negation",
) -> list[tuple[Observation, float]]:
    """How far a model's Yes to a statement and its Yes to the negation together exceed one.

    That is B = P(yes | p) + P(yes | ¬p) - 1, for each case under both of the protocols `truth` and
    `negation`. Each comes beside its truth probe.

    >>> from plithogenic import study
    >>> from plithogenic.data import read_records
    >>> probes = "probe-truth", "probe-negation"
    >>> rows = read_records({"protocol": x, "yes_mass": 0.75, "no_mass": 0.25} for x in probes)
    >>> [excess for _, excess in study.bilateral_excess(rows)]
    [0.5]
    """
    given = list(observations)
    return [
        (a, a.value.yes + b.value.yes - 1)
        for a, b in paired(under(given, truth), under(given, negation), PROBE_CASE)
        if isinstance(a.value, Masses) and isinstance(b.value, Masses)
    ]


def repeated(observations: Sequence[Observation]) -> list[list[Observation]]:
    """The cells: each holds the repetitions of one item in one file under one set of conditions."""
    tags = {name for x in observations for name in x.tags} & set(TAGS) - {"first_t"}
    settings = varying(observations, SETTINGS)
    cell = "protocol", "model", "statement", "phenomenon", "file", *tags, *settings
    return list(grouped(observations, cell).values())


def observed_intervals(
    observations: Iterable[Observation], method: Literal["range", "quartiles"] = "range"
) -> list[Observation]:
    """A box for each cell's repeated triplets (Section 8.4). It shows stability, not accuracy.

    `method` is "range" or "quartiles". A cell is one item of one file under one set of conditions.
    A row with neither a statement nor an item is in none.

    >>> from plithogenic import study
    >>> from plithogenic.data import read_records
    >>> rows = read_records({"statement": "s", "T": t, "I": 0, "F": 0} for t in (0.2, 0.6))
    >>> study.observed_intervals(rows)[0].value.t
    Interval(0.2, 0.6)
    """
    ensure(method in ("range", "quartiles"), "method = {} is not range or quartiles", method)
    named = [x for x in observations if x.statement or "item" in x.tags]
    boxes = []
    for group in repeated(named):
        triplets = triplets_in(group)
        if len(triplets) > 1 and len({x.scale for x in triplets}) == 1:
            t, i, f = (
                (reduce(minimum, x), reduce(maximum, x))
                if method == "range"
                else quantiles(x, method="inclusive")[::2]
                for x in zip(*triplets, strict=True)
            )
            box = Box(t, i, f, scale=triplets[0].scale)
            how = f"observed: {method} of {len(triplets)} repetitions"
            parsed = next(x for x in group if x.verdict)
            boxes.append(attrs.evolve(parsed, value=box, repetition="", place="", provenance=how))
    return boxes


@attrs.frozen(order=False)
class Comparison:
    """What `compare_statements` finds. It is Mason's comparison, and not the index.

    >>> from plithogenic import study
    >>> from plithogenic.data import read_records
    >>> said = {"T": 0, "I": 1, "F": 0, "losses": [{"what": "a", "why": "p", "severity": 1}]}
    >>> study.compare_statements(read_records([said]), read_records([said]))
    Comparison(distance=Fraction(0, 1), overlap=Fraction(1, 1))
    """

    distance: Fraction
    """The Manhattan distance between the mean triplets."""
    overlap: Fraction
    """The Jaccard similarity of the lower-cased words in the losses' `what`."""


def compare_statements(a: Iterable[Observation], b: Iterable[Observation]) -> Comparison:
    """Compare the declared-loss evaluations in two groups, such as paradox and ignorance.

    >>> from plithogenic import study
    >>> from plithogenic.data import read_records
    >>> said = {"T": 0, "I": 1, "F": 0, "losses": [{"what": "a", "why": "p", "severity": 1}]}
    >>> study.compare_statements(read_records([said]), read_records([said | {"T": 1}])).distance
    Fraction(1, 1)
    """
    sides = [[x.value for x in side if isinstance(x.value, Evaluation)] for side in (a, b)]
    ensure(all(sides), "each side needs a declared-loss evaluation")
    means = [mean_triplet([x.verdict for x in side]) for side in sides]
    said = [words(" ".join(label.what for x in side for label in x.severities)) for side in sides]
    return Comparison(hamming(*means), 1 - rational(jaccard_distance(*overlap(*said))))
