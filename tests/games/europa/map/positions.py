"""Changes a position on the map before it is played."""

from msgspec import structs

from plancia.games.europa.map import tokens
from plancia.games.europa.map.ownership import set_owner
from plancia.games.europa.map.politics import targets
from tests.games.europa.targets.walking import single
from tests.support.europa_map import FACTS, MapPlay


def bind(play, realm, kind, other):
    getattr(play.seat(realm), kind).append(tokens.new_bond(play.reader, other))


def give(play, realm, *provinces):
    with play.changing():
        set_owner(play.reader, provinces, realm)


def cubes(play, realm, **areas):
    with play.changing() as state:
        for area, count in areas.items():
            state.set_count("influence", area, play.seat(realm).id, count)


def aimed_at(play, realm):
    play.game.turn.target = targets.target_of(play.reader, realm)
    return play


def with_chart(play, node):
    """Gives the bot charts that try that node, and then Tunis."""
    changed = MapPlay(play.game, facts=structs.replace(FACTS, charts=FACTS.charts | {play.bot.chart: single(node)}))
    changed.physical_boards = False
    return changed
