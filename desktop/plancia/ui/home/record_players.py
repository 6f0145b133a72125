"""Lists the players of one game with their plays, wins and best scores."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from plancia.engine.rules import SeatInfo
from plancia.engine.text import text
from plancia.match.record import PlayerRecord
from plancia.storage.settings import LANGUAGES
from plancia.ui.home.saved_games_model import Index
from plancia.ui.i18n import say, tr
from plancia.ui.language.catalogues import template
from plancia.ui.paint.pen import CENTRE, Pen
from plancia.ui.paint.rects import cut, inset, stack
from plancia.ui.style.appearance import look
from plancia.ui.style.stylesheets import style_bars
from plancia.ui.style.theme import BOLD, font, title_font

_FIGURE_WIDTH = 72


def is_stand_in(seat: SeatInfo) -> bool:
    """Returns whether a seat is called "You" or by its colour, in any language, as one left without a name is."""
    return isinstance(seat.name, str) and seat.name.lower() in _stand_ins(seat.colour)


@cache
def _stand_ins(colour: str) -> set[str]:
    keys = ("results.you", f"colour.{colour}")
    return {word for language in LANGUAGES for key in keys for word in template(language, key, -1).lower().split("|")}


def name_of(player: PlayerRecord) -> str:
    if player.kind == "bot":
        return tr(f"results.bots.{player.level}") if player.level else tr("results.bots")
    return tr("results.you") if player.kind == "you" else say(player.seat.name)


class _PlayerRow(QStyledItemDelegate):
    def __init__(self, players: "PlayerList") -> None:
        super().__init__(players)
        self._list = players

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(240, 80)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        player, pen = self._list.players[index.row()], Pen(painter, look().theme)
        theme, rect = pen.theme, QRectF(option.rect).adjusted(2, 2, -2, -4)
        if index.row() == self._list.currentRow():
            has_focus = bool(option.state & QStyle.StateFlag.State_HasFocus)
            pen.box(rect, theme.card, theme.text if has_focus else theme.good, 14, 3.5 if has_focus else 2)
        elif option.state & QStyle.StateFlag.State_MouseOver:
            pen.box(rect, theme.well)
        who, *cells = cut(inset(rect, 14, 8), 0, *[_FIGURE_WIDTH] * 3, gap=2)
        name, bar = stack(who.adjusted(0, 0, -10, -6), 0, 10, gap=4)
        pen.text(name, name_of(player), title_font(24))
        pen.box(bar, theme.divider, None, 5)
        if player.wins:
            bar.setWidth(max(bar.width() * player.wins / len(player.plays), bar.height()))
            pen.box(bar, theme.good, None, 5)
        plays = len(player.plays)
        figures = (
            (plays, tr("results.unit.plays", n=plays)),
            (player.wins, tr("results.unit.wins", n=player.wins)),
            (player.best, tr("results.unit.best")),
        )
        for cell, (figure, unit) in zip(cells, figures, strict=True):
            above, below = stack(cell, 0, 20, gap=0)
            pen.text(above, str(figure), font(28, BOLD), None, CENTRE)
            pen.text(below, unit, font(14), theme.soft, CENTRE)


class PlayerList(QListWidget):
    """Has a row for each player, with a bar for the share of games won."""

    def __init__(self) -> None:
        super().__init__()
        self.players: Sequence[PlayerRecord] = ()
        self.setItemDelegate(_PlayerRow(self))
        self.setUniformItemSizes(True)
        style_bars(self)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text():  # a digit chooses a game, where the list would search for it
            event.ignore()
        else:
            super().keyPressEvent(event)

    def show_players(self, players: Sequence[PlayerRecord], chosen: int) -> None:
        self.clear()
        self.players = players
        self.setAccessibleName(tr("results.players"))
        for player in players:
            item = QListWidgetItem(self)
            plays, wins = text("results.plays", n=len(player.plays)), text("results.wins", n=player.wins)
            said = tr("results.player", name=name_of(player), plays=plays, wins=wins, best=player.best)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, said)
        self.setCurrentRow(min(chosen, len(players) - 1))
