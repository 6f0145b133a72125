"""Refuses a stored state or agenda that the rules could never have produced."""

from collections.abc import Iterable, Sequence, Sized
from itertools import pairwise

from plancia.engine.agenda import Call, Ranges, RunningOrder, check_arguments
from plancia.engine.checks import limit_figures, limit_names, numbers_in, once_per_game, require
from plancia.games.river.facts import BUILDING_TYPES, CLAN_COLOURS, CUSTOMER_TYPES, GOODS, LONGEST_MOVE, REGIONS, Facts
from plancia.games.river.figures import LEFTOVERS
from plancia.games.river.setup import SEATS
from plancia.games.river.state import RiverGame

_LARGEST_FIGURE = 2000
_LARGEST_COUNT = 99_999
_MASTERIES = {"air", "fire", "water", "earth", "courts", "void"}
_BOT_ACTIONS = ("bot-build", "bot-sail", "bot-deliver", "bot-monk")
_ERRANDS = ("bot-takes-over", "person-takes-over", "missed-move", "person-mastery")

ORDER = RunningOrder(
    setup="""setup | setup-regions? setup-masteries? setup-tiles{,2} (setup-page setup-supply)? setup-person*
        setup-page? roll-column? (setup-bot roll-column)* start-play""",
    play="""... (turn | roll-column? pass-turn
        | (((roll-column? bot-build)? ... bot-sail)? ... bot-deliver | bot-monk)? ... close-turn)""",
    scoring="count-up",
    over="",
)


def validate(facts: Facts, game: RiverGame) -> None:
    _check_facts(facts)
    limit_names(name for seat in game.seats for name in (seat.name, seat.former_name))
    seats = range(len(game.seats))
    named = [game.active, game.previous, game.ended_by]
    named += [seat for building in game.buildings.values() for seat in building.markers]
    named += [seat for claimants in game.masteries.values() for seat in claimants]
    tiles = [building.tile for building in game.buildings.values()] + [slot.tile for slot in game.row if slot.tile]
    cards = [card for seat in game.seats for card in seat.customers]
    counts: list[float] = [game.round, *game.stacks.values()]
    counts += [count for s in game.seats for count in (s.vp, s.built, s.deliveries, s.monks)]
    counts += [count for s in game.seats for count in (*s.goods.values(), *s.influence.values())]
    counts += numbers_in(game.emperor_gains)
    limit_figures(counts, _LARGEST_COUNT)
    checks = {
        "counts": min(counts) >= 0,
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
        "leftovers": all(
            kind in LEFTOVERS and 0 <= count <= LEFTOVERS[kind].high
            for seat in game.seats
            for kind, count in (*seat.leftovers.items(), *seat.holdings.items())
        ),
        "royal ship": all(seat.royal in (None, 0, 1) for seat in game.seats),
        "shores": _ids_of(facts.shores, game.buildings),
        "tiles": _ids_of(facts.tiles, tiles) and len(set(tiles)) == len(tiles),
        "tile just built": game.just_built is None or _ids_of(facts.tiles, [game.just_built]),
        "customers": _ids_of(facts.customers, cards) and len(set(cards)) == len(cards),
        "row": len(game.row) <= facts.row_size and all(slot.era in (1, 2) for slot in game.row),
        "stacks": sorted(game.stacks) == [1, 2] and game.era in (1, 2),
        "masteries": set(game.masteries) <= {mastery.id for mastery in facts.masteries},
        "mastery cards": len(game.masteries) <= facts.masteries_in_play,
        "region tiles": _ids_of(facts.region_tiles, game.region_tiles.values())
        and len(set(game.region_tiles.values())) == len(game.region_tiles)
        and game.region_tiles.keys() <= set(REGIONS),
    }
    require(checks)


def argument_ranges(facts: Facts, game: RiverGame) -> Ranges:
    bots, people = [bot.id for bot in game.bots], [person.id for person in game.people]
    return {
        "seat": range(len(game.seats)),
        **{f"{action}.seat": {game.active} & set(bots) for action in _BOT_ACTIONS},
        "roll-column.seat": bots,
        "setup-bot.seat": bots,
        "setup-person.seat": people,
        "person-mastery.seat": people,
        "done": ("board", "supply"),
        "following": ("supply", "bots"),
        "customer": range(1, len(facts.customers) + 1),
        "most": range(facts.row_size + 1),
        "mastery": game.masteries,
    }


def validate_agenda(facts: Facts, game: RiverGame, calls: Sequence[Call]) -> None:
    ORDER.check(game.phase, calls)
    check_arguments(calls, argument_ranges(facts, game))
    waiting = {(call.procedure, call.arguments.get("seat")) for call in calls}
    procedures = {call.procedure for call in calls}
    has_dice = bool(game.seats[game.active].dice) or ("roll-column", game.active) in waiting
    to_launch = {seat for procedure, seat in waiting if procedure in ("setup-bot", "setup-person")}
    checks = {
        "round": game.phase == "setup" or game.round > 0,
        "ships": "setup" in procedures or all(seat.ships or seat.id in to_launch for seat in game.seats),
        "dice": has_dice or procedures.isdisjoint(_BOT_ACTIONS),
        "row": not game.row or "setup-supply" not in procedures,
        "missed move": bool(game.people) or "missed-move" not in procedures,
        "errands": all(call.errand for call in calls if call.procedure in _ERRANDS),
        "takeover": _can_take_over(game, [call.procedure for call in calls]),
        "region tiles": game.phase != "over" or len(game.region_tiles) == len(REGIONS),
    }
    require(checks)


def _can_take_over(game: RiverGame, waiting: list[str]) -> bool:
    """Whether a waiting takeover, if any, is the only interruption, comes between turns and has a seat to take."""
    has_seat = {"bot-takes-over": bool(game.people), "person-takes-over": len(game.bots) > 1}
    if has_seat.keys().isdisjoint(waiting):
        return True
    errands = [procedure for procedure in waiting if procedure in _ERRANDS]
    return len(errands) == 1 and game.stage == "waiting" and has_seat[errands[0]]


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
        "mastery counts": all(mastery.count > 0 for mastery in facts.masteries),
        "mastery points": all(facts.mastery_vp.get(side) for side in ("2", "3-4")),
        "layouts": {layout.players for layout in facts.layouts} >= set(SEATS) and facts.row_size > 0,
        "supply": all(layout.tiles[0] >= facts.row_size for layout in facts.layouts),
        "ship starts": max(facts.ship_starts) + LONGEST_MOVE <= len(facts.spaces),
        "starting Koku": len(facts.koku_by_seat) >= max(SEATS),
        "region tiles": len(facts.region_tiles) >= len(REGIONS),
        "mastery cards": len({m.id for m in facts.masteries} & _MASTERIES) == len(facts.masteries),
        "course of the river": _runs_downriver(facts),
        "goods limit": 0 < facts.most_of_a_good * len(GOODS) <= LEFTOVERS["goods"].high,
        "rates": min(facts.artisan_goods_per_vp, facts.merchant_koku_per_vp) > 0,
    }
    require(checks)


def _runs_downriver(facts: Facts) -> bool:
    """Whether spaces and regions are listed from the source to the sea, and lie on the board, as it is drawn."""
    spaces, shores = facts.spaces, facts.shores
    return (
        all(upper.y < lower.y for upper, lower in pairwise(spaces))
        and len({space.x for space in spaces}) > 1
        and all(max(space.x, space.y) <= 1 for space in spaces)
        and all(upper.region <= lower.region for upper, lower in pairwise(shores))
        and all(shore.bank in ("left", "right") and shore.y <= 1 for shore in shores)
    )


def _ids_of(things: Sized, ids: Iterable[int]) -> bool:
    return all(1 <= number <= len(things) for number in ids)
