"""`prove`: settles a claim by running it on symbols and asking the solver.

A proof needs four things. The claim lies in the fragment of Python that `fragment` admits. Every
path through it has goals that the solver cannot falsify. No path rests on particular labels. And
the concrete code agrees, on samples that meet the claim's assumptions.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import takewhile

import attrs

from plithogenic import UndecidedError
from plithogenic._claims.running import ClaimFunction, Domains, about, domains_of, each_law
from plithogenic.domains import Domain, Source
from plithogenic.errors import expect
from plithogenic.laws import Law, Laws, Subject
from plithogenic.proofs import goals
from plithogenic.proofs.fragment import Review
from plithogenic.proofs.paths import Path, paths
from plithogenic.proofs.results import ProofError, Result, Results, Status
from plithogenic.proofs.rounding import rounded_constant
from plithogenic.proofs.samples import Replay, Sampler, trial
from plithogenic.proofs.smtlib import Untranslatable
from plithogenic.proofs.solvers import Clock, simple_model

REACHES = "exact witness", "every case", "all reals", "all reals and every k"
CROSS_CHECKS = 4
"""Fractions take fast paths that symbols do not, so each proved claim also runs on samples."""
SAMPLES, SPECTRA = 200, 64
"""How many samples, and how many choices of labels, are searched for a counterexample."""
_PATIENCE = 5
"""The seconds that a proof for every k gets before labels are searched, and that samples get."""


class _Refuted(Exception):
    def __init__(self, result: Result) -> None:
        self.result = result


@attrs.define
class _Pass:
    """What the paths through a claim, on one choice of labels, came to."""

    paths: list[Path] = attrs.Factory(list)
    queries: list[str] = attrs.Factory(list)
    doubt: str = ""
    needs_labels: bool = False

    @property
    def hint(self) -> str:
        return rounded_constant([x for path in self.paths for x in path.facts + path.goals])


class Attempt:
    """The state of one call of `prove`. Finding a counterexample raises `_Refuted`."""

    def __init__(
        self, claim: ClaimFunction, domains: Domains, timeout: float, catches: bool = False
    ) -> None:
        self._claim, self._domains, self._clock = claim, domains, Clock(timeout)
        self._review = Review(claim, *domains.values())
        self._review.catches |= catches
        self._samples = 0

    def _try(self, source: Source, path: Path | None = None, query: str = "") -> None:
        try:
            found = trial(self._claim, self._domains, source)
        except UndecidedError:
            return
        if found and found.failure:
            hint = rounded_constant(path.facts + path.goals if path else [])
            reason = f"{found.failure}. {hint}" if hint else found.failure
            raise _Refuted(
                Result(
                    Status.REFUTED, "exact witness", found.arguments, reason, (query,) * bool(query)
                )
            )
        self._samples += found is not None

    def _replay(
        self, path: Path, seed: int | None, outcome: goals.Outcome, tidy: bool = True
    ) -> None:
        """A model counts for nothing until the concrete code has failed on it."""
        (query,), names = outcome.scripts, [x.args[0] for x in path.variables]
        for clock in (Clock(min(2, self._clock.left)), Clock(0))[not tidy :]:
            numbers = simple_model(query, outcome.answer, names, clock)
            self._try(Replay(numbers, path.choices, seed), path, query)

    def _paths(self, seed: int | None, clock: Clock) -> Iterator[Path]:
        possible = partial(goals.is_possible, clock=clock)
        return paths(self._claim, self._domains, self._review, seed, possible)

    def _pass(self, seed: int | None, clock: Clock, patience: float = math.inf) -> _Pass:
        done = _Pass()
        for path in self._paths(seed, clock):
            done.paths.append(path)
            if path.lacks_labels:
                done.doubt, done.needs_labels = path.lacks_labels, True
                break
            # A hard path leaves time for the rest, and for the search that follows.
            own = clock.share(0.9, patience if path.is_general else math.inf)
            try:
                outcome = goals.settle(path.facts, path.goals, own)
            except Untranslatable as error:
                done.doubt = str(error)
                break
            done.queries += outcome.scripts
            if outcome.answer.verdict == "sat" and not path.is_general:
                self._replay(path, seed, outcome)
            if outcome.answer.verdict != "unsat":
                done.needs_labels = path.is_general
                done.doubt = (
                    done.doubt or path.doubt or _DOUBTS[outcome.answer.verdict, path.is_general]
                )
            if clock.left <= 0:
                done.doubt = done.doubt or "timed out"
            if done.needs_labels or clock.left <= 0:
                break
        return done

    def _sample(self, seeds: Iterable[int], enough: int, seconds: float = math.inf) -> None:
        clock = Clock(seconds)  # A sample of a claim with `exists` is a proof of its own.
        for seed in seeds:
            if self._samples < enough and clock.left > 0:
                self._try(Sampler(seed))

    def _sample_from_models(self, paths: Iterable[Path], seed: int | None) -> None:
        """For assumptions that random samples do not meet."""
        for path in paths:
            if self._samples >= 2 or self._clock.left <= 0:
                return
            outcome = goals.refute(path.facts + path.assumed, self._clock.share(0.5), 3)
            if outcome.answer.verdict == "sat":
                self._replay(path, seed, outcome, tidy=False)

    def _cross_check(self, done: _Pass) -> str:
        """Run the claim where its assumptions hold. Say so if no such arguments were found."""
        self._sample(range(3 * CROSS_CHECKS), CROSS_CHECKS)
        if not any(path.is_general for path in done.paths):
            self._sample_from_models(done.paths, None)
        else:
            for seed in takewhile(lambda _: self._samples < 2, range(SPECTRA)):
                self._sample_from_models(self._paths(seed, self._clock), seed)
        if self._samples:
            return ""
        asked = (goals.refute(x.facts + x.assumed, self._clock.share(0.5), 3) for x in done.paths)
        if all(outcome.answer.verdict == "unsat" for outcome in asked):
            raise ProofError(
                "the claim's assumptions contradict each other, or the constructors refuse every "
                "value of a domain: it holds of nothing"
            )
        return "no arguments were found that meet the claim's assumptions"

    def _scope(self, reach: str) -> str:
        groups: dict[str, list[str]] = {}
        for name, domain in self._domains.items():
            groups.setdefault(domain.description, []).append(name)
        return "; ".join([reach, *(f"{', '.join(names)} in {x}" for x, names in groups.items())])

    def _on_some_labels(self, why: str) -> Result:
        clock = self._clock.share(0.6)
        passes = [self._pass(seed, clock.share(0.2)) for seed in range(SPECTRA) if clock.left > 0]
        held = sum(not x.doubt for x in passes)
        doubt = self._review.breach or (
            "" if held and self._samples else next((x.doubt for x in passes if x.doubt), why)
        )
        if doubt:
            return Result(Status.UNKNOWN, "none", reason=doubt)
        reach = f"all reals, over {held} random draws of fixed labels and lengths"
        reason = ". ".join(filter(None, (why, passes[0].hint)))
        return Result(Status.CHECKED, self._scope(reach), reason=reason, samples=self._samples)

    def tested(self) -> Result:
        """Only look for a counterexample among samples."""
        try:
            self._sample(range(SAMPLES), SAMPLES)
        except _Refuted as refuted:
            return refuted.result
        return Result(Status.TESTED, self._scope("tested only"), samples=self._samples)

    def result(self) -> Result:
        try:
            done = self._pass(None, self._clock, patience=min(_PATIENCE, self._clock.left / 3))
            if done.doubt or self._review.breach:
                self._sample(range(SAMPLES), SAMPLES, _PATIENCE)
            if done.needs_labels:
                checked = self._on_some_labels(done.doubt)
                if done.doubt != _DOUBTS["unknown", True]:
                    return checked
                if (done := self._pass(None, self._clock)).doubt:  # Now with all the time left.
                    return checked
            doubt = self._review.breach or done.doubt or self._cross_check(done)
        except _Refuted as refuted:
            return refuted.result
        if doubt:
            return Result(Status.UNKNOWN, "none", reason=doubt, queries=tuple(done.queries))
        status, reach = Status.PROVED, REACHES[len(done.paths) > 1]
        if any(path.is_bounded for path in done.paths):
            status, reach = Status.CHECKED, "all reals, over fixed labels"
        elif any(path.is_general for path in done.paths):
            reach = REACHES[3]
        elif any(path.variables for path in done.paths):
            reach = REACHES[2]
        queries = tuple(dict.fromkeys(done.queries))
        return Result(status, self._scope(reach), None, done.hint, queries, samples=self._samples)


_DOUBTS = {
    ("sat", False): "the solver's counterexample did not hold on the concrete code",
    ("sat", True): "the lemmas about folds do not settle it for every k",
    ("unknown", False): "the solver gave up",
    ("unknown", True): "the solver gave up for every k",
}


def prove(claim: ClaimFunction, *domains: Domain[object], timeout: float = 30) -> Result:
    """Prove or refute a function that returns a truth value, within `timeout` processor seconds.

    Its arguments range over `domains` (one each, or one for all), or else over their annotated
    types. Only a proof is truthy: `Result.status` tells a refutation from a mere check.

    >>> from plithogenic import PRODUCT, Triplet
    >>> from plithogenic.proofs import prove
    >>> def commutes(a: Triplet, b: Triplet):
    ...     return PRODUCT.meet(a, b) == PRODUCT.meet(b, a)
    >>> print(prove(commutes))
    proved (all reals; a, b in Triplet on [0, 1])
    """
    expect(timeout, (int, float), "timeout")
    return Attempt(claim, domains_of(claim, domains), timeout).result()


def prove_laws(
    subject: Subject,
    laws: Law[Subject] | Laws[Subject],
    elements: Domain[object],
    *,
    timeout: float = 30,
) -> list[Result]:
    """One `Result` for each of the `laws` of a `subject`, such as a lattice or a recoding.

    `elements` is the domain of the laws' arguments, and each gets `timeout` processor seconds.
    The list is truthy only if every law is proved.

    >>> from plithogenic import Chain, domains, laws
    >>> from plithogenic.proofs import prove_laws
    >>> all(prove_laws(Chain().dual, laws.LATTICE, domains.numbers()))
    True
    """

    def result(law: Law[Subject]) -> Result:
        found = prove(about(lambda *_: subject, law, elements), elements, timeout=timeout)
        if found and law.makes and not elements.contains:
            reason = "each result is valid, but the domain has no `contains` to say it is inside"
            found = Result(Status.UNKNOWN, "none", reason=reason)
        return attrs.evolve(found, law=law.name)

    return Results(map(result, each_law(laws)))
