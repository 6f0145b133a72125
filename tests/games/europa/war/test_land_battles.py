"""Land battles, with typed results and with the faces of the dice entered."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plancia.games.europa.state import Bond
from plancia.games.europa.war.battle import in_turn
from tests.games.europa.war.fronts import at_war, own_turn
from tests.support.europa import BOT, PERSON, Each, change, position

FACES = {"battle_dice": {"infantry": ["infantry", "infantry", "double", "double", "cavalry", "blank"]}}
IN_THE_FIELD = {"army_on_map": True, "army": 8, "manpower": 8}


def ideas(count):
    return {"administrative": 0, "diplomatic": 0, "military": count}


def fight(play, kind, seat=None, units=0):
    return play.start("land-battle", BOT, kind, seat, units)


def dice(play):
    return play.question.text.values["n"]


def seats(play):
    battle = play.game.battles[-1]
    return tuple([force.seat for force in side] for side in (battle.ours, battle.theirs))


def left(play):
    battle = play.game.battles[-1]
    return tuple([force.left for force in side] for side in (battle.ours, battle.theirs))


def result(play):
    return play.game.battles[-1].result


@pytest.mark.parametrize(("hits", "mat"), [(2, (1, True, 0, 10)), (3, (0, False, 3, 9))])
def test_worked_example_9_rebels(hits, mat):
    play = fight(own_turn(position(army_on_map=True, rebels=5)), "rebels", units=5)
    assert dice(play) == 5
    assert play.answer(hits).mat("army army_on_map rebels power") == mat


@pytest.mark.parametrize(("preset", "left"), [("summary", 4), ("later", 0)])
def test_npr_units_that_win(preset, left):
    play = fight(at_war(army_on_map=True, preset=preset), "npr", units=4).answer(3)
    assert (result(play), play.game.battles[0].foe.left, play.bot.army_on_map) == ("lost", left, False)


def test_one_surviving_unit_removes_every_npr_unit():
    play = fight(at_war(army_on_map=True), "npr", units=9).answer(2)
    assert (result(play), play.game.battles[0].foe.left, play.bot.army) == ("won", 0, 1)


def test_only_the_first_victory_of_its_turn_pays():
    play = own_turn(at_war(**IN_THE_FIELD, ships=1))
    assert fight(play, "npr", units=1).answer(0).bot.power == 10
    assert fight(play, "npr", units=1).answer(0).bot.power == 10
    assert play.start("naval-battle", BOT, "npr", None).answer(1).bot.power == 10


def test_a_victory_in_anothers_turn_pays_nothing():
    play = own_turn(at_war(**IN_THE_FIELD))
    play.game.active = PERSON
    assert fight(play, "npr", units=1).answer(0).bot.power == 9


@pytest.mark.parametrize(("count", "rolled"), [(0, 5), (1, 6), (3, 6)])
def test_against_an_opponent_it_rolls_5_dice_or_6_with_a_military_idea(count, rolled):
    assert dice(fight(at_war(PERSON, **IN_THE_FIELD, ideas=ideas(count)), "person", PERSON, 4)) == rolled


def test_rounds_repeat_until_one_side_is_gone():
    play = fight(own_turn(at_war(PERSON, **IN_THE_FIELD)), "person", PERSON, 5)
    play.script({"hits": Each(2, 3), "person-hits": Each(3, 1), "retreat": "on"})
    assert (result(play), len(play.game.battles[0].rounds), play.mat("army power")) == ("won", 2, (4, 10))


def test_a_bot_never_retreats_and_leaves_the_map_when_beaten():
    play = fight(at_war(PERSON, army_on_map=True), "person", PERSON, 9)
    play.script({"hits": Each(0, 1), "person-hits": Each(2, 1), "retreat": "on"})
    assert (result(play), play.mat("army army_on_map reserve")) == ("lost", (0, False, 4))


def test_a_person_who_retreats_loses():
    play = fight(at_war(PERSON, **IN_THE_FIELD), "person", PERSON, 5)
    assert result(play.script({"hits": 1, "person-hits": 1, "retreat": "retreat"})) == "won"


def test_when_both_sides_fall_nobody_wins():
    play = fight(own_turn(at_war(PERSON, army_on_map=True)), "person", PERSON, 3).answer(3, 3)
    assert (result(play), play.bot.power) == ("drawn", 9)


def test_two_bots_each_roll_their_own_dice_and_the_active_one_is_paid():
    play = own_turn(at_war(1, "bb", army_on_map=True, foe={**IN_THE_FIELD, "ideas": ideas(1)}))
    play.game.active = 1
    assert (dice(fight(play, "bot", 1)), dice(play.answer(2))) == (5, 6)
    play.answer(3)
    assert (play.mat("army army_on_map power"), play.mat("army power", 1)) == ((0, False, 9), (6, 10))


def test_beside_an_npr_the_losses_are_shared():
    play = fight(at_war(PERSON, **IN_THE_FIELD, allies=[Bond()]), "person", PERSON, 4)
    play.script({"ally": "npr", "units": 3, "hits": 4, "person-hits": 3})
    assert (result(play), [force.left for force in play.game.battles[0].ours], play.bot.army) == ("won", [6, 2], 6)


def test_the_share_of_the_losses_can_be_overruled():
    play = fight(at_war(PERSON, **IN_THE_FIELD, allies=[Bond()]), "person", PERSON, 4)
    play.script({"ally": "npr", "units": 3, "hits": 4, "person-hits": 3})
    assert play.overrule("share").answer(0).bot.army == 8


def test_an_ally_outside_the_war_is_not_offered_against_an_npr():
    assert fight(at_war(**IN_THE_FIELD, allies=[Bond()]), "npr", units=2).asking == "losses"


def test_beside_another_bot_the_larger_army_defends_with_either_ones_idea():
    play = at_war(PERSON, "bpb", army_on_map=True, ideas=ideas(1))
    change(play.seats[2], **IN_THE_FIELD, wars=[Bond(seat=PERSON)])
    fight(play, "person", PERSON, 4).script({"ally": 2})
    assert (play.question.seat, dice(play)) == (2, 6)
    assert (play.answer(4, 3).bot.army, play.seats[2].army) == (2, 6)


def test_beside_a_person_the_person_is_main_defender():
    play = at_war(2, "bpb", **IN_THE_FIELD, foe={"army_on_map": True})
    play.seats[2].wars.append(Bond(seat=PERSON))
    fight(play, "bot", 2).script({"ally": PERSON, "units": 2})
    assert play.asking == "person-hits"
    assert (result(play.answer(3, 0)), play.seats[2].army) == ("won", 0)


def test_a_person_who_is_not_in_the_war_is_not_asked_about():
    assert fight(at_war(2, "bpb", **IN_THE_FIELD, foe={"army_on_map": True}), "bot", 2).asking == "hits"


def test_a_bot_that_another_attacks_can_defend_beside_a_person():
    play = at_war(2, "bpb", **IN_THE_FIELD, foe={"army_on_map": True})
    play.bot.wars.append(Bond(seat=PERSON))
    fight(play, "bot", 2).script({"foe-ally": PERSON, "units": 2, "hits": 0})
    assert (seats(play), play.asking) == (([BOT], [2, PERSON]), "person-hits")


def beside_a_person_against_6_npr_units():
    play = at_war(army_on_map=True, army=4, allies=[Bond(seat=PERSON)])
    return fight(play, "npr", units=6).script({"ally": PERSON, "units": 2})


def test_against_an_npr_a_person_beside_the_bot_rolls_normal_rounds():
    play = beside_a_person_against_6_npr_units()
    assert (play.asking, play.question.text.values["side"].key) == ("person-hits", "europa.realm.castile")
    play.answer(1, 1)
    assert (left(play), result(play), play.asking) == (([3, 2], [5]), "", "retreat")


def test_an_outnumbered_npr_may_retreat_and_leaves_the_map():
    play = beside_a_person_against_6_npr_units().answer(3, 0, "retreat")
    assert (result(play), play.done, play.bot.army) == ("won", True, 4)
    assert "Remove 3 units of an NPR. An NPR’s forces leave" in play.log


def test_when_the_person_retreats_the_bot_stays_and_settles_it_in_one_roll():
    play = beside_a_person_against_6_npr_units().answer(0, 0, "retreat")
    assert (play.asking, dice(play)) == ("losses", 6)
    battle = play.answer(3).game.battles[-1]
    assert (battle.result, play.bot.army, battle.ours[1].left) == ("won", 1, 2)


def test_a_bot_and_an_npr_fight_all_8_units_of_two_bots():
    play = at_war(1, "bbb", **IN_THE_FIELD, allies=[Bond(active=True)], foe={"army_on_map": True, "army": 4})
    play.bot.wars.append(Bond(seat=2))
    change(play.seats[2], army_on_map=True, army=4, wars=[Bond(seat=BOT)])
    fight(play, "bot", 1).script({"ally": "npr", "units": 3, "foe-ally": 2})
    assert (seats(play), left(play)) == (([BOT, None], [1, 2]), ([8, 3], [4, 4]))
    play.script({"hits": Each(5, 0)})
    assert (result(play), [bot.army for bot in play.seats]) == ("", [8, 1, 2])


def test_three_on_a_side_take_losses_in_turn_from_the_largest():
    play = at_war(PERSON, "bpb", army_on_map=True, allies=[Bond()])
    change(play.seats[2], **IN_THE_FIELD, wars=[Bond(seat=PERSON)])
    fight(play, "person", PERSON, 9).script({"ally": 2, "more-allies": "npr", "units": 1, "hits": 0, "person-hits": 6})
    assert left(play)[0] == [3 - 2, 8 - 3, 1 - 1]


def test_an_enemy_npr_defends_beside_a_person():
    play = at_war(PERSON, **IN_THE_FIELD)
    play.bot.wars.append(Bond())
    fight(play, "person", PERSON, 2).script({"foe-ally": "npr", "units": 3, "hits": 5, "person-hits": 0})
    assert (result(play), left(play)) == ("won", ([8], [0, 0]))


def test_rebels_and_an_npr_together_cost_a_die_for_each_unit():
    play = fight(at_war(army_on_map=True, rebels=4), "npr", units=2).script({"foe-ally": "rebels", "units": 3})
    assert dice(play) == 5
    assert (play.answer(3).bot.rebels, result(play)) == (4 - 2, "lost")


@pytest.mark.parametrize("beside", ["ours", "theirs"])
def test_an_allied_bots_capacity_is_checked_before_it_fights(beside):
    play = at_war(PERSON, "bpb", **IN_THE_FIELD)
    enemy = PERSON if beside == "ours" else BOT
    change(play.seats[2], army_on_map=True, army=12, manpower=12, capacity_checked=False, wars=[Bond(seat=enemy)])
    fight(play, "person", PERSON, 4).answer(2).script({"link": "none", "capacity": 2})
    ally = getattr(play.game.battles[-1], beside)[1]
    assert (ally.left, ally.idle, play.asking) == (2 + 3, 7, "hits")


def test_a_bot_that_falls_beside_a_surviving_npr_is_not_said_to_have_units_left():
    play = at_war(army_on_map=True, army=1, allies=[Bond(active=True)])
    fight(play, "npr", units=4).script({"ally": "npr", "units": 3, "losses": 2})
    assert (result(play), play.mat("army army_on_map"), left(play)[0]) == ("won", (0, False), [0, 2])
    assert ("army-survives" in play.reasons, play.reasons[-1]) == (False, "ally-survives")


def test_an_nprs_defenders_are_placed_in_a_step():
    play = fight(at_war(**IN_THE_FIELD), "npr", units=3)
    assert "Put 3 NPR units in that Area" in play.log


@given(st.lists(st.integers(0, 12), min_size=1, max_size=5), st.integers(0, 40))
def test_losses_in_turn_add_up_and_spare_no_force_by_more_than_one(sizes, hits):
    losses = in_turn(sizes, hits)
    assert sum(losses) == min(hits, sum(sizes))
    assert all(lost == size or max(losses) - 1 <= lost < size for lost, size in zip(losses, sizes, strict=True))


def test_a_battle_that_a_person_starts_puts_the_army_on_the_map():
    play = at_war(PERSON, army=4).start("battle-tool")
    play.script({"where": "land", "foe": PERSON, "link": "land", "units": 2, "hits": 2, "person-hits": 1})
    assert (play.done, result(play), play.mat("army army_on_map")) == (True, "won", (3, True))


def rolling(play):
    play.app_rolls = True
    return play


@pytest.mark.parametrize("seed", range(6))
def test_with_entered_faces_double_infantry_is_one_loss_against_rebels(seed):
    play = fight(rolling(position(**IN_THE_FIELD, rebels=6, options=FACES, seed=seed)), "rebels", units=6)
    faces = play.game.battles[0].rounds[0].theirs.faces
    assert (play.done, len(faces), play.bot.army) == (True, 6, 8 - faces.count("infantry") - faces.count("double"))


@pytest.mark.parametrize("seed", range(6))
def test_with_entered_faces_it_scores_hits_and_wounds_a_leader(seed):
    play = rolling(at_war(PERSON, army_on_map=True, army=12, manpower=12, options=FACES, seed=seed))
    battle = fight(play, "person", PERSON, 20).script({"person-hits": 0}).game.battles[0]
    faces = battle.rounds[0].ours.faces
    assert (len(faces), battle.foe.left) == (5, 20 - faces.count("infantry") - faces.count("double"))
    wounds = [event.text.values["n"] for event in play.events if event.text.key == "war.step.wounds"]
    assert sum(wounds) == faces.count("double") // 2


@pytest.mark.parametrize(("rulings", "hits"), [({}, 1), ({"double_infantry_hits": 2}, 2)])
def test_a_double_infantry_is_one_hit_unless_the_setting_makes_it_two(rulings, hits):
    dice = {"battle_dice": {"infantry": ["double"] * 3 + ["blank"] * 3}}
    play = rolling(at_war(PERSON, army_on_map=True, army=12, manpower=12, options=dice, rulings=rulings))
    volley = fight(play, "person", PERSON, 20).script({"person-hits": 0}).game.battles[0].rounds[0].ours
    assert volley.hits == hits * volley.faces.count("double") > 0


def test_with_entered_faces_two_bots_fight_it_out_unasked():
    play = fight(rolling(at_war(1, "bb", **IN_THE_FIELD, foe=IN_THE_FIELD, options=FACES)), "bot", 1)
    assert (play.done, play.asked, min(bot.army for bot in play.seats)) == (True, [], 0)


def test_a_player_who_rolls_real_dice_types_the_result_even_with_faces_entered():
    assert fight(at_war(**IN_THE_FIELD, options=FACES), "npr", units=2).asking == "losses"


def test_faces_that_can_never_hit_are_not_rolled_for_ever():
    blank = {"battle_dice": {"infantry": ["blank"] * 6}}
    assert fight(rolling(at_war(1, "bb", **IN_THE_FIELD, foe=IN_THE_FIELD, options=blank)), "bot", 1).asking == "hits"


def test_an_army_corrected_between_rounds_fights_on_with_what_the_mat_shows():
    play = fight(at_war(PERSON, army=4, army_on_map=True), "person", PERSON, 4).script({"hits": 1, "person-hits": 1})
    play.correct("army:0", [1]).script({"retreat": "on", "hits": 1, "person-hits": 1})
    assert (play.done, play.game.battles[-1].result, play.bot.army) == (True, "lost", 0)


def test_a_capacity_corrected_in_mid_battle_counts_the_units_that_have_fallen():
    play = fight(at_war(PERSON, **IN_THE_FIELD), "person", PERSON, 4).script({"hits": 1, "person-hits": 2})
    [force] = play.correct("army_place:0", True, "", [5]).game.battles[-1].ours
    assert (force.start, force.left, force.idle) == (5, 3, 3)


def test_an_army_corrected_before_the_single_roll_takes_its_losses_from_the_new_size():
    play = fight(at_war(army=2, army_on_map=True), "npr", units=4).correct("army:0", [4]).script({"losses": 3})
    assert (play.game.battles[-1].result, play.bot.army) == ("won", 1)


def test_an_army_corrected_to_nothing_rolls_no_dice():
    play = fight(at_war(army_on_map=True), "npr", units=4).correct("army:0", [0])
    assert (play.done, play.game.battles[-1].result) == (True, "lost")


def test_with_an_npr_on_each_side_the_steps_say_which_one_they_mean():
    play = fight(at_war(army_on_map=True, allies=[Bond(active=True)]), "npr", units=4)
    play.script({"ally": "npr", "units": 2, "losses": 2})
    steps = ("Put 2 units of the allied NPR", "Put 4 NPR units", "1 unit of the allied NPR", "4 units of an NPR")
    assert [step for step in steps if step not in play.log] == []
