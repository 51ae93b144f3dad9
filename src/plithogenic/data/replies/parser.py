"""Reads a model's reply. Nothing is repaired: a doubtful reply is excluded with its reason."""

from __future__ import annotations

import math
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
from plithogenic.data.observations import Masses, Reading
from plithogenic.data.replies.protocols import PROTOCOLS, Protocol, select
from plithogenic.data.shapes import Shape, build, by_role
from plithogenic.errors import brief, ensure

Keep: TypeAlias = Literal["only", "first", "last"]
MAX_REPLY_CHARACTERS = 1_000_000
MAX_OBJECTS = 200
_TAG = r"(?:think|thinking|reasoning)>"
_CLOSING = re.compile(f"</{_TAG}", re.IGNORECASE)
_LANDMARK = re.compile(rf'(?P<open><{_TAG})|(?P<close></{_TAG})|\{{(?=\s*["}}])', re.IGNORECASE)
_ANSWERS = {"Yes": "yes", "yes": "yes", "No": "no", "no": "no"}
_OUTSIDE_THE_TOP = -9999


class ReplyError(FormatError):
    """A reply is excluded. The message is the reason."""


def _objects(text: str) -> tuple[list[tuple[Any, int]], str]:
    """The JSON objects outside any reasoning block, with their ends, and what stopped the scan."""
    found: list[tuple[Any, int]] = []
    place = 0
    for _ in range(MAX_OBJECTS):
        landmark = _LANDMARK.search(text, place)
        if landmark is None:
            return found, ""
        if landmark["close"]:  # Some servers drop the opening tag: all so far was reasoning.
            found, place = [], landmark.end()
        elif landmark["open"]:
            closing = _CLOSING.search(text, landmark.end())
            if closing is None:
                return found, "the reply ends inside its reasoning block"
            place = closing.end()
        else:
            try:
                value, place = jsontext.decode_at(text, landmark.start())
                found.append((value, place))
            except FormatError as error:
                # Never look inside a broken object: a whole inner one would pass for the reply.
                closing = _CLOSING.search(text, landmark.end())
                if closing is None:
                    return found, str(error)
                place = closing.start()
    raise ReplyError(f"the reply has more than {MAX_OBJECTS} objects and reasoning tags")


def _the_object(text: str, keep: Keep) -> Any:
    found, fault = _objects(text)
    if not found or (fault and keep == "last"):
        raise ReplyError(fault or f"the reply has no JSON object: {brief(text, 40)}")
    value, end = found[-1 if keep == "last" else 0]
    rest = text[end:].strip().removeprefix("```").strip()
    if keep == "only" and rest:
        raise ReplyError(f"text follows the JSON object: {brief(rest, 40)}")
    return value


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
        answer = _CLOSING.split(text)[-1].strip()
        if not answer or re.search(f"<{_TAG}", answer, re.IGNORECASE):
            raise ReplyError("the reply has reasoning but no answer")
        return answer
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
    """The value in a reply: one JSON object, perhaps fenced, or after prose or reasoning.

    Text after the object excludes the reply (Section 6.7), unless `keep` is "first" or "last".

    >>> parse_reply('Here it is: {"T": 0.4, "I": 0.7, "F": 0.2}', "S1")
    Triplet(0.4, 0.7, 0.2)
    """
    if isinstance(protocol, str):
        protocol = PROTOCOLS.get(protocol) or select(protocol, PROTOCOLS)[0]
    return read_reply(text, protocol.shape, protocol.scale, keep)


def answer_masses(top_logprobs: object) -> Masses:
    """Sum the first token's probabilities over the spellings of Yes and of No (Appendix B.5).

    >>> answer_masses([{"token": " yes", "logprob": 0}, {"token": "Maybe", "logprob": -9}])
    Masses(yes=1.0, no=0.0)
    """
    if not isinstance(top_logprobs, list) or not top_logprobs:
        raise ReplyError("the server returned no log-probabilities")
    masses: dict[str, list[float]] = {"yes": [], "no": []}
    for entry in top_logprobs:
        token = entry.get("token") if isinstance(entry, dict) else None
        # Ġ and ▁ are how some tokenisers write a leading space.
        answer = _ANSWERS.get(token.lstrip(" Ġ▁")) if isinstance(token, str) else None
        if answer is None:
            continue
        logprob = entry.get("logprob")
        if type(logprob) not in (int, float) or not logprob <= 0:
            raise ReplyError(f"{brief(logprob)} is not a log-probability")
        if logprob > _OUTSIDE_THE_TOP:
            masses[answer].append(math.exp(logprob))
    if not any(masses.values()):
        raise ReplyError("neither Yes nor No is among the first token's log-probabilities")
    return Masses(math.fsum(masses["yes"]), math.fsum(masses["no"]))
