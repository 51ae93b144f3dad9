"""The fragment of Python in which a run on symbols does what every run on numbers does.

Python cannot be overloaded everywhere: `is`, `isinstance` and `getattr` can tell a symbol from a
number. So a `Review` reads each function that a claim can reach as bytecode, and holds it to lists
of what is allowed: its instructions in `bytecode`, its attributes here, and the values that it
names in `reach`. A function with anything else counts against the claim if it runs.
"""

from __future__ import annotations

import builtins
import gc
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from functools import cache
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

import plithogenic
from plithogenic import Condition, Term, domains, laws
from plithogenic._claims.running import FAILURES
from plithogenic.degrees.base import Shape
from plithogenic.proofs.bytecode import ADVICE, read
from plithogenic.proofs.places import home_of, place_of, within_the_claim
from plithogenic.proofs.reach import LIBRARIES, PLAIN_ATTRIBUTES, Reach, is_generated, is_ours

_OF_SYMBOLS = {*dir(Term), *dir(Condition), "_entries", "_has", "_label"} - {"__init__", "n"}


@cache
def _attributes() -> frozenset[str]:
    public = (x for module in (plithogenic, domains, laws) for x in vars(module).values())
    classes = [x for x in public if isinstance(x, type) and is_ours(x)]
    classes += [type(plithogenic.PRODUCT.on(plithogenic.PRODUCT.top)), Shape]
    names = (name for kind in classes for name in (*dir(kind), *getattr(kind, "__members__", ())))
    own = {name for name in names if name[0] != "_"}
    return frozenset({*PLAIN_ATTRIBUTES, *own, "__init__", "low", "high"})


def _unfit(name: str, value: object) -> str:
    what = getattr(value, "__name__", None) or f"a {type(value).__name__}"
    if isinstance(value, Iterator):
        return f"{name} holds an iterator, which the first run uses up: make it a list"
    return (
        f"{name}{'' if name.endswith(str(what)) else f' holds {what}, which'} may treat a symbol "
        "unlike a number, or keep state: use Fraction, root and your own plain functions"
    )


class Review:
    """Reads all that a claim and its domains can reach. `breach` says why no proof can stand."""

    def __init__(self, *roots: object) -> None:
        self.catches = False
        self._catchers: set[CodeType] = set()
        self._read: set[CodeType] = set()
        self._functions: dict[FunctionType, None] = {}
        self._pending: list[FunctionType] = []
        self.reach = Reach(self._found)
        self._faults: dict[CodeType, str] = {}
        self._used: list[tuple[CodeType, int, str]] = []
        self.breach = "".join(
            _unfit("the claim or a domain", x) for x in self.reach.stranger(*roots)
        )
        while self._pending:
            self._function(self._pending.pop())
        for code, line, name in self._used:
            is_own = name in self.reach.names and not name.startswith(("__", "format"))
            if name in _OF_SYMBOLS or (name not in _attributes() and not is_own):
                own = ": rename it" * is_own
                self._fault(
                    code, line, f"the attribute {name} may tell a symbol from a number{own}"
                )

    def _found(self, function: FunctionType) -> None:
        if function not in self._functions:
            self._functions[function] = None
            self._pending.append(function)

    def _fault(self, code: CodeType, line: int, reason: str) -> None:
        self._faults.setdefault(code, f"{place_of(code, line)}: {reason}")

    def _function(self, function: FunctionType) -> None:
        code = function.__code__
        cells = zip(code.co_freevars, map(self.reach.held, function.__closure__ or ()), strict=True)
        for value in self.reach.stranger(function.__defaults__, function.__kwdefaults__):
            self._fault(code, code.co_firstlineno, _unfit("a default", value))
        outer = {name: held[0] for name, held in cells if held}
        self._code(code, outer, {**vars(builtins), **function.__globals__})

    def _code(
        self, code: CodeType, outer: Mapping[str, object], names: Mapping[str, object]
    ) -> None:
        reading = read(code)
        self._read.add(code)
        outer = {name: value for name, value in outer.items() if name in code.co_freevars}
        if reading.catches:
            self.catches = True
            self._catchers.add(code)
        self.reach.names |= reading.stored
        for line, reason in reading.faults:
            self._fault(code, line, reason)
        for line, is_global, (name, *attributes), compared in reading.chains:
            scope, value = names if is_global else outer, _UNKNOWN
            if name in scope:
                value, whole = scope[name], name
                while attributes and isinstance(value, ModuleType):
                    whole += f".{attributes[0]}"
                    value = getattr(value, attributes.pop(0), None)
                for stranger in self.reach.stranger(value):
                    self._fault(code, line, _unfit(whole, stranger))
            self._used += [(code, line, attribute) for attribute in attributes]
            if compared and not _is_singleton(value, attributes):
                self._fault(code, line, ADVICE["IS_OP"])
        for inner in code.co_consts:
            if isinstance(inner, CodeType):
                self._code(inner, outer, names)

    def _on_call(self, frame: FrameType, event: str, _: object) -> Any:
        """Whatever way it was reached by, user code may run only if it was read and found fit."""
        if frame.f_globals.get("__package__") in _OUR_PACKAGES or self.breach:
            return None
        code = frame.f_code
        if code in self._read:
            self.breach = self._faults.get(code, "")
        elif not _is_library(frame):
            reason = "it is called in a way that the prover does not follow: call it by its name"
            self.breach = f"{place_of(code, code.co_firstlineno)}: {reason}"
        return self._on_event if code in self._catchers else None

    def _on_event(self, frame: FrameType, event: str, detail: Any) -> object:
        kind = detail[0] if event == "exception" else ValueError
        is_alike = issubclass(kind, FAILURES) and not issubclass(kind, TypeError)
        if issubclass(kind, Exception) and not is_alike:
            reason = f"a handler meets {kind.__name__}, which only a symbol may have raised"
            self.breach = self.breach or f"{place_of(frame.f_code, frame.f_lineno)}: {reason}"
        return self._on_event

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Around one run on symbols."""
        before, collects = sys.gettrace(), gc.isenabled()
        gc.disable()  # A collection would run other code's finalisers in the middle.
        sys.settrace(self._on_call)
        try:
            yield
        finally:
            sys.settrace(before)
            if collects:
                gc.enable()
        if not self.breach and self.reach.has_changed():
            self.breach = "the claim changes something outside itself: make that a local variable"


_UNKNOWN = object()
_OUR_PACKAGES = {f"plithogenic.{x}" for x in ("scalars", "order", "degrees", "structures")}


def _is_library(frame: FrameType) -> bool:
    """Only what `reach` admits leads into a library. An import, or pytest, may run anything."""
    if home_of(frame).partition(".")[0] in LIBRARIES or is_generated(frame.f_code, frame.f_globals):
        return True
    homes = (home_of(caller) for caller, _ in within_the_claim(frame))
    return any(home.startswith(("importlib._bootstrap", "_pytest.")) for home in homes)


def _is_singleton(value: object, attributes: list[str]) -> bool:
    """Whether a name stands for something that no number and no condition can be."""
    if isinstance(value, type) and issubclass(value, Enum) and len(attributes) == 1:
        return attributes[0] in value.__members__
    fixed = value is None or value is NotImplemented or isinstance(value, Enum)
    return not attributes and (fixed or isinstance(value, plithogenic.Order | plithogenic.TNorm))
