"""Exact rational numbers: `rational` reads one, and `written` prints it."""

import re
import sys
from decimal import Decimal
from fractions import Fraction
from typing import Protocol, TypeAlias

from plithogenic.errors import InvalidValueError, WrongTypeError, brief
from plithogenic.scalars.fast import Rational, ratio

MAX_DIGITS = 1000
"""The most characters in a written number, and its largest exponent."""

_WRITTEN = re.compile(r"[+-]?(?:\d+/\d+|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE]([+-]?\d+))?)", re.ASCII)
_LONG_RATIO = re.compile(r"(-?\d{1,50000})(?:/([1-9]\d{0,49999}))?", re.ASCII)


class NumpyScalar(Protocol):
    """What marks a numpy number, without importing numpy."""

    @property
    def dtype(self) -> object: ...
    def __float__(self) -> float: ...


RationalLike: TypeAlias = Fraction | int | float | Decimal | str | NumpyScalar


def rational(value: object, name: str = "the value") -> Fraction:
    """Read a number exactly. A float is the decimal that it prints as.

    >>> from plithogenic.scalars import rational
    >>> rational(0.1), rational("5/6")
    (Fraction(1, 10), Fraction(5, 6))
    """
    if type(value) is Rational:
        return value
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        return ratio(*map(int, value.as_integer_ratio()))
    numpy = sys.modules.get("numpy")
    if isinstance(value, float | Decimal | str) or (numpy and isinstance(value, numpy.number)):
        return _parse(str(value).strip(), name)
    raise WrongTypeError(f"{name} must be a number, not {brief(value)}")


def _parse(text: str, name: str) -> Fraction:
    if len(text) > MAX_DIGITS:
        raise InvalidValueError(f"{name} = {brief(text)} has more than {MAX_DIGITS} digits")
    written = _WRITTEN.fullmatch(text)
    if written is None:
        raise InvalidValueError(f"{name} = {brief(text)} is not a finite number")
    if written[1] and abs(int(written[1])) > MAX_DIGITS:
        raise InvalidValueError(f"{name} = {brief(text)} has an exponent beyond ±{MAX_DIGITS}")
    if "/" not in text:
        return ratio(*Decimal(text).as_integer_ratio())
    try:
        return ratio(*map(int, text.split("/")))
    except ZeroDivisionError:
        raise InvalidValueError(f"{name} = {brief(text)} divides by zero") from None


def read_long(text: str) -> Fraction:
    """`rational`, and also the long ratios that exact arithmetic builds."""
    parts = _LONG_RATIO.fullmatch(text)
    if parts is None:
        return rational(text)
    return ratio(int(Decimal(parts[1])), int(Decimal(parts[2] or 1)))


def written(value: Fraction) -> str:
    """The number as text that `rational` reads back: a decimal where a float shows it exactly.

    >>> from fractions import Fraction
    >>> from plithogenic.scalars import written
    >>> written(Fraction(1, 4)), written(Fraction(1, 3)), written(Fraction(2))
    ('0.25', '1/3', '2')
    """
    if value.denominator != 1 and abs(value) < sys.maxsize:
        decimal = repr(float(value))
        if Decimal(decimal) == value:
            return decimal
    return str(ratio(*value.as_integer_ratio()))
