"""Lays out a paragraph whose stretches differ in weight or ink."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QTextCharFormat, QTextLayout

from plancia.ui.paint.plain_text import PlainText
from plancia.ui.style.theme import PAPER, SEMIBOLD, font


class Stretch(NamedTuple):
    words: str
    bold: bool = False
    grey: bool = False


def styled_text(stretches: list[Stretch], size: int, room: float, between: str = " ") -> PlainText:
    """Returns the stretches that have any words as one paragraph, with `between` joining them."""
    words, formats = "", []
    for stretch in (stretch for stretch in stretches if stretch.words):
        words += between if words else ""
        look = QTextCharFormat()
        if stretch.bold:
            look.setFont(font(size, SEMIBOLD))
        if stretch.grey:
            look.setForeground(QColor(PAPER.soft))
        span = QTextLayout.FormatRange()
        span.start, span.length, span.format = _qt_length(words), _qt_length(stretch.words), look
        formats.append(span)
        words += stretch.words
    return PlainText(words, font(size), room, formats=formats)


def _qt_length(words: str) -> int:
    """Returns the length in UTF-16, where an emoji in a name counts twice."""
    return len(words.encode("utf-16-le", "surrogatepass")) // 2
