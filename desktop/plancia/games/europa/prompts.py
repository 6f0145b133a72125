"""Questions about one bot, worded and labelled alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from plancia.engine.forms import NONE
from plancia.engine.questions import Amount, Dice, Numbers, Option, Pick, PickSeveral, YesNo, yes_or_no
from plancia.engine.text import Text, Word, text
from plancia.games.europa import words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map import names
from plancia.games.europa.map.figure_questions import About, ask_figures
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding, Query
from plancia.games.europa.map_memory import Choice, Fact
from plancia.games.europa.mat import Mat
from plancia.games.europa.state import EuropaGame, Realm

T = TypeVar("T")

FROM_MAT = text("europa.why.from-mat")
FROM_MAP = text("map.why.from-map")
UNCHANGED = text("war.why.unchanged")


@dataclass(frozen=True)
class Chosen:
    """Holds the place that a rule has chosen on the map, or the player in its stead, and why."""

    place: str
    """Empty if nothing qualifies."""
    why: tuple[Text, ...] = ()
    name: str | Text = ""

    @property
    def at(self) -> tuple[str, ...]:
        return (self.place,) if self.place else ()


class Prompter(Mat):
    """A bot's mat with the means to ask about it. A `last` answer, which may have changed since, is proposed."""

    def __init__(self, table: EuropaTable, game: EuropaGame, seat: int, rule: str, number: str = "") -> None:
        super().__init__(table, game, seat, rule)
        heading = text(words.rule(rule))
        self.path = text("europa.step-name", chart=heading, number=number) if number else None
        self.topic = text("figure.of-seat", name=self.name, figure=self.path or heading)
        self.kept: dict[Fact, bool] = {}
        self.picked: dict[Choice, str] = {}
        """These two hold answers for `keep_answers`, since the state may not change before the last question."""

    def keep_answers(self) -> None:
        """Puts the answers given so far into the bot's `map_memory`."""
        memory = self.bot.map_memory
        memory.choices |= self.picked
        for fact, answer in self.kept.items():
            memory.keep(fact, answer)

    def find(self, query: Query[T], gist: Callable[[T], object] = lambda value: value) -> Finding[T] | None:
        """Returns what the map says, or None without one. It asks a person's figure if that could change the `gist`."""
        return self.map.find(query, self.bot, partial(ask_figures, self.table, self._about), gist)

    def judge(self, question: Text, query: Query[Any]) -> bool | None:
        """Returns the map's yes or no, as an answer that the player can overrule; None without a map."""
        if (found := self.find(query, bool)) is None:
            return None
        asked = YesNo(text=question, marks=found.about, **self._about)
        return self.table.ask(asked, known=bool(found.value), why=found.why or FROM_MAP)

    def choose(self, kind: names.PlaceKind, question: Text, query: Query[Sequence[str]]) -> Chosen | None:
        """Returns the first of the places that a query ranks, which the player can overrule; None without a map.

        If it ranks none, as after an overruled step, the player picks among its `others`.
        """
        if (found := self.find(query, lambda ranked: tuple(ranked[:1]))) is None:
            return None
        if not (found.value or found.others):
            return Chosen("", found.why)
        first = found.value[0] if found.value else None
        place = self.pick_place(kind, question, found, known=first)
        why = found.why if place == first else (text("map.why.your-choice"),)
        return Chosen(place, why, names.name_of(MapReader(self.facts, self.game), kind, place))

    def pick_place(
        self, kind: names.PlaceKind, question: Text, found: Finding[Sequence[str]], known: str | None = None
    ) -> str:
        """Asks for a click on the map. The places found are lit, and their `others` are accepted too."""
        reader, lit = MapReader(self.facts, self.game), set(found.value or found.others)
        options = tuple(
            Option(
                key,
                text("seat.name", name=names.name_of(reader, kind, key)),
                place=names.place(kind, key),
                unlikely=key not in lit,
            )
            for key in dict.fromkeys((*found.value, *found.others))
        )
        asked = Pick(text=question, options=options, marks=found.about, **self._about)
        return self.table.ask(asked, known=known, why=found.why or FROM_MAP)

    def pick_on_map(
        self, question: Text, options: Sequence[Option], hint: Text | None, known: Finding[str | None]
    ) -> str:
        """Returns the option that the map has found, which can be overruled; it asks if that has found none."""
        asked = Pick(text=question, hint=hint, options=tuple(options), marks=known.about, **self._about)
        return self.table.ask(asked, known=known.value, why=known.why or FROM_MAP)

    def several_on_map(self, question: Text, options: Sequence[Option], found: Finding[list[str]]) -> list[str]:
        """Returns the options that the map has found, which can be overruled."""
        if not options:
            return []
        asked = PickSeveral(text=question, options=tuple(options), most=len(options), marks=found.about, **self._about)
        return self.table.ask(asked, known=found.value, why=found.why or FROM_MAP)

    def yes_no(
        self,
        question: Text,
        hint: Text | None = None,
        known: bool | None = None,
        why: Text = FROM_MAT,
        *,
        last: bool | None = None,
    ) -> bool:
        hint = hint if last is None else with_last_answer(hint, yes_or_no(last))
        return self.table.ask(YesNo(text=question, hint=hint, **self._about), known=known, why=why)

    def pick(
        self,
        question: Text,
        options: Sequence[Option],
        hint: Text | None = None,
        known: str | None = None,
        why: Text = FROM_MAT,
        *,
        last: str | None = None,
    ) -> str:
        hint = with_last_option(hint, options, last)
        asked = Pick(text=question, hint=hint, options=proposing(options, last), **self._about)
        return self.table.ask(asked, known=known, why=why)

    def pick_realm(
        self, question: Text, realms: Sequence[Realm], hint: Text | None = None, *, last: str | None = None
    ) -> Realm:
        if len(realms) == 1:
            return realms[0]
        return self.game.seats[int(self.pick(question, words.realm_options(realms), hint, last=last))]

    def first_that_fits(self, choice: Choice, question: Text, options: Sequence[Option], hint: Text) -> str:
        """Asks for one of some options whose order matters, so the last answer is recalled but keeps its place."""
        last = self.bot.map_memory.choices.get(choice)
        self.picked[choice] = answer = self.pick(question, options, with_last_option(hint, options, last))
        return answer

    def pick_several(self, question: Text, options: Sequence[Option], hint: Text | None = None) -> list[str]:
        if not options:
            return []
        return self.table.ask(
            PickSeveral(text=question, hint=hint, options=tuple(options), most=len(options), **self._about)
        )

    def count(
        self,
        question: Text,
        most: int,
        hint: Text | None = None,
        *,
        least: int = 0,
        known: int | None = None,
        why: Text = FROM_MAT,
        last: int | None = None,
    ) -> int:
        """Asks for a number, in one key while there are few to choose from. A single possible one is not asked."""
        if most <= least:
            return least
        known = None if known is None else int(min(max(known, least), most))
        if most <= 9 and least >= 0:
            options = [
                Option(str(n), text("europa.number", count=n), key=str(n), refusal=not n)
                for n in range(least, most + 1)
            ]
            return int(self.pick(question, options, hint, None if known is None else str(known), why, last=str(last)))
        start = min(max(last or 0, least), most)
        asked = Numbers(text=question, hint=hint, amounts=(Amount(question, least, most, start),), **self._about)
        return self.table.ask(asked, known=None if known is None else [known], why=why)[0]

    def numbers(self, question: Text, amounts: Sequence[Amount], hint: Text | None = None) -> list[int]:
        return self.table.ask(Numbers(text=question, hint=hint, amounts=tuple(amounts), **self._about))

    def d6(self, question: Text) -> int:
        return self.roll(question, "d6", 1)[0]

    def roll(self, question: Text, purpose: str, count: int, faces: Sequence[Text] = ()) -> list[int]:
        labels = tuple(text("europa.die", number=number + 1) for number in range(count))
        return self.table.roll(Dice(text=question, labels=labels, faces=tuple(faces), **self._about), purpose)

    @property
    def _about(self) -> About:
        return {"topic": self.topic, "seat": self.bot.id, "rule": words.rule(self.rule), "path": self.path}


def with_last_answer(hint: Text | None, answer: Word) -> Text:
    """Returns a hint that ends by recalling how the question was answered the last time."""
    return (
        text("war.hint.and-last-time", hint=hint, answer=answer) if hint else text("war.hint.last-time", answer=answer)
    )


def with_last_option(hint: Text | None, options: Sequence[Option], last: str | None) -> Text | None:
    """Returns a hint that recalls the `last` answer, if that is among the options."""
    return next((with_last_answer(hint, option.label) for option in options if option.id == last), hint)


def proposing(options: Sequence[Option], last: str | None) -> tuple[Option, ...]:
    """Returns the options with the `last` answer as the main one. That goes first, yet every option keeps its digit."""
    if all(option.id != last for option in options):
        return tuple(options)
    digits = (digit for digit in "123456789" if all(option.key != digit for option in options))
    proposed = []
    for option in options:
        digit = option.key or next(digits, "")
        proposed.append(replace(option, main=option.id == last, key=option.key if option.refusal else digit))
    return tuple(proposed)


def choices(prefix: str, *ids: str) -> list[Option]:
    """Returns options worded as `europa.a.<prefix>.<id>`, of which "none" is the refusal."""
    return [Option(choice, text(f"europa.a.{prefix}.{choice}"), refusal=choice == NONE) for choice in ids]
