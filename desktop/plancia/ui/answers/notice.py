"""A line that is laid over part of the green panel, so that saying it moves nothing."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from plancia.engine.text import Word
from plancia.ui.i18n import say
from plancia.ui.paint.pen import LEFT, drawing
from plancia.ui.paint.rects import inset
from plancia.ui.paint.text_metrics import text_height
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import SEMIBOLD, SMALLEST_TEXT, font

_PADDING = 8
_LARGEST = 17


class Notice(QWidget):
    """Shows a few words on a ground of its own, as large as they fit. Clicks pass through to what it covers."""

    def __init__(self, parent: QWidget, ground: str) -> None:
        """`ground` names a pale colour of the theme."""
        super().__init__(parent)
        self._ground = ground
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def set_words(self, words: Word | None) -> None:
        """Shows the words, or for None hides the notice."""
        self.setAccessibleName(say(words or ""))
        self.setVisible(words is not None)
        self.raise_()
        self.update()

    def text(self) -> str:
        return self.accessibleName()

    def fits(self, size: int = SMALLEST_TEXT) -> bool:
        """Returns whether the words are whole in a font of that size."""
        return text_height(self.text(), font(size, SEMIBOLD), self.width() - 2 * _PADDING) <= self.height()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = next(filter(self.fits, range(_LARGEST, SMALLEST_TEXT, -1)), SMALLEST_TEXT)
        with drawing(self, look().theme) as pen:
            rect = QRectF(self.rect())
            pen.box(rect, getattr(pen.theme, self._ground), None, 12)
            pen.paragraph(inset(rect, _PADDING, 0), self.text(), font(size, SEMIBOLD), pen.theme.on_badge, LEFT)
