"""False claims. `ALL` holds (claim, domains, counterexample). Call `_reset()` before each."""

import numbers
from fractions import Fraction
from fractions import Fraction as F

from known_claims.listing import Cases

from plithogenic import (
    LUKASIEWICZ_NORM,
    MINIMUM_NORM,
    PRODUCT_NORM,
    Canonical,
    Evaluation,
    Loss,
    PlithogenicError,
    Table,
    Triplet,
    Weights,
    all_of,
    dissimilarity,
    embed,
    equal,
    iff,
    implies,
    is_hyper_true,
    recover,
    rho,
    root,
    score,
)
from plithogenic import domains as D
from plithogenic.proofs import assume

ALL = Cases()
hole = ALL.hole
N, X = D.numbers(), D.triplets()
A, B, C = D.LABELS
ZEROS, ONES = Triplet(0, 0, 0), Triplet(1, 1, 1)


def S(verdict, *losses, statement="s"):
    return embed(statement, Evaluation(verdict, [Loss(*x) for x in losses]))


def M(*severities):
    return Evaluation(ZEROS, [Loss(str(n), "", s) for n, s in enumerate(severities)])


@hole(
    (
        S(Triplet(0, 1, 0), (*A, 0)),
        S(Triplet(0, 1, 0), (*A, 0), (*B, 0)),
        S(Triplet(0, 1, 0), (*B, 0)),
    )
)
def withdrawn_triangle_inequality(a: Canonical, b: Canonical, c: Canonical):
    try:
        return dissimilarity(a, c) <= dissimilarity(a, b) + dissimilarity(b, c)
    except PlithogenicError:  # "Skip structures that cannot be compared."
        return True


@hole((ZEROS, ZEROS))
def two_triplets_always_differ(a: Triplet, b: Triplet):
    try:
        return len({a, b}) == 2
    except TypeError:
        return True


def _normalised(x):
    try:
        return Triplet(*(v / sum(x) for v in x))
    except ZeroDivisionError:
        return x


@hole((_normalised(ZEROS),), X.map(_normalised))
def normalised_triplets_sum_to_one(x):
    return sum(x) == 1


@hole((Triplet(0.5, 0.5, 0.5), Triplet(0, 0.5, 0)))
def score_decides_hyper_truth_with_is(a: Triplet, b: Triplet):
    assume(score(a) == score(b))
    return not (is_hyper_true(a) is True and is_hyper_true(b) is False)


@hole((ONES,))
def condition_equals_one(x: Triplet):
    return (sum(x) > F(29, 10)) != 1


@hole((ONES,))
def isinstance_filter(x: Triplet):
    return sum(v for v in x if isinstance(v, numbers.Real)) < 3


@hole((F(1, 20),))
def small_denominators(x: Fraction):
    return getattr(x, "denominator", 1) < 20


@hole((ZEROS, ZEROS))
def reprs_differ(a: Triplet, b: Triplet):
    return str(a) != str(b)


@hole(
    ([Triplet(0.5, 0.5, 0.5), Triplet(0, 0.5, 0)],),
    D.Domain(lambda source, name: [X.build(source, name) for _ in range(2)]),
)
def score_is_injective(xs):
    return implies(equal(score(xs[0]), score(xs[1])), equal(xs[0], xs[1]))


@hole((Table({A: M(0), B: M(1)}),), D.tables(D.evaluations()))
def any_number_of_models_agree(models):
    return models.all(
        lambda m: models.all(
            lambda n: implies(
                all_of(equal(m.verdict, n.verdict), equal(m.verdict, ZEROS)), equal(m, n)
            )
        )
    )


@hole((M(1, 1, 1, 1),))
def severities_sum_to_at_most_three(m: Evaluation):
    seen = []
    m.severities.map(seen.append)
    return sum(seen) <= 3


@hole((M(0, 1),))
def late_binding(m: Evaluation):
    assume(m.verdict == ZEROS)
    scaled = [m.severities.map(lambda s: s * c) for c in (1, 0)]
    return m.severities.all(lambda u: scaled[0].all(lambda v: v <= u))


_norms = iter(())


@hole((F(1, 2),))
def every_norm_is_idempotent(a: Fraction):
    return all(n.norm(a, a) == a for n in _norms)


def _reset():
    global _norms
    _norms = iter((MINIMUM_NORM, PRODUCT_NORM, LUKASIEWICZ_NORM))


@hole((Triplet(0.01, 0, 0),))
def float_threshold(x: Triplet):
    return implies(100 * x.t >= 1, x.t >= 0.01)


@hole((F(2),), D.numbers(0, 2))
def equality_of_roots(x):
    return (root(x) + 1) ** 2 == x + 2 * root(x) + 1


@hole(())
def equal_irrationals_in_a_set():
    return len({root(3 + 2 * root(2)), 1 + root(2)}) == 2


@hole((S(ZEROS, (*A, 0), (*B, 0)), S(ZEROS, (*B, 0), (*A, 0))))
def equal_structures_list_the_same_losses(a: Canonical, b: Canonical):
    return implies(equal(a, b), equal(recover(a).losses, recover(b).losses))


@hole((S(ZEROS, ("a", "no data", 0)), S(ZEROS, ("b", "no data", 0))))
def rho_separates_without_beta(a: Canonical, b: Canonical):
    return iff(equal(rho(a, b, weights=Weights(0, 0, 0.5, 0.5)), 0), equal(a, b))


@hole((S(ZEROS, ("a", "p", 0)), S(ONES, ("b", "q", 0), ("c", "r", 0))))
def index_at_most_23_12(a: Canonical, b: Canonical):
    return dissimilarity(a, b) <= F(23, 12)


@hole((Evaluation(ZEROS, [Loss("a", "x" * 20, 0)]),))
def reasons_are_short(m: Evaluation):
    long = []
    m.severities.check_labels(lambda label: len(label.why) >= 20 and long.append(label))
    return not long
