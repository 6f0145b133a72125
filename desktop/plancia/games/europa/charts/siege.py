"""SIEGE: taking provinces where the Army stands."""

from dataclasses import dataclass
from functools import partial

from plancia.engine.text import Text, text
from plancia.games.europa import words
from plancia.games.europa.flowchart import END, Flowchart, StepContext
from plancia.games.europa.map import names
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.warfare import fronts
from plancia.games.europa.state import Bond
from plancia.games.europa.war import news, occupation, occupying, picking
from plancia.games.europa.war.occupation import MOST_AT_ONCE, Provinces

chart = Flowchart("siege")

_UNREST_HERE = "unrest-here"
"""Remembered once the bot has placed a town, and with it Unrest, where its Army stands."""


@dataclass(frozen=True)
class _Prize:
    """Provinces of one holder that could be taken."""

    most: Provinces
    war: Bond | None
    own: bool


def _prizes(run: StepContext) -> list[_Prize]:
    """Returns what could be besieged, in the rule's order: its own towns, then Opponents', then NPRs'."""
    bot = run.bot
    prizes = [_Prize(occupation.lost(war), war, True) for war in bot.wars]
    either_size = Provinces(bot.large, bot.small).within(Provinces(bot.rebel_held, bot.rebel_held))
    prizes.append(_Prize(either_size if occupation.is_unsized(bot) else occupation.rebel_held(bot), None, True))
    for war in sorted((war for war in bot.wars if not war.overrun), key=lambda war: war.seat is None):
        enemy = occupation.enemy_bot(run.game, war)
        prizes.append(_Prize(occupation.unoccupied(enemy) if enemy else MOST_AT_ONCE, war, False))
    return [prize for prize in prizes if prize.most.count]


def _has_towns_for(run: StepContext, selections: list[Provinces]) -> bool:
    large, small = sum(p.large for p in selections), sum(p.small for p in selections)
    return run.bot.small + small + 2 * run.stand_ins(large) <= run.facts.pieces.small_towns_with_income_tile


def _ask_overrun(run: StepContext, war: Bond, taken: Provinces) -> bool:
    """Returns whether these are the last provinces of a person or an NPR. A bot's mat tells by itself."""
    if occupation.enemy_bot(run.game, war):
        return False
    all_of_it = war.strength is not None and occupation.taken(war).tax + taken.tax >= war.strength
    question = text("europa.ask.overrun", enemy=words.bond(run.game, war))
    return run.yes_no(question, known=all_of_it or None, why=text("war.why.whole-strength"))


def _outcome(run: StepContext, won: list[tuple[_Prize, Provinces, bool]]) -> Text:
    conquests = [(prize.war, taken) for prize, taken, _ in won if prize.war and not prize.own]
    if not conquests:
        return run.say("war.step.retakes", n=sum(taken.count for _, taken, _ in won))
    enemies: list[int | str | Text] = [words.bond(run.game, war) for war, _ in conquests]
    return run.say("war.step.takes", n=sum(taken.count for _, taken in conquests), enemy=enemies)


def _pay(run: StepContext, tax: int, per_power: int) -> None:
    run.spend(min(-(-tax // per_power), run.bot.power), run.why(tax=tax, per=per_power))


def _besiege_named(run: StepContext, reader: MapReader, budget: int, per_power: int) -> None:
    question, held = run.say("peace.ask.siege"), reader.holdings
    won = picking.choose_provinces(run, question, partial(fronts.siege_order, budget)) or []
    is_own = all(held.owner[province] == reader.realm_of(run.bot) for province in won)
    outcome = run.say(
        "peace.head.retakes" if is_own else "peace.head.takes", place=names.names_of(reader, "province", won)
    )
    news.report(run, outcome if won else run.say("war.step.nothing-besieged"))
    _pay(run, held.tax_of(won), per_power)
    occupying.besiege(run, won, text("europa.why.besieged"))


@chart.decides("1")
def besiege(run: StepContext) -> str:
    bot, ideas, tier = run.bot, run.facts.ideas, run.bot.idea_tier("military")
    per_power = ideas.military_siege_tax_per_power[tier]
    budget = full = min(ideas.military_siege_tax_max[tier], bot.power * per_power)
    if reader := picking.read_map(run):
        _besiege_named(run, reader, budget, per_power)
        return "2"
    spoils: list[tuple[_Prize, Provinces, bool]] = []
    for prize in _prizes(run):
        if budget <= 0:
            break
        # With a single BP and no small province there, it takes a large one.
        reach = 2 if budget == full == 1 else budget
        parts = prize.most.within(MOST_AT_ONCE).parts()
        possible = [p for p in parts if p.tax <= budget or (p.count == 1 and p.tax <= reach)]
        if prize.war is None:
            possible = [p for p in possible if p.count <= bot.rebel_held]
        elif not prize.own:
            earlier = [taken for other, taken, _ in spoils if not other.own]
            possible = [p for p in possible if _has_towns_for(run, [*earlier, p])]
        holder = words.bond(run.game, prize.war) if prize.war else text("europa.a.foe.rebels")
        question = text("europa.ask.siege.own" if prize.own else "europa.ask.siege.enemy", holder=holder)
        taken = occupation.ask_provinces(run, question, possible, run.hint(tax=budget))
        war = prize.war if taken.count and not prize.own else None
        spoils.append((prize, taken, war is not None and _ask_overrun(run, war, taken)))
        budget -= taken.tax

    tax = sum(taken.tax for _, taken, _ in spoils)
    won = [spoil for spoil in spoils if spoil[1].count]
    news.report(run, _outcome(run, won) if won else run.say("war.step.nothing-besieged"))
    _pay(run, tax, per_power)
    why = text("europa.why.besieged")
    for prize, taken, overrun in won:
        if prize.war is None:
            occupation.change_rebel_held(run, -taken.large, -taken.small)
            step = run.order("war.step.rebel-towns-go", provinces=taken.label())
            run.on_map(step, why, marks=("occupied",), where=[text("war.where.rebel-towns-go")])
        elif prize.own:
            occupation.regain(run, prize.war, taken, why)
        else:
            prize.war.overrun = overrun
            occupation.besiege(run, prize.war, taken, why)
            run.learnt[_UNREST_HERE] = 1
    return "2"


@chart.decides("2")
def stays(run: StepContext) -> str:
    bot = run.bot
    certain = bot.at_war or _UNREST_HERE in run.turn.answers
    possible = bool(bot.unrest or bot.occupied)
    return END if (run.knows(True) if certain else run.look(possible=possible, on_map=fronts.trouble_at_army)) else "3"


@chart.does("3")
def go_home(run: StepContext) -> str:
    run.withdraw_army(text("europa.why.overrun" if run.bot.wars else "europa.why.at-peace"))
    return END
