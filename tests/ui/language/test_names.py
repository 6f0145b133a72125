"""Names on screen: their order in a list, and those written from right to left."""

from contextlib import closing
from random import Random

import pytest
from PySide6.QtGui import QTextLayout

from plancia.engine.position import Interrupt
from plancia.engine.rules import Errand, SeatInfo
from plancia.engine.text import text
from plancia.games import rules_of
from plancia.match.match import Match
from plancia.storage import library
from plancia.ui.answers.buttons import CardButton
from plancia.ui.dialogs.file_dialogs import copy_name
from plancia.ui.i18n import alphabetical, say, set_language, tr
from plancia.ui.paint.seat_letters import lettered
from plancia.ui.report.content import joined

DANA, ALI = "דנה", "علي"


def labels_by_column(player):
    """The labels of the cards on offer, down each column in turn."""
    buttons = [button for button in player.screen.prompt.entry.buttons.values() if isinstance(button, CardButton)]
    corners = {button: button.mapTo(player.window, button.rect().topLeft()).toTuple() for button in buttons}
    return [button.accessibleName() for button in sorted(buttons, key=corners.get)]


@pytest.mark.parametrize(
    ("language", "first"),
    [
        ("en", ["Aragon", "Barbary", "Bohemia", "Brandenburg", "Burgundy", "Byzantium", "Denmark", "England"]),
        ("it", ["Aragona", "Barberia", "Bisanzio", "Boemia", "Borgogna", "Brandeburgo", "Danimarca", "Francia"]),
    ],
)
def test_the_realms_that_can_replace_a_bot_go_from_a_to_z(launch, europa_file, language, first):
    path = europa_file(lambda match: match.outcome.question.text.key == "europa.ask.bot-turn")
    with closing(Match.open(path)) as match:
        match.start(Errand(text("europa.rule.replacement"), Interrupt("replacement-tool")))
        match.answer("0")
    player = launch(path, language)
    labels = labels_by_column(player)
    assert labels[:8] == first and labels == sorted(labels)
    player.type("a")  # the digits belong to the columns, so "Another realm" has a letter
    assert player.asked == "europa.ask.name.realm"


def test_rivers_masteries_go_from_a_to_z(launch, river_file):
    player = launch(river_file("river.ask.masteries", app_lays_out=False), "it")
    labels = [button.accessibleName() for button in player.screen.prompt.entry.buttons.values()]
    assert labels == ["Acqua", "Aria", "Corti", "Fuoco", "Terra", "Vuoto"]


def test_rivers_customers_go_from_a_to_z_with_a_column_for_each_kind(launch, river_file):
    kinds = [label.split()[0] for label in labels_by_column(launch(river_file("river.ask.customers"), "it"))]
    assert kinds == sorted(kinds) and kinds[0] == "Anziano" and "Artigiano" in kinds


def test_case_and_accents_do_not_send_a_name_to_the_end():
    names = ["Zara", "île", "Évora", "Faro", "alba"]
    assert alphabetical(names, str) == ["alba", "Évora", "Faro", "île", "Zara"]


def reads_left_to_right(sentence, *parts):
    """Whether Qt, left to choose the direction as in any label, draws those parts in that order."""
    layout = QTextLayout(sentence)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    middles = [sum(line.cursorToX(sentence.index(part) + 1 + inside)[0] for inside in (0, 1)) for part in parts]
    return middles == sorted(middles)


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("wrap", [str, lambda name: text("seat.name", name=name)], ids=["bare", "seat"])
def test_a_right_to_left_name_does_not_reorder_its_sentence(launch, language, wrap):
    set_language(language)
    dana, ali = wrap(DANA), wrap(ALI)
    assert reads_left_to_right(tr("europa.step.spend", name=dana, n=123), DANA, "spend", "123")
    assert reads_left_to_right(tr("europa.step.declare", name=dana, enemy=ali), DANA, ALI)
    assert reads_left_to_right(tr("europa.step.turn-order", names=[dana, ali, "Marta"]), DANA, ALI, "Marta")
    assert reads_left_to_right(tr("board.value", what=ali, value=123), ALI, "123")
    assert reads_left_to_right(joined(say(dana), "123 BP"), DANA, "123")


def test_a_name_on_its_own_is_as_it_was_typed():
    assert say(DANA) == DANA and tr("seat.name", name="Nicolò") == "Nicolò"
    assert copy_name(DANA) == f"{DANA} (copy)"


def test_a_badge_shows_a_letter_whatever_comes_before_it():
    names = [f"\N{RIGHT-TO-LEFT MARK}{DANA}", text("seat.name", name=ALI), "(מצרים)", "«anna»"]
    seats = lettered([SeatInfo(name, "", "red", False) for name in names])
    assert [seat.letter for seat in seats] == ["ד", "ع", "מ", "A"]


def test_the_windows_title_starts_with_a_right_to_left_name(launch, river_file):
    path = river_file()
    library.rename(path, f"{DANA} {ALI}")
    assert reads_left_to_right(launch(path).window.windowTitle(), DANA, "Plancia")


def test_which_bots_is_answered_by_nessuno(launch, europa_file):
    player = launch(europa_file(lambda match: match.outcome.question.text.key == "europa.ask.dissent"), "it")
    assert player.screen.prompt.entry.main_button.accessibleName() == "Nessuno"


def test_which_cards_is_answered_by_nessuna(launch):
    rules, path = rules_of("europa"), library.new_game_path("europa")
    state = rules.bot_game(rules.load_facts(), 2)
    state.seats[0].removals = {}
    with closing(Match.create(path, rules, state, seed=1)) as match:
        while (question := match.outcome.question).text.key != "europa.ask.removals":
            match.answer(question.random_answer(Random(1)))
    player = launch(path, "it")
    assert player.screen.prompt.entry.main_button.accessibleName() == say(question.describe([])) == "Nessuna"
