import json
from collections import namedtuple
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import sympy
from support import refuses, structure

import plithogenic as p
from plithogenic import Box, FormatError, Quadruple, Triplet, symbolic
from plithogenic.interop import as_degree, as_dict, from_json, to_json, to_peer

X = Triplet(0.1, 0.2, 0.7)


@dataclass
class Compass:
    T: float
    I: float  # noqa: E741
    F: float
    label: str = ""


@dataclass
class Ifs:
    membership: float
    non_membership: float
    uncertainty: float


def stored(value, version=1):
    return json.dumps({"format": "plithogenic-value", "version": version, "value": value})


def test_version_1_stays_readable():
    """This text is fixed: it is what users have stored."""
    text = """{"format": "plithogenic-value", "version": 1, "value": {"type": "Evaluation",
    "verdict": {"type": "Triplet", "t": {"type": "Fraction", "value": "1/3"},
    "i": {"type": "Fraction", "value": "1"}, "f": {"type": "Fraction", "value": "0.25"},
    "scale": {"type": "Scale", "name": "UNIT"}}, "losses": {"type": "tuple", "items":
    [{"type": "Loss", "what": "a", "why": "p",
    "severity": {"type": "Fraction", "value": "0.5"}}]}}}"""
    value = p.Evaluation(Triplet("1/3", 1, 0.25), [p.Loss("a", "p", 0.5)])
    assert from_json(text, p.Evaluation) == value
    assert json.loads(to_json(value)) == json.loads(text)


@pytest.mark.parametrize(
    "value",
    [
        Fraction(1, 3),
        p.V0,
        p.OFFSET,
        p.Label("a", "\ud800"),
        p.Paraconsistency.PARTIAL,
        {"x": [X, (1, None, True)]},
        p.index_terms(structure(a=0), structure(b=1)),
        p.euclidean(X, p.complement(X)),
        p.aggregate([X, p.complement(X)], [0.2347, 0.7653]),
        Triplet(sympy.pi / 4, 1 / (1 + sympy.sqrt(2)), 0),
        p.cosine(X, Triplet(1, 1, 1)),
    ],
    ids=repr,
)
def test_other_values_round_trip(value):
    assert from_json(to_json(value)) == value


def test_long_results_round_trip():
    value = Triplet(Fraction(1, 3**20_000), 0, 0)
    assert from_json(to_json([value]), list[Triplet]) == [value]


def test_the_type_that_is_asked_for_is_the_type_that_comes():
    roots = p.aggregate([X, p.complement(X)])
    assert from_json(to_json({"a": (roots, None)}), dict[str, tuple[Triplet[p.Term], int | None]])
    for value, kind in (
        (roots, Triplet),
        ([X], list[Box]),
        (structure(Quadruple(0, 0, 0, 0), a=0), p.Canonical),
    ):
        with refuses("the stored value must be of type"):
            from_json(to_json(value), kind)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (stored(None, version=2), "format version '2'"),
        ("[]", "not a stored value"),
        ("{", "malformed or truncated"),
        ("[" * 100_000, "nested more than 64"),
        (stored({"type": "Fuzzy"}), "has the fields"),
        (stored({"type": "Scale", "name": "HUGE"}), "malformed"),
        (stored({"type": "os.system"}), "not a stored value"),
        (stored({"type": "Term", "value": ["pow", ["pow", "9", "9"], "9"]}), "beyond the limit"),
        (stored({"type": "Term", "value": ["pow", "-1", "0.5"]}), "no real power"),
    ],
    ids=lambda x: x[:30],
)
def test_bad_json_is_refused(text, message):
    with refuses(message, FormatError):
        from_json(text)


def test_reading_validates_and_writing_refuses_the_inexact():
    with refuses("T = 2 is outside"):
        from_json(stored({"type": "Fuzzy", "t": "2"}))
    with refuses("must be of type Box"):
        from_json(to_json(X), Box)
    for value in symbolic.triplet("x"), 1j, p.PRODUCT:
        with refuses("stored"):
            to_json(value)


@pytest.mark.parametrize(
    "value",
    [
        (0.1, 0.2, 0.7),
        np.array([0.1, 0.2, 0.7]),
        {"T": 0.1, "I": 0.2, "F": 0.7},
        X,
        Compass(0.1, 0.2, 0.7),
        Ifs(0.1, 0.7, 0.2),
    ],
)
def test_triplets_come_from_anything_that_names_them(value):
    assert as_degree(value) == X


def test_conversions_out_and_back():
    assert to_peer(X, Compass, label="x") == Compass(0.1, 0.2, 0.7, "x")
    assert to_peer(X, Ifs) == Ifs(0.1, 0.7, 0.2)
    for degree in X, Quadruple(0, 0.1, 0.2, 1), Box((0, 1), (0, 0), (0.1, 0.2)):
        assert as_degree(as_dict(degree), type(degree)) == degree


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: as_degree({"T": 1, "I": 0}), "has no channel 'F'"),
        (lambda: as_degree({"T": 1, "truth": 0, "I": 0, "F": 0}), "twice"),
        (lambda: as_degree((0, 0, 0, 0)), "has 4 channels"),
        (lambda: as_degree((0, 0)), "3 or 4 channels"),
        (lambda: as_degree("000"), "has no T, I and F"),
        (lambda: as_degree(Compass(float("nan"), 0, 0)), "not a finite number"),
        (lambda: as_degree(Compass(1.2, 0, 0)), "outside"),
        (lambda: to_peer(Quadruple(0, 0, 0, 0), Compass), "do not name the channels"),
    ],
)
def test_nothing_is_defaulted_or_dropped(call, message):
    with refuses(message):
        call()


def test_a_long_calculation_is_stored_as_it_was_made():
    given = [p.Triplet(f"{k}/10", f"{k}/11", f"{k}/13") for k in range(1, 9)]
    means = [p.aggregate(given[n : n + 3], [0.35, 0.4, 0.25]) for n in range(6)]
    weighed = p.aggregate(given[:2], [p.euclidean(*given[:2]), 1])
    values = [weighed, p.conjunction(*means), p.conjunction(*means[:4], norm=p.EINSTEIN_NORM)]
    assert from_json(to_json(values)) == values


def test_steps_past_the_limits_are_stored_in_their_short_form():
    x = half = p.root(2) / 2
    for _ in range(25):
        x = x + (1 - x) / 10
    assert from_json(to_json([x, half**100, half**-17])) == [x, half**100, half**-17]


def test_settings_are_stored_beside_results():
    back = from_json(to_json({"weight": 0.3, "tiny": 5e-324, "n": np.int64(3)}))
    assert [(type(x), x) for x in back.values()] == [(float, 0.3), (float, 5e-324), (int, 3)]


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([["**", "2", "0.5"], *(["*", f"#{n}", f"#{n}"] for n in range(99))], "beyond the limit"),
        ([["**", "2", "1e99"]], "beyond the limit"),
        ([["+", "1e300", "1"], ["**", "#0", "16"]], "fractions alone"),
        ([["+", "#0", "1"]], "malformed"),
        ([], "malformed"),
    ],
)
def test_steps_that_are_refused(steps, message):
    with refuses(message, p.FormatError):
        from_json(stored({"type": "Term", "value": ["steps", *steps]}))


def test_a_named_tuple_is_read_by_its_names():
    assert as_degree(namedtuple("Row", "Index F T I")(1, 0.7, 0.1, 0.2)) == X
    with refuses("no channel 'T'"):
        as_degree(namedtuple("Row", "true false indeterminate")(0.1, 0.7, 0.2))


def test_a_further_part_is_neither_dropped_nor_taken_for_truth():
    class Rated(Triplet):
        reliability = p.Part("t")

    rated = Rated(0.1, 0.2, 0.7, 1)
    assert p.score(rated) == p.score(X)
    with refuses("would be lost"):
        as_degree(rated)
    with refuses("do not name the channels"):
        to_peer(rated, Compass)


def test_every_sort_of_number_is_stored():
    assert from_json(to_json([np.float32(0.1), Decimal("0.1")])) == [0.1, Fraction(1, 10)]
