"""Degrees whose channels are intervals.

An `Interval` has one channel and a `Box` three or four. `Ranged` is what they share.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, TypeAlias, cast, overload

from plithogenic.degrees.base import Degree, Part, Shape, proved_closed, shape_of
from plithogenic.degrees.points import Quadruple, Triplet
from plithogenic.degrees.scales import UNIT, Scale
from plithogenic.errors import InvalidValueError, MismatchError, Verbatim, WrongTypeError, brief
from plithogenic.scalars import RationalLike, S, ScalarLike, Term, latex, require


class Ranged(Degree[S]):
    """Parts come in pairs: a channel's lower endpoint, then its upper one."""

    __slots__ = ()

    def endpoints(self) -> list[tuple[S, S]]:
        """Each channel's (low, high)."""
        return list(zip(self.parts[::2], self.parts[1::2], strict=True))

    def admit(self, shape: Shape, values: Iterable[object]) -> None:
        super().admit(shape, values)  # Not in `check`, which a subclass may override.
        for (low, high), name in zip(self.endpoints(), self.shape.names[::2], strict=True):
            rule = "the interval [{}, {}] is reversed: {} must not exceed the upper end"
            require(low <= high, rule, low, high, Verbatim(name))

    def _latex(self, printer: object = None) -> str:
        channels = (rf"\left[{latex(low)}, {latex(high)}\right]" for low, high in self.endpoints())
        return r" \times ".join(channels)


@proved_closed
class Interval(Ranged[S]):
    """The numbers from `low` to `high` on a `scale`. Orders compare its endpoints, not inclusion.

    >>> from plithogenic import PRODUCT, Interval
    >>> PRODUCT.meet(Interval(0.2, 0.9), Interval(0.4, 0.5))
    Interval(0.2, 0.5)
    """

    __slots__ = ()
    low, high = Part("t"), Part("t")
    if TYPE_CHECKING:
        _twins: tuple[Interval[Fraction], Interval[Term]]

    @overload
    def __init__(
        self: Interval[Fraction], low: RationalLike, high: RationalLike, *, scale: Scale = UNIT
    ) -> None: ...
    @overload
    def __init__(
        self: Interval[Term], low: ScalarLike, high: ScalarLike, *, scale: Scale = UNIT
    ) -> None: ...
    def __init__(self, low: object, high: object, *, scale: Scale = UNIT) -> None:
        self.admit(self.declared_shape(scale), (low, high))

    def __iter__(self) -> Iterator[S]:
        return iter(self.parts)


_R: TypeAlias = Interval[Fraction] | Sequence[RationalLike]
_X: TypeAlias = Interval[Fraction] | Interval[Term] | Sequence[ScalarLike]


@proved_closed
class Box(Ranged[S], fields="tifn"):
    """A verdict of intervals: a (low, high) pair for each of `t`, `i` and `f`, on one `scale`.

    `n` adds a fourth interval, for neutrality.

    >>> from plithogenic import Box
    >>> box = Box(t=(0.4, 0.7), i=(0, 0.2), f=(0.3, 0.5))
    >>> box.t, box.midpoint
    (Interval(0.4, 0.7), Triplet(0.55, 0.1, 0.4))
    """

    __slots__ = ()
    if TYPE_CHECKING:
        _twins: tuple[Box[Fraction], Box[Term]]

    @overload
    def __init__(
        self: Box[Fraction], t: _R, i: _R, f: _R, *, n: _R | None = None, scale: Scale = UNIT
    ) -> None: ...
    @overload
    def __init__(
        self: Box[Term], t: _X, i: _X, f: _X, *, n: _X | None = None, scale: Scale = UNIT
    ) -> None: ...
    def __init__(
        self, t: object, i: object, f: object, *, n: object = None, scale: Scale = UNIT
    ) -> None:
        channels = {"t": t, "i": i, "f": f} if n is None else {"t": t, "i": i, "n": n, "f": f}
        ends = [end for role, pair in channels.items() for end in _pair(pair, role, scale)]
        names = tuple(f"{role.upper()}_{end}" for role in channels for end in ("low", "high"))
        self.admit(shape_of(scale, names, "".join(role * 2 for role in channels)), ends)

    @property
    def channels(self) -> str:
        """The channels in order: "tif" or "tinf"."""
        return self.shape.roles[::2]

    def channel(self, role: str) -> Interval[S]:
        """The interval of channel "t", "i", "n" or "f"."""
        if role not in set(self.channels):
            raise InvalidValueError(f"{role!r} is not among the channels {self.channels!r}")
        low, high = self.endpoints()[self.channels.index(role)]
        return Interval(low, high, scale=self.scale)

    @property
    def t(self) -> Interval[S]:
        """The interval of truth."""
        return self.channel("t")

    @property
    def i(self) -> Interval[S]:
        """The interval of indeterminacy."""
        return self.channel("i")

    @property
    def n(self) -> Interval[S] | None:
        """Neutrality, or None in a box of three channels."""
        return self.channel("n") if "n" in self.channels else None

    @property
    def f(self) -> Interval[S]:
        """The interval of falsity."""
        return self.channel("f")

    @property
    def midpoint(self) -> Triplet[S] | Quadruple[S]:
        """The centre of the box."""
        centres = ((low + high) / 2 for low, high in self.endpoints())
        kind = cast("type[Degree[S]]", Quadruple if "n" in self.channels else Triplet)
        return cast("Triplet[S] | Quadruple[S]", kind(*centres, scale=self.scale))

    @property
    def widths(self) -> tuple[S, ...]:
        """Each channel's width as a share of the scale's range (Section 6.7)."""
        reach = self.scale.high - self.scale.low
        return tuple((high - low) / reach for low, high in self.endpoints())

    def _arguments(self, parts: list[str]) -> Iterable[str]:
        channels = zip(self.channels, parts[::2], parts[1::2], strict=True)
        return (f"{role}=({low}, {high})" for role, low, high in channels)


def _pair(channel: object, role: str, scale: Scale) -> Sequence[object]:
    if isinstance(channel, Interval):
        if channel.scale is not scale:
            raise MismatchError(f"{channel!r} must have the same scale as its box, {scale!r}")
        return channel.parts
    if isinstance(channel, tuple | list) and len(channel) == 2:
        return channel
    raise WrongTypeError(f"{role.upper()} must be a (low, high) pair, not {brief(channel)}")
