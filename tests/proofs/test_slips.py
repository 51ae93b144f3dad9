"""Slips in writing a claim, which once came back as proofs."""

import pytest
from support import refuses

import plithogenic as p
from plithogenic import domains, laws, symbolic
from plithogenic.proofs import Status, assume, exists, prove, prove_laws

UNIT, TABLE = domains.numbers(), {"p": 1}


@pytest.mark.parametrize(
    ("predicate", "reason"),
    [
        (lambda a, c: (c == 0) & (p.select(c == 0, 1, a / c) == 1), "divides by zero"),
        (lambda a, c: c == TABLE["q"], "KeyError"),
        (lambda a, c: p.Fuzzy(c + 1).t < a, "outside"),
    ],
)
def test_an_error_inside_exists_is_no_denial(predicate, reason):
    result = prove(lambda a: not exists(lambda c: predicate(a, c), UNIT), UNIT)
    assert (result.status, reason in result.reason) == (Status.REFUTED, True)


def test_an_error_in_the_domain_of_exists_is_no_denial():
    def rare(a, x):
        if a == 0.137:
            raise ValueError
        return x

    def caught(a, x):
        try:
            exists(lambda e: e / (a - 0.137) * 0 > 1, UNIT)
        except ZeroDivisionError:
            return x + 5
        return x

    def none_is_large(image):
        return lambda a: not exists(lambda c: c > 2, UNIT.map(lambda x: image(a, x)))

    assert prove(none_is_large(lambda a, x: x), UNIT)
    assert not prove(none_is_large(rare), UNIT)
    assert not prove(none_is_large(caught), UNIT, timeout=3)


def test_a_witness_or_a_guard_settles_exists():
    def guarded(c):
        assume(c > 0)
        return 1 / c < 1

    pairs = domains.like(p.Intuitionistic(0, 0))
    assert prove(lambda a: exists(lambda c: a / c == a, UNIT), UNIT)
    assert prove(lambda a: not exists(guarded, UNIT), UNIT)
    assert prove(lambda a: not exists(lambda x: x.t + x.f > 1 + a, pairs), UNIT)


def test_floats_in_a_finite_domain_and_in_norms_are_decimals():
    six = domains.one_of(0, 0.2, 0.4, 0.6, 0.8, 1)
    assert prove_laws(p.LUKASIEWICZ_NORM, laws.T_NORM, six)
    assert not prove(lambda a, b: a + b != 0.3, domains.one_of(0.1, 0.2))
    assert (p.LUKASIEWICZ_NORM.norm(0.4, 0.8), p.LUKASIEWICZ_NORM.conorm(0.1, 0.2)) == (0.2, 0.3)
    assert p.TNorm.of("least", p.minimum).conorm(0.7, 0.1) == 0.7


def test_a_check_that_returns_its_condition_is_refused():
    class Careless(p.Point):
        t = p.Part("t")

        def check(self):
            return self.t < 1

    with refuses("must call require"):
        Careless(0)


def test_laws_are_truthy_only_if_all_are_proved():
    assert not prove_laws(lambda a, b: abs(a - b) ** 2, laws.METRIC, UNIT)


def test_a_proof_names_a_rounded_constant():
    assert "Fraction(1, 3)" in str(prove(lambda a: p.implies(3 * a == 1, a != 1 / 3), UNIT))


def test_symbols_are_found_by_name():
    score = p.score(symbolic.triplet("x"))
    assert score.diff("T_x") == p.exact("1/3")
    with refuses("'T_y' is not among the symbols"):
        score.diff("T_y")


def test_a_norm_that_divides_by_zero_raises_on_numbers_as_on_symbols():
    norm = p.TNorm.of("partial", lambda a, b: a * b / (a + b - a * b))

    def claim(x, c):
        try:
            return p.conjunction(x, x, contradiction=c, norm=norm).t < 1
        except ZeroDivisionError:
            return True

    assert prove(claim, domains.like(p.Fuzzy(0)), UNIT).counterexample == {"x": p.Fuzzy(1), "c": 0}


def test_hamachers_norm_is_one_function_where_its_divisor_is_zero():
    on_symbols = p.HAMACHER_NORM.norm(symbolic.symbol("a"), symbolic.symbol("b"))
    assert p.HAMACHER_NORM.norm(-1, 0.5) == on_symbols.subs({"a": -1, "b": 0.5})


def test_a_witness_does_not_excuse_an_error_in_its_domain():
    def image(a, x):
        if a == 0.0367 and x < 0.5:
            raise ValueError
        return x

    assert not prove(lambda a: exists(lambda v: v > 0.7, UNIT.map(lambda x: image(a, x))), UNIT)


def test_a_branch_on_a_nested_fold_is_met_again():
    def claim(t):
        return t.all(lambda v: v <= 1 if t.count(lambda w: t.any(lambda u: u > w)) > 1 else v >= 0)

    assert prove(claim, domains.tables(UNIT))


def test_a_check_of_your_own_leaves_an_interval_in_order():
    class Narrow(p.Interval):
        def check(self):
            p.require(self.high - self.low <= 0.5, "too wide")

    with refuses("reversed"):
        Narrow(0.9, 0.1)


def test_a_run_that_goes_another_way_proves_nothing():
    def covered(x):
        return sum(test() for test in {lambda: x <= -1, lambda: x <= -2}) != 1 or x != -1.137

    assert not any(prove(covered, domains.numbers(-3, 0)) for _ in range(25))


def test_closure_is_not_proved_of_a_place_that_cannot_tell():
    apart = domains.like(p.Intuitionistic(0, 0)).map(lambda x: p.Triplet(x.t, 0, x.f))
    pairs = p.Product((p.PRODUCT, p.Chain()))
    (closed,) = prove_laws(pairs, laws.LATTICE[1], domains.tuples(apart, UNIT))
    assert closed.status is Status.UNKNOWN


def test_a_constructor_cannot_narrow_a_domain_unseen():
    class Bipolar(p.Point):
        t = p.Part("t")

        def __init__(self, t):
            super().__init__(t, scale=p.OFFSET)

    class Rung(p.Point):
        t = p.Part("t")

        def __init__(self, t, most=0.5):
            super().__init__(t)
            p.require(self.t <= most, "too much")

    class Percent(p.Point):
        t = p.Part("t")

        def __init__(self, t):
            p.require((t <= 0) | (t > 1), "give a percentage")
            super().__init__(t / 100)

    with refuses("keep them as they are"):
        domains.of_type(Percent)
    with refuses("domains.like"):
        prove(lambda x: x.t >= 0, domains.of_type(Bipolar))
    assert prove(lambda x: x.t >= 0, domains.like(Bipolar(0))).status is Status.REFUTED
    with refuses("no part"):
        domains.like(Rung(1, most=1))


def test_results_stay_falsy_when_joined_or_cut():
    bad = prove_laws(lambda a, b: 1, laws.METRIC, UNIT)
    assert list(map(bool, (bad + bad, [*bad] + bad, bad[1:], bad[:1]))) == [False] * 3 + [True]  # noqa: RUF005


def test_a_counterexample_is_given_as_it_was_before_the_claim_ran():
    nested = domains.lists(domains.lists(UNIT, most=1), most=1)
    assert prove(lambda xs: xs[0].pop() < 1, nested).counterexample == {"xs": [[1]]}


def test_a_scope_says_that_a_table_has_a_label():
    assert "non-empty tables" in prove(lambda x: x.count() >= 1, domains.tables(UNIT)).scope


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda: prove_laws(p.minimum, laws.T_NORM, UNIT), "needs a subject with a norm"),
        (lambda: prove_laws(p.Chain(), [laws.LATTICE], UNIT), "must be of type Law"),
        (lambda: domains.tables(UNIT, domains.LABELS), "must be of type Spectra"),
        (lambda: domains.structures(verdicts=p.Box), "must be of type Domain"),
    ],
)
def test_a_wrong_argument_is_named(slip, cause):
    with refuses(cause):
        slip()
