"""The BOT's second die: which ship sails, and where to (R9, R14)."""

from plancia.engine.table import procedure
from plancia.engine.text import text
from plancia.games.river import landing_rewards, places, row, words
from plancia.games.river.facts import RiverTable
from plancia.games.river.state import RiverGame, Seat

RULE = "river.rule.sail"


def rear_ship(bot: Seat) -> int:
    """Returns which ship is farthest from the river's end; on a shared space, the royal one."""
    return min(range(len(bot.ships)), key=lambda ship: (bot.ships[ship], ship != bot.royal))


@procedure("bot-sail")
def sail(table: RiverTable, game: RiverGame, seat: int) -> None:
    facts, bot = table.facts, game.seats[seat]
    ship, distance = rear_ship(bot), bot.dice[1]
    royal, start = ship == bot.royal, bot.ships[ship]
    why = text("river.why.rear-ship", die=distance)
    level = len(set(bot.ships)) == 1
    if level:
        why = text("river.why.level-royal" if royal else "river.why.level-ships", die=distance)
    journeys, index = divmod(start - 1 + distance, len(facts.spaces))
    landing = facts.space(index + 1)

    game.stage = "deliver"
    bot.ships[ship] = landing.id
    colour = words.colour(bot)
    which = text(f"river.piece.{'royal' if royal else 'either' if level else 'rear'}-ship", colour=colour)
    table.tell(
        text("river.step.sail-round" if journeys else "river.step.sail", ship=which, n=distance),
        why,
        rule=RULE,
        back=text("river.back.sail", colour=colour, now=words.space(facts, landing.id), n=distance),
        marks=[places.space(landing.id)],
        headline=words.bot_headline(facts, game, bot, "sail"),
        where=[text("river.why.lands", stretch=words.beside(facts, landing.id))],
    )
    landing_rewards.pay_sail(table, game, bot, landing, journey=bool(journeys), royal=royal)
    if game.options.row_refill == "at-once":
        table.then(row.refill, seat)
