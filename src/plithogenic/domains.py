"""What a claim's arguments range over. One domain serves the solver and every sampler.

A domain builds a value through the public constructors, from the numbers and labels that a
`Source` hands it: symbols in a proof, a model's values in a replay, random ones in a test.
"""

from __future__ import annotations as _annotations

import typing
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Generic, cast, overload

import attrs
from typing_extensions import TypeVar

from plithogenic import (
    UNIT,
    Aligned,
    Annotation,
    Box,
    Canonical,
    Decomposition,
    Degree,
    Evaluation,
    Interval,
    Label,
    Quadruple,
    Refined,
    Scalar,
    Scale,
    Table,
    Term,
    Triplet,
    Truth,
    Weights,
    all_of,
    any_of,
    embed,
    equal,
    exact,
)
from plithogenic.degrees.base import Exact, Shape, validated
from plithogenic.degrees.boxes import Ranged
from plithogenic.errors import expect
from plithogenic.order.lattices import expect_function
from plithogenic.scalars import ONE, RationalLike, rational, require, written

T = TypeVar("T")
U = TypeVar("U")
V = TypeVar("V", bound=Degree[Fraction], default=Triplet[Fraction])
T_co = TypeVar("T_co", covariant=True)

LABELS = Label("a", "p"), Label("b", "q"), Label("c", "p q r")
"""Three labels for claims over a fixed pool. Their contradictions are 1, 2/3 and 2/3."""

STATEMENT = "s"


@attrs.frozen(order=False)
class Spectra:
    """The subsets of `pool`, or every finite set of labels if it is None.

    If `shared`, all the arguments of a claim have the same spectrum.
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
ONE_SPECTRUM = Spectra(shared=True)


class Source(ABC):
    """Supplies the raw material of a claim's arguments."""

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
    """A recipe for a value. `build` takes a source, and a name for the symbols it asks for."""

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


def numbers(low: RationalLike = 0, high: RationalLike | None = 1) -> Domain[Fraction]:
    """The reals from `low` to `high`. With `high=None` there is no upper bound."""
    start, end = rational(low), None if high is None else rational(high)
    require(end is None or start <= end, "the range from {} to {} is reversed", start, end)
    return Domain(
        lambda source, name: source.number(name, start, end),
        f"[{written(start)}, {'∞)' if end is None else written(end) + ']'}",
        lambda x: all_of(exact(x) >= start, end is None or exact(x) <= end),
    )


def one_of(*options: T) -> Domain[T]:
    """Finitely many values, such as the elements of a finite lattice."""
    require(len(options) > 0, "one_of needs at least one option")
    return Domain(
        lambda source, _: source.choose(options),
        f"{len(options)} given value{'s' * (len(options) > 1)}",
        lambda x: any_of(*(equal(x, option) for option in options)),
    )


def lists(values: Domain[T], least: int = 1, most: int | None = None) -> Domain[list[T]]:
    """Lists of `least` to `most` values. Without a `most`, a claim is checked but not proved."""
    expect(values, Domain, "the values")
    require(
        0 <= least <= (least if most is None else most), "no length is from {} to {}", least, most
    )

    def build(source: Source, name: str) -> list[T]:
        size = source.length(least) if most is None else source.choose(range(least, most + 1))
        return [values.build(source, f"{name}.{place}") for place in range(size)]

    sizes = f"{least} or more" if most is None else f"{least} to {most}"
    return Domain(build, f"lists of {sizes} from {values.description}")


@overload
def tuples(first: Domain[T], second: Domain[U], /) -> Domain[tuple[T, U]]: ...
@overload
def tuples(*places: Domain[T]) -> Domain[tuple[T, ...]]: ...
def tuples(*places: Domain[object]) -> Domain[tuple[object, ...]]:
    """Tuples with a value from each domain."""
    for place in places:
        expect(place, Domain, "each place")

    def contains(value: object) -> Truth:
        if not isinstance(value, tuple) or len(value) != len(places):
            return False
        pairs = zip(places, value, strict=True)
        return all_of(*(place.contains(x) for place, x in pairs if place.contains))

    return Domain(
        lambda source, name: tuple(x.build(source, f"{name}.{n}") for n, x in enumerate(places)),
        f"({', '.join(x.description for x in places)})",
        contains,
    )


def _of_shape(kind: type[Exact], shape: Shape) -> Domain[Exact]:
    scale = shape.scale

    def build(source: Source, name: str) -> Exact:
        parts: list[Fraction] = []
        for place, part in enumerate(shape.names):
            low = parts[-1] if issubclass(kind, Ranged) and place % 2 else scale.low
            parts.append(source.number(f"{name}.{part}", low, scale.high))
        return validated(kind, shape, parts)

    named = f"({', '.join(shape.names)})" if issubclass(kind, Refined) else ""
    named += " with N" * (issubclass(kind, Box) and "n" in shape.roles)
    description = f"{kind.__name__}{named} on [{scale.low}, {scale.high}]"
    return Domain(build, description, lambda x: type(x) is kind and x.shape == shape)


def like(example: Exact) -> Domain[Exact]:
    """The degrees with the kind, components and scale of `example`."""
    expect(example, Degree, "the example")
    return _of_shape(type(example), example.shape)


def triplets(scale: Scale = UNIT) -> Domain[Triplet[Fraction]]:
    """Every triplet on a scale."""
    return like(Triplet(0, 0, 0, scale=scale))


def quadruples(scale: Scale = UNIT) -> Domain[Quadruple[Fraction]]:
    """Every (T, I, N, F) degree on a scale."""
    return like(Quadruple(0, 0, 0, 0, scale=scale))


def refined(scale: Scale = UNIT) -> Domain[Refined[Fraction]]:
    """Every refined vector in the layout of Section 8.4."""
    sources = dict.fromkeys(("insufficiency", "conflict", "vagueness"), 0)
    return like(Refined(0, sources, 0, scale=scale))


def intervals(scale: Scale = UNIT) -> Domain[Interval[Fraction]]:
    """Every interval on a scale."""
    return like(Interval(0, 0, scale=scale))


def boxes(scale: Scale = UNIT, *, neutral: bool = False) -> Domain[Box[Fraction]]:
    """Every box of three channels, or of four if `neutral`."""
    return like(Box((0, 0), (0, 0), (0, 0), n=(0, 0) if neutral else None, scale=scale))


def weights() -> Domain[Weights[Fraction]]:
    """Every choice of the index's weights."""

    def build(source: Source, name: str) -> Weights[Fraction]:
        alpha = source.number(f"{name}.alpha", 0, 1)
        beta = source.number(f"{name}.beta", 0, 1 - alpha)
        gamma = source.number(f"{name}.gamma", 0, 1 - alpha - beta)
        rest = 1 - alpha - beta - gamma
        return Weights(alpha, beta, gamma, source.number(f"{name}.delta", rest, rest))

    return Domain(build, "all weights")


_TRIPLETS = triplets()


def tables(values: Domain[T], spectra: Spectra = ANY_SPECTRUM) -> Domain[Table[Label, T]]:
    """Every table with a value at each of at least one label."""
    description = f"tables of {values.description} over {spectra}"
    return Domain(lambda source, name: source.table(name, spectra, 1, values), description)


def _labelled(
    kind: Callable[..., T], called: str, spectra: Spectra, verdicts: Domain[object], graded: bool
) -> Domain[T]:
    """A verdict and a table, of severities if `graded` and otherwise of further degrees."""
    expect(spectra, Spectra, "spectra")
    least = int(called != "Aligned")

    def build(source: Source, name: str) -> T:
        verdict = verdicts.build(source, name)
        severities: Domain[object] = intervals() if isinstance(verdict, Box) else numbers()
        return kind(
            verdict, source.table(f"{name}.at", spectra, least, severities if graded else verdicts)
        )

    return Domain(build, f"{called}[{verdicts.description}] over {spectra}")


@overload
def evaluations(spectra: Spectra = ...) -> Domain[Evaluation]: ...
@overload
def evaluations(  # type: ignore[overload-overlap]
    spectra: Spectra = ..., *, verdicts: Domain[Box]
) -> Domain[Evaluation[Box, Interval]]: ...
@overload
def evaluations(
    spectra: Spectra = ..., verdicts: Domain[Exact] = ...
) -> Domain[Evaluation[Exact]]: ...
def evaluations(
    spectra: Spectra = ANY_SPECTRUM, verdicts: Domain[object] = _TRIPLETS
) -> Domain[object]:
    """Every declared-loss evaluation over the spectra."""
    return _labelled(Evaluation, "Evaluation", spectra, verdicts, graded=True)


def _embedded(verdict: Triplet, severities: Table[Label, Fraction]) -> object:
    return embed(STATEMENT, Evaluation(verdict, severities))


def structures(
    spectra: Spectra = ANY_SPECTRUM, verdicts: Domain[V] | None = None
) -> Domain[Canonical[V]]:
    """Every canonical structure of one statement over the spectra. Verdicts default to triplets."""
    found = _labelled(_embedded, "Canonical", spectra, verdicts or _TRIPLETS, graded=True)
    return cast("Domain[Canonical[V]]", found)


def aligned(spectra: Spectra = ANY_SPECTRUM) -> Domain[Aligned[Fraction]]:
    """Every element of the aligned lattice of one statement, those without losses included."""
    return _labelled(
        lambda *parts: Aligned(STATEMENT, *parts), "Aligned", spectra, _TRIPLETS, graded=True
    )


def annotations(
    spectra: Spectra = ONE_SPECTRUM, verdicts: Domain[V] | None = None
) -> Domain[Annotation[V]]:
    """Every element of the product lattice τ."""
    return _labelled(Annotation, "Annotation", spectra, verdicts or _TRIPLETS, graded=False)


def decompositions(
    spectra: Spectra = ANY_SPECTRUM, verdicts: Domain[V] | None = None
) -> Domain[Decomposition[V]]:
    """Every per-attribute evaluation over the spectra."""
    return _labelled(Decomposition, "Decomposition", spectra, verdicts or _TRIPLETS, graded=False)


_BY_TYPE: dict[object, Domain[object]] = {
    Fraction: numbers(),
    Term: numbers(),
    bool: one_of(False, True),
    Refined: refined(),
    Box: boxes(),
    Weights: weights(),
    Aligned: aligned(),
}
_BY_VERDICT: dict[object, Callable[..., Domain[object]]] = {
    Evaluation: evaluations,
    Canonical: structures,
    Annotation: annotations,
    Decomposition: decompositions,
}


def of_type(hint: object) -> Domain[object] | None:
    """The domain that an annotation such as `Canonical[Box]` stands for, if there is one."""
    kind, parameters = typing.get_origin(hint) or hint, typing.get_args(hint)
    if kind in (list, tuple):
        inner = [of_type(x) for x in parameters if x is not ...]
        if not inner or (known := [x for x in inner if x]) != inner:
            return None
        if kind is tuple and parameters[-1] is not ...:
            return tuples(*known)
        return lists(known[0]) if kind is list else lists(known[0]).map(tuple)
    if kind in _BY_VERDICT:
        verdicts = _TRIPLETS if parameters[:1] in ((), (typing.Any,)) else of_type(parameters[0])
        return verdicts and _BY_VERDICT[kind](verdicts=verdicts)
    if isinstance(kind, type) and issubclass(kind, Degree) and kind.declared_shape().names:
        return _of_shape(kind, kind.declared_shape())
    return _BY_TYPE.get(kind)


def grid(low: Scalar | int, high: Scalar | int | None, denominator: int) -> list[Fraction]:
    """The ends of a range and the multiples of 1/denominator within it, for samplers."""
    start = cast("Fraction", exact(low))
    end = start + 5 if high is None else cast("Fraction", exact(high))
    require(start <= end, "the range from {} to {} is empty", start, end)
    first, last = int(start * denominator), int(end * denominator)
    steps = range(first, last + 1, max(1, (last - first) // 300))
    inner = (ONE * step / denominator for step in steps)
    return [start, end, *(x for x in inner if start < x < end)]
