"""`settle` decides the goals of one path: at once if that is quick, or else piece by piece.

`refute` puts one question to the solver in several ways, and gives each more time in turn.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from plithogenic import Truth
from plithogenic.proofs import algebra, lemmas
from plithogenic.proofs.smtlib import Untranslatable, is_opaque, script
from plithogenic.proofs.solvers import Answer, Clock, decide
from plithogenic.scalars.conditions import truth_formula
from plithogenic.scalars.formulas import Formula, connect, negation
from plithogenic.scalars.nodes import Node, walk
from plithogenic.scalars.tracing import Unwatched, tracing

_FIRST_SECONDS, _GROWTH, _ROUNDS = 0.1, 4, 9


class Outcome(NamedTuple):
    """With "unsat" the scripts prove the goals. With "sat" the one script has the model."""

    answer: Answer
    scripts: list[str]


class _Way(NamedTuple):
    query: str
    method: str = "search"
    is_final: bool = True
    """Whether a model ends the matter. If not, a later way knows more."""


def _stated(instances: Iterable[Truth]) -> list[Formula]:
    with tracing(Unwatched()):
        return list(map(truth_formula, instances))


def is_possible(facts: list[Formula], clock: Clock) -> bool:
    try:
        query = script([*facts, *_stated(lemmas.instances(facts, 1))])
    except Untranslatable:
        return True
    return decide(query, clock.share(1, _FIRST_SECONDS)).verdict != "unsat"


def _conjuncts(goal: Formula) -> list[Formula]:
    """Pieces that together say what the goal does."""
    if not isinstance(goal, Node):
        return [goal]
    if goal.op == "and":
        return [piece for part in goal.args for piece in _conjuncts(part)]
    if goal.op == "or":
        *premises, conclusion = goal.args
        return [connect("or", [*premises, piece]) for piece in _conjuncts(conclusion)]
    return [goal]


def _ways(asked: list[Formula]) -> Iterator[_Way]:
    ops = {x.op for x in walk(*asked)}
    if lemmas.folds_in(asked):
        hints = _stated(algebra.hints(asked))
        queries = []
        for stage in range(1, lemmas.STAGES + 1):
            queries.append(script([*asked, *_stated(lemmas.instances(asked, stage)), *hints]))
            yield _Way(queries[-1], "linear", is_final=stage == lemmas.STAGES)
        yield from (_Way(x, is_final=x is queries[-1]) for x in queries if hints)
        return
    plain, is_curved = script(asked), algebra.is_nonlinear(asked)
    is_exact = not any(x.op in ("**", "^") and is_opaque(x.args[1]) for x in walk(*asked))
    yield _Way(plain, is_final=is_exact)
    if "forall" in ops and "label" not in ops:
        yield _Way(plain, "quantifiers")
    if is_curved and is_exact and "forall" not in ops:
        yield _Way(plain, "cells")
    if hints := _stated(algebra.hints(asked)):
        yield _Way(script([*asked, *hints]))
    if is_curved and is_exact:
        yield _Way(script(map(algebra.without_denominators, asked)), "expand")


def refute(asked: list[Formula], clock: Clock, rounds: int = _ROUNDS) -> Outcome:
    """Whether formulas can hold together."""
    return _first_answer(_ways(asked), clock, rounds)


def _first_answer(ways: Iterable[_Way], clock: Clock, rounds: int) -> Outcome:
    """Each way gets a little time, and then more."""
    seconds, last = _FIRST_SECONDS, Outcome(Answer("unknown"), [])
    for _ in range(rounds):
        hopeful = []
        for way in ways:
            answer = decide(way.query, own := clock.share(1, seconds), way.method)
            if answer.verdict != "unknown" or last.answer.verdict == "unknown":
                last = Outcome(answer, [way.query])
            if answer.verdict == "unsat" or (answer.verdict == "sat" and way.is_final):
                return last
            hopeful += [way] * (own.left <= 0)
        ways, seconds = hopeful, seconds * _GROWTH
        if clock.left <= 0 or not hopeful:
            break
    return last


def _about(piece: Formula, facts: list[Formula]) -> list[Formula]:
    """The facts that bring in no further number."""

    def numbers(formula: Formula) -> set[Node]:
        return {x for x in walk(formula) if x.op == "variable" and len(x.args) == 1}

    own = numbers(piece)
    return [fact for fact in facts if numbers(fact) <= own]


def _in_general(goal: Formula, known: list[Formula]) -> list[_Way]:
    general = algebra.generalised([*_about(goal, known), negation(goal)], goal)
    query = script([*general, *_stated(algebra.hints(general))])
    return [_Way(query, method, is_final=False) for method in ("linear", "search")]


def _piece(goal: Formula, facts: list[Formula], earlier: list[Formula], clock: Clock) -> Outcome:
    """Ask with little first: each fact that is not needed slows the solver."""
    denial, known, has_folds = negation(goal), [*facts, *earlier], bool(lemmas.folds_in([goal]))
    alone = [*_about(goal, facts), denial]
    ways = chain(_in_general(goal, known), islice(_ways(alone), 2 if has_folds else None))
    outcome = _first_answer(ways, clock.share(0.3), 1 if has_folds else 2)
    if outcome.answer.verdict == "unsat":
        return outcome
    stones = _stones(goal, facts, clock.share(0.5)) if has_folds else {}
    known += stones
    outcome = _first_answer(_in_general(goal, known), clock.share(0.5), 3)
    if outcome.answer.verdict != "unsat":
        outcome = refute([*_about(goal, known), denial], clock)
    if outcome.answer.verdict == "sat":  # The facts that were left out may rule that model out.
        outcome = refute([*known, denial], clock)
    before = [query for queries in stones.values() for query in queries]
    return Outcome(outcome.answer, before * (outcome.answer.verdict == "unsat") + outcome.scripts)


def _stones(goal: Formula, facts: list[Formula], clock: Clock) -> dict[Formula, list[str]]:
    """The guesses on the way to a goal that are quickly proved, each with its scripts."""
    proved: dict[Formula, list[str]] = {}
    for guesses in algebra.stepping_stones(goal):
        for guess in guesses:
            ways = islice(_ways([*_about(guess, facts), negation(guess)]), 2)
            outcome = _first_answer(ways, clock, 1)
            if outcome.answer.verdict == "unsat":
                proved[guess] = outcome.scripts
                break
    return proved


def settle(facts: list[Formula], goals: list[Formula], clock: Clock) -> Outcome:
    """Whether the goals can fail."""
    whole = connect("and", goals)
    pieces, asked = list(dict.fromkeys(_conjuncts(whole))), [*facts, negation(whole)]
    if not algebra.is_nonlinear([whole]) or (len(pieces) == 1 and not lemmas.folds_in(pieces)):
        return refute(asked, clock)
    if (quick := refute(asked, clock.share(1, _FIRST_SECONDS / 2), 1)).answer.verdict == "unsat":
        return quick
    scripts: list[str] = []
    for place, piece in enumerate(pieces):
        outcome = _piece(piece, facts, pieces[:place], clock)
        if outcome.answer.verdict != "unsat":
            return outcome
        scripts += outcome.scripts
    return Outcome(Answer("unsat"), scripts)
