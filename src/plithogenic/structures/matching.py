"""Our `transport` distance: the least cost of turning one evaluation's losses into another's.

Each of k losses has the mass 1/k, and `move_cost` is the price of moving mass from one to another.
`transport_plan` also says which loss went to which.
"""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations
from math import lcm
from typing import Any, NamedTuple, TypeAlias, cast

import attrs

from plithogenic.degrees.base import Degree, same_kind
from plithogenic.degrees.measures import hamming
from plithogenic.errors import MismatchError, WrongTypeError, brief, expect
from plithogenic.order.tables import Table
from plithogenic.scalars import ONE, ZERO, Scalar, dot, require, share
from plithogenic.structures.aligned import Aligned
from plithogenic.structures.canonical import Canonical
from plithogenic.structures.contradictions import Contradiction, admitted
from plithogenic.structures.embedding import annotate, recover
from plithogenic.structures.evaluations import Decomposition, Evaluation
from plithogenic.structures.general import Structure
from plithogenic.structures.index import IndexTerms, Weights, weigh
from plithogenic.structures.labels import Label, jaccard_contradiction
from plithogenic.structures.plans import Flow, cheapest_flow, prices

Declared: TypeAlias = (
    Evaluation[Any, Any] | Canonical[Any] | Aligned[Fraction] | Decomposition[Any] | Structure[Any]
)
MAX_TRANSPORTED = 300
"""The most losses on one side. The time grows with about the cube of their number."""

TRANSPORT_WEIGHTS = Weights(0.05, 0.05, 0.1, 0.8)
"""`transport`'s default, which mostly weighs what the losses say. It was chosen on Mason's data.

>>> from plithogenic import TRANSPORT_WEIGHTS
>>> TRANSPORT_WEIGHTS
Weights(0.05, 0.05, 0.1, 0.8)
"""


class Side(NamedTuple):
    """A verdict, and at each label a severity or else an attribute's degree."""

    verdict: Degree[Fraction]
    values: Table[Label, Any]
    has_attributes: bool


def side_of(value: Declared, contradiction: Contradiction) -> Side:
    expect(value, (Evaluation, Canonical, Aligned, Decomposition, Structure), "what is compared")
    if isinstance(value, Decomposition | Structure):
        annotation = annotate(value)
        side = Side(annotation.verdict, annotation.channels, True)
    else:
        said = recover(value) if isinstance(value, Canonical) else value
        side = Side(said.verdict, said.severities, False)
    for each in side.verdict, *side.values.values():
        if not isinstance(each.parts[0] if isinstance(each, Degree) else each, Fraction):
            raise WrongTypeError(f"transport needs fractions, so round the terms in {brief(each)}")
    size = len(side.values)
    require(size > 0, "{} has no losses to move", value)
    require(
        size <= MAX_TRANSPORTED, "{} losses exceed transport's limit of {}", size, MAX_TRANSPORTED
    )
    if isinstance(value, Structure) and value.pairs is not None:
        c, pairs = admitted(contradiction), combinations(side.values, 2)
        agrees = all(c(*pair) == value.contradiction(*pair) for pair in pairs)
        require(agrees, "the structure has a contradiction of its own: pass it as contradiction=")
    return side


def comparable(a: Side, b: Side) -> None:
    same_kind(a.verdict, b.verdict)
    rule = "losses cannot be matched with attributes, which a Decomposition or a Structure holds"
    require(a.has_attributes == b.has_attributes, rule, error=MismatchError)


def gap(a: Any, b: Any) -> Scalar:
    """The distance between two severities, or between two attributes' degrees."""
    apart: Scalar = hamming(a, b) if isinstance(a, Degree) else abs(a - b)
    return apart


def _move_terms(
    contradiction: Callable[[Label, Label], Scalar], source: Label, target: Label, apart: Scalar
) -> tuple[Scalar, ...]:
    return ZERO, ZERO if source == target else ONE, apart, contradiction(source, target)


def move_cost(
    weights: Weights,
    contradiction: Callable[[Label, Label], Scalar],
    source: Label,
    target: Label,
    apart: Scalar,
) -> Scalar:
    """The cost of moving a unit of mass between two losses, whose severities are so far `apart`."""
    return weigh(weights, _move_terms(contradiction, source, target, apart))


def with_verdicts(weights: Weights, apart: Scalar, moving: Scalar) -> Scalar:
    """The whole distance, from how far `apart` the verdicts are and the cost of `moving`."""
    return weights.alpha * apart + moving


class _Solved:
    """One transport problem, with its costs over a common denominator."""

    def __init__(self, a: Declared, b: Declared, weights: Weights, contradiction: Contradiction):
        expect(weights, Weights, "weights")
        expect(weights.alpha, Fraction, "each of transport's weights")
        self.a, self.b = side_of(a, contradiction), side_of(b, contradiction)
        comparable(self.a, self.b)
        self.c = c = admitted(contradiction)
        rows = [
            [move_cost(weights, c, x, y, gap(s, t)) for y, t in self.b.values.items()]
            for x, s in self.a.values.items()
        ]
        exact = cast("list[list[Fraction]]", rows)
        self.scale = scale = lcm(*{x.denominator for row in exact for x in row})
        self.costs = [[x.numerator * (scale // x.denominator) for x in row] for row in exact]
        self.flow: Flow = cheapest_flow(self.costs)
        self.units = len(self.a.values) * len(self.b.values)
        spent = sum(units * self.costs[i][j] for (i, j), units in self.flow.items())
        self.scalar = hamming(self.a.verdict, self.b.verdict)
        moving = share(spent, scale * self.units)
        self.distance = cast("Fraction", with_verdicts(weights, self.scalar, moving))


def transport(
    a: Declared,
    b: Declared,
    *,
    weights: Weights = TRANSPORT_WEIGHTS,
    contradiction: Contradiction = jaccard_contradiction,
) -> Fraction:
    """Our distance between evaluations that word their losses differently.

    It is α times the verdicts' distance, plus the cost of the cheapest way to match one side's
    losses with the other's. `a` and `b` are evaluations or their structures, of any statements,
    with verdicts of one kind and any numbers of losses or attributes.

    Of the `weights`, moving mass costs β if the labels differ, γ times the gap in severity, and δ
    times their `contradiction`. If that obeys the triangle inequality and α, β, γ > 0, this is a
    metric.

    >>> from plithogenic import Evaluation, Loss, Triplet, transport
    >>> a = Evaluation(Triplet(0, 1, 0), [Loss("scope", "no date", 0.9), Loss("data", "none", 0.1)])
    >>> b = Evaluation(Triplet(0, 1, 0), [Loss("time", "no date", 0.9), Loss("facts", "none", 0.1)])
    >>> transport(a, b)
    Fraction(1, 20)
    """
    return _Solved(a, b, weights, contradiction).distance


class Move(NamedTuple):
    """Some `mass` goes from a loss of the first evaluation to one of the second."""

    source: Label
    target: Label
    mass: Fraction
    cost: Fraction
    """For each unit of mass."""


@attrs.frozen(order=False)
class TransportPlan:
    """The cheapest matching of two evaluations' losses, as `transport_plan` gives it.

    Where plans tie, only the `distance` is unique.

    >>> from plithogenic import Evaluation, Loss, Triplet, transport_plan
    >>> a, b = (Evaluation(Triplet(0, 1, 0), [Loss("a", "p", s)]) for s in (0, 1))
    >>> transport_plan(a, b).distance
    Fraction(1, 10)
    """

    distance: Fraction
    terms: IndexTerms[Fraction]
    """Before weighting: the verdicts' distance, the mass that changes label, and the moved mass's
    mean gap in severity and mean contradiction."""
    moves: tuple[Move, ...]
    """Each with its `source`, `target`, `mass` and `cost` per unit of mass. Cheapest first."""
    prices: tuple[Table[Label, Fraction], Table[Label, Fraction]] = attrs.field(repr=False)
    """The certificate that no plan is cheaper: a number at each label of each side. No two together
    exceed the cost of their move, and the two sides' means add up to the cost of this plan."""


def transport_plan(
    a: Declared,
    b: Declared,
    *,
    weights: Weights = TRANSPORT_WEIGHTS,
    contradiction: Contradiction = jaccard_contradiction,
) -> TransportPlan:
    """`transport`, with its terms, and which loss went to which at what cost.

    `weights` and `contradiction` are as there.

    >>> from plithogenic import Evaluation, Loss, Triplet, transport_plan
    >>> a = Evaluation(Triplet(0, 1, 0), [Loss("scope", "no date", 0.9), Loss("data", "none", 0.1)])
    >>> b = Evaluation(Triplet(0, 1, 0), [Loss("facts", "none", 0.5), Loss("time", "no date", 0.9)])
    >>> [(x.source.what, x.target.what, float(x.cost)) for x in transport_plan(a, b).moves]
    [('scope', 'time', 0.05), ('data', 'facts', 0.09)]
    """
    solved = _Solved(a, b, weights, contradiction)
    mine, theirs = list(solved.a.values.items()), list(solved.b.values.items())
    moves, terms = [], []
    for (i, j), units in solved.flow.items():
        (x, s), (y, t) = mine[i], theirs[j]
        moves.append(
            Move(x, y, ONE * units / solved.units, ONE * solved.costs[i][j] / solved.scale)
        )
        terms.append(_move_terms(solved.c, x, y, gap(s, t))[1:])
    means = (dot([x.mass for x in moves], column) for column in zip(*terms, strict=True))
    left, right = (
        Table(zip(side.values, (ONE * x / solved.scale for x in found), strict=True))
        for side, found in zip((solved.a, solved.b), prices(solved.costs, solved.flow), strict=True)
    )
    return TransportPlan(
        solved.distance,
        IndexTerms._make((solved.scalar, *means)),
        tuple(sorted(moves, key=lambda move: move.cost)),
        (left, right),
    )
