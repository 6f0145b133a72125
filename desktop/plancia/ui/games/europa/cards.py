"""Draws the faces of cards: the bot card in play large, and bot and Trade cards small for choosing among them."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath

from plancia.games.europa import words
from plancia.games.europa.facts import Card
from plancia.games.europa.map.facts import MapFacts
from plancia.ui.games.europa.shapes import at_left
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, RIGHT, Pen
from plancia.ui.paint.rects import across, around, down, inset, rows, square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import BOLD, REGULAR, SEMIBOLD, font, title_font

_ART = {
    "event": ("scroll", "#6B4E1E"),
    "military": ("war", "#8E2A28"),
    "diplomacy": ("envoy", "#27633F"),
    "naval": ("ship", "#1F5482"),
    "explore": ("compass", "#1B6068"),
    "colonize": ("colonist", "#56651F"),
    "unrest": ("unrest", "#9A4513"),
    "spy": ("eye", "#3B4450"),
    "curia": ("crossed-keys", "#7A2A57"),
    "convert": ("dome", "#573C86"),
    "focus": ("bullseye", "#3B4450"),
    "idea": ("bulb", "#80620F"),
}
DECK_PIECES = {"administrative": "scroll", "diplomatic": "envoy", "military": "war"}
_STOCK, _INK, _FADED, _LIT = "#F3EAD3", "#1F2729", "#545C5C", "#FFC857"


@dataclass(frozen=True)
class _Line:
    slot: str
    action: str
    label: str


def _lines(card: Card) -> list[_Line]:
    slots = zip(("war", "first", "second"), (card.war, *card.actions), strict=False)
    return [_Line(slot, action, say(words.action(card, action))) for slot, action in slots if action]


def draw_card(pen: Pen, rect: QRectF, card: Card, slot: str, cube: str) -> None:
    """Draws a large card. `slot` is the action being played, if any."""
    paper, lines = pen.theme.is_paper, _lines(card)
    playing = next((line.action for line in lines if line.slot == slot), "")
    stock = pen.theme.card if paper else _STOCK
    pen.box(rect, stock, pen.theme.outline, 14)
    art, body = down(inset(rect, 6), [(44, 3), (24 * len(lines), len(lines) * 0.7)], 4)
    _draw_art(pen, art, playing or card.actions[0])
    cost = QRectF(art.x() + 6, art.y() + 6, 50, 28)
    pen.box(cost, stock, None, 14)
    pen.text(cost.adjusted(9, 0, 0, 0), str(card.cost), font(20, BOLD), _INK)
    pen.piece("cube", at_left(cost, 19, 25), cube)
    if card.discard:
        icon = QRectF(art.right() - 50, cost.y(), 44, 28)
        pen.box(icon, stock, None, 7)
        _draw_discard(pen, inset(icon, 5), card, _INK)
    for line, row in zip(lines, rows(body, len(lines), 0), strict=True):
        lit = line.slot == slot
        if lit:
            pen.box(row, _INK, None, 8)
        row, face = inset(row, 8, 0), title_font(round(min(row.height() * 0.68, 25)))
        if line.slot == "war":
            note, colour = tr("mat.card.at-war"), _FADED if not lit else stock if paper else _LIT
            if text_width(line.label, face) + text_width(note, font(14)) + 8 < row.width():
                pen.text(row, note, font(14), colour, RIGHT)
            else:
                pen.piece("war", square(row.right() - 9, row.center().y(), 18), colour)
        pen.text(row.translated(0, 1), line.label, face, stock if lit else _FADED if playing else _INK)


def draw_card_label(pen: Pen, rect: QRectF, card: Card, slot: str) -> None:
    """Draws a card as its cost and the action being played, or else its first."""
    action = next((line.action for line in _lines(card) if line.slot == slot), card.actions[0])
    piece, ground = _ART[action]
    top, foot = rows(inset(rect, 9, 4), 2, 0)
    pen.box(rect, ground, None, 12)
    pen.piece(piece, at_left(top, 20), _STOCK)
    pen.text(top, tr("mapview.strip.cost", cost=card.cost), font(14), _STOCK, RIGHT)
    pen.text(foot, tr(words.rule(action)), title_font(19), _STOCK)


def _draw_art(pen: Pen, rect: QRectF, action: str) -> None:
    piece, ground = _ART[action]
    colour = QColor(pen.theme.outline if pen.theme.is_paper else ground)
    frame, hills = QPainterPath(), QPainterPath(rect.bottomLeft())
    frame.addRoundedRect(rect, 9, 9)
    crest = rect.bottom() - rect.height() * 0.18
    rise = QPointF(rect.width() * 0.35, -rect.height() * 0.25)
    hills.lineTo(rect.x(), crest)
    hills.cubicTo(QPointF(rect.x(), crest) + rise, QPointF(rect.right(), crest) - rise, QPointF(rect.right(), crest))
    hills.lineTo(rect.bottomRight())
    side = min(rect.height() * 0.84, rect.width() * 0.5)
    pen.path(frame, colour.name())
    pen.disc(around(rect, side), colour.lighter(125).name())
    pen.path(hills.intersected(frame), colour.darker(130).name())
    pen.piece(piece, around(rect, side * 0.7), pen.theme.card if pen.theme.is_paper else _STOCK)


def _draw_discard(pen: Pen, rect: QRectF, card: Card, colour: str) -> None:
    pen.text(rect, "−", font(16, BOLD), colour)
    pen.piece(DECK_PIECES[card.discard], square(rect.right() - 9, rect.center().y(), 18), colour)


def draw_small_card(pen: Pen, rect: QRectF, card: Card) -> None:
    theme, (piece, ground) = pen.theme, _ART[card.actions[0]]
    pen.box(rect, theme.card, theme.divider, 9)
    band, body = across(inset(rect, 4), [(30, 0), (0, 1)], 5)
    pen.box(band, ground, None, 6)
    cost, emblem = rows(band, 2, 0)
    pen.text(cost, str(card.cost), font(20, BOLD), _STOCK, CENTRE)
    pen.piece(piece, around(emblem, 20), _STOCK)
    lines = sorted(_lines(card), key=lambda line: line.slot == "war")
    for line, row in zip(lines, rows(body, 3, 0), strict=False):
        first, label = line.slot == "first", line.label
        if line.slot == "war" or (line.action == "focus" and row.width() < 128):
            icon = "war" if line.slot == "war" else "bullseye"
            pen.piece(icon, at_left(row, 15), theme.danger if line.slot == "war" else theme.soft)
            row = row.adjusted(16, 0, 0, 0)
            label = label if line.slot == "war" else tr(f"europa.focus.{card.focus}")
        pen.text(row, label, font(16 if first else 14, SEMIBOLD if first else REGULAR))
    if card.discard:
        _draw_discard(pen, QRectF(body.right() - 29, body.bottom() - 20, 29, 20), card, theme.soft)


def draw_trade_card(pen: Pen, rect: QRectF, printed: MapFacts, key: str) -> None:
    """Draws a card's good and two of its nodes."""
    theme, card = pen.theme, printed.trade_cards[key]
    pen.box(rect, theme.card, theme.outline, 9)
    good, *lines = down(inset(rect, 5, 4), [(0, 4), (0, 3), (0, 3)], 0)
    pen.text(good, card.good, title_font(21), None, CENTRE)
    for line, name in zip(lines, telling_nodes(printed, key), strict=False):
        pen.text(line, name, font(14), theme.soft, CENTRE)


def telling_nodes(printed: MapFacts, key: str) -> list[str]:
    """Returns the names of a Trade card's first two nodes, or its first and last if only that tells it from another."""
    card = printed.trade_cards[key]
    alike = {o.nodes for o in printed.trade_cards.values() if (o.good, o.nodes[:2]) == (card.good, card.nodes[:2])}
    names = [printed.nodes[node].name for node in card.nodes]
    return [names[0], f"… {names[-1]}"] if len(alike) > 1 else names[:2]
