"""Represents messages as ids and values, so that they can be stored and then shown in any language."""

from __future__ import annotations

from msgspec import Struct


class Text(Struct, frozen=True, omit_defaults=True):
    """Holds a catalogue id and its placeholders' values. A value named `n` also selects the plural form."""

    key: str
    values: dict[str, Word] = {}


# A str is shown as it is; a list reads "a, b and c".
Word = int | str | Text | list["int | str | Text"]


def text(key: str, /, **values: Word) -> Text:
    return Text(key, values)


class UserError(Exception):
    """Carries a message for the user. Any other exception is a bug."""

    def __init__(self, key: str, /, **values: Word) -> None:
        super().__init__(key, values)
        self.text = Text(key, values)
