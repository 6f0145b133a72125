"""The home and setup screens."""

import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFileDialog

from plancia.match.log import check
from plancia.storage import library
from plancia.ui.home import chores, shelf
from plancia.ui.i18n import tr
from tests.support.player import CTRL, Key, settle

AWKWARD = "<b>Zoë</b> 100% {0} %1 & ../x"


def listed(player):
    model = player.screen.saved.shelf
    return [model.box(model.index(row)) for row in range(model.rowCount())]


def click_row(player, row, *, on_menu=False):
    view = player.screen.saved
    view.scrollTo(view.shelf.index(row))
    rect = view.visualRect(view.shelf.index(row))
    player.click(view.viewport(), where=rect.bottomRight() - QPoint(28, 36) if on_menu else rect.center())


def chore(player, key):
    player.click(player.screen.latest.menu_button)
    player.choose_from_menu(key)


def aged(path, seconds):
    os.utime(path, (1_700_000_000 - seconds,) * 2)
    return path


def test_enter_continues_the_latest_game(launch, river_file):
    latest = aged(river_file(round=3), 0)
    aged(river_file(), 60)
    player = launch()
    assert player.screen.latest.accessibleName() == "River of Gold, Era I · Round 3 · BOT’s turn"
    assert "November 2023" in player.screen.latest.box.played
    player.press(Key.Key_Return)
    assert player.path == latest


def test_every_game_can_be_reached_but_only_those_in_sight_are_read(launch, river_file, monkeypatch):
    first = river_file()
    copies = [aged(library.duplicate(first, f"Game {number}"), number) for number in range(40)]
    read = []
    monkeypatch.setattr(shelf, "summary_of", lambda path: read.append(path) or library.summary_of(path))
    player = launch()
    assert 0 < len(read) < 12
    click_row(player, 39)
    assert player.path == copies[-1]


def test_bad_files_are_refused_with_their_cause_and_good_ones_still_play(launch, river_file):
    good, cut, newer = aged(river_file(), 9), river_file(), river_file()
    cut.write_bytes(cut.read_bytes()[:5000])
    with closing(sqlite3.connect(newer)) as database:
        database.execute("PRAGMA user_version = 99")
    before = [aged(path, age).read_bytes() for age, path in enumerate((cut, newer))]
    player = launch()
    for row, cause in enumerate(("is cut off", "newer version")):
        assert cause in listed(player)[row].progress
        click_row(player, row)
        assert cause in player.message
        player.press(Key.Key_Escape)
    player.click(player.screen.latest.continue_button)
    assert player.path == good
    assert [cut.read_bytes(), newer.read_bytes()] == before


def test_renaming_keeps_the_name_as_typed_and_the_file_where_it_is(launch, river_file):
    path = aged(river_file(), 0)
    player = launch()
    chore(player, "action.rename")
    player.dialog.field.setText(f"  {AWKWARD} [*] ")
    player.press(Key.Key_Return)
    assert (player.screen.latest.box.name, player.screen.latest.box.path) == (f"{AWKWARD} [*]", path)
    assert path.stat().st_mtime == 1_700_000_000
    player.press(Key.Key_Return)
    assert player.window.windowHandle().title() == f"{AWKWARD} [*] – Plancia"


def test_a_duplicate_is_a_game_of_its_own(launch, river_file):
    original = aged(river_file(), 0)
    before = original.read_bytes()
    player = launch()
    chore(player, "home.duplicate")
    assert player.screen.latest.box.name == "River of Gold (copy)"
    player.press(Key.Key_Return)
    player.press(Key.Key_Space)
    assert original.read_bytes() == before


@pytest.mark.parametrize("in_game", [False, True])
def test_a_saved_copy_opens_and_is_then_listed(launch, river_file, tmp_path, monkeypatch, in_game):
    path = river_file(round=2)
    library.rename(path, AWKWARD)
    suggested = []
    monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *a: (suggested.append(a[2]), (str(tmp_path / "più"), ""))[1]
    )
    player = launch(path if in_game else None)
    player.press(Key.Key_S, CTRL) if in_game else chore(player, "action.save-copy")
    copy = tmp_path / "più.plancia"
    assert str(copy) in player.message
    player.press(Key.Key_Escape)
    assert check(copy) == check(path)
    assert ".." not in Path(suggested[0]).parts and "<" not in suggested[0]

    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(copy), ""))
    player.press(Key.Key_O, CTRL)
    assert (player.path, player.state.round) == (copy, 2)
    player.leave()
    player = launch()
    assert {player.screen.latest.box.path, listed(player)[0].path} == {copy, path}


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a test have a bin of its own")
def test_deleting_asks_first_and_uses_the_bin(launch, river_file, tmp_path, monkeypatch):
    aged(river_file(), 0)
    old = aged(river_file(), 60)
    binned = tmp_path / "Trash" / "files" / old.name
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    player = launch()
    for answer, gone in (("button.cancel", False), ("home.delete.confirm", True)):
        click_row(player, 0, on_menu=True)
        player.choose_from_menu("home.delete")
        player.push(answer)
        assert (old.exists(), binned.exists()) == (not gone, gone)
    assert listed(player) == []


def test_without_a_bin_deleting_for_good_is_asked_again(launch, river_file, monkeypatch):
    path = river_file()
    monkeypatch.setattr(chores, "move_to_trash", lambda path: False)
    player = launch()
    chore(player, "home.delete")
    player.push("home.delete.confirm")
    assert path.exists()
    player.push("home.delete.for-good")
    assert not path.exists()


def seat(player, *kinds):
    for card, kind in zip(player.screen.cards, kinds, strict=True):
        player.click(card.kinds.buttons[kind])


def test_setup_seats_the_bots_first_and_is_remembered(launch):
    player = launch()
    player.click(player.screen.games[0])
    seat(player, "person", "bot", "person", "bot")
    player.screen.cards[0].name.insert(AWKWARD)
    player.click(player.screen.cards[0].clan)  # takes the Scorpion, and gives the Crab to its holder
    player.click(player.screen.settings["monk_building"].buttons["ask"])
    player.click(player.screen.settings["goods_order"].next_button)
    player.press(Key.Key_Return)
    seats = [("BOT A", "crab"), ("BOT B", "crane"), (AWKWARD, "scorpion"), ("Player 2", "mantis")]
    assert [(s.name, s.clan) for s in player.state.seats] == seats
    options = player.state.options
    assert (options.monk_building, options.goods_order) == ("ask", ("silk", "porcelain", "rice"))
    player.leave()

    player = launch()
    player.press(Key.Key_N, CTRL)
    player.type("1")
    player.press(Key.Key_Return)
    assert ([(s.name, s.clan) for s in player.state.seats], player.state.options) == (seats, options)


@pytest.mark.parametrize(
    ("kinds", "why"),
    [
        (("bot", "empty", "empty", "empty"), "river.error.seats"),
        (("person", "person", "empty", "empty"), "river.error.no-bot"),
    ],
)
def test_setup_says_why_a_game_cannot_start(launch, kinds, why):
    player = launch()
    player.type("1")
    seat(player, *kinds)
    player.press(Key.Key_Return)
    assert tr(why) in player.reads()
    assert library.saved_games() == []


def test_remembered_choices_that_make_no_sense_are_dropped(launch):
    player = launch()
    player.window.preferences.remember_setup("river", {"options": {"setup_players": 9}})
    player.type("1\n")
    settle()
    assert player.state.player_count == 2
