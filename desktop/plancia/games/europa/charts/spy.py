"""SPY: covert actions against an Opponent."""

from plancia.engine.text import text
from plancia.games.europa import rebels, selection, words
from plancia.games.europa.flowchart import END, Flowchart, StepContext
from plancia.games.europa.state import Realm
from plancia.games.europa.targets.chart import Target

chart = Flowchart("spy")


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


@chart.decides("2")
def restless(run: StepContext) -> str:
    victim = _victim(run)
    name = words.realm(victim)
    if victim.bot:
        return "3" if run.knows(victim.unrest >= 3, victim=name) else "6"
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
    return END


chart.knows("4", lambda run: run.bot.at_war, "military 1", "5")


@chart.decides("5")
def choose_victim(run: StepContext) -> str:
    _aim(run, [])
    return "6"


@chart.does("6")
def sow_unrest(run: StepContext) -> str:
    victim = _victim(run)
    count = run.of(victim).within(2, victim.calm_towns, "unrest") if victim.bot else 2
    if count:
        victim.unrest += count * victim.bot
        mat = run.of(victim)
        step, headline = mat.order("europa.move.add-unrest", n=count), run.head("unrest", victim=mat.name)
        mat.move_pieces(
            "unrest", step, text("europa.why.covert"), where=[text("europa.why.richest")], headline=headline
        )
    return END
