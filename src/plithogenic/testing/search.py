"""Searches for exact counterexamples. It can only refute: finding none proves nothing.

`find_counterexample` tries one claim, and `check_laws` makes one of each law.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias, cast

from plithogenic import PlithogenicError, Truth
from plithogenic._claims.running import Discarded, about, domains_of, each_law, failure
from plithogenic.domains import Domain
from plithogenic.errors import needs_extra
from plithogenic.laws import Law, Laws, Subject
from plithogenic.scalars import require
from plithogenic.testing.strategies import Drawing

with needs_extra("testing"):
    import hypothesis
    from hypothesis import strategies as st
    from hypothesis.errors import NoSuchExample

Values: TypeAlias = "Domain[object] | st.SearchStrategy[object]"


class BrokenLawError(PlithogenicError, AssertionError):
    """A law failed. `law` is its name, and `witness` the elements by parameter name.

    >>> from plithogenic import domains, laws
    >>> from plithogenic.testing import BrokenLawError, check_laws
    >>> try:
    ...     check_laws(lambda a, b: 1, laws.METRIC, domains.numbers())
    ... except BrokenLawError as error:
    ...     print(error.law)
    is zero only on equals
    """

    def __init__(self, law: str, witness: dict[str, object]) -> None:
        super().__init__(law, witness)
        self.law, self.witness = law, witness

    def __str__(self) -> str:
        elements = ", ".join(f"{name} = {value!r}" for name, value in self.witness.items())
        return f'"{self.law}" fails for {elements}'


def _as_domain(values: Values) -> Domain[object]:
    if isinstance(values, st.SearchStrategy):
        return Domain(lambda source, _: cast("Drawing", source).draw(values))
    return values


def find_counterexample(
    claim: Callable[..., Truth], *values: Values, examples: int = 2000
) -> dict[str, object] | None:
    """Shrunk arguments on which a claim fails, by parameter name, or None. The search is seeded.

    Arguments come from domains or strategies (one each, or one for all), or from annotations.

    It tries up to so many `examples`.

    >>> from plithogenic import Triplet, is_hyper_true
    >>> from plithogenic.testing import find_counterexample
    >>> def modest(x: Triplet):
    ...     return not is_hyper_true(x)
    >>> find_counterexample(modest)
    {'x': Triplet(0, 1, 1)}
    """
    named = domains_of(claim, [_as_domain(each) for each in values])
    tried = False

    def arguments(draw: st.DrawFn) -> dict[str, object]:
        source = Drawing(draw)
        return {name: source.value(domain) for name, domain in named.items()}

    def fails(drawn: dict[str, object]) -> bool:
        nonlocal tried
        try:
            reason = failure(claim, drawn)
        except Discarded:
            return False
        tried = True
        return reason is not None

    settings = hypothesis.settings(
        max_examples=examples, derandomize=True, database=None, deadline=None
    )
    try:
        return hypothesis.find(st.composite(arguments)(), fails, settings=settings)
    except NoSuchExample:
        require(tried, "no example met the claim's assumptions, so nothing was tested")
        return None


def check_laws(
    subject: Subject, laws: Law[Subject] | Laws[Subject], elements: Values, *, examples: int = 200
) -> None:
    """Raise `BrokenLawError` for the first of a `subject`'s `laws` that a search refutes.

    `elements` is a domain or a strategy, from which each law gets so many `examples`.

    >>> from plithogenic import TRUTH, domains, laws
    >>> from plithogenic.testing import check_laws
    >>> check_laws(TRUTH, laws.BOUNDED, domains.triplets(), examples=20)
    """
    for law in each_law(laws):
        witness = find_counterexample(
            about(lambda *_: subject, law, _as_domain(elements)), elements, examples=examples
        )
        if witness is not None:
            raise BrokenLawError(law.name, witness)
