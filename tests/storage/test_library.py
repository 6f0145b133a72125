import os
from contextlib import closing

import pytest

from plancia.match.log import check
from plancia.match.match import Match
from plancia.storage import folders, library
from plancia.storage.files import WriteError, safe_stem, unused_path
from plancia.storage.format import RefusedFile
from tests.support.toy import RULES, Toy, picture, play, reopened


def test_no_folder_means_no_games(home):
    assert library.saved_games() == []
    assert not home.exists()


def test_games_are_listed_newest_first_and_once_each(path):
    folders.games().mkdir(parents=True)
    inside = [folders.games() / name for name in ("a.plancia", "B.PLANCIA", "a.plancia.v1.backup", "notes.txt")]
    for date, file in enumerate([inside[0], path, *inside[1:]]):
        file.touch()
        os.utime(file, (date, date))
    listed = library.saved_games([str(path), str(inside[0]), str(path.with_name("gone.plancia")), "a\0b"])
    assert [saved.path for saved in listed] == [inside[1], path, inside[0]]


def test_one_bad_file_does_not_hide_the_good_ones(path):
    good = library.new_game_path("toy")
    Match.create(good, RULES, Toy(), seed=1, name="Good").close()
    bad = library.new_game_path("toy")
    bad.write_bytes(good.read_bytes()[:5000])
    assert {saved.path for saved in library.saved_games()} == {good, bad}
    assert library.summary_of(good).name == "Good"
    with pytest.raises(RefusedFile, match="cut-off"):
        library.summary_of(bad)


def test_the_summary_follows_the_cursor(match, path):
    play(match, "gain", "gain")
    match.undo()
    assert library.summary_of(path) == library.Summary("toy", "", match.scene().status)


def test_renaming_keeps_the_file_name_and_date(match, path):
    name = "../<b>Zoë's</b> {n} \"; DROP TABLE head"
    os.utime(path, (1000, 1000))
    library.rename(path, name)
    assert (library.summary_of(path).name, path.stat().st_mtime) == (name, 1000)
    match.answer("gain")
    assert library.summary_of(path).name == name


def test_renaming_works_where_the_date_cannot_be_set(match, path, monkeypatch):
    def refuse(*arguments, **keywords):
        raise PermissionError

    monkeypatch.setattr(os, "utime", refuse)
    library.rename(path, "Shared")
    assert library.summary_of(path).name == "Shared"


def test_a_duplicate_has_the_whole_history_and_a_life_of_its_own(match, path):
    play(match, "gain", "gain")
    match.undo()
    before = picture(match)
    copy = library.duplicate(path, "Copy")
    assert (copy.parent, reopened(copy)) == (folders.games(), before | {"name": "Copy"})
    with closing(Match.open(copy)) as other:
        other.answer("roll")
    assert reopened(path) == before


def test_a_saved_copy_replaces_its_target(match, path):
    target = path.with_name("copy.plancia")
    target.write_text("older")
    library.save_copy(path, target)
    assert reopened(target) == picture(match)


def test_a_copy_onto_the_game_itself_leaves_it_playable(match, path):
    library.save_copy(path, path.parent / ".." / path.parent.name / path.name)
    match.answer("gain")
    assert check(path) == 2


def test_a_copy_onto_a_folder_is_refused(match, path):
    with pytest.raises(WriteError):
        library.save_copy(path, path.parent)
    assert [file.name for file in path.parent.parent.rglob("*")] == [path.parent.name, path.name]


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Partita di Zoë", "Partita di Zoë"),
        ("../../games/other", "games other"),
        ('C:\\a<b>|c?*"', "C a b c"),
        ("line\nbreak\0\x7f\u202e\ud800", "line break"),
        (" .hidden. ", "hidden"),
        ("", "_"),
        ("..", "_"),
        ("con", "_con"),
        ("NUL .txt", "_NUL .txt"),
        ("COM¹", "_COM¹"),
        ("console", "console"),
        ("x" * 300, "x" * 60),
        ("🎲" * 300, "🎲" * 45),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_typed_name_makes_a_safe_file_name(tmp_path, name, stem):
    assert safe_stem(name) == stem
    (tmp_path / f"{stem}-10.plancia-journal").touch()


def test_a_name_in_use_gets_a_number(tmp_path):
    for expected in ("a.pdf", "a-2.pdf", "a-3.pdf"):
        path = unused_path(tmp_path, "a", ".pdf")
        assert path.name == expected
        path.touch()
