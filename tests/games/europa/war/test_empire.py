"""A bot as Emperor, and bots as members of the HRE."""

import pytest

from plancia.games.europa.mat import manpower_due
from plancia.games.europa.state import Bond
from plancia.games.europa.targets.chart import Target
from tests.games.europa.war.fronts import NPR, enemies
from tests.support.europa import BOT, FACTS, PERSON, change, position

MEMBER = 2


def empire(seats="bpb", authority=3, emperor=BOT, **fields):
    play = position(seats, emperor=emperor, **{"manpower": 3, **fields})
    play.game.authority = authority
    change(play.seats[MEMBER], hre_member=True, manpower=3)
    return play


def rolled(authority, roll, electors=True):
    play = empire(authority=authority).start("authority").answer(roll)
    return play if play.done else play.script({"electors": electors})


def attack(play, target, aggressor=PERSON, **answers):
    play.start("declaration-tool").script({"aggressor": aggressor, "war-target": target, **answers})
    assert play.done, play.asking
    return play


@pytest.mark.parametrize(("authority", "after"), [(3, [2, 3, 3, 3, 4, 4]), (6, [5, 5, 5, 5, 6, 6])])
def test_worked_example_2_the_authority_roll(authority, after):
    assert [rolled(authority, roll).game.authority for roll in range(1, 7)] == after


@pytest.mark.parametrize(("authority", "power"), list(enumerate([0, 0, 1, 1, 2, 2, 3])))
def test_the_new_authority_pays_power_and_at_6_prestige(authority, power):
    play = rolled(authority - 1, 6) if authority else rolled(1, 1)
    assert (play.game.authority, play.mat("power prestige")) == (authority, (9 + power, authority == 6))


def test_authority_is_capped_by_the_elector_areas():
    play = rolled(3, 6, electors=False)
    assert (play.game.authority, play.bot.power) == (3, 10)


@pytest.mark.parametrize("emperor", [None, PERSON])
@pytest.mark.parametrize("procedure", ["authority", "imperial-influence"])
def test_other_emperors_are_left_to_the_main_rules(emperor, procedure):
    play = empire(emperor=emperor).start(procedure)
    assert (play.done, play.events) == (True, [])


def test_authority_adds_to_the_emperors_manpower_alone():
    play = empire(large=1, small=7)
    assert [manpower_due(FACTS, play.game, play.seats[seat]) for seat in (BOT, MEMBER)] == [8, 4]


def test_imperial_influence_is_placed_by_three_priorities_and_their_tie_breaks():
    play = empire(authority=4).start("imperial-influence")
    assert play.reasons == [f"imperial-influence.{rank}" for rank in (1, 2, 3, "ties")]
    assert "place 4 cubes" in play.log


def test_the_emperor_defends_an_npr_subject_and_members_pay_1():
    play = attack(empire(), "npr", defenders=["subject"])
    assert (play.bot.power, enemies(play.bot), play.game.defending_hre) == (9 + 3 + 1, [PERSON], True)
    assert play.mat("power wars", MEMBER) == (8, [])


def test_a_realm_outside_the_hre_is_not_defended():
    play = attack(empire(), "npr", defenders=[])
    assert (play.bot.wars, play.game.defending_hre, play.seats[MEMBER].power) == ([], False, 9)


def test_a_member_already_at_war_pays_nothing():
    play = empire()
    play.seats[MEMBER].wars = [Bond()]
    assert attack(play, "npr", defenders=["subject"]).seats[MEMBER].power == 9


def test_an_outsiders_attack_on_a_member_is_defended_unasked_even_in_another_war():
    play = attack(empire(wars=[Bond()]), MEMBER)
    assert (play.bot.power, enemies(play.bot), play.seats[MEMBER].power) == (12, [NPR, PERSON], 10)


@pytest.mark.parametrize(("picked", "wars"), [(["subject"], [PERSON]), ([], [])])
def test_a_member_is_defended_from_a_member_without_a_casus_belli(picked, wars):
    play = empire()
    play.seats[PERSON].hre_member = True
    assert enemies(attack(play, MEMBER, defenders=picked).bot) == wars


def test_a_member_is_defended_from_an_npr():
    play = attack(empire(), MEMBER, "npr", defenders=["subject"])
    assert (play.bot.power, enemies(play.bot)) == (12, [NPR])


def test_an_emperor_allied_to_the_member_mobilises_once():
    play = empire(manpower=20, level="easy", allies=[Bond(seat=MEMBER)])
    play.seats[MEMBER].allies = [Bond(seat=BOT)]
    assert attack(play, MEMBER).mat("power spent army") == (11, 1, 10)


def test_an_emperor_allied_to_an_npr_subject_gains_1_once():
    play = attack(empire(allies=[Bond()]), "npr", defenders=[BOT, "subject"])
    assert (play.bot.power, enemies(play.bot)) == (13, [PERSON])


def test_an_emperor_in_the_hre_defends_it_when_attacked_itself():
    assert attack(empire(hre_member=True), BOT).bot.power == 13


def test_an_emperor_already_defending_gains_no_authority_again():
    play = empire(wars=[Bond()])
    play.game.defending_hre = True
    attack(play, "npr", defenders=["subject"])
    assert (play.bot.power, enemies(play.bot), play.seats[MEMBER].power) == (10, [NPR, PERSON], 9)


def test_an_emperor_does_not_defend_against_itself():
    assert not attack(empire(), MEMBER, BOT).game.defending_hre


@pytest.mark.parametrize(("defends", "wars", "power"), [(True, [NPR, PERSON], 8), (False, [NPR], 9)])
def test_a_person_as_emperor_chooses(defends, wars, power):
    play = attack(empire(emperor=PERSON), "npr", BOT, defenders=["subject"], **{"emperor-defends": defends})
    assert (enemies(play.bot), play.seats[MEMBER].power) == (wars, power)


def test_an_npr_emperor_joins_against_a_bot():
    play = empire(emperor=None)
    play.game.turn.target = Target()
    play.at("military 9").script({"defenders": ["subject"]})
    assert (enemies(play.bot), play.seats[MEMBER].power) == ([NPR, NPR], 8)


def test_members_pay_each_time_an_npr_emperor_defends():
    play = attack(attack(empire(emperor=None), "npr", defenders=["subject"]), "npr", defenders=["subject"])
    assert play.seats[MEMBER].power == 7


def test_an_npr_emperors_defence_does_not_outlast_its_round():
    play = attack(empire(emperor=None), "npr", defenders=["subject"])
    assert play.game.defending_hre
    assert not play.start("reset-status").game.defending_hre


@pytest.mark.parametrize("target", ["npr", PERSON])
def test_after_an_npr_emperors_defence_a_bot_emperor_gains_its_authority_and_members_pay(target):
    play = empire("bpbp", emperor=None)
    play.seats[PERSON].hre_member = True
    attack(play, "npr", 3, defenders=["subject"]).correct("emperor", str(BOT))
    attack(play, target, 3, **({"defenders": ["subject"]} if target == "npr" else {}))
    assert (play.bot.power, play.seats[MEMBER].power) == (9 + 3 + (target == "npr"), 9 - 1 - 1)


@pytest.mark.parametrize(("target", "power"), [(MEMBER, 12), (BOT, 13)])
def test_a_defence_left_marked_by_an_emperor_at_peace_counts_afresh(target, power):
    play = empire(hre_member=True)
    play.game.defending_hre = True
    assert attack(play, target).bot.power == power


def test_a_bot_emperor_at_war_goes_on_defending_into_the_next_round():
    assert attack(empire(), MEMBER).start("reset-status").game.defending_hre


def test_without_authority_the_emperor_does_not_defend():
    assert attack(empire(authority=0), MEMBER).bot.wars == []


def test_an_emperor_that_defends_an_npr_subject_calls_its_own_allies():
    play = attack(empire(allies=[Bond()]), "npr", defenders=["subject"], **{"adjacent-allies": [0]})
    assert play.bot.power == 9 + 3 + 2 + 1
