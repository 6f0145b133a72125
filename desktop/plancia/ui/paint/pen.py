"""Provides the drawing operations that boards, buttons and the printed page share."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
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
    QStaticText,
)

from plancia.engine.rules import SeatInfo
from plancia.ui.paint.icons import piece_renderer, seat_shape
from plancia.ui.paint.image_cache import IMAGE_CACHE
from plancia.ui.paint.rects import Box, box_of, square
from plancia.ui.paint.seat_letters import letter_of
from plancia.ui.paint.text_metrics import keycap_width, line_height, text_height, text_width, wrapping
from plancia.ui.style.theme import BOLD, SEAT_SHAPES, SMALLEST_TEXT, Theme, font, label_font, resized

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

Draw = Callable[["Pen"], object]
Key = tuple[Hashable, ...]
"""Names a drawing in a cache: a tuple of all the values that the drawing depends on."""
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
_DIE_FACE, _DIE_EDGE, _DIE_PIP = "#FFF8E6", "#C9C2AE", "#1F2729"
_HINTS = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_UNCLIPPED, _ONE_LINE = int(Qt.TextFlag.TextDontClip), int(Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine)
_ACROSS = {LEFT: 0, TOP_LEFT: 0, CENTRE: 0.5, RIGHT: 1}
_LARGEST_STAMP = {False: 6_000, True: 150_000}
"""In square pixels, for a box that is plain or dashed: a larger one is not worth its memory.

Dashes are slow to draw, and shift when only a part of them is painted.
"""


def drawing(device: QPaintDevice, theme: Theme) -> "Pen":
    """Returns a pen that paints on the device until its `with` block ends."""
    return Pen(QPainter(device), theme, None if theme.is_paper else device.devicePixelRatioF())


class Pen:
    """Draws with a painter in a theme. Colours are strings such as "#RRGGBB"; None draws nothing."""

    def __init__(self, painter: QPainter, theme: Theme, density: float | None = None) -> None:
        """Given the `density` of a screen's pixels, the pen copies cached pictures; without it, all stays vectors."""
        painter.setRenderHints(_HINTS)
        self.painter = painter
        self.theme = theme
        self._density = density

    def __enter__(self) -> "Pen":
        return self

    def __exit__(self, *exception: object) -> None:
        self.painter.end()

    def stamp(self, rect: QRectF, key: Key, draw: Draw, overhang: float = 2) -> None:
        """Calls `draw`, or copies the picture that it made before, which may reach `overhang` beyond `rect`.

        The picture is cached by key, size and theme; `key` must include all else that `draw` reads.
        """
        self._stamp(box_of(rect), key, draw, overhang)

    def part(self, key: Key, draw: Draw) -> None:
        """Calls `draw`. A `Recorder` reuses the strokes instead, so `key` must include their position and content."""
        draw(self)

    def _stamp(self, box: Box, key: Key, draw: Draw, overhang: float) -> None:
        density = self._density
        if density is None:
            draw(self)
            return
        x, y, width, height = box
        # Positions count in halves of a pixel, which is what keeps thin lines crisp.
        across, down, margin = round(x * density * 2), round(y * density * 2), int(overhang * density) + 2
        key = (key, round(width * 4), round(height * 4), across & 1, down & 1, density, self.theme)
        image = IMAGE_CACHE.find(key)
        if image is None:
            image = _blank(width, height, margin, density)
            with QPainter(image) as painter:
                painter.translate((margin + across % 2 / 2) / density - x, (margin + down % 2 / 2) / density - y)
                draw(Pen(painter, self.theme))
            IMAGE_CACHE.keep(key, image)
        rim = (2 * margin + 1) / density
        self._copy(image, ((across // 2 - margin) / density, (down // 2 - margin) / density, width + rim, height + rim))

    def _copy(self, image: QImage, box: Box) -> None:
        self.painter.drawImage(QPointF(box[0], box[1]), image)

    def _trace(self, box: Box, key: Key, draw: Draw, overhang: float) -> None:
        """Calls `draw` without caching a picture. It takes the arguments of `stamp`, which a `Recorder` needs."""
        draw(self)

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
        """Yields the painter to turn or stretch, and restores it afterwards. Nothing is cached meanwhile."""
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

        box, key = box_of(rect), ("box", fill, line, radius, width, dashed)
        if box[2] * box[3] > _LARGEST_STAMP[dashed]:
            self._trace(box, key, draw, width)
        else:
            self._stamp(box, key, draw, width)

    def fill(self, rect: QRectF, colour: str) -> None:
        self._trace(box_of(rect), (colour,), lambda pen: pen.painter.fillRect(rect, _brush(colour)), 0)

    def disc(self, rect: QRectF, fill: str | None, line: str | None = None, width: float = 1) -> None:
        def draw(pen: Pen) -> None:
            pen._use(fill, line, width)
            pen.painter.drawEllipse(rect)

        self.stamp(rect, ("disc", fill, line, width), draw, width)

    def path(
        self, path: QPainterPath, fill: str | None, line: str | None = None, width: float = 1, *, dashed: bool = False
    ) -> None:
        def draw(pen: Pen) -> None:
            pen._use(fill, line, width, dashed)
            pen.painter.drawPath(path)

        self._trace(box_of(path.controlPointRect()), (object(),), draw, width)

    def line(self, *points: QPointF, colour: str, width: float = 1, dashed: bool = False) -> None:
        def draw(pen: Pen) -> None:
            pen._use(None, colour, width, dashed)
            pen.painter.drawPolyline(corners)

        corners = QPolygonF(list(points))
        self._trace(box_of(corners.boundingRect()), (colour, width, dashed, *map(QPointF.toTuple, points)), draw, width)

    def arrow_head(self, tip: QPointF, towards: QPointF, colour: str, width: float = 2.2) -> None:
        angle = math.atan2(towards.y(), towards.x())
        left, right = (tip - QPointF(math.cos(angle + turn), math.sin(angle + turn)) * 9 for turn in (-0.55, 0.55))
        self.line(left, tip, right, colour=colour, width=width)

    def ring(self, rect: QRectF, fraction: float, colour: str, width: float = 4) -> None:
        def draw(pen: Pen) -> None:
            pen.disc(rect, None, self.theme.divider, width)
            pen._use(None, colour, width)
            pen.painter.drawArc(rect, 90 * 16, -round(min(fraction, 1) * 360 * 16))

        self.stamp(rect, ("ring", fraction, colour, width), draw, width)

    def tick(self, rect: QRectF, colour: str, width: float = 2.4) -> None:
        corners = ((0.12, 0.55), (0.4, 0.82), (0.9, 0.2))
        points = (QPointF(rect.x() + x * rect.width(), rect.y() + y * rect.height()) for x, y in corners)
        self.line(*points, colour=colour, width=width)

    def text(
        self, rect: QRectF, words: str, face: QFont, colour: str | None = None, align: Qt.AlignmentFlag = LEFT
    ) -> None:
        """Writes one line. If it is too wide it shrinks, down to the smallest text, and only then is cut short."""
        if not words:
            return
        x, y, room, depth = box_of(rect)
        width = text_width(words, face)
        if width > room and face.pixelSize() > SMALLEST_TEXT:
            face = resized(face, max(SMALLEST_TEXT, int(face.pixelSize() * room / width)))
            width = text_width(words, face)
        if width > room + 1:
            words = self.shortened(words, face, room)
            width = text_width(words, face)
        if self._density is None:
            self._write(rect, words, face, colour, int(align) | _ONE_LINE)
            return

        def draw(pen: Pen) -> None:
            pen.painter.setFont(face)
            pen.painter.setPen(_stroke(colour or pen.theme.text, 1, False))
            pen.painter.drawStaticText(QPointF(x, y), _static_text(words, face))

        height = line_height(face)
        x += (room - width) * _ACROSS[align]
        y = round(y if align is TOP_LEFT else y + (depth - height) / 2)
        self._trace((x, y, width, height), (words, face, colour), draw, 3)

    def shortened(self, words: str, face: QFont, width: float) -> str:
        return QFontMetricsF(face).elidedText(words, Qt.TextElideMode.ElideRight, width)

    def paragraph(
        self, rect: QRectF, words: str, face: QFont, colour: str | None = None, align: Qt.AlignmentFlag = TOP_LEFT
    ) -> None:
        flags = int(align) | wrapping(words, face, rect.width()) | _UNCLIPPED
        overflow = max(text_height(words, face, rect.width()) - rect.height(), 0)
        self._trace(
            box_of(rect),
            (words, face, colour, flags),
            lambda pen: pen._write(rect, words, face, colour, flags),
            overflow + 3,
        )

    def heading(self, rect: QRectF, words: str, size: int = SMALLEST_TEXT) -> None:
        self.text(rect, words, label_font(size), self.theme.soft)

    def piece(self, name: str, rect: QRectF, colour: str | None = None, *, outline: str | None = None) -> None:
        """Draws the picture of a piece, as large as fits."""
        x, y, width, height = box_of(rect)
        side = min(width, height)
        place = (x + (width - side) / 2, y + (height - side) / 2, side, side)
        picture = (name, colour or self.theme.text, outline, self.theme.is_paper)
        self._stamp(place, picture, lambda pen: piece_renderer(*picture).render(pen.painter, QRectF(*place)), 2)

    def die(self, rect: QRectF, face: int | None) -> None:
        """Draws a die, or a dashed outline if it has no face."""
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
        """Draws a seat's mark: its colour, always with its shape and its letter."""
        colours, letter = self.theme.seats[seat.colour], letter_of(seat)

        def draw(pen: Pen) -> None:
            pen.path(seat_shape(SEAT_SHAPES[seat.colour], rect), colours.fill, rim or colours.line, 1.3)
            face = font(max(round(rect.height() * (0.58 if len(letter) < 2 else 0.48)), 9), BOLD)
            pen._write(rect, letter, face, colours.letter, int(CENTRE) | _UNCLIPPED)

        self.stamp(rect, ("seat", seat.colour, letter, rim), draw, 2 + rect.width() * 0.15)

    def badge(self, centre: QPointF, number: int, side: float = 28) -> None:
        """Draws the number of the step that changed something, in a disc."""
        rect = square(centre.x(), centre.y(), side)
        self.disc(rect, self.theme.badge, self.theme.change, 1.4)
        self.text(rect, str(number), font(max(SMALLEST_TEXT, round(side * 0.56)), BOLD), self.theme.on_badge, CENTRE)

    def well(self, rect: QRectF, changed: bool, fill: str | None = None, radius: float = 14) -> None:
        """Draws the rounded background of a figure, in amber with an outline if it has just changed."""
        if changed:
            self.box(rect, self.theme.change_fill, self.theme.change, radius, 2.4)
        else:
            self.box(rect, fill or self.theme.well, None, radius)

    def keycap(self, right: QPointF, key: str, colour: str) -> QRectF:
        """Draws a key's name in a frame that ends at `right`, and returns the frame."""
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


@lru_cache(maxsize=1024)
def _static_text(words: str, face: QFont) -> QStaticText:
    """Returns a line of static text. It is cached by font too, since it keeps the layout of its last drawing."""
    line = QStaticText(words.replace("\n", " "))
    line.setTextFormat(Qt.TextFormat.PlainText)
    return line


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
