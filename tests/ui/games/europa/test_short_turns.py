"""Europa with the mats on screen only, by keys: what a turn shows, and what the next one no longer asks."""

import pytest

from plancia.games.europa.rules import RULES
from plancia.games.europa.state import Deck
from plancia.match.match import Match
from plancia.storage import library
from plancia.ui.i18n import tr
from tests.support.europa import FACTS, seated
from tests.ui.games.europa.test_campaign import say


def stored():
    """A person and a bot, whose deck has only Naval cards."""
    game, naval = seated("pb"), [card.id for card in FACTS.cards if card.actions == ("naval",)]
    others = [card.id for card in FACTS.cards if card.id not in naval]
    game.seats[1].removals, game.seats[1].deck = {1: others}, Deck(draw=naval, removed=others)
    game.options.missions = False
    path = library.new_game_path("europa")
    Match.create(path, RULES, game, seed=1, app_rolls=False, physical_boards=False).close()
    return path


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_naval_turn_moves_only_shared_pieces_and_the_next_recalls_the_pirates(launch, language):
    player = launch(stored(), language=language, size=(1280, 720))
    player.go_on()
    say(player, "1")
    player.go_on()  # no card is asked for; a Ship; no Pirates beside it; a sea node with 2 Pirates pays 2 − 2
    say(player, "yn42")
    bot = player.state.seats[1]
    assert (player.asked, bot.power + bot.spent) == ("europa.ask.person", 9)
    panel = " ".join(player.steps)
    assert {"en": "a red Ship", "it": "una Nave rossa"}[language] in panel
    assert {"en": "spend", "it": "spendi"}[language] not in panel

    say(player, "n")  # the key for nothing is Done too
    player.go_on()
    say(player, "y")
    assert player.asked == "europa.q.naval-7"
    assert tr("war.hint.last-time", answer=tr("answer.no")) in player.reads(player.screen.prompt)
    say(player, "n4")
    assert tr("war.hint.last-time", answer=2) in player.reads(player.screen.prompt)
    say(player, "1")  # the proposal has come first, yet 1 still means one Pirate
    assert player.state.seats[1].power + player.state.seats[1].spent == 10


def test_a_person_enters_their_score_from_the_round_page_by_its_names(launch):
    player = launch(stored(), size=(1280, 720))
    player.go_on()
    player.screen.board.show_page("3-round")
    player.click_place("own_score:0")
    assert {"Prestige", tr("europa.score.tax"), tr("europa.score.alliances")} <= set(player.reads(player.dialog))
    player.type("30")
    player.push("correction.apply")
    assert RULES.standings(FACTS, player.state)[0].total == 30


def test_a_single_remembered_answer_is_corrected_under_its_question(launch):
    player = launch(stored())
    player.go_on()
    say(player, "1")
    player.go_on()
    say(player, "yn")
    player.screen.board.correction_requested.emit("map_memory:1")
    assert tr("europa.q.naval-7") in player.reads(player.dialog)
