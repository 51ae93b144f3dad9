"""The classifiers, and Section 8.4's claims about boxes, boundaries included."""

from fractions import Fraction

from plithogenic import (
    INTERVAL_RECODING,
    OFFSET,
    Box,
    Normalisation,
    Paraconsistency,
    Point,
    State,
    Triplet,
    Truth,
    all_of,
    any_of,
    certainty_degree,
    consistent_range,
    contradiction_degree,
    domains,
    equal,
    iff,
    implies,
    is_hyper_true,
    negate,
    normalisation,
    overflow_necessary,
    overflow_possible,
    para_state,
    paraconsistency,
    paraconsistent_range,
    sum_range,
    uses_extended_range,
)
from plithogenic.proofs import assume
from plithogenic.proofs.catalogue.claim import OURS, Chapter
from plithogenic.scalars import HALF, total

CLAIMS = Chapter()
_SECTION = "Section 8.4"
_WIDE = domains.triplets(OFFSET)
_TOLERANCE = domains.numbers()


@CLAIMS.claim("classes/normalisation", "Section 1", _WIDE, _TOLERANCE)
def _normalisation(x: Triplet, tolerance: Fraction) -> Truth:
    """A sum above 1 + tolerance is hyper-true, one below 1 - tolerance sub-normalised."""
    excess, found = x.t + x.i + x.f - 1, normalisation(x, tolerance=tolerance)
    return all_of(
        iff(is_hyper_true(x, tolerance=tolerance), excess > tolerance),
        iff(normalisation(x) is Normalisation.NORMALISED, equal(excess, 0)),
        iff(found is Normalisation.HYPER_TRUE, excess > tolerance),
        iff(found is Normalisation.SUB_NORMALISED, excess < -tolerance),
    )


@CLAIMS.claim("classes/extended-range", "Section 5.6", _WIDE)
def _extended(x: Triplet) -> Truth:
    """Extended-range use is the paper's test, or else I < 0, which the paper omits."""
    papers = any_of(x.t < 0, x.f < 0, x.t > 1, x.i > 1, x.f > 1)
    return iff(uses_extended_range(x), any_of(papers, x.i < 0))


@CLAIMS.claim("classes/para-analyser", OURS)
def _para_analyser(x: Triplet) -> Truth:
    """Each of the twelve states is exactly the region that its name describes."""
    sure, torn = certainty_degree(x), contradiction_degree(x)
    sides = {"TRUE": sure >= 0, "FALSE": sure < 0}
    sides |= {"INCONSISTENT": torn >= 0, "PARACOMPLETE": torn < 0}
    state = para_state(x)
    lead, _, tendency = state.name.removeprefix("QUASI_").partition("_TO_")
    extreme = any_of(abs(sure) >= HALF, abs(torn) >= HALF)
    return all_of(
        sides[lead],
        sides.get(tendency, True),
        iff(bool(tendency), negate(extreme)),
        iff(State[lead] in (State.TRUE, State.FALSE), abs(sure) >= abs(torn)),
    )


def _selections(box: Box, x: Point) -> Truth:
    inside = (
        all_of(low <= v, v <= high) for (low, high), v in zip(box.endpoints(), x, strict=True)
    )
    assume(all_of(*inside))
    return all_of(
        sum_range(box).contains(total(x)),
        implies(is_hyper_true(x), overflow_possible(box)),
        implies(overflow_necessary(box), is_hyper_true(x)),
    )


def _corners(box: Box, x: Point) -> Truth:
    lowest, highest = x.with_parts(box.parts[::2]), x.with_parts(box.parts[1::2])
    return all_of(
        equal((sum_range(box).low, sum_range(box).high), (total(lowest), total(highest))),
        iff(overflow_possible(box), is_hyper_true(highest)),
        iff(overflow_necessary(box), is_hyper_true(lowest)),
    )


_SHAPES = (domains.boxes(OFFSET), _WIDE), (domains.boxes(neutral=True), domains.quadruples())
CLAIMS.add(
    "overflow/selections",
    _SECTION,
    "Overflow is possible exactly when some selection sums above one, and necessary exactly when "
    "every selection does, in boxes of three and of four channels.",
    [(check, shape) for check in (_selections, _corners) for shape in _SHAPES],
)


@CLAIMS.claim("overflow/every-sum-is-taken", _SECTION, domains.boxes(), domains.numbers(0, 3))
def _every_sum(box: Box, target: Fraction) -> Truth:
    """Every value between the two ends of the sum range is the sum of some selection."""
    sums = sum_range(box)
    assume(sums.contains(target))
    spare, chosen = target - sums.low, []
    for low, high in box.endpoints():
        step = min(spare, high - low)
        chosen.append(low + step)
        spare -= step
    return equal(sum(chosen), target)


@CLAIMS.claim("overflow/nested", _SECTION)
def _nested(box: Box) -> Truth:
    """Necessary overflow implies midpoint hyper-truth, which implies possible overflow."""
    middle = is_hyper_true(box.midpoint)
    return all_of(implies(overflow_necessary(box), middle), implies(middle, overflow_possible(box)))


@CLAIMS.claim("overflow/points", _SECTION, domains.triplets(), _TOLERANCE)
def _points(x: Triplet, tolerance: Fraction) -> Truth:
    """On a box of points both readings are scalar hyper-truth, at any tolerance."""
    box, scalar = INTERVAL_RECODING.encode(x), is_hyper_true(x, tolerance=tolerance)
    readings = overflow_possible, overflow_necessary
    return all_of(*(iff(reading(box, tolerance=tolerance), scalar) for reading in readings))


@CLAIMS.claim("overflow/boundaries", _SECTION)
def _boundaries(box: Box) -> Truth:
    """A sum of exactly one is no overflow; zero lower ends on two channels rule out necessity."""
    sums, (t, i, f) = sum_range(box), box.parts[::2]
    return all_of(
        implies(equal(sums.high, 1), negate(overflow_possible(box))),
        implies(
            any_of(equal(sums.low, 1), equal(i + f, 0), equal(t + f, 0), equal(t + i, 0)),
            negate(overflow_necessary(box)),
        ),
    )


def _classes(box: Box) -> Truth:
    low, high, found = box.t.low + box.f.low, box.t.high + box.f.high, paraconsistency(box)
    return all_of(
        iff(found is Paraconsistency.TOTALLY_CONSISTENT, high <= 1),
        iff(found is Paraconsistency.TOTALLY_PARACONSISTENT, low > 1),
        implies(all_of(equal(low, 1), high > low), found is Paraconsistency.PARTIAL),
        implies(found is Paraconsistency.TOTALLY_PARACONSISTENT, box.t.low > 0),
        implies(found is Paraconsistency.TOTALLY_PARACONSISTENT, box.f.low > 0),
    )


CLAIMS.add(
    "paraconsistency/classes",
    _SECTION,
    "A box is totally consistent iff u_T + u_F ≤ 1, and totally paraconsistent iff ℓ_T + ℓ_F > 1, "
    "which needs both lower ends positive. ℓ_T + ℓ_F = 1 with positive width is partial.",
    [(_classes, (domains.boxes(neutral=neutral),)) for neutral in (False, True)],
)


@CLAIMS.claim("paraconsistency/ranges", _SECTION, domains.boxes(), domains.numbers(0, 2))
def _ranges(box: Box, value: Fraction) -> Truth:
    """The two sub-ranges split the range of T + F at one; both are occupied iff it is partial."""
    taken = all_of(box.t.low + box.f.low <= value, value <= box.t.high + box.f.high)
    calm, torn = consistent_range(box), paraconsistent_range(box)
    return all_of(
        iff(calm.contains(value), all_of(taken, value <= 1)),
        iff(torn.contains(value), all_of(taken, value > 1)),
        iff(
            paraconsistency(box) is Paraconsistency.PARTIAL,
            negate(any_of(calm.is_empty, torn.is_empty)),
        ),
    )
