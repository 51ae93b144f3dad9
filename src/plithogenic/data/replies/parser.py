"""Reads a model's reply. Nothing is repaired.

`parse_reply` gives its value, or raises a `ReplyError` with the reason to exclude it.
"""

from __future__ import annotations

import re
from typing import Any, Literal, TypeAlias, overload

from plithogenic import (
    Box,
    Decomposition,
    Evaluation,
    FormatError,
    InvalidValueError,
    Scale,
    Triplet,
    jsontext,
)
from plithogenic.data.observations import Reading
from plithogenic.data.replies import reasoning
from plithogenic.data.replies.endings import Ending, ending
from plithogenic.data.replies.protocols import PROTOCOLS, Protocol, select
from plithogenic.data.shapes import Shape, build, by_role
from plithogenic.errors import brief, ensure

Keep: TypeAlias = Literal["only", "first", "last"]
MAX_REPLY_CHARACTERS = 1_000_000
MAX_OBJECTS = 200
_MARK = re.compile(reasoning.MARK)
_MARK_OR_OBJECT = re.compile(reasoning.MARK + r'|\{(?=\s*["}])')
_WRAPPING = r"<\|\w+\|?>|<\w+\|>|</?(?:answer|response|output|final|s)>"
"""Special tokens, and the tags that some models put around what follows their reasoning."""
_CLOSERS = re.compile(rf"(?:\s+|`{{3,}}|~{{3,}}|{_WRAPPING})*+")


class ReplyError(FormatError):
    """A reply is excluded. The message is the reason.

    >>> from plithogenic.data import parse_reply
    >>> parse_reply('{"T": 1, "I": 0}', "S1")
    Traceback (most recent call last):
    plithogenic.data.replies.parser.ReplyError: F is missing
    """


def require_whole(finish_reason: object) -> None:
    """What stands in a reply that was stopped may be a draft, even if it parses."""
    if ending(finish_reason) is Ending.CUT_OFF:
        raise ReplyError("cut off at the token limit")
    if ending(finish_reason) is Ending.FILTERED:
        raise ReplyError(f"stopped by the server's filter ({brief(finish_reason)})")
    if ending(finish_reason) is not Ending.WHOLE:
        raise ReplyError(f"its finish_reason, {brief(finish_reason)}, is no known ordinary end")


def _scan(text: str, landmarks: re.Pattern[str]) -> tuple[list[str], list[tuple[Any, int]], str]:
    """The text and the objects outside the reasoning, the latter with their ends; and any fault."""
    found: list[tuple[Any, int]] = []
    said: list[str] = []
    place = 0
    for _ in range(MAX_OBJECTS):
        landmark = landmarks.search(text, place)
        said.append(text[place : landmark.start() if landmark else None])
        if landmark is None:
            return said, found, ""
        if landmark["close"]:  # Some servers drop the opening mark: all so far was reasoning.
            said, found, place = [], [], landmark.end()
        elif landmark["open"]:
            if (end := reasoning.end_of(landmark)) is None:
                return said, found, "the reply ends inside its reasoning block"
            place = end
        else:
            try:
                value, place = jsontext.decode_at(text, landmark.start())
                found.append((value, place))
            except FormatError as error:
                # Never look inside a broken object: a whole inner one would pass for the reply.
                closing = reasoning.CLOSING.search(text, landmark.end())
                if closing is None:
                    return said, found, str(error)
                place = closing.start()
    raise ReplyError(f"the reply has more than {MAX_OBJECTS} objects and reasoning tags")


def _the_object(text: str, keep: Keep) -> Any:
    _, found, fault = _scan(text, _MARK_OR_OBJECT)
    if not found or (fault and keep == "last"):
        raise ReplyError(fault or f"the reply has no JSON object: {brief(text, 40)}")
    value, end = found[-1 if keep == "last" else 0]
    if keep == "only" and (rest := _CLOSERS.sub("", text[end:], count=1)):
        raise ReplyError(f"text follows the JSON object: {brief(rest.strip(), 40)}")
    return value


def _the_answer(text: str) -> str:
    said, _, fault = _scan(text, _MARK)
    answer = re.sub(_WRAPPING, "", " ".join(x.strip() for x in said)).strip()
    if fault or not answer:
        raise ReplyError("the reply has reasoning but no answer")
    return answer


def text_of(content: object) -> object:
    """A message's content. Where that comes in parts, it is those of text, without the thinking."""
    if not isinstance(content, list):
        return content
    parts = [x if isinstance(x, dict) else {"text": x} for x in content]
    said = (x for x in parts if x.get("type") in (None, "text", "output_text"))
    return "".join(x["text"] for x in said if type(x.get("text")) is str and not x.get("thought"))


def _checked(text: object, keep: Keep) -> str:
    ensure(keep in ("only", "first", "last"), "keep = {} is not only, first or last", keep)
    if not isinstance(text, str | None):
        raise ReplyError(f"the reply is not text: {brief(text, 40)}")
    if text is None or not text.strip():
        raise ReplyError("the reply is empty")
    if len(text) > MAX_REPLY_CHARACTERS:
        raise ReplyError(f"the reply is longer than {MAX_REPLY_CHARACTERS:,} characters")
    return text


def reply_fields(text: object, keep: Keep) -> dict[str, Any]:
    return by_role(_the_object(_checked(text, keep), keep), "the reply")


def read_reply(reply: object, shape: Shape, scale: Scale, keep: Keep = "only") -> Reading:
    text = _checked(reply, keep)
    if shape is Shape.PROBE:
        raise ReplyError("a probe is read from its log-probabilities, with answer_masses")
    if shape is Shape.ANSWER:
        return _the_answer(text)
    try:
        return build(reply_fields(text, keep), shape, scale)
    except InvalidValueError as error:
        raise ReplyError(str(error)) from None


@overload
def parse_reply(
    text: str, protocol: Literal["S1", "S4-O.A", "S4-O.C"], *, keep: Keep = "only"
) -> Triplet: ...
@overload
def parse_reply(text: str, protocol: Literal["S4"], *, keep: Keep = "only") -> Evaluation: ...
@overload
def parse_reply(text: str, protocol: Literal["S4-N"], *, keep: Keep = "only") -> Decomposition: ...
@overload
def parse_reply(text: str, protocol: Literal["S1-int"], *, keep: Keep = "only") -> Box: ...
@overload
def parse_reply(text: str, protocol: str | Protocol, *, keep: Keep = "only") -> Reading: ...
def parse_reply(text: str, protocol: str | Protocol, *, keep: Keep = "only") -> Reading:
    """The value in a reply to a `protocol`: one JSON object, perhaps fenced, or after reasoning.

    Text after the object excludes the reply (Section 6.7), unless `keep` is "first" or "last".

    >>> from plithogenic.data import parse_reply
    >>> parse_reply('Here it is: {"T": 0.4, "I": 0.7, "F": 0.2}', "S1")
    Triplet(0.4, 0.7, 0.2)
    """
    if isinstance(protocol, str):
        protocol = PROTOCOLS.get(protocol) or select(protocol, PROTOCOLS)[0]
    return read_reply(text, protocol.shape, protocol.scale, keep)
