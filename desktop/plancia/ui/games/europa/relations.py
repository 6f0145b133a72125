"""Draws wars, allies, marriages, truces and where the Merchant stands, each as a list of names."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF

from plancia.engine.text import Text, Word, text
from plancia.games.europa import words
from plancia.games.europa.state import Bond, EuropaGame
from plancia.games.europa.war.occupation import lost, taken
from plancia.ui.games.europa.page_builder import MatBuilder
from plancia.ui.games.europa.shapes import at_left, small_width
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import across, around, inset, square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import SEMIBOLD, font, label_font

KINDS = {"wars": "war", "allies": "alliance", "marriages": "marriage", "truces": "truce"}
_PIECES = {**KINDS, "merchant": "merchant"}
_PILL, _GAP, _ICON = 26, 4, 30
_WHOLE_NAME = 134


@dataclass(frozen=True)
class _Pill:
    label: str
    bond: Bond

    @property
    def width(self) -> float:
        marks = 22 * (self.bond.seat is not None) + 18 * self.bond.active
        return marks + (small_width(self.label) + 16 if self.label else 6)


def bond_name(game: EuropaGame, bond: Bond) -> str | Text:
    name = words.bond(game, bond)
    state = "active" if bond.active else "overrun" if bond.overrun else ""
    name = text(f"mat.bond.{state}", name=name) if state else name
    won, gone = taken(bond).tax, lost(bond).tax
    return text("mat.bond.balance", name=name, taken=won, lost=gone) if won or gone else name


def add_bonds(mat: MatBuilder, rect: QRectF, kinds: tuple[str, ...] = tuple(_PIECES)) -> None:
    """Adds the lists side by side, each as wide as its names need, as far as the others allow."""
    lists = {kind: _pills(mat, kind) for kind in kinds}
    least = [
        max(
            text_width(tr(f"mat.list.{kind}"), label_font()) + 4,
            min(pills[0].width + 10 + (_ICON - 4) * (kind == "merchant"), _WHOLE_NAME) if pills else 0,
            76,
        )
        for kind, pills in lists.items()
    ]
    wanted = [_ICON + sum(pill.width + _GAP for pill in pills) for pills in lists.values()]
    shares = [(low, max(high - low, 0) + 8) for low, high in zip(least, wanted, strict=True)]
    for (kind, pills), cell in zip(lists.items(), across(rect, shares, 8), strict=True):
        _add_list(mat, mat.headed(cell, tr(f"mat.list.{kind}")), kind, pills)


def _pills(mat: MatBuilder, kind: str) -> list[_Pill]:
    if kind == "merchant":
        return [_Pill(say(_node(mat)), Bond())]
    return [_Pill(say(words.bond(mat.view.game, bond)) + _balance(bond), bond) for bond in getattr(mat.bot, kind)]


def _node(mat: MatBuilder) -> Word:
    """Returns what to list for the Merchant, which is on the map even if the player does not name its node."""
    return mat.bot.merchant or text("mat.last-node")


def _balance(war: Bond) -> str:
    """Words the Tax Value that each side of a war occupies."""
    return "".join(f" {sign}{side.tax}" for sign, side in (("+", taken(war)), ("−", lost(war))) if side.tax)


def _flow(rect: QRectF, pills: list[_Pill]) -> list[QRectF] | None:
    """Lays the pills out in lines, or returns None if they do not fit."""
    cells, x, y = [], 0.0, 0.0
    for pill in pills:
        if x and x + pill.width > rect.width():
            x, y = 0, y + _PILL + 2
        if pill.width > rect.width() or y + _PILL > rect.height():
            return None
        cells.append(QRectF(rect.x() + x, rect.y() + y, pill.width, _PILL))
        x += pill.width + _GAP
    return [cell.translated(0, (rect.height() - y - _PILL) / 2) for cell in cells]


def _fitted(rect: QRectF, pills: list[_Pill]) -> list[tuple[_Pill, QRectF]]:
    """Fits the pills into `rect`: player realms shrink to their marks, then the last names give way to a count."""
    marks = [replace(pill, label="") if pill.bond.seat is not None else pill for pill in pills]
    marks.sort(key=lambda pill: (pill.bond.seat is None, pill.bond.overrun, not pill.bond.name))
    fewer = ([*marks[:kept], _Pill(f"+{len(pills) - kept}", Bond())] for kept in range(len(pills) - 1, 0, -1))
    for shown in (pills, marks, *fewer):
        for room in (rect.adjusted(_ICON - 4, 0, 0, 0), rect):  # the heading can do without the picture
            if (cells := _flow(room, shown)) is not None:
                return list(zip(shown, cells, strict=True))
    only = pills[0] if len(pills) == 1 else _Pill(f"× {len(pills)}", Bond())
    return [(only, inset(rect, 0, (rect.height() - _PILL) / 2))]


def _add_list(mat: MatBuilder, rect: QRectF, kind: str, pills: list[_Pill]) -> None:
    def paint(pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        if pills or mat.changed(kind):
            pen.well(rect, mat.changed(kind), radius=12)
        if not pills:
            pen.box(inset(rect, 0.5), None, theme.divider, 12, dashed=True)
            with pen.faded(0.3):
                pen.piece(_PIECES[kind], around(rect, 20), theme.outline)
            return
        colour = {"wars": theme.danger, "allies": theme.good}.get(kind, theme.text)
        fitted = _fitted(inset(rect, 4, 1), pills)
        if fitted[0][1].x() - rect.x() > _ICON / 2:
            pen.piece(_PIECES[kind], at_left(rect, 20, 6), colour)
        for pill, cell in fitted:
            _draw_pill(pen, cell, mat, pill)

    value: Word = _node(mat) if kind == "merchant" else [bond_name(mat.view.game, b) for b in getattr(mat.bot, kind)]
    mat.figure(kind, rect, value or text(f"mat.none.{kind}"), paint, also=pills)


def _draw_pill(pen: Pen, rect: QRectF, mat: MatBuilder, pill: _Pill) -> None:
    theme, bond = pen.theme, pill.bond
    pen.box(rect, theme.card, theme.divider, 9)
    label = QRectF(rect)
    if bond.seat is not None:
        pen.seat(at_left(rect, 20, 4), mat.view.seats[bond.seat])
        label.adjust(22, 0, 0, 0)
    if bond.active:
        pen.piece("war", square(rect.right() - 13, rect.center().y(), 15), theme.danger)
        label.adjust(0, 0, -18, 0)
    label = inset(label, 4, 0) if pill.label else label
    pen.text(label, pill.label, font(14, SEMIBOLD), theme.soft if bond.overrun else None, CENTRE)
    if bond.overrun:
        middle = rect.center().y()
        pen.line(QPointF(rect.x() + 3, middle), QPointF(rect.right() - 3, middle), colour=theme.soft)
