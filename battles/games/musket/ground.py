"""From a map to the grid and route tables that the rules read. Both are cached and shared."""

import mmap
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from battles.games.musket.rules.map_grid import GRID, GRID_SHAPE, MOST_CLEARANCE, Surface
from battles.games.musket.rules.roads import FORD_TOLL, ROAD_TOLL, SOIL_TOLL
from battles.games.musket.rules.route_tables import (
    BLOCK,
    MAX_HUBS,
    NEAR,
    NEVER,
    ROUTES,
    WINDOW,
    tabulate,
)
from battles.games.musket.rules.state import Terrain as Cover
from battles.maps.cache import digest_of_bytes, map_cached
from battles.maps.model import CELL, Map, Point
from battles.maps.routing import regions
from battles.maps.terrain import Barrier, Ground, Terrain, terrain_of

SEARCH_SPACING = 270

_COVERS = {
    Ground.CORN: Cover.CORN,
    Ground.WOOD: Cover.WOOD,
    Ground.VILLAGE: Cover.VILLAGE,
    Ground.LANE: Cover.SUNKEN_LANE,
}
_SURFACES = {Ground.ROAD: Surface.ROAD, Ground.BRIDGE: Surface.BRIDGE, Ground.FORD: Surface.FORD}
COVER_OF_GROUND = np.array([_COVERS.get(kind, Cover.NONE) for kind in Ground])
COVER_OF_BARRIER = np.array([Cover[kind.name] for kind in Barrier])
_SURFACE_OF_GROUND = np.array([_SURFACES.get(kind, Surface.SOIL) for kind in Ground])
_TOLLS = {Ground.ROAD: ROAD_TOLL, Ground.BRIDGE: ROAD_TOLL, Ground.FORD: FORD_TOLL}
_TOLL_OF_GROUND = np.array([_TOLLS.get(kind, SOIL_TOLL) for kind in Ground])


@dataclass(frozen=True, eq=False)
class Routes:
    array: NDArray[Any]  # of one ROUTES record
    nbytes: int  # of the part that is in use


@dataclass(frozen=True, eq=False)
class MapTables:
    """The tables whose addresses a world on a map holds, and so must keep alive."""

    terrain: Terrain
    grid: NDArray[Any]
    routes: Routes

    @property
    def nbytes(self) -> int:
        return self.terrain.nbytes + self.grid.nbytes + self.routes.nbytes


@map_cached("grid", lambda map: map.digest)
def map_tables(map: Map) -> MapTables:
    terrain, array = terrain_of(map), np.zeros(1, GRID)
    rows, columns = terrain.shape
    routes = _routes(_tolls(terrain), terrain.shape)
    grid, search_points = array[0], _search_points(terrain)
    grid.width, grid.depth, grid.routes = map.width, map.depth, routes.array.ctypes.data
    grid.has_roads = (terrain.kind == Ground.ROAD).any()
    grid.villages, grid.search_point_count = len(map.villages), len(search_points)
    grid["search_points"][: len(search_points)] = search_points
    grid["heights"] = np.pad(
        terrain.height, ((0, GRID_SHAPE[0] - rows), (0, GRID_SHAPE[1] - columns)), "edge"
    )
    grid["tops"] = _most_within(grid["heights"], 1)
    grid["regions"][:rows, :columns] = terrain.region
    grid["wooded"][:rows, :columns] = terrain.kind == Ground.WOOD
    grid["clearances"][:rows, :columns] = _clearances(terrain.passable)
    plots = grid["plots"][:rows, :columns]
    plots["terrain"] = COVER_OF_GROUND[terrain.kind]
    plots["surface"] = _SURFACE_OF_GROUND[terrain.kind]
    plots["village"] = terrain.village
    plots["barrier"] = COVER_OF_BARRIER[terrain.barrier]
    plots["normal_x"], plots["normal_y"] = np.moveaxis(terrain.barrier_normal, 2, 0)
    plots["offset"] = terrain.barrier_offset
    return MapTables(terrain, array, routes)


def is_too_broken(map: Map) -> bool:
    """Whether it is cut into more pieces than the route tables hold."""
    terrain = terrain_of(map)
    return int(_pieces(_tolls(terrain), terrain.shape).max()) >= MAX_HUBS


def _most_within(cells: NDArray[Any], reach: int) -> NDArray[Any]:
    near = np.pad(cells, reach, "edge")
    for axis in range(2):
        near = np.max([np.roll(near, by, axis) for by in range(-reach, reach + 1)], axis=0)
    return near[reach:-reach, reach:-reach]


def _clearances(passable: NDArray[np.bool_]) -> NDArray[np.uint8]:
    clearances, blocked = np.zeros(passable.shape, np.uint8), ~passable
    for _ in range(MOST_CLEARANCE):
        clearances += ~blocked
        blocked = _most_within(blocked, 1)
    return clearances


def _search_points(terrain: Terrain) -> list[Point]:
    map = terrain.map
    xs, ys = (
        (np.arange(count := round(paces / SEARCH_SPACING)) + 0.5) * paces / count
        for paces in (map.width, map.depth)
    )
    places = [
        *((village.x, village.y) for village in map.villages),
        *((x, y) for x in xs for y in ys),
    ]
    rows, columns = terrain.passable.nonzero()
    dry = np.column_stack([columns, rows]) * CELL + CELL / 2

    def nearest(place: Point) -> Point:
        return tuple(dry[np.abs(dry - place).sum(axis=1).argmin()])

    inside = [(min(x, map.width - 1), min(y, map.depth - 1)) for x, y in places]
    return [nearest(place) if terrain.why_not(place) else place for place in inside]


def _tolls(terrain: Terrain) -> bytes:
    """All that routes depend on, so that most strokes of the editor leave them as they are."""
    return (_TOLL_OF_GROUND[terrain.kind] * terrain.passable).astype(np.uint8).tobytes()


def _key(tolls: bytes, shape: tuple[int, int]) -> tuple[bytes, tuple[int, int]]:
    return digest_of_bytes(tolls), shape


@map_cached("pieces", _key)
def _pieces(tolls: bytes, shape: tuple[int, int]) -> NDArray[np.int64]:
    """Each cell's piece, numbered block by block from 0, or -1 where nobody can walk."""
    rows, columns = np.indices(shape)
    # Laid out one block below another with a gap between, each block has regions of its own.
    blocks = rows // BLOCK * -(-shape[1] // BLOCK) + columns // BLOCK
    places = blocks * (BLOCK + 1) + rows % BLOCK, columns % BLOCK
    apart = np.zeros((places[0].max() + 2, BLOCK), bool)
    apart[places] = np.frombuffer(tolls, np.uint8).reshape(shape)
    return regions(apart)[places].astype(np.int64) - 1


@map_cached("routes", _key)
def _routes(tolls: bytes, shape: tuple[int, int]) -> Routes:
    # The record has room for the most broken map, and most use a tenth of it. Mapped pages take
    # memory only once they are written to, whereas `np.zeros` may write to them all.
    array, pieces = np.frombuffer(mmap.mmap(-1, ROUTES.itemsize), ROUTES), _pieces(tolls, shape)
    routes, count = array[0], int(pieces.max()) + 1
    routes["count"] = count
    routes["tolls"][: shape[0], : shape[1]] = np.frombuffer(tolls, np.uint8).reshape(shape)
    routes["owners"][: shape[0], : shape[1]] = pieces
    routes["hubs"][:count] = hubs = _hubs(pieces, routes["tolls"][: shape[0], : shape[1]])
    spans = routes["spans"]
    blocks = (hubs[:, 0] // BLOCK + 1) * spans.shape[1] + hubs[:, 1] // BLOCK + 1
    every = np.arange(spans[..., 0].size).reshape(spans.shape[:2])
    spans[..., 0] = np.searchsorted(blocks, every, "left")
    spans[..., 1] = np.searchsorted(blocks, every, "right")
    routes["windows"][:count] = NEAR
    routes["between"][: count * count] = NEVER
    tabulate(array.ctypes.data, np.zeros((WINDOW * WINDOW, 2), np.int64))
    unused = routes["windows"][count:].nbytes + routes["between"][count * count :].nbytes
    return Routes(array, array.nbytes - unused)


def _hubs(pieces: NDArray[np.int64], tolls: NDArray[np.uint8]) -> NDArray[np.int64]:
    """The row and column of each piece's cell that lies nearest to its middle, roads first."""
    cells = np.argwhere(pieces >= 0)
    owners = pieces[pieces >= 0]
    sums = np.column_stack([np.bincount(owners, cells[:, axis]) for axis in range(2)])
    middles = sums / np.bincount(owners)[:, None]
    order = np.lexsort(
        (np.abs(cells - middles[owners]).sum(axis=1), tolls[pieces >= 0] != ROAD_TOLL, owners)
    )
    return cells[order[np.searchsorted(owners[order], np.arange(len(middles)))]]
