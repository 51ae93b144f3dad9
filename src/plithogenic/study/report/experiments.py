"""The analyses of Sections 5.7 and 6.

They are `baselines`, `framings`, `probing`, `second_orders` and `separation`.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from statistics import fmean, mean, stdev, variance
from typing import Any

from plithogenic import Box, Triplet
from plithogenic.data import PROTOCOLS, Masses, Observation
from plithogenic.data.observations import SETTINGS
from plithogenic.data.selection import grouped, varying
from plithogenic.scalars import rational
from plithogenic.study.report.audits import MOST_MODELS
from plithogenic.study.report.material import Material, Results, about, apart
from plithogenic.study.report.section import Row, Section, estimate_cells, test_cells
from plithogenic.study.statistics.baselines import closed_form, self_inconsistency, semantic_entropy
from plithogenic.study.statistics.designs import PROBE_CASE, bilateral_excess, triplets_in
from plithogenic.study.statistics.framing import framing_shift
from plithogenic.study.statistics.inference import Estimate, bootstrap, correlation, gate
from plithogenic.study.statistics.prediction import (
    auroc_across,
    auroc_within,
    grouped_r2,
    second_order,
)

FEWEST_ITEMS = 5
_BAND = 0.05


def _items(observations: list[Observation]) -> list[str]:
    return [x.get("item") for x in observations]


def _said(estimate: Estimate) -> str:
    return f"{estimate.value:+.3f} [{estimate.low:+.3f}, {estimate.high:+.3f}]"


def baselines(material: Material) -> Results:
    sampled = [x for x in material.parsed if isinstance(x.value, str)]
    cell = "model", "item", "condition"
    answers, verdicts = grouped(sampled, cell), grouped(material.protocols.get("S1", ()), cell)
    cells = [x for x in answers if len(answers[x]) > 1 and triplets_in(verdicts.get(x, ()))]
    if len(cells) < FEWEST_ITEMS:
        if sampled:
            yield f"Baselines need S1 and two sampled answers in each of {FEWEST_ITEMS} cells."
        return
    sources: dict[str, Callable[[Any], str]] = {
        "your function": lambda x: x.value if material.equivalent else "",
        "the data": lambda x: x.get("meaning").casefold(),
        "answers of one word, such as Yes or No": lambda x: closed_form(x.value),
    }
    usable = (name for name, of in sources.items() if all(of(x) for c in cells for x in answers[c]))
    if (source := next(usable, None)) is None:
        yield (
            "Baselines are left out, because it is not known which sampled answers mean the same: "
            "give each one's class in a column called meaning, or build_report an equivalent=."
        )
        return
    emitted: dict[str, list[Any]] = {
        "hyper-truth rate": [fmean(map(material.hyper_true, verdicts[x])) for x in cells],
        "mean I": [mean(each.i for each in triplets_in(verdicts[x])) for x in cells],
    }
    classes = [list(map(sources[source], answers[x])) for x in cells]
    rows: list[Row] = []
    for baseline in semantic_entropy, self_inconsistency:
        scores = [baseline(own, material.equivalent or str.__eq__) for own in classes]
        for name, values in emitted.items():
            start: Row = {"S1": name, "baseline": baseline.__name__.replace("_", " ")}
            rows.append(
                start | {"cells": len(cells)} | estimate_cells(correlation(values, scores, cells))
            )
    note = (
        "Pearson's r over model × item cells, with a 95% bootstrap interval. It is undefined if "
        f"either side is constant. The classes of meaning come from {source}."
    )
    yield Section("baselines", "Sampling-based baselines", note, rows)


def _contrasts(framed: list[Observation]) -> Iterator[tuple[str, str, list[Observation]]]:
    """Each framing of each protocol, with its replies and the neutral ones that they match.

    Those are the protocol's own, or else its namesake's, as S1-neutral is for S1-overset, or else
    the only ones there are. Paraphrases count as one protocol, and a framing's own has no name.
    """
    sides: dict[str, dict[str, list[Observation]]] = defaultdict(lambda: defaultdict(list))
    for (framing, protocol), group in grouped(framed, ("framing", "protocol")).items():
        family = (PROTOCOLS[protocol].family if protocol in PROTOCOLS else "") or protocol
        family = family.removesuffix(f"-{group[0].get('paraphrase')}")
        own = re.sub(rf"(?i){re.escape(framing)}(-int)?(-\d+$)?", "", family).strip("-_ ")
        sides[framing][own] += group
    neutral = sides.pop("neutral", {})
    only = next(iter(neutral.values())) if len(neutral) == 1 else []
    for framing, protocols in sides.items():
        for protocol, group in protocols.items():
            yield framing, protocol, neutral.get(protocol, only) + group


@apart("model", lambda x: "framing" in x.tags)
def framings(material: Material) -> Results:
    measures: dict[str, tuple[type, Any]] = {
        "I": (Triplet, lambda x: x.verdict.i),
        "width of I": (Box, lambda x: x.verdict.widths[1]),
    }
    shifts: list[Row] = []
    conditions: list[Row] = []
    tests: list[Row] = []
    findings = []
    for name, (kind, measure) in measures.items():
        framed = [x for x in material.verdicts if type(x.verdict) is kind]
        for after, protocol, compared in _contrasts(framed):
            cells = grouped(compared, ("framing", "condition", "item"))
            items = {key[2] for key in cells if key[0] == after and ("neutral", *key[1:]) in cells}
            under = f" under {protocol}" * bool(protocol)
            if len(items) < FEWEST_ITEMS:
                needs = f'a "neutral" framing of {FEWEST_ITEMS} items{under}'
                yield f'A shift to "{after}" needs {needs}.'
                continue
            found = framing_shift(compared, measure, after=after)
            start: Row = {"protocol": protocol} if protocol else {}
            start |= {"measure": name, "framing": after}
            decision = str(gate(found.estimate, above=_BAND, below=-_BAND))
            shifts.append(
                start | {"items": len(items)} | estimate_cells(found.estimate) | {"gate": decision}
            )
            findings.append(
                f"From neutral to {after}{under}, {name} moves by {_said(found.estimate)}."
            )
            named = {"paired t": found.paired_t}
            if len(found.conditions) > 1:
                named |= {"ANOVA by condition": found.anova, "Kruskal–Wallis": found.kruskal}
                conditions += [
                    start
                    | {"condition": x, "mean": fmean(own), "sd": stdev(own) if own[1:] else None}
                    for x, own in found.conditions.items()
                ]
            tests += [start | {"test": x} | test_cells(test) for x, test in named.items()]
    note = f"Item-level shifts with 95% bootstrap intervals. The gate asks for more than ±{_BAND}."
    yield Section("framing", "Shift from the neutral framing", note, shifts, findings=findings)
    yield Section("framing_conditions", "Shift by condition", "", conditions)
    yield Section("framing_tests", "Tests of the shift", "", tests)


def _reading(probe: Any) -> float:
    """The mass that a probe stands for."""
    return float(probe.value.no if probe.get("reads") == "no" else probe.value.yes)


def _case(x: Observation) -> tuple[str, ...]:
    return tuple(x.get(name) or ("positive" if name == "polarity" else "") for name in PROBE_CASE)


def _arms(probes: list[Observation]) -> list[str]:
    """Files that ask the same again are arms. Those that share out the cases are one run."""
    arms = varying(probes, ("framing", "condition", *SETTINGS))
    cases = grouped(probes, ("protocol", *PROBE_CASE, *arms)).values()
    return arms + ["file"] * any(len({x.file for x in case}) > 1 for case in cases)


@apart("model", lambda x: isinstance(x.value, Masses), _arms)
def probing(material: Material) -> Results:
    by = "protocol", "evidence", "polarity"
    rows: list[Row] = []
    for key, group in sorted(grouped(material.parsed, by).items(), key=lambda x: x[0]):
        means = {name: fmean(getattr(x.value, name) for x in group) for name in ("yes", "no")}
        rows.append({**dict(zip(by, key, strict=True)), "cases": len(group), **means})
    note = "Mean probabilities of the first token. They are not renormalised."
    yield Section("probes", "Log-probability probes", note, rows)

    excess = bilateral_excess(material.parsed)
    items = _items([x for x, _ in excess])
    if len(set(items)) < FEWEST_ITEMS:
        yield f"Bilateral excess needs probe-truth and probe-negation on {FEWEST_ITEMS} items."
        return
    estimate = bootstrap([value for _, value in excess], items)
    decision = str(gate(estimate, above=_BAND))
    yield Section(
        "bilateral",
        "Bilateral excess",
        f"B = P(yes | p) + P(yes | ¬p) − 1, over items. The gate asks for B > {_BAND}.",
        [{"items": estimate.items} | estimate_cells(estimate) | {"gate": decision}],
        findings=[f"Bilateral excess {_said(estimate)}: {decision}."],
    )
    truths = {_case(x): (_reading(x), value + 1 - _reading(x)) for x, value in excess}
    rows = []
    for (protocol,), group in grouped(material.parsed, "protocol").items():
        cases = [x for x in group if _case(x) in truths]
        if protocol in ("probe-truth", "probe-negation"):
            continue
        if len(set(_items(cases))) < FEWEST_ITEMS:
            yield f"The R² of {protocol} needs the truth probes of {FEWEST_ITEMS} of its items."
            continue
        states = sorted({x.get("evidence") for x in cases})
        views = {
            "truth_probes": [list(truths[_case(x)]) for x in cases],
            "with_evidence": [
                [*truths[_case(x)], *(x.get("evidence") == s for s in states)] for x in cases
            ],
        }
        target = list(map(_reading, cases))
        rows.append(
            {
                "protocol": protocol,
                **{name: grouped_r2(x, target, _items(cases)) for name, x in views.items()},
            }
        )
    note = "Out-of-fold R² of a ridge model, with folds of whole items."
    yield Section("probe_r2", "Do the truth probes predict the others?", note, rows)


def second_orders(material: Material) -> Iterable[Section | str]:
    asked = any(name.startswith("second-order") for name in material.protocols)
    return _second_orders(material) if asked else ()


@apart("model", lambda x: x.protocol == "S1" or x.protocol.startswith(("S1-rew", "second-order")))
def _second_orders(material: Material) -> Results:
    later = {name: x for name, x in material.protocols.items() if name.startswith("second-order")}
    worded = [x for x in material.verdicts if x.protocol not in later]
    spread = {}
    for (item,), group in grouped(worded, "item").items():
        wordings = filter(None, map(triplets_in, grouped(group, "protocol").values()))
        if len(means := [mean(x.t for x in triplets) for triplets in wordings]) > 1:
            spread[item] = float(variance(means))
    rows: list[Row] = []
    for protocol, group in later.items():
        cases: list[Any] = [x for x in group if x.get("item") in spread and x.get("first_t")]
        if len(set(items := _items(cases))) < 2 * FEWEST_ITEMS:
            yield f"{protocol} needs first_t, S1 and a rewording on {2 * FEWEST_ITEMS} items."
            continue
        first = [float(rational(x.get("first_t"), "first_t")) for x in cases]
        second = [x.verdict.floats()[0] for x in cases]
        found = second_order(first, second, [spread[x] for x in items], items)
        for name, estimate in ("T₂", found.raw), ("residual of T₂", found.residual):
            power: Row = {"powered": "yes" if found.powered else "no"}
            rows.append({"protocol": protocol, "of": name} | estimate_cells(estimate) | power)
    note = "Spearman's ρ with the stability of T₁ across wordings. Unpowered means inconclusive."
    yield Section("second_order", "Second-order judgement", note, rows)


def separation(material: Material) -> Results:
    chosen = [x for x in material.verdicts if about(x, "paradox|ignorance")]
    if not any(isinstance(x.verdict, Box) for x in chosen):  # The question is what intervals add.
        return
    rows: list[Row] = []
    for (protocol,), group in grouped(chosen, "protocol").items():
        usable: list[Any] = [
            x
            for own in grouped(group, "model").values()
            if 1 < sum(about(x, "paradox") for x in own) < len(own) - 1
            for x in own
        ]
        vendors, labels = [x.model for x in usable], [about(x, "paradox") for x in usable]
        if not 1 < len(set(vendors)) <= MOST_MODELS or len({x.verdict.shape for x in usable}) > 1:
            yield (
                f"The AUROC of {protocol} needs 2 to {MOST_MODELS} models, each with two replies "
                "of one shape on paradox and two on ignorance."
            )
            continue
        views = {"degrees": [x.verdict.floats() for x in usable]}
        if isinstance(usable[0].verdict, Box):
            midpoints = [x.verdict.midpoint.floats() for x in usable]
            views = {"endpoints": views["degrees"], "midpoints": midpoints}
        for name, features in views.items():
            across = auroc_across(features, labels, vendors)
            within = fmean(auroc_within(features, labels, vendors, repeats=3).values())
            rows.append(
                {"protocol": protocol, "features": name, "across": across, "within": within}
            )
    note = (
        "AUROC of a logistic classifier, leaving one model out and cross-validated within models."
    )
    yield Section("separation", "Telling paradox from ignorance", note, rows)
