"""What becomes of a claim: a `Result` with its `Status`, or a `ProofError`."""

from enum import StrEnum
from typing import Any

import attrs

from plithogenic import PlithogenicError


class ProofError(PlithogenicError):
    """A claim makes no sense as it stands, such as one whose assumptions contradict each other.

    >>> from plithogenic import Triplet
    >>> from plithogenic.proofs import ProofError, assume, prove
    >>> def vacuous(x: Triplet):
    ...     assume(x.t > 1)
    ...     return False
    >>> try:
    ...     prove(vacuous)
    ... except ProofError:
    ...     print("Nothing meets the assumption.")
    Nothing meets the assumption.
    """


class Status(StrEnum):
    """How far `prove` settled a claim. Only `PROVED` is a proof.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import Status, prove
    >>> prove(lambda x: x < 1, domains.numbers()).status is Status.REFUTED
    True
    """

    PROVED = "proved"
    REFUTED = "refuted"
    CHECKED = "checked"
    """It holds for all reals, but only over some choices of labels or some lengths of lists."""
    UNKNOWN = "unknown"
    TESTED = "tested"
    """It held on samples. Only the catalogue has such claims."""


@attrs.frozen(order=False)
class Result:
    """The outcome of `prove`. It is truthy only if the claim was proved.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import prove
    >>> result = prove(lambda x: x < 1, domains.numbers())
    >>> bool(result), result.counterexample
    (False, {'x': Fraction(1, 1)})
    """

    status: Status
    scope: str
    """What the proof or the check covers, with each argument's domain."""
    counterexample: dict[str, object] | None = None
    """Exact arguments, by parameter name, on which the concrete code fails the claim."""
    reason: str = ""
    queries: tuple[str, ...] = attrs.field(default=(), repr=False)
    """The SMT-LIB scripts: all unsatisfiable for a proof, and a satisfiable one otherwise."""
    law: str = ""
    """The law's name, in the results of `prove_laws`."""
    samples: int = 0
    """How many concrete arguments that meet its assumptions a proved claim also held on."""

    def __bool__(self) -> bool:
        return self.status is Status.PROVED

    def __str__(self) -> str:
        said = "; ".join(filter(None, (self.scope * (self.status in _HOLDING), self.reason)))
        found = [f"\n  {name} = {value!r}" for name, value in (self.counterexample or {}).items()]
        return f"{self.law and self.law + ': '}{self.status} ({said}){''.join(found)}"


class Results(list[Result]):
    """A list that, like each result in it, is truthy only if all is proved."""

    def __bool__(self) -> bool:
        return all(self)

    def __add__(self, other: Any) -> Any:
        return Results([*self, *other])

    def __radd__(self, other: Any) -> Any:
        return Results([*other, *self])

    def __getitem__(self, place: Any) -> Any:
        found = super().__getitem__(place)
        return Results(found) if isinstance(place, slice) else found


_HOLDING = Status.PROVED, Status.CHECKED, Status.TESTED
