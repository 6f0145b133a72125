"""Another program changes the file of an open game."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from plancia.match.log import check
from plancia.match.match import Match
from plancia.storage import gamefile, mirror
from plancia.storage.files import FileChanged
from tests.support.toy import GIFTS, RULES, Toy, picture, play, reopened

posix = pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file be replaced")

ARRIVALS = pytest.mark.parametrize(
    "arrive", [shutil.copyfile, shutil.copy2, pytest.param(os.replace, marks=posix)], ids=["cp", "cp -p", "mv"]
)
WRITES = {
    "answer": lambda match: match.answer("gain"),
    "undo": Match.undo,
    "redo": Match.redo,
    "rename": lambda match: match.file.rename("Sunday"),
    "correct": lambda match: match.correct("coins:0", [[50]]),
    "cancel": lambda match: match.file.drop_after(2),
}


def game(path, *answers, undone=1, seed=7):
    with closing(Match.create(path, RULES, Toy(), seed=seed)) as match:
        play(match, *answers)
        for _ in range(undone):
            match.undo()
    return path


OWN = ("gain", "gain", "gain")
OTHERS = {
    "played on": lambda path: game(path, *OWN, "gain", undone=0),
    "diverged": lambda path: game(path, "gain", "roll", "gain"),
    "older": lambda path: game(path, "gain", undone=0),
    "redone": lambda path: game(path, *OWN, undone=0),
    "another game": lambda path: game(path, *OWN, seed=8),
    "half copied": lambda path: path.write_bytes(game(path, *OWN, "gain").read_bytes()[:9000]),
    "empty": lambda path: path.touch(),
    "no game": lambda path: path.write_text("shopping list" * 99),
}


@pytest.fixture
def match(path):
    with closing(Match.open(game(path, *OWN))) as opened:
        yield opened


def other(path, kind):
    OTHERS[kind](made := path.with_name("other"))
    return made


@ARRIVALS
@pytest.mark.parametrize("kind", OTHERS)
def test_nothing_is_written_to_a_changed_file_and_a_copy_holds_the_windows_own_game(match, path, arrive, kind):
    before = picture(match)
    arrive(other(path, kind), path)
    arrived = path.read_bytes()
    for write in WRITES.values():
        with pytest.raises(FileChanged):
            write(match)
        assert picture(match) == before
    match.move_to(copy := path.with_name("copy.plancia"))
    assert (reopened(copy), check(copy)) == (before, 4)
    play(match, "gain", "gain")
    assert (check(copy), path.read_bytes()) == (5, arrived)


@pytest.mark.parametrize("small", [0, 1 << 20], ids=["copied in the background", "copied at once"])
def test_the_copy_has_every_change_made_since_the_game_was_opened(path, monkeypatch, small):
    monkeypatch.setattr(mirror, "_SMALL_FILE_BYTES", small)
    with closing(Match.open(game(path, *OWN))) as match:
        for name in ("answer", "undo", "undo", "redo", "correct", "rename", "answer", "undo"):
            WRITES[name](match)
        stored = reopened(path)
        match.start(GIFTS[0])
        drafted = picture(match)
        shutil.copyfile(other(path, "older"), path)
        match.move_to(copy := path.with_name("copy.plancia"))
        assert (reopened(copy), picture(match)) == (stored, drafted)


def test_a_change_that_leaves_the_files_size_and_dates_alone_is_noticed(match, path, monkeypatch):
    stamp, diverged = gamefile.stamp_of(path), other(path, "diverged")
    assert diverged.read_bytes()[:100] == path.read_bytes()[:100]  # so SQLite itself sees no change
    monkeypatch.setattr(gamefile, "stamp_of", lambda path: stamp)
    shutil.copyfile(diverged, path)
    with pytest.raises(FileChanged):
        match.file.rename("Sunday")
    assert path.read_bytes() == diverged.read_bytes()


@ARRIVALS
def test_a_file_that_was_only_rewritten_with_the_same_game_plays_on(match, path, arrive):
    same = shutil.copyfile(path, path.with_name("same"))
    path.write_bytes(same.read_bytes()[:5000])
    assert match.file.has_changed()
    arrive(same, path)
    match.answer("roll")
    assert reopened(path) == picture(match)


def test_a_second_writer_does_not_cut_the_first_ones_game_back(match, path):
    with closing(Match.open(path)) as second:
        play(match, "gain", "gain", "gain")
        with pytest.raises(FileChanged):
            second.answer("gain")
    assert check(path) == 6


def test_without_room_for_a_mirror_the_game_plays_and_a_changed_file_is_still_spared(path, monkeypatch):
    def connect(name, **options):
        database = real(name, **options)
        if not name:
            database.execute("PRAGMA max_page_count = 1")
        return database

    real = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", connect)
    with closing(Match.open(game(path, *OWN))) as match:
        match.answer("gain")
        shutil.copyfile(later := other(path, "played on"), path)
        for refused in (lambda: match.answer("gain"), lambda: match.move_to(path.with_name("copy.plancia"))):
            with pytest.raises(FileChanged):
                refused()
    assert (path.read_bytes(), sorted(path.parent.iterdir())) == (later.read_bytes(), [later, path])
