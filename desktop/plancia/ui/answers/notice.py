"""A line that is laid over part of the green panel, so that saying it moves nothing."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from plancia.engine.text import Word
from plancia.ui.i18n import say
from plancia.ui.paint.pen import LEFT, drawing
from plancia.ui.paint.rects import inset
from plancia.ui.paint.text_metrics import text_height, text_width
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

    def fits(self) -> bool:
        """Returns whether the words are shown whole."""
        return self._holds(self.text(), SMALLEST_TEXT)

    def _holds(self, words: str, size: int) -> bool:
        return text_height(words, font(size, SEMIBOLD), self.width() - 2 * _PADDING) <= self.height()

    def _layout(self) -> tuple[str, int]:
        """Returns the words and their size. They take one line if they can, or else break after the first sentence."""
        words, sizes = self.text(), range(_LARGEST, SMALLEST_TEXT - 1, -1)
        for size in sizes[:-1]:
            if text_width(words, font(size, SEMIBOLD)) <= self.width() - 2 * _PADDING:
                return words, size
        layouts = ((lines, size) for lines in (words.replace(". ", ".\n", 1), words) for size in sizes)
        return next((layout for layout in layouts if self._holds(*layout)), (words, SMALLEST_TEXT))

    def paintEvent(self, event: QPaintEvent) -> None:
        words, size = self._layout()
        with drawing(self, look().theme) as pen:
            rect = QRectF(self.rect())
            pen.box(rect, getattr(pen.theme, self._ground), None, 12)
            pen.paragraph(inset(rect, _PADDING, 0), words, font(size, SEMIBOLD), pen.theme.on_badge, LEFT)
