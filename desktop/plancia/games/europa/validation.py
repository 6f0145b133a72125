"""Refuses a state that the rules could never have produced."""

from plancia.games.europa.facts import AGES, COLOURS, FOCUS_AREAS, IDEA_TYPES, LEVELS, RELIGIONS, SEATS, Facts
from plancia.games.europa.settings import DIFFICULTY
from plancia.games.europa.state import EuropaGame, Realm

POOLS = (
    *("power", "spent", "influence", "colonists", "cardinals", "focus_cubes", "manpower", "army", "ships"),
    *("large", "small", "colonial_towns", "occupied", "rebels", "unrest", "cores", "milestones"),
)


def validate(facts: Facts, game: EuropaGame) -> None:
    seats = range(len(game.seats))
    named = [
        game.first_player,
        game.active,
        game.emperor,
        game.curia.controller,
        game.curia.excommunicated,
        *game.passes,
    ]
    named += [bond.seat for r in game.seats for bond in (*r.allies, *r.marriages, *r.wars, *r.truces)]
    checks = {
        "seats": len(seats) in SEATS and [r.id for r in game.seats] == list(seats) and any(r.bot for r in game.seats),
        "seat numbers": all(seat is None or seat in seats for seat in named),
        "passes": len(set(game.passes)) == len(game.passes),
        "realms": all(r.colour in COLOURS and (r.key or r.name) and r.religion in RELIGIONS for r in game.seats),
        "ages": game.age in AGES and game.options.last_age in AGES,
        "authority": game.authority in range(len(facts.authority.power)),
        "difficulty": all(len(getattr(game.rulings, column)) == len(LEVELS) for column in DIFFICULTY),
        "battle dice": all(len(faces) == 6 for faces in game.options.battle_dice.values()),
        "idea type": game.options.quest_type in IDEA_TYPES,
    }
    wrong = [name for name, holds in checks.items() if not holds]
    wrong += [
        f"{name} of seat {r.id}" for r in game.seats if r.bot for name, holds in _mat(facts, r).items() if not holds
    ]
    if wrong:
        raise ValueError(f"impossible {', '.join(wrong)}")


def _mat(facts: Facts, bot: Realm) -> dict[str, bool]:
    deck, pieces, claims = bot.deck, facts.pieces, [claim.number for claim in bot.claims]
    cards = [*deck.draw, *deck.used, *deck.focus, *deck.out, *deck.removed, *([deck.in_play] if deck.in_play else [])]
    ids = [card.id for card in facts.cards]
    return {
        "pools": all(getattr(bot, pool) >= 0 for pool in POOLS),
        "cubes": bot.supply(facts) >= 0,
        "cards": sorted(cards) == ids and set(deck.returned) <= set(deck.draw),
        "removals": all(set(removed) <= set(ids) for removed in bot.removals.values()),
        "army": bot.army <= bot.manpower,
        "towns": bot.large <= pieces.large_towns and bot.small <= pieces.small_towns_with_income_tile,
        "claims": len(set(claims)) == len(claims) and set(claims) <= set(range(1, pieces.claims + 1)),
        "ideas": sorted(bot.ideas) == sorted(IDEA_TYPES) and min(bot.ideas.values()) >= 0,
        "focus": bot.focus_area in ("", *FOCUS_AREAS),
        "level": bot.level in range(len(LEVELS)),
        "chart": not bot.chart or bot.chart in facts.charts,
    }
