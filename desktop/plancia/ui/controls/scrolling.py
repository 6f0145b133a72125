"""Keeps everything within reach where a zoom or a small screen leaves less room than the layout needs."""

from collections.abc import Iterator

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QLayout, QScrollArea, QScrollBar, QVBoxLayout, QWidget

from plancia.ui.style.stylesheets import style_bars

SMALLEST_LAYOUT = QSize(1000, 640)
_WHOLE_DIALOG = "whole dialog"
_WIDE_DIALOG = 930
"""Any dialog lays itself out well at this width. Squeezed further, it would break words."""
_EDGES = 48
_MARGIN = 8


class Viewport(QAbstractScrollArea):
    """Stretches its content to fill it, and scrolls only where that would make the content smaller than `least`."""

    def __init__(self, content: QWidget, least: QSize) -> None:
        super().__init__()
        self._content = content
        self._least = least
        style_bars(self)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setBackgroundRole(QPalette.ColorRole.NoRole)  # or labels would take another role's ink
        content.setParent(self.viewport())

    def set_least(self, least: QSize) -> None:
        if least != self._least:
            self._least = least
            self._arrange()

    def shift(self, across: int, down: int) -> None:
        """Scrolls across and down, in steps of half of what is in sight."""
        for bar, steps in ((self.horizontalScrollBar(), across), (self.verticalScrollBar(), down)):
            bar.setValue(bar.value() + steps * bar.pageStep() // 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        room = self.viewport().size()
        wide_enough = self.width() >= self._least.width()  # one scroll bar is no reason for the other
        self._content.resize(room.expandedTo(QSize(0 if wide_enough else self._least.width(), self._least.height())))
        for bar, whole, seen in (
            (self.horizontalScrollBar(), self._content.width(), room.width()),
            (self.verticalScrollBar(), self._content.height(), room.height()),
        ):
            bar.setRange(0, whole - seen)
            bar.setPageStep(seen)
            bar.setSingleStep(24)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._content.move(-self.horizontalScrollBar().value(), -self.verticalScrollBar().value())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leaves every key to the screen or the dialog."""
        event.ignore()


def is_cramped(window: QWidget) -> bool:
    """Returns whether a window is smaller than the smallest layout, so that its screen scrolls."""
    return window.size().expandedTo(SMALLEST_LAYOUT) != window.size()


def room_for_dialogs(parent: QWidget) -> QSize:
    return parent.window().size() - QSize(24, 40)


def fit_into(room: QSize, dialog: QWidget, wanted: QSize, footer: QLayout | None = None) -> None:
    """Gives a dialog the size that it wants, or all the room. If that is too little it scrolls, above its footer."""
    least, layout = _least_size(dialog, wanted.boundedTo(room).width()), dialog.layout()
    if layout is not None and least.boundedTo(room) != least and not dialog.findChild(QScrollArea, _WHOLE_DIALOG):
        focused, margins, content = dialog.focusWidget(), layout.contentsMargins(), QWidget()
        if footer:
            layout.removeItem(footer)
        content.setLayout(layout)
        layout.setContentsMargins(0, 0, 0, 0)
        area = QScrollArea(widgetResizable=True)
        area.setObjectName(_WHOLE_DIALOG)
        style_bars(area)
        area.setFrameShape(QFrame.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(content)
        content.setMinimumWidth(max(content.minimumSizeHint().width(), min(wanted.width(), _WIDE_DIALOG) - _EDGES))
        column = QVBoxLayout(dialog)
        column.setContentsMargins(margins.left(), _MARGIN, _MARGIN, _MARGIN)
        column.addWidget(area, 1)
        if footer:
            column.addLayout(footer)
        area.show()
        column.activate()
        if focused:
            focused.setFocus()
    dialog.resize(wanted.boundedTo(room))


def _least_size(dialog: QWidget, width: int) -> QSize:
    layout = dialog.layout()
    return dialog.minimumSizeHint().expandedTo(QSize(0, layout.minimumHeightForWidth(width) if layout else 0))


def areas_around(widget: QWidget | None) -> Iterator[QAbstractScrollArea]:
    """Yields the scroll areas that hold a widget, from the innermost outwards."""
    while widget is not None:
        if isinstance(widget, QAbstractScrollArea):
            yield widget
        widget = None if widget.isWindow() else widget.parentWidget()


def reveal(widget: QWidget) -> None:
    """Scrolls just far enough to show a widget, or its top left corner if it does not fit."""
    for area in areas_around(widget.parentWidget()):
        if isinstance(area, Viewport | QScrollArea):
            seen = area.viewport()
            rect = QRect(seen.mapFromGlobal(widget.mapToGlobal(QPoint())), widget.size())
            _scroll_to(area.horizontalScrollBar(), rect.left(), rect.right(), seen.width())
            _scroll_to(area.verticalScrollBar(), rect.top(), rect.bottom(), seen.height())


def _scroll_to(bar: QScrollBar, start: int, end: int, room: int) -> None:
    if start < 0 or end >= room:
        bar.setValue(bar.value() + min(start - _MARGIN, max(end + _MARGIN - room, 0)))
