"""A hypothesis strategy for every type. Values are exact and shrink towards simple fractions."""

from __future__ import annotations as _annotations

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import combinations
from typing import TypeVar

import plithogenic as p
from plithogenic import UNIT, Scale, domains
from plithogenic._claims.running import Discarded
from plithogenic.degrees.base import Exact
from plithogenic.domains import Domain, Source, Spectra, grid
from plithogenic.errors import needs_extra

with needs_extra("testing"):
    from hypothesis import reject
    from hypothesis import strategies as st

T = TypeVar("T")
_ATTEMPTS = 10
_DENOMINATORS = st.sampled_from((1, 2, 3, 4, 7, 10, 100))
# A small vocabulary, so that labels and their tokens often coincide.
_REASONS = st.lists(st.sampled_from(("p", "q", "r", "P", "p.")), max_size=3).map(" ".join)
_LABELS = st.one_of(
    st.sampled_from(domains.LABELS),
    st.builds(p.Label, st.sampled_from("ab"), _REASONS),
    st.builds(p.Label, st.text(max_size=5), st.text(max_size=12)),
)


class Drawing(Source):
    """A source that draws from hypothesis."""

    def __init__(self, draw: st.DrawFn) -> None:
        super().__init__()
        self.draw = draw

    def number(self, name: str, low: p.Scalar | int, high: p.Scalar | int | None) -> Fraction:
        return self.choose(grid(low, high, self.draw(_DENOMINATORS)))

    def choose(self, options: Sequence[T]) -> T:
        return options[self.draw(st.integers(0, len(options) - 1))]

    def free_labels(self, least: int) -> list[p.Label]:
        return self.draw(st.lists(_LABELS, min_size=least, max_size=least + 4, unique=True))

    def value(self, domain: Domain[T]) -> T:
        for _ in range(_ATTEMPTS):
            with suppress(p.InvalidValueError, Discarded):  # A domain's validators are assumptions.
                return domain.build(self, "x")
        reject()


def from_domain(domain: Domain[T]) -> st.SearchStrategy[T]:
    """The values of a domain, as a strategy."""

    def build(draw: st.DrawFn) -> T:
        return Drawing(draw).value(domain)

    return st.composite(build)()


def scalars(scale: Scale = UNIT) -> st.SearchStrategy[Fraction]:
    """Fractions on a scale."""
    return from_domain(domains.numbers(scale.low, scale.high))


def degrees_like(example: Exact) -> st.SearchStrategy[Exact]:
    """Degrees of the kind, components and scale of the example, such as `Fuzzy(0)`."""
    return from_domain(domains.like(example))


def triplets(scale: Scale = UNIT) -> st.SearchStrategy[p.Triplet]:
    """Triplets on a scale."""
    return from_domain(domains.triplets(scale))


def quadruples(scale: Scale = UNIT) -> st.SearchStrategy[p.Quadruple]:
    """Quadruples on a scale."""
    return from_domain(domains.quadruples(scale))


def refined(scale: Scale = UNIT) -> st.SearchStrategy[p.Refined]:
    """Refined vectors in the layout of Section 8.4."""
    return from_domain(domains.refined(scale))


def intervals(scale: Scale = UNIT) -> st.SearchStrategy[p.Interval]:
    """Intervals on a scale."""
    return from_domain(domains.intervals(scale))


def boxes(scale: Scale = UNIT, *, neutral: bool = False) -> st.SearchStrategy[p.Box]:
    """Boxes of three channels, or of four if `neutral`."""
    return from_domain(domains.boxes(scale, neutral=neutral))


def weights() -> st.SearchStrategy[p.Weights]:
    """Weights of the index, zeros included."""
    return from_domain(domains.weights())


def labels() -> st.SearchStrategy[p.Label]:
    """Labels, some with shared words and some of any text."""
    return _LABELS


def losses() -> st.SearchStrategy[p.Loss]:
    """Losses."""
    return st.builds(
        lambda label, severity: p.Loss(label.what, label.why, severity), labels(), scalars()
    )


def evaluations(spectra: Spectra = domains.ANY_SPECTRUM) -> st.SearchStrategy[p.Evaluation]:
    """Declared-loss evaluations."""
    return from_domain(domains.evaluations(spectra))


def decompositions(spectra: Spectra = domains.ANY_SPECTRUM) -> st.SearchStrategy[p.Decomposition]:
    """Per-attribute evaluations."""
    return from_domain(domains.decompositions(spectra))


def structures(spectra: Spectra = domains.ANY_SPECTRUM) -> st.SearchStrategy[p.Canonical]:
    """Canonical structures of one statement."""
    return from_domain(domains.structures(spectra))


def aligned(spectra: Spectra = domains.ANY_SPECTRUM) -> st.SearchStrategy[p.Aligned]:
    """Elements of the aligned lattice of one statement."""
    return from_domain(domains.aligned(spectra))


def annotations(spectra: Spectra = domains.ANY_SPECTRUM) -> st.SearchStrategy[p.Annotation]:
    """Annotations of triplets."""
    return from_domain(domains.annotations(spectra))


def general_structures() -> st.SearchStrategy[p.Structure]:
    """General structures of triplets, over up to three objects and values."""
    names = st.lists(st.sampled_from("uvw"), min_size=1, unique=True)

    def build(draw: st.DrawFn) -> p.Structure:
        objects, values = draw(names), draw(names)
        degrees = {of: {value: draw(triplets()) for value in values} for of in objects}
        opposed = {pair: draw(scalars()) for pair in combinations(values, 2)}
        return p.Structure("attribute", degrees, opposed)

    return st.composite(build)()
