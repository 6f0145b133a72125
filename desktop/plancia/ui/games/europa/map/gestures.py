"""Turns the mouse, the wheel, a trackpad and fingers into pans, zooms and clicks."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QInputDevice, QMouseEvent, QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QGestureEvent, QPinchGesture, QWidget

from plancia.ui.controls.touch import is_touch

_SLIP, _FINGER_SLIP = 5, 12
"""How far the mouse and a finger may move, and still click."""
_NOTCH, _ZOOM_PER_NOTCH = 120, 1.25


class Gestures(QWidget):
    """Calls a subclass's `pan`, `zoom`, `point` and `click`, with positions in the widget's own pixels."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._last: QPointF | None = None
        """Where the button went down, or the drag last was."""
        self._is_dragging = False
        self.setMouseTracking(True)
        self.grabGesture(Qt.GestureType.PinchGesture)

    def pan(self, by: QPointF) -> None:
        """Moves the map with the hand."""
        raise NotImplementedError

    def zoom(self, factor: float, about: QPointF) -> None:
        raise NotImplementedError

    def point(self, at: QPointF | None) -> None:
        raise NotImplementedError

    def click(self, at: QPointF, *, to_correct: bool = False) -> None:
        raise NotImplementedError

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom(1 + event.value(), event.position())
            return True
        if isinstance(event, QGestureEvent):
            if isinstance(pinch := event.gesture(Qt.GestureType.PinchGesture), QPinchGesture):
                self._pinch(pinch)
            return True
        return super().event(event)

    def _pinch(self, pinch: QPinchGesture) -> None:
        self._last = None  # the first finger is also the mouse, and must neither drag nor click
        if pinch.state() == Qt.GestureState.GestureUpdated:
            self.pan(pinch.centerPoint() - pinch.lastCenterPoint())
            self.zoom(pinch.scaleFactor(), self.mapFromGlobal(pinch.centerPoint()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        is_trackpad = event.deviceType() == QInputDevice.DeviceType.TouchPad and not event.pixelDelta().isNull()
        if is_trackpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan(QPointF(event.pixelDelta()))
        else:
            self.zoom(_ZOOM_PER_NOTCH ** (event.angleDelta().y() / _NOTCH), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._is_dragging = event.button() == Qt.MouseButton.MiddleButton
        self._last = None if event.button() == Qt.MouseButton.RightButton else event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Lets the second press drag but not click, or it would answer the question that the first brought up."""
        self._last, self._is_dragging = event.position(), True

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._last is None or not event.buttons():
            self.point(None if is_touch(event) else event.position())
            return
        moved = event.position() - self._last
        if self._is_dragging or moved.manhattanLength() > (_FINGER_SLIP if is_touch(event) else _SLIP):
            self._last, self._is_dragging = event.position(), True
            self.point(None)
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self.pan(moved)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._last = self._last, None
        self.unsetCursor()
        if pressed is not None and not self._is_dragging and self.rect().contains(event.position().toPoint()):
            self.click(pressed)

    def leaveEvent(self, event: QEvent) -> None:
        self.point(None)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.click(QPointF(event.pos()), to_correct=True)
