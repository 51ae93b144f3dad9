"""Runs claims on ordinary exact values.

A `trial` takes its arguments from a `Replay` of the solver's model, or from a random `Sampler`.
`Labels` draws the spectra for both.
"""

from __future__ import annotations

import random
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, TypeVar, cast

from plithogenic import InvalidValueError, Label, Scalar, WrongTypeError
from plithogenic._claims.running import ClaimFunction, Discarded, Domains, failure
from plithogenic.domains import Source, grid
from plithogenic.scalars import require

T = TypeVar("T")
_WORDS = "p", "q", "r", "P", "s.", "t"


class Labels:
    """Seeded spectra. Seeds differ in how many labels there are, in their order, in how far the
    spectra overlap, and in how far the labels' words do. The first seeds give the fewest."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._most = min(1 + seed // 4, self._random.choice((2, 3, 4, 4, 5, 6)))
        self._wording = seed % 4
        self._made = 0
        self._earlier: list[list[Label]] = []

    def _new(self) -> Label:
        self._made += 1
        mixed = " ".join(self._random.sample(_WORDS, self._random.choice((0, 1, 1, 2, 3))))
        long = f"reason {self._made} is given at some length"
        whys = f"w{self._made}", mixed, self._random.choice(("p", "p", long)), f"w{self._made}"
        twin = self._wording == 1 and self._random.random() < 0.3
        return Label("a" if twin else f"a{self._made}", whys[self._wording])

    def draw(self, least: int) -> list[Label]:
        pick = self._random
        size = pick.choice((least + self._most - 1, pick.randint(least, least + self._most - 1)))
        size += least == 0 and pick.random() < 0.7
        earlier = pick.choice(self._earlier or [[]])
        everything = list(dict.fromkeys(x for spectrum in self._earlier for x in spectrum))
        near = (
            earlier[1:],
            earlier[::-1],
            [*earlier, self._new()],
            pick.sample(everything, min(size, len(everything))),
        )
        labels = pick.choice((*near, None, None)) if self._earlier else None
        if labels is None:
            labels = [self._new() for _ in range(size)]
        labels = list(dict.fromkeys(labels))
        while len(labels) < least:
            labels = list(dict.fromkeys([*labels, self._new()]))
        self._earlier.append(labels)
        return labels


class Replay(Source):
    """Hands out a model's numbers, and the choices and labels of the path that it came from."""

    def __init__(self, numbers: Sequence[Scalar], choices: Sequence[int], seed: int | None) -> None:
        super().__init__()
        self._numbers, self._choices, self._labels = list(numbers), list(choices), Labels(seed or 0)

    def number(self, name: str, low: Scalar | int, high: Scalar | int | None) -> Fraction:
        fits = (
            self._numbers and low <= self._numbers[0] and (high is None or self._numbers[0] <= high)
        )
        require(bool(fits), "the model does not fit the domain")
        return cast("Fraction", self._numbers.pop(0))

    def choose(self, options: Sequence[T]) -> T:
        require(bool(self._choices) and self._choices[0] < len(options), "the path does not fit")
        return options[self._choices.pop(0)]

    def free_labels(self, least: int) -> list[Label]:
        return self._labels.draw(least)


class Sampler(Source):
    """Hands out seeded random values, on coarse grids so that ties and boundaries occur."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._random, self._labels = random.Random(seed), Labels(seed + 4)
        self._denominator = (7, 2, 10, 4, 1)[seed % 5]

    def number(self, name: str, low: Scalar | int, high: Scalar | int | None) -> Fraction:
        return self.choose(grid(low, high, self._denominator))

    def choose(self, options: Sequence[T]) -> T:
        return self._random.choice(options)

    def free_labels(self, least: int) -> list[Label]:
        return self._labels.draw(least)

    def _subset(self, pool: Sequence[Label], least: int) -> list[Label]:
        return self._random.sample(pool, self._random.randint(least, len(pool)))


class Trial(NamedTuple):
    """Arguments that meet a claim's assumptions, and how it fails on them, if it does."""

    arguments: dict[str, object]
    failure: str | None


def trial(claim: ClaimFunction, domains: Domains, source: Source) -> Trial | None:
    try:
        try:
            arguments = {name: domain.build(source, name) for name, domain in domains.items()}
        except WrongTypeError:
            raise
        except InvalidValueError:  # A domain's validators are its assumptions.
            return None
        return Trial(arguments, failure(claim, arguments))
    except Discarded:
        return None
