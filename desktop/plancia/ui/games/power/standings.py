"""Draws the final count, with every secret turned up."""

from PySide6.QtCore import QRectF

from plancia.engine.text import text
from plancia.games.power import places, words
from plancia.games.power.facts import COMPETENCES, TRACKS
from plancia.games.power.flow import ending
from plancia.games.power.model import victory
from plancia.games.power.state import Seat
from plancia.ui.boards.drawing import Spot
from plancia.ui.boards.page_builder import PageBuilder
from plancia.ui.boards.record_view import seat_figure
from plancia.ui.games.power import parts
from plancia.ui.games.power.seats import point_sources
from plancia.ui.games.power.view import View
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, LEFT, RIGHT, Pen
from plancia.ui.paint.rects import around, columns, cut, inset, rows, square, stack
from plancia.ui.style.theme import BOLD, SEMIBOLD, font, title_font

TITLE, ROW = 66, 96
_TALLEST_ROW = 132


class Standings:
    def __init__(self, rect: QRectF, view: View) -> None:
        self.rect, self._view = rect, view
        facts, game = view.facts, view.game
        self._winners = victory.winners(facts, game)
        ranked = sorted(game.seats, key=lambda seat: (-victory.points(facts, game, seat), -seat.cash))
        self._title, self._legend, table = stack(rect, TITLE - 24, 24, 0, gap=0)
        table.setHeight(min(table.height(), _TALLEST_ROW * len(ranked)))
        self._rows = list(zip(ranked, rows(table, len(ranked), 6), strict=True))

    def add_to(self, page: PageBuilder[View]) -> None:
        page.add(self.rect, self._draw)
        for seat, rect in self._rows:
            top, bottom = self._lines(rect)
            for track, (name, cell) in enumerate(zip(TRACKS, self._cells(top), strict=False)):
                level = seat_figure(seat.name, words.competence(name), seat.tracks[track])
                page.add(cell, None, places.track(seat.id, track), level)
            cash = seat_figure(seat.name, text("company.cash"), words.money(seat.cash))
            page.spots.append(Spot(places.cash(seat.id), self._columns(bottom)[0], cash, correctable=not seat.bot))

    def _draw(self, pen: Pen, _: QRectF) -> None:
        verdict = say(ending.verdict(self._view.facts, self._view.game))
        pen.text(self._title, verdict, title_font(30), None, CENTRE)
        for name, cell in zip(COMPETENCES, self._cells(self._legend), strict=True):
            label = say(words.short_competence(name))
            parts.draw_narrowed(pen, inset(cell, -1, 0), label, font(14), pen.theme.soft, CENTRE)
        for seat, rect in self._rows:
            self._draw_row(pen, rect, seat)

    def _lines(self, row: QRectF) -> list[QRectF]:
        body = inset(row, 0, max(4, row.height() / 2 - 46))
        return stack(body, body.height() * 0.46, 0, gap=2)

    def _columns(self, row: QRectF) -> list[QRectF]:
        return cut(inset(row, 10, 0), row.width() * 0.25, 0, 54, gap=8)

    def _cells(self, row: QRectF) -> list[QRectF]:
        return columns(self._columns(row)[1], len(COMPETENCES), 5)

    def _draw_row(self, pen: Pen, rect: QRectF, seat: Seat) -> None:
        view, theme, won = self._view, pen.theme, seat.id in self._winners
        facts, game = view.facts, view.game
        pen.box(rect, theme.card if won else theme.well, theme.text if won else None, 14, 2)
        top, bottom = self._lines(rect)
        mark, name = cut(self._columns(top)[0], 30, 0, gap=8)
        pen.seat(around(mark, 30), view.seats[seat.id])
        pen.text(name, seat.name, font(20, BOLD))
        purse, goal, _ = self._columns(bottom)
        pen.piece("banknote", square(purse.x() + 15, purse.center().y(), 20), theme.soft)
        pen.text(purse.adjusted(38, 0, 0, 0), say(words.money(seat.cash)), font(17, SEMIBOLD))
        sources = point_sources(facts, seat)
        for competence, cell in zip(COMPETENCES, self._cells(inset(top, 0, 2)), strict=True):
            scores = competence in sources
            ink = theme.mat if scores else theme.soft
            pen.box(cell, theme.good if scores else None, None if scores else theme.divider, 8)
            pen.piece(parts.EMBLEMS[competence], square(cell.center().x() - 15, cell.center().y(), 20), ink)
            level = cell.adjusted(cell.width() / 2 + 1, 0, 0, 0)
            pen.text(level, str(victory.level(seat, competence)), font(20, BOLD), theme.mat if scores else None)
        if seat.competences:
            met, emblem = victory.has_archenemy_point(facts, game, seat), square(goal.x() + 14, goal.center().y(), 28)
            pen.disc(emblem, theme.good if met else None, None if met else theme.divider)
            pen.piece("bullseye" if met else "close", inset(emblem, 5), theme.mat if met else theme.soft)
            line = say(words.archenemy(game, seat, victory.leads_needed(facts, seat)))
            pen.paragraph(
                goal.adjusted(35, 0, 0 if won else 58, 0), line, font(14), theme.text if met else theme.soft, LEFT
            )
        score, unit = cut(self._columns(top)[2], 28, 0, gap=3)
        pen.text(score, str(victory.points(facts, game, seat)), font(36, BOLD), None, RIGHT)
        pen.text(unit.translated(0, 7), tr("company.vp"), font(14, SEMIBOLD), theme.soft)
        if won:
            pen.piece("crown", around(self._columns(bottom)[2], 30))
