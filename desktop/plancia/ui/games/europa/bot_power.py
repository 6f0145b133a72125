"""Draws Bot Power as cubes in its three areas."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from plancia.engine.text import text
from plancia.ui.boards.changed_value import draw_value
from plancia.ui.games.europa.page_builder import MatBuilder
from plancia.ui.games.europa.shapes import draw_arrow, heap
from plancia.ui.i18n import tr
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import across, down, inset
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import SEMIBOLD, font

_CUBE_CORNERS = ((0, -0.44), (0.38, -0.22), (0.38, 0.22), (0, 0.44), (-0.38, 0.22), (-0.38, -0.22))


def add_power(mat: MatBuilder, rect: QRectF) -> None:
    bot, supply = mat.bot, mat.bot.supply(mat.view.facts)
    available, rest = across(mat.headed(rect, tr("mat.power")), [(172, 3), (240, 3)], 18)
    spent, stock = across(rest, [(130, 1), (102, 1)], 8)
    mat.figure("power", available, bot.power, lambda pen, rect: _draw_area(pen, rect, mat, "power", bot.power))
    mat.figure("spent", spent, bot.spent, lambda pen, rect: _draw_area(pen, rect, mat, "spent", bot.spent))
    mat.add(rect, lambda pen, _: draw_arrow(pen, available, spent, bot.spent > mat.before.spent))
    # The supply is what the rest leave over, and a bot's gains come out of it.
    mat.figure(
        "power", stock, supply, lambda pen, rect: _draw_area(pen, rect, mat, "supply", supply), text("mat.power.supply")
    )


def _draw_area(pen: Pen, rect: QRectF, mat: MatBuilder, part: str, count: int) -> None:
    was, quiet, large = mat.was(part), part == "supply", 84 < rect.height() < rect.width() * 0.6
    pen.well(rect, mat.changed(part))
    top, cubes = down(inset(rect, 12 if large else 9, 4), [(26, 1), (24, 2)], 0)
    label, face = tr(f"mat.power.{part}"), font(17 if large else 15, SEMIBOLD)
    pen.text(top, label, face, pen.theme.soft if quiet else None)
    size = round(min(top.height(), 42 if large else 32) * (0.75 if quiet else 1))
    draw_value(pen, top.adjusted(text_width(label, face) + 4, 0, 0, 0), count, was, size)
    with pen.faded(0.55 if quiet else 1):
        for index, cell in enumerate(heap(cubes, max(count, was or 0), 22 if quiet else 36, 0.94)):
            if index < count:
                pen.piece("cube", cell, mat.colour(pen))
            else:
                draw_cube_place(pen, cell, pen.theme.change)


def draw_cube_place(pen: Pen, cell: QRectF, colour: str) -> None:
    def draw(pen: Pen) -> None:
        outline = QPainterPath()
        outline.addPolygon([cell.center() + QPointF(x, y) * cell.width() for x, y in _CUBE_CORNERS])
        outline.closeSubpath()
        pen.path(outline, None, colour, 1.2, dashed=cell.width() > 20)

    pen.stamp(cell, ("cube place", colour), draw)
