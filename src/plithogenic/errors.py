"""Every error that the package raises on purpose derives from `PlithogenicError`."""

from collections.abc import Iterator
from contextlib import contextmanager


class PlithogenicError(Exception):
    """Base class of the package's errors."""


class InvalidValueError(PlithogenicError, ValueError):
    """A value breaks a rule. The message names both."""


class WrongTypeError(InvalidValueError, TypeError):
    """A value is not the kind of thing that the operation takes."""


class MismatchError(InvalidValueError):
    """Two values differ in scale, shape, spectrum or statement, and cannot be combined."""


class DivisionError(InvalidValueError, ZeroDivisionError):
    """A divisor is zero."""


class UndecidedError(PlithogenicError, TypeError):
    """Python needs True or False from a condition on symbols, or on numbers too close to tell."""


class FormatError(PlithogenicError, ValueError):
    """A file or a text cannot be read."""


class MissingExtraError(PlithogenicError, ImportError):
    """An optional dependency is not installed."""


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
