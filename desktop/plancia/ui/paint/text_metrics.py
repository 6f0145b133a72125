"""Measures how much room text takes."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF

from plancia.ui.style.theme import BOLD, SMALLEST_TEXT, font


@lru_cache(maxsize=2048)
def text_width(words: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(words)


@lru_cache(maxsize=512)
def text_height(words: str, face: QFont, width: float) -> float:
    """Returns the height of wrapped text, as `Pen.paragraph` draws it."""
    return QFontMetricsF(face).boundingRect(QRectF(0, 0, width, 1e6), wrapping(words, face, width), words).height()


@lru_cache(maxsize=256)
def line_height(face: QFont) -> float:
    return QFontMetricsF(face).height()


def wrapping(words: str, face: QFont, width: float) -> int:
    """Returns the flag that wraps at spaces, or anywhere if one word alone is wider than the line."""
    fits = text_width(max(words.split(), key=len, default=""), face) <= width
    return int(Qt.TextFlag.TextWordWrap if fits else Qt.TextFlag.TextWrapAnywhere)


def keycap_width(key: str) -> float:
    return max(26, text_width(key, font(SMALLEST_TEXT, BOLD)) + 14)
