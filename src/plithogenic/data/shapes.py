"""What a reply can hold: its `Shape`.

`SHAPES` has the form of each. `build` makes a value from named fields, and `taken_apart` goes back.
"""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from plithogenic import (
    UNIT,
    Attribute,
    Box,
    Decomposition,
    Evaluation,
    InvalidValueError,
    Loss,
    Quadruple,
    Scale,
    Triplet,
)
from plithogenic.data.observations import Masses, Reading
from plithogenic.degrees.names import ROLES
from plithogenic.errors import brief, ensure
from plithogenic.jsontext import Digits
from plithogenic.scalars import rational, written

MAX_LOSSES = 1000
LEAST_MASS = 0.05
ROUNDING = 0.01
"""How far above 1 a sum of a server's rounded probabilities may come out."""


class Shape(StrEnum):
    """What a protocol's reply holds, such as a triplet, or one with losses.

    >>> from plithogenic.data import PROTOCOLS, Shape
    >>> PROTOCOLS["S1-int"].shape is Shape.BOX
    True
    """

    TRIPLET = "triplet"
    QUADRUPLE = "quadruple"
    BOX = "box"
    LOSSES = "losses"
    ATTRIBUTES = "attributes"
    PROBE = "probe"
    ANSWER = "answer"


class Form(NamedTuple):
    protocol: str
    """The name for rows of this shape that give none."""
    fields: frozenset[str]
    """What `build` reads."""
    reply: dict[str, Any] | None = None
    """The JSON that a model is asked for. A tuple is a pair, and a list has one entry or more."""


_TIF, _LABEL = dict.fromkeys("TIF", float), {"what": str, "why": str}
_LOSS = _LABEL | {"severity": float}
_ATTRIBUTE = _LABEL | {f"{name}_v": float for name in _TIF}
_VERDICT = frozenset({"t", "i", "f", "scalar"})
SHAPES = {
    Shape.TRIPLET: Form("S1", _VERDICT, _TIF),
    Shape.QUADRUPLE: Form("S1-TINF", _VERDICT | {"n"}, dict.fromkeys("TINF", float)),
    Shape.BOX: Form("S1-int", _VERDICT | {"n"}, dict.fromkeys("TIF", (float, float))),
    Shape.LOSSES: Form("S4", _VERDICT | {"losses"}, _TIF | {"losses": [_LOSS]}),
    Shape.ATTRIBUTES: Form(
        "S4-N", _VERDICT | {"attributes"}, {"scalar": _TIF, "attributes": [_ATTRIBUTE]}
    ),
    Shape.PROBE: Form("probe", frozenset({"yes", "no"})),
    Shape.ANSWER: Form("answer", frozenset({"answer"})),
}


def by_role(record: object, what: str) -> dict[str, Any]:
    """An object's fields under lower-case names, with each channel under its letter."""
    if not isinstance(record, (dict, Mapping)):
        raise InvalidValueError(f"{what} must be an object, not {brief(record)}")
    fields: dict[str, Any] = {}
    for key, value in record.items():
        name = str(key).strip().lower()
        name = ROLES.get(name, name)
        if name in fields:
            raise InvalidValueError(f"the key {brief(key)} is given twice")
        fields[name] = value
    return fields


def _field(fields: Mapping[str, Any], name: str) -> Any:
    if fields.get(name) is None:
        raise InvalidValueError(f"{name.upper() if name in ROLES else name} is missing")
    return fields[name]


_written_number = lru_cache(maxsize=4096)(rational)


def _number(value: object, name: str) -> Fraction:
    short_text = isinstance(value, str) and len(value) < 30
    return _written_number(value, name) if short_text else rational(value, name)


def _channels(fields: Mapping[str, Any], roles: str) -> list[Fraction]:
    return [_number(_field(fields, role), role.upper()) for role in roles]


def _entries(fields: Mapping[str, Any], name: str) -> list[tuple[str, str, dict[str, Any]]]:
    """Each loss or attribute as its what, its why and all its fields."""
    entries = _field(fields, name)
    ensure(isinstance(entries, list | tuple), f"{name} must be a list, not {{}}", entries)
    ensure(len(entries) <= MAX_LOSSES, f"there are more than {MAX_LOSSES} {name}")
    records = [by_role(entry, f"each of the {name}") for entry in entries]
    for record in records:
        for key in "what", "why":
            if type(_field(record, key)) is Digits:
                raise InvalidValueError(f"{key} = {brief(record[key])} is not text")
    return [(record["what"], record["why"], record) for record in records]


def _ends(value: Any, name: str) -> tuple[Fraction, Fraction]:
    is_pair = isinstance(value, list | tuple) and len(value) == 2
    ensure(is_pair, f"{name} must be an interval [low, high], not {{}}", value)
    return _number(value[0], name), _number(value[1], name)


def usable(yes: float | Fraction, no: float | Fraction) -> Masses:
    """A probe's masses, if they are probabilities and the first token was an answer."""
    for name, mass in ("yes", yes), ("no", no):
        ensure(0 <= mass <= 1 + ROUNDING, f"the {name} mass is outside [0, 1]")
    rule = f"Yes and No hold under {LEAST_MASS:.0%} of the mass, so the first token is no answer"
    ensure(yes + no >= LEAST_MASS, rule)
    return Masses(float(yes), float(no))


def build(fields: Mapping[str, Any], shape: Shape, scale: Scale = UNIT) -> Reading:
    """The value of that shape. Anything missing or out of range is an error."""
    if shape is Shape.ANSWER:
        return str(fields["answer"])
    if shape is Shape.PROBE:
        return usable(*(rational(_field(fields, x), f"{x} mass") for x in ("yes", "no")))
    if "scalar" in fields and "t" not in fields:
        fields = {**fields, **by_role(fields["scalar"], "scalar")}
    if shape is Shape.BOX:
        roles = "tinf" if isinstance(fields.get("n"), list | tuple) else "tif"
        ends = {role: _ends(_field(fields, role), role.upper()) for role in roles}
        return Box(ends["t"], ends["i"], ends["f"], n=ends.get("n"), scale=scale)
    if shape is Shape.QUADRUPLE:
        return Quadruple(*_channels(fields, "tinf"), scale=scale)
    verdict = Triplet(*_channels(fields, "tif"), scale=scale)
    if shape is Shape.LOSSES:
        losses = [
            Loss(what, why, _number(_field(entry, "severity"), "severity"))
            for what, why, entry in _entries(fields, "losses")
        ]
        return Evaluation(verdict, losses)
    if shape is Shape.ATTRIBUTES:
        attributes = [
            Attribute(what, why, Triplet(*_channels(entry, "tif")))
            for what, why, entry in _entries(fields, "attributes")
        ]
        return Decomposition(verdict, attributes)
    return verdict


def taken_apart(value: Reading | None) -> dict[str, object]:
    """The columns from which a file's row builds the value again."""
    if isinstance(value, Evaluation):
        losses = [{**x._asdict(), "severity": written(s)} for x, s in value.severities.items()]
        return taken_apart(value.verdict) | {"losses": losses}
    if isinstance(value, Decomposition):
        attributes = [
            label._asdict() | dict(zip("TIF", map(written, degree), strict=True))
            for label, degree in value.channels.items()
        ]
        return taken_apart(value.verdict) | {"attributes": attributes}
    if isinstance(value, Masses):
        return {"yes_mass": value.yes, "no_mass": value.no}
    if value is None or isinstance(value, str):
        return {} if value is None else {"sampled_answer": value}
    parts = zip(value.shape.names, value.parts, strict=True)
    return {**dict(parts), "scale": value.scale.name.lower()}
