"""A walk through every screen and dialog of a game, for checks that hold everywhere."""

from random import Random

from PySide6.QtWidgets import QWidget

from plancia.games import GAMES
from plancia.ui.play.quick_editor import is_quick
from plancia.ui.setup.controls import Tile
from tests.support.player import Key, settle

_DIALOGS = ("history", "log", "correct", "summary", "rules")
_COMMON_DIALOGS = ("rename", "new", "help", "shortcuts", "about", "files")


def visible(top, kind=QWidget):
    return [widget for widget in top.findChildren(kind) if widget.isVisible() and widget.window() is top]


def shape_of(question):
    """Questions of one shape are answered in the same way."""
    options, amounts = getattr(question, "options", ()), getattr(question, "amounts", ())
    return (
        type(question).__name__,
        question.secret,
        any(option.place for option in options),
        any(option.group for option in options),
        len(options) > 12,
        len(amounts) > 1,
        any(amount.seat is not None for amount in amounts),
        bool(getattr(question, "faces", ())),
    )


def tour(player, game, answers=300):
    """Yields a name and the window in front, at each stop."""
    window = player.window
    yield "home", window
    window.set_up(game)
    settle()
    yield "setup", window
    cards = []
    if game == "europa":
        for opener in visible(window, Tile)[:3]:
            yield from _visit(player, opener.accessibleName(), opener.click)
        player.screen.mode.buttons["mats"].click()
        settle()
        yield "own table", window
        cards = player.screen.table_page.cards[:2]
    for opener in (*visible(window, Tile), *(button for card in cards for button in (card.realm, card.details))):
        yield from _visit(player, opener.accessibleName(), opener.click)
    if game != "power":
        player.screen.roller.buttons["table"].click()
    player.screen.start_button.click()
    yield from _play(player, answers)
    session, shapes = window.session, set()
    for name in (*_DIALOGS, *(_COMMON_DIALOGS if game == GAMES[0] else ())):
        yield from _visit(player, name, window.menus.actions[name].trigger)
    for place, editor in session.match.editors().items():
        shape = (is_quick(editor), *(shape_of(field.question) for field in editor.fields()))
        if shape not in shapes:
            shapes.add(shape)
            yield from _visit(player, place, lambda place=place: session.screen.board.correction_requested.emit(place))
    window.go_home()
    settle()
    yield "home", window


def _play(player, answers):
    session, random, shapes = player.window.session, Random(1), set()
    for _ in range(answers):
        if (question := session.match.outcome.question) is None:
            break
        if shape_of(question) not in shapes:
            shapes.add(shape_of(question))
            session.controller.announce()
            settle()
            yield question.text.key, player.window
        session.match.answer(question.random_answer(random))
    session.controller.announce()
    settle()


def _visit(player, name, open_it):
    open_it()
    settle()
    front = player.popup or player.dialog
    front.activateWindow()
    settle()
    yield name, front
    for tab in list(front.tabs.buttons.values())[1:] if hasattr(front, "tabs") and front.tabs else ():
        tab.click()
        settle()
        yield f"{name}: {tab.accessibleName()}", front
    player.press(Key.Key_Escape)
    player.window.activateWindow()
    settle()
