"""The ids by which steps mark the map's places and the board offers them, and what each is called."""

from collections.abc import Iterable, Mapping
from typing import Literal

from plancia.engine.text import Text
from plancia.games.europa.map.facts import Named
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.state import Piece

PlaceKind = Literal["area", "province", "sea", "node", "realm"]
STANDS_IN: dict[Piece, PlaceKind] = {
    "influence": "area",
    "cores": "area",
    "rebels": "area",
    "units": "area",
    "ships": "sea",
    "merchants": "node",
    "unrest": "province",
    "stand-ins": "province",
}


def place(kind: PlaceKind, key: str) -> str:
    """Returns the id of a place, as a `Question` or an `Option` gives it and as its editor is named."""
    return f"{kind}/{key}"


def mark(kind: PlaceKind, key: str, piece: str = "", seat: int | None = None) -> str:
    """Returns a step's mark for a place. With `piece` and `seat` it also says what changed there.

    `piece` is a `Piece`, or "towns", "claims", "army", "allies", "marriages", "wars", "truces", "imperial", "pirates",
    "religion" or "crusade".
    """
    return "/".join([kind, key, *([piece, "" if seat is None else str(seat)] if piece else [])])


def name_of(reader: MapReader, kind: PlaceKind, key: str) -> str | Text:
    """Returns a realm's name as a message, and any other place's as the board prints it."""
    if kind == "realm":
        return reader.name(key)
    printed = reader.printed
    tables: dict[str, Mapping[str, Named]] = {
        "area": printed.areas,
        "province": printed.provinces,
        "sea": printed.seas,
        "node": printed.nodes,
    }
    return tables[kind][key].name


def names_of(reader: MapReader, kind: PlaceKind, keys: Iterable[str]) -> list[int | str | Text]:
    return [name_of(reader, kind, key) for key in keys]
