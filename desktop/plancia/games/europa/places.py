"""Ids of the board's places: what a step marks and what a click edits."""

CURIA = "curia"
EMPIRE = "empire"
ROUND = "round"
NOTES = "notes"
RULINGS = "rulings"
DIFFICULTY = "difficulty"
BATTLE_DICE = "battle-dice"
OPTIONS = "options"


def of(seat: int, part: str) -> str:
    """Returns the id of a part of a realm's mat, which is mostly named as the field of `Realm` that it shows."""
    return f"{part}:{seat}"
