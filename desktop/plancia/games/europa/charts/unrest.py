"""UNREST: calming provinces, or else placing a Core."""

from plancia.engine.text import text
from plancia.games.europa import selection, tokens
from plancia.games.europa.flowchart import END, FAIL, Flowchart, StepContext
from plancia.games.europa.map import tokens as map_tokens
from plancia.games.europa.map.politics import own_towns

chart = Flowchart("unrest")

CALMED = 2


@chart.decides("1")
def has_unrest(run: StepContext) -> str:
    judged = run.judge(run.question(), own_towns.towns_to_calm)
    return "2" if (run.knows(run.bot.unrest > 0) if judged is None else judged) else "3"


def _could_move_core(run: StepContext) -> bool:
    # With a Core to spare and nowhere to put it, there is no better Area to move one to either.
    return run.bot.cores > 0 and run.turn.answers.get("unrest-3") != 0


chart.looks(
    "3", "6", "4", only_if=lambda run: run.bot.cores < run.facts.pieces.cores, hint=True, on_map=own_towns.core_room
)
chart.looks("4", "5", FAIL, only_if=_could_move_core, hint=True, on_map=own_towns.cores_to_lift)


@chart.does("2")
def calm(run: StepContext) -> str:
    towns = selection.choose_towns(run, text("domestic.q.calm"), own_towns.towns_to_calm, CALMED)
    if towns is None:
        run.calm(CALMED, where=[run.why()], headline=run.head("calm"))
    elif towns.places:
        headline = run.say("domestic.head.calm", place=towns.names)
        run.calm(len(towns.places), run.why(), at=towns.places, headline=headline)
    return END


@chart.does("5")
def lift_core(run: StepContext) -> str:
    if (site := run.choose("area", text("domestic.q.lift-core"), own_towns.cores_to_lift)) is None:
        run.remove("cores", 1, "europa.move.unrest-5", run.why())
    else:
        run.remove("cores", len(site.at), "europa.move.unrest-5", *site.why, at=site.at)
    return "6"


@chart.does("6")
def place_core(run: StepContext) -> str:
    if (site := run.choose("area", text("diplomacy.q.core"), own_towns.core_room)) is None:
        run.table.then(tokens.place_core, run.bot.id, run.rule, 0)
    elif site.place:
        map_tokens.place_core(run, site.place, *site.why, headline=run.say("domestic.head.core", place=site.name))
    return END
