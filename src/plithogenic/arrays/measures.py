"""Distances, scores and the measures of boxes, row by row.

Each, such as `hamming` or `score`, hands its scalar namesake to `compute`.
"""

from __future__ import annotations

from fractions import Fraction
from typing import TypeAlias, TypeVar, cast

import plithogenic as p
from plithogenic import Box, Intuitionistic, Quadruple, Triplet
from plithogenic.arrays.batches import Batch, Floats
from plithogenic.arrays.lifting import Function, compute
from plithogenic.degrees.base import Exact

Polar = TypeVar("Polar", bound=Triplet | Quadruple | Intuitionistic)
Scored = TypeVar("Scored", bound=Triplet | Box)
Boxes: TypeAlias = Batch[Box[Fraction]]


def _numbers(function: Function, *batches: Batch[Exact], channels: str | None = None) -> Floats:
    options = {} if channels is None else {"channels": channels}
    return cast("Floats", compute(function, batches, None, **options))


def hamming(a: Batch[Exact], b: Batch[Exact]) -> Floats:
    """The sum of the channels' absolute differences, for each pair of rows.

    >>> from plithogenic import arrays
    >>> x, y = arrays.triplets(rows=[[1, 0, 0]]), arrays.triplets(rows=[[0.5, 0.5, 0]])
    >>> arrays.hamming(x, y)
    array([1.])
    """
    return _numbers(p.hamming, a, b)


def euclidean(a: Batch[Exact], b: Batch[Exact]) -> Floats:
    """The straight-line distance between each pair of rows.

    >>> from plithogenic import arrays
    >>> x, y = arrays.triplets(rows=[[1, 0, 0]]), arrays.triplets(rows=[[0.5, 0.5, 0]])
    >>> arrays.euclidean(x, y).round(3)
    array([0.707])
    """
    return _numbers(p.euclidean, a, b)


def chebyshev(a: Batch[Exact], b: Batch[Exact]) -> Floats:
    """The largest absolute difference of any part, for each pair of rows.

    >>> from plithogenic import arrays
    >>> x, y = arrays.triplets(rows=[[1, 0, 0]]), arrays.triplets(rows=[[0.5, 0.5, 0]])
    >>> arrays.chebyshev(x, y)
    array([0.5])
    """
    return _numbers(p.chebyshev, a, b)


def cosine(a: Batch[Exact], b: Batch[Exact]) -> Floats:
    """The cosine of the angle between each pair of rows. A row of zeros is an error.

    >>> from plithogenic import arrays
    >>> x, y = arrays.triplets(rows=[[1, 0, 0]]), arrays.triplets(rows=[[0.5, 0.5, 0]])
    >>> arrays.cosine(x, y).round(3)
    array([0.707])
    """
    return _numbers(p.cosine, a, b).clip(-1, 1)  # Only rounding can take it past those.


def score(x: Batch[Scored]) -> Floats:
    """The score of each row, (2 + T - I - F) / 3, in floats.

    Rounding can split a tie. `plithogenic.rank(dict(enumerate(x)))` ranks the rows exactly.

    >>> from plithogenic import arrays
    >>> x = arrays.triplets(rows=[[0.8, 0.2, 0.1], [0.5, 0, 0.5]])
    >>> arrays.score(x).round(3)
    array([0.833, 0.667])
    """
    return _numbers(p.score, x)


def accuracy(x: Batch[Scored]) -> Floats:
    """Truth less falsity, T - F, for each row or box's midpoint.

    >>> from plithogenic import arrays
    >>> x = arrays.triplets(rows=[[0.8, 0.2, 0.1], [0.5, 0, 0.5]])
    >>> arrays.accuracy(x).round(3)
    array([0.7, 0. ])
    """
    return _numbers(p.accuracy, x)


def certainty(x: Batch[Scored]) -> Floats:
    """The truth T of each row or box's midpoint. It is not `certainty_degree`.

    >>> from plithogenic import arrays
    >>> x = arrays.triplets(rows=[[0.8, 0.2, 0.1], [0.5, 0, 0.5]])
    >>> arrays.certainty(x)
    array([0.8, 0.5])
    """
    return _numbers(p.certainty, x)


def certainty_degree(x: Batch[Polar]) -> Floats:
    """How far truth outweighs falsity in each row: T - F. It is not `certainty`.

    >>> from plithogenic import arrays
    >>> x = arrays.triplets(rows=[[0.8, 0.2, 0.1], [0.5, 0, 0.5]])
    >>> arrays.certainty_degree(x).round(3)
    array([0.7, 0. ])
    """
    return _numbers(p.certainty_degree, x)


def contradiction_degree(x: Batch[Polar]) -> Floats:
    """How far truth and falsity together exceed one in each row: T + F - 1.

    >>> from plithogenic import arrays
    >>> x = arrays.triplets(rows=[[0.8, 0.2, 0.1], [0.5, 0, 0.5]])
    >>> arrays.contradiction_degree(x).round(3)
    array([-0.1,  0. ])
    """
    return _numbers(p.contradiction_degree, x)


def _sum_range(box: Box, channels: str | None = None) -> object:
    sums = p.sum_range(box, channels)
    return sums.low, sums.high


def sum_range(x: Boxes, channels: str | None = None) -> Floats:
    """The lowest and highest sum of each box's `channels`, by default all, as (N, 2).

    >>> from plithogenic import arrays
    >>> x = arrays.boxes(t=[[0.4, 0.7]], i=[[0, 0.2]], f=[[0.3, 0.5]])
    >>> arrays.sum_range(x, "tf").round(3)
    array([[0.7, 1.2]])
    """
    return _numbers(_sum_range, x, channels=channels)


def midpoint(x: Boxes) -> Floats:
    """Each box's centre, with a column for each channel.

    >>> from plithogenic import arrays
    >>> x = arrays.boxes(t=[[0.4, 0.7]], i=[[0, 0.2]], f=[[0.3, 0.5]])
    >>> arrays.midpoint(x).round(3)
    array([[0.55, 0.1 , 0.4 ]])
    """
    return _numbers(_midpoint, x)


def _midpoint(box: Box) -> object:
    return box.midpoint.parts


def widths(x: Boxes) -> Floats:
    """The width of each box's intervals as shares of the scale, with a column for each channel.

    >>> from plithogenic import arrays
    >>> x = arrays.boxes(t=[[0.4, 0.7]], i=[[0, 0.2]], f=[[0.3, 0.5]])
    >>> arrays.widths(x).round(3)
    array([[0.3, 0.2, 0.2]])
    """
    return _numbers(_widths, x)


def _widths(box: Box) -> object:
    return box.widths
