"""Draws the line that links a bot's Capital to its Army."""

from PySide6.QtCore import QLineF, QPointF

from plancia.ui.games.europa.map.colours import colours_of
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import square

_WIDTH, _DOT, _DOT_STEP = 6, 9, 13


def draw_link(pen: Pen, colour: str, start: QPointF, end: QPointF, *, by_sea: bool) -> None:
    """Draws one stretch in a seat's colour: a line over land, and dots over a Naval Bridge."""
    own = pen.theme.seats[colour]
    rim = colours_of(pen.theme).halo if own.line == own.fill else own.line
    if not by_sea:
        pen.line(start, end, colour=rim, width=_WIDTH + 3)
        pen.line(start, end, colour=own.fill, width=_WIDTH)
        return
    line = QLineF(start, end)
    steps = max(round(line.length() / _DOT_STEP), 1)
    for step in range(steps + 1):
        at = line.pointAt(step / steps)
        pen.disc(square(at.x(), at.y(), _DOT), own.fill, rim, 1.4)
