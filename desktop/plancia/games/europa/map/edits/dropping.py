"""Gives up the map in the middle of a game, which then goes on from the mats."""

from plancia.engine.questions import YesNo
from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.state import BONDS, EuropaGame

LABEL = text("scenario.drop")


@procedure("drop-map-tool")
def drop_map_tool(table: EuropaTable, game: EuropaGame) -> None:
    question = YesNo(text=text("scenario.drop.ask"), topic=LABEL, hint=text("scenario.drop.hint"))
    if game.map is None or not table.ask(question):
        return
    game.map = None
    for person in game.people:  # nothing would keep these up to date
        person.claims = []
        for kind in BONDS:
            setattr(person, kind, [])
    for bot in game.bots:
        bot.capacity_checked = False
    game.doubt_map()
    table.tell(text("scenario.drop.done"), text("scenario.drop.why"), headline=text("scenario.drop.done"))
