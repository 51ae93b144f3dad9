"""The run log's format: JSON Lines, one record for each reply or failed call.

`parse_record` checks a line, `cell_of` names what it asked, and `result_of` parses its reply. A
`LogReader` makes observations of whole logs.
"""

from __future__ import annotations

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

import attrs

from plithogenic import FormatError, Scale
from plithogenic.data.credentials import hide_in_request
from plithogenic.data.observations import UNREADABLE, Observation, Outcome, Reading
from plithogenic.data.replies.endings import Ending, ending
from plithogenic.data.replies.parser import Keep, ReplyError, read_reply, require_whole, text_of
from plithogenic.data.replies.probes import NoProbabilitiesError, answer_masses
from plithogenic.data.shapes import Shape
from plithogenic.errors import brief

FORMAT, VERSION = "plithogenic-run", 1
Record = dict[str, Any]
_Settings = tuple[str, str]
"""A digest of the prompts, and the parameters as JSON."""
_Entry = tuple[_Settings, Observation]
_FIELDS = {
    "cell": str, "protocol": str, "variant": str, "shape": str, "scale": str, "statement": str,
    "phenomenon": str, "repetition": int, "tags": dict, "request": dict,
}  # fmt: skip
OF_THE_CALL = "time", "server", "finish_reason"
_TORN = Observation(
    protocol=UNREADABLE, outcome=Outcome.FAILED, reason="the line is torn or damaged"
)


def looks_like_log(start: str) -> bool:
    return f'"{FORMAT}"' in start.lstrip().partition("\n")[0] and start.lstrip().startswith("{")


def parse_record(line: str, place: str) -> Record | None:
    """A checked record, or None if the line is not whole JSON."""
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise FormatError(f"{place} is not a record of a run log")
    if record.get("version") != VERSION:
        raise FormatError(
            f"{place} has format version {brief(record.get('version'))}, and this release reads "
            f"version {VERSION}: a newer version needs a newer plithogenic"
        )
    valid = (
        all(isinstance(record.get(name), kind) for name, kind in _FIELDS.items())
        and record["shape"] in list(Shape)
        and record["scale"].upper() in Scale.__members__
        and all(
            isinstance(x, str) for x in [record["request"].get("model"), *record["tags"].values()]
        )
    )
    if not valid:
        raise FormatError(f"{place} is a damaged record: a field is missing or of the wrong type")
    return record


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


def _asked(record: Record) -> dict[str, Any]:
    """The request, less what cannot change the reading: credentials, and a probe's length."""
    request, _ = hide_in_request(record["request"])
    is_limited_probe = record["shape"] == Shape.PROBE and "max_tokens" in request
    return request | {"max_tokens": 1} if is_limited_probe else request


def cell_of(record: Record) -> str:
    """The name of what was asked. Release 0.1.0 stored a digest of the whole request."""
    asked = _asked(record)
    if "cell" in record and asked == record["request"]:
        return str(record["cell"])
    return digest(record["protocol"], asked, *map(record.get, ("statement", "repetition", "tags")))


def _parameters(record: Record) -> dict[str, Any]:
    return {name: x for name, x in _asked(record).items() if name not in ("messages", "model")}


def interruption(record: Record) -> str:
    """Why the server stopped the reply midway, if it did."""
    reason = record.get("finish_reason")
    if ending(reason) is not Ending.INTERRUPTED:
        return ""
    return f"the reply was interrupted, with finish_reason {brief(reason)}"


def generated(usage: object) -> bool:
    """Whether a response's usage bills for any tokens beyond the prompt."""
    given = usage if isinstance(usage, dict) else {}
    n = {name.removesuffix("_tokens"): x for name, x in given.items() if type(x) is int}
    return bool(n.get("completion") or n.get("output") or n.get("total", 0) > n.get("prompt", 1e99))


def _value(record: Record, keep: Keep) -> Reading:
    shape, finish_reason = Shape(record["shape"]), record.get("finish_reason")
    if record.get("refusal"):
        raise ReplyError(f"the model refused: {brief(record['refusal'])}")
    if shape is Shape.PROBE and ending(finish_reason) is not Ending.FILTERED:
        return answer_masses(record.get("top_logprobs"))
    require_whole(finish_reason)
    if record.get("reply") is None and finish_reason is None and generated(record.get("usage")):
        raise ReplyError("cut off at the token limit: the tokens were spent before any reply")
    return read_reply(text_of(record.get("reply")), shape, Scale[record["scale"].upper()], keep)


class Result(NamedTuple):
    outcome: Outcome
    reason: str = ""
    is_final: bool = True
    """If not, the next run asks again."""
    value: Reading | None = None

    @property
    def tallied(self) -> tuple[Outcome, str]:
        """What a run counts it under: its outcome, and why if it failed."""
        return self.outcome, self.reason if self.outcome is Outcome.FAILED else ""


def result_of(record: Record, keep: Keep = "only") -> Result:
    """Parse a record's raw reply. The log stores no parsed value, so a re-parse is always open."""
    if reason := str(record.get("error") or interruption(record)):
        return Result(Outcome.FAILED, reason, is_final=False)
    try:
        return Result(Outcome.PARSED, value=_value(record, keep))
    except ReplyError as error:
        outcome = Outcome.FAILED if record["shape"] == Shape.PROBE else Outcome.EXCLUDED
        return Result(outcome, str(error), not isinstance(error, NoProbabilitiesError))


def answered_by(record: Record) -> str:
    """The model that answered, if it is not the one that was asked for."""
    return "" if record.get("model") in (None, record["request"]["model"]) else str(record["model"])


def observe(record: Record, result: Result, place: str = "") -> Observation:
    who = {"provider": str(record.get("provider") or ""), "answered_by": answered_by(record)}
    return Observation(
        protocol=record["protocol"],
        statement=record["statement"],
        model=record["request"]["model"],
        phenomenon=record["phenomenon"],
        repetition=str(record["repetition"]),
        value=result.value,
        outcome=result.outcome,
        reason=result.reason,
        place=place,
        tags=record["tags"] | {name: x for name, x in who.items() if x},
        file=place.rpartition(":")[0],
        columns=_parameters(record) | {x: record.get(x) for x in OF_THE_CALL},
    )


def _item(x: Observation) -> object:
    return x.file, x.statement, x.tags.get("context"), x.tags.get("condition")


def _variant_names(entries: list[_Entry]) -> dict[tuple[str, _Settings, str], str]:
    """Models may need different parameters, but one model under two sets is two conditions.

    The settings under which the most models gave a value get the plain name.
    """
    parsed = {(x.protocol, settings, x.model) for settings, x in entries if x.value is not None}
    models = Counter(each[:2] for each in parsed)
    asked = dict.fromkeys((x.protocol, settings, x.model) for settings, x in entries)
    numbers: dict[object, dict[object, int]] = defaultdict(dict)

    def number(group: object, member: object) -> int:
        return numbers[group].setdefault(member, len(numbers[group]) + 1)

    names = {}
    for each in sorted(asked, key=lambda x: -models[x[:2]] * (x in parsed)):
        protocol, (prompts, parameters), model = each
        variant = number(protocol, (prompts, number((protocol, prompts, model), parameters)))
        names[each] = protocol if variant == 1 else f"{protocol}#{variant}"
    return names


class LogReader:
    """Reads logs together, so that a copied record counts once and settings are never pooled."""

    def __init__(self, keep: Keep) -> None:
        self._keep = keep
        self._replies: dict[tuple[str, str], _Entry] = {}
        self._failures: dict[str, _Entry] = {}
        self._torn: list[Observation] = []
        self._phenomena: dict[object, str] = {}
        """A phenomenon is not sent, so an item's latest holds for all its rows in that log."""

    def add(self, lines: Iterable[str], path: str) -> None:
        for number, line in enumerate(lines, 1):
            place = f"{path}:{number}"
            record = parse_record(line, place)
            if record is not None:
                settings = record["variant"], json.dumps(_parameters(record), sort_keys=True)
                result = result_of(record, self._keep)
                entry = settings, observe(record, result, place)
                self._phenomena[_item(entry[1])] = record["phenomenon"]
                if result.is_final:
                    self._replies.setdefault((cell_of(record), str(record.get("time"))), entry)
                else:
                    self._failures[cell_of(record)] = entry
            elif line.strip():
                self._torn.append(attrs.evolve(_TORN, place=place, file=path))

    def observations(self) -> list[Observation]:
        """Each reply, and the last failure of each cell that has none."""
        answered = {cell for cell, _ in self._replies}
        failures = [entry for cell, entry in self._failures.items() if cell not in answered]
        entries = [*self._replies.values(), *failures]
        names = _variant_names(entries)
        found = []
        for settings, x in entries:
            labels = names[x.protocol, settings, x.model], self._phenomena[_item(x)]
            if labels != (x.protocol, x.phenomenon):
                x = attrs.evolve(x, protocol=labels[0], phenomenon=labels[1])
            found.append(x)
        return found + self._torn
