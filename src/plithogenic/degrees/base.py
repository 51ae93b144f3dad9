"""What all degrees share, and the way to define a kind: declare its `Part`s and its `check`.

A degree is a tuple of exact parts, and a `Shape` that says what each part is. Operations build
their results with `Degree.result`, which validates unless the catalogue proves the kind closed.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Generic,
    NamedTuple,
    Never,
    Protocol,
    Self,
    cast,
    overload,
)

import attrs
from typing_extensions import TypeVar

from plithogenic.degrees.scales import UNIT, Scale, uniform
from plithogenic.errors import InvalidValueError, MismatchError, WrongTypeError, brief, expect
from plithogenic.scalars import RationalLike, S, Scalar, Term, Truth, equal, latex, require, show

Q = TypeVar("Q")
R = TypeVar("R")


class Shape(NamedTuple):
    """A scale, and for each part its name and its role: t, i, n or f."""

    scale: Scale
    names: tuple[str, ...]
    roles: str


@lru_cache(maxsize=256)
def shape_of(scale: Scale, names: tuple[str, ...], roles: str) -> Shape:
    """A shared `Shape`, so that comparing shapes is usually comparing identities."""
    expect(scale, Scale, "scale")
    return Shape(scale, names, roles)


def with_fields(kind: type, fields: Iterable[str]) -> None:
    """Tell attrs of the attributes that a class's own constructor takes, so that `evolve` works."""
    taken = inspect.signature(kind).parameters
    open_ended = any(x.kind is x.VAR_KEYWORD for x in taken.values())
    these = {name: attrs.field(init=open_ended or name in taken) for name in fields}
    unmade = dict.fromkeys(("init", "repr", "eq", "slots", "match_args"), False)
    cast("Any", attrs.define)(kind, these=these, **unmade)


class Part:
    """One number of a kind of degree. Its `role`, "t", "i", "n" or "f", is the channel that the
    orders and operators treat it as. See `Point`.

    >>> from plithogenic import TRUTH, Part, Point, S
    >>> class Doubt(Point[S]):
    ...     i = Part("i")
    >>> TRUTH.meet(Doubt(0.2), Doubt(0.7))
    Doubt(0.7)
    """

    def __init__(self, role: str) -> None:
        require(role in ("t", "i", "n", "f"), "the role {} is not t, i, n or f", role)
        self.role, self.place = role, 0

    @overload
    def __get__(self, degree: None, kind: type) -> Self: ...
    @overload
    def __get__(self, degree: Degree[S], kind: type) -> S: ...
    def __get__(self, degree: Degree[S] | None, kind: type) -> object:
        return self if degree is None else degree.parts[self.place]

    def __set__(self, degree: object, value: Never) -> None:
        raise attrs.exceptions.FrozenInstanceError


class Degree(Generic[S]):
    """Base class of the degrees. They are immutable and hashable, and have no `<`.

    A degree is its `parts` on a `scale`. `round` and format specifications apply to every part.

    >>> from plithogenic import Triplet
    >>> import attrs
    >>> x = Triplet("1/3", 0.5, 1)
    >>> round(x, 2), f"{x:.1f}", attrs.evolve(x, t=0)
    (Triplet(0.33, 0.5, 1), 'Triplet(0.3, 0.5, 1.0)', Triplet(0, 0.5, 1))
    """

    __slots__ = ("parts", "shape")
    _declared: ClassVar[dict[str, str]] = {}
    _closed: ClassVar[bool] = False

    if TYPE_CHECKING:
        __attrs_attrs__: ClassVar[tuple[attrs.Attribute[object], ...]]
        _twins: tuple[object, object]

        @property
        def parts(self) -> tuple[S, ...]:
            """The numbers, in order."""

        @property
        def shape(self) -> Shape:
            """Their scale, names and roles."""

        def _same(self, other: Self) -> Self: ...

    def __init_subclass__(cls, fields: Iterable[str] = ()) -> None:
        super().__init_subclass__()
        cls._closed, cls._declared = False, dict(cls._declared)
        inherited = len(cls._declared)
        for name, part in vars(cls).items():
            if isinstance(part, Part):
                cls._declared[name] = part.role
                part.place = list(cls._declared).index(name)
        if len(cls._declared) > inherited > 0 and "__init__" not in vars(cls):
            setattr(cls, "__init__", Degree.__init__)  # noqa: B010
        if fields or cls._declared:
            with_fields(cls, [*(fields or cls._declared), "scale"])

    def __init__(self, *parts: S | RationalLike, scale: Scale = UNIT, **named: S | RationalLike):
        names: list[str] = list(self._declared)
        if not names or len(parts) > len(names) or named.keys() != set(names[len(parts) :]):
            raise WrongTypeError(f"a {type(self).__name__} takes the parts {names}, each once")
        self.admit(self.declared_shape(scale), (*parts, *map(named.get, names[len(parts) :])))

    @classmethod
    def declared_shape(cls, scale: Scale = UNIT) -> Shape:
        names = tuple(name.upper() if len(name) == 1 else name for name in cls._declared)
        return shape_of(scale, names, "".join(cls._declared.values()))

    def admit(self, shape: Shape, values: Iterable[object]) -> None:
        """For a constructor: read the parts exactly, hold each to the scale, and run `check`."""
        if hasattr(self, "parts"):
            raise attrs.exceptions.FrozenInstanceError
        set_parts(self, uniform(map(shape.scale.admit, values, shape.names)))
        set_shape(self, shape)
        if (said := cast("Callable[[], object]", self.check)()) is not None:
            raise WrongTypeError(f"check must call require, and not return {type(said).__name__}")

    def check(self) -> None:
        """Override it to `require` whatever relates one part to another."""

    @property
    def scale(self) -> Scale:
        """The range of every part."""
        return self.shape.scale

    def with_parts(self, parts: Iterable[object]) -> Self:
        """A degree of the same kind with other parts, validated."""
        if hasattr(parts, "keys"):
            raise WrongTypeError("with_parts reads by position: for labelled data use as_degree")
        values, size = tuple(parts), len(self.parts)
        if len(values) != size:
            raise InvalidValueError(f"{brief(self)} has {size} parts, not {len(values)}")
        return validated(type(self), self.shape, values)

    def result(self, parts: tuple[Scalar, ...]) -> Self:
        """`with_parts`, for what one of the package's own operations computed."""
        return unchecked(type(self), self.shape, parts) if self._closed else self.with_parts(parts)

    def floats(self) -> tuple[float, ...]:
        """The parts, each rounded to the nearest float."""
        return tuple(map(float, self.parts))

    def __round__(self: Kind[Q, R], ndigits: int = 0) -> Q:
        degree = cast("AnyDegree", self)
        return cast("Q", degree.with_parts(round(part, ndigits) for part in degree.parts))

    def _arguments(self, parts: list[str]) -> Iterable[str]:
        return parts

    def __format__(self, style: str) -> str:
        parts: list[str] = [format(part, style) if style else show(part) for part in self.parts]
        scale: list[str] = [f"scale={self.scale!r}"] * (self.scale is not UNIT)
        return f"{type(self).__name__}({', '.join([*self._arguments(parts), *scale])})"

    def __repr__(self) -> str:
        return Degree.__format__(self, "")

    def _latex(self, printer: object = None) -> str:
        return rf"\left({', '.join(map(latex, self.parts))}\right)"

    def _repr_latex_(self) -> str:
        return f"${self._latex()}$"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Degree) or type(other) is not type(self):
            return NotImplemented
        return self.shape == other.shape and self.parts == other.parts

    def __equal__(self, other: object) -> Truth:
        alike = (
            isinstance(other, Degree) and type(other) is type(self) and self.shape == other.shape
        )
        return alike and equal(self.parts, cast("AnyDegree", other).parts)

    def __hash__(self) -> int:
        return hash(self.parts)

    def __setattr__(self, name: str, value: object) -> None:
        raise attrs.exceptions.FrozenInstanceError

    def __delattr__(self, name: str) -> None:
        raise attrs.exceptions.FrozenInstanceError

    def __reduce__(self) -> tuple[object, ...]:
        return validated, (type(self), self.shape, self.parts)


class Point(Degree[S]):
    """Base class of the degrees whose channels are single numbers. They unpack like tuples.

    Subclass it, or a kind such as `Triplet`, to define a kind of your own. It works with the
    orders, operators, structures, arrays and the prover, and every result is held to its `check`.

    Its constructor takes the parts by place or by name, and a `scale`.

    >>> from plithogenic import Part, Point, S, require
    >>> class Pythagorean(Point[S]):
    ...     t, f = Part("t"), Part("f")
    ...     def check(self):
    ...         require(self.t**2 + self.f**2 <= 1, "{} and {} lie outside the circle", *self)
    >>> Pythagorean(0.6, f=0.8)
    Pythagorean(0.6, 0.8)
    """

    __slots__ = ()
    if TYPE_CHECKING:
        _twins: tuple[Point[Fraction], Point[Term]]

    def __iter__(self) -> Iterator[S]:
        return iter(self.parts)


# Slot descriptors set a frozen field in half the time of object.__setattr__.
set_parts = vars(Degree)["parts"].__set__
set_shape = vars(Degree)["shape"].__set__

_new = object.__new__

AnyDegree = Degree[Fraction] | Degree[Term]
D = TypeVar("D", bound=Degree[Any])
Exact = TypeVar("Exact", bound=Degree[Fraction])


class Same(Protocol[D]):
    """For type checkers: a degree of exactly the type D, so that a second D must match it."""

    def _same(self, other: D) -> D: ...


class Kind(Protocol[Q, R]):
    """For type checkers: a degree whose kind is Q on fractions and R on terms."""

    _twins: tuple[Q, R]


def proved_closed(kind: type[D]) -> type[D]:
    """The catalogue proves that the operations keep this kind valid. No subclass inherits that."""
    kind._closed = True
    return kind


def unchecked(kind: type[D], shape: Shape, parts: tuple[Scalar, ...]) -> D:
    degree = _new(kind)
    set_parts(degree, parts)
    set_shape(degree, shape)
    return degree


def remade(value: Q, **changes: object) -> Q:
    """`attrs.evolve`, for a value that type checkers do not know to be an attrs class."""
    return cast("Callable[..., Q]", attrs.evolve)(value, **changes)


def validated(kind: type[D], shape: Shape, parts: Iterable[object]) -> D:
    degree = object.__new__(kind)
    degree.admit(shape_of(*shape), parts)
    if kind.__init__.__module__.startswith("plithogenic.degrees"):
        return degree
    # Your constructor may have rules of its own, so it sees the parts too.
    taken = {field.name for field in attrs.fields(cast("type", kind)) if field.init}
    if not taken.issuperset(kind._declared) or not Degree.__eq__(remade(degree), degree):
        raise WrongTypeError(
            f"{kind.__name__}() must take its parts by their names and keep them as they are, on "
            f"the scale {shape.scale!r}. Build one in any other way with a classmethod, and for "
            "another scale give a claim domains.like(an example)"
        )
    return degree


def same_kind(a: AnyDegree, b: AnyDegree) -> None:
    """Raise unless two degrees can be combined."""
    if type(a) is type(b) and isinstance(a, Degree) and (a.shape is b.shape or a.shape == b.shape):
        return
    expect(a, Degree, "the first argument")
    expect(b, Degree, "the second argument")
    rule = "scale" if a.scale is not b.scale else "kind and components"
    require(False, f"{{}} and {{}} must have the same {rule}", a, b, error=MismatchError)


def on_unit_scale(degree: AnyDegree, what: str) -> None:
    if degree.shape.scale is not UNIT:
        require(False, f"{what} needs the unit scale, not {{}}", degree)
