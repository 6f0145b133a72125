"""Which entry takes which kind of question."""

from collections.abc import Callable
from typing import Any

from plancia.engine.questions import Dice, Name, Numbers, Pick, PickSeveral, Proceed, Question, YesNo
from plancia.ui.answers.choices import PickEntry, ProceedEntry, SeveralEntry, YesNoEntry
from plancia.ui.answers.entry import Entry, Setting
from plancia.ui.answers.figures import DiceEntry, NameEntry, NumbersEntry

_ENTRIES: dict[type, Callable[[Any, Setting], Entry]] = {
    Proceed: ProceedEntry,
    YesNo: YesNoEntry,
    Pick: PickEntry,
    PickSeveral: SeveralEntry,
    Numbers: NumbersEntry,
    Dice: DiceEntry,
    Name: NameEntry,
}


def entry_for(question: Question[Any], setting: Setting) -> Entry:
    return _ENTRIES[type(question)](question, setting)
