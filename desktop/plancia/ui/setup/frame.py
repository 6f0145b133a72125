"""What every game's setup screen is made of."""

from functools import partial
from typing import Any, Protocol, runtime_checkable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from plancia.engine.settings import Setting
from plancia.engine.text import Word
from plancia.ui.controls.basic import Label
from plancia.ui.controls.segmented_control import SegmentedControl
from plancia.ui.i18n import say
from plancia.ui.style.theme import SEMIBOLD, font, title_font


@runtime_checkable
class KeepsDraft(Protocol):
    """A setup screen whose choices outlive the window."""

    def to_remember(self) -> Any:
        """Plain data, for the next screen's `remembered`. It need not make a legal game."""


def header(back: QWidget, title: Word, about: Word) -> QHBoxLayout:
    heading = Label(title, title_font(30))
    heading.setWordWrap(False)
    row = QHBoxLayout()
    row.addWidget(back)
    row.addWidget(heading)
    row.addSpacing(10)
    row.addWidget(Label(about, font(15), "soft"), 1)
    return row


def explained(title: Word, about: Word) -> QVBoxLayout:
    words = QVBoxLayout()
    words.setSpacing(0)
    words.addStretch()
    words.addWidget(Label(title, font(16, SEMIBOLD)))
    words.addWidget(Label(about, font(14), "soft"))
    words.addStretch()
    return words


def explained_row(title: Word, about: Word, control: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    row.addLayout(explained(title, about), 1)
    control.setAccessibleName(control.accessibleName() or say(title))
    row.addWidget(control, 0, Qt.AlignmentFlag.AlignVCenter)
    return row


def chooser_of(setting: Setting, holder: object, *, cycling: bool = False) -> SegmentedControl:
    labels = {str(value): label for value, label in setting.choices.items()}
    chooser = SegmentedControl(labels, str(getattr(holder, setting.name)), cycling=cycling)
    chooser.chosen.connect(partial(setting.store, holder))
    return chooser
