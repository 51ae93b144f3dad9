import pickle
import random
from fractions import Fraction
from functools import partial, reduce

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rnel import copula, off, scores
from support import A, B, C, refuses, structure

import plithogenic as p
from plithogenic import Fuzzy, PlithogenicSet, Triplet, arrays, conjunction, disjunction
from plithogenic.degrees.norms import PROVED_NORMS
from plithogenic.interop import from_json, to_json
from plithogenic.testing import strategies

X, Y, Z = Triplet(0.8, 0.2, 0.1), Triplet(0.5, 0.6, 0.4), Triplet(0, 1, 0.25)
ATTRIBUTES = {"colour": {"red": "2/3", "green": 0}, "size": {"large": 0, "red": 0.5}}
WAYS = "mean", "or", "and"


def plithogenic(*degrees):
    row = iter(degrees)
    return PlithogenicSet(
        ATTRIBUTES, {"o": {x: {y: next(row) for y in ys} for x, ys in ATTRIBUTES.items()}}
    )


def decomposition(x, y):
    return p.Decomposition(x, [p.Attribute(*A, y)])


def general(x, y):
    return p.Structure("v", {"o": {"p": x}, "q": {"p": y}}, {})


FORMS = {
    "dict": lambda x, y: {"a": x, 2: y},
    "nested": lambda x, y: {"a": {"b": x, "c": y}},
    "table": lambda x, y: p.Table({"a": x, "b": y}),
    "decomposition": decomposition,
    "structure": general,
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_operation_acts_place_by_place(form):
    a, b, c = form(X, Y), form(Y, Z), form(Z, X)
    options = {"dominant": "p"} if form is general else {}
    for operation in (
        p.TRUTH.meet,
        p.TRUTH_I_UP.join,
        lambda *x: p.pool(x, [0, 0.5]),
        lambda *x: p.aggregate(x, [1, 2]),
    ):
        assert operation(a, b) == form(operation(X, Y), operation(Y, Z))
    for operator in conjunction, disjunction:
        expected = form(
            operator(X, Y, Z, indeterminacy="or"), operator(Y, Z, X, indeterminacy="or")
        )
        assert operator(a, b, c, indeterminacy="or", **options) == expected
    assert type(p.complement(a)) is type(a)
    assert p.complement(a) == form(p.complement(X), p.complement(Y))
    assert p.hamming(a, b) == p.hamming(X, Y) + p.hamming(Y, Z)
    assert p.chebyshev(a, b) == Fraction(1, 2)
    assert p.euclidean(a, b) ** 2 == p.euclidean(X, Y) ** 2 + p.euclidean(Y, Z) ** 2
    assert (p.TRUTH.leq(b, a), p.TRUTH.leq(b, form(X, Z)), p.TRUTH.leq(a, b)) == (
        False,
        True,
        False,
    )
    assert p.is_included(b, form(X, Z), **options) is True
    assert p.TRUTH.on(a).top == form(p.TRUTH.top, p.TRUTH.top)


def test_objects_match_by_name_and_a_set_may_be_empty():
    assert p.TRUTH.meet({"a": X, "b": Y}, {"b": Y, "a": X}) == {"a": X, "b": Y}
    assert (conjunction({}, {}), p.hamming({}, {}), p.TRUTH.leq({}, {})) == ({}, 0, True)
    found = conjunction({"a": X, "b": X}, {"a": Y, "b": Y}, contradiction={"b": 1, "a": 0})
    assert found == {"a": conjunction(X, Y), "b": disjunction(X, Y)}


@given(strategies.structures(), strategies.triplets())
def test_canonical_structures_stay_canonical(a, verdict):
    b = p.embed("s", p.Evaluation(verdict, p.recover(a).severities.map(lambda x: x / 2)))
    results = [p.complement(a, way) for way in p.Complement] + [p.pool([a, b], [0, 0.5])]
    results += [conjunction(a, b, b, indeterminacy=way) for way in WAYS]
    for result in results:
        assert p.embed("s", p.Evaluation(p.project(result), p.recover(result).losses)) == result
    assert p.TRUTH.meet(a, b) == p.structure_lattice(a, p.TRUTH).meet(a, b)


def test_aligned_evaluations():
    a, b = p.align(structure(a=0.5, b=1)), p.align(structure((1, 0, 0), b=0.5, c=0.2))
    severities = [dict(conjunction(a, b, indeterminacy=way).severities) for way in WAYS]
    assert severities == [{A: 0.25, B: 0.75, C: 0.1}, {A: 0.5, B: 1, C: 0.2}, {A: 0, B: 0.5, C: 0}]
    assert conjunction(a, a) == p.align(conjunction(a.canonical(), a.canonical()))
    assert p.PRODUCT.meet(a, b) == p.aligned_lattice(a).meet(a, b)


@pytest.mark.parametrize("use", [p.hamming, p.is_included, lambda *both: p.aggregate(both)])
def test_only_the_operators_fill_in_absent_losses(use):
    """Filled in, Hamming's would break the triangle inequality, and an aggregate erase losses."""
    a, b = p.align(structure(a=0.5, b=1)), p.align(structure(b=0.5, c=0.2))
    with refuses("spectra must be the same", p.MismatchError):
        use(a, b)


def test_no_contradiction_is_lost_or_made_up():
    inner = plithogenic(X, X, Y, Y)
    with refuses("what a set holds"):
        conjunction({"k": inner}, {"k": inner})
    with refuses("contradiction"):
        conjunction({"k": X}, {"k": Y}, contradiction={"k": None})


def test_arrays_take_a_fraction_for_each_row():
    rows = arrays.batch([X, Y])
    exact = arrays.conjunction(rows, rows, contradiction=[Fraction(1, 4), "1/2"])
    assert (exact.rows == arrays.conjunction(rows, rows, contradiction=[0.25, 0.5]).rows).all()


def test_equal_distances_go_by_place():
    query, *others = (structure(a=x) for x in (0.2, 0.1, 0.3))
    assert arrays.nearest([query], others, k=2)[0].tolist() == [[0, 1]]


def test_a_set_with_several_attributes():
    a, b = plithogenic(X, X, Y, Y), plithogenic(Y, Y, Z, Z)
    assert dict(a.dominant) == {"colour": "green", "size": "large"}
    expected = map(
        lambda x, y, c: conjunction(x, y, contradiction=c),
        (X, X, Y, Y),
        (Y, Y, Z, Z),
        ("2/3", 0, 0, 0.5),
    )
    assert conjunction(a, b) == plithogenic(*expected)
    assert p.pool(a.columns.values(), a.contradictions.values()) == p.Table(
        {"o": p.pool([X, X, Y, Y], ["2/3", 0, 0, 0.5])}
    )
    assert p.is_included(plithogenic(X, Y, Y, X), plithogenic(X, X, X, X))
    assert not p.is_included(plithogenic(Y, Y, Y, X), plithogenic(X, X, X, X))
    assert p.hamming(a, p.complement(p.complement(a))) == 0
    assert (
        from_json(to_json(a), PlithogenicSet)
        == pickle.loads(pickle.dumps(a))
        == attrs.evolve(a)
        == a
    )
    assert hash(a) == hash(plithogenic(X, X, Y, Y))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: p.hamming({"a": X}, {"b": X}), "same objects, but only one has 'a'"),
        (
            lambda: conjunction({"a": X}, {"a": X}, contradiction={"a": 0, "b": 0}),
            "only one has 'b'",
        ),
        (lambda: conjunction({"a": X}, X), "must be of type Mapping"),
        (lambda: conjunction(X, Y, None), "must be of type Degree"),
        (lambda: conjunction([X, Y]), "must be of type Degree or Mapping"),
        (lambda: p.complement({"a": (0, 0, 0)}), "must be of type Degree or Mapping"),
        (lambda: conjunction(X, Y, indeterminacy="max"), "'max' is not one of mean, or, and"),
        (lambda: conjunction(*[decomposition(X, Y)] * 2, dominant=A), "embed the arguments"),
        (
            lambda: conjunction(*[plithogenic(X, X, X, X)] * 2, dominant="red"),
            "has its dominant values",
        ),
        (lambda: PlithogenicSet({"v": {"a": 0.5}}, {}), "'v' needs a dominant value"),
        (lambda: PlithogenicSet({"v": {"a": 0, "b": 2}}, {}), "of 'b' = 2 is outside"),
        (lambda: PlithogenicSet({"v": {"a": 0}}, {}), "degrees must not be empty"),
        (
            lambda: PlithogenicSet({"v": {"a": 0}}, {"o": {"v": {"b": X}}}),
            "'v' of 'o' must have ['a'], not ['b']",
        ),
        (lambda: plithogenic(X, X, X, Fuzzy(0)), "same kind"),
        (
            lambda: p.hamming(
                plithogenic(X, X, X, X), PlithogenicSet({"v": {"a": 0}}, {"o": {"v": {"a": X}}})
            ),
            "same attributes",
        ),
        (lambda: p.TNorm.hamacher(-1), "gamma = -1 must not be negative"),
    ],
)
def test_bad_arguments(call, message):
    with refuses(message):
        call()


FORMULAS = {
    p.EINSTEIN_NORM: lambda a, b: a * b / (2 - a - b + a * b),
    p.HAMACHER_NORM: lambda a, b: a * b and a * b / (a + b - a * b),
    p.TNorm.hamacher("7/2"): lambda a, b: (
        a * b / (Fraction(7, 2) - Fraction(5, 2) * (a + b - a * b))
    ),
    p.PRODUCT_NORM: copula.pi_copula,
}


@pytest.mark.parametrize("norm", FORMULAS, ids=str)
@given(st.lists(strategies.triplets(), min_size=1, max_size=5))
def test_the_fast_norms_equal_their_formulas(norm, degrees):
    formula, (t, i, f) = FORMULAS[norm], zip(*degrees, strict=True)
    expected = Triplet(
        reduce(formula, t), *(1 - reduce(formula, [1 - x for x in xs]) for xs in (i, f))
    )
    assert (
        conjunction(*degrees, norm=pickle.loads(pickle.dumps(norm)), indeterminacy="or") == expected
    )


@pytest.mark.parametrize("scale", [p.OVERSET, p.OFFSET])
def test_wider_scales_agree_with_rnel(scale):
    pick, usual = random.Random(0), {"norm": p.MINIMUM_NORM, "indeterminacy": "or"}
    for _ in range(50):
        x, y = (
            Triplet(*(pick.randint(scale.low * 8, 16) / 8 for _ in "tif"), scale=scale)
            for _ in "xy"
        )
        assert conjunction(x, y, **usual).parts == off.offintersection(x.parts, y.parts)
        assert disjunction(x, y, **usual).parts == off.offunion(x.parts, y.parts)
        assert p.complement(x).parts == off.offcomplement(x.parts, scale.low, scale.high)
        assert p.score(x) == scores.classic_score(*x)
        assert (
            p.aggregate([x, x], [1, 2])
            == x
            == conjunction(x, p.TRUTH.on(x).top, indeterminacy="or")
        )


@pytest.mark.parametrize("norm", PROVED_NORMS, ids=str)
@pytest.mark.parametrize("scale", [p.UNIT, p.OFFSET])
def test_array_forms(norm, scale):
    pick = random.Random(1)
    rows = [
        [
            Triplet(*(pick.randint(scale.low * 2, scale.high * 2) / 2 for _ in "tif"), scale=scale)
            for _ in range(40)
        ]
        for _ in "xyz"
    ]
    for way, size, name in zip(
        WAYS, (3, 2, 1), ("conjunction", "disjunction", "conjunction"), strict=True
    ):
        options = {"norm": norm, "indeterminacy": way, "contradiction": 0.25}
        found = getattr(arrays, name)(*map(arrays.batch, rows[:size]), **options)
        expected = map(partial(getattr(p, name), **options), *rows[:size])
        assert found.rows.ravel().tolist() == pytest.approx([float(x) for y in expected for x in y])


def test_labelled_degrees_take_their_weights_by_label():
    assert p.aggregate({"a": X, "b": Y}, {"b": 3, "a": 1}) == p.aggregate([X, Y], [1, 3])
    with refuses("in a list"):
        p.aggregate(X, Y)


def test_scales_are_not_ranked_together():
    with refuses("cannot be ranked", p.MismatchError):
        p.rank({"a": X, "b": Triplet(0.9, -1, 0, scale=p.OFFSET)})


def test_a_rounded_consensus_can_be_transported():
    a, b = (p.embed("s", p.Evaluation(x, [p.Loss(*A, x.t)])) for x in (X, Y))
    consensus = round(p.aggregate([a, b]), 3)
    assert p.recover(consensus).losses == (p.Loss(*A, 0.632),)
    assert p.project(consensus) == round(p.aggregate([X, Y]), 3)
    assert 0 < p.transport(consensus, a) < p.transport(a, b)
