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
from plancia.ui.style.theme import BOLD, SMALLEST_TEXT, font

_SHADOW = "#0C2F2B"
_TOO_TALL = 10_000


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
        """Whether the picture stands above the label, for three to a row."""
        self.small = small
        self.largest: int | None = None
        """The size of a label that has all the room it needs, if not the usual one."""
        self.dimmed = False
        self.place = 0
        """Its place in an order, from 1, which then stands for the tick."""
        self._picture, self._pictures = picture, pictures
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
        return round(text_height(words, face, room)) + 9

    def sizeHint(self) -> QSize:
        height = TARGET if self.small else max(look().metrics.answer_height, 62 * self.stacked)
        words = text_width(say(self.label), font(16, BOLD))
        return QSize(round(words) + 42 + 38 * bool(self._picture) + 34 * bool(self.key), height)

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
            self._pictures.draw(pen, picture, self._picture, ink)
        largest = self.largest or (16 if self.small else look().metrics.answer)
        _draw_fitted(pen, room, words, largest, centred=not (key or self._picture))

    def _padding(self, face: QRectF) -> int:
        return 18 if face.width() > 240 or (self.isCheckable() and not self.key) else 10

    def _rooms(self, face: QRectF) -> tuple[QRectF | None, QRectF]:
        """Returns the rectangles for the picture and the label. The picture has none if it would crowd the label."""
        room = inset(face, self._padding(face), 2)
        if self.key:
            room.setRight(room.right() - keycap_width(say(self.key)) - 6)
        side = min(room.height() - 8, 36 if face.width() > 240 else 30)
        longest = max(text_width(word, font(16, BOLD)) for word in say(self.label).split() or [""])
        if not self._picture or longest + side + 7 > room.width():
            return None, room
        return square(room.x() + side / 2, room.center().y(), side), room.adjusted(side + 7, 0, 0, 0)

    def _draw_stacked(self, pen: Pen, face: QRectF, words: str, key: str) -> None:
        ink = pen.theme.on_answer
        top = QRectF(face.x() + 7, face.y() + 6, face.width() - 14, face.height() - 32)
        if not (self._picture and self._pictures):
            cap = pen.keycap(QPointF(top.right() + 2, top.y() + 13), key, ink)
            room, first = inset(face, 7 if face.width() > 104 else 4, 2), words.partition(" ")[0]
            clear = (size for size in (17, 16, 15) if text_width(first, font(size, BOLD)) + 7 <= cap.x() - room.x())
            pen.paragraph(room, words.replace(" ", "\n", 1), font(next(clear, SMALLEST_TEXT), BOLD), ink, LEFT)
            return
        if key:
            pen.keycap(QPointF(top.right(), top.y() + 13), key, ink)
        self._pictures.draw(pen, top.adjusted(0, 0, -26 * bool(key), 0), self._picture, ink)
        pen.text(QRectF(face.x() + 3, top.bottom(), face.width() - 6, 23), words, font(16, BOLD), ink, CENTRE)


class WayOutButton(AnswerButton):
    """An outlined button for an option that leaves the question rather than answering it."""

    def __init__(self, label: Word, key: Word) -> None:
        super().__init__(label, key, small=True)

    def sizeHint(self) -> QSize:
        return QSize(TARGET, look().metrics.lesser_target)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        pen.box(rect, theme.answer if self.is_lit else None, theme.hint, 12, 1.2, dashed=self.dimmed)
        ink, room = theme.on_answer if self.is_lit else theme.on_question, inset(rect, 8, 0)
        if self.key:
            room.setRight(pen.keycap(QPointF(room.right(), rect.center().y()), say(self.key), ink).x() - 3)
        pen.paragraph(room, say(self.label), font(SMALLEST_TEXT), ink, LEFT)
        self.draw_focus(pen, rect, 12)


class NumberButton(AnswerButton):
    """A button that shows only a number, which is also its key."""

    def __init__(self, label: Word) -> None:
        super().__init__(label, small=True)

    def sizeHint(self) -> QSize:
        return QSize(TARGET, TARGET)

    def minimumSizeHint(self) -> QSize:
        return QSize(40, TARGET)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        pen.text(self.draw_background(pen, rect), say(self.label), font(22, BOLD), pen.theme.on_answer, CENTRE)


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
