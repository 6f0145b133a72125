"""Tells whether two seats are the same realm, whatever language or spelling their names are in."""

import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache

from plancia.bundle import bundled
from plancia.games.europa.state import Realm


def key_of(name: str) -> str:
    """Returns the key of the playable realm that has this name in any language; empty if none has."""
    return _keys().get(folded(name), "")


def is_taken(key: str, name: str, seats: Iterable[Realm]) -> bool:
    """Returns whether a seat with this key and typed name would be called as one of `seats` is."""
    return _identity(key, name) in {_identity(seat.key, seat.name) for seat in seats}


def _identity(key: str, name: str) -> str:
    return (key_of(name) or folded(name)) if name else key


def folded(name: str) -> str:
    """Returns the name without case, accents and stray spaces."""
    letters = (c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return " ".join("".join(letters).split())


@cache
def _keys() -> dict[str, str]:
    names = tomllib.loads(bundled("resources", "europa", "realm-names.toml").read_text("utf-8"))
    return {folded(name): key for key, spellings in names.items() for name in spellings}
