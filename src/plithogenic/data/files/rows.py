"""Turns the records of one file into observations, and says how it read them."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import attrs

from plithogenic import UNIT, FormatError, InvalidValueError, Scale
from plithogenic.data.files.cells import PARALLEL, as_text, gathered
from plithogenic.data.files.columns import FLAGS, layout_of, present
from plithogenic.data.files.statuses import reported
from plithogenic.data.observations import (
    LABELS,
    TAGS,
    UNREADABLE,
    Observation,
    Outcome,
    Reading,
    is_absent,
)
from plithogenic.data.replies.parser import Keep, read_reply, reply_fields
from plithogenic.data.replies.protocols import PROTOCOLS, Protocol
from plithogenic.data.shapes import SHAPES, Shape, build, by_role
from plithogenic.errors import ensure

REMARKS = "#", "//", "```"
NO_COLUMNS = "no T, I and F columns were found; name yours with --column t=NAME, and so on"
_SUMMARY = re.compile(r"(grand |sub)?totals?:?|(mean|average|avg|sum|overall):?", re.IGNORECASE)


class Row(NamedTuple):
    """A flattened record, and what is wrong with it as a whole."""

    place: str
    cells: dict[str, Any]
    fault: str = ""


def _key(name: str) -> str:
    return re.sub(r"[-_. ]", "", name.casefold())


_KNOWN = {_key(x.family): x for x in PROTOCOLS.values() if x.family}
_KNOWN |= {_key(name): protocol for name, protocol in PROTOCOLS.items()}


@lru_cache(maxsize=1024)
def _protocol(name: str) -> tuple[str, Protocol | None]:
    """One spelling for S4-O.A, s4_o_a and S4OA, and the built-in protocol of that name."""
    known = _KNOWN.get(_key(name))
    if known and _key(known.name) == _key(name):
        return known.name, known
    return name.upper() if re.fullmatch(r"s\d+", name) else name, known


def _shape(fields: Mapping[str, Any], known: Protocol | None, listed: set[str]) -> Shape:
    """The protocol says which of the file's columns must be filled. Otherwise the cells decide."""
    if known and known.shape in listed:
        return known.shape
    if "yes" in fields or "answer" in fields:
        return Shape.PROBE if "yes" in fields else Shape.ANSWER
    if isinstance(fields.get("t"), list | tuple):
        return Shape.BOX
    for shape in Shape.LOSSES, Shape.ATTRIBUTES:
        if shape in fields and not (known and (known.scale is not UNIT or fields[shape] == [])):
            return shape
    quadruple = known.shape is Shape.QUADRUPLE if known else "n" in fields
    return Shape.QUADRUPLE if quadruple else Shape.TRIPLET


def _scale(named: str, known: Protocol | None, framing: str) -> Scale:
    if named:
        ensure(named.upper() in Scale.__members__, "{} is not unit, overset or offset", named)
        return Scale[named.upper()]
    return Scale.OVERSET if framing == "overset" else known.scale if known else UNIT


def _unnamed(shape: Shape, framing: str) -> str:
    """Framings are different requests, so their rows are not pooled."""
    return framing + "-int" * (shape is Shape.BOX) if framing else SHAPES[shape].protocol


class _Plan(NamedTuple):
    """The columns of the records that have one set of names."""

    labels: dict[str, str]
    flags: dict[str, str]
    values: dict[str, dict[str, str]]


class Reader:
    """One file's observations. `explanation` says how they were read."""

    def __init__(self, rows: Sequence[Row], choices: Mapping[str, str], keep: Keep, file: str):
        self._rows, self._keep, self._file = rows, keep, file
        shapes = dict.fromkeys(tuple(row.cells) for row in rows)
        self._names = dict.fromkeys(name for names in shapes for name in names)
        if rows and not self._names:
            raise FormatError(f"{rows[0].place}: {rows[0].fault or NO_COLUMNS}")
        self._layout = layout = layout_of(self._names, choices, self._is_count)
        if rows and not any(layout.values.values()) and "reply" not in layout.labels:
            raise FormatError(NO_COLUMNS)
        self._listed = {name: self._lists_in(columns) for name, columns in layout.values.items()}
        self._named = any(map(self._filled, layout.labels.get("protocol", ())))
        self._plans = {names: self._plan(set(names)) for names in shapes}
        self._remarks: Counter[str] = Counter()
        self._shapes: dict[str, set[Shape]] = defaultdict(set)
        found = [x for row in rows for x in self._observe(row)]
        self.observations = [x if x.protocol else self._placed(x) for x in found]

    def _placed(self, x: Observation) -> Observation:
        """A row with neither protocol nor value belongs with the rows like it, if they agree."""
        shape, *others = self._shapes[x.get("framing")] or [Shape.TRIPLET]
        name = UNREADABLE if others or self._named else _unnamed(shape, x.get("framing"))
        return attrs.evolve(x, protocol=name)

    def _filled(self, name: str) -> list[str]:
        return [str(x).strip() for row in self._rows if not is_absent(x := row.cells.get(name))]

    def _is_count(self, name: str) -> bool:
        """Whether a column n counts something, and is no neutrality."""
        values = {x.removesuffix(".0") for x in self._filled(name)}
        lower, whole = name.strip() == "n", all(map(str.isdecimal, values))
        if lower and "T" in map(str.strip, self._names):
            return True
        if lower and values == {"1"}:
            raise FormatError("n could be a count or neutrality: add --column n= or --column n=n")
        return whole and not values <= {"0", "1"} and "scale" not in self._names

    def _lists_in(self, columns: dict[str, list[str]]) -> set[str]:
        """Which of losses and attributes the file has columns for."""
        listed = columns.keys() & {"losses", "attributes"}
        what = [x for name in columns.get("what", ()) for x in self._filled(name)]
        if columns.keys() >= set(PARALLEL) and any(x[0] in "[(" for x in what):
            return listed | {"losses"}
        if what and what[0][0] not in "[(" and columns.keys() & {"why", "severity"} and not listed:
            raise FormatError(
                "each row holds one loss or attribute, so it is unclear where a reply ends: give "
                "one row for each reply, with its losses or attributes as a JSON list in one cell"
            )
        for name in PARALLEL:
            columns.pop(name, None)
        return listed

    def _plan(self, names: set[str]) -> _Plan:
        columns = self._layout.labels
        labels = present({x: columns[x] for x in columns if x not in FLAGS}, names)
        if "source" not in labels and labels.get("auditor") == labels.get("model"):
            labels.pop("auditor", None)  # An evaluator of nobody is just the model.
        flags = {name: x for x in FLAGS for name in columns.get(x, ()) if name in names}
        return _Plan(
            labels, flags, {x: present(own, names) for x, own in self._layout.values.items()}
        )

    def _labels(self, cells: dict[str, Any], plan: _Plan) -> dict[str, str]:
        labels = {field: as_text(cells[name]) for field, name in plan.labels.items()}
        audit = "auditor" in self._layout.labels and _key(labels.get("protocol", "")) == "s4oc"
        if audit or labels.get("auditor"):  # Then the model column names the one that was audited.
            audited = plan.labels.get("model") != plan.labels.get("auditor") and labels.get("model")
            labels["source"] = labels.get("source") or audited or UNREADABLE
            labels["model"], labels["provider"] = labels.get("auditor", ""), ""
            labels["protocol"] = labels.get("protocol") or "S4-O.C"
        return labels

    def _fault(self, labels: dict[str, str]) -> str:
        names = [x for field in LABELS[:4] if (x := labels.get(field))]
        if len(names) == 1 and _SUMMARY.fullmatch(names[0]):
            return f"{names[0]!r} looks like a summary row"
        if self._named and not labels.get("protocol") and "" in self._layout.values:
            return "the row has no protocol"
        return "the row has no statement" if labels.get("statement") == "" else ""

    def _observe(self, row: Row) -> Iterator[Observation]:
        """One observation, or one for each protocol of a wide table."""
        plan = self._plans[tuple(row.cells)]
        labels = self._labels(row.cells, plan)
        verdict = Outcome.EXCLUDED, row.fault or self._fault(labels)
        if plan.flags and not row.fault and (own := reported(row.cells, plan.flags)):
            verdict = own[0], labels.get("reason") or own[1]
        tags = {field: labels[field] for field in TAGS if labels.get(field)}
        for group in plan.values:
            name, known = _protocol(group or labels.get("protocol", ""))
            framing = tags.get("framing", known.framing if known else "").lower()
            (outcome, reason), value = verdict, None
            try:
                if not reason:
                    scale = _scale(labels.get("scale", ""), known, framing)
                    value, shape = self._value(row.cells, plan, group, known, scale)
                    outcome = Outcome.PARSED
                    if not name:
                        name = _unnamed(shape, framing)
                        self._shapes[framing].add(shape)
            except (InvalidValueError, FormatError) as error:
                reason = str(error)
            yield Observation(
                protocol=name,
                statement=labels.get("statement", ""),
                model=labels.get("model", ""),
                phenomenon=labels.get("phenomenon", ""),
                repetition=labels.get("repetition", "").removesuffix(".0"),
                value=value,
                outcome=outcome,
                reason=reason,
                place=row.place,
                provenance=labels.get("provenance") or "emitted",
                tags=tags | {"framing": framing} if framing else tags,
                file=self._file,
                columns=row.cells,
            )

    def _value(
        self, cells: dict[str, Any], plan: _Plan, group: str, known: Protocol | None, scale: Scale
    ) -> tuple[Reading, Shape]:
        columns = plan.values[group]
        if not columns and "reply" in plan.labels:
            reply = as_text(cells[plan.labels["reply"]])
            shape = known.shape if known else _shape(reply_fields(reply, self._keep), None, set())
            return read_reply(reply, shape, scale, self._keep), shape
        fields = gathered(
            {x: cells[name] for x, name in columns.items() if not is_absent(cells[name])}
        )
        shape = _shape(fields, known, self._listed[group])
        remarks = [
            f"ignored {columns.get(x, x).strip()} under {known.name if known else shape}"
            for x in fields.keys() - SHAPES[shape].fields
            if fields[x] != []
        ]
        if shape is Shape.ATTRIBUTES and isinstance(entries := fields.get(shape), list):
            # An attribute's degrees and reason stand without its name, as the paper counts them.
            entries = [by_role(x, "each of the attributes") for x in entries]
            if not all("what" in x for x in entries):
                remarks.append("kept an attribute that has no what")
            fields[shape] = [{"what": ""} | x for x in entries]
        value = build(fields, shape, scale)
        self._remarks.update(remarks)
        return value, shape

    def explanation(self) -> str:
        """Which column was read as which field, where its name does not say, and what was not."""
        read: dict[str, str] = {}
        for plan in self._plans.values():
            unused = {"reply"} if all(plan.values.values()) else set()
            read |= {name: x for x, name in reversed(plan.labels.items()) if x not in unused}
            read |= plan.flags
            for group, columns in plan.values.items():
                read |= {name: f"{group} {x}".strip() for x, name in columns.items()}
        renamed = [
            f"{name.strip()} as {x}"
            for name in self._names
            if (x := read.get(name)) and name.strip().lower() != x.lower()
        ]
        opened = {name.partition(".")[0] for name in self._names if "." in name}
        unread = [x for x in self._names if x not in read and (x not in opened or self._filled(x))]
        ignored = list(filter(None, map(str.strip, unread)))
        said = [
            f"{verb} {', '.join(names[:40])}" + f" and {len(names) - 40} more" * (len(names) > 40)
            for verb, names in (("read", renamed), ("ignored", ignored))
            if names
        ]
        said += [f"{remark} in {n:,} row{'s' * (n > 1)}" for remark, n in self._remarks.items()]
        return ("; ".join(said) or "every column was read under its own name") + "."
