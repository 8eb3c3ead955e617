"""Edits beside twelve fast wars, and those wars when they ask for more than a worker can do."""

import json
import random
import time
from contextlib import ExitStack, suppress
from itertools import count
from statistics import median

from battles.games import game_named
from battles.games.musket.conquest import public as rules
from tests.benchmarks.edits import post_edit, random_edit
from tests.benchmarks.result import Result
from tests.stress.support import Faults, Player, expect, fresh_server, scaled, timed, until

WARS, AGE, EDITS = 12, 30 * 60, 16
EDITED = {"warcraft2": 12, "musket": 5}  # with at most so many units a side
THINKING = 0.1  # seconds between edits
MEASURED_AFTER = 3  # seconds, which a war takes to learn its real speed
ORDER = json.dumps({"give": {"kind": "tax", "rate": 20}})


def aged_war(seed):
    """The save of a war that two Hard commanders have fought for half an hour, on a large map."""
    for each in count(seed):
        options = rules.WarOptions(style="lowlands", size="large", difficulty="hard", seed=each)
        war = rules.begin(options, each, rules.GAME.stock_units, None, ("hard", "hard"))
        while war.tick < AGE and not war.state.ending:
            rules.advance(war)
        if not war.state.ending:
            rules.appoint(war, 0, None)
            save = {"beginning": rules.write_beginning(war), "progress": rules.write_progress(war)}
            return json.dumps(save).encode()


class LiveWar:
    """One player's copy of the save. Its messages are read late, so as to load nothing else."""

    def __init__(self, server, save, sockets):
        player = Player(server.url)
        expect(player.post("/conquest/import/", file=("aged.save.json", save)), 302)
        id = expect(player.get("/conquest/"), 200).text.partition('href="/w/')[2].partition("/")[0]
        self.line = sockets.enter_context(player.socket(f"/ws/w/{id}/"))
        self.report, self.mishaps = until(self.line, "setting"), []

    def play(self, speed):
        self.line.send(json.dumps({"playing": True, "speed": speed}))

    def catch_up(self):
        with suppress(TimeoutError):
            while True:
                self._read(0)
        return self.report["tick"]

    def order(self):
        """Milliseconds until it is answered."""

        def give():
            self.line.send(ORDER)
            while self._read(60).get("refusals") != []:
                pass

        self.catch_up()
        return timed(give)[0]

    def _read(self, patience):
        message = json.loads(self.line.recv(patience))
        if "tick" in message and message["playing"] and "setting" not in message:
            self.report = message
        elif message != {"refusals": []}:
            self.mishaps.append(f"A war was paused, ended or refused: {str(message)[:200]}")
        return message


def edit_times(server, edits):
    """The median for each game. A new name makes each edit new to the server."""
    times = {}
    for system, fields in edits:
        time.sleep(THINKING)
        fields = fields | {"a.name": str(random.random())}
        times.setdefault(system, []).append(1000 * post_edit(server, system, fields)[0])
    return {system: median(taken) for system, taken in times.items()}


def at_speed(server, save, speed, during, faults):
    """Gives the wars, their real speeds while `during(wars)` ran, and what that returned."""
    with ExitStack() as sockets:
        wars = [LiveWar(server, save, sockets) for _ in range(WARS)]
        for war in wars:
            war.play(speed)
        time.sleep(MEASURED_AFTER)
        began, first = time.monotonic(), [war.catch_up() for war in wars]
        outcome = during(wars)
        seconds = time.monotonic() - began
        speeds = [(war.catch_up() - tick) / seconds for war, tick in zip(wars, first, strict=True)]
    faults += [mishap for war in wars for mishap in war.mishaps]
    return wars, speeds, outcome


def give_orders(wars):
    times = []
    for war in wars:
        time.sleep(0.25)
        times.append(war.order())
    return times


def measure(size=1, seed=1):
    save, dice, faults = aged_war(seed), random.Random(seed), Faults()
    edits = [
        (system, random_edit(game_named(system), dice, 1, most))
        for _ in range(scaled(EDITS, size))
        for system, most in EDITED.items()
    ]
    with fresh_server() as server:
        idle = edit_times(server, edits)
        _, speeds, loaded = at_speed(server, save, 16, lambda _: edit_times(server, edits), faults)
        for system, taken in idle.items():
            yield Result(f"An edit in {game_named(system).name}, idle: median", taken, "ms")
            what = f"  beside {WARS} half-hour-old wars at 16×"
            yield Result(what, loaded[system] / taken, "× idle", 2)
        yield Result("Those wars' real speed: median", median(speeds), "× real")

        wars, speeds, orders = at_speed(server, save, 64, give_orders, faults)
        yield Result("The same wars at 64×: median real speed", median(speeds), "× real")
        share = 100 * min(speeds) / max(speeds)
        yield Result("  the slowest, against the fastest", share, "%", 75, "higher")
        said = [war.report["slowed_to"] or war.report["speed"] for war in wars]
        error = max(abs(told / real - 1) for told, real in zip(said, speeds, strict=True))
        yield Result("  the speed that a report gives is out by at most", 100 * error, "%", 25)
        yield Result("  the slowest answer to an order", max(orders), "ms", 500)
        faults.read_log(server)
    yield faults.result("Wars that paused, lost their lease or failed")
