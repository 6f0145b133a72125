"""A bot as Emperor, an NPR Emperor's Authority, and how long any Emperor defends the HRE."""

from functools import partial

from plancia.engine.questions import Dice
from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.europa import places, words
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map import ownership
from plancia.games.europa.map.politics import imperial
from plancia.games.europa.mat import Mat
from plancia.games.europa.prompts import Prompter
from plancia.games.europa.state import EuropaGame

RULE = "emperor"


def bot_emperor(table: EuropaTable, game: EuropaGame) -> Prompter | None:
    return (
        Prompter(table, game, game.emperor, RULE) if game.emperor is not None and game.seats[game.emperor].bot else None
    )


@procedure("authority")
def roll_authority(table: EuropaTable, game: EuropaGame) -> None:
    prompter, authority = bot_emperor(table, game), table.facts.authority
    if prompter is None:
        if game.emperor is None and game.map and game.map.empire:
            _roll_for_npr(table, game)
        return
    before = game.authority
    roll = prompter.d6(text("europa.ask.authority"))
    after = authority.after_roll[before][roll - 1]
    why = [text("europa.why.authority", roll=roll)]
    # The cap is the Elector Areas plus one, so it can only bar a rise above 1.
    if after > max(before, 1) and not _has_electors(prompter, after - 1):
        after = before
        why.append(text("europa.why.authority-cap"))

    game.authority = after
    step = text("europa.move.authority" if after != before else "europa.step.authority-stays", old=before, new=after)
    back = text("europa.back", step=step) if after != before else None
    table.tell(step, *why, rule=words.rule(RULE), back=back, marks=[places.EMPIRE], bookkeeping=after == before)
    because = text("europa.why.emperor-income", authority=after)
    prompter.gain_power(authority.power[after], because)
    prompter.score(authority.prestige[after], because)


def _roll_for_npr(table: EuropaTable, game: EuropaGame) -> None:
    """Rolls an NPR Emperor's Authority, which on the map sets how well the HRE is defended."""
    topic, labels = text(words.rule(RULE)), (text("europa.die", number=1),)
    [roll] = table.roll(Dice(text=text("europa.ask.authority"), labels=labels, topic=topic, rule=topic.key), "d6")
    wanted = table.facts.authority.after_roll[game.authority][roll - 1]
    ownership.set_authority(Mat(table, game, game.bots[0].id, RULE), wanted, text("europa.why.authority", roll=roll))


def _has_electors(prompter: Prompter, count: int) -> bool:
    said, question = prompter.bot.map_memory.electors, text("europa.ask.electors", n=count)
    if (judged := prompter.judge(question, partial(imperial.has_electors, count=count))) is not None:
        return judged
    said[count] = prompter.yes_no(question, text("europa.hint.electors"), last=said.get(count))
    return said[count]


def end_defence(table: EuropaTable, game: EuropaGame) -> None:
    game.defending_hre = False
    step = text("europa.step.hre-rests")
    table.tell(step, rule=words.rule(RULE), back=text("europa.back", step=step), marks=[places.EMPIRE])


def expire_defence(table: EuropaTable, game: EuropaGame) -> None:
    """Ends Defending the HRE in Phase 5, unless a mat shows that the Emperor is still at war."""
    emperor = None if game.emperor is None else game.seats[game.emperor]
    at_war = emperor and (emperor.wars or any(war.seat == emperor.id for bot in game.bots for war in bot.wars))
    if at_war or not game.defending_hre:
        return
    if emperor and not emperor.bot:
        game.defending_hre = False  # their war may be on no mat, so the table's own token is theirs to judge
    else:
        end_defence(table, game)


@procedure("imperial-influence")
def imperial_influence(table: EuropaTable, game: EuropaGame) -> None:
    if (prompter := bot_emperor(table, game)) and not imperial.redistribute(prompter):
        priorities = [text(f"europa.why.imperial-influence.{rank}") for rank in (1, 2, 3, "ties")]
        step = text("europa.move.imperial-influence", n=game.authority)
        prompter.on_map(step, where=priorities if game.authority else ())
