from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from support import A, B, refuses, structure

import plithogenic as p
from plithogenic import Evaluation, Loss, Triplet, Weights, dissimilarity, embed, rho, symbolic
from plithogenic.testing import strategies

STRUCTURES = strategies.structures()


def by_definition(a, b):
    """Definition 3's four terms, transcribed plainly."""
    left, right = set(a.spectrum), set(b.spectrum)
    gaps = {
        v: sum(abs(x - y) for x, y in zip(a.degree(v), b.degree(v), strict=True))
        for v in left & right
    }
    cross = [p.jaccard_contradiction(v, w) for v in left - right for w in right - left]
    spectrum = 1 - Fraction(len(gaps), len(left | right))
    return (
        gaps[p.V0],
        spectrum,
        sum(gaps.values()) / len(gaps),
        sum(cross) / len(cross) if cross else 0,
    )


def test_the_fixed_names():
    liar = "This sentence is false."
    a = embed(
        liar,
        Evaluation(
            Triplet(0, 1, 0), [Loss("self-reference", "the sentence refers to itself", 0.9)]
        ),
    )
    b = embed(
        liar,
        Evaluation(
            Triplet(0, 1, 0), [Loss("no fixed point", "the sentence has no stable value", 0.7)]
        ),
    )
    assert p.project(a) == p.project(b)
    assert dissimilarity(a, b) == Fraction(13, 36)
    assert dissimilarity(a, b, weights=Weights(0.7, 0.1, 0.1, 0.1)) == Fraction(13, 90)


@given(STRUCTURES, STRUCTURES, strategies.weights())
def test_the_index_is_definition_3(a, b, w):
    terms = by_definition(a, b)
    assert p.index_terms(a, b) == terms
    assert dissimilarity(a, b, weights=w) == sum(x * y for x, y in zip(w, terms, strict=True))


@given(STRUCTURES, STRUCTURES)
def test_symmetry_and_separation(a, b):
    for distance in dissimilarity, rho:
        assert distance(a, b) == distance(b, a)
        assert (distance(a, b) == 0) == (a == b)
        assert distance(a, a) == 0 < distance(*p.fibre_witness(a))


@given(strategies.aligned(), strategies.aligned(), strategies.aligned(), strategies.weights())
def test_rho_obeys_the_triangle_inequality(x, y, z, w):
    assert rho(x, z, weights=w) <= rho(x, y, weights=w) + rho(y, z, weights=w)


@pytest.mark.parametrize(
    ("x", "y", "z", "in_24ths"),
    [
        (structure((0, 0, 0), a=0), structure(a=0), structure(b=0), [22, 9, 10]),
        (structure(a=0), structure(a=0, b=0), structure(b=0), [10, 2, 2]),
        (structure(a=0, b=0), structure(a=1, b=0), structure(a=1), [5, 2, 2]),
    ],
)
def test_the_triangle_witnesses(x, y, z, in_24ths):
    assert [24 * dissimilarity(*pair) for pair in ((x, z), (x, y), (y, z))] == in_24ths


def test_the_terms_of_rho():
    def terms(a, b):
        return [rho(a, b, weights=Weights(*(int(n == k) for n in range(4)))) for k in range(4)]

    a, b = structure((0.1, 0.2, 0), a=0.3, b=0.9), structure((0, 0, 0), a=0.1, c=0.5)
    assert terms(a, b) == [Fraction(3, 10), Fraction(1, 2), 1, Fraction(2, 3)]
    bare = p.Aligned("s", Triplet(0, 0, 0))
    assert terms(bare, b) == terms(b, bare) == [0, Fraction(2, 3), Fraction(1, 2), 1]
    assert terms(bare, bare) == [0, 0, 0, 0]
    assert (
        terms(structure(a=0), structure(a=0, b=0))[3]
        == terms(structure(a=0, b=0), structure(a=0))[3]
        == 1
    )


def test_the_bound():
    assert p.disjoint_bound() == Fraction(1, 6)
    assert p.disjoint_bound(symbolic.symbol("m")).subs({"m": 1}) == Fraction(1, 6)
    assert p.disjoint_bound(2, 3, weights=Weights(0.1, 0.6, 0.3, 0)) == Fraction(1, 2)


def test_the_index_as_an_expression():
    a, b = symbolic.structure("a", [A, B]), structure(a=0.5)
    index = dissimilarity(a, b, weights=symbolic.weights())
    values = dict(T_a=0, I_a=1, F_a=0, s_a2=0, alpha=0.25, beta=0.25, gamma=0.25, delta=0.25)  # noqa: C408
    severity = sympy.sympify(symbolic.symbol("s_a1"))
    assert sympy.solve(index.subs(values) - Fraction(1, 8), severity) == [
        sympy.Rational(1, 6),
        sympy.Rational(5, 6),
    ]
    own = {"T_a": 0, "I_a": 1, "F_a": 0, "s_a1": 0.5, "s_a2": 0}
    assert symbolic.substitute(a, own) == structure(a=0.5, b=0)
    assert symbolic.substitute(a.general(), own) == structure(a=0.5, b=0).general()
    with refuses("'alpha' is not among the symbols"):
        symbolic.substitute(a, values)
    assert p.EQUAL_WEIGHTS._repr_latex_().count(r"\frac{1}{4}") == 4
    with refuses("the weights sum to 1.25"):
        symbolic.substitute(
            symbolic.weights(), dict.fromkeys(("beta", "gamma", "delta"), 0.25) | {"alpha": 0.5}
        )


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Weights(0.5, 0.5, 0.5, 0), "the weights sum to 1.5, not to 1"),
        (lambda: Weights(1, 0.5, 0, -0.5), "delta = -0.5 is outside"),
        (
            lambda: dissimilarity(structure(a=0), structure(statement="t", a=0)),
            "statements must be",
        ),
        (lambda: rho(structure(a=0), structure(statement="t", a=0)), "statements must be"),
        (lambda: dissimilarity(structure(a=0), structure(a=0).general()), "of type Canonical"),
        (lambda: dissimilarity(*[structure(p.Quadruple(0, 0, 0, 0), a=0)] * 2), "of type Triplet"),
        (
            lambda: dissimilarity(structure(a=0), structure(a=0), weights=(1, 0, 0, 0)),
            "of type Weights",
        ),
        (lambda: dissimilarity(Triplet(0, 0, 0), structure(a=0)), "of type Canonical"),
        (lambda: p.disjoint_bound(1, 0), "at least one loss, not 0"),
        (lambda: p.disjoint_bound(1.5), "a number of losses"),
        (lambda: p.disjoint_bound(weights=None), "of type Weights"),
    ],
)
def test_bad_arguments(call, message):
    with refuses(message):
        call()
