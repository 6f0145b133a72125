"""A seat changes hands at the real window."""

from plancia.ui.i18n import say
from tests.support.player import Key


def test_a_bot_takes_over_at_a_covered_question_and_its_person_comes_back(launch, power_table):
    player = launch(power_table("Marta", "Luca", "Zoë", until="power.ask.order"), size=(1280, 720))
    seat = player.scene.waiting_for
    name = player.state.seats[seat].name
    player.push("steps.tools")
    player.choose_from_menu("power.takeover.bot")
    player.pick(seat)
    player.pick("easy")
    assert player.asked == "power.ask.next-event" and f"secrets:{seat}" not in player.screen.board.buttons
    assert f"Bot {name[0]} takes over from {name}" in player.reads()

    player.push("steps.tools")
    player.choose_from_menu("power.takeover.person")
    player.press(Key.Key_Return)
    assert player.screen.prompt.accessibleName() == f"Only {name} looks"
    secrets = {"Your cash: 800,000.", say(player.question.hint)}
    assert secrets.isdisjoint(player.reads())
    player.reveal()
    assert secrets <= set(player.reads())
    player.go_on()
    assert player.asked == "power.ask.next-event" and f"secrets:{seat}" in player.screen.board.buttons


def test_a_person_takes_over_the_turn_that_a_bot_was_thinking_about(launch, power_table):
    player = launch(power_table("easy", "easy", "easy", until="power.ask.bot-turn"))
    seat, checkpoint = player.state.active, player.scene.checkpoint
    player.push("steps.tools")
    player.choose_from_menu("power.takeover.person")
    player.press(Key.Key_Escape)
    assert (player.asked, player.scene.checkpoint) == ("power.ask.bot-turn", checkpoint)
    player.push("steps.tools")
    player.choose_from_menu("power.takeover.person")
    player.pick(seat)
    player.type("ada\n")
    player.reveal()
    player.go_on()
    assert (player.asked, player.question.seat, player.state.seats[seat].name) == ("power.ask.action", seat, "ada")
