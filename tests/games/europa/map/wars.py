"""Sets wars, occupations, Unrest and rebels on the map."""

from plancia.games.europa.map import tokens
from tests.support.europa_map import on_map

FRANCE, CASTILE, ENGLAND, AUSTRIA = range(4)


def at_war(realm, enemy, *, taken=(), lost=(), army_in="", play=None, **mat):
    """A war of a seat's, in which each occupying bot town has Unrest. Other keywords are fields of its mat."""
    play = play or on_map(active=realm)
    seat, other = play.seat(realm), play.seat(enemy)
    with play.changing() as state:
        seat.wars.append(tokens.new_bond(play.reader, enemy))
        if other and other.bot:
            other.wars.append(tokens.new_bond(play.reader, realm))
        for holder, provinces in ((seat, taken), (other, lost)):
            for province in provinces:
                state.occupiers[province] = state.realms[holder.id]
                state.set_count("unrest", province, holder.id, int(holder.bot))
        if army_in:
            state.armies[seat.id] = army_in
    for field, value in mat.items():
        setattr(seat, field, value)
    return play


def restless(play, *towns, rebels=None, rebel_towns=(), army_in=""):
    """Gives the active bot Unrest on some towns, rebels by Area, and rebel towns over Unrest."""
    with play.changing() as state:
        for town in (*towns, *rebel_towns):
            state.set_count("unrest", town, play.bot.id, 1)
        for area, count in (rebels or {}).items():
            state.set_count("rebels", area, play.bot.id, count)
        state.occupiers |= dict.fromkeys(rebel_towns, "rebels")
        if army_in:
            state.armies[play.bot.id] = army_in
    return play


def owning(play, realm, *provinces):
    with play.changing() as state:
        state.owners |= dict.fromkeys(provinces, realm)
    return play


def owners(play, *provinces):
    return [play.reader.holdings.owner[province] for province in provinces]


def unrest(play, seat=None):
    return list(play.game.map.of("unrest", play.bot.id if seat is None else seat))


def rebels(play):
    return {area: sum(seats.values()) for area, seats in play.game.map.pieces.get("rebels", {}).items()}
