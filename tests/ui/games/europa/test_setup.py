"""Setting up a game of Europa Universalis in the real window."""

import copy

import pytest
from PySide6.QtWidgets import QLabel

from plancia.games.europa.facts import load_facts
from plancia.games.europa.setup import preset
from plancia.games.europa.validation import validate
from plancia.storage import charts as chart_files
from plancia.storage.settings import load_settings
from plancia.ui.games.europa.setup.charts import attach_charts
from plancia.ui.games.europa.setup.draft import Draft
from plancia.ui.games.europa.setup.saved_choices import remember
from plancia.ui.games.europa.targets import user_charts
from plancia.ui.setup.controls import Tile
from plancia.ui.style.appearance import look
from tests.support.player import CTRL, Key, settle
from tests.support.tour import visible


@pytest.fixture
def player(launch):
    return at_setup(launch())


def at_setup(player):
    player.window.set_up("europa")
    settle()
    player.click(player.screen.mode.buttons["mats"])
    return player


def start(player):
    player.click(player.screen.start_button)
    return player.state


def realms(game):
    return [(realm.name or realm.key, realm.bot) for realm in game.seats]


def open_bot(player, index, page="figures"):
    player.click(player.screen.table_page.cards[index].details)
    player.click(player.dialog.tabs.buttons[page])
    return getattr(player.dialog, page)


def open_tile(player, name):
    player.click(player.screen.tiles[name])
    return player.dialog


def done(player):
    player.push("answer.done")


def enter(player, field, keys):
    player.click(field)
    player.press(Key.Key_A, CTRL)
    player.type(str(keys))


def take_realm(player, index, key):
    player.click(player.screen.table_page.cards[index].realm)
    player.click(player.dialog.realms[key])


def name_realm(player, index, name):
    player.click(player.screen.table_page.cards[index].realm)
    enter(player, player.dialog.name, f"{name}\n")


def test_one_key_starts_a_person_and_two_bots(player):
    player.press(Key.Key_Return)
    game = player.state
    assert realms(game) == [("castile", False), ("france", True), ("england", True)]
    assert [realm.colour for realm in game.seats] == ["yellow", "blue", "red"]
    france = game.seats[1]
    assert (france.large, france.small, france.army, france.power, france.manpower, france.level) == (4, 8, 4, 9, 8, 1)
    assert game.rulings == preset(load_facts()) and game.emperor is None
    assert france.chart == "france" and set(player.scene.latest.facts.charts) >= {"france", "england", "sweden"}
    assert player.asked == "europa.ask.removals"


def test_seats_are_added_moved_and_removed_between_two_and_six(player):
    screen = player.screen
    for _ in range(3):
        player.click(screen.table_page.add_button)
    assert not screen.table_page.add_button.isVisible() and len({seat.colour for seat in screen.draft.seats}) == 6
    austria = screen.table_page.cards[3]
    for _ in range(4):
        player.click(austria.earlier)
    for _ in range(5):
        player.click(screen.table_page.cards[-1].remove)
    player.click(austria.level.next_button)
    assert screen.verdict.text() == "First Player: Austria"
    game = start(player)
    assert realms(game) == [("austria", True), ("castile", False)]
    assert (game.emperor, game.seats[0].manpower, game.seats[0].level) == (0, 8, 2)


def test_a_table_without_a_bot_says_why_it_cannot_start(player):
    screen = player.screen
    for card in screen.table_page.cards:
        player.click(card.kind.buttons["person"])
    player.press(Key.Key_Return)
    assert player.screen is screen and screen.verdict.text() == "Add at least one bot."


def test_a_realm_brings_its_figures_and_its_colour_unless_one_was_chosen(player):
    take_realm(player, 1, "portugal")
    player.click(player.screen.table_page.cards[2].realm)
    assert len(player.dialog.realms) == 32 and not player.dialog.realms["portugal"].isEnabled()
    player.click(player.dialog.colours["yellow"])
    player.click(player.dialog.realms["ottomans"])
    game = start(player)
    assert [realm.colour for realm in game.seats] == ["red", "white", "yellow"]
    assert [claim.colonial for claim in game.seats[1].claims] == [True]
    assert (game.seats[2].religion, game.seats[2].merchant) == ("muslim", "Black Sea")


def test_a_named_realm_has_no_figures_until_they_are_entered(player):
    name_realm(player, 1, " <b>Savoy ")
    assert player.screen.table_page.cards[1].details.accessibleDescription() == "Figures missing"
    page = open_bot(player, 1)
    entered = {"large": 2, "small": 5, "army": 7, "power": 11, "claims": 2, "colonial_claims": 1, "prestige": -3}
    for name, value in (entered | {"allies": 1, "military": 2}).items():
        enter(player, page.steppers[name].field, value)
    player.click(page.steppers["cardinals"].more)
    player.click(page.religion.buttons["protestant"])
    player.click(page.member.buttons["yes"])
    enter(player, page.merchant, "Genoa\n")
    assert player.screen.table_page.cards[1].details.accessibleDescription() == "Your own figures"
    name_realm(player, 1, "Savoy")
    bot = start(player).seats[1]
    assert (bot.key, bot.name, bot.chart, bot.merchant) == ("", "Savoy", "", "Genoa")
    assert (bot.large, bot.small, bot.army, bot.manpower, bot.power, bot.prestige) == (2, 5, 7, 7, 11, -3)
    assert (bot.cardinals, len(bot.allies), bot.ideas["military"], len(bot.claims)) == (1, 1, 2, 3)
    assert (len(bot.colonial_claims), bot.religion, bot.hre_member) == (1, "protestant", True)


def test_the_typed_name_of_a_known_realm_means_that_realm(player):
    name_realm(player, 1, "ARAGON")
    assert player.screen.table_page.cards[1].details.accessibleDescription() == "Figures unchecked"
    name_realm(player, 2, "aragon")
    assert player.screen.verdict.text() == "The same realm is seated twice."


@pytest.mark.parametrize(
    ("figure", "value", "why"),
    [("influence", 22, "30 cubes"), ("colonial_claims", 5, "6 Claims"), ("unrest", 13, "few")],
)
def test_figures_that_cannot_hold_together_are_refused_until_reset(player, figure, value, why):
    page = open_bot(player, 1)
    enter(player, page.steppers[figure].field, value)
    assert why in page.note.text()
    done(player)
    assert why in player.screen.verdict.text() and not player.screen.start_button.isEnabled()
    player.click(open_bot(player, 1).reset)
    done(player)
    assert player.screen.start_button.isEnabled()


def test_the_emperor_and_the_controller_follow_their_seats(player):
    player.click(player.screen.table_page.cards[0].details)
    player.click(player.dialog.figures.religion.buttons["orthodox"])
    done(player)
    castile, france, england = player.screen.draft.seats
    sheet = open_tile(player, "empire")
    assert castile not in sheet.controllers
    for button in (sheet.emperors[france], sheet.authority.buttons["5"], sheet.controllers[england]):
        player.click(button)
    player.click(sheet.uncontested.buttons["yes"])
    done(player)
    player.click(player.screen.table_page.cards[1].later)
    game = start(player)
    assert (game.emperor, game.authority, game.seats[2].manpower) == (2, 5, 13)
    assert (game.curia.controller, game.curia.uncontested, game.seats[0].religion) == (1, True, "orthodox")


def test_ages_options_and_who_rolls_reach_the_game(player):
    sheet = open_tile(player, "ages")
    player.click(sheet.last.buttons["1"])
    player.click(sheet.first.buttons["2"])
    done(player)
    sheet = open_tile(player, "options")
    player.click(sheet.choosers["east"].buttons["True"])
    player.click(sheet.choosers["quest_type"].buttons["military"])
    done(player)
    assert player.screen.tiles["options"].accessibleDescription() == "2 settings changed"
    player.click(player.screen.roller.buttons["table"])
    game = start(player)
    assert (game.age, game.options.last_age, game.options.east, game.options.quest_type) == (2, 2, True, "military")
    assert not player.scene.app_rolls


def test_switching_every_difference_alone_adds_up_to_the_later_preset(player):
    sheet = open_tile(player, "rulings")
    alike = ("barred_targets", "double_infantry_hits")
    later = [button for (name, _), button in sheet.choices.items() if name not in alike][1::2]
    assert len(later) == 11
    for button in later:
        assert not sheet.presets["later"].isChecked()
        player.click(button)
        assert not sheet.presets["summary"].isChecked()
    assert sheet.presets["later"].isChecked()
    done(player)
    assert start(player).rulings == preset(load_facts(), "later")


def test_a_preset_is_taken_whole_and_its_table_can_be_edited(player):
    sheet = open_tile(player, "rulings")
    player.click(sheet.presets["later"])
    player.click(sheet.choices["barred_targets", "every_ally_and_subject"])
    player.click(sheet.tabs.buttons["levels"])
    assert len(sheet.steppers) == 20
    enter(player, sheet.steppers["power_per_round", 3].field, 12)
    done(player)
    assert player.screen.tiles["rulings"].accessibleDescription() == "Your own choices"
    rulings = start(player).rulings
    assert (rulings.power_per_round, rulings.barred_targets) == ([6, 7, 8, 12], "every_ally_and_subject")
    assert player.scene.latest.facts.presets == load_facts().presets


def test_removed_cards_are_ticked_once_at_setup_or_in_a_game(player, launch):
    page = open_bot(player, 1, "cards")
    for number in (9, 4, 12, 12):
        player.click(page.cards[number])
    player.click(page.age.buttons["3"])
    player.click(page.cards[24])
    done(player)
    game = start(player)
    assert game.seats[1].removals == {1: [4, 9], 3: [24]} and len(game.seats[1].deck.draw) == 22
    assert player.scene.question.seat == 2
    player.pick(11)
    done(player)
    player.leave()

    again = at_setup(launch())
    assert [bot.removals for bot in start(again).bots] == [{1: [4, 9], 3: [24]}, {1: [11]}]
    assert again.asked != "europa.ask.removals"


def test_the_last_table_is_offered_again(player, launch):
    name_realm(player, 1, "Savoy")
    player.click(player.screen.table_page.add_button)
    player.click(open_tile(player, "rulings").presets["later"])
    done(player)
    first = start(player)
    player.leave()
    assert load_settings()[0].setups["europa"]
    assert start(at_setup(launch())) == first


def test_an_unverified_chart_is_labelled_and_the_printed_one_can_be_used(player):
    page = open_bot(player, 1, "chart")
    assert page.ours.isChecked() and page.state.text().startswith("Unverified")
    player.click(page.printed)
    done(player)
    assert [bot.chart for bot in start(player).bots] == ["", "england"]


def test_an_edited_chart_goes_into_the_game(player):
    page = open_bot(player, 1, "chart")
    player.click(page.edit)
    player.click(player.dialog.checked)
    player.push("targets.edit.save")
    assert "Unverified" not in page.state.text()
    done(player)
    start(player)
    assert player.scene.latest.facts.charts["france"].verified


def test_a_named_realm_uses_the_chart_stored_for_it(player):
    user_charts.save("Savoy", user_charts.original("venice"))
    name_realm(player, 1, "savoy")
    bot = start(player).seats[1]
    assert player.scene.latest.facts.charts[bot.chart] == user_charts.original("venice")


def test_a_damaged_chart_is_reported_and_need_not_stop_the_game(player):
    chart_files.store("france", b"[[[")
    screen = player.screen
    player.press(Key.Key_Return)
    assert "choose the printed one" in player.message and player.screen is screen
    player.push("button.close")
    player.click(open_bot(player, 1, "chart").printed)
    done(player)
    assert start(player).seats[1].chart == ""


def test_escape_leaves_first_the_sheet_and_then_the_screen(player):
    screen = player.screen
    open_bot(player, 1)
    player.press(Key.Key_Escape)
    assert player.dialog is None and player.screen is screen
    player.press(Key.Key_Escape)
    assert player.screen is not screen


def test_enter_still_starts_after_a_sheet_and_a_removal(player):
    player.click(player.screen.table_page.cards[2].remove)
    name_realm(player, 1, "Savoy")
    player.press(Key.Key_Return)
    assert realms(player.state) == [("castile", False), ("Savoy", True)]


@pytest.mark.parametrize("size", [(1024, 700), (1280, 720)])
def test_six_seats_and_every_sheet_fit_in_italian(launch, size):
    player = at_setup(launch(size=size))
    screen = player.screen
    for _ in range(3):
        player.click(screen.table_page.add_button)
    look().set_language("it")
    settle()
    assert player.window.size().toTuple() == size and screen.minimumSizeHint().height() <= screen.height()
    for button in (
        *visible(player.window, Tile),
        screen.table_page.cards[0].realm,
        screen.table_page.cards[0].details,
        screen.table_page.cards[1].details,
    ):
        player.click(button)
        sheet = player.dialog
        assert sheet.width() <= size[0] and sheet.height() <= size[1]
        for label in filter(QLabel.isVisible, sheet.findChildren(QLabel)):
            assert label.heightForWidth(label.width()) <= label.height(), label.text()
        done(player)


@pytest.mark.parametrize("key", load_facts().realms)
def test_every_known_realm_makes_a_valid_bot(key):
    draft = Draft(None)
    del draft.seats[2]
    draft.set_realm(draft.seats[0], "", "Mine")
    draft.set_realm(draft.seats[1], key)
    game = draft.game()
    assert Draft(draft.to_remember()).game() == game
    validate(attach_charts(draft.facts, draft.seats, game), game)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("seats",), []),
        (("seats", 0, "key"), "atlantis"),
        (("seats", 0, "key"), ""),
        (("seats", 0, "colour"), "blue"),
        (("seats", 0, "religion"), 3),
        (("seats", 1, "level"), 4),
        (("seats", 1, "figures"), {}),
        (("seats", 1, "figures", "large"), 9),
        (("options", "last_age"), 5),
        (("options", "quest_type"), "naval"),
        (("rulings", "recruit"), [1]),
        (("rulings", "approach_move"), 3),
        (("authority",), 7),
    ],
)
def test_senseless_choices_are_dropped_but_not_the_cards(path, value):
    remembered = Draft(None).to_remember() | {"removals": {"france": {"1": [4]}}}
    holder = remembered["choices"]
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    draft = Draft(remembered)
    assert draft.to_remember()["choices"] == Draft(None).to_remember()["choices"]
    assert draft.game().seats[1].removals == {1: [4]}


@pytest.mark.parametrize("cards", [[25], ["4"], [True], [[4]], [], list(range(1, 25)), "4", None])
def test_a_senseless_list_of_cards_is_dropped_alone(cards):
    draft = Draft({"removals": {"france": {"1": cards, "2": [7, 3, 7], "9": [1]}, "england": 5}})
    assert [bot.removals for bot in draft.game().bots] == [{2: [3, 7]}, {}]


@pytest.mark.parametrize("junk", [None, 7, "x", [1], {"removals": []}, {"removals": {"france": 1}}])
def test_remembering_starts_afresh_from_junk(junk):
    game = Draft(junk).game()
    assert remember(junk, game) == junk
    game.seats[1].removals = {1: [4]}
    assert remember(junk, game) == {"removals": {"france": {"1": [4]}}}


def test_remembering_adds_to_what_is_known_and_keeps_no_empty_answer():
    remembered = {"choices": "kept", "removals": {"france": {"1": [4], "2": [5]}, "ulm": {"1": [2]}}}
    before, game = copy.deepcopy(remembered), Draft(None).game()
    game.seats[1].removals = {1: [], 2: [6], 3: [7]}
    game.seats[2].key, game.seats[2].name, game.seats[2].removals = "", "Savoy", {1: [8]}
    removals = {"france": {"1": [4], "2": [6], "3": [7]}, "ulm": {"1": [2]}, "named:savoy": {"1": [8]}}
    assert remember(remembered, game) == {"choices": "kept", "removals": removals}
    assert remembered == before


def test_the_faces_of_the_battle_dice_are_entered_once(launch):
    player = launch()
    player.type("2\n")
    player.window.session.controller.correct("battle-dice", [[2, 1, 1, 1, 1], [0] * 5])
    player.leave()
    player = launch()
    player.type("2\n")
    faces = ["infantry", "infantry", "double", "cavalry", "artillery", "blank"]
    assert player.state.options.battle_dice == {"infantry": faces}


def test_a_typed_figure_over_its_limit_is_refused_and_becomes_neither_the_limit_nor_its_first_digit(player):
    page = open_bot(player, 1)
    enter(player, page.steppers["influence"].field, 45)
    player.press(Key.Key_Return)
    field = page.steppers["influence"].field
    assert (field.text(), player.screen.draft.seats[1].figures["influence"]) == ("45", 0)
    assert player.dialog.refusal.text().endswith("45 is not between 0 and 30.")  # a bot has 30 cubes
    player.click(page.reset)
    assert (field.text(), player.dialog.refusal.text()) == ("0", "")
