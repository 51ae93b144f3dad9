"""Seeded claims with control flow and structures. Plain Python must bear out every verdict."""

import contextlib
import random
from fractions import Fraction

import pytest

import plithogenic as p
from plithogenic.proofs import Status, prove, prover

NUMBERS = ["x.t", "x.i", "x.f", "y", "0.1", "F(1,3)", "1", "0", "m.verdict.t"]
FOLDS = ["m.severities.sum()", "m.severities.max(0)", "m.severities.count()"]
SHAPES = [
    *("({} + {})", "({} - {})", "({} * F(1,2))", "abs({})", "min({}, {})", "p.maximum({}, {})"),
    *("sum(v for v in x if v > {})", "sorted([{}, {}])[0]", "helper({}, {})", "(y * {})"),
    "p.hamming(x, p.PRODUCT.meet(x, m.verdict))",
]
BODIES = [
    "return {c}",
    "if {c}:\n        return {c}\n    return {c}",
    "a = {n}\n    for v in x:\n        if v > a:\n            a = v\n    return a >= {n}",
    "try:\n        return p.exact({n}) / {n} >= y\n    except ArithmeticError:\n        return {c}",
    "try:\n        p.Fuzzy({n})\n    except ValueError:\n        return {c}\n    return {c}",
    "return m.severities.all(lambda s: s <= {n} or s > {n})",
    "return m.severities.map(lambda s: s if s > {n} else y).any(lambda s: s >= {n})",
    "assert {c} or {c}\n    return {c}",
]


def number(pick, depth=2):
    if depth == 0 or pick.random() < 0.3:
        return pick.choice(FOLDS if pick.random() < 0.15 else NUMBERS)
    return pick.choice(SHAPES).format(number(pick, depth - 1), number(pick, depth - 1))


def condition(pick):
    tests = [f"{number(pick)} {pick.choice(['<', '<=', '>=', '!='])} {number(pick)}" for _ in "ab"]
    return pick.choice(["bool({})", "({} or {})", "p.implies({}, {})", "(not {})"]).format(*tests)


def random_claim(seed):
    pick = random.Random(seed)
    body = pick.choice(BODIES)
    while "{" in body:
        body = body.replace("{c}", condition(pick), 1).replace("{n}", number(pick), 1)
    source = f"def claim(x: p.Triplet, y: F, m: p.Evaluation):\n    {body}"
    names = {"p": p, "F": Fraction, "helper": lambda a, b: a if a > b else a - b}
    exec(source, names)
    return names["claim"], source


def arguments(pick):
    def degree():
        return p.exact(pick.choice([0, 1, 0.1, "1/3", 0.5, Fraction(pick.randrange(98), 97)]))

    losses = [p.Loss(str(n), "", degree()) for n in range(pick.randint(1, 6))]
    x, verdict = (p.Triplet(degree(), degree(), degree()) for _ in "ab")
    return x, degree(), p.Evaluation(verdict, losses)


def holds(claim, given):
    with contextlib.suppress(ValueError, ArithmeticError, AssertionError):
        return bool(claim(*given))
    return False


@pytest.mark.parametrize("start", range(0, 200, 50))
def test_no_verdict_is_contradicted(start, monkeypatch):
    # Without its own samples, the prover cannot hide an unsound proof behind a lucky one.
    monkeypatch.setattr(prover.Attempt, "_cross_check", lambda *_: "")
    seen = set()
    for seed in range(start, start + 50):
        (claim, source), pick = random_claim(seed), random.Random(seed)
        result = prove(claim, timeout=1)
        seen.add(result.status)
        if result.status is Status.REFUTED:
            assert not holds(claim, result.counterexample.values()), source
        elif result:
            assert all(holds(claim, arguments(pick)) for _ in range(300)), source
    assert {Status.PROVED, Status.REFUTED} <= seen
