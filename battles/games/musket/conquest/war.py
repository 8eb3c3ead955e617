"""A war under way. A save holds its `State` by name, so a new field needs a default."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from battles.engine.kernel.jit import Record
from battles.engine.world import World, new_log
from battles.games.musket.conquest.ai.choices import Choices
from battles.games.musket.conquest.ai.plan import Plan
from battles.games.musket.conquest.economy.realm import Realm
from battles.games.musket.conquest.economy.table import Table
from battles.games.musket.conquest.options import Level, WarOptions
from battles.games.musket.conquest.theatre import Theatre
from battles.games.musket.frames.setting import Entry
from battles.games.musket.rules.state import Arm, Status
from battles.games.musket.units import MusketUnit
from battles.maps.geometry import norm

Tone = Literal["good", "bad", "plain"]
EndedBy = Literal["village", "weariness", "surrender", "time"]
# As plain numbers, since numpy is slow to compare with a member of an enum.
BROKEN, GONE, GUNS, TRAIN = map(int, (Status.BROKEN, Status.GONE, Arm.GUNS, Arm.TRAIN))


@dataclass
class Company:
    """What a war adds to the body of the same index."""

    unit: str
    number: int  # among those of its kind that its side has raised
    practice: float = 0  # seconds of drill on the green, or as much as they come to
    held: int = 0  # where older saves kept its body's `at_ease`
    leaderless: int = 0  # seconds since its officer fell
    prisoners: int = 0


@dataclass
class Hamlet:
    holder: int | None = None
    contested: bool = False


@dataclass
class Sighting:
    """An enemy's building as it was last seen, or any that was seen burned."""

    id: int
    kind: str
    row: str
    x: float
    y: float
    fire: int = 0


@dataclass
class Alert:
    id: int
    tick: int
    topic: str
    text: str
    tone: Tone
    x: float
    y: float


@dataclass
class Power:
    """One side: its economy, its commander and what it knows."""

    realm: Realm
    commander: Level | None  # None for a player
    plan: Plan = field(default_factory=Plan)
    sightings: list[Sighting] = field(default_factory=list)
    ruins: list[Sighting] = field(default_factory=list)  # that it has lost or burned
    alerts: list[Alert] = field(default_factory=list)
    raised: dict[str, int] = field(default_factory=dict)  # companies, by unit
    built: int = 0


@dataclass
class HistoryPoint:
    """The figures of one moment, which the report charts. Each list is by side."""

    tick: int
    people: list[int]
    soldiers: list[int]
    gold: list[int]
    hamlets: list[int]
    weariness: list[int]  # per cent


@dataclass
class Ending:
    winner: int | None
    by: EndedBy


@dataclass
class State:
    powers: list[Power]
    hamlets: list[Hamlet]
    companies: list[Company] = field(default_factory=list)
    history: list[HistoryPoint] = field(default_factory=list)
    ending: Ending | None = None


@dataclass(eq=False)
class War:
    options: WarOptions
    seed: int  # of its dice and weather
    theatre: Theatre
    table: Table  # this and the units are as they were when it began
    units: Mapping[str, MusketUnit]
    world: World
    dice: Record
    state: State
    entries: dict[int, Entry] = field(default_factory=dict)  # those of the roster made so far

    @property
    def tick(self) -> int:
        return self._clock.item()

    @cached_property
    def realms(self) -> list[Realm]:
        return [power.realm for power in self.state.powers]

    @property
    def bodies(self) -> NDArray[Any]:
        """Every body's record, as columns. It is a view, so writing to it changes the field."""
        return self._slots[: len(self.state.companies)]

    def body(self, index: int) -> Record:
        return self._records[index]

    def unit_of(self, index: int) -> MusketUnit:
        return self.units[self.state.companies[index].unit]

    def present(self, side: int) -> NDArray[np.bool_]:
        """A mask of the side's bodies that are on the field."""
        bodies = self.bodies
        return (bodies["side"] == side) & (bodies["status"] != GONE)

    def fighting(self, side: int) -> NDArray[np.bool_]:
        """A mask of the side's bodies that are unbroken, wagons apart."""
        bodies = self.bodies
        return (bodies["status"] < BROKEN) & (bodies["side"] == side) & (bodies["arm"] != TRAIN)

    def gaps(self, places: ArrayLike, chosen: NDArray[np.bool_]) -> NDArray[np.float64]:
        """Distances in paces, by place and then by chosen body."""
        bodies, at = self.bodies, np.asarray(places).reshape(-1, 2)
        return norm(bodies["x"][chosen] - at[:, :1], bodies["y"][chosen] - at[:, 1:])

    def soldiers(self, side: int) -> int:
        return sum(self.bodies["men"][self.present(side)].tolist())

    def people(self, side: int) -> int:
        """MUS-76: all who eat, and need a roof."""
        realm = self.realms[side]
        return realm.villagers + realm.recruits + self.soldiers(side)

    @cached_property
    def log(self) -> Record:
        return new_log()

    @cached_property
    def choices(self) -> Choices:
        return Choices(self.table, self.units)

    @cached_property
    def address(self) -> Any:
        """Of the world, in the type for which battles have compiled `step`."""
        return np.uintp(self.world.words.ctypes.data)

    @cached_property
    def armies(self) -> NDArray[Any]:
        """Both armies' records, as columns."""
        return np.asarray(self.world.array)["armies"][0]

    @cached_property
    def _clock(self) -> NDArray[np.int64]:
        return np.asarray(self.world.array)["time"]

    @cached_property
    def _slots(self) -> NDArray[Any]:
        return np.asarray(self.world.array)["bodies"][0]

    @cached_property
    def _records(self) -> list[Record]:
        return list(self._slots)
