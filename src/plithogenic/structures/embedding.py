"""Theorem 1: the embedding φ (`embed`), its inverse (`recover`) and the projection π (`project`).

`fibres` groups the structures that π cannot tell apart. `is_canonical` and `as_canonical` say
whether a general structure lies in the image of φ.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import Any, cast, overload

from plithogenic.degrees.base import Exact
from plithogenic.degrees.boxes import Box, Interval
from plithogenic.degrees.classifiers import contradiction_degree
from plithogenic.degrees.points import Quadruple, Refined, Triplet
from plithogenic.degrees.scales import UNIT
from plithogenic.errors import InvalidValueError, expect
from plithogenic.order.tables import Table
from plithogenic.scalars import S, Scalar, Term, Truth, require, trusted
from plithogenic.structures.annotations import Annotation, E
from plithogenic.structures.canonical import Canonical, in_image, store, stored, structure_of
from plithogenic.structures.evaluations import D, Decomposition, Evaluation, Severity
from plithogenic.structures.general import EPISTEMIC_LIMITATION, Structure
from plithogenic.structures.labels import V0, Label, Value
from plithogenic.structures.recodings import Recoded


@overload
def embed(statement: str, evaluation: Evaluation[D, Severity]) -> Canonical[D]: ...
@overload
def embed(statement: str, evaluation: Decomposition[D]) -> Structure[D]: ...
def embed(statement: str, evaluation: Evaluation[D, Severity] | Decomposition[D]) -> object:
    """An evaluation of a statement as a plithogenic structure: the embedding φ of Theorem 1.

    The value `V0` holds the verdict, and each loss's label holds (T, severity, F). Nothing is lost:
    `recover` goes back. A `Decomposition` gives a general `Structure`, because its attributes have
    their own T and F.

    >>> from plithogenic import Evaluation, Label, Loss, Triplet, embed, recover
    >>> said = Evaluation(Triplet(0.2, 1, 0.3), [Loss("scope", "no date", 0.4)])
    >>> structure = embed("It will rain.", said)
    >>> structure.degree(Label("scope", "no date")), recover(structure) == said
    (Triplet(0.2, 0.4, 0.3), True)
    """
    expect(statement, str, "the statement")
    expect(evaluation, (Evaluation, Decomposition), "the evaluation")
    if isinstance(evaluation, Decomposition):
        return structure_of(statement, annotate(evaluation))
    return trusted(Canonical, statement, annotate(evaluation))


@overload
def recover(structure: Canonical[Triplet[S]]) -> Evaluation[Triplet[S], S]: ...
@overload
def recover(structure: Canonical[Box[S]]) -> Evaluation[Box[S], Interval[S]]: ...
@overload
def recover(structure: Canonical[Quadruple[S]]) -> Evaluation[Quadruple[S], S]: ...
@overload
def recover(structure: Canonical[Refined[S]]) -> Evaluation[Refined[S], S]: ...
@overload
def recover(structure: Canonical[D]) -> Evaluation[D, Scalar]: ...
def recover(structure: Canonical[Any]) -> object:
    """The evaluation that a canonical structure was made of: the inverse of `embed`.

    >>> from plithogenic import Evaluation, Loss, Triplet, embed, recover
    >>> said = Evaluation(Triplet(0, 1, 0), [Loss("scope", "no date", 0.4)])
    >>> recover(embed("s", said)) == said
    True
    """
    expect(structure, Canonical, "the structure")
    annotation = structure.annotation
    return trusted(Evaluation, annotation.verdict, annotation.channels.map(stored))


@overload
def annotate(
    value: Evaluation[D, Severity] | Decomposition[D] | Canonical[D] | Structure[D],
) -> Annotation[D]: ...
@overload
def annotate(value: Annotation[E] | Recoded[E]) -> Annotation[E]: ...
def annotate(value: object) -> object:
    """The numbers of an evaluation or a structure, as an element of the product lattice.

    >>> from plithogenic import Evaluation, Label, Loss, Triplet, annotate
    >>> x = annotate(Evaluation(Triplet(0.2, 1, 0.3), [Loss("scope", "no date", 0.4)]))
    >>> x.verdict, x.channels[Label("scope", "no date")]
    (Triplet(0.2, 1, 0.3), Triplet(0.2, 0.4, 0.3))
    """
    kinds = Canonical, Recoded, Annotation, Evaluation, Decomposition, Structure
    expect(value, kinds, "the structure")
    if isinstance(value, Canonical | Recoded):
        return value.annotation
    if isinstance(value, Evaluation):
        channels = value.severities.map(lambda severity: store(value.verdict, severity))
        return trusted(Annotation, value.verdict, channels)
    if isinstance(value, Decomposition):
        return trusted(Annotation, value.verdict, value.channels)
    if isinstance(value, Structure):
        require(_is_labelled(value), "{} needs one object, and V0 and labels as values", value)
        degrees: dict[Value, object] = dict(value.degrees[value.objects[0]])
        return Annotation(degrees.pop(V0), cast("Table[Label, object]", Table(degrees)))
    return value


@overload
def project(structure: Canonical[D] | Structure[D]) -> D: ...
@overload
def project(structure: Annotation[E] | Recoded[E]) -> E: ...
def project(structure: Any) -> object:
    """The bare verdict of a structure, without its losses: the projection π of Theorem 1.

    >>> from plithogenic import Evaluation, Loss, Triplet, embed, project
    >>> project(embed("s", Evaluation(Triplet(0, 1, 0), [Loss("scope", "no date", 0.4)])))
    Triplet(0, 1, 0)
    """
    return annotate(structure).verdict


def fibres(structures: Iterable[Canonical[D]]) -> dict[tuple[str, D], Counter[Canonical[D]]]:
    """Group structures by statement and projection, and count the equal ones in each group.

    A fibre is all the structures that look alike once they are reduced to their verdict.

    >>> from plithogenic import Evaluation, Loss, Triplet, embed, fibres
    >>> said = [Evaluation(Triplet(0, 1, 0), [Loss(x, "no data", 1)]) for x in "aab"]
    >>> list(fibres(embed("s", x) for x in said)["s", Triplet(0, 1, 0)].values())
    [2, 1]
    """
    groups: dict[tuple[str, D], list[Canonical[D]]] = defaultdict(list)
    for structure in structures:
        expect(structure, Canonical, "each structure")
        groups[structure.statement, structure.annotation.verdict].append(structure)
    return {key: Counter(group) for key, group in groups.items()}


def _is_labelled(structure: Structure[D]) -> bool:
    spectrum = structure.spectrum
    return len(structure.objects) == 1 and [v for v in spectrum if type(v) is not Label] == [V0]


@overload
def is_canonical(structure: Structure[Exact] | Canonical[Exact]) -> bool: ...
@overload
def is_canonical(structure: Structure[D] | Canonical[D]) -> Truth: ...
def is_canonical(structure: Structure[D] | Canonical[D]) -> Truth:
    """Whether `embed` makes this structure of some evaluation.

    >>> from plithogenic import Fuzzy, Structure, is_canonical
    >>> is_canonical(Structure("colour", {"door": {"red": Fuzzy(0.8)}}, {}))
    False
    """
    expect(structure, (Structure, Canonical), "the structure")
    if isinstance(structure, Structure) and _obstacle(structure):
        return False
    return in_image(annotate(structure))


def _obstacle(structure: Structure[D]) -> str | None:
    """Why a structure is not canonical, whatever its numbers."""
    if not _is_labelled(structure):
        return "it needs one object, and V0 and labels as values"
    if structure.attribute != EPISTEMIC_LIMITATION:
        return f"its attribute is not {EPISTEMIC_LIMITATION!r}"
    if structure.pairs is not None:
        return "its contradiction is not the Jaccard function of its labels"
    verdict = project(structure)
    if "i" not in verdict.shape.roles or verdict.scale is not UNIT:
        return f"{verdict!r} is not a verdict on the unit scale"
    return None


def as_canonical(structure: Structure[D]) -> Canonical[D]:
    """A general `Structure` as a `Canonical`, or an error that says why `embed` cannot make it.

    >>> from plithogenic import Evaluation, Loss, Triplet, as_canonical, embed
    >>> x = embed("s", Evaluation(Triplet(0, 1, 0), [Loss("scope", "no date", 0.4)]))
    >>> as_canonical(x.general()) == x
    True
    """
    expect(structure, Structure, "the structure")
    if obstacle := _obstacle(structure):
        raise InvalidValueError(f"the structure is not canonical: {obstacle}")
    return Canonical(structure.objects[0], annotate(structure))


@overload
def local_contradictions(
    value: Decomposition[Triplet[Fraction]] | Canonical[Triplet[Fraction]],
) -> Table[Label, Fraction]: ...
@overload
def local_contradictions(
    value: Decomposition[Triplet[Term]] | Canonical[Triplet[Term]],
) -> Table[Label, Term]: ...
def local_contradictions(value: Any) -> object:
    """The `contradiction_degree` T + F - 1 at each label of an evaluation or structure (Remark 1).

    `annotate(x).channels.map` applies any other function there.

    >>> from plithogenic import Attribute, Decomposition, Triplet, local_contradictions
    >>> said = Decomposition(Triplet(0, 1, 0), [Attribute("duty", "rule", Triplet(0.9, 0, 0.8))])
    >>> local_contradictions(said)
    Table({Label(what='duty', why='rule'): Fraction(7, 10)})
    """
    return annotate(value).channels.map(contradiction_degree)
