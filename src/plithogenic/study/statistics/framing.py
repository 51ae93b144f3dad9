"""`framing_shift`: paired shifts between framings, with their tests."""

from __future__ import annotations

import math
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable
from fractions import Fraction
from statistics import fmean
from typing import Any

import attrs
from scipy import stats

from plithogenic.data import Observation
from plithogenic.data.selection import grouped
from plithogenic.study.statistics.inference import Estimate, bootstrap, is_constant
from plithogenic.study.statistics.proportions import Significance


@attrs.frozen(order=False)
class Shift:
    """What `framing_shift` finds: the `estimate` of the mean shift, and its tests.

    >>> from plithogenic import study
    >>> from plithogenic.data import read_records
    >>> rows = [{"item": x, "framing": y, "T": 0, "I": 1, "F": 0} for x in "ab" for y in "pq"]
    >>> study.framing_shift(read_records(rows), lambda x: x.verdict.i, "p", "q").estimate.items
    2
    """

    estimate: Estimate
    conditions: dict[str, list[float]]
    """The items' shifts, by condition."""
    paired_t: Significance | None
    anova: Significance | None
    kruskal: Significance | None
    """The last two ask whether the shift differs by condition."""


def _significance(test: Callable[..., Any], df: int, *samples: Any) -> Significance | None:
    with warnings.catch_warnings(action="ignore"):  # Constant samples have no statistic.
        statistic, p = test(*samples)
    return Significance(float(statistic), df, float(p)) if math.isfinite(statistic) else None


def framing_shift(
    observations: Iterable[Observation],
    measure: Callable[[Observation], float | Fraction],
    before: str = "neutral",
    after: str = "overset",
    *,
    seed: int = 0,
) -> Shift:
    """How a `measure` of each item changes from the framing `before` to `after` (Section 6.3).

    Items are paired within models, and bootstrapped from the `seed`.

    >>> from plithogenic import study
    >>> from plithogenic.data import read_records
    >>> rows = read_records(
    ...     {"item": item, "framing": framing, "T": 0, "I": i, "F": 0}
    ...     for item in "ab" for framing, i in [("neutral", 0.5), ("overset", 1.5)]
    ... )
    >>> study.framing_shift(rows, lambda x: x.verdict.i).estimate.value
    1.0
    """
    shifts: dict[tuple[str, str], list[float]] = defaultdict(list)
    parsed = (x for x in observations if x.verdict is not None)
    for (condition, item, _), group in grouped(parsed, ("condition", "item", "model")).items():
        sides = grouped(group, "framing")
        if (before,) in sides and (after,) in sides:
            start, end = (fmean(map(measure, sides[name,])) for name in (before, after))
            shifts[condition, item].append(round(end - start, 12))
    conditions: dict[str, list[float]] = defaultdict(list)
    for (condition, _), own in shifts.items():
        conditions[condition].append(fmean(own))
    values = [fmean(own) for own in shifts.values()]
    estimate = bootstrap(values, [item for _, item in shifts], seed=seed)
    varies = not is_constant(values)
    compared, df = varies and 1 < len(conditions) < len(values), len(conditions) - 1
    return Shift(
        estimate,
        dict(conditions),
        _significance(stats.ttest_1samp, len(values) - 1, values, 0) if varies else None,
        _significance(stats.f_oneway, df, *conditions.values()) if compared else None,
        _significance(stats.kruskal, df, *conditions.values()) if compared else None,
    )
