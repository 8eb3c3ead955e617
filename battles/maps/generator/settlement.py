"""Villages, and the roads that join them."""

from itertools import groupby

import numpy as np

from battles.maps import geometry
from battles.maps.generator.land import Land, blurred, rounded
from battles.maps.generator.names import place_name
from battles.maps.model import CELL, Line, Point, Village
from battles.maps.rasters import span_of
from battles.maps.routing import BLOCKED, Cell, cheapest_way

STEP = 2 * CELL  # roads are routed on a coarser grid
VERGE = 16  # kept between a road and the water
APPROACH = 46  # a road runs straight for this far from each bank
BEYOND = 30
SMOOTHING = 14
FORK = 30  # nearer than this, two roads are one
SHORTEST = 4  # steps


def settle(land: Land) -> None:
    dice = land.dice
    fords = [crossing for crossing in land.crossings if crossing.kind == "ford"]
    latitude = land.crossings[0].y / land.depth if fords else dice.between(0.4, 0.6)
    outlying = fords[0].y / land.depth if fords else dice.pick((0.2, 0.8))
    inset = 0.17 if land.style.mountain_pass else 0.27
    west = _found(land, dice.between(0.13, 0.2), latitude + dice.between(-0.1, 0.1), 52)
    east = _found(land, 1 - inset, latitude + dice.between(-0.08, 0.08), 66)
    hamlet = _found(land, 1 - inset - 0.03, outlying, 36)

    roads = Roads(land)
    near_edge, far_edge = (1, 0) if outlying > 0.5 else (0, 1)
    roads.lay("road", roads.exit(0, latitude), west, east, roads.exit(1, latitude))
    roads.lay("road", roads.exit(0.1, far_edge), west)
    roads.lay("lane", east, hamlet)
    if land.style.mountain_pass:
        roads.lay("road", hamlet, roads.exit(0.88, near_edge))
    else:
        roads.lay("road", west, hamlet, roads.exit(0.86, near_edge))
    if land.scale >= 1:
        roads.lay("road", east, roads.exit(0.82, far_edge))
    if land.scale > 1 or (land.scale == 1 and land.style.mountain_pass):
        outpost = _found(land, 0.14, 0.14 + 0.72 * near_edge, 40)
        roads.lay("road", west, outpost, roads.exit(0.12, near_edge))


def _found(land: Land, east: float, south: float, radius: float) -> Point:
    """A village on dry, level ground near a spot given in shares of the map."""
    dice = land.dice
    radius = max(30, round(radius * dice.between(0.9, 1.1) * (2 + land.scale) / 3))
    unfit = (land.to_water < radius + 25) | land.built_on(radius + 50)
    unfit |= geometry.grown(land.cliffs(), radius // CELL + 1)
    unfit |= np.minimum(land.x, land.width - land.x) < radius + 15
    unfit |= np.minimum(land.y, land.depth - land.y) < radius + 15
    wanted = land.away_from((east * land.width, south * land.depth))
    x, y = land.stored([land.best(-wanted - 500 * blurred(land.slope(), 6) - 1e4 * unfit)])[0]
    add_village(land, (x, y), radius)
    return x, y


def add_village(land: Land, place: Point, radius: float) -> None:
    while (name := place_name(land.dice, land.seaboard)) in [v.name for v in land.villages]:
        pass
    land.villages.append(Village(name, *place, radius))


class Roads:
    def __init__(self, land: Land) -> None:
        self.land = land
        self.barred = (land.to_water < VERGE) | geometry.grown(land.cliffs())
        slope = land.slope()
        costs = 2.1 + 1.1 * land.noise(150) + 45 * slope * slope + 1.5 * (land.to_water < 50)
        costs[self.barred] = BLOCKED
        self.costs = np.maximum.reduce([costs[i::2, j::2] for i in (0, 1) for j in (0, 1)])
        self.laid: list[list[Point]] = []
        self.leaps: dict[Cell, tuple[Cell, float]] = {}
        self.approaches: dict[Cell, tuple[Point, Point]] = {}  # its own spot, and the crossing's
        rivers = [(geometry.segments_of([line.points])[0], line.width) for line in land.lines]
        for crossing in land.crossings:
            span = span_of(crossing, rivers)
            (x, y), (east, south) = span.centre, span.direction
            reach = span.length / 2 + APPROACH
            ends = [(x + east * way, y + south * way) for way in (-reach, reach)]
            for end, other in (ends, ends[::-1]):
                self.leaps[self.cell(end)] = self.cell(other), 4 * reach / STEP
                self.approaches[self.cell(end)] = end, span.centre

    def cell(self, point: Point) -> Cell:
        return geometry.cell_of(point, self.costs.shape, STEP)

    def exit(self, east: float, south: float) -> Point:
        """An easy spot on the edge of the map, near one given in shares of it."""
        land, dice = self.land, self.land.dice
        sideways = east in (0, 1)
        costs = self.costs[:, -int(east)] if sideways else self.costs[-int(south)]
        wanted = ((south if sideways else east) + dice.between(-0.1, 0.1)) * len(costs)
        along = (int((np.abs(np.arange(len(costs)) - wanted) + 2 * costs).argmin()) + 0.5) * STEP
        if sideways:
            return land.width + BEYOND if east else -BEYOND, along
        return along, land.depth + BEYOND if south else -BEYOND

    def lay(self, kind: str, *stops: Point) -> None:
        """A road through the stops in turn, if there is a way."""
        points, pinned = [stops[0]], {0}
        for stop in stops[1:]:
            way = cheapest_way(self.costs, self.cell(points[-1]), self.cell(stop), self.leaps)
            if way is None:
                return
            self._follow(way, points, pinned)
            pinned.add(len(points))
            points.append(stop)
        for stretch in self._new_stretches(self._relaxed(points, pinned)):
            self.laid.append(rounded(stretch, 1))
            self.land.lines.append(Line(kind, self.land.stored(self.laid[-1])))

    def _new_stretches(self, points: list[Point]) -> list[list[Point]]:
        """Where a road would run beside an older one, it forks from that one instead."""
        if not self.laid:
            return [points]
        older = geometry.segments_of(self.laid)[0]
        nearest = [geometry.nearest_on(older, point) for point in points]
        last, stretches = len(points) - 1, []
        for beside, group in groupby(range(last + 1), lambda n: nearest[n].distance < FORK):
            run = list(group)
            if beside or (len(run) < SHORTEST and run[0] > 0 and run[-1] < last):
                continue
            start, end = max(run[0] - 1, 0), run[-1] + 1
            head = points[:start] if start < SHORTEST else [nearest[start - 1].point]
            tail = points[end + 1 :] if last - end < SHORTEST else [nearest[end + 1].point]
            stretches.append([*head, *points[start : end + 1], *tail])
        return stretches

    def _follow(self, way: list[Cell], points: list[Point], pinned: set[int]) -> None:
        for before, cell, after in zip(way, way[1:], way[2:], strict=False):
            if (other := self.leaps.get(cell, (None,))[0]) not in (before, after):
                points.append(((cell[1] + 0.5) * STEP, (cell[0] + 0.5) * STEP))
                continue
            end, centre = self.approaches[cell]
            bank = (end[0] + centre[0]) / 2, (end[1] + centre[1]) / 2
            added = [end, bank, centre] if other == after else [bank, end]
            pinned.update(len(points) + n for n, point in enumerate(added) if point != end)
            points += added
            # Dearer from now on, so that the next road tries another crossing.
            self.leaps[cell] = self.leaps[cell][0], self.leaps[cell][1] + 30

    def _relaxed(self, points: list[Point], pinned: set[int]) -> list[Point]:
        """Draws each point towards its neighbours, but never into water or rock."""
        points = list(points)
        for _ in range(SMOOTHING):
            for index in range(1, len(points) - 1):
                (ax, ay), (x, y), (bx, by) = points[index - 1 : index + 2]
                moved = (ax + 2 * x + bx) / 4, (ay + 2 * y + by) / 4
                if index not in pinned and not self.barred[self.land.cell(moved)]:
                    points[index] = moved
        return points
