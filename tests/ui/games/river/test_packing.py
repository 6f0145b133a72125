"""The sheet for packing a game away."""

from contextlib import closing

import pytest
from pypdf import PdfReader

from plancia.games.river import words
from plancia.match.match import Match
from plancia.ui.i18n import say, set_language, tr
from plancia.ui.report.blocks import Columns, Drawing, SharedBoard
from plancia.ui.report.content import as_text
from plancia.ui.report.layout import lay_out
from plancia.ui.report.output import save_pdf
from plancia.ui.report.packing import packing_report
from plancia.ui.report.paper import PaperSize
from plancia.ui.system.qt_startup import start_qt
from tests.support.paper import picture
from tests.support.player import settle


@pytest.fixture
def match(qapp, river_file):
    start_qt()
    with closing(Match.open(river_file(round=6, bots=2, people=("<b>Marta</b>", "Luca")))) as opened:
        yield opened


def pages_of(match):
    return lay_out(packing_report(match.log), PaperSize.named("a4"))


@pytest.mark.parametrize("language", ["en", "it"])
def test_it_lists_every_building_ship_and_stack(match, tmp_path, language):
    set_language(language)
    report, record = packing_report(match.log), match.scene().latest
    facts, game, plain = record.facts, record.after, as_text(report)
    save_pdf(report, tmp_path / "out.pdf", "a4")
    printed = " ".join(" ".join(page.extract_text() for page in PdfReader(tmp_path / "out.pdf").pages).split())
    assert any(building.markers for building in game.buildings.values())
    for shore, building in game.buildings.items():
        label = f"{say(words.shore(facts, shore))}: {say(words.tile(facts.tile(building.tile)))}"
        [line] = [line for line in plain.splitlines() if line.startswith(label)]
        assert all(game.seats[seat].name in line for seat in building.markers)
        assert say(words.shore(facts, shore)) in printed
    for shown in (plain, printed):
        assert all(f"{seat.name}: {min(seat.ships)} " in shown for seat in game.seats)
        assert f"Era I: {game.stacks[1]} · Era II: {game.stacks[2]}" in shown
        assert tr("report.river.keep") in shown


def test_the_river_is_drawn_as_it_stands(match):
    def river():
        page = pages_of(match)[0]
        [(top, board)] = [(top, block.columns[0][0]) for top, block in page.blocks if isinstance(block, Columns)]
        assert isinstance(board, SharedBoard)
        body = page.sheet.body
        return picture(page).copy(round(body.x()), round(body.y() + top) + 20, 300, 400)

    before, ships = river(), [seat.ships for seat in match.scene().latest.after.seats]
    assert river() == before
    while [seat.ships for seat in match.scene().latest.after.seats] == ships:
        match.undo()
    assert river() != before


def test_the_bots_own_boards_are_printed_only_if_they_are_on_the_table(match):
    for physical, boards in ((True, 2), (False, 0)):
        match.set_boards(physical)
        assert sum(isinstance(block, Drawing) for page in pages_of(match) for _, block in page.blocks) == boards
        assert (tr("report.pack.on-screen") in as_text(packing_report(match.log))) != physical


def test_the_menu_opens_it_under_its_own_title(launch, river_file):
    player = launch(river_file(round=2))
    player.window.menus.actions["pack"].trigger()
    settle()
    assert player.dialog.windowTitle() == "Packing away"
    assert "Packing away" in player.reads(player.dialog)
    assert "Turn summary" not in player.reads(player.dialog)
    player.push("report.scope.last")
    assert player.dialog.windowTitle() == "Turn summary"
