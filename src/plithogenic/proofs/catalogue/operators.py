"""Laws and counterexamples for the norms, connectives, complements and measures."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial, reduce
from itertools import combinations, product

from plithogenic import (
    INTERVAL_RECODING,
    LUKASIEWICZ_NORM,
    MINIMUM_NORM,
    OFFSET,
    PRODUCT,
    PRODUCT_NORM,
    TRUTH,
    TRUTH_I_UP,
    Box,
    Canonical,
    Complement,
    Degree,
    Fuzzy,
    Order,
    Point,
    Scalar,
    TNorm,
    Triplet,
    Truth,
    accuracy,
    aggregate,
    all_of,
    certainty,
    chebyshev,
    complement,
    conjunction,
    disjunction,
    domains,
    equal,
    euclidean,
    hamming,
    iff,
    implies,
    is_canonical,
    is_included,
    laws,
    maximum,
    minimum,
    pool,
    score,
)
from plithogenic.degrees.aggregation import Mean
from plithogenic.domains import LABELS, ONE_SPECTRUM, Spectra
from plithogenic.proofs import assume
from plithogenic.proofs.catalogue.claim import OURS, Chapter
from plithogenic.proofs.results import Status
from plithogenic.scalars import HALF, dot, require, root

CLAIMS = Chapter()
_PLITHOGENY = "Smarandache 2018"
_Binary = Callable[[Triplet, Triplet], Triplet]
_NORMS = MINIMUM_NORM, PRODUCT_NORM, LUKASIEWICZ_NORM
_N, _C, _X, _B = domains.one_of(*_NORMS), domains.numbers(), domains.triplets(), domains.boxes()

CLAIMS.add(
    "norms/laws",
    OURS,
    "Minimum, product and Łukasiewicz are t-norms, each with its dual conorm.",
    [(law.holds, (_N, *[_C] * law.arity)) for law in laws.T_NORM],
)


@CLAIMS.claim("operators/formula", _PLITHOGENY, _N, _C, _X, _X)
def _formula(n: TNorm, c: Fraction, x: Triplet, y: Triplet) -> Truth:
    """Conjunction and disjunction follow the plithogenic formulas, and commute."""
    low, high = ([*map(connective, x, y)] for connective in (n.norm, n.conorm))
    middle = (low[1] + high[1]) / 2
    expected = {
        conjunction: ((1 - c) * low[0] + c * high[0], middle, (1 - c) * high[2] + c * low[2]),
        disjunction: ((1 - c) * high[0] + c * low[0], middle, (1 - c) * low[2] + c * high[2]),
    }
    return all_of(
        *(
            equal(operator(*pair, contradiction=c, norm=n).parts, parts)
            for operator, parts in expected.items()
            for pair in ((x, y), (y, x))
        )
    )


def _in_range(n: TNorm, c: Fraction, x: Degree, y: Degree) -> Truth:
    results = (op(x, y, contradiction=c, norm=n) for op in (conjunction, disjunction))
    return all_of(*(equal(x.with_parts(result.parts), result) for result in results))


@CLAIMS.claim("operators/in-range", OURS, _C, _C, _C, _X)
def _blends_stay_in_range(low: Fraction, high: Fraction, c: Fraction, x: Triplet) -> Truth:
    """Under any norm and conorm with values in [0, 1], the operators give valid triplets."""
    return _in_range(TNorm("any", lambda a, b: low, lambda a, b: high), c, x, x)


@CLAIMS.claim("operators/in-range-boxes", OURS, _N, _C, _B, _B)
def _boxes_in_range(n: TNorm, c: Fraction, x: Box, y: Box) -> Truth:
    """Conjunction and disjunction of boxes are valid boxes."""
    for (a, b), (u, v) in zip(x.endpoints(), y.endpoints(), strict=True):
        for f in n.norm, n.conorm:
            require(all_of(f(a, u) >= 0, f(a, u) <= f(b, u), f(b, u) <= f(b, v), f(b, v) <= 1), "")
    return _in_range(n, c, x, y)


@CLAIMS.claim("operators/associative", OURS, expected=Status.REFUTED)
def _associative(x: Triplet, y: Triplet, z: Triplet) -> Truth:
    """Conjunction is associative."""
    return equal(conjunction(conjunction(x, y), z), conjunction(x, conjunction(y, z)))


_ONE = domains.structures(ONE_SPECTRUM)


@CLAIMS.claim("closure/v0-dominant", OURS, _N, _ONE, _ONE)
def _closed_under_v0(n: TNorm, a: Canonical, b: Canonical) -> Truth:
    """With v₀ dominant, the image of φ is closed under conjunction and disjunction."""
    return all_of(*(is_canonical(op(a, b, norm=n)) for op in (conjunction, disjunction)))


@CLAIMS.claim(
    "closure/loss-dominant",
    OURS,
    domains.structures(Spectra(LABELS[:2], shared=True)),
    expected=Status.REFUTED,
)
def _closed_under_a_loss(a: Canonical, b: Canonical) -> Truth:
    """With a loss dominant, the image of φ is closed under conjunction."""
    assume(LABELS[0] in a.spectrum)
    return all_of(is_canonical(conjunction(a, b, dominant=LABELS[0])))


@CLAIMS.claim("inclusion/order", OURS, _C, _X, _X, _X)
def _inclusion(c: Fraction, x: Triplet, y: Triplet, z: Triplet) -> Truth:
    """Inclusion is a partial order: TRUTH for c < 1/2, and with T and F reversed from there on."""
    within = partial(is_included, contradiction=c)
    swapped = (complement(degree, Complement.SWAP) for degree in (x, y))
    return all_of(
        iff(all_of(within(x, y), within(y, x)), equal(x, y)),
        implies(all_of(within(x, y), within(y, z)), within(x, z)),
        implies(c < HALF, iff(within(x, y), TRUTH.leq(x, y))),
        implies(c >= HALF, iff(within(x, y), TRUTH.leq(*swapped))),
    )


def _involution(convention: Complement, x: Degree) -> Truth:
    valid = x.with_parts(complement(x, convention).parts)
    return equal(complement(valid, convention), x)


_CONVENTIONS = domains.one_of(*Complement)
CLAIMS.add(
    "complement/involution",
    OURS,
    "Each complement is valid and undoes itself, on unit and offset triplets and boxes.",
    [
        (_involution, (_CONVENTIONS, x))
        for x in (_X, _B, domains.triplets(OFFSET), domains.boxes(OFFSET))
    ],
)


def _de_morgan(
    meet: _Binary, join: _Binary, convention: Complement, x: Triplet, y: Triplet
) -> Truth:
    no = partial(complement, convention=convention)
    left = *no(meet(x, y)), *no(join(x, y))
    right = *join(no(x), no(y)), *meet(no(x), no(y))
    return equal(left, right)


@CLAIMS.claim("de-morgan/plithogenic", OURS, _CONVENTIONS, _N, _C, _X, _X)
def _plithogenic_de_morgan(
    convention: Complement, n: TNorm, c: Fraction, x: Triplet, y: Triplet
) -> Truth:
    """De Morgan's laws hold for the plithogenic operators under all four complements."""
    meet, join = (partial(op, contradiction=c, norm=n) for op in (conjunction, disjunction))
    return _de_morgan(meet, join, convention, x, y)


_REVERSING: dict[Order, set[Complement]] = {
    PRODUCT: {Complement.INVERT},
    TRUTH: {Complement.INVERT, Complement.STANDARD},
    TRUTH_I_UP: {Complement.INVERT, Complement.STANDARD},
}
for _order, _convention in product(_REVERSING, Complement):
    CLAIMS.add(
        f"de-morgan/{_order}/{_convention.name}".lower().replace("_", "-"),
        OURS,
        f"De Morgan's laws hold for {_order} with the complement {_convention.name}.",
        [(partial(_de_morgan, _order.meet, _order.join, _convention), (_X,))],
        Status.PROVED if _convention in _REVERSING[_order] else Status.REFUTED,
    )

CLAIMS.add(
    "distance/hamming-and-chebyshev",
    OURS,
    "The Hamming and Chebyshev distances are metrics on triplets and on intervals.",
    [
        (partial(law.holds, distance), (domain,))
        for distance, domain, law in product(
            (hamming, chebyshev), (_X, domains.intervals()), laws.METRIC
        )
    ],
)


@CLAIMS.claim("distance/boxes", OURS)
def _box_distances(a: Box, b: Box) -> Truth:
    """On boxes they are the sum and the maximum over the channels' intervals, so metrics too."""
    pairs = (a.t, b.t), (a.i, b.i), (a.f, b.f)
    return all_of(
        equal(hamming(a, b), sum(hamming(*pair) for pair in pairs)),
        equal(chebyshev(a, b), reduce(maximum, [chebyshev(*pair) for pair in pairs])),
    )


CLAIMS.add(
    "distance/euclidean",
    OURS,
    "The Euclidean distance is a metric on triplets.",
    [(partial(law.holds, euclidean), (_X,)) for law in laws.METRIC],
)


def _cauchy_schwarz(x: Triplet, y: Triplet) -> Truth:
    crossed = [a * v - b * u for (a, u), (b, v) in combinations(zip(x, y, strict=True), 2)]
    across, lengths = dot(x.parts, y.parts), dot(x.parts, x.parts) * dot(y.parts, y.parts)
    squares = dot(crossed, crossed)
    return all_of(across >= 0, squares >= 0, equal(lengths - across * across, squares))


def _quotient_in_unit(across: Fraction, lengths: Fraction) -> Truth:
    assume(all_of(lengths > 0, across * across <= lengths))
    return all_of(across / root(lengths) >= 0, across / root(lengths) <= 1)


CLAIMS.add(
    "distance/cosine",
    OURS,
    "The squared dot product is at most the product of the squared lengths, and so the quotient "
    "in `formula/cosine` lies in [0, 1].",
    [(_cauchy_schwarz, (_X,)), (_quotient_in_unit, (domains.numbers(0, None),))],
)


@CLAIMS.claim("distance/points", OURS)
def _point_boxes(x: Triplet, y: Triplet) -> Truth:
    """Boxes of points have the distances and scores of their triplets."""
    a, b = INTERVAL_RECODING.encode(x), INTERVAL_RECODING.encode(y)
    return all_of(
        *(equal(d(a, b), d(x, y)) for d in (hamming, chebyshev, euclidean)),
        *(equal(merit(a), merit(x)) for merit in (score, accuracy, certainty)),
    )


@CLAIMS.claim("score/total-order", "Smarandache 2020")
def _scores(x: Triplet, y: Triplet) -> Truth:
    """Score, accuracy and certainty tie only on equal triplets; the score rises along TRUTH."""
    tied = all_of(*(equal(merit(x), merit(y)) for merit in (score, accuracy, certainty)))
    return all_of(
        iff(tied, equal(x, y)),
        implies(TRUTH.leq(x, y), score(x) <= score(y)),
        equal((score(TRUTH.bottom), score(TRUTH.top)), (0, 1)),
    )


_FUZZY = domains.like(Fuzzy(0))


def _between(x: Point, y: Point, mean: Iterable[Scalar]) -> Truth:
    places = zip(x, y, mean, strict=True)
    return all_of(*(all_of(minimum(a, b) <= m, m <= maximum(a, b)) for a, b, m in places))


@CLAIMS.claim("pool/between", OURS, _FUZZY, _FUZZY, _C)
def _pool(x: Fuzzy, y: Fuzzy, c: Fraction) -> Truth:
    """Pooling a value with the dominant one lies between them, and ignores it at c = 1."""
    pooled = pool([x, y], [0, c])
    return all_of(_between(x, y, pooled), implies(equal(c, 1), equal(pooled, x)))


@CLAIMS.claim("aggregate/idempotent", OURS, _X, _C)
def _idempotent(x: Triplet, w: Fraction) -> Truth:
    """Both aggregations of a triplet with itself return it, for all weights."""
    means: tuple[Mean, ...] = "arithmetic", "geometric"
    return all_of(*(equal(aggregate([x, x], [w, 1 - w], mean=mean), x) for mean in means))


@CLAIMS.claim("aggregate/between", OURS)
def _aggregates(x: Triplet, y: Triplet, w: Fraction) -> Truth:
    """Both aggregations lie between their arguments, the geometric below the arithmetic."""
    arithmetic = aggregate([x, y], [w, 1 - w])
    geometric = aggregate([x, y], [w, 1 - w], mean="geometric")
    between = (_between(x, y, mean) for mean in (arithmetic, geometric))
    return all_of(*between, TRUTH.leq(geometric, arithmetic))
