"""Lattices as objects apart from their elements, and the combinators that build them.

`Chain` orders scalars, `Lattice.dual` reverses an order, `Product` and `Power` order tuples and
tables place by place, `Sparse` lets labels be absent, and `Homomorphism` maps between lattices.
Having bounds is a type, `BoundedLattice`, and a combinator has the bounds that its parts have.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, Generic, Self, cast, overload

import attrs
from typing_extensions import TypeVar

from plithogenic.errors import expect
from plithogenic.order.tables import Table
from plithogenic.scalars import (
    ONE,
    ZERO,
    Scalar,
    Truth,
    all_of,
    equal,
    maximum,
    minimum,
    rational,
    require,
)

E = TypeVar("E")
F = TypeVar("F")
K = TypeVar("K")
Record = TypeVar("Record", default=tuple[object, ...])


class Lattice(ABC, Generic[E]):
    """Subclass it with `meet` and `join`, or `BoundedLattice` if there are a top and a bottom."""

    __slots__ = ()

    @abstractmethod
    def meet(self, a: E, b: E) -> E:
        """The greatest lower bound."""

    @abstractmethod
    def join(self, a: E, b: E) -> E:
        """The least upper bound."""

    def leq(self, a: E, b: E) -> Truth:
        """Whether `a` lies at or below `b`."""
        return equal(self.meet(a, b), a)

    @property
    def dual(self) -> Lattice[E]:
        """The same elements in the reverse order."""
        return BoundedDual(self) if _has(self, "top") and _has(self, "bottom") else Dual(self)


class LowerBoundedLattice(Lattice[E]):
    """A lattice with a `bottom`."""

    __slots__ = ()

    @property
    @abstractmethod
    def bottom(self) -> E:
        """The least element."""


class BoundedLattice(LowerBoundedLattice[E]):
    """A lattice with a `top` and a `bottom`."""

    __slots__ = ()

    @property
    @abstractmethod
    def top(self) -> E:
        """The greatest element."""

    @property
    def dual(self) -> BoundedLattice[E]:
        """The same elements in the reverse order."""
        return BoundedDual(self)


def _has(lattice: object, bound: str) -> bool:
    """A plain `Lattice` may define its bounds too. Asking the class computes none."""
    return hasattr(type(lattice), bound) or hasattr(lattice, bound)


def _bound(lattice: Lattice[E], name: str) -> E:
    return cast("E", getattr(lattice, name))


def expect_function(value: object, role: str) -> None:
    expect(value, cast("type", Callable), role)


@attrs.frozen(order=False)
class Dual(Lattice[E]):
    """A lattice upside down."""

    of: Lattice[E]

    def __attrs_post_init__(self) -> None:
        expect(self.of, Lattice, "what a dual reverses")

    def meet(self, a: E, b: E) -> E:
        return self.of.join(a, b)

    def join(self, a: E, b: E) -> E:
        return self.of.meet(a, b)

    @property
    def dual(self) -> Lattice[E]:
        return self.of


class BoundedDual(Dual[E], BoundedLattice[E]):
    __slots__ = ()

    @property
    def top(self) -> E:
        return _bound(self.of, "bottom")

    @property
    def bottom(self) -> E:
        return _bound(self.of, "top")

    @property
    def dual(self) -> BoundedLattice[E]:
        return cast("BoundedLattice[E]", self.of)


def _end(value: object) -> Fraction:
    return rational(value, "a chain's bound")


@attrs.frozen(order=False)
class Chain(BoundedLattice[Scalar]):
    """The scalars from `low` to `high` in their usual order.

    >>> Chain().dual.join(Fraction(1, 3), Fraction(1, 2))
    Fraction(1, 3)
    """

    low: Fraction = attrs.field(default=ZERO, converter=_end)
    high: Fraction = attrs.field(default=ONE, converter=_end)

    def __attrs_post_init__(self) -> None:
        require(self.low <= self.high, "the chain from {} to {} is reversed", self.low, self.high)

    def meet(self, a: Scalar, b: Scalar) -> Scalar:
        return minimum(a, b)

    def join(self, a: Scalar, b: Scalar) -> Scalar:
        return maximum(a, b)

    @property
    def top(self) -> Scalar:
        return self.high

    @property
    def bottom(self) -> Scalar:
        return self.low


@attrs.frozen(order=False)
class Applied(Generic[E]):
    """A function with its first arguments given. Unlike a closure it pickles and compares."""

    function: Callable[..., E]
    arguments: tuple[object, ...]

    def __call__(self, *values: object) -> E:
        return self.function(*self.arguments, *values)


_AS_TUPLE: Any = tuple


@attrs.frozen(order=False)
class _Places(Lattice[Record]):
    factors: tuple[Lattice[Any], ...] = attrs.field(converter=tuple)
    split: Callable[[Record], Sequence[object]] = _AS_TUPLE
    build: Callable[[tuple[Any, ...]], Record] = _AS_TUPLE

    def __attrs_post_init__(self) -> None:
        for factor in self.factors:
            expect(factor, Lattice, "a factor")
        expect_function(self.split, "split")
        expect_function(self.build, "build")

    def _places(self, a: Record, b: Record) -> zip[tuple[Lattice[object], object, object]]:
        left, right, size = self.split(a), self.split(b), len(self.factors)
        require(len(left) == size == len(right), "{} and {} must each have {} places", a, b, size)
        return zip(self.factors, left, right, strict=False)

    def meet(self, a: Record, b: Record) -> Record:
        return self.build(tuple([factor.meet(x, y) for factor, x, y in self._places(a, b)]))

    def join(self, a: Record, b: Record) -> Record:
        return self.build(tuple([factor.join(x, y) for factor, x, y in self._places(a, b)]))

    def leq(self, a: Record, b: Record) -> Truth:
        return all_of(*(factor.leq(x, y) for factor, x, y in self._places(a, b)))


def _place(product: Product[E], place: int, value: E) -> object:
    return product.split(value)[place]


class Product(_Places[Record]):
    """Tuples ordered place by place. With `split` and `build`, any record of such places.

    >>> Product((Chain(), Chain().dual)).top
    (Fraction(1, 1), Fraction(0, 1))
    """

    __slots__ = ()

    @overload
    def __new__(
        cls,
        factors: Sequence[BoundedLattice[Any]],
        split: Callable[[Record], Sequence[object]] = ...,
        build: Callable[[tuple[Any, ...]], Record] = ...,
    ) -> BoundedProduct[Record]: ...
    @overload
    def __new__(
        cls,
        factors: Sequence[LowerBoundedLattice[Any]],
        split: Callable[[Record], Sequence[object]] = ...,
        build: Callable[[tuple[Any, ...]], Record] = ...,
    ) -> LowerBoundedProduct[Record]: ...
    @overload
    def __new__(
        cls,
        factors: Sequence[Lattice[Any]],
        split: Callable[[Record], Sequence[object]] = ...,
        build: Callable[[tuple[Any, ...]], Record] = ...,
    ) -> Self: ...
    def __new__(cls, factors: object = None, split: object = None, build: object = None) -> Self:
        if not isinstance(factors, Sequence) or cls not in _PRODUCTS:
            return object.__new__(cls)
        bottom, top = (all(_has(x, bound) for x in factors) for bound in ("bottom", "top"))
        return cast("Self", object.__new__(_PRODUCTS[bottom + (bottom and top)]))

    def projection(self, place: int) -> Homomorphism[Record, object]:
        """The projection onto one factor."""
        return Homomorphism(self, self.factors[place], Applied(_place, (self, place)))


class LowerBoundedProduct(Product[Record], LowerBoundedLattice[Record]):
    """A product whose factors each have a bottom."""

    __slots__ = ()

    @property
    def bottom(self) -> Record:
        return self.build(tuple(_bound(factor, "bottom") for factor in self.factors))


class BoundedProduct(LowerBoundedProduct[Record], BoundedLattice[Record]):
    """A product of bounded lattices."""

    __slots__ = ()

    @property
    def top(self) -> Record:
        return self.build(tuple(_bound(factor, "top") for factor in self.factors))


_PRODUCTS: tuple[type, ...] = Product, LowerBoundedProduct, BoundedProduct


@attrs.frozen(order=False)
class _Copies(Lattice[Table[K, E]]):
    base: Lattice[E]
    spectrum: Table[K, Any]

    def __attrs_post_init__(self) -> None:
        expect(self.base, Lattice, "the base")
        expect(self.spectrum, Table, "the spectrum")

    def _own(self, table: Table[K, E]) -> Table[K, E]:
        return table.zip(self.spectrum, lambda value, _: value)

    def meet(self, a: Table[K, E], b: Table[K, E]) -> Table[K, E]:
        return self._own(a).zip(b, self.base.meet)

    def join(self, a: Table[K, E], b: Table[K, E]) -> Table[K, E]:
        return self._own(a).zip(b, self.base.join)


class Power(_Copies[K, E]):
    """Tables over the labels of `spectrum`, with one copy of `base` at each label."""

    __slots__ = ()

    @overload
    def __new__(cls, base: BoundedLattice[E], spectrum: Table[K, F]) -> BoundedPower[K, E]: ...
    @overload
    def __new__(cls, base: Lattice[E], spectrum: Table[K, F]) -> Self: ...
    def __new__(cls, base: object = None, spectrum: object = None) -> Self:
        bounded = cls is Power and _has(base, "top") and _has(base, "bottom")
        return cast("Self", object.__new__(BoundedPower if bounded else cls))


class BoundedPower(Power[K, E], BoundedLattice[Table[K, E]]):
    """A power of a bounded lattice."""

    __slots__ = ()

    @property
    def top(self) -> Table[K, E]:
        return self.spectrum.map(lambda _: _bound(self.base, "top"))

    @property
    def bottom(self) -> Table[K, E]:
        return self.spectrum.map(lambda _: _bound(self.base, "bottom"))


Name = TypeVar("Name", default=object)


@attrs.frozen(order=False)
class Sparse(LowerBoundedLattice[Table[Name, E]], Generic[E, Name]):
    """Tables over any labels, where an absent label lies below every value. It has no top."""

    base: Lattice[E]

    def __attrs_post_init__(self) -> None:
        expect(self.base, Lattice, "the base")

    def meet(self, a: Table[K, E], b: Table[K, E]) -> Table[K, E]:
        return a.intersection(b, self.base.meet)

    def join(self, a: Table[K, E], b: Table[K, E]) -> Table[K, E]:
        return a.union(b, self.base.join)

    @property
    def bottom(self) -> Table[Name, E]:
        return Table()


@attrs.frozen(order=False)
class Homomorphism(Generic[E, F]):
    """A map that is meant to keep meets and joins. `laws.HOMOMORPHISM` states the obligation."""

    source: Lattice[E]
    target: Lattice[F]
    function: Callable[[E], F]

    def __attrs_post_init__(self) -> None:
        expect(self.source, Lattice, "the source")
        expect(self.target, Lattice, "the target")
        expect_function(self.function, "the map")

    def __call__(self, value: E) -> F:
        return self.function(value)
