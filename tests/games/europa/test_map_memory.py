"""Answers about the map outside war: given by the app while nothing can have changed them, and recalled afterwards."""

import msgspec
import pytest

from plancia.engine.questions import Option
from plancia.engine.text import text
from plancia.games.europa.map_memory import KEPT, MapMemory
from plancia.games.europa.prompts import proposing
from plancia.games.europa.rules import RULES
from plancia.games.europa.state import Bond, Claim, Scratch
from plancia.ui.i18n import say
from tests.games.europa.targets import walking
from tests.games.europa.test_properties import ENTRIES, crowded
from tests.support.europa import FACTS, position

TRADE = {"bot-node": "sea-pirates", "pirates": 2}


def next_turn(play):
    play.game.turn, play.asked = Scratch(), []
    return play


def recalled(play):
    """The last answer, as the open question's hint gives it."""
    return say(play.question.hint).partition("Last time: ")[2].removesuffix(".") if play.question.hint else ""


def proposed(question):
    return [option.id for option in question.options if option.main]


def pieces(bot, part):
    return [(claim.number, claim.colonial) for claim in bot.claims] if part == "claims" else getattr(bot, part)


def without_pirates(seats="bp", **mat):
    return next_turn(position(seats, ships=2, **mat).at("naval 7").script({"naval-7": False}))


def persons_turn(play, answers):
    play.game.active, play.game.turn_open = 1, False
    return next_turn(play.start("turn").script(answers))


def test_pirates_are_not_asked_again_while_nothing_has_moved():
    play = without_pirates().at("naval 7")
    assert (play.asking, play.known[-1]) == ("bot-node", "naval-7")
    assert play.overrule("naval-7").asking == "naval-7"


@pytest.mark.parametrize(
    "change",
    [
        lambda play: persons_turn(play, {"person": "done"}),
        lambda play: play.correct("ships:0", [3]),
        lambda play: play.start("event-effects", 0, "A").effects({}),
        lambda play: play.start("phase", "income").proceed(),
        lambda play: play.at("naval 6"),
        lambda play: play.at("naval 8", seat=2),
    ],
    ids=["a person's action", "a correction", "an Event", "another phase", "a new Ship", "another bot clears some"],
)
def test_whatever_may_move_pirates_or_ships_asks_again_with_the_last_answer(change):
    play = without_pirates("bpb")
    change(play)
    assert (next_turn(play).at("naval 7").asking, recalled(play)) == ("naval-7", "No")


def test_a_correction_off_the_map_keeps_the_answer():
    assert without_pirates().correct("power:0", [4]).at("naval 7").asking == "bot-node"


def test_pirates_that_the_bot_has_cleared_are_not_recalled():
    play = next_turn(position(ships=2).at("naval 7").script({"naval-7": True}))
    assert (play.at("naval 7").asking, recalled(play)) == ("naval-7", "")


def test_a_sure_answer_can_be_corrected_on_its_own():
    play = without_pirates().correct("map_memory:0", True).at("naval 7")
    assert (play.done, play.steps[-1]) == (True, "naval-8")


def test_a_persons_action_cannot_change_the_seas_beside_a_bots_ports():
    play = next_turn(position(ships=5).at("naval 3").script({"naval-3": False}))
    assert persons_turn(play, {"person": "done"}).at("naval 3").asking == "naval-7"


def test_a_change_of_borders_on_another_mat_puts_every_answer_in_doubt():
    play = next_turn(position("bpb").at("unrest 3").script({"unrest-3": False}))
    assert play.at("unrest 3").done
    assert (next_turn(play.at("colonize 5", seat=2)).at("unrest 3").asking, recalled(play)) == ("unrest-3", "No")


@pytest.mark.parametrize(
    "step", [step for step in KEPT if not step.startswith(("defend", "military", "siege", "peace"))]
)
def test_no_kept_answer_is_asked_blank_in_a_later_round(step):
    mat = {"ships": 5, "quest": True, "colonists": 2, "claims": [Claim(1, colonial=True)], "cores": 1, "influence": 2}
    play = position(**mat, allies=[Bond("Ulm")], wars=[Bond(seat=1)], army_on_map=True)
    play.game.curia.controller = 0
    if step == "diplomacy-8":
        play.bot.allies = []
    before, chart_step = play.game, step.replace("-", " ")
    assert (play.at(chart_step).asking, recalled(play)) == (step, "")
    before.seats[0].map_memory = play.answer(False).bot.map_memory
    play.game = before
    play.game.doubt_map()
    assert (play.at(chart_step).asking, recalled(play)) == (step, "No")


@pytest.mark.parametrize("entry", ENTRIES)
def test_no_answer_stays_sure_once_its_pieces_have_changed(entry):
    rests_on = {"five-ships-at-home": "ships", "linked-claim": "claims", "richer-core-area": "cores"}
    for seed in range(12):
        play, random = crowded(seed)
        for bot in play.game.bots:
            bot.map_memory = MapMemory(dict.fromkeys(rests_on, False), list(rests_on))
        before = play.game
        play.at(entry)
        while not play.done:
            play.answer(play.question.random_answer(random))
        given = {KEPT[step].fact for step in play.asked if step in KEPT}
        for old, new in zip(before.bots, play.game.bots, strict=True):
            for fact in set(new.map_memory.sure) & set(rests_on) - given:
                for part in (rests_on[fact], "large", "small", "occupied"):
                    assert pieces(old, part) == pieces(new, part), (seed, fact, part, play.log)


def test_the_node_and_its_pirates_are_recalled():
    play = position().start("bot-trades", 0).script(TRADE).start("bot-trades", 0)
    assert "Pirates" in recalled(play)
    assert proposed(play.answer("sea-pirates").question) == ["2"]


def test_a_persons_node_and_mercantilism_are_recalled():
    play = persons_turn(position(), {"person": "trade", "person-node": "inland", "mercantilism": True})
    assert "Inland" in recalled(persons_turn(play, {"person": "trade"}))
    assert (play.answer("inland").asking, recalled(play)) == ("mercantilism", "Yes")


def test_mercantilism_is_not_asked_if_pirates_leave_no_income():
    play = persons_turn(position("bpb"), {"person": "trade", "person-node": "sea-pirates", "pirates": 2})
    assert (play.asking, play.options) == ("eligible", ["0", "2"])


def test_power_struggles_start_at_what_they_last_gave():
    play = position("bbp").start("struggles").script({"any-struggle": True, "struggles": [3, -2]}).start("struggles")
    assert recalled(play) == "Yes"
    assert [amount.start for amount in play.answer(True).question.amounts] == [3, -2]


def test_a_crusades_prestige_is_not_proposed_for_the_next_round():
    play = position()
    play.game.curia.crusade = True
    play.start("struggles").answer([2]).game.curia.crusade = False
    assert play.start("struggles").answer(True).question.amounts[0].start == 0


def test_who_has_most_is_proposed_for_the_same_measure_only():
    play = position("bpp").at("spy 5").script({"opponent-roll": 1, "most.prestige": "2"})
    assert proposed(play.at("spy 5").answer(3).question) == ["2"]
    assert proposed(play.at("spy 5").answer(4).question) == []


def test_a_list_of_which_the_first_that_fits_counts_keeps_its_order():
    play = position(influence=2, allies=[Bond("Ulm")]).at("diplomacy 8").script({"influence": "ally"})
    next_turn(play).at("diplomacy 8")
    assert (play.options, proposed(play.question)) == (["neighbour", "ally", "none"], [])
    assert recalled(play) == say(play.question.options[1].label)


def test_a_proposal_leaves_every_option_its_key():
    options = [Option(name, text(name), refusal=name == "none") for name in ("a", "none", "b", "c")]
    assert [(o.key, o.main) for o in proposing(options, "c")] == [("1", False), ("", False), ("3", False), ("4", True)]


def test_a_targets_last_verdict_is_proposed():
    charts = walking.single(walking.Node("realm", "Venice"))
    first = walking.Walker(walking.seated(), charts=charts).give("absent", "npr")
    again = walking.Walker(first.game, charts=charts)
    assert (proposed(again.question), proposed(again.give("absent").question)) == (["absent"], ["npr"])


def test_the_opponent_who_owned_a_target_is_proposed():
    charts = walking.single(walking.Node("owner_of", "Milano"))
    first = walking.Walker(walking.seated(), charts=charts).give("an-opponent", "2")
    assert proposed(walking.Walker(first.game, charts=charts).give("an-opponent").question) == ["2"]


def test_a_territory_is_recalled_by_its_number():
    def rolled(play, face):
        return next_turn(play).at("explore 8").answer(face)

    play = rolled(position(), 4).script({"explore-11": False})
    assert (recalled(rolled(play, 4)), recalled(rolled(play, 1))) == ("No", "")


def test_vacant_territories_are_asked_once_for_all_bots_and_never_once_gone():
    play = position("bbp", colonists=1)
    play.seats[1].colonists = 1
    assert play.start("phase-5").script({"vacant-left": True}).done
    assert recalled(next_turn(play).start("phase-5")) == "Yes"
    play.answer(False).bot.colonists = 1
    assert (next_turn(play).start("phase-5").done, play.bot.colonists) == (True, 0)


def test_a_person_with_quest_for_the_new_world_is_not_asked_about_again():
    play = position("bpb", event_taken=True).at("explore 4").script({"quest-owners": [1]})
    assert play.at("explore 4", seat=2).done
    assert play.log.count("Castile: gain 1 Prestige") == 2


def test_neighbouring_allies_are_not_asked_if_it_can_neither_annex_nor_marry():
    play = position(allies=[Bond("Ulm")], marriages=[Bond("Ulm")]).at("diplomacy 1")
    assert play.through("diplomacy") == "1 8 11 12"
    assert position(allies=[Bond("Ulm")]).at("diplomacy 1").asking == "neighbouring-ally"


@pytest.mark.parametrize("memory", [{"sure": ["pirates"]}, {"struggle_prestige": 41}])
def test_an_impossible_memory_is_refused(memory):
    game = position().game
    game.seats[0].map_memory = msgspec.structs.replace(game.seats[0].map_memory, **memory)
    with pytest.raises(ValueError, match=r"map memory|struggles"):
        RULES.validate(FACTS, game)
