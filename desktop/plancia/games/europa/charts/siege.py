"""SIEGE: taking provinces where the Army stands."""

from dataclasses import dataclass

from plancia.engine.text import text
from plancia.games.europa import words
from plancia.games.europa.flowchart import END, Flowchart, Run
from plancia.games.europa.state import Bond, Realm
from plancia.games.europa.war import occupation
from plancia.games.europa.war.occupation import MOST_AT_ONCE, Provinces

chart = Flowchart("siege")


@dataclass(frozen=True)
class _Prize:
    """Provinces of one holder that could be taken."""

    most: Provinces
    war: Bond | None
    own: bool


def _prizes(run: Run) -> list[_Prize]:
    """In the order of the rule: its own towns, then Opponents', then NPRs'."""
    bot = run.bot
    prizes = [_Prize(occupation.lost(war), war, True) for war in bot.wars]
    rebel_held = _rebel_held(bot)
    prizes.append(_Prize(Provinces(bot.large, bot.small).within(Provinces(rebel_held, rebel_held)), None, True))
    for war in sorted((war for war in bot.wars if not war.overrun), key=lambda war: war.seat is None):
        enemy = occupation.enemy_bot(run.game, war)
        prizes.append(_Prize(occupation.unoccupied(enemy) if enemy else MOST_AT_ONCE, war, False))
    return [prize for prize in prizes if prize.most.count]


def _rebel_held(bot: Realm) -> int:
    return max(0, bot.occupied - sum(occupation.lost(war).count for war in bot.wars))


@chart.decides("1")
def besiege(run: Run) -> str:
    bot, ideas, tier = run.bot, run.facts.ideas, run.bot.idea_tier("military")
    per_power = ideas.military_siege_tax_per_power[tier]
    budget = full = min(ideas.military_siege_tax_max[tier], bot.power * per_power)
    pieces = run.facts.pieces
    spare = Provinces(pieces.large_towns - bot.large, pieces.small_towns_with_income_tile - bot.small)
    spoils: list[tuple[_Prize, Provinces, bool]] = []
    for prize in _prizes(run):
        if budget <= 0:
            break
        # With a single BP and no small province there, it takes a large one.
        reach = 2 if budget == full == 1 else budget
        most = prize.most.within(MOST_AT_ONCE).within(MOST_AT_ONCE if prize.own else spare)
        possible = [p for p in most.parts() if p.tax <= budget or (p.count == 1 and p.tax <= reach)]
        if prize.war is None:
            possible = [p for p in possible if p.count <= _rebel_held(bot)]
        holder = words.bond(run.game, prize.war) if prize.war else text("europa.a.foe.rebels")
        question = text("europa.ask.siege.own" if prize.own else "europa.ask.siege.enemy", holder=holder)
        taken = occupation.ask_provinces(run, question, possible, run.hint(tax=budget))
        unseen = taken.count and not prize.own and prize.war and not occupation.enemy_bot(run.game, prize.war)
        spoils.append((prize, taken, bool(unseen) and run.yes_no(text("europa.ask.overrun", enemy=holder))))
        budget -= taken.tax
        spare = spare if prize.own else spare.less(taken)

    tax = sum(taken.tax for _, taken, _ in spoils)
    if not tax:
        run.note(run.say("europa.step.nothing-changes"), text("europa.why.nothing-besieged"))
    run.spend(min(-(-tax // per_power), bot.power), run.why(tax=tax, per=per_power))
    why = text("europa.why.besieged")
    for prize, taken, overrun in (spoil for spoil in spoils if spoil[1].count):
        if prize.war is None:
            bot.occupied = max(0, bot.occupied - taken.count)
            run.on_map(run.say("europa.step.towns-freed", provinces=taken.label()), why, marks=("occupied",))
            occupation.note_overrun(run.game)
        elif prize.own:
            occupation.regain(run, prize.war, taken, why)
        else:
            prize.war.overrun = overrun
            occupation.take(run, prize.war, taken, why)
    return "2"


@chart.decides("2")
def stays(run: Run) -> str:
    bot = run.bot
    return END if (run.knows(True) if bot.at_war else run.look(possible=bool(bot.unrest or bot.occupied))) else "3"


@chart.does("3")
def go_home(run: Run) -> str:
    run.withdraw_army(text("europa.why.overrun" if run.bot.wars else "europa.why.at-peace"))
    return END
