"""The classes of degrees and boxes, row by row.

Each, such as `is_hyper_true`, hands its scalar namesake to `decide`, so its verdicts are exact.
"""

from __future__ import annotations

from fractions import Fraction
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

import plithogenic as p
from plithogenic import Point
from plithogenic.arrays.batches import Batch, Bools
from plithogenic.arrays.lifting import decide
from plithogenic.arrays.measures import Boxes, Polar
from plithogenic.degrees.base import Exact
from plithogenic.scalars import RationalLike, rational

Summed = TypeVar("Summed", bound=Point)

Classes: TypeAlias = NDArray[np.object_]


def _margin(tolerance: RationalLike) -> Fraction:
    return rational(tolerance, "tolerance")


def is_hyper_true(x: Batch[Summed], *, tolerance: RationalLike = 0) -> Bools:
    """Whether each row sums above one by more than the `tolerance`, exactly.

    >>> from plithogenic import arrays
    >>> x = arrays.triplets(rows=[[0.33, 0.56, 0.11], [0.34, 0.56, 0.11]])
    >>> arrays.is_hyper_true(x)
    array([False,  True])
    """
    return decide(p.is_hyper_true, [x], tolerance=_margin(tolerance))


def normalisation(x: Batch[Summed], *, tolerance: RationalLike = 0) -> Classes:
    """Whether each row sums below one, to one within the `tolerance`, or above it.

    >>> from plithogenic import arrays
    >>> x = arrays.triplets(rows=[[0.8, 0.2, 0.1], [0.5, 0, 0.5]])
    >>> arrays.normalisation(x)[1].name
    'NORMALISED'
    """
    return decide(p.normalisation, [x], tolerance=_margin(tolerance))


def uses_extended_range(x: Batch[Exact], *, tolerance: RationalLike = 0) -> Bools:
    """Whether any part of each row lies outside [0, 1] by more than the `tolerance`.

    >>> from plithogenic import OVERSET, arrays
    >>> x = arrays.triplets(rows=[[1.5, 0, 0], [1, 0, 0]], scale=OVERSET)
    >>> arrays.uses_extended_range(x)
    array([ True, False])
    """
    return decide(p.uses_extended_range, [x], tolerance=_margin(tolerance))


def para_state(x: Batch[Polar]) -> Classes:
    """The `State` of each row in the para-analyser.

    >>> from plithogenic import arrays
    >>> x = arrays.triplets(rows=[[0.8, 0.2, 0.1], [0.5, 0, 0.5]])
    >>> arrays.para_state(x)[0].name
    'TRUE'
    """
    return np.asarray(decide(p.para_state, [x]))


def overflow_possible(
    x: Boxes, channels: str | None = None, *, tolerance: RationalLike = 0
) -> Bools:
    """Whether some selection from each box's `channels` sums above one, beyond the `tolerance`.

    >>> from plithogenic import arrays
    >>> x = arrays.boxes(t=[[0.4, 0.7]], i=[[0, 0.2]], f=[[0.3, 0.5]])
    >>> arrays.overflow_possible(x)
    array([ True])
    """
    return decide(p.overflow_possible, [x], tolerance=_margin(tolerance), channels=channels)


def overflow_necessary(
    x: Boxes, channels: str | None = None, *, tolerance: RationalLike = 0
) -> Bools:
    """Whether every selection from each box's `channels` sums above one, beyond the `tolerance`.

    >>> from plithogenic import arrays
    >>> x = arrays.boxes(t=[[0.4, 0.7]], i=[[0, 0.2]], f=[[0.3, 0.5]])
    >>> arrays.overflow_necessary(x)
    array([False])
    """
    return decide(p.overflow_necessary, [x], tolerance=_margin(tolerance), channels=channels)


def paraconsistency(x: Boxes, *, tolerance: RationalLike = 0) -> Classes:
    """Whether T + F in each box exceeds one, beyond the `tolerance`, never, sometimes or always.

    >>> from plithogenic import arrays
    >>> x = arrays.boxes(t=[[0.4, 0.7]], i=[[0, 0.2]], f=[[0.3, 0.5]])
    >>> arrays.paraconsistency(x)[0].name
    'PARTIAL'
    """
    return decide(p.paraconsistency, [x], tolerance=_margin(tolerance))
