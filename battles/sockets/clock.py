"""When a live game's next steps fall due, and how fast it really goes."""

import math
import time
from collections import deque

MEASURED_OVER = 3.0  # seconds
KEEPING_UP = 0.9  # of the chosen speed


class Clock:
    def __init__(self, speed: float, step_seconds: float, reports_a_second: float) -> None:
        self.playing, self.speed = False, speed
        self._step_seconds, self._reports_a_second = step_seconds, reports_a_second
        self._due = 0.0
        self._taken: deque[tuple[float, int]] = deque()  # lately, at this speed: when and how many

    @property
    def steps(self) -> int:
        """How many steps each report covers."""
        return math.ceil(self.speed / self._step_seconds / self._reports_a_second - 1e-9)

    @property
    def interval(self) -> float:
        """Seconds between reports."""
        return self.steps * self._step_seconds / self.speed

    @property
    def slowed_to(self) -> float | None:
        """The real speed, if the game has been falling behind the chosen one."""
        if not self.playing or not self._taken:
            return None
        elapsed, steps = self._elapsed, sum(steps for _, steps in self._taken) - self._taken[0][1]
        if elapsed < MEASURED_OVER / 2:
            return None
        real = steps * self._step_seconds / elapsed
        return float(f"{real:.2g}") if real < KEEPING_UP * self.speed else None

    @property
    def real_interval(self) -> float:
        return self._elapsed / (len(self._taken) - 1) if self.slowed_to else self.interval

    @property
    def _elapsed(self) -> float:
        return self._taken[-1][0] - self._taken[0][0]

    @property
    def wait(self) -> float | None:
        """Seconds until the next steps are due. None while it is paused."""
        return self._due - time.monotonic() if self.playing else None

    @property
    def due(self) -> bool:
        return self.playing and time.monotonic() >= self._due

    def set(self, playing: bool | None, speed: float | None) -> None:
        if not self.playing or speed not in (None, self.speed):
            self._taken.clear()
        if playing and not self.playing:
            self._due = time.monotonic()
        self.playing = self.playing if playing is None else playing
        self.speed = speed or self.speed
        self._due = min(self._due, time.monotonic() + self.interval)

    def take_steps(self) -> int:
        """The steps now due. A server that falls behind slows the game, and never rushes it."""
        if not self.due:
            return 0
        if not self._taken:
            self.count(0)
        self._due = max(self._due + self.interval, time.monotonic())
        return self.steps

    def count(self, steps: int) -> None:
        """Notes how many of those steps there was time for."""
        self._taken.append((now := time.monotonic(), steps))
        while len(self._taken) > 2 and now - self._taken[1][0] > MEASURED_OVER:
            self._taken.popleft()
