"""Keeps the answer buttons of recent questions, so that a question of the same shape need not make them again."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from plancia.engine.questions import Pick, Ponder, Proceed, YesNo
from plancia.match.scene import Scene
from plancia.ui.answers.base import AnswerWidget
from plancia.ui.controls.basic import Clickable, discard
from plancia.ui.i18n import language
from plancia.ui.play.small_buttons import Chip
from plancia.ui.play.thinking_indicator import ThinkingIndicator
from plancia.ui.style.appearance import look

MOST_SPARES = 12


def shape_of(scene: Scene) -> object:
    """Returns all that decides what stands under a scene's question, apart from the room that it has.

    Returns None unless the question is public and one click answers it, so no form or secret is ever kept.
    """
    question = scene.question
    own: object
    match question:
        case _ if question is None or question.secret:
            return None
        case YesNo():
            own = None
        case Proceed(reveals=False):
            own = question.action
        case Ponder():
            own = question.action, None if question.seat is None else scene.status.seats[question.seat].name
        case Pick():
            own = [option for option in question.options if not option.place], question.routine
        case _:
            return None
    errands = [errand for errand in scene.errands if errand.heading]
    return type(question), own, errands, language(), look().metrics


@dataclass(eq=False)
class Answers:
    """All that stands under one question: `widget` holds the `entry`, any `indicator` and the small buttons."""

    widget: QWidget
    shape: object = None
    entry: AnswerWidget | None = None
    indicator: ThinkingIndicator | None = None
    switch: Chip | None = None
    """Swaps the entry's gallery and the board."""
    rooms: range = range(0)
    """The heights of room for which this is the layout to choose."""


class SpareAnswers:
    """Holds the latest `Answers` that have a shape, hidden and reset, and deletes all others."""

    def __init__(self) -> None:
        self._spares: list[Answers] = []

    def take(self, shape: object, room: int) -> Answers | None:
        """Removes and returns a spare of that shape for that much room, if there is one."""
        found = next((answers for answers in self._spares if room in answers.rooms and answers.shape == shape), None)
        if found:
            self._spares.remove(found)
        return found

    def put_away(self, answers: Answers) -> None:
        """Takes answers off the screen, even from within a click on one of them."""
        if answers.shape is None or answers.entry is None or answers.entry.gallery:
            discard(answers.widget)
            return
        answers.widget.hide()
        answers.entry.submitted.disconnect()
        answers.entry.set_value(None)
        for button in answers.widget.findChildren(Clickable):
            button.was_clicked = False
            button.setDown(False)
            button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        if answers.indicator:
            answers.indicator.set_thinking(False)
        self._spares.append(answers)
        if len(self._spares) > MOST_SPARES:
            discard(self._spares.pop(0).widget)
