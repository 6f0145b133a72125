import re

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrinter

from plancia.engine.text import UserError
from plancia.storage.files import WriteError
from plancia.ui import i18n
from plancia.ui.report.content import Report
from plancia.ui.report.output import print_report, printer_for, save_pdf

pytestmark = pytest.mark.usefixtures("fonts")

A4, LETTER, A5 = (595, 842), (612, 792), (420, 595)


@pytest.fixture
def report(log_of):
    log = log_of("round-3")
    return Report.of(log, log.all_turns())


@pytest.fixture
def out(tmp_path):
    return tmp_path / "riepilogo è qui.pdf"


@pytest.fixture
def printer(report, out):
    printer = printer_for(report, "a4")
    printer.setOutputFileName(str(out))
    return printer


def sizes(path):
    return {(round(page.mediabox.width), round(page.mediabox.height)) for page in PdfReader(path).pages}


def numbers(pages):
    return [int(page.rpartition("Page ")[2].split()[0]) for page in pages]


@pytest.mark.parametrize(("paper", "size"), [("a4", A4), ("letter", LETTER)])
def test_pages_have_the_size_of_the_paper(report, out, paper, size):
    save_pdf(report, out, paper)
    assert sizes(out) == {size}


@pytest.mark.parametrize(("region", "size"), [("it_IT", A4), ("en_GB", A4), ("en_US", LETTER), ("fr_CA", LETTER)])
def test_the_system_paper_is_the_one_used_where_the_user_lives(report, out, monkeypatch, region, size):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    save_pdf(report, out, "system")
    assert sizes(out) == {size}


@pytest.mark.parametrize(
    ("language", "paper", "footer"), [("en", "letter", "Page {} of {}"), ("it", "a4", "Pagina {} di {}")]
)
def test_every_step_is_real_text_whole_on_one_numbered_page(log_of, out, pages_of, language, paper, footer):
    i18n.set_language(language)
    log = log_of("finished")
    save_pdf(Report.of(log, log.all_turns()), out, paper)
    pages = pages_of(out)
    assert all(page.endswith(footer.format(n, len(pages))) for n, page in enumerate(pages, 1))

    # Lines may break anywhere, so spaces and dashes are left out. No step matches across a form feed.
    rest = re.sub("[ –]", "", "\f".join(pages))
    events = [step.event for number in log.all_turns() for step in log.turn(number).steps]
    assert rest.count("§") == sum(bool(event.rule) for event in events)
    for event in events:
        words = i18n.say(event.text) + i18n.sentences((*event.where, *event.why))
        words += f"§{i18n.tr(event.rule)}" if event.rule else ""
        _, found, rest = rest.partition(re.sub("[ –]", "", words))
        assert found, words


def test_spaces_and_apostrophes_copy_as_themselves(report, out):
    save_pdf(report, out, "a4")
    assert "Then it is Marta’s turn" in PdfReader(out).pages[-1].extract_text()


def test_the_spaced_capitals_of_the_board_stay_whole_words(report, printer, out, pages_of):
    i18n.set_language("it")
    save_pdf(report, out, "a4")
    assert "COLONNA DI DADI" in " ".join(pages_of(out))
    print_report(report, printer)
    assert "COLONNA DI DADI" in " ".join(pages_of(out))


def test_names_stay_text(log_of, out, pages_of):
    log = log_of("odd-names")
    save_pdf(Report.of(log, log.rounds()[2]), out, "a4")
    words = " ".join(pages_of(out))
    assert "<b>Zoë</b> 100% {0} %1 & ../x’s turn" in words
    assert "W" * 40 + "’sturn" in words.replace(" ", "")


@pytest.mark.parametrize(("target", "cause"), [("missing/out.pdf", "cause.gone"), ("folder", "cause.folder")])
def test_an_unwritable_path_gives_the_cause_and_leaves_nothing_behind(report, tmp_path, target, cause):
    (tmp_path / "folder").mkdir()
    with pytest.raises(WriteError) as refusal:
        save_pdf(report, tmp_path / target, "a4")
    assert i18n.tr(cause) in i18n.say(refusal.value.text)
    assert [path.name for path in tmp_path.rglob("*")] == ["folder"]


def test_printing_uses_the_paper_of_the_printer(report, printer, out):
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A5))
    print_report(report, printer)
    assert sizes(out) == {A5}


def test_printing_honours_page_range_and_order(log_of, printer, out, pages_of):
    report = Report.of(log := log_of("finished"), log.all_turns())
    printer.setPrintRange(QPrinter.PrintRange.PageRange)
    printer.setPageRanges(QPageRanges.fromString("1,3-4"))
    printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    print_report(report, printer)
    assert numbers(pages_of(out)) == [4, 3, 1]


@pytest.mark.parametrize(("collate", "expected"), [(True, [1, 2, 1, 2]), (False, [1, 1, 2, 2])])
def test_copies_are_made_for_a_printer_that_makes_none(report, printer, out, pages_of, collate, expected):
    printer.setPrintRange(QPrinter.PrintRange.PageRange)
    printer.setFromTo(1, 2)
    printer.setCopyCount(2)
    printer.setCollateCopies(collate)
    print_report(report, printer)
    assert numbers(pages_of(out)) == expected


def test_a_range_beyond_the_last_page_prints_nothing_and_says_so(report, printer, out):
    printer.setPrintRange(QPrinter.PrintRange.PageRange)
    printer.setFromTo(90, 99)
    with pytest.raises(UserError) as refusal:
        print_report(report, printer)
    assert i18n.say(refusal.value.text).startswith("Nothing was printed")
    assert not out.exists()
