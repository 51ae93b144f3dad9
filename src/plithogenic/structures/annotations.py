"""Remark 1: a structure's numbers, its `Annotation`, as an element of `annotation_lattice`."""

from __future__ import annotations

from fractions import Fraction
from typing import Generic, cast, overload

import attrs
from typing_extensions import TypeVar

from plithogenic.degrees.base import Degree, same_kind
from plithogenic.degrees.orders import PRODUCT, Order
from plithogenic.degrees.points import Triplet
from plithogenic.errors import expect
from plithogenic.order.combinators import BoundedProduct, Power, Product
from plithogenic.order.lattices import BoundedLattice, Lattice
from plithogenic.order.tables import Table
from plithogenic.scalars import trusted
from plithogenic.structures.labels import Label, checked

E = TypeVar("E", default=Triplet[Fraction])


@attrs.frozen(order=False)
class Annotation(Generic[E]):
    """A structure's numbers alone: its `verdict`, and in `channels` a degree at each label.

    >>> from plithogenic import Evaluation, Loss, Triplet, annotate
    >>> annotate(Evaluation(Triplet(0, 1, 0), [Loss("scope", "no date", 0.4)])).channels
    Table({Label(what='scope', why='no date'): Triplet(0, 0.4, 0)})
    """

    verdict: E
    channels: Table[Label, E]

    def __attrs_post_init__(self) -> None:
        expect(self.channels, Table, "channels")
        self.channels.check_labels(checked)
        if isinstance(verdict := self.verdict, Degree):
            self.channels.map(lambda degree: same_kind(verdict, cast("Degree", degree)))


def _split(annotation: Annotation[E]) -> tuple[E, Table[Label, E]]:
    expect(annotation, Annotation, "an element of this lattice")
    return annotation.verdict, annotation.channels


def _build(parts: tuple[object, ...]) -> Annotation[E]:
    return trusted(Annotation, *parts)


@overload
def annotation_lattice(
    like: Annotation[E], order: Order | BoundedLattice[E] = ...
) -> BoundedProduct[Annotation[E]]: ...
@overload
def annotation_lattice(like: Annotation[E], order: Lattice[E]) -> Product[Annotation[E]]: ...
def annotation_lattice(
    like: Annotation[E], order: Order | Lattice[E] = PRODUCT
) -> Product[Annotation[E]]:
    """The lattice of the annotations with the labels of `like`, each degree under `order`.

    It is Remark 1's τ. Its `projection(0)` is π, which keeps the verdict.

    >>> from plithogenic import Evaluation, Loss, Triplet, annotate, annotation_lattice
    >>> x = annotate(Evaluation(Triplet(0, 1, 0), [Loss("scope", "no date", 0.4)]))
    >>> annotation_lattice(x).top.verdict
    Triplet(1, 1, 1)
    """
    expect(like, Annotation, "like")
    expect(order, Lattice, "order")
    factor = order.on(cast("Degree", like.verdict)) if isinstance(order, Order) else order
    return Product((factor, Power(factor, like.channels)), _split, _build)
