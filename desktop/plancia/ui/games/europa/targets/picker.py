"""Chooses one of a chart's targets from a list that typing narrows."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidgetItem, QWidget

from plancia.engine.text import Word, text
from plancia.ui.controls.basic import large_list
from plancia.ui.controls.name_field import name_field
from plancia.ui.dialogs.base import BaseDialog
from plancia.ui.i18n import say, tr


class Picker(BaseDialog):
    picked = Signal(str)

    def __init__(self, parent: QWidget, title: Word, choices: Mapping[str, str]) -> None:
        super().__init__(parent, title)
        self._choices = choices
        self.search, self.items = name_field(), large_list()
        self.search.setPlaceholderText(tr("targets.edit.search"))
        self.search.setAccessibleName(tr("targets.edit.search"))
        self.items.setAccessibleName(say(title))
        self.body.addWidget(self.search)
        self.body.addWidget(self.items, 1)
        self.add_close_button(text("button.cancel"))
        self.add_main_button(text("targets.edit.choose")).clicked.connect(self._submit)
        self.search.textChanged.connect(self._narrow)
        self.items.itemClicked.connect(self._submit)
        self._narrow("")
        self.search.setFocus()
        self.present(QSize(520, 600))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            row = self.items.currentRow() + (1 if event.key() == Qt.Key.Key_Down else -1)
            self.items.setCurrentRow(min(max(row, 0), self.items.count() - 1))
        else:
            super().keyPressEvent(event)

    def _narrow(self, typed: str) -> None:
        self.items.clear()
        for choice, label in self._choices.items():
            if typed.strip().casefold() in label.casefold():
                QListWidgetItem(label, self.items).setData(Qt.ItemDataRole.UserRole, choice)
        self.items.setCurrentRow(0)

    def _submit(self) -> None:
        if self.items.count() and self.isVisible():
            choice = self.items.currentItem().data(Qt.ItemDataRole.UserRole)
            self.accept()
            self.picked.emit(choice)
