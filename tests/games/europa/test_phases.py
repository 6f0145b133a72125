"""Phases 3 to 5, the Ages and final scoring. Battles and peace are tested with war."""

import pytest

from plancia.games.europa.rules import RULES
from plancia.games.europa.state import Bond, Claim, Curia
from tests.support.europa import FACTS, Each, change, position, with_deck

REBELLION, LOSS, BLANK, CALM = 1, 2, 5, 6
"""Faces of the rebel die."""


def test_a_quiet_round_ends_with_two_questions():
    play = position(power=0, spent=9).start("round").script({"event-2": 5, "event-6": True}).effects()
    play.script({"person": "event"}).effects().script({"person": "pass"})
    before = play.prompts
    play.script({"has-dissent": False, "any-struggle": False}).proceed()
    assert (play.prompts - before, play.asking, play.mat("power spent")) == (2, "end-round", (9, 0))
    phases = [turn.title.key for turn in play.turns if turn.seat is None]
    assert phases == [f"europa.phase.{name}" for name in ("draw", "peace", "income", "cleanup")]


def test_phase_3_keeps_the_order_of_its_steps():
    play = position(truces=[Bond()], rebels=1, army_on_map=False)
    play.bot.ideas["administrative"] = 1
    play.bot.unrest = 2
    answers = {"rebels-act": [1, 0, 0, 0], "occupied-large": 0, "has-dissent": True, "rebel-dice": BLANK}
    play.start("phase-3").script(answers)
    assert play.steps == ["end-truces", "rebels-act", "lose-prestige", "add-unrest", "remove-unrest", "rebel-dice"]
    assert (play.mat("truces occupied prestige unrest"), play.done) == (([], 1, -1, 1), True)


def test_only_a_bot_at_war_with_an_npr_is_invaded_and_only_once():
    assert position(wars=[Bond(seat=1)]).start("invasion", 0).done
    assert position(wars=[Bond(), Bond()]).start("invasion", 0).script({"invasion": 0}).done
    assert position(wars=[Bond()]).start("invasion", 0).script({"invasion": 2}).steps[:2] == ["invaded", "invasion"]


@pytest.mark.parametrize(
    ("mat", "answers", "stays"),
    [
        ({}, {}, False),
        ({"wars": [Bond()]}, {}, True),
        ({"unrest": 1}, {"trouble-at-army": True}, True),
        ({"occupied": 1}, {"trouble-at-army": False}, False),
    ],
)
def test_at_peace_the_army_leaves_unless_there_is_trouble(mat, answers, stays):
    play = position(army_on_map=True, **mat).start("stand-down", 0).script(answers)
    assert (play.mat("army_on_map army"), play.done) == ((stays, 3), True)


def test_dissent_gives_one_unrest():
    play = position("bbp").start("dissent").script({"dissent": [1]})
    assert [bot.unrest for bot in play.game.bots] == [0, 1]


@pytest.mark.parametrize(
    ("wars", "ideas", "unrest"), [(0, 0, 1), (1, 0, 3), (2, 0, 3), (1, 1, 2), (1, 2, 2), (1, 3, 1), (0, 3, 0)]
)
def test_war_adds_two_unrest_and_administrative_ideas_remove_some(wars, ideas, unrest):
    play = position(unrest=1, wars=[Bond() for _ in range(wars)])
    play.bot.ideas["administrative"] = ideas
    assert play.start("unrest-from-war", 0).bot.unrest == unrest


@pytest.mark.parametrize(("unrest", "dice"), [(0, 0), (2, 2), (5, 5), (6, 5)])
def test_one_roll_of_at_most_five_rebel_dice(unrest, dice):
    play = position(unrest=unrest).start("rebel-dice", 0)
    assert (0 if play.done else len(play.question.labels)) == dice


@pytest.mark.parametrize(("counts_as_spent", "spent"), [(False, 0), (True, 1)])
def test_rebel_dice_cost_at_most_one_power(counts_as_spent, spent):
    play = position(unrest=5, options={"lost_power_is_spent": counts_as_spent}).start("rebel-dice", 0)
    assert play.answer([LOSS, 3, 4, CALM, CALM]).mat("power spent unrest") == (8, spent, 3)


def test_a_province_freed_by_rebels_is_claimed():
    play = position(unrest=3).start("rebel-dice", 0)
    play.script({"rebel-dice": [REBELLION] * 3, "rebellion": [1, 1, 1, 1], "freed-areas": 1, "occupied-large": 0})
    assert play.mat("rebels occupied large small claims") == (1, 1, 1, 3, [Claim(1)])


def rebellion_at_the_army(preset):
    play = position(unrest=2, army_on_map=True, preset=preset).start("rebel-dice", 0)
    return play.script({"rebel-dice": [REBELLION] * 2, "unrest-at-army": True})


def test_rebels_rise_where_the_army_is():
    summary, later = rebellion_at_the_army("summary"), rebellion_at_the_army("later")
    assert (summary.mat("rebels army"), summary.done) == ((2, 3), False)
    assert (later.mat("rebels army"), later.done) == ((0, 1), True)


def test_with_no_unrest_none_is_looked_for_at_the_army():
    assert position(army_on_map=True).start("rebel-dice", 0, 1).answer(REBELLION).asking == "rebellion"


@pytest.mark.parametrize(("level", "income"), [("easy", 6), ("normal", 7), ("hard", 9), ("very-hard", 9)])
def test_spent_power_is_discarded_and_the_level_pays(level, income):
    assert position(level=level, power=2, spent=7).start("phase-4").mat("power spent") == (2 + income, 0)


@pytest.mark.parametrize(
    ("large", "small", "summary", "later"), [(7, 19, 7, 7), (8, 19, 8, 8), (7, 20, 12, 8), (8, 25, 13, 9)]
)
def test_towns_and_the_tile_add_income(large, small, summary, later):
    incomes = [position(preset=p, power=0, large=large, small=small).start("phase-4") for p in ("summary", "later")]
    assert [play.bot.power for play in incomes] == [summary, later]


@pytest.mark.parametrize(("preset", "power"), [("summary", 14), ("later", 13)])
def test_example_3_phase_4(preset, power):
    play = position(preset=preset, level="hard", power=2, spent=7, large=3, small=12, emperor=0)
    play.game.curia.controller = 0
    play.start("phase-4").script({"authority": 5, "electors": True, "any-struggle": False})
    assert (play.game.authority, play.mat("power spent prestige"), play.done) == (4, (power, 0, 0), True)


@pytest.mark.parametrize(("catholics", "prestige"), [(1, 0), (2, 1), (4, 3), (6, 3)])
def test_uncontested_control_of_the_curia_scores(catholics, prestige):
    play = position("bppppp")
    play.game.curia = Curia(0, uncontested=True)
    for seat in play.seats[catholics:]:
        seat.religion = "protestant"
    assert play.start("papal-bonus").mat("power prestige") == (10, prestige)


def test_crusades_and_power_struggles_are_entered():
    play = position("bbp").start("struggles").script({"any-struggle": True, "struggles": [3, -2]})
    assert [bot.prestige for bot in play.game.bots] == [3, -2]
    play.game.curia.crusade = True
    assert play.start("struggles").asking == "struggles"


@pytest.mark.parametrize(
    ("mat", "after"),
    [
        ({"large": 3, "small": 7, "manpower_tokens": 1}, (8, 3)),
        ({"manpower": 9, "army": 4}, (4, 4)),
        ({"manpower": 9, "army": 8}, (4, 4)),
        ({"large": 0, "small": 1}, (3, 3)),
        ({"emperor": 0}, (7, 3)),
    ],
)
def test_manpower_follows_the_towns(mat, after):
    assert position(**mat).start("phase-5").mat("manpower army") == after


@pytest.mark.parametrize(
    ("preset", "towns", "claims", "gained"), [("summary", 2, 1, 2), ("summary", 5, 0, 4), ("later", 2, 1, 1)]
)
def test_colonists_are_gained(preset, towns, claims, gained):
    play = position(preset=preset, colonial_towns=towns, claims=[Claim(1, colonial=True)] * claims)
    assert play.start("phase-5").bot.colonists == gained


@pytest.mark.parametrize(("vacant", "kept"), [(True, 2), (False, 0)])
def test_colonists_with_nowhere_to_go_are_discarded(vacant, kept):
    assert position(colonists=2).start("phase-5").script({"vacant-left": vacant}).bot.colonists == kept


def test_alliances_with_players_end():
    play = position("bbp", allies=[Bond("Ulm"), Bond(seat=1), Bond(seat=2)])
    play.seats[1].allies = [Bond(seat=0)]
    assert [bot.allies for bot in play.start("phase-5").game.bots] == [[Bond("Ulm")], []]


def test_a_bot_emperor_places_imperial_influence():
    assert "Imperial Influence and place 3 cubes" in position(emperor=0).start("phase-5").log
    assert "imperial-influence" not in position(emperor=1).start("phase-5").steps


def test_the_card_still_in_play_is_reshuffled_too():
    assert len(with_deck(position(), in_play=24).start("phase-5").bot.deck.draw) == 24


@pytest.mark.parametrize(("passes", "first"), [([2, 1, 0], 2), ([0, 2, 1], 2), ([1, 0, 2], 1)])
def test_the_next_first_player(passes, first):
    play = position("bpp")
    play.game.passes = passes
    assert play.start("phase-5").game.first_player == first


def round_end(play, **game):
    change(play.game, active=None, phase="cleanup", **game)
    return play.start("end-round")


def proposal(play):
    return next(option.id for option in play.question.options if option.main)


@pytest.mark.parametrize(
    ("age", "rounds", "proposed"), [(1, 3, "round"), (1, 4, "age"), (3, 5, "age"), (4, 4, "last-age")]
)
def test_the_end_of_an_age_is_proposed_after_four_rounds(age, rounds, proposed):
    play = round_end(position(), age=age, age_round=rounds)
    assert proposal(play) == proposed
    assert (play.answer("round").game.age, play.game.age_round) == (age, rounds + 1)


def test_a_new_age_returns_every_card_and_keeps_the_marriages():
    play = position(marriages=[Bond(), Bond()], removals={1: [11], 2: [14, 15]})
    round_end(with_deck(play, out=[4], focus=[16], removed=[11]), age_round=2).answer("age").proceed()
    assert play.bot.deck.draw == [card for card in range(1, 25) if card not in (14, 15)]
    assert (play.game.age, play.game.age_round, play.bot.prestige, len(play.bot.marriages)) == (2, 1, 1, 2)


@pytest.mark.parametrize(("large", "small", "proposed"), [(8, 40, "score"), (7, 40, "round"), (8, 39, "round")])
def test_a_bot_out_of_towns_ends_the_game(large, small, proposed):
    assert proposal(round_end(position(large=large, small=small))) == proposed


@pytest.mark.parametrize(
    ("prestige", "rival", "answers", "proposed"),
    [(100, 80, [True], "score"), (100, 80, [False], "round"), (100, 81, [], "round"), (99, 0, [], "round")],
)
def test_a_hundred_prestige_and_a_lead_of_twenty_end_the_game(prestige, rival, answers, proposed):
    play = position("bbp", prestige=prestige)
    play.seats[1].prestige = rival
    assert proposal(round_end(play).answer(*answers)) == proposed


def results(play):
    return [(result.score, result.winner) for result in RULES.results(FACTS, play.game)]


def test_final_scoring():
    play = position(emperor=0, prestige=30, cores=2, marriages=[Bond()], allies=[Bond(), Bond()], occupied=2)
    round_end(play, age=4, age_round=4, curia=Curia(0)).script(
        {"end-round": "last-age", "occupied-tax": 3, "total": 44}
    )
    end_of_age, tax, cores, marriages, alliances, catholics, authority, occupied = 1, 8 - 3, 2, 1, 4, 2, 3, 3
    score = 30 + end_of_age + tax + cores + marriages + alliances + catholics + authority - occupied
    assert (results(play), play.game.phase) == ([(score, True), (44, False)], "over")


@pytest.mark.parametrize(("left", "winners"), [(8, [True, False]), (9, [True, True]), (10, [False, True])])
def test_a_tie_goes_to_the_most_power_left(left, winners):
    play = round_end(position()).script({"end-round": "score", "total": 8, "power-left": left})
    assert [winner for _, winner in results(play)] == winners


def test_a_correction_after_the_end_counts_again():
    play = round_end(position("bpp")).script({"end-round": "score", "total": Each(10, 5)})
    assert results(play.correct("prestige:0", [3])) == [(11, True), (10, False), (5, False)]
