"""What surrounds a game: the menu, the top bar, the seats' letters and what a kit may ask of the window."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QLabel

from plancia.engine.rules import SeatInfo
from plancia.storage.settings import load_settings
from plancia.ui import window
from plancia.ui.boards.kit import kit_of
from plancia.ui.i18n import say, tr
from plancia.ui.paint.seat_letters import lettered
from tests.support.player import CTRL, Key, settle


def test_the_menu_can_be_opened_again_and_again(launch, river_file):
    player = launch(river_file("river.ask.person"))
    listed = []
    for _ in range(2):
        for open_menu in (lambda: player.click(player.screen.bar.menu), lambda: player.press(Key.Key_F10)):
            open_menu()
            listed.append([action.text() for action in player.popup.actions()])
            player.press(Key.Key_Escape)
    assert listed == listed[:1] * 4
    player.pick("delivery")
    player.press(Key.Key_F10)
    player.choose_from_menu("river.add-missed")
    assert player.asked == "river.ask.missed"


def test_escape_leaves_no_step_to_undo_or_redo(launch, river_file):
    player = launch(river_file("river.ask.person"))
    undo = player.scene.undo
    player.click_place("shore:4")
    player.press(Key.Key_Escape)
    assert (player.scene.undo, player.scene.redo) == (undo, None)


@pytest.mark.parametrize("size", [(1024, 700), (1280, 720), (1440, 900)])
def test_six_tabs_fit_the_bar(launch, europa_file, size):
    player = launch(europa_file(seats=6), language="it", size=size)
    bar = player.screen.bar
    assert player.window.width() == size[0]
    assert all(widget.width() >= widget.sizeHint().width() for widget in (bar.home, *bar.tabs))


@pytest.mark.parametrize("shows_people", [False, True])
def test_a_persons_tab_works_where_the_kit_shows_people(launch, river_file, monkeypatch, shows_people):
    monkeypatch.setattr(kit_of("river"), "shows_people", shows_people)
    assert launch(river_file()).screen.bar.tabs[1].isEnabled() == shows_people


def test_undo_has_the_width_that_the_tabs_leave(launch, river_file):
    assert launch(river_file(), size=(1280, 720)).screen.bar.undo.width() > 350


def test_seats_that_share_an_initial_get_a_second_letter():
    seats = [SeatInfo(name, "", "red", True) for name in ("Poland", "Portugal", "Papal States", "austria")]
    assert [seat.letter for seat in lettered(seats)] == ["Pl", "Pr", "Pa", "A"]


def test_a_kit_remembers_from_play(launch, river_file, monkeypatch):
    monkeypatch.setattr(kit_of("river"), "remember", lambda _, state: {"active": state.active})
    player = launch(river_file("river.ask.person"))
    player.pick("delivery")
    assert load_settings()[0].setups["river"] == {"active": 0}


def test_only_a_game_that_packs_away_offers_it(launch, river_file, europa_file, monkeypatch):
    monkeypatch.setattr(kit_of("river"), "packs_away", False)
    player = launch(river_file())
    pack = player.window.menus.actions["pack"]
    assert not pack.isVisible()
    player.window.open_game(europa_file())
    assert pack.isVisible()
    pack.trigger()
    assert player.dialog.save_button


def test_new_game_asks_which_and_can_be_dismissed(launch, river_file):
    player = launch(river_file())
    player.press(Key.Key_N, CTRL)
    player.press(Key.Key_Escape)
    assert player.window.session is not None
    player.press(Key.Key_N, CTRL)
    player.type("2")
    assert "europa" in type(player.screen).__module__


def test_deleting_names_the_round_and_the_day(launch, river_file):
    river_file(round=2)
    player = launch()
    item = player.screen.latest.item
    player.click(player.screen.latest.menu_button)
    player.choose_from_menu("home.delete")
    assert say(item.status.when) in player.message and item.played in player.message


def test_qts_own_file_dialog_is_all_italian(launch):
    dialog = QFileDialog(launch(language="it").window, options=QFileDialog.Option.DontUseNativeDialog)
    dialog.open()
    settle()
    labels = {label.text().replace("&", "") for label in dialog.findChildren(QLabel)}
    assert {tr(key).replace("&", "") for key in ("file.look-in", "file.of-type")} <= labels


@pytest.mark.parametrize(("spare", "maximised"), [(10, True), (100, False)])
def test_the_first_launch_is_maximised_unless_the_frame_fits_too(launch, qapp, monkeypatch, spare, maximised):
    monkeypatch.setattr(window, "SMALLEST_LAYOUT", QSize(1, 1))
    monkeypatch.setattr(window, "USUAL_SIZE", qapp.primaryScreen().availableSize() - QSize(spare, spare))
    assert launch(size=None).window.isMaximized() == maximised


@pytest.mark.parametrize("game", ["river", "europa"])
def test_a_setup_that_is_left_is_kept_until_its_game_starts(launch, game):
    player = launch()
    player.window.set_up(game)
    settle()
    draft = player.screen
    player.click(draft.roller.buttons["table"])
    player.press(Key.Key_Escape)
    assert not draft.isVisible()
    for _ in range(2):  # the second time it is already on screen
        player.window.set_up(game)
        settle()
        assert player.screen is draft and draft.isVisible()
    player.click(draft.start_button)
    assert not player.scene.app_rolls
    player.window.set_up(game)
    assert player.screen is not draft


def test_notes_typed_while_packing_away_are_previewed_and_are_one_undo_step(launch, europa_file):
    player = launch(europa_file())
    file = player.window.session.match.file
    before = file.cursor
    for typed in ("blue box\ntop shelf", ""):
        player.window.menus.actions["pack"].trigger()
        settle()
        player.click(player.dialog.notes)
        player.type(typed)
        player.push("report.copy")
        assert "top shelf" in QGuiApplication.clipboard().text()
        player.press(Key.Key_Escape)
        assert (player.state.notes, file.cursor) == ("blue box\ntop shelf", before + 1)
    player.undo()
    assert player.state.notes == ""
