"""Makes the text field in which the user types a name."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from plancia.engine.questions import MAX_NAME_LENGTH
from plancia.engine.text import text
from plancia.ui.controls.basic import TARGET, text_field
from plancia.ui.controls.callout import call_out_at
from plancia.ui.style.theme import SEMIBOLD, font


def name_field() -> QLineEdit:
    """Returns a field that takes no more than a name may hold, and says so when it leaves anything out."""
    field = text_field()
    field.setMaxLength(MAX_NAME_LENGTH)
    field.setFont(font(20, SEMIBOLD))
    field.setMinimumHeight(TARGET)
    field.inputRejected.connect(partial(say_name_is_cut, field))
    return field


def say_name_is_cut(field: QLineEdit) -> None:
    """Tells the user, beside the field, how long a name may be."""
    call_out_at(field, text("typing.name-cut", most=field.maxLength()))
