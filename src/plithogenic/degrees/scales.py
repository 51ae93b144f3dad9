"""A `Scale` is the range that a degree's parts may take: `UNIT`, `OVERSET` or `OFFSET`."""

from collections.abc import Callable, Iterable
from enum import Enum
from functools import lru_cache

from plithogenic.errors import Verbatim
from plithogenic.scalars import ZERO, Scalar, ScalarLike, Term, as_term, exact, require


class Scale(Enum):
    """The range of a degree's parts, from `low` to `high`: `UNIT`, `OVERSET` or `OFFSET`.

    >>> from plithogenic import Scale
    >>> Scale.OFFSET.low, Scale.OFFSET.high
    (-1, 2)
    """

    UNIT = (0, 1)
    OVERSET = (0, 2)
    OFFSET = (-1, 2)

    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high
        self._rule = f"{{}} = {{}} is outside the {self._name_.lower()} scale [{low}, {high}]"
        # Models emit few distinct decimals, and reading one costs ten look-ups.
        self.admit_plain: Callable[[float, str], Scalar] = lru_cache(maxsize=4096)(self._admit)

    def _admit(self, value: object, name: str) -> Scalar:
        number = exact(value, name)
        if (inside := (number >= self.low) & (number <= self.high)) is not True:
            require(inside, self._rule, Verbatim(name), number)
        return number

    def admit(self, value: object, name: str) -> Scalar:
        """Read a number exactly, and refuse it if it lies outside the scale."""
        if type(value) is float or type(value) is int:
            return self.admit_plain(value, name)
        return self._admit(value, name)

    def to_unit(self, value: Scalar) -> Scalar:
        """How far along the scale a value lies, from 0 to 1."""
        return value if self is Scale.UNIT else (value - self.low) / (self.high - self.low)

    def from_unit(self, share: Scalar) -> Scalar:
        """The inverse of `to_unit`."""
        return share if self is Scale.UNIT else share * (self.high - self.low) + self.low

    def __repr__(self) -> str:
        return self.name

    __hash__ = object.__hash__  # Enum's own hash runs Python code, on a hot path.


UNIT = Scale.UNIT
"""The usual scale, from 0 to 1, and the default of every degree.

>>> from plithogenic import UNIT, Triplet
>>> Triplet(1, 0, 0).scale is UNIT
True
"""

OVERSET = Scale.OVERSET
"""The scale from 0 to 2, on which a degree may exceed one. Protocol S4-O.A uses it.

>>> from plithogenic import OVERSET, Triplet
>>> Triplet(1.5, 0, 0, scale=OVERSET).t
Fraction(3, 2)
"""

OFFSET = Scale.OFFSET
"""The scale from -1 to 2, on which a degree may also be negative. Audits use it.

>>> from plithogenic import OFFSET, Triplet
>>> Triplet(-0.5, 0, 2, scale=OFFSET).t
Fraction(-1, 2)
"""


def uniform(values: Iterable[Scalar]) -> tuple[Scalar, ...]:
    """All fractions, or else all terms."""
    parts = tuple(values)
    return tuple(map(as_term, parts)) if Term in map(type, parts) else parts


def margin(tolerance: ScalarLike) -> Scalar:
    """A tolerance, read exactly."""
    if tolerance is ZERO:
        return ZERO
    value = exact(tolerance, "tolerance")
    require(value >= 0, "tolerance = {} must not be negative", value)
    return value
