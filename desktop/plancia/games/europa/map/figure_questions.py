"""Asks for those of a person's figures that a decision depends on, starting from the last that were known."""

from collections.abc import Mapping
from typing import TypedDict

from plancia.engine.questions import Amount, Numbers, Option, Pick
from plancia.engine.seats import colour_word
from plancia.engine.text import Text, Word, text
from plancia.games.europa import words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map import names
from plancia.games.europa.map.figures import PersonFigure
from plancia.games.europa.map.reader import MapReader

_PLACES_AT_ONCE = 4


class About(TypedDict):
    """Holds what every question of one step shares."""

    topic: Text
    seat: int
    rule: str
    path: Text | None


def ask_figures(
    table: EuropaTable, about: About, reader: MapReader, figures: Mapping[PersonFigure, range]
) -> dict[PersonFigure, int]:
    """Asks for the first figure; for units, ships and Merchants, with the person's others of that kind."""
    first = next(iter(figures))
    person, kind = reader.game.seats[first.seat], first.kind
    who: dict[str, Word] = {"person": words.realm(person), "colour": colour_word(person.colour)}
    together = [figure for figure in figures if (figure.seat, figure.kind) == (first.seat, kind)]
    if kind not in ("influence", "units", "ships", "merchants"):
        question, marks, together = text(f"map.ask.person-{kind}", **who), [], [first]
    else:
        stands_in, together = names.STANDS_IN[kind], together[: 1 if kind == "influence" else _PLACES_AT_ONCE]
        places = names.names_of(reader, stands_in, (figure.place for figure in together))
        question = text(f"map.ask.{kind}", place=places, **who)
        marks = [names.place(stands_in, figure.place) for figure in together]
    last = [min(max(f.last_known(reader.state), figures[f][0]), figures[f][-1]) for f in together]
    if kind in ("influence", "merchants") and len(together) == 1:
        options = tuple(
            Option(str(n), text("europa.number", count=n), key=str(n), refusal=not n, main=n == last[0])
            for n in figures[first]
        )
        hint = text("war.hint.last-time", answer=last[0])
        asked = Pick(text=question, hint=hint, options=options, marks=tuple(marks), **about)
        return {first: int(table.ask(asked))}
    labels = [text("seat.name", name=name) for name in places] if marks else [question]
    amounts = tuple(
        Amount(label, figures[figure][0], figures[figure][-1], start)
        for figure, label, start in zip(together, labels, last, strict=True)
    )
    given = table.ask(Numbers(text=question, amounts=amounts, marks=tuple(marks), **about))
    return dict(zip(together, given, strict=True))
