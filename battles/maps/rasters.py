"""A map's lines, fields and villages worked out cell by cell."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from battles.maps import geometry
from battles.maps.geometry import SOLID, Floats, Mask, Shape
from battles.maps.model import CELL, CROSSING_WIDTHS, POND, WOOD, Crossing, Map, Point

NO_VILLAGE = -1
ABUTMENT = 15  # how far past the bank a crossing reaches, for a river that bends under it


class Ground(IntEnum):
    OPEN = 0
    CORN = 1
    WOOD = 2
    VILLAGE = 3
    ROAD = 4
    LANE = 5
    BRIDGE = 6
    FORD = 7
    WATER = 8  # this and all after it cannot be walked on
    CLIFF = 9


class Barrier(IntEnum):
    NONE = 0
    FENCE = 1
    HEDGE = 2
    WALL = 3


class Span(NamedTuple):
    """A crossing as it lies on its river."""

    kind: Ground
    river: int  # in `Map.rivers`
    centre: Point
    direction: Point  # a unit vector from bank to bank
    length: float  # the river's width
    width: float


class Barriers(NamedTuple):
    kind: NDArray[np.uint8]
    normal: NDArray[np.float32]
    offset: NDArray[np.float32]


def span_of(crossing: Crossing, rivers: list[tuple[Floats, float]]) -> Span:
    """`rivers` holds each one's segments and width. The crossing is on the nearest."""
    spots = [geometry.nearest_on(segments, (crossing.x, crossing.y)) for segments, _ in rivers]
    river = min(range(len(rivers)), key=lambda n: spots[n].distance - rivers[n][1] / 2)
    kind, spot = Ground[crossing.kind.upper()], spots[river]
    width = CROSSING_WIDTHS[crossing.kind]
    return Span(kind, river, spot.point, spot.normal, rivers[river][1], width)


def river_cells(map: Map) -> Mask:
    wet = np.zeros(map.heights.shape, bool)
    for river in map.rivers:
        wet |= geometry.near_lines([river.points], river.width / 2, wet.shape)
    return wet


def near_kind(map: Map, kind: str) -> Mask:
    lines = [line.points for line in map.lines if line.kind == kind]
    return geometry.near_lines(lines, SOLID, map.heights.shape)


def village_numbers(map: Map) -> NDArray[np.int8]:
    """Where two villages overlap, a cell is of the one whose centre is nearer."""
    x, y = geometry.centres(map.heights.shape)
    numbers = np.full(map.heights.shape, NO_VILLAGE, np.int8)
    least = np.full(map.heights.shape, np.inf)
    for number, village in enumerate(map.villages):
        gap = geometry.norm(x - village.x, y - village.y)
        within = (gap <= village.radius) & (gap < least)
        numbers[within], least[within] = number, gap[within]
    return numbers


def ground_kinds(
    map: Map, ways: dict[Ground, Mask], village: Mask, river: Mask, spans: tuple[Span, ...]
) -> NDArray[np.uint8]:
    """Each layer covers those before it."""
    shape = map.heights.shape
    painted = np.frombuffer("".join(map.ground).encode(), np.uint8).reshape(shape)
    kinds = np.full(shape, Ground.OPEN, np.uint8)
    if map.farmed and map.season != "winter":
        corn = [field.points for field in map.fields if field.crop == "corn"]
        kinds[geometry.inside_polygons(corn, shape)] = Ground.CORN
    kinds[painted == ord(WOOD)] = Ground.WOOD
    for kind, cells in ways.items():
        kinds[cells] = kind
    kinds[village] = Ground.VILLAGE
    kinds[geometry.cliffs(map.heights)] = Ground.CLIFF
    water = river | (painted == ord(POND))
    kinds[water] = Ground.WATER
    for span in sorted(spans, key=lambda span: span.kind == Ground.BRIDGE):
        kinds[water & _under(span, shape)] = span.kind
    return kinds


def _under(span: Span, shape: Shape) -> Mask:
    x, y = geometry.centres(shape)
    x, y = x - span.centre[0], y - span.centre[1]
    along = x * span.direction[0] + y * span.direction[1]
    aside = y * span.direction[0] - x * span.direction[1]
    return (np.abs(along) <= span.length / 2 + ABUTMENT) & (np.abs(aside) <= span.width / 2)


def barriers(map: Map, gaps: Mask) -> Barriers:
    """Each cell takes the nearest hedge, wall or fence that passes through it."""
    shape = gaps.shape
    lines = [line for line in map.lines if line.kind.upper() in Barrier.__members__]
    segments, owners = geometry.segments_of([line.points for line in lines])
    least, nearest = np.full(gaps.size, np.inf), np.full(gaps.size, -1)
    for touch in geometry.touching(segments, SOLID, shape):
        np.minimum.at(least, touch.cells, touch.distances)
        best = touch.distances == least[touch.cells]
        nearest[touch.cells[best]] = -1
        np.maximum.at(nearest, touch.cells[best], touch.segments[best])
    rows, columns = ((nearest.reshape(shape) >= 0) & ~gaps).nonzero()
    chosen = nearest.reshape(shape)[rows, columns]
    x, y, dx, dy = segments[chosen].T
    normal = np.stack([dy, -dx], axis=1) / geometry.norm(dx, dy)[:, None]
    found = Barriers(
        np.zeros(shape, np.uint8), np.zeros((*shape, 2), np.float32), np.zeros(shape, np.float32)
    )
    kinds = np.array([Barrier[line.kind.upper()] for line in lines], np.uint8)
    found.kind[rows, columns] = kinds[owners[chosen]]
    found.normal[rows, columns] = normal
    x, y = x - (columns + 0.5) * CELL, y - (rows + 0.5) * CELL
    found.offset[rows, columns] = x * normal[:, 0] + y * normal[:, 1]
    return found
