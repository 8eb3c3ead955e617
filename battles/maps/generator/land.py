"""The generator's dice, and the country as it takes shape.

Chance comes only from `random.random`, whose sequence Python promises to keep, and the arithmetic
is limited as in `geometry`: no sines, powers or sums whose rounding depends on the machine.
"""

import random
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np

from battles.maps import geometry
from battles.maps.generator.styles import Style
from battles.maps.geometry import Floats, Mask
from battles.maps.model import (
    CELL,
    MAX_HEIGHT,
    OVERHANG,
    SIZES,
    TENTHS,
    Crossing,
    Field,
    Line,
    Point,
    Village,
    plain,
)

Item = TypeVar("Item")
FAR = 1e4


class Dice:
    def __init__(self, *seed: object) -> None:
        self.share = random.Random("/".join(map(str, seed))).random

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self.share()

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.share() * len(items))]

    def direction(self, slant: float) -> Point:
        """A unit vector that points east, give or take `slant` paces in each."""
        south = self.between(-slant, slant)
        length = geometry.distance((0, 0), (1, south))
        return 1 / length, south / length


class Land:
    mirrored = False  # each half is to be the other, turned round

    def __init__(self, style: Style, size: str, seaboard: bool, dice: Dice) -> None:
        self.style, self.seaboard, self.dice = style, seaboard, dice
        self.width, self.depth = SIZES[size]
        self.scale = self.width / SIZES["medium"][0]
        self.shape = self.depth // CELL, self.width // CELL
        self.x, self.y = geometry.centres(self.shape)
        self.height = np.zeros(self.shape)  # in paces
        self.to_water = np.full(self.shape, FAR)  # paces to the nearest bank
        self.pond = np.zeros(self.shape, bool)
        self.wood = np.zeros(self.shape, bool)
        self.grain = dice.direction(0.4)  # the way that the fields lie
        self.fields: list[Field] = []
        self.lines: list[Line] = []
        self.crossings: list[Crossing] = []
        self.villages: list[Village] = []

    def noise(self, wavelength: float, octaves: int = 1) -> Floats:
        """Smooth chance over the map, mostly between -1 and 1."""
        total, strength = np.zeros(self.shape), 1.0
        for _ in range(octaves):
            total += strength * self._octave(wavelength)
            wavelength, strength = wavelength / 2.1, strength * 0.45
        return total

    def _octave(self, wavelength: float) -> Floats:
        east, south = self.dice.direction(1)  # turned, so that the lattice does not show
        u = (self.x * east + self.y * south) / wavelength
        v = (self.y * east - self.x * south) / wavelength
        u, v = u - u.min() + self.dice.share(), v - v.min() + self.dice.share()
        i, j = u.astype(np.intp), v.astype(np.intp)
        rows, columns = int(i.max()) + 2, int(j.max()) + 2
        knots = np.array([self.dice.share() for _ in range(rows * columns)]) * 2 - 1
        at, u, v = i * columns + j, eased(u - i), eased(v - j)
        near = knots[at] + (knots[at + 1] - knots[at]) * v
        far = knots[at + columns] + (knots[at + columns + 1] - knots[at + columns]) * v
        return near + (far - near) * u

    def cell(self, point: Point) -> tuple[int, int]:
        return geometry.cell_of(point, self.shape)

    def away_from(self, point: Point) -> Floats:
        return geometry.norm(self.x - point[0], self.y - point[1])

    def away_from_line(self, points: Sequence[Point]) -> Floats:
        least = np.full(self.shape, FAR)
        for segment in geometry.segments_of([points])[0]:
            least = np.minimum(least, geometry.norm(*geometry.offsets(self.x, self.y, segment)))
        return least

    def best(self, score: Floats) -> Point:
        row, column = divmod(int(score.argmax()), self.shape[1])
        return (column + 0.5) * CELL, (row + 0.5) * CELL

    def heights(self) -> np.ndarray:
        return np.clip(np.rint(self.height * TENTHS), 0, MAX_HEIGHT).astype(np.int16)

    def cliffs(self) -> Mask:
        return geometry.cliffs(self.heights())

    def slope(self) -> Floats:
        south, east = np.gradient(self.height, CELL)
        return geometry.norm(east, south)

    def built_on(self, margin: float) -> Mask:
        built = np.zeros(self.shape, bool)
        for village in self.villages:
            built |= self.away_from((village.x, village.y)) < village.radius + margin
        return built

    def stored(self, points: Sequence[Point]) -> tuple[Point, ...]:
        """Points as the document holds them: to a tenth of a pace, and not far off the map."""

        def tidy(value: float, most: int) -> float:
            return plain(round(min(max(value, -OVERHANG), most + OVERHANG) * 10) / 10)

        return tuple((tidy(x, self.width), tidy(y, self.depth)) for x, y in points)


def eased(share: Floats) -> Floats:
    """0 below 0 and 1 above 1, with an S-bend between."""
    share = np.clip(share, 0, 1)
    return share * share * (3 - 2 * share)


def blurred(values: Floats, times: int = 1) -> Floats:
    for _ in range(2 * times):
        padded = np.vstack([values[:1], values, values[-1:]])
        values = ((padded[:-2] + 2 * values + padded[2:]) / 4).T
    return values


def level_of(values: Floats, share: float) -> float:
    """The value that this share of the cells lie below."""
    return float(np.sort(values, axis=None)[int(share * (values.size - 1))])


def part_way(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def rounded(points: Sequence[Point], times: int) -> list[Point]:
    """Chaikin's corner cutting."""
    for _ in range(times):
        cut = [part_way(a, b, share) for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cut[1:-1], points[-1]]
    return list(points)
