"""The bot cards, and MAIN, which plays them."""

import pytest

from plancia.games.europa.state import Bond, Claim
from plancia.ui.i18n import say
from tests.support.europa import FACTS, Each, position, with_deck

CARDS = """
1 0 event - - -
2 1 military - - military
3 1 military - - military
4 2 military - - -
5 3 diplomacy - military -
6 3 diplomacy - military -
7 2 diplomacy - - diplomatic
8 2 diplomacy - - diplomatic
9 1 naval - - military
10 2 naval - - -
11 2 explore - naval -
12 3 colonize - military -
13 2 unrest spy spy -
14 2 curia spy spy administrative
15 2 convert curia military administrative
16 1 convert focus - -
17 1 convert focus - -
18 1 convert focus - -
19 1 convert focus - -
20 1 unrest focus - -
21 1 unrest focus - administrative
22 1 unrest focus - diplomatic
23 1 unrest focus - military
24 3 idea - - -
"""
ALL = list(range(1, 25))


def drawing(card, **details):
    play = with_deck(position(**details), draw=[card]).at("main 1")
    return play.script({"main-3": False}) if play.bot.at_war else play


@pytest.mark.parametrize("line", CARDS.strip().splitlines())
def test_each_card_is_paid_for_and_starts_its_first_action(line):
    number, cost, first, second, war, discard = (word.strip("-") for word in line.split())
    card = FACTS.card(int(number))
    assert (card.actions, card.war, card.discard) == (tuple(filter(None, (first, second))), war, discard)
    play = drawing(card.id)
    assert play.mat("power spent") == (9 - int(cost), int(cost))
    after = play.path[play.path.index("main 12") + 1 :]
    assert (after[0] if after else play.asking.replace("-", " ")) == f"{first} 1"
    assert (f"{discard.title()} Action deck" in play.log) if discard else "main-9" not in play.steps


def test_the_focus_cards_name_the_four_areas_twice():
    assert [FACTS.card(n).focus for n in range(16, 24)] == ["economy", "expansion", "politics", "warfare"] * 2


def test_the_app_draws_each_card_of_the_deck_once():
    play = with_deck(position(), draw=[4, 10, 24])
    play.app_rolls = True
    for left in (2, 1, 0):
        assert len(play.at("main 9").bot.deck.draw) == left
    assert sorted([*play.bot.deck.used, play.bot.deck.in_play]) == [4, 10, 24]
    assert play.asked == []


def test_a_card_drawn_by_hand_is_picked_among_unlike_faces():
    play = with_deck(position(), draw=[2, 3, 10]).at("main 1")
    assert (play.asking, play.options) == ("card", ["2", "10"])
    assert (play.answer(10).bot.deck.in_play, play.bot.deck.draw) == (10, [2, 3])


def test_the_last_card_then_an_empty_deck():
    play = drawing(20, unrest=1)
    assert (play.bot.deck.draw, play.prompts, play.done) == ([], 0, True)
    play.at("main 1").at("main 1")
    assert play.mat("power spent prestige") == (6, 3, 2)
    assert play.path[-2:] == ["main 8", "main 15"]
    assert "With an empty deck" in play.log


def test_example_5_short_of_power():
    play = drawing(24, power=2, spent=1).script({"idea-3": 4, "idea-2": "new"})
    assert play.mat("power spent prestige") == (0, 3, 2)
    assert play.bot.ideas == {"administrative": 0, "diplomatic": 1, "military": 0}


@pytest.mark.parametrize(("power", "prestige"), [(9, 2), (1, 1)])
def test_a_card_without_effect_scores_what_was_paid(power, prestige):
    play = drawing(15, power=power, religion="muslim").script({"convert-1": False})
    assert (play.bot.prestige, play.path[-1], play.done) == (prestige, "main 14", True)


def test_the_second_action_is_played_only_if_the_first_has_no_effect():
    assert drawing(13, unrest=1).path[-1] == "unrest 2"
    assert drawing(13).script({"unrest-3": False}).path[-1] == "spy 6"


@pytest.mark.parametrize(("card", "entry"), [(5, "military 1"), (13, "spy 1"), (14, "spy 1"), (7, "diplomacy 1")])
def test_at_war_the_war_action_comes_in_place_of_the_others(card, entry):
    play = drawing(card, wars=[Bond(seat=1)])
    assert play.path[play.path.index("main 10") + 2] == entry


@pytest.mark.parametrize(("preset", "prestige", "unrest"), [("summary", 2, 1), ("later", 0, 0)])
def test_a_war_action_without_effect_under_both_readings(preset, prestige, unrest):
    play = with_deck(position(preset=preset, unrest=1), in_play=13)
    play.game.turn.slot, play.game.turn.paid = "war", 2
    assert play.at("main fail").mat("prestige unrest") == (prestige, unrest)


def test_a_war_on_a_realm_with_no_free_province_is_no_war():
    play = with_deck(position(wars=[Bond(overrun=True)]), draw=[5]).at("main 1")
    assert (play.path[play.path.index("main 10") + 1], play.prompts) == ("main 12", 0)


def test_example_4_winding_down():
    assert position(power=4, spent=5).at("main 1").asking == "event-2"
    play = position(power=4, spent=5, event_taken=True).at("main 1")
    assert (play.bot.power, play.game.passes, play.prompts) == (6, [0], 0)
    at_war = position(power=4, spent=5, event_taken=True, wars=[Bond()]).at("main 1").script({"main-3": False})
    assert at_war.asking == "card"


@pytest.mark.parametrize(
    ("mat", "path"),
    [
        ({"power": 0}, "1 2 16"),
        ({"last_turn_taken": True}, "1 2 16"),
        ({"power": 4, "spent": 4}, "1 3 4 5 6 8"),
        ({"power": 2, "colonists": 1}, "1 3 4 5 6 8"),
        ({"power": 3, "spent": 4, "wars": [Bond()]}, "1 3 4 5 6 7 2 16"),
    ],
)
def test_the_main_chart(mat, path):
    play = position(event_taken=True, **mat).at("main 1").script({"main-3": False} if "wars" in mat else {})
    assert play.path == [f"main {number}" for number in path.split()]


@pytest.mark.parametrize("mat", [{"rebels": 1}, {"occupied": 1}, {"wars": [Bond()]}])
def test_a_threatened_bot_pays_one_to_defend(mat):
    play = position(**mat).at("main 1").script({"main-3": True} if "wars" in mat else {})
    assert (play.path[:3], play.mat("power spent")) == (["main 1", "main 3", "main 3a"], (8, 1))


@pytest.mark.parametrize("besieges", [True, False])
def test_an_army_on_the_map_besieges_before_a_card_is_drawn(besieges):
    play = position(wars=[Bond()], army_on_map=True).at("main 1").script({"main-3": False, "main-4": besieges})
    assert ("main 5" in play.path, play.asking == "card") == (not besieges, not besieges)


def test_a_bot_with_colonists_pays_two_and_draws_no_card():
    play = position(power=3, colonists=2, claims=[Claim(1, colonial=True)]).at("main 1").script({"colonize-1": True})
    assert (play.mat("power spent small"), play.bot.deck.draw) == ((1, 2, 5), ALL)


def test_a_second_event_card_is_discarded_and_nothing_is_asked_again():
    play = position(event_taken=True, wars=[Bond()], unrest=1).at("main 1")
    play.script({"main-3": False, "card": Each(1, 20)})
    assert (play.bot.deck.used, play.bot.deck.in_play, play.bot.power, play.done) == ([1], 20, 8, True)


def test_an_answer_that_the_app_gave_can_be_overruled():
    play = position().at("main 1")
    assert play.known == ["main-1", "main-3", "main-4", "main-5", "main-6", "main-8"]
    assert play.overrule("main-6").asking == "main-6"
    assert (play.answer(True).asking, play.bot.deck.draw) == ("event-2", ALL)


def test_overruling_an_empty_deck_draws_nothing():
    play = with_deck(position(), draw=[]).at("main 1").overrule("main-8").answer(True)
    assert play.mat("power prestige") == (8, 1)


def after_a_round(seed=1):
    return with_deck(position(seed=seed), used=[1, 24, 2, 5, 7, 9, 13], focus=[16]).start("reshuffle", 0)


def test_example_10_reshuffle():
    deck = after_a_round().bot.deck
    assert (len(deck.draw), deck.focus, deck.used, len(deck.out)) == (21, [16], [], 2)
    assert set(deck.out) < {2, 5, 7, 9, 13}


def test_the_same_cards_come_back_after_an_undo_and_others_in_another_game():
    assert after_a_round().bot.deck == after_a_round().bot.deck
    assert len({tuple(after_a_round(seed).bot.deck.out) for seed in range(8)}) > 1


@pytest.mark.parametrize(("used", "out"), [([], 0), ([1, 24], 0), ([4], 0), ([4, 10], 1), ([4, 10, 11, 12], 2)])
def test_half_rounded_up_come_back(used, out):
    assert len(with_deck(position(), used=used).start("reshuffle", 0).bot.deck.draw) == 24 - out


def test_cards_left_out_stay_out_in_later_rounds():
    deck = with_deck(position(), out=[4, 10], used=[11]).start("reshuffle", 0).bot.deck
    assert (deck.out, len(deck.draw)) == ([4, 10], 22)


def test_a_real_deck_may_have_got_other_cards_back():
    play = with_deck(position(), used=[10, 11]).start("reshuffle", 0)
    [left_out] = play.bot.deck.out
    deck = play.at("main 9").script({"card": left_out}).bot.deck
    assert (deck.in_play, deck.out, len(deck.draw)) == (left_out, [21 - left_out], 22)


def ways_back(play):
    return " ".join(say(event.back) for event in play.events if event.back)


def test_undoing_a_real_draw_names_the_card_to_put_back():
    play = position().at("main 9").script({"card": 24})
    assert "Austria: put the card Idea (3 BP) back on top of its bot deck." in ways_back(play)


def test_undoing_a_real_reshuffle_names_the_used_cards():
    play = with_deck(position(), used=[24, 4]).start("reshuffle", 0)
    assert ways_back(play).endswith("so that its used cards are Idea (3 BP) and Military (2 BP).")


def test_undoing_a_real_focus_card_or_a_new_deck_names_the_cards():
    assert "take Idea (3 BP) back from its Focus cards" in ways_back(with_deck(position(), in_play=24).at("focus 8"))
    assert "all its cards but Military (2 BP)." in ways_back(with_deck(position(), out=[4]).start("build-deck", 0))


def test_a_deck_that_the_app_holds_needs_no_putting_back():
    play = with_deck(position(), used=[4], draw=[24])
    play.app_rolls = True
    assert ways_back(play.at("main 9").start("reshuffle", 0)) == ""
