"""`in_workbook` finds the sheets that hold replies, and their records."""

import io
import re
import warnings
import zipfile
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from plithogenic import FormatError
from plithogenic.data.files.columns import INDEX, fields_among
from plithogenic.data.files.contents import Row
from plithogenic.data.files.layout import channels_among, groups_among, is_summary, item_column
from plithogenic.data.files.rows import NO_COLUMNS
from plithogenic.data.files.tables import MAX_ROWS_ABOVE_HEADER, Numbered, find_header, records
from plithogenic.data.text import MAX_FILE_BYTES

_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_DERIVED = re.compile(r"(?i)pivot|chart|overview|\bstat(s|istics)\b|^(by|per)[ _]")
"""Names of a summary that a sheet of replies may have too, so its statements decide."""


class _Sheet(NamedTuple):
    rows: list[Row]
    aside: str
    """Why it is not read, if it is not."""
    items: frozenset[str] = frozenset()
    """What its rows are about."""


def _fill_down(rows: list[Numbered], column: int, top: int, bottom: int) -> None:
    """A merged label holds for all its rows. A merged degree is one reply: it is not copied."""
    start, end = (bisect_right(rows, x, key=lambda row: row[0]) for x in (top, bottom))
    if not start or rows[start - 1][0] != top or column >= len(first := rows[start - 1][1]):
        return
    above = rows[: min(start - 1, MAX_ROWS_ABOVE_HEADER)]
    heads = [cell for _, row in above for cell in row[column : column + 1]]
    if not fields_among(heads) & {*"tinf", "scalar"}:
        for _, row in rows[start:end]:
            if any(row):
                row += [""] * (column + 1 - len(row))
                row[column] = first[column]


def _cells(data: bytes) -> Iterator[tuple[str, bool, list[Numbered]]]:
    """Each sheet's name, whether it is hidden, and its rows."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(member.file_size for member in archive.infolist()) > MAX_FILE_BYTES:
                raise ValueError(f"it unpacks to more than {MAX_FILE_BYTES:,} bytes")
            book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # Some programs record them wrongly.
                numbered = ((n, row) for n, row in enumerate(sheet.values, 1) if row)
                rows = [(n, ["" if x is None else str(x) for x in row]) for n, row in numbered]
                # Only the slow mode lists merged cells, and it builds every cell of each range.
                for area in _MERGED.findall(archive.read(sheet._worksheet_path)):
                    bounds: Any = openpyxl.utils.range_boundaries(area.decode())
                    _fill_down(rows, bounds[0] - 1, bounds[1], bounds[3])
                yield sheet.title, sheet.sheet_state != "visible", rows
    except Exception as error:  # openpyxl lets through whatever its XML parser meets.
        raise FormatError(f"it cannot be read as a workbook: {error}") from None


def _sheet(name: str, rows: list[Numbered], path: str, choices: Mapping[str, str]) -> _Sheet:
    start, channels = find_header(rows, choices) or (len(rows), 0)
    if not (found := list(records(rows[start:], f"{path}[{name}]", choices))):
        return _Sheet([], "has no degrees")
    if channels < 3:
        return _Sheet(found, "lacks one of T, I and F")
    names = found[0].cells
    groups = groups_among(names, choices)
    if is_summary(name) or (groups and all(map(is_summary, groups))):
        return _Sheet(found, "looks like a summary")
    column = item_column(names, choices)
    return _Sheet(found, "", frozenset(str(x.cells.get(column)) for x in found if column))


def _sums_up(name: str, sheets: dict[str, _Sheet]) -> bool:
    """Whether a fuller sheet has all this one's statements, and it has none or a summary's name."""
    own, size = sheets[name], len(sheets[name].rows)
    if not _DERIVED.search(name):
        return not own.items and any(x.items and len(x.rows) > size for x in sheets.values())
    for other, x in sheets.items():
        is_sibling = _DERIVED.search(other) and x.rows[0].cells.keys() <= own.rows[0].cells.keys()
        if not is_sibling and len(x.rows) >= size and own.items <= x.items:
            return True
    return False


def _repeated(sheets: dict[str, _Sheet], choices: Mapping[str, str]) -> list[str]:
    """If one sheet is several others put together, the side of that which has fewer columns."""
    columns = {name: set(x.rows[0].cells) - {INDEX} for name, x in sheets.items()}
    shared = set.intersection(*columns.values()) if len(sheets) > 2 else set()
    if channels_among(shared, choices) < 3:
        return []
    held = {
        name: Counter(tuple(str(row.cells.get(x)) for x in shared) for row in sheet.rows)
        for name, sheet in sheets.items()
    }
    whole = max(held, key=lambda name: held[name].total())
    parts = [name for name in held if held[name] < held[whole]]
    if sum(map(held.__getitem__, parts), Counter()) != held[whole]:
        return []
    return parts if len(columns[whole]) > len(columns[parts[0]]) else [whole]


def in_workbook(
    data: bytes, path: str, choices: Mapping[str, str], say: Callable[[str], object]
) -> dict[str, list[Row]]:
    """The records of each sheet that holds replies. `say` is told of the other sheets."""
    sheets = {
        name: _Sheet([], "is hidden") if hidden else _sheet(name, rows, path, choices)
        for name, hidden, rows in list(_cells(data))
    }
    hopeful = {name: x for name, x in sheets.items() if not x.aside}
    for name in [x for x in hopeful if _sums_up(x, hopeful)]:
        sheets[name] = hopeful.pop(name)._replace(aside="looks like a summary")
    for name in _repeated(hopeful, choices):
        sheets[name] = sheets[name]._replace(aside="holds rows that are read from elsewhere")
    # With nothing better to read, a doubtful sheet is what the user meant.
    kept = {name: x.rows for name, x in sheets.items() if not x.aside}
    kept = kept or {name: x.rows for name, x in sheets.items() if x.rows}
    if not kept:
        hidden = [name for name, x in sheets.items() if x.aside == "is hidden"]
        raise FormatError(NO_COLUMNS + f". Hidden sheets are not read: {hidden}" * bool(hidden))
    for name in sheets:
        if name not in kept:
            say(f"{path}: ignored the sheet {name}, which {sheets[name].aside}.")
    return kept
