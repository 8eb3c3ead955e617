"""What one side sees of the field: its own bodies, and only those enemies that it has in sight."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from battles.engine.world import Event, World
from battles.games.musket.command.orders import LEVEL_CARRY, MAX_ELEVATION
from battles.games.musket.frames import COLUMNS, FrameReader
from battles.games.musket.frames.setting import Entry
from battles.games.musket.frames.sky import running_sky
from battles.games.musket.rules.footing import is_place_seen
from battles.games.musket.rules.state import NOBODY, Gait, Status
from battles.maps.model import Map, write_map

# What cannot be told of an enemy by looking at it.
HIDDEN_COLUMNS = (
    "task",
    "target",
    "goal_x",
    "goal_y",
    "lay",
    "rounds",
    "loaded_at",
    "fatigue",
    "officer",
    "ranged",
)


class SideView:
    def __init__(self, world: World, side: int | None) -> None:
        """With no `side` it sees everything."""
        self.world, self.side = world, side
        self.reader = FrameReader(world)
        self.reader.dress()
        self.known = self.in_sight()
        self.shots: list[list[int]] = []
        self._works: dict[int, list[int]] = {}

    def setting(self, conditions: dict[str, Any], map: Map | None) -> dict[str, Any]:
        return {
            "side": self.side,
            "field": conditions,
            "columns": COLUMNS,
            "laying": {"levelCarry": LEVEL_CARRY, "maxElevation": MAX_ELEVATION},
            "formingTime": int(self.world.record.assumed.forming_time),
            "map": map and write_map(map),
        }

    def look(self, events: Sequence[Event], sides: Sequence[int]) -> None:
        """Take in a step's events. `sides` is whose each body was when it began."""
        self.known = self.in_sight()
        self.shots = [
            [*shot[:2], shot[2] if shot[2] in self.known else NOBODY, *shot[3:]]
            for event, shot in self.reader.shots(events)
            if event.actor in self.known
            or (event.target != NOBODY and sides[event.target] == self.side)
        ]
        self.reader.dress()
        self._find_works()

    def view(self, roster: Sequence[Entry]) -> dict[str, Any]:
        table = self.reader.table().tolist()
        return {
            "tick": int(self.world.record.time),
            "bodies": [
                roster[body]._asdict() | {"row": self._shown(table[body])}
                for body in sorted(self.known)
            ],
            "shots": self.shots,
            "works": list(self._works.values()),
            "flags": self.reader.flags(),
            "skies": []
            if self.world.record.at_war
            else [[int(self.world.record.time), running_sky(self.world)]],
        }

    def in_sight(self) -> set[int]:
        bodies = self.reader.bodies
        if self.side is None:
            return set(range(len(bodies)))
        seen = bodies["seen"] & (bodies["status"] != Status.GONE)
        return set(np.flatnonzero(seen | (bodies["side"] == self.side)).tolist())

    def _shown(self, row: list[int]) -> list[int | None]:
        cells: dict[str, Any] = dict(zip(COLUMNS, row, strict=True))
        if cells["target"] not in self.known:  # a body keeps its target when it loses sight of it
            cells["target"] = NOBODY
        if self.side not in (None, cells["side"]):
            charged = {"target": cells["target"]} if cells["gait"] == Gait.CHARGE else {}
            cells |= dict.fromkeys(HIDDEN_COLUMNS) | charged
        return list(cells.values())

    def _find_works(self) -> None:
        """A breastwork stays on the player's field once any of their bodies has seen it."""
        record, address = self.world.record, self.world.words.ctypes.data
        for number in set(range(record.work_count)) - self._works.keys():
            work = record.works[number]
            if self.side is None or is_place_seen(address, self.side, work.x, work.y):
                self._works[number] = self.reader.work(number)
