"""Paints a list of steps in one widget, and takes the clicks on them."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAccessible, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QToolTip, QWidget

from plancia.ui.controls.basic import Clickable, discard
from plancia.ui.paint.pen import Pen, drawing
from plancia.ui.play.step_row import StepRow
from plancia.ui.style.appearance import AppearanceFollower, look


class StepButton(Clickable):
    """Gives a row a focus and a name, for the keyboard and screen readers. The mouse goes through it, to the list."""

    def __init__(self, row: StepRow, parent: QWidget) -> None:
        super().__init__(row.line.event.text, parent)
        self.row = row
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        self.setAccessibleDescription(f"{self.row.where} {self.row.why}".strip())

    def draw(self, pen: Pen, rect: QRectF) -> None:
        self.draw_focus(pen, rect, 10)


class StepList(QWidget, AppearanceFollower):
    """Shows steps one under another.

    A click unfolds a hidden reason, or else ticks the step off; on an answer it overrules it. Making a widget is
    slow, so the rows get their `StepButton`s only once the player has pressed Tab or a screen reader is running.
    """

    overruled = Signal(object)
    rule_requested = Signal(str)
    unfolded = Signal()
    tick_toggled = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: list[StepRow] = []
        self._buttons: dict[StepRow, StepButton] = {}
        self._pointed_at: StepRow | None = None
        self._pressed: StepRow | None = None
        self._pressed_rule = False
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._place_buttons)

    def set_rows(self, rows: list[StepRow]) -> None:
        """Replaces the rows. They are placed by the next `stack` or resize."""
        self.rows = rows
        for row in self._buttons.keys() - rows:
            discard(self._buttons.pop(row))
        self._place_buttons()

    def stack(self) -> None:
        """Places the rows one under another, as they are now folded, and repaints them."""
        width, y = self.width(), 0
        for row in self.rows:
            row.rect = QRect(0, y, width, row.height_if(width, folded=row.folded))
            y += row.rect.height()
        self._place_buttons()
        self.update()

    def refresh(self) -> None:
        for row in self.rows:
            row.forget_layout()
        self.updateGeometry()
        self.stack()

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return sum(row.height_if(width, folded=row.folded) for row in self.rows)

    def sizeHint(self) -> QSize:
        return QSize(200, self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.stack()

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            for row in self.rows:
                if row.rect.intersects(event.rect()):
                    row.draw(pen, lit=row is self._pointed_at)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._row_at(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            row = self._pressed = self._row_at(event.position().toPoint())
            self._pressed_rule = row is not None and row.rule_rect().contains(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second click, which would take back the tick or hit a row that the first one brought up."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        row, self._pressed = self._pressed, None
        if row is None or row is not self._row_at(event.position().toPoint()):
            return
        if self._pressed_rule:
            self.rule_requested.emit(row.line.event.rule)
        else:
            self._activate(row)

    def _row_at(self, point: QPoint) -> StepRow | None:
        return next((row for row in self.rows if row.rect.contains(point)), None)

    def _point_at(self, row: StepRow | None) -> None:
        if row is self._pointed_at:
            return
        self._pointed_at = row
        responds = row is not None and (row.tickable or row.has_link)
        self.setCursor(Qt.CursorShape.PointingHandCursor if responds else Qt.CursorShape.ArrowCursor)
        self.setToolTip(row.tip if row else "")
        QToolTip.hideText()
        self.update()

    def _activate(self, row: StepRow, checked: bool = False) -> None:
        if row.can_change:
            self.overruled.emit(row.line.step)
        elif row.folded:
            row.fold(False)
            self.unfolded.emit()
        elif row.tickable:
            row.ticked = not row.ticked
            self.update()
            self.tick_toggled.emit(row)

    def _place_buttons(self) -> None:
        if not (QAccessible.isActive() or self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)):
            return
        for row in self.rows:
            if row not in self._buttons:
                self._buttons[row] = StepButton(row, self)
                self._buttons[row].clicked.connect(partial(self._activate, row))
            button = self._buttons[row]
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if row.has_link else Qt.FocusPolicy.NoFocus)
            button.setGeometry(row.rect)
            button.show()
