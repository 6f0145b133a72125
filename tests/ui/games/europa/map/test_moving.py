"""How the map follows the turn, and how the player moves it."""

from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from plancia.engine.questions import Amount, Numbers
from plancia.ui.games.europa.map.camera import Camera
from plancia.ui.games.europa.map.outlines import PLAN
from tests.support.map_screen import FRANCE, GO_ON, WORDS, picking
from tests.support.player import NO_MODIFIER, Key, settle

LEFT, SHIFT = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
ARAGON, SCOTLAND = [["area/aragon/influence/1"]], [["area/scotland/influence/2"]]


def in_window(shown, x, y):
    return shown.map.mapTo(shown.player.window, QPoint(x, y))


def sees_the_whole_board(shown):
    return all(map(shown.sees, ("province/lisboa", "province/stockholm", "province/pest", "area/canada")))


def test_the_map_is_the_first_page(shown):
    assert shown.page == "map" and shown.map.isVisible()


def test_it_moves_close_to_each_turns_places(shown):
    shown.show(moves=ARAGON)
    assert shown.sees("area/aragon") and not shown.sees("area/scotland")
    shown.show(moves=SCOTLAND)
    assert shown.sees("area/scotland") and not shown.sees("area/aragon")
    shown.show(moves=[*SCOTLAND, *ARAGON, ["area/antilles/claims/1"]])
    assert shown.tags.keys() == {"area/scotland", "area/aragon", "area/antilles"}


@pytest.mark.parametrize(
    "question", [replace(GO_ON, marks=("province/pest",)), picking("province", ["pest"], ["lisboa"])]
)
def test_it_moves_to_what_a_question_marks_or_asks_for(shown, question):
    shown.show(question)
    assert shown.sees("province/pest") and not shown.sees("province/lisboa")


def test_it_stays_where_the_player_put_it_until_there_is_something_new(shown):
    shown.show(moves=ARAGON)
    for _ in range(6):
        shown.player.press(Key.Key_Up)
    camera = shown.map.camera
    shown.show(moves=[*ARAGON, ["power:1"]])
    assert shown.map.camera == camera and not shown.sees("area/aragon")


def test_a_persons_turn_shows_the_whole_board(shown):
    shown.show(moves=ARAGON)
    assert not sees_the_whole_board(shown)
    shown.show(change=lambda game: setattr(game, "active", FRANCE))
    assert sees_the_whole_board(shown)


def test_home_swaps_the_whole_board_and_the_turn(shown):
    shown.show(moves=ARAGON)
    close = shown.map.camera
    shown.player.press(Key.Key_Home)
    assert sees_the_whole_board(shown)
    shown.player.click(shown.map.controls.buttons["whole"])
    assert shown.map.camera == close


def test_a_seats_tab_shows_its_realm(shown):
    shown.show(moves=ARAGON)
    shown.player.screen.show_seat(3)
    assert shown.sees("province/wien") and not shown.sees("area/aragon")


def test_a_drag_moves_the_map_with_the_hand_and_is_no_click(shown):
    shown.show(picking("area", ["lombardy"]))
    handle, start = shown.player.window.windowHandle(), shown.point_of("area/lombardy")
    QTest.mousePress(handle, LEFT, NO_MODIFIER, in_window(shown, start.x(), start.y()))
    for step in (10, 30, 60):
        QTest.mouseMove(handle, in_window(shown, start.x() + step, start.y() - step))
    QTest.mouseRelease(handle, LEFT, NO_MODIFIER, in_window(shown, start.x() + 60, start.y() - 60))
    assert shown.point_of("area/lombardy") == start + QPoint(60, -60)
    assert shown.answers == shown.corrections == []


def test_the_wheel_zooms_about_the_pointer_and_the_map_is_sharp_again_at_rest(shown, qtbot):
    shown.show(moves=[["area/lombardy"]])
    at, scale = QPointF(shown.point_of("province/roma")), shown.map.camera.scale
    none = Qt.MouseButton.NoButton
    wheel = QWheelEvent(at, at, QPoint(), QPoint(0, 240), none, NO_MODIFIER, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(shown.map, wheel)
    assert shown.map.camera.scale > scale * 1.3
    assert (shown.point_of("province/roma") - at.toPoint()).manhattanLength() <= 3
    fresh = type(shown.map)(shown.board)
    fresh.show_scene(shown.map.contents.scene, shown.map.geometry(), 1)
    fresh.camera = shown.map.camera
    sharp = fresh.grab().toImage()
    assert shown.map.grab().toImage() != sharp
    qtbot.waitUntil(lambda: shown.map.grab().toImage() == sharp, timeout=30_000)


def touch(shown, *frames):
    """Each frame gives where every finger is. They come down in the first, and lift after the last."""
    device, handle = QTest.createTouchDevice(), shown.player.window.windowHandle()
    for verb, points in (("press", frames[0]), *(("move", frame) for frame in frames[1:]), ("release", frames[-1])):
        sequence = QTest.touchEvent(handle, device, False)
        for finger, point in enumerate(points):
            getattr(sequence, verb)(finger, in_window(shown, *point), handle)
        sequence.commit()
        settle()


def test_a_finger_taps_and_drags_and_two_fingers_zoom(shown):
    shown.show(moves=[["area/lombardy"]])
    x, y = shown.point_of("province/milano").toTuple()
    touch(shown, [(x, y)], [(x + 4, y + 3)])
    assert shown.corrections == ["province/milano"]
    touch(shown, [(x, y)], [(x + 30, y)], [(x + 80, y)])
    assert shown.point_of("province/milano") == QPoint(x + 80, y)
    scale = shown.map.camera.scale
    touch(shown, *([(400 - gap, 300), (400 + gap, 300)] for gap in range(50, 101, 10)))
    assert shown.map.camera.scale > scale * 1.3
    assert shown.corrections == ["province/milano"]


def test_keys_pan_and_zoom_and_space_still_goes_on(shown):
    shown.show(moves=[["area/lombardy"]])
    start = shown.map.camera
    shown.player.press(Key.Key_Right)
    assert shown.map.camera.left > start.left
    shown.player.press(Key.Key_Plus)
    assert shown.map.camera.scale > start.scale
    shown.player.press(Key.Key_Minus)
    assert shown.map.camera.scale == pytest.approx(start.scale)
    shown.player.go_on()
    assert shown.answers == [True]


def test_shift_and_an_arrow_pan_while_the_arrows_choose_a_place(shown):
    shown.show(picking("area", ["lombardy", "venetia"]))
    start = shown.map.camera
    shown.player.press(Key.Key_Right)
    assert shown.map.camera == start
    shown.player.press(Key.Key_Right, SHIFT)
    assert shown.map.camera.left > start.left


def test_a_key_that_answers_is_never_the_maps(shown):
    shown.show(picking("area", [], buttons=23))
    shown.player.screen.prompt.show_board()
    shown.player.type("flm")
    assert (shown.answers, shown.page, shown.player.popup) == (["b15", "b21", "b22"], "map", None)
    shown.show(Numbers(text=WORDS, topic=WORDS, amounts=(Amount(WORDS, 0, 30, 5),)), moves=ARAGON)
    camera = shown.map.camera
    shown.player.press(Key.Key_Up)
    assert (shown.player.screen.prompt.entry.value(), shown.map.camera) == ([6], camera)


def test_m_turns_to_the_mat_which_stays_until_a_place_is_asked(shown):
    shown.show()
    shown.player.type("m")
    shown.show(moves=ARAGON)
    assert (shown.page, shown.map.isVisible()) == ("mat", False)
    shown.player.type("m")
    assert shown.page == "map" and shown.sees("area/aragon") and not shown.sees("area/scotland")
    shown.player.type("m")
    shown.show(picking("area", ["aragon"]))
    assert shown.page == "map"


def test_a_click_on_the_overview_goes_there(shown):
    shown.show(moves=ARAGON)
    shown.player.click(shown.map, where=QPoint(60, 45))
    assert shown.sees("province/london") and shown.corrections == []


@given(st.lists(st.tuples(st.floats(0.2, 5), st.floats(-3000, 3000), st.floats(-3000, 3000)), max_size=6))
def test_the_camera_never_loses_the_plan(gestures):
    camera = Camera(900, 700).framing(PLAN)
    for factor, across, down in gestures:
        camera = camera.zoomed(factor, 300, 200).moved(across, down)
        x, y = camera.centre
        assert PLAN[0] < x < PLAN[2] and PLAN[1] < y < PLAN[3]
        assert dist(camera.on_plan(*camera.pixel((700, 500))), (700, 500)) < 1e-6
