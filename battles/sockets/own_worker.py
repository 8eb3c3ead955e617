"""The worker that `serve` starts for live games, once a player heads for one."""

import asyncio
import logging
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from battles.games import all_games, warmup
from battles.sockets.pipe import Message, Pipe
from battles.sockets.relay import relay

COMMAND = (sys.executable, "-P", "-m", "sandbox", "worker", "--for-server")
READY: Message = {"ready": True}  # the worker's first message
RETRY_AFTER = 5.0  # seconds, after a start that failed
STOP_TIMEOUT = 3.0  # seconds in which to keep its games
logger = logging.getLogger(__name__)


class OwnWorker:
    """Clients ask for it for as long as they have tabs, so one that has died is started again."""

    def __init__(self) -> None:
        self.starting = False  # and expected to succeed
        self._failed_at: float | None = None  # if the last start failed
        self._task: asyncio.Task[None] | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._pipe: Pipe | None = None
        self._when_ready: set[Callable[[], None]] = set()

    def start(self, when_ready: Callable[[], None] = lambda: None) -> None:
        """Does nothing if it is running. `when_ready` is called if it has yet to start."""
        too_soon = self._failed_at and time.monotonic() - self._failed_at < RETRY_AFTER
        if (not self._task or self._task.done()) and not too_soon:
            self.starting = not self._failed_at
            self._task = asyncio.create_task(self._run())
        if self.starting:
            self._when_ready.add(when_ready)

    def stop(self) -> None:
        if self._process and self._pipe:
            self._pipe.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(0 if self.starting else STOP_TIMEOUT)
            self._process.kill()
            self._process.wait()

    async def _run(self) -> None:
        # Or both processes would compile the same rules.
        while not all(warmup.is_ready(game.slug) for game in all_games() if game.command):
            await asyncio.sleep(0.1)
        self._failed_at = time.monotonic()  # until it is ready
        try:
            status = await self._supervise()
            logger.warning("The game worker ended with status %s.", status)
        except OSError as error:
            logger.warning("The game worker cannot be started: %s", error)
        self.starting = False
        self._when_ready.clear()

    async def _supervise(self) -> int:
        """Starts it, and passes on its messages until it ends. Gives its exit status."""
        self._process = process = _spawn()
        assert process.stdin
        assert process.stdout
        self._pipe = pipe = Pipe(process.stdout, process.stdin)
        loop, ended = asyncio.get_running_loop(), asyncio.Event()

        def on_loop(call: Callable[..., None], *arguments: Message) -> None:
            with suppress(RuntimeError):  # the server has stopped, and its loop is closed
                loop.call_soon_threadsafe(call, *arguments)

        pipe.listen(lambda message: on_loop(self._receive, message), lambda: on_loop(ended.set))
        await ended.wait()
        relay().pipe = None
        pipe.close()
        return await asyncio.to_thread(process.wait)

    def _receive(self, message: Message) -> None:
        if message != READY:
            return relay().hear(message)
        self.starting, self._failed_at, relay().pipe = False, None, self._pipe
        while self._when_ready:
            self._when_ready.pop()()


def _spawn() -> subprocess.Popen[bytes]:
    """It finds its modules where this process does, and a relative SANDTABLE_DATA too."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    priority = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)  # elsewhere it lowers its own
    return subprocess.Popen(
        COMMAND,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
        creationflags=priority,
    )


current: OwnWorker | None = None  # None where live games are left to other processes


def started_by(paths: re.Pattern[str], application: Any) -> Any:
    """The application, with the worker started by a request for any of these paths."""

    async def starting(scope: Message, receive: Any, send: Any) -> None:
        if current and paths.match(scope["path"]):
            current.start()
        await application(scope, receive, send)

    return starting


@contextmanager
def on_demand() -> Iterator[None]:
    """Within it, this process starts a worker when it needs one. Leaving it stops that worker."""
    global current
    current = OwnWorker()
    try:
        yield
    finally:
        current.stop()
