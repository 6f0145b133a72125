"""What the player has said is not asked blank again, and what cannot matter is not asked."""

import pytest

from plancia.games.europa.state import Bond, Claim, Scratch
from plancia.games.europa.targets.chart import Target
from plancia.ui.i18n import say
from tests.games.europa.war.fronts import at_war, on_screen, played
from tests.support.europa import BOT, PERSON, change, position


def next_turn(play):
    play.game.turn = Scratch()
    play.asked.clear()
    return play


def proposed(play):
    """The number that is filled in, or the option that comes first."""
    if hasattr(play.question, "amounts"):
        return [amount.start for amount in play.question.amounts]
    return [option.id for option in play.question.options if option.main]


def declared_on_savoy(strength):
    play = position(manpower=8)
    play.game.turn.target = Target("Savoy")
    play.at("military 8").script({"strength": strength, "defenders": []})
    play.bot.army_on_map = False
    return next_turn(play)


def occupy(play, *, large=0, small=0):
    change(play.bot.wars[0], taken_large=large, taken_small=small)
    change(play.bot, large=play.bot.large + large, small=play.bot.small + small)
    return play


@pytest.mark.parametrize(("strength", "army"), [(1, 3), (2, 8)])
def test_an_nprs_strength_decides_the_recruiting_of_later_turns_unasked(strength, army):
    play = declared_on_savoy(strength)
    play.bot.army = 3  # twice 1, but not twice 2
    assert (play.at("military 1").asking, play.bot.army) == ("military-22", army)


def test_at_the_peace_half_of_that_strength_leaves_only_the_capital_to_ask():
    play = occupy(declared_on_savoy(6), large=1, small=1).at("peace start")
    assert (play.asking, say(play.question.text)) == ("holds-capital", "Does it occupy the Capital of Savoy?")
    assert play.answer(True).asking == "peace-3"


def test_less_than_half_of_that_strength_asks_nothing_about_annexing():
    play = occupy(declared_on_savoy(7), large=1, small=1).at("peace start")
    assert (play.asking, "peace 3" in play.path) == ("capital.enemy", False)


def test_a_capital_that_is_not_occupied_is_asked_about_once():
    play = occupy(declared_on_savoy(6), large=1, small=1).at("peace start").answer(False)
    assert play.asking == "cores-kept"


def test_a_remembered_strength_can_be_overruled_at_the_peace():
    play = occupy(declared_on_savoy(7), large=1, small=1).at("peace start").overrule("strength-before-war")
    assert proposed(play) == [7]
    assert play.answer(6).asking == "holds-capital"


def test_a_remembered_strength_can_be_corrected_on_the_mat():
    play = declared_on_savoy(7).correct(f"wars-names:{BOT}", "Savoy", False, [5])
    assert play.bot.wars[0].strength == 5


def test_the_key_for_nothing_cannot_give_an_npr_a_strength_of_0_for_a_whole_war():
    assert not at_war(manpower=8).at("military 1").question.accepts([0])


def test_a_strength_first_given_in_mid_war_is_kept_too():
    play = at_war(manpower=8).at("military 1").script({"strength": 1})
    assert next_turn(play).at("military 16").asking == "military-20-siege"


def test_a_second_npr_enemy_asks_again_from_the_strength_given():
    play = declared_on_savoy(6)
    play.bot.wars.append(Bond())
    play.bot.army = 3
    assert (play.at("military 1").asking, proposed(play)) == ("strength", [6])


@pytest.mark.parametrize(("strength", "asks"), [(3, None), (4, "overrun")])
def test_occupying_an_nprs_whole_strength_overruns_it(strength, asks):
    play = declared_on_savoy(strength)
    play.bot.army_on_map = True
    play.at("siege 1").script({"siege.enemy": "1+1"})
    assert (play.asking, play.bot.wars[0].overrun) == (asks, asks is None)


def test_a_target_that_was_too_strong_comes_back_with_its_strength():
    play = position(claims=[Claim(2)]).at("military 2a")
    play.answer(2).script({"military-2b": "npr", "military-7": True, "strength": 8})  # twice the Manpower of 4
    assert not play.bot.wars
    next_turn(play).at("military 2a").answer(2)
    assert proposed(play) == ["npr"]
    assert proposed(play.script({"military-2b": "npr", "military-7": True})) == [8]


def test_a_claim_laid_on_an_opponent_proposes_that_opponent():
    play = position()
    play.game.turn.target = Target(seat=PERSON)
    played(play, "military 6d", {})
    assert proposed(next_turn(play).at("military 2a").answer(1)) == [str(PERSON)]


def test_a_persons_strength_is_asked_each_turn_from_the_last():
    play = at_war(PERSON, manpower=8).at("military 1").script({"strength": 1})
    assert (next_turn(play).at("military 1").asking, proposed(play)) == ("strength", [1])


def test_the_invaders_counted_for_the_chart_are_proposed_for_the_battle():
    play = on_screen(at_war(PERSON, army=8, manpower=8, army_on_map=True, power=1))
    play.at("defend 1").script({"invaders": 4, "defend-14": True})
    assert (play.asking, proposed(play)) == ("units", [4])


def test_the_smallest_force_is_fought_without_counting_it_again():
    play = on_screen(at_war(army=4)).at("defend 1").script({"invaders": 2, "defend-12": False})
    assert (play.asking, play.game.battles[0].foe.start) == ("losses", 2)


def test_the_same_rebels_are_counted_once_a_round():
    play = position(rebels=5, army=4, power=1).at("defend 1").script({"invaders": 5})
    assert next_turn(play).at("defend 1").asking == "defend-18"
    play.game.round += 1
    assert (next_turn(play).at("defend 1").asking, proposed(play)) == ("invaders", ["5"])


def no_token_next_door(**fields):
    play = position(**fields).at("military 3")
    return next_turn(play.answer("none" if play.bot.marriages else False))


@pytest.mark.parametrize("marriages", [[], [Bond()]])
def test_battlegrounds_are_asked_once_until_an_event_is_taken(marriages):
    play = no_token_next_door(marriages=marriages)
    assert play.at("military 3").asking.startswith("targets.")
    play.seats[PERSON].event_taken = True
    assert "Last time: N" in say(play.at("military 3").question.hint)


def test_a_correction_of_the_map_turns_a_sure_answer_into_a_proposal():
    play = no_token_next_door().correct(f"rebels:{BOT}", [1])
    assert say(play.at("military 3").question.hint) == "Last time: No."


def test_a_sea_battle_starts_from_the_last_ships_ports_and_admiral():
    play = at_war(PERSON, ships=1)
    play.start("naval-battle", BOT, "person", PERSON).script({"ships": 3, "ports": 1, "admiral": True})
    play.bot.ships = 1
    assert proposed(play.start("naval-battle", BOT, "person", PERSON)) == [3]
    assert proposed(play.answer(3)) == ["1"]
    assert say(play.answer(1).question.hint) == "Last time: Yes."


def test_dissent_starts_from_the_last_rounds_bots():
    play = position("bbp").start("dissent").answer([1])
    assert play.start("dissent").question.start == ("1",)


def test_dissent_is_not_asked_of_a_bot_whose_towns_all_have_unrest():
    assert position(unrest=6).start("dissent").done


def marching(units, **fields):
    play = on_screen(at_war(army_on_map=True, manpower=12, **fields))
    return play.at("military 24").script({"units-met": units})


@pytest.mark.parametrize(("units", "asks"), [(0, None), (2, "losses"), (3, "link")])
def test_capacity_is_asked_only_if_the_3_units_that_always_stand_could_fall(units, asks):
    assert marching(units, army=8).asking == asks


@pytest.mark.parametrize(("units", "asks"), [(8, "losses"), (9, "capacity")])
def test_over_a_naval_bridge_only_if_the_9_that_always_stand_could_fall(units, asks):
    assert marching(units, army=12, ships=1).script({"link": "bridge"}).asking == asks


def test_on_screen_too_at_most_9_cross_a_naval_bridge_into_battle():
    play = marching(9, army=12, ships=1).script({"link": "land", "bridge": True, "losses": 9})
    assert (play.game.battles[0].result, play.bot.army, play.bot.army_on_map) == ("lost", 3, False)


@pytest.mark.parametrize(
    ("start", "foes"),
    [
        (("chart-step", BOT, "defend 19"), {"units": 5}),
        (("chart-step", BOT, "military 14"), {"units-met": 5}),
        (("invasion", BOT), {"invasion": 5}),
    ],
)
def test_on_screen_too_only_its_military_capacity_plus_3_fight_without_a_link(start, foes):
    play = on_screen(at_war(army_on_map=True, army=8, manpower=8, capacity_checked=False)).start(*start)
    play.script({**foes, "link": "none", "capacity": 1, "losses": 4})
    assert (play.game.battles[0].result, play.bot.army) == ("lost", 4)


def test_against_an_opponent_every_unit_counts():
    play = on_screen(at_war(PERSON, army_on_map=True, army=4)).at("military 24").script({"units-met": 1})
    assert play.asking == "link"


def test_an_army_that_only_advances_is_not_asked_for_its_capacity():
    assert on_screen(at_war(army_on_map=True, army=4)).at("military 27").done


def test_the_strongest_enemy_is_not_asked_when_the_bot_cannot_recruit():
    play = at_war(1, "bpp", power=3)
    play.bot.wars.append(Bond(seat=2))
    assert play.at("military 15").asking == "military-22"


@pytest.mark.parametrize(("ships", "asks"), [(1, None), (2, "ally")])
def test_no_ally_is_asked_for_against_a_ship_that_cannot_score_2_artillery(ships, asks):
    play = on_screen(at_war(ships=1, allies=[Bond(active=True)]))
    assert play.start("naval-battle", BOT, "npr", None).script({"ships": ships}).asking == asks


def test_a_question_on_peace_names_its_war():
    play = occupy(declared_on_savoy(7), small=1).at("peace start")
    assert "Savoy" in say(play.question.topic)


def test_a_fulfilled_claims_question_names_its_area():
    play = position(claims=[Claim(2, "Milan")], unrest=1).start("fulfil-claims", BOT).answer([2])
    assert say(play.question.hint) == "Where Claim 2 (Milan) stood."
