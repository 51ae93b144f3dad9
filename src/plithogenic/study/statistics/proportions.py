"""`rates` by any grouping, and the tests that compare them: `association` and `mcnemar`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

import attrs
from scipy import stats

from plithogenic import Box, Quadruple, Triplet, is_hyper_true
from plithogenic.data import Observation
from plithogenic.data.selection import grouped
from plithogenic.errors import ensure
from plithogenic.scalars import RationalLike

TOLERANCE = Fraction(1, 1000)
"""By how much a sum must exceed one in a report: 0.001, as in the paper's code (Section 5.1).

>>> from plithogenic import Triplet, is_hyper_true, study
>>> is_hyper_true(Triplet(0.5, 0.5, 0.001), tolerance=study.TOLERANCE)
False
"""


@attrs.frozen(order=False)
class Rate:
    """A proportion, kept as its counts: `events` out of `total`.

    >>> from plithogenic import study
    >>> rate = study.Rate(104, 124)
    >>> round(rate.value, 2), [round(x, 2) for x in rate.interval()]
    (0.84, [0.76, 0.89])
    """

    events: int
    total: int

    def __attrs_post_init__(self) -> None:
        valid = 0 <= self.events <= self.total and self.total > 0
        ensure(valid, "{} of {} is not a rate", self.events, self.total)

    @property
    def value(self) -> float:
        """The proportion."""
        return self.events / self.total

    def interval(self, level: float = 0.95) -> tuple[float, float]:
        """Wilson's interval. Like the paper's tests, it treats replies as independent."""
        return _wilson(self.events, self.total, level)


@lru_cache(maxsize=4096)
def _wilson(events: int, total: int, level: float) -> tuple[float, float]:
    low, high = stats.binomtest(events, total).proportion_ci(level, "wilson")
    return float(low), float(high)


@attrs.frozen(order=False)
class Significance:
    """A test's `statistic`, its degrees of freedom `df`, and its p-value `p`.

    >>> from plithogenic import study
    >>> study.mcnemar(5, 5)
    Significance(statistic=0.0, df=1, p=1.0)
    """

    statistic: float
    df: int
    p: float


def point_in(observation: Observation) -> Triplet | Quadruple:
    """A parsed row's verdict, or its box's midpoint."""
    verdict: Any = observation.verdict
    return verdict.midpoint if isinstance(verdict, Box) else verdict


def hyper_true(observation: Observation, tolerance: RationalLike = TOLERANCE) -> bool:
    """Whether a row's verdict, or its box's midpoint, sums above one by more than the `tolerance`.

    >>> from plithogenic import study
    >>> from plithogenic.data import read_records
    >>> study.hyper_true(read_records([{"T": 0.5, "I": 1, "F": 0.5}])[0])
    True
    """
    if observation.verdict is None:
        return False
    return is_hyper_true(point_in(observation), tolerance=tolerance)


def rates(
    observations: Iterable[Observation],
    by: str | Sequence[str] = (),
    event: Callable[[Observation], bool] = hyper_true,
) -> dict[tuple[str, ...], Rate]:
    """The rate of an `event`, by default hyper-truth, among the parsed verdicts of each group.

    `by` names the fields that make the groups.

    >>> from plithogenic import study
    >>> from plithogenic.data import read_records
    >>> rows = read_records({"model": "m", "T": 1, "I": i, "F": 0} for i in (0, 1))
    >>> study.rates(rows, by="model")
    {('m',): Rate(events=1, total=2)}
    """
    groups = grouped((x for x in observations if x.verdict is not None), by)
    return {key: Rate(sum(map(event, group)), len(group)) for key, group in groups.items()}


def association(groups: Iterable[Rate]) -> Significance | None:
    """Test whether the rates of some `groups` differ: Pearson's χ², with Yates's correction for
    two.

    It is None for fewer than two groups, and when the event always or never occurs.

    >>> from plithogenic import study
    >>> round(study.association([study.Rate(9, 10), study.Rate(1, 10)]).statistic, 1)
    9.8
    """
    table = [(rate.events, rate.total - rate.events) for rate in groups]
    if len(table) < 2 or not all(map(sum, zip(*table, strict=True))):
        return None
    result = stats.chi2_contingency(table)
    return Significance(float(result.statistic), int(result.dof), float(result.pvalue))


def mcnemar(only_first: int, only_second: int) -> Significance | None:
    """Test whether two paired rates differ: McNemar's χ², with continuity correction.

    `only_first` and `only_second` count the pairs with the event on one side alone. It is None if
    there are none.

    >>> from plithogenic import study
    >>> round(study.mcnemar(12, 2).p, 3)
    0.016
    """
    ensure(min(only_first, only_second) >= 0, "counts must not be negative")
    if only_first + only_second == 0:
        return None
    correction = 0.5 * (only_first != only_second)  # Correcting no difference would enlarge it.
    fewer, more = sorted((only_first, only_second))
    result = stats.chisquare([fewer + correction, more - correction])
    return Significance(float(result.statistic), 1, float(result.pvalue))
