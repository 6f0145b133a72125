"""Describes the clickable places of a drawing, and finds those that a question asks for."""

from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import QRectF

from plancia.engine.questions import Option, Pick
from plancia.engine.text import Word
from plancia.match.scene import Scene


class Spot(Struct):
    """Names a rectangle that can be clicked. Later spots lie above earlier ones."""

    place: str
    rect: QRectF
    about: Word | Callable[[], Word]
    """Its name, or what finds it where that takes work."""
    correctable: bool = True
    informs: bool = False
    """Whether its name is worth reading even while a click does nothing."""

    @property
    def name(self) -> Word:
        """Returns what the spot is and what it shows, for tooltips and screen readers."""
        return self.about() if callable(self.about) else self.about

    @property
    def responds(self) -> bool:
        """Returns whether a click does something even if the question does not ask for this place."""
        return self.correctable or self.place.startswith(("seat:", "secrets:"))


def places_asked(scene: Scene) -> dict[str, Option]:
    """Returns the question's options by their place on the board, including the barred ones."""
    question = scene.question
    return {option.place: option for option in question.options if option.place} if isinstance(question, Pick) else {}


def places_lit(scene: Scene) -> set[str]:
    """Returns the places to light up: those of the options that are neither barred nor unlikely."""
    return {place for place, option in places_asked(scene).items() if not option.unlikely and option.bar is None}
