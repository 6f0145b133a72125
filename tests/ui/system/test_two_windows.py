"""Two windows share one settings file, and neither undoes what the other has stored."""

import pytest

from plancia.storage import folders
from plancia.storage.files import WriteError
from plancia.storage.settings import Settings, load_settings
from plancia.ui.system import preferences
from plancia.ui.system.preferences import Preferences, SetupMemory
from tests.support.damage import sample


@pytest.fixture
def windows(qapp):
    return Preferences(Settings()), Preferences(Settings())


def test_a_window_that_once_failed_to_write_still_keeps_the_others_changes(windows, monkeypatch):
    def fail(settings):
        raise WriteError(folders.settings_file(), OSError(28, "No space left on device"))

    first, second = windows
    with monkeypatch.context() as disk:
        disk.setattr(preferences, "save_settings", fail)
        first.set_paper("letter")
    second.remember_setup("river", {"bots": 2})
    first.set_geometry("AAAA")
    assert load_settings()[0] == Settings(paper="letter", geometry="AAAA", setups={"river": {"bots": 2}})


def test_settings_spoilt_while_the_window_is_open_are_kept_aside_each_time(windows):
    windows[0].set_paper("a4")
    for slip in (b'{"paper": letter}', b'{"zoom": 150,}'):
        folders.settings_file().write_bytes(slip)
        windows[0].set_geometry("AAAA")
    kept = {file.read_bytes() for file in folders.settings_file().parent.glob("*.damaged")}
    assert (kept, load_settings()[0].paper) == ({b'{"paper": letter}', b'{"zoom": 150,}'}, "a4")


def test_a_setup_screen_keeps_the_cards_that_were_entered_elsewhere_since_it_opened(windows):
    first, second = windows
    first.remember_setup("europa", {"choices": 1, "removals": {"france": {"1": [3]}, "poland": {"1": [9]}}})
    screen = SetupMemory(first, "europa")
    second.remember_setup("europa", {"choices": 2, "removals": {"france": {"1": [3], "2": [5]}, "poland": {"1": [9]}}})
    for choices in (3, 4):
        screen.keep({"choices": choices, "removals": {"france": {"1": [4]}}})
        assert second.setup_of("europa") == {"choices": choices, "removals": {"france": {"1": [4], "2": [5]}}}


def test_home_lists_a_game_that_the_other_window_opened_from_elsewhere(launch, tmp_path):
    player = launch()
    Preferences(Settings()).remember_game(path := sample("river", tmp_path))
    player.screen.reload()
    assert player.screen.latest.item.path == path.resolve()


def test_a_name_typed_on_a_setup_screen_is_stored_without_leaving_it(launch, qtbot):
    player = launch()
    player.window.set_up("river")
    next(card for card in player.screen.cards if card.kinds.current == "person").name.insert("Zoë")
    qtbot.waitUntil(lambda: "Zoë" in str(load_settings()[0].setups))
