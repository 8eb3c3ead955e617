"""A map as the rules read it, and what can be seen and walked along a straight line over it.

Every copy of a world shares one grid, and holds only its address. The rasters have the size of
the largest map and a margin, in which nobody can stand. An index of -1 falls in that margin too.
"""

import ctypes
import math
from collections.abc import Callable
from enum import IntEnum

import numpy as np
from numba.extending import overload

from battles.engine.kernel.jit import Record, record_at
from battles.engine.world import record_type
from battles.games.musket.rules.body import TINY, length
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.state import FAR, MAX_VILLAGES

CELL = 10.0
GRID_SHAPE = (122, 162)  # rows and columns
MAX_SEARCH_POINTS = MAX_VILLAGES + 30
SIGHTING_STEP = 12.0
WOOD_DEPTH = 60.0  # of trees, through which nothing is seen
MOST_CLEARANCE = 24
SLACK = 1e-6


class Surface(IntEnum):
    SOIL = 0
    ROAD = 1
    BRIDGE = 2
    FORD = 3


PLOT = record_type(
    [
        ("terrain", "u1"),  # the Terrain that lies all round
        ("surface", "u1"),
        ("village", "i1"),  # or NOBODY
        # The Terrain of a hedge, wall or fence, `offset` from the centre along the normal.
        ("barrier", "u1"),
        *((name, "f4") for name in ("normal_x", "normal_y", "offset")),
    ]
)

GRID = record_type(
    [
        ("width", "f8"),
        ("depth", "f8"),
        ("routes", "u8"),  # the address of its ROUTES
        ("has_roads", "?"),
        # Where a commander looks for the enemy: the villages, and then the rest of the map.
        ("villages", "i8"),
        ("search_point_count", "i8"),
        ("search_points", "f8", (MAX_SEARCH_POINTS, 2)),
        ("heights", "f4", GRID_SHAPE),
        # Cells that can reach each other share a number, which is 0 if they are blocked.
        ("regions", "i2", GRID_SHAPE),
        ("tops", "f4", GRID_SHAPE),  # no ground in a cell is higher
        ("wooded", "u1", GRID_SHAPE),
        ("clearances", "u1", GRID_SHAPE),  # a king's moves to water or cliff, up to MOST_CLEARANCE
        ("plots", PLOT, GRID_SHAPE),
    ]
)


def grid_at(address: int) -> Record:
    """Python's way to a grid, since the Combat Analysis and a player's orders run the rules."""
    memory = (ctypes.c_char * GRID.itemsize).from_address(int(address))
    return np.frombuffer(memoryview(memory), GRID)[0]


@overload(grid_at, strict=False, jit_options={"forceinline": True, "_nrt": False})
def _compiled_grid_at(address: int) -> Callable[[int], Record]:
    return lambda address: record_at(address, GRID)


@inlined
def cell(paces: float) -> int:
    """The row or column of a place on the map."""
    return int(paces * (1 / CELL))


@inlined
def middle(index: int) -> float:
    return (index + 0.5) * CELL


@inlined
def region(grid: Record, x: float, y: float) -> int:
    inside = 0 <= x < grid.width and 0 <= y < grid.depth
    return grid.regions[cell(y), cell(x)] if inside else 0


@inlined
def height(grid: Record, x: float, y: float) -> float:
    """The ground slopes evenly between the centres of cells."""
    across, down = max(0.0, x * (1 / CELL) - 0.5), max(0.0, y * (1 / CELL) - 0.5)
    column, row, heights = int(across), int(down), grid.heights
    across, down = across - column, down - row
    north = heights[row, column] * (1 - across) + heights[row, column + 1] * across
    south = heights[row + 1, column] * (1 - across) + heights[row + 1, column + 1] * across
    return north + (south - north) * down


@inlined
def in_view(
    world: Record, x: float, y: float, level: float, to_x: float, to_y: float, to_level: float
) -> bool:
    """MUS-100: neither the ground nor a depth of wood lies between two heads, at these heights."""
    return obstruction(world, x, y, level, to_x, to_y, to_level, 1) == 0


@rule
def obstruction(
    world: Record,
    x: float,
    y: float,
    level: float,
    to_x: float,
    to_y: float,
    to_level: float,
    first: int,
) -> int:
    """The step along a line of sight at which something shuts it, or 0.

    It tries them from `first` round to the one before, since what shut a like line may shut this.
    """
    grid, gap = grid_at(world.ground.grid), length(to_x - x, to_y - y)
    steps = int(gap * (1 / SIGHTING_STEP)) + 1
    share = 1 / steps
    across, down, climb = (to_x - x) * share, (to_y - y) * share, (to_level - level) * share
    most_trees = int(WOOD_DEPTH * steps / max(gap, 1.0))
    step, trees = first if first < steps else 1, 0
    for tried in range(1, steps):
        at_x, at_y, head = x + step * across, y + step * down, level + step * climb
        row, column = np.uintp(cell(at_y)), np.uintp(cell(at_x))
        trees += int(grid.wooded[row, column])
        if trees > most_trees:
            world.score.work += 20 + 3 * tried
            return max(1, step - most_trees)
        if grid.tops[row, column] > head and height(grid, at_x, at_y) > head:
            world.score.work += 20 + 3 * tried
            return step
        step = step + 1 if step + 1 < steps else 1
    world.score.work += 20 + 3 * steps
    return 0


@rule
def is_open(world: Record, x: float, y: float, to_x: float, to_y: float) -> bool:
    """Can one walk straight between two places? Never past the very corner of water or cliff."""
    grid = grid_at(world.ground.grid)
    if region(grid, to_x, to_y) != region(grid, x, y):
        return False
    gap = length(to_x - x, to_y - y)
    if gap < TINY:
        return True
    way_x, way_y = (to_x - x) / gap, (to_y - y) / gap
    skipped = _surely_open(world, x, y, way_x, way_y, gap)
    if skipped >= gap:
        return True
    x, y, gap = x + skipped * way_x, y + skipped * way_y, gap - skipped
    column, row = cell(x), cell(y)
    east, next_column, column_span = _crossings(x, way_x)
    south, next_row, row_span = _crossings(y, way_y)
    gap -= max(0.0, _clear_paces(grid, to_x, to_y))
    world.score.work += 20 + gap / 2
    while min(next_column, next_row) < gap - SLACK:
        sideways, down = next_column < next_row + SLACK, next_row < next_column + SLACK
        if sideways and grid.regions[row, column + east] == 0:
            return False
        if down and grid.regions[row + south, column] == 0:
            return False
        if sideways:
            column, next_column = column + east, next_column + column_span
        if down:
            row, next_row = row + south, next_row + row_span
        if grid.regions[row, column] == 0:
            return False
    return True


@inlined
def _surely_open(
    world: Record, x: float, y: float, way_x: float, way_y: float, most: float
) -> float:
    """The paces along a line before it nears water or cliff, found in long strides."""
    grid, paces = grid_at(world.ground.grid), 0.0
    while paces < most:
        stride = _clear_paces(grid, x + paces * way_x, y + paces * way_y)
        world.score.work += 8
        if stride <= 0:
            break
        paces += stride
    return paces


@inlined
def _clear_paces(grid: Record, x: float, y: float) -> float:
    """How far one can surely walk from here in any direction, with a pace to spare."""
    return (grid.clearances[cell(y), cell(x)] - 1.0) * CELL - 1


@inlined
def _crossings(start: float, share: float) -> tuple[int, float, float]:
    """Along one axis: the way, the paces to the first edge of a cell, and those between edges."""
    if share == 0:
        return 0, FAR, FAR
    edge = (cell(start) + (1 if share > 0 else 0)) * CELL
    return (1 if share > 0 else -1), (edge - start) / share, CELL / math.fabs(share)
