"""A `Scope` is what one way through a run, or through a quantifier's body, has met so far."""

from typing import NamedTuple

import attrs

from plithogenic.proofs.logic import for_all
from plithogenic.scalars.formulas import Formula, connect, negation
from plithogenic.scalars.nodes import Node


class Decision(NamedTuple):
    taken: int
    options: int
    question: int
    """The `fingerprint` of the condition, by which a later run shows that it came the same way."""


@attrs.define
class Scope:
    """The whole run, or the body of a quantifier. Its branches are tried in turn."""

    planned: list[Decision]
    bound: list[Node] = attrs.Factory(list)
    guard: list[Formula] = attrs.Factory(list)
    facts: list[Formula] = attrs.Factory(list)
    goals: list[Formula] = attrs.Factory(list)
    decisions: list[Decision] = attrs.Factory(list)
    is_existential: bool = False

    def next_plan(self) -> list[Decision] | None:
        """The decisions up to the last that has an option left, with that option."""
        plan = list(self.decisions)
        while plan and plan[-1].taken + 1 == plan[-1].options:
            plan.pop()
        return [*plan[:-1], plan[-1]._replace(taken=plan[-1].taken + 1)] if plan else None

    def somewhere(self, *conditions: Formula) -> Formula:
        """Whether some values of its variables come this way and meet the conditions."""
        lacking = negation(connect("and", [*self.guard, *self.facts, *conditions]))
        for variable in self.bound:
            lacking = for_all(variable, lacking)
        return negation(lacking)
