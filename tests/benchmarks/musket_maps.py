"""Musket on maps: fights a second on one core, and the time to get ready after a stroke."""

import time

from battles.engine.drivers.sample import run_batch
from battles.engine.kernel.score import WORK
from battles.games.musket import GAME
from battles.maps.model import write_map
from tests.benchmarks.musket import BRIGADE, CORPS, army, fights_a_second
from tests.benchmarks.result import Result
from tests.support.battles import battle_of, document

STYLES = ("lowlands", "highlands", "riverlands", "pass", "forest")


def battle_on(map, units):
    sides = army(units, "standard"), army(units, "standard")
    return battle_of(document("musket", *sides) | {"map": map})


def work_a_nanosecond(world, count):
    started = time.thread_time()
    work = float(run_batch(world, 0, 0, count).sums[WORK])
    return work / (time.thread_time() - started) / 1e9


def seconds_to_prepare(map, row):
    """With a new pond, so that nothing comes from a cache."""
    ground = [*map["ground"][:row], "~~" + map["ground"][row][2:], *map["ground"][row + 1 :]]
    started = time.thread_time()
    GAME.prepare(battle_on(map | {"ground": ground}, CORPS))
    return time.thread_time() - started


def measure():
    for title, units, target in [("5 v 5", BRIGADE, 400), ("16 v 16", CORPS, 65)]:
        worlds = [GAME.prepare(battle_on({"style": style, "seed": 3}, units)) for style in STYLES]
        for style, world in zip(STYLES, worlds, strict=True):
            speed = fights_a_second(world, target // 7)
            yield Result(f"Musket {title}, {style}", speed, "fights/s", target, "higher")
        counted = sum(work_a_nanosecond(world, target // 7) for world in worlds) / len(worlds)
        yield Result(f"Musket {title} on maps: work counted", counted, "a ns", None, "higher")
    large = write_map(battle_on({"style": "riverlands", "size": "large"}, CORPS).map)
    seconds = min(seconds_to_prepare(large, row) for row in range(3))
    yield Result("Musket: a changed large map read and routed", 1000 * seconds, "ms", None, "lower")
