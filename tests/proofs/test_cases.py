"""Claims whose truth is known: no false one is truthy, and the plain true ones prove."""

import pytest
from known_claims import (
    conjectures,
    false_claims,
    rarely_false_claims,
    rarely_false_folds,
    true_claims,
)
from support import refuses

from plithogenic.proofs import Status, prove


def named(cases):
    return [pytest.param(*case, id=case[0].__name__) for case in cases]


def stands(claim, arguments):
    try:
        return not claim(*arguments)
    except (ValueError, ArithmeticError, LookupError, AttributeError, StopIteration):
        return True


FALSE = false_claims.ALL + rarely_false_claims.ALL + rarely_false_folds.ALL
# These are true, because numbers behave as symbols do.
TRUE = (
    *("float_threshold", "equality_of_roots", "remainder_by_zero_is_a_value_error"),
    *("braces_in_a_requirement", "dot_refuses_unequal_lengths"),
    "manhattan_refuses_unequal_lengths",
)
BAD_KINDS = {"percentages_are_small": "take its parts by their names", "votes_are_tied": "no part"}


@pytest.mark.parametrize(("claim", "domains", "witness"), named(FALSE))
def test_a_false_claim_is_never_truthy(claim, domains, witness):
    false_claims._reset()
    assert stands(claim, witness) is (claim.__name__ not in TRUE)
    false_claims._reset()
    if claim.__name__ in BAD_KINDS:
        with refuses(BAD_KINDS[claim.__name__]):
            prove(claim, *domains)
        return
    result = prove(claim, *domains, timeout=1)
    assert bool(result) is (claim.__name__ in TRUE)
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
