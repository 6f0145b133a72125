"""Nothing is lost: not to a full disk, a vanished folder or a killed process."""

import errno
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing

import pytest

from plancia.engine.text import text
from plancia.match.log import check
from plancia.match.match import Match
from plancia.storage import format
from plancia.storage.files import WriteError
from tests.support import toy
from tests.support.toy import GIFTS, RULES, Toy, asked, picture, play, reopened, state_of

posix = pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file be removed")


def limit_pages(match, pages):
    """SQLite then fails exactly as on a full disk. It never goes below the pages in use."""
    match.file._database.execute(f"PRAGMA max_page_count = {pages}")


def test_a_game_is_one_file_that_names_its_format(match, path):
    play(match, "gain")
    assert list(path.parent.iterdir()) == [path]
    with closing(sqlite3.connect(path)) as database:
        marks = [database.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version")]
    assert marks == [0x504C4E43, format.VERSION]


def test_a_new_file_appears_only_when_whole(path, monkeypatch):
    seen = []

    def opening(table, game):
        seen.append(path.exists())
        toy.open_game.run(table, game)

    toy.replace_rule(monkeypatch, "open", opening)
    Match.create(path, RULES, Toy(), seed=1).close()
    assert (set(seen), check(path)) == ({False}, 1)


def test_a_new_file_that_cannot_be_written_leaves_nothing(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(WriteError, match="disk-full"):
        Match.create(path, RULES, Toy(), seed=1)
    assert list(path.parent.iterdir()) == []


@pytest.mark.parametrize("rescue", ["retry", "move"])
def test_a_full_disk_does_not_advance_the_game(match, path, rescue):
    limit_pages(match, 1)
    with pytest.raises(WriteError) as failed:
        for _ in range(100):
            before = picture(match)
            match.answer("gain")
    assert failed.value.text == text("file.not-written", file=str(path), cause=text("cause.disk-full"))
    assert picture(match) == reopened(path) == before
    if rescue == "retry":
        limit_pages(match, 10**6)
    else:
        match.move_to(path.with_name("elsewhere.plancia"))
    match.answer("gain")
    assert check(match.file.path) == len(before["history"]) + 1


@posix
@pytest.mark.parametrize("remove", [lambda path: path.unlink(), lambda path: shutil.rmtree(path.parent)])
def test_a_game_whose_file_was_removed_goes_on_in_a_copy(match, path, tmp_path, remove):
    play(match, "gain", "gain")
    match.undo()
    match.start(GIFTS[0])
    before = picture(match)
    remove(path)
    for change in (lambda: match.answer([3]), lambda: match.go_to(1), lambda: match.file.rename("x")):
        with pytest.raises(WriteError, match=r"cause\.gone"):
            change()
        assert picture(match) == before
    match.move_to(tmp_path / "rescued.plancia")
    assert picture(match) == before
    play(match, [3], True)
    assert reopened(tmp_path / "rescued.plancia")["latest"].after.coins == [5, 0]


@posix
def test_a_game_whose_file_was_swapped_can_be_rescued_under_the_same_name(match, path):
    stale = shutil.copy(path, path.with_name("stale"))
    play(match, "gain")
    stale.replace(path)
    with pytest.raises(WriteError):
        match.answer("gain")
    match.move_to(path)
    match.answer("gain")
    assert reopened(path)["latest"].after.coins == [2, 2]


def test_a_rescue_that_fails_leaves_the_game_where_it_was(match, path):
    for target, cause in ((path.parent / "absent" / "x.plancia", "gone"), (path.with_name("x" * 300), "")):
        with pytest.raises(WriteError, match=rf"cause\.{cause}"):
            match.move_to(target)
    match.answer("gain")
    assert (check(path), list(path.parent.iterdir())) == (2, [path])


def test_a_file_that_another_program_holds_is_busy(match, path):
    match.file._database.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(WriteError, match=r"cause\.busy"):
            match.answer("trade")
    match.answer("trade")
    assert asked(match) == "wanted"


def test_a_reader_cannot_write(match, path):
    stored = path.read_bytes()
    with closing(Match.open(path, writable=False)) as reader, pytest.raises(WriteError):
        reader.answer("gain")
    assert path.read_bytes() == stored


def test_a_game_needs_no_temporary_folder(match, path, tmp_path, monkeypatch):
    for name in ("TMPDIR", "TMP", "TEMP", "SQLITE_TMPDIR"):
        monkeypatch.setenv(name, str(tmp_path / "emptied"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "emptied"))
    match.answer("gain")
    match.move_to(path.with_name("copy.plancia"))
    assert check(match.file.path) == 2


def test_the_journal_of_a_deleted_game_does_not_spoil_a_new_one_of_the_same_name(match, path):
    play(match, "gain", "gain")
    match.close()
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript("PRAGMA synchronous = OFF; BEGIN; DELETE FROM head; DELETE FROM steps")
        journal = format.journal_of(path).read_bytes()
    path.unlink()
    format.journal_of(path).write_bytes(journal)
    with closing(Match.create(path, RULES, Toy(), seed=1)) as new:
        assert (state_of(new), check(path)) == (Toy(), 1)
