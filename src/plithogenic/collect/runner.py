"""Runs a plan's missing cells with bounded concurrency, and logs each as it arrives."""

from __future__ import annotations

import asyncio
import os
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import chain
from pathlib import Path

import attrs
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from plithogenic.collect.cells import first_cells, following_cells
from plithogenic.collect.log import Log, opened, stored
from plithogenic.collect.plan import Plan
from plithogenic.collect.server import CollectError, Server
from plithogenic.data import Outcome
from plithogenic.data.files.runlog import Record, observe
from plithogenic.errors import InvalidValueError, ensure, expect

GRACE_SECONDS = 10
"""How long a run that an error has stopped waits for the replies on their way."""
_WAITING = (
    "Stopping once the replies on their way are logged. Ctrl-C again abandons them. "
    "The same command resumes the run."
)
_FAULTS_IN_A_ROW = 20


@attrs.frozen(order=False)
class Summary:
    """The plan's cells by outcome, earlier runs included, and how many this run called."""

    parsed: int
    excluded: int
    failed: int
    calls: int
    failures: tuple[str, ...] = ()
    """The commonest reasons for the failed cells."""

    def __str__(self) -> str:
        counts = f"{self.parsed} parsed, {self.excluded} excluded, {self.failed} failed"
        return f"{counts}; {self.calls} calls in this run"


def count_calls(plan: Plan, out: str | os.PathLike[str] | None = None) -> int:
    """How many calls `collect` would make. Audits of replies yet to come count as if all parse."""
    path = None if out is None else Path(out)
    done = {record["cell"] for record in stored(path)} if path else set()
    # Stand-ins for the replies that are still to come, so that their audits can be counted.
    reply = {"reply": '{"T": 0, "I": 0, "F": 0}', "shape": "triplet"}
    coming = (cell | reply for cell in first_cells(plan) if cell["cell"] not in done)
    following: Counter[str] = Counter()
    authors = set()
    calls = sum(cell["cell"] not in done for cell in first_cells(plan))
    if any(protocol.follows for protocol in plan.protocols):
        for cell in following_cells(plan, chain(stored(path) if path else (), coming)):
            following[cell["protocol"]] += 1
            authors.add(cell["tags"].get("source"))
            calls += cell["cell"] not in done
    for protocol in plan.protocols:
        planned = any(x.name.lower() == protocol.follows.lower() for x in plan.protocols)
        rule = "{} needs stored {} replies to these statements: add that protocol, or use its log"
        ensure(
            not protocol.follows or planned or following[protocol.name] > 0,
            rule,
            protocol.name,
            protocol.follows,
        )
    for model in set(plan.source_models) - authors - set(plan.models):
        raise InvalidValueError(f"the source model {model!r} has no stored reply to audit")
    return calls


class _Run:
    def __init__(self, server: Server, path: Path, log: Log, advance: Callable[[], None]) -> None:
        self.server, self.path, self.log, self.advance = server, path, log, advance
        self.done = {record["cell"]: self.outcome(record) for record in stored(path)}
        self.tally: Counter[tuple[Outcome, str]] = Counter()
        self.calls = self.faults_in_a_row = 0
        self.error: CollectError | None = None
        self.interrupts = 0

    @staticmethod
    def outcome(record: Record) -> tuple[Outcome, str]:
        seen = observe(record)
        return seen.outcome, seen.reason if seen.outcome is Outcome.FAILED else ""

    async def everything(self, plan: Plan, key: str) -> None:
        await self.phase(first_cells(plan), key)
        if any(protocol.follows for protocol in plan.protocols):
            await self.phase(following_cells(plan, stored(self.path)), key)

    async def phase(self, cells: Iterator[Record], key: str) -> None:
        from plithogenic.collect.calls import Caller, tls_context

        stop, tls = asyncio.Event(), tls_context()

        async def work() -> None:
            caller = None
            try:
                while not (self.error or self.interrupts) and (cell := next(cells, None)):
                    if cell["cell"] in self.done:
                        self.tally[self.done[cell["cell"]]] += 1
                        continue
                    caller = caller or Caller(self.server, key, tls)
                    record, fault = await caller.call(cell, stop)
                    self.record(record)
                    transient = fault is not None and fault.retry is not None
                    self.faults_in_a_row = self.faults_in_a_row + 1 if transient else 0
                    down = self.faults_in_a_row >= max(
                        _FAULTS_IN_A_ROW, 2 * self.server.concurrency
                    )
                    if fault and (fault.fatal or down):
                        raise CollectError(f"the run stopped: {record['error']}")
            except CollectError as error:
                self.error = self.error or error
                stop.set()
            finally:
                if caller:
                    await caller.close()

        workers = asyncio.gather(*(work() for _ in range(self.server.concurrency)))
        clock, give_up = asyncio.get_running_loop().time, float("inf")
        while not workers.done() and self.interrupts < 2 and clock() < give_up:
            await asyncio.wait([workers], timeout=0.05)
            if self.error or self.interrupts:
                stop.set()
            if self.error:
                give_up = min(give_up, clock() + GRACE_SECONDS)
        workers.cancel()
        try:
            await workers
        except asyncio.CancelledError:
            return

    def record(self, record: Record) -> None:
        self.log.append(record)
        self.calls += 1
        self.tally[self.outcome(record)] += 1
        self.advance()

    def summary(self) -> Summary:
        counts = [sum(n for (x, _), n in self.tally.items() if x is kind) for kind in Outcome]
        reasons = [f"{n} × {why}" for (_, why), n in self.tally.most_common() if why]
        return Summary(counts[0], counts[1], counts[2], self.calls, tuple(reasons[:5]))


def collect(
    plan: Plan, server: Server, out: str | os.PathLike[str], *, progress: bool = True
) -> Summary:
    """Call every cell that has no reply in the log `out`. It also works inside a notebook.

    On Ctrl-C it logs the replies on their way, and then raises `KeyboardInterrupt`.
    """
    import plithogenic.collect.calls  # noqa: F401  Reports a missing extra before any file is made.

    expect(plan, Plan, "plan")
    expect(server, Server, "server")
    expect(out, (str, os.PathLike), "out")
    key, path, console = server.key(), Path(out), Console(stderr=True)
    total = count_calls(plan, path)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    shown = progress and (console.is_terminal or console.is_jupyter)
    # A thread of its own gives the run an event loop even where one is already running.
    with (
        opened(path) as log,
        Progress(*columns, console=console, disable=not shown) as bar,
        ThreadPoolExecutor(1) as thread,
    ):
        task = bar.add_task("Collecting", total=total)
        run = _Run(server, path, log, lambda: bar.advance(task))
        future = thread.submit(asyncio.run, run.everything(plan, key))
        while not future.done():
            try:
                wait([future], timeout=0.1)
            except KeyboardInterrupt:
                run.interrupts += 1
                if run.interrupts == 1:
                    console.print(_WAITING, highlight=False)
        future.result()
    if run.interrupts:
        raise KeyboardInterrupt
    if run.error:
        raise CollectError(f"{run.error}. So far: {run.summary()}")
    return run.summary()
