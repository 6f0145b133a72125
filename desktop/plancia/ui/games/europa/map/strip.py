"""Keeps a realm's main figures in sight above the map."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF

from plancia.engine.text import text
from plancia.games.europa import words
from plancia.games.europa.facts import Card
from plancia.ui.boards.changed_value import draw_value, value_width
from plancia.ui.games.europa.cards import draw_card_label
from plancia.ui.games.europa.header import add_name
from plancia.ui.games.europa.page_builder import MatBuilder
from plancia.ui.games.europa.piles import card_played
from plancia.ui.games.europa.shapes import at_left, small_width
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import inset
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import SEMIBOLD, font, title_font

_PIECES = {"power": "cube", "spent": "cube", "army": "soldier", "manpower": "soldier", "prestige": "crown"}
_LEFT_OUT_FIRST = ("spent", "manpower", "name", "card", "prestige", "army", "power")
_GAP, _VALUE, _MARK, _NAME, _CARD = 6, 26, 38, 36, 112


@dataclass(frozen=True)
class _Cell:
    width: float
    add: Callable[[QRectF], object]


def add_strip(mat: MatBuilder, rect: QRectF) -> None:
    """Adds as many figures as fit. A person's realm has only its name."""
    name = min(text_width(say(words.realm(mat.bot)), title_font(round(_NAME * 0.8))), 150) + _NAME + 14
    cells = {"name": _Cell(name, lambda cell: add_name(mat, inset(cell, 0, (cell.height() - _NAME) / 2)))}
    if mat.bot.bot:
        cells |= {part: _Cell(_width(part), partial(_add_figure, mat, part)) for part in _PIECES}
        cells["card"] = _Cell(_CARD, partial(_add_card, mat, card_played(mat)))
    for part in _LEFT_OUT_FIRST if mat.bot.bot else ():
        if sum(cell.width + _GAP for cell in cells.values()) > rect.width():
            if part == "name":
                cells[part] = _Cell(_MARK, partial(_add_mark, mat))
            else:
                del cells[part]
    x = rect.x()
    for cell in cells.values():
        if x + _MARK <= rect.right():
            cell.add(QRectF(x, rect.y(), min(cell.width, rect.right() - x), rect.height()))
        x += cell.width + _GAP


def _width(part: str) -> float:
    """Returns a width that stays the same whatever the value, so that the figures do not shift from turn to turn."""
    return max(small_width(tr(f"mapview.strip.{part}")) + 18, value_width(8, 10, _VALUE) + 30)


def _add_mark(mat: MatBuilder, rect: QRectF) -> None:
    seat = mat.view.seats[mat.bot.id]
    mat.figure("name", rect, words.realm(mat.bot), lambda pen, rect: pen.seat(at_left(rect, _NAME - 4, 2), seat))


def _add_figure(mat: MatBuilder, part: str, rect: QRectF) -> None:
    value, was = getattr(mat.bot, part), mat.was(part)

    def paint(pen: Pen, rect: QRectF) -> None:
        pen.well(rect, mat.changed(part), radius=12)
        inner = inset(rect, 9, 4)
        line = inner.adjusted(0, 18, 0, 0)
        pen.text(
            QRectF(inner.x(), inner.y(), inner.width() + 4, 18),
            tr(f"mapview.strip.{part}"),
            font(14, SEMIBOLD),
            pen.theme.soft,
        )
        if value_width(value, was, _VALUE) + 20 <= line.width():
            with pen.faded(0.55 if part in ("spent", "manpower") else 1):
                own = pen.theme.seats[mat.bot.colour]
                pen.piece(_PIECES[part], at_left(line, 22, -3), own.fill, outline=own.line)
        draw_value(pen, line, value, was, _VALUE)

    mat.figure(part, rect, value, paint)


def _add_card(mat: MatBuilder, card: Card | None, rect: QRectF) -> None:
    if card:
        slot = mat.view.game.turn.slot if mat.view.record.turn.seat == mat.bot.id else ""
        paint = partial(draw_card_label, card=card, slot=slot)
        mat.figure("deck", rect, words.card(card), paint, text("mat.card"), also=(card, slot))
