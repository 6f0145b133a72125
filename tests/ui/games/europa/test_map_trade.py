"""Trade on Europa's map, in the window."""

from contextlib import closing

import pytest
from PySide6.QtWidgets import QWidget

from plancia.games.europa.map.starts import start
from plancia.games.europa.map.starts.scenarios import load_scenarios
from plancia.games.europa.rules import RULES
from plancia.games.europa.state import Deck
from plancia.match.match import Match
from plancia.storage import library
from plancia.ui.answers.buttons import CardButton
from plancia.ui.games.europa.cards import telling_nodes
from tests.support.europa_map import FACTS
from tests.ui.games.europa.test_campaign import say

NAVAL = [9, 10]


def at_question(launch, key, **options):
    """France, a person, plays first, and then Castile, whose deck has only Naval cards."""
    game = start.new_game(FACTS, load_scenarios()["s1_01"].variants[1], ["france"])
    others = [card.id for card in FACTS.cards if card.id not in NAVAL]
    for bot in game.bots:
        bot.removals, bot.deck = {1: others}, Deck(draw=list(NAVAL), removed=others)
    game.first_player = 0
    path = library.new_game_path("europa")
    with closing(Match.create(path, RULES, game, seed=1, app_rolls=True, physical_boards=False, facts=FACTS)) as match:
        while (question := match.outcome.question).text.key != key:
            match.answer(question.nothing() or True)
    return launch(path, size=(1280, 720), **options)


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_trade_card_is_in_sight_and_takes_two_keys(launch, language):
    player = at_question(launch, "naval.q.card", language=language)
    cards = player.window.findChildren(CardButton)
    assert len(cards) == 31 and all(QWidget.visibleRegion(card).boundingRect() == card.rect() for card in cards)
    say(player, "11")  # Cloth: English Channel, Genoa
    assert (player.state.seats[1].merchant, player.asked) == ("Genoa", "naval.q.collects")


def test_a_card_that_was_set_aside_is_one_key_further(launch):
    player = at_question(launch, "naval.q.card")
    say(player, "n12")
    assert "t03-1" in player.state.map.trade_cards  # Cocoa


def test_cards_that_differ_look_different():
    cards = FACTS.map.trade_cards
    faces = {(card.good, *telling_nodes(FACTS.map, key)) for key, card in cards.items()}
    assert len(faces) == len({(card.good, card.nodes) for card in cards.values()})


@pytest.mark.parametrize("by_key", [True, False])
def test_a_person_names_their_node_by_a_key_or_a_click(launch, by_key):
    player = at_question(launch, "europa.ask.person")
    before = player.state.seats[1].power
    say(player, "4")
    if by_key:
        say(player, "5")  # after Adriatic Sea, Bordeaux, Champagne and English Channel
    else:
        player.push("prompt.show-board")
        player.click_place("node/genoa")
    say(player, "n")
    assert (player.state.seats[1].merchant, player.state.seats[1].power) == ("Genoa", before + 2)
