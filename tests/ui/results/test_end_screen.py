"""The end of a game in the real window."""

from contextlib import closing
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint

from plancia.games import GAMES
from plancia.match.match import Match
from plancia.storage import library
from plancia.ui import window
from plancia.ui.i18n import tr
from plancia.ui.results.line_chart import Column, Line, LineChart, Point, grid_of, spread
from tests.support.damage import run_sql
from tests.support.finished_games import announce, finished
from tests.support.keyboard import tab_stops
from tests.support.player import Key


def in_view(player):
    return [page for page in ("result", "board") if getattr(player.screen, page).isVisible()]


@pytest.mark.parametrize("game", GAMES)
def test_a_line_for_each_seat_runs_through_the_rounds_to_its_result(launch, game):
    player = launch(finished(game))
    chart, seats = player.screen.result.chart, player.scene.status.seats
    assert in_view(player) == ["result"]
    rounds = [str(number) for number in range(1, player.state.round)]
    assert [column.label for column in chart.columns] == ["Start", *rounds, "End"]
    assert [line.points[-1].score for line in chart.lines] == [seat.score for seat in seats]
    assert all(all(line.points) for line, seat in zip(chart.lines, seats, strict=True) if seat.bot)
    assert len({line.shape for line in chart.lines}) == len(seats)


def test_a_person_whose_score_the_app_lacked_has_only_the_final_point(launch):
    player = launch(finished())
    *rounds, final = player.screen.result.chart.lines[1].points
    assert (set(rounds), final.score) == ({None}, player.scene.status.seats[1].score)
    assert tr("results.uncounted-note") in player.reads()


def test_lines_with_the_same_score_lie_side_by_side(qtbot):
    qtbot.addWidget(chart := LineChart())
    lines = [Line("Bot", [Point(0), Point(score)]) for score in (1, 1, 2)]
    chart.show_lines("", [Column("1", ""), Column("2", "")], lines)
    assert [[chart.nudge(line, column) for line in lines] for column in (0, 1)] == [[-4, 0, 4], [-2, 2, 0]]


def test_the_result_and_every_round_can_be_read_without_seeing_the_chart(launch):
    player = launch(announce(finished(), 91, 104))
    chart = player.screen.result.chart
    assert "Marta: 104, a win; BOT: 91" in player.reads()
    assert chart.accessibleDescription().splitlines()[-1] == "Final result. Marta: 104, a win; BOT: 91"
    next(stop for stop in tab_stops(player) if stop is chart)
    chosen = [player.press(key) or chart.chosen for key in (Key.Key_Right, Key.Key_Right, Key.Key_Left)]
    assert chosen == [0, 1, 0]
    player.click(chart, where=QPoint(chart.width() - 5, 50))
    assert chart.chosen == len(chart.columns) - 1


@pytest.mark.parametrize(("language", "key"), [("en", "b"), ("it", "t")])
def test_the_final_board_is_one_key_or_click_away(launch, language, key):
    player = launch(finished(), language)
    player.type(key)
    assert in_view(player) == ["board"]
    player.push("results.show-result")
    assert in_view(player) == ["result"]
    player.push("results.show-board")
    assert in_view(player) == ["board"]


def test_a_correction_on_the_final_board_stays_there_and_changes_the_result(launch):
    player = launch(finished())
    before = player.screen.result.chart.lines[0].points[-1].score
    player.push("results.show-board")
    player.window.session.controller.correct("vp:0", [[player.state.seats[0].vp + 5]])
    assert in_view(player) == ["board"]
    assert player.screen.result.chart.lines[0].points[-1].score == before + 5


def test_undo_leaves_the_result_and_the_end_brings_it_back(launch):
    player = launch(finished())
    player.type("b")
    player.undo()
    assert player.asked is not None
    assert not player.screen.result.isVisible()
    player.redo()
    assert in_view(player) == ["result"]


def test_no_stray_key_starts_a_rematch(launch):
    player = launch(path := finished())
    player.undo()
    player.redo()
    for _ in range(2):
        player.type("  \n\n12ysnr")
        player.push("results.show-board" if in_view(player) == ["result"] else "results.show-result")
    assert player.path == path
    assert len(library.saved_games()) == 1


@pytest.mark.parametrize(
    ("game", "button", "seed"), [("river", "table", 77), ("river", "dice", 1), ("power", "cards", 1)]
)
def test_a_rematch_opens_a_new_game_and_keeps_the_old(launch, monkeypatch, game, button, seed):
    monkeypatch.setattr(window, "new_seed", lambda: 77)
    player = launch(old := finished(game))
    names = [seat.name for seat in player.scene.status.seats]
    player.push(f"results.same.{button}")
    assert player.path != old
    assert (player.scene.checkpoint, player.window.session.match.log.runner.seed) == (1, seed)
    assert [seat.name for seat in player.scene.status.seats] == names
    with closing(Match.open(old)) as match:
        assert match.outcome.question is None


def test_damage_in_an_early_round_is_named_and_the_result_still_shows(launch):
    run_sql(path := finished(), "UPDATE turns SET crc = 0 WHERE number = 1")
    player = launch(path)
    assert tr("file.damaged", file=path.name) in player.reads()
    assert [len(line.points) for line in player.screen.result.chart.lines] == [1, 1]


@given(st.lists(st.integers(-999_999, 999_999)))
def test_the_grid_encloses_every_score_and_0_in_a_few_lines(scores):
    grid = grid_of(scores)
    assert 0 in grid
    assert 2 <= len(grid) <= 9
    assert all(grid[0] <= score <= grid[-1] for score in scores)


@given(st.lists(st.integers(0, 400), max_size=6))
def test_names_never_overlap_and_keep_their_lines_order(wanted):
    placed = spread(wanted, 30, 400)
    ordered = [placed[at] for at in sorted(range(len(wanted)), key=wanted.__getitem__)]
    assert all(below - above >= 30 for above, below in pairwise(ordered))
    assert all(0 <= height <= 400 for height in placed)
