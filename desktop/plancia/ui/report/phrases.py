"""Words the lists and the changed figures that every layout of the summary uses."""

from dataclasses import dataclass
from typing import Self

from plancia.match.scene import Change, TurnRecord
from plancia.ui.i18n import isolated, locale, say, tr

SEPARATOR = " · "


def joined(*parts: str) -> str:
    return SEPARATOR.join(isolated(part) for part in parts if part)


def written(value: int, *, money: bool) -> str:
    """Returns a figure as it is printed. Money counts thousands, and is written in full."""
    return locale().toString(value * 1000) if money else str(value)


@dataclass(frozen=True)
class ChangeSummary:
    label: str
    before: str
    after: str

    @classmethod
    def of(cls, record: TurnRecord, change: Change) -> Self:
        """Returns a change under its figure's label, which names the seat unless the turn is its own."""
        figure = change.figure
        label = say(figure.label)
        if figure.seat != record.turn.seat:
            label = tr("figure.of-seat", name=record.status.seats[figure.seat].name, figure=label)
        return cls(label, *_values(change))


def changes_by_seat(record: TurnRecord, changes: list[Change]) -> list[str]:
    """Returns a phrase for each change, those of the turn's seat first. Any other seat is named once, at its first."""
    phrases, named = [], record.turn.seat
    for change in sorted(changes, key=lambda change: (change.figure.seat != record.turn.seat, change.figure.seat)):
        figure = change.figure
        old, new = _values(change)
        label, values = say(figure.label), f"{old}\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}{new}"
        # A colon keeps a label such as "Region 4" from running into its value.
        phrase = tr("board.value", what=label, value=values) if label[-1:].isdigit() else f"{label} {values}"
        if figure.seat != named:
            phrase, named = tr("board.value", what=record.status.seats[figure.seat].name, value=phrase), figure.seat
        phrases.append(phrase)
    return phrases


def _values(change: Change) -> tuple[str, str]:
    money = change.figure.money
    return written(change.before, money=money), written(change.figure.value, money=money)
