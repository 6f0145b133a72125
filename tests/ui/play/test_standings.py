"""The score if the game ended now shows in the top bar, and part by part in a dialog."""

from dataclasses import replace

import pytest

from plancia.engine.rules import ScorePart, Standing
from plancia.engine.text import text
from plancia.ui.i18n import say, tr
from plancia.ui.play.standings_dialog import StandingsDialog
from tests.support.player import CTRL, Key, settle


def standing(*points):
    return Standing(tuple(ScorePart(text("standings.score"), each) for each in points))


def test_the_crown_and_its_key_list_every_part_of_a_bots_score(launch, river_file):
    player = launch(river_file("river.ask.person", round=6))
    bot = player.scene.standings[0]
    assert bot.total > player.state.seats[0].vp, "the position is too early to tell the two scores apart"
    for open_them in (lambda: player.click(player.screen.bar.standings), lambda: player.press(Key.Key_T, CTRL)):
        open_them()
        shown = player.reads(player.dialog)
        assert f"BOT: {bot.total}" in shown and "Marta: ?" in shown and tr("standings.unknown") in shown
        assert all(say(part.label) in shown and str(part.points) in shown for part in bot.parts)
        player.press(Key.Key_Escape)
        assert player.dialog is None


@pytest.mark.parametrize(
    ("standings", "heads"),
    [
        ([standing(3, 4), standing(5, 1)], ["BOT: 7, in the lead", "Marta: 6"]),
        ([standing(3, 4), standing(5, 2)], ["BOT: 7", "Marta: 7"]),
        ([standing(3, 4), standing(9, None)], ["BOT: 7", "Marta: 9+, in the lead"]),
        ([standing(3, 4), standing(None, None)], ["BOT: 7", "Marta: ?"]),
    ],
)
def test_who_leads(launch, river_file, standings, heads):
    player = launch(river_file())
    dialog = StandingsDialog(player.window, replace(player.scene, standings=standings))
    settle()
    assert [line for line in player.reads(dialog) if line.startswith(("BOT: ", "Marta: "))] == heads


def test_a_persons_figures_are_entered_from_the_dialog_which_then_returns(launch, europa_file):
    player = launch(europa_file(people=(1,)))
    player.press(Key.Key_T, CTRL)
    player.push("standings.enter")
    assert player.dialog is not None and not isinstance(player.dialog, StandingsDialog)
    player.press(Key.Key_Escape)
    settle()
    assert isinstance(player.dialog, StandingsDialog)
