"""A `Reader` turns the records of one file into observations, and says how it read them."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import attrs

from plithogenic import OFFSET, UNIT, FormatError, InvalidValueError, Scale, Triplet
from plithogenic.data.files.cells import PARALLEL, as_text, gathered
from plithogenic.data.files.columns import INDEX, WRAPPER, is_bare
from plithogenic.data.files.contents import Contents, Row
from plithogenic.data.files.labels import AUDIT, attributed, is_standard, label, protocol_called
from plithogenic.data.files.layout import layout_of, present
from plithogenic.data.files.statuses import reported, shows_success
from plithogenic.data.observations import (
    LABELS,
    TAGS,
    UNREADABLE,
    Observation,
    Outcome,
    Reading,
    is_absent,
)
from plithogenic.data.replies.parser import Keep, read_reply, reply_fields, require_whole
from plithogenic.data.replies.protocols import Protocol
from plithogenic.data.shapes import SHAPES, Shape, build, by_role
from plithogenic.errors import ensure

REMARKS = "#", "//", "```"
NO_COLUMNS = "no T, I and F columns were found; name yours with --column t=NAME, and so on"
_SUMMARY = re.compile(
    r"(?i)(?:grand |sub|(.+) )?(totals?|mean|average|avg|sum|overall|median|sd|std( ?d?ev)?):?"
)
"""Excel's subtotals put the label of the rows above them first."""
_JUDGE = re.compile(r"(^|\.)(judge|evaluator|auditor)[^.]*\.", re.IGNORECASE)
_REPLIES_COMPARED = 200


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
    flags: dict[str, dict[str, str]]
    values: dict[str, dict[str, str]]


class Reader:
    """One file's observations. `explanation` says how they were read."""

    def __init__(self, rows: Sequence[Row], choices: Mapping[str, str], keep: Keep, file: str):
        self._rows, self._keep, self._file = rows, keep, file
        contents = Contents(rows, choices)
        self._names, self._filled = contents.names, contents.filled
        self._is_export = contents.is_export
        if rows and not self._names:
            raise FormatError(f"{rows[0].place}: {rows[0].fault or NO_COLUMNS}")
        self._layout = layout = layout_of(self._names, choices, contents.fits)
        if rows and not any(layout.values.values()) and "reply" not in layout.labels:
            raise FormatError(NO_COLUMNS)
        self._listed = {name: self._lists_in(columns) for name, columns in layout.values.items()}
        self._named = any(map(contents.has_any, layout.labels.get("protocol", ())))
        # An export has that column even for rows that were read without one.
        self._stated = not contents.is_export and any(
            contents.has_any(x) for x in layout.labels.get("statement", ())
        )
        self._plans = {names: self._plan(set(names)) for names in contents.shapes}
        self._roles = contents.roles(layout.labels)
        sure = {x.labels.get("phenomenon") for x in self._plans.values()}
        self._controls = contents.controls([x for x in self._names if x not in sure])
        statuses = {x for own in layout.flags.values() for x in own if own[x] == "status"}
        self._marked = {
            x
            for x in statuses
            if not x.startswith(f"{WRAPPER}.") and shows_success(self._filled(x))
        }
        self._judges: set[str] = set()
        self._audited = False
        self._above: list[str] = []
        self._remarks: Counter[str] = Counter()
        self._shapes: dict[str, set[Shape]] = defaultdict(set)
        found = [x for row in rows for x in self._observe(row)]
        self.observations = [x if x.protocol else self._placed(x) for x in found]
        if len(self._judges) > 1:
            raise self._unclear_judge()
        if "reply" in layout.labels and not choices.keys() & {"t", "scalar"}:
            self._compare_replies()

    def _unclear_judge(self) -> FormatError:
        name = self._layout.labels["auditor"][0].strip()
        return FormatError(
            f"no protocol says whose degrees these are, the model's or those of its {name}: "
            f"add --column auditor={name} if they are audits, or else --column auditor="
        )

    def _compare_replies(self) -> None:
        """Degrees under a name of their own, beside a raw reply, may be somebody else's."""
        for x in self.observations[:_REPLIES_COMPARED]:
            plan = self._plans[tuple(x.columns)]
            (columns, *others), reply = plan.values.values(), plan.labels.get("reply")
            name = columns.get("t") or columns.get("scalar", "")
            if others or not reply or is_bare(name) or not isinstance(x.verdict, Triplet):
                continue
            said: Any = x.verdict
            with suppress(InvalidValueError, FormatError):
                said = read_reply(x.columns[reply], Shape.TRIPLET, OFFSET, self._keep)
            if said.parts != x.verdict.parts:
                raise FormatError(
                    f"{x.place}: {name} and the degrees beside it differ from those in {reply}: "
                    f"choose with --column reply={reply}, or with --column t=NAME, and so on"
                )

    def _placed(self, x: Observation) -> Observation:
        """A row with neither protocol nor value belongs with the rows like it, if they agree."""
        shape, *others = self._shapes[x.get("framing")] or [Shape.TRIPLET]
        name = UNREADABLE if others or self._named else _unnamed(shape, x.get("framing"))
        return attrs.evolve(x, protocol=name)

    def _lists_in(self, columns: dict[str, list[str]]) -> set[str]:
        """Which of losses and attributes the file has columns for."""
        listed = columns.keys() & {"losses", "attributes"}
        what = self._filled(*columns.get("what", ()))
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
        labels, values, flags = self._layout
        return _Plan(
            present(labels, names),
            {group: {x: own[x] for x in own if x in names} for group, own in flags.items()},
            {group: present(own, names) for group, own in values.items()},
        )

    def _labels(self, cells: dict[str, Any], plan: _Plan, group: str) -> dict[str, str]:
        given = {field: label(field, cells[name]) for field, name in plan.labels.items()}
        for name, marks in self._controls.items():
            if str(cells.get(name)).strip() in marks:
                given["control"] = "true"
        if "auditor" not in given and "source" not in given and not self._roles.has_auditor:
            return given
        protocol = group or given.get("protocol", "")
        labels = attributed(given, protocol, self._roles)
        if given.get("source") not in (None, "", labels.get("source")):
            self._remarks["took source for a data set, and not the audited model,"] += 1
        if "auditor" in labels:
            self._audited = True
            labels["protocol"] = protocol or AUDIT * (not self._named)
            if protocol and not is_standard(protocol) and not labels.get("scale"):
                self._remarks[
                    f"found no scale for {protocol}, and the crossover needs offset,"
                ] += 1
        elif given.get("auditor") and "model" in given:
            name = plan.labels["auditor"].strip()
            self._remarks[f"found no audit by {name}"] += 1
            if not protocol:
                labels["judge"] = given["auditor"]
                self._judges.add(given["auditor"])
        return labels

    def _outcome(
        self, row: Row, flags: dict[str, str], labels: dict[str, str]
    ) -> tuple[Outcome, str]:
        """What is known of a row before its value is read. Without a reason, nothing is wrong."""
        if row.fault:
            return Outcome.EXCLUDED, row.fault
        if self._roles.has_auditor and "auditor" not in labels:
            flags = {x: flags[x] for x in flags if not _JUDGE.search(x)}
        if flags and (own := reported(row.cells, flags, lambda x: self._remarks.update([x]))):
            return own[0], labels.get("reason") or own[1]
        if fault := self._fault(labels):
            return Outcome.EXCLUDED, fault
        for name in flags:
            if name in self._marked and is_absent(row.cells[name]):
                return (
                    Outcome.FAILED,
                    f"its {name.strip().lower()} is empty, while others show success",
                )
        return Outcome.EXCLUDED, ""

    def _fault(self, labels: dict[str, str]) -> str:
        names = [x for field in LABELS[:4] if (x := labels.get(field))]
        summary = len(names) == 1 and _SUMMARY.fullmatch(names[0])
        if summary and summary[1] in (None, *self._above):
            return f"{names[0]!r} looks like a summary row"
        self._above = names
        if self._named and not labels.get("protocol") and "" in self._layout.values:
            return "the row has no protocol"
        return "the row has no statement" if self._stated and labels.get("statement") == "" else ""

    def _observe(self, row: Row) -> Iterator[Observation]:
        """One observation, or one for each protocol of a wide table."""
        plan = self._plans[tuple(row.cells)]
        for group, flags in plan.flags.items():
            labels = self._labels(row.cells, plan, group)
            tags = {field: labels[field] for field in TAGS if labels.get(field)}
            name, known = protocol_called(group or labels.get("protocol", ""))
            framing = tags.get("framing", known.framing if known else "").lower()
            (outcome, reason), value = self._outcome(row, flags, labels), None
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
                unscaled = name and not is_standard(name) and not labels.get("scale")
                if (unscaled or "judge" in labels) and self._is_extended(row.cells, plan, group):
                    if "judge" in labels:
                        raise self._unclear_judge() from None
                    reason += f"; if {name} allows that, say offset or overset in a column scale"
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

    def _is_extended(self, cells: dict[str, Any], plan: _Plan, group: str) -> bool:
        """Whether a row that does not parse would do so on the widest scale."""
        with suppress(InvalidValueError, FormatError):
            return bool(self._value(cells, plan, group, None, OFFSET))
        return False

    def _value(
        self, cells: dict[str, Any], plan: _Plan, group: str, known: Protocol | None, scale: Scale
    ) -> tuple[Reading, Shape]:
        columns = plan.values[group]
        if not columns and "reply" in plan.labels:
            for name in (x for x, field in plan.flags[group].items() if field == "finish"):
                require_whole(cells[name])
            reply = as_text(cells[plan.labels["reply"]])
            shape = known.shape if known else _shape(reply_fields(reply, self._keep), None, set())
            return read_reply(reply, shape, scale, self._keep), shape
        given = {x: cells[name] for x, name in columns.items() if not is_absent(cells[name])}
        if self._is_export and isinstance(answer := cells.get(columns.get("answer", "")), str):
            given |= {"answer": answer} if answer else {}  # A model may answer "None".
        fields = gathered(given)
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
            labels = dict(plan.labels)
            if not self._audited and "auditor" in labels:
                labels.setdefault("model", labels.pop("auditor"))
            read |= {name: x for x, name in reversed(labels.items()) if x not in unused}
            read |= dict.fromkeys(self._controls, "control")
            for flags in plan.flags.values():
                read |= flags
            for group, columns in plan.values.items():
                read |= {name: f"{group} {x}".strip() for x, name in columns.items()}
        renamed = [
            f"{name.strip()} as {x}"
            for name in self._names
            if (x := read.get(name)) and name.strip().lower() != x.lower()
        ]
        opened = {INDEX, *(name.partition(".")[0] for name in self._names if "." in name)}
        unread = [x for x in self._names if x not in read and (x not in opened or self._filled(x))]
        ignored = list(filter(None, map(str.strip, unread)))
        said = [
            f"{verb} {', '.join(names[:40])}" + f" and {len(names) - 40} more" * (len(names) > 40)
            for verb, names in (("read", renamed), ("ignored", ignored))
            if names
        ]
        said += [f"{remark} in {n:,} row{'s' * (n > 1)}" for remark, n in self._remarks.items()]
        return ("; ".join(said) or "every column was read under its own name") + "."
