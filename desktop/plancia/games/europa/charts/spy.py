"""SPY: covert actions against an Opponent."""

from collections.abc import Sequence
from functools import partial

from plancia.engine.text import Text, text
from plancia.games.europa import rebels, selection, words
from plancia.games.europa.flowchart import END, Flowchart, StepContext
from plancia.games.europa.map import names
from plancia.games.europa.map.figures import PersonFigure
from plancia.games.europa.map.politics import own_towns
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.state import Realm
from plancia.games.europa.targets.chart import Target

chart = Flowchart("spy")

RESTLESS = 3
SOWN = 2
_SPARE_TOWNS = 4
"""How many more of a person's towns are listed, in case the best have Unrest already."""


def _aim(run: StepContext, candidates: list[Realm]) -> None:
    victim, why = selection.choose_opponent(run, candidates or run.game.opponents(run.bot))
    run.turn.target = Target(seat=victim.id)
    name = words.realm(victim)
    run.note(
        run.say("europa.step.opponent", opponent=name), why, bookkeeping=True, headline=run.head("spies", victim=name)
    )


def _victim(run: StepContext) -> Realm:
    assert run.turn.target is not None and run.turn.target.seat is not None
    return run.game.seats[run.turn.target.seat]


@chart.decides("1")
def enemy_opponent(run: StepContext) -> str:
    enemies = run.game.enemies(run.bot)
    if not run.knows(bool(enemies)):
        return "4"
    _aim(run, enemies)
    return "2"


def _is_restless(reader: MapReader, _bot: Realm, victim: Realm) -> Finding[bool]:
    count = victim.unrest if victim.bot else reader.total(victim, "unrest")
    return Finding(count >= RESTLESS, (text("domestic.why.unrest", realm=words.realm(victim), count=count),))


@chart.decides("2")
def restless(run: StepContext) -> str:
    victim = _victim(run)
    name = words.realm(victim)
    if (judged := run.judge(run.question(victim=name), partial(_is_restless, victim=victim))) is not None:
        return "3" if judged else "6"
    if victim.bot:
        return "3" if run.knows(victim.unrest >= RESTLESS, victim=name) else "6"
    said = victim.map_memory.facts
    said["restless"] = run.yes_no(run.question(victim=name), last=said.get("restless"))
    return "3" if said["restless"] else "6"


@chart.does("3")
def stir_rebels(run: StepContext) -> str:
    victim = _victim(run)
    name = words.realm(victim)
    step, headline = run.do(victim=name), run.head("rebels", victim=name)
    run.tell(step, text("europa.why.covert"), move=not victim.bot, bookkeeping=victim.bot, headline=headline)
    if victim.bot:
        run.table.then(rebels.roll_rebel_dice, victim.id)
    elif run.map.is_tracked:
        _expect_unrest(run, victim, 0)
    return END


chart.knows("4", lambda run: run.bot.at_war, "military 1", "5")


@chart.decides("5")
def choose_victim(run: StepContext) -> str:
    _aim(run, [])
    return "6"


@chart.does("6")
def sow_unrest(run: StepContext) -> str:
    victim = _victim(run)
    mat, why = run.of(victim), text("europa.why.covert")
    headline = run.head("unrest", victim=mat.name)

    def best(reader: MapReader, _bot: Realm) -> Finding[Sequence[str]]:
        return own_towns.towns_to_stir(reader, victim)

    if not victim.bot and (found := run.find(best)):
        _stir_persons_towns(run, victim, found.value, headline)
        return END
    towns = selection.choose_towns(run, text("domestic.q.stir"), best, SOWN)
    if count := mat.within(SOWN, victim.calm_towns, "unrest") if victim.bot else SOWN:
        step, where = mat.order("europa.move.add-unrest", n=count), [text("europa.why.richest")]
        mat.map.put(mat, "unrest", count, step, why, at=towns.places if towns else (), where=where, headline=headline)
    return END


def _stir_persons_towns(run: StepContext, person: Realm, towns: Sequence[str], headline: Text) -> None:
    """Names a person's best towns and the next in order, since the app does not know which have Unrest."""
    if not towns:
        return
    reader, best, spare = _expect_unrest(run, person, SOWN), towns[:SOWN], towns[SOWN : SOWN + _SPARE_TOWNS]
    step = text("domestic.put.unrest", place=names.names_of(reader, "province", best))
    where = [text("domestic.where.next-towns", place=names.names_of(reader, "province", spare))] if spare else []
    marks = tuple(names.mark("province", town, "unrest", person.id) for town in best)
    run.of(person).on_map(step, text("europa.why.covert"), marks=marks, where=where, headline=headline)


def _expect_unrest(run: StepContext, person: Realm, change: int) -> MapReader:
    """Changes a person's last known Unrest, and marks it as doubtful, since they may counter the action."""
    with run.map.changing() as reader:
        figure = PersonFigure(person.id, "unrest")
        figure.store(reader.state, figure.last_known(reader.state) + change)
        reader.state.fresh = [key for key in reader.state.fresh if key != figure.key]
    return reader
