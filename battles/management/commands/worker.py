import asyncio
import gc
import os
import signal
import sys
from argparse import SUPPRESS, ArgumentParser
from contextlib import nullcontext
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.urls import get_resolver

from battles.games import all_games, warmup
from battles.jobs import workers
from battles.management.battle_command import whole_number
from battles.management.database import check_redis, prepare_database
from battles.management.live_games import KINDS
from battles.server.shutdown import exit_after_grace, exit_now
from battles.sockets.host import Host
from battles.sockets.own_worker import READY
from battles.sockets.pipe import Pipe
from battles.sockets.relay import relay

NICENESS = 5  # of a server's own worker: on a busy core, odds get three times its share
OWN_CONNECTIONS = 3  # to PostgreSQL, from a server's own worker


class Command(BaseCommand):
    help = "Does long jobs, and with Redis runs live games, for the servers on its database."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--workers",
            dest="threads",
            type=whole_number(0, 64),
            default=workers.THREADS,
            help="how many jobs to do at once; 0 runs only live games",
        )
        parser.add_argument("--for-server", action="store_true", help=SUPPRESS)

    def handle(self, *args: str, threads: int, for_server: bool, **options: Any) -> None:
        # Leases and orders wait this long for the GIL, again and again, behind a game's steps.
        sys.setswitchinterval(0.001)
        if for_server:
            return asyncio.run(_work_for_server())
        if not threads and not settings.REDIS_URL:
            raise CommandError("With --workers 0 it only runs live games, which needs REDIS_URL.")
        check_redis()
        prepare_database()
        warmup.start()
        get_resolver().check()  # imports every kind of job
        gc.freeze()
        with workers.working(threads) if threads else nullcontext():
            asyncio.run(self._work(threads))

    async def _work(self, threads: int) -> None:
        stopped = _stopped_by_signals()
        if threads:
            self._say(f"Waiting for jobs, to do {threads} at a time.")
        live = [game.slug for game in all_games() if game.command]
        while not all(map(warmup.is_ready, live)) and not stopped.is_set():
            await asyncio.sleep(0.1)
        host = Host(KINDS)
        if relay().shared:
            self._say("Waiting for live games.")
        await stopped.wait()
        await host.stop()
        exit_after_grace()  # a game's thread may be stuck on the database

    def _say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()


async def _work_for_server() -> None:
    """Runs live games alone, until the server that started it closes the pipe or dies."""
    loop, stopped, pipe = asyncio.get_running_loop(), _stopped_by_signals(), Pipe.to_parent()

    def orphaned() -> None:
        exit_after_grace()
        loop.call_soon_threadsafe(stopped.set)

    hear = relay().hear
    pipe.listen(lambda message: loop.call_soon_threadsafe(hear, message), orphaned)
    relay().pipe = pipe
    if pool := settings.DATABASES["default"]["OPTIONS"].get("pool"):
        pool["max_size"] = OWN_CONNECTIONS
    for game in all_games():
        if game.command:
            warmup.load(game)
    gc.freeze()
    if hasattr(os, "nice"):
        os.nice(NICENESS)  # on Linux, of this thread and those that it starts
    host = Host(KINDS)
    pipe.send(READY)
    await stopped.wait()
    await host.stop()
    exit_now()


def _stopped_by_signals() -> asyncio.Event:
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()

    def stop(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stopped.set)

    for each in (signal.SIGTERM, signal.SIGINT):  # Windows has no loop.add_signal_handler
        signal.signal(each, stop)
    return stopped
