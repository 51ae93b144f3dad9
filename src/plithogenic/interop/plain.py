"""Conversion from and to plain Python and the peers' types. No peer is imported.

`as_degree` reads one by the names of its channels. `as_dict` and `to_peer` hand one back.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, TypeVar, overload

from plithogenic import (
    UNIT,
    Box,
    Degree,
    Interval,
    InvalidValueError,
    Point,
    Quadruple,
    Scale,
    Triplet,
    WrongTypeError,
)
from plithogenic.degrees.names import PEER_ROLES, texts
from plithogenic.errors import brief, expect
from plithogenic.scalars import S, require

T = TypeVar("T")
Kind = TypeVar("Kind", Triplet[Fraction], Quadruple[Fraction], Box[Fraction])


def _channels(value: Any) -> dict[str, object]:
    if any(name[0] != "_" for name in getattr(value, "_fields", ())):  # A named tuple.
        value = value._asdict()
    labels = (
        list(value.keys())
        if hasattr(value, "keys")
        else getattr(getattr(value, "dtype", None), "names", None)
    )
    if labels and (isinstance(value, Mapping) or any(map(texts, labels))):
        named = [(name, value[name]) for name in labels]  # Also a series, or a numpy record.
    else:
        named = [(name, getattr(value, name)) for name in dir(value) if name.lower() in PEER_ROLES]
        is_array = hasattr(value, "ndim")  # An array's T is its transpose.
        if is_array or not named:
            if not isinstance(value, tuple | list) and getattr(value, "ndim", 0) == 0:
                raise WrongTypeError(f"{brief(value)} has no T, I and F")
            require(len(value) in (3, 4), "{} must have 3 or 4 channels", value)
            return dict(zip("tif" if len(value) == 3 else "tinf", value, strict=True))
    channels: dict[str, object] = {}
    for name, part in named:
        for role in filter(None, map(PEER_ROLES.get, texts(name))):
            require(role not in channels, "{} gives channel {} twice", value, role)
            channels[role] = part
    if channels.get("n") is None:
        channels.pop("n", None)
    for role in "tif":
        require(role in channels, "{} has no channel {}", value, role.upper())
    return channels


@overload
def as_degree(value: object, *, scale: Scale = UNIT) -> Triplet[Fraction]: ...
@overload
def as_degree(value: object, kind: type[Kind], *, scale: Scale = UNIT) -> Kind: ...
def as_degree(
    value: object, kind: Callable[..., object] = Triplet, *, scale: Scale = UNIT
) -> object:
    """A degree from a tuple, a dict, or an object with named channels.

    `kind` is `Triplet`, `Quadruple` or `Box`, on the given `scale`. Tuples are read as (T, I, F) or
    (T, I, N, F). Names may be T, truth or membership, and so on.

    >>> from plithogenic.interop import as_degree
    >>> as_degree({"truth": 0.1, "I": 0.2, "f": 0.7})
    Triplet(0.1, 0.2, 0.7)
    """
    require(kind in (Triplet, Quadruple, Box), "kind = {} is not Triplet, Quadruple or Box", kind)
    channels = _channels(value)
    if isinstance(value, Point):
        require(len(value.parts) == len(channels), "{} has parts that would be lost", value)
    scale = value.scale if isinstance(value, Degree) and scale is UNIT else scale
    if kind is not Box and ("n" in channels) != (kind is Quadruple):
        raise InvalidValueError(f"{brief(value)} has {len(channels)} channels: no {kind.__name__}")
    return kind(**channels, scale=scale)


@overload
def as_dict(degree: Box[S]) -> dict[str, tuple[S, S]]: ...
@overload
def as_dict(degree: Point[S] | Interval[S]) -> dict[str, S]: ...
def as_dict(degree: Degree[S]) -> Mapping[str, object]:
    """The exact channels by name. For a tuple use `tuple(degree)`, or `degree.floats()`.

    >>> from plithogenic import Triplet
    >>> from plithogenic.interop import as_dict
    >>> as_dict(Triplet(0.5, 1, 0))
    {'T': Fraction(1, 2), 'I': Fraction(1, 1), 'F': Fraction(0, 1)}
    """
    expect(degree, Degree, "the degree")
    if isinstance(degree, Box):
        return dict(zip(degree.channels.upper(), degree.endpoints(), strict=True))
    return dict(zip(degree.shape.names, degree.parts, strict=True))


def to_peer(degree: Triplet[S] | Quadruple[S], kind: Callable[..., T], **others: object) -> T:
    """Call `kind`, another library's constructor, with floats, matching its parameters by name.

    `others` are passed on, for a constructor that needs more than the channels.

    >>> from plithogenic import Triplet
    >>> from plithogenic.interop import to_peer
    >>> to_peer(Triplet(0.6, 0.1, 0.3), lambda truth, falsity, indeterminacy: (truth, falsity))
    (0.6, 0.3)
    """
    expect(degree, (Triplet, Quadruple), "the degree")
    parts = dict(zip(degree.shape.roles, degree.floats(), strict=True))
    names: Iterable[str] = inspect.signature(kind).parameters
    roles = {name: PEER_ROLES[name.lower()] for name in names if name.lower() in PEER_ROLES}
    fits = sorted(roles.values()) == sorted(degree.shape.roles) == sorted(parts)
    require(fits, "the parameters of {} do not name the channels of {}", kind, degree)
    return kind(**{name: parts[role] for name, role in roles.items()}, **others)
