"""The AI's places and routes. The east turns the map round first, so both sides read it alike."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from battles.games.musket.conquest.theatre import Theatre, cached_by_theatre, gaps_from
from battles.maps.geometry import Mask, distance
from battles.maps.model import CELL, Point

BRIDGEHEAD = 12  # cells short of the water
ALONG_THE_ROAD = 0.28
FLANK_OUT, FLANK_WIDE = 160, 330  # where a way round turns: paces out from a village, and aside
SHORT_RIDE = 12  # cells
FORMING_UP = 300  # paces short of the objective


def towards(start: Point, end: Point, ahead: float, right: float = 0) -> Point:
    """The place so many paces from `start`, for somebody who faces `end`."""
    gap = distance(start, end) or 1
    x, y = (end[0] - start[0]) / gap, (end[1] - start[1]) / gap
    return start[0] + ahead * x - right * y, start[1] + ahead * y + right * x


def middle(places: Sequence[Point]) -> Point:
    return sum(x for x, _ in places) / len(places), sum(y for _, y in places) / len(places)


def reachable_place(theatre: Theatre, place: Point, home: Point) -> Point:
    """That place, or the nearest to it that can be reached from home."""
    terrain = theatre.terrain
    if terrain.holds(place) and terrain.connected(place, home):
        return float(place[0]), float(place[1])
    reached = terrain.region == terrain.region[terrain.cell(home)]
    return nearest_cell(theatre, reached, place, east=2 * home[0] > theatre.map.width) or home


def nearest_cell(theatre: Theatre, allowed: Mask, place: Point, east: bool) -> Point | None:
    if not allowed.any():
        return None
    gaps = np.where(allowed, gaps_from(theatre.terrain, place), np.inf)
    first = int((gaps[::-1, ::-1] if east else gaps).argmin())
    row, column = divmod(gaps.size - 1 - first if east else first, gaps.shape[1])
    return (column + 0.5) * CELL, (row + 0.5) * CELL


@cached_by_theatre
def mustering_place(theatre: Theatre, side: int) -> Point:
    """His own end of the crossing between the two villages, or else some way along the road."""
    start, end = ((home.x, home.y) for home in theatre.homes[:: -1 if side else 1])
    way, banks = _way(theatre, side, start, end)
    return way[banks[0] if banks else int(ALONG_THE_ROAD * len(way))]


@cached_by_theatre
def ways_round(theatre: Theatre, side: int) -> list[list[Point]]:
    """The ways to the enemy's village, as places a short ride apart: by each flank, and direct."""
    start, end = ((home.x, home.y) for home in theatre.homes[:: -1 if side else 1])
    flanks = [
        [towards(start, end, FLANK_OUT, right), towards(end, start, FLANK_OUT, -right)]
        for right in (FLANK_WIDE, -FLANK_WIDE)
    ]
    ways = []
    for by in (*flanks, []):
        turns = [start, *(reachable_place(theatre, place, start) for place in by), end]
        way = [at for leg in pairwise(turns) for at in _way(theatre, side, *leg)[0]]
        ways.append([*way[:-SHORT_RIDE:SHORT_RIDE], end])
    return ways


def halts_between(theatre: Theatre, side: int, start: Point, end: Point, bound: int) -> list[Point]:
    """Where an army closes up: after each bound, before a crossing, and before it goes in."""
    way, banks = _way(theatre, side, start, end)
    halts, last = [], start
    for step, place in enumerate(way):
        crossing = any(0 < step - bank < 1.7 * BRIDGEHEAD for bank in banks)
        left = distance(place, end) - FORMING_UP
        due = distance(last, place) >= (bound if left > CELL else bound / 3)
        if step in banks or (due and left > -CELL and not crossing):
            halts.append(last := place)
    return [*halts, end]


def _way(theatre: Theatre, side: int, start: Point, end: Point) -> tuple[list[Point], list[int]]:
    """The route, and the steps of it that are bridgeheads."""

    def turned(place: Point) -> Point:
        return (theatre.map.width - place[0], theatre.map.depth - place[1]) if side else place

    terrain = theatre.terrain
    way = terrain.route(turned(start), turned(end)) or [turned(start), turned(end)]
    wet = [bool(terrain.river[terrain.cell(place)]) for place in way]
    shores = [step for step in range(1, len(way)) if wet[step] and not wet[step - 1]]
    return list(map(turned, way)), [max(0, step - BRIDGEHEAD) for step in shores]
