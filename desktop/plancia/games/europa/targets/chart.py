"""A realm's target charts, and a walk through one."""

from typing import Literal

from msgspec import Struct

ChartKind = Literal["military", "diplomatic"]


class Branch(Struct, frozen=True):
    faces: tuple[int, ...]
    to: str


class Node(Struct, frozen=True, omit_defaults=True):
    kind: Literal["realm", "owner_of", "realms_in", "special", "action"]
    name: str
    next: tuple[Branch, ...] = ()
    only_if: Literal["", "adjacent_by_land", "target_is_muslim", "target_is_christian"] = ""
    east: bool = False
    flag: str = ""


class Chart(Struct, frozen=True, omit_defaults=True):
    start: tuple[Branch, ...]
    nodes: dict[str, Node]
    note: str = ""


class RealmCharts(Struct, frozen=True):
    realm: str
    military: Chart
    diplomatic: Chart
    verified: bool = False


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


class Walk(Struct):
    seat: int
    kind: ChartKind
    done: bool = False
    result: Target | None = None
    """Once done: None if the chart gave no valid target."""
