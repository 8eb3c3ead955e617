"""The field at one tick as a table of whole numbers, and a fight as the changes to that table.

static/games/musket/track.js reads them. Stored fights keep their columns' names, so columns may be
added but must keep their meaning.
"""

import math
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from battles.engine.world import Event, World
from battles.games.musket.frames.sky import running_sky
from battles.games.musket.rules.body import WAVERING
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.footing import read_footing
from battles.games.musket.rules.state import MAX_BODIES, Form, Hindrance, Lay, Status, Task
from battles.maps.model import CELL

Table = NDArray[np.int64]
Scene = dict[str, list[list[Any]]]

UNITS_A_PACE = 4  # places are in quarters of a pace
DRESSING_TIME = 30  # seconds out of fire before a body dresses its ranks (MUS-37)
LINGERING = 2  # seconds
_COPIED = (
    *("side", "status", "men", "full", "guns", "morale", "nerve", "fatigue", "drill"),
    *("officer", "engaged", "gait", "task", "target", "lay", "dug", "ranged", "narrow"),
)
COLUMNS = (
    *("x", "y", "facing", "form", "forming", "dressed", "wavering", "loaded_at", "rounds"),
    *("goal_x", "goal_y", "terrain", "height", "sight", "ground", "village", *_COPIED),
    "hindrance",
)


class FrameReader:
    """Reads one world's table as its fight goes on."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._all = np.asarray(world.array)["bodies"][0]
        self._dressed = np.zeros(MAX_BODIES, np.int64)

    @property
    def bodies(self) -> NDArray[Any]:
        return self._all[: self.world.record.count]

    def table(self) -> Table:
        """A row for each body."""
        bodies = self.bodies
        footing = np.zeros((len(bodies), 3))
        read_footing(self.world.words.ctypes.data, footing)
        loaded_at, forming = bodies["loaded_at"], bodies["forming"] > 0
        columns = [
            bodies["x"] * UNITS_A_PACE,
            bodies["y"] * UNITS_A_PACE,
            np.degrees(np.arctan2(bodies["facing_y"], bodies["facing_x"])),
            np.where(forming, bodies["next_form"], bodies["form"]),
            forming,
            self.dress(),
            (bodies["morale"] < WAVERING * bodies["nerve"]) & (bodies["status"] < Status.BROKEN),
            np.ceil(np.where(bodies["form"] == Form.SQUARE, loaded_at.min(1), loaded_at[:, 0])),
            np.ceil(bodies["rounds"]),
            _goal(bodies, "x"),
            _goal(bodies, "y"),
            *footing.T,
            *self._ground(),
            *(bodies[name] for name in _COPIED),
            _hindrance(bodies, self.world.record.time),
        ]
        return np.rint(np.array(columns).T).astype(np.int64)

    def _ground(self) -> Table:
        """On a map, each body's kind of Ground and its village, both counted from 1."""
        if not self.world.shared:
            return np.zeros((2, len(self.bodies)), np.int64)
        terrain = self.world.shared.terrain
        cells = tuple((self.bodies[axis] / CELL).astype(int) for axis in "yx")
        return np.array([terrain.kind[cells], terrain.village[cells]], np.int64) + 1

    def flags(self) -> list[int]:
        """The tick, and for each side a bit for each village that it holds."""
        return [int(self.world.record.time), *self.world.record.armies["villages"].tolist()]

    def dress(self) -> Table:
        """How many men each body had when it last dressed its ranks."""
        bodies = self.bodies
        dressed = self._dressed[: len(bodies)]
        respite = self.world.record.time - bodies["shot_at"] >= DRESSING_TIME
        afresh = (respite & ~bodies["engaged"]) | (bodies["forming"] > 0)
        np.copyto(dressed, bodies["men"], where=afresh | (dressed < bodies["men"]))
        return dressed

    def shots(self, events: Iterable[Event]) -> Iterator[tuple[Event, list[int]]]:
        """This tick's shots, each as its tick, Shot, firer and the point aimed at."""
        for event in events:
            if event.kind <= Happening.ROCKETS:
                firer, target = self._all[event.actor], self._all[event.target]
                # A square's faces have a target each, and it keeps only the last aim.
                volley = event.kind == Happening.VOLLEY
                x, y = (target["x"], target["y"]) if volley else (firer["aim_x"], firer["aim_y"])
                tick = int(self.world.record.time)
                yield event, [tick, event.kind, event.actor, round(x), round(y)]

    def work(self, number: int) -> list[int]:
        """A breastwork, as the tick from which it is drawn, its place and its facing."""
        record = self.world.record
        work = record.works[number]
        facing = math.degrees(math.atan2(work.facing_y, work.facing_x))
        return [int(record.time), round(work.x), round(work.y), round(facing)]


def _hindrance(bodies: NDArray[Any], time: int) -> NDArray[Any]:
    """Each body's weightiest Hindrance. One lingers a little, so that a card does not flicker."""
    found = bodies["hindrance"] * (time - bodies["hindered_at"] <= LINGERING)
    masked = bodies["masked_until"]
    found[(masked > 0) & (time - masked <= 1)] = Hindrance.MASKED
    disordered = time < bodies["disordered_until"]
    found[disordered] = Hindrance.DISORDER
    found[disordered & (bodies["passing"] > 0)] = Hindrance.PASSING
    return found * (bodies["status"] == Status.READY)


def _goal(bodies: NDArray[Any], axis: str) -> NDArray[Any]:
    """Where its guns are laid, or else where it has been sent."""
    sent = (bodies["task"] == Task.MOVE) | (bodies["task"] == Task.RETURN)
    goal = bodies[f"post_{axis}"] * sent
    if not bodies["lay"].any():
        return goal
    ahead = bodies[axis] + bodies["lay_distance"] * bodies[f"facing_{axis}"]
    laid = np.where(bodies["lay"] == Lay.HAND, ahead, bodies[f"lay_{axis}"])
    return np.where(bodies["lay"] == Lay.CREWS, goal, laid)


class SceneRecorder:
    """Gathers a fight's frames, shots, works and skies, and hands them over a scene at a time."""

    def __init__(self, reader: FrameReader) -> None:
        self.reader = reader
        self.table: Table = np.zeros((0, len(COLUMNS)), np.int64)
        self._scene: Scene = {}
        self._sky: dict[str, Any] = {}
        if any(reader.flags()[1:]):
            self._scene["flags"] = [reader.flags()]

    def add_events(self, events: list[Event]) -> None:
        for _, shot in self.reader.shots(events):
            self._scene.setdefault("shots", []).append(shot)
        for event in events:
            if event.kind == Happening.DUG:
                self._scene.setdefault("works", []).append(self.reader.work(int(event.amount)))
            elif event.kind == Happening.VILLAGE_TAKEN:
                self._scene.setdefault("flags", []).append(self.reader.flags())

    def add_frame(self) -> None:
        """Record the tick, then pairs: how many cells to skip, and what to add to the next."""
        before, self.table = self.table.ravel(), self.reader.table()
        changes = self.table.flatten()
        changes[: len(before)] -= before
        cells = np.flatnonzero(changes)
        pairs = np.column_stack([np.diff(cells, prepend=-1) - 1, changes[cells]])
        tick = int(self.reader.world.record.time)
        self._scene.setdefault("frames", []).append([tick, *pairs.ravel().tolist()])
        if (sky := running_sky(self.reader.world)) != self._sky:
            self._sky = sky
            self._scene.setdefault("skies", []).append([tick, sky])

    def take_scene(self) -> Scene:
        scene, self._scene = self._scene, {}
        return scene

    def column(self, name: str) -> list[int]:
        return self.table[:, COLUMNS.index(name)].tolist()
