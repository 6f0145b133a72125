"""Which entry takes which kind of question."""

from collections.abc import Callable
from typing import Any

from plancia.engine.questions import (
    Arrange,
    Dice,
    Name,
    Note,
    Numbers,
    Pick,
    PickSeveral,
    Ponder,
    Proceed,
    Question,
    YesNo,
)
from plancia.engine.text import text
from plancia.ui.answers.choices import PickEntry, ProceedEntry, SeveralEntry, YesNoEntry
from plancia.ui.answers.dice import DiceEntry
from plancia.ui.answers.entry import Entry, Setting
from plancia.ui.answers.ledger import LedgerEntry
from plancia.ui.answers.numbers import NumbersEntry
from plancia.ui.answers.ordering import ArrangeEntry
from plancia.ui.answers.revealing import RevealEntry
from plancia.ui.answers.writing import NameEntry, NoteEntry

_ENTRIES: dict[type, Callable[[Any, Setting], Entry]] = {
    Proceed: ProceedEntry,
    Ponder: ProceedEntry,
    Arrange: ArrangeEntry,
    YesNo: YesNoEntry,
    Pick: PickEntry,
    PickSeveral: SeveralEntry,
    Dice: DiceEntry,
    Name: NameEntry,
    Note: NoteEntry,
}


def entry_for(question: Question[Any], setting: Setting) -> Entry:
    if isinstance(question, Proceed) and question.reveals:
        return RevealEntry(question, setting)
    if isinstance(question, Numbers):
        entry: Entry = (NumbersEntry if question.amounts[0].seat is None else LedgerEntry)(question, setting)
    else:
        entry = _ENTRIES[type(question)](question, setting)
    if isinstance(question, Numbers | Arrange):
        entry.guard_preset(text("answer.as-shown"), text("key.yes"))
    return entry
