"""CURIA: Cardinals, Crusades and Excommunication."""

from functools import partial

from plancia.engine.forms import NONE
from plancia.engine.text import Text, text
from plancia.games.europa import places, selection, tokens, words
from plancia.games.europa.flowchart import END, FAIL, Flowchart, StepContext
from plancia.games.europa.map import names
from plancia.games.europa.map.church import cardinals, curia_track, papacy
from plancia.games.europa.map.politics import targets
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map_access import Finding
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Chosen, choices
from plancia.games.europa.state import Realm

chart = Flowchart("curia")

LAST_PAPAL_AGE = 2
CUBES_LOST = 4


def _catholic_opponents(run: StepContext) -> list[Realm]:
    return [realm for realm in run.game.opponents(run.bot) if realm.religion == "catholic"]


def _with_cardinals(run: StepContext) -> list[Realm]:
    """Returns the Catholic Opponents that may have a Cardinal to lose. Without a map, any person may."""
    if found := run.find(papacy.rivals_with_cardinals):
        return found.value
    return [realm for realm in _catholic_opponents(run) if realm.cardinals or not realm.bot]


def token_is_free(run: StepContext) -> bool:
    return not run.game.curia.crusade and run.game.curia.excommunicated is None


def may_use_curia(run: StepContext) -> bool:
    return run.game.curia.controller == run.bot.id and run.game.age <= LAST_PAPAL_AGE and token_is_free(run)


@chart.decides("1")
def is_catholic(run: StepContext) -> str:
    if not run.knows(run.bot.religion == "catholic"):
        return FAIL
    cardinals.queue_check(run.table, run.game, "action")
    return "2"


chart.knows("2", lambda run: run.game.curia.controller == run.bot.id and run.game.curia.uncontested, "3", "7")
chart.knows("3", lambda run: run.game.age <= LAST_PAPAL_AGE, "4", FAIL)
chart.looks("4", "5", "6", only_if=token_is_free, on_map=papacy.crusade_sites)
chart.knows("6", lambda run: token_is_free(run) and bool(_catholic_opponents(run)), "8", FAIL)


@chart.decides("7")
def can_unseat_cardinal(run: StepContext) -> str:
    if may_use_curia(run) and (judged := run.judge(run.question(), papacy.rivals_with_cardinals)) is not None:
        return "8" if judged else "9"
    rivals = _with_cardinals(run) if may_use_curia(run) else []
    return "8" if (run.knows(True) if any(r.bot for r in rivals) else run.look(possible=bool(rivals))) else "9"


def call_crusade(run: StepContext, site: Chosen | None = None) -> None:
    """Places the Crusade token and a Claim. `site` is their Area on a tracked map."""
    run.game.curia.crusade = True
    because = text("europa.why.crusade")
    if site and site.place:
        with run.map.changing() as reader:
            reader.state.crusade, reader.state.crusaders = site.place, [run.bot.id]
        step, marks = text("domestic.put.crusade", place=site.name), (names.mark("area", site.place, "crusade"),)
        run.on_map(step, *site.why, marks=marks, headline=run.say("domestic.head.crusade", place=site.name))
        run.on_map(run.order("domestic.put.committed"), because)
    else:
        step, where = text("europa.move.crusade"), [text("europa.where.crusade")]
        run.on_map(step, text("europa.why.crusade-attack"), where=where, headline=run.head("crusade"))
    run.score(run.facts.prestige.crusade_called, because)
    run.recruit(min(2, run.bot.reserve), because)
    tokens.queue_claim(run, "crusade")


@chart.does("5")
def crusade(run: StepContext) -> str:
    site, target = run.choose("area", text("domestic.q.crusade"), papacy.crusade_sites), None
    if site and site.place:
        foe = run.choose("realm", text("domestic.q.crusade-target"), partial(papacy.crusade_targets, area=site.place))
        target = targets.target_of(MapReader(run.facts, run.game), foe.place, site.place) if foe else None
    run.turn.target = target
    call_crusade(run, site)
    return "military 9"


@chart.does("8")
def excommunicate(run: StepContext) -> str:
    contested = not run.game.curia.uncontested
    candidates = (_with_cardinals(run) if contested else []) or _catholic_opponents(run) or run.game.opponents(run.bot)
    victim, why = selection.choose_opponent(run, candidates)
    cubes = run.find(lambda reader, _: Finding(papacy.cubes_among(reader, victim, "catholic")))
    influence = run.count(run.question(), min(CUBES_LOST, victim.influence)) if victim.bot and not cubes else 0

    run.game.curia.excommunicated = victim.id
    name = words.realm(victim)
    headline = run.head("excommunicates", victim=name)
    if cubes:
        _excommunicate_on_map(run.of(victim), cubes.value[:CUBES_LOST], why, headline)
        return END
    step = run.move(victim=name)
    run.table.tell(
        step,
        why,
        rule=words.rule(run.rule),
        back=text("europa.back", step=step),
        marks=[places.CURIA],
        where=[] if victim.bot else [run.why()],
        headline=headline,
    )
    if victim.bot:
        mat, because = run.of(victim), text("europa.why.excommunicated")
        mat.score(-1, because)
        mat.remove("cardinals", 1, "europa.move.remove-cardinals", because)
        where = [text("europa.where.catholic-areas")]
        mat.remove("influence", influence, "europa.move.remove-influence", because, where=where)
    return END


def _excommunicate_on_map(mat: Mat, cubes: list[str], why: Text, headline: Text) -> None:
    """Excommunicates the mat's realm. A bot loses those `cubes`, and a person chooses their own."""
    reader, victim, because = MapReader(mat.facts, mat.game), mat.bot, text("europa.why.excommunicated")
    realm = reader.realm_of(victim)
    capital = reader.capital(realm) or reader.printed.realms[realm].capital
    step = text("domestic.put.excommunication", place=names.name_of(reader, "province", capital))
    mat.on_map(step, why, marks=(names.place("province", capital),), headline=headline)
    mat.award(-1, because)
    if slot := curia_track.last_slot(reader.state.curia, realm):
        cardinals.unseat(mat, slot, because)
    if victim.bot:
        mat.remove("influence", len(cubes), "europa.move.remove-influence", because, at=cubes)
    else:
        mat.on_map(mat.order("domestic.take.own-cubes", count=CUBES_LOST), because)
        mat.map.note_action(victim)
        reader.state.fresh.append(cardinals.fresh_key(victim))


def _may_gain_cardinal(reader: MapReader, bot: Realm) -> Finding[bool]:
    holds_roma = curia_track.master_of_roma(reader.game) == reader.realm_of(bot)
    return Finding(not holds_roma, (text("domestic.why.roma-only"),))


def _lift_own_excommunication(run: StepContext) -> None:
    if run.game.curia.controller == run.game.curia.excommunicated == run.bot.id:
        run.game.curia.excommunicated = None
        run.on_map(text("europa.move.absolved"), text("europa.why.absolved"))


@chart.does("9")
def add_cardinal(run: StepContext) -> str:
    if allowed := run.find(_may_gain_cardinal):
        if not allowed.value:
            run.note(run.say("domestic.step.no-cardinal"), *allowed.why)
            return FAIL
        cardinals.appoint(run)
        _lift_own_excommunication(run)
        return END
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
    _lift_own_excommunication(run)
    return END
