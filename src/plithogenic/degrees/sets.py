"""Sets of degrees, and the two ways in which an operation on degrees extends to them.

A set is a mapping from objects to degrees, or to further such mappings, or else a `DegreeSet`.
`pointwise` gives another set of the same form, and `gathered` gives one value for the whole.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, Self, TypeAlias, TypeVar, cast

import attrs

from plithogenic.degrees.base import Degree
from plithogenic.errors import MismatchError, brief, expect
from plithogenic.order.lattices import BoundedLattice, Lattice
from plithogenic.order.tables import Table
from plithogenic.scalars import Truth

T = TypeVar("T")
Key = TypeVar("Key")
Held = TypeVar("Held", covariant=True)
Places: TypeAlias = Mapping[Any, Any]


class DegreeSet(ABC, Generic[Held]):
    """A structure that holds a degree at each of its places."""

    __slots__ = ()

    @abstractmethod
    def _places(self, among: Sequence[Any]) -> list[Places]:
        """The degrees of this and the other sets of its class. It raises unless they can meet."""

    @abstractmethod
    def _holding(self, places: Places) -> Self:
        """The same structure with the degrees that one of the package's operations computed."""

    def _lattice(self, order: Any) -> Lattice[Any]:
        return Pointwise(order, self)

    def __round__(self, ndigits: int = 0) -> Any:
        """The same structure with each degree rounded, so that it holds no roots."""
        return pointwise(lambda here, _: round(here[0], ndigits), [self])


Whole = TypeVar("Whole", bound=DegreeSet[Any])


def _side_by_side(sets: Sequence[Any]) -> Table[Any, tuple[Any, ...]]:
    """At each place, what each of the sets has there."""
    first = sets[0]
    expect(first, (Degree, Mapping, DegreeSet), "the first argument")
    for other in sets[1:]:
        expect(other, type(first) if isinstance(first, DegreeSet) else Mapping, "each argument")
    mappings: Sequence[Any] = first._places(sets) if isinstance(first, DegreeSet) else sets
    if all(isinstance(x, Table) for x in mappings):  # By its folds, so for every k in a proof.
        together = mappings[0].map(lambda x: (x,))
        for table in mappings[1:]:
            together = together.zip(table, lambda xs, x: (*xs, x))
        return cast("Table[Any, tuple[Any, ...]]", together)
    keys = mappings[0].keys()
    for other in (x for x in mappings[1:] if x.keys() != keys):
        odd = next(x for x in (*keys, *other) if x not in keys or x not in other)
        raise MismatchError(f"the sets must have the same objects, but only one has {brief(odd)}")
    return Table(
        zip(keys, zip(*([x[key] for key in keys] for x in mappings), strict=True), strict=True)
    )


def _at_each(function: Callable[..., T], sets: Sequence[Any], given: object) -> Table[Any, T]:
    def inside(values: Sequence[Any], here: object) -> T:
        expect(values[0], (Degree, Mapping), "what a set holds")
        return function(values, here)

    together = _side_by_side(sets)
    if not isinstance(given, Mapping):
        return together.map(lambda values: inside(values, given))
    return _side_by_side([dict(together.items()), given]).map(lambda pair: inside(*pair))


def pointwise(at: Callable[..., object], sets: Sequence[Any], given: object = None) -> Any:
    """`at(degrees, given)` at each place. What is `given` may be a mapping by place."""
    first = sets[0]
    if isinstance(first, Degree):
        return at(sets, given)
    found = _at_each(partial(pointwise, at), sets, given)
    if isinstance(first, DegreeSet):
        return first._holding(found)
    return found if isinstance(first, Table) else dict(found.items())


def gathered(
    at: Callable[..., T],
    sets: Sequence[Any],
    fold: Callable[[Table[Any, Any]], T],
    given: object = None,
) -> T:
    """The same results, put together by a `fold` of each table of them."""
    if isinstance(sets[0], Degree):
        return at(sets, given)
    return fold(_at_each(lambda values, here: gathered(at, values, fold, here), sets, given))


def everywhere(holds: Table[Any, Truth]) -> Truth:
    return holds.all(lambda x: x)


@attrs.frozen(order=False)
class Pointwise(BoundedLattice[T]):
    """The sets with the places of `like`, under an order on degrees."""

    order: Any
    like: T

    def meet(self, a: T, b: T) -> T:
        return cast("T", pointwise(lambda x, _: self.order.meet(*x[1:]), (self.like, a, b)))

    def join(self, a: T, b: T) -> T:
        return cast("T", pointwise(lambda x, _: self.order.join(*x[1:]), (self.like, a, b)))

    def leq(self, a: T, b: T) -> Truth:
        return gathered(lambda x, _: self.order.leq(*x[1:]), (self.like, a, b), everywhere)

    @property
    def top(self) -> T:
        return cast("T", pointwise(lambda x, _: self.order.on(*x).top, [self.like]))

    @property
    def bottom(self) -> T:
        return cast("T", pointwise(lambda x, _: self.order.on(*x).bottom, [self.like]))
