"""Turns a plan into cells: one request each, named by a digest of all that defines it.

`first_cells` need no earlier reply. `following_cells` audit or continue the stored ones.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any, NamedTuple

import attrs

from plithogenic import Scale
from plithogenic.collect.plan import Plan
from plithogenic.data import Item, Protocol, Shape
from plithogenic.data.files.runlog import FORMAT, VERSION, Record, cell_of, digest, result_of
from plithogenic.data.observations import verdict_in
from plithogenic.data.replies.parser import text_of
from plithogenic.data.replies.protocols import fill
from plithogenic.data.replies.statements import EVIDENCE
from plithogenic.data.shapes import SHAPES
from plithogenic.errors import ensure
from plithogenic.scalars import written


def _schema(form: object, scale: Scale, bounded: bool) -> dict[str, Any]:
    if isinstance(form, dict):
        fields = {name: _schema(inner, scale, bounded) for name, inner in form.items()}
        closed = {"required": list(fields), "additionalProperties": False}
        return {"type": "object", "properties": fields} | closed
    if isinstance(form, list | tuple):
        size = {"minItems": 1} if isinstance(form, list) else {"minItems": 2, "maxItems": 2}
        items = _schema(form[0], scale, bounded)
        return {"type": "array", "items": items} | (size if bounded else {})
    bounds = {"minimum": scale.low, "maximum": scale.high} if bounded else {}
    return {"type": "string"} if form is str else {"type": "number"} | bounds


def _parameters(plan: Plan, protocol: Protocol) -> dict[str, Any]:
    temperature = protocol.temperature if plan.temperature is None else plan.temperature
    parameters: dict[str, Any] = {"temperature": float(temperature)}
    if protocol.shape is Shape.PROBE:
        parameters |= {"logprobs": True, "top_logprobs": plan.top_logprobs, "max_tokens": 1}
    if plan.max_tokens is not None:
        parameters["max_tokens"] = plan.max_tokens
    if plan.schema and (form := SHAPES[protocol.shape].reply):
        shape = _schema(form, protocol.scale, "bounds" not in plan.omit)
        schema = {"name": "reply", "strict": True, "schema": shape}
        parameters["response_format"] = {"type": "json_schema", "json_schema": schema}
    return {k: v for k, v in parameters.items() if k not in plan.omit} | dict(plan.extra)


class _Case(NamedTuple):
    """One way to ask about an item. `values` fill the prompts, and `tags` label the row."""

    item: Item
    values: dict[str, str]
    tags: dict[str, str]


def _cell(
    plan: Plan, protocol: Protocol, model: str, case: _Case, repetition: int, source: Record
) -> Record:
    """`source` is the stored record that the cell audits or continues, if there is one."""
    item, values, tags = case
    earlier = []
    if protocol.continues:
        earlier = [
            *source["request"]["messages"],
            {"role": "assistant", "content": values["other"]},
        ]
    prompts = {"system": protocol.system, "user": protocol.user}
    messages = earlier + [
        {"role": role, "content": fill(prompt, values)}
        for role, prompt in prompts.items()
        if prompt and not (protocol.continues and role == "system")
    ]
    parameters = _parameters(plan, protocol)
    request = {"model": model, "messages": messages} | parameters
    tags = tags | {"framing": protocol.framing, "paraphrase": protocol.paraphrase}
    tags |= {"context": item.context, "condition": item.condition}
    tags["reads"] = protocol.answer if protocol.shape is Shape.PROBE else ""
    tags = {name: text for name, text in tags.items() if text}
    record = {
        "format": FORMAT,
        "version": VERSION,
        "protocol": protocol.name,
        "variant": digest(prompts, source.get("variant", "")),
        "shape": str(protocol.shape),
        "scale": protocol.scale.name.lower(),
        "schema": "response_format" in parameters,
        "statement": item.statement,
        "phenomenon": item.phenomenon,
        "repetition": repetition,
        "tags": tags,
        "request": request,
    }
    return record | {"cell": cell_of(record)}


def _values(item: Item) -> dict[str, str]:
    return attrs.asdict(item) | {"context": item.context or "none is given"}


def _cases(plan: Plan, protocol: Protocol, item: Item) -> Iterator[_Case]:
    """For a probe, one for each evidence state and polarity."""
    values = _values(item)
    if protocol.shape is not Shape.PROBE or item.context or "context" not in protocol.placeholders:
        yield _Case(item, values, {})
        return
    for state in plan.evidence:
        placed = values | {"context": fill(EVIDENCE[state], values)}
        if protocol.placeholders.isdisjoint({"statement", "negation"}):
            yield _Case(item, placed, {"evidence": state})  # A question has no polarity.
            continue
        ensure(bool(item.negation), "probes need a negation or a context for {}", item.statement)
        yield _Case(item, placed, {"evidence": state, "polarity": "positive"})
        swapped = {"statement": item.negation, "negation": item.statement}
        yield _Case(item, placed | swapped, {"evidence": state, "polarity": "negative"})


def first_cells(plan: Plan) -> Iterator[Record]:
    """The cells that need no earlier reply. Repetitions come last, so a partial run is balanced."""
    protocols = [protocol for protocol in plan.protocols if not protocol.follows]
    for repetition in range(1, plan.repetitions + 1):
        for item, protocol, model in product(plan.statements, protocols, plan.models):
            for case in _cases(plan, protocol, item):
                yield _cell(plan, protocol, model, case, repetition, {})


def left_out(plan: Plan, stored: Iterable[Record]) -> int:
    """How many stored replies would be followed up, if the plan had their item and repetition."""
    followed = {x.follows.lower() for x in plan.protocols}
    sources = (x for x in stored if x["protocol"].lower() in followed)
    items = {(item.statement, item.context) for item in plan.statements}
    unplanned = (x for x in sources if _about(x) not in items or x["repetition"] > plan.repetitions)
    return sum(bool(result_of(x).value) for x in unplanned)


def _about(record: Record) -> tuple[str, str]:
    return record["statement"], record["tags"].get("context", "")


def following_cells(plan: Plan, stored: Iterable[Record]) -> Iterator[Record]:
    """The audits and follow-ups of stored replies. Every auditor gets the same ones."""
    items = {(item.statement, item.context): item for item in plan.statements}
    names = {protocol.name for protocol in plan.protocols}
    current = {cell["cell"] for cell in first_cells(plan)}
    for source in stored:
        author = source["request"]["model"]
        if source["protocol"] in names and author in plan.models and cell_of(source) not in current:
            continue  # The plan asks this itself, under other settings than that reply had.
        item = items.get(_about(source))
        protocols = [x for x in plan.protocols if x.follows.lower() == source["protocol"].lower()]
        if not protocols or item is None or source["repetition"] > plan.repetitions:
            continue
        verdict = verdict_in(result_of(source).value)
        if verdict is None:
            continue
        first_t = written(verdict.parts[0])
        tags = {"source": author, "source_cell": source["cell"], "first_t": first_t}
        case = _Case(item, _values(item) | {"other": str(text_of(source["reply"]))}, tags)
        auditors = plan.models if author in (plan.source_models or [author]) else ()
        itself = [author] if author in plan.models else []
        for protocol in protocols:
            for model in itself if protocol.continues else auditors:
                yield _cell(plan, protocol, model, case, source["repetition"], source)
