"""`write_output` writes whole or not at all, and only over an earlier output of its kind."""

import os
import re
import shutil
import uuid
from pathlib import Path

from plithogenic.errors import ensure

MARK = "Made with plithogenic"
PAGE = re.compile(rb"(?s)\A<!doctype html>.*%b [^<]*</footer>\s*</body>" % MARK.encode())
FIGURE = re.compile(MARK.encode())


def check_output(path: str | os.PathLike[str], ours: re.Pattern[bytes]) -> None:
    target = Path(path)
    held = target.read_bytes() if target.is_file() else b""
    safe = not held or bool(ours.search(held))
    ensure(
        safe,
        "{} is not an earlier output of this kind, or was added to: choose a new name",
        str(path),
    )
    ensure(not target.is_dir(), "{} is a folder: name a file", str(path))
    ensure(target.parent.is_dir(), "there is no folder {}", str(target.parent))


def write_output(path: str | os.PathLike[str], data: bytes, ours: re.Pattern[bytes]) -> None:
    check_output(path, ours)
    if Path(path).exists() and not Path(path).is_file():  # A pipe or a device cannot be replaced.
        Path(path).write_bytes(data)
        return
    target = Path(path).resolve()
    draft = target.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
