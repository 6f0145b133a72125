"""Draws the parts of the home screen: the latest game, the other saved ones and the games to start."""

from functools import cache

from PySide6.QtCore import QModelIndex, QPoint, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QFrame, QListView, QSizePolicy, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from plancia.bundle import bundled
from plancia.engine.text import text
from plancia.ui.answers.buttons import AnswerButton
from plancia.ui.controls.basic import ENTER_KEYS, TARGET, Button, Clickable
from plancia.ui.home.saved_games_model import Index, SavedGameItem, SavedGamesModel
from plancia.ui.i18n import game_title, say, tr
from plancia.ui.paint.pen import Pen, drawing
from plancia.ui.paint.rects import columns, inset, rows, square
from plancia.ui.paint.seat_letters import lettered
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style.appearance import look
from plancia.ui.style.stylesheets import style_bars
from plancia.ui.style.theme import BOLD, SEMIBOLD, font, label_font, title_font

_ROW_HEIGHT = 140


@cache
def _cover(game: str) -> QSvgRenderer:
    return QSvgRenderer(bundled("resources", game, "cover.svg").read_bytes())


def draw_cover(pen: Pen, rect: QRectF, game: str, radius: float = 14) -> None:
    """Draws a game's cover, cropped to fill `rect`. It uses a brush, since a clip would leave jagged corners."""
    ratio = pen.painter.device().devicePixelRatioF()
    picture = QPixmap((rect.size() * ratio).toSize() + QSize(2, 2))
    art = QRectF(
        QPointF(),
        _cover(game).viewBoxF().size().scaled(QSizeF(picture.size()), Qt.AspectRatioMode.KeepAspectRatioByExpanding),
    )
    art.moveCenter(QRectF(picture.rect()).center())
    with drawing(picture, pen.theme) as inner:
        _cover(game).render(inner.painter, art)
    brush = QBrush(picture)
    brush.setTransform(QTransform.fromTranslate(rect.x() - 1 / ratio, rect.y() - 1 / ratio).scale(1 / ratio, 1 / ratio))
    pen.painter.setBrush(brush)
    pen.painter.setPen(Qt.PenStyle.NoPen)
    pen.painter.drawRoundedRect(rect, radius, radius)


class LatestGame(QWidget):
    """Shows the game to continue on a green panel or, until there is one, what Plancia is for."""

    def __init__(self) -> None:
        super().__init__()
        self.item: SavedGameItem | None = None
        self.continue_button = AnswerButton(text("home.continue"), text("key.enter"))
        self.menu_button = Button(text("home.more"), icon="more", icon_only=True)
        for button in (self.continue_button, self.menu_button):
            button.setParent(self)

    def show_item(self, item: SavedGameItem | None) -> None:
        self.item = item
        self.continue_button.setVisible(item is not None)
        self.menu_button.setVisible(item is not None)
        self.setAccessibleName(f"{item.name}, {item.progress}" if item else tr("home.welcome"))
        self.update()

    def _areas(self) -> tuple[QRectF, QRectF]:
        inner = inset(QRectF(self.rect()), 20)
        cover = QRectF(inner.topLeft(), QSizeF(min(inner.width() * 0.4, inner.height() * 1.5), inner.height()))
        return cover, inner.adjusted(cover.width() + 28, 2, -6, -2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        words = self._areas()[1].toRect()
        height = self.continue_button.sizeHint().height()
        self.continue_button.setGeometry(words.x(), words.bottom() - height, words.width(), height)
        self.menu_button.setGeometry(self.width() - TARGET - 16, 14, TARGET, TARGET)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            pen.box(QRectF(self.rect()), pen.theme.question, None, 20)
            if self.item is None:
                self._draw_welcome(pen)
            else:
                self._draw_game(pen, self.item)

    def _draw_game(self, pen: Pen, item: SavedGameItem) -> None:
        assert item.status is not None
        theme, (cover, words) = pen.theme, self._areas()
        draw_cover(pen, cover, item.game)
        words.setBottom(self.continue_button.y() - 8)
        unit = min(words.height() / 200, 1.25)

        def line(top: float, height: float) -> QRectF:
            return QRectF(words.x(), words.y() + top * unit, words.width(), height * unit)

        pen.text(line(0, 22).adjusted(0, 0, -44, 0), item.played, label_font(), theme.hint)
        pen.text(line(30, 52), item.name, title_font(round(44 * unit)), theme.on_question)
        pen.text(line(84, 28), item.progress, font(round(19 * max(unit, 0.9))), theme.hint)
        across, size = (2, 18) if len(item.status.seats) <= 4 else (3, 16)
        cells = [cell for row in rows(line(122, 72), 2, 0) for cell in columns(row, across, 12)]
        for number, (seat, cell) in enumerate(zip(lettered(item.status.seats), cells, strict=False)):
            pen.seat(square(cell.x() + 14, cell.center().y(), 26), seat, theme.on_question)
            score = item.score_of(number)
            plain, bold, room = font(size), font(size + 1, BOLD), cell.adjusted(36, 0, 0, 0)
            name = say(seat.name)
            if score and across == 3:  # too narrow for both on one line
                pen.text(room.translated(0, -8), name, font(14), theme.on_question)
                pen.text(room.translated(0, 8), score, font(14, BOLD), theme.on_question)
                continue
            name = pen.shortened(name, plain, room.width() - 8 - text_width(score, bold))
            pen.text(room, name, plain, theme.on_question)
            pen.text(room.adjusted(8 + text_width(name, plain), 0, 2, 0), score, bold, theme.on_question)

    def _draw_welcome(self, pen: Pen) -> None:
        theme, inner = pen.theme, inset(QRectF(self.rect()), 36, 24)
        top = inner.center().y() - 88
        pen.text(QRectF(inner.x(), top, inner.width(), 60), tr("home.welcome"), title_font(42), theme.on_question)
        for number, cell in enumerate(columns(QRectF(inner.x(), top + 80, inner.width(), 130), 3, 28), start=1):
            pen.badge(cell.topLeft() + QPointF(19, 15), number, 38)
            pen.paragraph(
                cell.adjusted(52, 0, 0, 0),
                tr(f"home.how.{number}"),
                font(20 if cell.width() > 280 else 16),
                theme.on_question,
            )


class _SavedRow(QStyledItemDelegate):
    """Draws one row of the list of saved games."""

    def __init__(self, games: SavedGamesModel) -> None:
        super().__init__(games)
        self._games = games

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(240, _ROW_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, pen = self._games.item_at(index), Pen(painter, look().theme)
        theme, rect = pen.theme, QRectF(option.rect).adjusted(1, 1, -1, -11)
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        ground = theme.card if option.state & QStyle.StateFlag.State_MouseOver else theme.mat
        pen.box(rect, ground, theme.text if focused else None, 20, 2)
        pen.piece("more", square(rect.right() - 28, rect.bottom() - 26, 22))
        if item.status is None:
            pen.piece("warning", square(rect.x() + 34, rect.center().y(), 36), theme.danger)
            pen.paragraph(rect.adjusted(66, 8, -44, -8), item.progress, font(15), None, Qt.AlignmentFlag.AlignVCenter)
            return
        cover = QRectF(rect.x() + 12, rect.y() + 12, min(rect.width() * 0.3, 130), rect.height() - 24)
        draw_cover(pen, cover, item.game, 10)
        name, when, played, seats = rows(rect.adjusted(cover.width() + 26, 10, -12, -12), 4, 0)
        pen.text(name, item.name, title_font(22))
        fits = text_width(item.progress, font(15, SEMIBOLD)) <= when.width()
        pen.text(when, item.progress if fits else say(item.status.when), font(15, SEMIBOLD))
        pen.text(played.translated(0, -4), item.played, font(15), theme.soft)
        pitch = min(31, (seats.width() - 32) / len(item.status.seats))
        for number, seat in enumerate(lettered(item.status.seats)):
            pen.seat(square(seats.x() + 13 + pitch * number, seats.center().y(), 25), seat)


class SavedGames(QListView):
    """Lists the saved games, and emits a request to open one or to show its menu."""

    open_requested = Signal(object)
    menu_requested = Signal(object, QPoint)

    def __init__(self, games: SavedGamesModel) -> None:
        super().__init__()
        self.games = games
        self.setModel(games)
        self.setItemDelegate(_SavedRow(games))
        self.setUniformItemSizes(True)
        style_bars(self)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._activate)
        self._pressed_at = QPoint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self.open_requested.emit(self.games.item_at(self.currentIndex()).path)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid():
            self.menu_requested.emit(self.games.item_at(index), event.globalPos())

    def _activate(self, index: QModelIndex) -> None:
        from_corner = self.visualRect(index).bottomRight() - self._pressed_at
        if from_corner.x() < TARGET + 8 and from_corner.y() < TARGET + 18:
            self.menu_requested.emit(self.games.item_at(index), self.viewport().mapToGlobal(self._pressed_at))
        else:
            self.open_requested.emit(self.games.item_at(index).path)


class GameToStart(Clickable):
    """Shows a game's cover and title, as the button that sets up a new game of it."""

    def __init__(self, game: str, number: int) -> None:
        super().__init__(text("home.start-game", game=text(f"game.{game}.title")))
        self.game, self.number = game, number
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        pen.box(rect, theme.card if self.is_lit else theme.mat, theme.outline if self.is_lit else None, 20)
        inner = inset(rect, 14)
        if rect.width() > 1.9 * rect.height():
            cover = QRectF(inner.topLeft(), QSizeF(min(inner.width() * 0.44, inner.height() * 1.9), inner.height()))
            words = QRectF(cover.right() + 20, inner.center().y() - 72, inner.width() - cover.width() - 26, 150)
        else:
            cover = inner.adjusted(0, 0, 0, -104)
            words = QRectF(inner.x() + 10, cover.bottom() + 8, inner.width() - 20, 96)
        draw_cover(pen, cover, self.game)
        title = QRectF(
            words.x(), words.y(), min(words.width(), text_width(game_title(self.game), title_font(34)) + 60), 48
        )
        pen.text(title.adjusted(0, 0, -38, 0), game_title(self.game), title_font(34))
        pen.keycap(QPointF(title.right(), title.center().y()), str(self.number), theme.text)
        pen.paragraph(words.adjusted(0, 50, 0, 0), tr(f"game.{self.game}.blurb"), font(18), theme.soft)
        self.draw_focus(pen, rect, 20)
