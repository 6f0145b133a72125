"""PEACE: run once for each of a bot's wars in Phase 3D."""

from collections.abc import Callable

from plancia.engine.questions import Amount, Numbers
from plancia.engine.text import text
from plancia.games.europa import words
from plancia.games.europa.flowchart import END, Flowchart, StepContext
from plancia.games.europa.prompts import FROM_MAT, Prompter
from plancia.games.europa.state import Bond, Realm
from plancia.games.europa.war import news, occupation, treaty
from plancia.games.europa.war.occupation import Provinces, enemy_bot, lost, taken
from plancia.games.europa.war.sides import MOST_STRENGTH

chart = Flowchart("peace")

SURRENDER_FLAT, SURRENDER_CAP, PRESTIGE_PER_TAX = 2, 12, 2
HUMILIATION_TAX = 5
CAPITAL_PRESTIGE, CAPITAL_POWER, CAPITAL_RANSOM = 2, 4, 2
MOST_PROVINCES = 20

_HOLDS_CAPITAL = "holds-capital"
_ANNOUNCED = "announced"
"""Remembered once a headline has said what kind of peace it is."""

WarStep = Callable[[StepContext, Bond], str]


def _step(number: str, *, tagged: bool = True) -> Callable[[WarStep], WarStep]:
    """Registers a step about the war under negotiation. It is skipped if a correction has ended that war."""

    def add(function: WarStep) -> WarStep:
        def step(run: StepContext) -> str:
            war = next((war for war in run.bot.wars if war.negotiating), None)
            if war is None:
                return END if run.turn.slot == "offered" else "27"
            run.topic = text("europa.topic.aimed", name=run.name, target=words.bond(run.game, war), step=run.path or "")
            return function(run, war)

        (chart.decides if tagged else chart.does)(number)(step)
        return function

    return add


def _knows(number: str, test: Callable[[StepContext, Bond], bool], yes: str, no: str) -> None:
    _step(number)(lambda run, war: yes if run.knows(test(run, war)) else no)


def _is_person(run: StepContext, war: Bond) -> bool:
    return war.seat is not None and not run.game.seats[war.seat].bot


@chart.does("start")
def next_war(run: StepContext) -> str:
    war = next((war for war in run.bot.wars if not war.handled), None)
    for each in run.bot.wars:
        each.negotiating = each is war
    if war is None:
        return END
    war.handled = True
    run.forget()
    step = run.do(enemy=words.bond(run.game, war))
    run.note(step, bookkeeping=True, headline=news.headline(run, step))
    return "1"


@_step("1")
def anything_occupied(run: StepContext, war: Bond) -> str:
    """Settles what is occupied in this war. It asks only if the mats have not followed every siege."""
    bot, parts = run.bot, ("taken_large", "taken_small", "lost_large", "lost_small")
    now = [getattr(war, part) for part in parts]
    if not enemy_bot(run.game, war):
        limits = (bot.large + war.stand_ins, bot.small, bot.large, bot.small)
        amounts = [
            Amount(text(f"europa.amount.{p}"), 0, max(most, n), n)
            for p, most, n in zip(parts, limits, now, strict=True)
        ]
        question = Numbers(
            text=run.question(),
            topic=run.topic,
            seat=bot.id,
            rule=words.rule(run.rule),
            path=run.path,
            amounts=tuple(amounts),
        )
        tracked = bot.occupied == sum(lost(each).count for each in bot.wars)
        now = run.table.ask(question, known=now if tracked else None, why=FROM_MAT)
    for part, count in zip(parts, now, strict=True):
        setattr(war, part, count)
    bot.occupied = min(max(bot.occupied, sum(lost(each).count for each in bot.wars)), bot.towns)
    return "2" if any(now) else "18"


@_step("2")
def can_annex(run: StepContext, war: Bond) -> str:
    """Compares what it occupies with an NPR's strength. If that was never given, the player does."""
    tax, enemy = taken(war).tax, words.bond(run.game, war)
    if war.seat is not None or not tax or war.strength is None:
        return "3" if run.look(possible=war.seat is None and tax > 0, tax=tax, hint=True) else "4"
    question, why = text("war.ask.strength-before-war", enemy=enemy), text("war.why.strength-given")
    strength = run.count(question, MOST_STRENGTH, least=1, known=war.strength, why=why, last=war.strength)
    if 2 * tax >= strength:
        question, hint = (
            text("war.ask.holds-capital", enemy=enemy),
            text("war.hint.holds-capital", tax=tax, strength=strength),
        )
        run.learnt[_HOLDS_CAPITAL] = int(run.yes_no(question, hint, known=war.overrun or None))
    war.strength = strength
    return "3" if run.learnt.get(_HOLDS_CAPITAL) else "4"


@_step("3", tagged=False)
def annex(run: StepContext, war: Bond) -> str:
    rest = Provinces()
    if not war.overrun:
        amounts = (
            Amount(text("europa.amount.large"), 0, run.facts.pieces.large_towns, picture="large-town"),
            Amount(text("europa.amount.small"), 0, MOST_PROVINCES, picture="small-town"),
        )
        rest = Provinces(*run.numbers(run.question(), amounts, run.hint()))
    enemy = words.bond(run.game, war)
    news.head(run, run.say("war.step.annexes", enemy=enemy))
    run.on_map(run.order("war.do.peace-3", enemy=enemy), where=[run.why()])
    because = text("europa.why.annexed")
    occupation.regain(run, war, lost(war), because)
    occupation.take(run, war, rest, because)
    run.score(taken(war).tax, because)
    run.learnt["annexed"] = run.learnt[_ANNOUNCED] = 1
    return "25"


_knows("4", _is_person, "5", "10")
_step("5")(lambda run, war: "6" if run.look(enemy=words.bond(run.game, war)) else "7")


@_step("6", tagged=False)
def accept_surrender(run: StepContext, war: Bond) -> str:
    by_tax = PRESTIGE_PER_TAX * taken(war).tax
    whole = run.game.options.surrender_cap_is_total
    prestige = min(SURRENDER_FLAT + by_tax, SURRENDER_CAP) if whole else SURRENDER_FLAT + min(by_tax, SURRENDER_CAP)
    news.head(run, run.say("war.step.surrenders", enemy=words.bond(run.game, war)))
    run.learnt[_ANNOUNCED] = 1
    treaty.give_all_back(run, war, text("europa.why.surrender"))
    run.score(prestige, run.why())
    treaty.score_enemy(run, war, -prestige, run.why())
    return "25"


@_step("7")
def outnumbers_person(run: StepContext, war: Bond) -> str:
    if war.seat is None:  # step 4 was overruled
        return "10"
    deployed = treaty.ask_deployed(run, run.game.seats[war.seat], text("europa.q.deployed"), text("europa.h.deployed"))
    return "8" if run.bot.army >= 2 * deployed else "14"


@_step("8")
def can_humiliate(run: StepContext, war: Bond) -> str:
    if war.seat is None or lost(war).count:
        return "9" if run.knows(False) else "13"
    memory = run.game.seats[war.seat].war_memory
    memory.low_income = run.yes_no(run.question(), last=memory.low_income)
    return "9" if memory.low_income else "13"


@_step("9", tagged=False)
def humiliate(run: StepContext, war: Bond) -> str:
    allowed = [part for part in taken(war).parts() if part.tax <= HUMILIATION_TAX]
    most = max(part.tax for part in allowed)
    returned = occupation.ask_provinces(run, run.question(), [part for part in allowed if part.tax == most], run.hint())
    occupation.release(run, war, returned, where=[run.hint()])
    run.score(PRESTIGE_PER_TAX * returned.tax, run.why())
    return "25"


_knows("10", lambda run, war: war.seat is not None, "11", "12")
_knows("11", lambda run, war: war.seat is not None and run.bot.army > run.game.seats[war.seat].army, "13", "14")
_knows("12", lambda run, war: run.bot.army > run.bot.rebels, "13", "15")
_knows("13", lambda run, war: taken(war).tax > lost(war).tax, "20", "15")
_knows("14", lambda run, war: taken(war).tax >= lost(war).tax, "19", "16")


def _can_enforce(enemy: Realm, bot: Realm, war: Bond) -> bool:
    """Returns whether an enemy bot could enforce peace in the `bot`'s `war`."""
    return enemy.army > bot.army and lost(war).tax > taken(war).tax


@_step("15")
def wants_white_peace(run: StepContext, war: Bond) -> str:
    """Asks whether it is weary, unless the enemy is a bot that would refuse its offer anyway."""
    enemy = enemy_bot(run.game, war)
    futile = enemy and (_can_enforce(enemy, run.bot, war) or treaty.known_weariness(run.of(enemy))[0] is False)
    if futile and treaty.known_weariness(run)[0] is None:
        return "27"
    return "16" if treaty.remember_weariness(run, treaty.is_weary(run)) else "27"


@_step("16")
def offer_white_peace(run: StepContext, war: Bond) -> str:
    enemy, name = enemy_bot(run.game, war), words.bond(run.game, war)
    if _is_person(run, war):
        accepted = run.look(enemy=name)
    elif enemy:
        other = Prompter(run.table, run.game, enemy.id, run.rule, "15")
        weary = None if _can_enforce(enemy, run.bot, war) else treaty.is_weary(other)
        accepted = run.knows(bool(weary), enemy=name)
        if weary is not None:
            treaty.remember_weariness(other, weary)
    else:
        accepted = run.knows(True, enemy=name)
    return "17" if accepted else "27"


@_step("17", tagged=False)
def restore_borders(run: StepContext, war: Bond) -> str:
    treaty.give_all_back(run, war, text("europa.why.white-peace"))
    return "18"


@_step("18", tagged=False)
def white_peace(run: StepContext, war: Bond) -> str:
    treaty.white_peace_penalty(run, war)
    run.learnt[_ANNOUNCED] = 1
    return "25"


@_step("19")
def offer_present_borders(run: StepContext, war: Bond) -> str:
    enemy, name = enemy_bot(run.game, war), words.bond(run.game, war)
    if enemy:
        return "20" if run.knows(enemy.army == run.bot.army and taken(war).tax == lost(war).tax, enemy=name) else "27"
    return "20" if run.look(enemy=name) else "27"


def _capital(run: StepContext, held: Provinces, owner: Realm | None, whose: str, *, overrun: bool = False) -> int:
    """Asks about an occupied Capital, and returns its Tax Value or 0."""
    certain = 0 < owner.towns <= held.count if owner else overrun and held.count > 0
    possible = [part for part in held.parts() if certain <= part.count <= 1]
    return occupation.ask_provinces(run, text(f"europa.ask.capital.{whose}"), possible).tax


@_step("20")
def capital_occupied(run: StepContext, war: Bond) -> str:
    held = Provinces() if run.turn.answers.get(_HOLDS_CAPITAL) == 0 else taken(war)
    run.learnt["their-capital"] = _capital(run, held, enemy_bot(run.game, war), "enemy", overrun=war.overrun)
    run.learnt["own-capital"] = _capital(run, lost(war), run.bot, "own")
    return "21" if any(run.learnt.values()) else "22"


@_step("21", tagged=False)
def return_capitals(run: StepContext, war: Bond) -> str:
    enemy = None if war.seat is None else run.of(run.game.seats[war.seat])
    for fact, giver, owner in (("their-capital", run, enemy), ("own-capital", enemy, run)):
        tax = run.turn.answers.get(fact, 0)
        if not tax:
            continue
        capital = Provinces(1, 0) if tax == 2 else Provinces(0, 1)
        where = [text("war.where.capital")]
        (occupation.release if giver is run else occupation.regain)(run, war, capital, run.why(), where=where)
        if giver and giver.bot.bot:
            giver.score(CAPITAL_PRESTIGE, run.why())
            giver.gain_power(CAPITAL_POWER, run.why())
        elif giver:
            giver.on_map(giver.say("europa.step.gets-ducats"), run.why())
        if owner and owner.bot.bot:
            owner.lose_power(CAPITAL_RANSOM, run.why())
        elif owner:
            owner.on_map(owner.say("europa.step.pays-ducats"), run.why())
    return "22"


_knows("22", lambda run, war: lost(war).count > 0, "23", "24")


@_step("23", tagged=False)
def exchange(run: StepContext, war: Bond) -> str:
    """Trades back as much Tax Value as both sides can match, large provinces first."""
    ours, theirs = ({part.tax: part for part in side.parts()} for side in (taken(war), lost(war)))
    tax = max(ours.keys() & theirs.keys())
    occupation.release(run, war, ours[tax], run.why())
    occupation.regain(run, war, theirs[tax], run.why())
    return "24"


@_step("24", tagged=False)
def keep_the_rest(run: StepContext, war: Bond) -> str:
    enemy = enemy_bot(run.game, war)
    kept = run.count(run.say("europa.ask.cores-kept"), taken(war).tax)
    ceded = run.count(run.of(enemy).say("europa.ask.cores-kept"), lost(war).tax) if enemy else 0
    run.score(kept, run.why())
    treaty.score_enemy(run, war, ceded, run.why())
    return "25"


@_step("25", tagged=False)
def sign(run: StepContext, war: Bond) -> str:
    if not run.turn.answers.get(_ANNOUNCED):
        treaty.announce_peace(run, war)
    run.learnt["gained"] = int(treaty.end_war(run, war, truce=not run.turn.answers.get("annexed")))
    return "26"


@chart.decides("26")
def fulfil_claims(run: StepContext) -> str:
    if run.turn.answers.get("gained"):
        treaty.settle_claims(run)
    return END if run.turn.slot == "offered" else "27"


@chart.decides("27")
def another_war(run: StepContext) -> str:
    more = run.knows(any(not war.handled for war in run.bot.wars))
    for war in (war for war in run.bot.wars if war.negotiating):
        war.negotiating = False
        news.report(run, run.say("war.do.peace-27", enemy=words.bond(run.game, war)), run.why())
    return "start" if more else END
