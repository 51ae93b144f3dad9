"""Finds the records in JSON: a list, one on each line, a wrapper's list, or a data frame.

`in_json` reads a text, and `records_in` one value that is already decoded.
"""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import count
from typing import Any

from plithogenic import FormatError, jsontext
from plithogenic.data.files.cells import MOST_STEPS, flattened
from plithogenic.data.files.columns import INDEX, WRAPPER, fields_of, is_foreign
from plithogenic.data.files.contents import Row
from plithogenic.data.files.labels import is_standard
from plithogenic.data.files.layout import channels_among, groups_among, is_summary
from plithogenic.data.files.rows import REMARKS
from plithogenic.data.files.runlog import FORMAT
from plithogenic.errors import brief

_AROUND = re.compile(r"\A(?:\s*(?:#|//|```).*)+|```\s*\Z")
"""Comments above a document, and a code fence."""
_ENTRIES = {"losses", "attributes"}
_SPLIT = "columns", "index", "data"
_IDENTIFYING = {"statement", "item", "model", "protocol", "repetition"}
_REPLIES = re.compile(r"(?i)results|records|rows|data|runs|responses|replies|samples|trials|reps")
_REJECTED = re.compile(r"(?i)fail|err|invalid|reject|exclu|discard|drop|skip|unparsed")


def looks_like_json(start: str) -> bool:
    return _AROUND.sub("", start).lstrip().startswith(("[", "{"))


def _fields(names: Iterable[Any]) -> set[str]:
    return {field for name in names for field in fields_of(str(name))}


def _indexed(records: list[dict[str, Any]], keys: Any) -> list[dict[str, Any]]:
    """A frame's records with its index, unless that only counts them."""
    named = type(keys) is list and len(keys) == len(records)
    if not named or list(map(str, keys)) == list(map(str, range(len(keys)))):
        return records
    return [{INDEX: key} | record for key, record in zip(keys, records, strict=True)]


def _hold_results(records: Iterable[Any], choices: Mapping[str, str]) -> bool:
    objects = (flattened(x, choices.values()) for x in records if isinstance(x, Mapping))
    return any(channels_among(names, choices) > 1 for names in objects)


def _from_lists(node: Mapping[str, Any], choices: Mapping[str, str], alone: bool) -> Any:
    """The records of an object with a list for each column. Its other fields hold for all."""
    lists = {name: cells for name, cells in node.items() if type(cells) is list}
    chosen = {name: field for field, name in choices.items()}
    fields = {x: _fields([x]) | {chosen.get(str(x).lower(), "")} for x in lists}
    degrees = [x for x in lists if fields[x] & set("tif")]
    labels = [x for x in lists if fields[x] & _IDENTIFYING]
    if not (labels or (alone and degrees)) or channels_among(lists, choices) < 2:
        return node
    size = len(lists[first := (degrees or labels)[0]])
    columns = {name: cells for name, cells in lists.items() if len(cells) == size}
    if size == 2 and not labels:
        if _fields(node) & {"statement", "item"}:
            return node  # A box.
        if all(fields[x] & set("tinf") for x in columns):
            raise FormatError(
                "T, I and F have two numbers each, which could be two rows or one row's intervals: "
                "add the statement, or a list of them, or put the object in a list"
            )
    if uneven := [x for x in lists if x not in columns and fields[x] != {""}]:
        raise FormatError(f"{uneven[0]} and {first} are lists of different lengths")
    return [{**node, **{name: cells[n] for name, cells in columns.items()}} for n in range(size)]


def _frame(document: Any, choices: Mapping[str, str], alone: bool = True) -> Any:
    """The records of a data frame in one of pandas' layouts. Anything else is left as it is.

    Unless it stands `alone`, an object may also be part of one record, so more proof is needed.
    """
    if isinstance(document, list) and document and all(type(x) is list for x in document):
        document = {"columns": document[0], "data": document[1:]} if alone else document
    if not isinstance(document, dict):
        return document
    names, rows = document.get("columns"), document.get("data")
    if type(names) is list and type(rows) is list and all(type(row) is list for row in rows):
        distinct = len(set(map(str, names))) == len(names)
        if not distinct or any(len(row) != len(names) for row in rows):
            raise FormatError(f"each row must have one cell for each of {brief(names, 200)}")
        records = [dict(zip(map(str, names), row, strict=True)) for row in rows]
        around = {f"{WRAPPER}.{x}": document[x] for x in document if x not in _SPLIT}
        return _indexed([x | around for x in records], document.get("index"))
    if set(map(type, document.values())) != {dict}:
        return _from_lists(document, choices, alone)
    keys = list(max(document.values(), key=len))
    if keys and len(document) > 1 and all(x.keys() <= set(keys) for x in document.values()):
        records = [{name: cells.get(key) for name, cells in document.items()} for key in keys]
        # A single box is {"T": {"low": 0, "high": 1}, ...}, and is no frame of two rows.
        is_end = fields_of(f"t.{keys[0]}").keys() & {"t_low", "t_high"}
        if not is_end and _is_frame(records, keys, choices, alone):
            return _indexed(records, keys)
    keys, records = list(document), list(document.values())
    if (alone or keys[1:]) and all(_is_frame([x], keys, choices, alone) for x in records):
        return _indexed(records, keys)
    return document


def _is_frame(records: list[Any], keys: list[Any], choices: Mapping[str, str], alone: bool) -> bool:
    proved = alone or str(keys[0]).isdecimal() or bool(_fields(records[0]) & _IDENTIFYING)
    return proved and _hold_results(records, choices)


@lru_cache(maxsize=1024)
def _groups(names: tuple[str, ...], choices: tuple[tuple[str, str], ...]) -> set[str]:
    return groups_among(names, dict(choices))


def _opened(node: Any, choices: Mapping[str, str], depth: int = 0) -> Any:
    """A wrapper with each data frame in it as a list of records."""
    if type(node) is not dict or depth > MOST_STEPS or _fields(node) & {"statement", *"tif"}:
        return node
    frames = {name: _frame(cell, choices, alone=False) for name, cell in node.items()}
    return {name: _opened(cell, choices, depth + 1) for name, cell in frames.items()}


def _has_statements(entries: list[Any]) -> bool:
    return any(type(x) is dict and "statement" in _fields(x) for x in entries)


def _lists_of_records(flat: Mapping[str, Any], choices: Mapping[str, str]) -> list[str]:
    """The lists that make an object a wrapper. A record's own losses or annotations do not."""
    lists = [
        name
        for name, cell in flat.items()
        if type(cell) is list
        and dict in map(type, cell)
        and not fields_of(name).keys() & _ENTRIES
        and name.lower() not in choices.values()
        and _are_records(cell, choices)
    ]
    if not lists:
        return []
    groups = _groups(tuple(flat), tuple(choices.items()))
    if groups or lists[1:] or _fields(flat) & {"statement", "reply"}:
        lists = [name for name in lists if not is_foreign(name)]
    if any(not is_summary(x) and not x.endswith(".") for x in groups):
        # Degrees beside a list of replies can only sum them up.
        lists = [x for x in lists if _REPLIES.fullmatch(x) or _has_statements(flat[x])]
    return [name for name in lists if not is_summary(name)] or lists


def records_in(
    node: Any, place: str, choices: Mapping[str, str], around: Mapping[str, Any] | None = None
) -> Iterator[Row]:
    """A record, or each of those that it wraps, with the wrapper's other fields."""
    if not isinstance(node, Mapping):
        yield Row(place, {}, str(node) if isinstance(node, FormatError) else "it is not an object")
        return
    if isinstance(node.get("format"), str) and node["format"] == FORMAT:
        raise FormatError(f"{place} is from a run log, which must hold its own lines alone")
    kinds = set(map(type, node.values()))
    if list in kinds and (records := _from_lists(node, choices, alone=False)) is not node:
        for number, record in enumerate(records, 1):
            cells = flattened(record, choices.values()) | dict(around or {})
            yield Row(f"{place}, record {number}", cells)
        return
    flat = flattened(_opened(node, choices) if dict in kinds else node, choices.values())
    lists = {name: flat.pop(name) for name in _lists_of_records(flat, choices)}
    if not lists:
        yield Row(place, {**flat, **around} if around else flat)
        return
    if len(lists) > 1 and any(map(_REJECTED.search, lists)):
        names = " and ".join(list(lists)[:10])
        raise FormatError(f"{names} each hold results: save those that count in one list")
    counted = count(1)
    for name, inner in lists.items():
        key, fields = name.rpartition(".")[2], flat
        if len(lists) > 1:  # S1 and S2 may also be the statements' own names.
            named = is_standard(key) and _has_statements(inner)
            fields = {INDEX: key} | ({"protocol": key} if named else {}) | flat
        outer = {**(around or {}), **{f"{WRAPPER}.{x}": cell for x, cell in fields.items()}}
        for record, number in zip(inner, counted, strict=False):
            for row in records_in(record, f"{place}, record {number}", choices, outer):
                yield row._replace(part=name) if len(lists) > 1 else row


def _are_records(entries: list[Any], choices: Mapping[str, str]) -> bool:
    objects = [x for x in entries if type(x) is dict and "what" not in x]
    deeper = (cell for x in objects for cell in x.values() if type(cell) is list)
    return _hold_results(objects, choices) or any(_are_records(x, choices) for x in deeper)


def _values(text: str, path: str, choices: Mapping[str, str]) -> Iterator[tuple[Any, str]]:
    try:
        whole = jsontext.decode(_AROUND.sub(lambda found: "\n" * found[0].count("\n"), text))
    except FormatError:
        first = _AROUND.sub("", text).lstrip().partition("\n")[0].strip()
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
