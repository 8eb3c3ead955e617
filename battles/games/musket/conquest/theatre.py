"""The country that a war is fought over: its map, and where its resources lie (MUS-65, MUS-79)."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np

from battles.games.musket.conquest.options import WarOptions
from battles.maps import geometry
from battles.maps.document import parse_map
from battles.maps.generator.land import level_of
from battles.maps.generator.mirrored import generate_mirrored
from battles.maps.geometry import Floats, Mask
from battles.maps.model import CELL, Map, Point, Recipe, Village, write_map
from battles.maps.terrain import Ground, Terrain, terrain_of

DEPOSIT_RADIUS = 32
DEPOSITS = ("outcrop", "outcrop", "seam", "seam")  # of each side, from the lowest up
HINTERLAND = 0.34  # the share of the map's width in which they lie
HOME_GROUND = 280
LOWLAND = 0.55  # the share of the home ground that lies low enough to farm
STEEPEST_FIELD = 0.3
FERTILE, BARREN = "f", "."

Function = TypeVar("Function", bound=Callable[..., Any])


class Deposit(NamedTuple):
    kind: str  # a Row's site
    x: float
    y: float
    radius: float


@dataclass(frozen=True, eq=False)
class Theatre:
    map: Map
    deposits: tuple[Deposit, ...]
    fertile: Mask
    answers: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False)

    @property
    def homes(self) -> tuple[Village, ...]:
        """The two sides' villages, by side."""
        return self.map.villages[:2]

    @property
    def hamlets(self) -> tuple[Village, ...]:
        return self.map.villages[2:]

    @cached_property
    def hamlet_circles(self) -> Floats:
        """Rows of x, y and radius."""
        return np.array([(at.x, at.y, at.radius) for at in self.hamlets], float).reshape(-1, 3)

    @cached_property
    def terrain(self) -> Terrain:
        return terrain_of(self.map)


def cached_by_theatre(work_out: Function) -> Function:
    """Caches a function's answers in the theatre that it is given, so for as long as its war."""

    @wraps(work_out)
    def answer(theatre: Theatre, *given: Hashable) -> Any:
        if (key := (work_out, *given)) not in theatre.answers:
            theatre.answers[key] = work_out(theatre, *given)
        return theatre.answers[key]

    return cast(Function, answer)


def survey(options: WarOptions) -> Theatre:
    recipe = Recipe(options.style, options.size, options.seed, options.country, options.season)
    map = generate_mirrored(recipe, options.hamlets)
    terrain = terrain_of(map)
    west = _place_deposits(terrain)
    east = [each._replace(x=map.width - each.x, y=map.depth - each.y) for each in west]
    return Theatre(map, (*west, *east), _fertile(terrain, [*west, *east]))


def gaps_from(terrain: Terrain, point: Point) -> Floats:
    x, y = geometry.centres(terrain.shape)
    return geometry.norm(x - point[0], y - point[1])


def _place_deposits(terrain: Terrain) -> list[Deposit]:
    """The west's deposits: in the highest ground near its home, and clear of trees if possible."""
    home, (x, y) = terrain.map.villages[0], geometry.centres(terrain.shape)
    from_home = gaps_from(terrain, (home.x, home.y))
    cut_off = terrain.region != terrain.region[terrain.cell((home.x, home.y))]
    cut_off[[0, -1]] = cut_off[:, [0, -1]] = True
    score = terrain.height - 0.04 * from_home - 1e4 * geometry.grown(cut_off, 3)
    score -= 1e3 * (x > HINTERLAND * terrain.map.width) + 60 * (from_home < 130)
    score -= 100 * geometry.grown(np.isin(terrain.kind, (Ground.ROAD, Ground.LANE)), 3)
    score -= 12 * geometry.grown(terrain.kind == Ground.WOOD, 2)
    for village in terrain.map.villages:
        score -= 1e3 * (gaps_from(terrain, (village.x, village.y)) < village.radius + 50)
    places = []
    for _ in DEPOSITS:
        row, column = divmod(int(score.argmax()), terrain.shape[1])
        places.append((float(x[0, column]), float(y[row, 0])))
        score -= 1e3 * (gaps_from(terrain, places[-1]) < 3 * DEPOSIT_RADIUS)
    places.sort(key=terrain.height_at)
    return [Deposit(kind, *at, DEPOSIT_RADIUS) for kind, at in zip(DEPOSITS, places, strict=True)]


def _fertile(terrain: Terrain, deposits: list[Deposit]) -> Mask:
    home = terrain.map.villages[0]
    soil = terrain.passable & ~np.isin(terrain.kind, (Ground.WOOD, Ground.VILLAGE)) & ~terrain.river
    height = terrain.height.astype(float)
    near = soil & (gaps_from(terrain, (home.x, home.y)) < HOME_GROUND)
    fertile = soil & (height <= level_of(height[near], LOWLAND))
    fertile &= geometry.norm(*np.gradient(height, CELL)) < STEEPEST_FIELD
    for deposit in deposits:
        fertile &= gaps_from(terrain, (deposit.x, deposit.y)) > deposit.radius + CELL
    return fertile


def write_theatre(theatre: Theatre) -> dict[str, Any]:
    return {
        "map": write_map(theatre.map),
        "deposits": [deposit._asdict() for deposit in theatre.deposits],
        "fertile": ["".join(row) for row in np.where(theatre.fertile, FERTILE, BARREN).tolist()],
    }


def read_theatre(document: dict[str, Any]) -> Theatre:
    return Theatre(
        parse_map(document["map"]),
        tuple(Deposit(**deposit) for deposit in document["deposits"]),
        np.array([list(row) for row in document["fertile"]]) == FERTILE,
    )
