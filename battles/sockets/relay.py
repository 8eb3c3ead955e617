"""Carries messages between processes, on one channel of Redis for each process.

Without Redis, they go only between a server and its own worker, on their pipe.
Nobody waits for it and it never raises. A message may be lost, so senders repeat what matters.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from channels.layers import channel_layers
from django.conf import settings

from battles.sockets.pipe import Message, Pipe

Listener = Callable[[Message], None]

PROBE_EVERY = 1.0
DOWN_AFTER = 3  # probes in a row that did not come back
CALL_TIMEOUT = 3.0  # seconds, for one call to the layer
REJOIN_EVERY = 600.0  # the layer forgets a group's members after a time
MAX_UNSENT = 5_000
logger = logging.getLogger(__name__)

_current: "Relay | None" = None


def relay() -> "Relay":
    global _current
    if not _current or _current.loop is not asyncio.get_running_loop():
        _current = Relay()
    return _current


def _not_cancelled() -> bool:
    """False in a task that has been cancelled, even if it missed the exception."""
    task = asyncio.current_task()
    return not (task and task.cancelling())


async def _until_one_ends(*loops: Coroutine[Any, Any, None]) -> None:
    """Not a TaskGroup, which cancels only once: a call to Redis can miss a cancellation."""
    tasks = [asyncio.create_task(loop) for loop in loops]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        while running := [task for task in tasks if task.cancel()]:
            await asyncio.wait(running, timeout=0.1)
        await asyncio.gather(*tasks, return_exceptions=True)
    ended.pop().result()


class Relay:
    def __init__(self) -> None:
        self.id = secrets.token_hex(8)
        self.loop = asyncio.get_running_loop()
        self.shared = bool(settings.REDIS_URL)
        self.pipe: Pipe | None = None
        self.down = False
        self.recoveries = 0
        self._listeners: dict[str, list[Listener]] = {}
        self._unsent: asyncio.Queue[tuple[str, str, Message]] = asyncio.Queue(MAX_UNSENT)
        self._own_group, self._unanswered = f"process.{self.id}", 0
        if self.shared:
            self._task = asyncio.create_task(self._run())

    def listen(self, group: str, listener: Listener) -> None:
        if group not in self._listeners:
            self._queue("join", group)
        self._listeners.setdefault(group, []).append(listener)

    def ignore(self, group: str, listener: Listener) -> None:
        self._listeners[group].remove(listener)
        if not self._listeners[group]:
            del self._listeners[group]
            self._queue("leave", group)

    def send_local(self, group: str, message: Message) -> None:
        self.hear(message | {"group": group, "process": self.id})

    def send_to_others(self, group: str, message: Message) -> None:
        if self.shared:
            self._queue("send", group, message)
        elif self.pipe:
            self.pipe.send(message | {"group": group, "process": self.id})

    def hear(self, message: Message) -> None:
        for listener in list(self._listeners.get(message["group"], ())):
            listener(message)

    def _queue(self, action: str, group: str, message: Message | None = None) -> None:
        if self.shared and not self.down:
            with suppress(asyncio.QueueFull):
                self._unsent.put_nowait((action, group, message or {}))

    async def _run(self) -> None:
        """Starts afresh after any fault, since a restarted Redis has forgotten every group."""
        layer = channel_layers.make_backend("default")  # a layer serves only one event loop
        channel = await layer.new_channel()
        while True:
            try:
                await _until_one_ends(self._join_all(layer, channel))
                loops = self._send, self._receive, self._probe
                await _until_one_ends(*(loop(layer, channel) for loop in loops))
            except Exception as error:
                if not self.down:
                    logger.warning("The other servers are out of reach: %r", error)
                self.down = True
            while not self._unsent.empty():
                self._unsent.get_nowait()
            await asyncio.sleep(PROBE_EVERY)

    async def _join_all(self, layer: Any, channel: str) -> None:
        for group in [self._own_group, *self._listeners]:
            async with asyncio.timeout(CALL_TIMEOUT):
                await layer.group_add(group, channel)

    async def _send(self, layer: Any, channel: str) -> None:
        while _not_cancelled():
            action, group, message = await self._unsent.get()
            async with asyncio.timeout(CALL_TIMEOUT):
                if action == "join":
                    await layer.group_add(group, channel)
                elif action == "leave":
                    await layer.group_discard(group, channel)
                else:
                    await layer.group_send(group, message | {"group": group, "process": self.id})

    async def _receive(self, layer: Any, channel: str) -> None:
        while _not_cancelled():
            message = await layer.receive(channel)
            self._unanswered = 0
            if message["group"] == self._own_group and self.down:
                self._recover()
            elif message.get("process", self.id) != self.id:
                self.hear(message)

    def _recover(self) -> None:
        self.down = False
        self.recoveries += 1
        for group in self._listeners:  # some may have begun since the groups were joined
            self._queue("join", group)

    async def _probe(self, layer: Any, channel: str) -> None:
        joined, self._unanswered = time.monotonic(), 0
        while self._unanswered < DOWN_AFTER and _not_cancelled():
            if self._listeners or self.down:
                self._unanswered += 1
                async with asyncio.timeout(CALL_TIMEOUT):
                    await layer.group_send(self._own_group, {"group": self._own_group})
            if time.monotonic() - joined > REJOIN_EVERY:
                await self._join_all(layer, channel)
                joined = time.monotonic()
            await asyncio.sleep(PROBE_EVERY)
        raise TimeoutError("Nothing sent has come back.")
