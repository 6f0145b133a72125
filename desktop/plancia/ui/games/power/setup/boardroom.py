"""Shows the five chairs along the boardroom table, and who sits in each."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from plancia.engine.rules import SeatInfo
from plancia.engine.seats import seat_letters
from plancia.engine.text import text
from plancia.games.power import words
from plancia.ui.controls.basic import TARGET, Button, Clickable, Panel, plain_tooltip
from plancia.ui.controls.name_field import name_field
from plancia.ui.controls.segmented_control import SegmentedControl
from plancia.ui.games.power.setup.draft import OFFERED_LEVELS, Chair, Draft
from plancia.ui.games.power.view import colours
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, Pen, drawing
from plancia.ui.paint.rects import inset, square
from plancia.ui.style.appearance import look
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

_TABLE_HEIGHT = 30
_GAP = 6


class _SeatButton(Clickable):
    """Shows a seat's manager, whose click takes the next colour, or an empty chair, whose click fills it."""

    def __init__(self) -> None:
        super().__init__()
        self.seat: SeatInfo | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 84)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        if self.seat is None:
            pen.box(rect, theme.card if self.is_lit else None, theme.outline, 14, 1.4, dashed=True)
            pen.piece("plus", square(rect.center().x(), rect.center().y() - 14, 26), theme.soft)
            caption = QRectF(rect.x() + 6, rect.center().y() + 4, rect.width() - 12, 24)
            pen.text(caption, tr("power-setup.add"), font(16, SEMIBOLD), theme.soft, CENTRE)
        else:
            self._draw_manager(pen, rect, self.seat)
        self.draw_focus(pen, rect)

    def _draw_manager(self, pen: Pen, rect: QRectF, seat: SeatInfo) -> None:
        theme, paint = pen.theme, pen.theme.seats[seat.colour]
        pen.box(rect, theme.card if self.is_lit else theme.well)
        side = min(rect.height() - 8, rect.width() * 0.6)
        figure = square(rect.center().x() + max(0, 104 - rect.width() / 2), rect.bottom() - side * 0.47, side)
        pen.piece("manager", figure, paint.fill, outline=paint.line)
        pen.seat(square(rect.x() + 24, rect.bottom() - 24, 30), seat)
        name = tr(f"power-setup.colour.{seat.colour}")
        pen.text(QRectF(rect.x() + 10, rect.y() + 8, 70, 20), name, font(14, SEMIBOLD), theme.soft)


class ChairCard(QWidget):
    edited = Signal()

    def __init__(self, draft: Draft, chair: Chair) -> None:
        super().__init__()
        self.chair, self._draft = chair, draft
        self.sitter = _SeatButton()
        self.remove = Button("", "quiet", "close", icon_only=True)
        self.remove.setFixedSize(TARGET - 4, TARGET - 4)
        kinds = {kind: text(f"power-setup.kind.{kind}") for kind in ("person", "bot")}
        self.kind = SegmentedControl(kinds, "bot" if chair.bot else "person")
        self.level = SegmentedControl(
            {level: words.level(level) for level in OFFERED_LEVELS}, chair.level, cycling=True
        )
        self.name = name_field()
        self.name.setText(chair.name)
        self.name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.name.setFixedHeight(TARGET)

        controls = QWidget()
        controls.setFixedHeight(2 * TARGET + _GAP)
        below = QVBoxLayout(controls)
        below.setContentsMargins(0, 0, 0, 0)
        below.setSpacing(_GAP)
        for widget in (self.kind, self.name, self.level):
            below.addWidget(widget)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(_TABLE_HEIGHT + _GAP)
        column.addWidget(self.sitter, 1)
        column.addWidget(controls)
        self.remove.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

        self.sitter.clicked.connect(self._take_sitter_click)
        self.remove.clicked.connect(self._leave)
        self.kind.chosen.connect(self._read)
        self.level.chosen.connect(self._read)
        self.name.textEdited.connect(self._read)

    def show_seat(self, seat: SeatInfo | None) -> None:
        self.sitter.seat = seat
        self.sitter.repeatable = self.sitter.repeatable and seat is not None
        self.remove.setVisible(seat is not None)
        self.kind.setVisible(seat is not None)
        self.level.setVisible(seat is not None and seat.bot)
        self.name.setVisible(seat is not None and not seat.bot)
        if seat is None:
            self.sitter.set_label(text("power-setup.add"))
        else:
            colour = text(f"power-setup.colour.{seat.colour}")
            self.sitter.set_label(text("power-setup.change-colour", name=seat.name, colour=colour))
            self.remove.set_label(text("power-setup.remove", name=seat.name))
            self.name.setPlaceholderText(say(seat.name))
            self.name.setAccessibleName(tr("power.field.name"))
        self.sitter.setToolTip(plain_tooltip(say(self.sitter.label)) if seat else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.remove.move(self.width() - self.remove.width(), 0)

    def _take_sitter_click(self) -> None:
        # A double click on an empty chair must not also change its colour.
        self.sitter.repeatable = self.chair.seated
        if self.chair.seated:
            self._draft.next_colour(self.chair)
        self.chair.seated = True
        self.edited.emit()

    def _leave(self) -> None:
        if self.remove.hasFocus():
            self.sitter.setFocus()
        self.chair.seated = False
        self.edited.emit()

    def _read(self) -> None:
        chair = self.chair
        chair.bot, chair.level, chair.name = self.kind.current == "bot", self.level.current, self.name.text()
        self.edited.emit()


class Boardroom(Panel):
    edited = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.cards = [ChairCard(draft, chair) for chair in draft.chairs]
        row = QHBoxLayout(self)
        row.setContentsMargins(18, 12, 18, 12)
        row.setSpacing(10)
        for card in self.cards:
            card.edited.connect(self.edited)
            row.addWidget(card, 1)

    def refresh(self) -> None:
        seated = self._draft.seated
        names = [self._draft.name_of(chair) for chair in seated]
        seats = {
            chair: SeatInfo(name, letter, chair.colour, chair.bot)
            for chair, name, letter in zip(seated, names, seat_letters(names), strict=True)
        }
        for card in self.cards:
            card.show_seat(seats.get(card.chair))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        top = self.cards[0].y() + self.cards[0].sitter.height() - 1
        with drawing(self, look().theme) as pen:
            scheme = colours(pen.theme)
            pen.box(QRectF(8, top, self.width() - 16, _TABLE_HEIGHT), scheme.table, None, _TABLE_HEIGHT / 2)
            for card in self.cards:
                if seat := card.sitter.seat:
                    plate = QRectF(card.x(), top, card.width(), _TABLE_HEIGHT)
                    pen.text(inset(plate, 4, 0), say(seat.name), font(17, BOLD), scheme.on_table, CENTRE)
