"""`Display`, what a long job says as it goes, on standard error."""

from __future__ import annotations

import time
from contextlib import AbstractContextManager, nullcontext

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from plithogenic.data.text import printable

_SECONDS_BETWEEN_LINES = 30


class Display:
    """A bar on a terminal. Redirected, a line at each tenth of the work or each half minute."""

    def __init__(self, doing: str, total: int, unit: str, *, progress: bool = True) -> None:
        self._doing, self._unit = doing, unit
        self._console = console = Console(stderr=True, soft_wrap=True)
        live = console.is_terminal or console.is_jupyter
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        self._bar = Progress(*columns, console=console)
        self.shown: AbstractContextManager[object] = (
            self._bar if progress and live else nullcontext()
        )
        self._task = self._bar.add_task(doing, total=total)
        self._in_lines, self._total, self._count = progress and not live, max(total, 1), 0
        self._due = time.monotonic() + _SECONDS_BETWEEN_LINES

    def say(self, text: str) -> None:
        self._console.print(printable(text), markup=False, highlight=False, emoji=False)

    def advance(self) -> None:
        self._bar.advance(self._task)
        self._count += 1
        new_tenth = 10 * self._count % self._total < 10
        if self._in_lines and (new_tenth or time.monotonic() > self._due):
            self._due = time.monotonic() + _SECONDS_BETWEEN_LINES
            self.say(f"{self._doing}: {self._count:,} of {self._total:,} {self._unit}")
