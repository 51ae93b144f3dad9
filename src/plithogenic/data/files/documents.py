"""Finds the records in JSON: a list, one on each line, a wrapper's list, or a data frame."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from plithogenic import FormatError, jsontext
from plithogenic.data.files.cells import flattened
from plithogenic.data.files.columns import WRAPPER, channels_among, fields_of
from plithogenic.data.files.rows import REMARKS, Row
from plithogenic.data.files.runlog import FORMAT
from plithogenic.errors import brief

_AROUND = re.compile(r"\A(?:\s*(?:#|//|```).*)+|```\s*\Z")
"""Comments above a document, and a code fence."""
_ENTRIES = {"losses", "attributes"}


def _hold_results(records: Iterable[Any], choices: Mapping[str, str]) -> bool:
    objects = (flattened(x, choices.values()) for x in records if isinstance(x, Mapping))
    return any(channels_among(names, choices) > 1 for names in objects)


def _frame(document: Any, choices: Mapping[str, str]) -> Any:
    """The records of a data frame in one of pandas' layouts. Anything else is left as it is."""
    if isinstance(document, list) and document and all(type(x) is list for x in document):
        document = {"columns": document[0], "data": document[1:]}
    if not isinstance(document, dict):
        return document
    names, rows = document.get("columns"), document.get("data")
    if type(names) is list and type(rows) is list and all(type(row) is list for row in rows):
        distinct = len(set(map(str, names))) == len(names)
        if not distinct or any(len(row) != len(names) for row in rows):
            raise FormatError(f"each row must have one cell for each of {brief(names, 200)}")
        return [dict(zip(map(str, names), row, strict=True)) for row in rows]
    kinds, columns = set(map(type, document.values())), dict(document)
    if kinds == {list} and channels_among(document, choices) > 1:
        if all(name.lower() in "tinf" and len(cells) == 2 for name, cells in document.items()):
            return document  # A single box.
        columns = {name: dict(enumerate(cells)) for name, cells in document.items()}
    elif kinds != {dict}:
        return document
    keys = list(max(columns.values(), key=len))
    if keys and len(columns) > 1 and all(cells.keys() <= set(keys) for cells in columns.values()):
        records = [{name: cells.get(key) for name, cells in columns.items()} for key in keys]
        # A single box is {"T": {"low": 0, "high": 1}, ...}, and is no frame of two rows.
        is_end = fields_of(f"t.{keys[0]}").keys() & {"t_low", "t_high"}
        if not is_end and _hold_results(records, choices):
            return records
    if kinds == {dict} and all(_hold_results([x], choices) for x in document.values()):
        return [{"index": key} | record for key, record in document.items()]
    return document


def records_in(
    node: Any, place: str, choices: Mapping[str, str], around: Mapping[str, Any] | None = None
) -> Iterator[Row]:
    """A record, or each of those that it wraps, with the wrapper's other fields."""
    if not isinstance(node, Mapping):
        yield Row(place, {}, str(node) if isinstance(node, FormatError) else "it is not an object")
        return
    if isinstance(node.get("format"), str) and node["format"] == FORMAT:
        raise FormatError(f"{place} is from a run log, which must hold its own lines alone")
    flat = flattened(node, choices.values())
    lists = [
        name
        for name, cell in flat.items()
        if type(cell) is list and dict in map(type, cell) and not fields_of(name).keys() & _ENTRIES
    ]
    own = [name for name in flat if "." not in name] if lists else []
    if lists and channels_among(own, choices) < 2:
        lists = [name for name in lists if _are_records(flat[name], choices)]
    else:
        lists = []
    if not lists:
        yield Row(place, {**flat, **around} if around else flat)
        return
    if len(lists) > 1:
        raise FormatError(f"{' and '.join(lists[:10])} each hold results: save one list in a file")
    inner = flat.pop(lists[0])
    around = {**(around or {}), **{f"{WRAPPER}.{name}": cell for name, cell in flat.items()}}
    for number, record in enumerate(inner, 1):
        yield from records_in(record, f"{place}, record {number}", choices, around)


def _are_records(entries: list[Any], choices: Mapping[str, str]) -> bool:
    objects = [x for x in entries if type(x) is dict and "what" not in x]
    deeper = (cell for x in objects for cell in x.values() if type(cell) is list)
    return _hold_results(objects, choices) or any(_are_records(x, choices) for x in deeper)


def _values(text: str, path: str, choices: Mapping[str, str]) -> Iterator[tuple[Any, str]]:
    try:
        whole = jsontext.decode(_AROUND.sub(lambda found: "\n" * found[0].count("\n"), text))
    except FormatError:
        first = text.lstrip().partition("\n")[0].strip()
        if first == "{" or first.startswith("["):
            raise
        for number, line in enumerate(io.StringIO(text), 1):
            if line.strip() and not line.startswith(REMARKS):
                try:
                    yield jsontext.decode(line), f"{path}:{number}"
                except FormatError as error:
                    yield error, f"{path}:{number}"
        return
    if isinstance(whole := _frame(whole, choices), list):
        yield from ((x, f"{path}, record {number}") for number, x in enumerate(whole, 1))
    else:
        yield whole, path


def in_json(text: str, path: str, choices: Mapping[str, str]) -> list[Row]:
    return [row for x in _values(text, path, choices) for row in records_in(*x, choices)]
