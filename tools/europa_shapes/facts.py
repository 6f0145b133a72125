"""Reads the map's facts, with the provinces of both years."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Table = dict[str, dict[str, Any]]
Pair = tuple[str, str]


@dataclass(frozen=True)
class Facts:
    areas: Table
    provinces: Table
    seas: Table

    @classmethod
    def read(cls, folder: Path) -> "Facts":
        def table(name: str) -> dict[str, Any]:
            return tomllib.loads((folder / f"{name}.toml").read_text(encoding="utf-8"))

        return cls(table("areas"), table("provinces"), table("seas")["seas"])

    @property
    def main_areas(self) -> Table:
        return {key: area for key, area in self.areas.items() if area["board"] != "distant"}

    @property
    def main_provinces(self) -> Table:
        areas = self.main_areas
        return {key: province for key, province in self.provinces.items() if province["area"] in areas}

    @property
    def main_seas(self) -> Table:
        return {key: sea for key, sea in self.seas.items() if not sea.get("distant")}

    def provinces_of(self, area: str, year: int) -> list[str]:
        return [
            key
            for key, province in self.provinces.items()
            if province["area"] == area and int(province.get("only", year)) == year
        ]


def pairs(table: Table, field: str) -> set[Pair]:
    return {(a, b) for a, record in table.items() for b in record.get(field, []) if b in table and a < b}
