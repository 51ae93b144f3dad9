"""Domains of each kind of degree, and of `weights`.

`like` gives any kind's from an example. `triplets`, `boxes` and the rest are short for that.
"""

from __future__ import annotations

from fractions import Fraction
from inspect import signature
from typing import Any

import attrs

from plithogenic import (
    UNIT,
    Box,
    Degree,
    Interval,
    InvalidValueError,
    Quadruple,
    Refined,
    Scale,
    Triplet,
    Weights,
)
from plithogenic.degrees.base import Exact, Shape, validated
from plithogenic.degrees.boxes import Ranged
from plithogenic.domains.recipes import Domain, Source
from plithogenic.errors import WrongTypeError, ensure, expect


def _expect_plain_constructor(kind: type[Any], shape: Shape) -> None:
    """A default, or a constructor that rescales what it accepts, would narrow the domain unseen."""
    fields, taken = attrs.fields_dict(kind), signature(kind).parameters
    for x in taken.values():
        is_part = x.name in fields or x.default is x.empty
        ensure(
            is_part, "{} takes {}, which is no part: fix it in a subclass", kind.__name__, x.name
        )
    for outside in -100, -2, 3, 100:
        try:
            made = kind(*[outside] * len(shape.names))
        except (TypeError, ValueError, ArithmeticError, AssertionError):
            continue
        raise WrongTypeError(
            f"{kind.__name__}() must take its parts by their names and keep them as they are, but "
            f"it makes {made} of {outside}"
        )


def of_shape(kind: type[Exact], shape: Shape) -> Domain[Exact]:
    _expect_plain_constructor(kind, shape)
    scale = shape.scale

    def build(source: Source, name: str) -> Exact:
        parts: list[Fraction] = []
        for place, part in enumerate(shape.names):
            low = parts[-1] if issubclass(kind, Ranged) and place % 2 else scale.low
            parts.append(source.number(f"{name}.{part}", low, scale.high))
        try:
            return validated(kind, shape, parts)
        except (AssertionError, ValueError) as error:  # A `check` may refuse in plain Python.
            if isinstance(error, InvalidValueError):
                raise
            raise InvalidValueError(f"{kind.__name__} refuses these parts") from error

    named = f"({', '.join(shape.names)})" if issubclass(kind, Refined) else ""
    named += (" with N" if "n" in shape.roles else " without N") * issubclass(kind, Box)
    description = f"{kind.__name__}{named} on [{scale.low}, {scale.high}]"
    return Domain(build, description, lambda x: type(x) is kind and x.shape == shape)


def like(example: Exact) -> Domain[Exact]:
    """The degrees with the kind, components and scale of `example`.

    >>> from plithogenic import Intuitionistic, domains
    >>> from plithogenic.proofs import prove
    >>> print(prove(lambda x: x.t + x.f <= 1, domains.like(Intuitionistic(0, 0))))
    proved (all reals; x in Intuitionistic on [0, 1])
    """
    expect(example, Degree, "the example")
    return of_shape(type(example), example.shape)


def triplets(scale: Scale = UNIT) -> Domain[Triplet[Fraction]]:
    """Every triplet on a `scale`.

    >>> from plithogenic import domains, score
    >>> from plithogenic.proofs import prove
    >>> print(prove(lambda x: score(x) <= 1, domains.triplets()))
    proved (all reals; x in Triplet on [0, 1])
    """
    return like(Triplet(0, 0, 0, scale=scale))


def quadruples(scale: Scale = UNIT) -> Domain[Quadruple[Fraction]]:
    """Every (T, I, N, F) degree on a `scale`.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import prove
    >>> print(prove(lambda x: sum(x) <= 4, domains.quadruples()))
    proved (all reals; x in Quadruple on [0, 1])
    """
    return like(Quadruple(0, 0, 0, 0, scale=scale))


def refined(scale: Scale = UNIT) -> Domain[Refined[Fraction]]:
    """Every refined degree on a `scale`, in the layout of `by_provenance`.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import prove
    >>> bool(prove(lambda x: x["conflict"] <= 1, domains.refined()))
    True
    """
    sources = dict.fromkeys(("insufficiency", "conflict", "vagueness"), 0)
    return like(Refined(0, sources, 0, scale=scale))


def intervals(scale: Scale = UNIT) -> Domain[Interval[Fraction]]:
    """Every interval on a `scale`.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import prove
    >>> print(prove(lambda x: x.low <= x.high, domains.intervals()))
    proved (all reals; x in Interval on [0, 1])
    """
    return like(Interval(0, 0, scale=scale))


def boxes(scale: Scale = UNIT, *, neutral: bool = False) -> Domain[Box[Fraction]]:
    """Every box on a `scale`, of three channels, or of four if `neutral`.

    >>> from plithogenic import domains, overflow_necessary, overflow_possible
    >>> from plithogenic.proofs import prove
    >>> bool(prove(lambda x: overflow_possible(x) or not overflow_necessary(x), domains.boxes()))
    True
    """
    return like(Box((0, 0), (0, 0), (0, 0), n=(0, 0) if neutral else None, scale=scale))


def weights() -> Domain[Weights[Fraction]]:
    """Every choice of the index's weights.

    >>> from plithogenic import domains
    >>> from plithogenic.proofs import prove
    >>> print(prove(lambda w: w.alpha + w.beta <= 1, domains.weights()))
    proved (all reals; w in all weights)
    """

    def build(source: Source, name: str) -> Weights[Fraction]:
        alpha = source.number(f"{name}.alpha", 0, 1)
        beta = source.number(f"{name}.beta", 0, 1 - alpha)
        gamma = source.number(f"{name}.gamma", 0, 1 - alpha - beta)
        rest = 1 - alpha - beta - gamma
        return Weights(alpha, beta, gamma, source.number(f"{name}.delta", rest, rest))

    return Domain(build, "all weights")
