"""A `Protocol` is data: the prompts, the scale and the shape of the reply.

`PROTOCOLS` has the built-in ones, from `protocols.toml`, and `load_protocols` adds a user's.
"""

from __future__ import annotations

import os
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any

import attrs

from plithogenic import UNIT, FormatError, InvalidValueError, Scale
from plithogenic.data.shapes import Shape
from plithogenic.data.text import read_text
from plithogenic.errors import brief, ensure, expect, expect_fields

PLACEHOLDERS = "statement", "context", "negation", "question", "other"
_PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
_MAX_TOML_BYTES = 20_000_000


@attrs.frozen(order=False, kw_only=True)
class Protocol:
    """How to ask a model, and how to read its reply.

    `user` and `system` are the prompts, with placeholders such as `{statement}`; other braces need
    no escaping. The reply has that `shape`, and its degrees lie on that `scale`.

    >>> from plithogenic.data import Protocol, Shape, parse_reply
    >>> own = Protocol(name="short", shape=Shape.TRIPLET, user="Rate {statement} as T, I and F.")
    >>> parse_reply('{"T": 1, "I": 0, "F": 0}', own)
    Triplet(1, 0, 0)
    """

    name: str
    shape: Shape
    user: str
    system: str = ""
    scale: Scale = UNIT
    temperature: float = 0.7
    follows: str = ""
    """The protocol whose stored replies this one audits, as `{other}`, or continues."""
    continues: bool = False
    """Whether the prompt is the next turn of that reply's conversation, with the same model."""
    answer: str = "yes"
    """The mass that a probe reads: "yes" or "no"."""
    framing: str = ""
    paraphrase: str = ""
    family: str = ""
    """The name that selects all the paraphrases together."""

    def __attrs_post_init__(self) -> None:
        expect_fields(self, f"protocol {self.name}")
        ensure(self.answer in ("yes", "no"), "answer = {} must be yes or no", self.answer)
        for name in self.placeholders:
            ensure(name in PLACEHOLDERS, "the placeholder {} is not among {}", name, PLACEHOLDERS)
        about = self.continues or not self.placeholders.isdisjoint({*PLACEHOLDERS} - {"context"})
        ensure(about, "protocol {} never mentions its statement", self.name)
        linked = bool(self.follows) == (self.continues or "other" in self.placeholders)
        ensure(linked, "protocol {}: follows goes with {{other}} or continues", self.name)
        plain = self.scale is UNIT or self.shape not in (Shape.LOSSES, Shape.ATTRIBUTES)
        ensure(plain, "protocol {}: losses and attributes need the unit scale", self.name)

    @property
    def placeholders(self) -> frozenset[str]:
        """The names that the prompts ask for."""
        return frozenset(_PLACEHOLDER.findall(f"{self.system} {self.user}"))


def fill(template: str, values: Mapping[str, str]) -> str:
    """Substitute in one pass, so that braces in a statement stay text."""

    def value(found: re.Match[str]) -> str:
        rule = "the prompt needs a {} for the statement {}"
        ensure(bool(values.get(found[1])), rule, found[1], values.get("statement"))
        return values[found[1]]

    return _PLACEHOLDER.sub(value, template)


def read_toml(path: str | os.PathLike[str]) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path, limit=_MAX_TOML_BYTES))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise FormatError(f"{path} is not valid TOML: {error}") from None


def _expand(tables: Any, known: Mapping[str, Protocol]) -> dict[str, Protocol]:
    expect(tables, dict, "[protocols]")
    protocols: dict[str, Protocol] = {}
    for name, table in tables.items():
        expect(table, dict, f"[protocols.{name}]")
        fields = dict(table)
        if "like" in fields:
            models = select(str(fields.pop("like")), {**known, **protocols})
            prompts = [x.user for x in models] if models[0].family else models[0].user
            fields = attrs.asdict(models[0]) | {"user": prompts} | fields
        for field in fields:
            rule = f"{{}}: unknown field {{}}: use like, {', '.join(attrs.fields_dict(Protocol))}"
            ensure(field in attrs.fields_dict(Protocol), rule, name, field)
        ensure({"shape", "user"} <= fields.keys(), "{} needs a shape and a user prompt", name)
        try:
            fields["shape"] = Shape(str(fields["shape"]).lower())
            if isinstance(fields.get("scale"), str):
                fields["scale"] = Scale[fields["scale"].upper()]
        except (ValueError, KeyError) as error:
            raise InvalidValueError(f"{name}: unknown shape or scale: {error}") from None
        variants = [{"name": name, "paraphrase": "", "family": ""}]
        if isinstance(fields["user"], list):
            variants = [
                {"name": f"{name}-{n}", "paraphrase": str(n), "family": name, "user": prompt}
                for n, prompt in enumerate(fields["user"], 1)
            ]
        protocols |= {each["name"]: Protocol(**fields | each) for each in variants}
    return protocols


def select(name: str, protocols: Mapping[str, Protocol]) -> list[Protocol]:
    """The protocol of that name in any letter case, or all the paraphrases of that family."""
    wanted = name.casefold()
    found = [x for x in protocols.values() if wanted in (x.name.casefold(), x.family.casefold())]
    if not found or not wanted:
        names = ", ".join(dict.fromkeys(x.family or x.name for x in protocols.values()))
        raise InvalidValueError(f"{brief(name)} is not a protocol: choose from {names}")
    return found


PROTOCOLS: Mapping[str, Protocol] = MappingProxyType(
    _expand(read_toml(Path(__file__).with_name("protocols.toml"))["protocols"], {})
)
"""Every built-in `Protocol`, by name.

>>> from plithogenic.data import PROTOCOLS
>>> PROTOCOLS["S4"].shape.name
'LOSSES'
"""


def load_protocols(path: str | os.PathLike[str]) -> dict[str, Protocol]:
    """The built-in protocols, with those of a TOML file added or put in their place.

    >>> from pathlib import Path
    >>> from tempfile import TemporaryDirectory
    >>> from plithogenic.data import load_protocols
    >>> with TemporaryDirectory() as folder:
    ...     path = Path(folder, "run.toml")
    ...     _ = path.write_text('protocols.mine = {like = "S1", user = "Rate {statement}"}')
    ...     load_protocols(path)["mine"].user
    'Rate {statement}'
    """
    try:
        own = _expand(read_toml(path).get("protocols", {}), PROTOCOLS)
    except InvalidValueError as error:
        raise FormatError(f"{path}: {error}") from None
    replaced = {(x.family or x.name).casefold() for x in own.values()}
    taken = {name.casefold() for name in own}
    return {
        name: x
        for name, x in PROTOCOLS.items()
        if (x.family or name).casefold() not in replaced and name.casefold() not in taken
    } | own
