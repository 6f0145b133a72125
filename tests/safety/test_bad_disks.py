"""Errors from the system itself, in mid-game: the cause is given, and the game goes on or is rescued."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest
from PySide6.QtWidgets import QFileDialog

from plancia.match.log import check
from plancia.storage.gamefile import GameFile
from plancia.ui.i18n import tr
from plancia.ui.report import dialog
from tests.support.damage import sample
from tests.support.player import CTRL, Key, settle

NOBODY = 65534


@contextmanager
def no_room(folder):
    import resource  # Windows has none

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (6000, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(folder):
    """No permission stops root, which therefore steps down meanwhile."""
    user = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


POSIX = pytest.mark.skipif(os.name != "posix", reason="Windows has no limit on a file's size and no folder modes")
FAULTS = pytest.mark.parametrize(
    ("fault", "cause"),
    [pytest.param(no_room, "cause.disk-fault", marks=POSIX), pytest.param(read_only, "cause.forbidden", marks=POSIX)],
)


@pytest.fixture
def folder():
    """One that any user can reach, unlike pytest's."""
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


def answer(player):
    player.window.session.controller.answer(player.scene.token, player.question.random_answer(Random(1)))
    settle()


def save_as(monkeypatch, path):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))


@FAULTS
def test_a_step_that_cannot_be_written_waits_to_be_tried_again(launch, game, folder, monkeypatch, fault, cause):
    player = launch(sample(game, folder))
    before = player.scene.checkpoint
    with monkeypatch.context() as disk:
        disk.setattr(GameFile, "append", fault(folder)(GameFile.append))
        answer(player)
    assert tr(cause) in player.message
    assert player.scene.checkpoint == before and check(player.path)
    player.push("rescue.retry")
    assert (player.dialog, player.scene.checkpoint, check(player.path)) == (None, before + 1, before + 1)


@pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file be removed")
@pytest.mark.parametrize("remove", [Path.unlink, lambda path: shutil.rmtree(path.parent)], ids=["file", "folder"])
def test_a_game_that_is_removed_goes_on_in_a_copy(launch, game, tmp_path, monkeypatch, remove):
    player = launch(sample(game, tmp_path / "stick"))
    before = player.scene.checkpoint
    remove(player.path)
    answer(player)
    assert tr("cause.gone") in player.message
    save_as(monkeypatch, copy := tmp_path / "rescued.plancia")
    player.push("rescue.copy")
    assert (player.path, player.scene.checkpoint, check(copy)) == (copy, before + 1, before + 1)


@FAULTS
def test_a_pdf_that_cannot_be_written_keeps_the_old_one(launch, folder, tmp_path, monkeypatch, fault, cause):
    player = launch(sample("power", tmp_path))
    (pdf := folder / "turn.pdf").write_text("last week")
    save_as(monkeypatch, pdf)
    player.press(Key.Key_P, CTRL)
    player.click(player.dialog.save_button)  # loads all that saving needs, while it can be read
    before = pdf.read_bytes()
    monkeypatch.setattr(dialog, "save_pdf", fault(folder)(dialog.save_pdf))
    player.click(player.dialog.save_button)
    assert tr(cause) in player.message
    assert (list(folder.iterdir()), pdf.read_bytes()) == ([pdf], before)


def test_a_second_launch_brings_the_first_window_forward(launch, game, tmp_path, qtbot):
    first = launch(sample(game, tmp_path))
    before = first.scene.checkpoint
    with qtbot.waitSignal(first.window.session.summoned):
        assert launch(first.path).window is None
    answer(first)
    assert check(first.path) == before + 1


def test_a_game_left_open_overnight_survives_an_emptied_temporary_folder(launch, game, home, monkeypatch):
    with tempfile.TemporaryDirectory() as temporary:
        monkeypatch.setenv("TMPDIR", temporary)
        player = launch(path := sample(game, home))
        before = player.scene.checkpoint
    answer(player)
    save_as(monkeypatch, pdf := home / "già.pdf")
    player.press(Key.Key_P, CTRL)
    player.click(player.dialog.save_button)
    player.leave()
    assert pdf.read_bytes().startswith(b"%PDF")
    assert launch(path).scene.checkpoint == check(path) == before + 1
