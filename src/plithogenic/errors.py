"""Every error that the package raises on purpose derives from `PlithogenicError`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from types import UnionType
from typing import cast, get_args, get_origin, get_type_hints


class PlithogenicError(Exception):
    """Base class of every error that the package raises on purpose.

    >>> from plithogenic import InvalidValueError, PlithogenicError
    >>> issubclass(InvalidValueError, PlithogenicError)
    True
    """


class InvalidValueError(PlithogenicError, ValueError):
    """A value breaks a rule. The message names both.

    >>> from plithogenic import Triplet
    >>> Triplet(1.5, 0, 0)
    Traceback (most recent call last):
    plithogenic.errors.InvalidValueError: T = 1.5 is outside the unit scale [0, 1]
    """


class WrongTypeError(InvalidValueError, TypeError):
    """A value is not the kind of thing that the operation takes.

    >>> from plithogenic import Fuzzy, complement
    >>> complement(Fuzzy(1), "SWAP")
    Traceback (most recent call last):
    plithogenic.errors.WrongTypeError: convention must be of type Complement, not 'SWAP'
    """


class MismatchError(InvalidValueError):
    """Two values differ in scale, shape, spectrum or statement, and cannot be combined.

    >>> from plithogenic import Fuzzy, hamming
    >>> hamming({"a": Fuzzy(1)}, {"b": Fuzzy(1)})
    Traceback (most recent call last):
    plithogenic.errors.MismatchError: the sets must have the same objects, but only one has 'a'
    """


class DivisionError(InvalidValueError, ZeroDivisionError):
    """A divisor is zero."""


class UndecidedError(PlithogenicError, TypeError):
    """Python needs True or False from a condition on symbols, or on numbers too close to tell.

    >>> from plithogenic import UndecidedError, symbolic
    >>> try:
    ...     bool(symbolic.symbol("x") > 0)
    ... except UndecidedError:
    ...     print("It depends on x.")
    It depends on x.
    """


class FormatError(PlithogenicError, ValueError):
    """A file or a text cannot be read. The message says where and why.

    >>> from plithogenic import FormatError
    >>> from plithogenic.interop import from_json
    >>> try:
    ...     from_json("[1]")
    ... except FormatError as error:
    ...     print(error)
    this is not a stored value: it lacks "format": "plithogenic-value"
    """


class MissingExtraError(PlithogenicError, ImportError):
    """An optional dependency is not installed. The message names the extra that has it.

    >>> from plithogenic import MissingExtraError
    >>> issubclass(MissingExtraError, ImportError)
    True
    """


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into one line that says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"{error.name} is missing: install plithogenic[{extra}], "
            f'with pip install ".[{extra}]" in its source folder'
        ) from None


class Verbatim(str):
    """Text that a message shows without quotes."""

    __repr__ = str.__str__


def brief(value: object, limit: int = 80) -> str:
    """A repr short enough for an error message."""
    try:
        text = repr(value)
    except ValueError:  # Python refuses to print integers of several thousand digits.
        return "a very long number"
    return text if len(text) <= limit else text[: limit - 3] + "..."


def ensure(condition: object, rule: str, *values: object) -> None:
    """Raise `InvalidValueError` unless a plain condition holds. The values fill the braces."""
    if not condition:
        raise InvalidValueError(rule.format(*map(brief, values)))


def expect(value: object, kind: type | tuple[type, ...], role: str) -> None:
    """Raise `WrongTypeError` unless `value`, which plays `role`, is of the given kind."""
    if not isinstance(value, kind):
        names = " or ".join(k.__name__ for k in (kind if isinstance(kind, tuple) else (kind,)))
        raise WrongTypeError(f"{role} must be of type {names}, not {brief(value)}")


@cache
def _field_kinds(record: type) -> dict[str, tuple[type, ...]]:
    return {
        name: get_args(hint) if isinstance(hint, UnionType) else (get_origin(hint) or hint,)
        for name, hint in get_type_hints(record).items()
    }


def expect_fields(record: object, owner: str) -> None:
    """Hold each field of a record of settings to its annotation, by the outermost type alone."""
    for name, kinds in _field_kinds(cast("type", type(record))).items():
        value, role = getattr(record, name), f"{owner}'s {name}"
        expect(value, (*kinds, int) if float in kinds else kinds, role)
        ensure(bool in kinds or not isinstance(value, bool), "{} must be a number", Verbatim(role))


def expect_function(value: object, role: str) -> None:
    expect(value, cast("type", Callable), role)
