"""`of_type`: the domain that a claim's type annotation stands for."""

from __future__ import annotations as _annotations

import typing
from collections.abc import Callable
from fractions import Fraction

from plithogenic import (
    Aligned,
    Annotation,
    Box,
    Canonical,
    Decomposition,
    Degree,
    Evaluation,
    Refined,
    Term,
    Weights,
)
from plithogenic.domains.degrees import boxes, of_shape, refined, triplets, weights
from plithogenic.domains.labelled import (
    aligned,
    annotations,
    decompositions,
    evaluations,
    structures,
)
from plithogenic.domains.plain import lists, numbers, one_of, tuples
from plithogenic.domains.recipes import Domain

_BY_TYPE: dict[object, Domain[object]] = {
    Fraction: numbers(),
    Term: numbers(),
    bool: one_of(False, True),
    Refined: refined(),
    Box: boxes(),
    Weights: weights(),
    Aligned: aligned(),
}
_BY_VERDICT: dict[object, Callable[..., Domain[object]]] = {
    Evaluation: evaluations,
    Canonical: structures,
    Annotation: annotations,
    Decomposition: decompositions,
}


def of_type(hint: object) -> Domain[object] | None:
    """The domain that an annotation such as `Canonical[Box]` stands for, if there is one.

    >>> from plithogenic import Box, Canonical, domains
    >>> domains.of_type(Canonical[Box]).description
    'Canonical[Box without N on [0, 1]] of "s" over any labels'
    """
    kind, parameters = typing.get_origin(hint) or hint, typing.get_args(hint)
    if kind in (list, tuple):
        inner = [of_type(x) for x in parameters if x is not ...]
        if not inner or (known := [x for x in inner if x]) != inner:
            return None
        if kind is tuple and parameters[-1] is not ...:
            return tuples(*known)
        return lists(known[0]) if kind is list else lists(known[0]).map(tuple)
    if kind in _BY_VERDICT:
        verdicts = triplets() if parameters[:1] in ((), (typing.Any,)) else of_type(parameters[0])
        return verdicts and _BY_VERDICT[kind](verdicts=verdicts)
    if isinstance(kind, type) and issubclass(kind, Degree) and kind.declared_shape().names:
        return of_shape(kind, kind.declared_shape())
    return _BY_TYPE.get(kind)
