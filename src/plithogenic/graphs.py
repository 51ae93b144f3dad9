"""Orders, contradictions and fibres as networkx graphs."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations, permutations
from typing import TypeVar, cast

import networkx as nx

from plithogenic import PRODUCT, Canonical, Lattice, Order, Structure, fibres
from plithogenic.degrees.base import D
from plithogenic.errors import expect
from plithogenic.scalars import require
from plithogenic.structures.labels import Value

E = TypeVar("E")
MAX_ELEMENTS = 500
"""The default limit on elements. Both functions that take it compare every pair."""


def hasse_diagram(
    elements: Iterable[E], lattice: Lattice[E] | Order = PRODUCT, *, limit: int = MAX_ELEMENTS
) -> nx.DiGraph[E]:
    """The covering relation, with edges pointing up. Each node's "height" suits a layered layout.

    >>> from plithogenic import Triplet
    >>> len(hasse_diagram([Triplet(0, 0, 0), Triplet(1, 0, 0), Triplet(1, 1, 0)]).edges)
    2
    """
    nodes = list(dict.fromkeys(elements))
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
    """Everything that meets and joins make of the elements. Passing `limit` is an error."""
    found = list(dict.fromkeys(elements))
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
    """The attribute values, joined where they contradict. Edges carry the exact "contradiction"."""
    expect(structure, (Structure, Canonical), "the structure")
    general = structure.general() if isinstance(structure, Canonical) else structure
    graph = nx.Graph()
    graph.add_nodes_from(general.spectrum)
    for a, b in combinations(general.spectrum, 2):
        if (degree := general.contradiction(a, b)) != 0:
            graph.add_edge(a, b, contradiction=degree)
    return graph


def fibre_graph(structures: Iterable[Canonical[D]]) -> nx.DiGraph[object]:
    """An edge from each distinct structure, with its "count", to its (statement, projection)."""
    graph = nx.DiGraph()
    for image, members in fibres(structures).items():
        graph.add_node(image, count=members.total())
        for structure, count in members.items():
            graph.add_node(structure, count=count)
            graph.add_edge(structure, image)
    return graph
