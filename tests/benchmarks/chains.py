"""A chain's curve, for five waves of 12 against a side that often outlasts them."""

import time

from battles.engine.drivers.calculator import Calculator
from battles.games import game_named
from battles.odds.estimates import FIRST_WORK
from tests.benchmarks.result import Result
from tests.support.battles import battle_of, document, side, stack

WAVES = 5
# Seconds to ±1 point. That takes 48,000 musket fights of 26 bodies, each a second at a time.
USUAL_TIME, MUSKET_TIME = 2, 20
# By game: a wave, the kept defender, and the field. Close calls, since ±1 point is quick otherwise.
SETUPS = {
    "colonization": (
        side(stack("soldier", 6), stack("dragoon", 6)),
        side(stack("dragoon", 16), stack("artillery", 6)),
        {"settlement": "fort"},
    ),
    "warcraft2": (
        side(stack("grunt", 8), stack("axethrower", 4)),
        side(stack("knight", 13), stack("archer", 6)),
        {},
    ),
    "medieval": (
        side(stack("peasants", 6), stack("urban-militia", 6)),
        side(stack("feudal-men-at-arms", 6)),
        {},
    ),
    "civrev": (
        side(stack("legion", 8), stack("horsemen", 4)),
        side(stack("archer", 32)),
        {"settlement": "city"},
    ),
    "musket": (side(stack("landwehr", 12)), side(stack("grenadiers", 14)), {}),
}


def chain_of(system):
    wave, kept, field = SETUPS[system]
    chain = {"keeps": "defender", "waves": [wave] * (WAVES - 1), "recovery": "rest"}
    return document(system, wave, kept, **field) | {"chain": chain}


def curve_times(name, battle):
    earlier = Calculator(battle_of(battle), seed=1)
    earlier.document(earlier.refined(0, FIRST_WORK))  # loads the kernels
    started = time.perf_counter()
    calculator = Calculator(battle_of(battle))
    summary = calculator.refined(0, FIRST_WORK)
    calculator.document(summary)
    yield Result(f"{name}: a first curve", 1000 * (time.perf_counter() - started), "ms", 200)
    while summary.margin > 0.01 and summary.trials < calculator.usual_trials:
        summary = calculator.refined(summary.trials, 10 * FIRST_WORK)
    taken = time.perf_counter() - started
    # The heaviest stop short of ±1 point, so their time is scaled to the trials that it takes.
    taken *= max(1, (summary.margin / 0.01) ** 2)
    target = MUSKET_TIME if battle["system"] == "musket" else USUAL_TIME
    yield Result(f"{name}: ±1 point ({summary.course.stands[-1]:.0%} stands)", taken, "s", target)


def measure():
    for system in SETUPS:
        yield from curve_times(f"{game_named(system).name}, {WAVES} waves of 12", chain_of(system))
