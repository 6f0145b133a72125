"""A turn reads as a headline, its net moves in large type, and one line of bookkeeping."""

from dataclasses import replace

import pytest
from msgspec import structs
from PySide6.QtWidgets import QLabel

from plancia.engine.events import Event
from plancia.engine.text import text
from plancia.match.scene import Change
from plancia.ui.i18n import say, tr
from tests.support.player import settle

LAPTOP = (1280, 720)
LONG = " ".join(["because the rule says so"] * 5)


def words(sentence):
    return text("board.value", what=sentence, value="!")


def move(sentence, **more):
    return Event(words(sentence), move=True, **more)


@pytest.fixture
def show(launch, river_file):
    """Returns a function that shows some events as the BOT's finished turn, in the real window."""
    player = launch(river_file("river.ask.person", round=2), size=LAPTOP)

    def show(*events, gains=0, physical=False, old=0):
        scene = player.scene
        [bot_turn] = [turn for turn in (*scene.earlier, scene.latest) if turn.turn.seat == 0][-1:]
        steps = [
            structs.replace(bot_turn.steps[-1], event=event, checkpoint=scene.checkpoint - (at < old))
            for at, event in enumerate(events)
        ]
        figure = next(figure for figure in bot_turn.figures if figure.own_board and figure.seat == 0)
        changes = [Change(structs.replace(figure, value=2 + gains), 2)] if gains else []
        record = replace(bot_turn, steps=steps, changes=changes)
        shown = replace(scene, latest=record, earlier=[], physical_boards=physical, token=scene.token + 1)
        player.screen.steps.list.set_rows([])
        player.screen.steps.show_scene(shown, [])
        player.screen.steps.fit()
        settle()
        return player, player.screen.steps.rows

    return show


def test_the_last_headline_heads_the_turn_and_is_not_listed_again(show):
    first, last = words("It thinks"), words("It builds")
    player, _ = show(Event(first, headline=first), move("Put a tile"), Event(last, headline=last))
    assert say(last) in player.reads(player.screen.steps)
    assert say(last) not in player.steps


def test_moves_come_first_and_alone_are_numbered(show):
    booked = Event(words("Take a good"), bookkeeping=True)
    player, rows = show(Event(words("It chose")), move("Put a tile"), booked, move("Sail"), gains=3)
    assert [(row.line.number, row.line.role) for row in rows] == [
        (1, "step"),
        (2, "step"),
        (None, "step"),
        (None, "bookkeeping"),
    ]
    assert player.steps[:3] == ["Put a tile: !", "Sail: !", "It chose: !"]
    assert " ".join(player.steps[3].split()).endswith("2 → 5")
    player.push("steps.details")
    assert player.steps == ["It chose: !", "Put a tile: !", "Take a good: !", "Sail: !"]


def test_physical_boards_have_no_line_of_bookkeeping(show):
    _, rows = show(move("Take a good", bookkeeping=True), gains=3, physical=True)
    assert [row.line.number for row in rows] == [1]


def test_a_bots_turn_without_moves_says_that_there_is_nothing_to_move(show):
    player, _ = show(Event(words("Take a good"), bookkeeping=True), gains=1)
    assert player.steps[0] == tr("steps.no-moves")


def test_few_moves_are_large_and_many_shrink_before_they_page(show):
    _, rows = show(move("Put a tile", why=(words(LONG),)))
    assert rows[0].large and not rows[0].folded
    for count in range(2, 20):
        player, rows = show(*(move(f"Put tile {number}", why=(words(LONG),)) for number in range(count)))
        if player.screen.steps.more.isVisible():
            break
        assert all(player.height_in_sight(row) >= row.rect.height() - 8 for row in rows)
    assert 4 < count < 19 and not rows[0].large


def test_where_a_piece_goes_stays_when_its_reason_folds(show):
    moves = [move(f"Put tile {number}", why=(words(LONG),), where=(words(LONG),)) for number in range(8)]
    _, rows = show(*moves, move("Put tile 9", why=(words(LONG),)))
    *placed, bare = rows
    assert all(row.folded for row in rows)
    assert all(row.rect.height() > bare.rect.height() + 40 for row in placed)


def test_a_new_moves_reason_folds_before_one_of_the_last_four_moves_leaves_the_list(show):
    player, rows = show(*(move(f"Put tile {number}", why=(words(LONG),) * 2) for number in range(7)), old=5)
    assert all(player.height_in_sight(row) >= row.rect.height() - 8 for row in rows[-4:])


def test_the_line_about_what_comes_next_shows_whole_or_not_at_all(launch, river_file):
    player = launch(river_file("river.ask.card", round=2))
    panel, then = player.screen.steps, tr("steps.then", what=player.scene.status.then)
    [label] = [label for label in panel.findChildren(QLabel) if label.text() == then]
    shown = set()
    for height in range(850, 1200, 10):
        player.window.resize(1440, height)
        settle()
        shown.add(label.isVisible())
        assert label.isHidden() or label.visibleRegion().boundingRect().height() == label.height()
    assert shown == {True, False}
