"""Shows a short note at a control, for where the layout has no line to spare."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from plancia.engine.text import Text
from plancia.ui.controls.basic import Label, discard
from plancia.ui.paint.pen import drawing
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import SEMIBOLD, font

_WIDTH = 380
_GAP = 4
_READING_MS = 7000


class Callout(Label):
    """Shows a note under `spot`, a rectangle of the screen, or else above it. It replaces the last and soon goes.

    A tooltip would not do, since macOS hides that as soon as the key is released.
    """

    def __init__(self, window: QWidget, spot: QRect, words: Text) -> None:
        super().__init__(words, font(15, SEMIBOLD), "on_badge")
        for earlier in window.findChildren(Callout):
            discard(earlier)
        self.setParent(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setContentsMargins(12, 7, 12, 7)
        width = min(_WIDTH, window.width())
        height = self.heightForWidth(width)
        spot = QRect(window.mapFromGlobal(spot.topLeft()), spot.size())
        fits_under = spot.bottom() + _GAP + height < window.height()
        top = spot.bottom() + _GAP if fits_under else spot.top() - _GAP - height
        self.setGeometry(
            max(0, min(spot.center().x() - width // 2, window.width() - width)), max(0, top), width, height
        )
        self.show()
        QTimer.singleShot(_READING_MS, self, self.deleteLater)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, self.text()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            pen.box(QRectF(self.rect()), pen.theme.badge, None, 10)
        super().paintEvent(event)


def call_out_at(control: QWidget, words: Text) -> None:
    """Shows a note at a control. The note disappears with the control, if that goes first."""
    callout = Callout(control.window(), QRect(control.mapToGlobal(QPoint()), control.size()), words)
    control.destroyed.connect(callout.deleteLater)
