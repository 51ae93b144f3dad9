"""Reads numbers into floats, and labelled data by name.

`floats` takes any array of numbers. `channels` also puts its labelled parts, such as a frame's
columns, in the wanted order.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from plithogenic import Degree, InvalidValueError, WrongTypeError
from plithogenic.degrees.names import texts
from plithogenic.scalars import require
from plithogenic.scalars.ufuncs import as_decimals

Floats: TypeAlias = NDArray[np.float64]


def _is_plain(values: Sequence[Any]) -> bool:
    nested = set(map(type, values)) <= {list, tuple}
    return set(map(type, chain.from_iterable(values) if nested else values)) <= {float, int}


def expect_one_index(values: Iterable[Any]) -> None:
    """Series that share labels must have them in one order, since rows are taken by place."""
    indexes = [x.index for x in values if hasattr(x, "iloc")]
    fits = all(x.equals(indexes[0]) or x.intersection(indexes[0]).empty for x in indexes)
    require(fits, "the channels differ in their index: put them in one data frame")


def floats(values: Any, name: str) -> Floats:
    """Real numbers as float64, with the decimal that each prints as unchanged."""
    require(not np.ma.is_masked(values), "{} has masked entries: remove those rows", name)
    if hasattr(values, "columns") and hasattr(values, "items"):  # A data frame, column by column.
        return floats([column for _, column in values.items()], name).T
    if isinstance(values, list | tuple) and not _is_plain(values):
        expect_one_index(values)
        # One at a time, or numpy would widen a float32 and read True as 1 before we could look.
        values = [floats(each, name) for each in values]
    try:
        array = np.asarray(values)
    except ValueError:
        raise InvalidValueError(f"{name} has rows of different lengths") from None
    if array.dtype.kind not in "fiu" or array.itemsize > 8:
        raise WrongTypeError(
            f"{name} must hold floats or integers, not bools or objects; for degrees, use batch"
        )
    return np.asarray(as_decimals(array), np.float64)


def _labels(data: Any) -> list[Any]:
    """A frame's columns, a series' or mapping's keys, or the fields of a record."""
    if hasattr(data, "keys"):
        return list(data.keys())
    fields = getattr(getattr(data, "dtype", None), "names", None) or getattr(data, "_fields", None)
    return list(fields or getattr(data, "columns", ()))


def _in_order(data: Any, roles: Mapping[str, str], wanted: Sequence[str]) -> list[Any] | None:
    """The labelled parts of some data in the wanted order, or None if no label names one."""
    labels = _labels(data)
    found = [(roles[text], x) for x in labels for text in texts(x) if text in roles]
    if not found:
        return None
    rule = f"the labels {{}} must name each of {', '.join(wanted).upper()} once"
    require(sorted(role for role, _ in found) == sorted(wanted), rule, labels)
    ordered = [dict(found)[role] for role in wanted]
    return [getattr(data, x) if isinstance(data, tuple) else data[x] for x in ordered]


def channels(
    data: Any, name: str, roles: Mapping[str, str], wanted: Sequence[str], by_row: bool
) -> Floats:
    """One row of floats for each wanted channel: by name where there are names, else by place."""
    if isinstance(getattr(data, "like", None), Degree):  # A batch names its parts.
        data = dict(zip(data.like.shape.names, data.columns, strict=True))
    is_frame = hasattr(data, "columns") and hasattr(data, "transpose")
    if (named := _in_order(data, roles, wanted)) is not None:
        return floats(named, name)
    if is_frame and (
        named := _in_order(data.transpose(), roles, wanted) if len(data) < 10 else None
    ):
        return floats(named, name)
    if isinstance(data, list | tuple) and not _is_plain(data):
        if by_row:
            return floats([_row(each, roles, wanted) for each in data], name).T
        titles = [str(getattr(each, "name", "")) for each in data]
        repeated = dict(zip((x + " " * n for n, x in enumerate(titles)), data, strict=True))
        data = _in_order(repeated, roles, wanted) or data
    _expect_unnamed(_labels(data) if by_row or not is_frame else data.index, wanted)
    return floats(data, name).T if by_row else floats(data, name)


def _row(data: object, roles: Mapping[str, str], wanted: Sequence[str]) -> object:
    if (named := _in_order(data, roles, wanted)) is None:
        _expect_unnamed(_labels(data), wanted)
    return named or data


def _expect_unnamed(labels: Sequence[object], wanted: Sequence[str]) -> None:
    rule = f"the labels {{}} do not say which is {', '.join(wanted).upper()}: rename them"
    plain = not any(map(texts, labels))
    require(plain, f"{rule}, or pass a plain array in that order", list(labels))
