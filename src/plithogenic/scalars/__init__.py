"""Exact numbers, symbolic terms, and the primitives that formulas are written in.

`rationals` reads numbers and `fast` computes with them. A `Term` wraps a graph (`nodes`), built by
`formulas`. `constants` and `radicals` decide its comparisons where it has no symbol, `expressions`
hands it to sympy, and `tracing` lets the prover watch.
"""

from plithogenic.scalars.conditions import Condition, Truth, require
from plithogenic.scalars.fast import trusted
from plithogenic.scalars.handover import latex
from plithogenic.scalars.primitives import (
    HALF,
    ONE,
    ZERO,
    Cases,
    all_of,
    any_of,
    choose,
    dot,
    equal,
    iff,
    implies,
    manhattan,
    maximum,
    minimum,
    negate,
    root,
    select,
    share,
    total,
)
from plithogenic.scalars.rationals import RationalLike, rational, written
from plithogenic.scalars.terms import S, Scalar, ScalarLike, Term, as_term, exact, show

__all__ = [
    "HALF", "ONE", "ZERO", "Cases", "Condition", "RationalLike", "S", "Scalar", "ScalarLike",
    "Term", "Truth", "all_of", "any_of", "as_term", "choose", "dot", "equal", "exact", "iff",
    "implies", "latex", "manhattan", "maximum", "minimum", "negate", "rational", "require", "root",
    "select", "share", "show", "total", "trusted", "written",
]  # fmt: skip
