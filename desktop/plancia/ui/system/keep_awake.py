"""Keeps the screen on while a game is under way."""

import logging
import threading

_FIRST_PAINT_SECONDS = 1
"""Importing wakepy would compete with painting the game that has just opened."""
_logger = logging.getLogger(__name__)


class KeepAwake:
    """Asks the system not to dim the screen or sleep, for as long as `keep` was last given True."""

    def __init__(self) -> None:
        self._release: threading.Event | None = None

    def keep(self, awake: bool) -> None:
        if awake and self._release is None:
            self._release = threading.Event()
            # Asking the desktop can take a while, and wakepy wants to be left by the thread that entered it.
            threading.Thread(target=hold_screen, args=(self._release,), name="awake", daemon=True).start()
        elif not awake and self._release is not None:
            self._release.set()
            self._release = None


def hold_screen(release: threading.Event) -> None:
    if release.wait(_FIRST_PAINT_SECONDS):
        return
    try:
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            release.wait()
    except Exception:  # a screen that dims is no reason to disturb the game
        _logger.exception("the screen cannot be kept awake")
