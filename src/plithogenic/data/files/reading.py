"""Reads results of any supported kind: `read` from files, and `read_records` from mappings.

`tables`, `workbooks` and `documents` find the records, `rows` makes observations of them, and
`merging` puts those together. A run log goes to `runlog` instead.
"""

from __future__ import annotations

import io
import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from plithogenic import FormatError
from plithogenic.data.files import documents, tables, workbooks
from plithogenic.data.files.columns import column_choices, fields_of
from plithogenic.data.files.contents import Row
from plithogenic.data.files.labels import is_standard
from plithogenic.data.files.merging import once, one_spelling, origin_of
from plithogenic.data.files.rows import Reader
from plithogenic.data.files.runlog import LogReader, looks_like_log
from plithogenic.data.observations import Observation, Outcome
from plithogenic.data.replies.parser import Keep
from plithogenic.data.text import read_bytes, read_text
from plithogenic.errors import ensure


def read(
    *paths: str | os.PathLike[str],
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    keep: Keep = "only",
    explain: Callable[[str], object] | None = None,
) -> list[Observation]:
    """Every row of the files, as parsed, excluded or failed.

    `columns` maps fields to your column names, such as `{"t": "scores.support"}`. `encoding` is for
    text that is not Unicode. `keep` is as for `parse_reply`, where raw replies are parsed.
    `explain` is told how each file was read.

    >>> from pathlib import Path
    >>> from tempfile import TemporaryDirectory
    >>> from plithogenic.data import read
    >>> with TemporaryDirectory() as folder:
    ...     _ = Path(folder, "rows.json").write_text('[{"T": 1, "I": 0, "F": 0}]')
    ...     read(Path(folder, "rows.json"))[0].value
    Triplet(1, 0, 0)
    """
    choices, logs, say = column_choices(columns), LogReader(keep), explain or str
    observations: list[Observation] = []
    for path in map(str, paths):
        try:
            parts = _parts(path, choices, encoding, logs, say)
            for name, rows in parts.items():
                file = path if len(parts) == 1 else f"{path}[{name}]"
                reader = Reader(_under(name, rows, choices), choices, keep, file)
                found = reader.observations
                if any(x.outcome is Outcome.EXCLUDED and not origin_of(x) for x in found):
                    require_a_value(found)
                observations += found
                say(f"{file}: {reader.explanation()}")
        except FormatError as error:
            raise FormatError(str(error) if path in str(error) else f"{path}: {error}") from None
    return one_spelling(once(observations + logs.observations(), say))


def read_records(
    records: Iterable[Mapping[str, object]],
    *,
    columns: Mapping[str, str] | None = None,
    keep: Keep = "only",
) -> list[Observation]:
    """Rows given as mappings, such as a data frame's `to_dict("records")`.

    `columns` and `keep` are as for `read`.

    >>> from plithogenic.data import read_records
    >>> read_records([{"Phrase": "2+2=4", "T": 1, "I": 0, "F": 0}])[0].value
    Triplet(1, 0, 0)
    """
    ensure(not hasattr(records, "to_dict"), 'pass the data frame\'s to_dict("records")')
    choices = column_choices(columns)
    placed = enumerate(records, 1)
    rows = [row for n, x in placed for row in documents.records_in(x, f"record {n}", choices)]
    return one_spelling(Reader(rows, choices, keep, "").observations) if rows else []


def require_a_value(observations: Sequence[Observation]) -> None:
    """Raise, with the commonest cause, if none of one file's rows is parsed."""
    if not any(x.outcome is Outcome.PARSED for x in observations):
        ((reason, count),) = Counter(x.reason for x in observations).most_common(1)
        place = next(x.place for x in observations if x.reason == reason)
        hint = "; if that column means something else, add --column status=, error= or finish="
        said = (
            f"{place}: {reason}. No row parses ({count:,} of {len(observations):,} fail like this)"
        )
        raise FormatError(said + hint * reason.startswith("its "))


def _parts(
    path: str,
    choices: dict[str, str],
    encoding: str | None,
    logs: LogReader,
    say: Callable[[str], object],
) -> dict[str, list[Row]]:
    """A file's records, by sheet or list. A run log has none: it goes to `logs`."""
    suffix = Path(path.lower().removesuffix(".gz")).suffix
    if suffix in (".xlsx", ".xlsm"):
        return workbooks.in_workbook(read_bytes(path), path, choices, say)
    text = read_text(path, encoding)
    start = text[:100_000].lstrip()
    if looks_like_log(start):
        logs.add(io.StringIO(text), path)
        return {}
    if "\0" in start:
        raise FormatError("it is not plain text: save it as UTF-8, or name its --encoding")
    is_json = suffix in (".json", ".jsonl", ".ndjson")
    is_json |= suffix not in (".csv", ".tsv") and documents.looks_like_json(start)
    rows = start and (documents.in_json if is_json else tables.in_text)(text, path, choices)
    if not rows:
        raise FormatError(f"{path} has no rows")
    parts: dict[str, list[Row]] = {}
    for row in rows:
        parts.setdefault(row.part, []).append(row)
    return parts


def _under(name: str, rows: list[Row], choices: Mapping[str, str]) -> list[Row]:
    """A sheet or list that is named after a protocol gives it to rows that have no such column."""
    if not name or not is_standard(name) or "protocol" in choices:
        return rows
    if any("protocol" in fields_of(column) for column in {x for row in rows for x in row.cells}):
        return rows
    return [row._replace(cells={"protocol": name, **row.cells}) for row in rows]
