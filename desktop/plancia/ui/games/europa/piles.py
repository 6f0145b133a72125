"""Draws the card in play, the piles under it, and the Focus that the cards build."""

from PySide6.QtCore import QRectF

from plancia.engine.text import text
from plancia.games.europa import words
from plancia.games.europa.facts import Card
from plancia.ui.games.europa.bot_power import draw_cube_place
from plancia.ui.games.europa.cards import draw_card
from plancia.ui.games.europa.counters import add_counter
from plancia.ui.games.europa.page_builder import MatBuilder
from plancia.ui.games.europa.shapes import draw_caption, heap
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import across, around, columns, down, inset
from plancia.ui.style.theme import BOLD, font


def add_cards(mat: MatBuilder, rect: QRectF) -> None:
    card, piles, progress = down(mat.headed(rect, tr("mat.card")), [(140, 8), (58, 1), (50, 1)], 8)
    deck = mat.bot.deck
    counts = {"draw": deck.draw, "discards": deck.used + deck.out, "focus": deck.focus, "removed": deck.removed}
    for (pile, cards), cell in zip(counts.items(), columns(piles, len(counts), 0), strict=True):
        _add_pile(mat, cell, pile, len(cards))
    _add_card(mat, card)
    focus, milestones = across(progress, [(92, 3), (72, 1)], 5)
    _add_focus(mat, focus)
    add_counter(mat, milestones, "milestones")


def card_played(mat: MatBuilder) -> Card | None:
    """Returns the card of the bot's turn, if any, even after it has gone to its pile."""
    deck, before = mat.bot.deck, mat.before.deck
    drawn = [card for card in (*deck.used, *deck.focus) if card in (*before.draw, *before.out)]
    number = deck.in_play or (drawn[-1] if drawn and mat.view.record.turn.seat == mat.bot.id else None)
    return mat.view.facts.card(number) if number else None


def _add_card(mat: MatBuilder, rect: QRectF) -> None:
    card = card_played(mat)
    slot = mat.view.game.turn.slot if mat.view.record.turn.seat == mat.bot.id else ""

    def paint(pen: Pen, rect: QRectF) -> None:
        if card:
            draw_card(pen, rect, card, slot, mat.colour(pen))
            return
        pen.box(inset(rect, 0.5), None, pen.theme.outline, 14, dashed=True)
        pen.piece("compass", around(rect, min(rect.height() * 0.45, 96)).translated(0, -12), pen.theme.divider)
        draw_caption(pen, rect.translated(0, -12), tr("mat.card.none"), quiet=True)

    mat.figure(
        "deck", rect, words.card(card) if card else text("mat.none.card"), paint, text("mat.card"), also=(card, slot)
    )


def _add_pile(mat: MatBuilder, rect: QRectF, pile: str, count: int) -> None:
    def paint(pen: Pen, rect: QRectF) -> None:
        theme, height = pen.theme, rect.height() - 23
        width = min(rect.width() - 12, height * 0.9)
        top = QRectF(rect.center().x() - width / 2 - 2, rect.y(), width, height)
        for depth in reversed(range(min(count, 3))):
            pen.box(top.translated(2 * depth, 2 * depth), theme.card, theme.outline, 6)
        if not count:
            pen.box(top, None, theme.divider, 6, dashed=True)
        elif pile == "draw":
            pen.box(top, theme.change_fill if mat.changed("deck") else None, mat.colour(pen), 6, 2)
        face = font(round(min(height * 0.52, 24)), BOLD)
        pen.text(top, str(count), face, None if count else theme.soft, CENTRE)
        draw_caption(pen, inset(rect, -2, -3), tr(f"mat.pile.{pile}"), quiet=not count)

    mat.figure("removals" if pile == "removed" else "deck", rect, count, paint, text(f"mat.pile.{pile}"), also=pile)


def _add_focus(mat: MatBuilder, rect: QRectF) -> None:
    bot = mat.bot
    needed = max(mat.view.game.rulings.focus_cubes[bot.level], bot.focus_cubes)

    def paint(pen: Pen, rect: QRectF) -> None:
        if bot.focus_cubes or mat.changed("focus_cubes"):
            pen.well(rect, mat.changed("focus_cubes"), radius=12)
        top = rect.adjusted(4, 4, -4, -20)
        cells = heap(top, needed, 30)
        spare = top.right() - max(cell.right() for cell in cells)
        for index, cell in enumerate(cells):
            cell.translate(spare / 2, 0)
            if index < bot.focus_cubes:
                pen.piece("cube", cell, mat.colour(pen))
            else:
                draw_cube_place(pen, cell, pen.theme.outline)
        label = text(f"europa.focus.{bot.focus_area}") if bot.focus_area else words.figure("focus_cubes")
        draw_caption(pen, rect, say(label), quiet=not bot.focus_cubes)

    mat.figure("focus_cubes", rect, bot.focus_cubes, paint, also=(needed, bot.focus_area))
