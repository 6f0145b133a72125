"""Notes are on disk while they are being typed, as one step to undo."""

import errno
from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication

from plancia.engine.questions import MAX_NOTE_LENGTH
from plancia.match.log import check
from plancia.match.match import Match
from plancia.storage.files import WriteError
from plancia.storage.gamefile import GameFile
from plancia.ui.controls.callout import Callout
from plancia.ui.dialogs import progress
from tests.support.damage import sample
from tests.support.player import CTRL, Key, settle

WAYS = pytest.mark.parametrize("way", ["pack", "board"])


@pytest.fixture
def player(launch, europa_file):
    return launch(europa_file())


def open_notes(player, way="pack"):
    player.window.menus.actions["pack"].trigger() if way == "pack" else player.window.session.correct("notes")
    settle()
    player.click(player.dialog.notes)
    return player.dialog.notes


def on_disk(player):
    """What a process that was ended now would leave."""
    with closing(Match.open(player.path, writable=False)) as match:
        return match.scene().latest.after.notes, match.file.last


@WAYS
def test_notes_are_stored_before_their_dialog_closes_and_stay_one_step(player, qtbot, monkeypatch, way):
    start, question = player.scene.checkpoint, player.scene.question
    field = open_notes(player, way)
    monkeypatch.setattr(progress, "PATIENCE", 0)  # as on a slow machine, where a progress dialog would take the keys
    for typed, whole in (("war", "war"), (" soon", "war soon")):
        player.type(typed)
        qtbot.waitUntil(lambda whole=whole: on_disk(player) == (whole, start + 1))
    assert field.hasFocus()
    player.type("!")
    player.push("report.close" if way == "pack" else "correction.apply")
    assert (player.dialog, player.state.notes, check(player.path)) == (None, "war soon!", start + 1)
    player.undo()
    assert (player.state.notes, player.scene.checkpoint, player.scene.question) == ("", start, question)


@WAYS
def test_notes_that_are_erased_again_or_cancelled_leave_no_step(player, qtbot, way):
    start = player.scene.checkpoint
    open_notes(player, way)
    player.type("x")
    qtbot.waitUntil(lambda: on_disk(player) == ("x", start + 1))
    if way == "pack":
        player.press(Key.Key_Backspace)
    player.press(Key.Key_Escape)
    assert (on_disk(player), player.scene.token) == (("", start), player.window.session.match.token)


def test_notes_are_kept_when_the_system_closes_their_dialog_and_each_visit_is_a_step(player):
    start = player.scene.checkpoint
    for way in ("board", "pack"):
        open_notes(player, way).appendPlainText(way)
        player.dialog.close()
        settle()
    assert on_disk(player) == ("board\npack", start + 2)


def test_a_full_disk_is_reported_once_while_typing_and_the_notes_are_stored_later(player, qtbot, monkeypatch):
    def full(*_):
        raise WriteError(player.path, OSError(errno.ENOSPC, ""))

    start, field = player.scene.checkpoint, open_notes(player)
    with monkeypatch.context() as disk:
        disk.setattr(GameFile, "append", full)
        with qtbot.waitSignal(field.typed):
            player.type("a")
        assert "the disk is full" in player.message
        player.press(Key.Key_Escape)
        with qtbot.waitSignal(field.typed):
            player.type("b")
        assert player.dialog is field.window()
    player.push("report.close")
    assert on_disk(player) == ("ab", start + 1)


@pytest.mark.parametrize("unit", ["x", "🎲", "e\N{COMBINING ACUTE ACCENT}", "line\r\n"], ids=ascii)
def test_a_paste_over_the_limit_keeps_what_fits_and_says_so(launch, tmp_path, unit):
    player = launch(sample("europa", tmp_path))
    field = open_notes(player)
    field.setPlainText("🎲 end")
    QApplication.clipboard().setText(unit * 5000)
    player.press(Key.Key_V, CTRL)
    expected = (unit * 5000).replace("\r", "")[: MAX_NOTE_LENGTH - 5] + "🎲 end"
    assert field.toPlainText() == expected
    assert "The text was cut at" in player.dialog.findChild(Callout).text()
    player.press(Key.Key_Z, CTRL)
    assert field.toPlainText() == "🎲 end"
    field.redo()
    player.push("report.close")
    assert on_disk(player)[0] == expected
