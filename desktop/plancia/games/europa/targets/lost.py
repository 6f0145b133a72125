"""Lets a recovered game go on without the charts of the user's own that it began with."""

from collections.abc import Callable

from plancia.engine.position import Frame
from plancia.games.europa.facts import Facts
from plancia.games.europa.state import EuropaGame
from plancia.games.europa.targets.chart import Walk
from plancia.games.europa.targets.walk import close_tool, judge_node, pick_branch, read_printed_chart


def use_printed_charts(facts: Facts, game: EuropaGame, agenda: list[Frame], is_own: Callable[[str], bool]) -> bool:
    """Turns each bot and each walk whose chart is lost to the printed chart. Returns whether there was any.

    `is_own` says whether the user has replaced a bundled chart, which then cannot stand in for theirs.
    """
    walks = walks_of(game)
    used = {realm.chart for realm in game.seats} | {walk.chart for walk in walks}
    lost = {key for key in used if key and (key not in facts.charts or is_own(key))}
    lost |= {walk.chart for walk in walks if walk.chart in facts.charts and _has_strayed(facts, walk)}
    for realm in game.seats:
        if realm.chart in lost:
            realm.chart = ""
    for walk in walks:
        if walk.chart in lost:
            walk.chart, walk.visits, walk.rolls = "", [], {}
    # Closing the target tool resumes the walk that it suspended, to which the frames under it belong.
    for at in reversed(range(len(agenda))):
        if agenda[at].procedure == close_tool.id:
            del walks[:1]
        elif agenda[at].procedure in (pick_branch.id, judge_node.id) and walks and not walks[0].chart:
            agenda[at] = Frame(read_printed_chart.id)
    return bool(lost)


def walks_of(game: EuropaGame) -> list[Walk]:
    """Returns the latest walk, then each that the target tool has suspended."""
    walks, walk = [], game.walk
    while walk is not None:
        walks.append(walk)
        walk = walk.suspended
    return walks


def _has_strayed(facts: Facts, walk: Walk) -> bool:
    """Returns whether it has visited a node that the bundled chart lacks."""
    return any(visit.node not in facts.charts[walk.chart].of(walk.kind).nodes for visit in walk.visits)
