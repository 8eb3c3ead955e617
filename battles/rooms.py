"""Who is watching each stored fight, and where its host has got to."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

GATHER_SECONDS = 0.1  # a crowd that arrives together is counted once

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


class Room:
    def __init__(self, id: str) -> None:
        self.id, self.group = id, f"battle.{id}"
        self.watchers: set[Watcher] = set()
        self.host: Watcher | None = None
        self.lead: Pace | None = None  # the host's last play, pause or seek
        self._stale = False
        self._announcer: asyncio.Task[None] | None = None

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
            if self._announcer:
                self._announcer.cancel()

    def take_lead(self, watcher: Watcher, pace: Pace) -> None:
        if self.host is not watcher:
            self._announce()
        self.host, self.lead = watcher, pace

    def stand_down(self, watcher: Watcher) -> None:
        if self.host is watcher:
            self.host = self.lead = None
            self._announce()

    def _announce(self) -> None:
        self._stale = True
        if not self._announcer or self._announcer.done():
            self._announcer = asyncio.create_task(self._tell_everyone())

    async def _tell_everyone(self) -> None:
        while self._stale:
            await asyncio.sleep(GATHER_SECONDS)
            self._stale = False
            for watcher in list(self.watchers):
                if watcher in self.watchers:  # it may have left while another was being told
                    await watcher.tell_room()
