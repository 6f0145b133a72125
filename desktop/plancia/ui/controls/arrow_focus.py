"""Moves the focus with the arrow keys among widgets that are laid out in two dimensions."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def move_focus(widgets: Sequence[QWidget], key: int) -> bool:
    """Focuses the nearest widget in an arrow's direction, or the first if none has the focus."""
    if key not in ARROWS or not widgets:
        return False
    current = next((widget for widget in widgets if widget.hasFocus()), None)
    if current is None:
        widgets[0].setFocus(Qt.FocusReason.TabFocusReason)
        return True
    dx, dy = ARROWS[key]
    origin = current.mapToGlobal(current.rect().center())
    distances = {}
    for widget in widgets:
        offset = widget.mapToGlobal(widget.rect().center()) - origin
        ahead, aside = offset.x() * dx + offset.y() * dy, abs(offset.x() * dy + offset.y() * dx)
        if ahead > 4:
            distances[widget] = ahead + 2.5 * aside
    if distances:
        min(distances, key=distances.__getitem__).setFocus(Qt.FocusReason.TabFocusReason)
    return True
