"""Shows message boxes. Their text is always plain, and none blocks the event loop."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from plancia.engine.text import Text, Word, text
from plancia.ui.i18n import say
from plancia.ui.style import stylesheets
from plancia.ui.style.stylesheets import styled
from plancia.ui.system.qt_startup import NAME

Choice = tuple[Text, Callable[[], object]]


def show_message(
    parent: QWidget | None,
    message: Word,
    advice: Word = "",
    choices: Sequence[Choice] = (),
    *,
    dismiss: Text | None = None,
    icon: QMessageBox.Icon = QMessageBox.Icon.Warning,
) -> QMessageBox:
    """Opens a message box with a button for each choice, and returns it. The last button and Escape only close it."""
    box = styled(QMessageBox(parent), stylesheets.messages)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(NAME)
    box.setIcon(icon)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText("\n\n".join(filter(None, (say(message), say(advice)))))
    actions = [(box.addButton(say(label), QMessageBox.ButtonRole.AcceptRole), act) for label, act in choices]
    close = box.addButton(say(dismiss or text("button.close")), QMessageBox.ButtonRole.RejectRole)
    box.setEscapeButton(close)
    box.setDefaultButton(close)

    def finish() -> None:
        for button, act in actions:
            if button is box.clickedButton():
                QTimer.singleShot(0, act)  # long work handles events, which could delete the box in mid-click

    box.finished.connect(finish)
    box.open()
    return box


def show_error(parent: QWidget | None, message: Text) -> QMessageBox:
    return show_message(parent, message)
