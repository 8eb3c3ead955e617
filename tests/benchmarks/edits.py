"""An edit's odds over HTTP, request to reply. Every battle is new to the server."""

import copy
import json
import random
import re
import tempfile
import time
import urllib.request
from pathlib import Path
from urllib.parse import urlencode

import numpy as np
import psutil

from battles.builder.fields import fields_from
from battles.engine.battle import SIDES
from battles.games import SYSTEMS, game_named
from tests.benchmarks.result import Result
from tests.support.server import serving

EDITS = 60
# Units a side, from and to, and the target in ms for the 95th percentile.
SIZES = {
    "colonization": [(1, 12, 100), (200, 200, 100)],
    "warcraft2": [(1, 12, 100), (200, 200, 100)],
    "medieval": [(1, 4, 100), (16, 16, 100)],
    "civrev": [(1, 12, 100), (200, 200, 100)],
    "musket": [(1, 5, 150), (16, 16, 500)],
}


def random_edit(game, dice, least, most):
    """An example from the gallery with new counts."""
    document = copy.deepcopy(dice.choice(game.examples)["battle"])
    for side in SIDES:
        size = dice.randint(least, most)
        stacks = document[side]["stacks"] = document[side]["stacks"][:size]
        for stack in stacks:
            stack["count"] = 1
        for stack in dice.choices(stacks, k=size - len(stacks)) if stacks else []:
            stack["count"] += 1
    document["attacker"]["name"] = str(dice.random())
    return fields_from(game, document)


def post_edit(server, system, fields):
    started = time.perf_counter()
    with urllib.request.urlopen(
        f"{server.url}/{system}/odds/", urlencode(fields).encode()
    ) as reply:
        page = reply.read().decode()
    state = json.loads(re.search(r'id="form-state"[^>]*>(.*?)</script>', page, re.S)[1])
    return time.perf_counter() - started, state


def seconds_to_refine(server, system, fields):
    """To a margin of 2 points, and to the end."""
    total, state = post_edit(server, system, fields)
    to_two_points = total
    while state["refining"]:
        rough = float(re.search(r"±([\d.]+)", state["headline"])[1]) > 2
        taken, state = post_edit(server, system, fields | {"refine": 1})
        total, to_two_points = total + taken, to_two_points + rough * taken
    return to_two_points, total


def measure():
    dice = random.Random(1)
    with tempfile.TemporaryDirectory() as data, serving(Path(data)) as server:
        for system in SYSTEMS:
            game = game_named(system)
            for least, most, target in SIZES[system]:
                size = f"{game.name}, {'up to ' * (least < most)}{most} v {most}"
                edits = [random_edit(game, dice, least, most) for _ in range(EDITS)]
                replies = [post_edit(server, system, fields) for fields in edits]
                times = [1000 * taken for taken, state in replies if state["fightable"]]
                yield Result(f"{size}: 95th percentile", np.percentile(times, 95), "ms", target)
            times = [seconds_to_refine(server, system, fields) for fields in edits[:3]]
            two_points, slowest = np.max(times, axis=0)
            target = 5 if system == "musket" else None
            yield Result(f"{size}: to ±2 points, slowest of three", two_points, "s", target)
            yield Result(f"{size}: refined, slowest of three", slowest, "s")
        memory = psutil.Process(server.process.pid).memory_info().rss
        yield Result("The server's memory after all that", memory / 2**20, "MB", 500)
