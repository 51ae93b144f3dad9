"""`plithogenic prove`: `run` settles the catalogue's claims, and shows their statuses."""

import json
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import active_children, get_context
from pathlib import Path
from signal import SIG_IGN, SIGINT, signal
from typing import Any, TypeVar

from plithogenic.cli.display import show
from plithogenic.collect.progress import Display
from plithogenic.errors import ensure
from plithogenic.proofs import Result, Status
from plithogenic.proofs.catalogue import CATALOGUE, Claim
from plithogenic.proofs.rechecking import second_opinion

T = TypeVar("T")
_FEW = 10
_WORST_FIRST = "not confirmed", "partly checked", "checked"


def _tracked(items: Sequence[T], doing: str) -> Iterator[T]:
    display = Display(doing, len(items), "claims", progress=len(items) > _FEW)
    with display.shown:
        for item in items:
            yield item
            display.advance()


def _export(claim: Claim, result: Result, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    answer = {Status.UNKNOWN: "not known", Status.REFUTED: "sat"}.get(result.status, "unsat")
    for number, query in enumerate(result.queries, 1):
        header = f"; {claim.name}, query {number} of {len(result.queries)}. Expected: {answer}\n"
        (folder / f"{claim.name.replace('/', '.')}.{number}.smt2").write_text(header + query)


def _recheck(proofs: list[tuple[dict[str, Any], tuple[str, ...]]]) -> None:
    pool = ProcessPoolExecutor(None, get_context("spawn"), signal, (SIGINT, SIG_IGN))
    try:
        pending = [(row, pool.map(second_opinion, queries)) for row, queries in proofs]
        for row, answers in _tracked(pending, "Rechecking"):
            row["cvc5"] = min(answers, key=_WORST_FIRST.index, default="checked")
            row["rechecked"] = row["cvc5"] != "not confirmed"
    finally:  # Ctrl-C does not wait for cvc5.
        for worker in active_children():
            worker.kill()
        pool.shutdown(cancel_futures=True)


def run(options: Namespace) -> int:
    for name in options.names:
        ensure(any(name in claim.name for claim in CATALOGUE), "no claim's name contains {}", name)
    claims = [x for x in CATALOGUE if any(name in x.name for name in options.names or [""])]
    rows: list[dict[str, Any]] = []
    proofs = []
    for claim in _tracked(claims, "Proving"):
        started = time.perf_counter()
        result = claim.settle()
        witness = {name: repr(x) for name, x in (result.counterexample or {}).items()}
        rows.append(
            {
                "name": claim.name,
                "status": str(result.status),
                "scope": result.scope,
                "expected": str(claim.expected),
                "statement": claim.statement,
                "source": claim.source,
                "seconds": round(time.perf_counter() - started, 3),
                "reason": result.reason,
                "counterexample": witness or None,
            }
        )
        if result and options.recheck:
            proofs.append((rows[-1], result.queries))
        if options.export:
            _export(claim, result, Path(options.export))
    if proofs:
        _recheck(proofs)
    wrong = [x for x in rows if x["status"] != x["expected"] or x.get("rechecked") is False]
    if options.json:
        print(json.dumps({"claims": rows}, indent=2))
    else:
        _show(rows, wrong, options.recheck)
    return 1 if wrong else 0


def _show(rows: list[dict[str, Any]], wrong: list[dict[str, Any]], rechecked: bool) -> None:
    columns = dict.fromkeys(("claim", "source", "status", "scope"), False) | {"seconds": True}
    body = [
        [x["name"], x["source"], x["status"], x["scope"].partition(";")[0], f"{x['seconds']:.2f}"]
        + [x.get("cvc5", "")] * rechecked
        for x in rows
    ]
    counts = ", ".join(f"{n} {status}" for status, n in Counter(x["status"] for x in rows).items())
    show("Claims", columns | ({"cvc5": False} if rechecked else {}), body, f"{counts}.")
    for x in wrong:
        fault = x["reason"] if x["status"] != x["expected"] else "cvc5 did not confirm it"
        print(f"FAILED {x['name']}: expected {x['expected']}, got {x['status']}. {fault}")
        for name, value in (x["counterexample"] or {}).items():
            print(f"  {name} = {value}")
    if not wrong:
        print("Every claim has its expected status. The refuted ones are meant to be false.")
