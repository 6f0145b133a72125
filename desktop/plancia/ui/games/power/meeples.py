"""Draws managers and employees. A board has a hundred of them, so their outlines are built once for each size."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath

from plancia.engine.rules import SeatInfo
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.seat_letters import letter_of
from plancia.ui.style.theme import BOLD, SMALLEST_TEXT, font

MANAGER_WIDTH = 0.72
"""As a part of its height."""
_EMPLOYEE_WIDTH = 0.52


def _figure(left: float, top: float, width: float, height: float, head: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QRectF(left + (width - head) / 2, top, head, head))
    neck, right, bottom, shoulder = top + head * 1.08, left + width, top + height, width * 0.42
    path.moveTo(left, bottom)
    path.lineTo(left, neck + shoulder)
    path.quadTo(left, neck, left + shoulder, neck)
    path.lineTo(right - shoulder, neck)
    path.quadTo(right, neck, right, neck + shoulder)
    path.lineTo(right, bottom)
    path.closeSubpath()
    return path


@lru_cache(maxsize=64)
def _manager(height: int) -> QPainterPath:
    width = height * MANAGER_WIDTH
    return _figure(-width / 2, -height, width, height, height * 0.35)


@lru_cache(maxsize=128)
def _desks(count: int, room: int, height: int) -> tuple[QRectF, ...]:
    """Returns where that many employees stand, from the bottom left: in one row, or in two if it is crowded."""
    tall = min(height * 0.74, (room / max(count, 1) - 1.6) / _EMPLOYEE_WIDTH)
    if tall >= height * 0.56:
        wide = tall * _EMPLOYEE_WIDTH
        pitch = min(wide + 3, room / max(count, 1))
        return tuple(QRectF(at * pitch, -tall, wide, tall) for at in range(count))
    across, tall = (count + 1) // 2, height / 2
    wide = tall * 0.68
    pitch = min(wide + 4, room / across)
    return tuple(QRectF(at % across * pitch, -tall - at // across * (tall + 1), wide, tall) for at in range(count))


@lru_cache(maxsize=512)
def _employees(count: int, room: int, height: int, start: int, stop: int) -> QPainterPath:
    path = QPainterPath()
    for desk in _desks(count, room, height)[start:stop]:
        head = min(desk.width() * 0.74, desk.height() * 0.42)
        path.addPath(_figure(desk.x(), desk.y(), desk.width(), desk.height(), head))
    return path


def _fill(pen: Pen, path: QPainterPath, seat: SeatInfo) -> None:
    """Fills a figure with the seat's colour. Only the pale colours get an outline, which is slow to draw."""
    colours = pen.theme.seats[seat.colour]
    pen.path(path, colours.fill, None if colours.line == colours.fill else colours.line, 1.1)


def _draw_body(pen: Pen, feet: QPointF, height: int, seat: SeatInfo) -> None:
    body = _manager(height).translated(feet)
    pen.stamp(body.boundingRect(), ("manager", seat.colour), lambda pen: _fill(pen, body, seat))


def draw_manager(pen: Pen, feet: QPointF, height: float, seat: SeatInfo) -> None:
    _draw_body(pen, feet, round(height), seat)
    letter = letter_of(seat)
    size = max(SMALLEST_TEXT, round(height * 0.44)) if len(letter) == 1 else round(height * 0.42)
    chest = QRectF(feet.x() - height, feet.y() - height * 0.6, 2 * height, height * 0.6)
    pen.text(chest, letter, font(size, BOLD), pen.theme.seats[seat.colour].letter, CENTRE)


def draw_absent_manager(pen: Pen, feet: QPointF, height: float, colour: str) -> None:
    outline = _manager(round(height)).translated(feet)
    pen.stamp(outline.boundingRect(), ("absent", colour), lambda pen: pen.path(outline, None, colour, 1.3, dashed=True))


def draw_plain_manager(pen: Pen, feet: QPointF, height: float, seat: SeatInfo) -> None:
    """Draws a manager that is too small for a letter, for use beside its seat's name."""
    _draw_body(pen, feet, round(height), seat)


def draw_managers(pen: Pen, rect: QRectF, seats: list[SeatInfo], align: Qt.AlignmentFlag = CENTRE) -> float:
    """Draws managers side by side, overlapping if they must, and returns where they end."""
    width = rect.height() * MANAGER_WIDTH
    pitch = min(width + 2, (rect.width() - width) / max(len(seats) - 1, 1))
    span = width + pitch * (len(seats) - 1)
    left = rect.center().x() - span / 2 if align == CENTRE else rect.x()
    for at, seat in enumerate(seats):
        draw_manager(pen, QPointF(left + width / 2 + at * pitch, rect.bottom()), rect.height(), seat)
    return left + span


def draw_staff(pen: Pen, rect: QRectF, seat: SeatInfo, staff: int, change: int = 0) -> None:
    """Draws an office's employees. Those about to come are outlines with a plus; those about to go are struck out."""
    count, staying = staff + max(change, 0), max(staff + min(change, 0), 0)
    shape, corner = (count, int(rect.width()), round(rect.height())), rect.bottomLeft()
    row = _employees(*shape, 0, staying).translated(corner)
    pen.stamp(rect, ("staff", shape, staying, seat.colour), lambda pen: _fill(pen, row, seat))
    if change:
        pen.path(_employees(*shape, staying, count).translated(corner), None, pen.theme.seats[seat.colour].line, 1.2)
    for desk in (desk.translated(corner) for desk in _desks(*shape)[staying:]):
        if change < 0:
            pen.line(desk.bottomLeft(), desk.topRight(), colour=pen.theme.text, width=2)
        else:
            chest = desk.center() + QPointF(0, desk.height() * 0.24)
            for arm in (QPointF(2.6, 0), QPointF(0, 2.6)):
                pen.line(chest - arm, chest + arm, colour=pen.theme.text, width=1.6)
