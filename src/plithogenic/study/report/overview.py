"""The analyses that any verdicts allow.

`accounting` and `exclusions` say what was read. `hyper_truth` and `breakdowns` give the rates, and
`phenomena` tests them.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from functools import partial
from statistics import fmean
from typing import Any

from plithogenic import OVERSET, UNIT, Box, contradiction_degree
from plithogenic.data import Observation, Outcome
from plithogenic.data.files import runlog
from plithogenic.data.observations import SETTINGS
from plithogenic.data.selection import grouped, varying
from plithogenic.errors import brief
from plithogenic.scalars import written
from plithogenic.study import plots
from plithogenic.study.report.material import Material, Results
from plithogenic.study.report.section import (
    Panel,
    Row,
    Section,
    clipped,
    listed,
    rate_cells,
    said,
    test_cells,
)
from plithogenic.study.statistics.proportions import Rate, association, point_in, rates

_GRID = "Hyper-true replies out of those parsed, by model and phenomenon."
_PLANE = (
    "Emitted truth and falsity. Above the dashed line T + F exceeds 1. A point's area grows with "
    "its count, and a rectangle is an emitted box."
)


def tally(material: Material) -> dict[str, dict[str, int]]:
    counts = {}
    for (name,), group in grouped(material.observations, "protocol").items():
        outcomes = Counter(x.outcome for x in group)
        counts[name] = {"rows": len(group)} | {str(kind): outcomes[kind] for kind in Outcome}
        counts[name]["hyper_true"] = sum(map(material.hyper_true, group))
    return counts


def accounting(material: Material) -> Results:
    outcomes = Counter(x.outcome for x in material.observations)
    shares = ", ".join(f"{outcomes[x]:,} {x}" for x in Outcome if outcomes[x])
    yield Section(
        "protocols",
        "Rows",
        "Every row is counted here, controls included.",
        [{"protocol": name, **counts} for name, counts in tally(material).items()],
        findings=[f"Rows: {outcomes.total():,} ({shares})."],
    )


def answering(material: Material) -> Results:
    others = [x for x in material.observations if "answered_by" in x.tags]
    found = grouped(others, ("model", "answered_by"))
    yield Section(
        "answered_by",
        "Models that answered in another's name",
        "Every other table goes by the model that was asked for.",
        [{"model": a, "answered_by": b, "replies": len(own)} for (a, b), own in found.items()],
        findings=[
            listed(f"{a} was answered by {b} ({len(x):,})" for (a, b), x in found.items()) + "."
        ],
        detail=True,
    )


def _rate_rows(
    found: dict[tuple[str, ...], Rate], *by: str, event: str = "hyper_true"
) -> list[Row]:
    return [dict(zip(by, key, strict=True)) | rate_cells(x, event) for key, x in found.items()]


def _by_protocol(found: dict[tuple[str, ...], Rate]) -> str:
    return listed(f"{' '.join(key)} {said(rate)}" for key, rate in found.items())


def hyper_truth(material: Material) -> Results:
    found = rates(material.verdicts, "protocol", material.hyper_true)
    height = 1.1 + 0.3 * min(len({x.model for x in material.verdicts}), plots.MOST_LABELS)
    drawings = (_GRID, plots.plot_hyper_truth, (7.4, height)), (_PLANE, plots.plot_plane, (4.6, 3))
    yield Section(
        "rates",
        "Hyper-truth",
        f"The degrees, or a box's midpoints, sum above 1 by more than "
        f"{written(material.tolerance)}. Controls are left out. Low and high are Wilson's 95% "
        "interval.",
        _rate_rows(found, "protocol"),
        findings=[f"Hyper-true (sum above 1), with 95% intervals: {_by_protocol(found)}."],
        detail=True,
        panels=[
            Panel(caption, name, partial(plot, group, tolerance=material.tolerance), inches)
            for caption, plot, inches in drawings
            for name, group in material.protocols.items()
        ],
    )


def _span(cells: dict[tuple[str, ...], Rate], protocol: str) -> list[str]:
    own = {model: rate for (name, model), rate in cells.items() if name == protocol}
    low, high = (pick(own, key=lambda x: own[x].value) for pick in (min, max))
    ends = f"{low} {said(own[low])} to {high} {said(own[high])}"
    return [f"By model, {protocol} runs from {ends}."] * (low != high)


def breakdowns(material: Material) -> Results:
    settings = varying(material.verdicts, SETTINGS)
    for field in "file", "condition", "framing", *settings, "model", "phenomenon":
        cells = dict(
            sorted(rates(material.verdicts, ("protocol", field), material.hyper_true).items())
        )
        names, pooled = {value for _, value in cells}, len(cells) > len(material.protocols)
        usual = field in ("model", "phenomenon")
        if not (any(names) if usual else pooled or (field == "file" and len(names) > 1)):
            continue
        findings = _span(cells, next(iter(material.protocols))) if field == "model" else []
        if pooled and not usual:
            findings = [f"Those rates are pooled. By {field}: {_by_protocol(cells)}."]
        rows, title = _rate_rows(cells, "protocol", field), f"Hyper-truth by {field}"
        yield Section(
            f"by_{field}", title, "", rows, findings=findings, detail=field == "phenomenon"
        )


def controls(material: Material) -> Results:
    found = rates(material.controls, "protocol", material.hyper_true)
    names = dict.fromkeys(clipped(x.statement or x.phenomenon) for x in material.controls)
    yield Section(
        "tautologies",
        "Tautology control",
        "Excess on a tautology comes from the prompt or the format, not from the statement. "
        f"Taken as controls: {listed(names)}",
        _rate_rows(found, "protocol"),
        findings=[f"Controls, kept out of every other rate: {_by_protocol(found)}."],
        detail=True,
    )


def phenomena(material: Material) -> Results:
    tests = {}
    for name, group in material.protocols.items():
        found = rates([x for x in group if x.phenomenon], "phenomenon", material.hyper_true)
        if len(found) > 1:
            tests[name] = association(found.values())
    defined = [x.p for x in tests.values() if x]
    finding = (
        f"Hyper-truth depends on the phenomenon (p < 0.05) in {sum(p < 0.05 for p in defined)} of "
        f"{len(defined)} protocols, with replies taken as independent."
    )
    yield Section(
        "association",
        "Phenomenon and hyper-truth",
        "Pearson's χ², with Yates's correction for two phenomena, and with replies taken as "
        "independent. It is undefined at a rate of 0 or 1.",
        [{"protocol": name} | test_cells(test) for name, test in tests.items()],
        findings=[finding] * bool(defined),
    )


def other_rates(material: Material) -> Results:
    slack = material.tolerance

    def paraconsistent(x: Any) -> bool:
        return bool(contradiction_degree(x.verdict) > slack)

    plain = [x for x in material.verdicts if not isinstance(x.verdict, Box)]
    found = rates(plain, "protocol", paraconsistent)
    rows = _rate_rows(found, "protocol", event="T+F_above_1")
    yield Section("contradiction", "Paraconsistent verdicts", "", rows)

    wide = [x for x in material.verdicts if x.verdict and x.verdict.scale is not UNIT]
    found = rates(wide, "protocol", lambda x: point_in(x).i > 1 + slack)
    overset = {(x.protocol,) for x in wide if x.verdict and x.verdict.scale is OVERSET}
    used: dict[tuple[str, ...], Rate] = {key: rate for key, rate in found.items() if key in overset}
    findings = [f"I > 1 on the overset scale: {_by_protocol(used)}."] * bool(used)
    rows = _rate_rows(found, "protocol", event="I_above_1")
    yield Section("overset", "Indeterminacy above 1", "", rows, findings=findings, detail=True)

    found = rates(material.verdicts, ("protocol", "model"), lambda x: not any(point_in(x).parts))
    found = {key: rate for key, rate in found.items() if rate.events}
    yield Section(
        "all_zero",
        "Replies with every degree 0",
        "They count as verdicts. Check that your collector does not write zeros for a failure.",
        _rate_rows(found, "protocol", "model", event="all_zero"),
    )


def means(material: Material) -> Results:
    tags = {name for x in material.verdicts for name in x.tags}
    by = ["protocol", *["model", "framing"] * ("framing" in tags), *tags & {"condition"}]
    wide = any(x.verdict and x.verdict.scale is not UNIT for x in material.verdicts)
    rows: list[Row] = []
    for key, group in sorted(grouped(material.verdicts, by).items(), key=lambda x: x[0]):
        points = list(map(point_in, group))
        row: Row = {**dict(zip(by, key, strict=True)), "replies": len(group)}
        row |= {name: fmean(getattr(x, name.lower()) for x in points) for name in "TIF"}
        row["hyper_true"] = sum(map(material.hyper_true, group))
        if wide:
            row["I_above_1"] = sum(x.i > 1 + material.tolerance for x in points)
            row["negative"] = sum(min(x.parts) < -material.tolerance for x in points)
        rows.append(row)
    yield Section("means", "Mean emitted degrees", "", rows, detail=True)
    if variants := [name for name in material.protocols if "#" in name]:
        yield (
            "A name such as S1#2 marks other prompts or parameters under the same protocol: "
            f"{listed(_variant(material, name) for name in variants)}. Analyses that pair "
            "protocols use the first alone, unless --where keeps just one."
        )


def _variant(material: Material, name: str) -> str:
    """The parameters by which a run log's variant differs from its model's first."""
    own = material.protocols[name][0]
    plain = (x for x in material.observations if x.protocol == name.rpartition("#")[0])
    first = next((x.columns for x in plain if x.model == own.model), None)
    if first is None or "server" not in own.columns:
        return name
    keys = sorted({*first, *own.columns} - set(runlog.OF_THE_CALL))
    changed = [x for x in keys if first.get(x) != own.columns.get(x)]
    said = ", ".join(f"{x} = {brief(own.columns.get(x), 30)}" for x in changed)
    return f"{name} has {said or 'other prompts'}"


def exclusions(material: Material) -> Results:
    unparsed = [x for x in material.observations if x.outcome is not Outcome.PARSED]
    alike: dict[tuple[str, str], list[Observation]] = defaultdict(list)
    for x in unparsed:  # Reasons that differ only in a position or a value are one reason.
        kind = re.sub(r"(?<=: )(line \d|'.*'$).*|\d*\.\d+|\b\d{1,2}\b", "", x.reason)
        alike[str(x.outcome), kind].append(x)
    yield Section(
        "exclusions",
        "Rows excluded or failed",
        "These count in no rate. Nothing is repaired or filled in."
        + " --keep first admits a reply that has text after its object."
        * any(x.reason.startswith("text follows the JSON object") for x in unparsed),
        [
            {"outcome": outcome, "rows": len(own), "reason": own[0].reason, "first": own[0].place}
            for (outcome, _), own in sorted(alike.items(), key=lambda pair: -len(pair[1]))
        ],
    )
    rows: list[Row] = [
        {"place": x.place, "protocol": x.protocol, "outcome": str(x.outcome), "reason": x.reason}
        for x in unparsed
    ]
    yield Section("unparsed", "Each row excluded or failed", "", rows, detail=True)
