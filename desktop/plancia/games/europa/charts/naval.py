"""NAVAL: placing a Ship, clearing Pirates and trading."""

from collections.abc import Sequence

from plancia.engine.text import Text, text
from plancia.games.europa import trade
from plancia.games.europa.flowchart import END, Flowchart, StepContext
from plancia.games.europa.map import names
from plancia.games.europa.map.naval import exploring, sailing
from plancia.games.europa.map_access import Query
from plancia.games.europa.map_memory import PIRATES
from plancia.games.europa.prompts import Chosen
from plancia.games.europa.war import sea, sides

chart = Flowchart("naval")


def may_meet_ships(run: StepContext) -> bool:
    return run.bot.at_war and bool(sides.possible_foes(run.game, run.bot, at_sea=True))


def choose_sea(run: StepContext, query: Query[Sequence[str]]) -> Chosen:
    """Returns the sea for a new Ship, which has no place in a game without the map."""
    return run.choose("sea", text("naval.q.sea"), query) or Chosen("")


def launch(run: StepContext, waters: Chosen, key: str, where: Text, head: str) -> None:
    """Places a Ship. `key` and `where` word the move for a sea that is not known."""
    headline = run.say(f"naval.head.{head}", place=waters.name) if waters.place else run.head(head)
    run.place_ship(key, *waters.why, at=waters.at, where=[where], headline=headline)


def _may_explore(run: StepContext) -> bool:
    return len(run.bot.colonial_claims) < 3 and run.bot.ships > 0


chart.looks("5", "6", "9", only_if=lambda run: run.bot.ships > 0, on_map=sailing.seas_by_ship)
chart.looks("7", "8", "9", only_if=lambda run: run.bot.ships > 0, on_map=sailing.pirate_nodes)
chart.knows("10", lambda run: run.turn.ship_placed, END, "11")
chart.looks("11", "explore 1", END, only_if=_may_explore, on_map=exploring.is_near_explorable_sea)


@chart.decides("1")
def find_hostile_sea(run: StepContext) -> str:
    run.find(sailing.hostile_sea)  # so that a person's ships are asked for this step and the next at once
    return "2" if run.look(possible=may_meet_ships(run), hint=True, on_map=sailing.hostile_sea) else "3"


@chart.does("2")
def attack_sea(run: StepContext) -> str:
    waters = choose_sea(run, sailing.hostile_sea)
    launch(run, waters, "europa.move.naval-2", run.why(), "ship")
    run.table.then(sea.fight_at_sea, run.bot.id, waters.place)
    return END


@chart.decides("3")
def sea_by_port(run: StepContext) -> str:
    found = run.look(on_map=sailing.seas_by_port)
    run.learnt[run.step] = int(found)
    return "6" if found else "4"


@chart.decides("4")
def large_fleet(run: StepContext) -> str:
    bot = run.bot
    sails_far = bot.quest or bot.colonial_towns > 0
    enough = bot.ships >= sailing.LARGE_FLEET
    is_large = run.look(possible=enough, on_map=sailing.has_large_fleet) if sails_far else run.knows(enough)
    return "7" if is_large else "5"


@chart.does("6")
def add_ship(run: StepContext) -> str:
    waters = choose_sea(run, sailing.seas_by_port if run.turn.answers.get("naval-3") else sailing.seas_by_ship)
    launch(run, waters, "europa.move.naval-6", text("europa.where.sea"), "ship")
    return "7"


@chart.does("8")
def clear_pirates(run: StepContext) -> str:
    node = run.choose("node", text("naval.q.pirates"), sailing.pirate_nodes)
    run.bot.map_memory.drop("pirates")
    run.game.doubt_map(PIRATES)
    if node is None:
        run.on_map(run.move(), where=[run.why()], headline=run.head("pirates"))
        return END
    with run.map.changing() as reader:
        reader.state.pirates.pop(node.place, None)
    step, headline = text("naval.move.pirates", place=node.name), run.say("naval.head.pirates", place=node.name)
    run.on_map(step, *node.why, marks=(names.mark("node", node.place, "pirates"),), headline=headline)
    return END


@chart.decides("9")
def draw_trade_card(run: StepContext) -> str:
    run.on_map(run.move(), run.why(), headline=run.head("ship-and-trade" if run.turn.ship_placed else "trade"))
    run.table.then(trade.all_trade, run.bot.id)
    return "10"
