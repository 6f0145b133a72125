"""Keeps the picture of each part of the board, so that an answer repaints only the parts that it changed."""

from collections.abc import Hashable
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPixmap

from plancia.ui.boards.board import Drawing
from plancia.ui.i18n import language
from plancia.ui.pen import Pen, drawing, inset

_OVERHANG = 9
"""How far a part may draw outside its rectangle."""
_KEPT = 120


class Part(Drawing, Protocol):
    rect: QRectF

    def shows(self) -> Hashable:
        """All that its picture depends on, besides its rectangle, the seats, the theme and the language."""


class Layers:
    def __init__(self) -> None:
        self._pictures: dict[Hashable, QPixmap] = {}

    def draw(self, pen: Pen, part: Part, seats: Hashable) -> None:
        scale = pen.painter.deviceTransform().m11()
        bounds = inset(part.rect, -_OVERHANG)
        pixels = QRectF(bounds.topLeft() * scale, bounds.size() * scale).toAlignedRect()
        key = (type(part), part.rect.getRect(), scale, pen.theme, language(), seats, part.shows())
        picture = self._pictures.pop(key, None)
        if picture is None:
            picture = QPixmap(pixels.size())
            picture.fill(Qt.GlobalColor.transparent)
            with drawing(picture, pen.theme) as own:
                own.painter.translate(-pixels.topLeft())
                own.painter.scale(scale, scale)
                part.draw(own)
        self._pictures[key] = picture  # the last used is the last to go
        if len(self._pictures) > _KEPT:
            del self._pictures[next(iter(self._pictures))]
        with pen.saved() as painter:
            painter.scale(1 / scale, 1 / scale)
            painter.drawPixmap(QPointF(pixels.topLeft()), picture)
