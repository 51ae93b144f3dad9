"""A `Reach` is all that code can get at from some values, and knows whether any of it changes.

A value is admitted only if it is of a kind that is listed here: plain data, the package's own
values and functions, the pure parts of the standard library, and user code, which `fragment` reads.
"""

from __future__ import annotations

import abc
import builtins
import collections.abc
import dataclasses
import enum
import functools
import gc
import itertools
import math
import operator
import sys
import types
import typing
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from numbers import Number

import attrs

from plithogenic import Condition, Label, Table, Term
from plithogenic.domains import Source
from plithogenic.scalars.fast import Rational

_BUILTINS = """abs all any bool dict divmod enumerate filter float frozenset int iter len list map
    max min next pow print range repr reversed round set slice sorted str sum super tuple zip"""
_OPERATORS = """add sub mul truediv floordiv mod pow neg pos abs lt le eq ne ge gt and_ or_ xor not_
    truth contains getitem itemgetter"""
_ANNOTATIONS = "Callable Iterable Iterator Mapping Sequence"
_PURE = {
    id(value)
    for value in (
        *(vars(builtins)[name] for name in _BUILTINS.split()),
        *(vars(operator)[name] for name in _OPERATORS.split()),
        *(vars(collections.abc)[name] for name in _ANNOTATIONS.split()),
        *(x for module in (math, itertools) for name, x in vars(module).items() if name[0] != "_"),
        *(functools.reduce, functools.partial, functools.cmp_to_key, typing.cast, typing.Any),
        *(collections.Counter, collections.defaultdict, collections.deque, Fraction, Decimal),
        *(attrs.evolve, dataclasses.replace, NotImplemented, Ellipsis, Term, Condition),
    )
}
_ATOMS = {type(None), bool, int, float, str, bytes, range, Fraction, Rational, Decimal, Label}
_MUTABLE = {list, set, dict, collections.deque, collections.Counter, collections.defaultdict}
_BASES = {object, tuple, typing.Generic, abc.ABC, enum.Enum, enum.StrEnum, enum.IntEnum}
_METACLASSES = {type, abc.ABCMeta, enum.EnumType}
_DESCRIPTORS = "_tuplegetter", "member_descriptor", "getset_descriptor"
_GENERATORS = {"collections", "dataclasses", "enum", "typing", "reprlib", "attr"}
_MODULES = """errors scalars.conditions scalars.fast scalars.primitives scalars.rationals
    scalars.terms order degrees structures domains laws _claims.running proofs.existence
    proofs.arbitrary"""
_TRUSTED = tuple(f"plithogenic.{name}" for name in _MODULES.split())
LIBRARIES = {"sympy", "mpmath", "flint", "numpy", "pandas", "z3", "attr", "_pytest", "plithogenic"}
LIBRARIES |= {"typing_extensions", *sys.stdlib_module_names} - {"__main__"}
PLAIN_ATTRIBUTES = {
    name
    for kind in (list, tuple, dict, set, str, int, Fraction, collections.deque, collections.Counter)
    for name in dir(kind)
    if name[0] != "_" and not name.startswith("format")  # A format's fields can name any attribute.
} | {"name", "value", "from_iterable"}


def is_ours(value: object) -> bool:
    """Whether a function or class is the package's own, which treats symbols as it does numbers."""
    names = value.__globals__ if isinstance(value, types.FunctionType) else None
    home = value.__module__ if names is None else names.get("__name__")
    return str(home).startswith(_TRUSTED) and value is not Term and value is not Condition


def is_generated(code: types.CodeType, names: dict[str, object]) -> bool:
    """The methods that dataclasses, attrs, enums and named tuples write just handle fields."""
    home = str(names.get("__name__")).partition(".")[0]
    written = "__create_fn__" in code.co_qualname or code.co_filename.startswith("<attrs generated")
    ordering = home == "functools" and code.co_name[3:9] == "_from_"
    return written or ordering or home in _GENERATORS or "_tuple_new" in names


def _contents(holder: object) -> list[object]:
    if isinstance(holder, dict):
        return [*holder, *holder.values(), *gc.get_referents(holder)]
    if isinstance(holder, type):
        return [x for name, x in vars(holder).items() if not name.startswith("__")]
    return gc.get_referents(holder)


class Reach:
    """Walks values. `on_function` is told of each function that is not ours."""

    def __init__(self, on_function: Callable[[types.FunctionType], None] | None = None) -> None:
        self.names: set[str] = set()
        """The attributes that users' classes and objects have."""
        self._on_function = on_function
        self._state: dict[int, tuple[object, list[object]]] = {}

    def has_changed(self) -> bool:
        return any(
            len(now := _contents(holder)) != len(then) or any(map(operator.is_not, now, then))
            for holder, then in self._state.values()
        )

    def stranger(self, *values: object) -> list[object]:
        """The first value within reach that is not admitted, in a list of at most one."""
        seen: dict[int, object] = {}
        pending = list(values)
        while pending:
            value = pending.pop()
            if type(value) in _ATOMS or id(value) in _PURE or id(value) in seen:
                continue
            seen[id(value)] = value
            if (inner := self._inside(value)) is None:
                return [value]
            pending += inner
        return []

    def held(self, holder: object) -> list[object]:
        """All that an object refers to, which from now on must stay as it is."""
        if id(holder) not in self._state:
            self._state[id(holder)] = holder, _contents(holder)
        return self._state[id(holder)][1]

    def _inside(self, value: object) -> Iterable[object] | None:
        kind = type(value)
        if kind in (Term, Condition) or isinstance(value, Source):
            return ()
        if kind in _MUTABLE:
            return self.held(value)
        if kind in (tuple, frozenset, slice, types.MethodType, functools.partial):
            return gc.get_referents(value)
        if isinstance(value, types.FunctionType):
            return self._in_function(value)
        if isinstance(value, types.BuiltinMethodType | types.MethodDescriptorType):
            owner = getattr(value, "__self__", None)
            plain = not isinstance(owner, types.ModuleType) and value.__name__ in PLAIN_ATTRIBUTES
            return [owner] if plain else None
        if isinstance(value, property) and kind is property:
            return value.fget, value.fset, value.fdel
        if isinstance(value, staticmethod | classmethod):
            return [value.__func__]
        if kind is operator.itemgetter or (self._on_function is None and kind is types.ModuleType):
            return ()
        if isinstance(value, type):
            return self._in_class(value)
        if kind.__module__ == "typing" or kind in (types.UnionType, types.GenericAlias):
            origin = typing.get_origin(value)  # An annotation, which may also be called.
            return [origin] if isinstance(origin, type) and origin is not types.UnionType else ()
        return None if kind in _BASES or self._in_class(kind) is None else self._in_object(value)

    def _in_function(self, function: types.FunctionType) -> Iterable[object] | None:
        self.held(vars(function))
        own = [x for name, x in vars(function).items() if not name.startswith("__")]
        if is_ours(function) or self._on_function is None:
            cells = (x for cell in function.__closure__ or () for x in self.held(cell))
            return [*own, *cells, function.__defaults__, function.__kwdefaults__]
        home = str(function.__globals__.get("__name__")).partition(".")[0]
        if home in LIBRARIES and home != "plithogenic":
            return None
        self._on_function(function)
        return own

    def _in_class(self, kind: type) -> Iterable[object] | None:
        if kind in _BASES or (kind.__module__ == "builtins" and issubclass(kind, Exception)):
            return ()
        self.held(kind)
        if is_ours(kind):
            return ()
        foreign = kind.__module__.partition(".")[0] in LIBRARIES or _is_number(kind)
        return None if foreign or type(kind) not in _METACLASSES else self._members(kind)

    def _members(self, kind: type) -> Iterator[object]:
        yield from kind.__bases__
        for name, member in vars(kind).items():
            self.names.add(name)
            function = getattr(member, "__func__", member)
            if isinstance(function, types.FunctionType):
                made = is_generated(function.__code__, function.__globals__)
                yield None if made or name.startswith("__annotate") else member
            elif type(member).__name__ not in _DESCRIPTORS and not _is_bookkeeping(name, member):
                yield member
        for field in dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ():
            self.names.add(field.name)
            defaults = field.default, field.default_factory
            yield from (x for x in defaults if x is not dataclasses.MISSING)
        for each in attrs.fields(kind) if attrs.has(kind) else ():
            self.names.add(each.name)
            default = getattr(each.default, "factory", each.default)
            hooks = each.validator, each.converter, each.eq_key, each.order_key, each.on_setattr
            yield None if default is attrs.NOTHING else default, hooks

    def _in_object(self, value: object) -> Iterable[object]:
        kind, own = type(value), getattr(value, "__dict__", {})
        if is_ours(kind) and kind is not Table and isinstance(value, Table | enum.Enum):
            return ()  # A scale, say, or the prover's own table.
        self.names.update(() if is_ours(kind) else own)
        return [kind, *self.held(value)]


def _is_number(kind: type) -> bool:
    """On the left of a fraction it keeps its own arithmetic, which a symbol would take over."""
    return issubclass(kind, Number) and not issubclass(kind, enum.Enum)


def _is_bookkeeping(name: str, member: object) -> bool:
    """What Python and the class builders note in a class, which no instance's operator calls."""
    reserved = name == "_abc_impl" or (name.startswith("_") and name.endswith("_"))
    runs = callable(member) or hasattr(member, "__get__")
    return reserved and (not runs or name in ("_member_type_", "_new_member_", "_value_repr_"))
