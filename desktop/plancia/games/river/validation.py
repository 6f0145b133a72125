"""Refuses a stored state that the rules could never have produced."""

from collections.abc import Iterable, Sized

from plancia.games.river.facts import CLAN_COLOURS, GOODS, REGIONS, Facts
from plancia.games.river.setup import SEATS
from plancia.games.river.state import RiverGame


def validate(facts: Facts, game: RiverGame) -> None:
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
        "region tiles": _ids_of(facts.region_tiles, game.region_tiles.values()),
    }
    wrong = [name for name, holds in checks.items() if not holds]
    if wrong:
        raise ValueError(f"impossible {', '.join(wrong)}")


def _ids_of(things: Sized, ids: Iterable[int]) -> bool:
    return all(1 <= number <= len(things) for number in ids)
