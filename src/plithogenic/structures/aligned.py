"""Our extension: one lattice for the evaluations of a statement, whatever their spectra.

`align` makes an `Aligned` of a canonical structure, and `aligned_lattice` orders those.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial, reduce
from typing import Any, Self, cast

import attrs

from plithogenic.degrees.orders import PRODUCT, Order
from plithogenic.degrees.points import Triplet
from plithogenic.degrees.sets import DegreeSet, Places
from plithogenic.errors import expect
from plithogenic.order.combinators import LowerBoundedProduct, Product, Sparse
from plithogenic.order.lattices import Applied, Lattice
from plithogenic.order.tables import Table
from plithogenic.scalars import ZERO, S, Scalar, trusted
from plithogenic.structures.canonical import Canonical, same_statement, store, stored
from plithogenic.structures.embedding import embed, recover
from plithogenic.structures.evaluations import Evaluation, Loss, as_places, severity_table
from plithogenic.structures.labels import Label


@attrs.frozen(init=False, order=False)
class Aligned(DegreeSet[Triplet[S]]):
    """A `statement`'s `verdict` with any number of losses, so that differing ones can be combined.

    `severities` is a list of losses, or a table by label. Unlike an `Evaluation` it may have none,
    which is what two with no loss in common meet in.

    >>> from plithogenic import PRODUCT, Aligned, Loss, Triplet
    >>> a, b = (Aligned("s", Triplet(0, 1, 0), [Loss(x, x, 1)]) for x in "ab")
    >>> len(PRODUCT.meet(a, b).severities), len(PRODUCT.join(a, b).severities)
    (0, 2)
    """

    statement: str
    verdict: Triplet[S]
    severities: Table[Label, S]

    def __init__(
        self,
        statement: str,
        verdict: Triplet[S],
        severities: Iterable[Loss[S]] | Table[Label, S] = (),
    ) -> None:
        expect(statement, str, "the statement")
        expect(verdict, Triplet, "the verdict")
        self.__attrs_init__(statement, verdict, severity_table(verdict, severities))

    def canonical(self) -> Canonical[Triplet[S]]:
        """The canonical structure with these losses, of which there must be at least one."""
        return embed(self.statement, Evaluation(self.verdict, self.severities))

    def _places(self, among: Sequence[Self]) -> list[Places]:
        for other in among:
            same_statement(self.statement, other.statement)
        return [as_places(x.verdict, x.severities.map(partial(store, x.verdict))) for x in among]

    def _holding(self, places: Places) -> Self:
        verdict, channels = places.values()
        return trusted(type(self), self.statement, verdict, channels.map(stored))

    def _lattice(self, order: Any) -> Lattice[Any]:
        return aligned_lattice(self, order)


def padded(severities: Table[Label, Scalar], other: Table[Label, Scalar]) -> Table[Label, Scalar]:
    """With severity 0 at the labels that only the other table has."""
    return severities.union(other.map(lambda _: ZERO), lambda own, _: own)


def with_every_loss(evaluations: Sequence[Aligned[Any]]) -> list[Aligned[Any]]:
    """Each of them with severity 0 at the losses that only the others have."""
    for each in evaluations:
        expect(each, Aligned, "each argument")
    labels = reduce(padded, (x.severities for x in evaluations))
    return [
        trusted(Aligned, x.statement, x.verdict, padded(x.severities, labels)) for x in evaluations
    ]


def align(structure: Canonical[Triplet[S]]) -> Aligned[S]:
    """A canonical structure as an `Aligned`, which combines with those that have other losses.

    >>> from plithogenic import Evaluation, Loss, Triplet, align, embed
    >>> x = embed("s", Evaluation(Triplet(0, 1, 0), [Loss("scope", "no date", 0.4)]))
    >>> align(x).canonical() == x
    True
    """
    evaluation = recover(structure)
    expect(evaluation.verdict, Triplet, "the verdict")
    aligned: Aligned[S] = trusted(
        Aligned, structure.statement, evaluation.verdict, evaluation.severities
    )
    return aligned


def _split(statement: str, value: Aligned[S]) -> tuple[object, ...]:
    expect(value, Aligned, "an element of this lattice")
    same_statement(statement, value.statement)
    return value.verdict, value.severities


def _build(statement: str, parts: tuple[object, ...]) -> Aligned:
    return trusted(Aligned, statement, *parts)


def aligned_lattice(like: Aligned[S], order: Order = PRODUCT) -> LowerBoundedProduct[Aligned[S]]:
    """The lattice over the statement of `like`, in which an absent loss lies below every severity.

    Join keeps every loss and meet keeps the shared ones. Severities are ordered as `order` orders
    I. The lattice is distributive and has no top; its `projection(0)` is π.

    >>> from plithogenic import Aligned, Triplet, aligned_lattice
    >>> aligned_lattice(Aligned("s", Triplet(0, 1, 0))).bottom
    Aligned(statement='s', verdict=Triplet(0, 0, 0), severities=Table({}))
    """
    expect(like, Aligned, "like")
    expect(order, Order, "order")
    verdicts = order.on(like.verdict)
    split, build = Applied(_split, (like.statement,)), Applied(_build, (like.statement,))
    factors = verdicts, Sparse(verdicts.factors[1])
    return cast("LowerBoundedProduct[Aligned[S]]", Product(factors, split, build))
