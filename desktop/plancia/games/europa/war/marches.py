"""A bot's march to a named Area of the map, with its route, what it costs and the battle at its end."""

from functools import partial

from plancia.engine.text import Text, text
from plancia.games.europa.map.warfare import marching
from plancia.games.europa.prompts import Chosen, Prompter
from plancia.games.europa.war import army, land, news


def march_to(prompter: Prompter, goal: Chosen, steps: int, outcome: Text, *, attacks: bool) -> None:
    """Moves the Army by its best route. `outcome` heads the turn. One that `attacks` fights even where it stands."""
    table, bot = prompter.table, prompter.bot
    found = prompter.find(partial(marching.route_to, area=goal.place, steps=steps))
    assert found is not None
    route, stays = found.value, army.stands_in(prompter, goal.place)
    if stays and not attacks:
        news.report(prompter, prompter.say("military.head.holds", place=bot.army_place), *goal.why)
        return
    headline = news.headline(prompter, outcome)
    army.send(prompter, outcome, *goal.why, *found.why, area=goal.place, stays=False, headline=headline)
    toll = text("europa.why.neutral-areas")
    prompter.remove("influence", len(route.neutral), "europa.move.remove-influence", toll, at=route.neutral)
    check: land.Check = "bridge" if route.bridge else "capacity"
    if table.physical_boards:  # on screen, the capacity waits until it is known to matter
        table.then(army.check_capacity, bot.id)
        if route.bridge:
            table.then(army.cross_bridge, bot.id, army.ALL_UNITS, True)
        check = "done"
    table.then(land.meet, bot.id, False, 0, check, "stands" if stays else "enters")
