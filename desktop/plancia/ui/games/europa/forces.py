"""Draws Manpower and the Army, with the units over its capacity lying down."""

from PySide6.QtCore import QRectF

from plancia.games.europa import places, words
from plancia.games.europa.state import Realm
from plancia.ui.boards.changed_value import draw_value
from plancia.ui.boards.record_view import labelled
from plancia.ui.games.europa.page_builder import MatBuilder
from plancia.ui.games.europa.shapes import at_left, draw_arrow, draw_lying, heap
from plancia.ui.games.europa.status_chips import Chip, add_chip
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import across, around, down, inset
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

_SOLDIER = 0.7
"""Its width over its height."""


def add_forces(mat: MatBuilder, rect: QRectF) -> None:
    manpower, army = across(mat.headed(rect, tr("mat.forces")), [(142, 1), (270, 12)], 18)
    _add_manpower(mat, manpower)
    mat.add(rect, lambda pen, _: draw_arrow(pen, manpower, army, mat.bot.army > mat.before.army))
    _add_army(mat, army)


def army_place(bot: Realm, *, named: bool = True) -> str:
    if not bot.army_on_map:
        return tr("mat.army.off-map")
    place = (named and bot.army_place) or tr("mat.army.on-map")
    return place if bot.capacity is None else tr("mat.army.capacity", place=place, capacity=bot.capacity)


def _add_manpower(mat: MatBuilder, rect: QRectF) -> None:
    bot = mat.bot
    top, middle, foot = down(inset(rect, 10, 4), [(22, 0), (26, 1), (22, 0)], 0)
    caption, tokens = across(foot.adjusted(0, 0, 4, 0), [(0, 1), (32, 0)], 2)

    def paint(pen: Pen, rect: QRectF) -> None:
        pen.well(rect, mat.changed("manpower"))
        pen.text(top, say(words.figure("manpower")), font(17 if rect.height() > 100 else 15, SEMIBOLD))
        side = min(middle.height(), 60)
        pen.piece("soldier", at_left(middle, side, -side * 0.15), mat.colour(pen) if bot.reserve else pen.theme.divider)
        was = mat.before.reserve if mat.changed("manpower") and mat.before.reserve != bot.reserve else None
        draw_value(pen, middle.adjusted(side * _SOLDIER, 0, 0, 0), bot.reserve, was, round(min(side, 42)))
        pen.text(caption, tr("mat.manpower.free", total=bot.manpower), font(14), pen.theme.soft)

    def paint_tokens(pen: Pen, rect: QRectF) -> None:
        theme, count = pen.theme, bot.manpower_tokens
        pen.box(inset(rect, 0, 1), theme.card if count else None, theme.outline if count else theme.divider, 10)
        pen.text(rect, f"+{count or ''}", font(14, SEMIBOLD), None if count else theme.soft, CENTRE)

    mat.figure("manpower", rect, bot.manpower, paint, also=(bot.reserve, mat.before.reserve))
    mat.figure("manpower_tokens", tokens, bot.manpower_tokens, paint_tokens)


def _add_army(mat: MatBuilder, rect: QRectF) -> None:
    bot, title = mat.bot, tr("mat.army")
    face = font(17 if rect.height() > 100 else 15, SEMIBOLD)
    top, field = down(inset(rect, 10, 5), [(26, 1), (38, 6)], 2)
    count = top.adjusted(top.width() - 84, 0, -2, 0)
    room = QRectF(top.x() + text_width(title, face) + 10, top.center().y() - 13, 0, 26)
    room.setRight(count.x())
    if rect.width() < 380:
        field, room = down(field, [(0, 1), (26, 0)], 4)

    def paint(pen: Pen, rect: QRectF) -> None:
        pen.well(rect, mat.changed("army"))
        pen.text(top, title, face)
        draw_value(pen, count, bot.army, mat.was("army"), round(min(top.height(), 34)))
        standing = field
        if bot.lying_down:
            standing, lying = across(field, [(0, 3), (90, 1.4)], 8)
            _draw_surplus(pen, lying, bot.lying_down, mat.colour(pen))
        upright = bot.army - bot.lying_down
        in_a_row = int(standing.width() / (min(standing.height(), 72) * _SOLDIER))
        spaces = upright if bot.lying_down else max(upright, min(bot.manpower, in_a_row))  # faint: yet to recruit
        for index, cell in enumerate(heap(standing, spaces, 72, _SOLDIER)):
            with pen.faded(1 if index < upright else 0.4):
                colour = mat.colour(pen) if index < upright else pen.theme.divider
                pen.piece("soldier", around(cell, cell.height()), colour)

    mat.figure("army", rect, bot.army, paint, also=(bot.lying_down, bot.manpower))
    name = labelled(words.figure("army_place"), army_place(bot))
    chip = Chip(
        places.of(bot.id, "army_place"), "map-pin", army_place(bot), bot.army_on_map, name, army_place(bot, named=False)
    )
    room.setWidth(min(room.width(), chip.width))
    add_chip(mat, room, chip)


def _draw_surplus(pen: Pen, rect: QRectF, count: int, colour: str) -> None:
    pen.box(rect, None, pen.theme.outline, 10, dashed=True)
    units, figure = across(inset(rect, 5, 2), [(0, 1), (56, 0)], 2)
    for cell in heap(units, count, 40, 1 / _SOLDIER):
        draw_lying(pen, "soldier", around(cell, cell.width()), colour)
    number, caption = down(around(figure, min(figure.height(), 56)), [(0, 1), (17, 0)], 0)
    pen.text(number, str(count), font(max(14, round(number.height() * 0.85)), BOLD), None, CENTRE)
    pen.text(QRectF(figure.x() - 2, caption.y(), 60, 17), tr("mat.army.lying", n=count), font(14), None, CENTRE)
