"""A cover lifts for its own key or button, after the public steps, and for nothing that goes on with the game."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from plancia.engine.questions import Ponder
from plancia.games.power.flow import bot_input
from plancia.games.power.model.moves import Bribe
from plancia.ui.i18n import say, tr
from plancia.ui.play.cover import Cover, SecretsDialog
from tests.support.player import NO_MODIFIER, Key, settle

MAIN_KEYS = [Key.Key_Space, Key.Key_Return, Key.Key_Enter]


def shows_question(player):
    return say(player.question.text) in player.reads(player.screen.prompt)


def frame(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def click_all_over(player, rect):
    inner = rect.adjusted(2, 2, -2, -2)
    for point in (inner.center(), inner.topLeft(), inner.bottomRight()):
        QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, NO_MODIFIER, point)
        settle()


@pytest.fixture
def before_bribe(launch, game_file, monkeypatch, qtbot):
    """At "Show its move", with a bot that is about to bribe one of two people."""

    def people_cards(match):
        game = match.scene().latest.after
        return [name for name, card in game.cards.items() if card.holder in [seat.id for seat in game.people]]

    def open_at(**window):
        path = game_file("power", lambda match: isinstance(match.outcome.question, Ponder) and people_cards(match))
        player = launch(path, **window)
        card, thought = people_cards(player.window.session.match)[0], bot_input.thought
        monkeypatch.setattr(bot_input, "thought", lambda answer: (Bribe(card, 50), thought(answer)[1]))
        qtbot.waitUntil(lambda: not player.window.session.controller.thinker.busy, timeout=60_000)
        return player

    return open_at


@pytest.mark.parametrize("key", [*MAIN_KEYS, "y", "n", "1"])
def test_a_second_press_does_not_show_a_bots_offer(before_bribe, key):
    player = before_bribe()
    player.press(Key.Key_Space)
    player.press(key)
    assert player.asked == "power.ask.accept" and not shows_question(player)
    player.reveal()
    assert shows_question(player)


@pytest.mark.parametrize(("language", "size"), [("en", (1440, 900)), ("it", (1280, 720)), ("it", (1000, 640))])
def test_a_second_click_does_not_show_it_and_a_click_on_its_own_button_does(before_bribe, language, size):
    player = before_bribe(language=language, size=size)
    where = frame(player.screen.prompt.entry.main_button)
    player.push("power.answer.play")
    click_all_over(player, where)
    assert player.asked == "power.ask.accept" and not shows_question(player)
    player.read_steps()
    player.push("cover.lift")
    assert shows_question(player)
    where = frame(player.button("cover.lower"))
    player.push("cover.lower")
    click_all_over(player, where)
    assert not shows_question(player)


@pytest.fixture
def long_meeting(launch, power_table):
    """A meeting with more steps than fit has just led to a person's ordering of the events."""
    path = power_table("Marta", "Luca", "Zoë", "Ada", "Leo", until="power.ask.order")
    player = launch(path, size=(1280, 720), catches_up=False)
    assert player.screen.steps.unread
    return player


@pytest.mark.parametrize("by", ["key", "click"])
def test_the_cover_waits_for_the_public_steps_and_then_for_its_person(long_meeting, by):
    player, prompt = long_meeting, long_meeting.screen.prompt
    turn_away = {tr("cover.others"), tr("cover.only", name=player.state.seats[player.question.seat].name)}
    where = frame(player.button("steps.more", prompt, n=player.screen.steps.unread))
    for _ in range(20):
        if player.screen.steps.unread:
            player.type("v")
            assert not turn_away & set(player.reads(prompt.entry) + list(prompt._header.said))
        player.press(Key.Key_Space) if by == "key" else click_all_over(player, where)
        assert not shows_question(player)
    assert turn_away <= set(player.reads(prompt))
    player.type("v")
    assert shows_question(player)


def test_space_never_confirms_the_order_of_the_events_and_enter_only_one_that_was_entered(long_meeting):
    player = long_meeting
    player.reveal()
    player.read_steps()
    player.type(" \n")
    player.type("b ")
    assert player.asked == "power.ask.order"
    player.type("\n")
    assert player.asked != "power.ask.order"
    player.undo()
    player.reveal()
    player.type("y")
    assert player.asked != "power.ask.order"


def test_esc_drops_a_half_entered_order_of_the_events(long_meeting):
    player = long_meeting
    player.reveal()
    entry = player.screen.prompt.entry
    listed = entry.value()
    player.type("hb")
    assert entry.value() != listed
    player.press(Key.Key_Escape)
    assert entry.value() == listed and not any(button.isChecked() for button in entry.buttons.values())
    player.type("\n")
    assert player.asked == "power.ask.order"
    player.type("y")
    assert player.asked != "power.ask.order"


@pytest.fixture
def cover_dialog(launch, power_table):
    player = launch(power_table("Marta", "Luca", "Zoë", until="power.ask.action"))
    QCursor.setPos(0, 0)
    player.click_place("secrets:0")
    return player


def test_the_cover_dialog_lifts_for_v_and_not_for_space_or_enter(cover_dialog):
    player = cover_dialog
    for key in MAIN_KEYS:
        player.press(key)
        assert isinstance(player.dialog, Cover)
    player.type("v")
    assert isinstance(player.dialog, SecretsDialog)


def test_the_cover_dialog_drops_a_click_only_if_its_button_has_appeared_under_the_pointer(cover_dialog):
    player = cover_dialog
    centre = player.dialog.main_button.mapToGlobal(player.dialog.main_button.rect().center())
    player.click(player.dialog.main_button)
    assert isinstance(player.dialog, SecretsDialog)
    player.press(Key.Key_Escape)
    QCursor.setPos(centre)
    player.window.session.show_secrets(0)
    settle()
    player.click(player.dialog.main_button)
    assert isinstance(player.dialog, Cover)
    player.click(player.dialog.main_button)
    assert isinstance(player.dialog, SecretsDialog)


def test_the_final_count_shows_everybodys_secrets_only_for_v(launch, power_table):
    player = launch(power_table("Marta", "Luca", "Zoë", until="power.ask.action"))
    match, random = player.window.session.match, Random(1)
    for track, green in enumerate(match.log.facts.victory.green):
        match.correct(f"track:0:{track}", [[green]])
    while match.outcome.question.text.key != "power.ask.count":
        match.answer(match.outcome.question.random_answer(random))
    player.window.session.controller.announce()
    player.read_steps()
    player.type(" \n")
    assert player.asked == "power.ask.count"
    player.type("v")
    assert player.asked is None


def test_the_screen_holds_a_secret_question_only_while_its_cover_is_lifted(long_meeting):
    player = long_meeting
    secret = player.question.text.key.encode()
    assert secret not in player.scene.to_bytes()
    public = player.scene.latest
    player.reveal()
    assert secret in player.scene.to_bytes() and player.scene.latest == public
    player.push("cover.lower")
    assert secret not in player.scene.to_bytes()


def test_the_controller_drops_another_seats_answer_and_takes_one_that_names_no_seat(long_meeting):
    player, controller = long_meeting, long_meeting.window.session.controller
    order = [option.id for option in player.question.options]
    controller.answer(controller.match.token, order, seat=(player.question.seat + 1) % 5)
    assert player.asked == "power.ask.order"
    controller.answer(player.scene.token, order)
    assert player.asked != "power.ask.order"
