"""Words the lists and the changed figures that every layout of the summary uses."""

from dataclasses import dataclass
from typing import Self

from plancia.match.scene import Change, TurnRecord
from plancia.ui.boards.figure_changes import changes_by_seat, old_and_new
from plancia.ui.i18n import isolated, say, tr

SEPARATOR = " · "


def joined(*parts: str) -> str:
    return SEPARATOR.join(isolated(part) for part in parts if part)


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
        return cls(label, *old_and_new(change))


def change_phrases(record: TurnRecord, changes: list[Change]) -> list[str]:
    """Returns the changes in the words of the screen's line of bookkeeping."""
    return [say(phrase) for phrase in changes_by_seat(record, changes)]
