"""Lossless, versioned JSON: `to_json` and `from_json`.

Numbers are stored as text, and reading validates as building does.
"""

from __future__ import annotations

import json
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from itertools import combinations
from numbers import Integral, Real
from typing import Any, TypeVar, overload

import plithogenic as p
from plithogenic import jsontext
from plithogenic._claims.conforming import conform
from plithogenic.errors import FormatError, brief, expect
from plithogenic.scalars import rational, written
from plithogenic.scalars.rationals import read_long
from plithogenic.structures.labels import Reserved

T = TypeVar("T")
Exact = TypeVar(
    "Exact",
    p.Triplet,
    p.Quadruple,
    p.Refined,
    p.Fuzzy,
    p.Intuitionistic,
    p.Interval,
    p.Box,
    p.Span,
    p.Loss,
    p.Attribute,
    p.Decomposition,
    p.Annotation,
    p.Aligned,
    p.IndexTerms,
    p.Weights,
    p.Evaluation,
    p.Canonical,
    p.Structure,
    p.PlithogenicSet,
)
FORMAT_VERSION = 1
"""The version of the format that `to_json` writes. Every later release reads it.

>>> from plithogenic import Fuzzy
>>> from plithogenic.interop import FORMAT_VERSION, to_json
>>> f'"version": {FORMAT_VERSION}' in to_json(Fuzzy(1))
True
"""
_FORMAT = "plithogenic-value"

# The stored fields of each record, in the order that its constructor takes them.
_RECORDS: dict[type, tuple[str, ...]] = {
    p.Triplet: ("t", "i", "f", "scale"),
    p.Quadruple: ("t", "i", "n", "f", "scale"),
    p.Refined: ("t", "i", "f", "scale"),
    p.Fuzzy: ("t",),
    p.Intuitionistic: ("t", "f"),
    p.Interval: ("low", "high", "scale"),
    p.Box: ("t", "i", "f", "n", "scale"),
    p.Span: ("low", "high", "open_below"),
    p.Label: ("what", "why"),
    p.Loss: ("what", "why", "severity"),
    p.Attribute: ("what", "why", "degree"),
    p.Evaluation: ("verdict", "losses"),
    p.Decomposition: ("verdict", "attributes"),
    p.Annotation: ("verdict", "channels"),
    p.Canonical: ("statement", "annotation"),
    p.Recoded: ("statement", "annotation"),
    p.Aligned: ("statement", "verdict", "severities"),
    p.Structure: ("attribute", "degrees", "contradiction"),
    p.PlithogenicSet: ("attributes", "degrees"),
    p.Weights: ("alpha", "beta", "gamma", "delta"),
    p.IndexTerms: ("scalar", "spectrum", "degrees", "contradiction"),
}
_ENUMS = p.Scale, Reserved, p.Normalisation, p.Paraconsistency, p.State, p.Complement
_KINDS: dict[str, Any] = {kind.__name__: kind for kind in (*_RECORDS, *_ENUMS)}


def _field(value: object, name: str) -> object:
    if isinstance(value, p.Structure) and name == "contradiction":
        pairs = combinations(value.spectrum, 2)
        return None if value.pairs is None else {x: value.contradiction(*x) for x in pairs}
    return getattr(value, name)


def _encode(value: Any) -> object:
    kind = type(value)
    if kind in _RECORDS:
        return {"type": kind.__name__} | {x: _encode(_field(value, x)) for x in _RECORDS[kind]}
    if isinstance(value, Enum) and kind in _ENUMS:
        return {"type": kind.__name__, "name": value.name}
    if value is None or isinstance(value, str | bool):
        return value
    if kind is p.Condition:
        return bool(value)
    for name, plain in ("int", Integral), ("Fraction", (Fraction, Decimal)), ("float", Real):
        if isinstance(value, plain):
            return {"type": name, "value": written(rational(value))}
    if kind is p.Term:
        from plithogenic.interop.irrationals import encode  # Only these need sympy.

        return {"type": "Term", "value": encode(value)}
    if isinstance(value, p.Table | dict):
        return {
            "type": "Table" if kind is p.Table else "dict",
            "items": [[_encode(k), _encode(v)] for k, v in value.items()],
        }
    if kind in (tuple, list):
        return {"type": kind.__name__, "items": [_encode(item) for item in value]}
    is_own = isinstance(value, p.Degree)
    why = (
        "it is of your own kind: store its parts"
        if is_own
        else "it is no degree, structure, number or text"
    )
    raise p.WrongTypeError(f"{brief(value)} cannot be stored: {why}")


def _fields(node: dict[str, Any], *names: str) -> list[Any]:
    if node.keys() != {"type", *names}:
        raise FormatError(f"a stored {node['type']} has the fields {names}, not {brief([*node])}")
    return [node[name] for name in names]


def _decode(node: Any) -> Any:
    if node is None or type(node) in (str, bool):
        return node
    name = node.get("type") if isinstance(node, dict) else None
    if name in ("Fraction", "int"):
        number = read_long(*_fields(node, "value"))
        return number.numerator if name == "int" and number.denominator == 1 else number
    if name == "float":
        return float(read_long(*_fields(node, "value")))
    if name == "Term":
        from plithogenic.interop.irrationals import decode

        return decode(*_fields(node, "value"))
    if name in ("tuple", "list"):
        return (tuple if name == "tuple" else list)(map(_decode, *_fields(node, "items")))
    if name in ("Table", "dict"):
        table = p.Table((_decode(key), _decode(x)) for key, x in _fields(node, "items")[0])
        return table if name == "Table" else dict(table)
    if name not in _KINDS:
        raise FormatError(f"{brief(node)} is not a stored value")
    kind = _KINDS[name]
    if kind in _ENUMS:
        return kind[_fields(node, "name")[0]]
    return _build(
        kind, dict(zip(_RECORDS[kind], map(_decode, _fields(node, *_RECORDS[kind])), strict=True))
    )


def _build(kind: type, fields: dict[str, object]) -> object:
    if kind is p.Structure and fields["contradiction"] is None:
        fields["contradiction"] = p.jaccard_contradiction
    if kind in (p.Span, p.IndexTerms):  # Text is no number here.
        for name, field in fields.items():
            expect(field, bool if name == "open_below" else (Fraction, p.Term), name)
    keywords = {name: fields.pop(name) for name in ("scale",) if name in fields}
    if kind is p.Box:
        keywords["n"] = fields.pop("n")
    return kind(*fields.values(), **keywords)


def to_json(value: object, *, indent: int | None = None) -> str:
    """Degrees, structures, weights, numbers and text, alone or in containers, as JSON.

    `indent` is as in `json`. Orders and norms hold functions, so store their `name`.

    >>> from plithogenic import Triplet
    >>> from plithogenic.interop import from_json, to_json
    >>> from_json(to_json(Triplet("1/3", 0.1, 1)), Triplet)
    Triplet('1/3', 0.1, 1)
    """
    document = {"format": _FORMAT, "version": FORMAT_VERSION, "value": _encode(value)}
    text = json.dumps(document, indent=indent)
    from_json(text)  # Refuse now what the reader's limits would refuse later.
    return text


@overload
def from_json(text: str) -> object: ...
@overload
def from_json(text: str, kind: type[Exact]) -> Exact: ...
@overload
def from_json(text: str, kind: type[T]) -> T: ...
def from_json(text: str, kind: type = object) -> object:
    """Read what `to_json` wrote. With `kind`, such as `list[Triplet]`, insist on that type.

    A degree with roots is a `Triplet[Term]`, and `Triplet[Any]` admits both sorts.

    >>> from plithogenic import Triplet
    >>> from plithogenic.interop import from_json, to_json
    >>> from_json(to_json([Triplet("1/3", 0.1, 1)]), list[Triplet])
    [Triplet('1/3', 0.1, 1)]
    """
    expect(text, str, "the JSON text")
    document = jsontext.decode(text.removeprefix("\ufeff"))
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise FormatError(f'this is not a stored value: it lacks "format": "{_FORMAT}"')
    if document.get("version") != str(FORMAT_VERSION):
        raise FormatError(
            f"the value has format version {brief(document.get('version'))}, and this release "
            f"reads version {FORMAT_VERSION}: a newer version needs a newer plithogenic"
        )
    try:
        value = _decode(document["value"])
    except p.PlithogenicError:
        raise
    except (KeyError, OverflowError, TypeError, ValueError) as error:
        raise FormatError(f"the stored value is malformed: {brief(error)}") from None
    conform(value, kind, "the stored value")
    return value
