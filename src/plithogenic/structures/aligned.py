"""Our extension: one lattice for the evaluations of a statement, whatever their spectra."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Generic, cast

import attrs

from plithogenic.degrees.orders import PRODUCT, Order
from plithogenic.degrees.points import Triplet
from plithogenic.errors import expect
from plithogenic.order.lattices import Applied, LowerBoundedProduct, Product, Sparse
from plithogenic.order.tables import Table
from plithogenic.scalars import S, trusted
from plithogenic.structures.canonical import Canonical, same_statement
from plithogenic.structures.embedding import embed, recover
from plithogenic.structures.evaluations import Evaluation, Loss, severity_table
from plithogenic.structures.labels import Label


@attrs.frozen(init=False, order=False)
class Aligned(Generic[S]):
    """A statement's verdict with any number of losses. Disjoint spectra meet in one with none."""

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


def align(structure: Canonical[Triplet[S]]) -> Aligned[S]:
    """A canonical structure as an element of `aligned_lattice`."""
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
    """
    expect(like, Aligned, "like")
    expect(order, Order, "order")
    verdicts = order.on(like.verdict)
    split, build = Applied(_split, (like.statement,)), Applied(_build, (like.statement,))
    factors = verdicts, Sparse(verdicts.factors[1])
    return cast("LowerBoundedProduct[Aligned[S]]", Product(factors, split, build))
