"""`build_report` runs every analysis that the data allow, and gives a `Report`."""

from __future__ import annotations

import json
import os
from collections import Counter
from collections.abc import Iterable
from functools import partial

import attrs

from plithogenic import (
    EQUAL_WEIGHTS,
    TRANSPORT_WEIGHTS,
    MissingExtraError,
    Weights,
    jaccard_contradiction,
)
from plithogenic.data import PROTOCOLS, Observation
from plithogenic.data.files.outputs import PAGE, write_output
from plithogenic.data.observations import without_variant
from plithogenic.data.selection import field_called
from plithogenic.degrees.scales import margin
from plithogenic.errors import ensure, expect
from plithogenic.scalars import RationalLike, rational, written
from plithogenic.structures.contradictions import Contradiction
from plithogenic.study.report import audits, experiments, losses, matches, overview, page
from plithogenic.study.report.material import Analysis, Material, Results, split, within
from plithogenic.study.report.section import Section
from plithogenic.study.statistics.baselines import Equivalent
from plithogenic.study.statistics.fibres import Absorption
from plithogenic.study.statistics.proportions import TOLERANCE

_ANALYSES = (
    overview.accounting,
    overview.answering,
    overview.hyper_truth,
    overview.breakdowns,
    overview.controls,
    overview.phenomena,
    overview.other_rates,
    losses.decomposition,
    audits.auditors,
    losses.absorbed,
    matches.matches,
    losses.declared_losses,
    losses.boxes,
    overview.means,
    experiments.baselines,
    experiments.framings,
    experiments.probing,
    experiments.second_orders,
    experiments.separation,
    overview.exclusions,
)
MOST_FINDINGS = 20


@attrs.frozen(order=False)
class Report:
    """The findings, tables and notes that `plithogenic report` shows.

    `build_report` makes one.

    >>> from plithogenic import study
    >>> from plithogenic.data import read_records
    >>> study.build_report(read_records([{"T": 1, "I": 1, "F": 0}])).findings[0]
    'Rows: 1 (1 parsed).'
    """

    material: Material = attrs.field(repr=False)
    sections: tuple[Section, ...]
    notes: tuple[str, ...]

    @property
    def absorption(self) -> Absorption:
        """The counts over all pairs of declared-loss evaluations."""
        return self.material.absorption

    @property
    def findings(self) -> list[str]:
        """The main results in words. No section crowds out the others."""
        room = max(2, MOST_FINDINGS // max(1, sum(bool(x.findings) for x in self.sections)))
        lines: list[str] = []
        for x in self.sections:
            rest = len(x.findings) - room
            lines += [
                *x.findings[:room],
                *[f"({rest:,} more like this: see the tables.)"] * (rest > 0),
            ]
        return lines

    def to_json(self) -> str:
        """The whole report as JSON text."""
        document = {
            "findings": [line for section in self.sections for line in section.findings],
            "tolerance": written(self.material.tolerance),
            "weights": list(map(written, self.material.weights)),
            "transport_weights": list(map(written, self.material.transport_weights)),
            "protocols": overview.tally(self.material),
            "absorption": attrs.asdict(self.absorption, filter=lambda x, _: x.name != "fibres"),
            "sections": {section.key: section.rows for section in self.sections},
            "notes": self.notes,
        }
        return json.dumps(document, indent=2, allow_nan=False)

    def to_html(self) -> str:
        """The report and its figures as one self-contained page."""
        return page.render(self.findings, self.sections, self.notes)

    def save_html(self, path: str | os.PathLike[str]) -> None:
        """Write the page, whole or not at all, and over no file but an earlier page."""
        write_output(path, self.to_html().encode(), PAGE)

    def save_figures(self, folder: str | os.PathLike[str], kind: page.Kind = "pdf") -> list[str]:
        """Write each panel of each figure to a file of its own, and return their names."""
        return page.save_figures(self.sections, folder, kind)


def _as_installed(analysis: Analysis, material: Material) -> Results:
    try:
        yield from analysis(material)
    except MissingExtraError as error:
        yield f"Cross-validated models are left out. {error}"


def _with_plain_names(observations: list[Observation]) -> list[Observation]:
    """A variant such as S1#2 that is the only one left, as after a filter, is plain S1."""
    bases = {name: without_variant(name) for name in {x.protocol for x in observations}}
    counts = Counter(bases.values())
    alone = {
        x for x, base in bases.items() if x != base and base in PROTOCOLS and counts[base] == 1
    }
    return [
        attrs.evolve(x, protocol=bases[x.protocol]) if x.protocol in alone else x
        for x in observations
    ]


def build_report(
    observations: Iterable[Observation],
    *,
    tolerance: RationalLike = TOLERANCE,
    weights: Weights | None = None,
    contradiction: Contradiction = jaccard_contradiction,
    notes: Iterable[str] = (),
    by: str | Iterable[str] = (),
    equivalent: Equivalent | None = None,
    analyses: Iterable[Analysis] = (),
) -> Report:
    """Run every analysis whose design is present in the observations, and then your `analyses`.

    With `by`, each runs within each group of those fields. A sum counts as above one beyond the
    `tolerance`. `equivalent` tells the baselines whether two sampled answers mean the same.
    `contradiction` compares the labels of losses, in the index and in transport, and `weights`
    replaces the defaults of both. `notes` are shown at the end.

    >>> from plithogenic import study
    >>> from plithogenic.data import read_records
    >>> rows = read_records({"model": x, "T": 1, "I": 1, "F": 0} for x in "ab")
    >>> study.build_report(rows, by="model").sections[0].rows[0]["hyper_true"]
    1
    """
    expect(weights, (Weights, type(None)), "weights")
    material = Material(
        _with_plain_names(list(observations)),
        rational(margin(tolerance)),
        weights or EQUAL_WEIGHTS,
        equivalent,
        contradiction,
        weights or TRANSPORT_WEIGHTS,
    )
    names = [by] if isinstance(by, str) else by
    fields = list(dict.fromkeys(field_called(name, material.observations) for name in names))
    groups = split(material, fields)
    results = [
        result
        for analysis in (*_ANALYSES, *analyses)
        for result in within(fields, groups, partial(_as_installed, analysis))
    ]
    sections = tuple(x for x in results if isinstance(x, Section))
    keys = [x.key for x in sections]
    ensure(len(set(keys)) == len(keys), "each section needs its own key, unlike {}", keys[::-1])
    remarks = dict.fromkeys([*notes, *(x for x in results if isinstance(x, str))])
    return Report(material, sections, tuple(remarks))
