"""Draws building tiles and customer cards so that they can be matched with the real ones."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainterPath

from plancia.games.river.facts import GOODS, Customer, Reward, Tile
from plancia.ui.games.river.view import colours
from plancia.ui.i18n import tr
from plancia.ui.paint.pen import CENTRE, LEFT, Pen
from plancia.ui.paint.rects import around, inset, square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

_BLOSSOM = "#D0608E"
_SMALLEST_DIE = 17


def building_piece(tile: Tile) -> str:
    return "imperial-market" if tile.imperial else tile.type


def draw_tile(pen: Pen, rect: QRectF, tile: Tile) -> None:
    """Draws a tile: the owner's reward at the flat end, then the build bonus, and the visitor's at the point."""
    theme, colour = pen.theme, colours(pen.theme).kinds[tile.type]
    point = min(rect.height() * 0.26, 16)
    outline = QPainterPath(rect.topLeft())
    for x, y in ((-point, 0), (0, 0.5), (-point, 1)):
        outline.lineTo(rect.right() + x, rect.y() + y * rect.height())
    outline.lineTo(rect.bottomLeft())
    outline.closeSubpath()
    pen.path(outline, theme.card, colour, 2)

    body = rect.adjusted(0, 0, -point * 0.6, 0)
    start, end = (0.38, 0.69) if tile.era else (0, 0.36)
    middle = QRectF(body.x() + body.width() * start, body.y(), body.width() * (end - start), body.height())
    pen.box(middle, colour, None, 0)
    size = min(rect.height() * 0.56, body.width() * 0.17, 36)
    if tile.era:
        half = middle.width() / 2
        pen.piece(tile.type, square(middle.x() + half * 0.58, middle.center().y(), size * 0.85), theme.card)
        pen.text(middle.adjusted(half, 0, -2, 0), str(tile.bonus), font(round(size * 0.85), BOLD), theme.card, CENTRE)
        _draw_reward(pen, QRectF(body.topLeft(), middle.bottomLeft()), tile.owner, size)
    else:
        pen.piece(building_piece(tile), around(middle, size * 1.1), theme.card)
    _draw_reward(pen, QRectF(middle.topRight(), body.bottomRight()), tile.visitor, size)


def _draw_reward(pen: Pen, rect: QRectF, reward: Reward, size: float) -> None:
    """Draws each part of a reward as an icon, after its amount where that is not one."""
    parts: list[str] = []
    for kind, count in reward.items():
        if kind.startswith("koku_per_"):
            parts += ["koku", "×", kind.removeprefix("koku_per_")]
        elif kind == "vp":
            parts.append(f"vp:{count}")
        else:
            parts += [str(count), kind] if count > 1 else [kind]
    face = font(max(14, round(size * 0.68)), BOLD)
    widths = [text_width(part, face) + 2 if len(part) == 1 else size for part in parts]
    squeeze = min(1, (rect.width() - 8) / sum(widths))
    x = rect.center().x() - sum(widths) * squeeze / 2
    for part, width in zip(parts, widths, strict=True):
        width *= squeeze
        if len(part) == 1:
            pen.text(square(x + width / 2, rect.center().y(), size), part, face, None, CENTRE)
        else:
            _draw_icon(pen, square(x + width / 2, rect.center().y(), width - 2), part)
        x += width


def _draw_icon(pen: Pen, rect: QRectF, kind: str) -> None:
    if kind.startswith("vp:"):
        pen.disc(inset(rect, 1), pen.theme.text)
        pen.text(rect, kind[3:], font(max(14, round(rect.height() * 0.6)), BOLD), pen.theme.card, CENTRE)
    elif kind == "any_good":
        for good, (x, y) in zip(GOODS, ((0, -0.26), (-0.28, 0.26), (0.28, 0.26)), strict=True):
            centre = rect.center() + QPointF(x, y) * rect.width()
            pen.piece(good, square(centre.x(), centre.y(), rect.width() * 0.58))
    elif kind in ("customer", "cycle_customer"):
        pen.box(inset(rect, rect.width() * 0.13, 0), None, pen.theme.text, 3, 1.4)
        pen.piece("person", inset(rect, rect.width() * 0.14).translated(0, -1.5))
    else:
        pen.piece(kind, rect, _BLOSSOM if kind == "favour" else colours(pen.theme).kinds.get(kind))


def _name_font(pen: Pen) -> QFont:
    return font(12 if pen.theme.is_paper else 14, SEMIBOLD)


def name_fits(pen: Pen, rect: QRectF, card: Customer) -> bool:
    """Returns whether a card of this size has room for its type's name under the figure."""
    return rect.height() >= 58 and rect.width() >= text_width(tr(f"river.customer.{card.type}"), _name_font(pen)) + 4


def draw_customer(pen: Pen, rect: QRectF, card: Customer, *, changed: bool = False, named: bool = True) -> None:
    """Draws a card's figure and its region's die, with the type's name where there is room."""
    theme = pen.theme
    if changed:
        pen.well(rect, True, radius=10)
    else:
        pen.box(rect, theme.card, theme.divider, 10, 1.2)
    name, face = tr(f"river.customer.{card.type}"), _name_font(pen)
    top = inset(rect, 3)
    if named and name_fits(pen, rect, card):
        top = rect.adjusted(5, 6, -5, -26)
        pen.text(QRectF(rect.x(), rect.bottom() - 26, rect.width(), 22), name, face, None, CENTRE)
    elif rect.width() >= 150:
        top = QRectF(rect.x() + 3, rect.y() + 4, 66, rect.height() - 8)
        pen.text(rect.adjusted(72, 0, -2, 0), name, face, None, LEFT)
    size = min(top.height(), top.width() * 0.54, 56)
    colour = colours(theme).kinds[card.type]
    if size * 0.72 < _SMALLEST_DIE:  # its pips could not be counted
        digit = QRectF(top.right() - 11, top.y(), 11, top.height())
        pen.piece(f"customer-{card.type}", top.adjusted(-2, 0, -9, 0), colour)
        pen.text(digit, str(card.region), font(15, BOLD), None, CENTRE)
        return
    pen.piece(f"customer-{card.type}", square(top.center().x() - size * 0.4, top.center().y(), size), colour)
    pen.die(square(top.center().x() + size * 0.53, top.center().y(), min(size * 0.72, 40)), card.region)
