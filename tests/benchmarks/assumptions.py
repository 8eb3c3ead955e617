"""The bracket over HTTP, from the final odds to the last slice. Every battle is new."""

import json
import random
import tempfile
import time
import urllib.request
from pathlib import Path
from urllib.parse import urlencode

from battles.games import SYSTEMS, game_named
from tests.benchmarks.edits import random_edit, seconds_to_refine
from tests.benchmarks.result import Result
from tests.support.server import serving

BATTLES = 10
LARGEST = {"medieval": 4, "musket": 4}  # a side; 12 in the others
# Musket has some 30 alternatives, which take 2,000 fights in all to tell from the dice.
SECONDS = {"musket": 2}  # 1 in the others


def seconds_to_range(server, system, fields):
    started, done = time.perf_counter(), False
    while not done:
        with urllib.request.urlopen(f"{server.url}/{system}/range/?{urlencode(fields)}") as reply:
            done = json.load(reply)["done"]
    return time.perf_counter() - started


def measure():
    dice = random.Random(1)
    with tempfile.TemporaryDirectory() as data, serving(Path(data)) as server:
        for system in SYSTEMS:
            size, taken = LARGEST.get(system, 12), []
            for _ in range(BATTLES):
                fields = random_edit(game_named(system), dice, size, size)
                seconds_to_refine(server, system, fields)
                taken.append(seconds_to_range(server, system, fields))
            what = f"{system}: the bracket at {size} v {size}, slowest of {BATTLES}"
            yield Result(what, max(taken), "s", SECONDS.get(system, 1))
