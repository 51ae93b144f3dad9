"""Plithogenic conjunction, disjunction and inclusion, on degrees and on whole structures.

The formulas are Smarandache's (2018). With c the contradiction to the dominant value:

    T = (1-c)(T₁∧T₂) + c(T₁∨T₂)    I = ((I₁∧I₂) + (I₁∨I₂))/2    F = (1-c)(F₁∨F₂) + c(F₁∧F₂)
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, cast, overload

from plithogenic.degrees.base import D, Degree, Exact, Kind, Q, R, Same
from plithogenic.degrees.connectives import combine, within
from plithogenic.degrees.norms import PRODUCT_NORM, TNorm
from plithogenic.errors import InvalidValueError, MismatchError, expect
from plithogenic.order.tables import Table
from plithogenic.scalars import (
    ZERO,
    RationalLike,
    ScalarLike,
    Truth,
    all_of,
    equal,
    require,
    trusted,
)
from plithogenic.structures.annotations import Annotation
from plithogenic.structures.canonical import Canonical, same_statement
from plithogenic.structures.general import Structure
from plithogenic.structures.labels import V0, Label, Reserved, Value


def _pointwise(
    x: object,
    y: Any,
    contradiction: ScalarLike | None,
    dominant: Value | None,
    at: Callable[..., object],
) -> object:
    """Apply `at` to two degrees, or at every place of two structures, with its contradiction."""
    if isinstance(x, Degree):
        require(dominant is None, "dominant = {} applies to structures, not degrees", dominant)
        return at(x, y, ZERO if contradiction is None else contradiction)
    expect(x, (Degree, Canonical, Structure), "the first argument")
    expect(y, type(x), "the second argument")
    require(contradiction is None, "structures carry their contradiction: pass dominant instead")
    if isinstance(x, Canonical):
        same_statement(x.statement, y.statement)
        if dominant is None or dominant is V0:  # Nothing contradicts v₀.
            left, right = x.annotation, y.annotation
            channels = left.channels.zip(right.channels, lambda a, b: at(a, b, ZERO))
            return trusted(Annotation, at(left.verdict, right.verdict, ZERO), channels)
        x, y = x.general(), y.general()
    if dominant is None or not isinstance(x, Structure):
        raise InvalidValueError("general structures need a dominant value")
    require(x.attribute == y.attribute, "the attributes {} and {} must be the same",
            x.attribute, y.attribute, error=MismatchError)  # fmt: skip
    require(x.degrees.keys() == y.degrees.keys(), "the objects {} and {} must be the same",
            x.objects, y.objects, error=MismatchError)  # fmt: skip
    opposed = Table((value, x.contradiction(dominant, value)) for value in x.spectrum)

    def row(left: Table[Value, object], right: Table[Value, object]) -> Table[Value, object]:
        return left.zip(right, lambda a, b: (a, b)).zip(opposed, lambda pair, c: at(*pair, c))

    rows = x.degrees.zip(y.degrees, row)
    same = equal(x.pairs, y.pairs)
    require(same, "the structures must have the same contradiction", error=MismatchError)
    return trusted(Structure, x.attribute, rows, x.pairs)


def _on_statement(x: object, result: object) -> object:
    kept = isinstance(x, Canonical) and isinstance(result, Annotation)
    return trusted(Canonical, cast("Canonical", x).statement, result) if kept else result


@overload
def conjunction(x: Same[D], y: D, *, contradiction: RationalLike = 0, norm: TNorm = ...) -> D: ...
@overload
def conjunction(
    x: Kind[Q, R], y: Kind[Q, R], *, contradiction: ScalarLike = 0, norm: TNorm = ...
) -> R: ...
@overload
def conjunction(
    x: Canonical[D], y: Canonical[D], *, dominant: Reserved = ..., norm: TNorm = ...
) -> Canonical[D]: ...
@overload
def conjunction(
    x: Canonical[D], y: Canonical[D], *, dominant: Label, norm: TNorm = ...
) -> Structure[D]: ...
@overload
def conjunction(
    x: Structure[D], y: Structure[D], *, dominant: Value, norm: TNorm = ...
) -> Structure[D]: ...
def conjunction(
    x: object,
    y: object,
    *,
    contradiction: ScalarLike | None = None,
    dominant: Value | None = None,
    norm: TNorm = PRODUCT_NORM,
) -> object:
    """Plithogenic AND of two degrees, or of two structures over a common spectrum.

    Degrees take a `contradiction` (default 0); structures take a `dominant` value. With v₀
    dominant, which is their default, canonical structures give a canonical result. With a loss
    dominant they give a general `Structure`.

    >>> from plithogenic import Triplet
    >>> conjunction(Triplet(0.8, 0.2, 0.1), Triplet(0.5, 0.6, 0.4), contradiction=0.25)
    Triplet(0.525, 0.4, 0.355)
    """
    return _on_statement(x, _pointwise(x, y, contradiction, dominant, partial(combine, True, norm)))


@overload
def disjunction(x: Same[D], y: D, *, contradiction: RationalLike = 0, norm: TNorm = ...) -> D: ...
@overload
def disjunction(
    x: Kind[Q, R], y: Kind[Q, R], *, contradiction: ScalarLike = 0, norm: TNorm = ...
) -> R: ...
@overload
def disjunction(
    x: Canonical[D], y: Canonical[D], *, dominant: Reserved = ..., norm: TNorm = ...
) -> Canonical[D]: ...
@overload
def disjunction(
    x: Canonical[D], y: Canonical[D], *, dominant: Label, norm: TNorm = ...
) -> Structure[D]: ...
@overload
def disjunction(
    x: Structure[D], y: Structure[D], *, dominant: Value, norm: TNorm = ...
) -> Structure[D]: ...
def disjunction(
    x: object,
    y: object,
    *,
    contradiction: ScalarLike | None = None,
    dominant: Value | None = None,
    norm: TNorm = PRODUCT_NORM,
) -> object:
    """Plithogenic OR: `conjunction` with the t-norm and its conorm exchanged."""
    return _on_statement(
        x, _pointwise(x, y, contradiction, dominant, partial(combine, False, norm))
    )


@overload
def is_included(x: Same[Exact], y: Exact, *, contradiction: RationalLike = 0) -> bool: ...
@overload
def is_included(x: Kind[Q, R], y: Kind[Q, R], *, contradiction: ScalarLike = 0) -> Truth: ...
@overload
def is_included(x: Canonical[D], y: Canonical[D], *, dominant: Label | Reserved = ...) -> Truth: ...
@overload
def is_included(x: Structure[D], y: Structure[D], *, dominant: Value) -> Truth: ...
def is_included(
    x: object, y: object, *, contradiction: ScalarLike | None = None, dominant: Value | None = None
) -> Truth:
    """Whether x lies within y, under our definition, which follows the conjunction.

    Below a contradiction of 1/2 it is the order `TRUTH`. From 1/2 up, where the conjunction leans
    to the disjunction, T and F compare the other way round.
    """
    result = _pointwise(x, y, contradiction, dominant, within)
    if isinstance(result, Annotation):
        return all_of(result.verdict, result.channels.all(lambda holds: holds))
    if isinstance(result, Structure):
        return result.degrees.all(lambda row: row.all(lambda holds: holds))
    return cast("Truth", result)
