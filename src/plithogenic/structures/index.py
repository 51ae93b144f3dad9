"""Definition 3's index, `dissimilarity`, and `rho`, our true metric with the same four terms.

`index_terms` gives the terms, `Weights` their shares, and `disjoint_bound` Proposition 1's bound.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Generic, NamedTuple, TypeAlias, cast, overload

import attrs

from plithogenic.degrees.base import with_fields
from plithogenic.degrees.measures import hamming
from plithogenic.degrees.points import Triplet
from plithogenic.degrees.scales import UNIT, uniform
from plithogenic.errors import expect
from plithogenic.order.tables import Table
from plithogenic.scalars import (
    ZERO,
    RationalLike,
    S,
    Scalar,
    ScalarLike,
    Term,
    dot,
    equal,
    exact,
    latex,
    maximum,
    require,
    share,
    show,
    total,
)
from plithogenic.structures.aligned import Aligned, align, padded
from plithogenic.structures.annotations import Annotation
from plithogenic.structures.canonical import Canonical, same_statement, store
from plithogenic.structures.contradictions import Contradiction, admitted
from plithogenic.structures.labels import Label, jaccard_contradiction, jaccard_distance

_R: TypeAlias = RationalLike
_X: TypeAlias = ScalarLike


@attrs.frozen(init=False, order=False, repr=False)
class Weights(Generic[S]):
    """How much each of a distance's four terms counts. The four shares sum to one.

    `alpha` weighs the verdicts, `beta` the difference in labels, `gamma` the gaps in severity, and
    `delta` the contradiction between labels.

    >>> from plithogenic import Weights
    >>> Weights(0.7, 0.1, 0.1, 0.1).alpha
    Fraction(7, 10)
    """

    alpha: S
    beta: S
    gamma: S
    delta: S

    @overload
    def __init__(self: Weights[Fraction], alpha: _R, beta: _R, gamma: _R, delta: _R) -> None: ...
    @overload
    def __init__(self: Weights[Term], alpha: _X, beta: _X, gamma: _X, delta: _X) -> None: ...
    def __init__(self, alpha: object, beta: object, gamma: object, delta: object) -> None:
        names = "alpha", "beta", "gamma", "delta"
        shares = uniform(map(UNIT.admit, (alpha, beta, gamma, delta), names))
        rule = 'the weights sum to {}, not to 1 (write a third as "1/3")'
        require(equal(total(shares), 1), rule, total(shares))
        self.__attrs_init__(*cast("tuple[S, S, S, S]", shares))

    def __iter__(self) -> Iterator[S]:
        return iter((self.alpha, self.beta, self.gamma, self.delta))

    def __repr__(self) -> str:
        return f"Weights({', '.join(map(show, self))})"

    def _repr_latex_(self) -> str:
        return f"${self._latex()}$"

    def _latex(self, printer: object = None) -> str:
        return rf"(\alpha, \beta, \gamma, \delta) = \left({', '.join(map(latex, self))}\right)"


EQUAL_WEIGHTS = Weights(0.25, 0.25, 0.25, 0.25)
"""A quarter for each term: our default for `dissimilarity` and `rho`. The paper names none.

>>> from plithogenic import EQUAL_WEIGHTS
>>> EQUAL_WEIGHTS
Weights(0.25, 0.25, 0.25, 0.25)
"""


class IndexTerms(NamedTuple, Generic[S]):
    """The four terms of the index before weighting, as `index_terms` gives them.

    `scalar` is the distance between the verdicts, and `spectrum` the share of attribute values that
    only one side has. `degrees` is the mean gap at the shared ones, and `contradiction` the mean
    opposition between the others.

    >>> from plithogenic import Evaluation, Loss, Triplet, embed, index_terms
    >>> a, b = (embed("s", Evaluation(Triplet(0, 1, 0), [Loss(x, x, 1)])) for x in "ab")
    >>> index_terms(a, b).spectrum
    Fraction(2, 3)
    """

    scalar: S
    spectrum: S
    degrees: S
    contradiction: S


def _admitted(
    kind: type[IndexTerms], scalar: _X, spectrum: _X, degrees: _X, contradiction: _X
) -> IndexTerms:
    terms = uniform(map(exact, (scalar, spectrum, degrees, contradiction), kind._fields))
    for name, term in zip(kind._fields, terms, strict=True):
        require(term >= 0, "the term {} is negative: {}", name, term)
    return tuple.__new__(kind, terms)


setattr(IndexTerms, "__new__", _admitted)  # noqa: B010
with_fields(IndexTerms, IndexTerms._fields)
_Exact: TypeAlias = Canonical[Triplet[Fraction]]
_Either: TypeAlias = Canonical[Triplet[Fraction]] | Canonical[Triplet[Term]]
_AnyWeights: TypeAlias = Weights[Fraction] | Weights[Term]


def weigh(weights: _AnyWeights, terms: Sequence[Scalar]) -> Scalar:
    expect(weights, Weights, "weights")
    return dot((weights.alpha, weights.beta, weights.gamma, weights.delta), terms)


def spectrum_term(shared_losses: Scalar, own_losses: Scalar) -> Scalar:
    """1 - J of two spectra, from how many losses both have and how many just one has."""
    shared = 1 + shared_losses  # Both hold v₀.
    return jaccard_distance(shared, shared + own_losses)


def _of_counts(shared: Scalar, m: Scalar, n: Scalar) -> tuple[Scalar, Scalar, Scalar]:
    """The spectrum's term, and the numbers of shared values and of unshared pairs."""
    return spectrum_term(shared, m + n), 1 + shared, m * n


_of_known_counts = lru_cache(maxsize=1024)(_of_counts)


def _terms(
    one: _Either, other: _Either, contradiction: Contradiction
) -> tuple[Scalar, Scalar, Scalar, Scalar]:
    """The scalar, spectrum, degree and contradiction terms, before weighting."""
    for structure in one, other:
        expect(structure, Canonical, "an argument of the index")
        expect(structure.annotation.verdict, Triplet, "the verdict of an argument of the index")
    same_statement(one.statement, other.statement)
    a, b = cast("Annotation", one.annotation), cast("Annotation", other.annotation)
    scalar = hamming(a.verdict, b.verdict)
    gaps = a.channels.intersection(b.channels, hamming)
    left, right = a.channels.difference(b.channels), b.channels.difference(a.channels)
    counts = gaps.count(), left.count(), right.count()
    spectrum, shared, pairs = (_of_counts if Term in map(type, counts) else _of_known_counts)(
        *counts
    )
    opposed = share(left.pair_sum(right, admitted(contradiction)), pairs)
    return scalar, spectrum, (scalar + gaps.sum()) / shared, opposed


def index_terms(
    a: Canonical[Triplet[S]],
    b: Canonical[Triplet[S]],
    *,
    contradiction: Contradiction = jaccard_contradiction,
) -> IndexTerms[S]:
    """The four terms of `dissimilarity` before weighting. `contradiction` compares two labels.

    >>> from plithogenic import Evaluation, Loss, Triplet, embed, index_terms
    >>> a, b = (embed("s", Evaluation(Triplet(0, 1, 0), [Loss("a", "p", s)])) for s in (0, 1))
    >>> index_terms(a, b).degrees
    Fraction(1, 2)
    """
    return IndexTerms._make(uniform(_terms(a, b, contradiction)))


@overload
def dissimilarity(
    a: _Exact, b: _Exact, *, weights: Weights[Fraction] = ..., contradiction: Contradiction = ...
) -> Fraction: ...
@overload
def dissimilarity(
    a: _Either, b: _Either, *, weights: _AnyWeights = ..., contradiction: Contradiction = ...
) -> Scalar: ...
def dissimilarity(
    a: _Either,
    b: _Either,
    *,
    weights: _AnyWeights = EQUAL_WEIGHTS,
    contradiction: Contradiction = jaccard_contradiction,
) -> Scalar:
    """The paper's index: how far two canonical structures of one statement differ (Definition 3).

    It is the sum of the `index_terms` under `weights`, and at most 3α + β + 3γ + δ. It breaks the
    triangle inequality; `rho` and `transport` do not. `contradiction` compares two labels, and any
    other than Theorem 1's is our extension.

    >>> from plithogenic import Evaluation, Loss, Triplet, dissimilarity, embed
    >>> a = embed("s", Evaluation(Triplet(0, 1, 0), [Loss("a", "p", 0)]))
    >>> b = embed("s", Evaluation(Triplet(0, 1, 0), [Loss("b", "q", 0)]))
    >>> dissimilarity(a, b)
    Fraction(5, 12)
    """
    return weigh(weights, _terms(a, b, contradiction))


@overload
def disjoint_bound(
    m: int | Fraction = 1, n: int | Fraction = 1, *, weights: Weights[Fraction] = ...
) -> Fraction: ...
@overload
def disjoint_bound(
    m: int | Scalar = 1, n: int | Scalar = 1, *, weights: _AnyWeights = ...
) -> Scalar: ...
def disjoint_bound(
    m: int | Scalar = 1, n: int | Scalar = 1, *, weights: _AnyWeights = EQUAL_WEIGHTS
) -> Scalar:
    """The least index of two structures with `m` and `n` losses and none in common.

    This is Proposition 1's bound, β(m + n)/(1 + m + n) with the β of `weights`. It is at least
    2β/3.

    >>> from plithogenic import disjoint_bound
    >>> disjoint_bound(1, 1), disjoint_bound(3, 4)
    (Fraction(1, 6), Fraction(7, 32))
    """
    expect(weights, Weights, "weights")
    for count in m, n:
        expect(count, (int, Fraction, Term), "a number of losses")
        require(count >= 1, "a structure has at least one loss, not {}", count)
    return weights.beta * spectrum_term(ZERO, exact(m) + n)


@overload
def rho(
    a: _Exact | Aligned[Fraction],
    b: _Exact | Aligned[Fraction],
    *,
    weights: Weights[Fraction] = ...,
    contradiction: Contradiction = ...,
) -> Fraction: ...
@overload
def rho(
    a: _Either | Aligned[Fraction] | Aligned[Term],
    b: _Either | Aligned[Fraction] | Aligned[Term],
    *,
    weights: _AnyWeights = ...,
    contradiction: Contradiction = ...,
) -> Scalar: ...
def rho(
    a: object,
    b: object,
    *,
    weights: _AnyWeights = EQUAL_WEIGHTS,
    contradiction: Contradiction = jaccard_contradiction,
) -> Scalar:
    """Our metric ρ: the index with its two means replaced by maxima. Its `weights` need β, γ > 0.

    The degree term is the largest gap at any label, where an absent loss has severity 0. The
    contradiction term is the Hausdorff distance between the two sets of labels, under a
    `contradiction` that must itself obey the triangle inequality for ρ to do so.

    >>> from plithogenic import Evaluation, Loss, Triplet, embed, rho
    >>> a, b = (embed("s", Evaluation(Triplet(0, 1, 0), [Loss("a", "p", s)])) for s in (0, 1))
    >>> rho(a, b)
    Fraction(1, 4)
    """
    x, y = (z if isinstance(z, Aligned) else align(cast("Canonical", z)) for z in (a, b))
    same_statement(x.statement, y.statement)
    left, right = (cast("Table[Label, Scalar]", z.severities) for z in (x, y))

    def gap(mine: Scalar, theirs: Scalar) -> Scalar:
        return hamming(store(x.verdict, mine), store(y.verdict, theirs))

    scalar = hamming(x.verdict, y.verdict)
    own = left.difference(right).count() + right.difference(left).count()
    spectrum = spectrum_term(left.intersection(right, lambda mine, _: mine).count(), own)
    widest = padded(left, right).intersection(padded(right, left), gap).max(scalar)
    c = admitted(contradiction)
    hausdorff = maximum(left.farthest(right, c), right.farthest(left, c))
    return weigh(weights, (scalar, spectrum, widest, hausdorff))
