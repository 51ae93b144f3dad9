"""Text from files (`read_text`), and text that is safe to show (`printable`)."""

import gzip
import io
import json
import os
import re
import zlib

from plithogenic.errors import FormatError

MAX_FILE_BYTES = 1_000_000_000
_UNPRINTABLE = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def read_bytes(path: str | os.PathLike[str], limit: int = MAX_FILE_BYTES) -> bytes:
    """A file's content, unpacked if its name ends in .gz."""
    try:
        with (gzip.open if str(path).lower().endswith(".gz") else open)(path, "rb") as file:
            if os.stat(path).st_size <= limit and len(data := file.read(limit + 1)) <= limit:
                return data
    except (OSError, EOFError, zlib.error) as error:
        raise FormatError(f"cannot read {path}: {getattr(error, 'strerror', 0) or error}") from None
    raise FormatError(f"{path} is larger than the limit of {limit:,} bytes")


def read_text(
    path: str | os.PathLike[str], encoding: str | None = None, limit: int = MAX_FILE_BYTES
) -> str:
    """A file's text with line ends as \\n. By default it is UTF-8, or what its mark declares."""
    data = read_bytes(path, limit)
    try:
        text = data.decode(encoding or json.detect_encoding(data))
    except UnicodeError:
        raise FormatError(
            f"{path} is not {encoding or 'UTF-8'} text: save it as UTF-8 CSV, JSON or .xlsx, or "
            "name its encoding (such as --encoding cp1252)"
        ) from None
    except LookupError:
        raise FormatError(f"{encoding!r} is not a text encoding") from None
    return io.IncrementalNewlineDecoder(None, True).decode(text.removeprefix("\ufeff"), True)


def printable(text: str) -> str:
    """The text with control characters written out, so that they cannot steer a terminal."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)
