"""The server's memory with many different large maps, and then with all the wars it takes."""

import json
import random
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from statistics import median

from battles.games import SYSTEMS, game_named
from battles.maps import model
from tests.benchmarks.result import Result
from tests.stress.support import (
    Faults,
    Player,
    cpu_seconds,
    expect,
    fresh_server,
    megabytes,
    scaled,
    timed,
    until,
)
from tests.stress.workloads import resized

MAPS, WARS, EDITS = 40, 32, 40
DENSE_EVERY = 8
MOST_MEMORY, MOST_IN_WORKER = 700, 500  # MB
PLAY = json.dumps({"playing": True})
STYLES = ("lowlands", "highlands", "riverlands", "pass", "forest")


def densest(map, dice):
    """With hedges of so many points that its file is nearly as large as one may be."""

    def hedge():
        x, y = dice.randrange(300, 1200), dice.randrange(300, 1100)
        return {"kind": "hedge", "points": [[x + n // 2, y + n % 2] for n in range(400)]}

    return map | {"lines": map["lines"] + [hedge() for _ in range(380)]}


def use_a_map(url, number, seed):
    """Generated, opened in the editor, and fought over in Musket and in another game."""
    player, dice = Player(url), random.Random(f"{seed} {number}")
    recipe = {"style": STYLES[number % len(STYLES)], "size": "large", "seed": dice.randrange(10**9)}
    map = expect(player.post_json("/api/v1/maps/generate", recipe), 200).json()
    if number % DENSE_EVERY == DENSE_EVERY - 1:
        map = densest(map | {"lines": map["lines"][: model.MAX_LINES - 380]}, dice)
    file = json.dumps(map, separators=(",", ":"))
    id = expect(player.send("/maps/open/", file), 200).json()["address"].split("/")[2]
    other = dice.choice([system for system in SYSTEMS if system != "musket"])
    for system in ("musket", other):
        page = expect(player.get(f"/{system}/?v=1&map={id}"), 200).text
        query = "map=" + re.search(r'name="map" value="(\w+)"', page)[1]
        expect(player.get(f"/{system}/map/?{query}"), 200)
        expect(player.get(f"/{system}/tabs/hints/?v=1&{query}"), 200)


def open_a_war(url, number, seed, sockets):
    """It stays open until `sockets` is closed."""
    player = Player(url)
    options = {"style": STYLES[number % len(STYLES)], "size": "large", "difficulty": "hard"}
    page = expect(player.post("/conquest/", seed=1000 * seed + number, **options), 302)
    line = sockets.enter_context(player.socket(f"/ws{page.headers['Location']}"))
    until(line, "setting")
    return line


def play_on(lines):
    """Until every clock is seen to run. A starved server pauses a war, so Play may be due again."""
    for line in lines:
        with suppress(TimeoutError):
            while True:
                line.recv(0)
        line.send(PLAY)
    for line in lines:
        while not until(line, "tick")["playing"]:
            line.send(PLAY)


@contextmanager
def watching(server):
    """Gives a list that grows by a reading of its memory twenty times a second."""
    readings, over = [megabytes(server)], threading.Event()

    def read():
        while not over.wait(0.05):
            readings.append(megabytes(server))

    reader = threading.Thread(target=read)
    reader.start()
    try:
        yield readings
    finally:
        over.set()
        reader.join()


def measure(size, seed):
    faults, maps, wars = Faults(), scaled(MAPS, size), scaled(WARS, size)

    def visit(number):
        with faults.noting(f"map {number}"):
            use_a_map(server.url, number, seed)

    def edit():
        time.sleep(0.25)
        return timed(lambda: expect(editor.build(duel, "odds"), 200))[0]

    with fresh_server() as server, ThreadPoolExecutor(2) as clients, ExitStack() as sockets:
        editor, duel = Player(server.url), resized(game_named("colonization"), 1)
        for system in SYSTEMS:
            expect(editor.post_json("/api/v1/odds", resized(game_named(system), 1)), 200)
        with watching(server) as readings:
            list(clients.map(visit, range(maps)))
            with_maps = max(readings)
            lines = [open_a_war(server.url, number, seed, sockets) for number in range(wars)]
            play_on(lines)
            began = time.monotonic(), cpu_seconds(server)
            edits = [edit() for _ in range(EDITS)]
            load = (cpu_seconds(server) - began[1]) / (time.monotonic() - began[0])
            list(clients.map(visit, range(maps, 2 * maps)))
            play_on(lines)
            in_worker = server.family[1].memory_info().rss / 2**20
        faults.read_log(server)
    yield faults.result(f"{2 * maps} large maps and {wars} wars: errors")
    yield Result("Memory at the start", readings[0], "MB")
    yield Result(f"Peak memory with {maps} maps", with_maps, "MB", MOST_MEMORY)
    yield Result(f"Peak memory with the wars and {maps} more", max(readings), "MB", MOST_MEMORY)
    yield Result("The worker's memory with the wars", in_worker, "MB", MOST_IN_WORKER)
    yield Result("The load on both from the wars and edits", load, "cores")
    yield Result("An edit beside the wars: median", median(edits), "ms", 200)
