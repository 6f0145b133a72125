"""The chains of towns, Influence and Ships that join a bot's Capital to Trade Nodes and Territories."""

from collections.abc import Collection
from dataclasses import dataclass

from plancia.games.europa.map.geography import Geography


@dataclass(frozen=True)
class Chain:
    """Holds the Areas and seas that are joined to a Capital Area."""

    areas: frozenset[str]
    seas: frozenset[str]

    def touches(self, geography: Geography, area: str) -> bool:
        """Returns whether it includes an Area, borders it by land, or has a sea on its shore."""
        return not (
            self.areas.isdisjoint((area, *geography.land[area])) and self.seas.isdisjoint(_shore(geography, area))
        )


def chain_from(geography: Geography, start: str, areas: Collection[str], seas: Collection[str]) -> Chain:
    """Returns what can be reached from an Area through those Areas and seas. Ports alone cross no sea."""
    joined_areas, joined_seas = {start} - {""}, set[str]()
    while True:
        chain = Chain(frozenset(joined_areas), frozenset(joined_seas))
        near = {sea for area in chain.areas for sea in _shore(geography, area)}
        near.update(*(geography.sea_neighbours[sea] for sea in chain.seas))
        joined_seas |= near.intersection(seas)
        joined_areas |= {area for area in areas if area not in chain.areas and chain.touches(geography, area)}
        if chain.areas >= joined_areas and chain.seas >= joined_seas:
            return chain


def _shore(geography: Geography, area: str) -> tuple[str, ...]:
    return *geography.areas[area].seas, *geography.port_seas[area]
