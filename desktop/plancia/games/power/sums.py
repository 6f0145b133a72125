"""The question that asks for a sum of money."""

from plancia.engine.questions import Amount, Numbers
from plancia.engine.text import Word, text
from plancia.games.power import words


class Sum(Numbers, frozen=True, kw_only=True):
    """Its one answer counts thousands, as the state does, and is told in full."""

    def describe(self, value: list[int]) -> Word:
        return words.money(value[0])


def sum_up_to(most: int, start: int, step: int) -> tuple[Amount]:
    """Returns the amounts of a `Sum`. All three figures count thousands."""
    return (Amount(text("power.sum"), 0, most, start, step=step, money=True),)
