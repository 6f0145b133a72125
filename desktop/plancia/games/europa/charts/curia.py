"""CURIA: Cardinals, Crusades and Excommunication."""

from plancia.engine.forms import NONE
from plancia.engine.text import text
from plancia.games.europa import places, selection, tokens, words
from plancia.games.europa.flowchart import END, FAIL, Flowchart, StepContext
from plancia.games.europa.prompts import choices
from plancia.games.europa.state import Realm

chart = Flowchart("curia")

LAST_PAPAL_AGE = 2


def _catholic_opponents(run: StepContext) -> list[Realm]:
    return [realm for realm in run.game.opponents(run.bot) if realm.religion == "catholic"]


def _with_cardinals(run: StepContext) -> list[Realm]:
    """Returns the Catholic Opponents that may have a Cardinal. A person's are not tracked, so any person may."""
    return [realm for realm in _catholic_opponents(run) if realm.cardinals or not realm.bot]


def token_is_free(run: StepContext) -> bool:
    return not run.game.curia.crusade and run.game.curia.excommunicated is None


def may_use_curia(run: StepContext) -> bool:
    return run.game.curia.controller == run.bot.id and run.game.age <= LAST_PAPAL_AGE and token_is_free(run)


chart.knows("1", lambda run: run.bot.religion == "catholic", "2", FAIL)
chart.knows("2", lambda run: run.game.curia.controller == run.bot.id and run.game.curia.uncontested, "3", "7")
chart.knows("3", lambda run: run.game.age <= LAST_PAPAL_AGE, "4", FAIL)
chart.looks("4", "5", "6", only_if=token_is_free)
chart.knows("6", lambda run: token_is_free(run) and bool(_catholic_opponents(run)), "8", FAIL)


@chart.decides("7")
def can_unseat_cardinal(run: StepContext) -> str:
    rivals = _with_cardinals(run) if may_use_curia(run) else []
    return "8" if (run.knows(True) if any(r.bot for r in rivals) else run.look(possible=bool(rivals))) else "9"


def call_crusade(run: StepContext) -> None:
    run.game.curia.crusade = True
    because = text("europa.why.crusade")
    step, where = text("europa.move.crusade"), [text("europa.where.crusade")]
    run.on_map(step, text("europa.why.crusade-attack"), where=where, headline=run.head("crusade"))
    run.score(run.facts.prestige.crusade_called, because)
    run.recruit(min(2, run.bot.reserve), because)
    tokens.queue_claim(run, "crusade")


@chart.does("5")
def crusade(run: StepContext) -> str:
    run.turn.target = None
    call_crusade(run)
    return "military 9"


@chart.does("8")
def excommunicate(run: StepContext) -> str:
    contested = not run.game.curia.uncontested
    candidates = (_with_cardinals(run) if contested else []) or _catholic_opponents(run) or run.game.opponents(run.bot)
    victim, why = selection.choose_opponent(run, candidates)
    influence = run.count(run.question(), min(4, victim.influence)) if victim.bot else 0

    run.game.curia.excommunicated = victim.id
    name = words.realm(victim)
    step = run.move(victim=name)
    run.table.tell(
        step,
        why,
        rule=words.rule(run.rule),
        back=text("europa.back", step=step),
        marks=[places.CURIA],
        where=[] if victim.bot else [run.why()],
        headline=run.head("excommunicates", victim=name),
    )
    if victim.bot:
        mat, because = run.of(victim), text("europa.why.excommunicated")
        mat.score(-1, because)
        mat.remove("cardinals", 1, "europa.move.remove-cardinals", because)
        where = [text("europa.where.catholic-areas")]
        mat.remove("influence", influence, "europa.move.remove-influence", because, where=where)
    return END


@chart.does("9")
def add_cardinal(run: StepContext) -> str:
    run.place_cubes("cardinals", 1, "europa.move.curia-9", where=[run.why()], headline=run.head("cardinal"))
    return "9-control"


@chart.does("9-control")
def take_control(run: StepContext) -> str:
    """Asks whose Cardinal was pushed off the track and who now controls the Curia, which only the table shows."""
    curia, seated = run.game.curia, [bot for bot in run.game.bots if bot.cardinals > (bot is run.bot)]
    pushed_off = NONE
    if seated:
        options = [*words.realm_options(seated), *choices("pushed-off", NONE)]
        pushed_off = run.pick(text("europa.ask.pushed-off"), options)
    control = run.pick(run.question(), choices("control", "uncontested", "contested", NONE))

    if pushed_off != NONE:
        loser = run.of(run.game.seats[int(pushed_off)])
        loser.remove("cardinals", 1, "europa.move.remove-cardinals", where=[text("europa.why.pushed-off")])
    if control == NONE:
        curia.unseat(run.bot.id)
        return END
    curia.controller, curia.uncontested = run.bot.id, control == "uncontested"
    headline = run.head("controller")
    run.table.tell(run.do(), rule=words.rule(run.rule), marks=[places.CURIA], bookkeeping=True, headline=headline)
    if curia.excommunicated == run.bot.id:
        curia.excommunicated = None
        run.on_map(text("europa.move.absolved"), text("europa.why.absolved"))
    return END
