"""Lays out plain text once, so that it is drawn exactly as it was measured."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QTextLayout, QTextOption

from plancia.ui.paint.pen import Pen

_LINE_HEIGHT = 1.24


class PlainText:
    """Wraps text at spaces, and inside a word only if it is wider than the line: nothing is ever cut short."""

    def __init__(
        self,
        words: str,
        face: QFont,
        room: float,
        *,
        flush_right: bool = False,
        centred: bool = False,
        formats: Sequence[QTextLayout.FormatRange] = (),
    ) -> None:
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)  # even if it starts with a name in Arabic
        option.setUseDesignMetrics(True)
        self._layout = QTextLayout(words, face)
        self._layout.setTextOption(option)
        self._layout.setFormats(formats)
        self._layout.setCacheEnabled(True)
        self._layout.beginLayout()
        lines = []
        while words and (line := self._layout.createLine()).isValid():
            line.setLineWidth(room)
            lines.append(line)
        self._layout.endLayout()

        self.lines = len(lines)
        self.line_height = face.pixelSize() * _LINE_HEIGHT
        self.height = len(lines) * self.line_height
        self.width = max((line.naturalTextWidth() for line in lines), default=0)
        for index, line in enumerate(lines):
            baseline = index * self.line_height + face.pixelSize()
            indent = (self.width - line.naturalTextWidth()) * (1 if flush_right else 0.5 if centred else 0)
            line.setPosition(QPointF(indent, baseline - line.ascent()))

    def draw(self, pen: Pen, left: float, top: float, colour: str | None = None) -> None:
        pen.painter.setPen(QColor(colour or pen.theme.text))
        self._layout.draw(pen.painter, QPointF(left, top))
