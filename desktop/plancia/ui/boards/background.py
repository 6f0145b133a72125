"""Draws the mat that lies under every board."""

from functools import partial

from PySide6.QtCore import QRectF

from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import inset

_RADIUS = 20


def draw_background(pen: Pen, whole: QRectF) -> None:
    """Fills `whole` with the mat. Its edges are stamps, since their dashed line is slower than all that lies on it."""

    def draw_edge(strip: QRectF, pen: Pen) -> None:
        pen.painter.setClipRect(inset(strip, -1))
        pen.fill(inset(whole, -2), pen.theme.window)
        pen.box(whole, pen.theme.mat, None, _RADIUS)
        pen.box(inset(whole, 7), None, pen.theme.divider, _RADIUS - 6, 1.2, dashed=True)

    width, height = whole.width(), whole.height()
    pen.fill(inset(whole, -2), pen.theme.mat)
    strips = [QRectF(0, top, width, _RADIUS) for top in (0, height - _RADIUS)]
    strips += [QRectF(left, 0, _RADIUS, height) for left in (0, width - _RADIUS)]
    for side, strip in enumerate(strips):
        pen.stamp(strip, ("edge", side, width, height), partial(draw_edge, strip), 0)
