"""Prints where the drawing and the facts disagree."""

import itertools

from shapely import Point

from tools.europa_shapes.facts import Facts, Pair
from tools.europa_shapes.geometry import Shapes

BORDER = 5.0  # a shorter contact is a corner, not a border


def contacts(shapes: Shapes) -> dict[Pair, float]:
    """Returns the length of every shared border."""
    return {
        (a, b): shapes[a].boundary.intersection(shapes[b].boundary).length
        for a, b in itertools.combinations(sorted(shapes), 2)
        if shapes[a].intersects(shapes[b])
    }


def compare(title: str, shapes: Shapes, wanted: set[Pair]) -> list[Pair]:
    """Prints how drawn borders differ from the wanted ones, and returns those that are missing."""
    lengths = contacts(shapes)
    drawn = {pair for pair, length in lengths.items() if length >= BORDER}
    print(f"{title}: {len(wanted & drawn)} of {len(wanted)} drawn, {len(drawn - wanted)} too many")
    for a, b in sorted(wanted - drawn):
        print(f"  missing {a} - {b}")
    for a, b in sorted(drawn - wanted):
        where = shapes[a].intersection(shapes[b]).centroid
        print(f"  too many {a} - {b}: {lengths[a, b]:.0f} long at {where.x:.0f},{where.y:.0f}")
    for a, b in sorted(wanted & drawn):
        if lengths[a, b] < 2 * BORDER:
            print(f"  short {a} - {b}: {lengths[a, b]:.0f}")
    return sorted(wanted - drawn)


def check_towns(cells: Shapes, seas: Shapes, facts: Facts) -> None:
    outside = [key for key, cell in cells.items() if not cell.contains(Point(facts.provinces[key]["at"]))]
    ports = [(key, sea) for key in cells for sea in facts.provinces[key].get("ports", [])]
    dry = [f"{key} - {sea}" for key, sea in ports if cells[key].distance(seas[sea]) > 1]
    print(f"Towns: {len(cells) - len(outside)} of {len(cells)} in their cell", *outside)
    print(f"Ports: {len(ports) - len(dry)} of {len(ports)} touch their sea", *dry, sep="\n  ")
