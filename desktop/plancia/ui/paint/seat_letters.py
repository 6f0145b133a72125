"""Chooses the letters on the seats' marks, which depend on the language where a seat's name does."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from plancia.engine.rules import SeatInfo
from plancia.match.scene import TurnRecord
from plancia.ui.i18n import say


def letter_of(seat: SeatInfo) -> str:
    """Returns a seat's letter, or else its initial. Use `lettered` to tell several seats apart."""
    name = say(seat.name)
    return seat.letter or next(filter(str.isalnum, name), name[:1]).upper()


def lettered(seats: Sequence[SeatInfo]) -> tuple[SeatInfo, ...]:
    """Returns the seats with distinct letters. A shared initial gets a second: Pl for Poland, Pr for Portugal."""
    names = ["".join(filter(str.isalnum, say(seat.name))).lower() for seat in seats]
    initials = [letter_of(seat) for seat in seats]
    letters = list(initials)
    for at, (seat, name) in enumerate(zip(seats, names, strict=True)):
        rivals = [names[other] for other, initial in enumerate(initials) if initial == initials[at] and other != at]
        if rivals and not seat.letter:
            telling = [c for i, c in enumerate(name) if i and all(rival[i : i + 1] != c for rival in rivals)]
            choices = (initials[at] + second for second in (*telling, *name[1:], str(at + 1)))
            letters[at] = next((choice for choice in choices if choice not in letters), initials[at])
    return tuple(structs.replace(seat, letter=letter) for seat, letter in zip(seats, letters, strict=True))


def with_letters(record: TurnRecord) -> TurnRecord:
    return replace(record, status=structs.replace(record.status, seats=lettered(record.status.seats)))
