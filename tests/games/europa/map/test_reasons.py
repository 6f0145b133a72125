"""A reason gives what decided the step, and a force of several NPRs is named after them all."""

import pytest

from plancia.games.europa import selection
from plancia.games.europa.map.warfare import war_aims
from plancia.ui.i18n import sentences
from tests.games.europa.map.positions import bind
from tests.games.europa.map.wars import ENGLAND
from tests.support.europa_map import on_map


@pytest.mark.parametrize(
    ("enemies", "reason"),
    [
        (["france"], "It has no other enemy to fight."),
        (["burgundy", "france"], "An Opponent comes before any NPR."),
        (["tyrone", "burgundy"], "Strength: Burgundy 13 and Tyrone 1."),
    ],
)
def test_the_strongest_enemy(enemies, reason):
    play = on_map(active="england")
    for enemy in enemies:
        bind(play, "england", "wars", enemy)
    assert sentences(war_aims.strongest_enemy(play.reader, play.bot).why) == reason


@pytest.mark.parametrize(("prestige", "is_tie"), [(0, True), (1, False)])
def test_a_tie_between_opponents_says_how_it_is_broken(prestige, is_tie):
    play = on_map(acted=False)
    play.seat("england").prestige = prestige
    play.start(selection.selection_tool).answer("opponent", play.bot.id, 1)
    assert ("people come before bots" in play.log) == is_tie


def test_several_nprs_are_counted_and_beaten_together():
    play = on_map(active="england", acted=False)
    for enemy in ("desmond", "leinster", "tyrone"):
        bind(play, "england", "wars", enemy)
    with play.changing() as state:
        state.armies[ENGLAND] = "ireland"
    log = play.start("meet-on-land", ENGLAND, False).answer(0).log
    counted = [line for line in log.splitlines() if "Desmond" in line]
    assert len(counted) >= 3 and all("Desmond, Leinster and Tyrone" in line for line in counted)
