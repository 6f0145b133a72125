from types import SimpleNamespace

import pytest

from plancia.engine.rules import Figure
from plancia.engine.text import text
from plancia.match.scene import Change
from plancia.ui import i18n
from plancia.ui.boards.figure_changes import bookkeeping_line
from plancia.ui.report.phrases import ChangeSummary


def turn_of(seat, *changes):
    seats = [SimpleNamespace(name=name) for name in ("Ada", "Bea")]
    return SimpleNamespace(turn=SimpleNamespace(seat=seat), status=SimpleNamespace(seats=seats), bookkeeping=changes)


def line_of(record):
    return i18n.say(bookkeeping_line(record)).replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize(("language", "old", "new"), [("en", "5,000", "1,250,000"), ("it", "5.000", "1.250.000")])
def test_money_is_written_in_full_on_screen_and_on_paper(language, old, new):
    i18n.set_language(language)
    change = Change(Figure("cash", 0, text("company.cash"), 1250, money=True), 5)
    record, label = turn_of(0, change), i18n.tr("company.cash")
    assert line_of(record) == f"{label} {old} → {new}"
    assert ChangeSummary.of(record, change) == ChangeSummary(label, old, new)


def test_another_seat_is_named_once_and_a_label_never_runs_into_its_value():
    rice, region = text("river.good.rice"), text("river.figure.influence", region=4)
    changes = [Change(Figure("", seat, label, 3), 2) for seat, label in ((0, rice), (0, region), (1, rice))]
    assert line_of(turn_of(1, *changes)) == "Rice 2 → 3 · Ada: Rice 2 → 3 · Influence, Region 4: 2 → 3"
