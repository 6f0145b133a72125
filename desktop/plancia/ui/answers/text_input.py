"""The answer widgets for names and notes."""

import sys
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QCompleter, QPlainTextEdit

from plancia.engine.questions import MAX_NOTE_LENGTH, Name, Note, tidy_name
from plancia.engine.text import text
from plancia.ui.answers.base import NOTHING_KEY, AnswerContext, AnswerWidget, Fit
from plancia.ui.controls.basic import ENTER_KEYS, lets_shortcuts_pass
from plancia.ui.controls.callout import call_out_at
from plancia.ui.controls.name_field import name_field
from plancia.ui.i18n import alphabetical, say
from plancia.ui.style import stylesheets
from plancia.ui.style.stylesheets import styled
from plancia.ui.style.theme import font

_REPORT_DELAY_MS = 500


def _turns_page(entry: AnswerWidget, event: QKeyEvent) -> bool:
    """Asks for the unread steps if Space is pressed before any typing, and returns whether the key was used."""
    turns = event.key() == Qt.Key.Key_Space and bool(entry.waiting) and not entry.typed_in
    if turns and not event.isAutoRepeat():
        entry.page_requested.emit()
    return turns


class NameWidget(AnswerWidget):
    """Takes a name, and completes it from the question's suggestions.

    The key for No cannot answer at once, since it also starts "Napoli". In the prompt, that letter alone is no name.
    """

    def __init__(self, question: Name, context: AnswerContext) -> None:
        super().__init__(context)
        self.field = name_field()
        self.field.setAccessibleName(say(question.text))
        self.field.setPlaceholderText(question.default)
        self.field.textEdited.connect(self.note_typing)
        completer = QCompleter(alphabetical(question.suggestions, str), self.field)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.field.setCompleter(completer)
        self._suggestions = completer.popup()
        self.column.addWidget(self.field)
        self.add_main_button()
        self.field.textChanged.connect(self.show_main_key)
        self.show_main_key()
        self.field.installEventFilter(self)
        if context.in_prompt and self._suggestions is not None:
            lets_shortcuts_pass(self.field)
            self._suggestions.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Catches Enter in the list of suggestions, and in the field the Space that turns a page."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if watched is self.field:
            return _turns_page(self, event)
        if event.key() not in ENTER_KEYS:
            return False
        assert self._suggestions is not None
        self._suggestions.hide()
        self.confirm()
        return True

    def value(self) -> str:
        name = tidy_name(self.field.text())
        return "" if self.context.in_prompt and name.upper() == say(NOTHING_KEY) else name

    def show_main_key(self) -> None:
        super().show_main_key()
        if self.main_button:
            has_name = self.value() or self.field.placeholderText()
            self.main_button.set_label(text("answer.done" if has_name else "answer.no-name"))

    def set_value(self, value: Any) -> None:
        self.field.setText(value)

    def start(self) -> None:
        self.field.setFocus()
        self.field.selectAll()


class NoteField(QPlainTextEdit):
    """Edits a note of limited length, and emits `entered` on Ctrl+Enter."""

    entered = Signal()
    typed = Signal(str)
    """Emitted shortly after any change, even if the typing never pauses."""

    def __init__(self) -> None:
        super().__init__()
        styled(self, stylesheets.fields, stylesheets.menus, stylesheets.bars)
        self.setFont(font(17))
        self.setTabChangesFocus(True)
        self._reporting = QTimer(self, singleShot=True, interval=_REPORT_DELAY_MS)
        self._reporting.timeout.connect(self._report)
        self.textChanged.connect(self._keep_short)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS or not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.entered.emit()

    def _keep_short(self) -> None:
        """Takes back the end of what was just typed or pasted, and so spares the text after it."""
        written, cursor = self.toPlainText(), self.textCursor()
        if (excess := len(written) - MAX_NOTE_LENGTH) <= 0:
            if not self._reporting.isActive():
                self._reporting.start()
            return
        # Qt counts positions in UTF-16, where an emoji takes two.
        before = written.encode("utf-16-le")[: 2 * cursor.position()].decode("utf-16-le")
        if len(before) < excess:
            before = written
            cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.joinPreviousEditBlock()  # so that the field's own undo takes back the whole paste
        cursor.setPosition(len(before[:-excess].encode("utf-16-le")) // 2, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        cursor.endEditBlock()
        call_out_at(self, text("typing.notes-cut", most=MAX_NOTE_LENGTH))

    def _report(self) -> None:
        if self.isVisible():
            self.typed.emit(self.toPlainText())


class NoteWidget(AnswerWidget):
    """Takes a note. Enter starts a new line, so Ctrl+Enter answers; on a Mac, Qt's Ctrl is the Command key."""

    def __init__(self, question: Note, context: AnswerContext) -> None:
        super().__init__(context)
        self.field = NoteField()
        self.field.setAccessibleName(say(question.text))
        self.field.setFixedHeight((130 if context.fit is Fit.EASY else 70) if context.in_prompt else 240)
        self.field.entered.connect(self.confirm)
        self.field.textChanged.connect(self.note_typing)
        self.column.addWidget(self.field)
        self.add_main_button(key="key.cmd-enter" if sys.platform == "darwin" else "key.ctrl-enter")
        self.field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and _turns_page(self, event)

    def value(self) -> str:
        return self.field.toPlainText()

    def set_value(self, value: Any) -> None:
        self.field.setPlainText(value)

    def start(self) -> None:
        self.field.setFocus()
        self.field.moveCursor(QTextCursor.MoveOperation.End)
