"""Domains of plain data: `numbers`, `one_of`, `lists`, `tuples` and `tables`."""

from __future__ import annotations

from fractions import Fraction
from typing import cast, overload

from typing_extensions import TypeVar

from plithogenic import Label, Table, Truth, all_of, any_of, equal, exact
from plithogenic.domains.recipes import ANY_SPECTRUM, Domain, Source, Spectra
from plithogenic.errors import expect
from plithogenic.scalars import RationalLike, rational, require, written

T = TypeVar("T")
U = TypeVar("U")


def numbers(low: RationalLike = 0, high: RationalLike | None = 1) -> Domain[Fraction]:
    """The reals from `low` to `high`. With `high=None` there is no upper bound.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import prove
    >>> print(prove(lambda x: x * x >= x, domains.numbers(1, None)))
    proved (all reals; x in [1, ∞))
    """
    start, end = rational(low), None if high is None else rational(high)
    require(end is None or start <= end, "the range from {} to {} is reversed", start, end)
    return Domain(
        lambda source, name: source.number(name, start, end),
        f"[{written(start)}, {'∞)' if end is None else written(end) + ']'}",
        lambda x: all_of(exact(x) >= start, end is None or exact(x) <= end),
    )


def one_of(*options: T) -> Domain[T]:
    """Finitely many values, such as the elements of a finite lattice.

    A float among the `options` is read exactly, as the decimal that it prints as.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import prove
    >>> prove(lambda n: n < 3, domains.one_of(1, 2, 3)).counterexample
    {'n': 3}
    """
    require(len(options) > 0, "one_of needs at least one option")
    options = tuple(cast("T", exact(x)) if isinstance(x, float) else x for x in options)
    return Domain(
        lambda source, _: source.choose(options),
        f"{len(options)} given value{'s' * (len(options) > 1)}",
        lambda x: any_of(*(equal(x, option) for option in options)),
    )


def lists(values: Domain[T], least: int = 1, most: int | None = None) -> Domain[list[T]]:
    """Lists of `least` to `most` values. Without a `most`, a claim is checked but not proved.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import prove
    >>> print(prove(lambda xs: sum(xs) <= 3, domains.lists(domains.numbers(), most=3)))
    proved (all reals; xs in lists of 1 to 3 from [0, 1])
    """
    expect(values, Domain, "the values")
    require(
        0 <= least <= (least if most is None else most), "no length is from {} to {}", least, most
    )

    def build(source: Source, name: str) -> list[T]:
        size = source.length(least) if most is None else source.choose(range(least, most + 1))
        return [values.build(source, f"{name}.{place}") for place in range(size)]

    sizes = f"{least} or more" if most is None else f"{least} to {most}"
    return Domain(build, f"lists of {sizes} from {values.description}")


@overload
def tuples(first: Domain[T], second: Domain[U], /) -> Domain[tuple[T, U]]: ...
@overload
def tuples(*places: Domain[T]) -> Domain[tuple[T, ...]]: ...
def tuples(*places: Domain[object]) -> Domain[tuple[object, ...]]:
    """Tuples with a value from each domain.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import prove
    >>> pairs = domains.tuples(domains.numbers(), domains.numbers(1, 2))
    >>> print(prove(lambda pair: pair[0] <= pair[1], pairs))
    proved (all reals; pair in ([0, 1], [1, 2]))
    """
    for place in places:
        expect(place, Domain, "each place")
    tests = [place.contains for place in places if place.contains]

    def contains(value: object) -> Truth:
        if not isinstance(value, tuple) or len(value) != len(places):
            return False
        return all_of(*(test(x) for test, x in zip(tests, value, strict=True)))

    return Domain(
        lambda source, name: tuple(x.build(source, f"{name}.{n}") for n, x in enumerate(places)),
        f"({', '.join(x.description for x in places)})",
        contains if len(tests) == len(places) else None,
    )


def tables(values: Domain[T], spectra: Spectra = ANY_SPECTRUM) -> Domain[Table[Label, T]]:
    """Every table with at least one label from `spectra`, and one of the `values` at each.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import prove
    >>> bool(prove(lambda x: x.sum() <= x.count(), domains.tables(domains.numbers())))
    True
    """
    expect(values, Domain, "the values")
    expect(spectra, Spectra, "spectra")
    description = f"non-empty tables of {values.description} over {spectra}"
    return Domain(lambda source, name: source.table(name, spectra, 1, values), description)
