"""Runs a scalar function over batches, by way of the formula that it builds on symbols.

`compute` gives floats, and `decide` exact verdicts. The formula's graph is already a list of steps
with nothing computed twice, so each becomes a line of Python. `sympy.lambdify` would load sympy
first, and allocate a new array at every step.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import chain, product
from typing import Any, NamedTuple, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from plithogenic import Cases, Degree, InvalidValueError, MismatchError, Term, UndecidedError
from plithogenic.arrays.batches import BLOCK, Batch, Floats, invalid_rows, is_plainly_valid, rounded
from plithogenic.arrays.decisions import Decision, Scaled, decision
from plithogenic.arrays.like_terms import collected
from plithogenic.degrees.base import Shape, unchecked
from plithogenic.errors import brief, expect
from plithogenic.scalars import as_term, require, trusted
from plithogenic.scalars.conditions import truth_formula
from plithogenic.scalars.formulas import ARITHMETIC, Formula
from plithogenic.scalars.nodes import Node, is_symbolic, shared, walk
from plithogenic.scalars.tracing import Unwatched, tracing

Function: TypeAlias = Callable[..., object]
Batches: TypeAlias = Sequence[Batch[Any]]
_Options: TypeAlias = tuple[tuple[str, object], ...]
_Kinds: TypeAlias = tuple[tuple[type, Shape], ...]
_ROUNDING = 2**-49
_UFUNCS: dict[str, Function] = {
    "+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "**": np.power, "abs": np.abs,
    "min": np.minimum, "max": np.maximum, "select": np.where, "not": np.logical_not, "<": np.less,
    "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal, "==": np.equal,
    "and": lambda *x: reduce(np.logical_and, x), "or": lambda *x: reduce(np.logical_or, x),
}  # fmt: skip


def _kinds(batches: Batches) -> tuple[int, _Kinds]:
    expect(batches, (list, tuple), "the batches, in order,")
    lengths, kinds = [], []
    for each in batches:
        expect(each, Batch, "an argument (see arrays.triplets and arrays.boxes)")
        lengths.append(each.columns.shape[1])
        kinds.append((type(each.like), each.like.shape))
    same = len(set(lengths)) == 1
    require(same, "the batches must have one length, not {}", lengths, error=MismatchError)
    return lengths[0], tuple(kinds)


def length_of(batches: Batches) -> int:
    """The number of rows, which they must share."""
    return _kinds(batches)[0]


def _on_row(
    function: Function, batches: Batches, row: int, options: Mapping[str, object]
) -> object:
    try:
        return function(*(each[row] for each in batches), **options)
    except InvalidValueError as error:
        raise InvalidValueError(f"row {row}: {error}") from None


def _on_symbols(
    function: Function, kinds: _Kinds, options: _Options, varying: tuple[str, ...] = ()
) -> tuple[object, list[Node]]:
    """The result, and the symbols: one for each column, and then one for each varying option."""
    groups = [
        [shared("symbol", f"{x}{n}") for x in shape.names] for n, (_, shape) in enumerate(kinds)
    ]
    extra = {name: shared("symbol", name) for name in varying}
    degrees: list[Degree] = [
        unchecked(*kind, tuple(map(Term.wrap, own)))
        for kind, own in zip(kinds, groups, strict=True)
    ]
    with tracing(Unwatched()):
        result = function(*degrees, **dict(options), **{x: Term.wrap(extra[x]) for x in extra})
    return result, [*(symbol for group in groups for symbol in group), *extra.values()]


class _Program(NamedTuple):
    run: Function
    """It takes the array to fill, and then the inputs."""
    size: int
    is_degree: bool
    computed: list[int]
    """The outputs that arithmetic has rounded."""


def _compiled(outputs: list[Formula], symbols: list[Node]) -> Function:
    """Only names that are made here enter the source."""
    steps = [x for x in walk(*outputs) if is_symbolic(x) and x not in symbols]
    used = dict.fromkeys([*symbols, *outputs, *(x for step in steps for x in step.args)])
    names = {x: f"v{place}" for place, x in enumerate(used)}
    known: dict[str, object] = {names[x]: float(Term.wrap(x)) for x in used if not is_symbolic(x)}
    last_use = {x: step for step in steps for x in step.args} | dict.fromkeys([*outputs, *symbols])
    lines = [f"def run(out, {', '.join(names[x] for x in symbols)}):"]
    for step in steps:
        if step.op not in _UFUNCS:
            raise UndecidedError(f"{brief(Term.wrap(step))} has no array form")
        name, given = names[step], [names[x] for x in step.args]
        spent = [
            names[x] for x in dict.fromkeys(step.args) if is_symbolic(x) and last_use[x] is step
        ]
        if step.op in ("+", "-", "*"):  # In place where it can be, while that is in the cache.
            a, b = given[::-1] if step.op != "-" and given[1] in spent else given
            lines += [
                f"{a} {step.op}= {b}; {name} = {a}" if a in spent else f"{name} = {a} {step.op} {b}"
            ]
        else:
            known[f"f{name}"] = _UFUNCS[step.op]
            direct = step in outputs and step.op in ("min", "max", "/", "**")
            given += [f"out=out[{outputs.index(step)}]"] if direct else []
            lines += [f"{name} = f{name}({', '.join(given)})"]
        lines += [f"del {x}" for x in spent]
    lines += [f"out[{row}] = {names[x]}" for row, x in enumerate(outputs)]
    exec("\n ".join(lines), known)
    return cast("Function", known["run"])


@lru_cache(maxsize=128)
def _program(
    function: Function, kinds: _Kinds, options: _Options, varying: tuple[str, ...]
) -> _Program:
    result, symbols = _on_symbols(function, kinds, options, varying)
    parts = result.parts if isinstance(result, Degree) else result
    columns = set(symbols[: len(symbols) - len(varying)])
    parts = parts if isinstance(parts, tuple) else [parts]
    outputs = [collected(as_term(x).formula, columns) for x in parts]
    computed = [n for n, x in enumerate(outputs) if any(y.op in ARITHMETIC for y in walk(x))]
    return _Program(_compiled(outputs, symbols), len(outputs), isinstance(result, Degree), computed)


def _doubtful(like: Degree | None, block: Floats, computed: list[int]) -> list[int]:
    """The invalid rows, once what lies within rounding of an end of the scale is that end.

    1 + 0.4 - 0.4 must be 1, since a root of the 10⁻¹⁶ that it lacks would be large. Near 0, floats
    are fine enough.
    """
    if like is None or not computed:
        return invalid_rows(like, block)
    if is_plainly_valid(like, block, _ROUNDING):
        return []
    for n, end in product(computed, filter(None, like.scale.value)):
        np.putmask(block[n], (block[n] >= end - _ROUNDING) & (block[n] <= end + _ROUNDING), end)
    return invalid_rows(like, block)


def compute(
    function: Function,
    batches: Batches,
    varying: Mapping[str, float | Floats] | None = None,
    **options: object,
) -> object:
    """A `Batch` if the function gives a degree, or else an array with an entry for each row."""
    (length, kinds), varying = _kinds(batches), varying or {}
    program = _program(function, kinds, tuple(options.items()), tuple(varying))
    like = batches[0].like if program.is_degree else None
    inputs: list[Any] = [*chain.from_iterable([x.columns for x in batches]), *varying.values()]
    out, doubtful = np.empty((program.size, length)), []
    with np.errstate(all="ignore"):
        for start in range(0, length, BLOCK):
            block, given = out[:, start : start + BLOCK], inputs
            if length > BLOCK:
                given = [x[start : start + BLOCK] if np.ndim(x) else x for x in inputs]
            program.run(block, *given)
            doubtful += [start + place for place in _doubtful(like, block, program.computed)]
    # Where rounding broke a rule, or a divisor was zero, the exact formula answers.
    for row in doubtful:
        here = {name: x[row] if isinstance(x, np.ndarray) else x for name, x in varying.items()}
        exact = _on_row(function, batches, row, options | here)
        out[:, row] = rounded(exact) if isinstance(exact, Degree) else np.array(exact, dtype=float)
    if like is None:
        return out[0] if len(out) == 1 else out.T
    if doubtful and invalid_rows(like, out[:, doubtful]):
        return Batch(like, out)  # It names the row that no floats can hold.
    out.flags.writeable = False
    return trusted(Batch, like, out)


@lru_cache(maxsize=128)
def _decisions(function: Function, kinds: _Kinds, options: _Options) -> dict[object, Decision]:
    result, symbols = _on_symbols(function, kinds, options)
    branches = result.branches if isinstance(result, Cases) else ((True, result),)
    return {member: decision(truth_formula(test), symbols) for member, test in branches}


def decide(function: Function, batches: Batches, **options: object) -> NDArray[Any]:
    """The scalar verdict for each row: an array of bools, or of enum members."""
    length, kinds = _kinds(batches)
    tests = _decisions(function, kinds, tuple(options.items()))
    members, is_test = list(tests), True in tests
    out = np.empty(length, dtype=bool if is_test else np.int8)
    for start in range(0, length, BLOCK):
        parts = [each.columns[:, start : start + BLOCK] for each in batches]
        columns = parts[0] if len(parts) == 1 else np.concatenate(parts)
        block = Scaled(columns)
        held = [test(block) for test in tests.values()]
        out[start : start + BLOCK] = held[0] if is_test else np.select(held, range(len(held)))
        known: dict[bytes, object] = {}
        for place in np.flatnonzero(block.unsure).tolist() if block.rounded is not None else ():
            key = columns[:, place].tobytes()
            if key not in known:
                known[key] = _on_row(function, batches, start + place, options)
            out[start + place] = known[key] if is_test else members.index(known[key])
    return out if is_test else np.array(members, dtype=object)[out]
