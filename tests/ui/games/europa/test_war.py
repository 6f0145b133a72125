"""A war turn, by keys in a 1280×720 window."""

import pytest

from plancia.games.europa.facts import AGES
from plancia.games.europa.rules import RULES
from plancia.match.match import Match
from plancia.storage import library
from plancia.ui.i18n import tr
from tests.support.europa import FACTS, seated

MILITARY_CARDS = (2, 3, 4)
HEADLINES = {"en": "Castile declares war on an NPR", "it": "La Castiglia dichiara Guerra a un RNG"}


def stored():
    """Castile is a bot with only Military cards, and the player rolls. Austria is a person."""
    game, others = seated("pb"), [card.id for card in FACTS.cards if card.id not in MILITARY_CARDS]
    game.seats[1].chart, game.seats[1].removals = "", dict.fromkeys(AGES, others)
    path = library.new_game_path("europa")
    Match.create(path, RULES, game, seed=1, app_rolls=False, physical_boards=False).close()
    return path


def answer(player, **keys):
    """Types the keys given for each question, until another one is asked. Y and N stand for the language's own."""
    while typed := keys.pop(player.asked.rpartition(".")[2].replace("-", "_"), None):
        player.read_steps()
        player.type({"y": tr("key.yes"), "n": tr("key.no")}.get(typed, typed).lower())
    assert not keys, f"asks {player.asked}"


@pytest.mark.parametrize(("language", "headline"), HEADLINES.items())
def test_a_declaration_a_march_and_a_battle_order_only_the_pieces_on_the_map(launch, language, headline):
    player = launch(stored(), language=language, size=(1280, 720))
    player.go_on()
    player.pick("event")
    answer(player, effects="n")
    player.go_on()
    answer(player, military_2a="1", military_2b="2", military_7="y", strength="4\n", defenders="n", military_13="n")
    answer(player, military_22="2", units_met="2\n", losses="n")

    turn = player.scene.latest
    bot, moves = turn.after.seats[1], [step.event.text.key for step in turn.steps if step.event.move]
    assert moves[-3:] == ["war.step.war-token.npr", "war.do.military-21", "war.do.military-24"]
    assert (bot.wars[0].strength, turn.after.battles[0].result) == (4, "won")
    assert headline in player.reads()
