"""A file's records, each a `Row`, and what their `Contents` settle that names leave open."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from plithogenic import FormatError, Scale
from plithogenic.data.controls import names_control
from plithogenic.data.files.columns import is_plain, words_in
from plithogenic.data.files.labels import Roles, is_standard
from plithogenic.data.files.layout import Columns
from plithogenic.data.observations import is_absent

ACCOUNT = "outcome", "reason", "place"
"""The columns by which our export is known."""
_KIND = re.compile(r"(.*\.)?((item|statement|stimulus)[-_ ]?)?(type|kind|class|category|group)")


class Row(NamedTuple):
    """A flattened record, and what is wrong with it as a whole."""

    place: str
    cells: dict[str, Any]
    fault: str = ""
    part: str = ""
    """Its list, where a document has several."""


class Contents:
    """One file's cells, by column."""

    def __init__(self, rows: Sequence[Row], choices: Mapping[str, str]) -> None:
        self._rows, self._choices = rows, choices
        self.shapes = dict.fromkeys(tuple(row.cells) for row in rows)
        self.names = dict.fromkeys(name for names in self.shapes for name in names)
        self.is_export = all(x in self.names for x in ACCOUNT)

    def has_any(self, name: str) -> bool:
        return not all(is_absent(row.cells.get(name)) for row in self._rows)

    def filled(self, *names: str) -> list[str]:
        """The distinct texts in some columns."""
        texts = dict.fromkeys(str(row.cells.get(x)) for x in names for row in self._rows)
        return [text.strip() for text in texts if not is_absent(text)]

    def fits(self, field: str, name: str, beside: Columns) -> bool:
        """Whether a column holds the field that its name suggests."""
        if field == "n":
            return not self._is_count(name, beside.get("t", []))
        if field == "protocol" and "." in name:  # Samplers have strategies, and servers protocols.
            said = name.lower().endswith("protocol") and is_plain(name.rpartition(".")[0])
            return said or any(is_standard(x) or re.match(r"[sS]\d", x) for x in self.filled(name))
        if field == "scale" and "." in name:
            return any(x.upper() in Scale.__members__ for x in self.filled(name))
        return True

    def _is_count(self, name: str, truths: list[str]) -> bool:
        """Whether a column n counts something, and is no neutrality."""
        words = words_in(name)
        if {"neutrality", "v"} & set(map(str.lower, words)):
            return False
        if "n" in words and any("T" in words_in(x) for x in truths):
            return True
        values = {x.removesuffix(".0") for x in self.filled(name)}
        if "n" in words and values == {"1"}:
            raise FormatError(
                f"{name} could be a count or neutrality: add --column n= or --column n={name}"
            )
        whole = all(map(str.isdecimal, values))
        return whole and not values <= {"0", "1"} and "scale" not in self.names

    def roles(self, labels: Columns) -> Roles:
        auditors, sources = labels.get("auditor", []), labels.get("source", [])
        has_source = bool(sources) and (
            "source" in self._choices
            or self.is_export
            or any(x.strip().lower() != "source" for x in sources)
            or not self._models(sources).isdisjoint(
                self._models(labels.get("model", []) + auditors)
            )
        )
        said = "auditor" in self._choices or any("audit" in x.lower() for x in auditors)
        quoted = any(re.search(r"(?i)(source|audited)_?(out|re[sp])", x) for x in self.names)
        return Roles(bool(auditors), said or has_source or quoted, has_source)

    def _models(self, names: list[str]) -> set[str]:
        return {x.casefold().rpartition("/")[2] for x in self.filled(*names)}

    def controls(self, unread: Sequence[str]) -> dict[str, set[str]]:
        """The columns that sort items into kinds, each with its names for a control."""
        kinds = [x for x in unread if _KIND.fullmatch(x.strip().lower())]
        found = {
            name: {x for x in self.filled(name) if names_control(x, "group" in name.lower())}
            for name in kinds
            if "control" not in self._choices and is_plain(name.rpartition(".")[0])
        }
        return {name: marks for name, marks in found.items() if marks}
