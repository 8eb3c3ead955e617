"""A real Sandtable on loopback, for the browser tests and the benchmarks."""

import os
import re
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]
PATIENCE = 300  # seconds: a first start compiles every game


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

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert self.process.poll() is None, self.output
            assert time.monotonic() < deadline, self.output
            time.sleep(0.05)
        return result

    def is_healthy(self):
        try:
            with urllib.request.urlopen(f"{self.url}/healthz"):
                return True
        except urllib.error.HTTPError:
            return False

    def manage(self, *arguments, **options):
        """Runs a command on this server's data."""
        command = [sys.executable, "manage.py", *arguments]
        return subprocess.run(command, cwd=ROOT, env=self.environment, check=True, **options)


@contextmanager
def serving(data, wait=True, **variables):
    environment = os.environ | {
        "DJANGO_SETTINGS_MODULE": "sandbox.settings",
        "SANDTABLE_DATA": str(data),
        "SANDTABLE_RATE_LIMITS": "off",
        "SANDTABLE_PROXY": "",
        "DATABASE_URL": "",
        "REDIS_URL": "",
        **variables,
    }
    with (data / "output.txt").open("w") as output:
        process = subprocess.Popen(
            [sys.executable, "manage.py", "serve", "--port", "0"],
            cwd=ROOT,
            env=environment,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    server = Server(process, data, environment)
    try:
        server.url = server.wait_until(lambda: re.search(r"is at (\S+)/\n", server.output))[1]
        if wait:
            server.wait_until(server.is_healthy)
        yield server
    finally:
        process.terminate()
        try:
            process.wait(15)
        except subprocess.TimeoutExpired:
            process.kill()
