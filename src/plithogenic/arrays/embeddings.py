"""`EmbeddingContradiction`, a contradiction function made from your own text embeddings."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from plithogenic import Label
from plithogenic.arrays.labelled import Floats
from plithogenic.errors import WrongTypeError, brief, expect, expect_function
from plithogenic.scalars import ZERO, require
from plithogenic.scalars.fast import ratio
from plithogenic.structures.labels import Reserved

STEPS = 10**7
_LENGTH = 2**24
"""Vectors of this length are rounded to whole numbers, whose dot products are exact in a float."""
_MARGIN = 0.3
"""In steps, over three times arccos's worst error. With it, rounding up keeps every triangle."""


def steps_between(a: Floats, b: Floats) -> Floats:
    """The angle between each row of `a` and each row of `b`, in `STEPS` to the half turn."""
    dots, mine, theirs = a @ b.T, (a * a).sum(axis=1)[:, None], (b * b).sum(axis=1)
    angles = np.arccos(np.clip(dots / np.sqrt(mine * theirs), -1, 1))
    steps = np.minimum(np.ceil(angles * (STEPS / np.pi) + _MARGIN), STEPS)
    return np.where((dots == mine) & (dots == theirs), 0, steps)


def _what_and_why(label: Label) -> str:
    return f"{label.what}: {label.why}"


class EmbeddingContradiction:
    """The angle between two labels' vectors, divided by π. Pass it as `contradiction=`.

    `encode` takes a list of texts and gives a vector for each, as a sentence-transformers model's
    `encode` does. It sees each text once, and the array functions hand it all of theirs together.
    `text` is what stands for a label, by default "what: why".

    The result is a fraction within 10⁻⁶ of the angle. Unlike one minus the cosine, it obeys the
    triangle inequality, and it is rounded so that it does so exactly.

    >>> from plithogenic import Label, arrays
    >>> vectors = {"scope: no date": [1, 0], "time: undated": [1, 1]}
    >>> c = arrays.EmbeddingContradiction(lambda texts: [vectors[x] for x in texts])
    >>> round(float(c(Label("scope", "no date"), Label("time", "undated"))), 6)
    0.25
    """

    def __init__(
        self,
        encode: Callable[[list[str]], Iterable[ArrayLike]],
        *,
        text: Callable[[Label], str] = _what_and_why,
    ) -> None:
        expect_function(encode, "encode")
        expect_function(text, "text")
        self._encode, self._text = encode, text
        self._known: dict[str, Floats] = {}

    def vectors(self, labels: Iterable[Label | Reserved]) -> Floats:
        """A row for each label but v₀. Call it first to embed many labels in one batch."""
        texts = [self._text(x) for x in labels if not isinstance(x, Reserved)]
        if new := [x for x in dict.fromkeys(texts) if x not in self._known]:
            self._known.update(zip(new, self._encoded(new), strict=True))
        return np.array([self._known[x] for x in texts])

    def _encoded(self, texts: list[str]) -> Floats:
        given = self._encode(list(texts))
        try:
            rows = [np.asarray(x, np.float64) for x in given]
        except (TypeError, ValueError):
            rule = "encode must give a dense vector of numbers for each text"
            raise WrongTypeError(f"{rule}, not {brief(given)}") from None
        shapes = {x.shape for x in (*rows, *islice(self._known.values(), 1))}
        fits = len(rows) == len(texts) and [len(x) for x in shapes] == [1]
        rule = "encode must give a vector of one size for each of {} texts, not {} of the shapes {}"
        require(fits, rule, len(texts), len(rows), sorted(shapes))
        found = np.array(rows)
        lengths = np.linalg.norm(found, axis=1, keepdims=True)
        for text, length in zip(texts, lengths.ravel().tolist(), strict=True):
            require(
                0 < length < np.inf,
                "the vector for {} has no direction: its length is {}",
                text,
                length,
            )
        return np.asarray(np.rint(found / lengths * _LENGTH))

    def __call__(self, a: Label | Reserved, b: Label | Reserved) -> Fraction:
        for value in a, b:
            expect(value, (Label, Reserved), "a label")
        if isinstance(a, Reserved) or isinstance(b, Reserved):
            return ZERO
        both = self.vectors((a, b))
        return ratio(int(steps_between(both[:1], both[1:])[0, 0]), STEPS)
