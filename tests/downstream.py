"""A user's module. The type checkers must infer each of these types."""

from fractions import Fraction
from typing import assert_type

import plithogenic as p
from plithogenic import Box, Canonical, Condition, Term, Triplet, arrays, symbolic
from plithogenic.collect import Plan
from plithogenic.data import parse_reply
from plithogenic.interop import as_degree, from_json

x = Triplet(0.1, 0.2, 0.7)
assert_type(x, Triplet[Fraction])
assert_type(x.t, Fraction)
assert_type(p.is_hyper_true(x, tolerance=0.001), bool)
assert_type(p.PRODUCT.meet(x, x), Triplet[Fraction])
assert_type(p.TRUTH.leq(x, p.TRUTH.top), bool)
assert_type(p.conjunction(x, x, contradiction=0.25), Triplet[Fraction])
assert_type(p.score(x), Fraction)
assert_type(p.euclidean(x, x), Term)

a = p.embed("s", p.Evaluation(x, [p.Loss("a", "p", 0.9)]))
assert_type(a, Canonical[Triplet[Fraction]])
assert_type(p.project(a), Triplet[Fraction])
assert_type(p.recover(a).losses[0].severity, Fraction)
assert_type(p.dissimilarity(a, a, weights=p.Weights(0.7, 0.1, 0.1, 0.1)), Fraction)
assert_type(p.rho(a, a), Fraction)
assert_type(p.index_terms(a, a).spectrum, Fraction)
assert_type(p.conjunction(a, a), Canonical[Triplet[Fraction]])
assert_type(p.structure_lattice(a).meet(a, a), Canonical[Triplet[Fraction]])
assert_type(p.project(p.INTERVAL_RECODING.apply(a)), Box[Fraction])

box = Box(t=(0.4, 0.7), i=(0, 0.2), f=(0.3, 0.5))
assert_type(box.t.low, Fraction)
assert_type(p.overflow_possible(box), bool)
assert_type(p.paraconsistency(box), p.Paraconsistency)
boxed = p.embed("s", p.Evaluation(box, [p.Loss("a", "p", p.Interval(0, 1))]))
assert_type(p.recover(boxed).losses[0].severity, p.Interval[Fraction])

y = Triplet(symbolic.symbol("t"), 0, 0.5)
assert_type(y.t, Term)
assert_type(p.is_hyper_true(y), Condition)

assert_type(parse_reply("", "S1"), Triplet[Fraction])
assert_type(as_degree((0, 0, 0)), Triplet[Fraction])
assert_type(from_json("", Triplet).t, Fraction)
assert_type(from_json("", list[Box]), list[Box[Fraction]])
assert_type(p.euclidean(p.aggregate([x]), x), Term)
assert_type(p.hamming(x, x), Fraction)
assert_type(from_json("", p.Weights[Fraction]).alpha, Fraction)
assert_type(arrays.triplets(rows=[[0, 0, 0]])[0], Triplet[Fraction])
assert_type(Plan(models=["m"], protocols=["S1"]).models, tuple[str, ...])
assert_type(p.pool({"a": x}, {"a": 0}), Triplet[Fraction])
consensus = p.aggregate({"one": {"a": x}, "other": {"a": x}}, {"one": 1, "other": 2})
