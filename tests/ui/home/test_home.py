"""The home and setup screens."""

import os
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFileDialog

from plancia.match.log import check
from plancia.storage import folders, library, recency
from plancia.ui.home import game_actions, saved_games_model
from plancia.ui.i18n import tr
from tests.support.damage import rewrite, sample
from tests.support.player import CTRL, Key, settle

AWKWARD = "<b>Zoë</b> 100% {0} %1 & ../x"


def listed(player):
    model = player.screen.saved.games
    return [model.item_at(model.index(row)) for row in range(model.rowCount())]


def click_row(player, row, *, on_menu=False):
    view = player.screen.saved
    view.scrollTo(view.games.index(row))
    rect = view.visualRect(view.games.index(row))
    player.click(view.viewport(), where=rect.bottomRight() - QPoint(28, 36) if on_menu else rect.center())


def choose_from_menu(player, key):
    player.click(player.screen.latest.menu_button)
    player.choose_from_menu(key)


def aged(path, seconds):
    rewrite(path, "head", 1, lambda head: head.update(played=1_700_000_000 - seconds))
    return dated(path, 1_700_000_000 - seconds)


def dated(path, moment):
    os.utime(path, (moment, moment))
    return path


def test_enter_continues_the_latest_game(launch, river_file):
    latest = aged(river_file(round=3), 0)
    aged(river_file(), 60)
    player = launch()
    assert player.screen.latest.accessibleName() == "River of Gold, Era I · Round 3 · BOT’s turn"
    assert "November 2023" in player.screen.latest.item.played
    player.press(Key.Key_Return)
    assert player.path == latest


@pytest.mark.parametrize("days", [(200, 0), (0, 0), (-1, -900)], ids=["ahead", "dates lost", "backdated"])
def test_continue_means_the_game_last_played_whatever_the_files_dates(launch, river_file, days):
    old, latest, now = aged(river_file(), 60), river_file(), time.time()
    launch().leave()
    for path, ahead, seconds in zip((old, latest), days, (2, 1), strict=True):
        dated(path, now + ahead * 86400 + seconds)
    player = launch()
    assert "November 2023" in listed(player)[0].played
    player.press(Key.Key_Return)
    assert player.path == latest


def test_an_answer_or_an_undo_is_playing_but_looking_and_renaming_are_not(launch, river_file):
    first, second = aged(river_file(round=2), 60), aged(river_file(round=2), 0)
    player = launch()

    def continues_after(path, act):
        player.window.open_game(path)
        act()
        player.window.go_home()
        return player.screen.latest.item.path

    assert continues_after(first, lambda: player.window.session.controller.rename("Sunday")) == second
    assert continues_after(first, player.go_on) == first
    aged(first, 60)
    assert continues_after(first, player.undo) == first


def test_continue_never_means_a_finished_game(launch, river_file):
    going, finished = aged(river_file(), 60), river_file(None, bots=2, people=())
    player = launch()
    assert (player.screen.latest.item.path, [item.path for item in listed(player)]) == (going, [finished])
    player.leave()
    going.unlink()
    player = launch()
    assert (player.screen.latest.item, [item.path for item in listed(player)]) == (None, [finished])
    click_row(player, 0)
    player.undo()
    player.window.go_home()
    assert player.screen.latest.item.path == finished


def test_games_of_release_1_follow_by_their_dates_and_a_time_in_the_future_counts_for_nothing(launch, river_file):
    now, played = time.time(), aged(river_file(), 0)
    ahead, newer, older = (
        dated(sample(game, folders.games()), now + days * 86400)
        for game, days in (("river", 200), ("europa", -1), ("power", -2))
    )
    wrong_clock = dated(aged(river_file(), -(10**9)), now - 3 * 86400)
    player = launch()
    assert player.screen.latest.item.path == played
    assert [item.path for item in listed(player)] == [newer, older, wrong_clock, ahead]


def test_the_order_of_the_games_is_cached_and_a_spoilt_cache_is_made_again(river_file, monkeypatch):
    paths = [aged(river_file(), age) for age in range(3)]
    opened, open_game = [], recency.GameFile.open
    monkeypatch.setattr(recency.GameFile, "open", lambda path: opened.append(path) or open_game(path))
    for spoil, reads in ((False, 3), (False, 0), (True, 3)):
        opened.clear()
        if spoil:
            (folders.data() / "games.cache").write_bytes(b"\0" * 9)
        assert [game.saved.path for game in recency.by_last_played(library.saved_games())] == paths
        assert len(opened) == reads


def test_every_game_can_be_reached_but_only_those_in_sight_are_read(launch, river_file, monkeypatch):
    first = river_file()
    copies = [aged(library.duplicate(first, f"Game {number}"), number) for number in range(40)]
    read = []
    monkeypatch.setattr(saved_games_model, "summary_of", lambda path: read.append(path) or library.summary_of(path))
    player = launch()
    assert 0 < len(read) < 12
    click_row(player, 39)
    assert player.path == copies[-1]


def test_bad_files_are_refused_with_their_cause_and_good_ones_still_play(launch, river_file):
    good, cut, newer = aged(river_file(), 9), river_file(), river_file()
    cut.write_bytes(cut.read_bytes()[:5000])
    with closing(sqlite3.connect(newer)) as database:
        database.execute("PRAGMA user_version = 99")
    before = [dated(path, 1_700_000_000 - age).read_bytes() for age, path in enumerate((cut, newer))]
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
    choose_from_menu(player, "action.rename")
    player.dialog.field.setText(f"  {AWKWARD} [*] ")
    player.press(Key.Key_Return)
    assert (player.screen.latest.item.name, player.screen.latest.item.path) == (f"{AWKWARD} [*]", path)
    assert path.stat().st_mtime == 1_700_000_000
    player.press(Key.Key_Return)
    assert player.window.windowHandle().title() == f"{AWKWARD} [*] – Plancia"


def test_a_duplicate_is_a_game_of_its_own(launch, river_file):
    original = aged(river_file(), 0)
    before = original.read_bytes()
    player = launch()
    choose_from_menu(player, "home.duplicate")
    assert player.screen.latest.item.name == "River of Gold (copy)"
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
    player.press(Key.Key_S, CTRL) if in_game else choose_from_menu(player, "action.save-copy")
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
    assert {player.screen.latest.item.path, listed(player)[0].path} == {copy, path}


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
    monkeypatch.setattr(game_actions, "move_to_trash", lambda path: False)
    player = launch()
    choose_from_menu(player, "home.delete")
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
