"""COLONIZE: turning a Colonial Claim into a town."""

from plancia.engine.text import text
from plancia.games.europa import tokens
from plancia.games.europa.flowchart import END, Flowchart, StepContext

chart = Flowchart("colonize")


def is_ready(run: StepContext) -> bool:
    """Returns whether the mat allows a colony.

    EXPLORE sends a bot here only if this holds, so the two charts cannot send it to and fro.
    """
    bot = run.bot
    has_town = bot.small < run.facts.pieces.small_towns_with_income_tile
    return bot.colonists >= 2 and bool(bot.colonial_claims) and has_town


chart.looks("1", "2", "explore 1", only_if=is_ready, fact="linked-claim", hint=True)
chart.knows("2", lambda run: run.bot.colonists >= 3, "3", "4")


@chart.does("3")
def send_three(run: StepContext) -> str:
    run.remove("colonists", 3, "europa.step.discard-colonists", run.why())
    run.gain_power(1, run.why())
    return "5"


@chart.does("4")
def send_two(run: StepContext) -> str:
    run.remove("colonists", 2, "europa.step.discard-colonists", run.why())
    return "5"


@chart.does("5")
def found_town(run: StepContext) -> str:
    bot, claims = run.bot, run.bot.colonial_claims
    if len(claims) > 1:
        claims = [tokens.pick_claim(run, run.question(), claims, run.hint())]
    for claim in claims:
        tokens.drop_claim(run, claim, run.why())
    before = bot.small
    run.change_towns(0, 1, run.why(), where=[text("europa.where.colony")])
    run.announce(run.head("colony"))
    bot.colonial_towns += bot.small - before
    return END
