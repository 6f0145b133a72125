"""The theme, size class and language in force, and one signal for when any of them changes."""

from functools import cache

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QToolTip

from plancia.storage.settings import SYSTEM
from plancia.ui import i18n
from plancia.ui.theme import DARK, LIGHT, WIDE, Metrics, Theme

_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


class Look(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.theme = LIGHT
        self.metrics = WIDE
        self.theme_choice = SYSTEM
        self.language_choice = SYSTEM
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def set_theme(self, choice: str) -> None:
        self.theme_choice = choice
        # Title bars and native dialogs follow too, where the system allows it.
        QGuiApplication.styleHints().setColorScheme(_SCHEMES.get(choice, Qt.ColorScheme.Unknown))
        self._apply_theme()

    def set_language(self, choice: str) -> None:
        self.language_choice = choice
        i18n.set_language(choice)
        self.changed.emit()

    def set_metrics(self, metrics: Metrics) -> None:
        if metrics != self.metrics:
            self.metrics = metrics
            self.changed.emit()

    def _apply_theme(self) -> None:
        scheme = _SCHEMES.get(self.theme_choice, system_scheme())
        self.theme = DARK if scheme == Qt.ColorScheme.Dark else LIGHT
        palette = _palette(self.theme)
        QApplication.setPalette(palette)
        QToolTip.setPalette(palette)
        application = QApplication.instance()
        if isinstance(application, QApplication) and application.styleSheet() != (sheet := _style_sheet(self.theme)):
            application.setStyleSheet(sheet)
        self.changed.emit()


@cache
def look() -> Look:
    return Look()


def system_scheme() -> Qt.ColorScheme:
    return QGuiApplication.styleHints().colorScheme()


def _palette(theme: Theme) -> QPalette:
    """Every role is set, so that nothing of a dark desktop shows through a light theme or the reverse."""
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.mat), QColor(theme.window))
    colours = {
        theme.text: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        theme.card: (role.Base, role.ToolTipBase),
        theme.well: (role.AlternateBase,),
        theme.soft: (role.PlaceholderText,),
        theme.question: (role.Highlight, role.Accent),
        theme.good: (role.Link, role.LinkVisited),
    }
    for colour, roles in colours.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    palette.setColor(role.HighlightedText, QColor(theme.on_question))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.outline))
    return palette


def _style_sheet(theme: Theme) -> str:
    """For Qt's own widgets; Plancia's draw themselves."""
    return f"""
        QMenu {{ background: {theme.mat}; color: {theme.text}; border: 1px solid {theme.outline}; padding: 6px; }}
        QMenu::item {{ padding: 13px 28px 13px 14px; border-radius: 8px; }}
        QMenu::item:selected {{ background: {theme.question}; color: {theme.on_question}; }}
        QMenu::item:disabled {{ color: {theme.outline}; }}
        QMenu::separator {{ height: 1px; background: {theme.divider}; margin: 6px 8px; }}
        QMenu::indicator {{ left: 6px; }}
        QToolTip {{
            background: {theme.card}; color: {theme.text}; border: 1px solid {theme.outline};
            font-size: 15px; padding: 6px;
        }}
        QMessageBox {{ border: 1px solid {theme.outline}; }}
        QMessageBox QLabel {{ font-size: 17px; padding: 8px 4px; }}
        QMessageBox QPushButton {{
            background: {theme.mat}; color: {theme.text}; border: 1px solid {theme.outline};
            border-radius: 12px; padding: 13px 20px; font-weight: 600;
        }}
        QMessageBox QPushButton:focus {{ border: 3px solid {theme.change}; padding: 11px 18px; }}
        QLineEdit[plancia], QSpinBox[plancia], QPlainTextEdit[plancia] {{
            background: {theme.card}; color: {theme.text}; border: 2px solid {theme.divider};
            border-radius: 10px; padding: 0 6px; placeholder-text-color: {theme.soft};
        }}
        QLineEdit[plancia]:focus, QSpinBox[plancia]:focus, QPlainTextEdit[plancia]:focus {{
            border: 3px solid {theme.change};
        }}
        QListView[plancia] {{
            background: {theme.mat}; border: 3px solid {theme.mat}; border-radius: 14px; padding: 5px;
        }}
        QListView[plancia]:focus {{ border-color: {theme.change}; }}
        QListView[plancia]::item {{ padding: 12px 8px; border-radius: 8px; }}
        QListView[plancia]::item:selected {{ background: {theme.question}; color: {theme.on_question}; }}
        QTextBrowser {{ background: transparent; border: 3px solid transparent; border-radius: 12px; }}
        QTextBrowser:focus {{ border-color: {theme.change}; }}
        QAbstractScrollArea::corner {{ background: transparent; }}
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
