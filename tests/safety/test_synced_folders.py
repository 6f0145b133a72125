"""In the window, a game's file is replaced by another copy of the game, as `cp` or a sync tool may do."""

import shutil
from contextlib import closing
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from plancia.match.log import check
from plancia.match.match import Match
from plancia.storage import library
from plancia.ui.i18n import tr
from tests.support.player import CTRL, Key, settle


@pytest.fixture
def at(stored, tmp_path):
    """Stores the same game at a checkpoint, outside the games folder."""

    def make(checkpoint):
        path = stored(lambda match: match.file.cursor == checkpoint)
        return path.rename(tmp_path / f"at-{checkpoint}.plancia")

    return make


def answer(player):
    controller = player.window.session.controller
    controller._go_on(lambda: controller.match.answer(controller.match.outcome.question.random_answer(Random(1))))
    settle()


def save_as(monkeypatch, path):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))


def history(path):
    with closing(Match.open(path, writable=False)) as match:
        return match.history(), match.scene().latest.after


def test_a_game_played_on_elsewhere_is_not_cut_back_and_can_be_loaded(launch, at):
    path, later = at(5), at(12)
    player = launch(path)
    shutil.copyfile(later, path)
    answer(player)
    assert all(part in player.message for part in ("has changed", "step 5", "step 12"))
    assert (tr("changed.keeps") in player.message, path.read_bytes()) == (False, later.read_bytes())
    player.push("changed.load")
    assert (player.dialog, player.path, player.scene.checkpoint, library.saved_games()) == (None, path, 12, [])
    answer(player)
    assert check(path) == 13


def test_going_on_in_a_copy_keeps_the_windows_game_and_the_answer_just_given(launch, at, tmp_path, monkeypatch):
    path, older = at(12), at(5)
    with closing(Match.open(twin := shutil.copyfile(path, tmp_path / "twin.plancia"))) as match:
        match.answer(match.outcome.question.random_answer(Random(1)))
    player = launch(path)
    shutil.copyfile(older, path)
    answer(player)
    save_as(monkeypatch, copy := tmp_path / "mine.plancia")
    player.push("rescue.copy")
    assert (player.dialog, player.path, check(copy), history(copy)) == (None, copy, 13, history(twin))
    assert path.read_bytes() == older.read_bytes()


@pytest.mark.parametrize("game", ["river"])
@pytest.mark.parametrize("length", [None, 9000], ids=["older", "half copied"])
def test_loading_a_file_that_lacks_the_windows_game_keeps_that_as_a_copy(launch, at, length):
    path, older = at(12), at(5)
    player, own = launch(path), history(path)
    path.write_bytes(older.read_bytes()[:length])
    player.undo()
    assert tr("changed.keeps") in player.message
    player.push("changed.load")
    [kept] = library.saved_games()
    assert (history(kept.path), library.summary_of(kept.path).name) == (own, "River of Gold (copy)")
    assert "cut off" in player.message if length else player.scene.checkpoint == 5


@pytest.mark.parametrize("game", ["river"])
def test_a_player_who_comes_back_is_told_once_and_can_still_read_and_copy_the_game(launch, at, tmp_path, monkeypatch):
    def come_back():
        QApplication.instance().applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
        settle()

    path, older = at(12), at(5)
    player, own = launch(path), history(path)
    come_back()
    assert player.dialog is None
    shutil.copyfile(older, path)
    come_back()
    assert "has changed" in player.message
    player.press(Key.Key_Escape)
    come_back()
    assert (player.dialog, player.scene.checkpoint) == (None, 12)
    player.window.menus.actions["summary"].trigger()
    assert player.dialog.preview.pages
    player.press(Key.Key_Escape)
    save_as(monkeypatch, copy := tmp_path / "mine.plancia")
    player.press(Key.Key_S, CTRL)
    assert history(copy) == own
