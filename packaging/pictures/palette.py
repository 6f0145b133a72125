"""Reduces a picture to 256 colours. Qt's own palette is a fixed cube, which would tint every flat area."""

import math
from collections import Counter

from PySide6.QtGui import QImage

_COLOURS = 256
_CANDIDATES = 3000
"""Rarer colours than these are a few pixels on the edge of a letter."""


def reduced(picture: QImage) -> QImage:
    picture = picture.convertToFormat(QImage.Format.Format_RGB32)
    pixels = Counter(memoryview(picture.constBits()).cast("I"))
    return picture.convertToFormat(QImage.Format.Format_Indexed8, _palette(dict(pixels.most_common(_CANDIDATES))))


def _palette(pixels: dict[int, int]) -> list[int]:
    """Each next colour is the one that those before it serve worst, so large areas keep theirs exactly."""
    channels = {colour: tuple(colour.to_bytes(4)) for colour in pixels}
    error = dict.fromkeys(pixels, 1e9)
    palette: list[int] = []
    while error and len(palette) < _COLOURS:
        chosen = max(error, key=lambda colour: error[colour] * pixels[colour])
        palette.append(chosen)
        del error[chosen]
        error = {colour: min(off, math.dist(channels[colour], channels[chosen])) for colour, off in error.items()}
    return palette
