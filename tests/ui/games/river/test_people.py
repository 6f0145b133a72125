"""Counting a person's figures and changing a seat's player, in the real window."""

import pytest

from plancia.ui.i18n import tr
from tests.support import keyboard
from tests.support.player import Key
from tests.support.river import card


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    monkeypatch.setattr("plancia.ui.window.new_seed", lambda: 1)


def play_until(player, seat):
    """Plays up to that seat's turn. No BOT draws a card of its region."""
    while player.state.active != seat:
        if options := getattr(player.question, "options", None):
            player.pick(options[-1].id)
        else:
            player.go_on()
    player.read_steps()


def first_turn(launch, counter, **options):
    """Starts a game from the setup screen, and plays up to the first turn of a person without a name."""
    player = launch(**options)
    player.type("1")
    player.click(player.screen.counter.buttons[counter])
    player.type("\n")
    play_until(player, 1)
    return player


def use_tool(player, key):
    player.read_steps()
    player.push("steps.tools")
    player.choose_from_menu(key)


def test_a_counted_delivery_is_two_clicks_and_shows_in_the_score(launch):
    player = first_turn(launch, "app")
    player.pick("delivery")
    player.pick(card("merchant 2"))
    assert "Collect 1 Rice and 3 influence in Region 2" in player.steps
    assert player.scene.standings[1].parts[2].points == 2
    assert player.screen.board.buttons["influence:1:2"].accessibleName() == "You · Influence, Region 2: 3"


def test_the_arrows_start_on_a_lit_space_and_reach_those_out_of_range_too(launch):
    player = first_turn(launch, "app")
    unlikely = {option.place for option in player.question.options if option.unlikely}
    buttons = player.screen.board.buttons
    player.press(Key.Key_Right)
    assert unlikely and not any(buttons[place].hasFocus() for place in unlikely)
    reached = set(keyboard.explore(player, list(buttons.values())))
    assert reached == {buttons[option.place] for option in player.question.options if option.place}


def test_the_choice_not_to_count_is_remembered_and_a_click_on_the_chip_starts_the_count(launch):
    first_turn(launch, "table").leave()
    player = launch()
    player.type("1")
    assert player.screen.counter.current == "table"
    player.leave()
    player = first_turn(launch, "table")
    player.click_place("figures:1")
    player.click(player.button("button.more", what=tr("river.figure.vp")))
    player.push("correction.apply")
    assert (player.state.seats[1].tracked, player.scene.standings[1].total) == (True, 1)


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_bot_takes_the_seat_plays_and_gives_it_back(launch, language):
    player = first_turn(launch, "app", language=language, size=(1280, 720))
    before = player.state
    use_tool(player, "river.takeover.bot")
    player.press(Key.Key_Escape)
    assert player.state == before
    use_tool(player, "river.takeover.bot")
    player.type("2\n0\n1\n")
    assert (player.asked, player.question.seat) == ("river.ask.bot-turn", 1)
    assert player.state.seats[1].goods == {"silk": 2, "rice": 0, "porcelain": 1}
    play_until(player, 0)
    assert player.state.seats[1].ships != before.seats[1].ships
    use_tool(player, "river.takeover.person")
    player.pick(1)
    player.type("\n")
    assert (player.state.seats[1].bot, player.state.seats[1].unnamed) == (False, True)
