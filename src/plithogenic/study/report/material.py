"""What an `Analysis` is given: the `Material`.

`within` runs an analysis on each group of it, and `apart` makes one always run that way.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import TypeAlias

import attrs

from plithogenic import TRANSPORT_WEIGHTS, Weights, jaccard_contradiction
from plithogenic.data import Observation
from plithogenic.data.controls import is_control, mentions
from plithogenic.data.observations import LABELS, TAGS
from plithogenic.data.selection import grouped
from plithogenic.structures.contradictions import Contradiction
from plithogenic.study.report.section import Section, listed
from plithogenic.study.statistics.baselines import Equivalent
from plithogenic.study.statistics.fibres import Absorption, absorption
from plithogenic.study.statistics.proportions import hyper_true

_ALSO_FIELDS = "file", "outcome", "auditor"


def about(observation: Observation, word: str) -> bool:
    return mentions(observation.phenomenon, word)


@attrs.frozen(order=False, slots=False)
class Material:
    """What an analysis is given: all the rows, or one group of them, and the report's settings.

    >>> from plithogenic import study
    >>> from plithogenic.data import read_records
    >>> len(study.build_report(read_records([{"T": 1, "I": 1, "F": 0}])).material.verdicts)
    1
    """

    observations: list[Observation]
    tolerance: Fraction
    weights: Weights
    equivalent: Equivalent | None = None
    contradiction: Contradiction = jaccard_contradiction
    transport_weights: Weights = TRANSPORT_WEIGHTS

    @cached_property
    def controls(self) -> list[Observation]:
        """The parsed replies to tautologies."""
        return [x for x in self.observations if x.value and is_control(x)]

    @cached_property
    def parsed(self) -> list[Observation]:
        """The other parsed replies."""
        apart = set(map(id, self.controls))
        return [x for x in self.observations if x.value and id(x) not in apart]

    @cached_property
    def verdicts(self) -> list[Observation]:
        """Those of them that have degrees."""
        return [x for x in self.parsed if x.verdict is not None]

    @cached_property
    def protocols(self) -> dict[str, list[Observation]]:
        """The verdicts by protocol."""
        return {name: group for (name,), group in grouped(self.verdicts, "protocol").items()}

    @cached_property
    def absorption(self) -> Absorption:
        """The counts over pairs of declared-loss evaluations."""
        return absorption(self.observations, self.weights, contradiction=self.contradiction)

    @cached_property
    def _hyper_true(self) -> dict[int, bool]:
        return {id(x): hyper_true(x, self.tolerance) for x in self.observations}

    def hyper_true(self, observation: Observation) -> bool:
        """Whether an observation is hyper-true, at the report's tolerance."""
        known = self._hyper_true.get(id(observation))
        return hyper_true(observation, self.tolerance) if known is None else known


Results: TypeAlias = Iterator[Section | str]
Analysis: TypeAlias = Callable[[Material], Iterable[Section | str]]
"""It yields its sections, and as plain text the reason for any that it has to leave out."""


def split(material: Material, fields: Sequence[str]) -> dict[tuple[str, ...], Material]:
    groups = grouped(material.observations, fields) if fields else {(): material.observations}
    if len(groups) == 1:
        return dict.fromkeys(groups, material)
    return {key: attrs.evolve(material, observations=x) for key, x in groups.items()}


def within(
    fields: Sequence[str], groups: dict[tuple[str, ...], Material], analysis: Analysis
) -> Results:
    """Run an analysis on each group alone, and stack the results with the groups' names."""
    parts: dict[str, list[tuple[tuple[str, ...], str, Section]]] = defaultdict(list)
    notes: dict[str, list[str]] = defaultdict(list)
    for key, material in groups.items():
        name = f"{', '.join(x or '–' for x in key)}: " * (len(groups) > 1)
        for result in analysis(material):
            if isinstance(result, str):
                notes[result].append(name.removesuffix(": "))
            elif result.rows:
                parts[result.key].append((key, name, result))
    for own in parts.values():
        # A field of the user's, such as rate, may share its name with a column.
        taken = {name for *_, x in own for name in x.columns} - {*LABELS, *TAGS, *_ALSO_FIELDS}
        heads = [f"by_{x}" if x in taken else x for x in fields]
        yield attrs.evolve(
            own[0][2],
            note=max((x.note for *_, x in own), key=len),
            rows=[dict(zip(heads, key, strict=True)) | row for key, _, x in own for row in x.rows],
            findings=[name + finding for _, name, x in own for finding in x.findings],
            panels=[p._replace(title=name + p.title) for _, name, x in own for p in x.panels],
        )
    for note, names in notes.items():
        yield note if len(names) == len(groups) else f"{listed(names, 3)}: {note}"


def apart(
    field: str,
    chosen: Callable[[Observation], object],
    also: Callable[[list[Observation]], Iterable[str]] = lambda _: (),
) -> Callable[[Analysis], Analysis]:
    """Make an analysis see only the chosen replies, and each value of a field on its own.

    `also` names further fields, given those replies.
    """

    def decorate(analysis: Analysis) -> Analysis:
        def run(material: Material) -> Results:
            own = attrs.evolve(material, observations=list(filter(chosen, material.parsed)))
            fields = [field, *also(own.observations)]
            return within(fields, split(own, fields), analysis)

        return run

    return decorate
