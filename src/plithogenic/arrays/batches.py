"""`Batch`: many degrees of one kind in a validated, read-only array."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import chain
from math import nextafter
from typing import Generic, TypeAlias, overload

import attrs
import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from plithogenic import UNIT, Box, Degree, InvalidValueError, Scale, Triplet
from plithogenic.arrays.labelled import Floats as Floats
from plithogenic.arrays.labelled import channels, expect_one_index
from plithogenic.degrees.base import same_kind
from plithogenic.degrees.boxes import Ranged
from plithogenic.degrees.names import ENDS, PEER_ROLES
from plithogenic.errors import expect
from plithogenic.scalars import rational, require
from plithogenic.structures.evaluations import D

Bools: TypeAlias = NDArray[np.bool_]
_Several: TypeAlias = slice | Bools | NDArray[np.integer] | list[int] | list[bool]
BLOCK = 16384
"""Rows are worked on this many at a time, so that temporaries stay in the processor's cache."""


@attrs.frozen(init=False, eq=False, order=False, repr=False, getstate_setstate=False)
class Batch(Generic[D]):
    """Many degrees of one kind, held as floats and validated once. It can be sliced or masked.

    Build one with `triplets`, `boxes` or `batch`. A float is the decimal that it prints as.

    >>> from plithogenic import arrays
    >>> x = arrays.triplets(rows=[[0.1, 0.2, 0.7], [0.5, 1, 0.5]])
    >>> x[arrays.is_hyper_true(x)].rows
    array([[0.5, 1. , 0.5]])
    """

    like: D
    """A degree of the batch's kind and scale."""
    columns: Floats
    """One row for each part, such as T, I and F, and one column for each degree."""

    def __init__(self, like: D, columns: ArrayLike) -> None:
        expect(like, Degree, "like")
        names = [name.lower() for name in like.shape.names]
        given = channels(columns, "columns", dict(zip(names, names, strict=True)), names, False)
        size = len(names)
        fits = given.ndim == 2 and len(given) == size
        require(fits, f"columns must have shape ({size}, N), not {{}}", given.shape)
        own = np.empty(given.shape)
        for start in range(0, len(own[0]), BLOCK):
            block = own[:, start : start + BLOCK]
            block[:] = given[:, start : start + BLOCK]
            for row in invalid_rows(like, block):
                try:
                    like.with_parts(block[:, row].tolist())
                except InvalidValueError as error:
                    raise InvalidValueError(f"row {start + row}: {error}") from None
        own.flags.writeable = False
        self.__attrs_init__(like, own)

    def __reduce__(self) -> tuple[object, ...]:
        return Batch, (self.like, self.columns)

    @property
    def rows(self) -> Floats:
        """The same numbers with one row for each degree."""
        return self.columns.T

    def __len__(self) -> int:
        return int(self.columns.shape[1])

    @overload
    def __getitem__(self, rows: int | np.integer) -> D: ...
    @overload
    def __getitem__(self, rows: _Several) -> Batch[D]: ...
    def __getitem__(self, rows: int | np.integer | _Several) -> D | Batch[D]:
        """One exact degree, or the batch of the rows that a slice, a mask or places select."""
        chosen = self.columns[:, rows]
        if chosen.ndim == 1:
            return self.like.with_parts(chosen.tolist())
        return Batch(self.like, chosen)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Floats:
        return np.array(self.rows, dtype=dtype, copy=copy)

    def __iter__(self) -> Iterator[D]:
        return (self[row] for row in range(len(self)))

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} {type(self.like).__name__} on {self.like.scale!r}>"


def rounded(degree: Degree) -> Sequence[float]:
    """The nearest floats, or their neighbours on one side if the nearest break its kind's rule."""
    nearest = degree.floats()
    sides = ([nextafter(x, end) for x in nearest] for end in (degree.scale.low, degree.scale.high))
    return next((x for x in chain([nearest], sides) if _is_valid(degree, x)), nearest)


def _is_valid(like: Degree, parts: Sequence[float]) -> bool:
    try:
        return like.with_parts(parts) is not None
    except InvalidValueError:
        return False


@cache
def _bits(number: float) -> int:
    return int(np.float64(number).view(np.uint64))


def is_plainly_valid(like: Degree, block: Floats, margin: float = 0) -> bool:
    """A quick test that a block has only valid degrees, a `margin` from any end but 0."""
    low, high = like.scale.low, like.scale.high - margin
    if not like._closed:
        return False
    if low == 0:  # One pass: as integers, negatives and NaN lie above all positives.
        inside = np.maximum.reduce(block.view(np.uint64), axis=None) <= _bits(high)
    else:
        inside = low + margin <= block.min() and block.max() <= high
    return bool(inside) and not (isinstance(like, Ranged) and (block[::2] > block[1::2]).any())


def invalid_rows(like: Degree | None, block: Floats) -> list[int]:
    """The places in a block of columns that break a rule of `like`, or else are not finite."""
    if like is None:
        finite = np.isfinite(block)
        return [] if finite.all() else np.flatnonzero(~finite.all(axis=0)).tolist()
    if is_plainly_valid(like, block):
        return []
    if not like._closed:  # Its rules are Python, so each row is asked.
        return [place for place, row in enumerate(block.T.tolist()) if not _is_valid(like, row)]
    valid = ((block >= like.scale.low) & (block <= like.scale.high)).all(axis=0)
    if isinstance(like, Ranged):
        valid &= (block[::2] <= block[1::2]).all(axis=0)
    return np.flatnonzero(~valid).tolist()


def triplets(
    *,
    rows: ArrayLike | Iterable[object] | None = None,
    columns: ArrayLike | Iterable[object] | None = None,
    scale: Scale = UNIT,
) -> Batch[Triplet[Fraction]]:
    """A batch of triplets on a `scale`, from `rows` of shape (N, 3) or `columns` of shape (3, N).

    A data frame, a mapping or records with labels such as T, I and F are read by those labels.

    >>> from plithogenic import arrays
    >>> arrays.triplets(columns=[[0.1, 1], [0.2, 0], [0.7, 0]])[0]
    Triplet(0.1, 0.2, 0.7)
    """
    require((rows is None) != (columns is None), "pass either rows= or columns=")
    name, shape = ("columns", "(3, N)") if rows is None else ("rows", "(N, 3)")
    parts = channels(columns if rows is None else rows, name, PEER_ROLES, "tif", rows is not None)
    fits, given = parts.ndim == 2 and len(parts) == 3, parts.shape[:: 1 if rows is None else -1]
    require(fits, f"{name} must have shape {shape}, not {{}}", given)
    return Batch(Triplet(0, 0, 0, scale=scale), parts)


def boxes(
    *, t: ArrayLike, i: ArrayLike, f: ArrayLike, n: ArrayLike | None = None, scale: Scale = UNIT
) -> Batch[Box[Fraction]]:
    """A batch of boxes on a `scale`, from an (N, 2) array of (low, high) rows for each channel.

    The channels are `t`, `i`, `f`, and `n` if there is one.

    >>> from plithogenic import arrays
    >>> arrays.boxes(t=[[0.4, 0.7]], i=[[0, 0.2]], f=[[0.3, 0.5]])[0].t
    Interval(0.4, 0.7)
    """
    expect_one_index((t, i, n, f))
    parts: list[Floats] = []
    for name, channel in {"t": t, "i": i, "n": n, "f": f}.items():
        if channel is not None:
            names = ENDS | {f"{name}_{x}": end for x, end in ENDS.items()}
            ends = channels(channel, name, names, ("low", "high"), by_row=True)
            rule = f"{name} must have shape (N, 2), not {{}}"
            require(ends.shape[:-1] == (2,), rule, ends.shape[::-1])
            parts.extend(ends)
    sizes = [len(part) for part in parts[::2]]
    require(len(set(sizes)) == 1, "the channels must have one length: {}", sizes)
    like = Box((0, 0), (0, 0), (0, 0), n=None if n is None else (0, 0), scale=scale)
    return Batch(like, np.array(parts))


def batch(degrees: Iterable[D]) -> Batch[D]:
    """A batch of these degrees. A part such as 1/3, which no float prints as, is refused.

    >>> from plithogenic import Fuzzy, arrays
    >>> arrays.batch([Fuzzy(0.5), Fuzzy(1)])[1]
    Fuzzy(1)
    """
    given = list(degrees)
    require(len(given) > 0, "a batch needs at least one degree, to know its kind")
    expect(given[0], Degree, "a degree in a batch")
    for degree in given:
        same_kind(given[0], degree)
    known: dict[int, float] = {}  # By identity: equal decimals are mostly one cached object.
    for degree in given:
        for part in degree.parts:
            if id(part) not in known:
                known[id(part)] = float(part)
                rule = "no float is exactly {} in {}: round it yourself with .floats()"
                require(rational(float(part)) == part, rule, part, degree)
    rows = np.array([[known[id(part)] for part in degree.parts] for degree in given])
    return Batch(given[0], rows.T)
