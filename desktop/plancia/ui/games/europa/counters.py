"""Draws the pieces that a bot has out on the map, each kind as a picture and a count."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from plancia.ui.boards.changed_value import draw_value, value_width
from plancia.ui.games.europa.page_builder import MatBuilder
from plancia.ui.games.europa.shapes import at_left, draw_caption
from plancia.ui.i18n import tr
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import across, inset
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import font

PIECES = {
    "ships": "ship",
    "colonists": "colonist",
    "colonial_towns": "palm",
    "influence": "cube",
    "cardinals": "mitre",
    "unrest": "unrest",
    "rebels": "pitchfork",
    "occupied": "occupied-town",
    "milestones": "mastery",
    "cores": "key",
}
TROUBLES = ("unrest", "rebels", "occupied")
ON_THE_MAP = ("ships", "colonists", "colonial_towns", "influence", "cardinals", *TROUBLES)


def add_counters(mat: MatBuilder, rect: QRectF, parts: Sequence[str] = ON_THE_MAP) -> None:
    shares = [(max(56, text_width(tr(f"mat.count.{part}"), font(14)) + 6), 1.0) for part in parts]
    for part, cell in zip(parts, across(rect, shares, 5), strict=True):
        add_counter(mat, cell, part)


def add_counter(mat: MatBuilder, rect: QRectF, part: str) -> None:
    count, was = getattr(mat.bot, part), mat.was(part)

    def paint(pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        if count or mat.changed(part):
            pen.well(rect, mat.changed(part), radius=12)
        draw_caption(pen, rect, tr(f"mat.count.{part}"), quiet=not count)
        top = inset(rect, 4, 0).adjusted(0, 4, 0, -20)
        side = min(top.height() - 2, top.width() * 0.44, 36)
        size = round(side * 0.9)
        width = value_width(count, was, size) + 3 if count or was is not None else 0
        if side + width > top.width() and was is not None:  # the change matters more than the picture
            draw_value(pen, top, count, was, size, centred=True)
            return
        top = inset(top, max(0, (top.width() - side - width) / 2), 0)
        colour = theme.outline if not count else theme.danger if part in TROUBLES else mat.colour(pen)
        with pen.faded(1 if count else 0.35):
            pen.piece(PIECES[part], at_left(top, side), colour)
        if width:
            draw_value(pen, top.adjusted(side, 0, 0, 0), count, was, size)

    mat.figure(part, rect, count, paint)
