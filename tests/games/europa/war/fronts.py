"""Positions at war. A bot has 9 BP, 2 Large and 4 Small Towns, Manpower 4 and an Army of 3 off the map."""

from plancia.games.europa.state import Bond
from tests.support.europa import change, position

NPR = None


def at_war(enemy=NPR, seats="bp", *, taken=(0, 0), lost=(0, 0), overrun=False, foe=None, **fields):
    """The first bot at war with a seat or an NPR. `taken` and `lost` are large and small provinces.

    The towns that a bot has on taken provinces are added to its own. `foe` holds fields of the enemy's `Realm`.
    """
    play = position(seats, **fields)
    _open_front(play.bot, enemy, taken, lost, overrun)
    if enemy is not NPR:
        change(play.seats[enemy], **(foe or {}))
        if play.seats[enemy].bot:
            _open_front(play.seats[enemy], play.bot.id, lost, taken, False)
    return play


def _open_front(bot, enemy, taken, lost, overrun):
    bot.wars.append(Bond("", enemy, False, overrun, *taken, *lost))
    change(bot, large=bot.large + taken[0], small=bot.small + taken[1], occupied=bot.occupied + sum(lost))


def own_turn(play):
    play.game.turn_open = True
    return play


def played(play, step, answers):
    """Plays a chart from a step to its end, on exactly these answers."""
    play.at(step).script(answers)
    assert play.done, f"asks {play.asking} after {play.path}"
    return play


def enemies(bot):
    return [war.seat for war in bot.wars]


def on_screen(play):
    play.physical_boards = False
    return play
