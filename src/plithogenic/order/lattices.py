"""Lattices as objects apart from their elements.

A `Lattice` has a meet, a join and a `dual`. Having bounds is a type: `LowerBoundedLattice` and
`BoundedLattice`. A `Homomorphism` maps one lattice to another.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, cast

import attrs
from typing_extensions import TypeVar

from plithogenic.errors import expect, expect_function
from plithogenic.scalars import Truth, equal

E = TypeVar("E")
F = TypeVar("F")


class Lattice(ABC, Generic[E]):
    """An order in which any two elements have a greatest lower and a least upper bound.

    Subclass it with `meet` and `join`, or `BoundedLattice` if there are a top and a bottom.

    >>> from plithogenic import Lattice
    >>> class Subsets(Lattice[frozenset[str]]):
    ...     def meet(self, a, b):
    ...         return a & b
    ...     def join(self, a, b):
    ...         return a | b
    >>> Subsets().leq(frozenset("a"), frozenset("ab"))
    True
    """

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
        return (
            BoundedDual(self)
            if has_bound(self, "top") and has_bound(self, "bottom")
            else Dual(self)
        )


class LowerBoundedLattice(Lattice[E]):
    """A lattice with a least element, its `bottom`.

    >>> from plithogenic import Chain, LowerBoundedLattice, Sparse
    >>> isinstance(Sparse(Chain()), LowerBoundedLattice), Sparse(Chain()).bottom
    (True, Table({}))
    """

    __slots__ = ()

    @property
    @abstractmethod
    def bottom(self) -> E:
        """The least element."""


class BoundedLattice(LowerBoundedLattice[E]):
    """A lattice with a greatest element, its `top`, and a least, its `bottom`.

    >>> from plithogenic import BoundedLattice, Chain, Sparse
    >>> isinstance(Chain(), BoundedLattice), isinstance(Sparse(Chain()), BoundedLattice)
    (True, False)
    """

    __slots__ = ()

    @property
    @abstractmethod
    def top(self) -> E:
        """The greatest element."""

    @property
    def dual(self) -> BoundedLattice[E]:
        """The same elements in the reverse order."""
        return BoundedDual(self)


def has_bound(lattice: object, bound: str) -> bool:
    """A plain `Lattice` may define its bounds too. Asking the class computes none."""
    return hasattr(type(lattice), bound) or hasattr(lattice, bound)


def bound_of(lattice: Lattice[E], name: str) -> E:
    return cast("E", getattr(lattice, name))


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
        return bound_of(self.of, "bottom")

    @property
    def bottom(self) -> E:
        return bound_of(self.of, "top")

    @property
    def dual(self) -> BoundedLattice[E]:
        return cast("BoundedLattice[E]", self.of)


@attrs.frozen(order=False)
class Applied(Generic[E]):
    """A function with its first arguments given. Unlike a closure it pickles and compares."""

    function: Callable[..., E]
    arguments: tuple[object, ...]

    def __call__(self, *values: object) -> E:
        return self.function(*self.arguments, *values)


@attrs.frozen(order=False)
class Homomorphism(Generic[E, F]):
    """A `function` from the lattice `source` to `target` that is meant to keep meets and joins.

    `laws.HOMOMORPHISM` states that obligation.

    >>> from plithogenic import PRODUCT, Chain, Homomorphism, domains, laws
    >>> from plithogenic.proofs import prove_laws
    >>> truth = Homomorphism(PRODUCT, Chain(), lambda x: x.t)
    >>> all(prove_laws(truth, laws.HOMOMORPHISM, domains.triplets()))
    True
    """

    source: Lattice[E]
    target: Lattice[F]
    function: Callable[[E], F]

    def __attrs_post_init__(self) -> None:
        expect(self.source, Lattice, "the source")
        expect(self.target, Lattice, "the target")
        expect_function(self.function, "the map")

    def __call__(self, value: E) -> F:
        return self.function(value)
