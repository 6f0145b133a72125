import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from plancia.ui.boards.drawing import places_lit
from plancia.ui.play.correction_dialogs import CorrectionDialog, FigureChooser
from tests.support.player import CTRL, Key, settle


class Finger:
    def __init__(self, widget, where=None):
        self._window = widget.window().windowHandle()
        self._at = widget.mapTo(widget.window(), where or widget.rect().center())
        self._screen = QTest.createTouchDevice()
        widget.window().activateWindow()
        settle()
        self._do("press")

    def slide(self, dx, dy):
        for _ in range(4):
            self._at += QPoint(dx, dy) / 4
            self._do("move")
        return self

    def lift(self):
        self._do("release")

    def _do(self, what):
        sequence = QTest.touchEvent(self._window, self._screen, False)
        getattr(sequence, what)(0, self._at, self._window)
        sequence.commit()
        settle()


@pytest.fixture
def short_hold(qapp):
    hints = QGuiApplication.styleHints()
    usual = hints.mousePressAndHoldInterval()
    hints.setMousePressAndHoldInterval(1)
    yield
    hints.setMousePressAndHoldInterval(usual)


def test_a_tap_answers_once_even_if_the_finger_slips(launch, river_file):
    player = launch(river_file())
    cursor = player.window.session.match.file.cursor
    Finger(player.screen.prompt.entry.main_button).slide(4, 4).lift()
    assert player.window.session.match.file.cursor == cursor + 1


def test_a_drag_scrolls_a_list_and_chooses_nothing_until_a_tap(launch, europa_file):
    player = launch(europa_file(), size=(1280, 720))
    player.press(Key.Key_E, CTRL)
    figures = player.dialog.figures
    Finger(figures).slide(0, -120).lift()
    assert isinstance(player.dialog, FigureChooser)
    assert figures.verticalScrollBar().value() == 120
    Finger(figures).lift()
    assert isinstance(player.dialog, CorrectionDialog)


def test_a_drag_that_starts_on_an_answer_scrolls_a_cramped_window_and_does_not_answer(launch, river_file):
    player = launch(river_file())
    player.window.setMinimumSize(0, 0)
    player.window.resize(720, 420)
    settle()
    token = player.scene.token
    Finger(player.screen.prompt.entry.main_button).slide(0, -60).lift()
    assert (player.window.viewport.verticalScrollBar().value(), player.scene.token) == (60, token)


def test_a_finger_reaches_a_small_place_from_just_beside_it_but_the_mouse_does_not(launch, europa_file):
    player = launch(europa_file(), size=(1280, 720))
    board, asked = player.screen.board, []
    board.correction_requested.disconnect()
    board.correction_requested.connect(asked.append)
    tokens = next(button for place, button in board.buttons.items() if place.startswith("manpower_tokens"))
    assert tokens.height() < 30
    above = tokens.geometry().center() - QPoint(0, 19)
    player.click(board, where=above)
    Finger(board, above).lift()
    assert [place.partition(":")[0] for place in asked] == ["manpower", "manpower_tokens"]


def test_a_long_press_corrects_a_lit_place_and_does_not_answer(launch, river_file, qtbot, short_hold):
    player = launch(river_file("river.ask.person"))
    token = player.scene.token
    place = min(place for place in places_lit(player.scene) if place.startswith("shore:"))
    finger = Finger(player.screen.board.buttons[place])
    qtbot.waitUntil(lambda: player.dialog is not None)
    finger.lift()
    assert isinstance(player.dialog, CorrectionDialog)
    assert player.scene.token == token


def test_the_items_of_menus_and_lists_and_the_buttons_of_messages_fit_a_finger(launch, river_file):
    player = launch(river_file())
    player.press(Key.Key_F10)
    items = [action for action in player.popup.actions() if action.isVisible() and not action.isSeparator()]
    assert min(player.popup.actionGeometry(action).height() for action in items) >= 44
    player.press(Key.Key_Escape)
    player.press(Key.Key_E, CTRL)
    assert player.dialog.figures.sizeHintForRow(0) >= 44
    player.press(Key.Key_Escape)
    player.window.menus.actions["files"].trigger()
    assert min(button.height() for button in player.dialog.buttons()) >= 44


def test_a_drag_scrolls_the_steps_and_only_a_tap_acts_on_one(launch, river_file):
    player = launch(river_file("river.ask.page.board"), size=(1024, 640), catches_up=False)
    panel = player.screen.steps
    row = panel.rows[0]
    before, badge = (row.folded, row.ticked), QPoint(15, row.rect.bottom() - 5)
    Finger(panel.list, badge).slide(0, -20).lift()
    assert (panel.area.verticalScrollBar().value(), (row.folded, row.ticked)) == (20, before)
    Finger(panel.list, badge).lift()
    assert (row.folded, row.ticked) != before
