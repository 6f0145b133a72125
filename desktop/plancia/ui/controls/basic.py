"""Defines the basic widgets. They take a `Text` or a user's string, and follow the language and theme by themselves."""

import html
from typing import Literal

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QLabel,
    QLineEdit,
    QListWidget,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from plancia.engine.text import Word
from plancia.ui.i18n import say
from plancia.ui.paint.pen import CENTRE, LEFT, Pen, drawing
from plancia.ui.paint.rects import around, inset, square
from plancia.ui.paint.text_metrics import text_width
from plancia.ui.style import stylesheets
from plancia.ui.style.appearance import AppearanceFollower, look
from plancia.ui.style.stylesheets import styled
from plancia.ui.style.theme import BOLD, SEMIBOLD, font

TARGET = 48
"""The side of the smallest comfortable button."""
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def plain_tooltip(words: str) -> str:
    """Returns a tooltip that shows the words as they are, where Qt would read angle brackets as rich text."""
    return f'<p style="margin: 5px">{html.escape(words)}</p>'.replace("\n", "<br>") if words else ""


def menu_text(words: Word) -> str:
    """Returns the words for a menu item, escaped so that an ampersand in a name does not become a mnemonic."""
    return say(words).replace("&", "&&")


def discard(widget: QWidget) -> None:
    """Removes a widget, even from within its own click."""
    widget.hide()
    widget.move(-widget.width(), 0)  # or deleting it would repaint its old place once more
    widget.deleteLater()


class _ShortcutsPass(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.ShortcutOverride


def lets_shortcuts_pass(field: QWidget) -> None:
    """Makes a text field leave shortcuts to the window, so that Undo reaches the game and not the typing."""
    field.installEventFilter(_ShortcutsPass(field))


class _ScrollArea(QScrollArea):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Passes a page key that scrolls nothing here on to the steps, or to the dialog."""
        before = self.verticalScrollBar().value()
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown) and self.verticalScrollBar().value() == before:
            event.ignore()


def scrolling(content: QWidget) -> QScrollArea:
    """Returns a frameless, transparent area that scrolls `content` vertically."""
    area = _ScrollArea()
    styled(area.verticalScrollBar(), stylesheets.bars)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    area.viewport().setAutoFillBackground(False)
    content.setAutoFillBackground(False)
    return area


def text_field() -> QLineEdit:
    field = QLineEdit()
    field.setProperty("plancia", True)
    return styled(field, stylesheets.fields, stylesheets.menus)


def large_list() -> QListWidget:
    items = styled(QListWidget(), stylesheets.lists, stylesheets.bars)
    items.setFont(font(17))
    items.setWordWrap(True)
    items.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    items.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    return items


class Label(QLabel, AppearanceFollower):
    """Shows plain, wrapping text. `role` names a colour of the theme."""

    def __init__(self, words: Word = "", face: QFont | None = None, role: str = "text") -> None:
        super().__init__()
        self._role = role
        self._words = words
        self._ink = ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setFont(face or font(16))
        self.refresh()

    def set_words(self, words: Word, role: str | None = None) -> None:
        self._words, self._role = words, role or self._role
        self.refresh()

    def refresh(self) -> None:
        self.setText(say(self._words))
        if (ink := getattr(look().theme, self._role)) != self._ink:
            self._ink = ink
            palette = QPalette()
            palette.setColor(QPalette.ColorRole.WindowText, QColor(ink))
            self.setPalette(palette)


class Panel(QWidget):
    """Draws a rounded background. `role` names a colour of the theme."""

    def __init__(self, role: str = "mat") -> None:
        super().__init__()
        self._role = role

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            pen.box(QRectF(self.rect()), getattr(pen.theme, self._role), None, 20)


class Clickable(QAbstractButton, AppearanceFollower):
    """Is the base of buttons that draw themselves. Only the keyboard focuses one, so Space stays the main action."""

    repeatable = False
    """Whether a double click counts twice, as it should on a "+"."""

    def __init__(self, label: Word = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.label = label
        self.was_clicked = False
        """Whether the mouse or a finger has ever pressed it."""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAccessibleName(say(label))

    def set_label(self, label: Word) -> None:
        """Sets the label and repaints, even for the same label, since what it draws may have changed with it."""
        self.label = label
        self.refresh()

    def refresh(self) -> None:
        self.setAccessibleName(say(self.label))
        self.updateGeometry()
        self.update()

    def draw(self, pen: Pen, rect: QRectF) -> None:
        raise NotImplementedError

    def draw_focus(self, pen: Pen, rect: QRectF, radius: float = 14) -> None:
        """Draws two rings if the button has the focus, so that one stands out on any background."""
        if self.hasFocus():
            pen.box(inset(rect, 1), None, pen.theme.on_badge, radius, 3)
            pen.box(inset(rect, 3.5), None, pen.theme.badge, max(radius - 2.5, 2), 3)

    @property
    def is_lit(self) -> bool:
        return self.isEnabled() and (self.underMouse() or self.isDown())

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing(self, look().theme) as pen:
            self.draw(pen, inset(QRectF(self.rect()), 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.was_clicked = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second click would otherwise answer the question that the first one brought up.
        if self.repeatable and self.was_clicked:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER_KEYS, Qt.Key.Key_Space):
            event.ignore()
        elif not event.isAutoRepeat():
            self.click()


class Button(Clickable):
    """Shows a label, an icon or both. With `icon_only`, the label is its tooltip."""

    def __init__(
        self,
        label: Word,
        kind: Literal["plain", "primary", "quiet"] = "plain",
        icon: str = "",
        *,
        icon_only: bool = False,
    ) -> None:
        super().__init__(label)
        self.kind = kind
        self.picture = icon
        self.icon_only = icon_only
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        self.setToolTip(plain_tooltip(say(self.label)) if self.icon_only else "")

    def _font(self) -> QFont:
        return font(15, SEMIBOLD) if self.kind == "quiet" else font(16, BOLD)

    def sizeHint(self) -> QSize:
        if self.icon_only:
            return QSize(TARGET, TARGET)
        padding = (20 if self.kind == "quiet" else 36) + (26 if self.picture else 0)
        return QSize(round(text_width(say(self.label), self._font())) + padding, TARGET)

    def draw(self, pen: Pen, rect: QRectF) -> None:
        theme = pen.theme
        ink = theme.text if self.isEnabled() else theme.outline
        if self.kind == "primary" and self.isEnabled():
            pen.box(rect, QColor(theme.question).lighter(125 if self.is_lit else 100).name())
            ink = theme.on_question
        elif self.kind != "quiet":
            pen.box(rect, theme.card if self.is_lit else theme.mat, theme.outline if self.is_lit else theme.divider)
        elif self.is_lit:
            pen.box(inset(rect, 0, 3), theme.well, theme.divider, 12)
        if self.icon_only:
            pen.piece(self.picture, around(rect, 24), ink)
        elif self.picture:
            left = rect.x() + (6 if self.kind == "quiet" else 12)
            pen.piece(self.picture, square(left + 11, rect.center().y(), 22), ink)
            pen.text(QRectF(QPointF(left + 30, rect.y()), rect.bottomRight()), say(self.label), self._font(), ink, LEFT)
        else:
            pen.text(inset(rect, 6, 0), say(self.label), self._font(), ink, CENTRE)
        self.draw_focus(pen, rect)
