"""The laws of every shipped lattice."""

from fractions import Fraction
from functools import partial

from plithogenic import (
    OFFSET,
    OVERSET,
    PRODUCT,
    TRUTH,
    TRUTH_I_UP,
    Aligned,
    Annotation,
    Canonical,
    Chain,
    Degree,
    Fuzzy,
    Homomorphism,
    Intuitionistic,
    Order,
    Product,
    Truth,
    align,
    aligned_lattice,
    all_of,
    annotation_lattice,
    domains,
    equal,
    iff,
    laws,
    maximum,
    minimum,
    negate,
    structure_lattice,
)
from plithogenic.domains import LABELS, ONE_SPECTRUM, Spectra
from plithogenic.proofs import Status, assume
from plithogenic.proofs.catalogue.claim import OURS, Chapter, obeys

CLAIMS = Chapter()
ORDERS = PRODUCT, TRUTH, TRUTH_I_UP
_ALL_LAWS = laws.DISTRIBUTIVE_LATTICE + laws.BOUNDED
_IS_BOUNDED = "form a bounded distributive lattice"
_DEGREES = {
    "triplets": domains.triplets(),
    "overset triplets": domains.triplets(OVERSET),
    "offset triplets": domains.triplets(OFFSET),
    "quadruples": domains.quadruples(),
    "refined vectors": domains.refined(),
    "boxes": domains.boxes(),
    "four-channel boxes": domains.boxes(neutral=True),
}

CLAIMS.add(
    "lattice/chain",
    "Section 2.2",
    f"The unit chain and its dual each {_IS_BOUNDED.replace('form', 'forms')}.",
    obeys(lambda _: Chain(), _ALL_LAWS, domains.numbers())
    + obeys(lambda _: Chain().dual, _ALL_LAWS, domains.numbers()),
)
CLAIMS.add(
    "lattice/one-channel",
    "Corollary 1",
    f"Fuzzy degrees, and intervals ordered by endpoints, {_IS_BOUNDED}.",
    obeys(PRODUCT.on, _ALL_LAWS, domains.like(Fuzzy(0)))
    + obeys(PRODUCT.on, _ALL_LAWS, domains.intervals()),
)
CLAIMS.add(
    "lattice/intuitionistic",
    OURS,
    f"Under TRUTH, intuitionistic degrees {_IS_BOUNDED}.",
    obeys(TRUTH.on, _ALL_LAWS, domains.like(Intuitionistic(0, 0))),
)


def _is_coordinatewise(order: Order, falling: str, a: Degree, b: Degree) -> Truth:
    places = zip(a.shape.roles, a.parts, b.parts, strict=True)
    expected = all_of(*(x >= y if role in falling else x <= y for role, x, y in places))
    meet, join, general = order.meet(a, b), order.join(a, b), order.on(a)
    return all_of(
        iff(order.leq(a, b), expected),
        equal((meet, join), (general.meet(a, b), general.join(a, b))),
        equal((meet, join), (a.with_parts(meet.parts), a.with_parts(join.parts))),
    )


def _projection(order: Order, a: Aligned) -> Homomorphism[Aligned, object]:
    return aligned_lattice(a, order).projection(0)


for _order, _falling in zip(ORDERS, ("", "inf", "f"), strict=True):
    _name = _order.name.lower().replace("_", "-")
    _source = "Remark 1" if _order is PRODUCT else OURS
    CLAIMS.add(
        f"lattice/{_name}/degrees",
        _source,
        f"Under {_order}, each of these {_IS_BOUNDED.replace('form', 'forms')}, closed and ordered "
        f"channel by channel: {', '.join(_DEGREES)}.",
        [check for domain in _DEGREES.values() for check in obeys(_order.on, _ALL_LAWS, domain)]
        + [(partial(_is_coordinatewise, _order, _falling), (x,)) for x in _DEGREES.values()],
    )
    CLAIMS.add(
        f"lattice/{_name}/annotations",
        _source,
        f"Under {_order}, the annotations over one spectrum {_IS_BOUNDED}.",
        obeys(partial(annotation_lattice, order=_order), _ALL_LAWS, domains.annotations()),
    )
    CLAIMS.add(
        f"lattice/{_name}/structures",
        OURS,
        f"Under {_order}, the canonical structures over one spectrum {_IS_BOUNDED}.",
        obeys(
            partial(structure_lattice, order=_order), _ALL_LAWS, domains.structures(ONE_SPECTRUM)
        ),
    )
    CLAIMS.add(
        f"lattice/{_name}/aligned",
        OURS,
        f"Under {_order}, aligned evaluations over any spectra form a distributive lattice with a "
        "bottom, and π is a homomorphism on it.",
        obeys(
            partial(aligned_lattice, order=_order),
            (*laws.DISTRIBUTIVE_LATTICE, laws.BOTTOM),
            domains.aligned(),
        )
        + obeys(
            partial(_projection, _order),
            laws.HOMOMORPHISM,
            domains.aligned(),
        ),
    )

_TWO = Spectra(LABELS[:2])
_SAME_TWO = Spectra(LABELS[:2], shared=True)


@CLAIMS.claim("lattice/table/power", OURS, domains.annotations(_SAME_TWO), expected=Status.CHECKED)
def _power_is_pointwise(a: Annotation, b: Annotation) -> Truth:
    """On the concrete label table, meet and join of annotations act label by label."""
    lattice = annotation_lattice(a)
    return all_of(
        *(
            equal(
                dict(on_annotations(a, b).channels),
                {x: on_degrees(a.channels[x], b.channels[x]) for x in a.channels},
            )
            for on_annotations, on_degrees in (
                (lattice.meet, PRODUCT.meet),
                (lattice.join, PRODUCT.join),
            )
        )
    )


@CLAIMS.claim("lattice/table/sparse", OURS, domains.aligned(_TWO), expected=Status.CHECKED)
def _sparse_is_pointwise(a: Aligned, b: Aligned) -> Truth:
    """On the concrete label table, aligned meet keeps the shared labels and join keeps all."""
    lattice, chain = aligned_lattice(a), Chain()
    left, right = dict(a.severities), dict(b.severities)
    shared = left.keys() & right.keys()
    met = {x: chain.meet(left[x], right[x]) for x in shared}
    joined = left | right | {x: chain.join(left[x], right[x]) for x in shared}
    return all_of(
        equal(dict(lattice.meet(a, b).severities), met),
        equal(dict(lattice.join(a, b).severities), joined),
        iff(a.severities.all(lambda s: s > 0), all_of(*(s > 0 for s in left.values()))),
        iff(a.severities.is_empty(), not left),
    )


def _closed(order: Order, a: Canonical, b: Canonical) -> Truth:
    lattice, wide = structure_lattice(a, order), aligned_lattice(align(a), order)
    results = lattice.meet(a, b), lattice.join(a, b)
    return all_of(
        *(equal(Canonical(x.statement, x.annotation), x) for x in results),
        equal(wide.meet(align(a), align(b)), align(results[0])),
        equal(wide.join(align(a), align(b)), align(results[1])),
    )


CLAIMS.add(
    "closure/meet-and-join",
    OURS,
    "On one spectrum the image of φ is closed under meet and join in all three orders, and the "
    "aligned lattice of the same order gives the same results.",
    [(partial(_closed, order), (domains.structures(ONE_SPECTRUM),)) for order in ORDERS],
)


@CLAIMS.claim("aligned/no-top", OURS, domains.one_of(*ORDERS), domains.aligned(), domains.aligned())
def _no_top(order: Order, a: Aligned, b: Aligned) -> Truth:
    """In no order does an aligned evaluation lie above one that has a label which it lacks."""
    assume(negate(b.severities.difference(a.severities).is_empty()))
    return negate(aligned_lattice(a, order).leq(b, a))


@CLAIMS.claim("aligned/union-for-both", OURS, domains.aligned(_TWO), expected=Status.REFUTED)
def _union_for_both(a: Aligned, b: Aligned) -> Truth:
    """Absorption survives if meet also keeps every label."""
    left, right = a.severities, b.severities
    return equal(left.union(left.union(right, maximum), minimum), left)


@CLAIMS.claim("lattice/product-of-chains", "Section 2.2", domains.numbers())
def _factor_projection(a: Fraction, b: Fraction, c: Fraction, d: Fraction) -> Truth:
    """Each projection of a product of a chain and its dual is a homomorphism."""
    pairs: Product[tuple[Fraction, Fraction]] = Product((Chain(), Chain().dual))
    return all_of(
        *(
            law.holds(pairs.projection(n), (a, b), (c, d))
            for law in laws.HOMOMORPHISM
            for n in (0, 1)
        )
    )
