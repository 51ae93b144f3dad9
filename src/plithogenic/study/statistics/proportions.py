"""Rates by any grouping, and the tests that compare them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

import attrs
from scipy import stats

from plithogenic import Box, is_hyper_true
from plithogenic.data import Observation
from plithogenic.data.selection import grouped
from plithogenic.errors import ensure
from plithogenic.scalars import RationalLike

TOLERANCE = Fraction(1, 1000)
"""The tolerance of the paper's empirical code (Section 5.1), and the default of every report."""


@attrs.frozen(order=False)
class Rate:
    """`events` out of `total`."""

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
    """A test's statistic, degrees of freedom and p-value."""

    statistic: float
    df: int
    p: float


def hyper_true(observation: Observation, tolerance: RationalLike = TOLERANCE) -> bool:
    """Whether the emitted verdict sums above one. For a box, its midpoint is meant."""
    verdict = observation.verdict
    if verdict is None:
        return False
    return is_hyper_true(
        verdict.midpoint if isinstance(verdict, Box) else verdict, tolerance=tolerance
    )


def rates(
    observations: Iterable[Observation],
    by: str | Sequence[str] = (),
    event: Callable[[Observation], bool] = hyper_true,
) -> dict[tuple[str, ...], Rate]:
    """The rate of an event among the parsed verdicts, for each group such as ("model",)."""
    groups = grouped((x for x in observations if x.verdict is not None), by)
    return {key: Rate(sum(map(event, group)), len(group)) for key, group in groups.items()}


def association(groups: Iterable[Rate]) -> Significance | None:
    """Pearson's χ² across groups, with Yates's correction for two. None if it is undefined.

    It is undefined for fewer than two groups, and when the event always or never occurs.
    """
    table = [(rate.events, rate.total - rate.events) for rate in groups]
    if len(table) < 2 or not all(map(sum, zip(*table, strict=True))):
        return None
    result = stats.chi2_contingency(table)
    return Significance(float(result.statistic), int(result.dof), float(result.pvalue))


def mcnemar(only_first: int, only_second: int) -> Significance | None:
    """McNemar's test with continuity correction. None if no pair is discordant."""
    ensure(min(only_first, only_second) >= 0, "counts must not be negative")
    if only_first + only_second == 0:
        return None
    correction = 0.5 * (only_first != only_second)  # Correcting no difference would enlarge it.
    fewer, more = sorted((only_first, only_second))
    result = stats.chisquare([fewer + correction, more - correction])
    return Significance(float(result.statistic), 1, float(result.pvalue))
