"""`reported`: what a row says about its own success. Only a known word for success is one."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache

from plithogenic.data.files.cells import as_text
from plithogenic.data.files.columns import WRAPPER
from plithogenic.data.observations import Outcome, is_absent
from plithogenic.data.replies.endings import Ending, ending
from plithogenic.errors import brief

_FINE = {
    "status": re.compile(
        r"(http |parsed?[-_ ])?(ok(ay)?|success(ful)?|succeeded|parsed|valid|pass(ed)?|done|stop"
        r"|complete(d)?|finished|true|yes|[ty✓✔]|1(\.0)?|200(\.0| ok)?|no[-_ ]?errors?)"
    ),
    "error": re.compile(r"false|no|[fn]|0(\.0)?|ok|no[-_ ]?errors?|\[\]|\{('\w+': none(, )?)*\}"),
}
# A wrapper also holds counts, progress and the errors of single calls. Only these fail all of it.
_RUN_FAILED = {
    "status": re.compile(r"false|no|fail.*|err.*|time(d )?out"),
    "error": re.compile(r"true|yes"),
    "finish": re.compile(r"fail.*|err.*"),
}


@lru_cache(maxsize=256)
def _is_fine(field: str, text: str) -> bool:
    if field == "finish":
        return ending(text) in (Ending.WHOLE, Ending.CUT_OFF)
    return is_absent(text) or bool(_FINE[field].fullmatch(text.strip().lower().rstrip(".!")))


def shows_success(texts: Collection[str]) -> bool:
    """Whether a status column marks its successes, so that an empty cell in it is none."""
    return any(_is_fine("status", text) for text in set(texts))


def reported(
    cells: Mapping[str, object], flags: Mapping[str, str], remark: Callable[[str], object]
) -> tuple[Outcome, str] | None:
    """The outcome and reason of a row that is no success. `flags` has each column's field."""
    doubts = {x: as_text(cells[x]) for x in flags if not _is_fine(flags[x], str(cells[x]))}
    if not doubts:
        return None
    around = [x for x in flags if x.startswith(f"{WRAPPER}.")]
    speaks = any(flags[x] == "status" and not is_absent(cells[x]) for x in flags.keys() - around)
    for name in around:
        text = doubts.get(name)
        if text and (speaks or not _RUN_FAILED[flags[name]].fullmatch(text.lower())):
            remark(f"did not take {name} = {brief(doubts.pop(name))} for a failure")
    if not doubts:
        return None
    name, text = max(doubts.items(), key=lambda x: len(x[1]))  # A message says more than a flag.
    outcome = Outcome.EXCLUDED if text.lower() == Outcome.EXCLUDED else Outcome.FAILED
    return outcome, f"its {name.strip().lower()} is {brief(text, 120)}"
