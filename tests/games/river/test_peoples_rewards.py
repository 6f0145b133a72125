"""All that a person's move pays them, and the count of their VP and influence. Anna's ships start on 2 and 9."""

from random import Random

import pytest
from hypothesis import Phase, given, settings

from plancia.ui.i18n import say
from tests.support.properties import SEEDS
from tests.support.river import ANNA, BOT, card, opening, played_out, position

TRACK_UNKNOWN = "Plus any reward that the marker reaches on the track."
NOBLES_UNKNOWN = "With the royal ship, plus the Nobles’ abilities."


def annas_turn(*, tracked=True, cards=(), tracks=None, royal=None, **details):
    play = position(active=ANNA, tracked=tracked, physical=False, **details)
    play.game.followed_from_start = True
    play.anna.deliveries, play.anna.royal = len(cards), royal
    if tracked:
        play.anna.customers = [card(name) for name in cards]
        play.anna.influence.update(tracks or {})
    return play


def collected(play):
    return [move.removeprefix("Anna collects ") for move in play.moves if move.startswith("Anna collects")]


def influence(person):
    return {region: held for region, held in person.influence.items() if held}


def test_a_sail_lists_visitor_owner_and_track_rewards_as_one_move():
    """Space 5 has an empty shore, a Port, her own Shrine and a Manor. Influence 2 in Region 3 gives Silk."""
    play = annas_turn(buildings={10: (1, BOT), 11: (23, ANNA), 12: 43}).answer("space:5")
    assert collected(play) == ["5 Koku, 3 VP, 1 Silk and 2 influence in Region 3."]
    assert (play.anna.vp, influence(play.anna), play.goods) == (3, {3: 2}, (1, 2, 1))


def test_an_untracked_person_is_told_what_the_list_may_lack_and_nothing_is_counted():
    play = annas_turn(tracked=False, cards=["noble 3"], buildings={11: 45, 12: 43}).answer("space:5")
    assert collected(play) == [f"2 Koku, 2 VP and 2 influence in Region 3. {TRACK_UNKNOWN} {NOBLES_UNKNOWN}"]
    assert (play.anna.vp, influence(play.anna)) == (0, {})


def test_a_list_that_can_lack_nothing_has_no_caveat():
    assert collected(annas_turn(tracked=False).answer("space:5")) == ["4 Koku."]


def test_koku_for_each_building_or_customer_are_worked_out():
    """Two empty shores pay 2, the Port 3, its owner 1 for each of two Ports, and the Manor's 1 for each customer."""
    owned = {1: (1, ANNA), 9: (4, ANNA), 10: (17, ANNA)}
    play = annas_turn(cards=["elder 1", "elder 2", "elder 3"], tracks={2: 2}, buildings=owned).answer("space:5")
    assert collected(play) == ["10 Koku and 2 influence in Region 2."]


@pytest.mark.parametrize(
    ("row", "tile", "gains"),
    [
        ((1, 2, 2, 2), 7, "1 Favour, 1 Silk and 4 influence in Region 3."),
        ((1, 2, 2, 2), 26, "1 Silk and 4 influence in Region 3."),
        ((1, 1, 2, 2), 7, "1 Favour (only if it was the row’s end tile), 1 Silk and 4 influence in Region 3."),
    ],
)
def test_a_build_lists_the_end_tiles_favour_the_bonus_and_the_track(row, tile, gains):
    assert collected(annas_turn(row=row, stacks=(0, 5)).answer("shore:12", str(tile))) == [gains]


def test_a_track_pays_each_stop_passed_and_ends_at_18():
    play = annas_turn(tracks={3: 16}, row=(1, 2, 2, 2), stacks=(0, 5)).answer("shore:12", "29")
    assert (play.anna.vp, influence(play.anna)) == (3, {3: 18})
    assert collected(play) == ["3 VP, 1 good of choice and 2 influence in Region 3."]


def test_a_journey_offers_its_choice_and_pays_the_merchants():
    """Merchant 1 gives influence by her Port, 2 a VP for each customer and 6 three Koku. Four shores are empty."""
    cards = ["merchant 1", "merchant 2", "merchant 4", "merchant 6"]
    play = annas_turn(cards=cards, buildings={20: (1, ANNA)}).answer("space:1")
    assert play.moves[0] == (
        "For the journey, Anna takes 3 Koku or a good of choice. Merchant 4: goods may be sold at 5 Koku each."
    )
    assert collected(play) == ["1 influence in Region 4, 4 VP and 7 Koku."]
    assert (play.anna.vp, influence(play.anna)) == (4, {4: 1})


@pytest.mark.parametrize(("royal", "vp", "tracks"), [(0, 1, {2: 1, 3: 1}), (1, 0, {})])
def test_nobles_pay_only_when_the_royal_ship_sails(royal, vp, tracks):
    play = annas_turn(cards=["noble 2", "noble 3", "noble 4", "noble 6"], royal=royal, buildings={9: (1, BOT)})
    assert collected(play.answer("space:5"))[0].startswith("9 Koku" if vp else "6 Koku")
    assert (play.anna.vp, influence(play.anna)) == (vp, tracks)


def test_of_two_level_ships_it_is_asked_whether_the_royal_one_sailed():
    play = annas_turn(cards=["noble 3"], royal=1, person_ships=(2, 2)).answer("space:5", True)
    assert (play.anna.ships, influence(play.anna)) == ([2, 5], {2: 1, 3: 1})


def test_a_delivery_asks_for_the_card_and_pays_it():
    play = annas_turn()
    assert "monk" not in play.options
    play.answer("delivery", str(card("merchant 2")))
    assert (collected(play), play.headlines) == (
        ["1 Rice and 3 influence in Region 2."],
        ["Anna delivers to Merchant 2"],
    )
    assert play.standings[ANNA][:3] == [0, 9, 2]


def test_only_the_first_noble_asks_for_the_royal_ship():
    assert annas_turn().answer("delivery", str(card("noble 1")), "1").anna.royal == 1
    assert annas_turn(cards=["noble 2"], royal=0).answer("delivery", str(card("noble 1"))).asking == "bot-turn"


@pytest.mark.parametrize(("monk", "markers"), [("monk 1", [[BOT], [ANNA, ANNA]]), ("monk 2", [[BOT, ANNA], [ANNA]])])
def test_a_monks_only_possible_building_is_not_asked(monk, markers):
    play = annas_turn(buildings={1: (1, BOT), 2: (2, ANNA)}).answer("delivery", str(card(monk)))
    assert (play.asking, list(play.markers.values())) == ("bot-turn", markers)


def test_a_skipped_card_is_owned_up_to_until_it_is_given():
    play = annas_turn().answer("delivery")
    assert [option.id for option in play.question.options if option.refusal] == ["none"]
    play.answer("none").bot_turn().answer("space:5")
    assert (collected(play), play.standings[ANNA][2:5]) == ([f"4 Koku. {NOBLES_UNKNOWN}"], [2, None, None])
    play.missed("missed-delivery", str(card("artisan 1"))).give(held=[7, 0])
    assert (play.anna.deliveries, influence(play.anna), play.standings[ANNA][4]) == (1, {1: 2}, 2)


def test_a_missed_move_warns_against_collecting_twice():
    assert "Nobody takes a reward that they took at the time." in annas_turn().missed("space:5", "0").log


def test_a_tracked_persons_masteries_are_claimed_without_a_click():
    play = annas_turn(cards=["elder 1"], masteries=["fire", "air"])
    assert not {"Fire", "Air"} & set(play.errands)
    play.answer("delivery", str(card("elder 2")))
    assert (play.game.masteries, play.anna.vp) == ({"fire": [ANNA], "air": []}, 5)


def test_the_emperor_and_the_last_tile_are_counted_and_taken_back():
    play = annas_turn(buildings={20: (28, ANNA)}, stacks=(1, 9)).answer("shore:1", "2")
    assert play.anna.vp == 3
    assert play.correct("row", [1, 9], [3, 0]).anna.vp == 0
    play = annas_turn(row=(2, 2, 2, 2), stacks=(0, 1)).answer("shore:1", "28")
    assert play.anna.vp == 5
    assert play.correct("row", [0, 1], [0, 3]).anna.vp == 0


def at_the_end(**figures):
    play = played_out(tracked=True)
    return play.give(**figures).proceed()


def test_the_count_fills_in_the_final_scoring_with_one_confirmation():
    """Region 2 pays 9, the Elder 9 again and one customer 2."""
    play = at_the_end(vp=30, influence={2: 4}, customers=["elder 2"])
    assert say(play.question.text) == "Is Anna on 30 VP?"
    assert (play.answer("yes").question, play.scores[ANNA]["score"]) == (None, 50)


def test_nothing_that_was_given_is_asked_blank_at_the_end():
    play = at_the_end(vp=30, influence={2: 4}, customers=["artisan 1", "merchant 1"], held=[7, 12]).answer("no")
    assert [amount.start for amount in play.question.amounts] == [30]
    assert [amount.start for amount in play.answer([31]).question.amounts] == [0, 4, 0, 0, 0, 0]
    cards = play.answer([0, 4, 0, 0, 0, 0]).question.start
    assert set(cards) == {str(card("artisan 1")), str(card("merchant 1"))}
    assert [amount.start for amount in play.answer(list(cards)).question.amounts] == [7, 12]


@settings(max_examples=6, phases=[Phase.generate])
@given(seed=SEEDS)
def test_a_persons_count_is_the_sum_of_what_they_were_told_to_collect(seed):
    play, random = opening(2, 1, seed=seed, tracked=True), Random(seed)
    while play.asking != "scoring":
        play.answer(play.question.random_answer(random))
    vp, tracks = 0, dict.fromkeys(range(1, 7), 0)
    for told in (event.text for event in play.events):
        if told.key == "river.step.mark-mastery" and say(told.values["colour"]) == "green":
            vp += told.values["vp"]
        for gain in told.values["gains"] if told.key == "river.step.collect" else ():
            if gain.key == "river.amount.vp":
                vp += gain.values["n"]
            elif gain.key == "river.amount.influence-in":
                tracks[gain.values["region"]] += gain.values["n"]
    assert (play.anna.vp, play.anna.influence) == (vp, tracks) and vp
