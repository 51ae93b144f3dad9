"""The strict JSON that replies, data files and stored values share.

`decode` refuses a repeated key and deep nesting, and keeps each number as its `Digits`.
"""

import json
from collections.abc import Iterable
from typing import Any

from plithogenic.errors import FormatError, brief

MAX_DEPTH = 64
_TOO_DEEP = f"the JSON is nested more than {MAX_DEPTH} deep"


class Digits(str):
    """A JSON number as it was written, so that no float stands between it and a fraction."""


def _distinct(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        seen: set[str] = set()
        repeated = next(key for key, _ in pairs if key in seen or seen.add(key))  # type: ignore[func-returns-value]
        raise FormatError(f"the key {brief(repeated)} is given twice")
    return record


# strict=False admits a raw line break in a string, which models do write.
_DECODER = json.JSONDecoder(
    parse_float=Digits,
    parse_int=Digits,
    parse_constant=Digits,
    object_pairs_hook=_distinct,
    strict=False,
)


def _children(node: Any) -> Iterable[Any]:
    return node.values() if type(node) is dict else node


def decode_at(text: str, start: int) -> tuple[Any, int]:
    """The JSON value that begins at `start`, and the place where it ends."""
    try:
        value, end = _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise FormatError(f"malformed or truncated JSON: {error}") from None
    except RecursionError:
        raise FormatError(_TOO_DEEP) from None
    if text.count("[", start, end) + text.count("{", start, end) <= MAX_DEPTH:
        return value, end
    level = [[value]]
    for _ in range(MAX_DEPTH + 1):
        level = [x for node in level for x in _children(node) if type(x) in (dict, list)]
        if not level:
            return value, end
    raise FormatError(_TOO_DEEP)


def decode(text: str) -> Any:
    """A text that is one JSON value."""
    value, end = decode_at(text, len(text) - len(text.lstrip()))
    if text[end:].strip():
        raise FormatError(f"text follows the JSON value: {brief(text[end:].strip(), 40)}")
    return value
