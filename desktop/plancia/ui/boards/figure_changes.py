"""Words the figures that a turn changed, for the screen and for paper alike. Needs no display."""

from collections.abc import Iterable
from functools import reduce

from plancia.engine.text import Text, text
from plancia.match.scene import Change, TurnRecord
from plancia.ui.controls.number_format import written
from plancia.ui.i18n import say


def bookkeeping_line(record: TurnRecord) -> Text:
    """Returns the net changes to the bots' own boards, of which there must be one."""
    phrases = changes_by_seat(record, record.bookkeeping)
    return reduce(lambda first, second: text("steps.joined", first=first, second=second), phrases)


def changes_by_seat(record: TurnRecord, changes: Iterable[Change]) -> list[Text]:
    """Returns a phrase for each change, those of the turn's seat first. Any other seat is named once, at its first."""
    phrases, named = [], record.turn.seat
    for change in sorted(changes, key=lambda change: (change.figure.seat != record.turn.seat, change.figure.seat)):
        phrase, seat = _phrase(change), change.figure.seat
        if seat != named:
            phrase, named = text("board.value", what=record.status.seats[seat].name, value=phrase), seat
        phrases.append(phrase)
    return phrases


def old_and_new(change: Change) -> tuple[str, str]:
    money = change.figure.money
    return written(change.before, money=money), written(change.figure.value, money=money)


def _phrase(change: Change) -> Text:
    label, (old, new) = change.figure.short_label or change.figure.label, old_and_new(change)
    # A colon keeps a label such as "Region 4" from running into its value.
    return text("steps.change", figure=f"{say(label)}:" if say(label)[-1:].isdigit() else label, old=old, new=new)
