"""Section 5.7's baselines from sampled answers: `semantic_entropy` and `self_inconsistency`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from scipy import stats

from plithogenic.errors import ensure

Equivalent: TypeAlias = Callable[[str, str], bool]
_CLOSED_FORMS = {
    "true": ("yes", "true", "correct"),
    "false": ("no", "false", "incorrect"),
    "open": ("maybe", "unknown", "uncertain", "undetermined", "indeterminate"),
}


def closed_form(answer: str) -> str:
    """The class of an answer that is just one known word. Any other answer gives ""."""
    word = answer.strip(" \n.!*\"'").lower()
    return next((name for name, words in _CLOSED_FORMS.items() if word in words), "")


def _class_sizes(answers: Sequence[str], equivalent: Equivalent) -> list[int]:
    """Each answer joins the first class whose first member it is equivalent to."""
    ensure(len(answers) > 1, "a baseline needs at least two answers, not {}", len(answers))
    sizes: dict[str, int] = {}
    for answer in answers:
        known = (first for first in sizes if equivalent(first, answer))
        first = answer if answer in sizes else next(known, answer)
        sizes[first] = sizes.get(first, 0) + 1
    return list(sizes.values())


def semantic_entropy(answers: Sequence[str], equivalent: Equivalent) -> float:
    """The entropy, in nats, of the classes into which `equivalent` sorts the sampled `answers`.

    >>> from plithogenic import study
    >>> round(study.semantic_entropy(["yes", "Yes", "no"], lambda a, b: a.lower() == b.lower()), 3)
    0.637
    """
    return float(stats.entropy(_class_sizes(answers, equivalent)))


def self_inconsistency(answers: Sequence[str], equivalent: Equivalent) -> float:
    """Our SelfCheckGPT-style baseline: the share of pairs of `answers` that are not `equivalent`.

    >>> from plithogenic import study
    >>> study.self_inconsistency(["yes", "Yes", "no", "No"], lambda a, b: a.lower() == b.lower())
    0.6666666666666667
    """
    agreeing = sum(size * (size - 1) for size in _class_sizes(answers, equivalent))
    return 1 - agreeing / (len(answers) * (len(answers) - 1))
