"""Draws the final score sheet, on screen and on paper."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from plancia.engine.text import Text, Word, text
from plancia.games.river import ending, places, scoring, words
from plancia.games.river.facts import REGIONS
from plancia.games.river.state import Seat
from plancia.ui.boards.page_builder import PageBuilder
from plancia.ui.boards.record_view import seat_figure
from plancia.ui.games.river.view import View, colours
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, RIGHT, Pen
from plancia.ui.paint.rects import columns, inset, rows, square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import BOLD, SEMIBOLD, font, title_font


@dataclass(frozen=True)
class _Cell:
    vp: int | None
    note: Word = ""
    place: str = ""


class ScoreSheet:
    def __init__(self, area: QRectF, view: View) -> None:
        self.view, self._area = view, area
        self.large = area.height() > 520
        seats = view.game.seats
        self.scores = [scoring.score(view.facts, view.game, seat) for seat in seats]
        self.winners = scoring.winners(view.facts, view.game)
        self.labels: list[Text] = [
            text("river.score.play"),
            *map(words.region, REGIONS),
            text("river.score.customers"),
            text("river.score.abilities"),
            text("river.score.goods"),
        ]
        self.cells = [self._cells(seat, score) for seat, score in zip(seats, self.scores, strict=True)]
        head, foot = (area.height() * share for share in ((0.15, 0.12) if self.large else (0.11, 0.11)))
        self.lines = rows(area.adjusted(0, head, 0, -foot), len(self.labels), 0)
        self.columns = columns(area.adjusted(min(area.width() * 0.36, 290), 0, 0, 0), len(seats), 8)
        self.head, self.foot = head, foot

    def _cells(self, seat: Seat, score: scoring.Score) -> list[_Cell]:
        regions = [
            _Cell(score.by_region[r], text("river.score.influence", n=seat.influence[r]), places.influence(seat.id, r))
            for r in REGIONS
        ]
        return [
            _Cell(score.play, place=places.vp(seat.id)),
            *regions,
            _Cell(score.scale, text("river.score.cards", n=len(seat.customers)), places.customers(seat.id)),
            _Cell(score.abilities, place=places.leftovers(seat.id) if seat.leftovers else ""),
            _Cell(score.goods, text("river.score.sets", n=min(seat.goods.values()))) if seat.bot else _Cell(None),
        ]

    def add_to(self, page: PageBuilder[View]) -> None:
        page.add(self._area, lambda pen, _: self.draw(pen))
        for seat, column, cells in zip(self.view.game.seats, self.columns, self.cells, strict=True):
            for label, line, cell in zip(self.labels, self.lines, cells, strict=True):
                if cell.place:
                    name = seat_figure(words.name(seat), label, text("river.amount.vp", n=cell.vp or 0))
                    page.add(column.intersected(line), None, cell.place, name)
        for region in REGIONS:
            label = text("river.figure.region-tile", region=region)
            page.add(self._label_rect(self.lines[region]), None, places.region_tile(region), label)

    def draw(self, pen: Pen) -> None:
        view, theme = self.view, pen.theme
        for index, (label, line) in enumerate(zip(self.labels, self.lines, strict=True)):
            rect, face = inset(self._label_rect(line), 10, 0), font(18 if self.large else 14, SEMIBOLD)
            if index in REGIONS:
                pen.box(inset(self._label_rect(line), 0, 2), colours(theme).regions[index - 1], None, 8)
                side = min(line.height() - 9, 28)
                pen.die(square(rect.x() + side / 2, rect.center().y(), side), index)
                tile = view.facts.region_tile(view.game.region_tiles[index])
                pen.text(rect, words.region_values(tile), font(15 if self.large else 14), theme.soft, RIGHT)
                rect.adjust(side + 10, 0, 0, 0)
            pen.text(rect, say(label), face)
        total = QRectF(self.lines[-1].bottomLeft() + QPointF(10, 0), self.columns[0].bottomLeft())
        pen.text(total, tr("river.score.total"), title_font(30 if self.large else 20))
        if self.large:
            corner = QRectF(QPointF(total.x(), self.columns[0].y()), QPointF(total.right() - 12, self.lines[0].y()))
            pen.text(corner, say(ending.TITLE), title_font(32))
        for seat in view.game.seats:
            self._draw_column(pen, seat)

    def _label_rect(self, line: QRectF) -> QRectF:
        return QRectF(line.topLeft(), QPointF(self.columns[0].x() - 10, line.bottom()))

    def _draw_column(self, pen: Pen, seat: Seat) -> None:
        column, theme, won = self.columns[seat.id], pen.theme, seat in self.winners
        pen.well(column, won)
        head = QRectF(column.x() + 8, column.y() + 4, column.width() - 16, self.head - 8)
        if self.large:
            mark = square(head.center().x(), head.y() + head.height() * 0.36, min(head.height() * 0.46, 42))
            pen.text(head.adjusted(0, head.height() * 0.62, 0, 0), say(words.name(seat)), font(20, BOLD), None, CENTRE)
            if won:
                pen.piece("crown", mark.translated(mark.width() + 8, 0), theme.change)
        else:
            mark = square(head.x() + 11, head.center().y(), 22)
            pen.text(head.adjusted(28, 0, 0, 0), say(words.name(seat)), font(14, BOLD))
        pen.seat(mark, self.view.seats[seat.id])
        for line, cell in zip(self.lines, self.cells[seat.id], strict=True):
            rect = inset(column.intersected(line), 10, 0)
            pen.line(rect.topLeft(), rect.topRight(), colour=theme.divider)
            value, face = "–" if cell.vp is None else str(cell.vp), font(24 if self.large else 15, BOLD)
            pen.text(rect, value, face, None if cell.vp else theme.soft, RIGHT)
            if text_width(say(cell.note), font(14)) + text_width(value, face) + 4 < rect.width():
                pen.text(rect, say(cell.note), font(14), theme.soft)
        foot = QRectF(column.x() + 10, column.bottom() - self.foot, column.width() - 20, self.foot)
        pen.line(foot.topLeft(), foot.topRight(), colour=theme.text, width=1.6)
        pen.text(foot, str(self.scores[seat.id].total), font(round(self.foot * 0.58), BOLD), None, RIGHT)
