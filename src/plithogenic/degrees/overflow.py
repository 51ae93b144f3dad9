"""Section 8.4: what the sums of a box can be. A sum of exactly one is no overflow.

`sum_range` gives them as a `Span`. `overflow_possible` asks whether some exceed one, and
`overflow_necessary` whether all do. `paraconsistency` asks both of T + F.
"""

from enum import Enum
from fractions import Fraction
from typing import Generic, TypeAlias, cast, overload

import attrs

from plithogenic.degrees.boxes import Box
from plithogenic.degrees.scales import margin
from plithogenic.errors import expect
from plithogenic.scalars import (
    ZERO,
    Cases,
    Condition,
    RationalLike,
    S,
    Scalar,
    ScalarLike,
    Term,
    Truth,
    all_of,
    choose,
    exact,
    implies,
    maximum,
    minimum,
    negate,
    require,
    total,
)

_AnyBox: TypeAlias = Box[Fraction] | Box[Term]


@attrs.frozen(order=False)
class Span(Generic[S]):
    """A range of sums from `low` to `high`, less `low` itself if `open_below`. It may be empty.

    >>> from plithogenic import Box, paraconsistent_range
    >>> sums = paraconsistent_range(Box((0, 1), (0, 0), (0, 1)))
    >>> sums.contains(1), sums.contains(1.5)
    (False, True)
    """

    low: S
    high: S
    open_below: Truth = False

    def __attrs_post_init__(self) -> None:
        expect(self.open_below, (bool, Condition), "open_below")
        for name in "low", "high":
            object.__setattr__(self, name, exact(getattr(self, name), name))

    def contains(self, value: ScalarLike) -> Truth:
        """Whether the value is one of the sums."""
        x = exact(value)
        return all_of(x >= self.low, x <= self.high, implies(self.open_below, x > self.low))

    @property
    def is_empty(self) -> Truth:
        """Whether there is no such sum."""
        return negate(self.contains(self.high))


def _sums(box: _AnyBox, channels: str | None) -> tuple[Scalar, Scalar]:
    """The sum of some channels' lower ends, and that of their upper ends."""
    expect(box, Box, "the box")
    chosen = box.channels if channels is None else channels.lower()
    places = [2 * place for place, role in enumerate(box.channels) if role in chosen]
    known = 0 < len(chosen) == len(places)
    require(known, "channels = {} must be distinct letters from {}", channels, box.channels)
    return total([box.parts[x] for x in places]), total([box.parts[x + 1] for x in places])


def sum_range(box: Box[S], channels: str | None = None) -> Span[S]:
    """The sums of one value from each of a box's `channels`, such as "tf". The default is all.

    >>> from plithogenic import Box, sum_range
    >>> sum_range(Box(t=(0.4, 0.7), i=(0, 0.2), f=(0.3, 0.5)), "tf").high
    Fraction(6, 5)
    """
    return Span(*cast("tuple[S, S]", _sums(box, channels)))


@overload
def overflow_possible(  # type: ignore[overload-overlap]
    box: Box[Fraction], /, channels: str | None = ..., *, tolerance: RationalLike = ...
) -> bool: ...
@overload
def overflow_possible(
    box: _AnyBox, /, channels: str | None = ..., *, tolerance: ScalarLike = ...
) -> Condition: ...
def overflow_possible(
    box: _AnyBox, /, channels: str | None = None, *, tolerance: ScalarLike = ZERO
) -> Truth:
    """Whether some selection of values from a box sums above one, by more than the `tolerance`.

    `channels`, such as "tf", says which to add. The default is all.

    >>> from plithogenic import Box, overflow_possible
    >>> overflow_possible(Box(t=(0.4, 0.7), i=(0, 0.2), f=(0.3, 0.5)))
    True
    """
    return _sums(box, channels)[1] > 1 + margin(tolerance)


@overload
def overflow_necessary(  # type: ignore[overload-overlap]
    box: Box[Fraction], /, channels: str | None = ..., *, tolerance: RationalLike = ...
) -> bool: ...
@overload
def overflow_necessary(
    box: _AnyBox, /, channels: str | None = ..., *, tolerance: ScalarLike = ...
) -> Condition: ...
def overflow_necessary(
    box: _AnyBox, /, channels: str | None = None, *, tolerance: ScalarLike = ZERO
) -> Truth:
    """Whether every selection of values from a box sums above one, by more than the `tolerance`.

    `channels`, such as "tf", says which to add. The default is all.

    >>> from plithogenic import Box, overflow_necessary
    >>> overflow_necessary(Box(t=(0.4, 0.7), i=(0, 0.2), f=(0.3, 0.5)))
    False
    """
    return _sums(box, channels)[0] > 1 + margin(tolerance)


class Paraconsistency(Enum):
    """Whether T + F exceeds one for no selection from a box, for some, or for all.

    >>> from plithogenic import Box, Paraconsistency, paraconsistency
    >>> paraconsistency(Box((0, 1), (0, 0), (0, 1))) is Paraconsistency.PARTIAL
    True
    """

    TOTALLY_CONSISTENT = "totally consistent"
    PARTIAL = "partial"
    TOTALLY_PARACONSISTENT = "totally paraconsistent"


@overload
def paraconsistency(box: Box[Fraction], /, *, tolerance: RationalLike = ...) -> Paraconsistency: ...
@overload
def paraconsistency(
    box: _AnyBox, /, *, tolerance: ScalarLike = ...
) -> Paraconsistency | Cases[Paraconsistency]: ...
def paraconsistency(
    box: _AnyBox, /, *, tolerance: ScalarLike = ZERO
) -> Paraconsistency | Cases[Paraconsistency]:
    """Whether T + F in a box exceeds one, by more than the `tolerance`, never, sometimes or always.

    >>> from plithogenic import Box, paraconsistency
    >>> paraconsistency(Box(t=(0.4, 0.7), i=(0, 0.2), f=(0.3, 0.5)))
    <Paraconsistency.PARTIAL: 'partial'>
    """
    classes: dict[Paraconsistency, Truth] = {
        Paraconsistency.TOTALLY_PARACONSISTENT: overflow_necessary(box, "tf", tolerance=tolerance),
        Paraconsistency.PARTIAL: overflow_possible(box, "tf", tolerance=tolerance),
        Paraconsistency.TOTALLY_CONSISTENT: True,
    }
    return choose(classes.items())


def consistent_range(box: Box[S]) -> Span[S]:
    """The values that T + F takes in a box and that are at most one.

    >>> from plithogenic import Box, consistent_range
    >>> consistent_range(Box(t=(0.4, 0.7), i=(0, 0.2), f=(0.3, 0.5))).low
    Fraction(7, 10)
    """
    sums = sum_range(box, "tf")
    return Span(sums.low, minimum(sums.high, 1))


def paraconsistent_range(box: Box[S]) -> Span[S]:
    """The values that T + F takes in a box and that exceed one.

    >>> from plithogenic import Box, paraconsistent_range
    >>> paraconsistent_range(Box(t=(0.4, 0.7), i=(0, 0.2), f=(0.3, 0.5))).high
    Fraction(6, 5)
    """
    sums = sum_range(box, "tf")
    return Span(maximum(sums.low, 1), sums.high, open_below=sums.low <= 1)
