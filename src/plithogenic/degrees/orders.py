"""An `Order` on degrees is a product of chains, some of them reversed.

`PRODUCT` is the paper's. `TRUTH` and `TRUTH_I_UP` are the two neutrosophic ones.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, overload

import attrs

from plithogenic.degrees.base import (
    AnyDegree,
    D,
    Degree,
    Exact,
    Kind,
    Q,
    R,
    Same,
    Shape,
    same_kind,
    unchecked,
)
from plithogenic.degrees.points import Triplet
from plithogenic.degrees.sets import DegreeSet, Key, Pointwise, Whole
from plithogenic.errors import expect
from plithogenic.order.combinators import BoundedProduct, Chain, Product
from plithogenic.order.lattices import Applied, BoundedLattice, Lattice
from plithogenic.scalars import Condition, Scalar, Truth, maximum, minimum, require

_ORIGIN = Triplet(0, 0, 0)
_Choice = Callable[[Scalar, Scalar], Scalar]


@lru_cache(maxsize=256)
def _chains(falling: str, shape: Shape) -> tuple[BoundedLattice[Scalar], ...]:
    chain = Chain(shape.scale.low, shape.scale.high)
    return tuple(chain.dual if role in falling else chain for role in shape.roles)


def _split(like: AnyDegree, degree: AnyDegree) -> tuple[Scalar, ...]:
    same_kind(like, degree)
    return degree.parts


@attrs.frozen(order=False, repr=False)
class Order(BoundedLattice[Triplet[Fraction]]):
    """An order on every kind of degree, in which the channels in `falling` count downwards.

    `PRODUCT`, `TRUTH` and `TRUTH_I_UP` are the usual ones. On sets and structures an order acts
    place by place. `top` and `bottom` are those of unit triplets, and `on` gives the lattice of any
    other kind. `name` is how it prints.

    >>> from plithogenic import Order, Triplet
    >>> sceptic = Order("sceptic", falling="t")
    >>> sceptic.top, sceptic.meet(Triplet(1, 0, 0), Triplet(0, 0, 1))
    (Triplet(0, 1, 1), Triplet(1, 0, 0))
    """

    name: str
    falling: str
    _meets: tuple[_Choice, ...] = attrs.field(init=False, eq=False)
    _joins: tuple[_Choice, ...] = attrs.field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        expect(self.name, str, "an order's name")
        expect(self.falling, str, "falling")
        rule = "falling = {} must be made of the letters t, i, n and f"
        require(set(self.falling) <= set("tinf"), rule, self.falling)
        meets = tuple(maximum if role in self.falling else minimum for role in "tif")
        joins = tuple(minimum if role in self.falling else maximum for role in "tif")
        object.__setattr__(self, "_meets", meets)
        object.__setattr__(self, "_joins", joins)

    @overload
    def on(self, like: D) -> BoundedProduct[D]: ...
    @overload
    def on(self, like: Whole) -> Lattice[Whole]: ...
    @overload
    def on(self, like: Mapping[Key, D]) -> BoundedLattice[Mapping[Key, D]]: ...
    def on(self, like: Any) -> object:
        """The lattice of the degrees that have the kind, components and scale of `like`, or of the
        sets or structures that have its places."""
        if isinstance(like, DegreeSet | Mapping):
            return Pointwise(self, like) if isinstance(like, Mapping) else like._lattice(self)
        expect(like, Degree, "an ordered value")
        split, build = Applied(_split, (like,)), Applied(type(like).result, (like,))
        return Product(_chains(self.falling, like.shape), split, build)

    @overload
    def meet(self, a: Same[D], b: D) -> D: ...
    @overload
    def meet(self, a: Kind[Q, R], b: Kind[Q, R]) -> R: ...
    @overload
    def meet(self, a: Whole, b: Whole) -> Whole: ...
    @overload
    def meet(self, a: Mapping[Key, D], b: Mapping[Key, D]) -> Mapping[Key, D]: ...
    def meet(self, a: Any, b: Any) -> object:
        if type(a) is Triplet is type(b) and a.shape is b.shape:  # The product, unrolled.
            (t, i, f), (t1, i1, f1), (t2, i2, f2) = self._meets, a.parts, b.parts
            return unchecked(Triplet, a.shape, (t(t1, t2), i(i1, i2), f(f1, f2)))
        return self.on(a).meet(a, b)

    @overload
    def join(self, a: Same[D], b: D) -> D: ...
    @overload
    def join(self, a: Kind[Q, R], b: Kind[Q, R]) -> R: ...
    @overload
    def join(self, a: Whole, b: Whole) -> Whole: ...
    @overload
    def join(self, a: Mapping[Key, D], b: Mapping[Key, D]) -> Mapping[Key, D]: ...
    def join(self, a: Any, b: Any) -> object:
        if type(a) is Triplet is type(b) and a.shape is b.shape:
            (t, i, f), (t1, i1, f1), (t2, i2, f2) = self._joins, a.parts, b.parts
            return unchecked(Triplet, a.shape, (t(t1, t2), i(i1, i2), f(f1, f2)))
        return self.on(a).join(a, b)

    @overload
    def leq(self, a: Same[Exact], b: Exact) -> bool: ...
    @overload
    def leq(self, a: Kind[Q, R], b: Kind[Q, R]) -> Condition: ...
    @overload
    def leq(self, a: Whole, b: Whole) -> Truth: ...
    @overload
    def leq(self, a: Mapping[Key, D], b: Mapping[Key, D]) -> Truth: ...
    def leq(self, a: Any, b: Any) -> Truth:
        """Whether `a` lies at or below `b`."""
        lattice: Lattice[object] = self.on(a)
        return lattice.leq(a, b)

    @property
    def top(self) -> Triplet[Fraction]:
        return self.on(_ORIGIN).top

    @property
    def bottom(self) -> Triplet[Fraction]:
        return self.on(_ORIGIN).bottom

    def __repr__(self) -> str:
        return self.name


PRODUCT = Order("PRODUCT", falling="")
"""The paper's order on degrees: every channel counts upwards.

It is neither the lattice combinator `Product` nor the t-norm `PRODUCT_NORM`.

>>> from plithogenic import PRODUCT, Triplet
>>> PRODUCT.meet(Triplet(1, 0, 0), Triplet(0, 0, 1))
Triplet(0, 0, 0)
"""

TRUTH = Order("TRUTH", falling="inf")
"""The usual neutrosophic order on degrees: T counts upwards, and I, N and F downwards.

It is not `Truth`, which is the type of a condition.

>>> from plithogenic import TRUTH, Triplet
>>> TRUTH.meet(Triplet(1, 0, 0), Triplet(0, 0, 1))
Triplet(0, 0, 1)
"""

TRUTH_I_UP = Order("TRUTH_I_UP", falling="f")
"""The other neutrosophic order on degrees: T, I and N count upwards, and F downwards.

>>> from plithogenic import TRUTH_I_UP
>>> TRUTH_I_UP.top
Triplet(1, 1, 0)
"""
