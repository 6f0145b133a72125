"""Presents a table setting as a question, for a setup screen and for changing it in mid-game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from plancia.engine.forms import Form
from plancia.engine.questions import Option, Pick
from plancia.engine.rules import Field
from plancia.engine.text import Text, text


@dataclass(frozen=True)
class Setting:
    name: str
    """The field that it sets, of whichever object holds the game's settings."""
    title: Text
    about: Text
    choices: dict[Any, Text]
    fixed_at_setup: bool = False

    def field(self, holder: object) -> Field:
        options = tuple(Option(str(value), label) for value, label in self._choices_for(holder).items())
        question = Pick(text=self.title, topic=self.title, hint=self.about, options=options)
        return Field(question, str(getattr(holder, self.name)))

    def store(self, holder: object, answer: str) -> None:
        setattr(holder, self.name, next(value for value in self._choices_for(holder) if str(value) == answer))

    def _choices_for(self, holder: object) -> dict[Any, Text]:
        """Returns the choices, with the present value among them even if a program has set one of its own."""
        present = getattr(holder, self.name)
        return (
            self.choices if present in self.choices else {**self.choices, present: text("seat.name", name=str(present))}
        )


def settings_form(place: str, title: Text, settings: Sequence[Setting], holder: object) -> Form:
    """Returns a form that changes, in mid-game, the settings that are not fixed at setup."""
    changeable = [setting for setting in settings if not setting.fixed_at_setup]

    def store(table: object, *answers: str) -> None:
        for setting, answer in zip(changeable, answers, strict=True):
            setting.store(holder, answer)

    return Form(place, title, lambda: [setting.field(holder) for setting in changeable], store)
