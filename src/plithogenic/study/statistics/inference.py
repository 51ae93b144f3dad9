"""Section 6's rules: the item is the unit of inference, and a decision is three-way.

`bootstrap`, `correlation` and `standardised_difference` each give an `Estimate`, of which `gate`
makes a `Decision`.
"""

from __future__ import annotations

import math
import warnings
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from enum import StrEnum
from statistics import mean
from typing import Any, Literal

import attrs
import numpy as np
from scipy import stats

from plithogenic.errors import ensure

RESAMPLES = 3000


@attrs.frozen(order=False)
class Estimate:
    """A statistic's `value`, with a bootstrap interval from `low` to `high` over so many `items`.

    >>> from plithogenic import study
    >>> study.bootstrap([0, 0, 1, 1], items="aabb")
    Estimate(value=0.5, low=0.0, high=1.0, items=2)
    """

    value: float
    low: float
    high: float
    items: int


class Decision(StrEnum):
    """What a `gate` says of a hypothesis: support, discard, or inconclusive.

    >>> from plithogenic import study
    >>> study.gate(study.Estimate(0.1, 0, 0.2, items=60), above=0.05).name
    'INCONCLUSIVE'
    """

    SUPPORT = "support"
    DISCARD = "discard"
    INCONCLUSIVE = "inconclusive"


def is_constant(values: Sequence[float]) -> bool:
    """Whether the values differ by no more than the rounding of a mean."""
    return math.isclose(min(values), max(values), rel_tol=1e-12)


def by_item(values: Sequence[Any], items: Sequence[Hashable]) -> dict[Hashable, list[Any]]:
    ensure(
        len(values) == len(items), "{} values need as many items, not {}", len(values), len(items)
    )
    groups = defaultdict(list)
    for item, value in zip(items, values, strict=True):
        groups[item].append(value)
    return groups


def _item_means(values: Sequence[float], items: Sequence[Hashable]) -> list[float]:
    ensure(all(map(math.isfinite, values)), "the values must be finite")
    # Unlike fmean, this gives equal values one mean however many they are, so ties stay ties.
    return [mean(map(float, group)) for group in by_item(values, items).values()]


def _resampled(
    samples: list[Any], statistic: Callable[..., Any], seed: int, level: float, **options: Any
) -> Estimate:
    for sample in samples:
        ensure(len(sample) > 1, "a bootstrap needs at least two items, not {}", len(sample))
    arrays = [np.asarray(sample) for sample in samples]
    options = {"n_resamples": RESAMPLES, "batch": 100, "method": "percentile"} | options
    with warnings.catch_warnings(action="ignore"):  # A resample may be constant.
        value = float(statistic(*arrays))
        draws = stats.bootstrap(arrays, statistic, rng=seed, **options)
        tails = [(1 - level) / 2, (1 + level) / 2]
        low, high = np.nanquantile(draws.bootstrap_distribution, tails, method="nearest")
    return Estimate(
        value,
        float(low),
        float(high),
        sum(map(len, samples)) // (len(samples) if options.get("paired") else 1),
    )


def bootstrap(
    values: Sequence[Any],
    items: Sequence[Hashable],
    statistic: Callable[[Any], float] | None = None,
    *,
    resamples: int = RESAMPLES,
    level: float = 0.95,
    seed: int = 0,
) -> Estimate:
    """Resample whole `items`, so that an item's repetitions never count as independent.

    The default `statistic` is the mean of the items' means. Your own gets an array of the drawn
    items' `values`, each of which may be a row. The interval has that `level`, from so many
    `resamples` and the `seed`.

    >>> from plithogenic import study
    >>> study.bootstrap([0, 0, 0, 1], items="aaab").value
    0.5
    """
    if statistic is None:
        return _resampled([_item_means(values, items)], np.mean, seed, level, n_resamples=resamples)
    groups = [np.asarray(group) for group in by_item(values, items).values()]

    def on_items(drawn: Any) -> float:
        return statistic(np.concatenate([groups[place] for place in drawn]))

    places = [range(len(groups))]
    return _resampled(places, on_items, seed, level, n_resamples=resamples, vectorized=False)


def standardised_difference(
    a: Sequence[float],
    a_items: Sequence[Hashable],
    b: Sequence[float],
    b_items: Sequence[Hashable],
    *,
    level: float = 0.95,
    seed: int = 0,
) -> Estimate:
    """Cohen's d between the item means of two conditions that have different items.

    `a` and `b` are the values, each with its items. `level` and `seed` are as for `bootstrap`.

    >>> from plithogenic import study
    >>> study.standardised_difference([3, 4, 5], "abc", [1, 2, 3], "def").value
    2.0
    """
    shared = set(a_items) & set(b_items)
    ensure(not shared, "the items {} are in both conditions: bootstrap their differences", shared)

    def cohen(x: Any, y: Any, axis: int = -1) -> Any:
        squares = x.var(axis) * x.shape[axis] + y.var(axis) * y.shape[axis]
        return (x.mean(axis) - y.mean(axis)) / (
            squares / (x.shape[axis] + y.shape[axis] - 2)
        ) ** 0.5

    return _resampled([_item_means(a, a_items), _item_means(b, b_items)], cohen, seed, level)


def correlation(
    x: Sequence[float],
    y: Sequence[float],
    items: Sequence[Hashable],
    *,
    method: Literal["pearson", "spearman"] = "pearson",
    level: float = 0.95,
    seed: int = 0,
) -> Estimate | None:
    """The correlation of the `items`' means of `x` and `y`. None if either is constant.

    `method` is "pearson" or "spearman". `level` and `seed` are as for `bootstrap`.

    >>> from plithogenic import study
    >>> round(study.correlation([1, 2, 3, 4], [1, 3, 2, 4], items="abcd").value, 2)
    0.8
    """
    ensure(method in ("pearson", "spearman"), "method = {} is not pearson or spearman", method)
    means = [_item_means(x, items), _item_means(y, items)]
    if len(means[0]) < 2 or any(map(is_constant, means)):
        return None

    def coefficient(a: Any, b: Any, axis: int = -1) -> Any:
        if method == "spearman":
            a, b = stats.rankdata(a, axis=axis), stats.rankdata(b, axis=axis)
        return stats.pearsonr(a, b, axis=axis).statistic

    return _resampled(means, coefficient, seed, level, paired=True)


def gate(estimate: Estimate, *, above: float | None = None, below: float | None = None) -> Decision:
    """Decide whether an `estimate` lies `above` or `below` a threshold.

    It supports that if the whole interval passes, and discards it if all of it falls short. With
    both thresholds, the hypothesis is that the value lies outside the band between them.

    >>> from plithogenic import study
    >>> study.gate(study.Estimate(0.21, 0.18, 0.25, items=60), above=0.05, below=-0.05).name
    'SUPPORT'
    """
    ensure(above is not None or below is not None, "a gate needs above= or below=")
    top, bottom = math.inf if above is None else above, -math.inf if below is None else below
    ensure(bottom <= top, "below = {} must not exceed above = {}", below, above)
    if estimate.low > top or estimate.high < bottom:
        return Decision.SUPPORT
    return (
        Decision.DISCARD if bottom < estimate.low and estimate.high < top else Decision.INCONCLUSIVE
    )


def joint_gate(decisions: Iterable[Decision]) -> Decision:
    """Combine `decisions`: support only if every one supports, and discard if any discards.

    >>> from plithogenic import study
    >>> study.joint_gate([study.Decision.SUPPORT, study.Decision.INCONCLUSIVE]).name
    'INCONCLUSIVE'
    """
    found = set(decisions)
    ensure(bool(found), "a joint gate needs at least one decision")
    if Decision.DISCARD in found:
        return Decision.DISCARD
    return Decision.SUPPORT if found == {Decision.SUPPORT} else Decision.INCONCLUSIVE
