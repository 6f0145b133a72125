"""Gives a position on Europa's map its wars, Ships and towns overseas. Each function returns the play."""

from plancia.games.europa.map import ownership, tokens


def at_war(play, realm, enemy):
    for holder, other in ((play.seat(realm), enemy), (play.seat(enemy), realm)):
        if holder:
            holder.wars.append(tokens.new_bond(play.reader, other))
    return play


def with_ships(play, realm, *places):
    seat = play.seat(realm)
    with play.changing() as state:
        for sea in play.reader.geography.seas:
            state.set_count("ships", sea, seat.id, int(sea in places))
    return play


def with_towns(play, realm, *provinces):
    with play.changing():
        ownership.set_owner(play.reader, provinces, realm)
    return play
