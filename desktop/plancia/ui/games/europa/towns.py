"""Draws the town tracks. As on the real mat, a town that is on the map leaves its space empty."""

from PySide6.QtCore import QRectF

from plancia.games.europa import words
from plancia.ui.boards.changed_value import draw_value
from plancia.ui.games.europa.page_builder import MatBuilder
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import across, around, columns, inset, rows
from plancia.ui.style.theme import BOLD, SEMIBOLD, font


def add_towns(mat: MatBuilder, rect: QRectF) -> None:
    small, large = rows(rect, 2, 3)
    has_tile = mat.bot.has_income_tile(mat.view.facts)
    mat.figure("small", small, mat.bot.small, lambda pen, rect: _draw_track(pen, rect, mat, "small"), also=has_tile)
    mat.figure("large", large, mat.bot.large, lambda pen, rect: _draw_track(pen, rect, mat, "large"))


def _draw_track(pen: Pen, rect: QRectF, mat: MatBuilder, size: str) -> None:
    theme, pieces, count = pen.theme, mat.view.facts.pieces, getattr(mat.bot, size)
    if mat.changed(size):
        pen.well(inset(rect, -4, 0), True, radius=9)
    label, track, value, unit = across(rect, [(92, 0), (0, 1), (58 if mat.changed(size) else 30, 0), (64, 0)], 4)
    pen.text(label, say(words.figure(size)), font(14, SEMIBOLD))
    draw_value(pen, value, count, mat.was(size), round(min(rect.height() * 0.8, 26)))
    pen.text(unit, tr("mat.on-map"), font(14), theme.soft)
    spaces = pieces.large_towns
    if size == "small":
        spaces = pieces.small_towns
        track, tile = across(track, [(0, 1), (38, 0)], 4)
        has_tile = mat.bot.has_income_tile(mat.view.facts)
        tile = inset(tile, 0, (tile.height() - 22) / 2)
        pen.box(tile, theme.text if has_tile else None, None if has_tile else theme.divider, 6, dashed=True)
        pen.text(
            tile, f"+{spaces}", font(14, BOLD) if has_tile else font(14), theme.mat if has_tile else theme.soft, CENTRE
        )
        count -= spaces * has_tile
    for index, cell in enumerate(columns(track, spaces, 0)):
        side = min(cell.width(), cell.height() - 2)
        if index >= count:
            pen.piece(f"{size}-town", around(cell, side * (1.35 if size == "small" else 1)), mat.colour(pen))
        else:
            pen.box(around(cell, side - 3), theme.well, theme.divider, side / (2 if size == "small" else 5))
