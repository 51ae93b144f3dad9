"""What a row says about its own success. Only a known word for success is one."""

import re
from collections.abc import Mapping
from functools import lru_cache

from plithogenic.data.files.cells import as_text
from plithogenic.data.observations import Outcome, is_absent
from plithogenic.errors import brief

_FINE = {
    "status": re.compile(
        r"(http |parsed?[-_ ])?(ok(ay)?|success(ful)?|succeeded|parsed|valid|pass(ed)?|done|stop"
        r"|complete(d)?|finished|true|yes|[ty✓✔]|1(\.0)?|200(\.0| ok)?|no[-_ ]?errors?)"
    ),
    "error": re.compile(r"false|no|[fn]|0(\.0)?|ok|no[-_ ]?errors?|\{\}|\[\]"),
}


@lru_cache(maxsize=256)
def _is_fine(field: str, text: str) -> bool:
    return is_absent(text) or bool(_FINE[field].fullmatch(text.strip().lower().rstrip(".!")))


def reported(cells: Mapping[str, object], flags: Mapping[str, str]) -> tuple[Outcome, str] | None:
    """The outcome and reason of a row that is no success. `flags` has each column's field."""
    doubts = {x: as_text(cells[x]) for x in flags if not _is_fine(flags[x], str(cells[x]))}
    if not doubts:
        return None
    name, text = max(doubts.items(), key=lambda x: len(x[1]))  # A message says more than a flag.
    outcome = Outcome.EXCLUDED if text.lower() == Outcome.EXCLUDED else Outcome.FAILED
    return outcome, f"its {name.strip().lower()} is {brief(text, 120)}"
