"""The company in the turn summary, and the page for packing a game away."""

from contextlib import closing
from random import Random

import pytest
from pypdf import PdfReader

from plancia.games.power import words
from plancia.games.power.rules import RULES
from plancia.games.power.state import Player, new_game
from plancia.match.log import Log
from plancia.match.match import Match
from plancia.storage.gamefile import GameFile
from plancia.ui.games.power.kit import KIT
from plancia.ui.i18n import say, set_language, tr
from plancia.ui.paint.pen import Pen
from plancia.ui.report.content import Report, as_text
from plancia.ui.report.layout import lay_out
from plancia.ui.report.output import save_pdf
from plancia.ui.report.packing import packing_report
from plancia.ui.report.paper import PaperSize
from plancia.ui.system.qt_startup import start_qt

PLAYERS = [Player("<b>Marta</b>", "white"), Player("Bot A", "yellow", "easy"), Player("Bot B", "blue", "easy")]
ODD_CASH = 837
"""No price or payment ends like it, so it can only come from a seat's purse."""


@pytest.fixture(scope="module")
def saves(tmp_path_factory):
    folder = tmp_path_factory.mktemp("power")
    for name, rounds in (("playing", 1), ("over", 99)):
        state, random = new_game(RULES.load_facts(), PLAYERS), Random(4)
        for seat in state.seats:
            seat.cash = ODD_CASH
        with closing(Match.create(folder / f"{name}.plancia", RULES, state, seed=4)) as match:
            while (question := match.outcome.question) and match.scene().latest.after.round <= rounds:
                match.answer(question.random_answer(random))
    return folder


@pytest.fixture
def log(qapp, saves, request):
    start_qt()
    with closing(GameFile.open(saves / f"{getattr(request, 'param', 'playing')}.plancia")) as file:
        yield Log(file)


@pytest.fixture
def printed(tmp_path, monkeypatch):
    """The text of each page. Nothing may be cut short."""
    monkeypatch.setattr(Pen, "shortened", lambda _, line, *__: pytest.fail(f"{line} is cut short"))

    def pages(report):
        save_pdf(report, tmp_path / "out.pdf", "a4")
        return [" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "out.pdf", strict=True).pages]

    return pages


def whole(log):
    return Report.of(log, list(range(1, log.turn_count() + 1)))


@pytest.mark.parametrize("log", ["over"], indirect=True)
def test_only_what_a_turn_changed_is_drawn(log):
    heights = {"person": set(), "event": set(), "tracks": set(), "offices": set()}
    for record in (turn.record for turn in whole(log).turns[:-1]):
        before, after, height = record.before, record.after, KIT.printed_height(record, 680)
        if record.turn.seat == 0:
            heights["person"].add(height)
        elif before.units != after.units:
            heights["offices"].add(height)
        elif before.cards == after.cards and before.board == after.board and before.heads == after.heads:
            if [seat.counsels for seat in before.seats] != [seat.counsels for seat in after.seats]:
                continue
            heights["tracks" if record.changes else "event"].add(height)
    assert heights["person"] == heights["event"] == {0}
    assert 0 < min(heights["tracks"]) <= max(heights["tracks"]) < min(heights["offices"])


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_bots_move_is_one_page_with_the_company(log, printed, language):
    set_language(language)
    moved = [t.record for t in whole(log).turns if t.is_bot and t.record.before.units != t.record.after.units]
    (page,) = printed(Report.of(log, [moved[-1].number]))
    for shown in (words.card("controlling"), words.competence("influence")):
        assert say(shown) in page
    assert tr("company.leading") in page


def test_every_page_keeps_within_the_paper(log):
    sheet = PaperSize.named("letter")
    pages = [*lay_out(whole(log), sheet), *lay_out(packing_report(log), sheet)]
    assert all(page.filled + page.footer.height <= sheet.body.height() for page in pages)


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_packing_page_has_every_piece_and_no_secret(log, printed, language):
    set_language(language)
    report = packing_report(log)
    record, (page,), plain = report.turns[0].record, printed(report), as_text(report)
    for office, unit in record.after.units.items():
        assert f"{say(words.office(record.facts, office))}: {say(words.unit(record.after, unit))}" in plain
    for shown in (page, plain):
        assert "<b>Marta</b>" in shown
        assert tr("company.first") in shown
        assert not any(ending in shown for ending in ("37,000", "87,000", "37.000", "87.000"))


@pytest.mark.parametrize("log", ["over"], indirect=True)
def test_the_final_count_prints_the_standings(log, printed):
    report = Report.of(log, [log.turn_count()])
    page = printed(report)[0]
    assert tr("company.track.main") in page
    assert all(page.count(say(words.money(seat.cash))) >= 2 for seat in report.turns[0].record.after.seats)
