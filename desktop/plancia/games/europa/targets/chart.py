"""A realm's target charts, and a walk through one."""

from typing import Literal, get_args

from msgspec import Struct

ChartKind = Literal["military", "diplomatic"]
NodeKind = Literal["realm", "owner_of", "realms_in", "special", "action"]
Condition = Literal["", "adjacent_by_land", "target_is_muslim", "target_is_christian"]

CHART_KINDS: tuple[ChartKind, ...] = get_args(ChartKind)
NODE_KINDS: tuple[NodeKind, ...] = get_args(NodeKind)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
FACES = range(1, 7)
START = ""
"""Stands for the top of a chart wherever a node's id would."""


class Branch(Struct, frozen=True):
    faces: tuple[int, ...]
    to: str


class Node(Struct, frozen=True, omit_defaults=True):
    kind: NodeKind
    name: str
    next: tuple[Branch, ...] = ()
    only_if: Condition = ""
    east: bool = False
    flag: str = ""


class Chart(Struct, frozen=True, omit_defaults=True):
    start: tuple[Branch, ...]
    """Empty for a chart that has not been entered."""
    nodes: dict[str, Node]
    note: str = ""

    def branches(self, node: str) -> tuple[Branch, ...]:
        return self.start if node == START else self.nodes[node].next

    def leads(self, node: str) -> dict[int, str]:
        """Returns where each face leads from there."""
        return dict(sorted((face, branch.to) for branch in self.branches(node) for face in branch.faces))

    def children(self, node: str) -> dict[str, tuple[int, ...]]:
        """Returns the nodes below a node, each with all the faces that lead to it."""
        leads = self.leads(node)
        return {child: tuple(face for face in leads if leads[face] == child) for child in leads.values()}


class RealmCharts(Struct, frozen=True):
    realm: str
    military: Chart
    diplomatic: Chart
    verified: bool = False

    def of(self, kind: ChartKind) -> Chart:
        return self.military if kind == "military" else self.diplomatic


class Target(Struct, frozen=True, omit_defaults=True):
    """Whom an action is aimed at, as far as the app knows."""

    name: str = ""
    """An NPR's name, as the charts print it; empty if only the player knows which realm it is."""
    seat: int | None = None
    """Set for an Opponent."""
    place: str = ""
    """The province or Area that the chart named, where a Claim goes; empty for the realm's Capital Area."""
    vacant: bool = False
    """A vacant Territory, and no realm."""
    node: str = ""
    """What to add to `Scratch.refused`, so that the next walk passes over it; or the step that chose it."""
    realm: str = ""
    area: str = ""
    """With a map, the ids of the realm, whoever plays it, and of the Area where a Claim goes."""
    also: tuple[str, ...] = ()
    """With a map, further NPRs that are attacked together with it, and whose strengths add to its own."""


class Visit(Struct, omit_defaults=True):
    node: str
    parent: str = START
    face: int = 0
    """The face that led here, as rolled or as raised; 0 where there was no roll."""
    outcome: str = ""
    """Empty while it is being judged; then "valid", or why it is not."""
    substitute: str = ""
    """If the outcome is that of a substitute: "vassal" or "annexed"."""


class Walk(Struct):
    seat: int
    kind: ChartKind
    done: bool = False
    result: Target | None = None
    """Once done: None if the chart gave no valid target."""
    chart: str = ""
    """Its key in `Facts.charts`; empty when the result comes from the printed chart."""
    visits: list[Visit] = []
    rolls: dict[str, int] = {}
    """By the node whose branches were rolled on."""
    action: str = ""
    """An expansion's action that the bot took in place of finding a target."""
    is_tool: bool = False
    """Whether a player asked for it, outside the flowcharts."""
    suspended: "Walk | None" = None
    """The walk to go back to when the tool closes."""
