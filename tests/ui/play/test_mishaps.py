"""Power cuts, second launches and bugs."""

import sys

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication

from plancia.engine.runner import Runner
from plancia.storage import folders
from plancia.storage.settings import load_settings
from plancia.ui.i18n import language, tr
from plancia.ui.shell import crash_hook
from plancia.ui.style.appearance import look
from plancia.ui.system.game_lock import GameLock, OpenElsewhere
from tests.support.player import CTRL, Key, settle


@pytest.mark.parametrize("content", [b"", b'{"language": "i\x00\x00'])
def test_damaged_settings_are_reported_once_and_the_next_change_is_kept(launch, content):
    folders.settings_file().parent.mkdir(parents=True)
    folders.settings_file().write_bytes(content)
    player = launch()
    assert "were damaged" in player.message
    player.press(Key.Key_Escape)
    player.click(player.screen.language_button)
    player.window.menus.themes["dark"].trigger()
    player.leave()

    player = launch(language=None, theme=None)
    assert (player.dialog, language(), look().theme.name) == (None, "it", "dark")


def test_the_command_lines_language_and_theme_are_not_stored(launch):
    launch(language="it", theme="dark").leave()
    settings, _ = load_settings()
    assert (settings.language, settings.theme) == ("system", "system")


def test_the_window_reopens_where_it_was(launch):
    player = launch()
    player.window.setMinimumSize(0, 0)
    player.window.setGeometry(QRect(30, 40, 700, 660))  # the offscreen screen is 800 by 800
    settle()
    player.leave()
    assert launch(size=None).window.height() == 660


def test_the_app_shows_where_its_files_are(launch, home):
    player = launch()
    player.window.menus.actions["files"].trigger()
    assert str(home / "games") in player.message


def test_a_bad_file_on_the_command_line_leaves_the_home_screen_with_the_cause(launch, tmp_path):
    path = tmp_path / "notes.plancia"
    path.write_text("shopping list")
    player = launch(path)
    assert (player.message, player.window.session) == ("notes.plancia is not a Plancia game.", None)


def test_a_second_launch_brings_the_first_window_forward(launch, river_file, qtbot):
    path = river_file()
    first = launch(path)
    with qtbot.waitSignal(first.window.session.summoned):
        assert launch(path.parent / ".." / "games" / path.name).window is None


def test_an_open_game_is_locked_until_it_is_left(launch, river_file):
    path = river_file()
    player = launch(path)
    with pytest.raises(OpenElsewhere):
        GameLock(path).acquire()
    player.press(Key.Key_W, CTRL)
    with GameLock(path) as lock:
        assert lock.guards(path)


@pytest.mark.qt_no_exception_capture
def test_a_bug_is_shown_and_logged_and_the_game_goes_on(launch, river_file, monkeypatch):
    player = launch(river_file(bots=2, people=()))
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(crash_hook._logger, "handlers", [])
    crash_hook.CrashHook(player.window, player.window.open_game).install()
    with monkeypatch.context() as broken:
        broken.setattr(Runner, "run", lambda *_: 1 / 0)
        player.press(Key.Key_Space)
    assert tr("crash.message") in player.message
    player.push("crash.copy")
    crash_hook._logger.handlers[0].close()
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    assert "ZeroDivisionError" in (folders.logs() / "plancia.log").read_text("utf-8")
    player.press(Key.Key_Space)
    assert player.state.active == 1
