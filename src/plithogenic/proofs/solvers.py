"""z3, under a `Clock`: `decide` answers a script, and `simple_model` finds plain values for it."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from fractions import Fraction
from typing import Any, NamedTuple

from plithogenic import Scalar, exact
from plithogenic.errors import needs_extra
from plithogenic.proofs.smtlib import quoted

with needs_extra("proofs"):
    import z3

_SIMPLE_DENOMINATORS = 1, 2, 4, 10
_SECONDS_PER_SIMPLIFICATION = 0.2
_local = threading.local()


class Clock:
    """Counts processor time, so that a busy machine does not turn a proof into a time-out."""

    def __init__(self, seconds: float) -> None:
        self._end = time.process_time() + seconds

    @property
    def left(self) -> float:
        return self._end - time.process_time()

    def share(self, part: float, most: float = float("inf")) -> Clock:
        return Clock(min(self.left * part, most))


class Answer(NamedTuple):
    """ "sat", "unsat" or "unknown", and z3's model for the first."""

    verdict: str
    model: Any = None


def _context() -> Any:
    """z3's contexts must not be shared between threads."""
    if not hasattr(_local, "context"):
        _local.context = z3.Context()
    return _local.context


def _linear(context: Any) -> Any:
    solver = z3.SimpleSolver(ctx=context)
    solver.set("arith.nl", False)
    return solver


METHODS: dict[str, Callable[[Any], Any]] = {
    "search": lambda context: z3.SimpleSolver(ctx=context),
    "linear": _linear,
    "cells": lambda context: z3.Tactic("qfnra-nlsat", context).solver(),
    "expand": lambda context: z3.Then(
        z3.With("simplify", som=True, som_blowup=100_000, ctx=context), "smt", ctx=context
    ).solver(),
    "quantifiers": lambda context: z3.Then("blast-term-ite", "nlqsat", ctx=context).solver(),
}


def decide(
    script: str, clock: Clock, method: str = "search", extra: Iterable[object] = ()
) -> Answer:
    """z3 works in a thread, so that this one can stop it at once on Ctrl-C or when time is up."""
    if clock.left <= 0:
        return Answer("unknown")
    context = _context()
    solver = METHODS[method](context)
    solver.set(ctrl_c=False)
    solver.from_string(script)
    solver.add(*extra)
    with ThreadPoolExecutor(1) as worker:
        future = worker.submit(solver.check)
        try:
            while not wait([future], timeout=0.02).done and clock.left > 0:
                pass
        finally:
            while not future.done():
                solver.interrupt()
                wait([future], timeout=0.01)
    verdict = "unknown" if future.exception() else str(future.result())
    return Answer(verdict, solver.model() if verdict == "sat" else None)


def simple_model(script: str, found: Answer, names: Sequence[str], clock: Clock) -> list[Scalar]:
    """Values that satisfy the script, with small denominators where the script allows them."""
    context, model = _context(), found.model
    variables = [z3.Real(quoted(name).strip("|"), context) for name in names]

    def on_grid(variable: Any, denominator: int) -> object:
        steps = range(-denominator, 2 * denominator + 1)
        return z3.Or([variable == z3.Q(step, denominator, context) for step in steps])

    kept: list[object] = []
    # All variables at once gives the plainest model; one at a time helps where that fails.
    for group in [variables, *([variable] for variable in variables)]:
        for denominator in _SIMPLE_DENOMINATORS if clock.left > 0 else ():
            wanted = [on_grid(variable, denominator) for variable in group]
            simpler = decide(
                script, clock.share(1, _SECONDS_PER_SIMPLIFICATION), extra=kept + wanted
            )
            if simpler.model is not None:
                model, kept = simpler.model, kept + wanted
                break
        if len(kept) == len(variables):
            break
    return [_exact(model.eval(x, model_completion=True)) for x in variables]


def _exact(value: Any) -> Scalar:
    if z3.is_rational_value(value):
        return exact(Fraction(value.as_fraction()))
    if not z3.is_algebraic_value(value):
        return exact(0)  # The model leaves it open. The replay decides whether that will do.
    import sympy

    coefficients = [c.as_long() for c in reversed(value.poly())]
    roots: list[object] = sympy.Poly(coefficients, sympy.Symbol("x")).real_roots()
    return exact(roots[int(value.index()) - 1])
