"""Provides the buttons in the map's corner."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from plancia.engine.text import text
from plancia.ui.controls.basic import Button
from plancia.ui.paint.pen import drawing
from plancia.ui.paint.rects import inset
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import SMALLEST_TARGET

_PICTURES = {"find": "search", "legend": "log", "farther": "minus", "nearer": "plus", "whole": "compass"}


class Controls(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons = {
            name: Button(text(f"mapview.button.{name}"), "quiet", picture, icon_only=True)
            for name, picture in _PICTURES.items()
        }
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 1, 4, 1)
        row.setSpacing(0)
        for name, button in self.buttons.items():
            button.setFixedSize(SMALLEST_TARGET, SMALLEST_TARGET)
            button.repeatable = name in ("farther", "nearer")
            row.addWidget(button)
        self.adjustSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            box = inset(QRectF(self.rect()), 0.5)
            pen.stamp(box, ("map controls",), lambda pen: pen.box(box, pen.theme.mat, pen.theme.outline, 14))
