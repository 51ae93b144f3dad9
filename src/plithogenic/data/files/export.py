"""Observations as one tidy table, which `read` reads back."""

import csv
import io
import json
import os
from collections.abc import Iterable
from fractions import Fraction

from plithogenic.data.files.cells import FORMULA
from plithogenic.data.files.outputs import EXPORT, write_output
from plithogenic.data.observations import LABELS, Observation
from plithogenic.data.shapes import taken_apart
from plithogenic.scalars import written


def _record(x: Observation) -> dict[str, object]:
    record: dict[str, object] = {name: x.get(name) for name in LABELS}
    for name, cell in taken_apart(x.value).items():
        record[name] = json.dumps(cell, ensure_ascii=False) if isinstance(cell, list) else cell
    record |= {"provenance": x.provenance} if x.verdict else {}
    record |= {"time": x.columns["time"]} if "time" in x.columns else {}
    return record | dict(x.tags) | {"outcome": str(x.outcome), "reason": x.reason, "place": x.place}


def to_records(observations: Iterable[Observation]) -> list[dict[str, object]]:
    """One flat dict for each observation, with exact numbers. `pandas.DataFrame` takes the list."""
    return [_record(observation) for observation in observations]


def _cell(value: object) -> object:
    if isinstance(value, Fraction):
        return written(value)
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else value


def write_csv(observations: Iterable[Observation], path: str | os.PathLike[str]) -> None:
    """Write the table as UTF-8 CSV, whole or not at all, and over no file but an earlier export.

    Text that a spreadsheet would run gets an apostrophe.
    """
    records = to_records(observations)
    seen = (name for record in records or [_record(Observation(protocol=""))] for name in record)
    names = list(dict.fromkeys(seen))
    # Quoting every cell keeps a ; or a tab in the text from starting a new one.
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL)
    writer.writerow(map(_cell, names))
    writer.writerows([_cell(record.get(name, "")) for name in names] for record in records)
    write_output(path, text.getvalue().encode("utf-8-sig", "backslashreplace"), EXPORT)
