"""Ids of the board's places: what a step marks, what a click answers and what a correction sets."""

ROW = "row"
SETTINGS = "settings"
REGION_TILES = "region-tiles"


def vp(seat: int) -> str:
    return f"vp:{seat}"


def good(seat: int, kind: str) -> str:
    return f"good:{seat}:{kind}"


def influence(seat: int, region: int) -> str:
    return f"influence:{seat}:{region}"


def dice(seat: int) -> str:
    return f"dice:{seat}"


def customers(seat: int) -> str:
    return f"customers:{seat}"


def ships(seat: int) -> str:
    return f"ships:{seat}"


def royal_ship(seat: int) -> str:
    return f"ships:{seat}:royal"


def name(seat: int) -> str:
    return f"name:{seat}"


def figures(seat: int) -> str:
    return f"figures:{seat}"


def leftovers(seat: int) -> str:
    return f"leftovers:{seat}"


def mastery(kind: str) -> str:
    return f"mastery:{kind}"


def shore(number: int) -> str:
    return f"shore:{number}"


def space(number: int) -> str:
    return f"space:{number}"


def region_tile(region: int) -> str:
    return f"region-tile:{region}"


def number(place: str) -> int:
    """Returns the shore or the river space that a place names."""
    return int(place.partition(":")[2])
