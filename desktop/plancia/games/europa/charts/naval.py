"""NAVAL: placing a Ship, clearing Pirates and trading."""

from plancia.engine.text import text
from plancia.games.europa import trade
from plancia.games.europa.flowchart import END, Flowchart, StepContext
from plancia.games.europa.map_memory import PIRATES
from plancia.games.europa.war import sea, sides

chart = Flowchart("naval")


def may_meet_ships(run: StepContext) -> bool:
    return run.bot.at_war and bool(sides.possible_foes(run.game, run.bot, at_sea=True))


chart.looks("1", "2", "3", only_if=may_meet_ships, hint=True)
chart.looks("3", "6", "4")
chart.looks("5", "6", "9", only_if=lambda run: run.bot.ships > 0)
chart.looks("7", "8", "9", only_if=lambda run: run.bot.ships > 0)
chart.knows("10", lambda run: run.turn.ship_placed, END, "11")
chart.looks("11", "explore 1", END, only_if=lambda run: len(run.bot.colonial_claims) < 3 and run.bot.ships > 0)


@chart.does("2")
def attack_sea(run: StepContext) -> str:
    run.place_ship("europa.move.naval-2", where=[run.why()], headline=run.head("ship"))
    run.table.then(sea.fight_at_sea, run.bot.id)
    return END


@chart.decides("4")
def large_fleet(run: StepContext) -> str:
    bot = run.bot
    sails_far = bot.quest or bot.colonial_towns > 0
    return "7" if (run.look(possible=bot.ships >= 5) if sails_far else run.knows(bot.ships >= 5)) else "5"


@chart.does("6")
def add_ship(run: StepContext) -> str:
    run.place_ship("europa.move.naval-6", where=[text("europa.where.sea")], headline=run.head("ship"))
    return "7"


@chart.does("8")
def clear_pirates(run: StepContext) -> str:
    run.bot.map_memory.drop("pirates")
    run.game.doubt_map(PIRATES)
    run.on_map(run.move(), where=[run.why()], headline=run.head("pirates"))
    return END


@chart.decides("9")
def draw_trade_card(run: StepContext) -> str:
    run.on_map(run.move(), run.why(), headline=run.head("ship-and-trade" if run.turn.ship_placed else "trade"))
    for bot in (run.bot, *(other for other in run.game.bots if other is not run.bot)):
        run.table.then(trade.bot_trades, bot.id)
    run.table.then(trade.people_collect, run.bot.id)
    return "10"
