"""What a row says about its own success. Only a known word for success is one."""

import re
from collections.abc import Mapping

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


def reported(cells: Mapping[str, object], flags: Mapping[str, str]) -> tuple[Outcome, str] | None:
    """The outcome and reason of a row that is no success. `flags` has each column's field."""
    said = {name: as_text(cells[name]) for name in flags if not is_absent(cells[name])}
    doubts = [name for name, text in said.items() if not _FINE[flags[name]].fullmatch(text.lower())]
    if not doubts:
        return None
    name = max(doubts, key=lambda x: len(said[x]))  # A message says more than a flag.
    outcome = Outcome.EXCLUDED if said[name].lower() == Outcome.EXCLUDED else Outcome.FAILED
    return outcome, f"its {name.strip().lower()} is {brief(said[name], 120)}"
