"""Declarations of war, calls to arms and what an attacked bot does at once."""

import pytest

from plancia.games.europa.state import Bond
from plancia.games.europa.targets.chart import Target
from tests.games.europa.war.fronts import NPR, at_war, enemies
from tests.support.europa import BOT, PERSON, change, position


def declared(play, aggressor, target, **answers):
    answers = {key.replace("_", "-"): value for key, value in answers.items()}
    play.start("declaration-tool").script({"aggressor": aggressor, "war-target": target, **answers})
    assert play.done, play.asking
    return play


@pytest.mark.parametrize(("preset", "power"), [("summary", 3), ("later", 4)])
def test_worked_example_7_attacked(preset, power):
    play = position(level="easy", preset=preset, power=1, army=2, manpower=10, allies=[Bond()])
    declared(play, PERSON, BOT, adjacent_allies=[0])
    assert (play.mat("power army"), play.bot.allies[0].active, enemies(play.bot)) == ((power, 9), True, [PERSON])


@pytest.mark.parametrize(
    ("level", "floor", "units"), [("easy", 3, 7), ("normal", 5, 9), ("hard", 6, 9), ("very-hard", 7, 11)]
)
def test_the_target_is_topped_up_and_recruits_for_1(level, floor, units):
    play = declared(position(level=level, power=0, army=0, manpower=20), PERSON, BOT)
    assert play.mat("power spent army") == (floor - 1, 1, units)


def test_without_available_manpower_it_pays_nothing():
    assert declared(position(manpower=3), PERSON, BOT).mat("power spent army") == (10, 0, 3)


def test_each_adjacent_ally_gives_2_bp_and_no_units():
    play = declared(position(manpower=3, allies=[Bond(), Bond(), Bond()]), PERSON, BOT, adjacent_allies=[0, 2])
    assert (play.mat("power army"), [ally.active for ally in play.bot.allies]) == ((14, 3), [True, False, True])


def test_an_active_ally_is_not_called_again():
    assert declared(at_war(manpower=3, allies=[Bond(active=True)]), PERSON, BOT).bot.power == 10


def test_new_recruits_over_capacity_lie_down():
    play = declared(position(manpower=12, army_on_map=True, capacity=5), PERSON, BOT)
    assert (play.mat("army lying_down"), "lay-down" in play.steps) == ((12, 7), True)


def test_a_person_declares_war_as_the_action_of_their_turn():
    play = position(truces=[Bond(seat=PERSON)])
    play.game.active = PERSON
    play.start("turn").script({"person": "war", "war-target": BOT, "any-battle": "none"})
    assert (enemies(play.bot), play.bot.truces, play.asking) == ([PERSON], [], "bot-turn")


def test_nobody_declares_war_on_an_enemy():
    assert at_war(PERSON).start("declaration-tool").answer(PERSON).options == ["npr"]


def test_a_bot_that_accepts_an_nprs_call_gains_1():
    play = declared(position(allies=[Bond()]), PERSON, "npr", defenders=[BOT])
    assert (play.mat("power spent army"), enemies(play.bot)) == ((9, 1, 4), [PERSON])


def test_a_bot_that_accepts_a_persons_call_is_only_topped_up():
    play = declared(position("bpp", power=6, allies=[Bond(seat=PERSON)]), 2, PERSON, defenders=[BOT])
    assert (play.mat("power army"), enemies(play.bot)) == ((5, 4), [2])


def test_war_on_an_npr_asks_nothing_if_no_bot_has_an_ally():
    assert declared(position(), PERSON, "npr").bot.wars == []


def test_a_bot_refuses_every_offensive_call():
    play = declared(position(allies=[Bond(seat=PERSON)]), PERSON, "npr")
    assert (play.bot.wars, "offensive-call" in play.reasons) == ([], True)


@pytest.mark.parametrize(
    ("preset", "enemy", "overrun", "accepts"),
    [
        ("summary", NPR, False, False),
        ("summary", 2, False, False),
        ("summary", NPR, True, True),
        ("later", NPR, False, True),
        ("later", 2, False, False),
    ],
)
def test_a_bot_at_war_refuses_a_defensive_call(preset, enemy, overrun, accepts):
    play = at_war(enemy, "bpp", preset=preset, overrun=overrun, allies=[Bond()])
    assert (PERSON in enemies(declared(play, PERSON, "npr", defenders=[BOT]).bot)) == accepts


def test_a_bot_calls_an_adjacent_bot_and_gains_nothing_for_it():
    play = position("bpb", manpower=3, allies=[Bond(seat=2)])
    change(play.seats[2], allies=[Bond(seat=BOT)], power=2)
    declared(play, PERSON, BOT, adjacent_allies=[0])
    assert (play.bot.power, play.mat("power army", 2), enemies(play.seats[2])) == (10, (4, 4), [PERSON])


def test_a_person_may_join_an_allied_bot_against_another_bot():
    play = declared(position("bpb", allies=[Bond(seat=PERSON)]), 2, BOT, adjacent_allies=[0], accept_call=True)
    assert enemies(play.seats[2]) == [BOT, PERSON]


@pytest.mark.parametrize("aggressor", [2, "npr"])
def test_an_allied_person_is_called_whoever_attacks(aggressor):
    play = position("bpp", allies=[Bond(seat=PERSON)])
    declared(play, aggressor, BOT, adjacent_allies=[0], accept_call=True)
    assert "Castile joins the war" in play.log
    assert (play.bot.allies, sum(step.startswith("war-token") for step in play.steps)) == ([Bond(seat=PERSON)], 2)


def test_a_person_who_refuses_the_call_turns_the_alliance_into_a_truce():
    play = declared(position("bpp", allies=[Bond(seat=PERSON)]), 2, BOT, adjacent_allies=[0], accept_call=False)
    assert (play.mat("allies truces"), "joins" in play.steps) == (([], [Bond(seat=PERSON)]), False)


def test_a_bot_that_accepts_an_nprs_call_calls_its_other_ally():
    play = position(manpower=3, allies=[Bond(), Bond()]).start("declaration-tool")
    play.script({"aggressor": PERSON, "war-target": "npr", "defenders": [BOT]})
    assert play.options == ["1"]
    play.answer([1])
    assert (play.bot.power, [ally.active for ally in play.bot.allies], play.done) == (9 + 2 + 1, [False, True], True)


def test_of_named_allies_it_is_asked_which_one_calls():
    play = position(manpower=3, allies=[Bond("Savoy"), Bond("Milan")])
    declared(play, PERSON, "npr", defenders=[BOT], attacked_ally=1, adjacent_allies=[0])
    assert [ally.active for ally in play.bot.allies] == [True, False]


@pytest.mark.parametrize(("ally", "target"), [(Bond("Savoy"), "npr"), (Bond(seat=PERSON), PERSON)])
def test_a_bot_that_refuses_a_defensive_call_turns_the_alliance_into_a_truce(ally, target):
    play = declared(at_war(NPR, "bpp", allies=[ally]), 2, target, defenders=[BOT])
    assert (play.mat("allies truces"), play.steps[-1]) == (([], [ally]), "alliance-to-truce")


def moves(play):
    return [event.text.key.rpartition(".")[2] for event in play.events if event.back]


def test_a_declaration_places_a_war_token():
    play = position()
    play.game.turn.target = Target("Savoy")
    assert moves(play.at("military 9")) == ["war-token"]
    assert play.moves[0] == "Put a blue War token on the Capital of Savoy"


@pytest.mark.parametrize(("kind", "step"), [("allies", "end-alliance"), ("truces", "end-truce")])
def test_the_token_that_a_war_ends_is_removed_in_a_step(kind, step):
    assert moves(declared(position(**{kind: [Bond(seat=PERSON)]}), PERSON, BOT)) == [step, "war-token"]


def test_who_joins_a_war_gets_the_aggressors_token():
    play = declared(position(allies=[Bond()]), PERSON, "npr", defenders=[BOT])
    assert "Put a red War token on the Capital of Austria" in play.moves


def test_an_ally_known_by_name_is_defended_unasked():
    play = position("bb")
    play.seats[1].allies, play.game.turn.target = [Bond("Savoy")], Target("Savoy")
    play.at("military 9")
    assert "1" not in play.options
    assert enemies(play.answer([]).seats[1]) == [BOT]


def test_an_npr_declares_war_on_a_bot_which_calls_its_allies():
    play = position("bb", manpower=3, allies=[Bond(), Bond(seat=1)])
    play.seats[1].allies = [Bond(seat=BOT)]
    declared(play, "npr", BOT, adjacent_allies=[0, 1])
    assert (play.bot.power, enemies(play.bot), enemies(play.seats[1])) == (12, [NPR], [NPR])


@pytest.mark.parametrize(("ally", "target", "power"), [(Bond(), "npr", 10), (Bond(seat=PERSON), PERSON, 9)])
def test_an_npr_declares_war_on_a_bots_ally(ally, target, power):
    play = declared(position(manpower=3, allies=[ally]), "npr", target, defenders=[BOT])
    assert (play.bot.power, enemies(play.bot)) == (power, [NPR])


def test_one_bot_attacks_another_and_then_goes_on_with_its_chart():
    play = position("bb")
    change(play.seats[1], power=1, allies=[Bond()], manpower=7)
    play.game.turn.target = Target(seat=1)
    play.at("military 7").script({"adjacent-allies": [0]})
    assert (play.mat("power army", 1), play.mat("power army")) == ((4, 7), (8, 4))
    assert (enemies(play.bot), enemies(play.seats[1]), play.asking) == ([1], [BOT], "military-22")


def test_declarations_nest_and_play_resumes_where_it_was():
    play = position("bpbb", allies=[Bond()]).at("military 3")
    play.interrupt("declaration-tool").script({"aggressor": PERSON, "war-target": BOT})
    assert play.asking == "adjacent-allies"
    play.interrupt("declaration-tool").script({"aggressor": 2, "war-target": 3})
    assert (enemies(play.seats[3]), play.asking) == ([2], "adjacent-allies")
    play.answer([0])
    assert (enemies(play.bot), play.bot.power, play.asking) == ([PERSON], 11, "military-3")


def test_an_interruption_keeps_the_answers_of_a_battle_round():
    play = at_war(PERSON, "bpb", army_on_map=True).start("land-battle", BOT, "person", PERSON, 2).answer(2)
    play.interrupt("declaration-tool").script({"aggressor": "npr", "war-target": 2})
    assert play.script({"person-hits": 1}).game.battles[0].result == "won"


def test_an_enemy_bot_with_no_army_or_ship_on_the_map_raises_no_question():
    play = at_war(1, "bb", foe={"ships": 0})
    assert play.at("main 3").asking != "main-3"
    assert at_war(1, "bb", foe={"ships": 0}).at("naval 1").asking == "naval-3"
    assert at_war(1, "bb", foe={"army_on_map": True, "army": 2}).at("main 3").asking == "main-3"
