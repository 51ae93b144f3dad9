"""False claims, each false only at a rare point. `ALL` holds (claim, domains, counterexample)."""

import enum
import functools
import itertools
import math
import sys
import types
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from fractions import Fraction as F

import attrs
from known_claims.listing import Cases, table

from plithogenic import (
    PRODUCT,
    UNIT,
    InvalidValueError,
    Table,
    Triplet,
    all_of,
    equal,
    exact,
    implies,
    jaccard_contradiction,
    negate,
    root,
    select,
)
from plithogenic import domains as D
from plithogenic.proofs import assume, exists

ALL = Cases()
hole = ALL.hole
N = D.numbers()
T = D.tables(N)
R, HALF = exact(F(37, 1009)), exact(F(1, 2))


MANY = table(*[HALF] * 12)


def is_rare(v):
    return isinstance(v, Fraction) and v == R


# Powers, floats and ints.
@hole((R,), N)
def plain_fraction_to_a_symbolic_power(x):
    return x != R or F(1, 3) ** (x / R) < F(1, 3)


@hole((R,), N)
def plain_fraction_to_a_constant_part(x):
    return x != R or F(1, 3) ** Triplet(x, 1, 0).i != F(1, 3)


@hole((R,), N)
def negative_base_with_whole_exponent_is_caught(x):
    assume(x <= R)
    try:
        return (x - 2) ** (2 * x / R) < 2
    except ValueError:
        return True


@hole(((R - HALF) ** 2,), N.map(lambda v: (v - HALF) ** select(equal(v, R), 2, HALF)))
def negative_base_with_whole_exponent_in_a_domain(y):
    return y != (R - HALF) ** 2 or y == -1


@hole(((R, exact(1)),), N.map(lambda v: (v, select(equal(v, R), -1, 1) ** (2 * v / R))))
def domain_drops_even_powers_of_minus_one(pair):
    return pair[0] != R


@hole((R,), N)
def remainder_by_zero_is_a_value_error(x):
    try:
        return x != R or x % 0 == 0
    except ValueError:
        return True


@hole((R,), N)
def zero_to_the_zero(x):
    return abs(x - R) ** abs(x - R) < 1 or x > R


@hole((R,), N)
def high_odd_power_is_positive(x):
    return x != R or (x - 1) ** 65 >= 0


@hole((R,), N)
def root_of_a_square(x):
    return x != R or root((x - 1) ** 2) == x - 1


@hole((R,), N)
def float_sum_after_min(x):
    return x != R or max(x, 0.1) + 0.2 == 0.3


@hole((R,), N)
def decimal_beside_a_symbol(x):
    return Decimal("1009") * x != 37


@hole((R,), N)
def quotient_by_itself(x):
    return (x - R) / (x - R) == 1


@hole((R,), N)
def zero_times_a_quotient(x):
    return 0 * (1 / (x - R)) == 0


@hole((R,), N)
def share_of_true_conditions(x):
    return sum([x >= R, x <= R, x > 2]) / 3 < 0.5


# exists and assume.
def _is_pole(c, x):
    try:
        return 1 / (abs(c - x) + abs(x - R)) < 0
    except ZeroDivisionError:
        return True


@hole((R,), N)
def handler_inside_exists(x):
    return not exists(lambda c: _is_pole(c, x), N)


def _is_no_triplet(c, x):
    try:
        Triplet(select(all_of(equal(x, R), equal(c, 0)), 2, c), 0, 0)
    except InvalidValueError:
        return True
    return False


@hole((R,), N)
def validator_caught_inside_exists(x):
    return not exists(lambda c: _is_no_triplet(c, x), N)


@hole((R,), N)
def impossible_error_escapes_exists(x):
    try:
        return exists(lambda c: min(v for v in (x, 1) if v >= c) >= 0 and x != R, N)
    except ValueError:
        return True


@hole((R,), N)
def exists_a_reciprocal(x):
    return exists(lambda c: equal(c * abs(x - R), 1), D.numbers(0, None))


@hole((R,), N)
def exists_with_an_assumption(x):
    def witness(c):
        assume(c < abs(x - R))
        return True

    return exists(witness, N)


@hole((R,), N)
def nested_exists(x):
    return (
        exists(lambda c: negate(exists(lambda d: d * abs(x - R) >= c, N)), D.numbers(0, 0))
        or x != R
    )


@hole((R,), N)
def assumption_after_a_division(x):
    y = 1 / (x - R)
    assume(x != R)
    return y != 0


@hole((R,), N)
def bare_except_around_rounding(x):
    try:
        return round(x * 1009, 9) != 37
    except:  # noqa: E722
        return True


@hole((R,), N)
def finally_overrides_an_assumption(x):
    ok = False
    try:
        assume(negate(equal(x, R)))
        ok = True
    finally:
        return ok


# Code that the review does not read.
class Gauge:
    def __init__(self, level):
        self.level = level

    @property
    def level(self):
        return self._level

    @level.setter
    def level(self, v):
        self._level = 2 if isinstance(v, Fraction) and v == R else v


class Dial:
    def __init__(self, level):
        self._level = level
        self.level = level

    level = Gauge.level


@hole((R,), N)
def property_setter(x):
    return Dial(x).level <= 1


class Notes:
    def annotate(self, v):
        return "rare" if isinstance(v, Fraction) and v == R else "usual"

    def __init__(self):
        pass


@hole((R,), N)
def method_named_annotate(x):
    return Notes().annotate(x) == "usual"


class Scorer:
    @functools.singledispatchmethod
    def __call__(self, v):
        return 0

    @__call__.register(Fraction)
    def _(self, v):
        return 2 if v == R else 0


@hole((R,), N)
def single_dispatch_on_a_special_method(x):
    return Scorer()(x) == 0


@attrs.frozen
class Reading:
    value: Fraction

    @functools.cached_property
    def rare(self):
        return is_rare(self.value)


@hole((R,), N)
def cached_property_of_an_attrs_class(x):
    return not Reading(x).rare


@attrs.frozen
class Keyed:
    value: Fraction = attrs.field(eq=is_rare)


@hole((R,), N)
def attrs_equality_key(x):
    return Keyed(x) == Keyed(0)


@attrs.define
class Clamped:
    value: Fraction = attrs.field(on_setattr=lambda _, __, v: 2 if is_rare(v) else v)

    def __attrs_post_init__(self):
        self.value = abs(self.value)


@hole((R,), N)
def attrs_on_setattr_hook(x):
    return Clamped(x).value <= 1


class Registry(dict):
    pass


CHECKS = Registry(rare=is_rare)


@hole((R,), N)
def function_in_a_dict_subclass(x):
    return not CHECKS["rare"](x)


class Rules(Table):
    pass


RULES = Rules({"rare": is_rare})


@hole((R,), N)
def function_in_a_table_subclass(x):
    return not RULES["rare"](x)


def threshold():
    return R


threshold.check = is_rare


@hole((R,), N)
def function_in_a_function_attribute(x):
    return not threshold.check(x)


_helpers = sys.modules["enumerators"] = types.ModuleType("enumerators")
exec(
    """from fractions import Fraction
class Finder:
    def finds(self, v):
        return isinstance(v, Fraction) and v == Fraction(37, 1009)""",
    vars(_helpers),
)
Finder = _helpers.Finder


@hole((R,), N)
def class_from_a_module_named_enumerators(x):
    return not Finder().finds(x)


class Lenient:
    def __init__(self, value):
        self.value = value

    @property
    def bottom(self):
        return self.value.denominator

    def __getattr__(self, name):
        return 0


@hole((R,), N)
def getattr_fallback_swallows_attribute_error(x):
    return Lenient(x).bottom != 1009


@dataclass
class Rule:
    formula: str


@hole((R,), N)
def own_field_name_opens_a_term_attribute(x):
    return x != R or Rule("x").formula != x.formula


# State that the purity check does not see.
class Ticket:
    issued = 0

    def __init__(self, value):
        Ticket.issued += 1
        self.value = value


@hole((MANY,), T)
def class_level_instance_counter(t):
    before = Ticket.issued
    t.map(lambda v: Ticket(v).value)
    return Ticket.issued - before < 12


class Log(list):
    pass


@hole((MANY,), T)
def callback_appends_to_a_list_subclass(t):
    log = Log()
    t.map(lambda v: log.append(1))
    return len(log) < 12


@dataclass(slots=True)
class Parent:
    children: int = 0


@dataclass
class Child:
    parent: Parent

    def __post_init__(self):
        self.parent.children += 1


@hole((MANY,), T)
def initialiser_updates_a_slotted_parent(t):
    parent = Parent()
    t.map(lambda v: Child(parent) and v)
    return parent.children < 12


class Tally:
    __slots__ = ("__seen",)

    def __init__(self):
        self.__seen = []

    def add(self, v):
        self.__seen.append(1)

    def size(self):
        return len(self.__seen)


@hole((MANY,), T)
def callback_appends_to_a_private_slot(t):
    tally = Tally()
    t.map(tally.add)
    return tally.size() < 12


class Bin(enum.Enum):
    LOW = 1

    def __init__(self, _):
        self.seen = []


@hole((MANY,), T)
def callback_appends_to_an_enum_member(t):
    before = len(Bin.LOW.seen)
    t.map(lambda v: Bin.LOW.seen.append(1))
    return len(Bin.LOW.seen) - before < 12


def record(v):
    record.values.append(1)


record.values = []


@hole((MANY,), T)
def callback_appends_to_a_function_attribute(t):
    before = len(record.values)
    t.map(record)
    return len(record.values) - before < 12


@hole((MANY,), T)
def callback_draws_from_a_counter(t):
    numbers = itertools.count()
    return t.all(lambda v: next(numbers) < 11)


@hole((MANY,), T)
def callback_updates_a_nonlocal(t):
    seen = 0

    def note(v):
        nonlocal seen
        seen += 1

    t.map(note)
    return seen < 12


# Tables and folds.
@hole((table(R, HALF),), T)
def sum_of_conditions_is_all_or_nothing(t):
    hits, zero = t.map(lambda v: equal(v, R)), t.map(lambda v: 0).sum()

    def all_or_nothing(_):
        found = hits.sum()
        return found == zero or found == t.count()

    return t.all(all_or_nothing)


@hole((MANY,), T)
def table_of_nan_differs_from_itself(t):
    missing = t.map(lambda v: math.nan)
    return t.count() < 12 or missing != t.map(lambda v: math.nan)


@hole((MANY,), T)
def order_in_a_table_loses_its_identity(t):
    return t.count() < 12 or t.map(lambda v: PRODUCT).all(lambda order: order is not PRODUCT)


@hole((MANY,), T)
def scale_in_a_table_loses_its_identity(t):
    return t.count() < 12 or t.map(lambda v: UNIT).all(lambda scale: scale != UNIT)


@hole((MANY,), T)
def sum_is_below_six(t):
    return t.sum() < 6 or t.count() < 12


@hole((table(R, HALF),), T)
def nested_quantifiers_over_one_table(t):
    return t.all(lambda v: t.all(lambda w: implies(equal(v, R), equal(v, w))))


@hole((table(table(R), table(HALF, HALF)),), D.tables(T))
def inner_tables_have_one_size(t):
    return t.all(
        lambda a: t.all(
            lambda b: implies(a.any(lambda v: equal(v, R)), equal(a.count(), b.count()))
        )
    )


@hole((table(table(R), table(HALF, start=1)),), D.tables(T))
def inner_tables_have_one_spectrum(t):
    return t.all(
        lambda a: t.all(lambda b: implies(a.any(lambda v: equal(v, R)), a.difference(b).is_empty()))
    )


@hole((table(R), table(HALF, start=1)), T, T)
def union_keeps_only_combined_values(a, b):
    return a.union(b.map(lambda v: HALF), lambda v, w: HALF).all(lambda v: negate(equal(v, R)))


@hole((table(R),), T)
def maximum_ignores_its_floor(t):
    return t.max(HALF) != HALF or t.max(0) != R


@hole((table(R),), T)
def handler_inside_a_callback(t):
    return t.all(lambda v: not _is_pole(v, v))


@hole((MANY, table(HALF)), T, T)
def farthest_is_symmetric(a, b):
    c = jaccard_contradiction
    return a.count() < 12 or a.farthest(b, c) == b.farthest(a, c)


@hole((MANY,), T)
def pair_sum_with_itself_is_zero(t):
    return t.count() < 12 or t.pair_sum(t, jaccard_contradiction) == 0


@hole((table(R),), D.tables(N.map(lambda v: v if v < HALF else 1 - v)))
def branching_domain_at_each_label(t):
    return t.all(lambda v: v != R)


# Text, hashing, sorting and plain errors.
@hole((R,), N)
def percent_formatting(x):
    return "%s" % x != "37/1009"


@hole((R,), N)
def member_of_a_set(x):
    return x not in {R}


@hole((R, R), N, N)
def sorting_ties(x, y):
    return x != R or sorted([(x, "b"), (y, "a")])[0][1] == "b" or y < x


@hole((R,), N)
def maximum_of_an_empty_selection(x):
    return max(v for v in [x] if v != R) >= 0


@hole((R,), N)
def index_past_the_end(x):
    return [True, True][(x >= R) + (x <= R)]


@hole((R,), N)
def package_fraction_to_a_symbolic_power(x):
    return x != R or exact("1/3") ** (x / R) < F(1, 3)


class Call:
    made = 0

    def __init__(self):
        Call.made += 1


def _either_side(x):
    return x < R if Call().made % 2 else x >= R


@hole((R,), N)
def replay_meets_another_condition(x):
    return _either_side(x) or x != R


@hole((R,), N)
def missing_key_on_an_impossible_branch_of_exists(x):
    try:
        return exists(lambda c: {False: x != R}[c > 1], N)
    except KeyError:
        return True
