"""Changes to a chart. Each returns a new one in which every list of branches is empty or has all six faces."""

from itertools import count

from msgspec.structs import replace

from plancia.games.europa.targets.chart import FACES, START, Branch, Chart, Node


def with_node(chart: Chart, key: str, node: Node) -> Chart:
    return replace(chart, nodes=chart.nodes | {key: node})


def with_leads(chart: Chart, key: str, leads: dict[int, str]) -> Chart:
    children = dict.fromkeys(leads[face] for face in sorted(leads))
    branches = tuple(Branch(tuple(face for face in FACES if leads[face] == child), child) for child in children)
    if key == START:
        return replace(chart, start=branches)
    return with_node(chart, key, replace(chart.nodes[key], next=branches, flag=""))


def with_lead(chart: Chart, key: str, face: int, to: str) -> Chart:
    """Returns the chart with a face leading to another node. The first branch of a dead end takes all the faces."""
    return with_leads(chart, key, (chart.leads(key) or dict.fromkeys(FACES, to)) | {face: to})


def unused_id(chart: Chart) -> str:
    return next(key for key in (f"node_{number}" for number in count(1)) if key not in chart.nodes)


def without_node(chart: Chart, gone: str) -> Chart:
    """Returns the chart without a node.

    Its faces go to the next branch; where it was the only one, its own branches take its place.
    """
    heirs = _mended(chart.leads(gone), gone)
    for key in (START, *chart.nodes):
        if key != gone and gone in chart.children(key):
            chart = with_leads(chart, key, _mended(chart.leads(key), gone) or _mended(heirs, key))
    return replace(chart, nodes={key: node for key, node in chart.nodes.items() if key != gone})


def _mended(leads: dict[int, str], gone: str) -> dict[int, str]:
    kept = [face for face in leads if leads[face] != gone]
    return {face: leads[min(kept, key=lambda other: (other - face) % 6)] for face in FACES} if kept else {}


def ways(chart: Chart) -> dict[str, list[str]]:
    """Returns a shortest way down to each node that a roll can reach."""
    found: dict[str, list[str]] = {START: []}
    queue = [START]
    for key in queue:
        for child in chart.children(key):
            if child not in found:
                found[child] = [*found[key], child]
                queue.append(child)
    return found
