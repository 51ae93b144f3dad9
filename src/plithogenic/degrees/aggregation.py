"""Weighted means of several degrees."""

from collections.abc import Iterable, Mapping, Set
from functools import reduce
from operator import mul
from typing import Literal, TypeAlias, TypeVar, cast, overload

from plithogenic.degrees.base import AnyDegree, D, Kind, Q, R, Same, on_unit_scale, same_kind
from plithogenic.degrees.scales import UNIT
from plithogenic.errors import WrongTypeError, brief
from plithogenic.scalars import RationalLike, Scalar, ScalarLike, as_term, exact, require, total

T = TypeVar("T")
Mean: TypeAlias = Literal["arithmetic", "geometric"]


def in_order(shares: Iterable[T], name: str) -> list[T]:
    if isinstance(shares, Mapping | Set | str) or not isinstance(shares, Iterable):
        raise WrongTypeError(f"give one {name} for each degree, in order, not {brief(shares)}")
    return list(shares)


def _columns(
    degrees: Iterable[object], shares: Iterable[ScalarLike] | None, name: str
) -> tuple[AnyDegree, list[tuple[Scalar, ...]], list[Scalar]]:
    """The first degree, the parts of all place by place, and one share for each degree."""
    given = cast("list[AnyDegree]", list(degrees))
    require(len(given) > 0, "there must be at least one degree to combine")
    for degree in given:
        same_kind(given[0], degree)
    if hasattr(degrees, "keys") and hasattr(shares, "keys"):  # Two series, matched by label.
        labels, by_label = list(degrees.keys()), dict(cast("Mapping[object, ScalarLike]", shares))
        require(set(labels) == by_label.keys(), "the labels {} and {} differ", labels, [*by_label])
        shares = [by_label[label] for label in labels]
    read = [
        exact(x, name) for x in ([1] * len(given) if shares is None else in_order(shares, name))
    ]
    rule = f"{{}} degrees need one {name} each, not {{}}"
    require(len(given) == len(read), rule, len(given), len(read))
    return given[0], list(zip(*(degree.parts for degree in given), strict=True)), read


def aggregate(
    degrees: Iterable[Kind[Q, R]],
    weights: Iterable[ScalarLike] | None = None,
    *,
    mean: Mean = "arithmetic",
) -> R:
    """The neutrosophic weighted average. Weights count in proportion; by default they are equal.

    The arithmetic form has T = 1 - Π(1 - T)^w, I = ΠI^w and F = ΠF^w. The geometric form is its
    dual. Roots stay exact, so the result holds terms.

    >>> from plithogenic import Triplet
    >>> aggregate([Triplet(0.5, 0.5, 0), Triplet(0, 0.5, 1)])
    Triplet(1 - sqrt(2)/2, 1/2, 0)
    """
    require(mean in ("arithmetic", "geometric"), "mean = {} is not arithmetic or geometric", mean)
    like, columns, given = _columns(degrees, weights, "weight")
    on_unit_scale(like, "aggregation")
    for weight in given:
        require(weight >= 0, "weight = {} must not be negative", weight)
    require((whole := total(given)) > 0, "nothing to aggregate: every weight is 0")
    shares = [weight / whole for weight in given]

    def product(values: Iterable[Scalar]) -> Scalar:
        return reduce(mul, (as_term(x) ** w for x, w in zip(values, shares, strict=True)))

    parts = (
        1 - product(1 - x for x in column)
        if (role == "t") == (mean == "arithmetic")
        else product(column)
        for role, column in zip(like.shape.roles, columns, strict=True)
    )
    return cast("R", like.with_parts(parts))


@overload
def pool(degrees: Iterable[Same[D]], contradictions: Iterable[RationalLike]) -> D: ...
@overload
def pool(degrees: Iterable[Kind[Q, R]], contradictions: Iterable[ScalarLike]) -> R: ...
def pool(degrees: Iterable[object], contradictions: Iterable[ScalarLike]) -> object:
    """The mean of the degrees, each weighted by one minus its contradiction to the dominant value.

    >>> from plithogenic import Triplet
    >>> pool([Triplet(1, 0, 0), Triplet(0, 0, 1)], [0, 0.75])
    Triplet(0.8, 0, 0.2)
    """
    require(contradictions is not None, "give one contradiction for each degree")
    like, columns, opposed = _columns(degrees, contradictions, "contradiction")
    weights = [1 - UNIT.admit(c, "contradiction") for c in opposed]
    require((whole := total(weights)) > 0, "nothing to pool: every contradiction is 1")
    return like.with_parts(
        total(w * x for w, x in zip(weights, column, strict=True)) / whole for column in columns
    )
