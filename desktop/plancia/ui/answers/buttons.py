"""The buttons that answer a question."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from plancia.engine.text import Word
from plancia.match.scene import TurnRecord
from plancia.ui.boards.kit import Kit
from plancia.ui.controls.basic import TARGET, Clickable, plain_tooltip
from plancia.ui.i18n import say
from plancia.ui.paint.pen import CENTRE, LEFT, Pen, drawing
from plancia.ui.paint.rects import around, inset, square
from plancia.ui.paint.text_metrics import keycap_width, text_height, text_width
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import BOLD, SMALLEST_TARGET, SMALLEST_TEXT, font

_SHADOW = "#0C2F2B"
_TOO_TALL = 10_000
_LEAST_STACKED = 72
"""The width of a picture and a key side by side."""


@dataclass
class Pictures:
    """Draws the pictures that options name."""

    kit: Kit
    record: TurnRecord

    def draw(self, pen: Pen, rect: QRectF, picture: str, colour: str) -> None:
        kind, _, which = picture.partition(":")
        side = around(rect, min(rect.width(), rect.height()))
        if kind == "die":
            pen.die(side, int(which))
        elif kind == "seat":
            pen.seat(inset(side, side.width() * 0.08), self.record.status.seats[int(which)], pen.theme.on_answer)
        else:
            self.kit.draw_picture(pen, rect, picture, colour, self.record.facts)


class Picture(QWidget):
    """Shows a small picture beside a label. `role` names a colour of the theme."""

    def __init__(self, picture: str, pictures: Pictures, role: str) -> None:
        super().__init__()
        self._picture, self._pictures, self._role = picture, pictures, role
        self.setFixedSize(28, 28)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            self._pictures.draw(pen, inset(QRectF(self.rect()), 1), self._picture, getattr(pen.theme, self._role))


class AnswerButton(Clickable):
    """A pale button with a label, and perhaps a picture and the key that presses it."""

    def __init__(
        self, label: Word, key: Word = "", picture: str = "", pictures: Pictures | None = None, *, small: bool = False
    ) -> None:
        super().__init__(label)
        self.key = key
        self.stacked = False
        """Whether the picture stands above the label, for three or four to a row."""
        self.small = small
        self.largest: int | None = None
        """The size of a label that has all the room it needs, if not the usual one."""
        self.dimmed = False
        self.place = 0
        """Its place in an order, from 1, which then stands for the tick."""
        self.picture, self._pictures = picture, pictures
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def dim(self, why: Word) -> None:
        """Marks a choice that the rules bar. It can still be clicked, so that the player is told why."""
        self.dimmed = True
        self.setToolTip(plain_tooltip(say(why)))
        self.setAccessibleDescription(say(why))

    def set_key(self, key: Word) -> None:
        self.key = key
        self.update()

    def height_for(self, width: float) -> int:
        """Returns the least height that shows the label whole, or a prohibitive one if a word would have to break."""
        words, face = say(self.label), font(15, BOLD)
        room = self._rooms(QRectF(0, 0, width - 3, 60))[1].width()
        if any(text_width(word, font(SMALLEST_TEXT, BOLD)) > room for word in words.split()):
            return _TOO_TALL if width < 200 else 2 * TARGET
        if text_height(words, face, room) > SMALLEST_TARGET:  # a smaller font may save the third line
            face = font(SMALLEST_TEXT, BOLD)
        return round(text_height(words, face, room)) + 8

    def stacked_width(self) -> float:
        """Returns the least width that shows the label under the picture, or without a picture on two lines."""
        lines = say(self.label).split(" ", 0 if self.picture else 1)
        beside_key = 0 if self.picture else keycap_width(say(self.key)) + 4
        widths = [text_width(line, font(SMALLEST_TEXT, BOLD)) for line in lines]
        return max(widths[0] + beside_key + 10, max(widths) + 10, _LEAST_STACKED)

    def sizeHint(self) -> QSize:
        height = TARGET if self.small else look().metrics.answer_height
        words = text_width(say(self.label), font(16, BOLD))
        return QSize(round(words) + 42 + 38 * bool(self.picture) + 34 * bool(self.key), height)

    def minimumSizeHint(self) -> QSize:
        return QSize(TARGET, self.sizeHint().height())

    def draw_background(self, pen: Pen, rect: QRectF) -> QRectF:
        """Draws the button without its contents, and returns the rectangle that is left for them."""
        theme = pen.theme
        face = rect.adjusted(0, 0, 0, -2)
        if self.dimmed:
            pen.box(inset(face, 1), theme.barred, theme.on_answer, 14, 2, dashed=True)
            self.draw_focus(pen, face)
            return face
        if self.isEnabled():
            pen.box(face.translated(0, 2), _SHADOW)
        else:
            pen.painter.setOpacity(0.55)
        fill = theme.badge if self.isChecked() else "#FFFFFF" if self.is_lit else theme.answer
        pen.box(
            face, fill, theme.on_answer if self.isChecked() else theme.outline, 14, 2.4 if self.isChecked() else 0.6
        )
        self.draw_focus(pen, face)
        return face

    def draw(self, pen: Pen, rect: QRectF) -> None:
        ink, key, words = pen.theme.on_answer, say(self.key), say(self.label)
        face = self.draw_background(pen, rect)
        if self.isChecked() and not self.place:
            draw_chosen(pen, face.topLeft() + QPointF(9, 8.5))
        if self.stacked:
            self._draw_stacked(pen, face, words, key)
            return
        corner = QPointF(face.right() - self._padding(face), face.center().y())
        if self.place:
            disc = square(corner.x() - 12, corner.y(), 30)
            pen.disc(disc, ink)
            pen.text(disc, str(self.place), font(19, BOLD), pen.theme.answer, CENTRE)
        elif key:
            pen.keycap(corner, key, ink)
        picture, room = self._rooms(face)
        if picture and self._pictures:
            self._pictures.draw(pen, picture, self.picture, ink)
        largest = self.largest or (16 if self.small else look().metrics.answer)
        _draw_fitted(pen, room, words, largest, centred=not (key or self.picture))

    def _padding(self, face: QRectF) -> int:
        return 18 if face.width() > 240 or (self.isCheckable() and not self.key) else 10

    def _rooms(self, face: QRectF) -> tuple[QRectF | None, QRectF]:
        """Returns the rectangles for the picture and the label. The picture has none if it would crowd the label."""
        room = inset(face, self._padding(face), 2)
        if self.key:
            room.setRight(room.right() - keycap_width(say(self.key)) - 6)
        side = min(room.height() - 8, 36 if face.width() > 240 else 30)
        longest = max(text_width(word, font(16, BOLD)) for word in say(self.label).split() or [""])
        if not self.picture or longest + side + 7 > room.width():
            return None, room
        return square(room.x() + side / 2, room.center().y(), side), room.adjusted(side + 7, 0, 0, 0)

    def _draw_stacked(self, pen: Pen, face: QRectF, words: str, key: str) -> None:
        ink = pen.theme.on_answer
        top = QRectF(face.x() + 7, face.y() + 4, face.width() - 14, face.height() - 27)
        if not (self.picture and self._pictures):
            cap = pen.keycap(QPointF(top.right() + 2, top.y() + 13), key, ink)
            room, first = inset(face, 7 if face.width() > 104 else 4, 2), words.partition(" ")[0]
            clear = (size for size in (17, 16, 15) if text_width(first, font(size, BOLD)) + 7 <= cap.x() - room.x())
            pen.paragraph(room, words.replace(" ", "\n", 1), font(next(clear, SMALLEST_TEXT), BOLD), ink, LEFT)
            return
        if key:
            pen.keycap(QPointF(top.right(), top.y() + 13), key, ink)
        self._pictures.draw(pen, top.adjusted(0, 0, -26 * bool(key), 0), self.picture, ink)
        size = SMALLEST_TEXT if self.dimmed else 16  # a dimmed button's dashed edge takes some of the room
        pen.text(QRectF(face.x() + 3, top.bottom(), face.width() - 6, 22), words, font(size, BOLD), ink, CENTRE)


class WayOutButton(AnswerButton):
    """An outlined button for an option that leaves the question rather than answering it."""

    def __init__(self, label: Word, key: Word) -> None:
        super().__init__(label, key, small=True)

    def sizeHint(self) -> QSize:
        return QSize(TARGET, SMALLEST_TARGET)

    def height_for(self, width: float) -> int:
        words, face, room = say(self.label), font(SMALLEST_TEXT), width - 21 - keycap_width(say(self.key))
        if any(text_width(word, face) > room for word in words.split()):
            return _TOO_TALL
        return round(text_height(words, face, room)) + 6

    def stacked_width(self) -> float:
        return text_width(say(self.label), font(SMALLEST_TEXT)) + keycap_width(say(self.key)) + 22

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        pen.box(rect, theme.answer if self.is_lit else None, theme.hint, 12, 1.2, dashed=self.dimmed)
        ink, room = theme.on_answer if self.is_lit else theme.on_question, inset(rect, 8, 0)
        if self.key:
            room.setRight(pen.keycap(QPointF(room.right(), rect.center().y()), say(self.key), ink).x() - 3)
        pen.paragraph(room, say(self.label), font(SMALLEST_TEXT), ink, LEFT)
        self.draw_focus(pen, rect, 12)


class NumberButton(AnswerButton):
    """A button that shows a number, and its key if that is not the number itself."""

    def __init__(self, label: Word, key: Word = "") -> None:
        super().__init__(label, key, small=True)

    def sizeHint(self) -> QSize:
        return QSize(TARGET, TARGET)

    def minimumSizeHint(self) -> QSize:
        return QSize(40, TARGET)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        face, ink, words, key = self.draw_background(pen, rect), pen.theme.on_answer, say(self.label), say(self.key)
        if key in ("", words):
            pen.text(face, words, font(22, BOLD), ink, CENTRE)
        elif face.width() >= text_width(words, font(22, BOLD)) + 42:
            cap = pen.keycap(QPointF(face.right() - min(face.width() / 10, 18), face.center().y()), key, ink)
            pen.text(
                QRectF(face.x() + 3, face.y(), cap.x() - face.x() - 3, face.height()),
                words,
                font(22, BOLD),
                ink,
                CENTRE,
            )
        else:
            cap = QRectF(face.center().x() - 11, face.bottom() - 18, 22, 16)
            pen.box(cap, None, ink, 5, 1.1)
            pen.text(cap, key, font(SMALLEST_TEXT, BOLD), ink, CENTRE)
            pen.text(face.adjusted(2, 1, -2, -18), words, font(20, BOLD), ink, CENTRE)


class DieButton(AnswerButton):
    """A checkable button that shows one face of a die."""

    def __init__(self, label: Word, face: int) -> None:
        super().__init__(label, small=True)
        self.face = face
        self.setCheckable(True)

    def sizeHint(self) -> QSize:
        return QSize(TARGET, TARGET)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        side = min(rect.width(), rect.height())
        ground = around(rect, side)
        if self.isChecked():
            pen.box(ground, pen.theme.badge, pen.theme.on_answer, 12, 2)
        elif self.is_lit:
            pen.box(ground, None, pen.theme.badge, 12, 2)
        pen.die(around(ground, min(side - (13 if self.isChecked() else 5), 43)), self.face)
        self.draw_focus(pen, ground, 12)

    def minimumSizeHint(self) -> QSize:
        return QSize(40, TARGET)


class CardButton(Clickable):
    """A button that shows a tile or a card, and has its label only as a tooltip."""

    def __init__(self, label: Word, picture: str, pictures: Pictures, size: QSize) -> None:
        super().__init__(label)
        self.key: Word = ""
        self._picture, self._pictures, self._size = picture, pictures, size
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMaximumHeight(round(size.height() * 1.7))
        self.setToolTip(plain_tooltip(say(label)))

    def sizeHint(self) -> QSize:
        return self._size

    def minimumSizeHint(self) -> QSize:
        return QSize(self._size.width() // 2, 44)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        if self.isChecked() or self.is_lit:
            pen.box(rect, theme.badge if self.isChecked() else theme.change_fill, theme.change, 10, 1.5)
        card = inset(rect, 4)
        if self.key:
            on = theme.hint if self.property("on_question") else theme.soft
            card.setLeft(pen.keycap(QPointF(rect.x() + 29, rect.center().y()), say(self.key), on).right() + 5)
        self._pictures.draw(pen, card, self._picture, theme.text)
        if self.isChecked():
            draw_chosen(pen, rect.topLeft() + QPointF(10, 10))
        self.draw_focus(pen, rect, 10)


def draw_chosen(pen: Pen, centre: QPointF) -> None:
    """Draws the tick that marks a checked button."""
    pen.disc(square(centre.x(), centre.y(), 19), pen.theme.on_answer, pen.theme.answer)
    pen.tick(square(centre.x(), centre.y(), 11), pen.theme.answer, 2)


def _draw_fitted(pen: Pen, rect: QRectF, words: str, largest: int, *, centred: bool) -> None:
    """Draws a label at the largest size that fits: on one line while that stays large, and otherwise wrapped."""
    ink, align = pen.theme.on_answer, CENTRE if centred else LEFT
    for size in range(largest, SMALLEST_TEXT - 1, -1):
        face = font(size, BOLD)
        if text_width(words, face) <= rect.width():
            break
        whole_words = all(text_width(word, face) <= rect.width() for word in words.split())
        if size <= 18 and whole_words and text_height(words, face, rect.width()) <= rect.height():
            pen.paragraph(rect, words, face, ink, align)
            return
    pen.text(rect, words, face, ink, align)
