"""What the solver is told about the folds of `Table`. To it, each fold is just an unknown number.

A lemma is a function of sets of labels and of values at each label. `instances` applies the lemmas
to the folds in a goal, in three stages: most goals need only the first.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from plithogenic import Condition, Term, Truth, all_of, any_of, equal, iff, implies, negate, select
from plithogenic.proofs.algebra import BOUNDS
from plithogenic.proofs.logic import EACH, FOLDS, count_of, for_all, ordered, replaced, sum_over
from plithogenic.scalars.conditions import truth_formula
from plithogenic.scalars.formulas import ONE, Formula, connect, negation
from plithogenic.scalars.nodes import Node, shared, walk
from plithogenic.structures.index import spectrum_term

STAGES = 3
_SOME = shared("label", "some")
_MOST_RELATED = 12


class Labels(NamedTuple):
    """A set of labels, as a formula about `EACH`."""

    formula: Formula

    def has(self) -> Condition:
        return Condition.wrap(replaced(self.formula, EACH, _SOME))

    def count(self) -> Term:  # type: ignore[override]
        return Term.wrap(count_of(self.formula))

    def both(self, other: Labels) -> Labels:
        return Labels(ordered(connect("and", [self.formula, other.formula])))

    def without(self, other: Labels) -> Labels:
        return self.both(Labels(negation(other.formula)))


class Values(NamedTuple):
    """A number at each of some labels."""

    labels: Labels
    formula: Formula

    def value(self) -> Term:
        return Term.wrap(replaced(self.formula, EACH, _SOME))

    def addend(self) -> Term:
        return select(self.labels.has(), self.value(), 0)

    def sum(self) -> Term:
        return Term.wrap(sum_over(self.labels.formula, self.formula))


def _always(condition: Truth) -> Truth:
    return Condition.wrap(for_all(_SOME, truth_formula(condition)))


def _somewhere(condition: Truth) -> Truth:
    return negate(_always(negate(condition)))


def _pairs(op: str, a: Labels, b: Labels) -> Term:
    return Term.wrap(shared(op, (a.formula, b.formula)))


def count_is_positive_where_there_is_a_label(a: Labels) -> Truth:
    return any_of(
        all_of(_always(~a.has()), equal(a.count(), 0)), all_of(_somewhere(a.has()), a.count() >= 1)
    )


def sum_of_non_negatives(f: Values) -> Truth:
    return implies(_always(f.addend() >= 0), all_of(f.sum() >= 0, _always(f.addend() <= f.sum())))


def sum_of_non_positives(f: Values) -> Truth:
    return implies(_always(f.addend() <= 0), all_of(f.sum() <= 0, _always(f.addend() >= f.sum())))


def sum_of_bounded_values(f: Values) -> Truth:
    below = ((_always(f.addend() <= most), f.sum() <= f.labels.count() * most) for most in BOUNDS)
    return all_of(*(implies(*each) for each in below))


def sum_is_at_most_count_times_largest(f: Values) -> Truth:
    has = f.labels.has()
    return implies(_somewhere(has), _somewhere(has & (f.sum() <= f.labels.count() * f.value())))


def sum_is_at_least_count_times_smallest(f: Values) -> Truth:
    has = f.labels.has()
    return implies(_somewhere(has), _somewhere(has & (f.sum() >= f.labels.count() * f.value())))


def sum_is_monotone(f: Values, g: Values) -> Truth:
    return implies(_always(f.addend() <= g.addend()), f.sum() <= g.sum())


def sum_is_subadditive(f: Values, g: Values, h: Values) -> Truth:
    return implies(_always(f.addend() <= g.addend() + h.addend()), f.sum() <= g.sum() + h.sum())


def sum_is_superadditive(f: Values, g: Values, h: Values) -> Truth:
    return implies(_always(f.addend() >= g.addend() + h.addend()), f.sum() >= g.sum() + h.sum())


def maximum_is_attained(f: Values, least: Term) -> Truth:
    top, has = (
        Term.wrap(shared("max_over", (f.labels.formula, f.formula, least.formula))),
        f.labels.has(),
    )
    attained = any_of(equal(top, least), _somewhere(all_of(has, equal(top, f.value()))))
    return all_of(top >= least, _always(implies(has, f.value() <= top)), attained)


def pair_sum_is_bounded(a: Labels, b: Labels) -> Truth:
    return all_of(_pairs("pair_sum", a, b) >= 0, _pairs("pair_sum", a, b) <= a.count() * b.count())


def pair_sum_is_symmetric(a: Labels, b: Labels) -> Truth:
    return equal(_pairs("pair_sum", a, b), _pairs("pair_sum", b, a))


def farthest_is_bounded(a: Labels, b: Labels) -> Truth:
    far = _pairs("farthest", a, b)
    within, alone = (
        _always(implies(a.has(), b.has())),
        all_of(_somewhere(a.has()), _always(~b.has())),
    )
    return all_of(far >= 0, far <= 1, implies(within, equal(far, 0)), implies(alone, equal(far, 1)))


def farthest_obeys_the_triangle_inequality(a: Labels, b: Labels, c: Labels) -> Truth:
    return _pairs("farthest", a, c) <= _pairs("farthest", a, b) + _pairs("farthest", b, c)


def pair_folds_depend_only_on_the_sets(a: Labels, b: Labels, c: Labels, d: Labels) -> Truth:
    same = all_of(_always(iff(a.has(), c.has())), _always(iff(b.has(), d.has())))
    return implies(same, all_of(*(equal(_pairs(op, a, b), _pairs(op, c, d)) for op in FOLDS[2:])))


def _jaccard(a: Labels, b: Labels) -> Term:
    return Term(spectrum_term(a.both(b).count(), a.without(b).count() + b.without(a).count()))


def jaccard_obeys_the_triangle_inequality(a: Labels, b: Labels, c: Labels) -> Truth:
    return _jaccard(a, c) <= _jaccard(a, b) + _jaccard(b, c)


def folds_in(formulas: list[Formula]) -> list[Node]:
    """Also those inside other folds."""
    found = [x for x in walk(*formulas) if x.op in FOLDS]
    inner = folds_in([part for x in found for part in x.args[0]]) if found else []
    return list(dict.fromkeys(found + inner))


def instances(formulas: list[Formula], stage: int) -> Iterator[Truth]:
    """The lemmas up to a stage, about the folds in some formulas."""
    folds = folds_in(formulas)
    parts = {op: [x.args[0] for x in folds if x.op == op] for op in FOLDS}
    sums = [Values(Labels(has), value) for has, value in parts["sum"]]
    summed, far = ([(Labels(a), Labels(b)) for a, b in parts[op]] for op in FOLDS[2:])
    sets = dict.fromkeys([*(x.labels for x in sums), *(x for pair in summed for x in pair)])
    yield from map(count_is_positive_where_there_is_a_label, sets)
    for f in (x for x in sums if x.formula != ONE):
        yield from (sum_of_non_negatives(f), sum_of_non_positives(f), sum_of_bounded_values(f))
        if stage > 1:
            yield from (
                sum_is_at_most_count_times_largest(f),
                sum_is_at_least_count_times_smallest(f),
            )
    for has, value, least in parts["max_over"]:
        yield maximum_is_attained(Values(Labels(has), value), Term.wrap(least))
    for pair in summed:
        yield from (pair_sum_is_bounded(*pair), pair_sum_is_symmetric(*pair))
    yield from (farthest_is_bounded(*pair) for pair in far)
    spectra = [
        Labels(x)
        for x in walk(*(x.formula for x in sets), *(x.formula for pair in far for x in pair))
        if x.op == "has"
    ]
    for a, b, c in permutations(spectra[:5], 3):
        if {(a, b), (b, c), (a, c)} <= set(far):
            yield farthest_obeys_the_triangle_inequality(a, b, c)
        if {a.both(b), b.both(c), a.both(c)} <= sets.keys():
            yield jaccard_obeys_the_triangle_inequality(a, b, c)
    related = list(dict.fromkeys([*sums, *(Values(x, ONE) for x in sets)]))[:_MOST_RELATED]
    if stage > 1:
        yield from (sum_is_monotone(*pair) for pair in permutations(related, 2))
        yield from (
            pair_folds_depend_only_on_the_sets(*x, *y) for x, y in combinations(summed + far, 2)
        )
    for f in related[:6] if stage > 2 else ():
        for g, h in combinations([x for x in related[:6] if x != f], 2):
            yield from (sum_is_subadditive(f, g, h), sum_is_superadditive(f, g, h))
