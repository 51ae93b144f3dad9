"""The run log's format: JSON Lines, one record for each reply or failed call."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import attrs

from plithogenic import FormatError, Scale
from plithogenic.data.observations import UNREADABLE, Observation, Outcome, Reading
from plithogenic.data.replies.parser import Keep, ReplyError, answer_masses, read_reply
from plithogenic.data.shapes import Shape
from plithogenic.errors import brief

FORMAT, VERSION = "plithogenic-run", 1
Record = dict[str, Any]
_Settings = tuple[str, str]
_FIELDS = {
    "cell": str, "protocol": str, "variant": str, "shape": str, "scale": str, "statement": str,
    "phenomenon": str, "repetition": int, "tags": dict, "request": dict,
}  # fmt: skip
_ACCOUNT = "time", "server", "finish_reason"
_TORN = Observation(
    protocol=UNREADABLE, outcome=Outcome.FAILED, reason="the line is torn or damaged"
)


def looks_like_log(start: str) -> bool:
    return f'"{FORMAT}"' in start.lstrip().partition("\n")[0] and start.lstrip().startswith("{")


def parse_record(line: str | bytes, place: str) -> Record | None:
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


def _parameters(record: Record) -> dict[str, Any]:
    return {name: x for name, x in record["request"].items() if name != "messages"}


def observe(record: Record, place: str = "", keep: Keep = "only") -> Observation:
    """Parse a record's raw reply. The log stores no parsed value, so a re-parse is always open."""
    shape = Shape(record["shape"])
    value: Reading | None = None
    outcome, reason = Outcome.FAILED, str(record.get("error") or "")
    try:
        if reason:
            pass
        elif shape is Shape.PROBE:
            value = answer_masses(record.get("top_logprobs"))
        elif record.get("refusal"):
            raise ReplyError(f"the model refused: {brief(record['refusal'])}")
        elif shape is Shape.ANSWER and record.get("finish_reason") == "length":
            raise ReplyError("the answer is incomplete")
        else:
            value = read_reply(record.get("reply"), shape, Scale[record["scale"].upper()], keep)
    except ReplyError as error:
        outcome = Outcome.FAILED if shape is Shape.PROBE else Outcome.EXCLUDED
        cut_off = outcome is Outcome.EXCLUDED and record.get("finish_reason") == "length"
        reason = f"cut off at the token limit: {error}" if cut_off else str(error)
    provider = {"provider": str(record["provider"])} if record.get("provider") else {}
    return Observation(
        protocol=record["protocol"],
        statement=record["statement"],
        model=record["request"]["model"],
        phenomenon=record["phenomenon"],
        repetition=str(record["repetition"]),
        value=value,
        outcome=outcome if value is None else Outcome.PARSED,
        reason=reason,
        place=place,
        tags=record["tags"] | provider,
        file=place.rpartition(":")[0],
        columns=_parameters(record) | {x: record.get(x) for x in _ACCOUNT},
    )


class LogReader:
    """Reads logs together, so that a copied record counts once and settings are never pooled."""

    def __init__(self, keep: Keep) -> None:
        self._keep = keep
        self._replies: dict[tuple[str, str], tuple[_Settings, Observation]] = {}
        self._failures: dict[str, tuple[_Settings, Observation]] = {}
        self._torn: list[Observation] = []

    def add(self, lines: Iterable[str], path: str) -> None:
        for number, line in enumerate(lines, 1):
            place = f"{path}:{number}"
            record = parse_record(line, place)
            if record is not None:
                settings = record["variant"], json.dumps(_parameters(record), sort_keys=True)
                entry = settings, observe(record, place, self._keep)
                if record.get("error"):
                    self._failures[record["cell"]] = entry
                else:
                    self._replies.setdefault((record["cell"], str(record.get("time"))), entry)
            elif line.strip():
                self._torn.append(attrs.evolve(_TORN, place=place, file=path))

    def observations(self) -> list[Observation]:
        """Each reply, and the last failure of each cell that has none."""
        answered = {cell for cell, _ in self._replies}
        failures = [entry for cell, entry in self._failures.items() if cell not in answered]
        numbers: dict[object, dict[object, int]] = defaultdict(dict)

        def number(group: object, member: object) -> int:
            return numbers[group].setdefault(member, len(numbers[group]) + 1)

        found = []
        for (prompts, parameters), x in [*self._replies.values(), *failures]:
            # Models may need different parameters; one model under two sets is two conditions.
            variant = number(
                x.protocol, (prompts, number((x.protocol, prompts, x.model), parameters))
            )
            found.append(x if variant == 1 else attrs.evolve(x, protocol=f"{x.protocol}#{variant}"))
        return found + self._torn
