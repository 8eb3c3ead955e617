"""Musket: fights a second on one core."""

import time

from battles.engine.drivers.sample import run_batch
from tests.benchmarks.result import Result
from tests.support.battles import calculator_of, document, side, stack

# Left to right. A star gives a count.
BRIGADE = "cavalry line*3 6-pounder"
CORPS = "lancers cavalry light line*3 12-pounder grenadiers 6-pounder line*3 landwehr*2 howitzer cuirassiers"  # noqa: E501
SPEEDS = [
    ("1 v 1", "line", "orders", 15_000),
    ("5 v 5", BRIGADE, "orders", 1_200),
    ("5 v 5, commanded", BRIGADE, "standard", 1_200),
    ("16 v 16", CORPS, "orders", 250),
    ("16 v 16, commanded", CORPS, "standard", 250),
]


def army(units, commander):
    parts = [part.partition("*") for part in units.split()]
    return side(*[stack(unit, int(count or 1)) for unit, _, count in parts], commander=commander)


def world_of(units, attacker, defender):
    return calculator_of(document("musket", army(units, attacker), army(units, defender))).world


def fights_a_second(world, count):
    run_batch(world, 0, 0, 1)
    times = []
    for seed in range(3):
        started = time.thread_time()
        run_batch(world, seed, 0, count)
        times.append(time.thread_time() - started)
    return count / min(times)


def measure():
    for title, units, commander, target in SPEEDS:
        speed = fights_a_second(world_of(units, commander, commander), target // 4)
        yield Result(f"Musket {title}", speed, "fights/s", target, "higher")
