"""The drawn walk, and the chart editor under a person's hands."""

from itertools import combinations
from pathlib import Path

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog

from plancia.games.europa.state import Bond
from plancia.games.europa.targets.chart import CHART_KINDS, START, Node
from plancia.games.europa.targets.reading import parse_charts
from plancia.storage import charts as files
from plancia.ui.games.europa.targets import user_charts
from plancia.ui.games.europa.targets.drawing import ChartDrawing
from plancia.ui.games.europa.targets.editor import ChartEditor
from plancia.ui.i18n import set_language
from plancia.ui.paint.pen import drawing
from plancia.ui.style.theme import LIGHT
from plancia.ui.system.qt_startup import start_qt
from tests.games.europa.targets.walking import BUNDLED, Walker, seated
from tests.support.player import CTRL, Key, settle

SAMPLE = Path(__file__).parents[3] / "samples" / "charts-v1.toml"
SMALL = QRectF(0, 0, 624, 540)


def drawn(walker, area=SMALL):
    start_qt()
    chart = ChartDrawing(area, walker.facts, walker.game)
    image = QImage(area.size().toSize(), QImage.Format.Format_RGB32)
    with drawing(image, LIGHT) as pen:
        chart.draw(pen)
    return chart


def cards(chart):
    return {card.label: card for row in chart.tree.placed for card, _ in row}


def test_the_path_is_lit_with_its_dice_and_reasons(qtbot):
    walker = Walker(seated(allies=[Bond()])).give(4, "ally", 5)
    chart = drawn(walker)
    shown = cards(chart)
    assert [(c.label, c.lit_face, c.style) for c in shown.values() if c.lit] == [
        ("Owner of Pozsony", 4, "crossed"),
        ("Owner of Pest", 5, "current"),
    ]
    assert shown["Owner of Pozsony"].note == "The bot’s Ally" and shown["Bavaria"].faces == (2,)
    assert "Owner of Beograd" in shown and not chart.is_unverified
    assert cards(drawn(walker.give("an-opponent", "1")))["Owner of Pest"].note == "Target: France"


def test_unverified_and_printed_charts_are_drawn_as_such(qtbot):
    assert drawn(Walker(seated("england"))).is_unverified
    assert drawn(Walker(seated(chart=""))).tree is None
    assert drawn(Walker(seated(chart="")).give("npr")).tree is None


@pytest.mark.parametrize("key", ["austria", "england", "ottomans", "barbary"])
@pytest.mark.parametrize("kind", CHART_KINDS)
def test_nothing_overlaps_on_the_way_through_a_whole_chart(qtbot, key, kind):
    start_qt()
    set_language("it")
    walker = Walker(seated(key, others=["ulm"]), kind, app_rolls=True)
    while walker.question:
        walker.give(next(option.id for option in walker.question.options if option.refusal))
        chart = ChartDrawing(SMALL, walker.facts, walker.game)
        rects = [rect for row in (*chart.tree.placed, chart.chips) for _, rect in row]
        assert all(SMALL.contains(rect) for rect in rects)
        assert not any(one.intersects(other) for one, other in combinations(rects, 2))
        assert walker.walk.visits[-1].node in {card.id for card in cards(chart).values()}


@pytest.fixture
def edit(launch):
    """Opens the editor over the smallest window."""
    editors = []

    def edit(key="austria", language="en"):
        player = launch(language=language, size=(1024, 700))
        editor = ChartEditor(player.window, key, key.title())
        editor.saved.connect(lambda: editors.append(key))
        settle()
        return player, editor

    edit.saved = editors
    return edit


def choose_file(monkeypatch, path):
    for dialog in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_editor_fits_the_smallest_window(edit, language):
    _, editor = edit(language=language)
    assert editor.width() <= 1000 and editor.height() <= 660


def test_a_target_is_renamed_given_a_condition_and_rewired(edit):
    player, editor = edit()
    player.click(editor.canvas.buttons["bavaria",])
    player.click(editor.bench.kinds.buttons["owner_of"])
    player.click(editor.bench.name)
    player.press(Key.Key_A, CTRL)
    player.type("Ulm\n")
    player.push("targets.if.adjacent_by_land")
    player.push("targets.edit.east")
    player.click(editor.bench.faces[2])
    player.type("veni\n")
    assert not editor.checked.isChecked()
    player.push("targets.edit.checked")
    player.push("targets.edit.save")
    charts = user_charts.chart_for("austria")
    node = charts.military.nodes["bavaria"]
    assert node == Node("owner_of", "Ulm", node.next, "adjacent_by_land", east=True)
    assert charts.military.leads("bavaria") == BUNDLED["austria"].military.leads("bavaria") | {2: "venice"}
    assert charts.verified and edit.saved == ["austria"] and player.dialog is None


def test_a_chart_is_made_from_nothing_with_realms_typed_in_italian(edit):
    player, editor = edit("Savoia", "it")
    player.push("targets.chart.diplomatic")
    player.click(editor.bench.faces[1])
    player.type("\n")
    player.push("targets.edit.save")
    assert "non ha ancora un nome" in player.message
    player.press(Key.Key_Escape)
    player.click(editor.bench.name)
    player.type("francia")
    player.press(Key.Key_Return)
    player.push("targets.edit.save")
    charts = user_charts.chart_for("savoia")
    assert list(charts.diplomatic.nodes.values()) == [Node("realm", "France")] and not charts.military.start


def test_a_target_is_found_deleted_and_brought_back(edit):
    player, editor = edit()
    player.push("targets.edit.find")
    player.type("salz\n")
    player.push("targets.edit.delete")
    assert "salzburg" not in editor.charts.military.nodes
    player.undo()
    assert editor.charts == BUNDLED["austria"] and editor.bench.name.text() == "Salzburg"


def test_a_loop_leads_back_up(edit):
    player, editor = edit("england")
    way = ("all_nprs_in_ireland", "realms_in_ireland", "all_nprs_in_ireland")
    for depth in (1, 2, 3):
        player.click(editor.canvas.buttons[way[:depth]])
    player.push("targets.edit.up")
    assert set(editor.canvas.buttons) == {(), *((key,) for key in BUNDLED["england"].military.children(START))}


def test_leaving_with_changes_asks_first(edit):
    player, _ = edit()
    player.push("targets.edit.checked")
    player.press(Key.Key_Escape)
    player.push("targets.edit.discard")
    assert player.dialog is None and user_charts.chart_for("austria").verified and not edit.saved


def test_import_export_and_restore(edit, monkeypatch, tmp_path):
    player, _ = edit()
    choose_file(monkeypatch, SAMPLE)
    player.push("targets.edit.import")
    choose_file(monkeypatch, tmp_path / "mine")
    player.push("targets.edit.export")
    player.push("targets.edit.save")
    assert user_charts.chart_for("austria") == parse_charts((tmp_path / "mine.toml").read_bytes()) != BUNDLED["austria"]
    ChartEditor(player.window, "austria", "Austria")
    settle()
    player.push("targets.edit.restore")
    player.push("targets.edit.save")
    assert user_charts.chart_for("austria") == BUNDLED["austria"]


@pytest.mark.parametrize(("old", "new"), [("[3, 4, 5, 6]", "[3, 5, 6]"), ('to = "greece"', 'to = "grece"')])
def test_a_refused_import_names_the_node_and_keeps_the_chart(edit, monkeypatch, tmp_path, old, new):
    user_charts.save("austria", BUNDLED["venice"])
    (tmp_path / "bad.toml").write_text(SAMPLE.read_text("utf-8").replace(old, new), "utf-8")
    player, editor = edit()
    choose_file(monkeypatch, tmp_path / "bad.toml")
    player.push("targets.edit.import")
    assert "bad.toml was not imported" in player.message and "node “genoa”" in player.message
    assert editor.charts == user_charts.chart_for("austria") == BUNDLED["venice"]


def test_a_damaged_chart_is_reported_and_left_alone(edit):
    files.store("austria", b"junk")
    player, _ = edit()
    assert "is damaged" in player.message
    player.press(Key.Key_Escape)
    player.push("button.cancel")
    assert files.path_of("austria").read_bytes() == b"junk"


@pytest.mark.parametrize(("choice", "kept"), [("load-theirs", "venice"), ("replace-theirs", "austria")])
def test_saving_asks_before_it_replaces_what_another_window_has_saved(edit, choice, kept):
    player, editor = edit()
    player.click(editor.checked)
    mine = editor.charts
    user_charts.save("austria", BUNDLED["venice"])
    player.push("targets.edit.save")
    assert "changed elsewhere" in player.message and user_charts.chart_for("austria") == BUNDLED["venice"]
    player.push(f"targets.edit.{choice}")
    assert user_charts.chart_for("austria") == editor.charts == (BUNDLED["venice"] if kept == "venice" else mine)
    if kept == "venice":
        player.click(editor.undo_button)
        assert editor.charts == mine


def test_unsaved_changes_outlast_the_process_but_not_a_discard(edit, qtbot):
    player, editor = edit()
    player.click(editor.checked)
    unsaved = editor.charts
    qtbot.waitUntil(files.draft_path("austria").exists)
    editor.hide()  # as if killed: it never closes
    editor.deleteLater()
    again = ChartEditor(player.window, "austria", "Austria")
    settle()
    assert "not saved" in player.message
    player.press(Key.Key_Escape)
    assert (again.charts, user_charts.chart_for("austria")) == (unsaved, BUNDLED["austria"])
    player.push("button.cancel")
    player.push("targets.edit.discard")
    assert not files.draft_path("austria").exists()
