from itertools import product

from support import A, B, refuses, structure

import plithogenic as p
from plithogenic import Triplet, graphs

CUBE = [Triplet(*corner) for corner in product((0, 1), repeat=3)]
ATOMS = [x for x in CUBE if sum(x) == 1]


def test_three_atoms_generate_the_cube():
    assert set(graphs.generated_sublattice(ATOMS, limit=8)) == set(CUBE)
    with refuses("more than 7 elements"):
        graphs.generated_sublattice(ATOMS, limit=7)


def test_hasse_diagrams_hold_covers_only():
    diagram = graphs.hasse_diagram(CUBE * 2)
    assert len(diagram.edges) == 12
    assert all(sum(b) == sum(a) + 1 == diagram.nodes[b]["height"] for a, b in diagram.edges)
    low, high = p.annotate(structure(a=0)), p.annotate(structure(a=1))
    assert list(graphs.hasse_diagram([low, high], p.annotation_lattice(low, p.TRUTH)).edges) == [
        (high, low)
    ]
    with refuses("8 elements exceed the limit of 7"):
        graphs.hasse_diagram(CUBE, limit=7)


def test_contradictions_and_fibres():
    graph = graphs.contradiction_graph(structure(a=0, b=0))
    assert (list(graph), list(graph.edges(data="contradiction"))) == ([p.V0, A, B], [(A, B, 1)])
    fibres = graphs.fibre_graph([structure(a=0), structure(a=0), structure(a=1)])
    image = "s", Triplet(0, 1, 0)
    assert (fibres.in_degree(image), fibres.nodes[image]["count"]) == (2, 3)


def test_plain_sets_and_names_of_orders_are_refused_with_the_cause():
    with refuses("make it a Table"):
        graphs.hasse_diagram([{"a": x} for x in CUBE])
    with refuses("must be of type Lattice"):
        graphs.generated_sublattice(CUBE, "TRUTH")
    assert len(graphs.hasse_diagram([p.Table({"a": x}) for x in CUBE]).edges) == 12
