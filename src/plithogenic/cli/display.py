"""Text and tables in the terminal.

`say` prints paragraphs and `show` a table. Nothing is read as markup, and no number is cut.
"""

import shutil
import textwrap
from collections.abc import Iterable, Mapping
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from plithogenic.data.text import printable

_PIPED_WIDTH, _GAP, _LONGEST_WHOLE_WORD = 132, "  ", 60


def _console() -> Console:
    return Console(width=shutil.get_terminal_size((_PIPED_WIDTH, 24)).columns, highlight=False)


def _wrapped(text: str, width: int, bullet: str = "") -> list[str]:
    """Lines that break between words only. A longer word sticks out."""
    wrapper = textwrap.TextWrapper(
        width, bullet, " " * len(bullet), break_long_words=False, break_on_hyphens=False
    )
    return [line for paragraph in text.split("\n") for line in wrapper.wrap(paragraph)]


def say(paragraphs: Iterable[str], bullet: str = "", style: str = "") -> None:
    """Print paragraphs, and then an empty line."""
    console = _console()
    lines = [x for text in paragraphs for x in _wrapped(printable(text), console.width, bullet)]
    console.print(Text("\n".join([*lines, ""]), style), soft_wrap=True)


def _widths(columns: list[list[str]], room: int) -> list[int] | None:
    """The widest columns give way, down to their longest word. None if that is not enough."""
    widths = [max(cell_len(line) for x in cells for line in x.split("\n")) for cells in columns]
    least = [max(cell_len(word) for x in cells for word in x.split() or ["-"]) for cells in columns]
    least = [min(size, _LONGEST_WHOLE_WORD) for size in least]
    if sum(least) > room:
        return None
    while sum(widths) > room:
        widths[max(range(len(widths)), key=lambda n: (widths[n] > least[n], widths[n]))] -= 1
    return widths


def _row(cells: list[str], widths: list[int], numeric: Iterable[bool]) -> list[str]:
    lines = []
    for parts in zip_longest(*map(_wrapped, cells, widths), fillvalue=""):
        padded = [
            " " * (width - cell_len(x)) + x if right else x + " " * (width - cell_len(x))
            for x, width, right in zip(parts, widths, numeric, strict=True)
        ]
        lines.append(_GAP.join(padded).rstrip())
    return lines


def show(title: str, columns: Mapping[str, bool], rows: Iterable[list[str]], note: str) -> None:
    """Print a table, or a list where it cannot fit. `columns` says which of them hold numbers."""
    console, body = _console(), list(rows)
    names = [printable(name).replace("_", " ") for name in columns]
    console.print(
        Text("\n".join(_wrapped(printable(title), console.width)), "bold"), soft_wrap=True
    )
    cells = [list(column) for column in zip(names, *body, strict=True)]
    widths = _widths(cells, console.width - len(_GAP) * (len(names) - 1))
    if widths is None:
        entries = ("; ".join(map(": ".join, zip(names, row, strict=True))) for row in body)
        lines = [line for entry in entries for line in _wrapped(entry, console.width, "- ")]
    else:
        lines = _row(names, widths, columns.values())
        lines.append("─" * (sum(widths) + len(_GAP) * (len(names) - 1)))
        for row in body:
            lines += _row(row, widths, columns.values()) + [""] * (
                "\n" in row[0] and row is not body[-1]
            )
    console.print(Text("\n".join(lines)), soft_wrap=True)
    say([note], style="dim")
