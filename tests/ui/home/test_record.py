"""The record on the home screen."""

import csv
from contextlib import closing
from random import Random
from threading import Event

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QFileDialog

from plancia import cli
from plancia.engine.rules import SeatInfo
from plancia.games import GAMES, rules_of
from plancia.games.europa.facts import LEVELS
from plancia.match import results
from plancia.match.match import Match
from plancia.storage import folders, library
from plancia.ui.home.record_players import is_stand_in
from plancia.ui.i18n import tr
from plancia.ui.paint.pen import Pen
from tests.support.damage import sample
from tests.support.finished_games import announce, finished
from tests.support.player import Key
from tests.ui.access.test_controls import faint, misread, out_of_reach


@pytest.fixture
def show_record(launch, qtbot):
    def show(**options):
        player = launch(**options)
        player.push("results.record")
        qtbot.waitUntil(lambda: player.screen.record.results is not None, timeout=20_000)
        return player, player.screen.record

    return show


@pytest.fixture
def three_games():
    announce(finished(person="MARTA"), 80, 95)
    announce(finished(seed=2, day=1), 101, 70)
    announce(finished(person="Zoë", day=2), 60, 61)


def rows(record):
    items = map(record.players.item, range(record.players.count()))
    return [item.data(Qt.ItemDataRole.AccessibleTextRole) for item in items]


def charted(record):
    return {line.name: [(point.score, point.crowned) for point in line.points] for line in record.chart.lines}


def test_it_counts_plays_wins_and_best_scores_and_charts_the_chosen_player(show_record, three_games):
    player, record = show_record()
    assert rows(record) == [
        "Marta: 2 plays, 1 win, best score 95",
        "Zoë: 1 play, 1 win, best score 61",
        "BOT: 3 plays, 1 win, best score 101",
    ]
    assert charted(record) == {"Marta": [(95, True), (70, False)], "Best rival": [(80, False), (101, False)]}
    player.click(record.players.viewport(), where=record.players.visualItemRect(record.players.item(2)).center())
    assert charted(record)["BOT"] == [(80, False), (101, True), (60, False)]
    player.press(Key.Key_Up)
    assert charted(record)["Zoë"] == [(61, True)]


def test_it_opens_on_the_game_last_finished_and_keys_choose_another(show_record):
    announce(finished("power", day=1), 1, 3, 2)
    announce(finished("europa"), 30, -2)
    player, record = show_record()
    assert rows(record)[1:] == ["Random bots: 1 play, 1 win, best score 3", "Easy bots: 1 play, 0 wins, best score 2"]
    record.players.setFocus()
    player.type("2")
    assert rows(record) == ["You: 1 play, 0 wins, best score -2", "Normal bots: 1 play, 1 win, best score 30"]
    player.type("1\n ")
    assert tr("results.none") in player.reads()
    player.press(Key.Key_Escape)
    player.type("1")
    assert player.window.game_in_setup() == "river"


def test_every_level_of_bot_has_a_name():
    levels = {*LEVELS, *(level for game in GAMES for level in rules_of(game).levels)}
    assert [level for level in levels if tr(f"results.bots.{level}").startswith("results.")] == []


@pytest.mark.parametrize(("name", "expected"), [("Red", True), ("Rosso", True), ("tu", True), ("Blu", False)])
def test_a_seat_called_by_its_own_colour_or_you_has_no_name(name, expected):
    assert is_stand_in(SeatInfo(name, "", "red", False)) == expected


def test_the_home_screen_reads_no_result_and_a_cold_record_leaves_the_window_live(launch, qtbot, monkeypatch):
    finished()
    begun, may_go_on, result_of = Event(), Event(), results.result_of
    monkeypatch.setattr(results, "result_of", lambda path: begun.set() or (may_go_on.wait(20) and result_of(path)))
    player = launch()
    assert not begun.is_set()
    player.push("results.record")
    player.type("21")
    assert "Reading your games: 0 of 1…" in player.reads()
    assert not player.screen.record.export_button.isEnabled()
    may_go_on.set()
    qtbot.waitUntil(lambda: len(rows(player.screen.record)) == 2, timeout=20_000)


def test_it_follows_the_language_and_a_game_that_is_removed(show_record, three_games, qtbot):
    player, record = show_record()
    player.click(player.screen.language_button)
    assert rows(record)[0] == "Marta: 2 partite, 1 vittoria, punteggio migliore 95"
    player.push("results.back")
    library.saved_games()[0].path.unlink()
    player.screen.reload()
    player.push("results.record")
    qtbot.waitUntil(lambda: len(record.results.games) == 2)


@pytest.mark.parametrize(("damaged", "said"), [(1, "Skipped: 0.plancia is"), (5, ".plancia and 2 more.")])
def test_damaged_games_and_copies_are_accounted_for_in_one_line(show_record, damaged, said):
    library.duplicate(finished(), "Copy")
    for number in range(damaged):
        (folders.games() / f"{number}.plancia").write_text("<b>")
    _, record = show_record()
    assert said in record.left_out.text()
    assert record.left_out.text().endswith("One copy of a game is not counted again.")
    assert record.tabs[0].accessibleDescription() == "1 play"


@pytest.mark.parametrize(("system", "separator"), [("en_GB", ","), ("it_IT", ";")])
def test_the_export_has_the_commands_rows_in_the_form_that_excel_expects_here(
    show_record, monkeypatch, tmp_path, capsys, system, separator
):
    library.rename(finished(person="Zoë"), "=1+1")
    player, _ = show_record()
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "record"), ""))
    player.push("results.export")
    assert str(tmp_path / "record.csv") in player.message
    content = (tmp_path / "record.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbffile")
    assert content.count(b"\r\n") == content.count(b"\r") == 3
    cli.main(["results", "--csv", "--lang", "en"])
    exported = list(csv.reader(content.decode("utf-8-sig").splitlines(), delimiter=separator))
    assert exported == list(csv.reader(capsys.readouterr().out.splitlines()))
    assert (exported[2][2], exported[2][4]) == ("'=1+1", "Zoë")


def test_an_export_that_fails_says_why(show_record, monkeypatch, tmp_path):
    finished()
    player, _ = show_record()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "gone" / "record.csv"), ""))
    player.push("results.export")
    assert tr("cause.gone") in player.message


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_record_and_the_end_screen_are_accessible(show_record, screen_reader, three_games, theme):
    player, _ = show_record(theme=theme)
    for _ in range(2):
        top = player.window
        assert [*misread(top), *faint(top), *out_of_reach(player, top, set())] == []
        player.window.open_game(library.saved_games()[0].path)
        player.press(Key.Key_Shift)


@pytest.mark.parametrize("game", GAMES)
def test_the_game_to_continue_shows_the_scores_of_its_top_bar(launch, game_file, monkeypatch, game):
    player = launch(game_file(game, lambda match: match.file.cursor > 25))
    totals = [standing.shown_total for standing in player.scene.standings]
    player.window.go_home()
    drawn, draw = [], Pen.text
    monkeypatch.setattr(Pen, "text", lambda pen, *given, **more: drawn.append(given[1]) or draw(pen, *given, **more))
    player.screen.latest.grab()
    unit = tr(f"game.{game}.score", score="")
    assert any(totals)
    assert [words.removesuffix(unit) for words in drawn if words.endswith(unit)] == list(filter(None, totals))


def test_a_game_of_release_1_shows_no_running_score_until_it_is_played(launch):
    path = sample("river", folders.games())
    assert launch().screen.latest.item.score_of(0) == ""
    with closing(Match.open(path)) as match:
        match.answer(match.outcome.question.random_answer(Random(1)))
        total = match.scene().standings[0].total
    assert launch().screen.latest.item.score_of(0) == f"{total} VP"
