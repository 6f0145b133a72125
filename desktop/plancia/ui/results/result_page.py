"""Shows how a game ended: the seats by rank, and their scores over the rounds."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from plancia.engine.rules import SeatInfo, Standing
from plancia.engine.text import Text, UserError, text
from plancia.match.log import Log
from plancia.match.results import SeatResult, seat_results
from plancia.match.score_history import RoundEnd, round_ends
from plancia.ui.controls.basic import Label, Panel
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import RIGHT, Pen, drawing
from plancia.ui.paint.rects import columns, inset, square
from plancia.ui.paint.seat_letters import lettered
from plancia.ui.results.line_chart import Column, Line, LineChart, Point
from plancia.ui.style.appearance import AppearanceFollower, look
from plancia.ui.style.theme import BOLD, SEMIBOLD, font, label_font, title_font


class _Ranking(QWidget):
    """Shows a tile for each seat, with the winners first."""

    def __init__(self) -> None:
        super().__init__()
        self._game = ""
        self._ranked: list[tuple[SeatInfo, SeatResult]] = []

    def show_results(self, game: str, seats: Sequence[SeatInfo], results: Sequence[SeatResult]) -> None:
        self._game = game
        self._ranked = sorted(zip(seats, results, strict=True), key=lambda pair: (not pair[1].winner, -pair[1].score))
        self.setFixedHeight(124 if look().metrics.roomy else 104)
        scores = (
            tr(
                "results.named",
                name=seat.name,
                what=text("results.winning-score", score=n.score) if n.winner else n.score,
            )
            for seat, n in self._ranked
        )
        self.setAccessibleName("; ".join(scores))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            tiles = columns(inset(QRectF(self.rect()), 2), max(len(self._ranked), 1), 10)
            for tile, (seat, result) in zip(tiles, self._ranked, strict=False):
                self._draw_tile(pen, tile, seat, result)

    def _draw_tile(self, pen: Pen, tile: QRectF, seat: SeatInfo, result: SeatResult) -> None:
        theme, is_wide = pen.theme, tile.width() > 190
        pen.box(tile, theme.good_fill if result.winner else theme.well, theme.good if result.winner else None, 14, 2)
        inner = inset(tile, 16 if is_wide else 9, 12)
        top = QRectF(inner.x(), inner.y(), inner.width(), 30)
        below, mark = inner.adjusted(0, 34, 0, 0), 30 if is_wide else 24
        pen.seat(square(top.x() + mark / 2, top.center().y(), mark), seat)
        pen.text(top.adjusted(mark + 7, 0, 4, 0), say(seat.name), title_font(24 if is_wide else 19))
        score = tr(f"game.{self._game}.score", score=result.score) if is_wide else str(result.score)
        pen.text(below.adjusted(0, 0, -mark - 8, 0), score, font(40 if look().metrics.roomy else 34, BOLD))
        if result.winner:
            pen.piece("crown", square(below.right() - mark / 2, below.center().y(), mark + 6), theme.good)
        else:
            place = 1 + sum(other.winner or other.score > result.score for _, other in self._ranked)
            pen.text(below, tr(f"results.place.{place}"), font(18, SEMIBOLD), theme.soft, RIGHT)


class ResultPage(Panel, AppearanceFollower):
    """Takes the board's place once a game is over."""

    def __init__(self) -> None:
        super().__init__()
        self._game = ""
        self._results: Sequence[SeatResult] = ()
        self._rounds: Sequence[RoundEnd] = ()
        self.ranking, self.chart, self.note = _Ranking(), LineChart(), Label("", font(15), "soft")
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 20, 20, 14)
        column.setSpacing(0)
        column.addWidget(self.ranking)
        column.addSpacing(16)
        column.addWidget(Label(text("results.over-rounds"), label_font(), "soft"))
        column.addWidget(self.chart, 1)
        column.addWidget(self.note)

    def show_game(self, log: Log) -> None:
        """Reads a finished game. If its earlier rounds are damaged, it says so and shows the result alone."""
        self._game, self._results, self._rounds = log.file.game, (), ()
        try:
            self._results = seat_results(log)
            self._rounds = [_for_seats(end, len(self._results)) for end in round_ends(log)]
        except UserError as refusal:
            self.note.set_words(refusal.text, "danger")
        else:
            self.note.set_words(self._explanation(), "soft")
        self.refresh()

    def refresh(self) -> None:
        seats = lettered([result.seat for result in self._results])
        self.ranking.show_results(self._game, seats, self._results)
        along = [Column(str(end.round) if end.round else tr("results.start"), say(end.when)) for end in self._rounds]
        lines = [
            Line(
                say(seat.name),
                [*(_point(end.standings[at]) for end in self._rounds), Point(result.score, crowned=result.winner)],
                seat,
            )
            for at, (seat, result) in enumerate(zip(seats, self._results, strict=True))
        ]
        self.chart.show_lines(
            tr("results.over-rounds"), [*along, Column(tr("results.end"), tr("results.final"))], lines
        )

    def _explanation(self) -> Text:
        points = [list(map(_point, end.standings)) for end in self._rounds]
        if any(point and point.partial for column in points for point in column):
            return text("results.partial-note")
        has_lone_point = not all(map(any, zip(*points, strict=True)))
        return text("results.uncounted-note" if has_lone_point else "results.rounds-note")


def _for_seats(end: RoundEnd, count: int) -> RoundEnd:
    """Returns a round's end with a standing for each final seat. One that entered later has no score in it."""
    return replace(end, standings=[*end.standings, *[Standing(())] * count][:count])


def _point(standing: Standing) -> Point | None:
    return None if standing.total is None else Point(standing.total, partial=not standing.is_complete)
