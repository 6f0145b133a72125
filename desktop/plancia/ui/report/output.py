"""Sends a report to a PDF file or a printer."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrinter

from plancia.engine.text import UserError
from plancia.storage.files import replacing
from plancia.ui.application import NAME
from plancia.ui.i18n import tr
from plancia.ui.report.content import Report, joined
from plancia.ui.report.layout import Page, lay_out
from plancia.ui.report.paper import DPI, Sheet, page_size
from plancia.ui.report.pdf_text import with_true_characters


def save_pdf(report: Report, path: Path, paper: str) -> None:
    """`paper` is "a4", "letter" or "system". Raises `WriteError`, leaving any earlier file intact."""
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
        _paint(lay_out(report, Sheet.named(paper)), writer)
        draft.write_bytes(with_true_characters(bytes(memory.data().data())))


def printer_for(report: Report, paper: str) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(page_size(paper))
    printer.setDocName(_document_title(report))
    printer.setCreator(NAME)
    return printer


def print_report(report: Report, printer: QPrinter) -> None:
    """On the printer's paper, with its page range, order and copies. Raises `UserError`."""
    printer.setFullPage(True)
    printer.setResolution(DPI)
    sheet = Sheet.of(printer.pageLayout().fullRect(QPageLayout.Unit.Point).size())
    pages = _pages_to_print(lay_out(report, sheet), printer)
    if printer.outputFileName():
        with replacing(Path(printer.outputFileName())) as draft:
            printer.setOutputFileName(str(draft))
            _paint(pages, printer)
            draft.write_bytes(with_true_characters(draft.read_bytes()))
    else:
        _paint(pages, printer)
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise UserError("report.error.printer")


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


def _paint(pages: list[Page], device: QPagedPaintDevice) -> None:
    """The device should be at `DPI`: Qt multiplies letter spacing by its resolution, on top of the painter's scale."""
    painter = QPainter()
    if not painter.begin(device):
        raise UserError("report.error.printer")
    try:
        for index, page in enumerate(pages):
            if index and not device.newPage():
                raise UserError("report.error.printer")
            scale = device.width() / page.sheet.width
            painter.resetTransform()
            painter.scale(scale, scale)
            page.draw(painter)
    finally:
        painter.end()


def _document_title(report: Report) -> str:
    return joined(tr("report.title"), report.title, report.name)
