"""Puts the observations of several files together.

`once` drops what an export repeats of another file, and `one_spelling` unites names that differ
only in letter case.
"""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import attrs

from plithogenic import FormatError
from plithogenic.data.files.contents import ACCOUNT
from plithogenic.data.observations import LABELS, TAGS, Observation, without_variant
from plithogenic.data.selection import grouped

_TIME_DIGITS = len("YYYYMMDDhhmmss")
_PLACE = re.compile(r"(.*?)((?::|(?:^|, )record )\d+(?:, record \d+)*)?", re.DOTALL)


def origin_of(x: Observation) -> str:
    """Where a row of our export came from."""
    return str(x.columns["place"]) if all(name in x.columns for name in ACCOUNT) else ""


def _split(x: Observation) -> Any:
    return _PLACE.fullmatch(origin_of(x) or x.place)


def _time(x: Observation) -> str:
    """The digits of a call's time, to the second, in whatever notation."""
    return re.sub(r"\D", "", str(x.columns.get("time") or ""))[:_TIME_DIGITS]


def _labels(x: Observation) -> list[str]:
    own = [getattr(x, name) for name in LABELS]
    return [*own, *(x.tags.get(name, "") for name in TAGS), _time(x)]


@lru_cache(maxsize=4096)
def _bare(label: str) -> str:
    """A label, free of what differs between two readings of one row, or what pandas changes."""
    return " ".join(without_variant(label).casefold().split()).removesuffix(".0")


def _value(x: Observation) -> object:
    return _bare(x.value) if isinstance(x.value, str) else x.value


def _repeats(part: list[Observation], other: list[Observation]) -> bool:
    """Whether each value stands on the same line of the other, and no label says otherwise."""
    lines: dict[str, list[Observation]] = {}
    for x in other:
        lines.setdefault(_split(x)[2], []).append(x)

    def same(a: Observation, b: Observation) -> bool:
        labels = zip(_labels(a), _labels(b), strict=True)
        agree = (x == y or _bare(x) == _bare(y) for x, y in labels if x and y)
        return _value(a) == _value(b) and all(agree)

    parsed = [x for x in part if x.value]
    return all(any(same(a, b) for b in lines.get(_split(a)[2], ())) for a in parsed or part)


def _overlaps(part: list[Observation], other: list[Observation]) -> bool:
    """Whether most rows are in the other too, and have its path or a call's time to show it."""
    one, that = (os.path.abspath(_split(rows[0])[1]) for rows in (part, other))
    if one != that and len(_time(part[0])) < _TIME_DIGITS:
        return False
    times = {_time(x) for x in part}
    mine, theirs = (
        Counter((_value(x), *map(_bare, _labels(x))) for x in rows if _time(x) in times)
        for rows in (part, other)
    )
    return 2 * (mine & theirs).total() > len(part)


def once(observations: list[Observation], say: Callable[[str], object]) -> list[Observation]:
    """Drops what an export repeats of another file, and keeps the rest apart by its origin.

    Files get renamed and moved, so a repeat is known by its content: all that the export has from
    one file stands on the same lines, with the same labels and times, in another.
    """
    exported = grouped(filter(origin_of, observations), "file")
    if not exported:
        return observations
    kept = [x for x in observations if not origin_of(x)]
    files = {file: rows for (file,), rows in grouped(kept, "file").items()}
    for (export,), rows in sorted(exported.items(), key=lambda each: -len(each[1])):
        parts: dict[str, list[Observation]] = {}
        for x in rows:
            parts.setdefault(_split(x)[1], []).append(x)
        earlier = list(files.items())
        for origin, part in parts.items():
            twin = next((name for name, other in earlier if _repeats(part, other)), None)
            if twin:
                say(f"{export}: {len(part):,} rows repeat those of {twin}, and count once.")
                continue
            for twin in (name for name, other in earlier if _overlaps(part, other)):
                raise FormatError(
                    f"{export} repeats most rows of {twin}, but one was edited since: read one "
                    "of them, or delete the export's place column if both are to count"
                )
            name = f"{export}[{origin}]" if len(parts) > 1 else export
            files[name] = [attrs.evolve(x, file=name) for x in part]
            kept += files[name]
    return kept


def one_spelling(observations: list[Observation]) -> list[Observation]:
    """Names that differ only in letter case form one group, under their commonest spelling."""
    for field in "protocol", "model", "phenomenon":
        names = Counter(getattr(x, field) for x in observations)
        if field == "model":  # An audited source is a model too.
            names.update(x.tags["source"] for x in observations if "source" in x.tags)
        spellings: dict[str, str] = {}
        usual = {x: spellings.setdefault(x.casefold(), x) for x, _ in names.most_common()}
        if len(spellings) < len(usual):
            observations = [_respelled(x, field, usual) for x in observations]
    return observations


def _respelled(x: Observation, field: str, usual: Mapping[str, str]) -> Observation:
    changes: dict[str, Any] = {field: usual[x.get(field)]}
    if field == "model" and "source" in x.tags:
        changes["tags"] = {**x.tags, "source": usual[x.tags["source"]]}
    return attrs.evolve(x, **changes)
