"""Draws what belongs to nobody yet: the certificates for sale and the employees in the supply."""

from functools import partial

from PySide6.QtCore import QRectF

from plancia.engine.text import Text, text
from plancia.games.power import places, words
from plancia.games.power.facts import KNOWN_PRICES
from plancia.games.power.model import company
from plancia.ui.boards.drawing import Spot
from plancia.ui.boards.page_builder import PageBuilder
from plancia.ui.games.power import parts
from plancia.ui.games.power.tracks import LABELS
from plancia.ui.games.power.view import View
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, RIGHT, Pen
from plancia.ui.paint.rects import columns, cut, inset, rows, square, stack
from plancia.ui.style.theme import BOLD, SEMIBOLD, font


class Market:
    def __init__(self, rect: QRectF, view: View) -> None:
        self.rect, self._view = rect, view
        self._label, shelf = cut(rect, LABELS, 0, gap=4)
        certificates = view.facts.certificates
        self._tiles = list(zip(certificates, columns(shelf, len(certificates), 5), strict=True))

    def _left(self, shares: int) -> int:
        return max(company.copies_left(self._view.facts, self._view.game, shares), 0)

    def add_to(self, page: PageBuilder[View]) -> None:
        shows = [(self._left(card.shares), self._view.signs(places.market(card.shares))) for card, _ in self._tiles]
        page.add(self.rect, self._draw, shows=("market", shows))
        for card, rect in self._tiles:
            name = partial(self._describe, card.shares, card.price)
            page.spots.append(Spot(places.market(card.shares), rect, name, correctable=False, informs=True))

    def _describe(self, shares: int, price: int) -> Text:
        key = "company.ware" if shares in KNOWN_PRICES else "company.ware-assumed"
        return text(key, n=shares, price=words.money(price), count=self._left(shares))

    def _draw(self, pen: Pen, _: QRectF) -> None:
        view, theme = self._view, pen.theme
        title, note = rows(inset(self._label, 0, self._label.height() / 2 - 19), 2, 0)
        parts.draw_narrowed(pen, title, tr("company.market"), font(14, SEMIBOLD))
        parts.draw_narrowed(pen, note, tr("company.assumed"), font(14), theme.soft)
        for card, rect in self._tiles:
            left = self._left(card.shares)
            pen.box(rect, theme.card if left else None, theme.divider if left else theme.outline, 7, dashed=not left)
            view.draw_background(pen, rect, places.market(card.shares), None, 7)
            top, bottom = stack(inset(rect, 5, rect.height() / 2 - 20), 23, 0, gap=0)
            ink = theme.text if left else theme.soft
            pen.piece(parts.EMBLEMS["shares"], square(top.x() + 9, top.center().y(), 17), theme.soft)
            pen.text(top.adjusted(21, 0, 0, 0), str(card.shares), font(20, BOLD), ink)
            pen.text(top, f"×{left}", font(14), theme.soft, RIGHT)
            price = say(words.money(card.price)) + "*" * (card.shares not in KNOWN_PRICES)
            parts.draw_narrowed(pen, bottom, price if left else tr("company.sold-out"), font(14), ink, CENTRE)


class Supply:
    def __init__(self, rect: QRectF, view: View) -> None:
        self.rect, self._count = rect, view.game.supply

    def add_to(self, page: PageBuilder[View]) -> None:
        page.add(self.rect, self._draw, shows=("supply", self._count))

    def _draw(self, pen: Pen, _: QRectF) -> None:
        pen.box(self.rect, pen.theme.well, None, 10)
        figure, count, label = cut(inset(self.rect, 6, 0), 24, 34, 0, gap=3)
        pen.piece("employee", square(figure.center().x(), figure.center().y() - 3, 36), pen.theme.soft)
        pen.text(count, str(self._count), font(24, BOLD), None, CENTRE)
        pen.paragraph(label, tr("company.supply", n=self._count), font(14), pen.theme.soft, CENTRE)
