"""Observations by any field: `where` chooses them, and `grouped` sorts them into groups."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import repeat
from operator import attrgetter, methodcaller
from pathlib import PurePath

from plithogenic import InvalidValueError
from plithogenic.data.observations import LABELS, TAGS, Observation, is_called
from plithogenic.errors import brief
from plithogenic.scalars import rational


def grouped(
    observations: Iterable[Observation], by: str | Sequence[str]
) -> dict[tuple[str, ...], list[Observation]]:
    """Observations by the values of some fields, in order of first appearance."""
    fields = [by] if isinstance(by, str) else by
    given, groups = list(observations), defaultdict(list)
    getters = (attrgetter(x) if x in LABELS else methodcaller("get", x) for x in fields)
    keys = zip(*(map(getter, given) for getter in getters), strict=True) if fields else repeat(())
    for key, observation in zip(keys, given, strict=False):
        groups[key].append(observation)
    return dict(groups)


def varying(observations: Sequence[Observation], fields: Iterable[str]) -> list[str]:
    """Those of the fields in which the observations differ."""
    names = set[str]().union(*(x.columns for x in observations))
    held = (x for x in fields if x in TAGS or any(is_called(name, x) for name in names))
    return [x for x in held if len(grouped(observations, x)) > 1]


def field_called(name: str, observations: Sequence[Observation]) -> str:
    """The field that a user's name means. It is an error if no row has a value for it."""
    for field in name.strip().lower(), name.strip():
        if any(x.get(field) for x in observations):
            return field
    known = [x for x in (*LABELS, "file", *TAGS) if any(each.get(x) for each in observations)]
    names = dict.fromkeys([*known, *(name for x in observations[:1000] for name in x.columns)])
    raise InvalidValueError(f"no row has a field {brief(name)}: use {brief([*names], 600)}")


def _meaning(text: str) -> object:
    with suppress(InvalidValueError):
        return rational(text)
    return text.strip().casefold()


def where(
    observations: Iterable[Observation], conditions: Mapping[str, str | Iterable[str]]
) -> list[Observation]:
    """The observations in which every field of `conditions` has one of its given values.

    Text matches in any letter case, a number in any notation, and a file by its name alone. A value
    that no row has is an error.

    >>> from plithogenic.data import read_records, where
    >>> rows = read_records({"model": x, "T": 1, "I": 0, "F": 0} for x in "abc")
    >>> len(where(rows, {"model": ["a", "B"]}))
    2
    """
    given = kept = list(observations)
    for name, values in conditions.items():
        field, chosen = field_called(name, given), set()
        present: dict[object, set[str]] = defaultdict(set)
        for (text,) in (groups := grouped(given, field)):
            path, _, part = text.removesuffix("]").partition("[")
            names = (path, PurePath(path).name, PurePath(path).stem, part) * (field == "file")
            for each in text, *names:
                present[_meaning(each)].add(text)
        for value in [values] if isinstance(values, str) else values:
            if _meaning(value) not in present:
                known = brief([text for (text,) in groups], 600)
                audited = {_meaning(x.get("source")) for x in given if field == "model"}
                if _meaning(value) in audited:
                    known = f"source={value}, since the model of an audit is its auditor"
                raise InvalidValueError(f"no row has {name} = {brief(value)}: use {known}")
            chosen |= present[_meaning(value)]
        kept = [x for x in kept if x.get(field) in chosen]
    return kept
