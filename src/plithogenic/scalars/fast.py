"""`Rational`, the fraction that the package hands out, and the shortcuts for arithmetic on it.

This is the only module that reads `Fraction`'s private fields. Symbols never come this way, so no
proof covers it: the tests hold each function to a naive version.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Sequence
from decimal import ROUND_05UP, Context, Decimal
from fractions import Fraction
from functools import cache, wraps
from math import floor, gcd, isfinite
from typing import TypeVar, cast

import attrs

from plithogenic.errors import DivisionError
from plithogenic.scalars.ufuncs import as_printed

T = TypeVar("T")
_new = object.__new__


class Rational(Fraction):
    """A `Fraction` beside which a float means the decimal that it prints as.

    >>> from plithogenic import exact
    >>> tenth = exact(0.1)
    >>> tenth == 0.1, tenth * 0.5, f"{tenth:.2f}"
    (True, Fraction(1, 20), '0.10')
    """

    __slots__ = ("_hash",)
    _numerator: int
    _denominator: int
    _hash: int

    def __repr__(self) -> str:
        return f"Fraction({Decimal(self._numerator)}, {Decimal(self._denominator)})"

    def __str__(self) -> str:  # Decimal prints integers of any length; str refuses long ones.
        return f"{Decimal(self._numerator)}/{Decimal(self._denominator)}".removesuffix("/1")

    def __hash__(self) -> int:  # type: ignore[override]
        try:
            return self._hash
        except AttributeError:
            self._hash = Fraction.__hash__(self)
            return self._hash

    def __float__(self) -> float:
        return self._numerator / self._denominator

    __array_ufunc__ = as_printed

    def __format__(self, style: str) -> str:
        if style.endswith(("f", "F", "%")):
            # This rounding keeps a value that is just off a tie from looking like one.
            digits = Context(prec=2000 + self._numerator.bit_length(), rounding=ROUND_05UP)
            return format(digits.divide(self._numerator, self._denominator), style)
        return format(float(self) if "." in style or style[-1:].isalpha() else str(self), style)


def ratio(numerator: int, denominator: int = 1) -> Rational:
    """The fraction in its lowest terms."""
    if denominator <= 0:
        if not denominator:
            raise DivisionError("cannot divide by 0: it is zero")
        numerator, denominator = -numerator, -denominator
    common, result = gcd(numerator, denominator), _new(Rational)
    result._numerator, result._denominator = numerator // common, denominator // common
    return result


def operand(value: object) -> Rational | None:
    """A finite number of Python's or numpy's, exactly. Anything else gives None."""
    if type(value) is int:
        return ratio(value)
    if isinstance(value, int | Fraction):
        return value if type(value) is Rational else ratio(*map(int, value.as_integer_ratio()))
    numpy = sys.modules.get("numpy")
    if isinstance(value, float) or (numpy and isinstance(value, numpy.floating | numpy.integer)):
        value = Decimal(str(value)) if isfinite(cast("float", value)) else None
    finite = isinstance(value, Decimal) and value.is_finite()
    return ratio(*cast("Decimal", value).as_integer_ratio()) if finite else None


def _on_parts(name: str, formula: Callable[[int, int, int, int], object]) -> None:
    """Install an operator of a/b and c/d. Other operands meet `Fraction`'s own."""
    inherited = getattr(Fraction, f"__{name}__")

    def method(self: Rational, other: object) -> object:
        if type(other) is int:
            return formula(self._numerator, self._denominator, other, 1)
        that = other if type(other) is Rational else operand(other)
        if that is None:  # Fraction's own power would round the base to a float.
            rounds = name == "pow" and not isinstance(other, float | complex)
            return NotImplemented if rounds else inherited(self, other)
        return formula(self._numerator, self._denominator, that._numerator, that._denominator)

    setattr(Rational, f"__{name}__", method)


_FORMULAS: dict[str, Callable[[int, int, int, int], object]] = {
    "add radd": lambda a, b, c, d: ratio(a * d + c * b, b * d),
    "sub": lambda a, b, c, d: ratio(a * d - c * b, b * d),
    "rsub": lambda a, b, c, d: ratio(c * b - a * d, b * d),
    "mul rmul": lambda a, b, c, d: ratio(a * c, b * d),
    "truediv": lambda a, b, c, d: ratio(a * d, b * c),
    "rtruediv": lambda a, b, c, d: ratio(b * c, a * d),
    "eq": lambda a, b, c, d: a == c and b == d,
    "lt": lambda a, b, c, d: a * d < c * b,
    "le": lambda a, b, c, d: a * d <= c * b,
    "gt": lambda a, b, c, d: a * d > c * b,
    "ge": lambda a, b, c, d: a * d >= c * b,
    "floordiv": lambda a, b, c, d: _divided(a, b, c, d)[0],
    "rfloordiv": lambda a, b, c, d: _divided(c, d, a, b)[0],
    "mod": lambda a, b, c, d: _divided(a, b, c, d)[1],
    "rmod": lambda a, b, c, d: _divided(c, d, a, b)[1],
    "divmod": lambda a, b, c, d: _divided(a, b, c, d),
    "rdivmod": lambda a, b, c, d: _divided(c, d, a, b),
    "pow": lambda a, b, c, d: _power(ratio(a, b), ratio(c, d)),
    "rpow": lambda a, b, c, d: _power(ratio(c, d), ratio(a, b)),
}
for _operators, _formula in _FORMULAS.items():
    for _name in _operators.split():
        _on_parts(_name, _formula)


def _divided(a: int, b: int, c: int, d: int) -> tuple[int, Rational]:
    whole = floor(ratio(a * d, c * b))
    return whole, ratio(a * d - whole * c * b, b * d)


def _power(base: Rational, exponent: Rational) -> object:
    if exponent._denominator > 1:
        from plithogenic.scalars.terms import Term  # A root is no fraction, and no float either.

        return Term(base) ** exponent
    top, bottom = (part ** abs(exponent._numerator) for part in base.as_integer_ratio())
    return ratio(top, bottom) if exponent._numerator >= 0 else ratio(bottom, top)


def _kept(method: Callable[..., object]) -> Callable[..., object]:
    def kept(self: Rational, *arguments: int, **options: int) -> object:
        result = method(self, *arguments, **options)
        return operand(result) if isinstance(result, Fraction) else result

    return kept


for _name in "__neg__", "__pos__", "__abs__", "__round__", "limit_denominator":
    setattr(Rational, _name, _kept(getattr(Fraction, _name)))


def picking(smaller: bool, general: Callable[[object, object], object]) -> Callable[..., object]:
    """`general`, which gives the smaller or else the larger number, with a shortcut."""

    def pick(a: object, b: object) -> object:
        if type(a) is Rational and type(b) is Rational:
            at_most = a._numerator * b._denominator <= b._numerator * a._denominator
            return a if at_most is smaller else b
        return general(a, b)

    return wraps(general)(pick)


def total(values: Iterable[object]) -> Rational | None:
    """The sum, over a common denominator and reduced once. None unless all are our fractions."""
    numerator, common = 0, 1
    for value in values:
        if type(value) is not Rational:
            return None
        if common % value._denominator:
            growth = value._denominator // gcd(common, value._denominator)
            numerator, common = numerator * growth, common * growth
        numerator += value._numerator * (common // value._denominator)
    return ratio(numerator, common)


def folded(formula: Callable[..., tuple[int, int]], values: Sequence[object]) -> Rational | None:
    """A formula of a/b and c/d, folded over some values. None unless all are our fractions."""
    first = values[0]
    if type(first) is not Rational:
        return None
    a, b = first._numerator, first._denominator
    for value in values[1:]:
        if type(value) is not Rational:
            return None
        a, b = formula(a, b, value._numerator, value._denominator)
    return ratio(a, b)


def manhattan(left: Iterable[object], right: Iterable[object]) -> Rational | None:
    """The sum of a few absolute differences. None unless all are our fractions."""
    numerator, common = 0, 1
    for a, b in zip(left, right, strict=True):
        if type(a) is not Rational or type(b) is not Rational:
            return None
        both = a._denominator * b._denominator
        gap = abs(a._numerator * b._denominator - b._numerator * a._denominator)
        numerator, common = numerator * both + gap * common, common * both
    return ratio(numerator, common)


def dot(left: Iterable[object], right: Iterable[object]) -> Rational | None:
    """The sum of a few products. None unless all are our fractions."""
    numerator, common = 0, 1
    for a, b in zip(left, right, strict=True):
        if type(a) is not Rational or type(b) is not Rational:
            return None
        both = a._denominator * b._denominator
        numerator, common = numerator * both + a._numerator * b._numerator * common, common * both
    return ratio(numerator, common)


@cache
def _names(kind: type) -> list[str]:
    return [field.name for field in attrs.fields(kind)]


def trusted(kind: type[T], *fields: object) -> T:
    """Build a record from fields that the proof catalogue shows to be valid."""
    record = _new(kind)
    for name, value in zip(_names(cast("type", kind)), fields, strict=True):
        object.__setattr__(record, name, value)
    return record
