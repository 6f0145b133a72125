"""The BOT's second die: sailing, journeys and the royal ship (R9, R14, R15, R18)."""

from plancia.engine.table import procedure
from plancia.engine.text import Text, text
from plancia.games.river import places, row, words
from plancia.games.river.facts import GOODS, Facts, Reward, RiverTable, Space
from plancia.games.river.rewards import Haul, pay_owners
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
    if journeys:
        _complete_journey(table, game, bot)
    abilities = _abilities(facts, bot) if royal else {}
    _visit(table, game, bot, landing, abilities.get("royal_any_good"))
    pay_landing(table, game, landing)
    _use_nobles(table, game, bot, landing, abilities)
    if game.options.row_refill == "at-once":
        table.then(row.refill, seat)


def pay_landing(table: RiverTable, game: RiverGame, landing: Space) -> None:
    pay_owners(table, game, landing.shores, text("river.why.owner"), RULE)


def _abilities(facts: Facts, bot: Seat) -> dict[str, Text]:
    """Returns the BOT's lasting abilities, each with the name of the customer that gives it."""
    return {card.ongoing: words.customer(card) for card in map(facts.customer, bot.customers)}


def _complete_journey(table: RiverTable, game: RiverGame, bot: Seat) -> None:
    rule = "river.rule.journey"
    haul = Haul(table, game, bot)
    haul.take({"any_good": 1})
    haul.tell(text("river.why.journey-good"), rule=rule)
    row.discard_end_tile(table, game, text("river.why.journey-tile"))

    home_regions = sorted({table.facts.shore(shore).region for shore in game.owned(bot)})
    merchants: dict[str, list[tuple[Reward, int]]] = {
        "journey_influence": [({"influence": 1}, region) for region in home_regions],
        "journey_vp": [({"vp": len(bot.customers)}, 0)],
        "journey_good": [({"any_good": 1}, 0)],
        "journey_favour": [({"favour": 1}, 0)],
    }
    _use_abilities(table, game, bot, _abilities(table.facts, bot), merchants, rule)


def _visit(table: RiverTable, game: RiverGame, bot: Seat, landing: Space, swapping_noble: Text | None) -> None:
    facts = table.facts
    haul = Haul(table, game, bot)
    visited: list[int | str | Text] = []
    notes = []
    for shore in sorted(landing.shores):
        if shore not in game.buildings:
            haul.take(facts.empty_shore)
            continue
        tile = facts.tile(game.buildings[shore].tile)
        visited.append(words.building(tile))
        reward = tile.visitor
        if swapping_noble and tile.type == "market":
            reward = {"any_good" if kind in GOODS else kind: count for kind, count in reward.items()}
            notes = [text("river.ability.royal_any_good", card=swapping_noble)]
        haul.take(reward, facts.shore(shore).region)
    why = text("river.why.visitor", buildings=visited) if visited else text("river.why.empty-shores")
    haul.tell(why, *notes, rule=RULE, even_if_empty=True)


def _use_nobles(table: RiverTable, game: RiverGame, bot: Seat, landing: Space, abilities: dict[str, Text]) -> None:
    owners = {seat for shore in landing.shores if shore in game.buildings for seat in game.buildings[shore].markers}
    nobles: dict[str, list[tuple[Reward, int]]] = {
        "royal_influence": [({"influence": 1}, region) for region in landing.regions],
        "royal_vp_opponent": [({"vp": 1}, 0)] if owners - {bot.id} else [],
        "royal_vp_own": [({"vp": 1}, 0)] if bot.id in owners else [],
    }
    _use_abilities(table, game, bot, abilities, nobles, "river.rule.royal-ship")


def _use_abilities(
    table: RiverTable,
    game: RiverGame,
    bot: Seat,
    abilities: dict[str, Text],
    pay: dict[str, list[tuple[Reward, int]]],
    rule: str,
) -> None:
    """Pays, in the order of `pay`, each ability that the BOT has: its rewards, each with its region."""
    for ability, rewards in pay.items():
        if ability in abilities:
            haul = Haul(table, game, bot)
            for reward, region in rewards:
                haul.take(reward, region)
            haul.tell(text(f"river.ability.{ability}", card=abilities[ability]), rule=rule)
