"""The names that players give to seats."""

from collections.abc import Sequence
from string import ascii_uppercase

from plancia.engine.questions import MAX_NAME_LENGTH
from plancia.engine.text import UserError


def seat_letters(names: Sequence[str]) -> list[str]:
    """A different letter for each seat, in seat order. Who finds their initial taken gets another of their name."""
    wishes = [_letters_of(name) for name in names]
    letters = [""] * len(names)
    # "Bot A" has no other letter that would do, so it chooses before Anna.
    order = sorted(range(len(names)), key=lambda seat: names[seat][-2:-1] != " ")
    for initials_only in (True, False):
        for seat in order:
            choices = wishes[seat][:1] if initials_only else [*wishes[seat], *ascii_uppercase]
            letters[seat] = letters[seat] or next((letter for letter in choices if letter not in letters), "")
    return letters


def _letters_of(name: str) -> list[str]:
    """The most telling first: "BOT A" and "Player 2" go by their ends, and initials come before other letters."""
    parts = [part for word in name.upper().split() if (part := "".join(filter(str.isalnum, word)))]
    ending = [part for part in parts[-1:] if len(part) == 1]
    return [*ending, *(part[0] for part in parts), *"".join(parts)] or list(name[:1])


def check_names(names: Sequence[str]) -> None:
    if not all(0 < len(name) <= MAX_NAME_LENGTH for name in names):
        raise UserError("seat.name-length", most=MAX_NAME_LENGTH)
    if len({name.casefold() for name in names}) < len(names):
        raise UserError("seat.same-name")
