"""What an analysis yields: a `Section`, which the terminal, the JSON and the page all show.

`rate_cells`, `said` and their kin put a statistic in a row or in words.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

import attrs

from plithogenic.data.text import printable
from plithogenic.study.statistics.inference import Estimate
from plithogenic.study.statistics.proportions import Rate, Significance

Cell: TypeAlias = str | int | float | None
Row: TypeAlias = dict[str, Cell]
MAX_SHOWN = 60
"""The most rows of a table that are shown unless all are asked for. The JSON has them all."""


class Panel(NamedTuple):
    """A drawing on matplotlib axes. Panels with one caption are one figure, on one colour scale."""

    caption: str
    title: str
    draw: Callable[..., object]
    inches: tuple[float, float]


@attrs.frozen(order=False)
class Section:
    """One table of a report: its `key` in the JSON, a `title`, a `note`, and `rows` as dicts.

    An entry of None is undefined for these data.

    >>> from plithogenic import study
    >>> study.Section("sure", "No indeterminacy", "", [{"replies": 4}]).columns
    ['replies']
    """

    key: str
    title: str
    note: str
    rows: list[Row]
    findings: Sequence[str] = attrs.field(default=(), kw_only=True)
    """What the table says, for the top of the report."""
    detail: bool = attrs.field(default=False, kw_only=True)
    """Whether the terminal leaves the table out unless all are asked for."""
    panels: Sequence[Panel] = attrs.field(default=(), kw_only=True, repr=False)

    @property
    def columns(self) -> list[str]:
        """The column names."""
        return list(dict.fromkeys(name for row in self.rows for name in row))

    def is_numeric(self, column: str) -> bool:
        """Whether the column holds numbers."""
        return not any(isinstance(row.get(column), str) for row in self.rows)

    def shown(self, most: int | None = MAX_SHOWN) -> list[list[str]]:
        """The first rows, as text."""
        columns = self.columns
        return [[_text(name, row.get(name, "")) for name in columns] for row in self.rows[:most]]

    @property
    def footnote(self) -> str:
        """The note, and how many rows are not shown."""
        hidden = len(self.rows) - MAX_SHOWN
        return self.note + f" --all and --json have {hidden:,} more rows." * (hidden > 0)


def _text(column: str, cell: Cell) -> str:
    if cell is None:
        return "undefined"
    if isinstance(cell, float):
        return p_value(cell) if column == "p" else f"{round(cell, 3) + 0:.3f}"
    return f"{cell:,}" if isinstance(cell, int) else printable(str(cell)[:2000]) or "–"


def p_value(p: float) -> str:
    return f"{p:.4f}" if p >= 0.001 else f"{p:.1e}" if p else "<1e-300"


def rate_cells(rate: Rate, event: str = "hyper_true") -> Row:
    low, high = rate.interval()
    return {event: rate.events, "of": rate.total, "rate": rate.value, "low": low, "high": high}


def test_cells(test: Significance | None) -> Row:
    return attrs.asdict(test) if test else dict.fromkeys(("statistic", "df", "p"))


def estimate_cells(estimate: Estimate | None) -> Row:
    return {name: getattr(estimate, name, None) for name in ("value", "low", "high")}


def said(rate: Rate) -> str:
    low, high = (100 * x for x in rate.interval())
    return f"{rate.events:,}/{rate.total:,} = {rate.value:.0%} [{low:.0f}–{high:.0f}]"


def said_test(test: Significance | None) -> str:
    if test is None:
        return "no test is defined"
    return f"χ²({test.df}) = {test.statistic:.2f}, p = {p_value(test.p)}".replace("= <", "< ")


def listed(parts: Iterable[str], most: int = 8) -> str:
    given = list(parts)
    return "; ".join(given[:most]) + f"; and {len(given) - most:,} more" * (len(given) > most)


def clipped(text: str, limit: int = 90) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
