"""The window's central widget, which shows one screen at a time."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QStackedWidget, QWidget

from plancia.ui.controls.scrolling import SMALLEST_LAYOUT, Viewport, is_cramped, reveal

_AROUND_QUESTION = 320
"""The height of the top bar and of a few steps."""


class ScreenStack(Viewport):
    """Shows one screen, and scrolls it where the window is smaller than the screen's layout."""

    def __init__(self) -> None:
        stack = QStackedWidget()
        super().__init__(stack, SMALLEST_LAYOUT)
        self._stack = stack
        self._prompt: QWidget | None = None

    @property
    def shown(self) -> QWidget | None:
        return self._stack.currentWidget()

    def take_screen(self) -> QWidget | None:
        """Removes the screen that is shown and returns it, for the caller to keep or delete."""
        if screen := self.shown:
            self._stack.removeWidget(screen)
        return screen

    def show_screen(self, screen: QWidget, *, is_form: bool = False) -> None:
        """Shows a screen and gives it the focus. A form scrolls sooner than be squeezed below its own height."""
        self._stack.addWidget(screen)
        screen.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # it shows no focus, so Tab must not stop on it
        screen.setFocus()
        self._need_height(screen.minimumSizeHint().height() if is_form else 0)
        reveal(screen)

    def keep_in_view(self, prompt: QWidget | None) -> None:
        """Scrolls to a game's question if the window is too small for the whole screen. None means no game."""
        self._prompt = prompt
        if prompt is None:
            return
        if is_cramped(self.window()):
            QTimer.singleShot(0, self, self._reveal_prompt)  # once it is laid out
        else:
            self._need_height(0)

    def _reveal_prompt(self) -> None:
        if self._prompt is not None:
            # The window scrolls anyway, so a tall question need not squeeze the steps.
            self._need_height(self._prompt.height() + _AROUND_QUESTION)
            reveal(self._prompt)

    def _need_height(self, height: int) -> None:
        self.set_least(SMALLEST_LAYOUT.expandedTo(QSize(0, height)))
