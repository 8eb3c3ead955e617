"""Geometry for a report's charts, in a box of 100 by 100 that the template stretches."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from battles.base.words import number
from battles.games.musket.conquest.public import HistoryPoint

MOST_GAPS = 4  # between the marks on an axis
MOST_POINTS = 240  # in a line
MINUTE_STEPS = (1, 2, 5, 10, 15, 30, 60, 120, 180)


def thinned(history: Sequence[HistoryPoint], most: int) -> list[HistoryPoint]:
    """About `most` of the points, evenly spaced, with the first and the last."""
    return [*history[: -1 : math.ceil(len(history) / most)], history[-1]]


@dataclass(frozen=True)
class Chart:
    title: str
    figure: str  # a field of a point
    history: Sequence[HistoryPoint]
    suffix: str = ""
    names: Sequence[str] = ("You", "Enemy")  # by side

    @cached_property
    def series(self) -> list[list[int]]:
        return [[getattr(each, self.figure)[side] for each in self.history] for side in range(2)]

    @property
    def lines(self) -> list[str]:
        points = thinned(self.history, MOST_POINTS)
        return [
            " ".join(f"{self._x(r.tick)},{self._y(getattr(r, self.figure)[side])}" for r in points)
            for side in range(2)
        ]

    @property
    def ends(self) -> list[tuple[float, float]]:
        return [(self._x(self.history[-1].tick), self._y(values[-1])) for values in self.series]

    @property
    def x_ticks(self) -> list[tuple[float, int]]:
        minutes = self._seconds // 60
        step = next((s for s in MINUTE_STEPS if minutes <= s * (MOST_GAPS + 2)), MINUTE_STEPS[-1])
        return [(self._x(60 * minute), minute) for minute in range(0, minutes + 1, step)]

    @property
    def y_ticks(self) -> list[tuple[float, str]]:
        return [(self._y(mark), f"{mark:,}{self.suffix}") for mark in self._marks]

    @property
    def description(self) -> str:
        return " ".join(
            f"{who}: {self._text(values[0])} at the start, {self._text(max(values))} at most, "
            f"{self._text(values[-1])} at the end."
            for who, values in zip(self.names, self.series, strict=True)
        )

    @property
    def last(self) -> list[tuple[str, str]]:
        """Each side's name, and its figure at the end."""
        return list(zip(self.names, (self._text(each[-1]) for each in self.series), strict=True))

    @cached_property
    def _marks(self) -> range:
        highest = max(1, *map(max, self.series))
        scale = 10 ** max(0, math.floor(math.log10(highest / MOST_GAPS)))
        step = next(n * scale for n in (1, 2, 5, 10) if n * scale * MOST_GAPS >= highest)
        return range(0, highest + step, step)

    @property
    def _seconds(self) -> int:
        return max(60, self.history[-1].tick)

    def _x(self, tick: int) -> float:
        return round(100 * tick / self._seconds, 2)

    def _y(self, value: int) -> float:
        return round(100 - 100 * value / self._marks[-1], 2)

    def _text(self, value: int) -> str:
        return number(value) + self.suffix
