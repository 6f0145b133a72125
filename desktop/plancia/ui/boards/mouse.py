"""Follows the mouse on a drawn board, whose places are not widgets."""

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt
from PySide6.QtGui import QContextMenuEvent, QEnterEvent, QMouseEvent
from PySide6.QtWidgets import QToolTip, QWidget

from plancia.ui.boards.hotspots import Hotspot, draw_ring, hotspot_at
from plancia.ui.controls.touch import is_touch
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import inset


class BoardMouse(QWidget):
    """Gives a subclass's `targets` a ring and a tooltip under the mouse, and passes on clicks on them."""

    def __init__(self) -> None:
        super().__init__()
        self.pointed_at: Hotspot | None = None
        self._pointer: QPoint | None = None
        self._pressed: Hotspot | None = None
        self._by_finger = False
        self.setMouseTracking(True)

    @property
    def targets(self) -> dict[str, Hotspot]:
        raise NotImplementedError

    def activate(self, target: Hotspot) -> None:
        raise NotImplementedError

    def correct(self, target: Hotspot) -> None:
        raise NotImplementedError

    def follow_pointer(self) -> None:
        """Updates the ring, tooltip and cursor. Call it when the targets change under a resting mouse."""
        target = None if self._pointer is None else self._hotspot_at(self._pointer)
        if target is self.pointed_at:
            return
        for each in (self.pointed_at, target):
            if each:
                self.update(each.rect)
        self.pointed_at = target
        self.setToolTip(target.tip if target else "")
        QToolTip.hideText()
        responds = target is not None and not target.is_inert
        self.setCursor(Qt.CursorShape.PointingHandCursor if responds else Qt.CursorShape.ArrowCursor)

    def draw_pointer(self, pen: Pen) -> None:
        if self.pointed_at and not self.pointed_at.is_inert:
            draw_ring(pen, inset(QRectF(self.pointed_at.rect), 1))

    def enterEvent(self, event: QEnterEvent) -> None:
        self._point(event.position().toPoint())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._by_finger = is_touch(event)
        self._point(event.position().toPoint())

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._by_finger = is_touch(event)
        self._point(event.position().toPoint())
        self._pressed = self.pointed_at if event.button() == Qt.MouseButton.LeftButton else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second click, which would answer the question that the first one brought up."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and pressed is self._hotspot_at(event.position().toPoint()):
            self.activate(pressed)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if target := self._hotspot_at(event.pos()):
            self.correct(target)
        else:
            event.ignore()

    def _point(self, at: QPoint | None) -> None:
        self._pointer = at
        self.follow_pointer()

    def _hotspot_at(self, point: QPoint) -> Hotspot | None:
        return hotspot_at(self.targets.values(), point, by_finger=self._by_finger)
