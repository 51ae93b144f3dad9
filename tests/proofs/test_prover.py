import time
from decimal import Decimal
from fractions import Fraction

import pytest
import sympy
import z3
from support import refuses

import plithogenic as p
from plithogenic import PRODUCT, Box, Canonical, Triplet, Weights, domains, equal, laws
from plithogenic.proofs import ProofError, Status, assume, exists, prove, prove_laws, recheck

X, NUMBER = domains.triplets(), domains.numbers()


def test_a_counterexample_is_simple_and_exact():
    def claim(x: Triplet, box: Box, w: Weights):
        return p.any_of(x.t * 4 < 1, x.t * 4 > 1, box.t.low <= w.beta)

    result = prove(claim)
    assert (result.status, bool(result)) == (Status.REFUTED, False)
    assert result.counterexample["x"].t == Fraction(1, 4)
    assert list(map(type, result.counterexample.values())) == [Triplet, Box, Weights]
    assert claim(**result.counterexample) is False


def test_an_irrational_counterexample():
    assert prove(lambda x: 2 * x * x != 1, NUMBER).counterexample == {"x": sympy.sqrt(2) / 2}


# Each is false only on a set that sampling misses, and true of symbols compared as written.
NEEDLE = Fraction(123, 457)


@pytest.mark.parametrize(
    "claim",
    [
        lambda x: x.t != NEEDLE,
        lambda x: x.t != Decimal("0.3701"),
        lambda x: p.root(2) * x.t != 1,
        lambda x: p.negate(equal(x.t, "123/457")),
        lambda x: x != Triplet(NEEDLE, NEEDLE, NEEDLE),
        lambda x: NEEDLE not in list(x),
        lambda x: [x.t].count(NEEDLE) == 0,
        lambda x: bool(x.t - NEEDLE),
        lambda x: (x.t - NEEDLE) / (x.t - NEEDLE) == 1,
        lambda x: equal(x.t, NEEDLE) != equal(x.i, x.i),
        lambda x: (
            p.normalisation(x, tolerance=0) is not p.Normalisation.NORMALISED or x.t != NEEDLE
        ),
        lambda x: Triplet(1 + Fraction(1, 10**9) - abs(x.t - NEEDLE), 0, 0).t > 0,
    ],
)
def test_pythons_own_operators_cannot_prove_a_falsehood(claim):
    assert prove(claim, X).status is Status.REFUTED


def test_ordinary_python_can_be_proved():
    def claim(a: Triplet, b: Triplet):
        if a.t > b.t and a != b:
            return PRODUCT.meet(a, b).t == b.t
        return max(a.t, b.t) == PRODUCT.join(a, b).t

    assert prove(claim).scope == "all reals; a, b in Triplet on [0, 1]"


@pytest.mark.parametrize(
    ("claim", "error", "message"),
    [
        (lambda *xs: sum(xs) <= 1, p.InvalidValueError, "an ordinary parameter"),
        (lambda x: assume(x > 1) or False, ProofError, "assumptions contradict"),
        (lambda x: assume(False) or False, ProofError, "assumptions contradict"),
        (lambda x: x, p.WrongTypeError, "a claim's result"),
        (lambda x: None, p.WrongTypeError, "a claim's result"),
    ],
)
def test_what_cannot_be_proved_as_it_stands_is_an_error(claim, error, message):
    with refuses(message, error):
        prove(claim, NUMBER)


@pytest.mark.parametrize(
    ("claim", "advice"),
    [
        (lambda x: sympy.expand(x - NEEDLE) != 0, "sympy.expand may treat a symbol"),
        (lambda x: sympy.sqrt(2) * x < 2, "use Fraction, root"),
        (lambda x: len({x, NEEDLE}) == 2, "use a list"),
        (lambda x: (x <= 1) is True, "use ==, or `is` with None"),
        (lambda x: round(x, 9) <= 1, "use exact arithmetic"),
    ],
)
def test_outside_the_fragment_the_line_is_named(claim, advice):
    result = prove(claim, NUMBER)
    assert result.status is Status.UNKNOWN
    assert result.reason.startswith(f"test_prover.py, line {claim.__code__.co_firstlineno}, ")
    assert advice in result.reason


def test_closure_is_not_proved_of_a_domain_that_cannot_tell():
    pairs = NUMBER.map(lambda v: (v, 1 - v))
    assert not any(prove_laws(p.Product((p.Chain(), p.Chain())), laws.LATTICE[:2], pairs))


def test_users_own_claims_about_the_index_cover_every_k():
    def bounded(w: Weights, a: Canonical, b: Canonical):
        return p.dissimilarity(a, b, weights=w) <= 3 * w.alpha + w.beta + 3 * w.gamma + w.delta

    def below_two(a: Canonical, b: Canonical):
        return p.dissimilarity(a, b) < 2

    def triangle(w: Weights, a: Canonical, b: Canonical, c: Canonical):
        return p.rho(a, b, weights=w) + p.rho(b, c, weights=w) >= p.rho(a, c, weights=w)

    for claim in bounded, below_two, triangle:
        assert prove(claim).scope.startswith("all reals and every k;")


def test_existence():
    assert prove(lambda a, b: exists(lambda c: a * c == p.minimum(a, b), NUMBER), NUMBER)
    result = prove(lambda a, b: exists(lambda c: a * c == b, NUMBER), NUMBER)
    assert result.counterexample["a"] < result.counterexample["b"]


def test_lists_and_tuples():
    def best(xs):
        return max(map(p.score, xs)) >= p.score(p.pool(xs, [0] * len(xs)))

    def alike(pair: tuple[Triplet, Triplet]):
        return pair[0] == pair[1]

    assert "lists of 1 to 3" in prove(best, domains.lists(X, most=3)).scope
    assert prove(alike).status is Status.REFUTED


def test_an_impossible_branch_may_hold_anything():
    def claim(x: Triplet):
        if x.t > 1:
            raise RuntimeError(f"{x} cannot be")
        assert x.i <= 1, f"{x} cannot be"
        return True

    assert prove(claim)


def test_samples_meet_the_assumptions():
    def claim(x: Triplet):
        assume(x.t == NEEDLE)
        return x.t < 1

    assert prove(claim).samples > 0


def test_waiting_costs_no_time(monkeypatch):
    check = z3.Solver.check
    monkeypatch.setattr(z3.Solver, "check", lambda solver: time.sleep(1.2) or check(solver))
    assert prove(lambda x: x <= 1, NUMBER, timeout=1)


def test_annotations_are_read_in_full():
    def four_channels(a: Canonical[p.Quadruple]):
        return sum(p.project(a)) <= 3

    def defaulted(x: Fraction, y: Fraction = NEEDLE - NEEDLE):
        return x + y <= 1

    assert prove(four_channels).status is prove(defaulted).status is Status.REFUTED


def test_roots_are_exact_and_a_rounded_constant_is_pointed_out():
    assert prove(lambda x: (p.root(x) + 1) ** 2 == x + 2 * p.root(x) + 1, NUMBER)
    assert prove(lambda x: equal((x**0.5) ** 2, x), NUMBER)
    assert "write Fraction(1, 3)" in prove(lambda x: 1 / 3 * x * 3 == x, NUMBER).reason
    assert 'write root("2")' in prove(lambda x: (2**0.5 * x) ** 2 == 2 * x * x, NUMBER).reason


def test_a_time_out_is_not_a_proof():
    result = prove(lambda x: x.t <= 1, X, timeout=0)
    assert (result.status, bool(result)) == (Status.UNKNOWN, False)


def test_parameters_need_domains():
    with refuses("annotate 'x'"):
        prove(lambda x: True)
    with refuses("2 domains do not fit"):
        prove(lambda x: True, X, X)


def test_scopes_say_what_was_covered():
    def every(a: Canonical):
        return a.annotation.channels.all(lambda degree: equal(degree.t, p.project(a).t))

    def counted(a: Canonical):
        return len(a.spectrum) <= 100

    domain = 'a in Canonical[Triplet on [0, 1]] of "s" over any labels'
    assert prove(every).scope == f"all reals and every k; {domain}"
    for result in prove(counted), prove(every, domains.structures(domains.Spectra(domains.LABELS))):
        assert (result.status, bool(result)) == (Status.CHECKED, False)
        assert "fixed labels" in result.scope


def test_a_claim_that_is_true_of_one_label_is_not_proved_for_every_k():
    def all_equal(a: Canonical):
        channels = a.annotation.channels
        return channels.all(lambda x: channels.all(lambda y: equal(x, y)))

    def branches(a: Canonical):
        flags = a.annotation.channels.map(lambda x: bool(x.i > 0))
        return p.any_of(flags.all(lambda x: x), flags.all(lambda x: not x))

    for claim in all_equal, branches:
        assert len(prove(claim).counterexample["a"].spectrum) > 2


def test_a_domains_validators_are_assumptions():
    halves = domains.numbers(0, 2).map(lambda t: Triplet(t, 0, 0))
    assert prove(lambda x: x.t <= 1, halves)


def test_a_users_norm_and_the_second_solver():
    results = prove_laws(p.TNorm.of("min", min), laws.T_NORM, NUMBER)
    assert all(results)
    assert all(recheck(query) for query in results[0].queries)
    assert not recheck(prove(lambda x: x < 1, NUMBER).queries[0])


def test_exported_files_give_their_expected_answers(command, tmp_path):
    status, out, _ = command("prove", "theorem-1", "withdrawn", "--recheck", "--export", tmp_path)
    assert status == 0
    assert "checked" in out
    files = list(tmp_path.glob("*.smt2"))
    assert len(files) > 10
    for path in files:
        solver = z3.Solver()
        solver.from_file(str(path))
        assert path.read_text().partition("\n")[0].endswith(f"Expected: {solver.check()}")


@pytest.mark.parametrize("norm", [p.EINSTEIN_NORM, p.HAMACHER_NORM], ids=repr)
def test_the_quotient_norms_obey_the_laws_as_they_are_stated(norm):
    assert prove_laws(norm, p.laws.T_NORM, NUMBER)
