"""Draws the parts of a BOT's board that look alike on screen and on paper."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from plancia.games.river import masteries, places, words
from plancia.games.river.state import Seat
from plancia.games.river.turns import ACTIONS
from plancia.ui.games.river.pictures import draw_customer, name_fits
from plancia.ui.games.river.view import View, colours
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, RIGHT, Pen
from plancia.ui.paint.rects import columns, inset, rows, square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import BOLD, SEMIBOLD, font, title_font

HEADING = 24
_DONE = "#8FD6A0"
_MEDAL = "#C9A03A"


def below_heading(rect: QRectF) -> QRectF:
    return rect.adjusted(0, HEADING, 0, 0)


def draw_heading(pen: Pen, body: QRectF, words: str) -> None:
    pen.heading(QRectF(body.x(), body.y() - HEADING, body.width(), HEADING - 4), words)


def draw_dice_column(pen: Pen, rect: QRectF, dice: list[int], now: int | None = None, used: Sequence[int] = ()) -> None:
    """Draws the dice, ticking those above the one played `now`. A `used` die stands small before its successor."""
    scheme, paper = colours(pen.theme), pen.theme.is_paper
    pen.box(rect, scheme.column, pen.theme.text if paper else None, 16, 1.4)
    for index, (row, action) in enumerate(zip(rows(inset(rect, 5), 3, 0), ACTIONS, strict=True)):
        if index == now:
            pen.box(inset(row, 1), scheme.column_now, scheme.on_column, 12, 2)
        elif index and index - 1 != now:
            line = pen.theme.divider if paper else scheme.column_now
            pen.line(row.topLeft() + QPointF(10, 0), row.topRight() - QPointF(10, 0), colour=line)
        side = min(row.height() * 0.74, row.width() * (0.23 if used else 0.32))
        if used:
            spent = QRectF(row.x() + 3, row.center().y() + 5, 44, 18)
            pen.die(square(spent.center().x(), spent.y() - 14, 24), used[index])
            pen.text(spent, tr("river.board.used"), font(14), scheme.on_column_soft, CENTRE)
            row.setLeft(spent.right() - 6)
        face = dice[index] if dice else None
        pen.die(square(row.x() + 10 + side / 2, row.center().y() - 2, side), face)
        label = row.adjusted(side + 22, 0, -6, 0)
        large = side > 70
        top = QRectF(label.x(), label.center().y() - 29, label.width(), 30)
        pen.text(top, tr(f"river.action.{action}"), title_font(25 if large else 20), scheme.on_column)
        detail = top.translated(0, 29)
        if face:
            meaning = tr("river.board.spaces", n=face) if action == "sail" else say(words.region(face))
            pen.text(detail, meaning, font(18 if large else 15), scheme.on_column_soft)
        if now is not None and index < now:
            pen.tick(square(detail.right() - 16, detail.center().y(), 18), _DONE)
        elif index == now:
            pen.text(detail.adjusted(0, 0, -6, 0), tr("river.board.now"), font(15, BOLD), scheme.on_column, RIGHT)


def customer_cells(rect: QRectF, count: int) -> list[QRectF]:
    """Returns the places for that many customer cards, followed by any that stay empty."""
    across = 2 if count <= 2 else 3 if count <= 6 else (count + 1) // 2
    lines = rows(rect, 1 if count <= 3 else 2, 4)
    return [cell for line in lines for cell in columns(line, across, 6 if count <= 3 else 4)]


def draw_customers(pen: Pen, rect: QRectF, view: View, bot: Seat) -> None:
    cells = customer_cells(rect, len(bot.customers))
    cards = [view.facts.customer(card) for card in bot.customers]
    named = all(name_fits(pen, cells[0], card) for card in cards)
    for card, cell in zip(cards, cells, strict=False):
        draw_customer(pen, cell, card, changed=card.id not in view.before.seats[bot.id].customers, named=named)
    for cell in cells[len(cards) :]:
        pen.box(cell, None, pen.theme.outline, 10, dashed=True)


def draw_mastery(pen: Pen, rect: QRectF, view: View, bot: Seat, mastery: str) -> None:
    """Draws a medal if the BOT has claimed the mastery, or else its progress. Other claimants sit in the corner."""
    facts, game, theme = view.facts, view.game, pen.theme
    claimants = game.masteries[mastery]
    pen.well(rect, places.mastery(mastery) in view.marks, radius=12)
    pen.text(
        QRectF(rect.x(), rect.bottom() - 24, rect.width(), 21),
        say(words.mastery(mastery)),
        font(14, SEMIBOLD),
        None,
        CENTRE,
    )
    side = min(rect.height() - 32, 46)
    emblem = square(rect.center().x(), rect.y() + (rect.height() - 20) / 2, side)
    if bot.id in claimants:
        pen.piece("mastery", inset(emblem, -3), _MEDAL)
        pen.seat(square(emblem.center().x(), emblem.center().y() - side * 0.14, side * 0.52), view.seats[bot.id])
    elif masteries.free_value(facts, game, mastery) is None:
        pen.piece("mastery", emblem, theme.outline)
    else:
        needed = facts.mastery(mastery).count
        has = min(masteries.progress(facts, game, bot, mastery), needed)
        count, colour = f"{has}/{needed}", view.seat_ink(pen, bot.id)
        longest = max(facts.mastery(other).count for other in game.masteries)
        if text_width(f"{longest}/{longest}", font(14, BOLD)) + 8 <= side:
            pen.ring(emblem, has / needed, colour, 3.5)
            pen.text(emblem, count, font(14, BOLD), None, CENTRE)
        else:  # no room in a ring for one of the counts, so all get a bar
            bar = QRectF(rect.center().x() - 21, emblem.center().y() + 9, 42, 5)
            pen.text(QRectF(rect.x(), bar.y() - 21, rect.width(), 20), count, font(15, BOLD), None, CENTRE)
            pen.box(bar, theme.divider, None, 2.5)
            bar.setWidth(bar.width() * has / needed)
            pen.box(bar, colour, None, 2.5)
    for index, seat in enumerate(seat for seat in claimants if seat != bot.id):
        pen.seat(square(rect.x() + 10, rect.y() + 10 + index * 17, 20), view.seats[seat])
