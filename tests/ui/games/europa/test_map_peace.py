"""A person's Siege and peace on Europa's map, in the window."""

from contextlib import closing
from random import Random

import pytest

from plancia.cli import main
from plancia.games.europa.map import tokens
from plancia.games.europa.map.mats import update_mats
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.starts import start
from plancia.games.europa.map.starts.scenarios import load_scenarios
from plancia.games.europa.rules import RULES
from plancia.games.europa.state import Deck
from plancia.match.match import Match
from plancia.storage import library
from plancia.ui import i18n
from tests.support.europa_map import FACTS
from tests.ui.games.europa.test_campaign import say

FOCUS = [16, 17]


def at_war_with_burgundy(launch, until, change=lambda game: None, **options):
    """France, a person, is to answer that question in round 1. The bots have only Focus cards."""
    game = start.new_game(FACTS, load_scenarios()["s1_01"].variants[1], ["france"])
    others = [card.id for card in FACTS.cards if card.id not in FOCUS]
    for bot in game.bots:
        bot.removals, bot.deck, bot.power = {1: others}, Deck(draw=list(FOCUS), removed=others), 0
    game.first_player = 0
    game.seats[0].wars.append(tokens.new_bond(MapReader(FACTS, game), "burgundy"))
    change(game)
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


def after_two_peaces(launch):
    """England and Castile have each occupied an NPR whole, and Phase 3 has stopped for France's own war."""

    def conquer(game):
        reader = MapReader(FACTS, game)
        for seat, enemy in ((1, "granada"), (2, "desmond")):
            game.seats[seat].wars.append(tokens.new_bond(reader, enemy))
            game.map.occupiers |= dict.fromkeys(reader.holdings.owned(enemy), game.map.realms[seat])
        game.first_player = 1
        update_mats(MapReader(FACTS, game))

    return at_war_with_burgundy(launch, "europa.phase.income", conquer, catches_up=False)


def test_each_peace_heads_its_own_moves_and_a_reopened_phase_starts_at_the_first(launch):
    player = after_two_peaces(launch)
    rows = player.screen.steps.rows
    captions = [i18n.say(row.caption) for row in rows if row.caption]
    assert captions[:2] == ["Castile annexes Granada", "England annexes Desmond"]
    assert "Phase 3: Peace and Rebels" in player.reads(player.screen.steps)
    assert rows[0].line.number == 1 and player.height_in_sight(rows[0]) == rows[0].rect.height()


def test_the_brief_summary_names_every_peace(launch, capsys):
    main(["summary", str(after_two_peaces(launch).path), "--layout", "brief", "--lang", "en"])
    assert "Castile annexes Granada; England annexes Desmond" in capsys.readouterr().out
