"""The orders, operators and means, row by row.

Each, such as `meet` or `conjunction`, takes batches, and has its scalar namesake's formula.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike

import plithogenic as p
from plithogenic import PRODUCT, PRODUCT_NORM, UNIT, Complement, Order, TNorm, Triplet
from plithogenic.arrays.batches import Batch, Bools, Floats
from plithogenic.arrays.labelled import floats
from plithogenic.arrays.lifting import Function, compute, decide, length_of
from plithogenic.degrees.aggregation import Mean, with_shares
from plithogenic.degrees.base import Exact, same_kind
from plithogenic.degrees.connectives import Indeterminacy
from plithogenic.errors import expect
from plithogenic.scalars import RationalLike, rational, require

T = TypeVar("T")
_Several: TypeAlias = Iterable[T] | Mapping[Any, T]


def _degrees(
    function: Function,
    batches: Sequence[Batch[Exact]],
    varying: dict[str, float | Floats] | None = None,
    **options: object,
) -> Batch[Exact]:
    return cast("Batch[Exact]", compute(function, batches, varying, **options))


def meet(a: Batch[Exact], b: Batch[Exact], order: Order = PRODUCT) -> Batch[Exact]:
    """The greatest lower bound of each pair of rows under an `order`. It is exact.

    >>> from plithogenic import arrays
    >>> x, y = arrays.triplets(rows=[[1, 0, 0]]), arrays.triplets(rows=[[0.5, 0.5, 0]])
    >>> arrays.meet(x, y).rows
    array([[0.5, 0. , 0. ]])
    """
    expect(order, Order, "order")
    return _degrees(order.meet, [a, b])


def join(a: Batch[Exact], b: Batch[Exact], order: Order = PRODUCT) -> Batch[Exact]:
    """The least upper bound of each pair of rows under an `order`. It is exact.

    >>> from plithogenic import arrays
    >>> x, y = arrays.triplets(rows=[[1, 0, 0]]), arrays.triplets(rows=[[0.5, 0.5, 0]])
    >>> arrays.join(x, y).rows
    array([[1. , 0.5, 0. ]])
    """
    expect(order, Order, "order")
    return _degrees(order.join, [a, b])


def leq(a: Batch[Exact], b: Batch[Exact], order: Order = PRODUCT) -> Bools:
    """Whether each row of `a` lies at or below that of `b` under an `order`.

    >>> from plithogenic import TRUTH, arrays
    >>> x, y = arrays.triplets(rows=[[1, 0, 0]]), arrays.triplets(rows=[[0.5, 0.5, 0]])
    >>> arrays.leq(y, x, TRUTH)
    array([ True])
    """
    expect(order, Order, "order")
    length_of([a, b])
    same_kind(a.like, b.like)
    signs = np.array([[-1 if role in order.falling else 1] for role in a.like.shape.roles])
    return np.asarray((signs * a.columns <= signs * b.columns).all(axis=0))


def _contradiction(
    given: RationalLike | ArrayLike, batches: Sequence[Batch[Exact]]
) -> dict[str, float | Floats]:
    if isinstance(given, float | int) or np.ndim(cast("ArrayLike", given)) == 0:
        return {"contradiction": float(UNIT.admit(given, "contradiction"))}
    if isinstance(given, list | tuple) and any(isinstance(c, Fraction | str) for c in given):
        given = [float(rational(UNIT.admit(c, "contradiction"))) for c in given]
    length, values = length_of(batches), floats(given, "contradiction")
    require(values.shape == (length,), "{} rows need one contradiction or one each", length)
    for row in np.flatnonzero(~((values >= 0) & (values <= 1)))[:1]:
        UNIT.admit(values[row], f"row {row}: contradiction")
    return {"contradiction": values}


def _connected(
    operator: Function,
    batches: Sequence[Batch[Exact] | None],
    c: RationalLike | ArrayLike,
    **how: object,
) -> Batch[Exact]:
    given = cast(
        "Sequence[Batch[Exact]]",
        batches[:1] if len(batches) == 2 and batches[1] is None else batches,
    )
    return _degrees(operator, given, _contradiction(c, given), **how)


def conjunction(
    x: Batch[Exact],
    y: Batch[Exact] | None = None,
    *more: Batch[Exact],
    contradiction: RationalLike | ArrayLike = 0,
    norm: TNorm = PRODUCT_NORM,
    indeterminacy: Indeterminacy = "mean",
) -> Batch[Exact]:
    """Plithogenic AND of the batches `x`, `y` and any more, row by row.

    `contradiction` is one number, or one for each row. `norm` and `indeterminacy` are as for
    `plithogenic.conjunction`.

    >>> from plithogenic import arrays
    >>> x, y = arrays.triplets(rows=[[1, 0, 0]]), arrays.triplets(rows=[[0.5, 0.5, 0]])
    >>> arrays.conjunction(x, y, contradiction=0.25).rows
    array([[0.625, 0.25 , 0.   ]])
    """
    return _connected(
        p.conjunction, (x, y, *more), contradiction, norm=norm, indeterminacy=indeterminacy
    )


def disjunction(
    x: Batch[Exact],
    y: Batch[Exact] | None = None,
    *more: Batch[Exact],
    contradiction: RationalLike | ArrayLike = 0,
    norm: TNorm = PRODUCT_NORM,
    indeterminacy: Indeterminacy = "mean",
) -> Batch[Exact]:
    """Plithogenic OR of the batches `x`, `y` and any more, row by row.

    `contradiction`, `norm` and `indeterminacy` are as for `conjunction`.

    >>> from plithogenic import arrays
    >>> x, y = arrays.triplets(rows=[[1, 0, 0]]), arrays.triplets(rows=[[0.5, 0.5, 0]])
    >>> arrays.disjunction(x, y).rows
    array([[1.  , 0.25, 0.  ]])
    """
    return _connected(
        p.disjunction, (x, y, *more), contradiction, norm=norm, indeterminacy=indeterminacy
    )


def is_included(x: Batch[Exact], y: Batch[Exact], *, contradiction: RationalLike = 0) -> Bools:
    """Whether each row of `x` lies within that of `y`, at one `contradiction`.

    >>> from plithogenic import arrays
    >>> x, y = arrays.triplets(rows=[[1, 0, 0]]), arrays.triplets(rows=[[0.5, 0.5, 0]])
    >>> arrays.is_included(y, x)
    array([ True])
    """
    c = rational(contradiction, "contradiction")
    return np.asarray(decide(p.is_included, [x, y], contradiction=c))


def complement(x: Batch[Exact], convention: Complement = Complement.STANDARD) -> Batch[Exact]:
    """The negation of each row under a `convention`, rounded as floats are.

    >>> from plithogenic import arrays
    >>> x = arrays.triplets(rows=[[0.8, 0.2, 0.1], [0.5, 0, 0.5]])
    >>> arrays.complement(x).rows
    array([[0.1, 0.8, 0.8],
           [0.5, 1. , 0.5]])
    """
    return _degrees(p.complement, [x], convention=convention)


def _aggregate(*degrees: Triplet, weights: Iterable[Fraction] | None, mean: Mean) -> object:
    return p.aggregate(degrees, weights, mean=mean)


def aggregate(
    batches: _Several[Batch[Exact]],
    weights: _Several[RationalLike] | None = None,
    *,
    mean: Mean = "arithmetic",
) -> Batch[Exact]:
    """The neutrosophic average across `batches`, such as one for each criterion.

    `weights` and `mean` are as for `plithogenic.aggregate`.

    >>> from plithogenic import arrays
    >>> x, y = arrays.triplets(rows=[[1, 0, 0]]), arrays.triplets(rows=[[0.5, 0.5, 0]])
    >>> arrays.aggregate([x, y], mean="geometric").rows.round(2)
    array([[0.71, 0.29, 0.  ]])
    """
    given, shares = with_shares(batches, weights, "weight")
    return _degrees(_aggregate, given, weights=tuple(map(rational, shares)), mean=mean)


def _pool(*degrees: Triplet, contradictions: Iterable[Fraction]) -> object:
    return p.pool(degrees, contradictions)


def pool(batches: _Several[Batch[Exact]], contradictions: _Several[RationalLike]) -> Batch[Exact]:
    """The plain mean across `batches`, each weighted by one minus its entry in `contradictions`.

    >>> from plithogenic import arrays
    >>> x, y = arrays.triplets(rows=[[1, 0, 0]]), arrays.triplets(rows=[[0.5, 0.5, 0]])
    >>> arrays.pool([x, y], [0, 0]).rows
    array([[0.75, 0.25, 0.  ]])
    """
    require(contradictions is not None, "give one contradiction for each batch")
    given, opposed = with_shares(batches, contradictions, "contradiction")
    return _degrees(_pool, given, contradictions=tuple(map(rational, opposed)))
