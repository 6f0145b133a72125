"""Refuses a stored state that the rules could never have produced."""

from collections.abc import Iterable, Sized

from plancia.engine.checks import limit_figures, limit_names, numbers_in, once_per_game, require
from plancia.games.river.facts import BUILDING_TYPES, CLAN_COLOURS, CUSTOMER_TYPES, GOODS, REGIONS, Facts
from plancia.games.river.setup import SEATS
from plancia.games.river.state import RiverGame

_LARGEST_FIGURE = 2000


def validate(facts: Facts, game: RiverGame) -> None:
    _check_facts(facts)
    limit_names(seat.name for seat in game.seats)
    seats = range(len(game.seats))
    named = [game.active, game.previous, game.ended_by]
    named += [seat for building in game.buildings.values() for seat in building.markers]
    named += [seat for claimants in game.masteries.values() for seat in claimants]
    tiles = [building.tile for building in game.buildings.values()] + [slot.tile for slot in game.row if slot.tile]
    cards = [card for seat in game.seats for card in seat.customers]
    checks = {
        "seats": len(seats) in SEATS and [seat.id for seat in game.seats] == list(seats) and bool(game.bots),
        "player count": game.player_count in SEATS,
        "seat numbers": all(seat is None or seat in seats for seat in named),
        "clans": all(seat.clan in CLAN_COLOURS and seat.name for seat in game.seats),
        "goods": all(
            sorted(goods) == sorted(GOODS) for goods in (game.options.goods_order, *(s.goods for s in game.seats))
        ),
        "influence": all(sorted(seat.influence) == list(REGIONS) for seat in game.seats),
        "dice": all(len(seat.dice) in (0, 3) and set(seat.dice) <= set(REGIONS) for seat in game.seats),
        "ships": all(len(s.ships) in (0, 2) and _ids_of(facts.spaces, s.ships) for s in game.seats),
        "royal ship": all(seat.royal in (None, 0, 1) for seat in game.seats),
        "shores": _ids_of(facts.shores, game.buildings),
        "tiles": _ids_of(facts.tiles, tiles) and len(set(tiles)) == len(tiles),
        "customers": _ids_of(facts.customers, cards) and len(set(cards)) == len(cards),
        "row": len(game.row) <= facts.row_size and all(slot.era in (1, 2) for slot in game.row),
        "stacks": sorted(game.stacks) == [1, 2] and min(game.stacks.values()) >= 0 and game.era in (1, 2),
        "masteries": set(game.masteries) <= {mastery.id for mastery in facts.masteries},
        "mastery cards": len(game.masteries) <= facts.masteries_in_play,
        "region tiles": _ids_of(facts.region_tiles, game.region_tiles.values()),
    }
    require(checks)


@once_per_game
def _check_facts(facts: Facts) -> None:
    limit_figures(numbers_in(facts), _LARGEST_FIGURE)
    listed = (facts.spaces, facts.shores, facts.tiles, facts.customers, facts.regions, facts.region_tiles)
    shores = [*facts.imperial_shores, *(shore for space in facts.spaces for shore in space.shores)]
    shores += [shore for layout in facts.layouts for shore in layout.starting_shores]
    regions = [*(shore.region for shore in facts.shores), *(customer.region for customer in facts.customers)]
    regions += [region for space in facts.spaces for region in space.regions]
    stops = [stop.at for region in facts.regions for stop in region.track]
    checks = {
        "figures": min(numbers_in(facts)) >= 0,
        "ids": all(things and [thing.id for thing in things] == list(range(1, len(things) + 1)) for things in listed),
        "regions": len(facts.regions) == len(REGIONS) and set(regions) == set(REGIONS),
        "shores": _ids_of(facts.shores, shores) and _ids_of(facts.spaces, facts.ship_starts),
        "tracks": all(region.track for region in facts.regions) and 0 < min(stops) <= max(stops) <= facts.max_influence,
        "tiles": all(tile.type in BUILDING_TYPES and tile.era <= 2 for tile in facts.tiles),
        "customers": all(customer.type in CUSTOMER_TYPES for customer in facts.customers) and bool(facts.customers_vp),
        "masteries": 0 < facts.masteries_in_play <= len(facts.masteries),
        "mastery points": all(facts.mastery_vp.get(side) for side in ("2", "3-4")),
        "layouts": {layout.players for layout in facts.layouts} >= set(SEATS) and facts.row_size > 0,
        "rates": min(facts.artisan_goods_per_vp, facts.merchant_koku_per_vp) > 0,
    }
    require(checks)


def _ids_of(things: Sized, ids: Iterable[int]) -> bool:
    return all(1 <= number <= len(things) for number in ids)
