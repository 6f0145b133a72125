"""The brief summary: what it says, and how many pages it takes."""

import re
from contextlib import closing
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRectF

from plancia.cli import main
from plancia.games import rules_of
from plancia.match.match import Match
from plancia.ui import i18n
from plancia.ui.boards.figure_changes import bookkeeping_line
from plancia.ui.paint.plain_text import PlainText
from plancia.ui.report.blocks import Columns, Drawing, SharedBoard, height_of
from plancia.ui.report.brief import TurnLine
from plancia.ui.report.brief_flow import SETTINGS, BriefFlow, Result, TurnRow
from plancia.ui.report.content import Report, as_text
from plancia.ui.report.layout import lay_out
from plancia.ui.report.pages import Pages
from plancia.ui.report.paper import PaperSize
from plancia.ui.report.score_table import ScoreGrid
from tests.support import europa, power, river
from tests.support.paper import picture

pytestmark = pytest.mark.usefixtures("fonts")

LANGUAGES = pytest.mark.parametrize("language", ["en", "it"])
SAMPLES = Path(__file__).parents[2] / "samples"
TABLES = {
    "river-2": lambda: river.seated(1, 1),
    "river-4": lambda: river.seated(2, 2),
    "power-3": lambda: power.seated(("", "easy", "easy")),
    "power-5": lambda: power.seated(("", *["random"] * 4)),  # random bots make for a long game
    "europa-2": lambda: europa.seated("bp"),
    "europa-6": lambda: europa.seated("bpbbbb", emperor=0),
}
EUROPA_ROUNDS = (1, 2)


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    """The smallest and the largest table of each game, played to the end, or in Europa for two rounds."""
    paths = {name: tmp_path_factory.mktemp("brief") / f"{name}.plancia" for name in TABLES}
    for name, path in paths.items():
        rules, random = rules_of(name.partition("-")[0]), Random(1)
        with closing(Match.create(path, rules, TABLES[name](), seed=2, physical_boards=False)) as match:
            match.file._database.execute("PRAGMA synchronous = OFF")
            while question := match.outcome.question:
                if rules.id == "europa" and match.file.turn(match.log.turn_count()).turn.round > EUROPA_ROUNDS[-1]:
                    break
                match.answer(question.random_answer(random))
    return paths


def brief_of(log):
    return Report.brief_of(log, log.all_turns())


def within(blocks, kind):
    for block in blocks:
        if isinstance(block, Columns):
            yield from within([each for column in block.columns for each in column], kind)
        elif isinstance(block, kind):
            yield block


def placed(pages, kind):
    return list(within([block for page in pages for _, block in page.blocks], kind))


def assert_every_turn_is_placed_once(report, pages):
    assert [row.line.headline for row in placed(pages, TurnRow)] == [line.headline for line in report.brief.lines]
    for page in pages:
        assert page.filled + page.footer.height <= page.sheet.body.height()


@LANGUAGES
@pytest.mark.parametrize("table", TABLES)
def test_a_europa_round_or_another_whole_game_takes_at_most_three_pages(log_of, tables, table, language):
    i18n.set_language(language)
    log = log_of(tables[table])
    for turns in [log.rounds()[n] for n in EUROPA_ROUNDS] if log.file.game == "europa" else [log.all_turns()]:
        report = Report.brief_of(log, turns)
        assert len(report.brief.lines) == len(turns)
        for paper in ("a4", "letter"):
            pages = lay_out(report, PaperSize.named(paper))
            assert len(pages) <= 3
            assert len(placed(pages, ScoreGrid)) == len(placed(pages, SharedBoard | Drawing)) == 1
            assert_every_turn_is_placed_once(report, pages)


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_setting_places_any_number_of_turns_once(log_of, setting):
    report = brief_of(log_of("finished"))
    for count in (1, 7, 8, 9, 40, 150):
        some = replace(report, brief=replace(report.brief, lines=(report.brief.lines * 5)[:count]))
        assert_every_turn_is_placed_once(some, Pages(BriefFlow(some, some.brief, PaperSize.named("letter"), setting)))


def test_the_last_pages_columns_are_even(log_of):
    report = brief_of(log_of("finished"))
    last = Pages(BriefFlow(report, report.brief, PaperSize.named("a4"), SETTINGS[2]))[-1]
    left, right = map(height_of, last.blocks[-1][1].columns)
    assert right > left * 0.7


def test_what_cannot_fit_three_pages_stays_in_one_readable_column(log_of):
    report = brief_of(log_of("round-3"))
    long = replace(report, brief=replace(report.brief, lines=report.brief.lines * 80))
    pages = lay_out(long, PaperSize.named("a4"))
    assert len(pages) > 3
    assert len(pages[1].blocks[-1][1].columns) == 1


@pytest.mark.parametrize("table", ["river-4", "power-3"])
def test_the_result_comes_first_and_only_once_the_game_is_over(log_of, tables, table):
    log = log_of(tables[table])
    results = log.rules.results(log.facts, log.turn(log.turn_count()).after)
    [winner] = [result for result in results if result.winner]
    report = brief_of(log)
    _, result, scores, *_ = as_text(report).split("\n\n")
    assert result == f"{winner.name} wins"
    assert scores.startswith(f"Final score\n-----------\n{winner.name}: {winner.score} = ")
    assert {i18n.say(row.seat.name): row.total for row in report.brief.scores.rows} == {
        result.name: result.score for result in results
    }
    assert isinstance(lay_out(report, PaperSize.named("a4"))[0].blocks[1][1], Result)

    earlier = Report.brief_of(log, log.rounds()[1])
    assert as_text(earlier).split("\n\n")[1].startswith("The score if the game ended here")
    assert not placed(lay_out(earlier, PaperSize.named("a4")), Result)


def test_a_secret_point_is_a_question_mark_until_the_end(log_of, tables):
    log = log_of(tables["power-3"])
    assert as_text(Report.brief_of(log, log.rounds()[1])).count("Archenemy (?)") == 3
    assert "(?)" not in as_text(brief_of(log))


@LANGUAGES
@pytest.mark.parametrize("table", ["river-4", "europa-6"])
def test_the_figures_are_the_screens_line_of_bookkeeping(log_of, tables, table, language):
    i18n.set_language(language)
    log = log_of(tables[table])
    records = [log.turn(number) for number in log.rounds()[1]]
    lines = Report.brief_of(log, log.rounds()[1]).brief.lines
    pairs = [(r, line) for r, line in zip(records, lines, strict=True) if r.headline and 0 < len(r.bookkeeping) <= 8]
    assert pairs
    for record, line in pairs:
        assert " · ".join(line.figures).split() == i18n.say(bookkeeping_line(record)).split()


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(0, 8), st.integers(0, 8), st.integers(0, 120))
def test_a_line_loses_whole_details_from_the_end_and_counts_the_moves_lost(moves, figures, room):
    whole = TurnLine(1, "", None, "Headline", tuple(f"move {n}" for n in range(moves)), tuple("ABCDEFGH"[:figures]))
    line = whole.shortened(lambda line: len(line.details) <= room)
    assert len(line.details) <= room
    assert (line.moves, line.figures) == (whole.moves[: len(line.moves)], whole.figures[: len(line.figures)])
    assert len(line.moves) + line.left_out == moves
    assert (line == whole) == (len(whole.details) <= room)
    assert line.details or not (figures and room)


@LANGUAGES
def test_the_longest_names_overlap_nothing_and_stay_text(log_of, monkeypatch, language):
    i18n.set_language(language)
    report, sheet, drawn = brief_of(log_of("odd-names")), PaperSize.named("a4"), []

    def note(prose, pen, left, top, colour=None):
        drawn.append(pen.painter.transform().mapRect(QRectF(left, top, prose.width, prose.height - 0.01)))

    monkeypatch.setattr(PlainText, "draw", note)
    for setting in SETTINGS:
        for page in Pages(BriefFlow(report, report.brief, sheet, setting)):
            drawn.clear()
            picture(page)
            assert all(sheet.body.adjusted(-1, -1, 1, 1).contains(rect) for rect in drawn if rect.isValid())
            assert not [pair for pair in combinations(drawn, 2) if pair[0].intersects(pair[1])]
    assert "- <b>Zoë</b> 100% {0} %1 & ../x " in as_text(report)


@pytest.mark.parametrize("game", ["river", "power", "europa"])
def test_the_command_is_brief_only_on_request_also_for_a_released_game(game, tmp_path, capsys, pages_of):
    save = tmp_path / "old.plancia"
    save.write_bytes((SAMPLES / f"{game}-v1.plancia").read_bytes())

    def summary(*options):
        assert main(["summary", str(save), "--turns", "all", "--lang", "en", *options]) == 0
        return capsys.readouterr().out.split("\n\n", 1)[1]

    brief, full = summary("--layout", "brief"), summary("--layout", "full")
    assert summary() == full
    assert len(brief) < len(full) / 2
    assert not re.search(r"\n    .*\n    ", brief)  # a headline, and one more line at most
    assert main(["summary", str(save), "--layout", "brief", "--lang", "en", "--pdf", str(tmp_path / "o.pdf")]) == 0
    [page] = pages_of(tmp_path / "o.pdf")
    assert "In brief" in page
    assert "The score if the game ended here" in page
