"""The order in which a walk tries a chart's nodes: children, then siblings, then cousins."""

from plancia.games.europa.targets.chart import START, Chart, Visit, Walk


def lineage(walk: Walk) -> list[Visit]:
    """Returns the visits from the top of the chart down to the latest."""
    visits = {visit.node: visit for visit in walk.visits}
    line = walk.visits[-1:]
    while line and line[0].parent != START:
        line.insert(0, visits[line[0].parent])
    return line


def open_parent(chart: Chart, walk: Walk) -> str | None:
    """Returns the nearest node, going back up, that has a child not yet tried. None once the chart is used up."""
    tried = {visit.node for visit in walk.visits}
    upwards = [*(visit.node for visit in reversed(lineage(walk))), START]
    return next((node for node in upwards if chart.children(node).keys() - tried), None)


def next_visit(chart: Chart, walk: Walk, parent: str) -> Visit:
    """Returns the next node to try. The roll is raised, 6 wrapping to 1, past those tried, so no walk can loop."""
    tried, leads = {visit.node for visit in walk.visits}, chart.leads(parent)
    roll = walk.rolls.get(parent, 1)
    face = next(face for face in (*range(roll, 7), *range(1, roll)) if leads[face] not in tried)
    return Visit(leads[face], parent, face if parent in walk.rolls else 0)
