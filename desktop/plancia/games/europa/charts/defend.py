"""DEFEND: meeting invaders and rebels, and taking back occupied towns."""

from collections.abc import Sequence
from functools import partial

from plancia.engine.text import text
from plancia.games.europa.charts import military
from plancia.games.europa.charts.main import can_besiege
from plancia.games.europa.flowchart import END, Flowchart, StepContext
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.warfare import defending, forces
from plancia.games.europa.map.warfare.battles import Cause
from plancia.games.europa.map_access import Finding, Query
from plancia.games.europa.prompts import FROM_MAT, UNCHANGED, Chosen
from plancia.games.europa.state import Realm
from plancia.games.europa.war import army, land, news, sides
from plancia.games.europa.war.memory import Basis, Said, last, still
from plancia.games.europa.war.sides import INVADERS

chart = Flowchart("defend")

_ANY_TOWN = "any-town"
"""Remembered when step 13 follows step 12, so that it chooses among all towns, and not only the occupied ones."""


def _smallest_force(run: StepContext) -> int:
    """Returns the size of the smallest invading force. Asked once, it answers steps 1, 4, 7 and often 14."""
    game, bot, said = run.game, run.bot, run.turn.answers
    foes, basis = sides.possible_foes(game, bot, at_sea=False), Basis()
    if all(foe.kind == "rebels" for foe in foes):
        if bot.rebels < 2 and INVADERS not in said:
            return run.measure(INVADERS, 1 if bot.rebels else sides.MOST_UNITS, known=bot.rebels)
        # Rebels move only in Phase 3, so within a round the same number of them stands as it did.
        most, basis = max(bot.rebels, said.get(INVADERS, 0), 1), (game.round, bot.rebels, bot.towns)
        known, why = still(bot.war_memory.invaders, basis), UNCHANGED
    else:
        armies = sides.bots_of(game, foes)
        is_that_army = said.get("main-3") and len(armies) == len(foes) == 1
        most, known, why = sides.MOST_UNITS, armies[0][1].army if is_that_army else None, FROM_MAT
    known = None if INVADERS in said else known
    size = run.measure(INVADERS, most, known=known, why=why, last=last(bot.war_memory.invaders))
    bot.war_memory.invaders = Said(size, basis)
    return size


def _only_force(run: StepContext) -> bool:
    """Returns whether the smallest invading force is the only one that there can be."""
    foes = sides.possible_foes(run.game, run.bot, at_sea=False)
    return [foe.kind for foe in foes] == ["rebels"] and run.turn.answers.get(INVADERS) == run.bot.rebels


def _outnumbers(run: StepContext, times: int) -> bool:
    judged = run.judge(text(f"military.ask.outnumbers-{times}"), partial(defending.outnumbers, times=times))
    return run.bot.army >= times * _smallest_force(run) if judged is None else judged


@chart.decides("1")
def invaded(run: StepContext) -> str:
    judged = run.judge(text("military.ask.invaded"), defending.invaded)
    return "2" if (_smallest_force(run) if judged is None else judged) else "8"


chart.looks(
    "2",
    "3",
    "4",
    only_if=lambda run: run.bot.power >= 2 and can_besiege(run),
    fact="can-besiege",
    on_map=forces.can_besiege,
)
chart.rolls("3", "23", "23", "23", "23", "4", "4")
chart.decides("4")(lambda run: "11" if _outnumbers(run, 2) else "5")
chart.knows("5", lambda run: run.bot.power >= 2 and run.bot.reserve > 0, "6", "7")
chart.decides("7")(lambda run: "11" if _outnumbers(run, 1) else "8")
chart.looks("8", "23", "9", only_if=can_besiege, fact="can-besiege", on_map=forces.can_besiege)
chart.knows("11", lambda run: run.bot.army_on_map, "14", "12")
chart.looks(
    "16",
    "17",
    "10",
    only_if=lambda run: run.turn.answers.get(INVADERS, 0) <= army.BRIDGE_UNITS,
    on_map=defending.ship_for_capacity,
)
chart.rolls("17", "10", "10", "10", "10", "17a", "17a")
chart.rolls("18", "19", "19", "spy 1", "spy 1", "20", "20")
chart.knows("20", lambda run: run.bot.power >= 2, "21", "spy 1")
chart.looks("21", "22", "spy 1", only_if=lambda run: run.bot.at_war, hint=True, on_map=defending.enemy_towns)


@chart.does("6")
def recruit(run: StepContext) -> str:
    could = run.bot.reserve > 0
    military.recruit(run, 2)
    return "4" if could else "7"


@chart.does("9")
def muster(run: StepContext) -> str:
    army.raise_to_least(run)
    return "10"


@chart.decides("10")
def undefended_town(run: StepContext) -> str:
    unguarded = run.bot.occupied > 0 and run.turn.answers.get(INVADERS) == 0
    if unguarded:
        return "13" if run.knows(True) else "18"
    return "13" if run.look(possible=run.bot.occupied > 0, on_map=defending.towns_to_retake) else "18"


@chart.decides("12")
def quiet_town(run: StepContext) -> str:
    is_quiet = run.look(on_map=defending.quiet_towns)
    run.learnt[_ANY_TOWN] = 1
    return "13" if is_quiet else "19"


@chart.decides("14")
def within_capacity(run: StepContext) -> str:
    """Asks whether an invading force is within the Army's capacity, which is never below three."""
    small = 0 < run.turn.answers.get(INVADERS, 0) <= army.CAPACITY_BONUS
    return "15" if (run.knows(True) if small else run.look(hint=True, on_map=defending.within_capacity)) else "16"


def _town_to_guard(reader: MapReader, bot: Realm) -> Finding[Sequence[str]]:
    return (defending.quiet_towns if _ANY_TOWN in reader.game.turn.answers else defending.towns_to_retake)(reader, bot)


def _go(run: StepContext, goal: Chosen, outcome: str) -> None:
    """Puts the Army in an Area of the map, and has it fight whomever it meets."""
    cause: Cause = "stands" if army.stands_in(run, goal.place) else "enters"
    headline = run.say(f"military.head.{outcome}", place=goal.name)
    if cause == "stands":
        news.report(run, headline, *goal.why)
    army.send(run, headline, *goal.why, area=goal.place, headline=news.headline(run, headline))
    run.table.then(land.meet, run.bot.id, False, 0, "capacity", cause)


def _send(number: str, outcome: str, areas: Query[Sequence[str]], *, fights: bool) -> None:
    @chart.does(number)
    def step(run: StepContext) -> str:
        if number == "19" and run.judge(text("military.ask.invaded"), defending.invaded) is False:
            return "spy 1"
        if goal := run.choose("area", text("military.ask.army-area"), areas):
            _go(run, goal, outcome)
            return END
        if fights and run.turn.answers.get(INVADERS) == 0:
            news.report(run, run.say("war.step.no-invaders"))
            return END
        step, where = run.order(f"war.do.defend-{number}"), [text(f"war.where.defend-{number}")]
        headline = news.headline(run, run.say(f"war.head.{outcome}"))
        army.send(run, step, name=army.ask_area(run), where=where, headline=headline)
        if fights:
            smallest = number == "19" or _only_force(run)
            units = run.turn.answers.get(INVADERS, 0) if smallest else 0
            run.table.then(land.meet, run.bot.id, True, units, "capacity")
        return END


_send("13", "guards", _town_to_guard, fights=False)
_send("15", "meets-invaders", defending.within_capacity, fights=True)
_send("19", "meets-invaders", defending.smallest_invader, fights=True)
_send("22", "invades", defending.enemy_towns, fights=False)


@chart.does("17a")
def extend_bridge(run: StepContext) -> str:
    military.bridge(run, text("war.where.defend-17a"), defending.ship_for_capacity)
    return END


@chart.does("23")
def besiege_instead(run: StepContext) -> str:
    run.gain_power(1, run.why())
    return "siege 1"
