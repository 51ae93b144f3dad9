"""False claims about folds and kinds. `ALL` holds (claim, domains, counterexample)."""

import itertools
import math
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction as F

from known_claims.listing import Cases, table

from plithogenic import (
    UNIT,
    Aligned,
    Part,
    Point,
    State,
    Table,
    TNorm,
    Triplet,
    aggregate,
    all_of,
    equal,
    exact,
    implies,
    negate,
    para_state,
    pool,
    rank,
    require,
)
from plithogenic import domains as D
from plithogenic.proofs import assume, exists
from plithogenic.scalars import dot, manhattan

ALL = Cases()
hole = ALL.hole
N = D.numbers()
T = D.tables(N)
R, HALF, ONE = exact(F(37, 1009)), exact(F(1, 2)), exact(1)


MANY = table(*[HALF] * 12)


# Folds over a table that may be empty.
@hole((MANY, MANY), T, T)
def equal_shares_of_own_labels_sum_to_one(a, b):
    own = a.difference(b)
    return a.count() < 12 or own.map(lambda v: 1 / own.count()).sum() == 1


@hole((Aligned("s", Triplet(R, 0, 0)),), D.aligned())
def normalised_severities_sum_to_one(m):
    assume(m.severities.all(lambda v: v > 0))
    whole = m.severities.sum()
    return m.verdict.t != R or m.severities.map(lambda v: v / whole).sum() == 1


@hole((MANY, MANY), T, T)
def infinite_cost_on_no_labels_is_refused(a, b):
    try:
        worst = a.difference(b).map(lambda v: math.inf).max(0)
    except ValueError:
        return True
    return a.count() < 12 or worst > 0


class Scores(Table):
    pass


@hole((MANY,), T)
def empty_table_equals_an_empty_subclass(t):
    return t.count() < 12 or t.difference(t) == Scores()


@hole((MANY, MANY), T, T)
def mean_of_own_labels_is_scaled(a, b):
    own = a.difference(b)
    return a.count() < 12 or own.map(lambda v: 2 / own.count()).sum() == 2


@hole((MANY,), T)
def centred_values_have_a_positive_maximum(t):
    mean = t.sum() / t.count()
    return t.count() < 12 or t.map(lambda v: v - mean).max(-1) > 0


@hole((table(R, R),), T)
def maximum_is_attained_once(t):
    top = t.max(0)
    return top != R or t.count(lambda v: equal(v, top)) == 1


@hole((MANY, MANY), T, T)
def union_counts_add(a, b):
    return a.count() < 12 or a.union(b, max).count() == a.count() + b.count()


@hole((table(R),), T)
def exists_below_at_each_label(t):
    return t.all(lambda v: exists(lambda c: c < abs(v - R), N))


@hole((table(table(R), table(HALF, start=1)),), D.tables(T))
def inner_tables_always_overlap(t):
    return t.all(
        lambda a: t.all(
            lambda b: implies(
                a.any(lambda v: equal(v, R)), negate(a.intersection(b, min).is_empty())
            )
        )
    )


@hole((table(R),), T)
def branch_gives_a_pair(t):
    return t.map(lambda v: (v, v > 2) if v != R else (v, v < 2)).all(lambda p: negate(p[1]))


@hole((MANY, table(HALF)), T, T)
def zip_always_fits(a, b):
    try:
        a.zip(b, min)
    except ValueError:
        return a.count() < 12
    return True


# Kinds of degree with a constructor of their own.
class Percent(Point):
    t, f = Part("t"), Part("f")

    def __init__(self, t, f, scale=UNIT):
        super().__init__(exact(t) / 100, exact(f) / 100, scale=scale)


@hole((Percent(50, 0),))
def percentages_are_small(p: Percent):
    return p.t < HALF


class Vote(Point):
    t, f = Part("t"), Part("f")

    def __init__(self, agree=0, disagree=0):
        super().__init__(agree, disagree)


@hole((Vote(R, 0),))
def votes_are_tied(v: Vote):
    return v.t == v.f


class Circle(Point):
    t, f = Part("t"), Part("f")

    def check(self):
        if self.t != R:
            require(self.t + self.f <= 1, "too much")


@hole((Circle(R, 1),))
def branching_check(c: Circle):
    return c.t + c.f <= 1


# The package's functions.
@hole((R,), N)
def braces_in_a_requirement(x):
    try:
        require(x != R, "x must not be in {37/1009}")
    except ValueError:
        return True
    return True


@hole((R,), N)
def dot_refuses_unequal_lengths(x):
    if x != R:
        return True
    try:
        dot([x, x], [x])
    except ValueError:
        return True
    return False


@hole((R,), N)
def manhattan_refuses_unequal_lengths(x):
    if x != R:
        return True
    try:
        return manhattan([x, x], [x]) > 0
    except ValueError:
        return True


@hole((R,), N)
def rank_tie(x):
    return rank({"a": Triplet(R, 0, 0), "b": Triplet(x, 0, 0)})[0] == "b" or x < R


@hole((R,), N)
def pool_is_always_defined(x):
    return pool([Triplet(x, 0, 0)], [1 - abs(x - R)]).t == x


@hole((R,), N)
def zero_weight_on_zero(x):
    return aggregate([Triplet(0, 0, 0), Triplet(0, 1, 0)], [abs(x - R), 1]).i == 0


@hole((R,), N)
def state_on_a_boundary(x):
    return x > R or para_state(Triplet(x + HALF, 0, R)) is not State.TRUE


@hole((R,), N)
def hamacher_norm_is_total(x):
    norm = TNorm.of("Hamacher", lambda a, b: a * b / (a + b - a * b))
    return norm.norm(abs(x - R), 0) == 0


# Numbers and conditions.
class Share(F):
    pass


@hole((R,), N)
def fraction_subclass_on_the_left(x):
    return x != R or Share(1, 10) + (x - R) == 0.1


@hole((R,), N)
def condition_and_two(x):
    return x != R or bool((x > 0) & 2)


@hole((R,), N)
def condition_or_two(x):
    return x != R or ((x > 0) | 2) == 1


@hole((R,), N)
def count_and_condition(x):
    return x != R or bool(sum([x > 0, x < 1]) & (x > 0))


@hole((R,), N)
def float_weights_on_conditions(x):
    return 0.1 * (x >= R) + 0.2 * (x <= R) <= 0.3


@hole((R,), N)
def counter_of_conditions(x):
    return Counter([x >= R, x <= R])[True] == 1


@hole((R,), N)
def min_key_tie(x):
    return min([("a", x), ("b", R)], key=lambda p: p[1])[0] == "b" or x < R


@hole((R,), N)
def chained_with_a_decimal(x):
    return not (Decimal(37) <= 1009 * x <= 37.0)


@hole((R,), N)
def member_of_a_range(x):
    return 1009 * x not in range(37, 38)


@hole((R,), N)
def groups_of_equals(x):
    return len(list(itertools.groupby([x, R]))) == 2


@hole((R,), N)
def int_on_one_branch(x):
    return (1 if x == R else x * 0 + 1) / 3 == F(1, 3)


@dataclass(order=True, frozen=True)
class Entry:
    value: F
    name: str


@hole((R,), N)
def ordered_dataclass_tie(x):
    return (Entry(x, "a") < Entry(R, "b")) == (x < R)


@hole((R,), N)
def generator_is_used_up(x):
    values = (v for v in (x, R))
    return any(v == R for v in values) and list(values) == []


@hole((R,), N)
def next_of_nothing(x):
    return next(v for v in [x] if v != R) >= 0


def _ordered(source, name):
    low = source.number(name, 0, 1)
    return low, source.number(name, low, 1)


@hole(((R, R),), D.Domain(_ordered))
def own_domain_with_one_name(p):
    return p[0] != R or p[0] < p[1]


@hole((R,), N)
def exists_among_choices(x):
    return exists(lambda k, c: all_of(k * c > 0, c <= abs(x - R)), D.one_of(0, 1), N)
