"""COLONIZE: turning a Colonial Claim into a town."""

from plancia.engine.text import text
from plancia.games.europa import tokens
from plancia.games.europa.flowchart import END, Flowchart, StepContext
from plancia.games.europa.map import ownership
from plancia.games.europa.map.naval import exploring
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.prompts import Chosen

chart = Flowchart("colonize")

_LINKED = "linked-claim"


def is_ready(run: StepContext) -> bool:
    """Returns whether the mat allows a colony.

    EXPLORE sends a bot here only if this holds, so the two charts cannot send it to and fro.
    """
    bot = run.bot
    has_town = bot.small < run.facts.pieces.small_towns_with_income_tile
    return bot.colonists >= 2 and bool(bot.colonial_claims) and has_town


def is_linked(run: StepContext, *, possible: bool) -> bool:
    """Returns whether a Colonial Claim is linked. If the player overrules the map, that holds for both charts."""
    on_map = None if _LINKED in run.turn.answers else exploring.linked_claims
    linked = run.look(possible=possible, fact=_LINKED, hint=True, on_map=on_map)
    if possible and (found := run.find(exploring.linked_claims)) and linked != bool(found.value):
        run.learnt[_LINKED] = int(linked)
    return linked


chart.decides("1")(lambda run: "2" if is_linked(run, possible=is_ready(run)) else "explore 1")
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
    if site := run.choose("area", run.question(), exploring.colony_sites):
        _settle(run, site)
        return END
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


def _settle(run: StepContext, site: Chosen) -> None:
    if not site.place:  # no Territory is vacant
        return
    for claim in [claim for claim in run.bot.claims if claim.area == site.place]:
        tokens.drop_claim(run, claim, run.why())
    province = exploring.province_of(MapReader(run.facts, run.game), site.place)
    ownership.give_towns(run, [province], *site.why, headline=run.say("naval.head.colony", place=site.name))
