"""Plain true claims. `ALL` holds (claim, domains)."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction as F
from functools import reduce, total_ordering
from typing import NamedTuple

from plithogenic import PRODUCT
from plithogenic import domains as D
from plithogenic.proofs import assume, exists

ALL = []
N, X = D.numbers(), D.triplets()
T, L = D.tables(N), D.lists(N, 1, 3)


def true(*domains):
    def add(f):
        ALL.append((f, domains))
        return f

    return add


def clamp(v, low=0, high=1):
    if v < low:
        return low
    return high if v > high else v


@dataclass(frozen=True)
class Range:
    low: F
    high: F

    def __post_init__(self):
        if self.low > self.high:
            raise ValueError(f"{self.low} exceeds {self.high}")

    @property
    def width(self):
        return self.high - self.low


class Pair(NamedTuple):
    left: F
    right: F


class Account:
    def __init__(self):
        self.balance = 0

    def deposit(self, amount):
        self.balance += amount


@total_ordering
@dataclass
class Grade:
    value: F

    def __lt__(self, other):
        return self.value < other.value


@true(N, N)
def clamp_stays_in_range(x, y):
    return 0 <= clamp(3 * x - y) <= 1


@true(N, N, N)
def median_is_between(x, y, z):
    return min(x, y, z) <= sorted([x, y, z])[1] <= max(x, y, z)


@true(L)
def mean_is_between(xs):
    return min(xs) <= sum(xs) / len(xs) <= max(xs)


@true(L)
def running_product_falls(xs):
    product = 1
    for x in xs:
        assert product * x <= product, f"{x} raised the product"
        product *= x
    return product <= 1


@true(L)
def filtered_sum_is_smaller(xs):
    return sum([x for x in xs if x > 0.5]) <= sum(xs)


@true(X)
def any_is_dual_to_all(t):
    return any(v > F(1, 2) for v in t) == (not all(v <= F(1, 2) for v in t))


@true(N, N)
def dataclass_width(x, y):
    return Range(min(x, y), max(x, y)).width == abs(x - y)


@true(N, N)
def dataclass_validation_is_caught(x, y):
    try:
        return Range(x, y).width >= 0
    except ValueError:
        return x > y


@true(N)
def dataclass_replace(x):
    return replace(Range(0, x), high=1).width == 1


@true(N, N)
def named_tuple_replace(x, y):
    return Pair(x, y)._replace(left=y) == (y, y)


@true(N, N)
def local_object_is_updated(x, y):
    account = Account()
    account.deposit(x)
    account.deposit(y)
    return account.balance == x + y


@true(N, N)
def total_ordering_class(x, y):
    return (Grade(x) >= Grade(y)) == (x >= y)


@true(N, N)
def guarded_division(x, y):
    try:
        return x / (x + y) <= 1
    except ZeroDivisionError:
        return x == y == 0


@true(N)
def bisection_keeps_the_point(x):
    low, high = F(0), F(1)
    while high - low > F(1, 8):
        middle = (low + high) / 2
        low, high = (low, middle) if x < middle else (middle, high)
    return low <= x <= high


@true(X)
def best_channel_by_key(t):
    parts = dict(zip("tif", t))
    return parts[max(parts, key=parts.get)] == max(t)


@true(L)
def reduce_and_prod_agree(xs):
    return reduce(lambda a, b: a * b, xs) == math.prod(xs)


@true(X, X)
def meet_is_below(a, b):
    return all(m <= v for m, v in zip(PRODUCT.meet(a, b), a))


@true(N, N)
def means_inequality(x, y):
    return (x * y) ** 0.5 <= (x + y) / 2


@true(N, N)
def midpoint_exists(x, y):
    assume(x < y)
    return exists(lambda c: x < c < y, N)


@true(T)
def table_sum_is_at_most_count(t):
    return t.sum() <= t.count()


@true(T)
def table_clamp_with_int_bounds(t):
    return t.map(lambda v: max(v - F(1, 2), 0)).all(lambda v: v >= 0)


@true(T)
def table_sum_of_conditions(t):
    return t.map(lambda v: v > 0.5).sum() <= t.count()


@true(T)
def table_sum_scales(t):
    return t.map(lambda v: 2 * v).sum() == 2 * t.sum()


@true(T)
def table_callback_asserts(t):
    def checked(v):
        assert v <= 1
        return v

    return t.map(checked).max(0) <= 1


@dataclass(frozen=True)
class Vector:
    x: F

    def __rmul__(self, k):
        return Vector(k * self.x)


@true(N, N)
def scalar_times_a_user_vector(k, x):
    return (k * Vector(x)).x <= x


@true(N)
def third_to_the_first_power(x):
    assume(x == 1)
    return F(1, 3) ** x == F(1, 3)
