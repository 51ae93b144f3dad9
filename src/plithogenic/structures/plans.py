"""The transport problem between two uniform distributions, in whole numbers.

Each of m rows sends n units and each of n columns takes m, so a unit is the mass 1/mn.
`cheapest_flow` solves it, and `prices` certify the solution.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import networkx as nx

Costs: TypeAlias = Sequence[Sequence[int]]
Flow: TypeAlias = dict[tuple[int, int], int]


def _routes(costs: Costs) -> nx.DiGraph[int]:
    """The rows are the first nodes, and the columns the rest."""
    import networkx as nx

    m, n = len(costs), len(costs[0])
    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_nodes_from(range(m), demand=-n)
    graph.add_nodes_from(range(m, m + n), demand=m)
    graph.add_weighted_edges_from(
        (i, m + j, cost) for i, row in enumerate(costs) for j, cost in enumerate(row)
    )
    return graph


def cheapest_flow(costs: Costs) -> Flow:
    """The units that a cheapest plan sends from each row to each column, where it sends any."""
    import networkx as nx

    m = len(costs)
    sent = nx.network_simplex(_routes(costs))[1]
    return {(i, j - m): units for i in range(m) for j, units in sent[i].items() if units}


def prices(costs: Costs, flow: Flow) -> tuple[list[int], list[int]]:
    """A number for each row and each column. No two exceed their cost together, and they equal it
    wherever the flow is used. They exist only if the flow is a cheapest one."""
    import networkx as nx

    m, n, graph = len(costs), len(costs[0]), _routes(costs)
    graph.add_weighted_edges_from((m + j, i, -costs[i][j]) for i, j in flow)
    far = nx.single_source_bellman_ford_path_length(graph, 0)
    return [-int(far[i]) for i in range(m)], [int(far[m + j]) for j in range(n)]
