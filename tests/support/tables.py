"""A new game of each kind, with bots and two people."""

from plancia.games import GAMES, rules_of
from plancia.games.europa.map.starts import start
from plancia.games.europa.map.starts.scenarios import load_scenarios
from plancia.games.power import state as power
from plancia.games.river import setup as river
from plancia.games.river.state import Options

ON_MAP = "europa-map"
TABLES = (*GAMES, ON_MAP)
"""The games, and Europa once more on its map."""


def game_of(table):
    return "europa" if table == ON_MAP else table


def facts_of(table):
    """The facts that go with `mixed_table`."""
    facts = rules_of(game_of(table)).load_facts()
    return start.facts_for(facts, _variant()) if table == ON_MAP else facts


def _variant():
    return load_scenarios()["s1_01"].variants[1]


def mixed_table(game, *, by_hand=False):
    """With `by_hand`, the people lay out, draw and name all that the game lets them."""
    facts = facts_of(game)
    if game == ON_MAP:
        state = start.new_game(facts, _variant(), ("france", "austria"))
        state.options.last_age = state.options.first_age
        return state
    if game == "river":
        seated = [river.Player("BOT", "crab", True), river.Player("Marta", "crane", False)]
        return river.new_game([*seated, river.Player("Luca", "mantis", False)], Options(app_lays_out=not by_hand))
    if game == "power":
        seated = [power.Player("Marta", "red"), power.Player("Luca", "blue"), power.Player("Bot", "green", "easy")]
        return power.new_game(facts, seated, power.Options(own_archenemies=by_hand, own_events=by_hand))
    state = rules_of(game).bot_game(facts, 4)
    state.seats[1].bot = state.seats[3].bot = False
    state.options.last_age, state.options.ask_names = 1, by_hand
    return state
