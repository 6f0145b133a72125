"""Sends a report to a PDF file or a printer."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrintEngine, QPrinter, QPrinterInfo

from plancia.engine.text import UserError
from plancia.storage.files import replacing
from plancia.ui.application import NAME
from plancia.ui.i18n import tr
from plancia.ui.report.content import Report, joined
from plancia.ui.report.layout import Page, Progress, lay_out, part_of, unwatched
from plancia.ui.report.paper import DPI, Sheet, page_size
from plancia.ui.report.pdf_text import with_true_characters

_CUPS_OPTIONS = 0xFE00


def save_pdf(
    report: Report, path: Path, paper: str, progress: Progress = unwatched, pages: list[Page] | None = None
) -> None:
    """`paper` is "a4", "letter" or "system", and `pages` are the report on it, if it has been laid out already.

    Raises `WriteError`. Whatever stops it leaves any earlier file intact.
    """
    # Qt reports no cause when it cannot write, so it writes to memory and Python to the disk.
    memory = QBuffer()
    memory.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(memory)
    writer.setResolution(DPI)
    writer.setPageSize(page_size(paper))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(_document_title(report))
    writer.setCreator(NAME)
    with replacing(path) as draft:
        _paint(pages or lay_out(report, Sheet.named(paper)), writer, progress)
        draft.write_bytes(with_true_characters(bytes(memory.data().data())))


def printer_for(report: Report, paper: str) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(page_size(paper))
    printer.setDocName(_document_title(report))
    printer.setCreator(NAME)
    return printer


def print_report(report: Report, printer: QPrinter, progress: Progress = unwatched) -> None:
    """On the printer's paper, with its page range, order and copies. Raises `UserError`."""
    if not printer.outputFileName() and not _is_ready(printer):
        raise UserError("report.error.printer")
    printer.setFullPage(True)
    printer.setResolution(DPI)
    sheet = Sheet.of(printer.pageLayout().fullRect(QPageLayout.Unit.Point).size())
    pages = _pages_to_print(lay_out(report, sheet, part_of(progress, 0, 0.5)), printer)
    painting = part_of(progress, 0.5, 1)
    if printer.outputFileName():
        with replacing(Path(printer.outputFileName())) as draft:
            printer.setOutputFileName(str(draft))
            _paint(pages, printer, painting)
            draft.write_bytes(with_true_characters(draft.read_bytes()))
    else:
        _paint(pages, printer, painting)
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise UserError("report.error.printer")


def _is_ready(printer: QPrinter) -> bool:
    """Asked afresh, as Qt does not tell when CUPS turns a job away."""
    queue = QPrinterInfo.printerInfo(printer.printerName())
    return not queue.isNull() and queue.state() != QPrinter.PrinterState.Error


def _abandon(printer: QPrinter) -> None:
    """WORKAROUND: Qt cannot abort a CUPS job, and would send the pages so far.

    CUPS turns away a job of no copies. If the user asked for several, it takes the job and finds no page in range.
    """
    if not printer.abort():
        key = QPrintEngine.PrintEnginePropertyKey(_CUPS_OPTIONS)
        printer.printEngine().setProperty(key, ["copies", "0", "page-ranges", "999999"])


def _pages_to_print(pages: list[Page], printer: QPrinter) -> list[Page]:
    wanted, count = printer.pageRanges(), len(pages)
    if printer.printRange() == QPrinter.PrintRange.PageRange and not wanted.isEmpty():
        pages = [page for number, page in enumerate(pages, 1) if wanted.contains(number)]
    if not pages:
        raise UserError("report.error.no-pages", n=count)
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages = pages[::-1]
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return pages * copies if printer.collateCopies() else [page for page in pages for _ in range(copies)]


def _paint(pages: list[Page], device: QPagedPaintDevice, progress: Progress) -> None:
    """The device should be at `DPI`: Qt multiplies letter spacing by its resolution, on top of the painter's scale."""
    painter = QPainter()
    if not painter.begin(device):
        raise UserError("report.error.printer")
    try:
        for index, page in enumerate(pages):
            progress(index / len(pages))
            if index and not device.newPage():
                raise UserError("report.error.printer")
            scale = device.width() / page.sheet.width
            painter.resetTransform()
            painter.scale(scale, scale)
            page.draw(painter)
    except BaseException:
        if isinstance(device, QPrinter) and not device.outputFileName():
            _abandon(device)
        raise
    finally:
        painter.end()


def _document_title(report: Report) -> str:
    return joined(tr("report.title"), report.title, report.name)
