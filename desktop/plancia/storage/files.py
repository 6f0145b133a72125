"""Writing a file so that it appears only once it is whole, under a name that is safe everywhere."""

import errno
import os
import re
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from plancia.engine.text import Text, UserError, text

_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


class WriteError(UserError):
    """A file could not be written. What it held before is intact."""

    def __init__(self, path: Path, error: Exception) -> None:
        super().__init__("file.not-written", file=str(path), cause=cause_of(error))


def cause_of(error: Exception) -> Text:
    """Why a file operation failed, in the user's language where the cause is a common one."""
    number = getattr(error, "errno", None)
    name = getattr(error, "sqlite_errorname", "")
    if number in (errno.ENOSPC, errno.EDQUOT) or name == "SQLITE_FULL":
        return text("cause.disk-full")
    if number in (errno.ENOENT, errno.ENOTDIR, errno.EEXIST) or name == "SQLITE_READONLY_DBMOVED":
        return text("cause.gone")
    if number in (errno.EACCES, errno.EPERM, errno.EROFS) or name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
        return text("cause.forbidden")
    if number == errno.EISDIR:
        return text("cause.folder")
    if name.startswith("SQLITE_BUSY"):
        return text("cause.busy")
    return text("cause.other", detail=getattr(error, "strerror", None) or str(error))


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yields an empty file beside the target, which takes its place if the block succeeds. Raises `WriteError`."""
    draft = target.parent / f".{uuid.uuid4().hex}.part"
    try:
        draft.touch()
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise WriteError(target, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def make_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WriteError(folder, error) from error
    return folder


def safe_stem(name: str) -> str:
    """A user's text as a file name that no system reads as a path or a device."""
    stem = re.sub(r'[<>:"/\\|?*\x00-\x1f]+', " ", name)
    stem = " ".join(stem.split())[:60].strip(". ")
    return f"_{stem}" if not stem or _RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())
