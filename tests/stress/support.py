"""A server of one's own, a player to use it, and a tally of what goes wrong."""

import json
import re
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import psutil
from websockets.sync.client import connect

from battles.builder.fields import fields_from
from battles.games import game_named
from tests.benchmarks.result import Result
from tests.support.battles import document, stack
from tests.support.pages import words_of
from tests.support.server import serving
from tests.support.visitor import PATIENCE, Visitor

DUEL = document("colonization", stack("dragoon"), stack("soldier"))
STANDOFF = document("musket", stack("line"), stack("line"), distance=900)
ADMIN = {"username": "keeper"} | dict.fromkeys(("password1", "password2"), "a long enough phrase")
SMALL_MAP = {"size": "small", "country": "low-countries"}  # with a style, the form for a new one
MOST_SHOWN = 10


@contextmanager
def folder():
    with tempfile.TemporaryDirectory(prefix="sandtable-stress-") as path:
        yield Path(path)


@contextmanager
def fresh_server(**variables):
    with folder() as data, serving(data, **variables) as server:
        yield server


def stock_sheet(game):
    """Its lines. Exporting the table would need Django, which these runs do not set up."""
    return (game.folder / "units.csv").read_text("utf-8").splitlines()


def scaled(count, size):
    return max(1, round(count * size))


def timed(work, *arguments, **options):
    """Milliseconds, and the answer."""
    began = time.perf_counter()
    answer = work(*arguments, **options)
    return 1000 * (time.perf_counter() - began), answer


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 2**20


def cpu_seconds(server):
    """With its worker's."""
    return sum(sum(process.cpu_times()[:2]) for process in server.family)


def expect(answer, *statuses):
    assert answer.status in statuses, f"{answer.status}: {words_of(answer)[:300]}"
    return answer


def until(line, key, holds=lambda value: True):
    """The socket's next message with such a key."""
    deadline = time.monotonic() + PATIENCE
    while True:
        message = json.loads(line.recv(deadline - time.monotonic()))
        if key in message and holds(message[key]):
            return message


class Player(Visitor):
    """Does what the site's pages would."""

    def __init__(self, url, source="127.0.0.1"):
        super().__init__(url, source)
        self.cookies["csrftoken"] = "t" * 32

    def send(self, path, body, kind="application/json"):
        token = self.cookie("csrftoken").value
        return self.ask("POST", path, body, {"Content-Type": kind, "X-CSRFToken": token})

    def post_json(self, path, document):
        return self.send(path, json.dumps(document))

    def build(self, battle, route, **extra):
        """Posts the builder's form."""
        form = urlencode(fields_from(game_named(battle["system"]), battle) | extra)
        return self.send(f"/{battle['system']}/{route}/", form, "application/x-www-form-urlencoded")

    def save(self, battle):
        """Its page's path."""
        return re.search(r"/b/\w+/", expect(self.build(battle, "save"), 200).text)[0]

    def command(self, battle):
        """Its socket's path."""
        path = f"/musket/command/begin/?{urlencode(fields_from(game_named('musket'), battle))}"
        begun = expect(self.post(path, side="defender", opponent="easy"), 302)
        return f"/ws{begun.headers['Location']}"

    def become_admin(self, server):
        expect(self.submit(urlsplit(server.admin_link).path, **ADMIN), 302)

    def preview(self, system, name, sheet):
        """The admin's answer, and the form that would confirm the import, if it offers one."""
        path = f"/admin/tables/{system}/import/"
        page = self.post(path, import_file=(name, sheet))
        hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))
        return page, hidden if "previewed" in hidden else None

    def confirm(self, system, form):
        return self.post(f"/admin/tables/{system}/process_import/", **form)

    def job_at(self, answer):
        return urlsplit(expect(answer, 202).json()["job"]).path

    def await_job(self, path, patience=PATIENCE):
        """Its state once it has ended, or when patience has."""
        deadline = time.monotonic() + patience
        while True:
            state = expect(self.get(path), 200).json()
            if state["status"] not in ("waiting", "running") or time.monotonic() > deadline:
                return state
            time.sleep(0.1)

    def socket(self, path):
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())
        return connect(
            self.url.replace("http", "ws", 1) + path,
            sock=self._socket(),
            origin=self.url,
            additional_headers={"Cookie": cookies},
            max_size=None,
            max_queue=None,
            close_timeout=0.1,
        )


class Faults(list):
    """Each is a line of text."""

    @contextmanager
    def noting(self, doing):
        try:
            yield
        except Exception as error:
            self.append(f"{type(error).__name__}: {str(error)[:400]} ({str(doing)[:600]})")

    def read_log(self, server):
        """A fault in a job or a socket has no status to show it."""
        if server.process.poll() is not None:
            self.append(f"The server ended with status {server.process.returncode}.")
        for trace in re.findall(r"^Traceback.*\n((?: .*\n)+.*)", server.output, re.M):
            self.append("Logged: " + "\n".join(trace.splitlines()[-7:]))

    def result(self, what):
        kinds = Counter(fault[:60] for fault in self)
        for start, count in kinds.most_common(MOST_SHOWN):
            print(f"    {count} like: {next(f for f in self if f.startswith(start))!a}", flush=True)
        return Result(what, len(self), "", 0)
