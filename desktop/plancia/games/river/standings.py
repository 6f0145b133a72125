"""Gives the score if the game ended now, part by part, and leaves blank what the app cannot know."""

from plancia.engine.rules import ScorePart, Standing
from plancia.engine.text import text
from plancia.games.river import places, scoring
from plancia.games.river.facts import REGIONS, Facts
from plancia.games.river.state import RiverGame, Seat


def standing(facts: Facts, game: RiverGame, seat: Seat) -> Standing:
    """Returns a seat's score. Influence that is not known ranks last, so the others' regions are then a maximum."""
    score = scoring.score(facts, game, seat)
    has_tiles = len(game.region_tiles) == len(REGIONS)
    has_elder = any(facts.customer(card).type == "elder" for card in seat.customers)
    has_stock = seat.bot or set(scoring.scored_stock(facts, seat)) <= {*seat.holdings, *seat.leftovers}
    has_board = (has_tiles or not has_elder) and (seat.is_fully_known or score.from_board > 0)
    is_ranked = all(other.has_figures for other in game.seats)
    parts = (
        ("river.score.play", score.play, True),
        ("river.score.regions" if is_ranked else "river.score.regions-at-most", score.regions, has_tiles),
        ("river.score.customers", score.scale, True),
        ("river.score.elders-nobles", score.from_board, has_board),
        ("river.score.artisans-merchants", score.from_stock, has_stock and seat.is_fully_known),
        ("river.score.goods", score.goods, True),
    )
    return Standing(
        tuple(ScorePart(text(key), points if known and seat.has_figures else None) for key, points, known in parts),
        _place_to_complete(game, seat, has_tiles),
    )


def _place_to_complete(game: RiverGame, seat: Seat, has_tiles: bool) -> str:
    if game.phase != "play":
        return ""
    if seat.bot:
        return "" if has_tiles else places.REGION_TILES
    return places.figures(seat.id)
