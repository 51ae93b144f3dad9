"""`Domain`, a recipe for a claim's argument, and the `Source` of its numbers and labels.

`Spectra` says which sets of labels a source may hand out.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Generic, cast

import attrs
from typing_extensions import TypeVar

from plithogenic import Label, Scalar, Table, Truth, exact
from plithogenic.errors import expect, expect_function
from plithogenic.scalars import ONE, require

T = TypeVar("T")
U = TypeVar("U")
T_co = TypeVar("T_co", covariant=True)

LABELS = Label("a", "p"), Label("b", "q"), Label("c", "p q r")
"""Three labels for claims over a fixed pool. Their contradictions are 1, 2/3 and 2/3.

>>> from plithogenic import domains, jaccard_contradiction
>>> jaccard_contradiction(*domains.LABELS[1:])
Fraction(2, 3)
"""


@attrs.frozen(order=False)
class Spectra:
    """Which sets of labels a domain has: the subsets of `pool`, or all finite ones if that is None.

    If `shared`, all the arguments of a claim have the same set.

    >>> from plithogenic import domains
    >>> print(domains.Spectra(domains.LABELS, shared=True))
    one spectrum of 3 fixed labels
    """

    pool: tuple[Label, ...] | None = None
    shared: bool = False

    def __attrs_post_init__(self) -> None:
        expect(self.shared, bool, "shared")
        for label in self.pool or ():
            expect(label, Label, "each label of a pool")
        require(self.pool is None or len(self.pool) > 0, "a pool needs at least one label")

    def __str__(self) -> str:
        labels = "any labels" if self.pool is None else f"{len(self.pool)} fixed labels"
        return f"one spectrum of {labels}" if self.shared else labels


ANY_SPECTRUM = Spectra()
"""The `Spectra` under which each argument has any labels of its own.

>>> from plithogenic import domains
>>> print(domains.ANY_SPECTRUM)
any labels
"""
ONE_SPECTRUM = Spectra(shared=True)
"""The `Spectra` under which all arguments have the same labels, whichever those are.

>>> from plithogenic import domains, index_terms
>>> from plithogenic.proofs import prove
>>> alike = domains.structures(domains.ONE_SPECTRUM)
>>> bool(prove(lambda a, b: index_terms(a, b).spectrum == 0, alike))
True
"""


class Source(ABC):
    """What a `Domain` of your own asks for its numbers, choices and labels.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import prove
    >>> def sorted_pair(source: domains.Source, name: str):
    ...     low = source.number(f"{name}.low", 0, 1)
    ...     return low, source.number(f"{name}.high", low, 1)
    >>> bool(prove(lambda pair: pair[0] <= pair[1], domains.Domain(sorted_pair)))
    True
    """

    def __init__(self) -> None:
        self._shared: dict[Spectra, list[Label]] = {}

    @abstractmethod
    def number(self, name: str, low: Scalar | int, high: Scalar | int | None) -> Fraction:
        """A new number from `low` to `high`; a `high` of None means no upper bound."""

    @abstractmethod
    def choose(self, options: Sequence[T]) -> T:
        """One of finitely many options."""

    @abstractmethod
    def free_labels(self, least: int) -> list[Label]:
        """At least `least` labels, of any text."""

    def length(self, least: int) -> int:
        """A length of at least `least`."""
        return len(self.free_labels(least))

    def _subset(self, pool: Sequence[Label], least: int) -> list[Label]:
        chosen = [label for label in pool[:-1] if self.choose((False, True))]
        forced = len(chosen) < least
        return [*chosen, pool[-1]] if forced or self.choose((False, True)) else chosen

    def table(self, name: str, spectra: Spectra, least: int, values: Domain[T]) -> Table[Label, T]:
        """A value at each label of one of the spectra."""
        labels = self._shared.get(spectra)
        if labels is None:
            pool = spectra.pool
            labels = self.free_labels(least) if pool is None else self._subset(pool, least)
        if spectra.shared:
            self._shared[spectra] = labels
        return Table((label, values.build(self, name)) for label in labels)


@attrs.frozen(order=False)
class Domain(Generic[T_co]):
    """A recipe for a claim's argument.

    `build` takes a `Source`, and a name for the symbols that it asks for. `description` is what a
    proof's scope calls it. `contains` says whether a value is in it, for the laws of closure.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import prove
    >>> halves = domains.numbers().map(lambda x: x / 2)
    >>> print(prove(lambda x: x <= 0.5, halves))
    proved (all reals; x in an image of [0, 1])
    """

    build: Callable[[Source, str], T_co]
    description: str = "a domain of your own"
    """What a proof's scope calls it."""
    contains: Callable[[object], Truth] | None = None
    """Whether a value is in it, for the laws of closure."""

    def __attrs_post_init__(self) -> None:
        expect_function(self.build, "a domain's build")

    def map(self, function: Callable[[T_co], U]) -> Domain[U]:
        """The images of this domain's values."""
        expect_function(function, "the map")
        return Domain(
            lambda source, name: function(self.build(source, name)),
            f"an image of {self.description}",
        )


def grid(low: Scalar | int, high: Scalar | int | None, denominator: int) -> list[Fraction]:
    """The ends of a range and the multiples of 1/`denominator` within it, for samplers.

    >>> from plithogenic import domains
    >>> domains.grid(0, 1, 2)
    [Fraction(0, 1), Fraction(1, 1), Fraction(1, 2)]
    """
    start = cast("Fraction", exact(low))
    end = start + 5 if high is None else cast("Fraction", exact(high))
    require(start <= end, "the range from {} to {} is empty", start, end)
    first, last = int(start * denominator), int(end * denominator)
    steps = range(first, last + 1, max(1, (last - first) // 300))
    inner = (ONE * step / denominator for step in steps)
    return [start, end, *(x for x in inner if start < x < end)]
