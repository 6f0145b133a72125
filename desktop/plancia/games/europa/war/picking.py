"""Several provinces, chosen one by one: by a rule that the player can overrule, or by a person's clicks."""

from collections.abc import Callable, Sequence
from functools import partial

from plancia.engine.forms import NONE
from plancia.engine.questions import Option, Pick
from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.map import names
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.warfare import fronts
from plancia.games.europa.map_access import Finding
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import Realm

Ranking = Callable[[Sequence[str], MapReader, Realm], Finding[Sequence[str]]]
"""Ranks the provinces that may follow those picked so far."""


def read_map(prompter: Prompter) -> MapReader | None:
    """Returns a reader for what no figure of a person's can change, or None without a map."""
    found = prompter.find(lambda reader, _: Finding(reader))
    return found.value if found else None


def choose_provinces(prompter: Prompter, question: Text, ranking: Ranking) -> list[str] | None:
    """Chooses for as long as a rule ranks another province; None without a map.

    If it ranks not even a first, as after an overruled step, the player picks one among its `others`.
    """
    picked: list[str] = []
    while found := prompter.find(query := partial(ranking, tuple(picked))):
        chosen = prompter.choose("province", question, query) if found.value or not picked else None
        if not (chosen and chosen.place):
            return picked
        picked.append(chosen.place)
    return None


def click_provinces(
    prompter: Prompter, reader: MapReader, question: Text, offer: Callable[[Sequence[str]], Finding[Sequence[str]]]
) -> list[str]:
    """Takes a person's clicks until they are done, or nothing is on `offer` after those so far.

    The provinces found are lit, and their `others` are accepted too.
    """
    picked: list[str] = []
    while True:
        found = offer(picked)
        lit = set(found.value)
        options = [
            Option(
                key,
                text("seat.name", name=names.name_of(reader, "province", key)),
                place=names.place("province", key),
                unlikely=key not in lit,
            )
            for key in dict.fromkeys((*found.value, *found.others))
            if key not in picked
        ]
        if not options:
            return picked
        done = Option(NONE, text("answer.done" if picked else "peace.a.no-province"), refusal=True, main=bool(picked))
        hint = text("peace.hint.so-far", place=names.names_of(reader, "province", picked)) if picked else None
        asked = Pick(
            text=question,
            topic=prompter.topic,
            hint=hint,
            seat=prompter.bot.id,
            rule=words.rule(prompter.rule),
            options=(done, *options),
            marks=fronts.places(*picked),
        )
        if (answer := prompter.table.ask(asked)) == NONE:
            return picked
        picked.append(answer)
