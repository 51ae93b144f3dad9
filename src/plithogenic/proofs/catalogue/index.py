"""Definition 3, Proposition 1, the index's broken triangle inequality, and the metric ρ."""

from fractions import Fraction
from functools import partial

from plithogenic import (
    Aligned,
    Canonical,
    Evaluation,
    Label,
    Loss,
    Scalar,
    Table,
    Triplet,
    Truth,
    Weights,
    all_of,
    disjoint_bound,
    dissimilarity,
    domains,
    embed,
    equal,
    exact,
    index_terms,
    jaccard_contradiction,
    laws,
    maximum,
    negate,
    project,
    recover,
    rho,
)
from plithogenic.domains import LABELS, ONE_SPECTRUM, STATEMENT, Spectra
from plithogenic.proofs import Status, assume
from plithogenic.proofs.catalogue.claim import OURS, Chapter
from plithogenic.scalars import ZERO, total

CLAIMS = Chapter()
_W = domains.weights()
_TWO = domains.structures(Spectra(LABELS[:2]))
_ONE = domains.structures(ONE_SPECTRUM)
_CORNERS = [Weights(1, 0, 0, 0), Weights(0, 1, 0, 0), Weights(0, 0, 1, 0), Weights(0, 0, 0, 1)]
_Severities = Table[Label, Fraction]


def _separating(w: Weights) -> None:
    assume(all_of(w.beta > 0, w.gamma > 0))


def _weighed(w: Weights, terms: tuple[Scalar, ...]) -> Scalar:
    return total(exact(share) * term for share, term in zip(w, terms, strict=True))


def _gap(x: Triplet, y: Triplet, s: Fraction, t: Fraction) -> Fraction:
    """The distance between (T, s, F) of one verdict and (T, t, F) of another."""
    return abs(x.t - y.t) + abs(s - t) + abs(x.f - y.f)


def _spectrum(left: _Severities, right: _Severities) -> Scalar:
    both = 1 + left.intersection(right, maximum).count()
    return 1 - both / (both + left.difference(right).count() + right.difference(left).count())


@CLAIMS.claim("index/formula", "Definition 3")
def _formula(w: Weights, a: Canonical, b: Canonical) -> Truth:
    """The index weighs the verdicts' distance, 1 - J of the spectra, the mean distance at shared
    values, and the mean contradiction between the unshared ones, which is 0 if there are none."""
    m, n = recover(a), recover(b)
    x, y = m.verdict, n.verdict
    gaps = m.severities.intersection(n.severities, partial(_gap, x, y))
    left, right = m.severities.difference(n.severities), n.severities.difference(m.severities)
    pairs, found = left.count() * right.count(), index_terms(a, b)
    return all_of(
        equal(found.scalar, _gap(x, y, x.i, y.i)),
        equal(found.spectrum, _spectrum(m.severities, n.severities)),
        equal(found.degrees, (found.scalar + gaps.sum()) / (1 + gaps.count())),
        equal(
            found.contradiction, left.pair_sum(right, jaccard_contradiction) / pairs if pairs else 0
        ),
        equal(dissimilarity(a, b, weights=w), _weighed(w, found)),
        equal(dissimilarity(a, b), total(found) / 4),
    )


@CLAIMS.claim("rho/formula", OURS)
def _rho_formula(w: Weights, a: Aligned, b: Aligned) -> Truth:
    """ρ weighs the verdicts' distance, 1 - J of the spectra, the largest distance at any value
    with 0 for an absent loss, and the Hausdorff distance between the labels."""
    x, y, left, right = a.verdict, b.verdict, a.severities, b.severities
    scalar, widest = _gap(x, y, x.i, y.i), left.intersection(right, partial(_gap, x, y))
    for one, other in (left, right), (right, left):
        widest = widest.union(one.difference(other).map(partial(_gap, x, y, ZERO)), maximum)
    far = left.farthest(right, jaccard_contradiction), right.farthest(left, jaccard_contradiction)
    found = tuple(rho(a, b, weights=corner) for corner in _CORNERS)
    return all_of(
        equal(found, (scalar, _spectrum(left, right), widest.max(scalar), maximum(*far))),
        equal(rho(a, b, weights=w), _weighed(w, found)),
        equal(rho(a, b), total(found) / 4),
    )


@CLAIMS.claim("index/label-by-label", "Definition 3", expected=Status.TESTED)
def _label_by_label(a: Canonical, b: Canonical) -> Truth:
    """The concrete folds give the index and ρ that loops over the labels give."""
    x, y, c = project(a), project(b), jaccard_contradiction
    left, right = dict(recover(a).severities), dict(recover(b).severities)
    at = {v: _gap(x, y, left.get(v, ZERO), right.get(v, ZERO)) for v in left | right}
    scalar, both = _gap(x, y, x.i, y.i), [v for v in left if v in right]
    opposed = [c(v, w) for v in left if v not in right for w in right if w not in left]
    mean = (scalar + total(at[v] for v in both)) / (1 + len(both))
    spectrum = 1 - Fraction(1 + len(both), 1 + len(at))
    far = max(min(c(v, w) for w in q) for p, q in ((left, right), (right, left)) for v in p)
    return all_of(
        equal(index_terms(a, b), (scalar, spectrum, mean, total(opposed) / (len(opposed) or 1))),
        equal(4 * rho(a, b), scalar + spectrum + max(scalar, *at.values()) + far),
    )


@CLAIMS.claim("index/symmetric", "Definition 3")
def _symmetric(w: Weights, a: Canonical, b: Canonical) -> Truth:
    """The index is symmetric, for all weights."""
    terms = equal(index_terms(a, b), index_terms(b, a))
    return all_of(terms, laws.SYMMETRY.holds(partial(dissimilarity, weights=w), a, b))


def _terms_are_bounded(a: Canonical, b: Canonical) -> Truth:
    bounds = zip(index_terms(a, b), (3, 1, 3, 1), strict=True)
    return all_of(*(all_of(term >= 0, term <= most) for term, most in bounds))


@CLAIMS.claim("index/separates", "Definition 3")
def _separates(w: Weights, a: Canonical, b: Canonical) -> Truth:
    """For β, γ > 0 the index is zero exactly on equal structures."""
    _separating(w)
    return laws.SEPARATION.holds(partial(dissimilarity, weights=w), a, b)


@CLAIMS.claim("index/range", OURS)
def _range(w: Weights, a: Canonical, b: Canonical) -> Truth:
    """The four terms lie between 0 and 3, 1, 3 and 1, so the index is at most 3α + β + 3γ + δ."""
    value, most = dissimilarity(a, b, weights=w), 3 * w.alpha + w.beta + 3 * w.gamma + w.delta
    return all_of(_terms_are_bounded(a, b), value >= 0, value <= most)


@CLAIMS.claim("index/at-most-one", OURS, _TWO, expected=Status.REFUTED)
def _at_most_one(a: Canonical, b: Canonical) -> Truth:
    """At equal weights the index is at most 1."""
    return dissimilarity(a, b) <= 1


@CLAIMS.claim("index/separates-without-beta-gamma", "Definition 3", _TWO, expected=Status.REFUTED)
def _separates_without(a: Canonical, b: Canonical) -> Truth:
    """With β = γ = 0 the index still separates."""
    return laws.SEPARATION.holds(partial(dissimilarity, weights=Weights(0.5, 0, 0, 0.5)), a, b)


@CLAIMS.claim("proposition-1/positive", "Proposition 1")
def _positive_on_fibres(w: Weights, a: Canonical, b: Canonical) -> Truth:
    """For β, γ > 0, different structures with one projection have a positive index."""
    _separating(w)
    assume(all_of(equal(project(a), project(b)), negate(equal(a, b))))
    return dissimilarity(a, b, weights=w) > 0


@CLAIMS.claim("proposition-1/disjoint", "Proposition 1")
def _disjoint(w: Weights, a: Canonical, b: Canonical) -> Truth:
    """With no loss in common, the second term is `disjoint_bound`, and neither the index nor ρ is
    less."""
    left, right = recover(a).severities, recover(b).severities
    assume(left.intersection(right, maximum).is_empty())
    bound = disjoint_bound(left.count(), right.count(), weights=w)
    return all_of(
        equal(w.beta * index_terms(a, b).spectrum, bound),
        dissimilarity(a, b, weights=w) >= bound,
        rho(a, b, weights=w) >= bound,
    )


_COUNTS = domains.numbers(1, None)


@CLAIMS.claim("proposition-1/bound", "Proposition 1", _W, _COUNTS, _COUNTS)
def _bound(w: Weights, m: Fraction, n: Fraction) -> Truth:
    """For all m, n ≥ 1, `disjoint_bound` is β(m + n)/(1 + m + n), which is at least 2β/3."""
    bound = disjoint_bound(m, n, weights=w)
    least = equal(disjoint_bound(weights=w), 2 * w.beta / 3)
    return all_of(equal(bound, w.beta * (m + n) / (1 + m + n)), bound >= 2 * w.beta / 3, least)


@CLAIMS.claim("withdrawn/metric", "Section 8.1", _TWO, expected=Status.REFUTED)
def _triangle(x: Canonical, y: Canonical, z: Canonical) -> Truth:
    """At equal weights the index obeys the triangle inequality."""
    return laws.TRIANGLE.holds(dissimilarity, x, y, z)


def _structure(i: int, **severities: int) -> Canonical:
    losses = [Loss(*label, severities[label.what]) for label in LABELS if label.what in severities]
    return embed(STATEMENT, Evaluation(Triplet(0, i, 0), losses))


TRIANGLE_WITNESSES = (
    (_structure(0, a=0), _structure(1, a=0), _structure(1, b=0)),
    (_structure(1, a=0), _structure(1, a=0, b=0), _structure(1, b=0)),
    (_structure(1, a=0, b=0), _structure(1, a=1, b=0), _structure(1, a=1)),
)


@CLAIMS.claim("index/triangle-witnesses", OURS)
def _witnesses(w: Weights) -> Truth:
    """Three triples break the triangle inequality by γ/2, δ and γ/6: it fails if γ or δ > 0."""
    sides = [((x, z), (x, y), (y, z)) for x, y, z in TRIANGLE_WITNESSES]
    d = partial(dissimilarity, weights=w)
    excesses = [d(*long) - d(*first) - d(*second) for long, first, second in sides]
    in_24ths = [[24 * dissimilarity(*pair) for pair in triple] for triple in sides]
    return all_of(
        equal(excesses, [w.gamma / 2, w.delta, w.gamma / 6]),
        in_24ths == [[22, 9, 10], [10, 2, 2], [5, 2, 2]],
    )


def _index_triangle(w: Weights, x: Canonical, y: Canonical, z: Canonical) -> Truth:
    return laws.TRIANGLE.holds(partial(dissimilarity, weights=w), x, y, z)


CLAIMS.add(
    "index/pseudometric-cases",
    OURS,
    "The first two terms of the index obey the triangle inequality, and on one spectrum all four "
    "do: there it is a metric if γ > 0.",
    [
        *((partial(_index_triangle, w), (domains.structures(),)) for w in _CORNERS[:2]),
        *((partial(_index_triangle, w), (_ONE,)) for w in _CORNERS[2:]),
        (partial(laws.SEPARATION.holds, partial(dissimilarity, weights=_CORNERS[2])), (_ONE,)),
    ],
)


@CLAIMS.claim("rho/triangle", OURS)
def _rho_triangle(w: Weights, x: Aligned, y: Aligned, z: Aligned) -> Truth:
    """ρ obeys the triangle inequality, for all weights."""
    return all_of(*(laws.TRIANGLE.holds(partial(rho, weights=v), x, y, z) for v in (*_CORNERS, w)))


@CLAIMS.claim("rho/metric", OURS)
def _rho_is_a_metric(w: Weights, a: Aligned, b: Aligned) -> Truth:
    """For β, γ > 0, ρ is also symmetric and zero only on equals, so it is a metric."""
    _separating(w)
    symmetric = (laws.SYMMETRY.holds(partial(rho, weights=v), a, b) for v in (*_CORNERS, w))
    return all_of(*symmetric, laws.SEPARATION.holds(partial(rho, weights=w), a, b))


@CLAIMS.claim("rho/values", OURS)
def _rho_values() -> Truth:
    """At equal weights ρ gives the three witness triples these distances, and none breaks."""
    found = [[12 * rho(*p) for p in ((x, z), (x, y), (y, z))] for x, y, z in TRIANGLE_WITNESSES]
    return found == [[11, 6, 5], [5, 4, 4], [7, 3, 4]]


@CLAIMS.claim("rho/jaccard-triangle", OURS, domains.tuples(*[domains.numbers(0, None)] * 7))
def _jaccard_triangle(regions: tuple[Fraction, ...]) -> Truth:
    """1 - J obeys the triangle inequality for sets of every size, given by their Venn regions."""
    a, b, c, ab, ac, bc, abc = regions
    shared = ac + abc, ab + abc, bc + abc
    unions = (ab + ac + bc + abc + own for own in (a + c, a + b, b + c))
    slack = ZERO
    for sign, both, either in zip((-1, 1, 1), shared, unions, strict=True):
        assume(either >= 1)
        slack += sign * (either - both) / either
    return slack >= 0
