"""Religious Dissent on the map."""

from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.state import Realm


def home_areas(reader: MapReader, seat: Realm) -> list[str]:
    """Returns, from A to Z, the Areas of the main map in which a seat owns a province."""
    return [area for area in reader.holdings.areas(reader.realm_of(seat)) if not reader.geography.is_distant(area)]


def area_faith(reader: MapReader, area: str) -> str:
    """Returns an Area's religion as Dissent compares it, by which a Counter-Reformed one is Catholic."""
    religion = reader.area_religion(area)
    return "catholic" if religion == "counter_reformed" else religion


def dissenting_areas(reader: MapReader, seat: Realm) -> list[str]:
    """Returns those of its `home_areas` that have another religion than a seat's, which a Diverse one always has."""
    return [area for area in home_areas(reader, seat) if area_faith(reader, area) not in ("", seat.religion)]
