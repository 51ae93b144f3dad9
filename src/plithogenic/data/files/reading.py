"""Reads results from files of any supported kind, and puts several files together."""

from __future__ import annotations

import io
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs

from plithogenic import FormatError
from plithogenic.data.files import documents, tables
from plithogenic.data.files.columns import column_choices
from plithogenic.data.files.rows import Reader, Row
from plithogenic.data.files.runlog import LogReader, looks_like_log
from plithogenic.data.observations import Observation, Outcome
from plithogenic.data.replies.parser import Keep
from plithogenic.data.selection import grouped
from plithogenic.data.text import read_bytes, read_text
from plithogenic.errors import ensure

_PLACE = re.compile(r"(.*?)((?::|, record )\d+(?:, record \d+)*)?", re.DOTALL)


def read(
    *paths: str | os.PathLike[str],
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    keep: Keep = "only",
    explain: Callable[[str], object] | None = None,
) -> list[Observation]:
    """Every row of the files, as parsed, excluded or failed.

    `columns` maps fields to your column names, such as `{"t": "scores.support"}`. `keep` applies
    where raw replies are parsed. `explain` is told how each file was read.
    """
    choices, logs, say = column_choices(columns), LogReader(keep), explain or str
    observations: list[Observation] = []
    for path in map(str, paths):
        try:
            for name, rows in (parts := _parts(path, choices, encoding, logs)).items():
                file = path if sum(map(bool, parts.values())) == 1 else f"{path}[{name}]"
                if rows:
                    reader = Reader(rows, choices, keep, file)
                    if any(
                        x.outcome is Outcome.EXCLUDED and not _origin(x)
                        for x in reader.observations
                    ):
                        require_a_value(reader.observations)
                    observations += reader.observations
                say(
                    f"{file}: {reader.explanation()}"
                    if rows
                    else f"{path}: ignored the sheet {name}, which has no degrees."
                )
        except FormatError as error:
            raise FormatError(str(error) if path in str(error) else f"{path}: {error}") from None
    return _one_spelling(_once(observations + logs.observations(), say))


def read_records(
    records: Iterable[Mapping[str, object]],
    *,
    columns: Mapping[str, str] | None = None,
    keep: Keep = "only",
) -> list[Observation]:
    """Rows given as mappings, such as a data frame's `to_dict("records")`.

    >>> read_records([{"Phrase": "2+2=4", "T": 1, "I": 0, "F": 0}])[0].value
    Triplet(1, 0, 0)
    """
    ensure(not hasattr(records, "to_dict"), 'pass the data frame\'s to_dict("records")')
    choices = column_choices(columns)
    placed = enumerate(records, 1)
    rows = [row for n, x in placed for row in documents.records_in(x, f"record {n}", choices)]
    return _one_spelling(Reader(rows, choices, keep, "").observations) if rows else []


def require_a_value(observations: Sequence[Observation]) -> None:
    """Raise, with the commonest cause, if none of one file's rows is parsed."""
    if not any(x.outcome is Outcome.PARSED for x in observations):
        ((reason, count),) = Counter(x.reason for x in observations).most_common(1)
        place = next(x.place for x in observations if x.reason == reason)
        hint = "; if that column means something else, add --column status= or --column error="
        said = (
            f"{place}: {reason}. No row parses ({count:,} of {len(observations):,} fail like this)"
        )
        raise FormatError(said + hint * reason.startswith("its "))


def _parts(
    path: str, choices: dict[str, str], encoding: str | None, logs: LogReader
) -> dict[str, list[Row]]:
    """A file's records, by sheet. A run log has none: it goes to `logs`."""
    suffix = Path(path.lower().removesuffix(".gz")).suffix
    if suffix in (".xlsx", ".xlsm"):
        return tables.in_workbook(read_bytes(path), path, choices)
    text = read_text(path, encoding)
    start = text[:100_000].lstrip()
    if looks_like_log(start):
        logs.add(io.StringIO(text), path)
        return {}
    if "\0" in start:
        raise FormatError("it is not plain text: save it as UTF-8, or name its --encoding")
    is_json = suffix in (".json", ".jsonl", ".ndjson")
    is_json |= start.startswith(("[", "{")) and suffix not in (".csv", ".tsv")
    rows = start and (documents.in_json if is_json else tables.in_text)(text, path, choices)
    if not rows:
        raise FormatError(f"{path} has no rows")
    return {"": rows}


def _origin(x: Observation) -> str:
    """Where a row of our export came from."""
    return (
        str(x.columns.get("place", "")) if "outcome" in x.columns and "reason" in x.columns else ""
    )


def _once(observations: list[Observation], say: Callable[[str], object]) -> list[Observation]:
    """Drops what an export repeats of another file, and keeps the rest apart by its origin.

    Files get renamed and moved, so a repeat is known by its content: all that the export has from
    one file stands on the same lines, with the same times, in another.
    """
    exported = grouped(filter(_origin, observations), "file")
    if not exported:
        return observations

    def split(x: Observation) -> Any:
        return _PLACE.fullmatch(_origin(x) or x.place)

    def marks(rows: list[Observation], timed: bool) -> set[object]:
        return {
            (
                split(x)[2],
                x.model.casefold(),
                x.statement,
                x.verdict,
                timed and str(x.columns.get("time") or ""),
            )
            for x in rows
            if x.value
        }

    kept = [x for x in observations if not _origin(x)]
    files = {file: rows for (file,), rows in grouped(kept, "file").items()}
    for (export,), rows in sorted(exported.items(), key=lambda each: -len(each[1])):
        parts: dict[str, list[Observation]] = {}
        for x in rows:
            parts.setdefault(split(x)[1], []).append(x)
        earlier = list(files.items())
        for origin, part in parts.items():
            timed = any(x.columns.get("time") for x in part)
            own = marks(part, timed)
            twin = next(
                (name for name, other in earlier if own and own <= marks(other, timed)), None
            )
            if twin:
                say(f"{export}: {len(part):,} rows repeat those of {twin}, and count once.")
                continue
            name = f"{export}[{origin}]" if len(parts) > 1 else export
            files[name] = [attrs.evolve(x, file=name) for x in part]
            kept += files[name]
    return kept


def _one_spelling(observations: list[Observation]) -> list[Observation]:
    """Names that differ only in letter case form one group, under their commonest spelling."""
    for field in "protocol", "model", "phenomenon":
        spellings: dict[str, str] = {}
        usual = {
            name: spellings.setdefault(name.casefold(), name)
            for name, _ in Counter(getattr(x, field) for x in observations).most_common()
        }
        if len(spellings) < len(usual):
            renamed: dict[str, Any] = {name: {field: usual[name]} for name in usual}
            observations = [attrs.evolve(x, **renamed[x.get(field)]) for x in observations]
    return observations
