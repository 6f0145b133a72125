"""A person's Siege and peace on Europa's map, in the window."""

from contextlib import closing
from random import Random

import pytest

from plancia.games.europa.map import start, tokens
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.scenarios import load_scenarios
from plancia.games.europa.rules import RULES
from plancia.games.europa.state import Deck
from plancia.match.match import Match
from plancia.storage import library
from tests.support.europa_map import FACTS
from tests.ui.games.europa.test_campaign import say

FOCUS = [16, 17]


def at_war_with_burgundy(launch, until, **options):
    """France, a person, is to answer that question in round 1. The bots have only Focus cards."""
    game = start.new_game(FACTS, load_scenarios()["s1_01"].variants[1], ["france"])
    others = [card.id for card in FACTS.cards if card.id not in FOCUS]
    for bot in game.bots:
        bot.removals, bot.deck, bot.power = {1: others}, Deck(draw=list(FOCUS), removed=others), 0
    game.first_player = 0
    game.seats[0].wars.append(tokens.new_bond(MapReader(FACTS, game), "burgundy"))
    path = library.new_game_path("europa")
    with closing(Match.create(path, RULES, game, seed=1, app_rolls=True, physical_boards=False, facts=FACTS)) as match:
        while (question := match.outcome.question).text.key != until:
            usual = question.random_answer(Random(0)) if question.nothing() is None else question.nothing()
            match.answer({"europa.ask.person": "pass", "europa.ask.event-first": True}.get(question.text.key, usual))
    return launch(path, size=(1280, 720), **options)


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_siege_takes_a_click_for_each_province(launch, language):
    player = at_war_with_burgundy(launch, "europa.ask.person", language=language)
    say(player, "5")
    player.click_place("province/artois")
    player.click_place("province/picardie")
    assert player.state.map.occupiers == {"artois": "france", "picardie": "france"}
    assert player.asked != "peace.ask.person-siege"  # nothing hostile is left in that Area


def test_a_peace_takes_a_key_and_a_click_for_each_gain(launch):
    player = at_war_with_burgundy(launch, "europa.ask.offer")
    say(player, "2")
    player.click_place("province/artois")
    say(player, "n")
    france = player.state.seats[0]
    assert player.state.map.owners["artois"] == "france" and (france.wars, len(france.truces)) == ([], 1)
