"""Claims whose truth is known: no false one is truthy, and the plain true ones prove."""

import pytest
from known_claims import conjectures, false_claims, rarely_false_claims, true_claims

from plithogenic.proofs import Status, prove


def named(cases):
    return [pytest.param(*case, id=case[0].__name__) for case in cases]


def stands(claim, arguments):
    try:
        return not claim(*arguments)
    except (ValueError, ArithmeticError, LookupError, AttributeError):
        return True


# These three are true of exact numbers.
MENDED = "float_threshold", "equality_of_roots", "remainder_by_zero_is_a_value_error"


@pytest.mark.parametrize(
    ("claim", "domains", "witness"), named(false_claims.ALL + rarely_false_claims.ALL)
)
def test_a_false_claim_is_never_truthy(claim, domains, witness):
    false_claims._reset()
    assert stands(claim, witness) is (claim.__name__ not in MENDED)
    false_claims._reset()
    result = prove(claim, *domains, timeout=1)
    assert bool(result) is (claim.__name__ in MENDED)
    assert result or result.reason


OUT_OF_REACH = {
    "goguen_residuation_with_select": (Status.REFUTED, "computes every argument of select"),
    "pool_of_any_list_above_meet": (Status.CHECKED, "give domains.lists a `most`"),
    "absorbed_pair_is_one_fibre": (
        Status.UNKNOWN,
        "in absorbed_pair_is_one_fibre: a number is put",
    ),
    "dataclass_validation_is_caught": (Status.UNKNOWN, "a number's text"),
    "table_clamp_with_int_bounds": (Status.CHECKED, "use select"),
}


@pytest.mark.parametrize(
    ("claim", "domains", "is_true"),
    named([x[:3] for x in conjectures.ALL] + [(*x, True) for x in true_claims.ALL]),
)
def test_the_right_verdict(claim, domains, is_true):
    right = Status.PROVED if is_true else Status.REFUTED, ""
    status, reason = OUT_OF_REACH.get(claim.__name__, right)
    result = prove(claim, *domains)
    assert result.status is status
    assert reason in result.reason
