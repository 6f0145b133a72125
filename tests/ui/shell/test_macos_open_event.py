from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFileOpenEvent

from plancia.ui.shell.macos_open_event import OpenEventFilter
from tests.support.player import settle


def test_a_file_that_the_system_hands_over_is_opened_and_other_arguments_are_not(launch, river_file):
    player, save = launch(), river_file()
    OpenEventFilter(player.window, player.window.open_game).listen()
    for name, opens in (("plancia", False), (str(save), True), (str(save), True)):
        QCoreApplication.sendEvent(QCoreApplication.instance(), QFileOpenEvent(name))
        settle()
        assert (player.window.session is not None) == opens and player.dialog is None
    assert player.path == save


def test_the_script_that_pip_installs_is_not_taken_for_a_game(launch, tmp_path, monkeypatch):
    (script := tmp_path / "plancia").write_text("from plancia.cli import main\n")
    monkeypatch.chdir(tmp_path)
    player = launch()
    OpenEventFilter(player.window, player.window.open_game).listen()
    for started_as in (str(script), "./plancia"):
        monkeypatch.setattr("sys.argv", [started_as])
        QCoreApplication.sendEvent(QCoreApplication.instance(), QFileOpenEvent(str(script)))
        settle()
        assert (player.dialog, player.window.session) == (None, None)
