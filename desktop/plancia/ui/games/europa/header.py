"""Draws the top of a bot's mat: its name, its Prestige and its status chips."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from plancia.engine.text import text
from plancia.games.europa import places, words
from plancia.games.europa.facts import LEVELS
from plancia.ui.boards.changed_value import draw_value, value_width
from plancia.ui.boards.record_view import labelled
from plancia.ui.games.europa import status_chips
from plancia.ui.games.europa.page_builder import MatBuilder
from plancia.ui.games.europa.shapes import at_left
from plancia.ui.games.europa.status_chips import Chip
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import Pen
from plancia.ui.paint.rects import inset
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import label_font, title_font


def add_name(mat: MatBuilder, rect: QRectF) -> None:
    name, side = words.realm(mat.bot), min(rect.height(), 44)
    face = title_font(round(side * 0.8))
    rect = QRectF(rect.x(), rect.y(), min(rect.width(), side + 20 + text_width(say(name), face)), rect.height())

    def paint(pen: Pen, rect: QRectF) -> None:
        pen.seat(at_left(rect, side - 4, 2), mat.view.seats[mat.bot.id])
        pen.text(rect.adjusted(side + 10, 2, -4, 0), say(name), face)

    mat.figure("name", rect, name, paint)


def add_prestige(mat: MatBuilder, rect: QRectF) -> float:
    """Adds the Prestige at the right of `rect`, and returns its left edge."""
    label, value, was = say(words.figure("prestige")), mat.bot.prestige, mat.was("prestige")
    size = round(min(rect.height(), 44) * 0.9)
    width = min(rect.width(), text_width(label, label_font()) + value_width(value, was, size) + 34)
    rect = rect.adjusted(rect.width() - width, 0, 0, 0)

    def paint(pen: Pen, rect: QRectF) -> None:
        if mat.changed("prestige"):
            pen.well(rect, True, radius=12)
        inner = inset(rect, 12, 0)
        pen.heading(inner, label)
        draw_value(pen, inner.adjusted(text_width(label, label_font()) + 8, 0, 0, 0), value, was, size)

    mat.figure("prestige", rect, value, paint)
    return rect.x()


def add_standing(mat: MatBuilder, rect: QRectF) -> None:
    game, bot = mat.view.game, mat.bot
    row = [status_chips.religion(bot)]
    if bot.at_war:
        row.insert(0, Chip(places.of(bot.id, "wars"), "war", tr("mat.at-war"), True, words.figure("wars"), alarm=True))
    row += [status_chips.event(bot), status_chips.passed(game, bot)]
    if game.emperor == bot.id:
        name = labelled(words.figure("authority"), game.authority)
        label = tr("mat.emperor", authority=game.authority)
        row.append(Chip(places.EMPIRE, "orb", label, True, name, str(game.authority)))
    controls = game.curia.controller == bot.id
    label = tr("mat.uncontested") if controls and game.curia.uncontested else tr("mat.curia")
    curia = status_chips.flag(places.CURIA, "controller", "crossed-keys", label, controls)
    row += [curia, status_chips.membership(bot)]
    if game.curia.excommunicated == bot.id:
        row.append(
            status_chips.flag("papal-token", "excommunicated", "warning", say(words.figure("excommunicated")), True)
        )
    level = text(f"europa.level.{LEVELS[bot.level]}")
    about_level = labelled(words.figure("level"), level)
    row.append(Chip(places.of(bot.id, "level"), "bullseye", say(level), True, about_level))
    if mat.view.facts.charts:
        chart = status_chips.flag(
            places.of(bot.id, "chart"), "chart", "branches", tr("mat.page.chart"), bool(bot.chart)
        )
        row.append(replace(chart, name=words.figure("chart")))
    status_chips.add_chips(mat, rect, row)
