"""Theorem 1, Corollary 1, Remark 1, and two of the claims that the paper withdrew."""

from fractions import Fraction
from functools import partial, reduce
from itertools import product

from plithogenic import (
    INTERVAL_RECODING,
    PRODUCT,
    V0,
    Annotation,
    Canonical,
    Decomposition,
    Degree,
    Evaluation,
    Homomorphism,
    Label,
    Loss,
    Order,
    Recoding,
    Refined,
    Table,
    Triplet,
    Truth,
    all_of,
    annotate,
    annotation_lattice,
    as_canonical,
    by_provenance,
    certainty_degree,
    contradiction_degree,
    domains,
    embed,
    equal,
    fibre_witness,
    iff,
    implies,
    is_canonical,
    is_hyper_true,
    jaccard_contradiction,
    laws,
    local_contradictions,
    negate,
    project,
    quadruple_recoding,
    recover,
    refined_recoding,
)
from plithogenic.domains import LABELS, ONE_SPECTRUM, STATEMENT, Spectra
from plithogenic.proofs.catalogue.claim import OURS, Chapter, obeys
from plithogenic.proofs.catalogue.lattices import ORDERS
from plithogenic.proofs.results import Status
from plithogenic.scalars import ONE, ZERO

CLAIMS = Chapter()
_POOL = Spectra(LABELS)
_ORDERS = domains.one_of(*ORDERS)
_phi = partial(embed, STATEMENT)


@CLAIMS.claim("theorem-1/well-defined", "Theorem 1(i)")
def _well_defined(m: Evaluation) -> Truth:
    """Every degree of φ(M) is a valid triplet, and each loss holds (T, severity, F)."""
    t, _, f = m.verdict
    expected = Annotation(m.verdict, m.severities.map(lambda severity: Triplet(t, severity, f)))
    return equal(_phi(m), Canonical(STATEMENT, expected))


@CLAIMS.claim("theorem-1/injective", "Theorem 1(ii)")
def _injective(m: Evaluation, n: Evaluation) -> Truth:
    """φ(M) = φ(N) only if M = N, and `recover` inverts φ."""
    return all_of(iff(equal(_phi(m), _phi(n)), equal(m, n)), equal(recover(_phi(m)), m))


@CLAIMS.claim("theorem-1/projection", "Theorem 1(iii)")
def _projection(m: Evaluation) -> Truth:
    """π(φ(M)) is the verdict."""
    return equal(project(_phi(m)), m.verdict)


# The severities come as a bare table: a broken `Table.map` would spoil an Evaluation's too.
@CLAIMS.claim(
    "theorem-1/concrete-table",
    "Theorem 1",
    domains.triplets(),
    domains.tables(domains.numbers(), _POOL),
    expected=Status.CHECKED,
)
def _on_the_table(x: Triplet, severities: Table[Label, Fraction]) -> Truth:
    """On the concrete label table, φ(M) is a canonical five-tuple that holds each declared loss."""
    declared = dict(severities)
    structure = _phi(
        Evaluation(x, [Loss(label.what, label.why, declared[label]) for label in declared])
    )
    general = structure.general()
    return all_of(
        general.spectrum == (V0, *declared),
        is_canonical(general),
        equal(as_canonical(general), structure),
        equal(dict(recover(structure).severities), declared),
        *(equal(structure.degree(v), Triplet(x.t, declared[v], x.f)) for v in declared),
    )


@CLAIMS.claim("theorem-1/tokens", "Theorem 1")
def _tokens() -> Truth:
    """c ignores case and spacing, keeps punctuation, and is 0 at v₀ and between empty reasons."""
    pairs = [("a B", "b\tA"), ("a.", "a"), ("", " "), ("", "a"), ("a b", "b c")]
    found = [jaccard_contradiction(Label("x", p), Label("y", q)) for p, q in pairs]
    at_v0 = jaccard_contradiction(V0, LABELS[0]), jaccard_contradiction(LABELS[0], V0)
    return [*found, *at_v0] == [0, 1, 0, 1, ONE * 2 / 3, 0, 0]


@CLAIMS.claim("theorem-1/contradiction", "Theorem 1(i)", expected=Status.TESTED)
def _contradiction_axioms(a: Canonical) -> Truth:
    """On labels of any text, c is symmetric, lies in [0, 1] and is zero on the diagonal."""
    return all_of(
        *(
            law.holds(a.contradiction, *values)
            for law in laws.CONTRADICTION
            for values in product(a.spectrum, repeat=law.arity)
        )
    )


CLAIMS.add(
    "theorem-1/richer-degrees",
    OURS,
    "φ stays injective, with `recover` as inverse, for box, quadruple and refined verdicts.",
    [
        (_injective, (domains.evaluations(verdicts=verdicts),))
        for verdicts in (domains.boxes(), domains.quadruples(), domains.refined())
    ],
)

_LAYOUT = by_provenance(0, insufficiency=0, conflict=0, vagueness=0, f=0)
_RECODINGS: dict[str, domains.Domain[object]] = {
    "interval": domains.one_of(INTERVAL_RECODING),
    "quadruple": domains.numbers().map(quadruple_recoding),
    "refined": domains.like(_LAYOUT).map(partial(refined_recoding, i="conflict")),
}


def _recoding_is_injective(r: Recoding[Degree], a: Canonical, b: Canonical) -> Truth:
    left, right = r.apply(a), r.apply(b)
    return all_of(iff(equal(left, right), equal(a, b)), equal(r.invert(left), a))


def _evaluation_is_homomorphism(r: Recoding[Degree], a: Canonical, b: Canonical) -> Truth:
    left, right = annotate(r.apply(a)), annotate(r.apply(b))
    p0 = Homomorphism(annotation_lattice(left), PRODUCT.on(left.verdict), project)
    return all_of(*(law.holds(p0, left, right) for law in laws.HOMOMORPHISM))


def _fibres_are_wide(r: Recoding[Degree], a: Canonical) -> Truth:
    one, other = fibre_witness(a, r)
    annotate(one).channels.zip(annotate(other).channels, equal)  # Demands the same spectrum.
    return all_of(equal(project(one), project(other)), negate(equal(one, other)))


def _embeds(order: Order, r: Recoding[Degree], a: Triplet, b: Triplet) -> Truth:
    iota = Homomorphism(order, order.on(r.encode(a)), r.encode)
    kept = (law.holds(iota, a, b) for law in laws.HOMOMORPHISM)
    return all_of(*kept, *(law.holds(r, *(a, b)[: law.arity]) for law in laws.RECODING))


def _keeps_bounds(order: Order, r: Recoding[Degree]) -> Truth:
    target = order.on(r.encode(order.top))
    return equal((r.encode(order.top), r.encode(order.bottom)), (target.top, target.bottom))


for _name, _recoding in _RECODINGS.items():
    _any, _one = domains.structures(), domains.structures(ONE_SPECTRUM)
    CLAIMS.add(
        f"corollary-1/{_name}",
        "Corollary 1",
        f"Under the {_name} recoding, with any fixed values, the embedding is injective, and "
        "evaluation at v₀ is a homomorphism that is not injective.",
        [
            (_recoding_is_injective, (_recoding, _any, _any)),
            (_evaluation_is_homomorphism, (_recoding, _one, _one)),
            (_fibres_are_wide, (_recoding, _any)),
        ],
    )
    CLAIMS.add(
        f"recoding/{_name}-embeds",
        OURS,
        f"The {_name} recoding is a lattice embedding in all three orders.",
        [
            (partial(_embeds, x), (_recoding, domains.triplets(), domains.triplets()))
            for x in ORDERS
        ],
    )

CLAIMS.add(
    "recoding/bounds",
    OURS,
    "The interval recoding keeps top and bottom, as does a refined one with no further component. "
    "A recoding with a fixed component keeps at most one of them. So it is in all three orders.",
    [
        (
            _keeps_bounds,
            (_ORDERS, domains.one_of(INTERVAL_RECODING, refined_recoding(Refined(0, 0, 0)))),
        ),
        *(
            (lambda order, r: negate(_keeps_bounds(order, r)), (_ORDERS, _RECODINGS[x]))
            for x in ("quadruple", "refined")
        ),
    ],
)

CLAIMS.add(
    "remark-1/homomorphism",
    "Remark 1",
    "π, the projection of τ onto its first factor, keeps meets and joins.",
    obeys(
        lambda a: Homomorphism(annotation_lattice(a), PRODUCT, project),
        laws.HOMOMORPHISM,
        domains.annotations(),
    )
    + obeys(
        lambda a: annotation_lattice(a).projection(0), laws.HOMOMORPHISM, domains.annotations()
    ),
)


@CLAIMS.claim("remark-1/not-injective", "Remark 1")
def _not_injective(a: Canonical) -> Truth:
    """Every canonical structure shares its projection with a different one."""
    _, twin = fibre_witness(a)
    return all_of(equal(project(a), project(twin)), negate(equal(a, twin)))


@CLAIMS.claim("remark-1/local-is-global", "Remark 1")
def _local_is_global(a: Canonical) -> Truth:
    """In the image of φ, every local contradiction degree equals the global T + F - 1."""
    t, _, f = verdict = project(a)
    return all_of(
        equal((contradiction_degree(verdict), certainty_degree(verdict)), (t + f - 1, t - f)),
        local_contradictions(a).all(lambda degree: equal(degree, t + f - 1)),
    )


@CLAIMS.claim("remark-1/contradiction-implies-hyper-truth", "Remark 1")
def _glut_is_hyper_true(x: Triplet) -> Truth:
    """A positive contradiction degree implies hyper-truth."""
    return implies(contradiction_degree(x) > 0, is_hyper_true(x))


@CLAIMS.claim("remark-1/converse", "Remark 1", expected=Status.REFUTED)
def _converse(x: Triplet) -> Truth:
    """Hyper-truth implies a positive contradiction degree."""
    return implies(is_hyper_true(x), contradiction_degree(x) > 0)


@CLAIMS.claim("remark-1/converse-witness", "Remark 1")
def _converse_witness() -> Truth:
    """(0.2, 0.9, 0.2) is hyper-true, and its T + F is 0.4."""
    x = Triplet(0.2, 0.9, 0.2)
    return all_of(is_hyper_true(x), equal(contradiction_degree(x) + 1, 0.4))


def _no_local_excess(m: Decomposition) -> Truth:
    return local_contradictions(m).all(lambda degree: degree <= 0)


@CLAIMS.claim("remark-1/s4n-global-to-local", "Remark 1", expected=Status.REFUTED)
def _global_to_local(m: Decomposition) -> Truth:
    """Under S4-N, global hyper-truth implies a positive local contradiction degree."""
    return implies(is_hyper_true(m.verdict), negate(_no_local_excess(m)))


@CLAIMS.claim("remark-1/s4n-local-to-global", "Remark 1", expected=Status.REFUTED)
def _local_to_global(m: Decomposition) -> Truth:
    """Under S4-N, a positive local contradiction degree implies global hyper-truth."""
    return implies(negate(_no_local_excess(m)), is_hyper_true(m.verdict))


_SAME_TWO = Spectra(LABELS[:2], shared=True)


@CLAIMS.claim(
    "withdrawn/injectivity", "Section 8.1", domains.evaluations(_SAME_TWO), expected=Status.REFUTED
)
def _draft_is_injective(m: Evaluation, n: Evaluation) -> Truth:
    """The draft's encoding, (T, I × severity, F) at each `what`, is injective on all outputs."""

    def draft(x: Evaluation) -> dict[str, Triplet]:
        t, i, f = x.verdict
        return {loss.what: Triplet(t, i * loss.severity, f) for loss in x.losses}

    return implies(equal(draft(m), draft(n)), equal(m, n))


@CLAIMS.claim(
    "withdrawn/homomorphism", "Section 8.1", domains.annotations(_SAME_TWO), expected=Status.REFUTED
)
def _maximum_keeps_meets(a: Annotation, b: Annotation) -> Truth:
    """The draft's projection, the maximum over the losses' channels, keeps meets."""

    def highest(x: Annotation) -> Triplet:
        return reduce(PRODUCT.join, x.channels.values(), Triplet(ZERO, ZERO, ZERO))

    return laws.HOMOMORPHISM[0].holds(Homomorphism(annotation_lattice(a), PRODUCT, highest), a, b)
