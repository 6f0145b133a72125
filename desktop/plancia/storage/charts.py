"""The user's own target charts, as files. What is in them is the game's business."""

import hashlib
from pathlib import Path

from plancia.engine.text import UserError
from plancia.storage import folders
from plancia.storage.files import WriteError, cause_of, make_folder, replacing, safe_stem, unused_path

SUFFIX = ".toml"


def path_of(key: str) -> Path:
    stem = safe_stem(key)
    if stem != key:  # two names may have the same safe form
        stem += "-" + hashlib.sha256(key.encode()).hexdigest()[:8]
    return folders.data() / "charts" / f"{stem}{SUFFIX}"


def read_file(path: Path, most: int) -> bytes | None:
    """Returns a file's bytes, or None if it is missing. It stops one byte past `most`, which shows it too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise UserError("file.unreadable", file=str(path), cause=cause_of(error)) from error


def write_file(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


def store(key: str, data: bytes) -> None:
    make_folder(path_of(key).parent)
    write_file(path_of(key), data)


def draft_path(key: str) -> Path:
    return path_of(key).with_suffix(".draft")


def store_draft(key: str, data: bytes | None) -> None:
    """Stores the editor's unsaved changes to a chart, or removes them if given None."""
    if data is None:
        _remove(draft_path(key))
    else:
        make_folder(draft_path(key).parent)
        write_file(draft_path(key), data)


def forget(key: str) -> None:
    _remove(path_of(key))


def _remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise WriteError(path, error) from error


def set_aside(key: str) -> None:
    """Keeps a damaged chart under another name, for its owner to mend."""
    path = path_of(key)
    try:
        path.rename(unused_path(path.parent, path.name, ".damaged"))
    except OSError as error:
        raise WriteError(path, error) from error
