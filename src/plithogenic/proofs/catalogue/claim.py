"""A `Claim` of the catalogue: what is claimed, by whom, and the checks that settle it.

Each module registers its own in a `Chapter`. `obeys` makes checks of a set of laws.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeAlias, TypeVar

import attrs

from plithogenic._claims.running import ClaimFunction, about, domains_of
from plithogenic.domains import Domain
from plithogenic.laws import Law
from plithogenic.proofs.prover import REACHES, Attempt, prove
from plithogenic.proofs.results import Result, Status

T = TypeVar("T")
F = TypeVar("F", bound=ClaimFunction)
Check: TypeAlias = tuple[ClaimFunction, tuple[Domain[object], ...]]
OURS = "ours"


@attrs.frozen(order=False)
class Claim:
    """A statement, its source, and the status that it must get."""

    name: str
    statement: str
    source: str
    checks: tuple[Check, ...] = attrs.field(repr=False)
    expected: Status = Status.PROVED

    def settle(self) -> Result:
        """Run every check. The first that does not hold decides, and one mere check is no proof."""
        results: list[Result] = []
        ranges: dict[str, None] = {}
        for function, given in self.checks:
            domains = domains_of(function, given)
            sampled = self.expected is Status.TESTED
            result = Attempt(function, domains, 0).tested() if sampled else prove(function, *given)
            if result.status in (Status.REFUTED, Status.UNKNOWN):
                return result
            results.append(result)
            ranges |= dict.fromkeys(x.description for x in domains.values())
        weaker = [x for x in results if not x]
        reaches = [x.scope.partition(";")[0] for x in weaker or results]
        return Result(
            (weaker or results)[0].status,
            "; ".join([reaches[0] if weaker else max(reaches, key=REACHES.index), *ranges]),
            queries=tuple(dict.fromkeys(query for x in results for query in x.queries)),
            samples=min(x.samples for x in results),
        )


class Chapter(list[Claim]):
    """The claims of one module."""

    def claim(
        self, name: str, source: str, *domains: Domain[object], expected: Status = Status.PROVED
    ) -> Callable[[F], F]:
        """Register a function as a claim. Its docstring is the statement."""

        def register(function: F) -> F:
            statement = " ".join((function.__doc__ or "").split())
            self.add(name, source, statement, [(function, domains)], expected)
            return function

        return register

    def add(
        self,
        name: str,
        source: str,
        statement: str,
        checks: Iterable[Check],
        expected: Status = Status.PROVED,
    ) -> None:
        """Register a claim of several checks."""
        self.append(Claim(name, statement, source, tuple(checks), expected))


def obeys(subject_of: Callable[[T], object], laws: Iterable[Law], on: Domain[T]) -> list[Check]:
    """One check for each law. The subject may depend on the first element, as a spectrum does."""
    return [(about(subject_of, law, on), (on,)) for law in laws]
