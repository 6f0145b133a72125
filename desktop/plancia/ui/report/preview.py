"""The pages as they will print, in a scrolling column."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from plancia.storage.format import RefusedFile
from plancia.ui.i18n import tr
from plancia.ui.paint.pen import drawing
from plancia.ui.paint.rects import inset
from plancia.ui.report.pages import Page, Pages
from plancia.ui.report.paper import PaperSize
from plancia.ui.style.appearance import look
from plancia.ui.style.stylesheets import style_bars
from plancia.ui.style.theme import PAPER

_GAP = 16
_LARGEST_SCALE = 1.4


class Preview(QAbstractScrollArea):
    moved = Signal()
    """`current_page` may have changed."""
    damage_found = Signal(object)
    """A page could not be read again: the `RefusedFile`. It comes once for a set of pages, during painting."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.pages: Sequence[Page] = []
        self._sheet, self._is_damaged = PaperSize.named("a4"), False
        self.setAccessibleName(tr("report.preview"))
        style_bars(self)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Pages are as wide as the view, so a bar that came and went could resize them without end.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)
        self.verticalScrollBar().valueChanged.connect(self.moved)

    def show_pages(self, pages: Pages) -> None:
        self.pages, self._sheet, self._is_damaged = pages, pages.sheet, False
        self._fit_scroll_bar()
        self.verticalScrollBar().setValue(0)
        self.viewport().update()
        self.moved.emit()

    def current_page(self) -> int:
        """Returns the number, from 1, of a page in view: the first at the very top, the last at the very bottom."""
        bar = self.verticalScrollBar()
        return min(bar.value() * len(self.pages) // max(bar.maximum(), 1) + 1, len(self.pages))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, view = look().theme, QRectF(self.viewport().rect())
        with drawing(self.viewport(), theme) as pen:
            pen.box(view, theme.window, radius=0)
            top = self.verticalScrollBar().value()
            for index in range(len(self.pages))[int(top / self._pitch()) :][: int(view.height() / self._pitch()) + 2]:
                rect = self._page_rect(index)
                if rect.intersects(QRectF(event.rect())):
                    pen.box(rect.translated(0, 3), theme.divider, radius=3)
                    pen.box(rect, PAPER.window, theme.divider, radius=2)
                    with pen.saved() as painter:
                        painter.translate(rect.topLeft())
                        painter.scale(self._scale(), self._scale())
                        self._draw_page(index, painter)
            if self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
                pen.box(inset(view, 1), None, theme.outline, 8, 2)

    def _draw_page(self, index: int, painter: QPainter) -> None:
        try:
            self.pages[index].draw(painter)
        except RefusedFile as error:
            if not self._is_damaged:
                self._is_damaged = True
                self.damage_found.emit(error)

    def resizeEvent(self, event: QResizeEvent) -> None:
        bar = self.verticalScrollBar()
        progress = bar.value() / (bar.maximum() + bar.pageStep())
        self._fit_scroll_bar()
        bar.setValue(round(progress * (bar.maximum() + bar.pageStep())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self.verticalScrollBar()
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            bar.setValue(0 if event.key() == Qt.Key.Key_Home else bar.maximum())
        else:
            super().keyPressEvent(event)

    def _fit_scroll_bar(self) -> None:
        length = round(len(self.pages) * self._pitch() + _GAP) if self.pages else 0
        bar, height = self.verticalScrollBar(), max(self.viewport().height(), 1)
        bar.setRange(0, max(length - height, 0))
        bar.setPageStep(height)

    def _scale(self) -> float:
        return min(max(self.viewport().width() - 2 * _GAP, 1) / self._sheet.width, _LARGEST_SCALE)

    def _pitch(self) -> float:
        return self._sheet.height * self._scale() + _GAP

    def _page_rect(self, index: int) -> QRectF:
        width = self._sheet.width * self._scale()
        top = _GAP + index * self._pitch() - self.verticalScrollBar().value()
        return QRectF((self.viewport().width() - width) / 2, top, width, self._pitch() - _GAP)
