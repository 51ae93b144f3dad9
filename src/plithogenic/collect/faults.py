"""What went wrong with a call: whether to try again, and how much of the run it puts in doubt.

`refusal` reads an HTTP error as a `Fault`. Its `Rule` says after how many in a row `Breakers` give
up its `Scope`.
"""

from __future__ import annotations

import json
import math
import re
import time
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from enum import Enum
from typing import NamedTuple, TypeAlias

import attrs

from plithogenic.data.files.runlog import Record

_FEW, _MANY = 3, 20
_BAD_KEY = re.compile(
    r"(invalid|incorrect|expired|wrong).api.?key|api.?key.(is.)?(invalid|not.valid|expired)", re.I
)
_UNPAID = re.compile(r"insufficient.(quota|credit|balance)|balance.is.too.low", re.I)
_OF_ONE_MODEL = re.compile(r"(?<![a-z])(model|provider)", re.I)
_OF_ONE_PROMPT = re.compile(
    r"moderation|flagged|content.(filter|policy|management)|context.(length|window|size)|too.long",
    re.I,
)


class Scope(Enum):
    """The cells that would meet the same fault."""

    RUN = "the run stopped"
    MODEL = "{model} is dropped"
    REQUESTS = "{model} is dropped for requests like those of {protocol}"
    """One model's cells that send the same parameters."""


class Rule(NamedTuple):
    """After how many cells in a row a kind of fault gives its scope up."""

    scope: Scope
    at_first: int
    once_answered: int = _MANY
    by_statement: bool = False
    """The prompt may be at fault, so `at_first` counts different statements."""


FATAL = Rule(Scope.RUN, 1, 1)
UNREACHABLE = Rule(Scope.RUN, _FEW)
BARRED = Rule(Scope.MODEL, 1, 1)
FORBIDDEN = Rule(Scope.REQUESTS, _FEW)
REJECTED = Rule(Scope.REQUESTS, _FEW, by_statement=True)
UNSUPPORTED = Rule(Scope.REQUESTS, 1)
UNRELIABLE = Rule(Scope.REQUESTS, _MANY)


@attrs.define(eq=False)
class Fault(Exception):
    message: str
    rule: Rule | None = UNRELIABLE
    """None if the fault says nothing about any other cell."""
    pause: float | None = None
    """The least wait before another attempt. Without one, the call is not tried again."""
    evidence: Record = attrs.field(factory=dict)
    """What the server did send, for the log."""


def _pause(headers: Mapping[str, str]) -> float:
    """The seconds that Retry-After asks for, as a number, in milliseconds or as a date."""
    for name, unit in ("retry-after-ms", 1e-3), ("x-ms-retry-after-ms", 1e-3), ("retry-after", 1):
        with suppress(ValueError):
            if 0 <= (number := float(headers.get(name, ""))) < math.inf:
                return number * unit
    with suppress(ValueError, OverflowError):
        then, now = (parsedate_tz(headers.get(name, "")) for name in ("retry-after", "date"))
        if then:  # By the server's own clock, where it shows it.
            return max(0, mktime_tz(then) - (mktime_tz(now) if now else time.time()))
    return 0


def refusal(status: int, detail: str, headers: Mapping[str, str]) -> Fault:
    message = f"HTTP {status}: {detail}"
    if status in (401, 402) or _UNPAID.search(detail) or (status < 500 and _BAD_KEY.search(detail)):
        rule = BARRED if _OF_ONE_MODEL.search(detail) else FATAL
        return Fault(f"authentication or billing was refused ({message})", rule)
    if status in (200, 408, 409, 429) or status >= 500:
        return Fault(message, pause=_pause(headers))
    if status < 400:
        advice = "redirects are not followed, so give the final base URL"
        return Fault(f"HTTP {status}: {advice}", UNREACHABLE)
    if status == 413 or _OF_ONE_PROMPT.search(detail):
        return Fault(message, None)
    return Fault(message, FORBIDDEN if status in (403, 404) else REJECTED)


_Work: TypeAlias = tuple[str, ...]


def _work(cell: Record) -> dict[Scope, _Work]:
    model, parameters = cell["request"]["model"], json.dumps(cell["request"] | {"messages": None})
    return {Scope.RUN: (), Scope.MODEL: (model,), Scope.REQUESTS: (model, parameters)}


class Breakers:
    """Counts the faults in a row of the run, of each model, and of each set of its parameters."""

    def __init__(self, concurrency: int) -> None:
        self._many = max(_MANY, 2 * concurrency)  # One hiccup fails every call that is in flight.
        self._failing: dict[tuple[_Work, Rule], list[str]] = defaultdict(list)
        self._answered: set[_Work] = set()
        self._dropped: dict[_Work, str] = {}

    def reason(self, cell: Record) -> str:
        """Why the cell is not to be asked, if it is not."""
        work = _work(cell).values() if self._dropped else ()
        return next((self._dropped[x] for x in work if x in self._dropped), "")

    def succeeded(self, cell: Record) -> None:
        work = _work(cell).values()
        self._answered.update(work)
        for key in [key for key in self._failing if key[0] in work]:
            del self._failing[key]

    def failed(self, cell: Record, fault: Fault) -> str:
        """If the fault gives some work up, this says which and why."""
        if (rule := fault.rule) is None or (own := _work(cell)[rule.scope]) in self._dropped:
            return ""
        statements = self._failing[own, rule]
        statements.append(cell["statement"])
        count = len(set(statements)) if rule.by_statement else len(statements)
        limit = rule.once_answered if own in self._answered else rule.at_first
        if len(statements) < self._many and (count < limit or limit == _MANY):
            return ""
        what = rule.scope.value.format(model=cell["request"]["model"], protocol=cell["protocol"])
        advice = " (--omit, --top-logprobs and --max-tokens change what is sent)"
        self._dropped[own] = f"{what}: {fault.message}{advice if rule is REJECTED else ''}"
        return self._dropped[own]
