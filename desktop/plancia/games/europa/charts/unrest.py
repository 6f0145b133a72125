"""UNREST: calming provinces, or else placing a Core."""

from plancia.games.europa import tokens
from plancia.games.europa.flowchart import END, FAIL, Flowchart, StepContext

chart = Flowchart("unrest")

chart.knows("1", lambda run: run.bot.unrest > 0, "2", "3")
chart.looks("3", "6", "4", only_if=lambda run: run.bot.cores < run.facts.pieces.cores, hint=True)
# With a Core to spare and nowhere to put it, there is no better Area to move one to either.
chart.looks("4", "5", FAIL, only_if=lambda run: run.bot.cores > 0 and run.turn.answers.get("unrest-3") != 0, hint=True)


@chart.does("2")
def calm(run: StepContext) -> str:
    run.calm(2, where=[run.why()], headline=run.head("calm"))
    return END


@chart.does("5")
def lift_core(run: StepContext) -> str:
    run.remove("cores", 1, "europa.move.unrest-5", run.why())
    return "6"


@chart.does("6")
def place_core(run: StepContext) -> str:
    run.table.then(tokens.place_core, run.bot.id, run.rule, 0)
    return END
