"""Keeps what was read from each game file in a file of its own, which can be deleted or damaged at no loss."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from plancia.storage.files import WriteError, replacing

T = TypeVar("T")


def read_cache(cache: Path, kind: type[T]) -> dict[str, T]:
    """Returns the entries by the path of their game, or none if the cache is missing or unreadable."""
    try:
        listed = msgspec.json.decode(cache.read_bytes(), type=list[tuple[bytes, kind]])  # type: ignore[valid-type]
        return {os.fsdecode(file): entry for file, entry in listed}
    except (OSError, ValueError, RecursionError, msgspec.MsgspecError):
        return {}


def write_cache(cache: Path, entries: dict[str, T]) -> None:
    """Replaces the cache, if it can be written."""
    with suppress(WriteError), replacing(cache) as draft:
        # As bytes, since a file's name need not be valid Unicode.
        draft.write_bytes(msgspec.json.encode([(os.fsencode(file), entry) for file, entry in entries.items()]))
