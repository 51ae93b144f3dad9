"""The auditor `crossover`: χ² tests and nested logistic models."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations, pairwise
from typing import Any

import attrs
import numpy as np
from scipy import linalg, optimize, special, stats

from plithogenic.errors import ensure
from plithogenic.study.statistics.proportions import Rate, Significance, association


@attrs.frozen(order=False)
class Crossover:
    """What `crossover` finds: who leaves [0, 1] in an audit, the auditor or the audited.

    `auditors` has each one's rate, `test` compares them all, and `pairwise` each two.

    >>> from plithogenic import study
    >>> study.crossover({("a",): study.Rate(9, 10), ("b",): study.Rate(1, 10)}).auditors["a"]
    Rate(events=9, total=10)
    """

    auditors: dict[str, Rate]
    test: Significance | None
    pairwise: dict[tuple[str, str], Significance | None]
    log_likelihoods: dict[str, float]
    """Of the nested logistic models "auditor", "+ source" and "+ interaction"."""
    steps: dict[str, Significance | None]
    """The likelihood-ratio test of each model against the one before."""


def _log_likelihood(counts: Any, basis: Any) -> float:
    """The supremum for a logistic model. At a rate of 0 or 1 no finite coefficient attains it."""
    used, totals = counts[:, 0], counts.sum(axis=1)
    if basis.shape[1] == len(counts):
        return float(special.xlogy(counts, counts / totals[:, None]).sum())

    def loss(coefficients: Any) -> tuple[float, Any]:
        odds = basis @ coefficients
        value = np.vdot(counts, np.logaddexp(0, np.c_[-odds, odds]))
        return value, basis.T @ (totals * special.expit(odds) - used)

    start = np.zeros(basis.shape[1])
    fit = optimize.minimize(loss, start, jac=True, method="BFGS", options={"gtol": 1e-10})
    ensure(bool(abs(fit.jac).max() < 1e-6 * totals.sum()), "a logistic model did not converge")
    return -float(fit.fun)


def crossover(cells: Mapping[tuple[str, ...], Rate]) -> Crossover:
    """Test whether use of the extended range depends on the auditor or the audited (Section 5.6).

    `cells` has a rate for each (auditor, source), or for each (auditor,) alone.

    >>> from plithogenic import study
    >>> study.crossover({("a",): study.Rate(9, 10), ("b",): study.Rate(1, 10)}).test.p < 0.01
    True
    """
    ensure(len(cells) > 0, "a crossover needs at least one cell")
    counts = np.array([(rate.events, rate.total - rate.events) for rate in cells.values()])

    def indicators(part: slice) -> Any:
        levels = list(dict.fromkeys(key[part] for key in cells))
        return np.array([[key[part] == level for level in levels] for key in cells], dtype=float)

    by_auditor = indicators(slice(1))
    # An orthonormal basis has no redundant column, and its size counts the degrees of freedom.
    bases = {
        "auditor": linalg.orth(by_auditor),
        "+ source": linalg.orth(np.hstack([by_auditor, indicators(slice(1, None))])),
        "+ interaction": np.eye(len(cells)),
    }
    fits = {name: _log_likelihood(counts, basis) for name, basis in bases.items()}
    steps: dict[str, Significance | None] = {}
    for before, name in pairwise(bases):
        df = bases[name].shape[1] - bases[before].shape[1]
        ratio = max(0.0, 2 * (fits[name] - fits[before]))
        defined = df and counts.sum(axis=0).all()
        steps[name] = Significance(ratio, df, float(stats.chi2.sf(ratio, df))) if defined else None
    names = dict.fromkeys(key[0] for key in cells)
    totals = (by_auditor.T @ counts).astype(int).tolist()
    auditors = {x: Rate(used, used + rest) for x, (used, rest) in zip(names, totals, strict=True)}
    pairs = {pair: association(auditors[x] for x in pair) for pair in combinations(names, 2)}
    return Crossover(auditors, association(auditors.values()), pairs, fits, steps)


def fully_crossed(cells: Mapping[tuple[str, ...], Rate]) -> dict[tuple[str, ...], Rate]:
    """The cells of the sources that every auditor saw.

    >>> from plithogenic import study
    >>> cells = dict.fromkeys([("a", "x"), ("b", "x"), ("a", "y")], study.Rate(1, 2))
    >>> list(study.fully_crossed(cells))
    [('a', 'x'), ('b', 'x')]
    """
    auditors = {auditor for auditor, _ in cells}
    return {key: x for key, x in cells.items() if all((each, key[1]) in cells for each in auditors)}
