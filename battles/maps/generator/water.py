"""Rivers in their valleys, their crossings, and ponds."""

import numpy as np

from battles.maps import geometry
from battles.maps.generator.land import Land, eased, part_way, rounded
from battles.maps.generator.relief import FLOOR
from battles.maps.model import Crossing, Line, Point

BEYOND = 40  # a river runs this far off the map, so that nobody walks round its end
MEADOW, VALLEY = 18, 190  # paces from the bank: level ground, and then the valley's side
STREAM = 16


def cut_rivers(land: Land) -> None:
    dice = land.dice
    lean = dice.between(-0.09, 0.09)
    source = land.width * (0.5 + lean), -BEYOND
    mouth = land.width * (0.5 - lean + dice.between(-0.03, 0.03)), land.depth + BEYOND
    course = meander(land, source, mouth, 150, 75 * (1 + land.scale) / 2)
    add_river(land, course, round(land.style.river * dice.between(0.9, 1.15)))
    bridge, ford = dice.pick(((0.42, 0.78), (0.58, 0.22)))
    _cross(land, "bridge", course, bridge + dice.between(-0.05, 0.05))
    _cross(land, "ford", course, ford + dice.between(-0.04, 0.04))
    far_end = 0.14 if bridge < ford else 0.86
    if land.style.tributary:
        _add_tributary(land, course, far_end)
    elif land.scale > 1:
        _cross(land, "ford", course, far_end)


def _add_tributary(land: Land, main: list[Point], joins_at: float) -> None:
    dice = land.dice
    mouth = along(land, main, joins_at + (0.06 if joins_at < 0.5 else -0.06))
    source = dice.pick((-BEYOND, land.width + BEYOND)), land.depth * joins_at
    course = meander(land, source, mouth, 110, 38)
    add_river(land, course, STREAM)
    for kind, share in (("bridge", 0.42), ("ford", 0.72)):
        land.crossings.append(Crossing(kind, *land.stored([course[int(share * len(course))]])[0]))


def meander(land: Land, start: Point, end: Point, reach: float, swing: float) -> list[Point]:
    dice, length = land.dice, geometry.distance(start, end)
    aside = (end[1] - start[1]) / length, (start[0] - end[0]) / length
    bends, way, points = max(3, round(length / reach)), dice.pick((-1, 1)), [start]
    for bend in range(1, bends):
        x, y = part_way(start, end, (bend + dice.between(-0.2, 0.2)) / bends)
        way = -way if dice.share() < 0.8 else way
        out = way * swing * dice.between(0.3, 1.1)
        points.append((x + aside[0] * out, y + aside[1] * out))
    return rounded([*points, end], 3)


def add_river(land: Land, course: list[Point], width: int) -> None:
    land.lines.append(Line("river", land.stored(course), width))
    to_bank = land.away_from_line([*course[:-1:2], course[-1]]) - width / 2
    land.to_water = np.minimum(land.to_water, to_bank)
    bed = FLOOR - 3 - 3 * land.y / land.depth  # it falls towards the south
    side = VALLEY * (1 + 0.25 * land.noise(200)) * (0.7 if width == STREAM else 1)
    land.height = bed + (land.height - bed) * eased((to_bank - MEADOW) / side)


def along(land: Land, course: list[Point], share: float) -> Point:
    return min(course, key=lambda point: abs(point[1] - share * land.depth))


def _cross(land: Land, kind: str, course: list[Point], share: float) -> None:
    land.crossings.append(Crossing(kind, *land.stored([along(land, course, share)])[0]))


def fill_ponds(land: Land) -> None:
    """In low, level ground, away from other water."""
    inland = np.minimum(
        np.minimum(land.x, land.width - land.x), np.minimum(land.y, land.depth - land.y)
    )
    for _ in range(round(land.style.ponds * land.scale)):
        score = 6 * land.noise(150) - land.height - 80 * land.slope()
        centre = land.best(score - 1e3 * ((land.to_water < 170) | (inland < 70)))
        to_bank = land.away_from(centre) * (1 + 0.35 * land.noise(55)) - land.dice.between(22, 40)
        surface = land.height[land.cell(centre)] - 1
        land.height = surface + (land.height - surface) * eased((to_bank - 5) / 70)
        land.pond |= to_bank < 0
        land.to_water = np.minimum(land.to_water, to_bank)
