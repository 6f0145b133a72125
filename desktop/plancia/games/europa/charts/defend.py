"""DEFEND: meeting invaders and rebels, and taking back occupied towns."""

from plancia.games.europa.charts import military
from plancia.games.europa.charts.main import can_besiege
from plancia.games.europa.flowchart import END, Flowchart, StepContext
from plancia.games.europa.war import army, land, sides

chart = Flowchart("defend")

INVADERS = "invaders"


def _smallest_force(run: StepContext) -> int:
    """Returns the size of the smallest invading force. Asked once, it answers steps 1, 4, 7 and often 14."""
    rebels = run.bot.rebels
    if any(foe.kind != "rebels" for foe in sides.possible_foes(run.game, run.bot, at_sea=False)):
        return run.measure(INVADERS, sides.MOST_UNITS)
    if INVADERS in run.turn.answers or rebels > 1:
        return run.measure(INVADERS, max(rebels, run.turn.answers.get(INVADERS, 0), 1))
    return run.measure(INVADERS, 1 if rebels else sides.MOST_UNITS, known=rebels)


def _only_force(run: StepContext) -> bool:
    """Returns whether the smallest invading force is the only one that there can be."""
    foes = sides.possible_foes(run.game, run.bot, at_sea=False)
    return [foe.kind for foe in foes] == ["rebels"] and run.turn.answers.get(INVADERS) == run.bot.rebels


chart.decides("1")(lambda run: "2" if _smallest_force(run) else "8")
chart.looks("2", "3", "4", only_if=lambda run: run.bot.power >= 2 and can_besiege(run), fact="can-besiege")
chart.rolls("3", "23", "23", "23", "23", "4", "4")
chart.decides("4")(lambda run: "11" if run.bot.army >= 2 * _smallest_force(run) else "5")
chart.knows("5", lambda run: run.bot.power >= 2 and run.bot.reserve > 0, "6", "7")
chart.decides("7")(lambda run: "11" if run.bot.army >= _smallest_force(run) else "8")
chart.looks("8", "23", "9", only_if=can_besiege, fact="can-besiege")
chart.knows("11", lambda run: run.bot.army_on_map, "14", "12")
chart.looks("16", "17", "10", only_if=lambda run: run.turn.answers.get(INVADERS, 0) <= army.BRIDGE_UNITS)
chart.rolls("17", "10", "10", "10", "10", "17a", "17a")
chart.rolls("18", "19", "19", "spy 1", "spy 1", "20", "20")
chart.knows("20", lambda run: run.bot.power >= 2, "21", "spy 1")
chart.looks("21", "22", "spy 1", only_if=lambda run: run.bot.at_war, hint=True)


@chart.does("6")
def recruit(run: StepContext) -> str:
    could = run.bot.reserve > 0
    military.recruit(run, 2)
    return "4" if could else "7"


@chart.does("9")
def muster(run: StepContext) -> str:
    army.raise_to_least(run)
    return "10"


@chart.decides("10")
def undefended_town(run: StepContext) -> str:
    unguarded = run.bot.occupied > 0 and run.turn.answers.get(INVADERS) == 0
    return "13" if (run.knows(True) if unguarded else run.look(possible=run.bot.occupied > 0)) else "18"


chart.looks("12", "13", "19")


@chart.decides("14")
def within_capacity(run: StepContext) -> str:
    """Asks whether an invading force is within the Army's capacity, which is never below three."""
    small = 0 < run.turn.answers.get(INVADERS, 0) <= army.CAPACITY_BONUS
    return "15" if (run.knows(True) if small else run.look(hint=True)) else "16"


def _send(number: str, *, fights: bool) -> None:
    @chart.does(number)
    def step(run: StepContext) -> str:
        if fights and run.turn.answers.get(INVADERS) == 0:
            run.note(run.say("europa.step.nothing-changes"), run.why())
            return END
        army.send(run, run.do(), run.why(), name=army.ask_area(run))
        if fights:
            smallest = number == "19" or _only_force(run)
            run.table.then(land.meet, run.bot.id, True, run.turn.answers.get(INVADERS, 0) if smallest else 0)
        return END


_send("13", fights=False)
_send("15", fights=True)
_send("19", fights=True)
_send("22", fights=False)


@chart.does("17a")
def extend_bridge(run: StepContext) -> str:
    military.bridge(run, "europa.do.defend-17a")
    return END


@chart.does("23")
def besiege_instead(run: StepContext) -> str:
    run.gain_power(1, run.why())
    return "siege 1"
