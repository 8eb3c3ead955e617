"""Who is watching each stored fight, and where its host has got to."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence, Sized
from typing import Any, NamedTuple, Protocol

from channels.layers import get_channel_layer

GATHER_SECONDS = 0.1  # a crowd's arrival, or a dragged scrubber, is passed on no more often
SECONDS_EACH = 0.002  # and a large room rests longer, so that its host can still be heard

_rooms: dict[str, "Room"] = {}


class Pace(NamedTuple):
    """Enough for any socket to work out the step on show, then and afterwards."""

    at: int
    playing: bool
    speed: float
    since: float  # when `at` came on, by time.monotonic()

    def next(self, steps: Sequence[dict[str, Any]]) -> "Pace":
        due = self.since + steps[self.at]["seconds"] / self.speed
        return Pace(self.at + 1, self.at + 2 < len(steps), self.speed, due)

    def caught_up(self, steps: Sequence[dict[str, Any]]) -> "Pace":
        pace, now = self, time.monotonic()
        while pace.playing and pace.next(steps).since <= now:
            pace = pace.next(steps)
        return pace


class Watcher(Protocol):
    async def tell_room(self) -> None: ...


class Throttled:
    """Runs at once when asked, and once more after a rest if it was asked again meanwhile."""

    def __init__(self, work: Callable[[], Awaitable[None]], audience: Sized) -> None:
        self._work, self._audience, self._asked = work, audience, False
        self._task: asyncio.Task[None] | None = None

    def __call__(self) -> None:
        self._asked = True
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._run())

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def _run(self) -> None:
        while self._asked:
            self._asked = False
            await self._work()
            await asyncio.sleep(max(GATHER_SECONDS, SECONDS_EACH * len(self._audience)))


class Room:
    def __init__(self, id: str) -> None:
        self.id, self.group = id, f"battle.{id}"
        self.watchers: set[Watcher] = set()
        self.host: Watcher | None = None
        self.lead: Pace | None = None  # the host's last play, pause or seek
        self._announce = Throttled(self._tell_everyone, self.watchers)
        self._relay = Throttled(self._broadcast, self.watchers)

    @classmethod
    def join(cls, id: str, watcher: Watcher) -> "Room":
        room = _rooms.setdefault(id, cls(id))
        room.watchers.add(watcher)
        room._announce()
        return room

    def leave(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.stand_down(watcher)
        if self.watchers:
            self._announce()
        else:
            del _rooms[self.id]
            self._announce.cancel()
            self._relay.cancel()

    def take_lead(self, watcher: Watcher, pace: Pace) -> None:
        if self.host is not watcher:
            self._announce()
        self.host, self.lead = watcher, pace
        self._relay()

    def stand_down(self, watcher: Watcher) -> None:
        if self.host is watcher:
            self.host = self.lead = None
            self._announce()

    async def _broadcast(self) -> None:
        await get_channel_layer().group_send(self.group, {"type": "host.moved"})

    async def _tell_everyone(self) -> None:
        for watcher in list(self.watchers):
            if watcher in self.watchers:  # it may have left while another was being told
                await watcher.tell_room()
