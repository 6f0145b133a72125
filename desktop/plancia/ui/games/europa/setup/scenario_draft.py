"""Holds the scenario as the setup screen has it so far."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from plancia.engine.text import Text, text
from plancia.games import rules_of
from plancia.games.europa import words
from plancia.games.europa.facts import AGES, LEVELS, Facts
from plancia.games.europa.map.facts import load_map
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.starts import start
from plancia.games.europa.map.starts.scenarios import Seating, Variant, load_scenarios
from plancia.games.europa.map.state import MapState
from plancia.games.europa.state import EuropaGame
from plancia.games.europa.targets.names import slug
from plancia.ui.games.europa.setup import saved_choices
from plancia.ui.games.europa.setup.draft import Draft, Seat
from plancia.ui.setup.frame import recall


class Picked(Struct):
    """Holds all that is chosen about a scenario, which is remembered for the next game."""

    scenario: str = "s1_01"
    number: int = 0
    people: list[str] = []
    last_age: int = 0
    """0 for the scenario's own."""
    empire: bool = False
    """Whether the HRE is in play where the data gives no Imperial Authority."""
    level: int = 1


class ScenarioDraft:
    """Applies the screen's edits, and makes a game of them. The rules, the options and the cards are `table`'s."""

    def __init__(self, table: Draft, remembered: Any) -> None:
        self.table = table
        self.picked = recall(saved_choices.stored(remembered, "scenario"), Picked, _makes_sense) or Picked()
        self._is_proposal = True
        """Whether the people are still those that the screen came up with, which a first click replaces."""
        self._seats: dict[str, Seat] = {}
        if not self.picked.people:
            self._propose()

    @property
    def published(self) -> Variant:
        return load_scenarios()[self.picked.scenario].variants[self.picked.number]

    @property
    def variant(self) -> Variant:
        """The published variant with the player's changes."""
        variant, picked = self.published, self.picked
        if variant.imperial_authority is None and picked.empire:
            variant = replace(variant, imperial_authority=self.table.facts.authority.start)
        return replace(variant, ages=(variant.ages[0], picked.last_age or variant.ages[1]))

    @property
    def seats(self) -> list[Seat]:
        return [self.seat(seating) for seating in self.published.starting]

    def seat(self, seating: Seating) -> Seat:
        """Returns a realm's seat, which keeps its choice of a printed chart for as long as the screen lives."""
        key = seating.start.key
        seat = self._seats.setdefault(key, Seat(True, seating.colour, key))
        seat.bot, seat.colour = seating.start.realm not in self.picked.people, seating.colour
        return seat

    def choose(self, scenario: str) -> None:
        if scenario != self.picked.scenario:
            self.picked = Picked(scenario, level=self.picked.level)
            self._propose()

    def choose_variant(self, number: int) -> None:
        """Switches to another variant. People keep their realms where it has them."""
        picked = self.picked
        picked.number, picked.last_age = number, 0
        realms = [seating.start.realm for seating in self.published.starting]
        picked.people = [realm for realm in picked.people if realm in realms]
        if not picked.people:
            self._propose()

    def toggle(self, realm: str) -> None:
        """Makes a realm a person's or a bot's. The first click only says which realm the player has."""
        people = self.picked.people
        if self._is_proposal:
            self.picked.people = [realm, *(other for other in self._chartless() if other != realm and other in people)]
        elif realm in people:
            people.remove(realm)
        else:
            people.append(realm)
        self._is_proposal = False

    def game(self) -> tuple[Facts, EuropaGame]:
        """Returns the new game and its facts, without the target charts. Raises `UserError`."""
        table, variant = self.table, self.variant
        facts, choices = start.facts_for(table.facts, variant), table.choices
        game = start.new_game(
            facts, variant, self.picked.people, rulings=choices.rulings, options=choices.options, mends=table.mends
        )
        for bot in game.bots:
            bot.level, bot.removals = self.picked.level, table.removals_of(bot.key)
        return facts, game

    def picture(self) -> MapReader:
        """Returns the start to draw. That of 1618 is only each realm's provinces, on the map of 1444."""
        variant, printed = self.published, load_map()
        facts, starts = replace(self.table.facts, map=printed), [seating.start for seating in variant.starting]
        game = start.new_game(facts, variant, [realm for realm in self.picked.people if realm != starts[0].realm])
        if game.map is None:
            owners = {p: each.realm for each in starts for p in (*each.towns, *each.vassal_provinces)}
            in_play = (key for key, each in printed.provinces.items() if variant.east_board or each.board != "east")
            game.map = MapState([each.realm for each in starts], owners={key: owners.get(key, "") for key in in_play})
        return MapReader(facts, game)

    def to_remember(self) -> Any:
        return msgspec.to_builtins(self.picked)

    def _propose(self) -> None:
        seatings = self.published.starting
        first = min(seatings, key=lambda seating: (seating.played_by != "human", not seating.first))
        self.picked.people = list(dict.fromkeys([first.start.realm, *self._chartless()]))
        self._is_proposal = True

    def _chartless(self) -> list[str]:
        """Returns the realms for which the game has no bot."""
        charts = rules_of("europa").load_facts().charts
        return [seating.start.realm for seating in self.published.starting if seating.start.key not in charts]


def scenario_name(scenario: str) -> Text:
    return text(f"scenario.name.{scenario}")


def variant_name(variant: Variant) -> Text:
    return text(f"scenario.variant.{slug(variant.name)}")


def realm_name(seating: Seating) -> Text:
    return words.TITLES.get(seating.name) or words.map_realm(seating.start.key)


def _makes_sense(picked: Picked) -> bool:
    scenario = load_scenarios().get(picked.scenario)
    if scenario is None or picked.number not in range(len(scenario.variants)):
        return False
    variant = scenario.variants[picked.number]
    return (
        len(set(picked.people)) == len(picked.people)
        and set(picked.people) <= {seating.start.realm for seating in variant.starting}
        and picked.last_age in (0, *range(variant.ages[0], AGES.stop))
        and picked.level in range(len(LEVELS))
    )
