"""Finds the records in a table: separated text, or the sheets of a workbook."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

from plithogenic import FormatError
from plithogenic.data.files.cells import flattened
from plithogenic.data.files.columns import channels_among, fields_of
from plithogenic.data.files.rows import NO_COLUMNS, REMARKS, Row
from plithogenic.data.replies.parser import MAX_REPLY_CHARACTERS
from plithogenic.data.text import MAX_FILE_BYTES

MAX_ROWS_ABOVE_HEADER = 50
MAX_COLUMNS = 5000
_ROWS_OPENED, _SEPARATORS = 20, ",;\t|"
_NUMBER = re.compile(r"\s*[-+]?[\d.,]+\s*")
_Numbered = tuple[int, list[str]]


def _fit(rows: Sequence[list[str]], choices: Mapping[str, str]) -> int:
    """How many channels the first row names, itself or in the JSON of the rows below it."""
    if not rows or sum(map(bool, rows[0])) < 2:
        return 0
    if len(rows[0]) > MAX_COLUMNS:
        raise FormatError(f"a row has more than {MAX_COLUMNS} columns")
    names = set(rows[0])
    for row in rows[1:]:
        if not any(row[len(rows[0]) :]) and not any(cell.startswith("{") for cell in rows[0]):
            names.update(flattened(dict(zip(rows[0], row, strict=False)), choices.values()))
    return channels_among(names, choices)


def _best(fits: Iterable[tuple[int, Any]]) -> Any:
    """The first header with every channel, or else one with two, whose error names the third."""
    partial = None
    for channels, candidate in fits:
        if channels == 3:
            return candidate
        if channels == 2 and partial is None:
            partial = candidate
    return partial


def _is_header(row: list[str], header: list[str], choices: Mapping[str, str]) -> bool:
    if any(map(_NUMBER.fullmatch, row)) and row != header:
        return False
    own, current = ({x.strip().lower() for x in names} - {""} for names in (row, header))
    recognised = sum(bool(fields_of(x[:201])) for x in own)
    return own == current or (recognised > 1 and _fit([row], choices) > 1)


def _records(rows: Iterable[_Numbered], path: str, choices: Mapping[str, str]) -> Iterator[Row]:
    """The rows under the first one, or under any later header."""
    header: list[str] = []
    for line, row in rows:
        if not any(map(str.strip, row)) or (
            header and row[0].startswith(REMARKS) and not any(row[1:])
        ):
            continue
        if not header or _is_header(row, header, choices):
            # A repeated name is padded, so that neither column is lost.
            header = [name + " " * row[:place].count(name) for place, name in enumerate(row)]
            continue
        surplus = any(map(str.strip, row[len(header) :]))
        fault = f"{len(row)} cells for {len(header)} columns: is a separator unquoted?" * surplus
        cells = dict(zip(header, row + [""] * (len(header) - len(row)), strict=False))
        nested = choices or "{" in "".join(row)
        yield Row(f"{path}:{line}", flattened(cells, choices.values()) if nested else cells, fault)


@contextmanager
def _long_cells() -> Iterator[None]:
    limit = csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_REPLY_CHARACTERS))
    try:
        yield
    finally:
        csv.field_size_limit(limit)


def _split(lines: list[str], start: int, separator: str, **dialect: Any) -> Iterator[_Numbered]:
    rest = islice(lines, start, None)
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, **dialect)
    line = start + 1
    try:
        for row in reader:
            yield line, row
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise FormatError(f"the row at line {line} is not valid CSV: {error}") from None


def _openings(
    lines: list[str], choices: Mapping[str, str]
) -> Iterator[tuple[int, tuple[int, str]]]:
    for start, line in enumerate(lines[:MAX_ROWS_ABOVE_HEADER]):
        for separator in sorted(_SEPARATORS, key=line.count, reverse=True):
            rows = islice(_split(lines[start : start + 500], 0, separator), _ROWS_OPENED)
            yield _fit([row for _, row in rows], choices), (start, separator)


@_long_cells()
def in_text(text: str, path: str, choices: Mapping[str, str]) -> list[Row]:
    lines = list(io.StringIO(text))
    # Failing a header that shows degrees, they may still stand in the JSON of later rows.
    first = next(n for n, line in enumerate(lines) if line.strip())
    start, separator = _best(_openings(lines, choices)) or (
        first,
        max(_SEPARATORS, key=lines[first].count),
    )
    rows: list[_Numbered] = []
    # Tab-separated text is often written with no quoting. Then each line is a whole row.
    unquoted = separator == "\t" and len({x.count("\t") for x in lines[start:] if x.strip()}) == 1
    try:
        rows += _split(lines, start, separator, strict=True)
    except FormatError:
        if not unquoted:
            raise
    if unquoted and len(rows) < len(lines) - start:
        rows = list(_split(lines, start, separator, quoting=csv.QUOTE_NONE))
    return list(_records(rows, path, choices))


def _sheets(data: bytes) -> Iterator[tuple[str, list[_Numbered]]]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(member.file_size for member in archive.infolist()) > MAX_FILE_BYTES:
                raise ValueError(f"it unpacks to more than {MAX_FILE_BYTES:,} bytes")
            book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # Some programs record them wrongly.
                rows = ((n, row) for n, row in enumerate(sheet.values, 1) if row)
                yield (
                    sheet.title,
                    [(n, ["" if x is None else str(x) for x in row]) for n, row in rows],
                )
    except Exception as error:  # openpyxl lets through whatever its XML parser meets.
        raise FormatError(f"it cannot be read as a workbook: {error}") from None


def in_workbook(data: bytes, path: str, choices: Mapping[str, str]) -> dict[str, list[Row]]:
    """The records of each sheet. A sheet without degrees has none."""
    found = {}
    for name, rows in list(_sheets(data)):
        cells = [row for _, row in rows[: MAX_ROWS_ABOVE_HEADER + _ROWS_OPENED]]
        starts = range(min(len(cells), MAX_ROWS_ABOVE_HEADER))
        start = _best((_fit(cells[n : n + _ROWS_OPENED], choices), n) for n in starts)
        found[name] = (
            [] if start is None else list(_records(rows[start:], f"{path}[{name}]", choices))
        )
    if not any(found.values()):
        raise FormatError(NO_COLUMNS)
    return found
