"""A BOT takes over a person's seat (R25), and a person a BOT's (R26)."""

import pytest

from plancia.engine.agenda import Call
from plancia.games.river.rules import RULES
from plancia.games.river.state import RowTile
from plancia.ui.i18n import say
from tests.support.river import ANNA, BOT, FACTS, card, opening, played_out, position

TO_BOT, TO_PERSON = "A bot takes over…", "A person takes over…"


def offered(play):
    return [label for label in (TO_BOT, TO_PERSON) if label in play.errands]


def counted(**details):
    play = position(active=ANNA, tracked=True, **details)
    return play.give(vp=17, influence={2: 4}, customers=["elder 2"])


def test_it_is_offered_between_turns_and_the_last_bot_stays():
    assert offered(position()) == [TO_BOT]
    assert offered(position(bots=2)) == [TO_BOT, TO_PERSON]
    assert offered(position(bots=2, people=0)) == [TO_PERSON]
    assert [offered(play) for play in (opening(2), position(bots=2).answer(True), played_out(bots=2))] == [[]] * 3


def test_a_bot_keeps_the_seats_pieces_figures_and_goods_and_plays_its_turn():
    play = counted(buildings={1: (1, ANNA)}, masteries={"air": [ANNA]}).start(TO_BOT).answer([2, 0, 3])
    heir = play.game.seats[ANNA]
    assert (heir.bot, heir.name, heir.clan, heir.ships) == (True, "BOT A", "scorpion", [2, 9])
    assert (heir.vp, heir.influence[2], heir.customers) == (17, 4, [card("elder 2")])
    assert heir.goods == {"silk": 2, "rice": 0, "porcelain": 3}
    assert (play.markers, play.game.masteries, play.asked) == ({1: [ANNA]}, {"air": [ANNA]}, ["goods"])
    assert (play.asking, play.question.seat, len(heir.dice)) == ("bot-turn", ANNA, 3)
    assert play.headlines == ["BOT A takes over from Anna"]


def test_figures_that_were_not_counted_are_asked_and_so_is_a_nobles_ship():
    play = position().start(TO_BOT).answer([1, 1, 1], [12], [0, 0, 5, 0, 0, 0], [str(card("noble 3"))], "1")
    heir = play.game.seats[ANNA]
    assert (heir.vp, heir.influence[3], heir.customers, heir.royal) == (12, 5, [card("noble 3")], 1)
    assert (play.asking, play.question.seat) == ("bot-turn", BOT)


def test_customers_are_not_asked_of_somebody_who_has_delivered_none():
    play = position()
    play.game.followed_from_start = True
    assert play.start(TO_BOT).answer([1, 1, 1], [3], [0] * 6).game.people == []


def test_with_several_people_it_asks_whose_seat_and_can_be_cancelled():
    play = position(people=2, tracked=True).start(TO_BOT)
    assert play.options == ["1", "2"]
    assert play.answer("2").cancel().game == position(people=2, tracked=True).game
    assert [seat.bot for seat in play.start(TO_BOT).answer("2", [0, 0, 0]).game.seats] == [True, False, True]


@pytest.mark.parametrize("physical", [True, False])
def test_what_a_bot_has_no_use_for_leaves_the_table(physical):
    first, *others = counted(physical=physical).start(TO_BOT).answer([1, 1, 1]).moves
    assert first.startswith("Put away the red clan’s Koku, Favour and die, and discard its hand.")
    assert ("Its goods too, and its markers except" in first) != physical
    assert [move.startswith("Set BOT A’s dice") for move in others] == [True] * physical


def test_the_real_deck_stays_in_use_when_the_last_person_has_left():
    play = counted().start(TO_BOT).answer([1, 1, 1]).correct("dice:1", [3, 1, 1])
    assert play.answer(True).asking == "card"


def test_a_bot_that_takes_over_for_the_last_turn_rolls_then_and_is_scored_as_a_bot():
    play = counted(stacks=(0, 0), row=())
    play.game.ended_by = BOT
    play.start(TO_BOT).answer([2, 2, 2]).bot_turn().proceed()
    assert play.question is None and play.scores[ANNA]["goods"] >= 4 and play.winners == ["BOT A"]


def test_a_person_keeps_the_seats_figures_and_gets_its_starting_koku_and_up_to_6_of_a_good():
    play = position(bots=2, goods=(8, 2, 0), influence={3: 7}, customers=["monk 1", "elder 3"], physical=False)
    play.correct("vp:0", [21]).start(TO_PERSON).answer("0", "Zoe")
    zoe = play.game.seats[BOT]
    assert (zoe.bot, zoe.name, zoe.vp, zoe.influence[3], zoe.dice) == (False, "Zoe", 21, 7, [])
    assert play.moves == [
        "Zoe collects 7 Koku, 6 Silk, 2 Rice and +1 to the Favour limit. "
        "Also 2 Favour, 2 customer cards and the clan die, rolled.",
        "Put the blue markers on 21 VP and on the influence tracks. In Regions 1 to 6: 0, 0, 7, 0, 0 and 0.",
        "Put Monk 1 and Elder 3 beside the blue clan’s board.",
        "Put a blue marker on the Elder space of Region 3.",
    ]
    assert (play.asking, play.question.seat, play.standings[BOT]) == ("person", BOT, [21, 8, 5, 8, 0, 0])


def test_a_physical_board_needs_only_what_a_bot_lacks():
    [move] = position(bots=2, goods=(8, 2, 0)).start(TO_PERSON).answer("0", "Zoe").moves
    assert move.startswith("Zoe collects 7 Koku. ") and move.endswith("Keep at most 6 of each good.")


def test_a_name_in_use_is_asked_again_and_an_empty_one_is_supplied():
    play = position(bots=2).start(TO_PERSON).answer("1", " anna ")
    assert "at the table already" in say(play.question.hint)
    assert play.answer("").game.seats[1].name == "Clan 2"


def test_somebody_who_comes_back_need_not_type_their_name():
    play = counted().start(TO_BOT).answer([1, 1, 1]).start(TO_PERSON).answer("1", "")
    assert (play.anna.name, play.anna.vp, play.asking) == ("Anna", 17, "person")


def test_undo_names_the_newcomer_also_if_no_name_was_typed():
    question = counted().start(TO_BOT).answer([1, 1, 1]).start(TO_PERSON).answer("1").question
    assert [say(question.label(typed)).split(": ")[1] for typed in ("", " ", "Zoe")] == ["Anna", "Anna", "Zoe"]


def test_a_newcomer_plays_with_the_real_row():
    play = position(bots=2, people=0)
    play.game.row = [RowTile(1, tile) for tile in (1, 2, 3, 4)]
    assert play.start(TO_PERSON).answer("1", "Zoe").game.row == [RowTile(1)] * 4


@pytest.mark.parametrize(
    ("details", "waiting"),
    [
        ({"bots": 2, "people": 0}, ["bot-takes-over"]),
        ({"bots": 2, "people": 0}, ["missed-move"]),
        ({"bots": 1}, ["person-takes-over"]),
        ({"bots": 2}, ["missed-move", "bot-takes-over"]),
    ],
)
def test_a_stored_interruption_that_could_find_no_seat_is_refused(details, waiting):
    calls = [Call(procedure, {}, errand=procedure != "turn") for procedure in (*waiting[::-1], "turn")]
    RULES.validate_agenda(FACTS, position(bots=2).game, calls[-2:])
    with pytest.raises(ValueError, match=r"takeover|missed move"):
        RULES.validate_agenda(FACTS, position(**details).game, calls)
