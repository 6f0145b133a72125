import gc
import weakref
from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage

from plancia.ui import i18n
from plancia.ui.paint.plain_text import PlainText
from plancia.ui.report.blocks import DENSITIES, Drawing, SectionHeading, TurnHeading
from plancia.ui.report.content import Report
from plancia.ui.report.full_flow import FullFlow
from plancia.ui.report.layout import lay_out
from plancia.ui.report.output import save_pdf
from plancia.ui.report.pages import Pages
from plancia.ui.report.paper import PaperSize
from plancia.ui.report.step_rows import StepRow
from tests.support.paper import picture

pytestmark = pytest.mark.usefixtures("fonts")

MARGIN = 15 / 25.4 * 96
PAPERS = ["a4", "letter"]


def whole(log):
    return Report.of(log, log.all_turns())


def blocks_of(page, kind):
    return [block for _, block in page.blocks if isinstance(block, kind)]


def with_steps(log, count):
    """The last turn, stretched or cut to a number of steps."""
    report = Report.of(log, log.last_turns())
    [turn] = report.turns
    steps = [replace(turn.steps[n % len(turn.steps)], number=n + 1) for n in range(count)]
    return replace(report, turns=[replace(turn, steps=steps)])


def is_blank(image, rect):
    part = image.copy(rect.toRect())
    blank = QImage(part)
    blank.fill("white")
    return part == blank


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", ["finished", "odd-names"])
def test_pages_hold_every_step_once_and_break_cleanly(log_of, game, paper):
    i18n.set_language("it")
    report = whole(log_of(game))
    pages = lay_out(report, PaperSize.named(paper))
    placed = [row.step for page in pages for row in blocks_of(page, StepRow)]
    assert placed == [step for turn in report.turns for step in turn.steps]
    for page in pages:
        assert page.filled + page.footer.height <= page.sheet.height - 2 * MARGIN
        assert not isinstance(page.blocks[-1][1], SectionHeading | TurnHeading)


@pytest.mark.parametrize("paper", PAPERS)
def test_a_turn_of_any_length_breaks_cleanly(log_of, paper):
    log = log_of("round-3")
    for count in range(12, 50, 2):
        pages = lay_out(with_steps(log, count), PaperSize.named(paper))
        assert [row.step.number for page in pages for row in blocks_of(page, StepRow)] == list(range(1, count + 1))
        for page in pages:
            assert page.filled + page.footer.height <= page.sheet.height - 2 * MARGIN
            assert not isinstance(page.blocks[-1][1], SectionHeading)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("language", ["en", "it"])
def test_a_bot_turn_of_up_to_eleven_steps_fits_on_one_page(log_of, language, paper):
    i18n.set_language(language)
    report = whole(log_of("finished"))
    usual = [turn for turn in report.turns if turn.is_bot and len(turn.steps) <= 11]
    assert usual
    for turn in usual:
        [page] = lay_out(replace(report, turns=[turn]), PaperSize.named(paper))
        assert len(blocks_of(page, Drawing)) == 1


@pytest.mark.parametrize("paper", PAPERS)
def test_turns_follow_on_and_leave_no_page_but_the_last_half_empty(log_of, paper):
    *pages, _ = lay_out(whole(log_of("finished")), PaperSize.named(paper))
    assert min(page.filled / page.sheet.body.height() for page in pages) > 0.6


def test_a_last_page_of_a_line_or_two_is_spared(log_of):
    log, sheet = log_of("round-3"), PaperSize.named("a4")
    for count in range(12, 60):
        report = with_steps(log, count)
        if len(Pages(FullFlow(report, sheet, DENSITIES[-1]))) > 1:
            break
    assert len(lay_out(report, sheet)) == 1


def test_pages_and_turns_are_let_go_once_they_are_drawn(log_of):
    """The benchmark measures the memory. This counts what would fill it."""
    report = whole(log_of("finished"))
    pages = lay_out(report, PaperSize.named("a4"))
    held = [weakref.ref(page) for page in pages], [weakref.ref(turn) for turn in report.turns]
    gc.collect()
    assert len(pages) > 8
    assert sum(page() is not None for page in held[0]) <= 4
    assert sum(turn() is not None for turn in held[1]) <= 1


def test_a_continued_turn_says_so_on_both_pages(log_of, tmp_path, pages_of):
    save_pdf(with_steps(log_of("round-3"), 25), tmp_path / "long.pdf", "a4")
    first, second = pages_of(tmp_path / "long.pdf")
    assert "This turn continues on the next page" in first
    assert "Then it is" not in first
    assert "BOT’s turn (continued)" in second
    assert "Then it is Marta’s turn" in second


def test_only_a_step_that_moves_something_has_a_tick_box(log_of):
    sheet, seen = PaperSize.named("a4"), set()
    for page in lay_out(whole(log_of("round-3")), sheet):
        image = picture(page)
        for top, row in page.blocks:
            if isinstance(row, StepRow):
                corner = QRectF(sheet.width - MARGIN - 18, MARGIN + top + 3, 18, row.height - 6)
                assert is_blank(image, corner) != row.step.move
                seen.add(row.step.move)
    assert seen == {True, False}


@pytest.mark.parametrize("paper", PAPERS)
def test_the_margins_of_15_mm_stay_blank(log_of, paper):
    sheet, clear = PaperSize.named(paper), MARGIN - 3  # a thick outline straddles the edge
    width, height = sheet.width - 1, sheet.height - 1
    for page in lay_out(whole(log_of("odd-names")), sheet):
        image = picture(page)
        for x, y in [(0, 0), (width - clear, height - clear)]:
            assert is_blank(image, QRectF(x, 0, clear, height))
            assert is_blank(image, QRectF(0, y, width, clear))
        assert not is_blank(image, QRectF(MARGIN, 0, 3, height))


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_longest_names_overlap_nothing(log_of, monkeypatch, language):
    i18n.set_language(language)
    drawn = []

    def note(prose, pen, left, top, colour=None):
        drawn.append(pen.painter.transform().mapRect(QRectF(left, top, prose.width, prose.height - 0.01)))

    monkeypatch.setattr(PlainText, "draw", note)
    sheet = PaperSize.named("a4")
    for page in lay_out(replace(whole(log_of("odd-names")), name="W" * 40), sheet):
        drawn.clear()
        picture(page)
        assert all(sheet.body.adjusted(-1, -1, 1, 1).contains(rect) for rect in drawn if rect.isValid())
        assert not [pair for pair in combinations(drawn, 2) if pair[0].intersects(pair[1])]


@pytest.mark.parametrize("points", [(420, 595), (842, 595), (283, 416)], ids=["A5", "landscape", "postcard"])
def test_small_paper_gets_the_same_page_reduced(log_of, points):
    sheet = PaperSize.of(QSizeF(*points))
    assert sheet.width / sheet.height == pytest.approx(points[0] / points[1])
    assert len(lay_out(with_steps(log_of("round-3"), 8), sheet)) == 1
