"""Claims: functions that return a truth value.

`domains_of` pairs a claim's parameters with domains, and `about` makes a claim of a law. `assume`
restricts one, and `failure` runs one on concrete arguments.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, cast

from plithogenic import Condition, Truth, all_of
from plithogenic.domains import Domain, of_type
from plithogenic.errors import WrongTypeError, expect
from plithogenic.laws import Law, Laws, Subject
from plithogenic.scalars import require
from plithogenic.scalars.conditions import is_sympy
from plithogenic.scalars.nodes import Node
from plithogenic.scalars.tracing import tracer

ClaimFunction: TypeAlias = Callable[..., Truth]
Domains: TypeAlias = dict[str, Domain[object]]
FAILURES = ValueError, ArithmeticError, LookupError, AssertionError, StopIteration
"""Arguments on which a claim raises one of these, and no type error, refute it. Symbols raise
them exactly where numbers do."""


class Discarded(BaseException):
    """The arguments do not meet a claim's assumptions. `except Exception` lets it pass."""


def domains_of(claim: ClaimFunction, given: Sequence[Domain[object]]) -> Domains:
    """Pair a claim's parameters with domains: one each, one for all, or by their annotations.

    A parameter with a default keeps it, unless its annotation or the count of domains says not.
    """
    require(callable(claim), "a claim must be a function, not {}", claim)
    for domain in given:
        expect(domain, Domain, "a domain")
    ranging: dict[str, Domain[object] | None] = {}
    parameters = inspect.signature(claim, eval_str=not given).parameters.values()
    for place, parameter in enumerate(parameters):
        annotated = None if given else of_type(parameter.annotation)
        if parameter.default is parameter.empty or annotated or 1 < len(given) > place:
            plain = parameter.kind <= parameter.POSITIONAL_OR_KEYWORD and place == len(ranging)
            require(plain, "{} must be an ordinary parameter, before any fixed one", str(parameter))
            rule = "annotate {} with one of our types, or pass domains such as domains.one_of"
            require(bool(given or annotated), rule, parameter.name)
            ranging[parameter.name] = annotated
    if not given:
        return cast("Domains", ranging)
    require(len(given) in (1, len(ranging)), "{} domains do not fit {}", len(given), [*ranging])
    return dict(zip(ranging, list(given) * len(ranging), strict=False))


def each_law(laws: Law[Subject] | Laws[Subject]) -> list[Law[Subject]]:
    given = [laws] if isinstance(laws, Law) else list(laws)
    for law in given:
        expect(law, Law, "each law (join sets of them with +)")
    return given


def about(
    subject_of: Callable[..., Subject], law: Law[Subject], elements: Domain[object]
) -> ClaimFunction:
    """A law as a claim about its elements. Its subject may depend on the first of them."""

    def claim(*given: object) -> Truth:
        subject = subject_of(*given[:1])
        try:
            holds = truth(law.holds(subject, *given))
        except AttributeError as error:
            if error.obj is not subject:
                raise
            raise WrongTypeError(f'"{law.name}" needs a subject with a {error.name}') from None
        if law.makes is None or elements.contains is None:
            return holds
        return all_of(holds, elements.contains(law.makes(subject, *given)))

    parameters = list(inspect.signature(law.holds).parameters.values())[1:]
    vars(claim)["__signature__"] = inspect.Signature(parameters)
    return claim


def truth(value: object) -> Truth:
    """A claim's result. Anything that is merely truthy is refused."""
    if is_sympy(value):
        return Condition(cast("Truth", value))
    expect(value, (bool, Condition), "a claim's result, which it must return,")
    return cast("Truth", value)


def assume(condition: Truth) -> None:
    """Restrict a claim to the arguments for which the condition holds.

    >>> from plithogenic import Triplet, is_hyper_true
    >>> from plithogenic.proofs import assume, prove
    >>> def has_two_parts(x: Triplet):
    ...     assume(is_hyper_true(x))
    ...     return x.t + x.i > 0
    >>> bool(prove(has_two_parts))
    True
    """
    condition, watcher = truth(condition), tracer()
    if isinstance(condition, Condition) and isinstance(condition.formula, Node) and watcher:
        watcher.assume(condition.formula)
    elif not condition:
        raise Discarded


def _copied(value: Any) -> object:
    """So that a claim which pops from its list leaves the counterexample as it was."""
    if type(value) is dict:
        return {key: _copied(x) for key, x in value.items()}
    return type(value)(map(_copied, value)) if type(value) in (list, tuple, set) else value


def failure(claim: ClaimFunction, arguments: dict[str, object]) -> str | None:
    """Run a claim on concrete arguments and say how it fails, or None if it holds."""
    try:
        return None if truth(claim(*map(_copied, arguments.values()))) else "the claim is false"
    except TypeError:
        raise
    except ZeroDivisionError:
        return (
            "the claim divides by zero. Python computes every argument of select, implies and "
            "all_of first, so guard a division with `if` or assume"
        )
    except FAILURES as error:
        return f"the claim raises {type(error).__name__}: {error}"
