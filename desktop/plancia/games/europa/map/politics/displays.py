"""The Ideas and Milestones on display, as far as the player has listed them, and whose tags they bear."""

from collections.abc import Iterable, Sequence
from typing import Literal

from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.state import MapState
from plancia.games.europa.map_access import Finding
from plancia.games.europa.state import Realm

Shelf = Literal["ideas", "milestones"]
SHELVES: tuple[Shelf, ...] = ("ideas", "milestones")
"""The two kinds of card, as `MapFacts` and `MapState` name them."""
QUEST = "quest_for_the_new_world"
LIST, TAG = "display.", "tag."
"""How the place of a list, and that of a tag, begin."""
MOST_REWARDED_OWNERS = 2


def list_place(shelf: Shelf) -> str:
    return LIST + shelf


def tag_part(shelf: Shelf, card: str) -> str:
    """Returns a seat's tag on a card as a part for `places.of`."""
    return f"{TAG}{shelf}.{card}"


def cards_on(state: MapState, shelf: Shelf) -> dict[str, list[int]]:
    return state.ideas if shelf == "ideas" else state.milestones


def name_of(reader: MapReader, shelf: Shelf, card: str) -> str:
    return (reader.printed.ideas if shelf == "ideas" else reader.printed.milestones)[card].name


def type_of(reader: MapReader, shelf: Shelf, card: str) -> str:
    if shelf == "milestones":
        return reader.printed.milestones[card].type
    return reader.game.options.quest_type if card == QUEST else reader.printed.ideas[card].type


def of_type(reader: MapReader, shelf: Shelf, cards: Iterable[str], kind: str) -> list[str]:
    return sorted(card for card in cards if type_of(reader, shelf, card) == kind)


def tags_on(reader: MapReader, shelf: Shelf, card: str) -> list[int]:
    """Returns the seats that have tagged a card, in order. For Quest for the New World the mats decide."""
    tags = cards_on(reader.state, shelf).get(card, [])
    if card != QUEST:
        return list(tags)
    return [seat for seat in dict.fromkeys((*tags, *range(len(reader.game.seats)))) if reader.game.seats[seat].quest]


def add_tag(state: MapState, shelf: Shelf, card: str, seat: int) -> None:
    """Tags a card, which is on display from then on."""
    tags = cards_on(state, shelf).setdefault(card, [])
    tags[:] = [*(other for other in tags if other != seat), seat]


def rewarded(earlier: Sequence[int]) -> Sequence[int]:
    """Returns those earlier owners of an Idea who score when another realm researches it."""
    return earlier if len(earlier) <= MOST_REWARDED_OWNERS else ()


def begin_age(reader: MapReader) -> None:
    """Clears the Milestones and the Ideas that nobody has, which a new Age replaces."""
    state = reader.state
    state.ideas = {idea: tags for idea in state.ideas if (tags := tags_on(reader, "ideas", idea))}
    state.milestones, state.ideas_listed, state.age_begins = {}, False, True


def knows_ideas(reader: MapReader, _bot: Realm, kind: str) -> Finding[bool]:
    return Finding(reader.state.ideas_listed and bool(of_type(reader, "ideas", reader.state.ideas, kind)))


def ideas_to_draw(reader: MapReader, bot: Realm, kind: str) -> Finding[list[str]]:
    """Returns the Ideas among which a bot draws: those that nobody has, or else those that only it lacks.

    Its `others` are all further Ideas of that type that the bot lacks.
    """
    lacking = [
        i for i in of_type(reader, "ideas", reader.printed.ideas, kind) if bot.id not in tags_on(reader, "ideas", i)
    ]
    shown = [idea for idea in lacking if idea in reader.state.ideas]
    fresh = [idea for idea in shown if not tags_on(reader, "ideas", idea)]
    pool, key = fresh or shown, "ideas-fresh" if fresh else "ideas-known" if shown else "ideas-all-own"
    why = text(f"domestic.why.{key}", names=[name_of(reader, "ideas", idea) for idea in pool])
    return Finding(pool, (why,), others=tuple(idea for idea in lacking if idea not in pool))


def milestone_worth(reader: MapReader, milestone: str) -> int:
    """Returns the Prestige for being the next to complete a Milestone."""
    values, place = reader.facts.prestige.milestone, len(tags_on(reader, "milestones", milestone))
    return values[place] if place < len(values) else 0


def open_milestones(reader: MapReader, bot: Realm, area: str) -> Finding[list[str] | None]:
    """Ranks by worth the Milestones of a type that a bot has not completed; None if none of that type is listed."""
    shown = of_type(reader, "milestones", reader.state.milestones, area)
    if not shown:
        return Finding(None)
    left = [milestone for milestone in shown if bot.id not in tags_on(reader, "milestones", milestone)]
    left.sort(key=lambda milestone: -milestone_worth(reader, milestone))
    return Finding(left, (_completed_by(reader, (left or shown)[0]),))


def _completed_by(reader: MapReader, milestone: str) -> Text:
    realms = words.realms(reader.game.seats[seat] for seat in tags_on(reader, "milestones", milestone))
    key = "domestic.why.milestone-tagged" if realms else "domestic.why.milestone-fresh"
    return text(key, card=name_of(reader, "milestones", milestone), names=realms)
