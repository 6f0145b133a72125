"""Refuses a stored state that the rules could never have produced."""

from plancia.engine.checks import limit_figures, limit_names, numbers_in, once_per_game, require
from plancia.games.power.facts import CHAIRMAN, COLOURS, COMPETENCES, DIVISIONS, LEVELS, MEETING, SEATS, TRACKS, Facts
from plancia.games.power.model import company
from plancia.games.power.state import HIDDEN, PowerGame

_MOST_PLACES = 12
_MOST_PIECES = 999


def validate(facts: Facts, game: PowerGame) -> None:
    _check_facts(facts)
    limit_names(seat.name for seat in game.seats)
    seats, units, most = range(len(game.seats)), game.units.values(), facts.actions.most_staff
    named = {game.first, game.active, game.chairman, game.stacked_by, game.ended_by, *game.heads, *game.board}
    named |= {unit.owner for unit in units} | {card.holder for card in game.cards.values()}
    named |= {party for offer in game.offers for party in (offer.briber, offer.target)}
    named |= {seat.enemy for seat in game.seats if seat.competences or seat.enemy != HIDDEN}
    checks = {
        "divisions": sorted(facts.divisions) == sorted(DIVISIONS) and len(game.heads) == len(DIVISIONS),
        "seats": len(seats) in SEATS and [seat.id for seat in game.seats] == list(seats),
        "seat numbers": all(seat is None or seat in seats for seat in named),
        "players": all(s.name and s.colour in COLOURS and s.level in ("", *LEVELS) for s in game.seats),
        "tracks": all(len(seat.tracks) == len(TRACKS) and min(seat.tracks) >= 0 for seat in game.seats),
        "counsels": all(len(seat.counsels) == len(DIVISIONS) and min(seat.counsels) >= 0 for seat in game.seats),
        "cash": all(seat.cash >= 0 for seat in game.seats),
        "certificates": all(1 <= n <= len(facts.certificates) for seat in game.seats for n in seat.certificates),
        "competences": all(name in COMPETENCES for seat in game.seats for name in seat.competences),
        "offices": all(office in facts.all_offices for office in game.units),
        "staff": all((not unit.main) <= unit.staff <= most for unit in units),
        "employees": game.supply >= 0 and game.supply + sum(unit.staff for unit in units) == facts.employees,
        "managers": all(
            s.reserve >= -facts.markers
            and s.reserve + company.managers_in_play(game, at) == facts.managers - facts.markers
            for at, s in enumerate(game.seats)
        ),
        "board": len(game.board) <= facts.board_seats,
        "cards": game.cards.keys() == {CHAIRMAN, *DIVISIONS} and all(o.card in game.cards for o in game.offers),
        "events": {*game.revealed, *game.stack} <= facts.events.keys(),
        "stack": not game.stack or MEETING in game.stack + game.revealed,
        "motivation": 0 <= game.motivation <= max(facts.motivation.most, facts.meeting.motivation),
    }
    require(checks)


@once_per_game
def _check_facts(facts: Facts) -> None:
    counted_out = (facts.offices, facts.board_seats, facts.actions.most_staff)
    on_tracks = (facts.victory, facts.motivation, facts.meeting, [event.copies for event in facts.events.values()])
    limit_figures(counted_out, _MOST_PLACES)
    limit_figures((facts.managers, *numbers_in(on_tracks)), _MOST_PIECES)
    checks = {
        "pieces": min(counted_out) > 0,
        "tracks": min(numbers_in(on_tracks)) >= 0,
        "privileges": all(name in facts.privileges and facts.privileges[name].bribed for name in DIVISIONS),
        "certificates": [c.shares for c in facts.certificates] == list(range(1, len(facts.certificates) + 1)),
    }
    require(checks)
