import pytest

from plancia.engine.text import UserError
from plancia.games.europa import setup
from plancia.games.europa.facts import Start
from plancia.games.europa.state import Options
from tests.support.europa import FACTS, Play, seated


def realm(key, colour, *, bot=True, **start):
    return setup.new_realm(FACTS, key, Start(**start), colour, bot=bot)


def test_a_bot_starts_with_nine_power_and_its_units_on_the_mat():
    play = Play(seated("bp", emperor=0)).start("setup").script({"removals": []})
    assert play.mat("power spent large small manpower army army_on_map") == (9, 0, 1, 7, 8, 2, False)
    assert play.bot.supply(FACTS) == 21
    assert play.asking == "start-age"


def test_the_checklist_has_each_change_to_the_normal_setup():
    play = Play(seated("bp")).start("setup").script({"removals": []})
    assert play.steps[2:] == [f"setup.{item}" for item in ("scenario", "mats", "vassals", "merchant", "armies", "bot")]


@pytest.mark.parametrize(
    ("large", "small", "emperor", "manpower"), [(1, 7, 0, 8), (1, 7, None, 5), (0, 3, None, 3), (8, 25, None, 20)]
)
def test_example_1_manpower(large, small, emperor, manpower):
    realms = [realm("austria", "red", large=large, small=small), realm("france", "blue", bot=False)]
    assert setup.new_game(FACTS, realms, emperor=emperor).seats[0].manpower == manpower


def test_removed_cards_are_asked_only_if_unknown():
    game = seated("bbp", options={"first_age": 2})
    game.seats[0].removals = {2: [11, 12]}
    play = Play(game).start("setup").script({"removals": [14, 15, 24]})
    assert [seat.deck.removed for seat in play.game.bots] == [[11, 12], [14, 15, 24]]
    assert [len(seat.deck.draw) for seat in play.game.bots] == [22, 21]
    assert (play.seats[1].removals, play.prompts) == ({2: [14, 15, 24]}, 1)


def test_any_realm_can_be_a_bot_even_one_that_the_user_names():
    named = realm("", "red")
    named.name = "Savoia"
    play = (
        Play(setup.new_game(FACTS, [named, realm("france", "blue", bot=False)])).start("setup").script({"removals": []})
    )
    assert "Savoia: 9 BP, Manpower 3" in play.log


@pytest.mark.parametrize(
    ("realms", "options", "error"),
    [
        ([realm("austria", "red")], {}, "seats"),
        ([realm("austria", "red", bot=False), realm("france", "blue", bot=False)], {}, "no-bot"),
        ([realm("austria", "red"), realm("", "blue")], {}, "no-name"),
        ([realm("austria", "red"), realm("austria", "blue")], {}, "same-realm"),
        ([realm("austria", "red"), realm("france", "red")], {}, "same-colour"),
        ([realm("austria", "red"), realm("france", "blue")], {"first_age": 3, "last_age": 2}, "ages"),
    ],
)
def test_an_impossible_table_is_refused(realms, options, error):
    with pytest.raises(UserError, match=f"europa.error.{error}"):
        setup.new_game(FACTS, realms, options=Options(**options))


@pytest.mark.parametrize(
    ("preset", "column", "figures"),
    [
        ("summary", "power_per_round", [6, 7, 9, 9]),
        ("summary", "focus_cubes", [3, 2, 2, 2]),
        ("summary", "power_floor", [3, 5, 6, 7]),
        ("summary", "recruit", [5, 9, 9, 11]),
        ("summary", "recruit_when_attacked", [7, 9, 9, 11]),
        ("later", "power_per_round", [6, 7, 8, 9]),
        ("later", "focus_cubes", [3, 2, 2, 2]),
        ("later", "power_floor", [5, 5, 6, 7]),
        ("later", "recruit", [7, 9, 9, 11]),
        ("later", "recruit_when_attacked", [7, 9, 9, 11]),
    ],
)
def test_the_difficulty_table(preset, column, figures):
    assert getattr(setup.preset(FACTS, preset), column) == figures


@pytest.mark.parametrize(
    ("ruling", "summary", "later"),
    [
        ("income_tile_power", 4, 0),
        ("war_action", "replaces", "tried_first"),
        ("refuses_defensive_call", "any_war", "war_with_opponent"),
        ("barred_targets", "of_passed", "of_passed"),
        ("colonists_per", "colonial_town", "colonial_claim"),
        ("hre_land_link", "always", "while_defending_hre"),
        ("approach_move", 2, 4),
        ("winning_npr_units", "stay", "removed"),
        ("rebellion_with_army", "add_rebels_and_fight", "lose_one_unit_each"),
    ],
)
def test_the_default_preset_is_the_summary(ruling, summary, later):
    assert getattr(setup.preset(FACTS), ruling) == summary
    assert getattr(setup.preset(FACTS, "later"), ruling) == later


def test_editing_a_games_figures_leaves_the_preset():
    seated().rulings.power_per_round[0] = 20
    assert setup.preset(FACTS).power_per_round[0] == 6


@pytest.mark.parametrize(("listed", "first"), [({}, "setup.charts"), ({1: [3]}, "build-deck")])
def test_the_printed_charts_are_called_for_only_if_a_list_of_cards_is_missing(listed, first):
    game = seated("bp")
    game.seats[0].removals = listed
    assert Play(game).start("setup").steps[0] == first


@pytest.mark.parametrize(("app_rolls", "step"), [(True, "deck-held"), (False, "build-deck")])
def test_nobody_is_told_to_shuffle_a_deck_that_the_app_holds(app_rolls, step):
    play = Play(seated("bp"), app_rolls=app_rolls).start("setup").script({"removals": []})
    assert (play.steps[1], play.events[1].move) == (step, not app_rolls)
