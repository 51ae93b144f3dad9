"""Finds the line of a user's code that a message should name: its `caller` or its `raiser`."""

import sys
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path
from traceback import walk_stack, walk_tb
from types import CodeType, FrameType

from plithogenic.proofs.reach import LIBRARIES


def place_of(code: CodeType, line: int | None) -> str:
    return f"{Path(code.co_filename).name}, line {line}, in {code.co_name}"


def home_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def within_the_claim(frame: FrameType) -> Iterator[tuple[FrameType, int]]:
    """A frame and its callers, up to where the prover called the claim."""
    start = "plithogenic.proofs.paths", "follow"
    return takewhile(lambda x: (home_of(x[0]), x[0].f_code.co_name) != start, walk_stack(frame))


def _first(frames: Iterable[tuple[FrameType, int]]) -> str:
    for frame, line in frames:
        if home_of(frame).partition(".")[0] not in LIBRARIES or ".catalogue." in home_of(frame):
            return f"{place_of(frame.f_code, line)}: "
    return ""


def caller() -> str:
    return _first(within_the_claim(sys._getframe()))


def raiser(error: BaseException) -> str:
    return _first(reversed(list(walk_tb(error.__traceback__))))
