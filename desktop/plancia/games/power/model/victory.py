"""Victory points a–d, and who wins (P26–P28)."""

from plancia.games.power.facts import TRACKS, Facts
from plancia.games.power.state import PowerGame, Seat


def level(seat: Seat, competence: str) -> int:
    return sum(seat.counsels) if competence == "counsel" else seat.tracks[TRACKS.index(competence)]


def green_tracks(facts: Facts, seat: Seat) -> list[int]:
    return [track for track, start in enumerate(facts.victory.green) if seat.tracks[track] >= start]


def counselled_divisions(seat: Seat) -> int:
    return len(seat.counsels) - seat.counsels.count(0)


def has_counsel_point(facts: Facts, seat: Seat) -> bool:
    return counselled_divisions(seat) >= facts.victory.counsel_divisions


def public_points(facts: Facts, seat: Seat) -> int:
    return len(green_tracks(facts, seat)) + has_counsel_point(facts, seat)


def leads(game: PowerGame, seat: Seat) -> list[str]:
    """Returns the competences of its card in which a seat is ahead of its archenemy or, if that is itself, of
    everybody.
    """
    rivals = [rival for rival in game.seats if rival is not seat and seat.enemy in (seat.id, rival.id)]
    return [c for c in seat.competences if all(level(seat, c) > level(rival, c) for rival in rivals)]


def leads_needed(facts: Facts, seat: Seat) -> int:
    return facts.victory.own_colour_leads if seat.enemy == seat.id else len(seat.competences)


def has_archenemy_point(facts: Facts, game: PowerGame, seat: Seat) -> bool:
    """Returns whether the seat has met its secret goal; False where the cards are hidden."""
    return bool(seat.competences) and len(leads(game, seat)) >= leads_needed(facts, seat)


def points(facts: Facts, game: PowerGame, seat: Seat) -> int:
    return public_points(facts, seat) + has_archenemy_point(facts, game, seat)


def note_trigger(facts: Facts, game: PowerGame) -> bool:
    """Checks for the end after an action or step 5, and returns whether it has just been triggered."""
    if game.ended_by is not None:
        return False
    for number in game.clockwise_from(game.active):
        seat = game.seats[number]
        lacking = facts.victory.points - public_points(facts, seat)
        if lacking <= 0 or (lacking == 1 and has_archenemy_point(facts, game, seat)):
            game.ended_by = number
            return True
    return False


def is_capped(facts: Facts, game: PowerGame) -> bool:
    """Returns whether the round that is ending is the last. People play for as long as they like."""
    return game.round >= facts.max_rounds and not game.people


def winners(facts: Facts, game: PowerGame) -> list[int]:
    ranks = [(points(facts, game, seat), seat.cash) for seat in game.seats]
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]
