"""Defines the cards on the setup screen that say who sits at the table."""

from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout

from plancia.engine.rules import SeatInfo
from plancia.engine.text import text
from plancia.games.river.facts import CLAN_COLOURS
from plancia.ui.controls.basic import Clickable, Label, Panel, plain_tooltip
from plancia.ui.controls.name_field import name_field
from plancia.ui.controls.segmented_control import SegmentedControl
from plancia.ui.i18n import say, tr
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import square
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

KINDS = ("person", "bot", "empty")


class Chair(Struct):
    kind: Literal["person", "bot", "empty"]
    clan: Literal["crab", "scorpion", "mantis", "crane"]
    name: str = ""


class ClanButton(Clickable):
    """Shows the clan's ship. A click takes the next clan."""

    repeatable = True

    def __init__(self) -> None:
        super().__init__()
        self.seat: SeatInfo | None = None
        self.clan = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(120, 96)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 76)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        side = min(rect.height() - 30, 110)
        ship = square(rect.center().x(), rect.center().y() - 12, side)
        if self.seat is None:
            pen.box(rect, None, theme.outline, 14, dashed=True)
            pen.piece("ship", ship.translated(0, 12), theme.divider)
            return
        paint = theme.seats[self.seat.colour]
        pen.box(rect, theme.card if self.is_lit else theme.well)
        pen.piece("ship", ship, paint.fill, outline=paint.line)
        sail = ship.adjusted(side * 0.06, 0, 0, -side * 0.28)
        pen.text(sail, self.seat.letter, font(max(14, round(side * 0.32)), BOLD), paint.letter, CENTRE)
        pen.text(
            QRectF(rect.x(), ship.bottom(), rect.width(), 24),
            tr(f"river.clan.{self.clan}"),
            font(16, SEMIBOLD),
            None,
            CENTRE,
        )
        pen.piece("forward", square(rect.right() - 20, rect.center().y(), 18), theme.soft)
        self.draw_focus(pen, rect)


class ChairCard(Panel):
    edited = Signal()

    def __init__(self, chair: Chair) -> None:
        super().__init__()
        self.chair = chair
        self.kinds = SegmentedControl({kind: text(f"river.new.{kind}") for kind in KINDS}, chair.kind)
        self.clan = ClanButton()
        self.name = name_field()
        self.name.setText(chair.name)
        self.name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._caption = Label("", font(20, SEMIBOLD))
        self._caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._caption.setFixedHeight(self.name.minimumHeight())
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 8, 8, 10)
        for widget in (self.kinds, self.clan, self.name, self._caption):
            column.addWidget(widget)
        self.kinds.chosen.connect(self._read)
        self.name.textEdited.connect(self._read)

    def show_name(self, name: str, letter: str) -> None:
        """Shows what the seat will be called: a BOT's number, or a person's name or its stand-in."""
        chair = self.chair
        self.name.setVisible(chair.kind == "person")
        self.name.setPlaceholderText(name)
        self.name.setAccessibleName(tr("river.figure.name"))
        self._caption.setVisible(chair.kind != "person")
        self._caption.set_words(name)
        bot, seated = chair.kind == "bot", chair.kind != "empty"
        self.clan.seat = SeatInfo(name, letter, CLAN_COLOURS[chair.clan], bot) if seated else None
        self.clan.clan = chair.clan
        self.clan.setEnabled(seated)
        self.clan.set_label(text("river.new.change-clan", clan=text(f"river.clan.{chair.clan}")))
        self.clan.setToolTip(plain_tooltip(say(self.clan.label)) if seated else "")

    def _read(self) -> None:
        self.chair.kind = self.kinds.current  # type: ignore[assignment]
        self.chair.name = self.name.text()
        self.edited.emit()
