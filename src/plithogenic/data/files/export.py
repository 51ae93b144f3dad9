"""Observations as one tidy table, which `read` reads back.

`to_records` gives it as dicts, and `write_csv` as a file.
"""

import csv
import io
import json
import os
import re
from collections.abc import Iterable
from fractions import Fraction
from pathlib import PurePath

from plithogenic.data.files.cells import FORMULA
from plithogenic.data.files.contents import ACCOUNT
from plithogenic.data.files.merging import origin_of
from plithogenic.data.files.outputs import check_output, write_output
from plithogenic.data.observations import LABELS, SETTINGS, TAGS, Observation, Outcome
from plithogenic.data.shapes import taken_apart
from plithogenic.errors import ensure
from plithogenic.scalars import written

_WRITTEN = (
    "[TINF](_low|_high)?|losses|attributes|yes_mass|no_mass|sampled_answer|scale|provenance|time"
    "|provider|source|source_cell|first_t|evidence|polarity|reads"
)
_OTHER_FORMAT = re.compile(r"\.(xls.?|ods|gz|zip|bz2|xz|(nd)?jsonl?|tsv|parquet|feather|html?)")


def _earlier(names: Iterable[str] = ()) -> re.Pattern[bytes]:
    """The header of an export to which nobody has added a column."""
    ours = "|".join([_WRITTEN, *map(re.escape, (*SETTINGS, *TAGS, *names))])
    start, end = (",".join(f'"{x}"' for x in each) for each in (LABELS, ACCOUNT))
    # Release 0.1.0 also wrote columns after the last of these.
    return re.compile(rf'\A\xef\xbb\xbf{start}(,"({ours})")*,{end}(,"({_WRITTEN})")*\r?\n'.encode())


def check_export(path: str | os.PathLike[str], names: Iterable[str] = ()) -> None:
    other = _OTHER_FORMAT.fullmatch(PurePath(path).suffix.lower())
    ensure(not other, "the export is plain CSV, unlike {}: end its name in .csv", str(path))
    check_output(path, _earlier(names))


def _record(x: Observation) -> dict[str, object]:
    record: dict[str, object] = {name: x.get(name) for name in LABELS}
    for name, cell in taken_apart(x.value).items():
        record[name] = json.dumps(cell, ensure_ascii=False) if isinstance(cell, list) else cell
    record |= {"provenance": x.provenance} if x.verdict else {}
    record |= {"time": x.columns["time"]} if "time" in x.columns else {}
    record |= {name: text for name in SETTINGS if (text := x.get(name))}
    account = str(x.outcome), x.reason, origin_of(x) or x.place
    return record | dict(x.tags) | dict(zip(ACCOUNT, account, strict=True))


def to_records(observations: Iterable[Observation]) -> list[dict[str, object]]:
    """One flat dict for each observation, with exact numbers. `pandas.DataFrame` takes the list.

    >>> from plithogenic.data import read_records, to_records
    >>> to_records(read_records([{"T": 0.5, "I": 0, "F": 0}]))[0]["T"]
    Fraction(1, 2)
    """
    return [_record(observation) for observation in observations]


def _cell(value: object) -> object:
    if isinstance(value, Fraction):
        return written(value)
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else value


def write_csv(observations: Iterable[Observation], path: str | os.PathLike[str]) -> None:
    """Write the table as UTF-8 CSV, whole or not at all, and over no file but an earlier export.

    Text that a spreadsheet would run gets an apostrophe.

    >>> from pathlib import Path
    >>> from tempfile import TemporaryDirectory
    >>> from plithogenic.data import read, read_records, write_csv
    >>> with TemporaryDirectory() as folder:
    ...     write_csv(read_records([{"T": "1/3", "I": 0, "F": 0}]), Path(folder, "rows.csv"))
    ...     read(Path(folder, "rows.csv"))[0].value
    Triplet('1/3', 0, 0)
    """
    records = to_records(observations)
    valueless = all(x["outcome"] != Outcome.PARSED for x in records)  # It must still read back.
    seen = dict.fromkeys([*LABELS, *"TIF" * valueless, *(name for x in records for name in x)])
    names = [*(x for x in seen if x not in ACCOUNT), *ACCOUNT]
    check_export(path, names)
    # Quoting every cell keeps a ; or a tab in the text from starting a new one.
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL)
    writer.writerow(map(_cell, names))
    writer.writerows([_cell(record.get(name, "")) for name in names] for record in records)
    write_output(path, text.getvalue().encode("utf-8-sig", "backslashreplace"), _earlier(names))
