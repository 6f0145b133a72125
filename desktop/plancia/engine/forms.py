"""Provides the forms and fields from which every game builds its corrections."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec.structs import replace

from plancia.engine.questions import Amount, Name, Numbers, Option, Pick, YesNo
from plancia.engine.rules import Editor, Field
from plancia.engine.table import Table
from plancia.engine.text import Text, text

F = TypeVar("F")
NONE = "none"


@dataclass(frozen=True)
class Form:
    """Describes an `Editor` without the parts that all the editors of a game share; `editor_of` adds those."""

    place: str
    title: Text
    fields: Callable[[], list[Field]]
    store: Callable[..., None]
    """Takes the table and then one value for each field."""
    quick: bool = False
    further: str = ""
    owner: int | None = None
    tells: bool = False
    """Whether `store` logs its own steps."""
    short_title: Text | None = None
    flips: bool = False


def editor_of(section: Text, form: Form, settle: Callable[[Table[F]], None]) -> Editor[F]:
    """Returns an editor that logs and stores a form, and then calls `settle` to bring the rest into line."""

    def apply(table: Table[F], values: list[Any]) -> None:
        if not form.tells:
            step = text("history.entered" if form.quick else "step.corrected", what=form.title)
            changes = describe_changes(form.fields(), values) if form.owner is None else []
            table.tell(step, *changes, marks=[form.place])
        form.store(table, *values)
        settle(table)

    shown = form.quick, form.further, form.owner, form.short_title
    return Editor(form.title, section, form.fields, apply, *shown, flips=form.flips)


def describe_changes(fields: Sequence[Field], values: Sequence[Any]) -> list[Text]:
    """Returns a line with the old and the new value of each field that changed."""
    return [
        text("step.changed", what=f.question.text, old=f.question.describe(f.value), new=f.question.describe(new))
        for f, new in zip(fields, values, strict=True)
        if f.value != new
    ]


def numbers_field(label: Text, *amounts: Amount) -> Field:
    """Returns a field of numbers. A range is widened to hold the present value, so that it can be left as it is."""
    widened = tuple(replace(each, low=min(each.low, each.start), high=max(each.high, each.start)) for each in amounts)
    return Field(Numbers(text=label, topic=label, amounts=widened), [amount.start for amount in amounts])


def number_field(label: Text, value: int, least: int, most: int, step: int = 1) -> Field:
    return numbers_field(label, Amount(label, least, most, value, step=step))


def pick_field(label: Text, options: Iterable[Option], value: object, hint: Text | None = None) -> Field:
    question = Pick(text=label, topic=label, hint=hint, options=tuple(options))
    return Field(question, NONE if value is None else str(value))


def flag_field(label: Text, value: bool, hint: Text | None = None) -> Field:
    return Field(YesNo(text=label, topic=label, hint=hint), value)


def name_field(label: Text, value: str, suggestions: tuple[str, ...] = ()) -> Field:
    return Field(Name(text=label, topic=label, suggestions=suggestions), value)


def picked_number(answer: str) -> int | None:
    """Returns the number chosen in a `pick_field` of seats or other numbers, or None for `NONE`."""
    return None if answer == NONE else int(answer)
