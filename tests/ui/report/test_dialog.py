import re
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, QRect, QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QAbstractButton, QDialog, QFileDialog, QMessageBox, QWidget

from plancia.ui import i18n
from plancia.ui.report.dialog import SummaryDialog
from plancia.ui.report.layout import Page
from plancia.ui.style.appearance import look

pytestmark = pytest.mark.usefixtures("fonts")


@pytest.fixture
def summary(qtbot, log_of):
    def open_dialog(game="round-3", parent=None):
        dialog = SummaryDialog(log_of(game), "a4", parent)
        qtbot.addWidget(dialog)
        dialog.show()
        return dialog

    return open_dialog


@pytest.fixture
def click(qtbot):
    return lambda button: qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


@pytest.fixture
def save_as(monkeypatch, click):
    """Saves under a name, as if typed into the file dialog. Returns the path that was suggested."""

    def save(dialog, path):
        suggested = []

        def choose(parent, title, suggestion, filters):
            suggested.append(Path(suggestion))
            return str(path), filters

        monkeypatch.setattr(QFileDialog, "getSaveFileName", choose)
        click(dialog.save_button)
        return suggested[0]

    return save


@pytest.fixture
def print_to(monkeypatch, click):
    """Prints to a file, after `adjust` has made the user's other choices in the print dialog."""

    def print_(dialog, path, adjust=lambda printer: None, answer=QDialog.DialogCode.Accepted):
        def choose(print_dialog):
            print_dialog.printer().setOutputFileName(str(path))
            adjust(print_dialog.printer())
            return answer

        monkeypatch.setattr(QPrintDialog, "exec", choose)
        click(dialog.print_button)

    return print_


@pytest.fixture
def copied(click):
    def copy(dialog):
        click(dialog.copy_button)
        return QGuiApplication.clipboard().text()

    yield copy
    QGuiApplication.clipboard().clear()


@pytest.fixture
def dark():
    look().set_theme("dark")
    yield
    look().set_theme("system")


def rounds_in(words):
    return {int(number) for number in re.findall(r"Round (\d+)", words)}


def error_of(dialog):
    box = dialog.findChild(QMessageBox)
    assert box.textFormat() == Qt.TextFormat.PlainText
    assert not dialog.confirmation.text()
    return box.text()


def test_it_opens_on_the_last_turn_and_confirms_a_copy(summary, copied):
    dialog = summary()
    assert dialog.page_number.text() == "Page 1 of 1"
    assert not dialog.confirmation.text()
    assert rounds_in(copied(dialog)) == {3}
    assert dialog.confirmation.isVisible()
    assert "clipboard" in dialog.confirmation.text()


def test_any_round_or_the_whole_game_can_be_chosen(summary, click, copied):
    dialog = summary()
    assert not dialog.stepper.isVisible()
    click(dialog.scopes.buttons["round"])
    for expected in ({3}, {2}, {1}, set()):
        assert rounds_in(copied(dialog)) == expected
        click(dialog.stepper.earlier)
        assert not dialog.confirmation.text()
    click(dialog.stepper.later)
    assert "Setup" in copied(dialog)
    click(dialog.scopes.buttons["all"])
    assert rounds_in(copied(dialog)) == {1, 2, 3}


@pytest.mark.parametrize(("scope", "title"), [("round", "Round summary"), ("all", "Game summary")])
def test_a_round_or_the_game_is_brief_until_all_of_it_is_asked_for(summary, click, copied, scope, title):
    dialog = summary()
    assert not dialog.layouts.isVisible()
    click(dialog.scopes.buttons[scope])
    assert dialog.windowTitle() == dialog.heading.text() == title
    assert "The score if the game ended here" in copied(dialog)
    assert "§" not in copied(dialog)
    click(dialog.layouts.buttons["full"])
    assert "§ Sail" in copied(dialog)


def test_a_finished_game_opens_on_its_result(launch, river_file, copied):
    player = launch(river_file(None))
    player.click(player.screen.bar.print)
    assert player.dialog.scopes.buttons["all"].isChecked()
    assert re.search(r"\n\n(BOT|Marta) wins\n\nFinal score", copied(player.dialog))


def test_the_paper_is_announced_previewed_and_saved(summary, qtbot, click, save_as, tmp_path):
    dialog = summary()
    with qtbot.waitSignal(dialog.paper_chosen) as signal:
        click(dialog.papers.buttons["letter"])
    assert signal.args == ["letter"]
    assert dialog.preview.pages[0].sheet.width == pytest.approx(8.5 * 96)
    save_as(dialog, tmp_path / "out.pdf")
    assert PdfReader(tmp_path / "out.pdf").pages[0].mediabox.height == 11 * 72
    assert dialog.confirmation.text() == "Saved as out.pdf."


def test_only_the_visible_pages_are_drawn(summary, qtbot, click, monkeypatch):
    dialog = summary("finished")
    click(dialog.scopes.buttons["all"])
    click(dialog.layouts.buttons["full"])
    pages, drawn = dialog.preview.pages, []
    monkeypatch.setattr(Page, "draw", lambda page, painter: drawn.append(page))
    qtbot.keyClick(dialog.preview, Qt.Key.Key_End)
    dialog.preview.grab()
    assert len(pages) > 5
    assert len(drawn) <= 3
    assert drawn[-1] is pages[-1]
    assert dialog.page_number.text() == f"Page {len(pages)} of {len(pages)}"


def test_a_safe_name_is_suggested_in_the_documents_folder(summary, save_as, monkeypatch, tmp_path):
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda kind: str(tmp_path))
    dialog = summary("odd-names")
    suggested = save_as(dialog, "")
    assert (suggested.parent, suggested.suffix) == (tmp_path, ".pdf")
    assert "Zoë" in suggested.name
    assert not set(suggested.name) & set("<>/")
    assert not list(tmp_path.iterdir())  # it was cancelled


def test_a_name_without_a_suffix_gets_one_and_replaces_nothing(summary, save_as, tmp_path):
    (tmp_path / "turn.pdf").write_text("mine")
    save_as(summary(), tmp_path / "turn")
    assert (tmp_path / "turn.pdf").read_text() == "mine"
    assert PdfReader(tmp_path / "turn-2.pdf").pages


@pytest.mark.parametrize("way", ["save_as", "print_to"])
def test_the_game_is_never_written_over(summary, saves, tmp_path, request, way):
    game = Path(shutil.copy(saves["round-3"], tmp_path / "game.pdf"))
    dialog = summary(game)
    (tmp_path / "aside").mkdir()
    request.getfixturevalue(way)(dialog, tmp_path / "aside" / ".." / "game.pdf")
    assert "game.pdf" in error_of(dialog)
    assert game.read_bytes() == saves["round-3"].read_bytes()


@pytest.mark.parametrize("way", ["save_as", "print_to"])
def test_an_unwritable_path_is_reported_with_its_cause(summary, tmp_path, request, way):
    dialog = summary()
    request.getfixturevalue(way)(dialog, tmp_path / "missing" / "out.pdf")
    assert i18n.tr("cause.gone") in error_of(dialog)


def test_printing_follows_the_print_dialog(summary, click, print_to, tmp_path, pages_of):
    def second_page_on_letter(printer):
        printer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
        printer.setPrintRange(QPrinter.PrintRange.PageRange)
        printer.setFromTo(2, 2)

    dialog, out = summary(), tmp_path / "out.pdf"
    click(dialog.scopes.buttons["all"])
    click(dialog.layouts.buttons["full"])
    print_to(dialog, out, answer=QDialog.DialogCode.Rejected)
    assert not out.exists()
    print_to(dialog, out, second_page_on_letter)
    [page] = pages_of(out)
    assert "Page 2 of" in page
    assert PdfReader(out).pages[0].mediabox.width == 8.5 * 72


@pytest.mark.usefixtures("dark")
@pytest.mark.parametrize("way", ["save_as", "print_to"])
def test_printing_from_the_dark_theme_gives_dark_grey_ink_on_white(summary, tmp_path, request, way):
    request.getfixturevalue(way)(summary(), tmp_path / "out.pdf")
    [page] = PdfReader(tmp_path / "out.pdf").pages
    fill, inks = None, []
    for operands, operator in page.get_contents().operations:
        if operator in (b"scn", b"SCN", b"rg", b"RG"):
            assert max(operands) - min(operands) < 0.05  # grey already, so a greyscale printer loses nothing
            fill = operands[0] if operator.islower() else fill
        elif operator == b"Tj":
            inks.append(fill)
    assert len(inks) > 500
    assert sum(ink > 0.35 for ink in inks) < 10  # only the letters on seat marks are white


@pytest.mark.usefixtures("dark")
def test_the_preview_is_white_paper_in_the_dark_theme(summary):
    dialog = summary()
    picture = dialog.preview.viewport().grab().toImage()
    assert picture.pixelColor(picture.width() // 2, 30).name() == "#ffffff"
    assert picture.pixelColor(picture.width() // 2, 8).lightness() < 60


@pytest.mark.parametrize("size", [(1280, 720), (1024, 700)])
def test_it_fits_a_small_laptop_in_italian(summary, click, save_as, tmp_path, qtbot, monkeypatch, size):
    i18n.set_language("it")
    window = QWidget()
    window.resize(*size)
    monkeypatch.setattr(type(window.screen()), "availableSize", lambda screen: window.size())
    dialog = summary(parent=window)
    click(dialog.scopes.buttons["round"])
    save_as(dialog, tmp_path / f"{'W' * 200}.pdf")
    qtbot.wait(1)
    assert window.rect().contains(dialog.rect())
    assert dialog.preview.width() > size[0] / 2
    for button in dialog.findChildren(QAbstractButton):
        assert dialog.rect().contains(QRect(button.mapTo(dialog, QPoint()), button.size()))
        assert button.width() >= button.sizeHint().width()
        assert button.accessibleName()
    dialog.setParent(None)


def test_looking_changes_nothing(summary, saves, click):
    before = saves["round-3"].read_bytes()
    dialog = summary()
    click(dialog.scopes.buttons["all"])
    click(dialog.close_button)
    assert not dialog.isVisible()
    assert saves["round-3"].read_bytes() == before
