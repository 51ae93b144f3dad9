"""The formula of each operation that no other chapter states, written again in plain Python."""

from collections import Counter
from fractions import Fraction

from plithogenic import (
    INTERVAL_RECODING,
    LUKASIEWICZ_NORM,
    MINIMUM_NORM,
    OFFSET,
    PRODUCT_NORM,
    TRUTH,
    Aligned,
    Annotation,
    Box,
    Canonical,
    Complement,
    Label,
    Paraconsistency,
    Quadruple,
    Refined,
    Table,
    TNorm,
    Triplet,
    Truth,
    accuracy,
    aggregate,
    align,
    all_of,
    annotate,
    any_of,
    by_provenance,
    certainty,
    chebyshev,
    complement,
    conjunction,
    cosine,
    disjunction,
    domains,
    equal,
    euclidean,
    exact,
    fibre_witness,
    fibres,
    hamming,
    iff,
    implies,
    is_included,
    maximum,
    minimum,
    negate,
    overflow_necessary,
    overflow_possible,
    paraconsistency,
    pool,
    project,
    quadruple_recoding,
    rank,
    recover,
    refined_recoding,
    root,
    score,
    select,
    sum_range,
    uses_extended_range,
)
from plithogenic.proofs import Status, assume
from plithogenic.proofs.catalogue.claim import OURS, Chapter

CLAIMS = Chapter()
_TINY = Fraction(1, 10**40 + 7)


@CLAIMS.claim("formula/primitives", OURS)
def _primitives(a: Fraction, b: Fraction, p: bool, q: bool) -> Truth:
    """The primitives do what Python's own `min`, `max`, `if`, `and`, `or` and `not` do."""
    logic = all_of(p, q), any_of(p, q), negate(p), implies(p, q), iff(p, q)
    return (
        logic == (p and q, p or q, not p, q or not p, p == q)
        and (minimum(a, b), maximum(a, b)) == (min(a, b), max(a, b))
        and select(a < b, a, 1 - b) == (a if a < b else 1 - b)
        and bool(equal(a, b)) == (a == b)
        and root(a * a) == a == root(a**3, 3)
    )


@CLAIMS.claim("formula/no-rounding", OURS)
def _no_rounding() -> Truth:
    """Numbers that differ in the fortieth digit stay apart, in comparisons and in results."""
    low, high = exact("1/3"), exact("1/3") + _TINY
    x, y = Triplet(low, high, low), Triplet(high, low, high)
    return (
        (minimum(high, low), minimum(low, high), maximum(high, low), maximum(low, high))
        == (low, low, high, high)
        and not equal(low, high)
        and (hamming(x, y), score(y) - score(x)) == (3 * _TINY, _TINY / 3)
        and conjunction(x, y).t == Fraction(1, 9) + _TINY / 3
    )


@CLAIMS.claim("formula/norms", OURS)
def _norms(a: Fraction, b: Fraction) -> Truth:
    """The norms are min(a, b), ab and max(a + b - 1, 0). `TNorm.of` adds the dual conorm."""
    norms = [x.norm(a, b) for x in (MINIMUM_NORM, PRODUCT_NORM, LUKASIEWICZ_NORM)]
    own = TNorm.of("own", lambda x, y: minimum(x, y / 2))
    return all_of(
        equal(norms, [min(a, b), a * b, max(a + b - 1, 0)]),
        equal((own.norm(a, b), own.conorm(a, b)), (min(a, b / 2), max(a, (1 + b) / 2))),
    )


@CLAIMS.claim("formula/complements", OURS, domains.triplets(OFFSET), domains.boxes())
def _complements(x: Triplet, box: Box) -> Truth:
    """The complements are (F, 1 - I, T), (F, I, T), (1 - T, 1 - I, 1 - F) and (1 - T, I, 1 - F),
    with the scale's two ends summed in place of 1. Inverting turns an interval round."""
    t, i, f = x
    one = OFFSET.low + OFFSET.high
    expected = {
        Complement.STANDARD: (f, one - i, t),
        Complement.SWAP: (f, i, t),
        Complement.INVERT: (one - t, one - i, one - f),
        Complement.INVERT_TF: (one - t, i, one - f),
    }
    return all_of(
        *(equal(complement(x, way).parts, parts) for way, parts in expected.items()),
        equal(complement(box), Box(box.f, (1 - box.i.high, 1 - box.i.low), box.t)),
    )


@CLAIMS.claim("formula/distances", OURS)
def _distances(x: Triplet, y: Triplet) -> Truth:
    """Hamming sums the channels' gaps, Chebyshev takes the largest, and Euclid the root of the sum
    of their squares."""
    t, i, f = x.t - y.t, x.i - y.i, x.f - y.f
    return all_of(
        equal(hamming(x, y), abs(t) + abs(i) + abs(f)),
        equal(chebyshev(x, y), maximum(maximum(abs(t), abs(i)), abs(f))),
        equal(euclidean(x, y), root(t * t + i * i + f * f)),
    )


@CLAIMS.claim("formula/cosine", OURS)
def _cosine(x: Triplet, y: Triplet) -> Truth:
    """The cosine is the dot product over the product of the lengths."""
    across, xx, yy = (a.t * b.t + a.i * b.i + a.f * b.f for a, b in ((x, y), (x, x), (y, y)))
    assume(xx * yy > 0)
    return equal(cosine(x, y), across / root(xx * yy))


@CLAIMS.claim("formula/scores", "Smarandache 2020")
def _scores(box: Box) -> Truth:
    """Score is (2 + T - I - F)/3, accuracy T - F and certainty T, of a box at its midpoint."""
    t, i, f = ((low + high) / 2 for low, high in box.endpoints())
    return all_of(
        equal(box.midpoint, x := Triplet(t, i, f)),
        *(
            equal((score(y), accuracy(y), certainty(y)), ((2 + t - i - f) / 3, t - f, t))
            for y in (x, box)
        ),
    )


@CLAIMS.claim("formula/boxes", OURS, domains.boxes(OFFSET, neutral=True), domains.numbers())
def _boxes(box: Box, tolerance: Fraction) -> Truth:
    """Widths are shares of the scale, sums may be over some channels, and a tolerance moves each
    boundary outwards."""
    (t, i, n, f), sums = box.endpoints(), sum_range(box, "in")
    kind = paraconsistency(box, tolerance=tolerance)
    outside = [any_of(x < -tolerance, x > 1 + tolerance) for x in box.parts]
    return all_of(
        equal(box.widths, [(high - low) / 3 for low, high in (t, i, n, f)]),
        equal((sums.low, sums.high), (i[0] + n[0], i[1] + n[1])),
        iff(overflow_possible(box, "ti", tolerance=tolerance), t[1] + i[1] > 1 + tolerance),
        iff(overflow_necessary(box, "ti", tolerance=tolerance), t[0] + i[0] > 1 + tolerance),
        iff(kind is Paraconsistency.TOTALLY_CONSISTENT, t[1] + f[1] <= 1 + tolerance),
        iff(kind is Paraconsistency.TOTALLY_PARACONSISTENT, t[0] + f[0] > 1 + tolerance),
        iff(uses_extended_range(box, tolerance=tolerance), any_of(*outside)),
    )


@CLAIMS.claim("formula/neutral", OURS)
def _neutral(x: Quadruple, y: Quadruple, c: Fraction, split: Refined) -> Truth:
    """The operators and the complements treat N, and each component of I, as they treat I."""
    a, b = (Triplet(z.t, z.n, z.f) for z in (x, y))
    return all_of(
        equal(conjunction(x, y, contradiction=c).n, conjunction(a, b, contradiction=c).i),
        *(equal(complement(x, way).n, complement(a, way).i) for way in Complement),
        equal(complement(split).i, {name: 1 - part for name, part in split.i.items()}),
    )


@CLAIMS.claim("formula/rank", "Smarandache 2020")
def _rank(x: Triplet, y: Triplet) -> Truth:
    """`rank` goes by score, then accuracy, then certainty, and keeps ties in their order."""
    ahead = (y.t - y.i - y.f, y.t - y.f, y.t) > (x.t - x.i - x.f, x.t - x.f, x.t)
    return rank({"x": x, "y": y}) == (["y", "x"] if ahead else ["x", "y"])


@CLAIMS.claim("formula/pool", OURS)
def _pool(xs: tuple[Triplet, Triplet, Triplet], c: Fraction, d: Fraction, e: Fraction) -> Truth:
    """`pool` is the mean under weights of one minus each contradiction."""
    u, v, w = 1 - c, 1 - d, 1 - e
    assume(u + v + w > 0)
    mean = [(u * x + v * y + w * z) / (u + v + w) for x, y, z in zip(*xs, strict=True)]
    return equal(pool(xs, [c, d, e]).parts, mean)


@CLAIMS.claim("formula/aggregate", OURS)
def _aggregate(x: Triplet, y: Triplet, v: Fraction, w: Fraction) -> Truth:
    """With weights in proportion, the arithmetic form is (1 - Π(1 - T)^w, ΠI^w, ΠF^w), and the
    geometric form is its dual. The default weights are equal."""
    assume(v + w > 0)

    def product(a: Fraction, b: Fraction) -> float:
        return a ** (v / (v + w)) * b ** (w / (v + w))

    plain, dual = (
        [*map(product, x, y)],
        [1 - product(1 - a, 1 - b) for a, b in zip(x, y, strict=True)],
    )
    return all_of(
        equal(aggregate([x, y], [v, w]).parts, (dual[0], plain[1], plain[2])),
        equal(aggregate([x, y], [v, w], mean="geometric").parts, (plain[0], dual[1], dual[2])),
        equal(aggregate([x, y]), aggregate([x, y], [0.5, 0.5])),
    )


@CLAIMS.claim("formula/recodings", "Corollary 1")
def _recodings(x: Triplet, n: Fraction) -> Truth:
    """The recodings give a box of points, (T, I, n, F), and a template with three parts filled."""
    t, i, f = x
    template = by_provenance(0, insufficiency=n, conflict=0, vagueness=1, f=0)
    return all_of(
        equal(INTERVAL_RECODING.encode(x).parts, (t, t, i, i, f, f)),
        equal(quadruple_recoding(n).encode(x).parts, (t, i, n, f)),
        equal(refined_recoding(template, i="conflict").encode(x).parts, (t, i, n, 1, f)),
    )


@CLAIMS.claim("formula/structures", OURS, domains.structures(domains.ONE_SPECTRUM))
def _on_structures(a: Canonical, b: Canonical) -> Truth:
    """On structures the operators act value by value, at contradiction 0, and `align` keeps all."""
    x, y, m = annotate(a), annotate(b), recover(a)
    inside = x.channels.zip(y.channels, TRUTH.leq).all(lambda holds: holds)
    return all_of(
        *(
            equal(
                annotate(op(a, b)),
                Annotation(op(x.verdict, y.verdict), x.channels.zip(y.channels, op)),
            )
            for op in (conjunction, disjunction)
        ),
        iff(is_included(a, b), all_of(TRUTH.leq(x.verdict, y.verdict), inside)),
        equal(align(a), Aligned(a.statement, m.verdict, m.severities)),
    )


@CLAIMS.claim(
    "formula/general-structures",
    OURS,
    domains.structures(domains.ONE_SPECTRUM),
    expected=Status.TESTED,
)
def _on_general(a: Canonical, b: Canonical) -> Truth:
    """With a loss dominant each value has its own contradiction. `fibres` groups and counts."""
    dominant = [*recover(a).severities][-1]
    both = conjunction(a, b, dominant=dominant).degrees[a.statement]
    twin = fibre_witness(a)[1]
    return fibres([a, twin, a]) == {(a.statement, project(a)): Counter([a, a, twin])} and all(
        both[v] == conjunction(a.degree(v), b.degree(v), contradiction=a.contradiction(dominant, v))
        for v in a.spectrum
    )


@CLAIMS.claim("formula/table", OURS, domains.tables(domains.numbers()), expected=Status.TESTED)
def _table(a: Table[Label, Fraction], b: Table[Label, Fraction]) -> Truth:
    """The concrete `Table` does what loops over dicts do, in whatever order its labels come."""
    x, y, backwards = dict(a), dict(b), Table(reversed([*a.items()]))

    def pair(u: Fraction, v: Fraction) -> Fraction:
        return 2 * u + v

    shared = {k: pair(x[k], y[k]) for k in x if k in y}
    return (
        dict(a.zip(backwards, pair)) == dict(a.map(lambda v: 3 * v)) == {k: 3 * x[k] for k in x}
        and (dict(a.intersection(b, pair)), dict(a.union(b, pair))) == (shared, x | y | shared)
        and dict(a.difference(b)) == {k: x[k] for k in x if k not in y}
        and (a.all(lambda v: v > 0), a.any(lambda v: v == 0))
        == (0 not in x.values(), 0 in x.values())
        and equal((a.count(), a.count(lambda v: v > 0)), (len(x), sum(v > 0 for v in x.values())))
        and (a.sum(), a.max(0.5)) == (sum(x.values()), max(Fraction(1, 2), *x.values()))
        and a.difference(b).is_empty() == (x.keys() <= y.keys())
    )
