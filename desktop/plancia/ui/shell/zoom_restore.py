"""Carries what the window shows, and is not on disk, across the restart that a new zoom takes."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QApplication

from plancia.ui.controls.scrolling import SMALLEST_LAYOUT
from plancia.ui.system.restart import RestartState

if TYPE_CHECKING:
    from plancia.ui.window import Window


def bookmark_of(window: "Window") -> RestartState:
    frame, scale = window.normalGeometry().translated(-window.screen().geometry().topLeft()), window.zoom / 100
    mark = RestartState(
        window.screen().name(),
        (frame.x() * scale, frame.y() * scale, frame.width() * scale, frame.height() * scale),
        window.windowState().value,
        window.game_in_setup() or "",
    )
    if (sitting := window.sitting) and (entry := sitting.screen.prompt.entry):
        question = sitting.match.outcome.question
        if question and not question.secret:
            mark.entered, mark.typed_in = entry.value(), entry.typed_in
    return mark


def return_to(window: "Window", mark: RestartState) -> None:
    """The window covers the same part of the screen, or all of it if the layout would not fit."""
    screen = next((each for each in QApplication.screens() if each.name() == mark.screen), window.screen())
    frame = QRectF(*(side * 100 / window.zoom for side in mark.frame)).toRect()
    window.setGeometry(frame.translated(screen.geometry().topLeft()))
    state, fits = Qt.WindowState(mark.state), frame.size().expandedTo(SMALLEST_LAYOUT) == frame.size()
    window.setWindowState(state if fits else state | Qt.WindowState.WindowMaximized)
    if mark.setup:
        window.set_up(mark.setup)
    elif window.sitting and (entry := window.sitting.screen.prompt.entry) and mark.entered is not None:
        entry.set_value(mark.entered)
        entry.typed_in = mark.typed_in


def would_lose_an_entry(window: "Window") -> bool:
    """A dialog may hold one, and a tool or a change is stored only with its first answer."""
    if QApplication.activeModalWidget() or QApplication.activePopupWidget():
        return True
    match = window.sitting.match if window.sitting else None
    return match is not None and match.outcome.position != match.file.checkpoint(match.file.cursor).position
