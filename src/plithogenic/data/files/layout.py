"""Which of a file's columns hold which fields.

`layout_of` picks a `Layout` from all the names in a file, and `present` narrows it to one record.
`channels_among` says whether some names hold a verdict at all.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

from plithogenic.data.files.columns import (
    FLAGS,
    LABEL_NAMES,
    PROTOCOL_NAME,
    fields_among,
    fields_of,
    is_plain,
)
from plithogenic.data.observations import is_called
from plithogenic.errors import FormatError, brief

Columns = dict[str, list[str]]
"""The columns that may hold each field, best first."""


class Layout(NamedTuple):
    labels: Columns
    values: dict[str, Columns]
    """By protocol in a wide table. Otherwise there is one entry, ""."""
    flags: dict[str, dict[str, str]]
    """Likewise, the field of each column that can report a failure."""


def _candidates(
    names: Collection[str], choices: Mapping[str, str]
) -> tuple[Columns, dict[str, Columns]]:
    chosen = {
        field: sorted((x for x in names if is_called(x, name)), key=len)[:1] if name else []
        for field, name in choices.items()
    }
    taken = {name for found in chosen.values() for name in found}
    labels: Columns = defaultdict(list)
    groups: dict[str, Columns] = defaultdict(lambda: defaultdict(list))
    spelling: dict[str, str] = {}
    found = [(meaning, x, name) for name in names for x, meaning in fields_of(name).items()]
    for (_, group), field, name in sorted(found, key=lambda each: each[0].rank):
        if (name not in taken or field == "phenomenon") and (
            field not in choices or (group and not group.endswith("."))
        ):
            own = (
                labels
                if field in LABEL_NAMES
                else groups[spelling.setdefault(group.lower(), group)]
            )
            own[field].append(name)
    for field, columns in chosen.items():
        if columns:
            (labels if field in LABEL_NAMES else groups[""])[field] = columns
    # The user's choice of where the degrees are is never overruled by another column.
    if chosen.get("t") or chosen.get("scalar"):
        for field in set(groups[""]) - chosen.keys():
            if _channels([field]) and (field == "scalar" or not chosen.get("t")):
                del groups[""][field]
    elif chosen.get("reply"):
        groups.clear()
    return dict(labels), {name: dict(columns) for name, columns in groups.items()}


def _channels(fields: Iterable[str]) -> set[str]:
    """Which of T, I and F some fields give. A whole triplet, a probe or an answer gives all."""
    named = {field.partition("_")[0] for field in fields}
    return set("tif") if named & {"scalar", "yes", "answer"} else named & set("tif")


def groups_among(names: Collection[str], choices: Mapping[str, str]) -> set[str]:
    """The sets of degrees in these columns: "" for T, I and F, and "mean" for mean_T and so on."""
    return {x for x, own in _candidates(names, choices)[1].items() if len(_channels(own)) > 1}


def item_column(names: Iterable[str], choices: Mapping[str, str]) -> str:
    """The first column that says what a row is about, if there is one."""
    chosen = choices.get("statement") or choices.get("item")
    if chosen:
        return next((x for x in names if is_called(x, chosen)), "")
    return next((x for x in names if fields_among([x]) & {"statement", "item"}), "")


def is_summary(group: str) -> bool:
    words = "mean|avg|average|median|summary|summaries|total|aggregated?"
    return bool(re.search(rf"(?i)(?<![a-z])({words})s?(?![a-z])", group))


def channels_among(names: Collection[str], choices: Mapping[str, str]) -> int:
    """How many of its three channels the fullest verdict has in these columns."""
    labels, groups = _candidates(names, choices)
    return 3 if "reply" in labels else max((len(_channels(x)) for x in groups.values()), default=0)


def _verdicts(groups: dict[str, Columns], names_protocol: bool) -> dict[str, str]:
    """The groups that hold the rows' own degrees, each with the protocol that it names."""
    full = [name for name, columns in groups.items() if len(_channels(columns)) > 1]
    protocols = [name for name in full if PROTOCOL_NAME.match(name)]
    flat = [name for name in full if not name.endswith(".")]
    if "" in full:
        return {name: name for name in ["", *protocols * (not names_protocol)]}
    if protocols or (flat and not names_protocol):
        return {name: name for name in flat}
    if len(full) > 1:
        raise FormatError(
            f"the degrees could be those of {' or '.join(x.rstrip('.') for x in full[:10])}: "
            "choose with --column t=NAME, and so on"
        )
    return {"".join(full): ""}


def _flags(
    names: Collection[str], choices: Mapping[str, str], labels: Columns, groups: Collection[str]
) -> dict[str, dict[str, str]]:
    """The columns that can report a failure, under the group that they name, or else under ""."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    owners = {x.rstrip(".").lower() for x in groups if not is_plain(x.rpartition(".")[0] or x)}
    owners |= {x[0].lower() for name in names if (x := re.match(r"[sS]\d[^.]*(?=\.)", name))}
    listed = "|".join(map(re.escape, sorted(owners, key=len, reverse=True))) or "$^"
    owner = re.compile(rf"(?<![^\W_])({listed})(?![^\W_])")
    plain = {name: x for x in FLAGS for name in labels.get(x, ())}
    for name in names:
        named = owner.search(name.lower())
        rest = fields_of(owner.sub("", name.lower(), 1).strip("._ ")) if named else {}
        if named and (fields := rest.keys() & FLAGS - choices.keys()):
            found[named[0]][name] = fields.pop()
        elif name in plain:
            found[""][name] = plain[name]
    return found


def layout_of(
    names: Collection[str], choices: Mapping[str, str], fits: Callable[[str, str, Columns], bool]
) -> Layout:
    """Recognise a file's columns. `fits` is asked whether one holds what its name suggests."""

    def sifted(columns: Columns) -> Columns:
        kept = {
            field: [x for x in found if field in choices or fits(field, x, columns)]
            for field, found in columns.items()
        }
        return {field: found for field, found in kept.items() if found}

    for field, name in choices.items():
        if name and not any(is_called(x, name) for x in names):
            raise FormatError(f"there is no column {brief(name)} to read as {field}")
    labels, groups = _candidates(names, choices)
    labels = sifted(labels)
    used = _verdicts(groups, "protocol" in labels)
    values = {protocol: groups.get(group, {}) for group, protocol in used.items()}
    for protocol, columns in values.items():
        missing = sorted(set("tif") - _channels(columns))
        if len(missing) == 3 or (len(missing) == 2 and "reply" in labels):
            values[protocol] = {}
        elif missing:
            raise FormatError(
                f"there is no {f'{protocol} {missing[0].upper()}'.strip()} column among "
                f"{brief(list(names), 200)}: name it with --column {missing[0]}=NAME"
            )
        else:
            values[protocol] = sifted(columns)
    if len(values) == 1:  # Its losses may stand in any object that has no degrees of its own.
        (own,) = values.values()
        for name, columns in groups.items():
            if own and name[-1:] in ("", ".") and name not in used and not _channels(columns):
                own |= {x: own.get(x, []) + found for x, found in columns.items() if x != "n"}
    flags = _flags(names, choices, labels, groups_among(names, choices))
    own_flags = {x: flags[""] | flags[group.rstrip(".").lower()] for group, x in used.items()}
    return Layout({x: labels[x] for x in labels if x not in FLAGS}, values, own_flags)


def present(columns: Columns, names: Collection[str]) -> dict[str, str]:
    """The best column for each field among one record's names. A nested tie is left unread."""
    chosen = {}
    for field, candidates in columns.items():
        found = [name for name in candidates if name in names]
        tied = len(found) > 1 and len({fields_of(x)[field].rank for x in found[:2]}) == 1
        if tied and "." not in found[0]:
            both = " and ".join(brief(name.strip()) for name in found[:2])
            raise FormatError(f"{both} could each be {field}: rename one, or use --column")
        if found and not tied:
            chosen[field] = found[0]
    return chosen
