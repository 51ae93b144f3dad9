"""What a model declares.

An `Evaluation` is a verdict with each `Loss` (S4). A `Decomposition` is one with a degree for each
`Attribute` (S4-N).
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, Generic, Self, cast, overload

import attrs
from typing_extensions import TypeVar

from plithogenic.degrees.base import AnyDegree, Degree, on_unit_scale, same_kind
from plithogenic.degrees.boxes import Box, Interval
from plithogenic.degrees.points import Quadruple, Refined, Triplet
from plithogenic.degrees.scales import UNIT
from plithogenic.degrees.sets import DegreeSet, Places
from plithogenic.errors import WrongTypeError, brief, expect
from plithogenic.order.tables import Table
from plithogenic.scalars import (
    RationalLike,
    S,
    Scalar,
    ScalarLike,
    Term,
    negate,
    require,
    show,
    trusted,
)
from plithogenic.structures.labels import Label, checked

D = TypeVar("D", bound=Degree[Any], default=Triplet[Fraction])
Severity = TypeVar("Severity", default=Fraction)
VERDICTS = (Triplet, Box, Quadruple, Refined)


def expect_verdict(verdict: object) -> None:
    """A verdict is a degree with an indeterminacy, in whose place a severity is stored."""
    if not isinstance(verdict, Degree) or "i" not in verdict.shape.roles:
        expect(verdict, VERDICTS, "the verdict")


def as_places(verdict: object, channels: object) -> Places:
    return {"verdict": verdict, "channels": channels}


def _severity(value: object) -> Scalar | Interval[Fraction] | Interval[Term]:
    if isinstance(value, tuple | list):
        raise WrongTypeError(f"severity must be a number or an Interval, not {brief(value)}")
    if not isinstance(value, Interval):
        return UNIT.admit(value, "severity")
    on_unit_scale(value, "a severity")
    return value


@attrs.frozen(init=False, order=False, repr=False)
class Loss(Generic[Severity]):
    """One thing that a verdict leaves out: `what` it is, `why`, and its `severity` from 0 to 1.

    >>> from plithogenic import Loss
    >>> Loss("scope", "no date is given", 0.4).severity
    Fraction(2, 5)
    """

    what: str
    why: str
    severity: Severity

    @overload
    def __init__(self: Loss[Fraction], what: str, why: str, severity: RationalLike) -> None: ...
    @overload
    def __init__(self: Loss[Interval[S]], what: str, why: str, severity: Interval[S]) -> None: ...
    @overload
    def __init__(self: Loss[Term], what: str, why: str, severity: ScalarLike) -> None: ...
    def __init__(self, what: str, why: str, severity: object) -> None:
        self.__attrs_init__(*Label(what, why), cast("Severity", _severity(severity)))

    @property
    def label(self) -> Label:
        """The (what, why) pair."""
        return Label(self.what, self.why)

    def __repr__(self) -> str:
        return f"Loss({self.what!r}, {self.why!r}, {show(self.severity)})"


def severity_table(verdict: AnyDegree, losses: Iterable[object]) -> Table[Label, Any]:
    """Validate a verdict and its losses, of which there may be none."""
    expect_verdict(verdict)
    on_unit_scale(verdict, "a declared-loss verdict")

    def fit(severity: object) -> object:
        value = _severity(severity)
        if isinstance(verdict, Box):
            return value if isinstance(value, Interval) else Interval(value, value)
        if isinstance(value, Interval):
            raise WrongTypeError(f"the severity {value!r} needs a Box as its verdict")
        return value

    return labelled(losses, Loss, "severity").map(fit)


def labelled(
    records: Iterable[object], kind: type[Loss[object] | Attribute], field: str
) -> Table[Label, Any]:
    """A table from `Loss` or `Attribute` records. A table passes through."""
    if isinstance(records, Table):
        records.check_labels(checked)
        return records
    expect(records, Iterable, f"a collection of {kind.__name__} values")
    given = cast("list[Loss]", list(records))
    for record in given:
        expect(record, kind, "each entry")
    return Table((record.label, getattr(record, field)) for record in given)


@attrs.frozen(init=False, order=False, repr=False)
class Evaluation(Generic[D, Severity]):
    """What a model declares: a `verdict`, and a set of at least one `Loss` (Equation 1).

    No two of the `losses` may share a label. The paper's verdict is a `Triplet`. As our extension
    it may also be a `Quadruple`, a `Refined` vector, or a `Box`, whose severities are intervals.

    >>> from plithogenic import Evaluation, Loss, Triplet
    >>> Evaluation(Triplet(0, 1, 0), [Loss("scope", "no date is given", 0.4)]).losses
    (Loss('scope', 'no date is given', 0.4),)
    """

    verdict: D
    severities: Table[Label, Severity] = attrs.field(alias="losses")

    @overload
    def __init__(
        self: Evaluation[Box[S], Interval[S]],
        verdict: Box[S],
        losses: Iterable[Loss[S] | Loss[Interval[S]]] | Table[Label, Interval[S]],
    ) -> None: ...
    @overload
    def __init__(
        self, verdict: D, losses: Iterable[Loss[Severity]] | Table[Label, Severity]
    ) -> None: ...
    def __init__(self, verdict: Any, losses: Iterable[object]) -> None:
        severities = severity_table(verdict, losses)
        require(negate(severities.is_empty()), "{} has no losses: declare at least one", verdict)
        self.__attrs_init__(verdict, severities)

    @property
    def losses(self) -> tuple[Loss[Severity], ...]:
        """The losses, in the order given."""
        return tuple(trusted(Loss, *label, value) for label, value in self.severities.items())

    def __repr__(self) -> str:
        return f"Evaluation({self.verdict!r}, {list(self.losses)!r})"


@attrs.frozen(order=False)
class Attribute(Generic[D]):
    """One aspect of a statement in a `Decomposition`: `what` it is, `why`, and its own `degree`.

    >>> from plithogenic import Attribute, Triplet
    >>> Attribute("duty", "lying breaks a rule", Triplet(0.1, 0.2, 0.9)).label
    Label(what='duty', why='lying breaks a rule')
    """

    what: str
    why: str
    degree: D

    def __attrs_post_init__(self) -> None:
        checked(self.label)
        expect(self.degree, Degree, "an attribute's degree")

    @property
    def label(self) -> Label:
        """The (what, why) pair."""
        return Label(self.what, self.why)


@attrs.frozen(init=False, order=False, repr=False)
class Decomposition(DegreeSet[D]):
    """A `verdict` with at least one `Attribute`, as protocol S4-N asks for.

    No rule links the degrees of the `attributes` to the verdict. `channels` has them by label.

    >>> from plithogenic import Attribute, Decomposition, Triplet
    >>> duty = Attribute("duty", "lying breaks a rule", Triplet(0.1, 0.2, 0.9))
    >>> Decomposition(Triplet(0.5, 0.3, 0.5), [duty]).channels[duty.label]
    Triplet(0.1, 0.2, 0.9)
    """

    verdict: D
    channels: Table[Label, D] = attrs.field(alias="attributes")

    def __init__(self, verdict: D, attributes: Iterable[Attribute[D]] | Table[Label, D]) -> None:
        channels = labelled(attributes, Attribute, "degree")
        require(negate(channels.is_empty()), "{} has no attributes: give at least one", verdict)
        channels.map(lambda degree: same_kind(verdict, degree))
        on_unit_scale(verdict, "a per-attribute verdict")
        self.__attrs_init__(verdict, channels)

    @property
    def attributes(self) -> tuple[Attribute[D], ...]:
        """The attributes, in the order given."""
        return tuple(Attribute(*label, degree) for label, degree in self.channels.items())

    def _places(self, among: Sequence[Self]) -> list[Places]:
        return [as_places(x.verdict, x.channels) for x in among]

    def _holding(self, places: Places) -> Self:
        return trusted(type(self), *places.values())

    def __repr__(self) -> str:
        return f"Decomposition({self.verdict!r}, {list(self.attributes)!r})"
