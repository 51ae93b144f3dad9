"""What a tool author does: new kinds, `attrs.evolve`, pickles, sympy and pandas."""

import copy
import pickle

import attrs
import numpy as np
import pandas as pd
import pytest
import sympy
from support import A, evaluation, refuses, structure

import plithogenic as p
from plithogenic import PRODUCT, TRUTH, Part, Triplet, arrays, domains, laws, symbolic
from plithogenic.interop import as_degree
from plithogenic.proofs import prove, prove_laws
from plithogenic.testing import check_laws

X = Triplet(0.6, 0.3, 0.1)


class Picture(p.Point[p.S]):
    t, i, f = Part("t"), Part("i"), Part("f")

    def check(self):
        p.require(self.t + self.i + self.f <= 1, "the parts sum above 1")


class PictureTriplet(Triplet):
    check = Picture.check


class Asserting(p.Point[p.S]):
    t, f = Part("t"), Part("f")

    def check(self):
        if self.t + self.f > 1:  # Under pytest, `assert` would print the symbols.
            raise AssertionError


class Raising(Asserting):
    def check(self):
        if self.t + self.f > 1:
            raise ValueError("the parts sum above 1")


@pytest.mark.parametrize("kind", [Asserting, Raising])
def test_a_check_may_refuse_in_plain_python(kind):
    elements = domains.like(kind(0, 0))
    assert prove(lambda x: x.t + x.f <= 1, elements)
    assert sum(prove(lambda x: x.t + x.f < 1, elements).counterexample["x"]) == 1
    assert not prove(lambda a, b: PRODUCT.join(a, b).t >= a.t, elements)
    check_laws(TRUTH, laws.LATTICE[:2], elements, examples=20)


@pytest.mark.parametrize("kind", [Picture, PictureTriplet])
def test_a_users_kind_is_held_to_its_rule_everywhere(kind):
    yes, no = kind(1, 0, 0), kind(0, 0, 1)
    assert TRUTH.join(yes, no) == yes == pickle.loads(pickle.dumps(yes))
    low = p.Evaluation(kind(0.5, 0, 0), [p.Loss(*A, 0.5)])
    assert p.recover(p.embed("s", low)) == low
    assert arrays.meet(arrays.batch([yes]), arrays.batch([no]))[0] == kind(0, 0, 0)
    for invalid in (
        lambda: PRODUCT.join(yes, no),
        lambda: p.complement(yes),
        lambda: attrs.evolve(yes, f=1),
        lambda: p.embed("s", p.Evaluation(yes, [p.Loss(*A, 0.5)])),
        lambda: arrays.join(arrays.batch([yes]), arrays.batch([no])),
    ):
        with refuses("sum above 1"):
            invalid()
    assert prove(lambda x: x.t + x.f <= 1, domains.like(yes))
    results = prove_laws(PRODUCT.on(yes), laws.LATTICE[:2], domains.like(yes))
    assert {x.law: bool(x) for x in results} == {"meet is closed": True, "join is closed": False}


def test_a_constructor_may_have_rules_but_may_not_change_the_parts():
    class Checked(Triplet):
        def __init__(self, t, i, f):
            super().__init__(t, i, f)
            Picture.check(self)

    class Percent(p.Fuzzy):
        def __init__(self, t):
            super().__init__(p.exact(t) / 100)

    class Longer(Triplet):
        h = Part("i")

    with refuses("sum above 1"):
        PRODUCT.join(Checked(1, 0, 0), Checked(0, 0, 1))
    with refuses("keep them as they are"):
        copy.copy(Percent(50))
    assert TRUTH.meet(Longer(0, 0, 0, 0.5), Longer(0, 0, 0, 0)).h == 0.5


def test_arrays_round_a_result_on_a_boundary_to_a_valid_one():
    pair = p.Intuitionistic(0.01, 0.99), p.Intuitionistic(0.99, 0.01)
    mean = arrays.aggregate([arrays.batch([x]) for x in pair], [1, 2])
    assert mean[0].floats() == pytest.approx(p.aggregate(pair, [1, 2]).floats(), abs=1e-15)


def test_closure_asks_for_the_elements_domain():
    corners = domains.one_of(Triplet(1, 0, 0), Triplet(0, 0, 1))
    assert not any(prove_laws(PRODUCT, laws.LATTICE[:2], corners))
    with pytest.raises(AssertionError, match="meet is closed"):
        check_laws(PRODUCT, laws.LATTICE, corners)


@pytest.mark.parametrize(
    ("value", "field", "good", "bad"),
    [
        (X, "t", 0.5, 2),
        (p.Quadruple(0, 0, 0, 0), "n", 0.5, -1),
        (p.Fuzzy(0), "t", 1, 2),
        (p.Intuitionistic(0.5, 0), "f", 0.5, 0.6),
        (p.Refined(0, {"a": 0}, 0), "i", {"b": 1}, {"b": 2}),
        (p.Interval(0.5, 1), "high", 0.5, 0.4),
        (p.Box((0, 1), (0, 1), (0, 1)), "t", p.Interval(0, 0), (1, 0)),
        (A, "why", "r", 1),
        (p.Loss(*A, 0), "severity", 1, 2),
        (evaluation(a=0), "verdict", X, 1),
        (structure(a=0), "statement", "t", 1),
        (p.align(structure(a=0)), "verdict", X, 1),
        (p.annotate(structure(a=0)), "verdict", X, p.Fuzzy(0)),
        (structure(a=0).general(), "attribute", "colour", 1),
        (p.EQUAL_WEIGHTS, "alpha", 0.25, 0.5),
        (p.IndexTerms(0, 0, 0, 0), "scalar", 0.1, "zz"),
        (p.Chain(), "low", 0.5, 2),
        (PRODUCT, "falling", "f", "TF"),
    ],
)
def test_evolve_validates(value, field, good, bad):
    assert attrs.evolve(value) == value
    assert getattr(attrs.evolve(value, **{field: good}), field) == good
    with pytest.raises(p.InvalidValueError):
        attrs.evolve(value, **{field: bad})


def test_lattices_pickle():
    a = structure(a=0.5)
    for lattice in (
        *(PRODUCT, TRUTH.on(p.Interval(0, 1)), p.Chain().dual, p.structure_lattice(a)),
        *(p.annotation_lattice(p.annotate(a)), p.aligned_lattice(p.align(a))),
    ):
        restored = pickle.loads(pickle.dumps(lattice))
        assert (restored, restored.bottom) == (lattice, lattice.bottom)


def test_a_batch_is_valid_and_read_only_however_it_is_made():
    with refuses("row 0: T = 9"):
        arrays.Batch(X, np.array([[9.0], [0], [0]]))
    batch = arrays.batch([X])
    for twin in copy.copy(batch), copy.deepcopy(batch), pickle.loads(pickle.dumps(batch)):
        assert (twin[0], twin.columns.flags.writeable) == (X, False)


def test_at_home_in_sympy():
    x = symbolic.triplet("x")
    assert sympy.latex(Triplet(1, 0, 0)) == r"\left(1, 0, 0\right)"
    assert sympy.latex(p.root("1/2")) == r"\frac{\sqrt{2}}{2}"
    mean = p.aggregate([x, X], [0.123456789, 0.876543211]).i
    assert sympy.lambdify([x.i.expr], mean.expr)(0.3) == pytest.approx(0.3)
    assert ((x.t + 1) ** 2).expand().diff(x.t).simplify() == 2 * x.t + 2
    assert (mean.free_symbols, str(p.root(2).n(3))) == ({x.i.expr}, "1.41")
    with refuses("'Tx' is not among the symbols"):
        symbolic.substitute(x, {"Tx": 0})


def test_labelled_data_is_read_by_name():
    frame = pd.DataFrame({"F": [0.1], "I": [0.3], "T": [0.6]})
    means = frame.groupby([0]).agg(["mean"])
    assert as_degree(frame.iloc[0]) == as_degree(means.iloc[0]) == X
    with refuses("reads by position"):
        X.with_parts(frame.iloc[0])
    for batch in (
        *(arrays.triplets(rows=means), arrays.Batch(X, frame.T)),
        *(arrays.triplets(rows=x) for x in (frame, frame.to_records(), frame.to_dict("records"))),
        *(arrays.triplets(columns=x) for x in (frame.T, frame, [frame.F, frame.I, frame["T"]])),
    ):
        assert list(batch) == [X]
    with refuses("rename them"):
        arrays.triplets(rows=frame.set_axis([*"xyz"], axis=1))


def test_array_cosine_is_at_most_one():
    batch = arrays.triplets(rows=np.random.default_rng(0).random((5000, 3)))
    assert arrays.cosine(batch, batch).max() == 1
