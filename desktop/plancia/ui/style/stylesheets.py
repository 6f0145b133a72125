"""Holds the style sheets for Qt's own widgets; Plancia's draw themselves.

Each goes on the widget that needs it: one sheet on the application would slow the making and painting of them all.
"""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from plancia.ui.style.appearance import look
from plancia.ui.style.theme import Theme

W = TypeVar("W", bound=QWidget)
Style = Callable[[Theme], str]


def styled(widget: W, *styles: Style) -> W:
    """Gives a widget those style sheets, which follow the theme from then on, and returns it."""
    _Stylist(widget, styles)
    return widget


def style_bars(area: QAbstractScrollArea) -> None:
    """Styles an area's scroll bars, without touching what the area holds."""
    for bar in (area.verticalScrollBar(), area.horizontalScrollBar()):
        styled(bar, bars)


class _Stylist(QObject):
    def __init__(self, widget: QWidget, styles: tuple[Style, ...]) -> None:
        super().__init__(widget)
        self._styles = styles
        self._apply()
        look().changed.connect(self._apply)

    def _apply(self) -> None:
        widget, sheet = self.parent(), "".join(style(look().theme) for style in self._styles)
        if isinstance(widget, QWidget) and widget.styleSheet() != sheet:
            widget.setStyleSheet(sheet)


def menus(theme: Theme) -> str:
    return f"""
        QMenu {{ background: {theme.mat}; color: {theme.text}; border: 1px solid {theme.outline}; padding: 6px; }}
        QMenu::item {{ padding: 13px 28px 13px 14px; border-radius: 8px; }}
        QMenu::item:selected {{ background: {theme.question}; color: {theme.on_question}; }}
        QMenu::item:disabled {{ color: {theme.outline}; }}
        QMenu::separator {{ height: 1px; background: {theme.divider}; margin: 6px 8px; }}
        QMenu::indicator {{ left: 6px; }}
    """


def messages(theme: Theme) -> str:
    return f"""
        QMessageBox {{ border: 1px solid {theme.outline}; }}
        QLabel {{ font-size: 17px; padding: 8px 4px; }}
        QPushButton {{
            background: {theme.mat}; color: {theme.text}; border: 1px solid {theme.outline};
            border-radius: 12px; padding: 13px 20px; font-weight: 600;
        }}
        QPushButton:focus {{ border: 3px solid {theme.change}; padding: 11px 18px; }}
    """


def fields(theme: Theme) -> str:
    """Returns the sheet for text fields. It applies only to marked line edits, since Qt's own dialogs hold some too."""
    return f"""
        QLineEdit[plancia], QPlainTextEdit {{
            background: {theme.card}; color: {theme.text}; border: 2px solid {theme.divider};
            border-radius: 10px; padding: 0 6px; placeholder-text-color: {theme.soft};
        }}
        QLineEdit[plancia]:focus, QPlainTextEdit:focus {{ border: 3px solid {theme.change}; }}
        QLineEdit[plancia="number"] {{ padding: 0; }}
        QLineEdit[plancia][refused="true"] {{ color: {theme.danger}; border: 3px dashed {theme.danger}; }}
        QLineEdit[plancia][refused="true"]:focus {{ border-style: solid; }}
    """


def lists(theme: Theme) -> str:
    return f"""
        QListView {{ background: {theme.mat}; border: 3px solid {theme.mat}; border-radius: 14px; padding: 5px; }}
        QListView:focus {{ border-color: {theme.change}; }}
        QListView::item {{ padding: 12px 8px; border-radius: 8px; }}
        QListView::item:selected {{ background: {theme.question}; color: {theme.on_question}; }}
    """


def pages(theme: Theme) -> str:
    return f"""
        QTextBrowser {{ background: transparent; border: 3px solid transparent; border-radius: 12px; }}
        QTextBrowser:focus {{ border-color: {theme.change}; }}
    """


def progress(theme: Theme) -> str:
    return f"""
        QProgressBar {{ background: {theme.well}; border: 1px solid {theme.outline}; }}
        QProgressBar::chunk {{ background: {theme.good}; }}
    """


def bars(theme: Theme) -> str:
    return f"""
        QScrollBar {{ background: transparent; border: 0; }}
        QScrollBar:vertical {{ width: 12px; }}
        QScrollBar:horizontal {{ height: 12px; }}
        QScrollBar::handle {{ background: {theme.outline}; border-radius: 4px; margin: 2px; }}
        QScrollBar::handle:vertical {{ min-height: 40px; }}
        QScrollBar::handle:horizontal {{ min-width: 40px; }}
        QScrollBar::handle:disabled {{ background: transparent; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    """
