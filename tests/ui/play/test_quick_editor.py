"""Entering a change in the popup at its place on the board."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLabel

from plancia.engine.text import UserError, text
from plancia.games.europa import event_effects
from plancia.ui.i18n import say, tr
from plancia.ui.play.correction_dialogs import CorrectionDialog
from tests.support.player import Key, settle


@pytest.fixture
def player(launch, europa_file):
    player = launch(europa_file(), size=(1280, 720))
    player.click(player.screen.bar.tabs[1])
    return player


def test_two_clicks_change_a_number_and_that_mat_stays_in_view(player):
    before = player.state.seats[1].prestige
    player.click_place("prestige:1")
    assert player.window.geometry().contains(player.popup.geometry())
    player.click(player.popup.buttons["+3"])
    assert (player.state.seats[1].prestige, player.popup) == (before + 3, None)
    assert "spent:1" in player.screen.board.buttons
    player.click_place("prestige:1")
    player.type("-2")
    assert player.state.seats[1].prestige == before + 1


def test_only_changes_within_range_are_offered_and_set_opens_the_dialog(player):
    player.click_place("colonists:1")
    assert [change for change in player.popup.buttons if change.startswith("-")] == []
    player.push("quick.set")
    player.type("1\n")
    assert player.state.seats[1].colonists == 1


def test_options_are_reached_by_arrows_and_keep_is_not_among_them(player):
    claims = len(player.state.seats[1].claims)
    player.click_place("claims:1")
    assert "keep" not in player.popup.buttons
    player.press(Key.Key_Down)
    player.press(Key.Key_Return)
    assert len(player.state.seats[1].claims) == claims + 1


def test_the_fuller_editor_is_one_click_away(player):
    player.click_place("army:1")
    player.push("quick.further", what=player.window.session.match.editors()["army_place:1"].title.values["figure"])
    assert player.popup is None
    assert player.button("correction.apply")


def test_a_refusal_is_shown_and_closing_changes_nothing(player, monkeypatch):
    def refuse(*_):
        raise UserError("europa.error.ages")

    monkeypatch.setattr(event_effects, "change", refuse)
    stored = player.path.read_bytes()
    player.click_place("prestige:1")
    player.type("1")
    assert tr("europa.error.ages") in player.reads(player.popup)
    player.press(Key.Key_Escape)
    assert (player.popup, player.path.read_bytes()) == (None, stored)


def test_a_long_title_of_a_correction_shows_whole(launch, river_file):
    player = launch(river_file())
    title = text("seat.name", name="Stato Pontificio: Città Piccole occupate dai Ribelli")
    editor = replace(player.window.session.match.editors()["vp:0"], title=title)
    dialog = CorrectionDialog(player.window, "vp:0", editor, None)
    settle()
    [label] = [label for label in dialog.findChildren(QLabel) if label.text() == say(title)]
    assert label.heightForWidth(label.width()) <= label.height() < 2 * label.fontMetrics().height()
