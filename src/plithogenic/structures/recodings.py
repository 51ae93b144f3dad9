"""Corollary 1: recoding the degrees loses nothing, and does not make the projection lossless.

A `Recoding` turns a structure into a `Recoded` one. `INTERVAL_RECODING`, `quadruple_recoding` and
`refined_recoding` are the paper's three. `fibre_witness` gives a pair that π cannot tell apart.
"""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import Any, Generic, TypeVar, overload

import attrs

from plithogenic.degrees.base import AnyDegree, Degree, same_kind
from plithogenic.degrees.boxes import Box, Interval
from plithogenic.degrees.points import Quadruple, Refined, Triplet
from plithogenic.errors import expect, expect_function
from plithogenic.order.lattices import Applied
from plithogenic.scalars import HALF, RationalLike, S, ScalarLike, Term, equal, require, select
from plithogenic.structures.annotations import Annotation, E
from plithogenic.structures.canonical import Canonical, store, stored
from plithogenic.structures.evaluations import D

A = TypeVar("A")
B = TypeVar("B")


@attrs.frozen(order=False)
class Recoded(Generic[E]):
    """A canonical structure whose degrees went through a `Recoding`, which also decodes it.

    >>> from plithogenic import INTERVAL_RECODING, Evaluation, Loss, Triplet, embed, project
    >>> x = embed("s", Evaluation(Triplet(0, 1, 0), [Loss("scope", "no date", 0.4)]))
    >>> project(INTERVAL_RECODING.apply(x))
    Box(t=(0, 0), i=(1, 1), f=(0, 0))
    """

    statement: str
    annotation: Annotation[E]

    def __attrs_post_init__(self) -> None:
        expect(self.statement, str, "the statement")
        expect(self.annotation, Annotation, "the annotation")


@attrs.frozen(order=False)
class Recoding(Generic[E]):
    """A way to write triplets as another kind of degree, and lose nothing (Corollary 1).

    `encode` must be injective, and `decode` its inverse. `laws.RECODING` checks both.

    >>> from plithogenic import INTERVAL_RECODING, Triplet
    >>> INTERVAL_RECODING.encode(Triplet(0, 1, 0.5))
    Box(t=(0, 0), i=(1, 1), f=(0.5, 0.5))
    """

    encode: Callable[[Triplet[Fraction]], E]
    decode: Callable[[E], Triplet[Fraction]]

    def __attrs_post_init__(self) -> None:
        expect_function(self.encode, "encode")
        expect_function(self.decode, "decode")

    def apply(self, structure: Canonical[Triplet[Fraction]]) -> Recoded[E]:
        """Recode every degree. It is an error if one does not decode to what it was."""
        expect(structure, Canonical, "the structure")
        expect(structure.annotation.verdict, Triplet, "the verdict to recode")
        annotation = _convert(structure.annotation, self.encode, self.decode, "is not recoverable")
        return Recoded(structure.statement, annotation)

    def invert(self, recoded: Recoded[E]) -> Canonical[Triplet[Fraction]]:
        """Decode every degree. It is an error if one lies outside the recoding's image."""
        expect(recoded, Recoded, "the structure")
        annotation = _convert(recoded.annotation, self.decode, self.encode, "is not in the image")
        return Canonical(recoded.statement, annotation)


def _convert(
    annotation: Annotation[A], there: Callable[[A], B], back: Callable[[B], A], fault: str
) -> Annotation[B]:
    def convert(degree: A) -> B:
        result = there(degree)
        returned = back(result)
        require(equal(returned, degree), f"{{}} {fault}: it comes back as {{}}", degree, returned)
        return result

    return Annotation(convert(annotation.verdict), annotation.channels.map(convert))


def _as_points(degree: Triplet) -> Box:
    return Box((degree.t, degree.t), (degree.i, degree.i), (degree.f, degree.f))


def _placed(template: D, names: tuple[str, ...], degree: Triplet) -> D:
    parts = dict(zip(template.shape.names, template.parts, strict=True))
    return template.with_parts((parts | dict(zip(names, degree, strict=True))).values())


def _picked(template: AnyDegree, names: tuple[str, ...], degree: Degree) -> Triplet:
    expect(degree, type(template), "a degree to decode")
    same_kind(template, degree)
    return Triplet(*(degree.parts[degree.shape.names.index(name)] for name in names))


def _at(template: D, *names: str) -> Recoding[D]:
    return Recoding(Applied(_placed, (template, names)), Applied(_picked, (template, names)))


INTERVAL_RECODING: Recoding[Box[Fraction]] = Recoding(
    _as_points, Applied(_picked, (_as_points(Triplet(0, 0, 0)), ("T_low", "I_low", "F_low")))
)
"""The `Recoding` that writes each number of a triplet as an interval of no width.

>>> from plithogenic import INTERVAL_RECODING, Triplet
>>> INTERVAL_RECODING.encode(Triplet(0, 1, 0.5)).f
Interval(0.5, 0.5)
"""


@overload
def quadruple_recoding(n: RationalLike = 0) -> Recoding[Quadruple[Fraction]]: ...  # type: ignore[overload-overlap]
@overload
def quadruple_recoding(n: ScalarLike) -> Recoding[Quadruple[Term]]: ...
def quadruple_recoding(n: ScalarLike = 0) -> object:
    """The `Recoding` that writes a triplet as a quadruple, with the fixed neutrality `n`.

    >>> from plithogenic import Triplet, quadruple_recoding
    >>> quadruple_recoding(0.5).encode(Triplet(0, 1, 0))
    Quadruple(0, 1, 0.5, 0)
    """
    return _at(Quadruple(0, 0, n, 0), "T", "I", "F")


def refined_recoding(
    template: Refined[S], *, t: str = "T", i: str = "I", f: str = "F"
) -> Recoding[Refined[S]]:
    """The `Recoding` that puts a triplet into a refined `template`, whose other values stay fixed.

    `t`, `i` and `f` name the components that take its three numbers.

    >>> from plithogenic import Refined, Triplet, refined_recoding
    >>> template = Refined(0, {"conflict": 0, "vagueness": 0.5}, 0)
    >>> refined_recoding(template, i="conflict").encode(Triplet(0, 1, 0))
    Refined(0, {'conflict': 1, 'vagueness': 0.5}, 0)
    """
    expect(template, Refined, "the template")
    for role, name in zip("tif", (t, i, f), strict=True):
        components = list(template.channel(role))
        require(name in components, f"{role} = {{}} must be one of {{}}", name, components)
    return _at(template, t, i, f)


@overload
def fibre_witness(structure: Canonical[D]) -> tuple[Canonical[D], Canonical[D]]: ...
@overload
def fibre_witness(
    structure: Canonical[Triplet[Fraction]], recoding: Recoding[E]
) -> tuple[Recoded[E], Recoded[E]]: ...
def fibre_witness(structure: Canonical[Any], recoding: Recoding[E] | None = None) -> object:
    """A pair that the verdict cannot tell apart: the structure, and another with its labels.

    The second moves each severity to the far end of the scale. A `recoding` is applied to both.

    >>> from plithogenic import Evaluation, Loss, Triplet, embed, fibre_witness, project, recover
    >>> a, b = fibre_witness(embed("s", Evaluation(Triplet(0, 1, 0), [Loss("a", "p", 0.4)])))
    >>> project(a) == project(b), recover(b).losses
    (True, (Loss('a', 'p', 1),))
    """
    expect(structure, Canonical, "the structure")
    verdict = structure.annotation.verdict

    def moved(degree: AnyDegree) -> Any:
        severity = stored(degree)
        low = severity.low if isinstance(severity, Interval) else severity
        return store(verdict, select(low < HALF, 1, 0))

    channels = structure.annotation.channels.map(moved)
    twin = Canonical(structure.statement, Annotation(verdict, channels))
    if recoding is None:
        return structure, twin
    return recoding.apply(structure), recoding.apply(twin)
