"""Answering and correcting on the map: by click, by search and by keys alone."""

import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest
from msgspec import structs
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from plancia.engine.questions import Pick
from plancia.games import rules_of
from plancia.match.match import Match
from plancia.storage import library
from plancia.ui.boards.place_editor import PlaceEditor
from plancia.ui.games.europa.map.finder import Gazetteer
from plancia.ui.style.appearance import look
from tests.support.europa_map import stored_on_map
from tests.support.map_screen import picking
from tests.support.player import CTRL, Key


@pytest.mark.parametrize(
    ("kind", "lit", "others", "clicked", "answer"),
    [
        ("province", ["valencia", "madrid"], [], "province/madrid", "madrid"),
        ("area", ["aragon"], [], "province/navarra", "aragon"),
        ("area", ["aragon"], ["scotland"], "province/perth", "scotland"),
        ("realm", ["aragon", "navarra"], [], "province/barcelona", "aragon"),
        ("area", ["antilles"], [], "area/antilles", "antilles"),
        ("sea", ["bay_of_biscay", "north_sea"], [], "sea/north_sea", "north_sea"),
        ("node", ["genoa", "champagne"], [], "node/champagne", "champagne"),
    ],
)
def test_a_click_answers_for_a_place_its_area_or_its_realm(shown, kind, lit, others, clicked, answer):
    shown.show(picking(kind, lit, others))
    shown.click(clicked)
    assert (shown.answers, shown.corrections) == ([answer], [])


def test_any_place_that_is_not_asked_for_is_offered_for_correction(shown):
    shown.show()
    places = [place for place in shown.map.contents.places.all() if not place.startswith(("area/", "realm/"))]
    for place in places:
        shown.map.camera = shown.map.camera.centred(shown.map.contents.places.anchor(place), 1.55)
        shown.map.click(shown.point_of(place).toPointF())
    assert (shown.corrections, shown.answers) == (places, [])


def test_a_right_click_corrects_a_place_that_is_asked_for(shown):
    shown.show(picking("area", ["aragon"]))
    QApplication.sendEvent(
        shown.map, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, shown.point_of("province/valencia"), QPoint())
    )
    assert (shown.answers, shown.corrections) == ([], ["province/valencia"])


def test_a_click_on_a_token_means_its_place_and_one_on_the_dimmed_east_nothing(shown):
    shown.show()
    shown.player.click(shown.map, where=QPoint(*map(round, shown.map.camera.pixel((1640, 480)))))
    token = next(each for each in shown.map.placed if each.place == "province/lisboa" and each.points_to)
    shown.player.click(shown.map, where=QRect(*token.box).center())
    assert shown.corrections == ["province/lisboa"]


def test_a_double_click_answers_once(shown):
    shown.show(picking("area", ["lombardy"]))
    handle, point = shown.player.point_at(shown.map, shown.point_of("area/lombardy"))
    QTest.mouseDClick(handle, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, point)
    assert shown.answers == ["lombardy"]


FIRST_FOUND = {
    "valenc": "province/valencia",
    "VALÈNCIA": "province/valencia",
    "ostland": "area/ostlandet",
    "kobenh": "province/kobenhavn",
    "scozia": "realm/scotland",
    "hungary": "realm/hungary",
    "biscay": "sea/bay_of_biscay",
    "wales wes": "area/wales_wessex",
}


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_few_letters_find_a_place_in_either_language(open_map, language):
    gazetteer = Gazetteer(open_map(language).map.contents)
    assert {typed: gazetteer.search(typed)[0][0] for typed in FIRST_FOUND} == FIRST_FOUND


def test_a_found_place_is_shown_and_the_typing_answers_nothing(shown):
    shown.show()
    shown.player.type("fstock holm")
    assert "No place in play has that name." in shown.player.reads(shown.player.popup)
    shown.player.type("\n")
    shown.player.press(Key.Key_Escape)
    shown.player.press(Key.Key_F, CTRL)
    shown.player.type("stockh\n")
    assert "Stockholm" in shown.names and not shown.sees("province/madrid")
    assert (shown.player.popup, shown.answers, shown.corrections) == (None, [], [])
    shown.player.type("flothian")
    shown.player.press(Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    assert shown.corrections == ["province/lothian"]


def test_a_found_place_answers_the_question_and_the_answers_come_first(shown):
    shown.show(picking("area", ["burgundy"], ["aragon"]))
    shown.player.type("f\nfarag\nfzarag\n")
    assert shown.answers == ["burgundy", "aragon", "aragon"]


def test_the_arrows_reach_every_answer_and_the_map_follows_them(shown):
    shown.show(picking("area", ["aragon", "languedoc"], ["naples"]))
    assert not shown.sees("area/naples")
    for _ in range(3):
        shown.player.press(Key.Key_Right)
    assert shown.sees("area/naples")
    shown.player.press(Key.Key_Return)
    assert shown.answers == ["naples"]


def test_a_screen_reader_is_told_each_place_in_sight_and_what_stands_there(screen_reader, shown):
    shown.show(moves=[["area/portugal"]])
    read = shown.player.reads(shown.board)
    [lisboa] = [name for name in read if name.startswith("Lisboa")]
    for part in ("province in Portugal", "Capital of Portugal, Tax 2", "England", "Alliance", "Influence: 2"):
        assert part in lisboa
    assert any(name.startswith("Central Atlantic") for name in read)
    assert not any(name.startswith("Stockholm") for name in read)


def test_the_map_stays_under_an_open_pop_over_until_play_goes_on(launch):
    player = launch(stored_on_map(library.new_game_path("europa")))
    board = player.screen.board
    player.click(board.map, where=board.map.mapFromGlobal(board.frame_of("province/valencia").center()))
    assert player.window.findChild(PlaceEditor).isVisible()
    camera, scene = board.map.camera, replace(player.scene, latest=replace(player.scene.latest, steps=[]))
    board.show_scene(replace(scene, question=structs.replace(player.question, marks=("province/pest",))), None)
    assert board.map.camera == camera
    board.show_scene(replace(scene, question=picking("province", ["perth"])), None)
    assert board.map.camera != camera


def chosen_place(match):
    """Returns a step of the latest turn in which the app has chosen a place."""
    return next((s for s in match.scene().latest.steps if s.event.chooses and s.event.known is not None), None)


def test_in_a_real_game_a_click_overrules_the_place_that_the_app_chose(launch):
    rules, path, random = rules_of("europa"), library.new_game_path("europa"), Random(1)
    facts, state = rules.scenario_game(rules.load_facts(), "s1_01", 4)
    with closing(Match.create(path, rules, state, seed=1, facts=facts, physical_boards=False)) as match:
        while not chosen_place(match):
            match.answer(match.outcome.question.random_answer(random))
    player = launch(path)
    player.window.session.controller.overrule(chosen_place(player.window.session.match))
    assert isinstance(player.question, Pick)
    other = [option for option in player.question.options if option.place][-1]
    board = player.screen.board
    player.click(board.map, where=board.map.mapFromGlobal(board.frame_of(other.place).center()))
    assert player.scene.undo.values["answer"] == other.label


WHAT_IS_LOADED = """
import sys
from pathlib import Path
opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(Path(str(arguments[0])).as_posix()))
from plancia.ui import app
from plancia.ui.system.qt_startup import start_qt
start_qt()
window = app.open_window(app.Launch(Path(sys.argv[1]), "en", "light", (1440, 900)))
window.grab()
drawing = [name for name in sys.modules if name.startswith("plancia.ui.games.europa.map.")]
print(any(not name.endswith(".saved_mends") for name in drawing))  # which only keeps a setting
print(any("resources/europa/map/" in name for name in opened), flush=True)
__import__("os")._exit(0)
"""


@pytest.mark.parametrize("game", ["river", "power", "europa", "europa on the map"])
def test_only_a_game_with_the_map_loads_its_drawing_and_its_files(game_file, game):
    has_map = game == "europa on the map"
    path = stored_on_map(library.new_game_path("europa")) if has_map else game_file(game)
    code = f"import sys; sys.path[:] = {sys.path!r}\n{WHAT_IS_LOADED}"
    said = subprocess.run([sys.executable, "-c", code, path], capture_output=True, text=True, check=True).stdout
    assert said.split() == [str(has_map)] * 2


def test_only_an_offered_trade_node_is_drawn_in_green(shown):
    def green_around(node):
        image, at = shown.map.grab().toImage(), shown.point_of(f"node/{node}")
        near = [at + QPoint(x, y) for x in range(-12, 13) for y in range(-12, 13)]
        return sum(image.pixelColor(point) == QColor(look().theme.good) for point in near)

    shown.show(picking("node", ["genoa", "sevilla"], ["bordeaux"]))
    assert green_around("genoa") > 100 and green_around("bordeaux") == 0
