"""Reads and writes what is kept between games: the last choices, each realm's removed cards, and the dice's faces.

It is plain data: `{"choices": …, "removals": {realm: {age: [card, …]}}, "dice": {die: [face, …]}}`,
with the setup screen's `"mode"` and `"scenario"`, and the map's `"mends"`.
"""

from typing import Any

from plancia.games.europa.facts import AGES, Facts
from plancia.games.europa.state import EuropaGame
from plancia.games.europa.war import dice

Removals = dict[str, dict[int, list[int]]]
"""By `tag`, then by Age."""


def tag(key: str, name: str) -> str:
    """Returns an id for a known or a named realm, which is the same from game to game."""
    return key or f"named:{name.casefold()}"


def remember(remembered: Any, state: EuropaGame) -> Any:
    """Returns `remembered` with the dice and the removed cards that a game has learnt.

    An empty list of cards is not kept: it may only mean that the player did not have the list at hand.
    """
    if state.options.battle_dice:
        remembered = _table(remembered) | {"dice": state.options.battle_dice}
    known = _table(stored(remembered, "removals"))
    learnt = {}
    for bot in state.bots:
        if ages := _plain(bot.removals):
            realm = tag(bot.key, bot.name)
            learnt[realm] = _table(known.get(realm)) | ages
    return _table(remembered) | {"removals": known | learnt} if learnt else remembered


def pack(choices: Any, removals: Removals) -> Any:
    return {"choices": choices, "removals": {realm: kept for realm, ages in removals.items() if (kept := _plain(ages))}}


def stored(remembered: Any, key: str) -> Any:
    return _table(remembered).get(key)


def stored_choices(remembered: Any) -> Any:
    return stored(remembered, "choices")


def stored_removals(remembered: Any, facts: Facts) -> Removals:
    """Returns the stored lists of removed cards. A bad list is dropped alone, since each took a while to enter."""
    return {
        realm: {age: sorted(set(cards)) for age in AGES if _are_cards(cards := _table(ages).get(str(age), []), facts)}
        for realm, ages in _table(_table(remembered).get("removals")).items()
    }


def stored_dice(remembered: Any) -> dict[str, list[str]]:
    known = _table(stored(remembered, "dice"))
    return {
        kind: list(faces)
        for kind in dice.KINDS
        if isinstance(faces := known.get(kind), list) and len(faces) == 6 and all(face in dice.FACES for face in faces)
    }


def _are_cards(cards: Any, facts: Facts) -> bool:
    deck = {card.id for card in facts.cards}
    return isinstance(cards, list) and all(type(card) is int for card in cards) and set() < set(cards) < deck


def _plain(ages: dict[int, list[int]]) -> dict[str, list[int]]:
    return {str(age): sorted(cards) for age, cards in ages.items() if cards}


def _table(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
