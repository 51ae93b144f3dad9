"""Runs a plan's missing cells with bounded concurrency, and logs each as it arrives.

`collect` does that and returns a `Summary`. `count_calls` only counts.
"""

from __future__ import annotations

import asyncio
import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import attrs

from plithogenic.collect.cells import first_cells, following_cells, left_out
from plithogenic.collect.faults import UNRELIABLE, UNSUPPORTED, Breakers, Fault, Scope
from plithogenic.collect.log import History, Log, appending, locked, stored
from plithogenic.collect.plan import Plan
from plithogenic.collect.progress import Display
from plithogenic.collect.server import CollectError, Server
from plithogenic.data import Outcome
from plithogenic.data.files.runlog import Record, answered_by, result_of
from plithogenic.errors import InvalidValueError, ensure, expect

if TYPE_CHECKING:
    from plithogenic.collect.calls import Line

GRACE_SECONDS = 10
"""How long a run that an error has stopped waits for the replies on their way."""
_WAITING = (
    "Stopping once the replies on their way are logged. Ctrl-C again abandons them. "
    "The same command resumes the run."
)
_MOST_NOTES = 100


@attrs.frozen(order=False)
class Summary:
    """What `collect` returns: the plan's cells by outcome, earlier runs included.

    `calls` is how many this run made.

    >>> from plithogenic.collect import Summary
    >>> print(Summary(parsed=48, excluded=2, failed=0, calls=10))
    48 parsed, 2 excluded, 0 failed; 10 calls in this run
    """

    parsed: int
    excluded: int
    failed: int
    calls: int
    failures: tuple[str, ...] = ()
    """The commonest reasons for the failed cells."""
    notes: tuple[str, ...] = ()
    """What the run said on standard error, such as that a record was torn or a model dropped."""

    def __str__(self) -> str:
        counts = f"{self.parsed} parsed, {self.excluded} excluded, {self.failed} failed"
        return f"{counts}; {self.calls} calls in this run"


def count_calls(
    plan: Plan, out: str | os.PathLike[str] | None = None, *, server: Server | None = None
) -> int:
    """How many calls `collect` would make. Audits of replies yet to come count as if all parse.

    `out` is the log to resume. With a `server`, it refuses another's log, as `collect` would.

    >>> from plithogenic.collect import Plan, count_calls
    >>> count_calls(Plan(models="m", protocols=["S1", "S4-O.C"]))
    10
    """
    return _count(plan, History(None if out is None else Path(out)), server)


def _count(plan: Plan, history: History, server: Server | None) -> int:
    if server:
        history.require_server(server, plan.models)
    done = history.final
    # Stand-ins for the replies that are still to come, so that their audits can be counted.
    reply = {"reply": '{"T": 0, "I": 0, "F": 0}', "shape": "triplet"}
    coming = (cell | reply for cell in first_cells(plan) if cell["cell"] not in done)
    following: Counter[str] = Counter()
    authors = set()
    calls = sum(cell["cell"] not in done for cell in first_cells(plan))
    if any(protocol.follows for protocol in plan.protocols):
        for cell in following_cells(plan, chain(stored(history.path), coming)):
            following[cell["protocol"]] += 1
            authors.add(cell["tags"].get("source"))
            calls += cell["cell"] not in done
    for protocol in plan.protocols:
        planned = any(x.name.lower() == protocol.follows.lower() for x in plan.protocols)
        rule = "{} needs stored {} replies to its statements: add that protocol, or use its log"
        has_replies = not protocol.follows or planned or following[protocol.name] > 0
        ensure(has_replies, rule, protocol.name, protocol.follows)
    for model in set(plan.source_models) - authors - set(plan.models):
        raise InvalidValueError(f"the source model {model!r} has no stored reply to audit")
    return calls


class _Run:
    def __init__(self, line: Line, history: History, log: Log, display: Display) -> None:
        self.line, self.history, self.log, self.display = line, history, log, display
        self.breakers = Breakers(line.server.concurrency)
        self.tally: Counter[tuple[Outcome, str]] = Counter()
        self.notes: list[str] = []
        self.calls = self.interrupts = 0
        self.error: CollectError | None = None
        self.last_cells: dict[tuple[str, str], Record] = {}
        self.given_up = ""

    def note(self, text: str) -> None:
        if text and text not in self.notes and len(self.notes) < _MOST_NOTES:
            self.notes.append(text)
            self.display.say(text)

    async def everything(self, plan: Plan) -> None:
        await self.phase(self.open_cells(first_cells(plan)))
        if any(protocol.follows for protocol in plan.protocols):
            if count := left_out(plan, stored(self.history.path)):
                why = "the run lacks their statement or repetition: see --statement, --repetitions"
                self.note(f"{count:,} stored replies are not followed up, since {why}.")
            await self.phase(self.open_cells(following_cells(plan, stored(self.history.path))))
        if self.given_up and all(map(self.breakers.reason, self.last_cells.values())):
            self.error = self.error or CollectError(f"the run stopped: {self.given_up}")

    def open_cells(self, cells: Iterator[Record]) -> Iterator[Record]:
        """Those that failed before come last, so that they cannot hold up the rest."""
        again = []
        for cell in cells:
            self.last_cells[cell["request"]["model"], cell["protocol"]] = cell
            if self.error or self.interrupts:
                return
            if known := self.history.final.get(cell["cell"]):
                self.tally[known] += 1
            elif cell["cell"] in self.history.failed:
                again.append(cell)
            else:
                yield cell
        yield from again

    async def phase(self, cells: Iterator[Record]) -> None:
        stop = asyncio.Event()

        async def work() -> None:
            try:
                async with self.line.client() as client:
                    while not (self.error or self.interrupts) and (cell := next(cells, None)):
                        if reason := self.breakers.reason(cell):
                            self.given_up = reason
                            self.tally[Outcome.FAILED, f"not asked, as {reason}"] += 1
                        else:
                            self.record(cell, *await self.line.call(client, cell, stop))
            except CollectError as error:
                self.error = self.error or error
                stop.set()

        workers = asyncio.gather(*(work() for _ in range(self.line.server.concurrency)))
        clock, give_up = asyncio.get_running_loop().time, float("inf")
        while not workers.done() and self.interrupts < 2 and clock() < give_up:
            await asyncio.wait([workers], timeout=0.05)
            if self.error or self.interrupts:
                stop.set()
            if self.error:
                give_up = min(give_up, clock() + GRACE_SECONDS)
        workers.cancel()
        with suppress(asyncio.CancelledError):
            await workers

    def record(self, cell: Record, record: Record, fault: Fault | None) -> None:
        self.log.append(record)
        self.calls += 1
        outcome, reason, is_final, _ = result = result_of(record)
        self.tally[result.tallied] += 1
        if other := answered_by(record):
            self.note(f"{cell['request']['model']} was answered by {other[:200]}.")
        if outcome is Outcome.EXCLUDED and self.tally[outcome, ""] == 1:
            self.note(f"A reply of {cell['request']['model']} is excluded: {reason}")
        if outcome is not Outcome.FAILED:
            self.breakers.succeeded(cell)
        else:  # Without a fault, it is a probe whose reply cannot be used.
            fault = fault or Fault(reason, UNRELIABLE if is_final else UNSUPPORTED)
            dropped = self.breakers.failed(cell, fault)
            if fault.rule and fault.rule.scope is Scope.RUN:
                self.error = self.error or (CollectError(dropped) if dropped else None)
                return
            self.note(dropped)
        self.display.advance()

    def summary(self) -> Summary:
        parsed, excluded, failed = (
            sum(n for (x, _), n in self.tally.items() if x is kind) for kind in Outcome
        )
        reasons = [f"{n} × {why}" for (_, why), n in self.tally.most_common() if why]
        return Summary(parsed, excluded, failed, self.calls, tuple(reasons[:5]), tuple(self.notes))


def collect(
    plan: Plan, server: Server, out: str | os.PathLike[str], *, progress: bool = True
) -> Summary:
    """Ask the `server` for every cell of the `plan` that has no reply in the log `out`.

    `progress` shows the count on standard error. It also works inside a notebook. On Ctrl-C it logs
    the replies on their way, and then raises `KeyboardInterrupt`.

    >>> from plithogenic.collect import Plan, Server, collect
    >>> plan, server = Plan(models="m", protocols="S4"), Server("http://127.0.0.1:8080/v1")
    >>> print(collect(plan, server, "run.jsonl"))  # doctest: +SKIP
    """
    from plithogenic.collect.calls import Line  # It needs the extra, which `count_calls` does not.

    expect(plan, Plan, "plan")
    expect(server, Server, "server")
    expect(out, (str, os.PathLike), "out")
    line, path = Line(server, plan.extra), Path(out)
    with ExitStack() as stack:
        history = stack.enter_context(locked(path))
        display = Display("Collecting", _count(plan, history, server), "calls", progress=progress)
        run = _Run(line, history, stack.enter_context(appending(path, history)), display)
        if history.torn:
            run.note(f"Cut a torn record of {history.torn:,} bytes off the end of {path}.")
        stack.enter_context(display.shown)
        # A thread of its own gives the run an event loop even where one is already running.
        thread = stack.enter_context(ThreadPoolExecutor(1))
        future = thread.submit(asyncio.run, run.everything(plan))
        while not future.done():
            try:
                wait([future], timeout=0.1)
            except KeyboardInterrupt:
                run.interrupts += 1
                if run.interrupts == 1:
                    display.say(_WAITING)
        future.result()
    if run.interrupts:
        raise KeyboardInterrupt
    if run.error:
        raise CollectError(f"{run.error}. So far: {run.summary()}")
    return run.summary()
