"""Token limits, the selection rules and the mat's editors."""

import pytest

from plancia.engine.text import UserError
from plancia.games.europa.state import Bond, Claim, Curia
from tests.support.europa import FACTS, change, position, with_deck


def event(play, *effects):
    return play.start("event-effects", 0, "A").effects(*effects)


@pytest.mark.parametrize(("colonists", "after"), [(2, (20, 3, 5)), (4, (20, 1, 5)), (7, (20, 0, 3)), (12, (18, 0, 0))])
def test_cubes_come_from_the_supply_then_spent_then_the_map_then_available(colonists, after):
    play = event(position(power=20, spent=3, influence=5), {"colonists": colonists})
    assert (play.mat("power spent influence"), play.bot.colonists) == (after, colonists)


def test_power_beyond_the_last_cube_is_left_out_and_logged():
    play = position(power=25, influence=2, cardinals=1).start("phase-4")
    assert (play.mat("power influence"), "Cubes: 3 left out" in play.log) == ((29, 0), True)


def test_the_tile_comes_and_goes_at_twenty_small_towns():
    play = event(position(small=19), {"small": 1})
    assert (play.steps[-1], play.bot.has_income_tile(FACTS)) == ("tile.on", True)
    assert (event(play, {"small": -1}).steps[-1], play.bot.has_income_tile(FACTS)) == ("tile.off", False)


def test_two_small_towns_stand_in_for_each_large_one_beyond_the_eighth():
    play = event(position(large=7), {"large": 3})
    assert (play.mat("large small"), play.editors["large:0"].accepts([[9]])) == ((8, 4 + 2 * 2), False)


@pytest.mark.parametrize(("part", "before", "most"), [("small", 39, 40), ("army", 3, 4), ("unrest", 5, 6)])
def test_an_effect_stops_where_a_manual_entry_does(part, before, most):
    play = event(position(**{part: before}), {part: 3})
    assert (play.mat(part), "2 left out" in play.log) == ((most,), True)
    editor = play.editors[f"{part}:0"]
    assert editor.accepts([[most]]) and not editor.accepts([[most + 1]])


def test_an_effect_on_everybody_offers_only_the_bots_in_play():
    assert {amount.seat for amount in position("pb").start("event-effects", 1, "A").question.amounts} == {1}


def test_a_seventh_claim_moves_one_of_the_six():
    play = position(claims=[Claim(number) for number in range(1, 7)]).at("explore 12")
    assert (play.asking, play.question.hint.key) == ("move-claim", "europa.hint.move-claim")
    assert [claim.colonial for claim in play.answer(4).bot.claims] == [False, False, False, True, False, False]


def test_a_claim_takes_the_lowest_free_number():
    assert [claim.number for claim in position(claims=[Claim(1), Claim(3)]).at("explore 14").bot.claims] == [1, 2, 3]


@pytest.mark.parametrize("kind", ["allies", "marriages"])
def test_a_fourth_token_is_refused_with_the_rule_for_removing_one(kind):
    with pytest.raises(UserError, match="no-token"):
        position(**{kind: [Bond(), Bond(), Bond()]}).correct(f"{kind}:0", "add:")


def choosing(seats, **mat):
    play = position(seats, **mat)
    change(play.seats[1], prestige=5)
    change(play.seats[2], large=3)
    play.start("selection-tool").answer("opponent", 0)
    return play


def chosen(play):
    return play.events[-1].text.values["opponent"].key.rpartition(".")[2]


def test_an_opponent_at_war_is_chosen_without_a_roll():
    assert chosen(choosing("bbbp", wars=[Bond(seat=3)])) == "england"


@pytest.mark.parametrize(("roll", "realm"), [(1, "castile"), (3, "castile"), (4, "france"), (6, "france")])
def test_the_die_picks_most_prestige_or_most_tax(roll, realm):
    assert chosen(choosing("bbb").answer(roll)) == realm
    assert chosen(choosing("bbbp", wars=[Bond(seat=1), Bond(seat=2)]).answer(roll)) == realm


def test_people_are_compared_with_the_best_bot_and_win_a_tie():
    play = choosing("bbbp").answer(1)
    assert (play.options, play.question.hint.values["most"]) == (["3", "1"], 5)
    assert chosen(play.answer(3)) == "england"


def test_a_tie_between_bots_goes_by_lot():
    plays = [position("bbb", seed=seed).start("selection-tool").answer("opponent", 0, 1) for seed in range(10)]
    assert set(map(chosen, plays)) == {"castile", "france"}


@pytest.mark.parametrize(
    ("kind", "priorities"),
    [
        ("realm", ["Capital", "most Tax", "random"]),
        ("good-area", ["helps the bot", "highest", "A to Z"]),
        ("bad-area", ["hurts the bot", "lowest", "A to Z"]),
        ("sea", ["A to Z"]),
        ("token", ["harms", "helps", "A to Z"]),
    ],
)
def test_the_selection_tool_states_the_priorities_in_order(kind, priorities):
    play = position().at("main 1").interrupt("selection-tool").answer(kind)
    assert sorted(priorities, key=play.log.index) == priorities
    assert play.asking == "card"


@pytest.mark.parametrize(
    "part",
    [
        *("power", "spent", "influence", "colonists", "cardinals", "ships", "rebels", "army", "unrest", "large"),
        *("small", "prestige", "manpower_tokens", "occupied", "colonial_towns", "cores", "milestones"),
    ],
)
def test_a_figure_is_set_in_one_step(part):
    play = position(large=3)
    assert play.editors[f"{part}:0"].quick
    assert play.correct(f"{part}:0", [2]).mat(part) == (2,)
    assert play.steps


def test_an_editor_closed_as_it_opened_changes_nothing():
    def full():
        play = position("bbp", claims=[Claim(2, "Milan")], allies=[Bond("Ulm")], wars=[Bond(seat=2)], army_on_map=True)
        change(play.game, passes=[1, 2], curia=Curia(0, uncontested=True))
        return with_deck(play, used=[4], focus=[16], out=[5], in_play=7)

    for place, editor in full().editors.items():
        assert full().correct(place, *(field.value for field in editor.fields())).game == full().game, place


@pytest.mark.parametrize("kind", ["allies", "marriages", "wars", "truces"])
def test_a_bond_between_bots_is_on_both_mats(kind):
    play = position("bb").correct(f"{kind}:0", "add:1")
    assert (play.mat(kind), play.mat(kind, 1)) == (([Bond(seat=1)],), ([Bond(seat=0)],))
    assert play.correct(f"{kind}:1", "remove:0").mat(kind) == ([],)


def test_claims_are_added_named_and_removed():
    play = position().correct("claims:0", "plain").correct("claims:0", "colonial")
    play.correct("claims-names:0", "Milan", "Cuba").correct("claims:0", "1")
    assert play.bot.claims == [Claim(2, "Cuba", colonial=True)]


def test_the_deck_and_its_removed_cards_can_be_corrected():
    play = with_deck(position(), draw=[1, 2], used=[4], focus=[16]).correct("deck:0", ["2", "16"])
    assert (play.bot.deck.draw, sorted(play.bot.deck.used), play.bot.deck.focus) == ([2, 16], [1, 4], [])
    deck = play.correct("removals:0", ["4", "16"], [], [], []).bot.deck
    assert (deck.removed, deck.used, len(deck.draw)) == ([4, 16], [1], 21)


def test_a_correction_counts_in_the_open_chart():
    play = position(unrest=0).at("unrest 3").correct("cores:0", [2])
    assert play.asking == "unrest-4"


def test_the_difficulty_and_each_ruling_can_change_alone():
    play = position(power=0, small=20)
    figures, rulings = ([field.value for field in play.editors[place].fields()] for place in ("difficulty", "rulings"))
    play.correct("difficulty", [6, 7, 11, 9], *figures[1:]).correct("level:0", "2")
    tile = play.editors["rulings"].fields()[0].question.options[1].id
    play.correct("rulings", tile, *rulings[1:])
    assert (play.start("phase-4").bot.power, play.game.rulings.war_action) == (12, "replaces")


def test_a_realm_cannot_lose_its_only_name():
    with pytest.raises(UserError, match="no-name"):
        position(key="", name="Savoia").correct("name:0", "  ")


def test_a_correction_from_before_a_form_gained_a_field_leaves_that_field():
    play = position(rulings={"double_infantry_hits": 2}).start("phase", "peace")
    nine = ["0", *(field.value for field in play.editors["rulings"].fields()[1:9])]
    rulings = play.correct("rulings", *nine).game.rulings
    assert (rulings.income_tile_power, rulings.double_infantry_hits) == (0, 2)


def test_a_ruling_with_a_value_of_its_own_can_be_kept_or_changed():
    play = position(rulings={"approach_move": 3}).start("phase", "peace")
    assert play.correct("rulings", "0").game.rulings.approach_move == 3
    values = ["4" if field.value == "3" else field.value for field in play.editors["rulings"].fields()]
    assert play.correct("rulings", *values).game.rulings.approach_move == 4
