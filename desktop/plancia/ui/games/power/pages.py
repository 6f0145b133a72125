"""Arranges the parts of the company on one page, or on two where there is no room."""

from PySide6.QtCore import QRectF

from plancia.ui.boards.page_builder import Drawing
from plancia.ui.games.power.boardroom import Boardroom
from plancia.ui.games.power.events import Events, Motivation
from plancia.ui.games.power.parts import HEADING
from plancia.ui.games.power.seats import SeatPanel
from plancia.ui.games.power.supply import Market, Supply
from plancia.ui.games.power.towers import towers
from plancia.ui.games.power.tracks import tracks
from plancia.ui.games.power.view import View
from plancia.ui.paint.rects import columns, cut, rows, stack

TOP = HEADING + 60
_MOTIVATION = 108


def whole(area: QRectF, view: View, picked: int | None = None) -> list[Drawing]:
    spare = min(1, max(0, (area.height() - 624) / 140))  # from 0 on a small laptop to 1 at full size
    gap, shelf = 7 + 6 * spare, 46 + 6 * spare
    top, rest = stack(area, TOP + 10 * spare, 0, gap=gap)
    main, side = cut(rest, 0, area.width() * 0.2, gap=12)
    city, lanes, market = stack(main, 0, 113 + 24 * spare, shelf, gap=gap)
    panels, supply = stack(side, 0, shelf, gap=gap)
    seats = zip(view.game.seats, rows(panels, len(view.seats), 5 + 3 * spare), strict=True)
    return [
        *top_strip(top, view),
        *towers(city, view),
        *tracks(lanes, view),
        Market(market, view),
        *(SeatPanel(rect, view, seat, picked=seat.id == picked) for seat, rect in seats),
        Supply(supply, view),
    ]


def top_strip(rect: QRectF, view: View) -> list[Drawing]:
    boardroom, events, motivation = cut(rect, rect.width() * 0.47, 0, _MOTIVATION, gap=14)
    return [Boardroom(boardroom, view), Events(events, view), Motivation(motivation, view)]


def towers_page(area: QRectF, view: View) -> list[Drawing]:
    """Arranges the page that holds every place that a question can light."""
    top, city, market = stack(area, TOP, 0, 48, gap=9)
    boardroom, supply = cut(top, 0, 168, gap=14)
    return [
        Boardroom(boardroom, view),
        Supply(supply.adjusted(0, HEADING, 0, 0), view),
        *towers(city, view),
        Market(market, view),
    ]


def tracks_page(area: QRectF, view: View, picked: int | None) -> list[Drawing]:
    top, lanes, panels = stack(area, TOP + 6, area.height() * 0.28, 0, gap=14)
    events, motivation = cut(top, 0, _MOTIVATION, gap=14)
    count = len(view.seats)
    across = 2 if count == 4 else 3
    cells = [cell for line in rows(panels, 1 + (count > across), 8) for cell in columns(line, across, 8)]
    return [
        Events(events, view),
        Motivation(motivation, view),
        *tracks(lanes, view),
        *(SeatPanel(cells[seat.id], view, seat, picked=seat.id == picked) for seat in view.game.seats),
    ]
