"""What every value promises: it is immutable and hashable, and survives every round trip."""

import copy
import pickle
from fractions import Fraction

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import plithogenic as p
from plithogenic import domains
from plithogenic.interop import from_json, to_json
from plithogenic.testing import strategies as s

PRINTABLE = [
    s.triplets(), s.triplets(p.OFFSET), s.quadruples(), s.refined(p.OVERSET), s.intervals(),
    s.boxes(), s.boxes(p.OFFSET, neutral=True), s.degrees_like(p.Fuzzy(0)),
    s.degrees_like(p.Intuitionistic(0, 0)), s.weights(), s.losses(), s.evaluations(),
    s.from_domain(domains.structures(verdicts=domains.boxes())), s.decompositions(), s.structures(),
    s.aligned(), s.annotations(), s.general_structures(), s.structures().map(p.Canonical.general),
    s.structures().map(p.INTERVAL_RECODING.apply), s.boxes().map(p.paraconsistent_range),
]  # fmt: skip


@pytest.mark.parametrize("values", PRINTABLE)
@settings(max_examples=10)
@given(data=st.data())
def test_values_survive(values, data):
    value = data.draw(values)
    printed = eval(repr(value), vars(p) | {"Fraction": Fraction})
    for twin in (
        pickle.loads(pickle.dumps(value)),
        copy.deepcopy(value),
        from_json(to_json(value)),
        printed,
    ):
        assert (twin, hash(twin), type(twin)) == (value, hash(value), type(value))
    for name in attrs.fields(type(value))[0].name, "new":
        with pytest.raises(AttributeError):
            setattr(value, name, 0)
    with pytest.raises(TypeError):
        _ = value < value


def test_no_class_is_ordered_or_prints_its_internals():
    for kind in [x for x in vars(p).values() if isinstance(x, type) and attrs.has(x)] + [
        p.laws.Law,
        type(p.Chain().dual),
    ]:
        assert issubclass(kind, tuple) or kind.__lt__ is object.__lt__, kind
    assert [repr(x) for x in (p.PRODUCT, p.Table({1: 2}), p.V0)] == [
        "PRODUCT",
        "Table({1: 2})",
        "V0",
    ]


def test_the_reserved_value_stays_itself():
    assert pickle.loads(pickle.dumps(p.V0)) is copy.deepcopy(p.V0) is p.V0
    assert p.V0 != "v0"


def test_a_value_does_not_share_its_callers_containers():
    row = {"v": p.Fuzzy(0)}
    built = p.Structure("a", {"x": row}, {})
    row["v"] = p.Fuzzy(1)
    assert built.degree("x", "v") == p.Fuzzy(0)
