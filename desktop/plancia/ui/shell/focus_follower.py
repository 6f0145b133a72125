"""Keeps the focused widget in sight, and adjusts each dialog as it takes the focus."""

from PySide6.QtWidgets import QMessageBox, QWidget

from plancia.ui.controls.scrolling import fit_into, is_cramped, reveal, room_for_dialogs
from plancia.ui.controls.wheel_guard import let_wheel_pass


def follow_focus(window: QWidget, focused: QWidget) -> None:
    """Scrolls to `focused`, mends Qt's own dialogs, and fits the window's dialogs into a small window."""
    reveal(focused)
    dialog = focused.window()
    if dialog.inherits("QFileDialog") or dialog.inherits("QPrintDialog"):
        let_wheel_pass(dialog)
    if dialog.inherits("QFileDialog"):
        from plancia.ui.dialogs.file_dialogs import supply_missing_labels

        supply_missing_labels(focused)
        return
    is_own_dialog = dialog.parentWidget() is window and dialog.isModal() and not isinstance(dialog, QMessageBox)
    if is_own_dialog and is_cramped(window):
        fit_into(room_for_dialogs(window), dialog, dialog.size())
