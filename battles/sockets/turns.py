"""Shares a worker among its live games, which take their steps one at a time.

Threads that all stepped at once would starve the one that renews leases and passes on orders.
The game that has had the least time goes next, so a light game does not queue behind heavy ones.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

LONGEST_TURN = 0.05  # seconds, and the step under way, while another game waits

_current: "Turns | None" = None


def turns() -> "Turns":
    global _current
    if not _current or _current.loop is not asyncio.get_running_loop():
        _current = Turns()
    return _current


@dataclass(eq=False)
class Share:
    """One game's claim on the worker."""

    wake: asyncio.Event = field(default_factory=asyncio.Event)  # set for its turn, or for a request
    used: float = 0.0  # seconds


class Turns:
    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._holder: Share | None = None
        self._waiting: list[Share] = []
        self._floor = 0.0  # so that a game cannot save up time while it is paused

    @property
    def crowded(self) -> bool:
        return bool(self._waiting)

    @asynccontextmanager
    async def turn(self, share: Share) -> AsyncIterator[bool]:
        """Waits for a turn, and gives False if something else woke the game first."""
        share.used = max(share.used, self._floor)
        self._waiting.append(share)
        self._pass_on()
        began = None
        try:
            if self._holder is not share:
                await share.wake.wait()
            began = time.monotonic()
            yield self._holder is share
        finally:
            if self._holder is share:
                share.used += time.monotonic() - began if began else 0
                self._holder = None
                self._pass_on()
            else:
                self._waiting.remove(share)

    def _pass_on(self) -> None:
        if self._waiting and not self._holder:
            self._holder = min(self._waiting, key=lambda share: share.used)
            self._waiting.remove(self._holder)
            self._floor = self._holder.used
            self._holder.wake.set()
