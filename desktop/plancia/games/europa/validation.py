"""Refuses a state that the rules could never have produced."""

from msgspec import structs

from plancia.engine.checks import limit_figures, limit_names, numbers_in, once_per_game, require
from plancia.games.europa.facts import AGES, COLOURS, FOCUS_AREAS, IDEA_TYPES, LEVELS, RELIGIONS, SEATS, Facts
from plancia.games.europa.settings import DIFFICULTY
from plancia.games.europa.state import EuropaGame, Realm
from plancia.games.europa.targets.chart import FACES, Chart
from plancia.games.europa.targets.reading import MAX_NODES

_LARGEST_FIGURE = 999
POOLS = (
    *("power", "spent", "influence", "colonists", "cardinals", "focus_cubes", "manpower", "army", "ships"),
    *("large", "small", "colonial_towns", "occupied", "rebels", "unrest", "cores", "milestones"),
)


def validate(facts: Facts, game: EuropaGame) -> None:
    _check_facts(facts)
    limit_names(seat.name for seat in game.seats)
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
    mats = {f"{name} of seat {r.id}": holds for r in game.seats if r.bot for name, holds in _mat(facts, r).items()}
    require(checks | mats)


@once_per_game
def _check_facts(facts: Facts) -> None:
    authority, ideas = facts.authority, facts.ideas
    by_tier = [figures for figures in structs.astuple(ideas) if isinstance(figures, tuple)]
    charts = [chart for realm in facts.charts.values() for chart in (realm.military, realm.diplomatic)]
    limit_figures(numbers_in(structs.replace(facts, charts={})), _LARGEST_FIGURE)
    checks = {
        "pieces": min(numbers_in(facts.pieces)) > 0 and 0 <= facts.manpower.least < facts.manpower.most,
        "rounds": facts.rounds_per_age > 0 and facts.passes_to_end.keys() >= set(SEATS),
        "cards": all(card.id == number and card.actions for number, card in enumerate(facts.cards, 1)),
        "authority": len(authority.power) == len(authority.prestige) == len(authority.after_roll),
        "ideas": min(map(len, by_tier)) >= 3 and set(ideas.type_by_focus.values()) <= set(IDEA_TYPES),
        "charts": all(map(_can_be_walked, charts)),
    }
    require(checks)


def _can_be_walked(chart: Chart) -> bool:
    forks = [chart.start, *(node.next for node in chart.nodes.values())]
    return (
        len(chart.nodes) <= MAX_NODES
        and all(branch.to in chart.nodes for fork in forks for branch in fork)
        and all(sorted(face for branch in fork for face in branch.faces) == list(FACES) for fork in forks if fork)
    )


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
