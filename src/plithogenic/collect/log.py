"""Resumes a run log and appends to it. A crash or a full disk costs at most the line in hand.

`locked` keeps other runs out and gives the log's `History`. `appending` opens it as a `Log`.
"""

from __future__ import annotations

import json
import os
import re
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from plithogenic import FormatError
from plithogenic.collect.server import CollectError, Server
from plithogenic.data import Outcome
from plithogenic.data.credentials import hide_in_url
from plithogenic.data.files.runlog import FORMAT, Record, cell_of, parse_record, result_of
from plithogenic.errors import needs_extra

_OPENING = json.dumps({"format": FORMAT})[:-1]
_UNFINISHED = re.compile(r"|[-.]|e[-+]?|t(ru?)?|f(a(ls?)?)?|n(ul?)?|Na?|-?I[a-z]{0,6}|u[\da-f]{,4}")
_SECONDS_BETWEEN_SYNCS = 1


def _is_torn(line: str) -> bool:
    """Whether the line is the start of one of our records, and nothing more."""
    ours = _OPENING.startswith(line[: len(_OPENING)]) and line.isascii() and line.isprintable()
    if not ours or line.count(f'"{FORMAT}"') > 1:
        return False
    try:
        json.loads(line)
    except json.JSONDecodeError as error:
        ran_out = error.msg.startswith("Unterminated") or _UNFINISHED.fullmatch(line, error.pos)
        return bool(ran_out) and error.msg != "Extra data"
    except (ValueError, RecursionError):
        pass
    return False


def _lines(path: Path) -> Iterator[tuple[Record | None, bytes]]:
    """The lines that the log holds now. One without a record is blank, or else torn and last."""
    if not path.exists():
        return
    remaining = path.stat().st_size
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if remaining <= 0:
                return
            remaining -= len(line)
            text = line.decode("utf-8-sig" if number == 1 else "utf-8", "surrogateescape")
            record = parse_record(text, f"{path}:{number}")
            if record is None and text.strip() and not _is_torn(text):
                cause = "has lines that end in CR alone" if "\r{" in text else "is not a record"
                raise FormatError(
                    f"{path}:{number} {cause}, so this run log cannot be resumed. Nothing was "
                    "changed: mend or move that line, or give another --out"
                )
            yield record, line


def stored(path: Path | None) -> Iterator[Record]:
    return (record for record, _ in (_lines(path) if path else ()) if record)


def _place(address: str) -> object:
    """An address, free of what two spellings of it differ in."""
    hidden, _ = hide_in_url(address)
    with suppress(ValueError):
        url = urlsplit(hidden)
        port = url.port or {"http": 80, "https": 443}.get(url.scheme)
        return url.hostname, port, url.path.rstrip("/"), url.query
    return hidden


class History:
    """What a log holds of each cell."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.final: dict[str, tuple[Outcome, str]] = {}
        """The outcome of each cell that is not to be asked again, and why if it failed."""
        self.failed: set[str] = set()
        self.size, self.torn, self.ends_its_line = 0, 0, True
        self._servers: dict[str, set[str]] = defaultdict(set)
        for record, line in _lines(path) if path else ():
            if record is None and b"{" in line:
                self.torn = len(line)
                continue
            self.size, self.ends_its_line = self.size + len(line), line.endswith(b"\n")
            if record:
                self._add(record)

    def _add(self, record: Record) -> None:
        result = result_of(record)
        if not result.is_final:
            self.failed.add(cell_of(record))
            return
        self.final[cell_of(record)] = result.tallied
        if address := record.get("server"):
            self._servers[record["request"]["model"]].add(str(address))

    def require_server(self, server: Server, models: tuple[str, ...]) -> None:
        """Refuse to take another server's replies for this one's."""
        here = _place(server.base_url)
        for model in () if server.same_server else models:
            if (earlier := self._servers[model]) and here not in map(_place, earlier):
                raise CollectError(
                    f"{self.path} holds replies of {model} from another server, {min(earlier)}: "
                    "give another --out, or --same-server if only the address has changed"
                )


class Log:
    """An open log. Opening cuts off the torn record that its history found."""

    def __init__(self, history: History, descriptor: int) -> None:
        self._path, self._descriptor, self._synced = history.path, descriptor, time.monotonic()
        self._size = history.size
        if history.torn:
            os.ftruncate(descriptor, self._size)
        if not history.ends_its_line:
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
def locked(path: Path) -> Iterator[History]:
    """Keep other runs out, and read the log."""
    with needs_extra("collect"):
        import filelock

    try:
        with filelock.FileLock(f"{path.resolve()}.lock", blocking=False):
            yield History(path)
    except filelock.Timeout:
        raise CollectError(f"another run is writing {path}") from None
    except OSError as error:
        raise CollectError(f"cannot write {path}: {error.strerror}") from None


@contextmanager
def appending(path: Path, history: History) -> Iterator[Log]:
    flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0)
    descriptor = os.open(path, flags, 0o666)
    try:
        yield Log(history, descriptor)
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
