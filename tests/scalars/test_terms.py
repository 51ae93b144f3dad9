import operator
import pickle
from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from support import refuses

import plithogenic as p
from plithogenic import UndecidedError, equal, exact
from plithogenic.scalars import HALF, ONE, as_term, require, total
from plithogenic.symbolic import substitute, symbol

x, y = symbol("x"), symbol("y")
ROOT2 = exact(sympy.sqrt(2))
small = st.fractions(-2, 2, max_denominator=4)
ARITHMETIC = operator.add, operator.sub, operator.mul, p.minimum, p.maximum
COMPARISONS = operator.lt, operator.le, operator.gt, operator.ge, equal


def put(value, a, b):
    return substitute((value, x, y), {x: a, y: b})[0]


@given(small, small)
def test_terms_compute_what_fractions_do(a, b):
    for operation in ARITHMETIC + COMPARISONS + ((operator.truediv,) if b else ()):
        for left, right in (x, y), (x, b), (a, y), (as_term(a), as_term(b)):
            assert put(operation(left, right), a, b) == operation(a, b)
    assert substitute((-x, abs(x), x**2, p.select(x < y, x, 1)), {"x": a, "y": b}) == (
        -a,
        abs(a),
        a**2,
        p.select(a < b, a, 1),
    )


def test_extremes_accept_plain_numbers():
    assert (p.minimum(HALF, 1), p.maximum(HALF, 1), p.minimum(HALF, 0)) == (HALF, 1, 0)
    assert (p.minimum(ROOT2, 1), p.maximum(ROOT2, 1), p.maximum(ROOT2, 2)) == (1, ROOT2, 2)
    assert total([HALF, HALF, ONE]) == 2


@pytest.mark.parametrize("a", [False, True])
@pytest.mark.parametrize("b", [False, True])
def test_connectives_agree_on_bools_and_conditions(a, b):
    values = {x: int(a), y: int(b)}
    table = {
        p.all_of: a and b,
        p.any_of: a or b,
        p.implies: b or not a,
        p.iff: a == b,
        equal: a == b,
    }
    for connective, expected in table.items():
        for left, right in (a, b), (x > 0, y > 0), (a, y > 0), (x > 0, b):
            assert put(connective(left, right), int(a), int(b)) is expected
    assert substitute(((x > 0) & b, a | (y > 0), a & (y > 0), p.negate(x > 0)), values) == (
        a and b,
        a or b,
        a and b,
        p.negate(a),
    )


def test_an_open_condition_is_not_a_bool():
    for attempt in lambda: bool(x < 1), lambda: bool(x), lambda: float(x), lambda: max(x, y):
        with refuses("depends on symbols", UndecidedError):
            attempt()
    with refuses("expected True, False or a condition, not -2"):
        p.all_of(-2, True)
    with refuses("expected True"):
        p.any_of(sympy.Symbol("z"))


def test_conditions_on_numbers_are_decided_exactly():
    assert ROOT2 > "1.41421356237309504880"
    assert ROOT2 < "1.41421356237309504881"
    assert equal((1 + ROOT2) ** 2, 3 + 2 * ROOT2)
    assert not equal(ROOT2, 1)
    assert not (x < x)
    assert (bool(ROOT2), bool(ROOT2 - ROOT2)) == (True, False)
    assert (ROOT2 > 1) == True  # noqa: E712
    assert (ROOT2 > 1) != False  # noqa: E712
    assert hash(ROOT2 > 1) == hash(True)
    assert (hash(ROOT2 < 1), hash(ROOT2)) == (hash(False), hash(2 / ROOT2))
    assert as_term(1) == True  # noqa: E712
    assert (bool(p.all_of(x > 0, False)), bool(p.any_of(x > 0, True))) == (False, True)
    assert exact(sympy.sqrt(1 + sympy.Rational(1, 10**1500))) > 1


def test_terms_are_values():
    assert x + y == y + x
    assert x != y
    assert x != "x"
    assert (x < y) == (x < y) != (y < x)
    assert (x < y) != "x < y"
    assert len({x < y, x < y, y < x}) == 2
    assert as_term(HALF) == HALF
    assert as_term(HALF) == 0.5
    assert as_term(0.1) == 0.1
    assert hash(as_term(HALF)) == hash(HALF)
    assert len({x, symbol("x"), y}) == 2
    assert pickle.loads(pickle.dumps(ROOT2 + x)) == ROOT2 + x
    assert sympy.sqrt(2) == ROOT2


def test_sympy_takes_terms_as_they_are():
    assert sympy.solve(2 * x - 1, sympy.sympify(x)) == [sympy.Rational(1, 2)]
    assert exact(0.1 * sympy.sympify(x)) == x / 10
    assert (x / 2)._repr_latex_() == r"$\frac{x}{2}$"
    assert repr(p.minimum(x, y)) == "Min(x, y)"
    assert (x + y).subs({x: y, y: 1}) == y + 1


def test_division_and_roots_check_their_arguments():
    with refuses("cannot divide by 0"):
        x / 0
    with refuses("cannot take a root of -1"):
        as_term(-1) ** HALF
    with refuses("zero has no power -1"):
        as_term(0) ** -1
    assert (as_term(-2) ** 2, as_term(0) ** 0, as_term(0) ** HALF, as_term(2) ** -1) == (
        4,
        1,
        0,
        HALF,
    )


def test_high_roots():
    weight = Fraction(123456789, 10**9)
    root = as_term(0.3) ** weight
    assert float(root) == pytest.approx(0.3**0.123456789)
    assert float(root.expr) == pytest.approx(float(root))
    assert root.expr.is_positive
    assert (as_term(0) ** weight, as_term(1) ** weight) == (0, 1)
    assert sympy.sympify(x**weight).is_Pow


def test_require_names_the_values_and_lets_open_conditions_pass():
    require(x > 0, "never raised")
    with refuses("0.5 and 'a'"):
        require(False, "{} and {}", HALF, "a")
    with refuses("negative"):
        require(exact(sympy.Symbol("n", negative=True)) > 0, "negative")


def test_equal_reads_containers():
    assert equal((HALF, [1]), [0.5, (1,)])
    assert equal(sympy.Rational(1, 2), HALF)
    assert equal(HALF, sympy.Rational(1, 2))
    assert equal({"a": HALF}, {"a": 0.5})
    assert equal(0.1, Fraction(1, 10))
    assert not equal({"a": 1}, {"a": 1, "b": 1})
    assert not equal((1,), (1, 1))
    assert not equal((1,), 1)
    assert equal(HALF, "1/2") is equal("1/2", HALF) is equal(sympy.Rational(1, 2), "1/2") is True
    assert equal("1/2", sympy.Rational(1, 2)) is True
    for odd in (1, (1,)), (1, {"a": 1}), ({"a": 1}, {"b": 1}), ("a", ["a"]), (["a"], "a"):
        assert not equal(*odd)
    assert (p.root(4), p.root("1/8", 3), +x, f"{ROOT2:.2f} {x}") == (2, HALF, x, "1.41 x")
    assert not equal({"a": 1}, 1)
    assert not equal(p.Fuzzy(0), p.Loss("a", "b", 0))


def test_any_constant_can_be_printed():
    tie = p.aggregate([p.Triplet(0.75, 0.25, 0.15)] * 3, [p.root(2), p.root(3), 1])
    assert f"{tie:.1f}" == f"{p.Triplet(0.75, 0.25, 0.15):.1f}"
    long = exact("1/10") ** 5000
    assert (str(long), len(repr(long))) == ("1/1" + "0" * 5000, 5014)
