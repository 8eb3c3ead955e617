"""Lines and polygons laid on the grid of cells.

The generator must give the same map on any machine, so nothing here goes beyond the four
operations and the square root, which every machine rounds alike.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from battles.maps.model import CELL, CLIFF_STEP, Point

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Indices = NDArray[np.intp]
Shape = tuple[int, ...]

SOLID = 7.1  # cells this near a line touch side to side, so nothing slips through a corner
PIECE = 20  # long segments are cut to this, so that each is near only a few cells
PIECES_AT_ONCE = 4096


class Nearest(NamedTuple):
    distance: float
    point: Point
    normal: Point  # a unit vector at right angles to the line there


class Touch(NamedTuple):
    """Cells near some segments: an entry for each pair of a cell and a piece of a segment."""

    cells: Indices  # into the flattened grid
    segments: Indices
    distances: Floats


def distance(a: Point, b: Point) -> float:
    across, down = b[0] - a[0], b[1] - a[1]
    return math.sqrt(across * across + down * down)


def norm(x: Floats, y: Floats) -> Floats:
    return np.sqrt(x * x + y * y)


def centres(shape: Shape) -> tuple[Floats, Floats]:
    """The x of each column and the y of each row, shaped to broadcast."""
    return (np.arange(shape[1]) + 0.5)[None] * CELL, (np.arange(shape[0]) + 0.5)[:, None] * CELL


def cell_of(point: Point, shape: Shape, cell: int = CELL) -> tuple[int, int]:
    """The row and column of a point, or of the nearest cell if it is off the grid."""
    row, column = int(point[1] // cell), int(point[0] // cell)
    return min(max(row, 0), shape[0] - 1), min(max(column, 0), shape[1] - 1)


def segments_of(lines: Sequence[Sequence[Point]]) -> tuple[Floats, Indices]:
    """A row of x, y, dx and dy for each segment that has a length, and the line that it is of."""
    points = np.array([point for line in lines for point in line], float).reshape(-1, 2)
    owners = np.repeat(np.arange(len(lines)), [len(line) for line in lines])
    steps = points[1:] - points[:-1]
    real = (owners[1:] == owners[:-1]) & (norm(*steps.T) > 1e-6)
    return np.hstack([points[:-1], steps])[real], owners[:-1][real]


def offsets(x: Floats | float, y: Floats | float, segments: Floats) -> tuple[Floats, Floats]:
    """The way from the nearest spot of each segment to a point."""
    start_x, start_y, dx, dy = np.moveaxis(segments, -1, 0)
    x, y = x - start_x, y - start_y
    share = np.clip((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1)
    return x - share * dx, y - share * dy


def nearest_on(segments: Floats, point: Point) -> Nearest:
    x, y = offsets(*point, segments)
    gaps = norm(x, y)
    best = int(gaps.argmin())
    dx, dy = segments[best, 2:].tolist()
    length = distance((0, 0), (dx, dy))
    spot = point[0] - float(x[best]), point[1] - float(y[best])
    return Nearest(float(gaps[best]), spot, (dy / length, -dx / length))


def cuts(segments: Floats, a: Point, b: Point) -> Mask:
    """Which segments the straight line from `a` to `b` crosses."""
    x, y, dx, dy = segments.T
    run_x, run_y = b[0] - a[0], b[1] - a[1]
    x, y = x - a[0], y - a[1]
    ends_apart = (run_x * y > run_y * x) != (run_x * (y + dy) > run_y * (x + dx))
    return ends_apart & ((dy * x > dx * y) != (dy * (x - run_x) > dx * (y - run_y)))


def counted(counts: Indices) -> tuple[Indices, Indices]:
    """For counts of 2 and 3: owners 0 0 1 1 1, and places 0 1 0 1 2."""
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners]


def touching(segments: Floats, reach: float, shape: Shape) -> Iterator[Touch]:
    counts = np.ceil(norm(*segments[:, 2:].T) / PIECE).astype(np.intp)
    owners, places = counted(counts)
    steps = segments[owners, 2:] / counts[owners, None]
    pieces = np.hstack([segments[owners, :2] + steps * places[:, None], steps])
    window = np.arange(int((PIECE + 2 * reach) // CELL) + 1)
    for first in range(0, len(pieces), PIECES_AT_ONCE):
        some = pieces[first : first + PIECES_AT_ONCE]
        least = some[:, :2] + np.minimum(some[:, 2:], 0) - reach
        corner = np.ceil(least / CELL - 0.5).astype(np.intp)
        columns = corner[:, 0, None, None] + window
        rows = corner[:, 1, None, None] + window[:, None]
        gaps = norm(*offsets((columns + 0.5) * CELL, (rows + 0.5) * CELL, some[:, None, None]))
        inside = (rows >= 0) & (rows < shape[0]) & (columns >= 0) & (columns < shape[1])
        near = inside & (gaps <= reach)
        cells = (rows * shape[1] + columns)[near]
        yield Touch(cells, owners[first + near.nonzero()[0]], gaps[near])


def near_lines(lines: Sequence[Sequence[Point]], reach: float, shape: Shape) -> Mask:
    near = np.zeros(shape, bool)
    for touch in touching(segments_of(lines)[0], reach, shape):
        near.flat[touch.cells] = True
    return near


def inside_polygons(polygons: Sequence[Sequence[Point]], shape: Shape) -> Mask:
    """Cells whose centre is in any polygon, by pairing the edges that cut each row."""
    edges, owners = segments_of([(*polygon, polygon[0]) for polygon in polygons])
    ends = np.sort(np.stack([edges[:, 1], edges[:, 1] + edges[:, 3]]), axis=0)
    # Rounded, so that two edges agree on the corner that they share.
    top, bottom = np.clip(np.ceil(ends.round(4) / CELL - 0.5), 0, shape[0]).astype(np.intp)
    cutting, places = counted(bottom - top)
    rows = top[cutting] + places
    x, y, dx, dy = edges[cutting].T
    cut_at = x + ((rows + 0.5) * CELL - y) * dx / dy
    columns = np.clip(np.ceil(cut_at / CELL - 0.5), 0, shape[1]).astype(np.intp)
    order = np.lexsort((columns, rows, owners[cutting]))
    changes = np.zeros((shape[0], shape[1] + 1), np.intp)
    np.add.at(changes, (rows[order], columns[order]), 1 - 2 * (np.arange(len(order)) % 2))
    return changes.cumsum(axis=1)[:, :-1] > 0


def cliffs(heights: NDArray[np.int16]) -> Mask:
    steep = np.zeros(heights.shape, bool)
    for marks, values in ((steep, heights), (steep.T, heights.T)):
        drop = np.abs(np.diff(values, axis=0)) > CLIFF_STEP
        marks[1:] |= drop
        marks[:-1] |= drop
    return steep


def grown(mask: Mask, cells: int = 1) -> Mask:
    """A mask and all within so many cells of it, corners included."""
    mask = mask.copy()
    for view in (mask, mask.T) * cells:
        before = view.copy()
        view[1:] |= before[:-1]
        view[:-1] |= before[1:]
    return mask
