"""Checks the names that players give to seats, and picks a letter for each."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from plancia.engine.questions import MAX_NAME_LENGTH
from plancia.engine.text import Text, UserError, text


def seat_letters(names: Sequence[str]) -> list[str]:
    """Returns a different letter for each seat. A seat whose initial is taken gets another letter of its name."""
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
    """Returns a name's letters, best first: the end of "BOT A" or "Player 2", then initials, then the rest."""
    parts = [part for word in name.upper().split() if (part := "".join(filter(str.isalnum, word)))]
    ending = [part for part in parts[-1:] if len(part) == 1]
    return [*ending, *(part[0] for part in parts), *"".join(parts)] or list(name[:1])


def colour_word(colour: str) -> Text:
    """Returns a seat's colour as an adjective for its pieces. Italian makes it agree, as in `{colour:f}`."""
    return text(f"colour.{colour}")


def first_free_name(names: Iterable[str], taken: Iterable[str]) -> str:
    """Returns the first of these names that is not taken, whatever its case, or else an empty one."""
    folded = {name.casefold() for name in taken}
    return next((name for name in names if name and name.casefold() not in folded), "")


def check_names(names: Sequence[str]) -> None:
    """Raises `UserError` if a name is empty or too long, or if two differ only in case."""
    if not all(0 < len(name) <= MAX_NAME_LENGTH for name in names):
        raise UserError("seat.name-length", most=MAX_NAME_LENGTH)
    if len({name.casefold() for name in names}) < len(names):
        raise UserError("seat.same-name")
