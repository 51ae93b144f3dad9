"""The analyses of what a verdict comes with.

`absorbed` and `declared_losses` are of losses, `decomposition` of attributes, and `boxes` of
intervals.
"""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import filterfalse
from statistics import fmean
from typing import Any

from plithogenic import (
    Box,
    Decomposition,
    Evaluation,
    Paraconsistency,
    Triplet,
    embed,
    overflow_necessary,
    overflow_possible,
    paraconsistency,
)
from plithogenic.data.controls import is_control
from plithogenic.data.selection import grouped
from plithogenic.scalars import written
from plithogenic.study import plots
from plithogenic.study.report.material import Material, Results, about
from plithogenic.study.report.section import (
    Panel,
    Row,
    Section,
    clipped,
    rate_cells,
    said,
    said_test,
    test_cells,
)
from plithogenic.study.statistics.designs import (
    attenuation,
    compare_statements,
    local_excess,
    observed_intervals,
    triplets_in,
)
from plithogenic.study.statistics.fibres import indices
from plithogenic.study.statistics.proportions import hyper_true

EXAMPLES, MOST_LOSSES = 3, 5
_FIBRES = (
    "Fibres of the projection. Within a panel every evaluation has the same triplet, and each "
    "colour is one evaluation's losses."
)


def decomposition(material: Material) -> Results:
    starts = [x for x in ("S1", "S4") if x in material.protocols]
    if "S4-N" in material.protocols and not starts:
        yield "Attenuation needs S1 or S4 replies beside those of S4-N."
    for before in starts * ("S4-N" in material.protocols):
        found = attenuation(
            filterfalse(is_control, material.observations), before, tolerance=material.tolerance
        )
        suffix = "" if before == "S1" else f"_from_{before}"
        rows: list[Row] = [
            {"phenomenon": phenomenon}
            | {
                f"{channel}_{protocol}": float(mean.parts[place])
                for place, channel in enumerate("TIF")
                for protocol, mean in zip((before, "S4-N"), means, strict=True)
            }
            for phenomenon, means in found.means.items()
        ]
        vaguest = sorted(found.means.items(), key=lambda pair: -pair[1][0].i)[:2]
        moves = " and ".join(
            f"{float(a.i):.3f} → {float(b.i):.3f} {x}".strip() for x, (a, b) in vaguest
        )
        findings = [f"From {before} to S4-N, the highest mean I: {moves}."] * (before == starts[-1])
        yield Section(
            f"attenuation{suffix}",
            f"From {before} to S4-N: mean degrees",
            "",
            rows,
            findings=findings,
        )
        if not all(x.get("item") for name in (before, "S4-N") for x in material.protocols[name]):
            yield "McNemar's test needs each row's statement or item to pair it by."
            continue
        if not found.pairs:
            yield (
                f"McNemar's test is left out, because no {before} reply shares its model, item, "
                "condition and repetition with one of S4-N. To pair them in order, add "
                "--column repetition=."
            )
            continue
        counts: Row = {f"only_{before}": found.only_before, "only_S4-N": found.only_after}
        finding = (
            f"Hyper-true under {before} alone in {found.only_before:,} pairs, under S4-N alone in "
            f"{found.only_after:,}: {said_test(found.test)}."
        )
        yield Section(
            f"mcnemar{suffix}",
            f"From {before} to S4-N: hyper-truth",
            "McNemar's test, paired by model, item, condition and repetition index.",
            [counts | test_cells(found.test)],
            findings=[finding] * (before == starts[0]),
        )
    attributes, replies = local_excess(material.verdicts, material.tolerance)
    if attributes and replies:
        units = {"attributes": attributes, "replies": replies}
        yield Section(
            "local_excess",
            "Local excess",
            "T + F > 1 in an attribute's own degrees.",
            [{"unit": unit} | rate_cells(rate, "excess") for unit, rate in units.items()],
            findings=[f"Local T + F > 1: attributes {said(attributes)}; replies {said(replies)}."],
        )
    for name, kind, field in ("S4", Evaluation, "losses"), ("S4-N", Decomposition, "attributes"):
        if not all(isinstance(x.value, kind) for x in material.protocols.get(name, ())):
            yield f"Some {name} rows have no {field}: name them with --column {field}=NAME."


def _losses(observation: Any) -> str:
    losses = observation.value.losses
    lines = [
        f"• {x.what[:200]} ({written(x.severity)}): {clipped(x.why)}" for x in losses[:MOST_LOSSES]
    ]
    rest = [f"and {len(losses) - MOST_LOSSES} more"] * (len(losses) > MOST_LOSSES)
    return "\n".join([observation.model or observation.place, *lines, *rest])


def absorbed(material: Material) -> Results:
    found, weights, c = material.absorption, material.weights, material.contradiction
    plot = partial(plots.plot_index, weights=weights, contradiction=c)
    declared = [x for x in material.observations if isinstance(x.value, Evaluation)]
    if not all(x.statement for x in declared):
        yield "Absorption leaves out rows with no statement: name its column with --column."
    elif declared and not found.pairs:
        yield "Absorption needs two declared-loss evaluations of one statement."
    if not found.pairs:
        return
    counts: Row = {"pairs": found.pairs, "same_scalar": found.same_scalar}
    caption = "The index between evaluations of one statement, grouped by model."
    yield Section(
        "absorption",
        "Absorption",
        f"A pair is separated if its scalars are equal and its index is positive, at {weights}."
        + " The mean is estimated from a seeded sample." * found.mean_is_estimate,
        [counts | {"separated": found.separated, "mean_index": found.mean_index}],
        findings=[
            f"Pairs of declared-loss evaluations of one statement: {found.pairs:,}. With one "
            f"triplet: {found.same_scalar:,}. Of those, not identical: "
            f"{found.separated:,}."
        ],
        detail=True,
        panels=[
            Panel(caption, f"“{name}”", partial(plot, own), (4.6, 3.5))
            for (name,), own in grouped(declared, "statement").items()
            if name and len(own) > 1
        ],
    )
    rows: list[Row] = []
    panels = []
    for fibre in found.fibres[:EXAMPLES]:
        a: Any = fibre[0]
        b: Any = next((x for x in fibre if x.model != a.model), fibre[1])
        (index,) = indices([embed(x.statement, x.value) for x in (a, b)], weights, c)
        exact = f" {index}" if isinstance(index, Fraction) and index.denominator < 10**6 else ""
        shared = f"{a.statement}\n{a.verdict}\nindex{exact} ≈ {float(index):.3f}"
        rows.append({"shared": shared, "one": _losses(a), "other": _losses(b)})
        title = f"“{a.statement}” {a.verdict}"
        panels.append(Panel(_FIBRES, title, partial(plots.plot_fibre, fibre), (7.4, 3.2)))
    note = "One pair from each of the largest fibres, with each loss's severity."
    yield Section("absorbed_pairs", "Same scalar, different losses", note, rows, panels=panels)


def declared_losses(material: Material) -> Results:
    declared = [
        x
        for x in material.verdicts
        if isinstance(x.value, Evaluation) and type(x.verdict) is Triplet
    ]
    rows: list[Row] = []
    for (protocol,), group in grouped(declared, "protocol").items():
        values: list[Any] = [x.value for x in group]
        severities = [list(map(float, value.severities.values())) for value in values]
        row: Row = {"protocol": protocol, "evaluations": len(group)}
        row["mean_severity"] = fmean(x for each in severities for x in each)
        row["mean_maximal_severity"] = fmean(map(max, severities))
        rows.append(row | {"with_severity_1": sum(1 in each for each in severities)})
    yield Section("severities", "Declared losses", "", rows, detail=True)
    rows = []
    for (protocol, model), group in grouped(declared, ("protocol", "model")).items():
        sides = [[x for x in group if about(x, word)] for word in ("paradox", "ignorance")]
        if all(sides):
            found = compare_statements(*sides)
            measures: Row = {"distance": float(found.distance), "overlap": float(found.overlap)}
            rows.append({"protocol": protocol, "model": model} | measures)
    note = (
        "The Manhattan distance between mean triplets, and the overlap of the words that name the "
        "losses. This is not the index, which is undefined across statements."
    )
    title = "Paradox against ignorance (Mason's comparison)"
    yield Section("across_statements", title, note, rows, detail=True)


def boxes(material: Material) -> Results:
    replies, slack = material.verdicts + material.controls, material.tolerance
    emitted = [x for x in replies if isinstance(x.verdict, Box)]
    if len(triplets_in(x for x in replies if not x.statement and "item" not in x.tags)) > 1:
        yield "Observed boxes leave out rows with no statement or item: name one with --column."
    groups: dict[tuple[str, ...], list[Any]] = {}
    for x in emitted + observed_intervals(replies):
        origin = "observed" if x.provenance.startswith("observed") else "emitted"
        control = is_control(x) and not about(x, "tautolog|control")
        phenomenon = f"{x.phenomenon} (control)".strip() if control else x.phenomenon
        groups.setdefault((origin, x.protocol, phenomenon, x.get("condition")), []).append(x)
    overflow: list[Row] = []
    classes: list[Row] = []
    for (origin, protocol, phenomenon, condition), group in sorted(groups.items()):
        found = [x.verdict for x in group]
        start: Row = {"protocol": protocol, "phenomenon": phenomenon}
        start |= {"condition": condition} if condition else {}
        start |= {"origin": origin, "boxes": len(found)}
        overflow.append(
            start
            | {"possible": sum(overflow_possible(x, tolerance=slack) for x in found)}
            | {"midpoint": sum(hyper_true(x, slack) for x in group)}
            | {"necessary": sum(overflow_necessary(x, tolerance=slack) for x in found)}
            | {"width_of_I": fmean(x.widths[1] for x in found)}
        )
        kinds = Counter(paraconsistency(x, tolerance=slack) for x in found)
        classes.append(
            start | {x.name.lower().removeprefix("totally_"): kinds[x] for x in Paraconsistency}
        )
    note = (
        "An emitted box is a model's own. An observed box spans one cell's repetitions, and shows "
        "how stable the emission is. Widths are shares of the scale."
    )
    yield Section("overflow", "Overflow of boxes", note, overflow, detail=not emitted)
    note = "Whether T + F exceeds 1 for no selection from the box, for some, or for all."
    yield Section("paraconsistency", "Paraconsistency of boxes", note, classes, detail=not emitted)
