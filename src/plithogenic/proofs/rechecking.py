"""`recheck` has cvc5 prove a script again, and check its own proof step by step."""

import faulthandler
import subprocess
import sys
from typing import Literal, cast

from plithogenic.errors import expect, needs_extra

Opinion = Literal["checked", "partly checked", "not confirmed"]


def _opinion(script: str, seconds: float, *options: str) -> Opinion:
    with needs_extra("proofs"):
        import cvc5

    solver = cvc5.Solver(cvc5.TermManager())
    for option in "produce-proofs", "check-proofs", *options:
        solver.setOption(option, "true")
    solver.setOption("proof-check", "lazy")  # Without it, no rule's application is checked.
    solver.setOption("proof-granularity", "dsl-rewrite")
    solver.setOption("tlimit-per", str(1 + int(seconds * 1000)))
    parser = cvc5.InputParser(solver)
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, script, "claim")
    answer = ""
    while not (command := parser.nextCommand()).isNull():
        answer = command.invoke(solver, parser.getSymbolManager())
    seen, pending = set(), solver.getProof() if answer.strip() == "unsat" else []
    while pending:
        if (step := pending.pop()) not in seen:
            seen.add(step)
            pending += step.getChildren()
    trusts = any("TRUST" in step.getRule().name for step in seen)
    return "partly checked" if trusts else "checked" if seen else "not confirmed"


def by_coverings(seconds: float) -> None:
    """This method overruns cvc5's time limit, so it gets a process that ends itself."""
    faulthandler.dump_traceback_later(seconds, exit=True)
    print(_opinion(sys.stdin.read(), seconds, "nl-cov", "nl-cov-force"), end="")


def second_opinion(script: str, seconds: float = 60) -> Opinion:
    """Whether cvc5 refutes the script, and whether its proof has steps that it cannot check."""
    if (quick := _opinion(script, seconds / 60)) != "not confirmed":
        return quick
    call = [sys.executable, "-c", f"import {__name__} as r; r.by_coverings({seconds / 3})"]
    said = subprocess.run(call, input=script, capture_output=True, text=True).stdout
    return cast("Opinion", said) if "checked" in said else _opinion(script, seconds / 2)


def recheck(script: str, seconds: float = 60) -> bool:
    """Whether a second solver, cvc5, confirms one of a proof's queries within so many `seconds`.

    It checks each step of its own proof that it has a checker for.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import prove, recheck
    >>> all(map(recheck, prove(lambda x: x / 2 <= x, domains.numbers()).queries))
    True
    """
    expect(script, str, "the script, which is one of a result's queries,")
    return second_opinion(script, seconds) != "not confirmed"
