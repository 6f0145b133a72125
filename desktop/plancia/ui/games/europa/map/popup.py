"""Provides the small window that the search and the legend open over the map."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPaintEvent
from PySide6.QtWidgets import QDialog, QWidget

from plancia.engine.text import Word
from plancia.ui.i18n import say
from plancia.ui.paint.pen import drawing
from plancia.ui.paint.rects import inset
from plancia.ui.style.appearance import look


class Popup(QDialog):
    """Takes every key while it is open, so that none answers the question. Esc or a click outside closes it."""

    def __init__(self, parent: QWidget, name: Word) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setAccessibleName(say(name))
        self._over = parent

    def open_at(self, corner: QPoint) -> None:
        """Shows it with its top left at a point of the map."""
        self.move(self._over.mapToGlobal(corner))
        self.show()

    def announce(self, words: str) -> None:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, words))

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            pen.fill(QRectF(self.rect()), pen.theme.mat)
            pen.box(inset(QRectF(self.rect()), 1), None, pen.theme.outline, 2, 2)
