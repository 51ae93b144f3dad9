"""Formulas as graphs. Every term and condition is one, and everything else interprets it.

A `Node` is an operation on arguments. sympy's expressions, the solver's goals, the array kernels
and the intervals around a root are each a `fold` over the same graph.

    numbers     + - * / ** abs min max select, and the leaves `symbol` and `sympy`
                ^ is a constant's power to an exponent that may be irrational
    conditions  < <= > >= == and or not
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakValueDictionary

if TYPE_CHECKING:
    from flint import arb

T = TypeVar("T")
_SHARED: WeakValueDictionary[tuple[object, ...], Node] = WeakValueDictionary()


class Node:
    """Its arguments are nodes or plain data. A constant has a `ball`, an interval around it."""

    __slots__ = ("__weakref__", "args", "ball", "op")

    def __init__(self, op: str, args: tuple[Any, ...], ball: arb | None = None) -> None:
        self.op, self.args, self.ball = op, args, ball


def shared(op: str, *args: object) -> Node:
    """The one symbolic node with these contents, so that like formulas are the same object."""
    key = (op, *args)
    node = _SHARED.get(key)
    if node is None:
        node = _SHARED.setdefault(key, Node(op, args))
    return node


def is_symbolic(value: object) -> bool:
    return type(value) is Node and value.ball is None


def walk(*roots: object, known: Container[Node] = ()) -> Iterator[Node]:
    """Each node once, after its arguments. It does not recurse, since a graph may be deep."""
    seen: set[Node] = set()
    pending = [(root, False) for root in reversed(roots) if type(root) is Node]
    while pending:
        node, ready = pending.pop()
        if ready:
            yield node
        elif node not in seen and node not in known:
            seen.add(node)
            pending.append((node, True))
            pending += [(x, False) for x in reversed(node.args) if type(x) is Node]


def fold(
    root: object,
    combine: Callable[[Node, list[T]], T],
    leaf: Callable[[Any], T],
    done: dict[Node, T] | None = None,
) -> T:
    """Interpret a graph: `leaf` reads plain data, and `combine` a node with its arguments read."""
    done = {} if done is None else done
    for node in walk(root, known=done):
        done[node] = combine(node, [done[x] if type(x) is Node else leaf(x) for x in node.args])
    return done[root] if type(root) is Node else leaf(root)


def written_size(root: object) -> int:
    """How many signs the formula takes as a tree, where a shared part is written each time."""
    return fold(root, lambda _, sizes: 1 + sum(sizes), lambda _: 1)
