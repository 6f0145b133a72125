"""Adds wars and Armies to a position of Europa Universalis on the map. The realm is by default the active bot."""

from msgspec.structs import replace

from plancia.games.europa.map import tokens
from plancia.games.europa.map.politics import targets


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


def aim(play, realm, **fields):
    """Makes a realm the turn's target."""
    play.game.turn.target = replace(targets.target_of(play.reader, realm), **fields)
    return play


def set_ships(play, *seas):
    with play.changing() as state:
        for sea in {*state.of("ships", play.bot.id), *seas}:
            state.set_count("ships", sea, play.bot.id, int(sea in seas))
    return play


def occupy(play, *provinces, by=None):
    with play.changing() as state:
        state.occupiers |= dict.fromkeys(provinces, by or play.reader.realm_of(play.bot))
    return play


def add_rebels(play, **counts):
    with play.changing() as state:
        for area, count in counts.items():
            state.add("rebels", area, play.bot.id, count)
    return play
