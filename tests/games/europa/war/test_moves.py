"""Which of a war's steps are moves, with the bots' boards on screen and with physical ones."""

from functools import cache
from random import Random

import pytest

from plancia.engine.forms import NONE
from plancia.engine.questions import Pick
from plancia.games.europa.rules import RULES
from plancia.games.europa.state import Bond
from plancia.games.europa.targets.chart import Target
from plancia.ui.i18n import say
from tests.games.europa.war.fronts import at_war, on_screen, played
from tests.support.europa import BOT, PERSON, Play, position, seated

WAR = {"strength": 3, "defenders": [], "military-22": "near", "units-met": 3, "link": "land", "losses": 1}
ON_THE_MAP = [
    "Put a blue War token on the Capital of Savoy",
    "Put the blue Army in its own Area nearest an enemy",
    "March the blue Army up to 2 spaces, to the enemy",
]


def war_on_savoy(play):
    play.game.turn.target = Target("Savoy")
    return played(play, "military 8", WAR)


def test_on_screen_a_war_turn_orders_only_what_stays_on_the_map():
    play = war_on_savoy(on_screen(position(manpower=6)))
    assert (play.headline, play.moves) == ("Austria declares war on Savoy", ON_THE_MAP)
    assert play.mat("power army") == (8, 5)  # it pays 1 BP to fill its Manpower of 6, and loses 1


def test_with_physical_boards_it_also_orders_the_mat_and_the_nprs_units():
    token, field, march = ON_THE_MAP
    assert war_on_savoy(position(manpower=6)).moves == [
        token,
        "Austria: spend 1 BP",
        "Austria: recruit 3 units",
        field,
        march,
        "Put 3 NPR units in that Area",
        "Austria: take 1 unit out of the Army",
        "Remove 3 units of Savoy",
    ]


def test_where_the_army_goes_is_not_a_reason():
    play = war_on_savoy(on_screen(position(manpower=6)))
    assert [bool(event.where) for event in play.events if event.move] == [False, True, True]


def test_npr_units_that_win_come_onto_the_map_and_leave_it_when_beaten():
    play = on_screen(at_war(army_on_map=True, rulings={"winning_npr_units": "stay"}))
    played(play, "military 24", {"units-met": 4, "losses": 3})
    assert play.moves[-2:] == ["Take the blue Army off the map", "Put 4 NPR units in that Area"]
    play.bot.army = 3
    play.events.clear()
    played(play, "defend 1", {"invaders": 1, "defend-12": False, "losses": 0})
    assert play.moves[-1] == "Remove 1 unit of an NPR"


@pytest.mark.parametrize(
    ("losses", "last"), [(0, "Put the blue Army in the invaded Area"), (3, "Put 4 rebels in the invaded Area")]
)
def test_invaders_come_onto_the_map_only_if_they_stay(losses, last):
    play = on_screen(at_war()).start("invasion", BOT).script({"invasion": 4, "losses": losses})
    assert (last in play.moves, [move for move in play.moves if "NPR" in move or "invading" in move]) == (True, [])


def test_an_allied_nprs_losses_and_its_leaving_are_one_move():
    play = at_war(army_on_map=True, allies=[Bond(active=True)]).start("land-battle", BOT, "npr", None, 4)
    play.script({"ally": "npr", "units": 2, "losses": 2})  # one loss each, and the other unit leaves
    assert [move for move in play.moves if "Remove" in move and "allied" in move] == [
        "Remove 2 units of the allied NPR"
    ]


def test_towns_that_go_back_say_from_whose_provinces():
    play = on_screen(at_war(PERSON, taken=(0, 2)))
    played(play, "peace start", {"peace-5": True})
    [towns] = [event for event in play.events if event.move and "Small Towns" in say(event.text)]
    assert [say(line) for line in towns.where] == ["From the provinces of Castile."]


@pytest.mark.parametrize("physical", [False, True])
def test_a_persons_own_siege_is_told_back_only_with_physical_boards(physical):
    play = at_war(PERSON, taken=(0, 1))
    play.physical_boards = physical
    play.start("person-sieges", PERSON, BOT).script({"seized": [0, 1], "retaken": "0+1"})
    assert (play.headline, len(play.moves)) == ("Castile takes a town from Austria", 2 * physical)
    assert sum(event.back is not None for event in play.events) == 2


@pytest.mark.parametrize(
    ("make", "step", "answers", "headline"),
    [
        (
            lambda: at_war(army_on_map=True),
            "siege 1",
            {"siege.enemy": "0+2", "overrun": False},
            "takes 2 provinces from the NPR",
        ),
        (lambda: at_war(army_on_map=True), "siege 1", {"siege.enemy": NONE}, "finds nothing to besiege"),
        (lambda: at_war(army_on_map=True), "military 27", {}, "advances towards the enemy"),
        (lambda: position(rebels=1), "defend 1", {"defend-12": False, "losses": 0}, "defeats the rebels"),
        (lambda: position(rebels=1), "defend 1", {"defend-12": True}, "guards its towns"),
    ],
)
def test_the_headline_says_what_came_of_the_turn(make, step, answers, headline):
    assert played(on_screen(make()), step, answers).headline == f"Austria {headline}"


def test_a_peace_stays_the_headline_when_another_war_goes_on():
    play = at_war(lost=(0, 1))
    play.bot.wars.insert(0, Bond("Savoy"))
    assert played(play, "peace start", {}).headline == "White Peace between Austria and Savoy"


@cache
def whole_game(seed, *, physical):
    """Each answer depends only on its question and turn, so both settings meet the same table."""
    game = seated("bpb", emperor=0, options={"first_age": 2, "last_age": 3})
    play, questions, counts = Play(game, seed, app_rolls=True), [], {}
    play.physical_boards = physical
    play.start(RULES.opening)
    while question := play.question:
        questions.append(question)
        moment = (len(play.turns), play.asking)
        counts[moment] = counts.get(moment, 0) + 1
        if play.asking in ("link", "capacity", "bridge"):
            play.answer({"link": "none", "capacity": 1, "bridge": False}[play.asking])
        else:
            play.answer(question.random_answer(Random(f"{seed}{moment}{counts[moment]}")))
    return play, questions


def results(play):
    figures = "total prestige power army large small occupied rebels unrest ships influence wars"
    return [play.mat(figures, bot.id) for bot in play.game.bots]


SEEDS = [1, 2]
WAR_RULES = {
    "military",
    "defend",
    "siege",
    "peace",
    "war",
    "army",
    "land-battles",
    "naval-battles",
    "phase-3",
    "rebels",
}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_boards_setting_changes_no_result(seed):
    (screen, _), (physical, _) = whole_game(seed, physical=False), whole_game(seed, physical=True)
    assert any(step.startswith("victory") for step in screen.steps)
    assert results(screen) == results(physical)


@pytest.mark.parametrize("seed", SEEDS)
def test_on_screen_every_move_can_be_taken_back_and_none_is_bookkeeping(seed):
    moves = [event for event in whole_game(seed, physical=False)[0].events if event.move]
    assert [say(e.text) for e in moves if e.bookkeeping or (e.text.key.startswith("war.") and not e.back)] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_an_option_that_means_nothing_is_the_one_refusal(seed):
    questions = whole_game(seed, physical=False)[1]
    picks = [q for q in questions if isinstance(q, Pick) and q.rule.removeprefix("europa.rule.") in WAR_RULES]
    nothing = [(q, o) for q in picks for o in q.options if o.id in (NONE, "far", "on") or o.key == "0"]
    assert nothing
    assert {q.text.key for q, option in nothing if [o for o in q.options if o.refusal] != [option]} == set()
