"""Lays out wrapped text whose parts differ in font and colour."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextLayout, QTextOption

from plancia.ui.style.theme import font


@dataclass(frozen=True)
class TextRun:
    words: str
    size: int
    weight: QFont.Weight
    colour: str


@lru_cache(maxsize=48)
def flow(runs: tuple[TextRun, ...], width: int) -> QTextLayout:
    """Returns the runs laid out from the origin at that width, ready to measure or draw."""
    layout = QTextLayout("".join(run.words for run in runs).replace("\n", "\N{LINE SEPARATOR}"), font(runs[0].size))
    wrapping = QTextOption()
    wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(wrapping)
    layout.setCacheEnabled(True)
    ranges, start = [], 0
    for run in runs:
        style = QTextCharFormat()
        style.setFont(font(run.size, run.weight))
        style.setFontWordSpacing(1)  # Inter sets "1 VP" too tight to read from a metre away
        style.setForeground(QColor(run.colour))
        part = QTextLayout.FormatRange()
        part.start, part.length, part.format = start, len(run.words.encode("utf-16-le")) // 2, style
        start += part.length
        ranges.append(part)
    layout.setFormats(ranges)
    layout.beginLayout()
    y = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, y))
        y += line.height()
    layout.endLayout()
    return layout
