"""Defines the card that shows one seat: its place in turn order, its realm, who plays it, and a bot's start."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout

from plancia.engine.text import Text, text
from plancia.games.europa.facts import LEVELS, SEATS
from plancia.ui.controls.basic import Button, Clickable, Label, Panel
from plancia.ui.controls.segmented_control import SegmentedControl
from plancia.ui.games.europa.setup.controls import draw_emblem
from plancia.ui.games.europa.setup.draft import Draft, Seat
from plancia.ui.games.europa.setup.figures import figures_of
from plancia.ui.i18n import say
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import columns, inset, square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.theme import BOLD, SEMIBOLD, font, title_font

_AT_A_GLANCE = ("large", "small", "army", "ships", "power")


class _SeatButton(Clickable):
    def __init__(self, draft: Draft, seat: Seat) -> None:
        super().__init__()
        self.draft, self.seat = draft, seat


class RealmButton(_SeatButton):
    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme, seat = pen.theme, self.seat
        tint = theme.seats[seat.colour].line
        pen.box(rect, theme.card if self.is_lit else theme.well)
        with pen.saved() as painter:
            painter.setOpacity(0.12)
            pen.box(rect, tint)
        if rect.height() > 130:
            side = min(rect.height() - 76, rect.width() * 0.5)
            emblem = square(rect.center().x(), rect.center().y() - 20, side)
            name = QRectF(rect.x() + 8, emblem.bottom() + 6 + side * 0.1, rect.width() - 16, 36)
            pen.text(name, say(seat.title), title_font(28), None, CENTRE)
        else:
            emblem = square(rect.x() + 28, rect.center().y(), 38)
            pen.text(rect.adjusted(56, 0, -6, 0), say(seat.title), title_font(24))
        draw_emblem(pen, emblem, seat.title, seat.colour)
        if seat is self.draft.emperor:
            side = max(20, emblem.width() * 0.3)
            orb = square(emblem.right() - side * 0.1, emblem.top() + side * 0.1, side)
            pen.piece("orb", orb, theme.badge, outline=theme.on_badge)
        self.draw_focus(pen, rect)


class DetailsButton(_SeatButton):
    """Shows a bot's chief figures as pieces, or a person's religion."""

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme, seat = pen.theme, self.seat
        pen.box(rect, theme.card if self.is_lit else None, theme.outline if self.is_lit else theme.divider)
        paint, room = theme.seats[seat.colour], inset(rect, 8, 6)
        caption = QRectF(room.x(), room.bottom() - 20, room.width(), 20)
        room.setBottom(caption.top() - 2)
        if seat.bot:
            figures, values = figures_of(self.draft.facts), self.draft.figures_of(seat)
            for name, cell in zip(_AT_A_GLANCE, columns(room, len(_AT_A_GLANCE), 0), strict=True):
                picture = cell.adjusted(2, 0, -2, -19)
                pen.piece(figures[name].piece, picture, paint.line)
                number = QRectF(picture.bottomLeft(), cell.bottomRight() - QPointF(2, 0))
                pen.text(number, str(values[name]), font(16, BOLD), None, CENTRE)
        else:
            pen.piece("person", inset(room, 2), paint.line)
        pen.text(caption, say(self.caption), font(14, SEMIBOLD), theme.change if self._warns else theme.soft, CENTRE)
        self.draw_focus(pen, rect)

    @property
    def caption(self) -> Text:
        if not self.seat.bot:
            start = self.draft.start_on_map(self.seat) or self.seat
            return text("europa-setup.religion", religion=text(f"europa.religion.{start.religion}"))
        return text(f"europa-setup.origin.{self.draft.origin(self.seat)}")

    @property
    def _warns(self) -> bool:
        return self.seat.bot and self.draft.origin(self.seat) in ("unchecked", "missing")


class AddSeatButton(Clickable):
    def __init__(self) -> None:
        super().__init__(text("europa-setup.add"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(64)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme, face, words = pen.theme, font(17, SEMIBOLD), say(self.label)
        pen.box(rect, theme.mat if self.is_lit else None, theme.outline, 20, 1.4, dashed=True)
        left = rect.center().x() - (text_width(words, face) + 30) / 2
        pen.piece("plus", square(left + 11, rect.center().y(), 22), theme.soft)
        pen.text(QRectF(QPointF(left + 30, rect.y()), rect.bottomRight()), words, face, theme.soft)
        self.draw_focus(pen, rect, 20)


class SeatCard(Panel):
    edited = Signal()

    def __init__(self, draft: Draft, seat: Seat) -> None:
        super().__init__()
        self.seat, self._draft = seat, draft
        self.earlier, self.later, self.remove = (
            Button("", "quiet", icon, icon_only=True) for icon in ("back", "forward", "close")
        )
        self._place = Label("", font(16, BOLD), "soft")
        self._place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._place.setWordWrap(False)
        self.realm, self.details = RealmButton(draft, seat), DetailsButton(draft, seat)
        self.realm.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.realm.setMinimumHeight(50)
        self.details.setMinimumHeight(78)
        self.details.setMaximumHeight(96)
        self.kind = SegmentedControl(
            {k: text(f"europa-setup.kind.{k}") for k in ("person", "bot")}, "bot" if seat.bot else "person"
        )
        self.level = SegmentedControl(
            {name: text(f"europa.level.{name}") for name in LEVELS}, LEVELS[seat.level], cycling=True
        )
        policy = self.level.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.level.setSizePolicy(policy)

        top = QHBoxLayout()
        top.setSpacing(0)
        for widget in (self.earlier, self._place, self.later):
            top.addWidget(widget)
        top.addStretch()
        top.addWidget(self.remove)
        for button in (self.earlier, self.later, self.remove):
            button.setFixedSize(44, 44)
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 4, 8, 8)
        column.setSpacing(4)
        column.addLayout(top)
        column.addWidget(self.realm, 2)
        column.addWidget(self.details, 1)
        column.addWidget(self.kind)
        column.addWidget(self.level)
        self.kind.chosen.connect(self._read)
        self.level.chosen.connect(self._read)

    def refresh(self) -> None:
        seats, name = self._draft.seats, self.seat.title
        index = seats.index(self.seat)
        self._place.set_words(text(f"europa-setup.place.{index + 1}"))
        self.earlier.set_label(text("europa-setup.earlier", name=name))
        self.later.set_label(text("europa-setup.later", name=name))
        self.remove.set_label(text("europa-setup.remove", name=name))
        self.realm.set_label(text("europa-setup.change-realm", name=name))
        self.details.set_label(text("europa-setup.details", name=name))
        self.details.setAccessibleDescription(say(self.details.caption))
        self.earlier.setEnabled(index > 0)
        self.later.setEnabled(index < len(seats) - 1)
        self.remove.setEnabled(len(seats) > min(SEATS))
        self.level.setVisible(self.seat.bot)
        self.details.setEnabled(self.seat.bot or not self._draft.on_map)

    def _read(self) -> None:
        self.seat.bot, self.seat.level = self.kind.current == "bot", LEVELS.index(self.level.current)
        self.edited.emit()
