"""`rounded_constant` says when a result may rest on a constant that was rounded to a float."""

from __future__ import annotations

from fractions import Fraction

from plithogenic.scalars import written
from plithogenic.scalars.formulas import Formula
from plithogenic.scalars.nodes import walk

_NEAR = Fraction(1, 10**13)


def _meant(value: Fraction) -> str:
    simple, square = value.limit_denominator(1000), (value * value).limit_denominator(1000)
    if abs(simple - value) < _NEAR:
        return f"Fraction({simple.numerator}, {simple.denominator})"
    return f'root("{square}")' if abs(square - value * value) < _NEAR else ""


def rounded_constant(formulas: list[Formula]) -> str:
    constants = {x for node in walk(*formulas) for x in node.args if isinstance(x, Fraction)}
    for value in sorted(x for x in constants if x.denominator > 10**12):
        if meant := _meant(value):
            return f"The constant {written(value)} looks like a rounded float: write {meant}"
    return ""
