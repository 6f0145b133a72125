"""What each seat may see."""

from msgspec.structs import replace

from plancia.games.power.state import HIDDEN, PowerGame, Seat


def hides_cash(game: PowerGame, seat: Seat) -> bool:
    return seat.bot or game.options.hidden_cash


def view(game: PowerGame, viewer: int | None) -> PowerGame:
    """Returns a copy without what that seat, or else the whole table, may not see. The end of the game shows all."""
    seen = game.copy()
    if game.phase == "over":
        return seen
    for seat in seen.seats:
        if seat.id != viewer:
            seat.enemy, seat.competences = HIDDEN, ()
            seat.cash = HIDDEN if hides_cash(game, seat) else seat.cash
    if viewer is None or viewer != game.stacked_by:
        seen.stack = ()
    seen.offers = tuple(o if viewer in (o.briber, o.target) else replace(o, amount=HIDDEN) for o in game.offers)
    return seen
