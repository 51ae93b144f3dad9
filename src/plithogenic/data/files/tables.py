"""Finds the table in separated text (`in_text`), and the `records` in any table."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

from plithogenic import FormatError
from plithogenic.data.files.cells import flattened
from plithogenic.data.files.columns import INDEX, fields_among
from plithogenic.data.files.contents import Row
from plithogenic.data.files.layout import channels_among, item_column
from plithogenic.data.files.rows import REMARKS
from plithogenic.data.observations import LABELS
from plithogenic.data.replies.parser import MAX_REPLY_CHARACTERS

MAX_ROWS_ABOVE_HEADER = 50
MAX_COLUMNS = 5000
_ROWS_OPENED, _SEPARATORS = 20, ",;\t|"
_NUMBER = re.compile(r"\s*[-+]?[\d.,]+\s*")
_NAMES = {"model", "protocol", "phenomenon"}
"""Fields whose text never starts like a comment."""
Numbered = tuple[int, list[str]]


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


def find_header(rows: Sequence[Numbered], choices: Mapping[str, str]) -> tuple[int, int] | None:
    """Which of the first rows is the header, and how many channels it names."""
    cells = [row for _, row in rows[: MAX_ROWS_ABOVE_HEADER + _ROWS_OPENED]]
    starts = range(min(len(cells), MAX_ROWS_ABOVE_HEADER))
    fits = ((_fit(cells[n : n + _ROWS_OPENED], choices), n) for n in starts)
    found: tuple[int, int] | None = _best((channels, (n, channels)) for channels, n in fits)
    return found


def _is_header(row: list[str], header: list[str], choices: Mapping[str, str]) -> bool:
    """Whether a row names columns, given the header in force."""
    if any(map(_NUMBER.fullmatch, row)):
        return all(name in row for name in filter(None, header))
    own, current = ({x.strip().lower() for x in each} - {""} for each in (row, header))
    known = [(place, fields) for place, x in enumerate(row) if (fields := fields_among([x]))]
    if not fields_among(row) & set(LABELS) and fields_among(header) & set(LABELS):
        echoes = len(row) == len(header) and all(fields_among([header[n]]) == x for n, x in known)
        if echoes:  # A model wrote T, I and F in place of its degrees.
            return False
    if own == current or 2 * len(own & current) > max(2, len(own)):
        return True
    return len(known) > 1 and _fit([row], choices) > 1


def _sums_up(later: list[str], first: list[str], choices: Mapping[str, str]) -> bool:
    """Whether a later header has lost the statement, and has no new column that could be it."""
    is_lost = item_column(first, choices) and not item_column(later, choices)
    return bool(is_lost) and all(x in first or fields_among([x]) for x in filter(None, later))


def _header(row: list[str]) -> list[str]:
    if not row[0].strip() and INDEX not in row:  # As pandas and R write an index.
        row = [INDEX, *row[1:]]
    # A repeated name is padded, so that neither column is lost.
    return [name + " " * row[:place].count(name) for place, name in enumerate(row)]


def records(rows: Iterable[Numbered], path: str, choices: Mapping[str, str]) -> Iterator[Row]:
    """The rows under the first one, or under any later header."""
    first: list[str] = []
    written, header, sums_up = first, first, False
    for line, row in rows:
        is_remark = first and row and row[0].startswith(REMARKS) and not any(row[1:])
        if is_remark or not any(map(str.strip, row)):
            continue
        if not first or _is_header(row, written, choices):
            first, written, header = first or row, row, _header(row)
            sums_up = _sums_up(row, first, choices)
            continue
        fault = "its header, unlike the first, names no statement, as in a summary" * sums_up
        if row[0].startswith(REMARKS) and fields_among(header[:1]) & _NAMES:
            fault = "the row is commented out"
        if len(row) != len(header):
            if any(map(str.strip, row[len(header) :])):
                fault = f"{len(row)} cells for {len(header)} columns: is a separator unquoted?"
            row = row + [""] * (len(header) - len(row))
        cells = dict(zip(header, row, strict=False))
        nested = choices or "{" in "".join(row)
        yield Row(f"{path}:{line}", flattened(cells, choices.values()) if nested else cells, fault)


@contextmanager
def _long_cells() -> Iterator[None]:
    limit = csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_REPLY_CHARACTERS))
    try:
        yield
    finally:
        csv.field_size_limit(limit)


def _split(lines: list[str], start: int, separator: str, **dialect: Any) -> Iterator[Numbered]:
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


def _has_row_names(rows: list[Numbered], lines: list[str], separator: str) -> bool:
    """R's write.table numbers the rows, and gives that column no place in the header."""
    (_, header), *body = (x for x in rows if x[1])
    # Other rows with a cell too many end in a separator, or have one in their text.
    return bool(separator == "\t" or fields_among(header[:1]) & {*_NAMES, "statement"}) and all(
        len(row) == len(header) + 1
        and row[0].isdecimal()
        and not lines[line - 1].rstrip("\n ").endswith(separator)
        for line, row in body
    )


@_long_cells()
def in_text(text: str, path: str, choices: Mapping[str, str]) -> list[Row]:
    lines = re.findall(r".*\n|.+", text)  # StringIO would take four bytes for each character.
    # Failing a header that shows degrees, they may still stand in the JSON of later rows.
    first = next(n for n, line in enumerate(lines) if line.strip())
    start, separator = _best(_openings(lines, choices)) or (
        first,
        max(_SEPARATORS, key=lines[first].count),
    )
    rows: list[Numbered] = []
    # Tab-separated text is often written with no quoting. Then each line is a whole row.
    unquoted = separator == "\t" and len({x.count("\t") for x in lines[start:] if x.strip()}) == 1
    try:
        rows += _split(lines, start, separator, strict=True)
    except FormatError:
        if not unquoted:
            raise
    if unquoted and len(rows) < len(lines) - start:
        rows = list(_split(lines, start, separator, quoting=csv.QUOTE_NONE))
    if _has_row_names(rows, lines, separator):
        rows[0][1].insert(0, "")
    return list(records(rows, path, choices))
