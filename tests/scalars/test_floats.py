"""A float means the decimal that it prints as, and the fast paths do what plain fractions do."""

import operator
import pickle
from fractions import Fraction
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

import plithogenic as p
from plithogenic import Table, Triplet, exact
from plithogenic.scalars import dot, manhattan, total

LONG = st.builds(Fraction, st.integers(-(10**40), 10**40), st.integers(10**39, 10**40))
NUMBERS = LONG | st.fractions(-2, 2, max_denominator=4)
NEAR = st.sampled_from([0, Fraction(1, 10**45), Fraction(-1, 10**45)])


def test_every_two_decimal_threshold_is_met_exactly():
    for threshold in (n / 100 for n in range(101)):
        t = Triplet(threshold, 0, 0).t
        assert t >= threshold >= t
        assert t == threshold == t
        assert not t > threshold
        assert not threshold > t


def test_results_stay_exact_fractions():
    t = Triplet(0.1, 0, 0).t
    results = t * 0.5, 0.3 - t, -t + 0.2, abs(-t), round(t, 1), t**2, 0.35 % t, sum([t, 0.2])
    for result in (*results, pickle.loads(pickle.dumps(t))):
        assert isinstance(result, Fraction)
        assert result == float(result)
    assert results == (0.05, 0.2, 0.1, 0.1, 0.1, 0.01, 0.05, 0.3)
    assert t in {exact(0.1)} & {Fraction(1, 10)}
    assert t not in {0.1}
    assert Fraction(1, 3) ** p.Term(1) == exact("1/3") ** p.Term(1) == Fraction(1, 3)


def test_rounding_and_formats():
    x = Triplet("2/3", 0.125, 1)
    assert round(x, 2) == Triplet(0.67, 0.12, 1)
    assert f"{x:.2f} {x.t:.1%} {x.i:>7.3f}" == "Triplet(0.67, 0.12, 1.00) 66.7%   0.125"
    assert round(p.aggregate([x, Triplet(0, 0.5, 0)]), 2) == Triplet(0.42, 0.25, 0)


@pytest.mark.parametrize(
    "name", ["add", "sub", "mul", "truediv", "floordiv", "mod", "eq", "lt", "le", "gt", "ge"]
)
@given(a=NUMBERS, b=NUMBERS, nudge=NEAR)
def test_operators_are_fractions_own(name, a, b, nudge):
    function = getattr(operator, name)
    for x, y in ((a, b), (a, a + nudge), (a, 3), (-3, a)):
        for left, right in (exact(x), exact(y)), (exact(x), y), (x, exact(y)):
            if y:
                assert str(function(left, right)) == str(function(Fraction(x), y))


@given(st.lists(st.tuples(NUMBERS, NUMBERS), min_size=1, max_size=5), NEAR)
def test_sums_and_extremes_are_the_naive_ones(pairs, nudge):
    left, right = ([exact(pair[side]) for pair in pairs] for side in (0, 1))
    assert str(total(left)) == str(sum(a for a, _ in pairs))
    assert str(dot(left, right)) == str(sum(a * b for a, b in pairs))
    assert str(manhattan(left, right)) == str(sum(abs(a - b) for a, b in pairs))
    a, b = pairs[0][0], pairs[0][0] + nudge
    x, y = exact(a), exact(b)
    assert (p.minimum(x, y), p.maximum(x, y), p.equal(x, y)) == (min(a, b), max(a, b), a == b)


ENTRIES = st.dictionaries(st.integers(0, 7), NUMBERS.map(exact))


@given(ENTRIES, ENTRIES, st.randoms())
def test_a_table_is_a_dict_in_any_order(x, y, pick):
    a, again, b = (Table(pick.sample([*z.items()], len(z))) for z in (x, x, y))
    both = {k: x[k] - y[k] for k in x if k in y}
    assert a == again
    assert dict(a.zip(again, operator.sub)) == dict.fromkeys(x, 0)
    assert dict(a.intersection(b, operator.sub)) == both
    assert dict(a.union(b, operator.sub)) == x | y | both
    assert dict(a.difference(b)) == {k: x[k] for k in x.keys() - y.keys()}
    for odd in x.values():
        assert not a.all(odd.__ne__)
        assert a.any(odd.__eq__)
    assert (a.sum(), a.max(-1)) == (sum(x.values()), max([-1, *x.values()]))
    assert a.count(lambda v: v > 0) == sum(v > 0 for v in x.values())

    def c(j, k):
        return Fraction(abs(j - k), 7)

    assert a.pair_sum(b, c) == sum(c(j, k) for j in x for k in y)
    assert a.farthest(b, c) == max([0, *(min([1, *(c(j, k) for k in y)]) for j in x)])


def graded(count):
    return [Triplet(*((n * step % 97 + 1) / 100 for step in (7, 11, 13))) for n in range(count)]


def test_long_calculations_with_roots():
    given = graded(60)
    running = reduce(lambda x, y: p.aggregate([x, y]), given[:51])
    assert float(running.i) == pytest.approx(
        reduce(lambda x, y: (x * y) ** 0.5, (float(x.i) for x in given[:51]))
    )
    means = [p.aggregate(pair) for pair in zip(given[::2], given[1::2], strict=True)]
    both = reduce(p.conjunction, means)
    assert float(both.t) == pytest.approx(reduce(operator.mul, (float(x.t) for x in means)))
    assert pickle.loads(pickle.dumps(both)).floats() == both.floats()
    with pytest.raises(p.UndecidedError, match="cannot tell"):
        bool(both.f == reduce(p.conjunction, means[::-1]).f)


def test_equal_aggregates_tie():
    given, weights = graded(4), [0.4, 0.3, 0.2, 0.1]
    one, other = p.aggregate(given, weights), p.aggregate(given[::-1], weights[::-1])
    assert one == other
    assert len({one, other}) == 1
    assert p.rank({"b": one, "a": other}) == ["b", "a"]
    assert p.aggregate([given[1]] * 3, [1 / 3] * 3) == given[1]
    assert p.root(3 + 2 * p.root(2)) == 1 + p.root(2) != 1 + p.root(2) + Fraction(1, 10**60)


def test_irrational_weights():
    mean, *rest = graded(30)
    rough = mean
    for x in rest:
        mean = p.aggregate([mean, x], [p.score(mean), p.score(x)])
        rough = round(p.aggregate([rough, x], [p.score(rough), p.score(x)]), 15)
    assert round(mean, 9) == round(rough, 9)
    assert p.aggregate(rest[:2], [p.root(2)] * 2) == p.aggregate(rest[:2])
    assert pickle.loads(pickle.dumps(mean)).floats() == mean.floats()
