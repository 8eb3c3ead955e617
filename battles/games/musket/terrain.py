"""The kinds of ground that give cover (MUS-26)."""

import csv
from pathlib import Path
from typing import NamedTuple


class Cover(NamedTuple):
    name: str
    cover: float
    front_only: bool
    shelters: tuple[str, ...]  # arms
    pace: float


def _read() -> dict[str, Cover]:
    with (Path(__file__).parent / "terrain.csv").open(encoding="utf-8", newline="") as table:
        return {
            row["slug"]: Cover(
                row["name"],
                float(row["cover"]),
                row["front_only"] == "yes",
                tuple(row["shelters"].split()),
                float(row["pace"]),
            )
            for row in csv.DictReader(table)
        }


TERRAINS = _read()  # in the order of `Terrain`
