"""Prints a BOT's board, wide, low and in greys, and the river as the screen draws it."""

from PySide6.QtCore import QRectF, QSizeF

from plancia.games.river import places
from plancia.games.river.facts import REGIONS
from plancia.games.river.state import Seat
from plancia.ui.boards.page_builder import PageBuilder
from plancia.ui.games.river import parts
from plancia.ui.games.river.parts import HEADING, below_heading, draw_heading
from plancia.ui.games.river.river_drawing import RiverDrawing
from plancia.ui.games.river.river_geometry import RiverGeometry
from plancia.ui.games.river.view import View
from plancia.ui.i18n import tr
from plancia.ui.paint.pen import RIGHT, Pen
from plancia.ui.paint.rects import columns, inset, rows, square
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

BOARD_HEIGHT = 3 * (HEADING + 62) + 2 * 5
RIVER_SIZE = QSizeF(430, 650)
"""Before it is reduced."""


def print_river(pen: Pen, area: QRectF, view: View) -> None:
    PageBuilder(view, [RiverDrawing(RiverGeometry(area, view.facts), view)]).finished().draw(pen)


def print_mat(pen: Pen, area: QRectF, view: View, bot: Seat) -> None:
    """Draws the board with the dice that the turn was played with, and the figures after it."""
    column = below_heading(QRectF(area.x(), area.y(), area.width() * 0.31, area.height()))
    draw_heading(pen, column, tr("river.topic.column"))
    parts.draw_dice_column(pen, column, view.used_dice(bot) or bot.dice)
    top, cards, tracks = map(below_heading, rows(area.adjusted(column.width() + 16, 0, 0, 0), 3, 5))

    score = top.adjusted(top.width() - 126, 0, 0, 0)
    goods = top.adjusted(0, 0, -score.width() - 14, 0)
    draw_heading(pen, goods, tr("river.board.goods"))
    for good, rect in zip(view.game.options.goods_order, columns(goods, 3, 6), strict=True):
        _figure(pen, rect, bot.goods[good], view.was.get(places.good(bot.id, good)), tr(f"river.good.{good}"))
        pen.piece(good, square(rect.x() + 23, rect.y() + 21, 30))
    draw_heading(pen, score.adjusted(0, 0, 20, 0), tr("river.figure.vp"))
    was = view.was.get(places.vp(bot.id))
    _figure(pen, score, bot.vp, was, "" if was is None else tr("river.board.was", value=was))
    pen.seat(square(score.x() + 22, score.y() + 22, 24), view.seats[bot.id])

    customers, masteries = columns(cards, 2, 14)
    draw_heading(pen, customers, tr("river.figure.customers"))
    parts.draw_customers(pen, customers, view, bot)
    draw_heading(pen, masteries, tr("river.figure.masteries"))
    for mastery, rect in zip(view.game.masteries, columns(masteries, view.facts.masteries_in_play, 6), strict=False):
        parts.draw_mastery(pen, rect, view, bot, mastery)

    draw_heading(pen, tracks, tr("river.board.influence"))
    for region, rect in zip(REGIONS, columns(tracks, len(REGIONS), 6), strict=True):
        _figure(pen, rect, bot.influence[region], view.was.get(places.influence(bot.id, region)), None)
        pen.die(square(rect.x() + 18, rect.y() + 22, 21), region)
        bar = QRectF(rect.x() + 8, rect.bottom() - 18, rect.width() - 16, 8)
        pen.box(bar, pen.theme.divider, None, 4)
        bar.setWidth(bar.width() * bot.influence[region] / view.facts.max_influence)
        pen.box(bar, pen.theme.text, None, 4)


def _figure(pen: Pen, rect: QRectF, value: int, was: int | None, caption: str | None) -> None:
    pen.well(rect, was is not None, radius=10)
    inner = inset(rect, 7, 3)
    pen.text(inner.adjusted(0, 0, 0, -19), str(value), font(22 if caption is None else 28, BOLD), None, RIGHT)
    if caption is not None:
        below = inner.adjusted(0, inner.height() - 20, 0, 0)
        pen.text(below, caption, font(13, SEMIBOLD))
        if was is not None:
            pen.text(below, f"{value - was:+}", font(13, BOLD), None, RIGHT)
