"""Shows that a bot is thinking."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from plancia.engine.text import Word, text
from plancia.ui.i18n import say
from plancia.ui.paint.pen import drawing
from plancia.ui.paint.rects import square
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import SEMIBOLD, font

_DOTS = 3


class ThinkingIndicator(QWidget):
    """Shows moving dots while a bot thinks, and a still tick once it has decided."""

    def __init__(self, name: Word) -> None:
        super().__init__()
        self._name = name
        self._beat = 0
        self._pulse = QTimer(self, interval=220)
        self._pulse.timeout.connect(self._advance)
        self.setFixedHeight(26)
        self.set_thinking(True)

    def set_thinking(self, thinking: bool) -> None:
        self._pulse.start() if thinking else self._pulse.stop()
        self.setAccessibleName(say(text("thinking.busy" if thinking else "thinking.done", name=self._name)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with drawing(self, look().theme) as pen:
            if self._pulse.isActive():
                for dot in range(_DOTS):
                    pen.disc(square(7 + 15 * dot, rect.center().y(), 13 if dot == self._beat else 7), pen.theme.badge)
            else:
                pen.tick(square(22, rect.center().y(), 18), pen.theme.badge, 3)
            pen.text(rect.adjusted(54, 0, 0, 0), self.accessibleName(), font(16, SEMIBOLD), pen.theme.on_question)

    def _advance(self) -> None:
        self._beat = (self._beat + 1) % _DOTS
        self.update()
