"""A researcher's conjectures. `ALL` holds (claim, domains, the true answer, the reason)."""

from fractions import Fraction
from fractions import Fraction as F
from functools import reduce

from plithogenic import (
    LUKASIEWICZ_NORM,
    MINIMUM_NORM,
    PRODUCT,
    TRUTH,
    Canonical,
    Evaluation,
    MismatchError,
    Triplet,
    aggregate,
    all_of,
    complement,
    conjunction,
    cosine,
    dissimilarity,
    equal,
    euclidean,
    fibres,
    hamming,
    iff,
    implies,
    is_canonical,
    is_hyper_true,
    is_included,
    maximum,
    minimum,
    pool,
    project,
    rank,
    rho,
    root,
    score,
    select,
    structure_lattice,
)
from plithogenic import domains as D
from plithogenic.proofs import assume

ALL = []
N, X = D.numbers(), D.triplets()
ONE_SPECTRUM = D.structures(D.ONE_SPECTRUM)


def conjecture(answer, reason, *domains):
    def add(f):
        ALL.append((f, domains, answer, reason))
        return f

    return add


def einstein(a, b):
    return a * b / (1 + (1 - a) * (1 - b))


def hamacher(g, a, b):
    return a * b / (g + (1 - g) * (a + b - a * b))


def hamacher0(a, b):
    return F(0) if a == 0 and b == 0 else a * b / (a + b - a * b)


def dombi2(a, b):
    return F(0) if a == 0 or b == 0 else 1 / (1 + root(((1 - a) / a) ** 2 + ((1 - b) / b) ** 2))


def yager2(a, b):
    return maximum(1 - root((1 - a) ** 2 + (1 - b) ** 2), 0)


def associative(t, a, b, c):
    return equal(t(t(a, b), c), t(a, t(b, c)))


# t-norms
@conjecture(True, "additive generator log((2-x)/x)", N)
def einstein_associative(a, b, c):
    return associative(einstein, a, b, c)


@conjecture(True, "additive generator log((g+(1-g)x)/x), g > 0", D.numbers(0, None), N, N, N)
def hamacher_family_associative(g, a, b, c):
    assume(g > 0)
    return associative(lambda x, y: hamacher(g, x, y), a, b, c)


@conjecture(
    True,
    "the denominator g(1-a)(1-b)+a+b-ab rises with g",
    D.numbers(0, None),
    D.numbers(0, None),
    N,
    N,
)
def hamacher_falls_with_parameter(g, h, a, b):
    assume(all_of(g > 0, g <= h))
    return hamacher(h, a, b) <= hamacher(g, a, b)


@conjecture(True, "additive generator (1-x)/x", N)
def hamacher_product_associative(a, b, c):
    return associative(hamacher0, a, b, c)


@conjecture(True, "additive generator ((1-x)/x)^2", N)
def dombi2_associative(a, b, c):
    return associative(dombi2, a, b, c)


@conjecture(True, "its generator is decreasing", N)
def dombi2_monotone(a, b, c):
    return implies(a <= b, dombi2(a, c) <= dombi2(b, c))


@conjecture(
    True,
    "every t-norm is below min; the p-norm of two numbers is at least either",
    D.numbers(1, None),
    N,
    N,
)
def dombi_family_below_min(p, a, b):
    assume(all_of(a > 0, b > 0))
    return 1 / (1 + (((1 - a) / a) ** p + ((1 - b) / b) ** p) ** (1 / p)) <= minimum(a, b)


@conjecture(True, "additive generator (1-x)^2", N)
def yager2_associative(a, b, c):
    return associative(yager2, a, b, c)


@conjecture(True, "1 <= 1+(1-a)(1-b), and (a+b-1)(1+u) <= ab with u = (1-a)(1-b)", N)
def lukasiewicz_einstein_product_chain(a, b):
    return all_of(LUKASIEWICZ_NORM.norm(a, b) <= einstein(a, b), einstein(a, b) <= a * b)


# residuation and bilattices
@conjecture(True, "Goguen's implication is the residuum of the product", N)
def goguen_residuation(a, b, c):
    return iff(a * b <= c, a <= (1 if b <= c else c / b))


@conjecture(
    True,
    "the same, with select in place of if (Python evaluates c / b eagerly, so it raises at b = 0)",
    N,
)
def goguen_residuation_with_select(a, b, c):
    return iff(a * b <= c, a <= select(b <= c, 1, c / b))


@conjecture(True, "products of chains are interlaced: min and max distribute and are monotone")
def bilattice_interlaced(a: Triplet, b: Triplet, c: Triplet):
    return all_of(
        implies(TRUTH.leq(a, b), TRUTH.leq(PRODUCT.meet(a, c), PRODUCT.meet(b, c))),
        equal(TRUTH.meet(a, PRODUCT.join(b, c)), PRODUCT.join(TRUTH.meet(a, b), TRUTH.meet(a, c))),
    )


@conjecture(False, "Kleene's law fails: a = (1,0,1), b = (0,0,0)")
def kleene_law(a: Triplet, b: Triplet):
    return TRUTH.leq(TRUTH.meet(a, complement(a)), TRUTH.join(b, complement(b)))


# Lipschitz bounds and best constants
@conjecture(True, "each channel is a convex blend of two 1-Lipschitz connectives")
def conjunction_lipschitz(c: Fraction, a: Triplet, b: Triplet, z: Triplet):
    return hamming(
        conjunction(a, z, contradiction=c), conjunction(b, z, contradiction=c)
    ) <= hamming(a, b)


@conjecture(True, "Cauchy-Schwarz")
def hamming_at_most_root3_euclidean(a: Triplet, b: Triplet):
    return hamming(a, b) <= root(3) * euclidean(a, b)


@conjecture(False, "the best constant is sqrt 3 = 1.73205: a = (0,0,0), b = (1,1,1)")
def hamming_at_most_1732_euclidean(a: Triplet, b: Triplet):
    return hamming(a, b) <= F(1732, 1000) * euclidean(a, b)


@conjecture(True, "Minkowski")
def euclidean_triangle(a: Triplet, b: Triplet, c: Triplet):
    return euclidean(a, c) <= euclidean(a, b) + euclidean(b, c)


@conjecture(True, "Cauchy-Schwarz")
def cosine_at_most_one(a: Triplet, b: Triplet):
    assume(all_of(sum(a) > 0, sum(b) > 0))
    return cosine(a, b) <= 1


@conjecture(True, "AM-GM puts the arithmetic mean between the two, channel by channel")
def geometric_below_arithmetic(a: Triplet, b: Triplet):
    return TRUTH.leq(aggregate([a, b], mean="geometric"), aggregate([a, b]))


@conjecture(True, "weighted AM-GM")
def geometric_below_arithmetic_any_weight(w: Fraction, a: Triplet, b: Triplet):
    return TRUTH.leq(aggregate([a, b], [w, 1 - w], mean="geometric"), aggregate([a, b], [w, 1 - w]))


# the index and rho
@conjecture(True, "every k: the other three terms are non-negative")
def index_at_least_scalar_term(a: Canonical, b: Canonical):
    return dissimilarity(a, b) >= hamming(project(a), project(b)) / 4


@conjecture(
    True,
    "every k: on one spectrum the index is a weighted l1 distance, which rises along a chain",
    ONE_SPECTRUM,
)
def index_monotone_along_chains(a, b, c):
    lattice = structure_lattice(a)
    assume(all_of(lattice.leq(a, b), lattice.leq(b, c)))
    return dissimilarity(a, b) <= dissimilarity(a, c)


@conjecture(True, "every k: it is a weighted l1 distance there", ONE_SPECTRUM)
def index_triangle_on_one_spectrum(a, b, c):
    return dissimilarity(a, c) <= dissimilarity(a, b) + dissimilarity(b, c)


@conjecture(True, "every k and any text: each term is a pseudometric")
def rho_triangle(a: Canonical, b: Canonical, c: Canonical):
    return rho(a, c) <= rho(a, b) + rho(b, c)


@conjecture(
    False,
    "one verdict, labels {b, c} and {a, c}, severity 1 at c and 0 elsewhere: 3/8 > 7/24",
)
def index_at_most_rho(a: Canonical, b: Canonical):
    return dissimilarity(a, b) <= rho(a, b)


@conjecture(False, "4 shared losses and one more, all else equal: 1/24")
def different_spectra_are_a_sixteenth_apart(a: Canonical, b: Canonical):
    return implies(set(a.spectrum) != set(b.spectrum), dissimilarity(a, b) >= F(1, 16))


@conjecture(
    False,
    "best bound is 2, a supremum: 4 disjoint losses each, opposite verdicts, give 71/36 > 39/20",
)
def index_at_most_39_20(a: Canonical, b: Canonical):
    return dissimilarity(a, b) <= F(39, 20)


@conjecture(True, "every k: T-, I- and F-blends are monotone", ONE_SPECTRUM)
def conjunction_monotone_on_structures(a, b, c):
    return implies(
        is_included(a, b),
        is_included(conjunction(a, c, norm=MINIMUM_NORM), conjunction(b, c, norm=MINIMUM_NORM)),
    )


@conjecture(True, "every k: 1/s >= 1 on (0, 1]")
def reciprocal_severities(m: Evaluation):
    assume(m.severities.all(lambda s: s > 0))
    return m.severities.all(lambda s: 1 / s >= 1)


@conjecture(
    True, "every k: on other spectra it raises MismatchError, and on one it is closure/v0-dominant"
)
def conjunction_is_canonical_where_defined(a: Canonical, b: Canonical):
    try:
        return is_canonical(conjunction(a, b))
    except MismatchError:
        return True


# lists, counting, existence
@conjecture(
    True, "a convex combination stays above the least member; n = 5 only", X, X, X, X, X, N, N, N, N
)
def pool_of_five_above_meet(a, b, c, d, e, p, q, r, s):
    xs = [a, b, c, d, e]
    return PRODUCT.leq(reduce(PRODUCT.meet, xs), pool(xs, [0, p, q, r, s]))


@conjecture(True, "the same for every n")
def pool_of_any_list_above_meet(xs: list[Triplet]):
    return PRODUCT.leq(reduce(PRODUCT.meet, xs), pool(xs, [0] * len(xs)))


@conjecture(True, "two channels above 1/2 sum above 1")
def two_high_channels_are_hyper_true(x: Triplet):
    return implies(sum(v > F(1, 2) for v in x) >= 2, is_hyper_true(x))


@conjecture(True, "different structures with one projection: one fibre that holds two")
def absorbed_pair_is_one_fibre(a: Canonical, b: Canonical):
    assume(project(a) == project(b))
    return len(fibres([a, b])) == 1


@conjecture(True, "rank sorts by score first")
def rank_puts_the_best_score_first(a: Triplet, b: Triplet, c: Triplet):
    xs = dict(a=a, b=b, c=c)
    return all_of(*(score(xs[rank(xs)[0]]) >= score(x) for x in xs.values()))
