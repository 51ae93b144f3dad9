"""`Canonical` structures: those in the image of the embedding φ.

`store` puts a severity in the place of a verdict's I, and `stored` reads it back. `in_image` is the
test for such a structure, and `structure_lattice` orders them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import repeat
from typing import Self, TypeAlias, cast

import attrs

from plithogenic.degrees.base import AnyDegree, on_unit_scale
from plithogenic.degrees.boxes import Box, Interval
from plithogenic.degrees.orders import PRODUCT, Order
from plithogenic.degrees.scales import uniform
from plithogenic.degrees.sets import DegreeSet, Places
from plithogenic.errors import MismatchError, brief, expect
from plithogenic.order.combinators import BoundedProduct, Product
from plithogenic.order.lattices import Applied
from plithogenic.scalars import Scalar, Term, Truth, all_of, equal, negate, require, trusted
from plithogenic.structures.annotations import Annotation, annotation_lattice
from plithogenic.structures.evaluations import D, Loss, as_places, expect_verdict
from plithogenic.structures.general import EPISTEMIC_LIMITATION, Structure
from plithogenic.structures.labels import V0, Label, Reserved, jaccard_contradiction

_LATEX_TEXT = str.maketrans(
    {c: rf"}}\{c}\text{{" for c in "{}$%&#_"}
    | {"\\": r"}\backslash\text{", "^": r"}\wedge\text{", "~": r"}\sim\text{"}
    | {"<": r"}\lt\text{", ">": r"}\gt\text{"}
)


_Severity: TypeAlias = Scalar | Interval[Fraction] | Interval[Term]


def store(verdict: D, severity: _Severity) -> D:
    """A loss's degree: the verdict with the severity in place of I."""
    ends: Iterator[Scalar] = (
        iter(severity.parts) if isinstance(severity, Interval) else repeat(severity)
    )
    places = zip(verdict.shape.roles, verdict.parts, strict=True)
    return verdict.result(uniform([next(ends) if role == "i" else x for role, x in places]))


def stored(degree: AnyDegree) -> _Severity:
    """The severity that a loss's degree holds."""
    return degree.i if isinstance(degree, Box) else degree.parts[degree.shape.roles.index("i")]


def in_image(annotation: Annotation[D]) -> Truth:
    """Whether there is a loss, and each loss's degree differs from the verdict in I alone."""
    verdict, channels = annotation.verdict, annotation.channels
    carried = channels.all(lambda degree: equal(degree, store(verdict, stored(degree))))
    return all_of(negate(channels.is_empty()), carried)


def structure_of(statement: str, annotation: Annotation[D]) -> Structure[D]:
    """The five-tuple that has these degrees and Theorem 1's contradiction."""
    degrees: dict[Label | Reserved, D] = dict(
        [(V0, annotation.verdict), *annotation.channels.items()]
    )
    return Structure(EPISTEMIC_LIMITATION, {statement: degrees}, jaccard_contradiction)


@attrs.frozen(order=False, repr=False)
class Canonical(DegreeSet[D]):
    """The structure that `embed` makes of an evaluation: its `statement` and its `annotation`.

    Its labels determine its contradiction, so it stores none. For any other, see `Structure`.

    >>> from plithogenic import V0, Evaluation, Loss, Triplet, embed
    >>> x = embed("It will rain.", Evaluation(Triplet(0, 1, 0), [Loss("scope", "no date", 0.4)]))
    >>> x.spectrum, x.degree(V0)
    ((V0, Label(what='scope', why='no date')), Triplet(0, 1, 0))
    """

    statement: str
    annotation: Annotation[D]

    def __attrs_post_init__(self) -> None:
        expect(self.statement, str, "the statement")
        expect(self.annotation, Annotation, "the annotation")
        expect_verdict(self.annotation.verdict)
        on_unit_scale(self.annotation.verdict, "a canonical structure")
        rule = "{} is not canonical: it needs a loss, and each must carry the verdict's T and F"
        require(in_image(self.annotation), rule, self.annotation)

    @property
    def spectrum(self) -> tuple[Label | Reserved, ...]:
        """The attribute values: `V0`, and then the labels of the losses."""
        return (V0, *self.annotation.channels)

    def degree(self, value: Label | Reserved) -> D:
        """The statement's degree at one attribute value."""
        if isinstance(value, Reserved):
            return self.annotation.verdict
        require(value in self.annotation.channels, "{} is not in the spectrum", value)
        return self.annotation.channels[value]

    def contradiction(self, a: Label | Reserved, b: Label | Reserved) -> Fraction:
        """How far two attribute values oppose each other, by `jaccard_contradiction`."""
        for value in a, b:
            self.degree(value)
        return jaccard_contradiction(a, b)

    def general(self) -> Structure[D]:
        """The same five-tuple as a general `Structure`."""
        return structure_of(self.statement, self.annotation)

    def _places(self, among: Sequence[Self]) -> list[Places]:
        for other in among:
            same_statement(self.statement, other.statement)
        return [as_places(x.annotation.verdict, x.annotation.channels) for x in among]

    def _holding(self, places: Places) -> Self:
        return trusted(type(self), self.statement, trusted(Annotation, *places.values()))

    def __repr__(self) -> str:
        channels = self.annotation.channels
        losses = [trusted(Loss, *label, stored(degree)) for label, degree in channels.items()]
        return f"embed({self.statement!r}, Evaluation({self.annotation.verdict!r}, {losses!r}))"

    def _repr_latex_(self) -> str:
        return f"${self._latex()}$"

    def _latex(self, printer: object = None) -> str:
        rows = [rf"v_0 & {self.annotation.verdict._latex()}"] + [
            rf"\text{{{label.what.translate(_LATEX_TEXT)}}} & {degree._latex()}"
            for label, degree in self.annotation.channels.items()
        ]
        return r"\begin{array}{ll}" + r" \\ ".join(rows) + r"\end{array}"


def same_statement(a: str, b: str) -> None:
    if a != b:
        raise MismatchError(f"the statements must be the same, not {brief(a)} and {brief(b)}")


def _split(statement: str, structure: Canonical[D]) -> tuple[object, ...]:
    expect(structure, Canonical, "an element of this lattice")
    same_statement(statement, structure.statement)
    return structure.annotation.verdict, structure.annotation.channels


def _build(statement: str, parts: tuple[object, ...]) -> object:
    return trusted(Canonical, statement, trusted(Annotation, *parts))


def structure_lattice(like: Canonical[D], order: Order = PRODUCT) -> BoundedProduct[Canonical[D]]:
    """The lattice of the canonical structures with the statement and labels of `like`.

    Each degree is compared by `order`. That they are closed under meet and join is our extension.

    >>> from plithogenic import Evaluation, Loss, Triplet, embed, recover, structure_lattice
    >>> x = embed("s", Evaluation(Triplet(0, 1, 0), [Loss("scope", "no date", 0.4)]))
    >>> recover(structure_lattice(x).top).losses
    (Loss('scope', 'no date', 1),)
    """
    expect(like, Canonical, "like")
    expect(order, Order, "order")
    factors = annotation_lattice(like.annotation, order).factors
    product = Product(
        factors, Applied(_split, (like.statement,)), Applied(_build, (like.statement,))
    )
    return cast("BoundedProduct[Canonical[D]]", product)
