from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import A, B, refuses, structure

import plithogenic as p
from plithogenic import Chain, MismatchError, Power, Product, Sparse, Table, domains, laws
from plithogenic.testing import strategies

HALF = Fraction(1, 2)
ORDERS = p.PRODUCT, p.TRUTH, p.TRUTH_I_UP
DEGREES = [domains.triplets(scale) for scale in p.Scale]
DEGREES += [
    domains.quadruples(),
    domains.refined(),
    domains.intervals(),
    domains.boxes(neutral=True),
]
BOUNDED = laws.DISTRIBUTIVE_LATTICE + laws.BOUNDED
LATTICES = [(lambda _: Chain(-1, 2), domains.numbers(-1, 2), BOUNDED)]
for order in ORDERS:
    LATTICES += [(order.on, domain, BOUNDED) for domain in DEGREES] + [
        (lambda _, o=order: o, domains.triplets(), BOUNDED),
        (lambda a, o=order: p.annotation_lattice(a, o), domains.annotations(), BOUNDED),
        (
            lambda a, o=order: p.structure_lattice(a, o),
            domains.structures(domains.ONE_SPECTRUM),
            BOUNDED,
        ),
        (
            lambda a, o=order: p.aligned_lattice(a, o),
            domains.aligned(),
            (*BOUNDED[:-2], laws.BOTTOM),
        ),
    ]


@pytest.mark.parametrize(("lattice_of", "domain", "suite"), LATTICES)
@settings(max_examples=10)
@given(data=st.data())
def test_every_lattice_obeys_the_laws(lattice_of, domain, suite, data):
    source = strategies.Drawing(data.draw)
    elements = [source.value(domain) for _ in range(3)]
    for law in suite:
        assert law.holds(lattice_of(elements[0]), *elements[: law.arity]), law.name


def test_chains_products_and_duals():
    pairs = Product((Chain(), Chain(0, 2).dual))
    assert (pairs.top, pairs.bottom) == ((1, 0), (0, 2))
    assert (pairs.meet((0, 1), (1, 2)), pairs.join((0, 1), (1, 2))) == ((0, 2), (1, 1))
    assert pairs.projection(1)((0, 2)) == 2
    assert pairs.projection(1).target == Chain(0, 2).dual
    assert Chain().dual.dual == Chain(0, 1)
    assert Chain(1, 1).top == 1
    with refuses("(0, 1) and (0, 1, 2) must each have 2 places"):
        pairs.meet((0, 1), (0, 1, 2))
    with refuses("must each have 2 places"):
        pairs.meet((0,), (0, 1))
    with refuses("the chain from 1 to 0 is reversed"):
        Chain(1, 0)
    assert not hasattr(Sparse(Chain()), "top")
    assert not hasattr(Sparse(Chain()).dual, "bottom")
    assert isinstance(pairs, p.BoundedLattice)
    assert not isinstance(Product((Chain(), Sparse(Chain()))), p.BoundedLattice)


def test_a_users_lattice_need_not_be_bounded():
    class Integers(p.Lattice):
        meet, join = staticmethod(min), staticmethod(max)

    assert (Integers().leq(1, 2), Integers().dual.leq(1, 2)) == (True, False)
    assert not hasattr(Integers(), "bottom")


def test_a_power_insists_on_its_spectrum():
    power = Power(Chain(), Table({"a": None}))
    assert power.join(Table({"a": HALF}), Table({"a": 0})) == Table({"a": HALF})
    for pair in ({"a": 0}, {"a": 0, "b": 0}), ({"b": 0}, {"b": 0}), ({"a": 0, "b": 0}, {"a": 0}):
        for operation in power.meet, power.join:
            with refuses("the spectra must be the same, but only one has 'b'", MismatchError):
                operation(*map(Table, pair))


def test_tables():
    table = Table([(A, 1), (B, 2)])
    assert table == Table({B: 2, A: 1}) != Table({A: 1, B: 3})
    assert hash(table) == hash(Table({B: 2, A: 1})) != hash(Table({A: 1, B: 3}))
    assert (list(table), len(table), A in table, "a" in table) == ([A, B], 2, True, False)
    assert (table.all(lambda x: x > 0), table.all(lambda x: x > 1)) == (True, False)
    assert (table.is_empty(), Table().is_empty()) == (False, True)
    assert table.zip(table.map(str), lambda x, y: (x, y))[B] == (2, "2")
    assert table.union(Table({B: 5, "c": 3}), lambda x, y: x - y) == Table({A: 1, B: -3, "c": 3})
    with refuses("'x' is repeated"):
        Table([("x", 1), ("x", 1)])


def test_structure_lattices_check_their_elements():
    one = structure(a=0)
    for lattice, element in (
        (p.structure_lattice(one), one),
        (p.aligned_lattice(p.align(one)), p.align(one)),
    ):
        other = structure(statement="t", a=0)
        with refuses("the statements must be the same, not 's' and 't'", MismatchError):
            lattice.meet(element, other if element is one else p.align(other))
        with refuses("an element of this lattice must be"):
            lattice.meet(element, p.project(one))
    with refuses("spectra must be the same", MismatchError):
        p.structure_lattice(one).meet(one, structure(b=0))
    with refuses("an element of this lattice must be"):
        p.annotation_lattice(p.annotate(one)).meet(one, one)
    for make, like in (
        (p.structure_lattice, one),
        (p.aligned_lattice, p.align(one)),
        (p.annotation_lattice, p.annotate(one)),
    ):
        with refuses("like must be of type"):
            make(p.project(one))
        with refuses("order must be of type"):
            make(like, "product")


def test_aligned_meet_and_join():
    a, b = p.align(structure((1, 0, 0), a=0.2, b=0.9)), p.align(structure((0, 1, 0), b=0.4, c=0))
    lattice = p.aligned_lattice(a)
    assert lattice.meet(a, b).canonical() == structure((0, 0, 0), b=0.4)
    assert lattice.join(a, b).canonical() == structure((1, 1, 0), a=0.2, b=0.9, c=0)
    assert p.aligned_lattice(a, p.TRUTH).meet(a, b).canonical() == structure((0, 1, 0), b=0.9)
    assert p.aligned_lattice(a, p.TRUTH_I_UP).meet(a, b).severities[B] == Fraction(2, 5)
    assert lattice.bottom == p.Aligned("s", p.Triplet(0, 0, 0))
    with refuses("has no losses"):
        lattice.bottom.canonical()


def test_annotations_take_any_lattice_of_degrees():
    boxed = structure(p.Box((0, 0), (0, 0), (0, 0)), a=0)
    assert p.project(p.structure_lattice(boxed).top) == p.Box((1, 1), (1, 1), (1, 1))
    with refuses("order must be of type Order"):
        p.structure_lattice(boxed, Chain())
    a, b = p.Annotation(HALF, Table({A: 0})), p.Annotation(0, Table({A: HALF}))
    assert p.annotation_lattice(a, Chain()).join(a, b) == p.Annotation(HALF, Table({A: HALF}))
