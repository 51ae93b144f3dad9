"""`PlithogenicSet`, a set with several attributes, as Smarandache writes one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from operator import itemgetter
from typing import Any, Self, cast

import attrs

from plithogenic.degrees.base import Degree, same_kind
from plithogenic.degrees.scales import UNIT
from plithogenic.degrees.sets import DegreeSet, Places
from plithogenic.errors import MismatchError, Verbatim, brief, expect
from plithogenic.order.tables import Table
from plithogenic.scalars import RationalLike, equal, rational, require, trusted
from plithogenic.structures.evaluations import D


def _named(entries: object, role: str, like: Mapping[str, object] | None = None) -> Table[str, Any]:
    """A table with some names as its keys, which are those of `like` if that is given."""
    expect(entries, Mapping, role)
    table = Table(cast("Mapping[str, Any]", entries))
    for name in table:
        expect(name, str, f"each name in {role}")
    require(len(table) > 0, "{} must not be empty", Verbatim(role))
    if like is None:
        return table
    require(
        table.keys() == like.keys(), "{} must have {}, not {}", Verbatim(role), [*like], [*table]
    )
    return Table((name, table[name]) for name in like)


def _opposed(attribute: str, given: object) -> Table[str, Fraction]:
    values = _named(given, f"the attribute {brief(attribute)}")
    found = Table(
        (name, rational(UNIT.admit(c, f"the contradiction of {brief(name)}")))
        for name, c in values.items()
    )
    require(0 in found.values(), "{} needs a dominant value, whose contradiction is 0", attribute)
    return found


@attrs.frozen(init=False, order=False)
class PlithogenicSet(DegreeSet[D]):
    """Objects with a degree at each value of several attributes.

    `attributes` gives each attribute's values, each with its contradiction to the dominant one.
    That is the first whose contradiction is 0. `degrees` goes by object, attribute and value. The
    operators use those contradictions. For one attribute with a contradiction between every two
    values, see `Structure`.

    >>> from plithogenic import Fuzzy, PlithogenicSet, conjunction
    >>> attributes = {"colour": {"green": 0, "red": "2/3"}, "height": {"tall": 0}}
    >>> tree = {"colour": {"green": Fuzzy(0.6), "red": Fuzzy(0.3)}, "height": {"tall": Fuzzy(1)}}
    >>> seen = PlithogenicSet(attributes, {"oak": tree})
    >>> seen.dominant["colour"], conjunction(seen, seen).degrees["oak"]["colour"]["red"]
    ('green', Fuzzy(0.37))
    """

    attributes: Table[str, Table[str, Fraction]]
    degrees: Table[str, Table[str, Table[str, D]]]

    def __init__(
        self,
        attributes: Mapping[str, Mapping[str, RationalLike]],
        degrees: Mapping[str, Mapping[str, Mapping[str, D]]],
    ) -> None:
        opposed = Table((x, _opposed(x, c)) for x, c in _named(attributes, "attributes").items())

        def row(of: str, given: object) -> Table[str, Table[str, D]]:
            return Table(
                (name, _named(values, f"{brief(name)} of {brief(of)}", opposed[name]))
                for name, values in _named(given, f"the degrees of {brief(of)}", opposed).items()
            )

        self.__attrs_init__(
            opposed, Table((x, row(x, y)) for x, y in _named(degrees, "degrees").items())
        )
        held = [x for column in self.columns.values() for x in column.values()]
        for degree in held:
            expect(degree, Degree, "a degree, such as Fuzzy(0.7) or Triplet(1, 0, 0),")
            same_kind(held[0], degree)

    @property
    def dominant(self) -> Table[str, str]:
        """Each attribute's dominant value."""
        return self.attributes.map(lambda values: min(values, key=values.__getitem__))

    @property
    def contradictions(self) -> Table[tuple[str, str], Fraction]:
        """Each (attribute, value) with its contradiction, in the order of `columns`."""
        return Table(
            ((x, y), c) for x, values in self.attributes.items() for y, c in values.items()
        )

    @property
    def columns(self) -> Table[tuple[str, str], Table[str, D]]:
        """Each (attribute, value) with its plain set, which maps the objects to their degrees."""
        return Table(
            ((x, y), self.degrees.map(itemgetter(x)).map(itemgetter(y)))
            for x, y in self.contradictions
        )

    def _places(self, among: Sequence[Self]) -> list[Places]:
        for other in among:
            rule = "the sets must have the same attributes, values and contradictions"
            require(equal(self.attributes, other.attributes), rule, error=MismatchError)
        return [dict(x.degrees) for x in among]

    def _holding(self, places: Places) -> Self:
        return trusted(type(self), self.attributes, places)
