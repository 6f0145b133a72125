"""Previews the summary, and prints, saves or copies it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QDialog, QFileDialog, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from plancia.engine.text import UserError, text
from plancia.match.log import Log
from plancia.storage.files import completed, refuse_if_game, safe_stem
from plancia.storage.format import RefusedFile
from plancia.ui.answers.text_input import NoteField
from plancia.ui.boards.kit import kit_of
from plancia.ui.controls.basic import Button, Label
from plancia.ui.controls.segmented_control import SegmentedControl
from plancia.ui.dialogs.file_dialogs import documents_folder
from plancia.ui.dialogs.message_boxes import show_error
from plancia.ui.dialogs.progress import waiting
from plancia.ui.i18n import tr
from plancia.ui.report.content import Report, paragraphs
from plancia.ui.report.layout import lay_out
from plancia.ui.report.output import can_choose_printer, pdf_target, print_report, printer_for, save_pdf
from plancia.ui.report.packing import packing_report
from plancia.ui.report.pages import Progress, part_of, unwatched
from plancia.ui.report.paper import PAGE_SIZES, PaperSize, resolve_paper
from plancia.ui.report.preview import Preview
from plancia.ui.report.round_stepper import RoundStepper
from plancia.ui.style.theme import SEMIBOLD, font, label_font, title_font

SCOPES = ("last", "round", "all")
PACK = "pack"
LAYOUTS = ("brief", "full")
_MANY_TURNS = ("round", "all")
"""The scopes that come in either layout."""
_TITLES = {"last": "report.title", "round": "report.title.round", "all": "report.title.all", PACK: "report.pack.title"}

_PREFERRED_SIZE = QSize(1180, 940)
_COLUMN_WIDTH = 372
_TYPING_PAUSE_MS = 300


class SummaryDialog(QDialog):
    """The dialog that previews, prints, saves or copies a summary.

    Raises `RefusedFile` if the latest turn cannot be read. Later failures it reports itself.
    """

    paper_chosen = Signal(str)
    damage_found = Signal(object)
    """A turn could not be read: the `RefusedFile`."""
    notes_written = Signal(str)
    """Once, as it closes, if they were edited."""

    def __init__(
        self, log: Log, paper: str, parent: QWidget | None = None, scope: str = "last", notes: str | None = None
    ) -> None:
        """Opens on a scope of turns. With `notes`, the page for packing away has a box to change them."""
        rounds, paper = log.rounds(), resolve_paper(paper)
        read = Report.brief_of if scope in _MANY_TURNS else Report.of
        report = packing_report(log) if scope == PACK else read(log, log.turns_in(scope))
        pages = lay_out(report, PaperSize.named(paper))
        super().__init__(parent)
        self._log, self._report, self._pages, self._rounds = log, report, pages, rounds
        self._scope, self._layout, self._paper = scope, LAYOUTS[0], paper

        offered = (*SCOPES, PACK) if kit_of(log.file.game).packs_away else SCOPES
        self.scopes = SegmentedControl({name: tr(f"report.scope.{name}") for name in offered}, scope)
        self.stepper = RoundStepper(list(rounds))
        self.layouts = SegmentedControl({name: tr(f"report.layout.{name}") for name in LAYOUTS}, self._layout)
        self.papers = SegmentedControl({name: tr(f"report.paper.{name}") for name in PAGE_SIZES}, self._paper)
        self.print_button = Button(tr("report.print"), kind="primary")
        self.save_button = Button(tr("report.save"))
        self.copy_button = Button(tr("report.copy"))
        self.close_button = Button(tr("report.close"))
        self.preview = Preview()
        self.heading = Label("", title_font(28))
        self.page_number = Label("", font(15), "soft")
        self.confirmation = Label("", font(15, SEMIBOLD), "good")
        self._has_notes, self._are_notes_edited = notes is not None, False
        self.notes = NoteField()
        self.notes.setPlainText(notes or "")
        self._notes_heading = Label(tr("report.notes"), label_font(), "soft")
        self._layout_heading = Label(tr("report.layout"), label_font(), "soft")
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._previewed = self._choices()
        self._arrange()
        self._show_scope()

        self.scopes.chosen.connect(self.choose_scope)
        self.stepper.chosen.connect(self._read_turns)
        self.layouts.chosen.connect(self._choose_layout)
        self.papers.chosen.connect(self._choose_paper)
        self.preview.moved.connect(self._show_page_number)
        self.preview.damage_found.connect(self.damage_found, Qt.ConnectionType.QueuedConnection)
        self.print_button.clicked.connect(self._print)
        self.save_button.clicked.connect(self._save)
        self.copy_button.clicked.connect(self._copy)
        self.close_button.clicked.connect(self.reject)
        self.notes.textChanged.connect(self._note_edit)
        self.notes.entered.connect(self.print_button.setFocus)
        self._typing.timeout.connect(self._preview_notes)
        self.finished.connect(self._hand_in_notes)

        room = parent.window().size() if parent else _PREFERRED_SIZE
        self.resize(_PREFERRED_SIZE.boundedTo(room.boundedTo(self.screen().availableSize()) - QSize(32, 48)))
        self.print_button.setFocus()
        self.preview.show_pages(pages)

    def _arrange(self) -> None:
        side = QWidget()
        side.setFixedWidth(max(_COLUMN_WIDTH, self.scopes.sizeHint().width()))
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 8, 0, 0)
        column.setSpacing(8)
        column.addWidget(self.heading)
        column.addWidget(self.page_number)
        column.addSpacing(8)
        column.addLayout(_headed(Label(tr("report.scope"), label_font(), "soft"), self.scopes))
        column.addWidget(self.stepper)
        column.addSpacing(8)
        pair = QHBoxLayout()
        pair.addLayout(_headed(self._layout_heading, self.layouts))
        pair.addLayout(_headed(Label(tr("report.paper"), label_font(), "soft"), self.papers))
        column.addLayout(pair)
        self.notes.setAccessibleName(tr("report.notes"))
        self.notes.setPlaceholderText(tr("report.notes.hint"))
        self.notes.setMinimumHeight(64)
        self.notes.setMaximumHeight(260)
        column.addSpacing(8)
        column.addWidget(self._notes_heading)
        column.addWidget(self.notes, 1)
        column.addStretch()
        for widget in (self.confirmation, self.print_button, self.save_button):
            column.addWidget(widget)
        last_row = QHBoxLayout()
        last_row.addWidget(self.copy_button, 3)
        last_row.addWidget(self.close_button, 2)
        column.addLayout(last_row)
        for button in (self.print_button, self.save_button, self.copy_button, self.close_button):
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

        self.preview.setMinimumWidth(320)
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 4, 16, 16)
        row.setSpacing(16)
        row.addWidget(self.preview, 1)
        row.addWidget(side)

    def _show_scope(self) -> None:
        self.heading.set_words(title := tr(_TITLES[self._scope]))
        self.setWindowTitle(title)
        self.stepper.setVisible(self._scope == "round")
        for control in (self._layout_heading, self.layouts):
            control.setVisible(self._scope in _MANY_TURNS)
        for widget in (self._notes_heading, self.notes):
            widget.setVisible(self._scope == PACK and self._has_notes)

    def _note_edit(self) -> None:
        self._are_notes_edited = True
        self._typing.start()

    def _changed_notes(self) -> str | None:
        return self.notes.toPlainText() if self._are_notes_edited else None

    def _hand_in_notes(self) -> None:
        self._typing.stop()
        if (notes := self._changed_notes()) is not None:
            self._are_notes_edited = False
            self.notes_written.emit(notes)

    def _catch_up(self) -> None:
        """Lays out the notes just typed, so that what goes out includes them."""
        if self._typing.isActive():
            self._read_turns()

    def choose_scope(self, scope: str) -> None:
        """Previews other turns, behind a progress bar if that takes long."""
        self._scope = scope
        self.scopes.set_current(scope)
        self._show_scope()
        self._read_turns()

    def _choose_layout(self, layout: str) -> None:
        self._layout = layout
        self._read_turns()

    def _choices(self) -> tuple[str, int, str, str]:
        return self._scope, self.stepper.round, self._layout, self._paper

    def _choose_paper(self, paper: str) -> None:
        self._paper = paper
        self._read_turns()
        if self._paper == paper:
            self.paper_chosen.emit(paper)

    def _read_turns(self) -> None:
        """Reads the chosen turns. If that fails or is cancelled, the choices go back to those of the pages on show."""
        self._typing.stop()
        with self._reporting_failure(), waiting(self, text("report.working.preview")) as progress:
            self._preview(progress)
        self._scope, shown_round, self._layout, self._paper = self._previewed
        self.layouts.set_current(self._layout)
        self.scopes.set_current(self._scope)
        self.papers.set_current(self._paper)
        self.stepper.show_round(shown_round)
        self._show_scope()

    def _preview_notes(self) -> None:
        """Lays the notes out without a progress dialog, which would take the keys that are being typed."""
        with self._reporting_failure():
            self._preview(unwatched)

    def _preview(self, progress: Progress) -> None:
        read = 0.7 if self._is_brief() else 0  # a full report is read as it is laid out
        report = self._chosen_report(part_of(progress, 0, read))
        pages = lay_out(report, PaperSize.named(self._paper), part_of(progress, read, 1))
        self._report, self._pages, self._previewed = report, pages, self._choices()
        self.preview.show_pages(pages)

    def _is_brief(self) -> bool:
        return self._scope in _MANY_TURNS and self._layout == "brief"

    def _chosen_report(self, progress: Progress) -> Report:
        if self._scope == PACK:
            return packing_report(self._log, self._changed_notes())
        turns = self._rounds[self.stepper.round] if self._scope == "round" else self._log.turns_in(self._scope)
        if self._is_brief():
            return Report.brief_of(self._log, _watched(turns, progress))
        return Report.of(self._log, turns)

    def _show_page_number(self) -> None:
        self.page_number.set_words(tr("report.page", page=self.preview.current_page(), pages=len(self.preview.pages)))

    def _print(self) -> None:
        self._catch_up()
        printer = printer_for(self._report, self._paper)
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(self.preview.pages))
        accepted = dialog.exec() == QDialog.DialogCode.Accepted
        dialog.deleteLater()
        if not accepted:
            if not can_choose_printer(printer):
                show_error(self, text("report.error.no-printer"))
            return
        file = pdf_target(printer)
        with self._reporting_failure(), waiting(self, text("report.working.print")) as progress:
            if file:
                refuse_if_game(file, self._log.file.path)
            print_report(self._report, printer, progress)
            self.confirmation.set_words(self._saved_as(file) if file else tr("report.printed"))

    def _save(self) -> None:
        self._catch_up()
        chosen, _ = QFileDialog.getSaveFileName(
            self, tr("report.save.title"), str(self._suggested_path()), tr("report.save.filter")
        )
        if not chosen:
            return
        path = Path(chosen)
        with self._reporting_failure(), waiting(self, text("report.working.save")) as progress:
            refuse_if_game(path, self._log.file.path)
            path = completed(path, ".pdf")
            save_pdf(self._report, path, self._paper, progress, self._pages)
            self.confirmation.set_words(self._saved_as(path))

    def _copy(self) -> None:
        self._catch_up()
        with self._reporting_failure(), waiting(self, text("report.working.copy")) as progress:
            pieces, count = list[str](), len(self._report.turns)
            for piece in paragraphs(self._report):
                progress(min(len(pieces) / count, 1))
                pieces.append(piece)
            QGuiApplication.clipboard().setText("\n\n".join(pieces))
            self.confirmation.set_words(tr("report.copied"))

    def _saved_as(self, path: Path) -> str:
        name = self.confirmation.fontMetrics().elidedText(path.name, Qt.TextElideMode.ElideMiddle, _COLUMN_WIDTH - 16)
        return tr("report.saved", file=name)

    def _suggested_path(self) -> Path:
        report, first = self._report, self._report.turns[0]
        parts = {"round": [first.when], "all": []}.get(self._scope, [first.when, first.title])
        stem = " - ".join(map(safe_stem, [report.name or report.title, *parts]))
        return documents_folder() / f"{stem}.pdf"

    @contextmanager
    def _reporting_failure(self) -> Iterator[None]:
        self.confirmation.set_words("")
        try:
            yield
        except RefusedFile as error:
            self.damage_found.emit(error)
        except UserError as error:
            show_error(self, error.text)


def _headed(heading: Label, choice: SegmentedControl) -> QVBoxLayout:
    choice.setAccessibleName(heading.text())
    column = QVBoxLayout()
    column.addWidget(heading)
    column.addWidget(choice)
    return column


def _watched(turns: list[int], progress: Progress) -> Iterator[int]:
    for done, turn in enumerate(turns):
        progress(done / len(turns))
        yield turn
