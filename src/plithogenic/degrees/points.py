"""Degrees whose channels are single numbers.

`Triplet` is the paper's verdict. `Quadruple` adds a channel and `Refined` splits them, while
`Intuitionistic` and `Fuzzy` have fewer.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, TypeAlias, overload

from plithogenic.degrees.base import Part, Point, proved_closed, set_parts, set_shape, shape_of
from plithogenic.degrees.scales import UNIT, Scale
from plithogenic.errors import expect
from plithogenic.scalars import RationalLike, S, ScalarLike, Term, require

_R: TypeAlias = RationalLike
_X: TypeAlias = ScalarLike
_PLAIN = frozenset({float, int})
_UNIT_TRIPLET = shape_of(UNIT, ("T", "I", "F"), "tif")
_in_unit: Callable[..., object] = UNIT.admit_plain


@proved_closed
class Triplet(Point[S]):
    """A verdict: the degrees of truth `t`, indeterminacy `i` and falsity `f`.

    They need not sum to one. Each is a number on the `scale`, read exactly: a float is the decimal
    that it prints as, and text may be a fraction.

    >>> from plithogenic import Triplet
    >>> Triplet(0.1, "1/3", 1)
    Triplet(0.1, '1/3', 1)
    >>> Triplet(0.1, 0.2, 0.7).t
    Fraction(1, 10)
    """

    __slots__ = ()
    __match_args__ = ("t", "i", "f")
    t, i, f = Part("t"), Part("i"), Part("f")
    if TYPE_CHECKING:
        _twins: tuple[Triplet[Fraction], Triplet[Term]]

    @overload
    def __init__(self: Triplet[Fraction], t: _R, i: _R, f: _R, *, scale: Scale = UNIT) -> None: ...
    @overload
    def __init__(self: Triplet[Term], t: _X, i: _X, f: _X, *, scale: Scale = UNIT) -> None: ...
    def __init__(self, t: object, i: object, f: object, *, scale: Scale = UNIT) -> None:
        if (
            scale is UNIT
            and type(self) is Triplet
            and _PLAIN.issuperset((type(t), type(i), type(f)))
        ):
            # The commonest call of all, so the general loop is unrolled.
            set_parts(self, (_in_unit(t, "T"), _in_unit(i, "I"), _in_unit(f, "F")))
            set_shape(self, _UNIT_TRIPLET)
        else:
            self.admit(shape_of(scale, ("T", "I", "F"), "tif"), (t, i, f))


@proved_closed
class Quadruple(Point[S]):
    """A triplet with a separate channel `n` for neutrality. Each part lies on the `scale`.

    >>> from plithogenic import Quadruple
    >>> Quadruple(0.5, 0.2, 0.1, 0.3).n
    Fraction(1, 10)
    """

    __slots__ = ()
    __match_args__ = ("t", "i", "n", "f")
    t, i, n, f = Part("t"), Part("i"), Part("n"), Part("f")
    if TYPE_CHECKING:
        _twins: tuple[Quadruple[Fraction], Quadruple[Term]]

    @overload
    def __init__(
        self: Quadruple[Fraction], t: _R, i: _R, n: _R, f: _R, *, scale: Scale = UNIT
    ) -> None: ...
    @overload
    def __init__(
        self: Quadruple[Term], t: _X, i: _X, n: _X, f: _X, *, scale: Scale = UNIT
    ) -> None: ...
    def __init__(self, t: object, i: object, n: object, f: object, *, scale: Scale = UNIT) -> None:
        self.admit(self.declared_shape(scale), (t, i, n, f))


@proved_closed
class Fuzzy(Point[S]):
    """A single degree of membership `t`, from 0 to 1.

    >>> from plithogenic import Fuzzy, conjunction
    >>> conjunction(Fuzzy(0.5), Fuzzy(0.4))
    Fuzzy(0.2)
    """

    __slots__ = ()
    t = Part("t")
    if TYPE_CHECKING:
        _twins: tuple[Fuzzy[Fraction], Fuzzy[Term]]

    @overload
    def __init__(self: Fuzzy[Fraction], t: _R) -> None: ...
    @overload
    def __init__(self: Fuzzy[Term], t: _X) -> None: ...
    def __init__(self, t: object) -> None:
        self.admit(self.declared_shape(), (t,))


class Intuitionistic(Point[S]):
    """Membership `t` and non-membership `f`, which sum to at most one.

    >>> from plithogenic import Intuitionistic
    >>> Intuitionistic(0.7, 0.2).f
    Fraction(1, 5)
    >>> Intuitionistic(0.7, 0.6)
    Traceback (most recent call last):
    plithogenic.errors.InvalidValueError: intuitionistic T = 0.7 and F = 0.6 sum above 1
    """

    __slots__ = ()
    t, f = Part("t"), Part("f")
    if TYPE_CHECKING:
        _twins: tuple[Intuitionistic[Fraction], Intuitionistic[Term]]

    @overload
    def __init__(self: Intuitionistic[Fraction], t: _R, f: _R) -> None: ...
    @overload
    def __init__(self: Intuitionistic[Term], t: _X, f: _X) -> None: ...
    def __init__(self, t: object, f: object) -> None:
        self.admit(self.declared_shape(), (t, f))

    def check(self) -> None:
        require(self.t + self.f <= 1, "intuitionistic T = {} and F = {} sum above 1", *self.parts)


_Rs: TypeAlias = _R | Mapping[str, _R]
_Xs: TypeAlias = _X | Mapping[str, _X]


@proved_closed
class Refined(Point[S], fields="tif"):
    """A triplet whose channels may split into named components.

    Each of `t`, `i` and `f` is a number on the `scale`, or a mapping from names to such numbers.
    Components are kept in order of channel and then name. An unsplit channel is named T, I or F.

    >>> from plithogenic import Refined
    >>> degree = Refined(0.2, {"conflict": 0.7, "vagueness": 0.1}, 0)
    >>> degree["conflict"], degree["T"]
    (Fraction(7, 10), Fraction(1, 5))
    """

    __slots__ = ()
    if TYPE_CHECKING:
        _twins: tuple[Refined[Fraction], Refined[Term]]

    @overload
    def __init__(
        self: Refined[Fraction], t: _Rs, i: _Rs, f: _Rs, *, scale: Scale = UNIT
    ) -> None: ...
    @overload
    def __init__(self: Refined[Term], t: _Xs, i: _Xs, f: _Xs, *, scale: Scale = UNIT) -> None: ...
    def __init__(self, t: object, i: object, f: object, *, scale: Scale = UNIT) -> None:
        values: dict[str, object] = {}
        roles = ""
        for role, channel in zip("tif", (t, i, f), strict=True):
            components = channel if isinstance(channel, Mapping) else {role.upper(): channel}
            require(len(components) > 0, "channel {} needs a component", role)
            for name in sorted(components, key=str):
                expect(name, str, "a component's name")
                require(name not in values, "the component name {} is repeated", name)
                values[name] = components[name]
                roles += role
        self.admit(shape_of(scale, tuple(values), roles), values.values())

    def __getitem__(self, name: str) -> S:
        require(
            name in self.shape.names, "{} is not among the components {}", name, self.shape.names
        )
        return self.parts[self.shape.names.index(name)]

    def channel(self, role: str) -> dict[str, S]:
        """The components of channel "t", "i" or "f", by name."""
        named = zip(self.shape.names, self.shape.roles, self.parts, strict=True)
        return {name: part for name, its_role, part in named if its_role == role}

    @property
    def t(self) -> dict[str, S]:
        """The components of truth."""
        return self.channel("t")

    @property
    def i(self) -> dict[str, S]:
        """The components of indeterminacy."""
        return self.channel("i")

    @property
    def f(self) -> dict[str, S]:
        """The components of falsity."""
        return self.channel("f")

    def _arguments(self, parts: list[str]) -> Iterable[str]:
        texts = dict(zip(self.shape.names, parts, strict=True))
        for role in "tif":
            names = list(self.channel(role))
            split = "{" + ", ".join(f"{name!r}: {texts[name]}" for name in names) + "}"
            yield texts[names[0]] if names == [role.upper()] else split


@overload
def by_provenance(  # type: ignore[overload-overlap]
    t: _R, *, insufficiency: _R, conflict: _R, vagueness: _R, f: _R
) -> Refined[Fraction]: ...
@overload
def by_provenance(
    t: _X, *, insufficiency: _X, conflict: _X, vagueness: _X, f: _X
) -> Refined[Term]: ...
def by_provenance(
    t: _X, *, insufficiency: _X, conflict: _X, vagueness: _X, f: _X
) -> Refined[Fraction] | Refined[Term]:
    """A `Refined` degree whose indeterminacy is split by where it comes from (Section 8.4).

    `insufficiency` is too little evidence, `conflict` is evidence on both sides, and `vagueness` is
    an unclear statement. `t` and `f` stay whole.

    >>> from plithogenic import by_provenance
    >>> by_provenance(0.5, insufficiency=0.1, conflict=0.8, vagueness=0, f=0.5)["conflict"]
    Fraction(4, 5)
    """
    sources = {"insufficiency": insufficiency, "conflict": conflict, "vagueness": vagueness}
    return Refined(t, sources, f)
