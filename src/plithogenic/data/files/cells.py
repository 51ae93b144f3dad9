"""What one cell holds: text, a number as people type it, or fields of its own.

`flattened` opens a record's nested cells, and `gathered` reads those that hold its value.
"""

import ast
import re
import warnings
from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from plithogenic import FormatError, jsontext
from plithogenic.data.files.columns import fields_of
from plithogenic.data.observations import is_absent, is_called
from plithogenic.data.replies.parser import MAX_REPLY_CHARACTERS
from plithogenic.errors import ensure
from plithogenic.scalars import rational
from plithogenic.scalars.rationals import MAX_DIGITS

FORMULA = re.compile(r"'*\s*[=+\-@]")
"""Text that a spreadsheet would run. The export puts an apostrophe before it."""
MOST_NESTED_FIELDS, MOST_STEPS = 200, 8
"""A larger or deeper object is opened only where a column is asked for inside it."""
_PLAIN_DIGITS = str.maketrans("−０１２３４５６７８９．", "-0123456789.")
_DECIMAL_COMMA = re.compile(r"[+-]?\d*,\d+(?:[eE][+-]?\d+)?")
_FIELD = re.compile(r"""["'](\w{1,40})["']: ?["'{]*([^"',}]{1,200})""")
PARALLEL = "what", "why", "severity"
_ENDS = [(role, f"{role}_low", f"{role}_high") for role in "tinf"]
_PROSE = frozenset({"statement", "context", "reply", "answer"})


def as_text(cell: object) -> str:
    text = cell if isinstance(cell, str) else "" if is_absent(cell) else str(cell)
    escaped = text.startswith("'") and FORMULA.match(text)
    return str(text[1:] if escaped else text).strip().replace("\xa0", " ")


def _decoded(text: str) -> Any:
    """JSON, perhaps in a code fence, or the Python literal that pandas writes."""
    text = text.strip().removeprefix("```").removeprefix("json").removesuffix("```").strip()
    try:
        return jsontext.decode(text)
    except FormatError as error:
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.literal_eval(text[:MAX_REPLY_CHARACTERS].replace("\xa0", " "))
        except (ValueError, TypeError, SyntaxError, MemoryError, RecursionError, OverflowError):
            raise error from None


@lru_cache(maxsize=4096)
def _typed_number(text: str) -> Fraction | str:
    """Degrees are at most 2, so a comma can only be a decimal mark."""
    number = text.translate(_PLAIN_DIGITS).removesuffix("%").strip()
    if _DECIMAL_COMMA.fullmatch(number):
        number = number.replace(",", ".")
    return rational(number, "a percentage") / 100 if text.endswith("%") else number


def _as_value(cell: Any) -> Any:
    if not isinstance(cell, str):
        return cell.tolist() if getattr(cell, "ndim", 0) else cell
    text = cell.strip()
    # (0.3) is an accountant's negative number, and must not pass for Python's positive one.
    listed = text[0] in "[{`" or (text[0] == "(" and "," in text)
    return _decoded(text) if listed else _typed_number(text[: MAX_DIGITS + 1])


def gathered(cells: Mapping[str, Any]) -> dict[str, Any]:
    """The value cells, with those that spread one field over several columns put together."""
    fields = {x: as_text(cell) if x == "answer" else _as_value(cell) for x, cell in cells.items()}
    if "t" not in fields and isinstance(triplet := fields.get("scalar"), list | tuple):
        ensure(len(triplet) == 3, "{} is not a triplet [T, I, F]", triplet)
        fields |= zip("tif", fields.pop("scalar"), strict=True)
    for role, low, high in _ENDS:
        if low in fields or high in fields:
            fields[role] = [fields.pop(low, None), fields.pop(high, None)]
    if "what" in fields and "losses" not in fields:
        lists = [fields.pop(name, None) for name in PARALLEL]
        even = all(isinstance(x, list | tuple) for x in lists) and len(set(map(len, lists))) == 1
        ensure(even, "what, why and severity must be lists of one length")
        fields["losses"] = [dict(zip(PARALLEL, x, strict=True)) for x in zip(*lists, strict=True)]
    return fields


def _inside(name: str, cell: Any, wanted: Collection[str]) -> Mapping[Any, Any] | None:
    """The fields of a cell that is to be opened."""
    entered = any(path.startswith(f"{name.strip().lower()}.") for path in wanted)
    if not entered:
        fields = fields_of(name).keys()
        whole = "error" in fields or (isinstance(cell, str) and fields & _PROSE)
        if whole or name.count(".") >= MOST_STEPS or any(is_called(name, x) for x in wanted):
            return None
    if isinstance(cell, str):
        try:
            cell = _decoded(cell)
        except FormatError:  # An object that was cut short may still report a failure.
            said = (x for x in _FIELD.findall(cell) if "error" in fields_of(x[0]))
            return {key: text for key, text in said if not is_absent(text)} or None
    if entered and isinstance(cell, list | tuple):
        return dict(enumerate(cell))
    opens = isinstance(cell, Mapping) and (entered or len(cell) <= MOST_NESTED_FIELDS)
    return cell if opens else None


def flattened(record: Mapping[Any, Any], wanted: Collection[str], path: str = "") -> dict[str, Any]:
    """A record with each object's fields under dotted names, whether nested or stored as text.

    `wanted` has the lower-case names that the user gave. Only those reach into lists and replies.

    >>> from plithogenic.data.files.cells import flattened
    >>> flattened({"extras": '{"judge": {"name": "x"}}', "tif": [1, 0, 0]}, ["tif.2"])
    {'extras.judge.name': 'x', 'tif.0': 1, 'tif.1': 0, 'tif.2': 0}
    """
    flat: dict[str, Any] = {}
    marks = ("{", "`", "[", "(") if wanted else ("{", "`")
    for key, cell in record.items():
        name = f"{path}{key}"
        opens = (
            cell.lstrip().startswith(marks) if isinstance(cell, str) else hasattr(cell, "__len__")
        )
        if not opens or (inside := _inside(name, cell, wanted)) is None:
            flat[name] = cell
        else:
            flat |= flattened(inside, wanted, f"{name}.")
    return flat
