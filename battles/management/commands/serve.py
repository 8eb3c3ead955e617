import gc
import warnings
from argparse import ArgumentParser
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.urls import get_resolver
from django.utils.module_loading import import_string

from battles import jobs, warmup
from battles.database import prepare_database
from battles.first_admin import setup_path
from battles.management.battle_command import whole_number

EVERY_ADDRESS = ("0.0.0.0", "::")
MAX_SOCKET_FRAME = 16 * 1024
MAX_SOCKET_MESSAGE = 8 * 1024**2  # also binds what we send, which can be a whole fight


class Command(BaseCommand):
    help = "Brings the database up to date and serves Sandtable."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=whole_number(0, 65535), default=8000)

    def handle(self, *args: str, host: str, port: int, **options: Any) -> None:
        warmup.start()
        prepare_database()
        shown = "127.0.0.1" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        settings.ALLOWED_HOSTS.append(shown)
        application = import_string(settings.ASGI_APPLICATION)
        get_resolver().check()  # loads the pages now, rather than in the first request
        jobs.start_workers()
        # WhiteNoise's files are small enough to read in one go, which Django warns of each time.
        warnings.filterwarnings("ignore", "StreamingHttpResponse must consume")
        gc.freeze()  # or full collections walk every module, and pause a reply for 100 ms
        admin_path = setup_path()

        def announce() -> None:
            for _, bound in server.listening_addresses:
                address = f"http://{shown}:{bound}"
                self.stdout.write(f"Sandtable is at {address}/")
                if admin_path:
                    self.stdout.write(f"Create its admin, once, at {address}{admin_path}")
            self.stdout.flush()

        server = Server(
            application,
            endpoints=build_endpoint_description_strings(host=host, port=port),
            ready_callable=announce,
            websocket_max_message_size=MAX_SOCKET_MESSAGE,
            websocket_max_frame_size=MAX_SOCKET_FRAME,
        )
        server.run()
        if server.abort_start:
            raise CommandError(f"Cannot listen on {host}, port {port}. Try another with --port.")
