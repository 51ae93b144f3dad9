"""`Condition`, a comparison of terms, and `require`, which holds a value to one."""

from __future__ import annotations

import operator
import sys
from collections.abc import Callable
from fractions import Fraction
from typing import Protocol, Self, TypeAlias, cast

from plithogenic.errors import InvalidValueError, PlithogenicError, UndecidedError, brief
from plithogenic.scalars import formulas
from plithogenic.scalars.formulas import Formula
from plithogenic.scalars.handover import Wrapped
from plithogenic.scalars.nodes import Node
from plithogenic.scalars.rationals import written
from plithogenic.scalars.tracing import tracer


class SympyLike(Protocol):
    """What marks a sympy expression, without importing sympy."""

    @property
    def free_symbols(self) -> object: ...


def is_sympy(value: object) -> bool:
    sympy = sys.modules.get("sympy")
    return sympy is not None and isinstance(value, sympy.Basic)


class Condition(Wrapped):
    """A comparison of terms. While it depends on a symbol, `bool()` raises `UndecidedError`.

    Combine conditions with `&` and `|`. In any other use it acts as its truth value does.

    >>> from plithogenic import symbolic
    >>> x = symbolic.symbol("x")
    >>> (x > 0) & (x < 1)
    (x > 0) & (x < 1)
    """

    __slots__ = ()

    def __new__(cls, value: Truth | SympyLike) -> Self:
        return cls.wrap(truth_formula(value))

    def __bool__(self) -> bool:
        formula = self.formula
        if isinstance(formula, Node) and (watcher := tracer()) is not None:
            return watcher.branch(formula)
        if isinstance(formula, Node) and not self.expr.is_Atom:
            raise UndecidedError(
                f"{brief(self)} depends on symbols, so it is neither True nor False: substitute "
                "values, or write the formula with minimum, maximum and all_of in place of if"
            )
        return bool(self.expr if isinstance(formula, Node) else formula)

    def __and__(self, other: Truth) -> Condition:
        return Condition.wrap(formulas.connect("and", [self.formula, truth_formula(other)]))

    def __or__(self, other: Truth) -> Condition:
        return Condition.wrap(formulas.connect("or", [self.formula, truth_formula(other)]))

    def __invert__(self) -> Condition:
        return Condition.wrap(formulas.negation(self.formula))

    __rand__ = __and__
    __ror__ = __or__

    def _is_open(self) -> bool:
        return isinstance(self.formula, Node) and tracer() is None and not self.expr.is_Atom

    def __eq__(self, other: object) -> bool:
        if self._is_open() and not isinstance(other, bool):
            return isinstance(other, Condition) and bool(self.expr == other.expr)
        return bool(self) == other

    def __hash__(self) -> int:
        return hash(self.expr if self._is_open() else bool(self))

    def __index__(self) -> int:
        return int(bool(self))

    def __add__(self, other: int | Condition) -> int:
        """Conditions count as truth values do, as in `sum(x > 0 for x in parts)`."""
        return bool(self) + other

    __radd__ = __add__


def _as_bool(name: str) -> Callable[..., object]:
    function = getattr(operator, name.removeprefix("r") if name[0] == "r" else name)
    return lambda *both: function(
        *((both[1], bool(both[0])) if name[0] == "r" else (bool(both[0]), *both[1:]))
    )


for _name in "sub rsub mul rmul xor rxor neg lt le gt ge".split():  # noqa: SIM905
    setattr(Condition, f"__{_name}__", _as_bool(_name))


Truth: TypeAlias = bool | Condition
"""The type of a truth value: a `bool`, or a `Condition` where terms are compared.

It is neither the order `TRUTH` nor a degree of truth.

>>> from plithogenic import Truth, is_hyper_true, symbolic
>>> isinstance(is_hyper_true(symbolic.triplet("x")), Truth)
True
"""


def truth_formula(value: object) -> Formula:
    if isinstance(value, Condition | bool):
        return value if isinstance(value, bool) else value.formula
    from plithogenic.scalars.expressions import condition

    return condition(value)


def require(
    condition: Truth,
    rule: str,
    *values: object,
    error: type[PlithogenicError] = InvalidValueError,
) -> None:
    """Raise an `error` unless a condition can hold. In a proof it becomes an assumption or a goal.

    The message is `rule`, with the `values` in its braces.

    >>> from plithogenic import exact, require
    >>> require(exact(0.7) + 0.6 <= 1, "{} and {} sum above 1", 0.7, 0.6)
    Traceback (most recent call last):
    plithogenic.errors.InvalidValueError: 0.7 and 0.6 sum above 1
    """
    if condition is True or (formula := truth_formula(condition)) is True:
        return

    def message() -> str:
        shown = (written(x)[:80] if isinstance(x, Fraction) else brief(x) for x in values)
        pieces = rule.split("{}")  # Any other brace is text.
        return "".join(map(operator.add, pieces, [*shown, *[""] * len(pieces)]))

    if (watcher := tracer()) is not None:
        watcher.oblige(cast("Node | bool", formula), error, message)
    elif not isinstance(formula, Node) or Condition.wrap(formula).expr.doit() == False:  # noqa: E712
        raise error(message())
