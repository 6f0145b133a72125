"""Phase 3C, in which the rebels besiege or move."""

from functools import partial

from plancia.engine.questions import Amount
from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.europa import rebels
from plancia.games.europa.facts import EuropaTable
from plancia.games.europa.map import names
from plancia.games.europa.map.reader import MapReader
from plancia.games.europa.map.warfare import forces, uprisings
from plancia.games.europa.prompts import Chosen, Prompter
from plancia.games.europa.state import EuropaGame
from plancia.games.europa.war import land, news, occupying, picking

RULE = "phase-3"


@procedure("all-rebels-act")
def all_rebels_act(table: EuropaTable, game: EuropaGame) -> None:
    """Queues the step: on the map Area by Area, and otherwise bot by bot."""
    found = Prompter(table, game, game.bots[0].id, RULE).find(uprisings.rebel_areas)
    if found is None:
        for bot in game.bots:
            table.then(rebels_act, bot.id)
        return
    state = MapReader(table.facts, game).state
    for area, is_restless in found.value.items():
        table.then(rebels_besiege if is_restless else rebels_move, min(state.at("rebels", area)), area)


@procedure("rebels-besiege")
def rebels_besiege(table: EuropaTable, game: EuropaGame, seat: int, area: str) -> None:
    prompter = Prompter(table, game, seat, RULE)
    if (reader := picking.read_map(prompter)) is None:
        table.then(rebels_act, seat)
        return
    place = names.name_of(reader, "area", area)
    question, ranking = text("peace.ask.rebels-besiege", place=place), partial(uprisings.besieged_by_rebels, area)
    if not (towns := picking.choose_provinces(prompter, question, ranking)):
        return
    news.report(prompter, text("peace.head.rebels-take", place=names.names_of(reader, "province", towns)))
    why = text("peace.why.rebels-besiege", n=forces.rebels_in(reader, area), place=place)
    for bot in game.bots:
        if own := [town for town in towns if reader.holdings.controller(town) == reader.realm_of(bot)]:
            occupying.lose_to_rebels(prompter.of(bot), own, why)


@procedure("rebels-move")
def rebels_move(table: EuropaTable, game: EuropaGame, seat: int, area: str) -> None:
    """Moves all but one of an Area's rebels towards Unrest, or removes one if they have nowhere to go."""
    prompter = Prompter(table, game, seat, RULE)
    if (reader := picking.read_map(prompter)) is None:
        table.then(rebels_act, seat)
        return
    counts, query = dict(reader.state.at("rebels", area)), partial(uprisings.rebel_destinations, area)
    place = names.name_of(reader, "area", area)
    if not counts:
        return
    if not prompter.judge(text("peace.ask.rebels-can-move", place=place), query):
        why = text("peace.why.rebels-stranded", place=place)
        prompter.of(game.seats[min(counts)]).remove("rebels", 1, "war.step.remove-rebels", why, at=[area])
    elif sum(counts.values()) > 1:
        chosen = prompter.choose("area", text("peace.ask.rebels-go", place=place), query)
        if chosen and chosen.place:
            _march(prompter, reader, area, chosen)


def _march(prompter: Prompter, reader: MapReader, area: str, goal: Chosen) -> None:
    """Moves the rebels, who then count against the bot that they meet. Among people alone they are not tracked."""
    state, held, counts = reader.state, reader.holdings, dict(reader.state.at("rebels", area))
    movers, bots = sum(counts.values()) - 1, prompter.game.bots
    armies = [bot for bot in bots if reader.units(bot, goal.place)]
    met = armies or [bot for bot in bots if goal.place in held.town_areas(reader.realm_of(bot))]
    with prompter.map.changing():
        for seat in counts:
            state.set_count("rebels", area, seat, int(seat == min(counts)))
        if met:
            gathered = dict(state.at("rebels", goal.place))
            for seat in gathered:
                state.set_count("rebels", goal.place, seat, 0)
            state.set_count("rebels", goal.place, met[0].id, movers + sum(gathered.values()))
    start, end = names.names_of(reader, "area", (area, goal.place))
    marks = ("rebels", *(names.mark("area", each, "rebels", prompter.bot.id) for each in (area, goal.place)))
    prompter.on_map(text("peace.move.rebels", n=movers, start=start, place=end), *goal.why, marks=marks)
    if armies:
        prompter.table.then(land.fight_rebels, armies[0].id, forces.rebels_in(reader, goal.place))


@procedure("rebels-act")
def rebels_act(table: EuropaTable, game: EuropaGame, seat: int) -> None:
    prompter = Prompter(table, game, seat, RULE)
    bot = prompter.bot
    if not bot.rebels:
        return
    amounts = rebels.town_amounts(bot, bot.rebels)
    amounts.append(Amount(text("europa.amount.rebels-removed"), 0, bot.rebels))
    if bot.army_on_map:
        amounts.append(Amount(text("europa.amount.rebels-to-army"), 0, bot.rebels))
    occupied, small, large, removed, *attacking = prompter.numbers(
        text("europa.ask.rebels-act"), amounts, text("europa.hint.rebels-act")
    )
    losses = rebels.ask_losses(prompter, occupied, small, large)

    if occupied := losses.occupied.count:
        step, why = prompter.order("war.step.rebels-act", n=occupied), text("europa.why.phase-3c")
        headline = news.headline(prompter, prompter.say("war.head.rebels-besiege"))
        prompter.on_map(step, why, text("europa.why.rebel-town"), marks=("occupied",), headline=headline)
    rebels.lose_towns(prompter, losses)
    prompter.remove("rebels", removed, "war.step.remove-rebels", where=[text("war.where.rebels-stranded")])
    if facing := min(sum(attacking), bot.rebels):
        table.then(land.fight_rebels, seat, facing)
