"""What a claim's arguments range over. One domain serves the solver and every sampler.

A `Domain` builds a value through the public constructors, from the numbers and labels that a
`Source` hands it: symbols in a proof, a model's values in a replay, random ones in a test.
`numbers`, `one_of`, `lists`, `tuples` and `tables` give plain data; `like`, `triplets` and `boxes`
give degrees; `evaluations` and `structures` add labels, which `Spectra` chooses.
"""

from plithogenic.domains.degrees import (
    boxes,
    intervals,
    like,
    quadruples,
    refined,
    triplets,
    weights,
)
from plithogenic.domains.labelled import (
    STATEMENT,
    aligned,
    annotations,
    decompositions,
    evaluations,
    structures,
)
from plithogenic.domains.plain import lists, numbers, one_of, tables, tuples
from plithogenic.domains.recipes import (
    ANY_SPECTRUM,
    LABELS,
    ONE_SPECTRUM,
    Domain,
    Source,
    Spectra,
    grid,
)
from plithogenic.domains.typed import of_type

__all__ = [
    "ANY_SPECTRUM", "LABELS", "ONE_SPECTRUM", "STATEMENT", "Domain", "Source", "Spectra", "aligned",
    "annotations", "boxes", "decompositions", "evaluations", "grid", "intervals", "like", "lists",
    "numbers", "of_type", "one_of", "quadruples", "refined", "structures", "tables", "triplets",
    "tuples", "weights",
]  # fmt: skip
