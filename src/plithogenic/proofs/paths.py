"""Runs a claim on symbols, once for each way through its finite choices and its branches.

`paths` yields each `Path`, with its facts and goals. A path is both the source of the claim's
arguments and the tracer that watches it run.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NoReturn, TypeVar, cast

from plithogenic import (
    Condition,
    InvalidValueError,
    Label,
    Scalar,
    Table,
    Term,
    UndecidedError,
)
from plithogenic._claims.running import FAILURES, ClaimFunction, Discarded, Domains, truth
from plithogenic.domains import Domain, Source, Spectra
from plithogenic.proofs.arbitrary import ArbitraryTable, merged
from plithogenic.proofs.fragment import Review
from plithogenic.proofs.logic import fingerprint, for_all, free_variables, implication, numbering
from plithogenic.proofs.places import caller, raiser
from plithogenic.proofs.reach import Reach
from plithogenic.proofs.samples import Labels
from plithogenic.proofs.scopes import Decision, Scope
from plithogenic.scalars.conditions import truth_formula
from plithogenic.scalars.formulas import Formula, connect, negation, relation
from plithogenic.scalars.nodes import Node, shared
from plithogenic.scalars.terms import number_formula
from plithogenic.scalars.tracing import tracing

T = TypeVar("T")
MAX_DECISIONS = 200
MAX_LOCAL_RUNS = 256
_RAISED = object()
_HINT = ": a number here is no Fraction, so use exact and arithmetic on it"


class Stop(BaseException):
    """Ends a run. Why is recorded on the path first, so a claim gains nothing by catching it."""


class _Unread:
    """The message of an error in a proof. On numbers it would show them."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __repr__(self) -> str:
        self._path.refuse("an error's text is read: catch it by its class alone")


class Path(Source):
    """One run. It hands out symbols, follows planned decisions, and records facts and goals.

    `labels` chooses the labels and lengths. Without it they are arbitrary.
    """

    def __init__(
        self,
        planned: list[Decision],
        review: Review,
        labels: Labels | None,
        is_possible: Callable[[list[Formula]], bool],
    ) -> None:
        super().__init__()
        self.scopes = [Scope(planned)]
        self.choices: list[int] = []
        self.variables: list[Node] = []
        self.assumed: list[Formula] = []
        self.is_general = self.is_bounded = False
        self.doubt = ""
        """Why the run ended early. It then has the goal False: no arguments may come this way."""
        self.lacks_labels = ""
        """Why the run has to be made again on particular labels."""
        self.new_label, self._new_real = numbering("label"), numbering("bound")
        self._review, self._labels, self._is_possible = review, labels, is_possible
        self._names: set[str] = set()
        self._building = True

    @property
    def facts(self) -> list[Formula]:
        return [*self.scopes[0].facts, *self.scopes[0].guard]

    @property
    def goals(self) -> list[Formula]:
        return self.scopes[0].goals

    @property
    def _bound(self) -> list[Node]:
        return [x for scope in self.scopes for x in scope.bound]

    def _decide(self, options: int, condition: Node | None = None) -> int:
        scope, first = self.scopes[-1], Decision(0, options, fingerprint(condition, self._bound))
        if (step := len(scope.decisions)) == MAX_DECISIONS:
            self.refuse(f"it branches more than {MAX_DECISIONS} times in one run")
        decision = scope.planned[step] if step < len(scope.planned) else first
        if decision[1:] != first[1:]:
            self.refuse("it goes another way in each run, as over a set of objects: use a list")
        scope.decisions.append(decision)
        return decision.taken

    def _record(self, formula: Formula, as_fact: bool) -> None:
        scope, outermost = self.scopes[-1], len(self.scopes) == 1
        premises = (self.assumed if not as_fact else []) if outermost else scope.guard
        entry = implication(connect("and", premises), formula)
        if entry is not True:
            (scope.facts if as_fact else scope.goals).append(entry)

    def _unknown(self, op: str, name: str, *labels: Node) -> Node:
        """A new function of the enclosing labels. Its name only helps a reader."""
        while name in self._names:
            name += "'"
        self._names.add(name)
        return shared(op, name, *self._bound, *labels)

    # As a source.

    def number(self, name: str, low: Scalar | int, high: Scalar | int | None) -> Fraction:
        if self.scopes[-1].is_existential:
            self.scopes[-1].bound.append(variable := self._new_real())
        else:
            variable = self._unknown("variable", name)
            self.variables += [variable] * (len(self.scopes) == 1)
        self._record(relation(">=", variable, number_formula(low)), as_fact=True)
        self._record(high is None or relation("<=", variable, number_formula(high)), as_fact=True)
        return cast("Fraction", Term.wrap(variable))

    def choose(self, options: Sequence[T]) -> T:
        if len(self.scopes) > 1 and not self.scopes[-1].is_existential:
            self.needs_labels("a finite choice is made at each label")
        choice = self._decide(len(options))
        self.choices += [choice] * (len(self.scopes) == 1)
        return options[choice]

    def free_labels(self, least: int) -> list[Label]:
        if self._labels is None:
            self.needs_labels("a list may have any length: give domains.lists a `most`")
        self.is_bounded = True
        return self._labels.draw(least)

    def table(self, name: str, spectra: Spectra, least: int, values: Domain[T]) -> Table[Label, T]:
        if self._is_in_exists():
            self.refuse("`exists` ranges over numbers and degrees, and not over labels")
        if spectra.pool is not None or self._labels is not None:
            self.is_bounded = True
            return super().table(name, spectra, least, values)
        if least > 1:
            self.needs_labels("a table needs several labels")
        self.is_general, label = True, self.new_label()
        has = (
            shared("has", "spectrum", label)
            if spectra.shared
            else self._unknown("has", f"{name}.has", label)
        )
        table = ArbitraryTable(label, has, self.at_label(label, has, values.build, [self, name]))
        self._record(least == 0 or negation(truth_formula(table.is_empty())), as_fact=True)
        return table

    # As a tracer.

    def branch(self, condition: Node) -> bool:
        if set(free_variables(condition)).difference(self._bound):
            self.needs_labels("a branch is taken on a value that differs from label to label")
        for scope in self.scopes:
            if condition in scope.guard or negation(condition) in scope.guard:
                return condition in scope.guard
        scope, taken = self.scopes[-1], self._decide(2, condition) == 0
        scope.guard.append(condition if taken else negation(condition))
        is_new = len(scope.decisions) >= len(scope.planned) and len(self.scopes) == 1
        if is_new and len(scope.guard) > 2 and not self._is_possible(self.facts + self.assumed):
            self._end("")  # The solver confirms that, as for any other goal.
        return taken

    def oblige(
        self, condition: Node | bool, error: type[Exception], message: Callable[[], str]
    ) -> None:
        is_caught = self._review.catches and (
            len(self.scopes) == 1 or self.scopes[-1].is_existential
        )
        if error is UndecidedError:  # Numbers may raise nothing, so it must be shown not to arise.
            if self._is_in_exists():
                self.refuse("a power with an unknown exponent is taken inside `exists`")
            self._record(condition, as_fact=False)
        elif condition is False or (is_caught and not self.branch(cast("Node", condition))):
            raise error(_Unread(self))
        elif not is_caught:
            self._record(condition, as_fact=self._building and not self._review.catches)

    def _is_outside(self, error: BaseException) -> bool:
        """Whether the error only says that a domain or an assumption leaves these arguments out."""
        refused = isinstance(error, InvalidValueError) and not isinstance(error, TypeError)
        return isinstance(error, Discarded) or (self._building and refused)

    def _is_in_exists(self) -> bool:
        return any(scope.is_existential for scope in self.scopes)

    def assume(self, condition: Node) -> None:
        if self.scopes[-1].is_existential or (self._review.catches and len(self.scopes) == 1):
            if not self.branch(condition):
                raise Discarded
        elif len(self.scopes) > 1:
            self.needs_labels("an assumption is made at each label")
        else:
            self.assumed.append(condition)

    def _end(self, doubt: str) -> NoReturn:
        self.doubt = self.doubt or doubt
        self.goals.append(negation(connect("and", self.assumed)))
        raise Stop

    def refuse(self, reason: str) -> NoReturn:
        self._end(caller() + reason)

    def needs_labels(self, reason: str) -> NoReturn:
        self.lacks_labels = self.lacks_labels or caller() + reason
        self._end(self.lacks_labels)

    # Quantifiers.

    def _runs(
        self, start: Scope, function: Callable[..., T], arguments: list[object], given: object
    ) -> Iterator[tuple[Scope, T]]:
        """Each way through a function that stands for many calls, and so may change nothing."""
        state, planned = Reach(), cast("list[Decision] | None", [])
        impure = state.stranger(given, *arguments)
        for _ in range(MAX_LOCAL_RUNS):
            if planned is None:
                return
            scope = Scope(
                planned, list(start.bound), list(start.guard), is_existential=start.is_existential
            )
            self.scopes.append(scope)
            try:
                result = function(*arguments)
            finally:
                self.scopes.pop()
            if impure or state.has_changed() or self._review.reach.has_changed():
                self.needs_labels("a function that runs at each label or value has an effect")
            yield scope, result
            planned = scope.next_plan()
        self.needs_labels(f"a function has more than {MAX_LOCAL_RUNS} ways through it")

    def at_label(
        self, label: Node, has: Formula, function: Callable[..., object], arguments: list[object]
    ) -> object:
        """A function's value at a label that a table has, with its branches made one formula."""
        if self._is_in_exists():
            self.refuse("a table is read inside `exists`: read it outside, and use the result")

        def guarded(*values: object) -> object:
            try:
                return function(*values)
            except (Exception, Discarded):  # It must be shown that no label comes this way.
                self._record(False, as_fact=False)
                return _RAISED

        runs = list(self._runs(Scope([], [label], [has]), guarded, arguments, function))
        for scope, _ in runs:
            self._record(for_all(label, connect("and", scope.facts)), as_fact=True)
            self._record(for_all(label, connect("and", scope.goals)), as_fact=False)
        if not (runs := [run for run in runs if run[1] is not _RAISED]):
            self.needs_labels("a function raises an error at each label")
        value = runs[-1][1]
        for scope, result in reversed(runs[:-1]):
            value = merged(connect("and", scope.guard[1:]), result, value)
        return value

    def exists(self, predicate: ClaimFunction, domains: Domains) -> Condition:
        """A witness settles it. Without one, it must be shown that the predicate never raises."""

        def body() -> Formula:
            was_building, self._building = self._building, True
            try:
                arguments = [x.build(self, name) for name, x in domains.items()]
                self._building = False
                return truth_formula(truth(predicate(*arguments)))
            except (Exception, Discarded) as error:
                if isinstance(error, TypeError) or not isinstance(error, (*FAILURES, Discarded)):
                    self.refuse(f"on symbols it raises {type(error).__name__}")
                if not self._is_outside(error):
                    if self._building:  # On numbers, no witness excuses that.
                        self.refuse(f"a domain of `exists` raises {type(error).__name__}")
                    self.scopes[-1].goals.append(False)
                return False
            finally:
                self._building = was_building

        start, given = Scope([], is_existential=True), (predicate, *domains.values())
        witnesses, errors = [], []
        for scope, holds in self._runs(start, body, [], given):
            witnesses.append(scope.somewhere(*scope.goals, holds))
            errors.append(scope.somewhere(negation(connect("and", scope.goals))))
        found = connect("or", witnesses)
        self._record(implication(connect("or", errors), found), as_fact=False)
        return Condition.wrap(found)

    def follow(self, claim: ClaimFunction, domains: Domains) -> None:
        with self._review.watching(), tracing(self):
            try:
                arguments = [domain.build(self, name) for name, domain in domains.items()]
                self._building = False
                self._record(truth_formula(truth(claim(*arguments))), as_fact=False)
            except Stop:
                pass
            except (Exception, Discarded) as error:
                if not self._is_outside(error):
                    place = raiser(error)
                    what = type(error).__name__ + _HINT * (type(error) is TypeError)
                    self.doubt = self.doubt or f"{place}on symbols it raises {what}"
                    self._record(False, as_fact=False)
                self.assumed.append(False)


def paths(
    claim: ClaimFunction,
    domains: Domains,
    review: Review,
    seed: int | None,
    is_possible: Callable[[list[Formula]], bool],
) -> Iterator[Path]:
    """Every path through the claim, depth first, on a seed's labels or else on arbitrary ones."""
    planned: list[Decision] | None = []
    while planned is not None:
        path = Path(planned, review, None if seed is None else Labels(seed), is_possible)
        path.follow(claim, domains)
        yield path
        planned = path.scopes[0].next_plan()
