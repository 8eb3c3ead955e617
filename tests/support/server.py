"""A real Sandtable on loopback, for the browser tests and the benchmarks."""

import hashlib
import os
import re
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.support import seeds
from tests.support.programs import database_beside

ROOT = Path(__file__).parents[2]
PATIENCE = 300  # seconds: a first start compiles every game
SERVE = ("serve", "--port", "0")

_redis_numbers = {}


@dataclass
class Server:
    process: subprocess.Popen
    data: Path
    environment: dict
    url: str = ""  # without a final slash

    @property
    def output(self):
        return (self.data / "output.txt").read_text()

    @property
    def admin_link(self):
        return re.search(r"http\S+/admin/\S+", self.output)[0]

    @property
    def family(self):
        """Its process, and then its game worker if it has started one."""
        process = psutil.Process(self.process.pid)
        return [process, *process.children()]

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert self.process.poll() is None, self.output
            assert time.monotonic() < deadline, self.output
            time.sleep(0.05)
        return result

    def wait_to_listen(self):
        self.url = self.wait_until(lambda: re.search(r"is at (\S+)/\n", self.output))[1]

    def is_healthy(self):
        try:
            with urllib.request.urlopen(f"{self.url}/healthz"):
                return True
        except urllib.error.HTTPError:
            return False

    def manage(self, *arguments, **options):
        """Runs a command on this server's data."""
        command = [*manage_command(), *arguments]
        return subprocess.run(command, cwd=ROOT, env=self.environment, check=True, **options)


def manage_command():
    """Benchmarks and stress runs, outside pytest, measure the real one."""
    in_a_test = seeds.VARIABLE in os.environ
    return [sys.executable, *(["-m", "tests.support.manage"] if in_a_test else ["manage.py"])]


def environment_for(data, **variables):
    """Never the developer's own services: only those given."""
    return os.environ | {
        "DJANGO_SETTINGS_MODULE": "sandbox.settings",
        "SANDTABLE_DATA": str(data),
        "SANDTABLE_RATE_LIMITS": "off",
        "SANDTABLE_PROXY": "",
        "DATABASE_URL": "",
        "REDIS_URL": "",
        **variables,
    }


@contextmanager
def running(data, arguments, **variables):
    """A command that goes on until it is ended, such as `worker`."""
    environment = environment_for(data, **{"TMPDIR": str(data)} | variables)  # as if alone
    with (data / "output.txt").open("w") as output:
        process = subprocess.Popen(
            [*manage_command(), *arguments],
            cwd=ROOT,
            env=environment,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        yield Server(process, data, environment)
    finally:
        process.terminate()
        try:
            process.wait(15)
        except subprocess.TimeoutExpired:
            process.kill()


@contextmanager
def serving_together(folders, wait=True, flags=(), **variables):
    """A server for each data folder. `flags` go to `serve`."""
    with ExitStack() as stack:
        servers = [
            stack.enter_context(running(data, (*SERVE, *flags), **variables)) for data in folders
        ]
        for server in servers:
            server.wait_to_listen()
            if wait:
                server.wait_until(server.is_healthy)
        yield servers


@contextmanager
def serving(data, wait=True, flags=(), **variables):
    with serving_together([data], wait, flags, **_suite_services(data) | variables) as [server]:
        yield server


def _suite_services(data):
    """Under `python -m tests.services --all`, each data folder has databases of its own."""
    if not os.environ.get("SANDTABLE_TEST_SERVERS"):
        return {}
    digest = hashlib.sha256(str(data).encode()).hexdigest()[:12]
    redis = os.environ["SANDTABLE_TEST_REDIS_URL"].rpartition("/")[0]
    return {
        "DATABASE_URL": database_beside(os.environ["SANDTABLE_TEST_DATABASE_URL"], f"s{digest}"),
        "REDIS_URL": f"{redis}/{_redis_numbers.setdefault(digest, 100 + len(_redis_numbers))}",
    }


def sandtable(data, *arguments, **variables):
    command, environment = [sys.executable, "manage.py"], environment_for(data, **variables)
    return subprocess.run(
        [*command, *arguments],
        cwd=ROOT,
        env=environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
