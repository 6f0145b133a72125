"""The mat that a board is drawn on."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from plancia.ui.geometry import inset
from plancia.ui.pen import Pen, drawing
from plancia.ui.theme import Theme

_RADIUS = 20


class Canvas:
    """It keeps a copy of its edges, whose dashed line takes longer to draw than all that lies on the mat."""

    def __init__(self, widget: QWidget, theme: Theme) -> None:
        self._size, self._theme, density = widget.size(), theme, widget.devicePixelRatioF()
        self.picture = QPixmap(self._size * density)
        self.picture.setDevicePixelRatio(density)
        self.picture.fill(theme.window)
        with drawing(self.picture, theme) as pen:
            pen.box(QRectF(widget.rect()), theme.mat, None, _RADIUS)
            pen.box(inset(QRectF(widget.rect()), 7), None, theme.divider, _RADIUS - 6, 1.2, dashed=True)
        width, height, depth = self.picture.width(), self.picture.height(), round(_RADIUS * density)
        strips = [QRect(0, top, width, depth) for top in (0, height - depth)]
        strips += [QRect(left, 0, depth, height) for left in (0, width - depth)]
        self._edges = [(QRectF(strip).topLeft() / density, self.picture.copy(strip)) for strip in strips]

    def fits(self, widget: QWidget, theme: Theme) -> bool:
        same_pixels = widget.size() == self._size and widget.devicePixelRatioF() == self.picture.devicePixelRatio()
        return same_pixels and theme is self._theme

    def wiped(self) -> Pen:
        """For a `with` block."""
        self.picture.fill(QColor(self._theme.mat))
        with QPainter(self.picture) as painter:
            for corner, edge in self._edges:
                painter.drawPixmap(corner, edge)
        return drawing(self.picture, self._theme)
