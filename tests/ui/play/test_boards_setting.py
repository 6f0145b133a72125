"""A bot's own board lives on screen unless the player keeps it on the table, from the start or from mid-game."""

import shutil
from pathlib import Path

import pytest

from plancia.games import GAMES
from plancia.ui.i18n import tr
from tests.support.player import Key, settle

SAMPLES = Path(__file__).parents[2] / "samples"


def set_up(player, game):
    player.window.set_up(game)
    settle()
    return player.screen


def choose_boards(player, where):
    player.press(Key.Key_F10)
    [boards] = [action.menu() for action in player.popup.actions() if action.text() == tr("menu.boards")]
    player.press(Key.Key_Escape)
    [action] = [action for action in boards.actions() if action.text() == tr(f"boards.{where}")]
    action.trigger()
    settle()


@pytest.mark.parametrize("game", GAMES)
def test_a_new_game_has_the_boards_on_screen(launch, game):
    player = launch()
    player.click(set_up(player, game).start_button)
    assert not player.scene.physical_boards


def test_the_choice_at_setup_starts_the_game_and_is_offered_again_at_the_next_launch(launch):
    player = launch()
    setup = set_up(player, "river")
    player.click(setup.boards.buttons["table"])
    player.click(setup.start_button)
    assert player.scene.physical_boards
    player.leave()
    assert set_up(launch(), "europa").boards.current == "table"


@pytest.mark.parametrize("game", GAMES)
def test_a_game_of_release_1_opens_with_the_boards_on_the_table(launch, tmp_path, game):
    player = launch(Path(shutil.copy(SAMPLES / f"{game}-v1.plancia", tmp_path)))
    assert player.scene.physical_boards and player.window.menus.boards["table"].isChecked()


def test_the_menu_changes_it_in_mid_game_and_the_change_is_stored_and_can_be_undone(launch, river_file):
    path = river_file("river.ask.person", round=2)
    player = launch(path)
    question = player.question
    choose_boards(player, "screen")
    assert not player.scene.physical_boards and player.question == question
    player.leave()
    player = launch(path)
    assert not player.scene.physical_boards
    player.undo()
    assert player.scene.physical_boards and player.window.menus.boards["table"].isChecked()
