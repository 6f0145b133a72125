"""The drawing vocabulary shared by boards, buttons and the printed page."""

import math
import re
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import cast

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    qGray,
)
from PySide6.QtSvg import QSvgRenderer

from plancia.bundle import bundled
from plancia.engine.rules import SeatInfo
from plancia.ui.geometry import around, inset, square
from plancia.ui.letters import letter_of
from plancia.ui.measuring import keycap_width, line_height, text_width, wrapping
from plancia.ui.stamps import LAYERS, STAMPS
from plancia.ui.theme import BOLD, SEAT_SHAPES, SMALLEST_TEXT, Theme, font, label_font

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

_Box = tuple[float, float, float, float]
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
_DIE_FACE, _DIE_EDGE, _DIE_PIP = "#FFF8E6", "#C9C2AE", "#1F2729"
_HINTS = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_UNCLIPPED, _ONE_LINE = int(Qt.TextFlag.TextDontClip), int(Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine)
_ACROSS = {LEFT: 0, TOP_LEFT: 0, CENTRE: 0.5, RIGHT: 1}
_LARGEST_STAMP = {False: 6_000, True: 40_000}
"""In square pixels, for a box that is plain or dashed: a larger one is not worth its memory."""


def drawing(device: QPaintDevice, theme: Theme) -> "Pen":
    """For a `with` block."""
    return Pen(QPainter(device), theme, None if theme.is_paper else device.devicePixelRatioF())


class Pen:
    """A painter with a theme. Colours are strings such as "#RRGGBB"; None draws nothing."""

    def __init__(self, painter: QPainter, theme: Theme, density: float | None = None) -> None:
        """With the `density` of a screen's pixels it copies what it has drawn before; without, all stays vectors."""
        painter.setRenderHints(_HINTS)
        self.painter = painter
        self.theme = theme
        self._density = density

    def __enter__(self) -> "Pen":
        return self

    def __exit__(self, *exception: object) -> None:
        self.painter.end()

    def magnify(self, zoom: float) -> None:
        self.painter.scale(zoom, zoom)
        self._density = self._density and self._density * zoom

    def stamp(self, rect: QRectF, key: Hashable, draw: Callable[["Pen"], object], overhang: float = 2) -> None:
        """Draws in a rectangle, or copies an earlier picture. `key`, its size and the theme must settle it."""
        density = self._density
        if density is None:
            draw(self)
            return
        x, y, width, height = cast(_Box, rect.getRect())
        # Positions count in halves of a pixel, which is what keeps thin lines crisp.
        left, half_across = divmod(round(x * density * 2), 2)
        top, half_down = divmod(round(y * density * 2), 2)
        margin = int(overhang * density) + 2
        key = (key, round(width * 4), round(height * 4), half_across, half_down, density, self.theme)
        image = STAMPS.find(key)
        if image is None:
            image = _blank(width, height, margin, density)
            with QPainter(image) as painter:
                painter.translate((margin + half_across / 2) / density - x, (margin + half_down / 2) / density - y)
                draw(Pen(painter, self.theme))
            STAMPS.keep(key, image)
        self.painter.drawImage(QPointF((left - margin) / density, (top - margin) / density), image)

    def layer(self, rect: QRectF, key: Hashable, draw: Callable[["Pen"], object], overhang: float = 2) -> None:
        """Like `stamp`, for a large part that stays in its place and is itself made of stamps."""
        density = self._density
        if density is None:
            draw(self)
            return
        margin = int(overhang * density) + 2
        corner = QPointF(int(rect.x() * density) - margin, int(rect.y() * density) - margin) / density
        key = (key, rect.getRect(), density, self.theme)
        image = LAYERS.find(key)
        if image is None:
            image = _blank(rect.width(), rect.height(), margin, density)
            with QPainter(image) as painter:
                painter.translate(-corner)
                draw(Pen(painter, self.theme, density))
            LAYERS.keep(key, image)
        self.painter.drawImage(corner, image)

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        before = self.painter.opacity()
        self.painter.setOpacity(before * opacity)
        try:
            yield
        finally:
            self.painter.setOpacity(before)

    @contextmanager
    def saved(self) -> Iterator[QPainter]:
        """The caller may turn or stretch the painter, which a copied picture would not bear."""
        density, self._density = self._density, None
        self.painter.save()
        try:
            yield self.painter
        finally:
            self._density = density
            self.painter.restore()

    def box(
        self,
        rect: QRectF,
        fill: str | None,
        line: str | None = None,
        radius: float = 14,
        width: float = 1,
        *,
        dashed: bool = False,
    ) -> None:
        def draw(pen: Pen) -> None:
            pen._use(fill, line, width, dashed)
            pen.painter.drawRoundedRect(rect, radius, radius)

        if rect.width() * rect.height() > _LARGEST_STAMP[dashed]:
            draw(self)
        else:
            self.stamp(rect, ("box", fill, line, radius, width, dashed), draw, width)

    def disc(self, rect: QRectF, fill: str | None, line: str | None = None, width: float = 1) -> None:
        def draw(pen: Pen) -> None:
            pen._use(fill, line, width)
            pen.painter.drawEllipse(rect)

        self.stamp(rect, ("disc", fill, line, width), draw, width)

    def path(
        self, path: QPainterPath, fill: str | None, line: str | None = None, width: float = 1, *, dashed: bool = False
    ) -> None:
        self._use(fill, line, width, dashed)
        self.painter.drawPath(path)

    def line(self, *points: QPointF, colour: str, width: float = 1, dashed: bool = False) -> None:
        self._use(None, colour, width, dashed)
        self.painter.drawPolyline(QPolygonF(list(points)))

    def arrow_head(self, tip: QPointF, towards: QPointF, colour: str, width: float = 2.2) -> None:
        angle = math.atan2(towards.y(), towards.x())
        left, right = (tip - QPointF(math.cos(angle + turn), math.sin(angle + turn)) * 9 for turn in (-0.55, 0.55))
        self.line(left, tip, right, colour=colour, width=width)

    def ring(self, rect: QRectF, fraction: float, colour: str, width: float = 4) -> None:
        self.disc(rect, None, self.theme.divider, width)
        self._use(None, colour, width)
        self.painter.drawArc(rect, 90 * 16, -round(min(fraction, 1) * 360 * 16))

    def tick(self, rect: QRectF, colour: str, width: float = 2.4) -> None:
        corners = ((0.12, 0.55), (0.4, 0.82), (0.9, 0.2))
        points = (QPointF(rect.x() + x * rect.width(), rect.y() + y * rect.height()) for x, y in corners)
        self.line(*points, colour=colour, width=width)

    def text(
        self, rect: QRectF, words: str, face: QFont, colour: str | None = None, align: Qt.AlignmentFlag = LEFT
    ) -> None:
        """One line. If it is too wide it shrinks, down to the smallest text, and only then is cut short."""
        width = text_width(words, face)
        if width > rect.width() and face.pixelSize() > SMALLEST_TEXT:
            face = QFont(face)
            face.setPixelSize(max(SMALLEST_TEXT, int(face.pixelSize() * rect.width() / width)))
            width = text_width(words, face)
        if width > rect.width() + 1:
            words = self.shortened(words, face, rect.width())
            width = text_width(words, face)
        if self._density is None or align not in _ACROSS:
            self._write(rect, words, face, colour, int(align) | _ONE_LINE)
            return
        x, y, room, depth = cast(_Box, rect.getRect())
        height = line_height(face)
        down = 0 if align is TOP_LEFT else (depth - height) / 2
        line = QRectF(x + (room - width) * _ACROSS[align], round(y + down), width, height)
        self.stamp(line, (words, face, colour), lambda pen: pen._write(line, words, face, colour, _ONE_LINE), 3)

    def shortened(self, words: str, face: QFont, width: float) -> str:
        return QFontMetricsF(face).elidedText(words, Qt.TextElideMode.ElideRight, width)

    def paragraph(
        self, rect: QRectF, words: str, face: QFont, colour: str | None = None, align: Qt.AlignmentFlag = TOP_LEFT
    ) -> None:
        self._write(rect, words, face, colour, int(align) | wrapping(words, face, rect.width()) | _UNCLIPPED)

    def heading(self, rect: QRectF, words: str, size: int = SMALLEST_TEXT) -> None:
        self.text(rect, words, label_font(size), self.theme.soft)

    def piece(self, name: str, rect: QRectF, colour: str | None = None, *, outline: str | None = None) -> None:
        """A picture from `resources/pieces`, as large as fits."""
        place = around(rect, min(rect.width(), rect.height()))
        picture = (name, colour or self.theme.text, outline, self.theme.is_paper)
        self.stamp(place, picture, lambda pen: _piece(*picture).render(pen.painter, place))

    def die(self, rect: QRectF, face: int | None) -> None:
        """A die; without a face, the dashed place of one."""
        self.stamp(rect, ("die", face), lambda pen: pen._die(rect, face), 2 + rect.width() * 0.05)

    def _die(self, rect: QRectF, face: int | None) -> None:
        side = rect.width()
        if face is None:
            self.box(rect, None, self.theme.outline, side * 0.2, 1.5, dashed=True)
            return
        large, paper = side > 44, self.theme.is_paper
        if large:
            self.box(rect.translated(0, side * 0.05), self.theme.divider if paper else _DIE_EDGE, None, side * 0.2)
        line = _DIE_PIP if paper or not large else None
        self.box(rect, _DIE_FACE if large and not paper else "#FFFFFF", line, side * 0.2, 1.4)
        for pip in _PIPS[face]:
            centre = rect.center() + QPointF(pip % 3 - 1, pip // 3 - 1) * side * 0.25
            self.disc(square(centre.x(), centre.y(), side * 0.175), _DIE_PIP)

    def seat(self, rect: QRectF, seat: SeatInfo, rim: str | None = None) -> None:
        """A seat's colour, always with its shape and its letter."""
        colours, letter = self.theme.seats[seat.colour], letter_of(seat)

        def draw(pen: Pen) -> None:
            pen.path(_seat_shape(SEAT_SHAPES[seat.colour], rect), colours.fill, rim or colours.line, 1.3)
            face = font(max(round(rect.height() * (0.58 if len(letter) < 2 else 0.48)), 9), BOLD)
            pen._write(rect, letter, face, colours.letter, int(CENTRE) | _UNCLIPPED)

        self.stamp(rect, ("seat", seat.colour, letter, rim), draw, 2 + rect.width() * 0.15)

    def badge(self, centre: QPointF, number: int, side: float = 28) -> None:
        """The number of the step that changed something."""
        rect = square(centre.x(), centre.y(), side)
        self.disc(rect, self.theme.badge, self.theme.change, 1.4)
        self.text(rect, str(number), font(max(SMALLEST_TEXT, round(side * 0.56)), BOLD), self.theme.on_badge, CENTRE)

    def well(self, rect: QRectF, changed: bool, fill: str | None = None, radius: float = 14) -> None:
        """The ground of a figure: amber with an outline if it has just changed."""
        if changed:
            self.box(rect, self.theme.change_fill, self.theme.change, radius, 2.4)
        else:
            self.box(rect, fill or self.theme.well, None, radius)

    def keycap(self, right: QPointF, key: str, colour: str) -> QRectF:
        """A key's name in a frame, ending at a point. Returns the frame."""
        face = font(SMALLEST_TEXT, BOLD)
        width = keycap_width(key)
        rect = QRectF(right.x() - width, right.y() - 13, width, 26)
        self.box(rect, None, colour, 7, 1.1)
        self.text(rect, key, face, colour, CENTRE)
        return rect

    def _write(self, rect: QRectF, words: str, face: QFont, colour: str | None, flags: int) -> None:
        self.painter.setFont(face)
        self.painter.setPen(_stroke(colour or self.theme.text, 1, False))
        self.painter.drawText(rect, flags, words)

    def _use(self, fill: str | None, line: str | None, width: float, dashed: bool = False) -> None:
        self.painter.setBrush(_brush(fill))
        self.painter.setPen(_stroke(line, width, dashed))


def _blank(width: float, height: float, margin: int, density: float) -> QImage:
    across, down = (max(int(side * density), 0) + 2 * margin + 1 for side in (width, height))
    image = QImage(across, down, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(density)
    image.fill(0)
    return image


@lru_cache(maxsize=256)
def _brush(fill: str | None) -> QBrush:
    return QBrush(QColor(fill)) if fill else QBrush()


@lru_cache(maxsize=512)
def _stroke(line: str | None, width: float, dashed: bool) -> QPen:
    if line is None:
        return QPen(Qt.PenStyle.NoPen)
    pen = QPen(QColor(line), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    if dashed:
        pen.setDashPattern([4 / width, 4.5 / width])
    return pen


def _seat_shape(shape: str, rect: QRectF) -> QPainterPath:
    path = QPainterPath()
    if shape == "circle":
        path.addEllipse(rect)
    elif shape == "square":
        path.addRoundedRect(inset(rect, rect.width() * 0.05), rect.width() * 0.16, rect.width() * 0.16)
    elif shape == "shield":
        body = inset(rect, rect.width() * 0.04, rect.height() * 0.02)
        tip, flank = QPointF(body.center().x(), body.bottom() + rect.height() * 0.08), QPointF(0, body.height() * 0.85)
        path.moveTo(body.topLeft())
        path.lineTo(body.topRight())
        path.cubicTo(body.topRight() + flank / 2, body.topRight() + flank, tip)
        path.cubicTo(body.topLeft() + flank, body.topLeft() + flank / 2, body.topLeft())
        path.closeSubpath()
    else:
        corners, reach = {"diamond": (4, 0.62), "pentagon": (5, 0.56), "hexagon": (6, 0.56)}[shape]
        angles = (2 * math.pi * corner / corners for corner in range(corners))
        centre = rect.center() + QPointF(0, rect.height() * 0.03 * (corners % 2))
        path.addPolygon([centre + QPointF(math.sin(a), -math.cos(a)) * rect.width() * reach for a in angles])
        path.closeSubpath()
    return path


@cache
def _source(name: str) -> str:
    return bundled("resources", "pieces", f"{name}.svg").read_text("utf-8")


@lru_cache(maxsize=256)
def _piece(name: str, colour: str, outline: str | None, grey: bool) -> QSvgRenderer:
    svg = _source(name)
    if outline:
        svg = svg.replace('stroke="currentColor"', f'stroke="{outline}"')
        svg = svg.replace('fill="currentColor"', f'fill="currentColor" stroke="{outline}" stroke-width="1.6"')
    svg = svg.replace("currentColor", colour)
    if grey:
        svg = re.sub(r"#[0-9A-Fa-f]{6}", lambda found: "#" + f"{qGray(QColor(found[0]).rgb()):02x}" * 3, svg)
    return QSvgRenderer(QByteArray(svg.encode()))
