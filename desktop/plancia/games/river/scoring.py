"""Final scoring (R23, R24), as pure functions of the state."""

from dataclasses import dataclass

from plancia.games.river.facts import REGIONS, Customer, Facts
from plancia.games.river.state import RiverGame, Seat

_STOCK_SCORED_BY = {"artisan": "goods", "merchant": "koku"}


@dataclass(frozen=True)
class Score:
    play: int
    by_region: dict[int, int]
    """From each region's tile, before an elder doubles it."""
    scale: int
    """For the number of customers."""
    from_board: int
    """From elders and nobles."""
    from_stock: int
    """From artisans and merchants."""
    goods: int

    @property
    def abilities(self) -> int:
        return self.from_board + self.from_stock

    @property
    def regions(self) -> int:
        return sum(self.by_region.values())

    @property
    def customers(self) -> int:
        return self.scale + self.abilities

    @property
    def total(self) -> int:
        return self.play + self.regions + self.customers + self.goods


def region_share(values: tuple[int, ...], influence: int, everybody: list[int]) -> int:
    """Returns a seat's VP from a region tile. Tied seats split the places that they cover, rounding down."""
    if influence < 1:
        return 0
    ahead, level = sum(other > influence for other in everybody), everybody.count(influence)
    return sum(values[ahead : ahead + level]) // level


def score(facts: Facts, game: RiverGame, seat: Seat) -> Score:
    """Returns a seat's score if the game ended now. A region tile or a figure that is not known counts as 0."""
    by_region = {
        region: region_share(
            facts.region_tile(game.region_tiles[region]).vp if region in game.region_tiles else (),
            seat.influence[region],
            [other.influence[region] for other in game.seats],
        )
        for region in REGIONS
    }
    cards = [(card, _ability_vp(facts, game, seat, card, by_region)) for card in map(facts.customer, seat.customers)]
    delivered = len(cards) if seat.is_fully_known else max(len(cards), seat.deliveries)
    return Score(
        play=seat.vp,
        by_region=by_region,
        scale=facts.customers_vp[min(delivered, len(facts.customers_vp) - 1)],
        from_board=sum(vp for card, vp in cards if card.type not in _STOCK_SCORED_BY),
        from_stock=sum(vp for card, vp in cards if card.type in _STOCK_SCORED_BY),
        goods=facts.goods_set_vp * min(seat.goods.values()) if seat.bot else 0,
    )


def scored_stock(facts: Facts, person: Seat) -> list[str]:
    """Returns which of a person's "goods" and "koku" score, by the customers that they have."""
    types = {facts.customer(card).type for card in person.customers}
    return [kind for scorer, kind in _STOCK_SCORED_BY.items() if scorer in types]


def _ability_vp(facts: Facts, game: RiverGame, seat: Seat, card: Customer, by_region: dict[int, int]) -> int:
    owned = game.owned(seat)
    types = [facts.tile(building.tile).type for building in owned.values()]
    stock = seat.holdings | seat.leftovers
    match card.endgame:
        case "":
            return 0
        case "double_region":
            return by_region[card.region]
        case "vp_per_3_goods":
            goods = sum(seat.goods.values()) if seat.bot else stock.get("goods", 0)
            return goods // facts.artisan_goods_per_vp
        case "vp_per_5_koku":
            return stock.get("koku", 0) // facts.merchant_koku_per_vp
        case "vp_per_building_type":
            return len(set(types))
        case "vp_per_building_region":
            return len({facts.shore(shore).region for shore in owned})
        case _:
            return types.count(card.endgame.removeprefix("vp_per_"))


def leaders(facts: Facts, game: RiverGame) -> list[Seat]:
    totals = [score(facts, game, seat).total for seat in game.seats]
    return [seat for seat in game.seats if totals[seat.id] == max(totals)]


def winners(facts: Facts, game: RiverGame) -> list[Seat]:
    """Returns the seats with most VP, then most Favour, of which a BOT has none. A further tie is shared."""
    tied = leaders(facts, game)
    most = max(seat.leftovers.get("favour", 0) for seat in tied)
    return [seat for seat in tied if seat.leftovers.get("favour", 0) == most]
