"""Section 5.6: how `auditors` use the extended range."""

from __future__ import annotations

from functools import partial
from typing import Any

from plithogenic import OFFSET, uses_extended_range
from plithogenic.data.observations import UNREADABLE
from plithogenic.study import plots
from plithogenic.study.report.material import Material, Results, apart
from plithogenic.study.report.section import (
    Panel,
    Section,
    listed,
    rate_cells,
    said,
    said_test,
    test_cells,
)
from plithogenic.study.statistics.auditors import crossover, fully_crossed
from plithogenic.study.statistics.proportions import Rate, rates

MOST_MODELS = 30
"""Designs whose cost grows faster than the number of models are left out beyond this many."""


def _tests(key: str, scope: str, cells: dict[tuple[str, ...], Rate], headline: bool) -> Results:
    found = crossover(cells)
    usage = listed(f"{name} {said(rate)}" for name, rate in found.auditors.items())
    test = f" Between auditors, {said_test(found.test)}." * (len(found.auditors) > 1)
    yield Section(
        key,
        f"Auditors' use of the extended range, {scope}",
        "",
        [{"auditor": x} | rate_cells(rate, "extended") for x, rate in found.auditors.items()],
        findings=[f"Audits outside [0, 1], {scope}: {usage}.{test}"] * headline,
    )
    if len(found.auditors) < 2:
        return
    compared = {"all": found.test} | {" and ".join(x): test for x, test in found.pairwise.items()}
    yield Section(
        f"{key}_tests",
        f"Do the auditors differ, {scope}?",
        "χ² tests, with Yates's correction for two auditors, and not adjusted for their number. "
        "A large p is no evidence of equivalence.",
        [{"auditors": names} | test_cells(test) for names, test in compared.items()],
    )
    source, interaction = map(said_test, found.steps.values())
    finding = f"Audited source: {source}. Interaction: {interaction}."
    yield Section(
        f"{key}_models",
        f"Auditor and source, {scope}",
        "Nested logistic models, each tested against the one before. Draws count as independent.",
        [
            {"terms": terms} | {"log_likelihood": fit} | test_cells(found.steps.get(terms))
            for terms, fit in found.log_likelihoods.items()
        ],
        findings=[finding] * (headline and found.steps["+ source"] is not None),
    )


@apart("protocol", lambda x: x.verdict and x.verdict.scale is OFFSET)
def auditors(material: Material) -> Results:
    def extended(x: Any) -> bool:
        return bool(uses_extended_range(x.verdict, tolerance=material.tolerance))

    audits = material.verdicts
    named = [x for x in audits if x.get("auditor")]
    if len(named) < len(audits):
        yield (
            f"{len(audits) - len(named):,} audits do not say who audited whom, so no auditor is "
            "credited with them: give --column auditor=NAME, or --column source=NAME if the model "
            "column holds the auditor."
        )
    cells = rates(named, ("model", "source"), extended)
    if not cells:
        return
    if max(len(set(names)) for names in zip(*cells, strict=True)) > MOST_MODELS:
        yield f"The crossover takes up to {MOST_MODELS} auditors and sources: choose with --where."
        return
    crossed = fully_crossed(cells)
    partly = 0 < len(crossed) < len(cells)
    if partly:
        yield from _tests("crossed", "on the sources that every auditor saw", crossed, True)
    elif not crossed:
        yield "No source was seen by every auditor, so auditors and sources may be confounded."
    yield from _tests("crossover", "on all audits", cells, not partly)
    caption = "Audits that use the extended range, by auditor and audited source."
    yield Section(
        "crossover_sources",
        "Use of the extended range, by auditor and audited source",
        "",
        [
            {"auditor": auditor, "source": source} | rate_cells(rate, "extended")
            for (auditor, source), rate in sorted(cells.items())
            if source != UNREADABLE
        ],
        detail=True,
        panels=[
            Panel(caption, audits[0].protocol, partial(plots.plot_crossover, cells), (7.4, 2.6))
        ],
    )
