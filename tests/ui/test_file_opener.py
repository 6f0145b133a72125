from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFileOpenEvent

from plancia.ui.file_opener import FileOpener
from tests.support.player import settle


def test_a_file_that_the_system_hands_over_is_opened_and_other_arguments_are_not(launch, river_file):
    player, save = launch(), river_file()
    FileOpener(player.window).listen()
    for name, opens in (("plancia", False), (str(save), True), (str(save), True)):
        QCoreApplication.sendEvent(QCoreApplication.instance(), QFileOpenEvent(name))
        settle()
        assert (player.window.sitting is not None) == opens and player.dialog is None
    assert player.path == save
