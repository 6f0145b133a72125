"""A table setting as a question, for a setup screen and for changing it in mid-game."""

from dataclasses import dataclass
from typing import Any

from plancia.engine.questions import Option, Pick
from plancia.engine.rules import Field
from plancia.engine.text import Text


@dataclass(frozen=True)
class Setting:
    name: str
    """The field that it sets, of whichever object holds the game's settings."""
    title: Text
    about: Text
    choices: dict[Any, Text]
    fixed_at_setup: bool = False

    def field(self, holder: object) -> Field:
        options = tuple(Option(str(value), label) for value, label in self.choices.items())
        question = Pick(text=self.title, topic=self.title, hint=self.about, options=options)
        return Field(question, str(getattr(holder, self.name)))

    def store(self, holder: object, answer: str) -> None:
        setattr(holder, self.name, next(value for value in self.choices if str(value) == answer))
