import gc
import warnings
from argparse import ArgumentParser
from contextlib import nullcontext
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.urls import get_resolver
from django.utils.module_loading import import_string

from battles.accounts.cookies import own_suffix, with_own_cookies
from battles.admin.first_admin import setup_path
from battles.games import warmup
from battles.jobs import workers
from battles.limits.clients import with_real_clients
from battles.management.battle_command import whole_number
from battles.management.database import check_redis, check_secret_key, prepare_database
from battles.management.live_games import BEFORE_A_GAME
from battles.server.daphne_server import serve
from battles.sockets import own_worker

EVERY_ADDRESS = ("0.0.0.0", "::")


class Command(BaseCommand):
    help = "Brings the database up to date and serves Sandtable."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=whole_number(0, 65535), default=8000)
        parser.add_argument(
            "--workers",
            dest="threads",
            type=whole_number(0, 64),
            default=workers.THREADS,
            help="how many long jobs to do at once; 0 leaves them to the `worker` command",
        )
        parser.add_argument(
            "--no-game-worker",
            dest="game_worker",
            action="store_false",
            help="start no process for live games, and leave them to the `worker` command",
        )

    def handle(
        self, *args: str, host: str, port: int, threads: int, game_worker: bool, **options: Any
    ) -> None:
        if not game_worker and not settings.REDIS_URL:
            raise CommandError("--no-game-worker needs REDIS_URL, by which to reach other workers.")
        check_redis()
        prepare_database()
        check_secret_key()
        warmup.start()  # only now, since leaving while its thread loads a kernel can abort Python
        shown = "127.0.0.1" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        settings.ALLOWED_HOSTS.append(shown)
        application = with_own_cookies(import_string(settings.ASGI_APPLICATION), own_suffix())
        application = own_worker.started_by(BEFORE_A_GAME, with_real_clients(application))
        get_resolver().check()  # loads the pages now, rather than in the first request
        # WhiteNoise's files are small enough to read in one go, which Django warns of each time.
        warnings.filterwarnings("ignore", "StreamingHttpResponse must consume")
        gc.freeze()  # or full collections walk every module, and pause a reply for 100 ms
        admin_path = setup_path()

        def announce(bound: int) -> None:
            self._announce(f"http://{shown}:{bound}", admin_path)

        with (
            own_worker.on_demand() if game_worker else nullcontext(),
            workers.working(threads) if threads else nullcontext(),
        ):
            listened = serve(application, host, port, announce)
        if not listened:
            raise CommandError(f"Cannot listen on {host}, port {port}. Try another with --port.")

    def _announce(self, address: str, admin_path: str | None) -> None:
        self.stdout.write(f"Sandtable is at {address}/")
        if admin_path:
            public = next(iter(settings.CSRF_TRUSTED_ORIGINS), address)  # set behind a proxy
            self.stdout.write(f"Create its admin, once, at {public}{admin_path}")
        if settings.DATABASES["default"]["NAME"] != settings.SQLITE_FILE and not settings.REDIS_URL:
            self.stdout.write("Without REDIS_URL, run no other server on this database.")
        self.stdout.flush()
