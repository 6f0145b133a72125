"""Keeps the wheel from editing the spin boxes and drop-down lists of Qt's own dialogs. Plancia's screens have none."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QTabBar, QWidget


class _WheelPasses(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()  # so it goes on to whatever scrolls around the control
        return True


def let_wheel_pass(dialog: QWidget) -> None:
    """Makes a dialog's spin boxes and drop-down lists ignore the wheel. A second call does nothing."""
    if dialog.findChild(_WheelPasses) is None:
        passes = _WheelPasses(dialog)
        for kind in (QAbstractSpinBox, QComboBox, QTabBar):
            for control in dialog.findChildren(kind):
                control.installEventFilter(passes)
