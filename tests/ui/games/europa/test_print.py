"""Europa's turn summary, and the page for packing a game away."""

from contextlib import closing

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QGuiApplication

from plancia.games.europa import words
from plancia.match.log import Log
from plancia.storage.gamefile import GameFile
from plancia.ui.i18n import say, set_language, tr
from plancia.ui.paint.pen import Pen
from plancia.ui.report.content import Report, as_text
from plancia.ui.report.dialog import SummaryDialog
from plancia.ui.report.layout import lay_out
from plancia.ui.report.output import save_pdf
from plancia.ui.report.packing import packing_report
from plancia.ui.report.paper import PaperSize
from plancia.ui.system.qt_startup import start_qt
from tests.support import europa_mats as games


@pytest.fixture(scope="module")
def saves(tmp_path_factory):
    folder = tmp_path_factory.mktemp("europa")
    wordy = games.new_game(bots=1)
    wordy.notes = "x\n" * 1000
    recipes = {
        "card": (games.new_game(), games.card_played(round=2)),
        "passes": (games.new_game(), lambda scene: scene.latest.after.round > 1 and scene.latest.after.passes),
        "crowded": (games.crowd(games.new_game(bots=5)), lambda scene: scene.latest.turn.seat == 0),
        "wordy": (wordy, lambda scene: True),
        "over": (games.new_game(bots=2),),
    }
    return {name: games.store(folder / f"{name}.plancia", *recipe) for name, recipe in recipes.items()}


@pytest.fixture
def log(qapp, saves, request):
    start_qt()
    with closing(GameFile.open(saves[request.param])) as file:
        yield Log(file)


@pytest.fixture
def printed(tmp_path, monkeypatch):
    """The text of each page. Nothing may be cut short."""
    monkeypatch.setattr(Pen, "shortened", lambda _, words, *__: pytest.fail(f"{words} is cut short"))

    def pages(report):
        save_pdf(report, tmp_path / "out.pdf", "a4")
        return [" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "out.pdf", strict=True).pages]

    return pages


def game(*names):
    return pytest.mark.parametrize("log", names, indirect=True)


@game("card")
def test_a_bots_turn_is_one_page_with_its_mat_and_card_but_no_path(log, printed):
    report = Report.of(log, [log.turn_count()])
    (turn,), (page,) = report.turns, printed(report)
    record = turn.record
    card = record.facts.card(record.after.seats[record.turn.seat].deck.in_play)
    assert all(word in page for word in ("Available", "Manpower", say(words.action(card, card.actions[0]))))
    on_the_way = {say(step.event.text) for step in record.steps if step.event.path}
    assert on_the_way
    assert not on_the_way & {step.action for step in turn.steps}
    assert "Small Towns" in turn.unchanged
    assert "(0)" not in turn.unchanged


@game("over")
def test_final_scoring_prints_the_score_sheet(log, printed):
    report = Report.of(log, [log.turn_count()])
    page = printed(report)[0]
    assert tr("mat.score.entered") in page
    assert all(str(seat.score) in page for seat in report.turns[0].record.status.seats)


@game("passes")
@pytest.mark.parametrize("language", ["en", "it"])
def test_the_packing_page_holds_the_round_and_every_pile(log, printed, language):
    set_language(language)
    report = packing_report(log)
    state = report.turns[0].record.after
    table, *mats = ({entry.label: entry.items for entry in section.entries} for section in report.sections)
    assert table[tr("mat.page.round")][:2] == [say(words.when(state)), tr("europa.phase.actions")]
    for label, realms in (("mat.order", state.in_turn_order()), ("mat.pack.passes", [state.seats[state.passes[0]]])):
        assert all(
            item.endswith(say(words.realm(realm))) for item, realm in zip(table[tr(label)], realms, strict=False)
        )
    assert say(words.realm(state.seats[state.passes[0]])) in table[tr("europa.figure.event_taken")]
    assert {tr("mat.empire"), tr("mat.curia")} <= set(table)
    for bot, mat in zip(state.bots, mats, strict=True):
        for pile in ("draw", "used", "focus", "out", "removed"):
            cards = getattr(bot.deck, pile)
            listed = " ".join(mat[tr(f"mat.pack.pile.{pile}", count=len(cards))])
            assert all(say(words.card(log.facts.card(card))) in listed for card in cards)
    paper, plain = "".join(printed(report)).replace(" ", ""), as_text(report)
    for entry in (entry for section in report.sections for entry in section.entries):
        assert all(item in plain for item in entry.items)
        assert entry.drawn or all(item.replace(" ", "") in paper for item in entry.items)


@game("crowded")
@pytest.mark.parametrize("language", ["en", "it"])
def test_the_packing_page_has_every_name_and_the_notes_as_typed(log, printed, language):
    set_language(language)
    report = packing_report(log)
    for text in (" ".join(printed(report)), as_text(report)):
        for expected in ("<b>Marta</b> owes {0} ducats.", "Last line.", "Navarra", "Marocco", "Aquitania", "188"):
            assert expected in text


@game("crowded", "wordy")
def test_the_packing_page_keeps_within_the_paper(log):
    sheet = PaperSize.named("letter")
    assert all(page.filled + page.footer.height <= sheet.body.height() for page in lay_out(packing_report(log), sheet))


@game("passes")
def test_the_dialog_offers_packing_away(log, qtbot):
    dialog = SummaryDialog(log, "a4", None, scope="pack")
    qtbot.addWidget(dialog)
    for scope, packed in (("pack", True), ("last", False), ("pack", True)):
        dialog.scopes.buttons[scope].click()
        dialog.copy_button.click()
        assert (tr("mat.pack.passes") in QGuiApplication.clipboard().text()) == packed
