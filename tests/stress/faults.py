"""Redis or PostgreSQL stopped, a full disk or a killed worker: a clear message, then recovery."""

import itertools
import json
import os
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import psutil

from tests.benchmarks.result import Result
from tests.stress.ledger import JOB
from tests.stress.support import (
    DUEL,
    STANDOFF,
    Faults,
    Player,
    expect,
    folder,
    fresh_server,
    timed,
    until,
)
from tests.support.pages import words_of
from tests.support.programs import Postgres, Redis
from tests.support.server import serving

HOLD = json.dumps({"give": {"kind": "hold", "bodies": [1]}})
RECOVERY_PATIENCE = 60  # seconds
MOST_SAVES = 2_000  # before a full disk must tell: SQLite first uses the room that it has


class Told(Exception):
    """A refusal in due form. It carries the words."""


def heeded(answer, *statuses):
    if answer.status == 503 and answer.headers["Retry-After"]:
        raise Told(words_of(answer))
    return expect(answer, *statuses)


class Uses:
    """Each `use_` method does one thing that a player does, or raises Told."""

    numbers = itertools.count()  # which make each job and each account a new one

    def __init__(self, server, stack):
        self.player, self.saved = Player(server.url), []
        self.page = self.player.save(DUEL)
        self.viewer = stack.enter_context(self.player.socket(f"/ws{self.page}"))
        self.commander = stack.enter_context(self.player.socket(self.player.command(STANDOFF)))
        until(self.commander, "setting")
        self.all = {name[4:]: getattr(self, name) for name in dir(self) if name.startswith("use_")}

    def use_health(self):
        answer = self.player.get("/healthz")
        if answer.status == 503:
            raise Told(answer.json()["outage"])
        expect(answer, 200)

    def use_pages(self):
        for path in ("/", self.page, "/battles/"):
            heeded(self.player.get(path), 200)

    def use_odds(self):
        heeded(self.player.post_json("/api/v1/odds", DUEL), 200)
        heeded(self.player.build(DUEL, "odds"), 200)

    def use_api_save(self):
        self.saved.append(heeded(self.player.post_json("/api/v1/battles", DUEL), 201).json()["id"])

    def use_page_save(self):
        heeded(self.player.build(DUEL, "save"), 200)

    def use_sign_up(self):
        name, password = f"player{next(self.numbers)}", "a long enough phrase"
        form = {"username": name, "password1": password, "password2": password}
        heeded(Player(self.player.url).post("/account/sign-up/", **form), 302)

    def use_job(self):
        self.expect_done(self.start_job())

    def use_new_socket(self):
        with self.player.socket(f"/ws{self.page}") as line:
            with suppress(Exception):  # it may be refused and closed already
                line.send("{}")
            self._expect_steps(line)

    def use_open_socket(self):
        self.viewer.send("{}")
        self._expect_steps(self.viewer)

    def use_order(self):
        """An order is held while it cannot be kept, and the notice stands for its answer."""
        with suppress(TimeoutError):
            while True:
                self.commander.recv(0)
        self.commander.send(HOLD)
        while True:
            message = json.loads(self.commander.recv(RECOVERY_PATIENCE))
            if words := message.get("trouble") or message.get("refusals"):
                raise Told(words)
            if "refusals" in message:
                return

    def start_job(self):
        started = self.player.get(f"{JOB}{0.02 + next(self.numbers) / 1e6}")
        return self.player.job_at(heeded(started, 202))

    def expect_done(self, job):
        state = self.player.await_job(job)
        assert state["status"] == "done", state

    def _expect_steps(self, line):
        message = json.loads(line.recv(RECOVERY_PATIENCE))
        if "retry_after" in message:
            raise Told(message["errors"][0]["message"])
        assert message["steps"], message


def refusal_of(use):
    try:
        use()
    except Told as told:
        return str(told)
    return ""


def endure(server, name, outage, causes):
    """Every use either works or names one of the causes, and afterwards every one works."""
    faults, refused, waits = Faults(), [], []

    def during(what):
        with faults.noting(f"{what}, during"):
            taken, words = timed(refusal_of, uses.all[what])
            if words:
                assert any(cause in words for cause in causes), words
                refused.append(what)
                waits.append(taken / 1000)

    def after(what):
        with faults.noting(f"{what}, afterwards"):
            while words := refusal_of(uses.all[what]):
                assert time.monotonic() - back < RECOVERY_PATIENCE, words
                time.sleep(0.2)
        return time.monotonic() - back

    with ExitStack() as stack:
        uses = Uses(server, stack)
        threads = stack.enter_context(ThreadPoolExecutor(len(uses.all)))
        job = uses.start_job()
        with outage(uses):
            list(threads.map(during, uses.all))
        back = time.monotonic()
        recovery = max(threads.map(after, uses.all))
        with faults.noting("the job that was under way"):
            uses.expect_done(job)
        for id in uses.saved:
            with faults.noting("a battle that was acknowledged"):
                expect(uses.player.get(f"/api/v1/battles/{id}"), 200)
    faults.read_log(server)
    print(f"    Refused: {', '.join(sorted(refused))}")
    yield faults.result(f"{name}: unclear answers, or no recovery")
    yield Result(f"Of {len(uses.all)} uses, refused with the cause", len(refused), "", 1, "higher")
    yield Result("The slowest refusal", max(waits, default=0), "s", 10)
    yield Result("Until every use had worked again", recovery, "s", 20)


def save_until_refused(uses):
    assert any(refusal_of(uses.use_api_save) for _ in range(MOST_SAVES)), "The disk never filled."


@contextmanager
def small_disk():
    """A tmpfs, or None where mounting is not allowed."""
    with folder() as path:
        mount = ["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", str(path)]
        if subprocess.run(mount, capture_output=True).returncode:
            yield None
            return
        try:
            yield path
        finally:
            subprocess.run(["umount", str(path)], check=True)


@contextmanager
def filled(disk, uses):
    filler = disk / "filler"
    with suppress(OSError), filler.open("wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))
    save_until_refused(uses)
    yield
    filler.unlink()


@contextmanager
def files_limited(server, uses):
    limits = server.family[0].rlimit(psutil.RLIMIT_FSIZE)
    for process in server.family:
        process.rlimit(psutil.RLIMIT_FSIZE, (64 * 1024, limits[1]))  # room for the log, and no more
    save_until_refused(uses)
    yield
    for process in server.family:
        process.rlimit(psutil.RLIMIT_FSIZE, limits)


def file_size_limit(server):
    name, causes = "A full disk (a limit on file size)", ["disk", "database"]
    return endure(server, name, lambda uses: files_limited(server, uses), causes)


def full_disk():
    with small_disk() as disk, folder() as logs:
        variables = dict.fromkeys(("SANDTABLE_DATA", "TMPDIR"), os.fspath(disk)) if disk else {}
        with serving(logs, **variables) as server:
            if disk:
                name, causes = "A full disk (a tmpfs)", ["disk is full", "database"]
                yield from endure(server, name, lambda uses: filled(disk, uses), causes)
            else:
                yield from file_size_limit(server)


def killed_worker(server):
    """Kills its worker during a battle, and then the server itself."""
    player, faults = Player(server.url), Faults()
    with player.socket(player.command(STANDOFF)) as line:
        until(line, "setting")
        line.send(json.dumps({"playing": True}))
        seen = until(line, "tick", bool)["tick"]
        line.send(HOLD)  # which is answered once the battle is kept
        until(line, "refusals")
        server.family[1].kill()
        taken, resumed = timed(until, line, "setting")
        with faults.noting("resuming"):
            assert resumed["tick"] >= seen
            assert not resumed["playing"]
            line.send(HOLD)
            assert until(line, "refusals")["refusals"] == []
        faults.read_log(server)
        [_, worker] = server.family
        server.process.kill()
        outlived = timed(wait_to_end, worker)[0]
    yield faults.result("A killed worker: battles that did not resume")
    yield Result("Until its battle was back", taken / 1000, "s", 10)
    yield Result("Until the worker of a killed server had ended", outlived / 1000, "s", 4)


def wait_to_end(process):
    """An orphan stays a zombie where nothing reaps it, as in a container."""
    deadline = time.monotonic() + RECOVERY_PATIENCE
    with suppress(psutil.NoSuchProcess):
        while process.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline, "The worker has outlived its server."
            time.sleep(0.02)


def seconds_to_drop_a_silent_tab(server):
    """It opens a socket by hand, since a library would answer the pings."""
    player = Player(server.url)
    path, host = f"/ws{player.save(DUEL)}", server.url.removeprefix("http://")
    handshake = (
        f"GET {path} HTTP/1.1\r\nHost: {host}\r\nOrigin: {server.url}\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", int(host.partition(":")[2])), 90) as line:
        line.sendall(handshake.encode())
        assert b" 101 " in line.recv(4096)
        began = time.monotonic()
        with suppress(ConnectionError):
            while line.recv(4096):
                pass
    return time.monotonic() - began


def measure(size, seed):
    with Postgres() as postgres, Redis() as redis, ThreadPoolExecutor(1) as aside:
        variables = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.new_database()}
        with fresh_server(**variables, SANDTABLE_RATE_LIMITS="on") as server:
            silence = aside.submit(seconds_to_drop_a_silent_tab, server)
            causes = ["Redis", "reach each other"]
            yield from endure(server, "Redis stopped", lambda _: redis.stopped(), causes)
            causes = ["database"]
            yield from endure(server, "PostgreSQL stopped", lambda _: postgres.stopped(), causes)
            yield Result("Until a tab that has died silently is dropped", silence.result(), "s", 22)
    yield from full_disk()
    with fresh_server() as server:
        yield from killed_worker(server)
