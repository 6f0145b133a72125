"""Adds wars and Armies to a position of Europa Universalis on the map. The realm is by default the active bot."""

from plancia.games.europa.map import tokens


def bind(play, kind, other, realm=None):
    """Gives a seat a bond, which another seat gets too, and returns it."""
    seat = play.seat(realm) if realm else play.bot
    with play.changing():
        getattr(seat, kind).append(bond := tokens.new_bond(play.reader, other))
        if partner := play.seat(other):
            getattr(partner, kind).append(tokens.new_bond(play.reader, play.reader.realm_of(seat)))
    return bond


def at_war(play, enemy, realm=None):
    bind(play, "wars", enemy, realm)
    return play


def put_army(play, area, realm=None, units=None):
    bot = play.seat(realm) if realm else play.bot
    with play.changing() as state:
        state.armies[bot.id] = area
        bot.army = units or bot.army or 3
        bot.manpower = max(bot.manpower, bot.army)
    return play
