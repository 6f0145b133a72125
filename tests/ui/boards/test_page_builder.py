"""The page builder and the record view that every game's board is made with."""

from contextlib import closing
from dataclasses import replace

import pytest
from msgspec import structs
from PySide6.QtCore import QPointF, QRectF, QSize

from plancia.match.match import Match
from plancia.ui.boards.page_builder import PageBuilder
from plancia.ui.boards.record_view import RecordView
from plancia.ui.paint.display_list import Recorder
from plancia.ui.style.theme import LIGHT

LEFT, RIGHT = QRectF(20, 20, 40, 40), QRectF(500, 400, 40, 40)


class Log(list):
    """Stands in for a pen, and notes what is painted."""

    def badge(self, centre, number, side):
        self.append(("badge", number))


def painting(what):
    return lambda log, rect: log.append((what, rect))


@pytest.fixture
def record(river_file):
    with closing(Match.open(river_file("river.ask.card", round=2))) as match:
        return match.scene().latest


@pytest.fixture
def view(record):
    return RecordView(record)


def test_only_a_named_part_can_be_clicked_and_a_seat_is_not_corrected(view):
    page = PageBuilder(view)
    page.add(LEFT, painting("unnamed"), "a")
    page.add(LEFT, None, "b", "B")
    page.add(RIGHT, painting("seat"), "seat:0", "Seat")
    assert [(spot.place, spot.correctable) for spot in page.finished().spots] == [("b", True), ("seat:0", False)]


def test_highlights_and_badges_go_only_where_they_apply_and_above_the_parts(view):
    view.marks = {"b": 3}
    page, log = PageBuilder(view), Log()
    page.add(LEFT, painting("a"), "a", "A")
    page.add(RIGHT, painting("b"), "b", "B")
    page.highlight({"a", "elsewhere"}, painting("frame"))
    for place in "ab":
        page.badge(place, QPointF(), 22)
    page.finished().draw(log)
    assert log == [("a", LEFT), ("b", RIGHT), ("frame", LEFT), ("badge", 3)]


def test_a_figure_that_shows_its_old_and_new_value_gets_no_third_number(view):
    view.marks, view.was = {"score": 12, "piece": 2}, {"score": 0}
    page, log = PageBuilder(view), Log()
    for place in view.marks:
        page.badge(place, QPointF(), 22)
    page.finished().draw(log)
    assert log == [("badge", 2)]


@pytest.mark.parametrize(
    "change",
    [
        lambda view, shows: shows.append(2),
        lambda view, shows: view.marks.update(a=1),
        lambda view, shows: view.was.update(a=0),
        lambda view, shows: view.lit.add("a"),
        lambda view, shows: view.pending.update(a=1),
        lambda view, shows: setattr(view, "pointed_at", ("a",)),
    ],
    ids=["shows", "marked", "earlier value", "lit", "pending", "pointed at"],
)
def test_a_part_is_painted_again_only_when_it_or_its_place_changes(view, change):
    recorder, shows, painted = Recorder(LIGHT, QSize(640, 480), 1, 1), [1], []

    def times_painted():
        page = PageBuilder(view)
        page.add(LEFT, lambda pen, rect: painted.append(rect), "a", shows=shows)
        recorder.record(page.finished().draw)
        return len(painted)

    assert [times_painted(), times_painted()] == [1, 1]
    change(view, shows)
    assert times_painted() == 2


def test_a_game_can_leave_the_changes_of_its_setup_unmarked(record):
    class Quiet(RecordView):
        marks_setup = compares_setup = False

    setup = replace(record, turn=structs.replace(record.turn, round=0))
    for shown in (Quiet(record), RecordView(setup)):
        assert shown.marks and shown.was
    assert not Quiet(setup).marks and not Quiet(setup).was
