"""Europa by clicks and keys, with the player's own dice and cards. Every figure is worked out from the rule text."""

import pytest
from PySide6.QtWidgets import QLabel

from plancia.games import rules_of
from plancia.games.europa import setup
from plancia.games.europa.facts import COLOURS
from plancia.games.europa.state import Bond
from plancia.match.match import Match
from plancia.storage import library
from plancia.ui.i18n import tr
from tests.support.player import CTRL, Key

EVENT, DIPLOMACY, NAVAL, FOCUS_ECONOMY, FOCUS_EXPANSION, UNREST, IDEA = 1, 5, 10, 16, 17, 20, 24


def stored(*bots, emperor=None, prepare=lambda game: None):
    """France is a person and the First Player. The bots are on Normal, with all 24 cards and printed charts."""
    rules = rules_of("europa")
    facts = rules.load_facts()
    realms = [
        setup.new_realm(facts, key, facts.realms[key], colour, bot=key != "france")
        for key, colour in zip(("france", *bots), COLOURS, strict=False)
    ]
    for realm in realms:
        realm.removals = {1: []}
    game = setup.new_game(facts, realms, emperor=emperor)
    prepare(game)
    path = library.new_game_path("europa")
    Match.create(path, rules, game, seed=1, app_rolls=False).close()
    return path


def say(player, keys):
    """Types answers, with Y for the language's own yes."""
    for key in keys:
        player.read_steps()
        player.type(tr("key.yes").lower() if key == "y" else key)


def bot_draws(player, card):
    player.go_on()
    player.pick(card)


def enter(player, seat, place, choice):
    """Two clicks on a bot's mat."""
    player.click(player.screen.bar.tabs[seat])
    player.screen.board.show_page("1-mat")
    clicks = player.clicks
    player.click_place(f"{place}:{seat}")
    player.click(player.popup.buttons[choice])
    assert player.clicks == clicks + 2


def pools(bot):
    return bot.power, bot.spent, bot.prestige


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_whole_round_with_two_bots(launch, language):
    player = launch(stored("castile", "england"), language=language)
    player.go_on()
    enter(player, 2, "unrest", "+2")
    player.pick("event")
    say(player, "y")

    bot_draws(player, IDEA)  # costs 3 of 9; a 4 means Diplomatic; an Idea is 2 Prestige
    say(player, "41")
    assert (pools(player.state.seats[1]), player.state.seats[1].ideas["diplomatic"]) == ((6, 3, 2), 1)
    bot_draws(player, FOCUS_ECONOMY)  # no Dissent, so the cube paid goes to the Focus
    say(player, "n")
    assert (pools(player.state.seats[2]), player.state.seats[2].focus_cubes) == ((8, 0, 0), 1)

    player.pick("trade")  # a main-map sea node pays each bot 2
    say(player, "112\n")
    ships = player.state.seats[1].ships
    bot_draws(player, NAVAL)  # 8 − 2; a Ship; no Pirates; it trades for 2; one person collects: 2 Prestige
    say(player, "yn1n1")
    assert (pools(player.state.seats[1]), player.state.seats[1].ships) == ((8, 5, 4), ships + 1)
    bot_draws(player, UNREST)  # 10 − 1, and no question: the mat shows the Unrest
    assert (pools(player.state.seats[2]), player.state.seats[2].unrest) == ((9, 1, 0), 0)

    player.pick("pass")
    bot_draws(player, DIPLOMACY)  # 8 − 3; 2 Influence, 1 for the Idea and 1 with the alliance
    say(player, "1y1")
    assert (pools(player.state.seats[1]), player.state.seats[1].influence) == ((5, 8, 4), 4)
    assert len(player.state.seats[1].allies) == 1
    bot_draws(player, EVENT)  # free; a 1 takes the leftmost
    say(player, "1ny")
    player.go_on()  # Castile has spent more than it has left, so it takes its Event without a card
    say(player, "4yy")
    bot_draws(player, FOCUS_EXPANSION)  # the second cube completes the Focus: a Milestone of 5, and 2 BP
    say(player, "n5")
    assert (pools(player.state.seats[2]), player.state.seats[2].focus_cubes) == ((10, 1, 5), 0)
    player.go_on()  # Castile is the second to pass: 1 BP. With three realms that leaves England one turn
    bot_draws(player, IDEA)
    say(player, "11")
    assert player.state.passes == [0, 1, 2]

    player.go_on()  # Phase 3: Dissent gives Castile 1 Unrest, and its rebel die costs 1 BP
    player.pick(1)
    say(player, "\n2")
    player.go_on()  # Phase 4: 7 BP each
    say(player, "n")
    player.go_on()  # Phase 5: Event and Idea return, Focus cards do not, and half of the rest
    _, castile, england = player.state.seats
    assert (pools(castile), castile.unrest, castile.manpower, len(castile.deck.draw)) == ((12, 0, 4), 1, 6, 23)
    assert (pools(england), england.manpower, len(england.deck.draw)) == ((14, 0, 7), 8, 22)
    player.go_on()  # France passed first but was First Player already
    assert (player.state.round, player.state.active) == (2, 1)


def test_war_on_an_emperors_ally_a_battle_over_capacity_peace_and_all_undone(launch, screen_reader):
    player = launch(stored("austria", emperor=1, prepare=lambda game: game.seats[1].allies.append(Bond("Bavaria"))))
    player.go_on()
    first, checkpoint = player.state, player.scene.checkpoint

    player.pick("war")
    player.pick("npr")
    for side in (1, "subject"):
        player.pick(side)
    say(player, "\n")
    # 9 BP, 3 for its Authority as Defender and 1 for an NPR's call; 1 recruits up to its Manpower of 1 + 4 + 3.
    austria = player.state.seats[1]
    assert (austria.power, austria.army, [war.seat for war in austria.wars]) == (12, 8, [0])
    assert player.state.defending_hre

    for answer in ("land", "none"):
        player.pick(answer)
    say(player, "2\n4\n")  # Military Capacity 2, so 5 of the 8 fight; France has 4 units
    player.pick("none")
    assert (player.state.seats[1].capacity, player.state.seats[1].lying_down) == (5, 3)
    assert "Austria: 5 left of 5" in player.reads(player.screen.board)
    assert "Austria: roll 5 infantry dice. How many hits?" in player.reads(player.screen.prompt)
    say(player, "42")
    austria = player.state.seats[1]
    assert (player.state.battles[-1].result, austria.army, austria.power) == ("won", 6, 12)  # not its own turn
    player.pick("none")  # no more battles

    for flag in ("event_taken", "passed"):
        enter(player, 1, flag, "yes")
    player.pick("event")
    say(player, "y")
    player.go_on()  # Phase 3: nothing is occupied, so the war ends, at 1 Prestige each
    austria = player.state.seats[1]
    assert (austria.wars, [truce.seat for truce in austria.truces], austria.prestige) == ([], [0], -1)
    assert not (austria.army_on_map or player.state.defending_hre)

    while player.scene.checkpoint > checkpoint:
        player.press(Key.Key_Z, CTRL)
    assert (player.state, player.asked) == (first, "europa.ask.person")


def test_a_naval_battle_is_opened_from_the_tools_in_a_persons_turn(launch):
    player = launch(stored("england"))
    player.go_on()
    ships = player.state.seats[1].ships
    player.push("steps.tools")
    player.choose_from_menu("europa.battle")
    for answer in ("sea", "npr"):
        player.pick(answer)
    say(player, "3\n02")  # three NPR Ships and no port: two Artillery results beat the bot
    assert (player.state.battles[-1].result, player.state.seats[1].ships) == ("lost", ships - 1)
    assert player.asked == "europa.ask.person"


def test_a_battle_with_allies_on_both_sides_shows_every_force(launch, screen_reader):
    def at_war(game):
        _, castile, england, austria = game.seats
        for bot in (castile, england, austria):
            bot.army_on_map, bot.army = True, 4
        castile.wars, castile.allies = [Bond(seat=2), Bond(seat=3)], [Bond(active=True)]
        england.wars, austria.wars = [Bond(seat=1)], [Bond(seat=1)]

    player = launch(stored("castile", "england", "austria", prepare=at_war), size=(1280, 720))
    player.go_on()
    player.push("steps.tools")
    player.choose_from_menu("europa.battle")
    for answer in (1, "land", 2, "npr"):
        player.pick(answer)
    say(player, "3\n")
    player.pick(3)
    say(player, "52")  # 5 hits on England and Austria, and 2 on Castile and its ally
    forces = {"Castile: 3 left of 4", "Allied NPR: 2 left of 3", "England: 1 left of 4", "Austria: 2 left of 4"}
    assert forces <= set(player.reads(player.screen.board))


def test_the_form_for_what_rebels_do_names_every_field(launch):
    def rising(game):
        game.seats[1].rebels, game.seats[1].unrest, game.seats[1].army_on_map = 3, 2, True

    player = launch(stored("castile", prepare=rising), size=(1280, 720))
    player.go_on()
    for flag in ("event_taken", "passed"):
        enter(player, 1, flag, "yes")
    player.pick("pass")
    say(player, "y")
    player.go_on()
    assert player.asked == "europa.ask.rebels-act"
    labels = {label.text() for label in player.window.findChildren(QLabel) if label.isVisible()}
    assert {"Towns they occupy", "Small Towns freed", "Large Towns freed", "Rebels removed"} <= labels
