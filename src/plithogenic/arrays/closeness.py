"""The contradiction of every label in one list with every label in another.

`closeness` picks a way: by tokens, by vectors, or by calls. Each gives 2 - c, since for Jaccard's c
that is one division, (|A| + |B|)/|A ∪ B|.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, chain, count, pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from plithogenic import Label, jaccard_contradiction
from plithogenic.arrays.embeddings import STEPS, EmbeddingContradiction, steps_between
from plithogenic.arrays.labelled import Floats
from plithogenic.arrays.postings import Postings, numbered
from plithogenic.structures.contradictions import Contradiction, admitted
from plithogenic.structures.labels import words

Closeness: TypeAlias = Callable[[int, int], Floats]
"""From the places of two lists, to a matrix with a row for each label of the first."""
_Lists: TypeAlias = Sequence[Sequence[Label]]
_FREQUENT_SHARE, _MOST_FREQUENT = 0.04, 384


class _Tokens(NamedTuple):
    """Shared tokens are counted by a matrix product if they are frequent, and else by a join."""

    rare: Postings
    left: NDArray[np.float32]
    right: NDArray[np.float32]
    """`left` times another list's `right` is |A| + |B| less their shared frequent tokens."""


def _tokenised(lists: _Lists) -> list[_Tokens]:
    # An empty reason gets a token of its own, so that J(∅, ∅) = 1 needs no special case.
    numbers: dict[str, int] = defaultdict(count().__next__)
    read = cache(lambda why: [*map(numbers.__getitem__, words(why) or ("",))])
    token_sets = [read(label.why) for label in chain.from_iterable(lists)]
    sizes = np.fromiter(map(len, token_sets), np.intp)
    tokens = np.fromiter(chain.from_iterable(token_sets), np.intp)
    uses = np.bincount(tokens)
    frequent = np.argsort(-uses)[:_MOST_FREQUENT]
    frequent = frequent[uses[frequent] > _FREQUENT_SHARE * len(sizes)]
    column = np.full(len(uses), -1)
    column[frequent] = np.arange(len(frequent))
    token_ends = np.concatenate([[0], np.cumsum(sizes)])
    found = []
    for start, end in pairwise(accumulate(map(len, lists), initial=0)):
        own = tokens[token_ends[start] : token_ends[end]]
        owners, columns = np.repeat(np.arange(end - start), sizes[start:end]), column[own]
        left = np.zeros((end - start, len(frequent) + 2), np.float32)
        left[owners[columns >= 0], columns[columns >= 0]] = 1
        right = np.ascontiguousarray(-left.T)
        left[:, -2], left[:, -1], right[-2], right[-1] = sizes[start:end], 1, 1, sizes[start:end]
        rare = (columns < 0) & (uses[own] > 1)
        found.append(_Tokens(Postings.of(own[rare], owners[rare]), left, right))
    return found


def _by_tokens(a: _Tokens, b: _Tokens) -> Floats:
    unions = a.left @ b.right  # The counts are exact in float32.
    mine, theirs = a.rare.join(b.rare)
    np.subtract.at(unions.reshape(-1), mine * unions.shape[1] + theirs, np.float32(1))
    sums = a.left[:, -2:].astype(np.float64) @ b.right[-2:].astype(np.float64)
    np.divide(sums, unions, out=sums)
    return np.asarray(sums)


def _by_calls(c: Callable[[Label, Label], Any], a: Sequence[Label], b: Sequence[Label]) -> Floats:
    distinct = np.array([[float(c(x, y)) for y in dict.fromkeys(b)] for x in dict.fromkeys(a)])
    return np.asarray(2 - distinct[numbered(a)[:, None], numbered(b)])


def closeness(lists: _Lists, contradiction: Contradiction) -> Closeness:
    if contradiction is jaccard_contradiction:
        tokens = _tokenised(lists)
        return lambda a, b: _by_tokens(tokens[a], tokens[b])
    if type(contradiction) is EmbeddingContradiction:
        contradiction.vectors(chain.from_iterable(lists))
        vectors = list(map(contradiction.vectors, lists))
        return lambda a, b: 2 - steps_between(vectors[a], vectors[b]) / STEPS
    c = admitted(contradiction)
    return lambda a, b: _by_calls(c, lists[a], lists[b])
