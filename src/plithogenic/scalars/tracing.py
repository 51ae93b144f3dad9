"""Tracing: how the prover watches ordinary code run on symbols.

Arithmetic on terms builds a formula and needs no watching. Four things do, and each tells the
`Tracer` that is installed, if there is one:

- `branch`: Python needs True or False from a condition. The prover will try both.
- `oblige`: a validator has a condition. It is assumed of arguments, and is a goal for results.
- `assume`: a claim restricts its arguments.
- `refuse`: the code asks what a symbol cannot answer as a number would, such as its hash or text.

Nothing else in the package behaves differently inside a proof.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NoReturn, Protocol

from plithogenic.errors import UndecidedError
from plithogenic.scalars.nodes import Node


class Tracer(Protocol):
    def branch(self, condition: Node) -> bool: ...
    def oblige(
        self, condition: Node | bool, error: type[Exception], message: Callable[[], str]
    ) -> None: ...
    def assume(self, condition: Node) -> None: ...
    def refuse(self, reason: str) -> NoReturn: ...


class Unwatched:
    """For code that only wants the formula, and checks its results in another way."""

    def branch(self, condition: Node) -> bool:
        self.refuse("it branches on a degree: use minimum, maximum and select in place of if")

    def oblige(
        self, condition: Node | bool, error: type[Exception], message: Callable[[], str]
    ) -> None:
        if condition is False:
            with tracing(None):
                raise error(message())

    def assume(self, condition: Node) -> None:
        self.refuse("it makes an assumption")

    def refuse(self, reason: str) -> NoReturn:
        raise UndecidedError(
            f"the function depends on symbols in a way that has no formula: {reason}"
        )


_TRACER: ContextVar[Tracer | None] = ContextVar("tracer", default=None)
tracer = _TRACER.get


@contextmanager
def tracing(watcher: Tracer | None) -> Iterator[None]:
    token = _TRACER.set(watcher)
    try:
        yield
    finally:
        _TRACER.reset(token)


def not_in_a_proof(reason: str) -> None:
    if (watcher := tracer()) is not None:
        watcher.refuse(reason)


def forks() -> bool:
    """Whether a condition on symbols can be asked for its truth value."""
    return not isinstance(tracer(), Unwatched | None)
