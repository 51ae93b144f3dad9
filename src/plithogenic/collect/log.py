"""Appends to a run log, so that a crash or a full disk costs at most the line being written."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from plithogenic import FormatError
from plithogenic.collect.server import CollectError
from plithogenic.data.files.runlog import FORMAT, Record, parse_record
from plithogenic.errors import needs_extra

_OPENING = json.dumps({"format": FORMAT}).encode()[:-1]
_SECONDS_BETWEEN_SYNCS = 1


def _lines(path: Path) -> Iterator[tuple[Record | None, bytes]]:
    """The lines that the log holds now. Only the last may be torn."""
    if not path.exists():
        return
    remaining = path.stat().st_size
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if remaining <= 0:
                return
            remaining -= len(line)
            record = parse_record(line, f"{path}:{number}")
            ours = number > 1 or _OPENING.startswith(line[: len(_OPENING)].rstrip())
            if record is None and line.strip() and not (ours and remaining <= 0):
                raise FormatError(
                    f"{path}:{number} is not a record of a run log: it is left as it is"
                )
            yield record, line


def stored(path: Path) -> Iterator[Record]:
    """The records that hold a reply, whether or not it parses."""
    return (record for record, _ in _lines(path) if record and not record.get("error"))


class Log:
    """An open, locked log."""

    def __init__(self, path: Path, descriptor: int) -> None:
        self._path, self._descriptor, self._synced = path, descriptor, time.monotonic()
        self._size, torn, whole = 0, 0, True
        for record, line in _lines(path):
            self._size += len(line)
            torn, whole = len(line) if record is None else 0, line.endswith(b"\n")
        self._size -= torn
        os.ftruncate(descriptor, self._size)
        if not torn and not whole:
            self._write(b"\n")

    def _write(self, data: bytes) -> None:
        try:
            rest = data
            while rest:
                rest = rest[os.write(self._descriptor, rest) :]
            self._size += len(data)
            if time.monotonic() - self._synced > _SECONDS_BETWEEN_SYNCS:
                os.fsync(self._descriptor)
                self._synced = time.monotonic()
        except OSError as error:
            with suppress(OSError):
                os.ftruncate(self._descriptor, self._size)
            raise CollectError(
                f"cannot write {self._path}: {error.strerror}. What it holds is intact"
            ) from None

    def append(self, record: Record) -> None:
        self._write(json.dumps(record).encode() + b"\n")


@contextmanager
def opened(path: Path) -> Iterator[Log]:
    """Lock the log, cut off a torn last line, and open it for appending."""
    with needs_extra("collect"):
        import filelock

    flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0)
    try:
        with filelock.FileLock(f"{path.resolve()}.lock", blocking=False):
            descriptor = os.open(path, flags, 0o666)
            try:
                yield Log(path, descriptor)
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
    except filelock.Timeout:
        raise CollectError(f"another run is writing {path}") from None
    except OSError as error:
        raise CollectError(f"cannot write {path}: {error.strerror}") from None
