"""An `Observation` is one row of results: what a model emitted, or why nothing counts.

Its `Outcome` says which. Its value is a verdict, an evaluation, an answer, or a probe's `Masses`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Any, TypeAlias

import attrs

from plithogenic import Box, Decomposition, Evaluation, Quadruple, Table, Triplet


@attrs.frozen(order=False)
class Masses:
    """The probabilities of `yes` and of `no` as a probe's first token. They need not sum to one.

    >>> from plithogenic.data import Masses, read_records
    >>> read_records([{"yes_mass": 0.52, "no_mass": 0.2}])[0].value == Masses(0.52, 0.2)
    True
    """

    yes: float
    no: float


Verdict: TypeAlias = Triplet | Quadruple | Box
Reading: TypeAlias = Verdict | Evaluation[Any, Any] | Decomposition[Any] | Masses | str
UNREADABLE = "(unreadable)"
"""In place of a protocol, or an audited model, that a row does not reveal."""
LABELS = "protocol", "statement", "model", "phenomenon", "repetition"
TAGS = (
    "item", "context", "provider", "framing", "paraphrase", "condition", "evidence", "polarity",
    "source", "first_t", "reads", "meaning", "control", "answered_by",
)  # fmt: skip
SETTINGS = "temperature", "temp", "top_p"
"""Columns that make replies under different values no repetitions of each other."""
_OWN = frozenset({*LABELS, "file", "outcome"})
_CONTAINERS = list, tuple, dict
_ABSENT = frozenset({"", "nan", "na", "n/a", "#n/a", "null", "none", "<na>", "-"})


def verdict_in(value: Any) -> Verdict | None:
    return None if isinstance(value, (Masses, str)) else getattr(value, "verdict", value)


def is_absent(cell: object) -> bool:
    return not isinstance(cell, _CONTAINERS) and str(cell).strip().lower() in _ABSENT


def without_variant(protocol: str) -> str:
    """S1 for S1#2, which is how a run log names other settings under one protocol."""
    return re.sub(r"#\d+$", "", protocol)


def is_called(column: str, name: str) -> bool:
    """Whether a user's name means this column: in any letter case, whole or as its last steps."""
    return f".{column.strip().lower()}".endswith(f".{name.lower()}")


@lru_cache(maxsize=4096)
def _column(names: tuple[str, ...], field: str) -> str:
    return min((x for x in names if is_called(x, field)), key=len, default=field)


def _table(tags: Mapping[str, str] | Iterable[tuple[str, str]]) -> Table[str, str]:
    return _shared(tuple(tags.items() if isinstance(tags, Mapping) else tags))


_shared = lru_cache(maxsize=4096)(Table[str, str])  # Most rows repeat another's tags.


class Outcome(StrEnum):
    """What became of a row: it is parsed, excluded or failed.

    >>> from plithogenic.data import Outcome, read_records
    >>> read_records([{"T": 2, "I": 0, "F": 0}])[0].outcome is Outcome.EXCLUDED
    True
    """

    PARSED = "parsed"
    EXCLUDED = "excluded"
    """There is a reply, but it is not a valid value."""
    FAILED = "failed"
    """The call failed, or the file says that it did."""


@attrs.frozen(order=False, kw_only=True)
class Observation:
    """One row of results: a `value`, with the conditions under which a model emitted it.

    `outcome` says whether there is a value. A label that is not known is "".

    >>> from plithogenic.data import read_records
    >>> (row,) = read_records([{"model": "m", "T": 1, "I": 0, "F": 0, "seed": 7}])
    >>> row.model, row.verdict, row.get("seed")
    ('m', Triplet(1, 0, 0), '7')
    """

    protocol: str
    statement: str = ""
    model: str = ""
    phenomenon: str = ""
    repetition: str = ""
    value: Reading | None = None
    outcome: Outcome = Outcome.PARSED
    reason: str = ""
    """Why the row was excluded or failed."""
    place: str = ""
    """The file and line that it came from."""
    provenance: str = "emitted"
    """"emitted" by the model, or "observed" across repetitions, and how."""
    tags: Table[str, str] = attrs.field(default=Table(), converter=_table)
    """Further conditions: item, context, framing, condition, evidence, polarity, source, ..."""
    file: str = attrs.field(default="", eq=False, repr=False)
    """Its file, with the sheet or part in brackets where the file has several."""
    columns: Mapping[str, object] = attrs.field(factory=dict, eq=False, repr=False)
    """Every cell of its row as it was read, nested ones under dotted names."""
    verdict: Verdict | None = attrs.field(init=False, eq=False, repr=False)
    """The global degree, if the value has one."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "verdict", verdict_in(self.value))

    def get(self, field: str) -> str:
        """A field, a tag or any other column, as text.

        Untagged, the "item" is the statement in its context. The "auditor" is the model, where
        the row names whom it audited.
        """
        if field in _OWN:
            return str(getattr(self, field))
        if field == "item" and "item" not in self.tags:
            return f"{self.statement or self.phenomenon} {self.tags.get('context', '')}".strip()
        if field == "auditor":
            return self.model if "source" in self.tags else ""
        if field in TAGS or field in self.tags:
            return self.tags.get(field, "")
        cell = self.columns.get(_column(tuple(self.columns), field))
        return "" if cell is None else str(cell).strip()
