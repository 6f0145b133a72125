"""Handles what a finger does beyond tapping: a drag scrolls, and a long press stands for a right click."""

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QInputDevice, QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollBar, QWidget

from plancia.ui.controls.scrolling import areas_around

_SLIP = 12
"""How far a finger may move and still tap."""
_NOWHERE = QPointF(-100_000, -100_000)


def is_touch(event: QMouseEvent) -> bool:
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


class TouchGestures(QObject):
    """Recognises drags and long presses in the mouse events that Qt makes of a touch.

    `QScroller` would either let a drag end by pressing the button under the finger, or delay every real click.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pressed: tuple[QWindow, QWidget] | None = None
        self._start = QPoint()
        self._dragged: list[tuple[QScrollBar, int]] = []
        """The bars that follow the finger, each with its value at the start."""
        self._is_gesture = False
        self._hold = QTimer(self, singleShot=True)
        self._hold.timeout.connect(self._ask_for_more)

    def watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or not is_touch(event):
            return False
        point = event.globalPosition().toPoint()
        if event.type() == QEvent.Type.MouseMove:
            self._move(point - self._start)
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._hold.stop()
            self._pressed, self._dragged = None, []
        elif isinstance(watched, QWindow):
            self._press(watched, point)
        return self._is_gesture

    def _press(self, window: QWindow, point: QPoint) -> None:
        self._pressed, self._start, self._dragged, self._is_gesture = None, point, [], False
        top = next((top for top in QApplication.topLevelWidgets() if top.windowHandle() is window), None)
        widget = top.childAt(top.mapFromGlobal(point)) if top else None
        if widget is not None and not isinstance(widget, QScrollBar):
            self._pressed = (window, widget)
            widget.destroyed.connect(self._forget, Qt.ConnectionType.UniqueConnection)
            self._hold.start(QGuiApplication.styleHints().mousePressAndHoldInterval())

    def _forget(self) -> None:
        self._pressed = None

    def _move(self, offset: QPoint) -> None:
        if self._pressed and offset.manhattanLength() > _SLIP:
            self._hold.stop()
            areas = list(areas_around(self._pressed[1]))
            for bars in ([a.horizontalScrollBar() for a in areas], [a.verticalScrollBar() for a in areas]):
                self._dragged += [(bar, bar.value()) for bar in bars if bar.maximum() > bar.minimum()]
            if self._dragged:
                self._call_off_tap(*self._pressed)
            self._pressed = None
        left = {Qt.Orientation.Horizontal: offset.x(), Qt.Orientation.Vertical: offset.y()}
        for bar, start in self._dragged:  # an outer area takes what an inner one cannot
            bar.setValue(start - left[bar.orientation()])
            left[bar.orientation()] -= start - bar.value()

    def _ask_for_more(self) -> None:
        if self._pressed:
            window, widget = self._pressed
            request = QContextMenuEvent(QContextMenuEvent.Reason.Other, widget.mapFromGlobal(self._start), self._start)
            if QApplication.sendEvent(widget, request) and request.isAccepted():
                self._call_off_tap(window, widget)
                self._pressed = None

    def _call_off_tap(self, window: QWindow, widget: QWidget) -> None:
        if isinstance(widget, QAbstractButton):
            widget.setDown(False)
        left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
        release = QMouseEvent(QEvent.Type.MouseButtonRelease, _NOWHERE, _NOWHERE, left, none, Qt.KeyboardModifier(0))
        QApplication.sendEvent(window, release)
        self._is_gesture = True
