"""Orders, contradictions and fibres as networkx graphs.

`hasse_diagram` draws an order, on the elements that `generated_sublattice` finds.
`contradiction_graph` shows one structure, and `fibre_graph` many.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from itertools import combinations, permutations
from typing import TypeVar, cast

import networkx as nx

from plithogenic import PRODUCT, Canonical, Lattice, Order, Structure, fibres
from plithogenic.degrees.base import D
from plithogenic.errors import expect
from plithogenic.scalars import require
from plithogenic.structures.labels import Value

__all__ = [
    "contradiction_graph", "fibre_graph", "generated_sublattice", "hasse_diagram",
]  # fmt: skip

E = TypeVar("E")
MAX_ELEMENTS = 500
"""The default limit on elements. Both functions that take it compare every pair."""


def _distinct(elements: Iterable[E], lattice: object) -> list[E]:
    expect(lattice, Lattice, "the lattice")
    for element in (given := list(elements)):
        require(isinstance(element, Hashable), "{} cannot be a node: make it a Table", element)
    return list(dict.fromkeys(given))


def hasse_diagram(
    elements: Iterable[E], lattice: Lattice[E] | Order = PRODUCT, *, limit: int = MAX_ELEMENTS
) -> nx.DiGraph[E]:
    """A graph with an edge from each element to those just above it in the `lattice`.

    Each node's "height" suits a layered layout. More elements than `limit` are refused.

    >>> from plithogenic import Triplet, graphs
    >>> len(graphs.hasse_diagram([Triplet(0, 0, 0), Triplet(1, 0, 0), Triplet(1, 1, 0)]).edges)
    2
    """
    nodes = _distinct(elements, lattice)
    require(len(nodes) <= limit, "{} elements exceed the limit of {}", len(nodes), limit)
    order = nx.DiGraph()
    order.add_nodes_from(nodes)
    order.add_edges_from(
        (a, b) for a, b in permutations(nodes, 2) if cast("Lattice[E]", lattice).leq(a, b)
    )
    diagram = nx.transitive_reduction(order)
    for height, layer in enumerate(nx.topological_generations(diagram)):
        diagram.add_nodes_from(layer, height=height)
    return diagram


def generated_sublattice(
    elements: Iterable[E], lattice: Lattice[E] | Order = PRODUCT, *, limit: int = MAX_ELEMENTS
) -> list[E]:
    """All that the `lattice`'s meets and joins make of the elements. Passing `limit` is an error.

    >>> from plithogenic import Triplet, graphs
    >>> graphs.generated_sublattice([Triplet(1, 0, 0), Triplet(0, 0, 1)])
    [Triplet(1, 0, 0), Triplet(0, 0, 1), Triplet(0, 0, 0), Triplet(1, 0, 1)]
    """
    found = _distinct(elements, lattice)
    known, on = set(found), cast("Lattice[E]", lattice)
    for place, a in enumerate(found):  # The list grows as the loop runs.
        require(len(found) <= limit, "the sublattice has more than {} elements", limit)
        for b in found[:place]:
            for result in on.meet(a, b), on.join(a, b):
                if result not in known:
                    known.add(result)
                    found.append(result)
    return found


def contradiction_graph(structure: Structure[D] | Canonical[D]) -> nx.Graph[Value]:
    """The attribute values, joined where they contradict. Edges carry the exact "contradiction".

    >>> from plithogenic import Evaluation, Loss, Triplet, embed, graphs
    >>> said = Evaluation(Triplet(0, 1, 0), [Loss("a", "no data", 1), Loss("b", "no rule", 1)])
    >>> [c for _, _, c in graphs.contradiction_graph(embed("s", said)).edges.data("contradiction")]
    [Fraction(2, 3)]
    """
    expect(structure, (Structure, Canonical), "the structure")
    general = structure.general() if isinstance(structure, Canonical) else structure
    graph = nx.Graph()
    graph.add_nodes_from(general.spectrum)
    for a, b in combinations(general.spectrum, 2):
        if (degree := general.contradiction(a, b)) != 0:
            graph.add_edge(a, b, contradiction=degree)
    return graph


def fibre_graph(structures: Iterable[Canonical[D]]) -> nx.DiGraph[object]:
    """An edge from each distinct structure, with its "count", to its (statement, projection).

    >>> from plithogenic import Evaluation, Loss, Triplet, embed, graphs
    >>> said = [Evaluation(Triplet(0, 1, 0), [Loss(x, "no data", 1)]) for x in "aab"]
    >>> graphs.fibre_graph(embed("s", x) for x in said).in_degree(("s", Triplet(0, 1, 0)))
    2
    """
    graph = nx.DiGraph()
    for image, members in fibres(structures).items():
        graph.add_node(image, count=members.total())
        for structure, count in members.items():
            graph.add_node(structure, count=count)
            graph.add_edge(structure, image)
    return graph
