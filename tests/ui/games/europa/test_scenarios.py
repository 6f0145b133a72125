"""Setting up a scenario in the real window, and the tools that change a game's seats or drop its map."""

from random import Random

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QLabel

from plancia.cli import main
from plancia.games.europa.map.starts.scenarios import load_scenarios
from plancia.match.log import check
from plancia.storage.settings import load_settings
from plancia.ui.games.europa.setup.draft import Draft
from plancia.ui.games.europa.setup.scenario_draft import Picked, ScenarioDraft, variant_name
from plancia.ui.i18n import say
from plancia.ui.setup.controls import Tile
from tests.support import keyboard
from tests.support.player import Key, settle
from tests.support.tour import visible


def at_setup(player):
    player.window.set_up("europa")
    settle()
    return player


@pytest.fixture
def player(launch):
    return at_setup(launch())


def choose(player, scenario, *realms, variant=0):
    page = player.screen.scenario_page
    player.click(page.scenarios[scenario])
    if variant:
        player.click(page.variants[variant])
    for realm in realms:
        player.click(page.realms[realm])


def start(player):
    player.click(player.screen.start_button)
    return player.state


def people(game):
    return [seat.key for seat in game.people]


def to_the_first_turn(player):
    while player.state.round == 0:
        player.read_steps()
        player.press(Key.Key_N if player.asked == "europa.ask.removals" else Key.Key_Space)


def use_tool(player, key):
    player.read_steps()
    player.push("steps.tools")
    player.choose_from_menu(key)


def places(player):
    return " ".join(row.where for row in player.screen.steps.rows)


def tabs(player):
    return [tab for tab in player.screen.bar.tabs if tab.isVisible()]


def test_three_clicks_start_a_scenario_on_the_map(player):
    choose(player, "s2_01", "poland")
    assert player.screen.verdict.text() == "You play Poland"
    assert any("victory conditions" in words for words in player.reads())
    game = start(player)
    assert player.clicks == 3 and people(game) == ["poland"]
    assert game.map.realms == ["france", "castile", "england", "austria", "poland", "ottomans"]
    assert (game.map.scenario, game.first_player, game.emperor, game.options.last_age) == ("s2_01", 5, 3, 4)
    assert all(bot.chart == bot.key for bot in game.bots)


def test_keys_alone_choose_a_scenario_a_variant_and_a_realm(player):
    page = player.screen.scenario_page
    keyboard.reach(player, page.scenarios["s1_00"])
    for key in (Key.Key_Down, Key.Key_Down, Key.Key_Down, Key.Key_Space):
        player.press(key)
    for button in (lambda: page.variants[1], lambda: page.realms["castile"], lambda: player.screen.start_button):
        keyboard.push(player, button())
    game = player.state
    assert (game.map.scenario, game.map.variant, people(game)) == ("s1_03", 1, ["castile"])


def test_further_clicks_add_and_remove_people_and_a_table_needs_a_bot(player):
    choose(player, "s1_00", "castile", "england", "france")
    assert player.screen.verdict.text() == "Add at least one bot." and not player.screen.start_button.isEnabled()
    choose(player, "s1_00", "england")
    assert people(start(player)) == ["france", "castile"]


def test_a_realm_without_a_chart_stays_a_persons_until_it_is_clicked(player):
    choose(player, "s1_02", "brandenburg")
    assert player.screen.verdict.text() == "People: Papal States and Brandenburg"
    choose(player, "s1_02", "papal_states")
    assert player.screen.scenario_page.realms["papal_states"].warns
    assert people(start(player)) == ["brandenburg"]


def test_the_level_the_last_age_and_the_empire_reach_the_game_and_the_next_setup(player, launch):
    for tile, control, choice in (("bots", "level", "hard"), ("ages", "last", "2"), ("switch", "switch", "yes")):
        player.click(player.screen.tiles[tile])
        player.click(getattr(player.dialog, control).buttons[choice])
        player.push("answer.done")
    choose(player, "s1_01", "england")
    game = start(player)
    assert ({bot.level for bot in game.bots}, game.options.last_age) == ({2}, 2)
    assert (game.map.empire, game.emperor, game.authority) == (True, None, 3)
    player.leave()
    assert start(at_setup(launch())) == game


def test_a_bots_cards_and_printed_chart_are_set_from_the_scenario(player):
    player.click(player.screen.tiles["bots"])
    player.click(player.dialog.bots["castile"])
    player.click(player.dialog.cards.cards[3])
    player.click(player.dialog.tabs.buttons["chart"])
    player.click(player.dialog.chart.printed)
    for _ in range(2):
        player.push("answer.done")
    castile = start(player).seats[1]
    assert (castile.removals, castile.chart) == ({1: [3]}, "")


def test_a_scenario_of_1618_says_that_it_has_no_map_and_names_its_realms_in_italian(launch):
    player = at_setup(launch(language="it"))
    choose(player, "s2_04", "france")
    assert any("non ha la mappa del 1618" in words for words in player.reads())
    game = start(player)
    assert game.map is None and player.scene.latest.facts.map is None
    assert [say(seat.name) for seat in player.scene.status.seats][1:3] == ["Spagna", "Gran Bretagna"]


def test_a_table_of_ones_own_uses_the_map_and_says_which_realm_has_no_start_on_it(player):
    screen = player.screen
    player.click(screen.mode.buttons["mats"])
    player.click(screen.table_page.cards[1].realm)
    player.click(player.dialog.realms["kalmar"])
    player.click(screen.mode.buttons["own"])
    assert "no start on the map" in screen.verdict.text() and not screen.start_button.isEnabled()
    player.click(screen.table_page.cards[1].realm)
    assert "kalmar" not in player.dialog.realms
    player.click(player.dialog.realms["muscovy"])
    assert "Eastern Europe" in screen.verdict.text()
    assert start(player).map.realms == ["castile", "muscovy", "england"]


@pytest.mark.parametrize("mode", ["scenarios", "own"])
def test_the_mends_of_earlier_games_are_in_a_new_one_and_stay_remembered(launch, mode):
    player, mends = launch(), {"taxes": [["murcia", 2]], "borders": [], "ports": []}
    player.window.preferences.remember_setup("europa", {"mends": mends})
    player.click(at_setup(player).screen.mode.buttons[mode])
    assert start(player).map.mends.taxes == (("murcia", 2),)
    assert load_settings()[0].setups["europa"]["mends"] == mends


def test_a_table_that_an_earlier_release_remembered_opens_without_the_map(launch):
    player = launch()
    player.window.preferences.remember_setup("europa", Draft(None).to_remember())
    assert start(at_setup(player)).map is None


@pytest.mark.parametrize(
    "fault", [{"scenario": "s9"}, {"number": 3}, {"people": ["ulm"]}, {"last_age": 5}, {"level": 4}, {"empire": "x"}]
)
def test_a_remembered_scenario_that_makes_no_sense_is_dropped(fault):
    assert ScenarioDraft(Draft(None), {"scenario": fault}).picked == Picked(people=["france"])


@pytest.mark.parametrize("size", [(1000, 640), (1280, 720)])
def test_every_variant_has_a_name_and_fits_in_italian(launch, size):
    player = at_setup(launch(language="it", size=size))
    screen = player.screen
    for key, scenario in load_scenarios().items():
        for variant in scenario.variants:
            choose(player, key, variant=variant.number)
            assert not say(variant_name(variant)).startswith("scenario.") and screen.start_button.isEnabled()
            least = screen.minimumSizeHint()
            assert least.width() <= size[0] and least.height() <= size[1], (key, variant.name)
    choose(player, "s1_01")
    for tile in visible(player.window, Tile):
        player.click(tile)
        for label in filter(QLabel.isVisible, player.dialog.findChildren(QLabel)):
            assert label.heightForWidth(label.width()) <= label.height(), label.text()
        player.push("answer.done")


def test_the_checklist_shows_one_bot_at_a_time_and_says_that_the_map_can_be_clicked(player):
    start(player)
    for _ in range(2):
        player.press(Key.Key_N)
    assert any("Click the map" in words for words in player.reads())
    player.go_on()
    assert "Madrid, Salamanca and Sevilla" in places(player) and "London" not in places(player)
    assert {"province/madrid", "area/aragon"} <= set(player.screen.board.map.contents.changed)
    player.go_on()
    assert "London" in places(player)


def test_the_map_is_dropped_from_the_tools_after_a_yes_and_comes_back_with_undo(player):
    start(player)
    to_the_first_turn(player)
    use_tool(player, "scenario.drop")
    player.press(Key.Key_Space)
    assert player.state.map is not None
    player.press(Key.Key_Y)
    assert player.state.map is None and "Map" not in player.reads()
    player.undo()
    assert player.state.map is not None and "Map" in player.reads()


def test_a_late_bot_gets_a_tab_a_place_in_the_standings_and_in_print_and_undo_takes_it_away(player, tmp_path):
    choose(player, "s1_06")
    assert not player.screen.scenario_page.realms["france"].isEnabled()
    start(player)
    to_the_first_turn(player)
    use_tool(player, "scenario.enter")
    player.pick("france")
    player.press(Key.Key_N)
    assert len(tabs(player)) == len(player.scene.standings) == 4
    assert "Paris" in places(player)
    player.click(tabs(player)[3])
    for page in player.screen.board.page_bar.buttons.values():
        player.click(page)
    for dialog in ("log", "history", "standings", "summary"):
        player.window.menus.actions[dialog].trigger()
        settle()
        player.press(Key.Key_Escape)
    assert main(["summary", str(player.path), "--turns", "all", "--pdf", str(tmp_path / "all.pdf")]) == 0
    assert "France enters the game" in " ".join(page.extract_text() for page in PdfReader(tmp_path / "all.pdf").pages)
    for _ in range(2):
        player.undo()
        if player.dialog:
            player.press(Key.Key_Escape)
    assert len(tabs(player)) == len(player.state.seats) == 3
    player.redo()
    assert len(tabs(player)) == 4 and check(player.path)


def test_a_game_that_a_bot_has_joined_in_its_second_round_ends_with_a_result_and_a_rematch(player, tmp_path):
    choose(player, "s1_06")
    start(player)
    session, random = player.window.session, Random(1)
    match = session.match
    while question := match.outcome.question:
        scene = match.scene()
        game = scene.latest.after
        late = [errand for errand in scene.errands if errand.label.key == "scenario.enter"]
        if late and game.round == 2:
            match.start(late[0])
            match.answer("france")
        elif question.text.key == "europa.ask.end-round":
            match.answer("score" if game.round == 2 else "round")
        else:
            match.answer(question.random_answer(random))
    session.controller.announce()
    settle()
    assert [seat.key for seat in player.state.seats][-1] == "france" and player.screen.result.isVisible()
    france = player.screen.result.chart.lines[-1]
    assert [point is not None for point in france.points] == [False, False, True]  # from the setup to the end
    for layout in ("brief", "full"):
        assert main(["summary", str(player.path), "--layout", layout, "--pdf", str(tmp_path / "end.pdf")]) == 0
    player.push("results.same.table")
    assert player.state.map.realms == ["brandenburg", "austria", "denmark"] and player.state.phase == "setup"


def test_the_checklist_of_1618_does_not_ask_for_what_is_filled_in(player):
    choose(player, "s2_04", "france")
    start(player)
    while player.asked == "europa.ask.removals":
        player.press(Key.Key_N)
    assert "Influence, allies and Cardinals are filled in" in places(player) and "enter" not in places(player)
