"""`least_costs`: the cheapest plan's cost, for many transport problems of one shape, in floats.

A small shape has few corner plans, and one of them is always cheapest, so a matrix product tries
them all. Any other goes to scipy as an assignment between copies, or else to the exact solver.
"""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import product
from math import lcm

import numpy as np

from plithogenic.arrays.labelled import Floats
from plithogenic.structures.plans import cheapest_flow

_MOST_CELLS, _MOST_COPIES, _FEWEST_PROBLEMS, _CHUNK = 25, 300, 400, 2**17


@lru_cache(maxsize=64)
def _corners(m: int, n: int) -> Floats:
    """Each corner of the polytope of plans, as a column. It is what comes of filling the cells in
    some order, each with all that its row and column have left."""

    @cache
    def fillings(rows: tuple[int, ...], columns: tuple[int, ...]) -> set[int]:
        found: set[int] = set()  # A plan is a number, with a byte for each cell.
        for i, j in product(range(m), range(n)):
            if units := min(rows[i], columns[j]):
                left = (
                    (*x[:at], x[at] - units, *x[at + 1 :]) for x, at in ((rows, i), (columns, j))
                )
                found.update(map((units << 8 * (i * n + j)).__add__, fillings(*left)))
        return found or {0}

    plans = b"".join(x.to_bytes(m * n, "little") for x in sorted(fillings((n,) * m, (m,) * n)))
    return np.frombuffer(plans, np.uint8).reshape(-1, m * n).T / (m * n)


def _by_corners(costs: Floats) -> Floats:
    return np.asarray((costs.reshape(len(costs), -1) @ _corners(*costs.shape[1:])).min(axis=1))


def _by_assignment(costs: Floats) -> Floats:
    from scipy.optimize import linear_sum_assignment

    size = lcm(*costs.shape[1:])
    copies = costs.repeat(size // costs.shape[1], axis=1).repeat(size // costs.shape[2], axis=2)
    chosen = np.array([linear_sum_assignment(x)[1] for x in copies])
    return np.asarray(np.take_along_axis(copies, chosen[:, :, None], 2).mean(axis=(1, 2)))


def _by_flow(costs: Floats) -> Floats:
    flows = map(cheapest_flow, np.ldexp(costs, 56).astype(np.int64).tolist())
    spent = [
        sum(units * x[at] for at, units in flow.items())
        for x, flow in zip(costs, flows, strict=True)
    ]
    return np.asarray(np.array(spent) / costs[0].size)


def least_costs(costs: Floats) -> Floats:
    """One number for each matrix in a stack of them."""
    problems, m, n = costs.shape
    if min(m, n) == 1:
        return np.asarray(costs.mean(axis=(1, 2)))
    if m * n <= _MOST_CELLS and max(m, n) <= 8 and problems >= _FEWEST_PROBLEMS:
        solve, width = _by_corners, _corners(m, n).shape[1]
    else:
        solve, width = _by_assignment if lcm(m, n) <= _MOST_COPIES else _by_flow, lcm(m, n) ** 2
    step = max(1, _CHUNK // width)
    return np.concatenate([solve(costs[x : x + step]) for x in range(0, problems, step)])
