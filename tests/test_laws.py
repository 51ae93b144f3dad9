"""Each law, run on uninterpreted operations, must read as the textbook statement."""

from types import SimpleNamespace

import pytest
import sympy

from plithogenic import Lattice, Term, laws
from plithogenic.symbolic import symbol


def free(name):
    return lambda *values: Term(sympy.Function(name, real=True)(*values))


class Free(Lattice):
    top, bottom = symbol("top"), symbol("bottom")
    meet, join = staticmethod(free("m")), staticmethod(free("j"))
    __call__ = encode = norm = staticmethod(free("f"))
    decode = conorm = staticmethod(free("g"))
    target = SimpleNamespace(meet=free("M"), join=free("J"))
    source = SimpleNamespace(meet=free("m"), join=free("j"))


def iff(a, b):
    return f"Or(Not({a}), {b}) & Or(Not({b}), {a})"


STATEMENTS = [
    *("Eq(m(a, b), m(b, a))", "Eq(j(a, b), j(b, a))"),
    *("Eq(m(m(a, b), c), m(a, m(b, c)))", "Eq(j(j(a, b), c), j(a, j(b, c)))"),
    *("Eq(m(a, j(a, b)), a)", "Eq(j(a, m(a, b)), a)", "Eq(m(a, a), a)", "Eq(j(a, a), a)"),
    iff("Eq(m(a, b), a)", "Eq(j(a, b), b)"),
    *("Eq(m(a, j(b, c)), j(m(a, b), m(a, c)))", "Eq(j(a, m(b, c)), m(j(a, b), j(a, c)))"),
    *("Eq(m(a, top), a)", "Eq(j(a, bottom), a)"),
    *("Eq(f(m(a, b)), M(f(a), f(b)))", "Eq(f(j(a, b)), J(f(a), f(b)))"),
    *("Ne(f(a), f(b)) | Eq(a, b)", "Eq(g(f(a)), a)"),
    *("Eq(f(a, a), 0)", "Eq(f(a, b), f(b, a))", "(f(a, b) >= 0) & (f(a, b) <= 1)"),
    *("Eq(f(a, b), f(b, a))", "Eq(f(f(a, b), c), f(a, f(b, c)))", "(a > b) | (f(a, c) <= f(b, c))"),
    *("(f(a, b) >= 0) & (f(a, b) <= 1)", "Eq(f(a, 1), a)", "Eq(g(a, b), 1 - f(1 - a, 1 - b))"),
    *("Eq(f(a, b), f(b, a))", iff("Eq(f(a, b), 0)", "Eq(a, b)"), "f(a, c) <= f(a, b) + f(b, c)"),
]
LAWS = (
    tuple(law for law in laws.DISTRIBUTIVE_LATTICE if not law.makes)
    + laws.BOUNDED
    + laws.HOMOMORPHISM
    + laws.RECODING
)
LAWS += laws.CONTRADICTION + laws.T_NORM + laws.METRIC
NAMES = {x: sympy.Function(x, real=True) for x in "mjMJfg"}
NAMES |= {x: symbol(x).expr for x in ("a", "b", "c", "top", "bottom")}


@pytest.mark.parametrize(("law", "statement"), list(zip(LAWS, STATEMENTS, strict=True)))
def test_what_each_law_says(law, statement):
    said = law.holds(Free(), *map(symbol, "abc"[: law.arity])).expr.doit()
    assert said == sympy.sympify(statement, NAMES).doit()
