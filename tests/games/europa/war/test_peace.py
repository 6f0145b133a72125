"""The PEACE chart, and what people offer or enforce in Phase 3D."""

import pytest

from plancia.games.europa.state import Bond, Claim
from tests.games.europa.war.fronts import NPR, at_war, enemies, played
from tests.support.europa import PERSON, Each

NO_CAPITAL = {"capital.enemy": "none"}


def settled(play, answers):
    return played(play, "peace start", answers)


def truces(bot):
    return [truce.seat for truce in bot.truces]


def test_with_nothing_occupied_the_war_ends_at_1_prestige_each():
    play = settled(at_war(1, "bb"), {})
    assert play.through("peace") == "start 1 18 25 26 27"
    assert [(bot.prestige, bot.wars, truces(bot)) for bot in play.seats] == [(-1, [], [1]), (-1, [], [0])]


def test_it_annexes_an_npr_whose_capital_and_half_strength_it_holds():
    play = settled(at_war(taken=(1, 0)), {"peace-2": True, "peace-3": [0, 2]})
    assert (play.mat("large small prestige"), play.bot.wars, play.bot.truces) == ((3, 6, 4), [], [])


def test_an_overrun_enemy_is_still_an_enemy_when_peace_is_made():
    play = settled(at_war(taken=(0, 2), overrun=True), {"peace-2": True})
    assert (play.mat("small prestige"), play.bot.wars) == ((6, 2), [])


@pytest.mark.parametrize(
    ("taken", "total_cap", "prestige"), [((1, 1), True, 8), ((3, 1), True, 12), ((3, 1), False, 14), ((0, 0), True, 2)]
)
def test_a_surrender_returns_everything_for_prestige(taken, total_cap, prestige):
    play = at_war(PERSON, taken=taken, lost=(0, 1), options={"surrender_cap_is_total": total_cap})
    settled(play, {"peace-5": True})
    assert play.mat("large small occupied prestige") == (2, 4, 0, prestige)
    assert f"Castile: lose {prestige} Prestige" in play.log


def test_a_poor_and_beaten_person_gets_up_to_5_tax_back_at_2_prestige_each():
    play = settled(at_war(PERSON, taken=(3, 1), army=4), {"peace-5": False, "deployed": 2, "peace-8": True})
    assert (play.mat("large small prestige"), truces(play.bot)) == ((3, 4, 10), [PERSON])


def test_a_richer_beaten_person_loses_what_is_occupied_and_cores_score():
    answers = {"peace-5": False, "deployed": 1, "peace-8": False, **NO_CAPITAL, "cores-kept": 2}
    play = settled(at_war(PERSON, taken=(1, 1)), answers)
    assert play.through("peace") == "start 1 2 4 5 7 8 13 20 22 24 25 26 27"
    assert play.mat("large small prestige") == (3, 5, 2)


def test_with_a_town_lost_the_persons_income_is_not_asked():
    play = settled(at_war(PERSON, taken=(0, 1), lost=(0, 1)), {"peace-5": False, "deployed": 1})
    assert (play.through("peace"), enemies(play.bot)) == ("start 1 2 4 5 7 8 13 15 27", [PERSON])


def test_not_twice_as_strong_it_offers_the_present_borders():
    play = at_war(PERSON, taken=(0, 1)).at("peace start").script({"peace-5": False, "deployed": 2, "peace-19": True})
    assert play.script({**NO_CAPITAL, "cores-kept": 0}).mat("small wars") == (5, [])


def test_a_refused_offer_leaves_the_war_as_it_is():
    play = settled(at_war(PERSON, taken=(0, 1)), {"peace-5": False, "deployed": 2, "peace-19": False})
    assert (enemies(play.bot), play.bot.truces) == ([PERSON], [])


@pytest.mark.parametrize(("accepted", "mat"), [(True, (0, -1)), (False, (1, 0))])
def test_losing_it_offers_a_person_white_peace(accepted, mat):
    play = settled(at_war(PERSON, lost=(0, 1)), {"peace-5": False, "deployed": 2, "peace-16": accepted})
    assert (play.mat("occupied prestige"), bool(play.bot.wars)) == (mat, not accepted)


def test_ahead_of_an_npr_it_keeps_what_it_took():
    play = settled(at_war(taken=(0, 1)), {"peace-2": False, **NO_CAPITAL, "cores-kept": 1})
    assert "10 12 13 20" in play.through("peace")
    assert (play.mat("small prestige"), truces(play.bot)) == ((5, 1), [NPR])


@pytest.mark.parametrize(("unrest", "mat"), [(2, (4, -1)), (1, (5, 0))])
def test_outnumbered_by_rebels_it_takes_white_peace_with_an_npr_at_2_unrest(unrest, mat):
    play = settled(at_war(taken=(0, 1), rebels=3, unrest=unrest), {"peace-2": False})
    assert "12 15" in play.through("peace")
    assert play.mat("small prestige") == mat


def test_unrest_in_claimed_areas_does_not_weary_it():
    play = settled(at_war(taken=(0, 1), rebels=3, unrest=2, claims=[Claim(1)]), {"peace-2": False, "weary": False})
    assert enemies(play.bot) == [NPR]


@pytest.mark.parametrize(("army", "unrest", "peace"), [(3, 2, True), (3, 1, False), (4, 2, False)])
def test_a_bot_accepts_white_peace_if_weary_and_unable_to_enforce_more(army, unrest, peace):
    play = settled(at_war(1, "bb", lost=(0, 1), foe={"army": army, "unrest": unrest}), {})
    assert "11 14 16" in play.through("peace")
    assert (play.seats[1].small, not play.bot.wars) == (4 if peace else 5, peace)


def test_the_stronger_bot_still_enforces_peace_after_refusing_the_weaker_ones_offer():
    play = at_war(1, "bb", lost=(0, 1), foe={"army": 4}).start("make-peace", 0)
    assert enemies(play.bot) == [1]
    play.start("make-peace", 1).script({**NO_CAPITAL, "cores-kept": 1})
    assert (play.mat("small occupied wars"), play.mat("small prestige", 1)) == ((3, 0, []), (5, 1))
    assert len(play.bot.claims) == 1


@pytest.mark.parametrize(("army", "taken", "accepted"), [(3, (0, 1), True), (4, (0, 1), False), (3, (0, 2), False)])
def test_a_bot_accepts_the_present_borders_only_if_all_is_equal(army, taken, accepted):
    play = at_war(1, "bb", taken=taken, lost=(0, 1), foe={"army": army}).at("peace start")
    assert (play.asking == "capital.enemy", "peace 19" in play.path) == (accepted, True)


def test_a_capital_goes_back_to_a_bot_at_a_price():
    play = at_war(1, "bb", taken=(1, 0), army=4)
    settled(play, {"capital.enemy": "1+0"})
    assert (play.mat("large power prestige"), play.mat("large power occupied", 1)) == ((2, 13, 2), (2, 7, 0))


def test_people_pay_and_get_ducats_for_capitals():
    play = at_war(PERSON, taken=(1, 0), lost=(0, 1)).at("peace start")
    play.script({"peace-5": False, "deployed": 2, "peace-19": True, "capital.enemy": "1+0", "capital.own": "0+1"})
    assert play.mat("large small occupied power prestige") == (2, 4, 0, 9 + 4 - 2, 2)
    assert {"pays-ducats", "gets-ducats"} <= set(play.steps)


def test_the_capital_of_a_wholly_occupied_bot_is_not_asked_about():
    play = at_war(1, "bb", taken=(0, 2), army=4, foe={"large": 0, "small": 2}).at("peace start")
    assert (play.asking, play.bot.prestige) == ("cores-kept", 2)


def test_occupied_provinces_are_traded_back_at_equal_tax():
    answers = {"peace-5": False, "deployed": 1, **NO_CAPITAL, "capital.own": "none", "cores-kept": 0}
    play = settled(at_war(PERSON, taken=(0, 3), lost=(1, 0)), answers)
    assert (play.mat("large small occupied"), play.bot.claims) == ((2, 5, 0), [])


@pytest.mark.parametrize(("cores", "mat"), [(0, (1, 8)), (2, (2, 9))])
def test_a_claim_in_an_area_now_wholly_owned_is_fulfilled(cores, mat):
    play = at_war(taken=(0, 1), overrun=True, claims=[Claim(1), Claim(2)], unrest=3, cores=cores)
    settled(play, {"peace-2": True, "fulfilled": [2], "unrest-there": 2})
    assert (play.mat("prestige unrest claims"), play.mat("cores power")) == ((1 + 2, 1, [Claim(1)]), mat)


def test_each_war_comes_up_once():
    play = at_war(PERSON, taken=(0, 1))
    play.bot.wars += [Bond(), Bond(seat=None)]
    settled(play, {"peace-5": False, "deployed": 2, "peace-19": False})
    assert (play.path.count("peace 1"), enemies(play.bot), play.bot.prestige) == (3, [PERSON], -2)


def test_towns_occupied_by_hand_are_asked_for():
    play = at_war(PERSON, occupied=1).at("peace start").script({"peace-1": [0, 0, 0, 1]})
    assert (play.asking, play.bot.wars[0].lost_small) == ("peace-5", 1)


def test_peace_rests_the_allies_and_ends_the_defence_of_the_hre():
    play = at_war(PERSON, emperor=0, allies=[Bond(active=True)])
    play.game.defending_hre = True
    settled(play, {})
    assert (play.bot.allies, play.game.defending_hre) == ([Bond()], False)


def offered(play, answers):
    play.start("make-peace", PERSON).script(answers)
    assert play.done, play.asking
    return play


def test_a_person_at_peace_is_asked_nothing():
    assert offered(at_war(), {}).asked == []


def test_a_person_need_not_offer_anything():
    assert enemies(offered(at_war(PERSON, taken=(0, 1)), {"offer": "none"}).bot) == [PERSON]


def test_no_offer_is_asked_for_when_the_war_is_about_to_end_by_itself():
    assert offered(at_war(PERSON), {}).asked == []


def test_a_war_that_goes_on_is_announced():
    assert settled(at_war(lost=(0, 1)), {}).headline == "Austria and the NPR stay at war"


def test_a_calm_bot_declines_white_peace_without_further_questions():
    assert offered(at_war(PERSON, taken=(0, 1)), {"offer": "white"}).steps == ["declines"]


@pytest.mark.parametrize(("deployed", "mat"), [(2, (4, -1)), (1, (5, 0))])
def test_a_weary_bot_accepts_white_peace_unless_it_can_enforce_more(deployed, mat):
    play = offered(at_war(PERSON, taken=(0, 1), unrest=2), {"offer": "white", "deployed": deployed})
    assert play.mat("small prestige") == mat


def test_a_bot_accepts_a_persons_present_borders_with_equal_armies_and_occupations():
    answers = {"offer": "board", "deployed": 3, **NO_CAPITAL, "capital.own": "none"}
    play = offered(at_war(PERSON, taken=(0, 1), lost=(0, 1)), answers)
    assert (play.mat("small occupied wars"), truces(play.bot)) == ((4, 0, []), [PERSON])


@pytest.mark.parametrize(("lost", "answers"), [((0, 1), {"deployed": 2}), ((0, 0), {})])
def test_it_declines_the_present_borders_otherwise(lost, answers):
    assert offered(at_war(PERSON, taken=(0, 1), lost=lost), {"offer": "board", **answers}).steps == ["declines"]


def test_a_person_enforces_peace_and_the_bot_claims_what_it_lost():
    answers = {"offer": "enforce", "kept-by-person": "0+1", "kept-by-bot": "none", "peace-penalty": 3}
    play = offered(at_war(PERSON, taken=(0, 1), lost=(1, 1)), answers)
    assert (play.mat("large small occupied prestige wars"), len(play.bot.claims)) == ((2, 3, 0, -3, []), 1)


def test_a_person_treats_with_each_enemy_bot():
    play = at_war(PERSON, "bpb", taken=(0, 1))
    play.seats[2].wars = [Bond(seat=PERSON, taken_small=1)]
    assert offered(play, {"offer": Each("none", "none")}).asked == ["offer", "offer"]
