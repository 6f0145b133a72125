"""Draws shapes.json from Europa's map facts and Natural Earth's public-domain coastlines.

usage: python -m tools.europa_shapes LAND_50M_JSON [--facts FOLDER]

LAND_50M_JSON is `land-50m.json` from the npm package `world-atlas` 2.0.2. It needs the packages in requirements.txt.
"""

import argparse
import json
from pathlib import Path

from tools.europa_shapes.coast import read_land
from tools.europa_shapes.facts import Facts
from tools.europa_shapes.plan import draw

BUNDLED = Path(__file__).resolve().parents[2] / "resources" / "europa" / "map"


def main() -> None:
    parser = argparse.ArgumentParser(description="Draws the Europa map's shapes.")
    parser.add_argument("land", type=Path, help="land-50m.json from the npm package world-atlas")
    parser.add_argument("--facts", type=Path, default=BUNDLED, help="the folder of the facts, and of shapes.json")
    arguments = parser.parse_args()
    shapes = draw(Facts.read(arguments.facts), read_land(arguments.land))
    text = json.dumps(shapes, separators=(",", ":")) + "\n"
    (arguments.facts / "shapes.json").write_text(text, encoding="utf-8", newline="\n")
    print(f"shapes.json: {len(text) // 1000} KB")


if __name__ == "__main__":
    main()
