"""Holds a value to a type that a caller names, so that the caller's checker tells the truth.

`conform` serves the `kind` argument of `from_json` and `substitute`.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import repeat
from types import UnionType
from typing import Any, Union, get_args, get_origin

import plithogenic as p
from plithogenic.errors import expect

_FIRST_FIELD = {
    p.Loss: "severity", p.Attribute: "degree", p.Evaluation: "verdict", p.Decomposition: "verdict",
    p.Annotation: "verdict", p.Span: "low", p.IndexTerms: "scalar", p.Weights: "alpha",
}  # fmt: skip


def _parameter(value: object) -> object:
    """The part of one of our generic values that its first type parameter describes."""
    if isinstance(value, p.Degree | p.Aligned):
        return (value if isinstance(value, p.Degree) else value.verdict).parts[0]
    if isinstance(value, p.Structure | p.PlithogenicSet):
        return next(x for column in value.columns.values() for x in column.values())
    if isinstance(value, p.Canonical | p.Recoded):
        return value.annotation.verdict
    return getattr(value, _FIRST_FIELD[type(value)])


def conform(value: Any, kind: object, role: str) -> None:
    """Raise `WrongTypeError` unless the value has the type, its parameters included."""
    origin: Any
    origin, parameters = get_origin(kind) or kind, get_args(kind)
    if origin is Any:
        return
    if origin in (Union, UnionType):
        origin, parameters = tuple(get_origin(x) or x for x in parameters), ()
    expect(value, origin if isinstance(origin, type | tuple) else (), role)
    inner: Iterable[tuple[object, object]] = ()
    if origin in (list, tuple) and parameters:
        repeated = origin is list or parameters[-1] is ...
        inner = zip(value, repeat(parameters[0]) if repeated else parameters, strict=False)
    elif origin in (dict, p.Table) and parameters:
        inner = (pair for item in value.items() for pair in zip(item, parameters, strict=True))
    elif origin is not p.Table and (generic := getattr(origin, "__parameters__", None)):
        inner = [(_parameter(value), parameters[0] if parameters else generic[0].__default__)]
    for part, its_kind in inner:
        conform(part, its_kind, f"the parameter of {origin.__name__}[...] in {role}")
