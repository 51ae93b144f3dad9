"""`transform` rebuilds a value with each of its numbers changed, by the public constructors."""

from collections.abc import Callable
from typing import TypeVar, cast

import attrs

from plithogenic import Cases, Degree, Label, Table, Truth
from plithogenic.scalars import choose

T = TypeVar("T")


def transform(value: T, change: Callable[[object], object]) -> T:
    """Apply `change` to every leaf of a value."""

    def within(part: object) -> object:
        if isinstance(part, Degree):
            return part.with_parts(map(change, part.parts))
        if isinstance(part, Table):
            return part.map(within)
        if isinstance(part, dict):
            return {key: within(x) for key, x in part.items()}
        if isinstance(part, Cases):
            return choose((member, cast("Truth", change(test))) for member, test in part.branches)
        if isinstance(part, tuple | list) and not isinstance(part, Label):
            return getattr(part, "_make", type(part))(map(within, part))
        if attrs.has(kind := type(part)) and not isinstance(part, Label):
            return kind(*(within(getattr(part, x.name)) for x in attrs.fields(kind) if x.init))
        return change(part)

    return cast("T", within(value))
