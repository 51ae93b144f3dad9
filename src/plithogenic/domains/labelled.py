"""Domains of a verdict with something at each label.

`evaluations`, `structures` and `aligned` have a severity there, and `annotations` and
`decompositions` a degree.
"""

from __future__ import annotations as _annotations

from collections.abc import Callable
from fractions import Fraction
from typing import cast, overload

from typing_extensions import TypeVar

from plithogenic import (
    Aligned,
    Annotation,
    Box,
    Canonical,
    Decomposition,
    Degree,
    Evaluation,
    Interval,
    Label,
    Table,
    Triplet,
    embed,
)
from plithogenic.degrees.base import Exact
from plithogenic.domains.degrees import intervals, triplets
from plithogenic.domains.plain import numbers
from plithogenic.domains.recipes import ANY_SPECTRUM, ONE_SPECTRUM, Domain, Source, Spectra
from plithogenic.errors import expect

T = TypeVar("T")
V = TypeVar("V", bound=Degree[Fraction], default=Triplet[Fraction])

STATEMENT = "s"
"""The statement of every structure that a domain builds.

>>> from plithogenic import domains
>>> from plithogenic.proofs import prove
>>> bool(prove(lambda x: x.statement == domains.STATEMENT, domains.structures()))
True
"""


_TRIPLETS = triplets()


def _labelled(
    kind: Callable[..., T], called: str, spectra: Spectra, verdicts: Domain[object], graded: bool
) -> Domain[T]:
    """A verdict and a table, of severities if `graded` and otherwise of further degrees."""
    expect(spectra, Spectra, "spectra")
    expect(verdicts, Domain, "verdicts")
    least = int(called != "Aligned")

    def build(source: Source, name: str) -> T:
        verdict = verdicts.build(source, name)
        severities: Domain[object] = intervals() if isinstance(verdict, Box) else numbers()
        return kind(
            verdict, source.table(f"{name}.at", spectra, least, severities if graded else verdicts)
        )

    about = f' of "{STATEMENT}"' if called in ("Canonical", "Aligned") else ""
    return Domain(build, f"{called}[{verdicts.description}]{about} over {spectra}")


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
    """Every evaluation with labels from `spectra` and a verdict from `verdicts`.

    >>> from plithogenic import domains, embed, project
    >>> from plithogenic.proofs import prove
    >>> bool(prove(lambda m: project(embed("s", m)) == m.verdict, domains.evaluations()))
    True
    """
    return _labelled(Evaluation, "Evaluation", spectra, verdicts, graded=True)


def _embedded(verdict: Triplet, severities: Table[Label, Fraction]) -> object:
    return embed(STATEMENT, Evaluation(verdict, severities))


def structures(
    spectra: Spectra = ANY_SPECTRUM, verdicts: Domain[V] | None = None
) -> Domain[Canonical[V]]:
    """Every canonical structure of one statement, with labels from `spectra`.

    Its verdict is from `verdicts`, or else any triplet.

    >>> from plithogenic import dissimilarity, domains
    >>> from plithogenic.proofs import prove
    >>> bool(prove(lambda x: dissimilarity(x, x) == 0, domains.structures()))
    True
    """
    found = _labelled(_embedded, "Canonical", spectra, verdicts or _TRIPLETS, graded=True)
    return cast("Domain[Canonical[V]]", found)


def aligned(spectra: Spectra = ANY_SPECTRUM) -> Domain[Aligned[Fraction]]:
    """Every `Aligned` of one statement with labels from `spectra`, or with none.

    >>> from plithogenic import PRODUCT, domains
    >>> from plithogenic.proofs import prove
    >>> bool(prove(lambda x: PRODUCT.join(x, x) == x, domains.aligned()))
    True
    """
    return _labelled(
        lambda *parts: Aligned(STATEMENT, *parts), "Aligned", spectra, _TRIPLETS, graded=True
    )


def annotations(
    spectra: Spectra = ONE_SPECTRUM, verdicts: Domain[V] | None = None
) -> Domain[Annotation[V]]:
    """Every `Annotation` with one or more labels from `spectra`.

    Its degrees are from `verdicts`, or else any triplets.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import prove
    >>> bool(prove(lambda a, b: a.channels.count() == b.channels.count(), domains.annotations()))
    True
    """
    return _labelled(
        Annotation, "non-empty Annotation", spectra, verdicts or _TRIPLETS, graded=False
    )


def decompositions(
    spectra: Spectra = ANY_SPECTRUM, verdicts: Domain[V] | None = None
) -> Domain[Decomposition[V]]:
    """Every `Decomposition` with labels from `spectra`, and degrees from `verdicts` or triplets.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import prove
    >>> bool(prove(lambda x: x.channels.count() >= 1, domains.decompositions()))
    True
    """
    return _labelled(Decomposition, "Decomposition", spectra, verdicts or _TRIPLETS, graded=False)
