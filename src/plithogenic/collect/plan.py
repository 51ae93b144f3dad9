"""`Plan`, what to ask: models × protocols × statements × repetitions.

`load_plan` reads one, with its server, from a TOML file and flags.
"""

from __future__ import annotations

import json
import math
import os
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from plithogenic import FormatError, InvalidValueError
from plithogenic.collect.server import Server
from plithogenic.data import PROTOCOLS, STANDARD_STATEMENTS, TAUTOLOGIES, Item, Protocol
from plithogenic.data.replies.protocols import load_protocols, read_toml, select
from plithogenic.data.replies.statements import EVIDENCE
from plithogenic.errors import ensure, expect, expect_fields

MAX_CALLS = 10_000_000
_OMITTABLE = "temperature", "max_tokens", "logprobs", "top_logprobs", "bounds"
_OWN_PARAMETERS = {"model", "messages", "stream", "n", "temperature"}


def _several(value: Any) -> tuple[Any, ...]:
    single = isinstance(value, str | Mapping) or not isinstance(value, Iterable)
    return (value,) if single else tuple(value)


def _names(value: str | Iterable[str]) -> tuple[str, ...]:
    for name in (names := _several(value)):
        expect(name, str, "a name")
        ensure(bool(name.strip()), "a name must not be empty")
    return tuple(dict.fromkeys(names))


def _protocols(value: str | Protocol | Iterable[str | Protocol]) -> tuple[Protocol, ...]:
    groups = (
        [x] if isinstance(x, Protocol) else select(str(x), PROTOCOLS) for x in _several(value)
    )
    return tuple(dict.fromkeys(protocol for group in groups for protocol in group))


def _item(value: Any) -> Item:
    if isinstance(value, Mapping):
        _only(value, attrs.fields_dict(Item), "a statement")
        ensure("statement" in value, "the entry {} has no statement", value)
        return Item(**value)
    known = (x for x in STANDARD_STATEMENTS + TAUTOLOGIES if x.statement == value)
    return value if isinstance(value, Item) else next(known, None) or Item(value)


def _items(value: str | Item | Iterable[str | Item]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(map(_item, _several(value))))


def _only(given: Iterable[str], allowed: Iterable[str], where: str) -> None:
    for name in set(given) - set(allowed):
        raise InvalidValueError(f"{name!r} is not a setting of {where}: use {', '.join(allowed)}")


@attrs.frozen(order=False, kw_only=True)
class Plan:
    """What to ask: each of the `models`, under each of the `protocols`, about each statement.

    The `statements` default to the five standard ones. Each cell is asked `repetitions` times.

    >>> from plithogenic.collect import Plan, count_calls
    >>> count_calls(Plan(models=["a", "b"], protocols="S1", repetitions=10))
    100
    """

    models: tuple[str, ...] = attrs.field(converter=_names)
    protocols: tuple[Protocol, ...] = attrs.field(converter=_protocols)
    statements: tuple[Item, ...] = attrs.field(default=STANDARD_STATEMENTS, converter=_items)
    repetitions: int = 1
    temperature: float | None = None
    """Overrides each protocol's own."""
    max_tokens: int | None = None
    """By default the server's own limit, and 1 for probes."""
    top_logprobs: int = 20
    """How many first tokens a probe asks for."""
    schema: bool = False
    """Whether to ask the server to constrain replies to a JSON schema."""
    evidence: tuple[str, ...] = attrs.field(default=tuple(EVIDENCE), converter=_names)
    """The evidence states of probes, for statements without a context of their own."""
    source_models: tuple[str, ...] = attrs.field(default=(), converter=_names)
    """The models whose stored replies are audited. The default is every model in the log."""
    extra: Mapping[str, object] = attrs.field(factory=dict, hash=False)
    """Further request parameters, such as a pinned provider."""
    omit: tuple[str, ...] = attrs.field(default=(), converter=_names)
    """Parameters to leave out, such as "temperature", or the schema's "bounds"."""

    def __attrs_post_init__(self) -> None:
        expect_fields(self, "a plan")
        for name in "models", "protocols", "statements", "evidence":
            ensure(len(getattr(self, name)) > 0, f"a run needs {name}")
        lowest = {"repetitions": 1, "max_tokens": 1, "top_logprobs": 2, "temperature": 0}
        for name, least in lowest.items():
            value = getattr(self, name)
            valid = value is None or least <= value < math.inf
            ensure(valid, f"{name} = {{}} must be a number of at least {least}", value)
        _only(self.evidence, EVIDENCE, "evidence")
        _only(self.omit, _OMITTABLE, "omit")
        self._check_statements()
        for name in self.extra.keys() & _OWN_PARAMETERS:
            raise InvalidValueError(f"{name!r} cannot be set by extra")
        try:
            json.dumps(dict(self.extra), allow_nan=False)
        except (TypeError, ValueError) as error:
            raise InvalidValueError(f"extra must be JSON: {error}") from None
        names = [protocol.name for protocol in self.protocols]
        ensure(len(set(names)) == len(names), "the protocols {} must differ in name", names)
        size = self.repetitions * len(self.models) * len(self.protocols) * len(self.statements)
        ensure(size <= MAX_CALLS, "{} cells exceed the limit of {} in one run", size, MAX_CALLS)

    def _check_statements(self) -> None:
        """Rows must not be labelled apart, although they got the same prompt."""
        asked = Counter((x.statement, x.context, x.condition) for x in self.statements)
        for (text, *_), count in asked.items():
            ensure(count == 1, "the statement {} is listed twice, with different details", text)
        contexts = Counter(text for text, _ in {(x.statement, x.context) for x in self.statements})
        deaf = [x.name for x in self.protocols if not x.follows and "context" not in x.placeholders]
        for statement in (x for x, count in contexts.items() if count > 1):
            rule = "{} has several contexts, which {} would not send: use a prompt with {{context}}"
            ensure(not deaf, rule, statement, deaf)


def load_plan(
    path: str | os.PathLike[str] | None = None, **overrides: object
) -> tuple[Plan, Server, str | None]:
    """The plan, server and log of the TOML file at `path`, with the `overrides` on top of it.

    >>> from plithogenic.collect import load_plan
    >>> plan, server, out = load_plan(base_url="http://127.0.0.1:1", models="m", protocols="S1")
    >>> plan.models
    ('m',)
    """
    document = read_toml(path) if path else {}
    known = load_protocols(path) if path else PROTOCOLS
    server_fields, plan_fields = attrs.fields_dict(Server), attrs.fields_dict(Plan)
    try:
        _only(document, ("run", "protocols", "statements"), "the file")
        expect(document.get("run", {}), dict, "[run]")
        settings = {"statements": document["statements"]} if "statements" in document else {}
        settings |= document.get("run", {})
        _only(settings | overrides, [*server_fields, *plan_fields, "out", "tautologies"], "[run]")
    except InvalidValueError as error:
        raise FormatError(f"{path}: {error}") from None
    servers = {str(x["base_url"]).rstrip("/") for x in (settings, overrides) if "base_url" in x}
    if len(servers) > 1:
        for name in "api_key_env", "same_server":  # Those were said of the file's server.
            settings.pop(name, None)
    settings |= overrides
    for name, flag in ("base_url", "base-url"), ("models", "model"), ("protocols", "protocol"):
        ensure(name in settings, f"give --{flag}, or {name} in the file's [run] table")
    settings["protocols"] = [
        x for name in _names(settings["protocols"]) for x in select(name, known)
    ]
    expect(settings.get("tautologies", False), bool, "tautologies")
    if settings.pop("tautologies", False):
        settings["statements"] = (
            _items(settings.get("statements", STANDARD_STATEMENTS)) + TAUTOLOGIES
        )
    out = settings.pop("out", None)
    server = Server(**{name: settings.pop(name) for name in server_fields if name in settings})
    return Plan(**settings), server, None if out is None else os.path.expanduser(str(out))
