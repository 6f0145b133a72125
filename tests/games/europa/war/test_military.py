"""The MILITARY chart, branch by branch."""

import pytest

from plancia.games.europa.state import Bond, Claim
from plancia.games.europa.targets.chart import Target
from tests.games.europa.war.fronts import NPR, at_war, enemies, own_turn, played
from tests.support.europa import PERSON, Each, change, position, with_deck

CHART = "targets.ask.printed.military"


def aimed(play, seat=NPR):
    play.game.turn.target = Target(seat=seat)
    return play


def test_at_peace_and_without_claims_it_rolls_for_a_target_claims_it_and_declares_war():
    play = position(manpower=12).at("military 1").script({"military-3": False, CHART: "npr", "strength": 4})
    assert play.through("military") == "1 2 3 4 5 5-found 6 7 8 9 10 12"
    assert (play.mat("power spent army"), enemies(play.bot), len(play.bot.claims)) == ((8, 1, 12), [NPR], 1)


@pytest.mark.parametrize(("roll", "asks"), [(2, "military-2b"), (3, "military-3"), (5, "military-3")])
def test_the_die_must_show_a_claim_that_is_not_colonial(roll, asks):
    play = position(claims=[Claim(2), Claim(3, colonial=True)]).at("military 1").script({"military-2a": roll})
    assert play.asking == asks


def test_colonial_claims_alone_need_no_roll():
    assert position(claims=[Claim(1, colonial=True)]).at("military 1").asking == "military-3"


def test_a_pressed_claim_goes_straight_to_the_check_that_war_is_allowed():
    play = position(claims=[Claim(2)]).at("military 1").script({"military-2a": 2, "military-2b": "npr"})
    assert (play.through("military"), play.asking) == ("1 2 2a 2b", "military-7")
    assert play.answer(False).asking == CHART


def test_a_battleground_gets_a_claim_and_gives_the_target():
    play = position().at("military 3").script({"military-3": True, "military-4a": PERSON})
    assert (play.through("military"), len(play.bot.claims), play.asking) == ("3 3a 4a 7", 1, "strength")


def test_disputed_succession_lifts_the_bar_on_an_ally():
    play = position(marriages=[Bond(seat=PERSON)], allies=[Bond(seat=PERSON)]).at("military 4")
    play.script({"military-4": True, "military-4a": PERSON, "strength": 5})
    assert (enemies(play.bot), play.bot.allies) == ([PERSON], [])


def test_a_marriage_without_disputed_succession_leads_to_the_target_chart():
    assert position(marriages=[Bond()]).at("military 4").answer(False).asking == CHART


@pytest.mark.parametrize(("found", "path"), [("battleground", "3 3a"), ("succession", "3 4"), ("none", "3 4 5")])
def test_with_a_marriage_one_question_covers_both_tokens(found, path):
    play = position(marriages=[Bond()]).at("military 3").script({"next-door": found})
    assert (play.through("military"), play.asking) == (path, CHART if found == "none" else "military-4a")


def test_an_opponent_with_a_casus_belli_on_it_is_attacked():
    play = position().at("military 5").script({CHART: PERSON, "military-6a": True, "strength": 7})
    assert (enemies(play.bot), play.bot.claims) == ([PERSON], [])


def test_without_a_casus_belli_it_only_places_a_claim():
    play = played(position(), "military 5", {CHART: PERSON, "military-6a": False})
    assert (play.path[-1], len(play.bot.claims), play.bot.wars) == ("military 6d", 1, [])


def test_the_papal_controller_calls_a_crusade_on_a_muslim_opponent():
    play = position(manpower=20)
    play.game.curia.controller, play.seats[PERSON].religion = 0, "muslim"
    play.at("military 5").script({CHART: PERSON, "military-6a": False})
    assert "6b 6c 9" in play.through("military")
    assert (play.mat("prestige army power"), play.game.curia.crusade) == ((1, 3 + 2 + 9, 8), True)
    assert (len(play.bot.claims), enemies(play.bot)) == (1, [PERSON])


@pytest.mark.parametrize("bar", ["allies", "truces", "passed"])
def test_a_barred_opponent_sends_it_back_to_the_chart_unasked(bar):
    play = aimed(position(), PERSON)
    if bar == "passed":
        play.game.passes = [PERSON]
    else:
        change(play.bot, **{bar: [Bond(seat=PERSON)]})
    assert (play.at("military 7").asking, play.asked) == (CHART, [])


@pytest.mark.parametrize(
    ("passes", "feud", "asks"), [([2], False, CHART), ([], False, "strength"), ([2], True, "strength")]
)
def test_an_hre_member_at_peace_with_a_barred_emperor_is_barred(passes, feud, asks):
    play = aimed(position("bpb", emperor=2), PERSON)
    play.seats[PERSON].hre_member, play.game.passes = True, passes
    play.seats[2].wars = [Bond(seat=PERSON)] * feud
    assert play.at("military 7").asking == asks


@pytest.mark.parametrize(("strength", "wars"), [(7, [NPR]), (8, [])])
def test_a_target_twice_as_strong_is_left_alone(strength, wars):
    assert enemies(aimed(position()).at("military 8").answer(strength).bot) == wars


def test_another_bots_strength_is_its_manpower():
    play = aimed(position("bb"), 1)
    play.seats[1].manpower = 8
    assert (play.at("military 8").asking, play.known) == (CHART, ["strength"])


def test_with_no_valid_target_the_card_pays_its_cost_in_prestige():
    play = with_deck(position(), draw=[4])
    played(play, "main 9", {"military-3": False, CHART: "none"})
    assert play.mat("power prestige") == (7, 2)


def test_without_power_it_declares_war_all_the_same():
    play = aimed(position(power=0)).at("military 9")
    assert (play.mat("power spent army"), enemies(play.bot)) == ((0, 0, 4), [NPR])


@pytest.mark.parametrize(("marriages", "influence"), [([], 3), ([Bond("Savoy")], 4)])
def test_calling_an_ally_turns_influence_into_power(marriages, influence):
    play = aimed(at_war(allies=[Bond("Savoy"), Bond("Milan")], marriages=marriages, influence=5))
    play.at("military 10").script({"offensive-allies": [0]})
    assert (play.mat("power influence"), [ally.active for ally in play.bot.allies]) == ((11, influence), [True, False])


def test_allies_that_are_not_at_hand_cost_nothing():
    play = aimed(at_war(allies=[Bond()], influence=5)).at("military 10").script({"offensive-allies": []})
    assert (play.asking, play.mat("power influence")) == ("military-12", (9, 5))


def test_its_influence_leaves_the_target_whose_allies_join():
    play = aimed(at_war(influence=5)).at("military 12").script({"military-12": 2, "defenders": ["npr1", PERSON]})
    assert (play.bot.influence, enemies(play.bot)) == (3, [NPR, NPR, PERSON])


def test_naval_battles_come_before_the_land_battle_which_ends_the_turn():
    play = own_turn(aimed(at_war(ships=2, army_on_map=True)))
    played(play, "military 13", {"military-13": 2, "ships": Each(1, 1), "units-met": 2, "losses": 0})
    assert [battle.at_sea for battle in play.game.battles] == [True, True, False]
    assert (play.path[-1], play.bot.power) == ("military 14", 10)


def test_the_strength_is_asked_once_even_across_a_naval_battle():
    play = aimed(position(ships=1, manpower=20)).at("military 8")
    play.script({"strength": 9, "defenders": [], "military-13": 1, "ships": 1})
    assert (play.asking, play.asked.count("strength"), play.bot.army) == ("military-22", 1, 20)


def test_a_bot_without_ships_or_an_army_on_the_map_cannot_be_met():
    play = aimed(at_war(1, "bb", ships=2, manpower=3), 1).at("military 13")
    assert (play.options, play.asked) == (["near", "far"], [])


def test_worked_example_8_recruiting():
    play = with_deck(at_war(power=7, manpower=14), draw=[4]).at("main 9").script({"strength": 6})
    assert play.mat("army power spent") == (12, 3, 4)
    assert play.through("military") == "1 15 16 17 18 16 19 21"


@pytest.mark.parametrize(
    ("level", "preset", "units"),
    [
        ("easy", "summary", 5),
        ("easy", "later", 7),
        ("normal", "summary", 9),
        ("hard", "summary", 9),
        ("very-hard", "summary", 11),
    ],
)
def test_each_level_recruits_its_own_number(level, preset, units):
    play = at_war(level=level, preset=preset, power=4, manpower=20).at("military 1").answer(30)
    assert play.mat("army power") == (3 + units, 2)


def test_recruiting_stops_at_the_manpower_and_costs_the_full_price():
    assert at_war().at("military 1").answer(30).mat("army power") == (4, 7)


@pytest.mark.parametrize("fields", [{"power": 3}, {"manpower": 3}])
def test_the_strength_is_not_asked_if_it_could_not_recruit(fields):
    play = at_war(**fields).at("military 1")
    assert (play.asking, play.through("military"), play.bot.army) == ("military-22", "1 15 16 17 19 21", 3)


def test_it_targets_the_strongest_opponent_and_raises_its_army_to_3():
    play = at_war(1, "bbp", army=1, power=4, foe={"manpower": 6})
    play.bot.wars += [Bond(), Bond(seat=2)]
    play.at("military 15")
    assert sorted(play.options) == ["1", "2"]
    assert (play.answer(2).game.turn.target.seat, play.mat("army power")) == (2, (3, 4))


def test_to_besiege_it_regains_the_cards_cost_less_1():
    play = with_deck(at_war(manpower=3, army_on_map=True), draw=[5]).at("main 9")
    play.script({"military-20-siege": True})
    assert (play.mat("power spent"), play.asking) == ((8, 1), "siege.enemy")


def test_reached_without_a_card_it_regains_nothing():
    play = at_war(army_on_map=True, spent=3).at("military 20").answer(True)
    assert play.mat("power spent") == (9, 3)


def test_a_battle_where_the_army_appears_ends_the_turn():
    play = played(at_war(army=4), "military 19", {"military-22": "here", "link": "land", "units": 2, "losses": 1})
    assert (play.through("military"), play.mat("army army_on_map")) == ("19 21 22", (3, True))


def test_it_marches_on_an_enemy_within_reach_and_its_capacity_is_asked_once():
    answers = {"military-22": "near", "link": "land", "units-met": 3, "losses": 0}
    play = played(at_war(army=4), "military 19", answers)
    assert (play.through("military"), play.game.battles[0].result) == ("19 21 22 23 24", "won")


def test_far_from_the_enemy_it_is_not_asked_whether_one_is_near():
    assert at_war().at("military 19").answer("far").asking == "military-25"


def test_one_ship_may_bring_an_enemy_within_reach():
    answers = {"military-20-siege": False, "military-23": Each(False, True), "military-25": True, "hostile-sea": False}
    play = played(at_war(army_on_map=True), "military 19", {**answers, "units-met": 0})
    assert (play.through("military"), play.bot.ships) == ("19 20 20-siege 23 25 26 23 24", 1)


def test_it_places_one_ship_a_turn_and_fights_for_a_hostile_sea():
    answers = {"military-23": Each(False, False), "military-25": True, "hostile-sea": True, "ships": 1}
    play = played(at_war(army_on_map=True), "military 23", answers)
    assert (play.through("military"), play.game.battles[0].at_sea) == ("23 25 26 23 25 27", True)


@pytest.mark.parametrize(("preset", "spaces"), [("summary", 2), ("later", 4)])
def test_out_of_reach_it_approaches(preset, spaces):
    play = played(at_war(army_on_map=True, preset=preset), "military 23", {"military-23": False, "military-25": False})
    assert f"up to {spaces} spaces" in play.log


@pytest.mark.parametrize(("overrun", "step"), [(False, "main 11"), (True, "main 12")])
def test_with_every_enemy_province_occupied_a_card_keeps_its_peacetime_action(overrun, step):
    play = with_deck(at_war(taken=(0, 1), overrun=overrun), draw=[5]).at("main 9")
    assert play.path[2] == step


def test_with_every_enemy_province_occupied_it_looks_for_a_new_war():
    assert at_war(taken=(0, 1), overrun=True).at("military 1").through("military") == "1 2"


@pytest.mark.parametrize("bar", ["catholic", "truces", "allies", "wars", "passed"])
def test_a_crusade_is_offered_only_valid_targets(bar):
    play = position("bpp")
    play.seats[1].religion, play.seats[2].religion = "catholic" if bar == "catholic" else "muslim", "muslim"
    if bar == "passed":
        play.game.passes = [1]
    elif bar != "catholic":
        setattr(play.bot, bar, [Bond(seat=1)])
    assert (play.at("curia 5").asking, play.options) == ("military-9", ["2", "npr"])


def test_with_no_valid_opponent_a_crusades_target_is_not_asked():
    play = position().at("curia 5")
    assert ("military-9" in play.known, play.bot.wars) == (True, [Bond()])
