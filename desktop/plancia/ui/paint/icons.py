"""Provides the shapes of the seats' marks, and the pictures of the pieces in any colour."""

import math
import re
from functools import cache, lru_cache

from PySide6.QtCore import QByteArray, QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath, qGray
from PySide6.QtSvg import QSvgRenderer

from plancia.bundle import bundled
from plancia.games import GAMES
from plancia.ui.paint.rects import inset


def seat_shape(shape: str, rect: QRectF) -> QPainterPath:
    path = QPainterPath()
    if shape == "circle":
        path.addEllipse(rect)
    elif shape == "square":
        path.addRoundedRect(inset(rect, rect.width() * 0.05), rect.width() * 0.16, rect.width() * 0.16)
    elif shape == "shield":
        body = inset(rect, rect.width() * 0.04, rect.height() * 0.02)
        tip, flank = QPointF(body.center().x(), body.bottom() + rect.height() * 0.08), QPointF(0, body.height() * 0.85)
        path.moveTo(body.topLeft())
        path.lineTo(body.topRight())
        path.cubicTo(body.topRight() + flank / 2, body.topRight() + flank, tip)
        path.cubicTo(body.topLeft() + flank, body.topLeft() + flank / 2, body.topLeft())
        path.closeSubpath()
    else:
        corners, reach = {"diamond": (4, 0.62), "pentagon": (5, 0.56), "hexagon": (6, 0.56)}[shape]
        angles = (2 * math.pi * corner / corners for corner in range(corners))
        centre = rect.center() + QPointF(0, rect.height() * 0.03 * (corners % 2))
        path.addPolygon([centre + QPointF(math.sin(a), -math.cos(a)) * rect.width() * reach for a in angles])
        path.closeSubpath()
    return path


@cache
def _source(name: str) -> str:
    """Returns the SVG of a picture that all games share, or else of one in a game's own `pieces` folder."""
    folders = (bundled("resources", game, "pieces") for game in ("", *GAMES))
    return next(path for folder in folders if (path := folder / f"{name}.svg").is_file()).read_text("utf-8")


@lru_cache(maxsize=64)
def piece_renderer(name: str, colour: str, outline: str | None, grey: bool) -> QSvgRenderer:
    """Returns a renderer for a piece's SVG in that colour and outline, or all in greys."""
    svg = _source(name)
    if outline:
        svg = svg.replace('stroke="currentColor"', f'stroke="{outline}"')
        svg = svg.replace('fill="currentColor"', f'fill="currentColor" stroke="{outline}" stroke-width="1.6"')
    svg = svg.replace("currentColor", colour)
    if grey:
        svg = re.sub(r"#[0-9A-Fa-f]{6}", lambda found: "#" + f"{qGray(QColor(found[0]).rgb()):02x}" * 3, svg)
    return QSvgRenderer(QByteArray(svg.encode()))
