"""EVENT: choosing and resolving an Event."""

from plancia.engine.text import text
from plancia.games.europa import deck, event_effects
from plancia.games.europa.flowchart import END, Flowchart, StepContext, Test
from plancia.games.europa.map import names
from plancia.games.europa.map.politics import own_towns
from plancia.games.europa.prompts import Chosen

chart = Flowchart("event")


@chart.decides("1")
def already_taken(run: StepContext) -> str:
    if not run.knows(run.bot.event_taken):
        return "2"
    if run.bot.deck.in_play is None:  # overruled on the way here from MAIN 2
        return "main 16"
    deck.discard_card(run)
    run.turn.slot = ""
    run.note(run.do(), run.why(), bookkeeping=True)
    return "main 1"


@chart.decides("2")
def which_event(run: StepContext) -> str:
    run.turn.rolled = roll = run.throw()
    return "3" if roll <= 3 else "5" if roll == 4 else "6"


def _take(run: StepContext, which: str) -> None:
    run.bot.event_taken = True
    why = text("europa.why.event-roll", roll=run.turn.rolled)
    run.on_map(text(f"europa.move.take-event.{which}"), why, marks=("event_taken",), headline=run.head("event"))


@chart.does("3")
def by_position(run: StepContext) -> str:
    _take(run, {1: "leftmost", 2: "second"}.get(run.turn.rolled, "rightmost"))
    return "4"


chart.looks("4", "10", "9")


def _if_face_up(number: str, which: str, found: str, otherwise: str, only_if: Test = lambda run: True) -> None:
    @chart.decides(number)
    def step(run: StepContext) -> str:
        if not run.look(possible=only_if(run)):
            return otherwise
        _take(run, which)
        return found


_if_face_up("5", "opponent", "10", "6")
_if_face_up("6", "own", "9", "7")
_if_face_up(
    "7", "enemy", "10", "8", lambda run: bool(run.game.enemies(run.bot)) and run.turn.answers.get("event-5") != 0
)


@chart.does("8")
def leftmost(run: StepContext) -> str:
    _take(run, "leftmost")
    if run.turn.answers.get("event-5") == 0:  # no Opponent's Event is face up
        run.learnt["event-4"] = 0
    return "4"


def _resolve(number: str, option: str) -> None:
    @chart.does(number)
    def step(run: StepContext) -> str:
        run.on_map(text("europa.step.event-option", option=option), run.why())
        run.table.then(event_effects.resolve_event, run.bot.id, option)
        return "11"


_resolve("9", "A")
_resolve("10", "B")


def _can_develop(run: StepContext) -> bool:
    return run.bot.power >= 10 and run.bot.large < run.facts.pieces.large_towns and run.bot.small > 0


chart.knows("11", _can_develop, "12", END)


@chart.does("12")
def develop(run: StepContext) -> str:
    if not run.bot.small or run.bot.large >= run.facts.pieces.large_towns:
        return END
    town = run.choose("province", text("domestic.q.grow"), own_towns.towns_to_grow)
    if town is None:
        run.spend(2, run.why())
        run.grow_town(run.why(), where=[text("europa.where.grow")])
    elif town.place:
        run.spend(2, run.why())
        _grow(run, town)
    return END


def _grow(run: StepContext, town: Chosen) -> None:
    had_tile = run.bot.has_income_tile(run.facts)
    with run.map.changing() as reader:
        reader.state.sizes[town.place] = 2
    marks = ("large", "small", names.mark("province", town.place, "towns", run.bot.id))
    run.on_map(run.order("domestic.move.grow", place=town.name), run.why(), *town.why, marks=marks)
    if had_tile and not run.bot.has_income_tile(run.facts):
        run.on_mat(run.say("europa.step.tile.off"), text("europa.why.tile.off"), marks=("small",))
