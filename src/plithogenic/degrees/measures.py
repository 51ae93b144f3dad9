"""Distances, similarity and scores of degrees. A box counts each endpoint as half a channel.

`hamming`, `chebyshev`, `euclidean` and `cosine` compare two. `rank` orders many, by `score`,
`accuracy` and `certainty`.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any, TypeAlias, TypeVar, cast, overload

from plithogenic.degrees.base import AnyDegree, Degree, Exact, Kind, Q, R, Same, same_kind
from plithogenic.degrees.boxes import Box, Ranged
from plithogenic.degrees.classifiers import certainty_degree
from plithogenic.degrees.points import Triplet
from plithogenic.degrees.sets import DegreeSet, gathered
from plithogenic.errors import MismatchError, expect
from plithogenic.scalars import ONE, ZERO, S, Scalar, Term, dot, manhattan, maximum, require, root

K = TypeVar("K")
Held = TypeVar("Held")
_Set: TypeAlias = DegreeSet[Held] | Mapping[Any, Held]
_SCORE = ONE * 2 / 3, ONE / 3, -ONE / 3, -ONE / 3


def _parts(a: object, b: object) -> tuple[tuple[Scalar, ...], tuple[Scalar, ...]]:
    x, y = cast("AnyDegree", a), cast("AnyDegree", b)
    same_kind(x, y)
    return x.parts, y.parts


def _gaps(a: object, b: object) -> list[Scalar]:
    return [x - y for x, y in zip(*_parts(a, b), strict=True)]


def _per_channel(value: Scalar, degree: object) -> Scalar:
    return value / 2 if isinstance(degree, Ranged) else value


@overload
def hamming(a: Same[Exact], b: Exact) -> Fraction: ...
@overload
def hamming(a: Kind[Q, R], b: Kind[Q, R]) -> Term: ...
@overload
def hamming(a: _Set[Exact], b: _Set[Exact]) -> Fraction: ...
@overload
def hamming(a: _Set[AnyDegree], b: _Set[AnyDegree]) -> Scalar: ...
def hamming(a: object, b: object) -> Scalar:
    """The sum of the channels' absolute differences. It is not divided by three.

    For two sets or structures it is summed over their places, and not divided by their number.

    Both arguments must be of one kind and scale.

    >>> from plithogenic import Triplet, hamming
    >>> hamming(Triplet(1, 0, 0), Triplet(0.5, 0.2, 0))
    Fraction(7, 10)
    """
    if not isinstance(a, Degree):
        return gathered(lambda pair, _: hamming(*pair), (a, b), lambda table: table.sum())
    return _per_channel(manhattan(*_parts(a, b)), a)


@overload
def chebyshev(a: Same[Exact], b: Exact) -> Fraction: ...
@overload
def chebyshev(a: Kind[Q, R], b: Kind[Q, R]) -> Term: ...
@overload
def chebyshev(a: _Set[Exact], b: _Set[Exact]) -> Fraction: ...
@overload
def chebyshev(a: _Set[AnyDegree], b: _Set[AnyDegree]) -> Scalar: ...
def chebyshev(a: object, b: object) -> Scalar:
    """The largest absolute difference of any part, of two degrees, sets or structures.

    >>> from plithogenic import Triplet, chebyshev
    >>> chebyshev(Triplet(1, 0, 0), Triplet(0.5, 0.2, 0))
    Fraction(1, 2)
    """
    return gathered(_widest, (a, b), lambda table: table.max(ZERO))


def _widest(pair: Sequence[object], _: None) -> Scalar:
    return reduce(maximum, [gap.__abs__() for gap in _gaps(*pair)])


def _squared(pair: Sequence[object], _: None) -> Scalar:
    gaps = _gaps(*pair)
    return _per_channel(dot(gaps, gaps), pair[0])


def euclidean(a: Kind[Q, R] | _Set[AnyDegree], b: Kind[Q, R] | _Set[AnyDegree]) -> Term:
    """The root of the sum of the channels' squared differences, over all the places of a set.

    >>> from plithogenic import Triplet, euclidean
    >>> euclidean(Triplet(1, 0, 0), Triplet(0, 0, 1))
    sqrt(2)
    """
    return root(gathered(_squared, (a, b), lambda table: table.sum()))


def cosine(a: Kind[Q, R], b: Kind[Q, R]) -> Term:
    """The cosine of the angle between two degrees, neither of which is all zero.

    >>> from plithogenic import Triplet, cosine
    >>> cosine(Triplet(1, 0, 0), Triplet(1, 1, 0))
    sqrt(2)/2
    """
    x, y = _parts(a, b)
    lengths = dot(x, x) * dot(y, y)
    require(lengths > 0, "{} and {} have no cosine: one is all zero", a, b)
    return dot(x, y) / root(lengths)


def _centre(degree: Triplet[S] | Box[S]) -> Triplet[S]:
    centre = degree.midpoint if isinstance(degree, Box) else degree
    expect(centre, Triplet, "a scored degree, or a box's midpoint,")
    return cast("Triplet[S]", centre)


def score(degree: Triplet[S] | Box[S]) -> S:
    """One number by which to rank a triplet, or a box's midpoint: (2 + T - I - F) / 3.

    On the unit scale it lies in [0, 1].

    >>> from plithogenic import Triplet, score
    >>> score(Triplet(0.8, 0.1, 0.3))
    Fraction(4, 5)
    """
    return cast("S", dot(_SCORE, (ONE, *_centre(degree).parts[:3])))


def accuracy(degree: Triplet[S] | Box[S]) -> S:
    """What `rank` compares when scores tie: T - F, of a triplet or a box's midpoint.

    >>> from plithogenic import Triplet, accuracy
    >>> accuracy(Triplet(0.8, 0.1, 0.3))
    Fraction(1, 2)
    """
    return certainty_degree(_centre(degree))


def certainty(degree: Triplet[S] | Box[S]) -> S:
    """What `rank` compares last: the truth T of a triplet or a box's midpoint.

    It is not annotated logic's `certainty_degree`, which is T - F.

    >>> from plithogenic import Triplet, certainty
    >>> certainty(Triplet(0.8, 0.1, 0.3))
    Fraction(4, 5)
    """
    return _centre(degree).t


def rank(
    alternatives: Mapping[K, Triplet[Fraction] | Triplet[Term] | Box[Fraction] | Box[Term]],
) -> list[K]:
    """The names of some alternatives, best first: by `score`, then `accuracy`, then `certainty`.

    `alternatives` maps each name to a triplet or a box. Ties keep their order.

    >>> from plithogenic import Triplet, rank
    >>> rank({"a": Triplet(0.5, 0.2, 0.3), "b": Triplet(0.6, 0.3, 0.3)})
    ['b', 'a']
    """
    expect(alternatives, Mapping, "the alternatives, by name,")
    degrees = cast("Mapping[K, Triplet]", alternatives)
    merits = {name: (score(x), accuracy(x), certainty(x)) for name, x in degrees.items()}
    scales = {x.scale for x in degrees.values()}
    require(len(scales) < 2, "the scales {} cannot be ranked together", scales, error=MismatchError)
    return sorted(merits, key=merits.__getitem__, reverse=True)
