"""Weighted means of several degrees, or of sets of them.

`aggregate` is the neutrosophic average, made of roots of products. `pool` is the plain mean.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from functools import reduce
from operator import mul
from typing import Any, Literal, TypeAlias, TypeVar, cast, overload

from plithogenic.degrees.base import AnyDegree, D, Degree, Kind, Q, R, Same, same_kind
from plithogenic.degrees.scales import UNIT
from plithogenic.degrees.sets import DegreeSet, Key, Whole, pointwise
from plithogenic.errors import WrongTypeError, brief, expect
from plithogenic.scalars import RationalLike, Scalar, ScalarLike, as_term, exact, require, total

T = TypeVar("T")
Mean: TypeAlias = Literal["arithmetic", "geometric"]


def with_shares(
    degrees: Iterable[object], shares: Iterable[Any] | None, name: str
) -> tuple[list[Any], list[Scalar]]:
    """The degrees, or sets of them, and one share for each. Where both have labels, by those."""
    expect(degrees, Iterable, "the degrees or sets, in a list,")
    require(not isinstance(degrees, Degree), "give the degrees in a list, not {} alone", degrees)
    given = list(degrees.values() if isinstance(degrees, Mapping) else degrees)
    require(len(given) > 0, "there must be at least one degree to combine")
    if hasattr(degrees, "keys") and hasattr(shares, "keys"):  # Mappings or series.
        labels, by_label = list(degrees.keys()), dict(cast("Mapping[object, ScalarLike]", shares))
        require(set(labels) == by_label.keys(), "the labels {} and {} differ", labels, [*by_label])
        shares = [by_label[label] for label in labels]
    if isinstance(shares, Mapping | Set | str) or not isinstance(shares, Iterable | None):
        raise WrongTypeError(f"give one {name} for each degree, in order, not {brief(shares)}")
    read = [exact(x, name) for x in ([1] * len(given) if shares is None else shares)]
    rule = f"{{}} degrees need one {name} each, not {{}}"
    require(len(given) == len(read), rule, len(given), len(read))
    return given, read


def _columns(degrees: Sequence[AnyDegree]) -> list[tuple[Scalar, ...]]:
    for degree in degrees:
        same_kind(degrees[0], degree)
    return list(zip(*(degree.parts for degree in degrees), strict=True))


_Weights: TypeAlias = Iterable[ScalarLike] | None


@overload
def aggregate(degrees: Iterable[Kind[Q, R]], weights: _Weights = ..., *, mean: Mean = ...) -> R: ...
@overload
def aggregate(  # type: ignore[overload-overlap]
    degrees: Mapping[Key, Kind[Q, R]],
    weights: _Weights | Mapping[Key, ScalarLike] = ...,
    *,
    mean: Mean = ...,
) -> R: ...
@overload
def aggregate(
    degrees: Iterable[Mapping[Key, Kind[Q, R]]], weights: _Weights = ..., *, mean: Mean = ...
) -> Mapping[Key, R]: ...
@overload
def aggregate(
    degrees: Iterable[DegreeSet[Any]] | Mapping[Key, DegreeSet[Any] | Mapping[Any, Any]],
    weights: _Weights | Mapping[Key, ScalarLike] = ...,
    *,
    mean: Mean = ...,
) -> Any: ...
def aggregate(
    degrees: Iterable[object], weights: Iterable[Any] | None = None, *, mean: Mean = "arithmetic"
) -> object:
    """The neutrosophic weighted average of some degrees, or place by place of sets.

    `weights` count in proportion, and by default are equal. If the degrees are a mapping or a
    series, the weights may be one too, with the same labels.

    The arithmetic `mean` has T = 1 - Π(1 - T)^w, I = ΠI^w and F = ΠF^w, so one T of 1, or one I or
    F of 0, decides that channel. The "geometric" one is its dual, and `pool` is the plain mean.
    Roots stay exact, so the result holds terms. Degrees on a wider scale count as shares of it.

    >>> from plithogenic import Triplet, aggregate
    >>> aggregate([Triplet(0.5, 0.5, 0), Triplet(0, 0.5, 1)])
    Triplet(1 - sqrt(2)/2, 1/2, 0)
    """
    require(mean in ("arithmetic", "geometric"), "mean = {} is not arithmetic or geometric", mean)
    values, given = with_shares(degrees, weights, "weight")
    for weight in given:
        require(weight >= 0, "weight = {} must not be negative", weight)
    require((whole := total(given)) > 0, "nothing to aggregate: every weight is 0")
    shares = [weight / whole for weight in given]

    def product(values: Iterable[Scalar]) -> Scalar:
        return reduce(mul, (as_term(x) ** w for x, w in zip(values, shares, strict=True)))

    def at(here: Sequence[AnyDegree], _: None) -> AnyDegree:
        scale, _names, roles = here[0].shape
        columns = (map(scale.to_unit, column) for column in _columns(here))
        parts = (
            1 - product(1 - x for x in column)
            if (role == "t") == (mean == "arithmetic")
            else product(column)
            for role, column in zip(roles, columns, strict=True)
        )
        return here[0].with_parts(map(scale.from_unit, parts))

    return pointwise(at, values)


@overload
def pool(degrees: Iterable[Same[D]], contradictions: Iterable[RationalLike]) -> D: ...
@overload
def pool(degrees: Iterable[Kind[Q, R]], contradictions: Iterable[ScalarLike]) -> R: ...
@overload
def pool(degrees: Iterable[Whole], contradictions: Iterable[RationalLike]) -> Whole: ...
@overload
def pool(
    degrees: Iterable[Mapping[Key, D]], contradictions: Iterable[RationalLike]
) -> Mapping[Key, D]: ...
@overload
def pool(degrees: Mapping[Key, T], contradictions: Mapping[Key, RationalLike]) -> T: ...
def pool(degrees: Iterable[object], contradictions: Iterable[Any]) -> object:
    """The plain mean of some degrees, or place by place of sets.

    Each counts by one minus its entry in `contradictions`, which says how far its attribute value
    opposes the dominant one.

    >>> from plithogenic import Triplet, pool
    >>> pool([Triplet(1, 0, 0), Triplet(0, 0, 1)], [0, 0.75])
    Triplet(0.8, 0, 0.2)
    """
    require(contradictions is not None, "give one contradiction for each degree")
    values, opposed = with_shares(degrees, contradictions, "contradiction")
    weights = [1 - UNIT.admit(c, "contradiction") for c in opposed]
    require((whole := total(weights)) > 0, "nothing to pool: every contradiction is 1")

    def at(here: Sequence[AnyDegree], _: None) -> AnyDegree:
        sums = (total(map(mul, weights, column)) for column in _columns(here))
        return here[0].with_parts(x / whole for x in sums)

    return pointwise(at, values)
