"""`Wrapped`, what terms and conditions share: an immutable formula that sympy and pickle take."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING, Any, NoReturn, Self

from plithogenic.errors import InvalidValueError
from plithogenic.scalars import formulas
from plithogenic.scalars.formulas import Formula
from plithogenic.scalars.nodes import Node, is_symbolic, shared, walk
from plithogenic.scalars.tracing import not_in_a_proof

if TYPE_CHECKING:
    from plithogenic.scalars.expressions import Expr

_LONGEST_SHOWN = 200
_UNSEEN = "a number's text or sympy form is read: use arithmetic, abs, root, minimum and maximum"


class Wrapped:
    __slots__ = ("_expr", "formula")
    formula: Formula
    _expr: Expr

    @classmethod
    def wrap(cls, formula: Formula) -> Self:
        wrapped = object.__new__(cls)
        _set_formula(wrapped, formula)
        return wrapped

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} is immutable")

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if hasattr(Fraction, name) and name[0] != "_":
                not_in_a_proof(f"a number's {name} is read: use arithmetic and comparisons")
            raise AttributeError(f"a {type(self).__name__} has no attribute {name!r}")

    def _written(self) -> Expr | None:
        not_in_a_proof(_UNSEEN)
        if not hasattr(self, "_expr"):
            from plithogenic.scalars.expressions import to_sympy

            object.__setattr__(self, "_expr", to_sympy(self.formula))
        return self._expr

    @property
    def expr(self) -> Expr:
        """The sympy expression."""
        if (expr := self._written()) is None:
            raise InvalidValueError(f"the exact form of {self} is too long to write: round it")
        return expr

    @property
    def free_symbols(self) -> set[Expr]:
        """The sympy symbols that it depends on."""
        return set(self.expr.free_symbols) if is_symbolic(self.formula) else set()

    def _sympy_(self) -> Expr:
        return self.expr

    def _latex(self, printer: Any) -> str:
        expr = self._written()
        return rf"\approx {self:.15g}" if expr is None else str(printer._print(expr))

    def _repr_latex_(self) -> str:
        return f"${latex(self)}$"

    def __repr__(self) -> str:
        expr = self._written()
        text = "" if expr is None else str(expr)
        readable = is_symbolic(self.formula) or 0 < len(text) <= _LONGEST_SHOWN
        return text if readable or type(self.formula) is not Node else f"≈{self:.15g}"

    def __reduce__(self) -> tuple[object, ...]:
        """As a flat list of steps: a long calculation would be too deep for pickle."""
        places = {node: [place] for place, node in enumerate(walk(self.formula))}
        steps = [(x.op, is_symbolic(x), [places.get(arg, arg) for arg in x.args]) for x in places]
        return _replayed, (type(self), steps or self.formula)


_set_formula = vars(Wrapped)["formula"].__set__


def _replayed(kind: type[Wrapped], steps: Formula | list[Any]) -> Wrapped:
    if not isinstance(steps, list):
        return kind.wrap(steps)
    done: list[Formula] = []
    for op, symbolic, given in steps:
        args = [done[x[0]] if type(x) is list else x for x in given]
        if symbolic or op != "sympy":
            done.append(shared(op, *args) if symbolic else formulas.rebuilt(Node(op, (0, 0)), args))
        else:
            from plithogenic.scalars.constants import foreign

            done.append(foreign(*args))
    return kind.wrap(done[-1])


def latex(value: object) -> str:
    """LaTeX for a number, or for any of our values that `sympy.latex` knows."""
    import sympy

    return str(sympy.latex(value if hasattr(value, "_latex") else sympy.sympify(value)))
