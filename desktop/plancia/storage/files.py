"""Writing a file so that it appears only once it is whole, under a name that is safe everywhere."""

import errno
import os
import re
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from plancia.engine.questions import tidy_name
from plancia.engine.text import Text, UserError, text

_RESERVED_ON_WINDOWS = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\..*)?", re.IGNORECASE)
_MAX_STEM_LENGTH = 60
_MAX_STEM_BYTES = 180  # of the 255 that a file name may have, the rest is left to suffixes
_ACCESS_DENIED, _SHARING_VIOLATION, _LOCK_VIOLATION = 5, 32, 33  # Windows' codes, all of which Python calls EACCES


class WriteError(UserError):
    """A file could not be written. What it held before is intact."""

    def __init__(self, path: Path, error: Exception) -> None:
        super().__init__("file.not-written", file=str(path), cause=cause_of(error))


class FileChanged(WriteError):
    """Another program has changed the file of an open game, so writing to it would destroy what it now holds."""

    def __init__(self, path: Path) -> None:
        UserError.__init__(self, "file.changed", file=path.name)


class Stamp(NamedTuple):
    """What the system says of a file. It differs once the file has been written, touched or replaced."""

    inode: int
    size: int
    modified_ns: int
    changed_ns: int


def cause_of(error: Exception) -> Text:
    """Returns why a file operation failed, in the user's language where the cause is a common one."""
    number = getattr(error, "errno", None)
    name = getattr(error, "sqlite_errorname", "")
    code, target = getattr(error, "winerror", None), getattr(error, "filename2", None)
    if code in (_SHARING_VIOLATION, _LOCK_VIOLATION):
        return text("cause.busy")
    # Windows denies access alike when asked to replace a folder, a read-only file, or a file open in a viewer.
    if code == _ACCESS_DENIED and target and os.access(target, os.W_OK):
        return text("cause.folder" if Path(target).is_dir() else "cause.busy")
    if number in (errno.ENOSPC, errno.EDQUOT) or name == "SQLITE_FULL":
        return text("cause.disk-full")
    if number in (errno.ENOENT, errno.ENOTDIR, errno.EEXIST) or name == "SQLITE_READONLY_DBMOVED":
        return text("cause.gone")
    if number in (errno.EACCES, errno.EPERM, errno.EROFS) or name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
        return text("cause.forbidden")
    if number == errno.EISDIR:
        return text("cause.folder")
    if name.startswith("SQLITE_IOERR") or number in (errno.EIO, errno.EFBIG):
        return text("cause.disk-fault")
    if name.startswith("SQLITE_BUSY"):
        return text("cause.busy")
    return text("cause.other", detail=getattr(error, "strerror", None) or str(error))


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yields an empty file beside the target, which takes its place if the block succeeds. Raises `WriteError`."""
    draft = target.parent / f".{os.urandom(16).hex()}.part"
    try:
        draft.touch()
        yield draft
        with draft.open("rb+") as written:
            _sync(written.fileno())
        draft.replace(target)
        _sync_folder(target.parent)
    except (OSError, sqlite3.Error) as error:
        raise WriteError(target, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # a network share may not support it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """Makes a new name outlast a power cut, on the systems that let a folder be opened."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def make_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WriteError(folder, error) from error
    return folder


def safe_stem(name: str) -> str:
    """Returns a user's text as a file name that no system reads as a path or a device."""
    stem = tidy_name(re.sub(r'[<>:"/\\|?*]', " ", name))[:_MAX_STEM_LENGTH]
    stem = stem.encode()[:_MAX_STEM_BYTES].decode(errors="ignore").strip(". ")
    return f"_{stem}" if not stem or _RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def stat_of(path: Path) -> os.stat_result | None:
    """Returns a file's status, or None if it is missing or out of reach."""
    try:
        return path.stat()
    except OSError:
        return None


def stamp_of(path: Path | str) -> Stamp | None:
    """Returns a file's `Stamp`, or None if it is missing or out of reach."""
    try:
        found = os.stat(path)  # noqa: PTH116 (making a Path takes longer than the call)
    except OSError:
        return None
    return Stamp(found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns)


def is_file_of(path: Path, found: os.stat_result | None) -> bool:
    """Returns whether a path leads, under whatever name, to the very file that `stat_of` found."""
    now = stat_of(path)
    return now is not None and found is not None and os.path.samestat(now, found)


def completed(chosen: Path, suffix: str) -> Path:
    """Returns the path with its suffix. A save dialog confirmed only the typed name, so a longer one must be new."""
    return chosen if chosen.suffix.lower() == suffix else unused_path(chosen.parent, chosen.name, suffix)


def refuse_if_game(target: Path, game: Path) -> None:
    """Keeps a PDF or a picture from being written over the game that it shows."""
    if is_file_of(target, stat_of(game)):
        raise UserError("file.is-the-game", file=str(target))
