"""Defines the panel that a game may open at a place of its board, to show it and to enter what has changed there."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from plancia.engine.events import Turn
from plancia.engine.text import Text
from plancia.match.scene import Scene


class PlaceEditor(QWidget):
    """Lies over the board and stays open through its corrections. Clicks beside it and other keys still play on."""

    correction_requested = Signal(str, object)
    overrule_requested = Signal(object)
    backdate_requested = Signal()
    finished = Signal()

    def show_scene(self, scene: Scene, outdated: Turn | None) -> None:
        """Shows the place as it is now. `outdated` is a turn that the last correction would have changed."""
        raise NotImplementedError

    def show_refusal(self, why: Text) -> None:
        raise NotImplementedError
