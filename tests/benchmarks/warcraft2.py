"""Warcraft II against its peers. Work on one core is timed by that thread's own clock."""

import math
import random
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import icepool
import numpy as np

from battles.builder.fields import fields_from
from battles.engine.drivers.sample import Sampler, run_batch
from battles.games.warcraft2 import GAME
from tests.benchmarks.edits import post_edit
from tests.benchmarks.result import Result
from tests.benchmarks.warcraft2_plain import Fight
from tests.support.battles import battle_of, document, side, stack
from tests.support.server import serving

DUEL = document("warcraft2", stack("grunt"), stack("footman"), first_strike="attacker")
HORDE = ("grunt", "ogre", "axethrower", "catapult")
ALLIANCE = ("footman", "knight", "archer", "ballista")
CASTERS = document(
    "warcraft2",
    side(*map(stack, ("knight", "paladin", "archer", "mage"), (4, 3, 3, 2))),
    side(*map(stack, ("ogre", "ogre-mage", "axethrower", "death-knight"), (4, 3, 3, 2))),
)
MIXES = {12: (5, 2, 4, 1), 50: (22, 10, 15, 3), 200: (90, 40, 60, 10)}


def mixed(size, targeting="spread", casting=False):
    armies = (
        side(*map(stack, army, MIXES[size]), targeting=targeting, casting=casting)
        for army in (HORDE, ALLIANCE)
    )
    return battle_of(document("warcraft2", *armies))


def timed(work, repeats=5, clock=time.thread_time):
    """The result, and the best time in seconds after a run to warm up."""
    result, best = work(), math.inf
    for _ in range(repeats):
        started = clock()
        work()
        best = min(best, clock() - started)
    return result, best


def exact_duel(battle):
    return GAME.solve(GAME.prepare(battle), 20e6).outcome[0]


def icepool_state_map():
    """Both units' hit points as one state, mapped a round at a time until one has fallen."""

    def exchange(grunt, footman, dealt, taken):
        if not (grunt and footman):
            return grunt, footman
        return (grunt, 0) if dealt >= footman else (max(0, grunt - taken), footman - dealt)

    damage = icepool.Die(range(4, 9))
    ends = icepool.Die([(60, 60)]).map(exchange, damage, damage, star=True, repeat=15)
    return float(ends.marginals[1].probability(0))


def icepool_best_idiom():
    """A running total of damage gives the chance of a kill by each strike, for either equal.

    This is ten times quicker than comparing two dice from `time_to_sum`.
    """
    damage, total, dead = icepool.Die(range(4, 9)), icepool.Die([0]), [0]
    for _ in range(15):
        total += damage
        dead.append(total.probability(">=", 60))
    return float(sum((now - before) * (1 - before) for before, now in pairwise(dead)))


def duel_results():
    battle = battle_of(DUEL)
    chance, ours = timed(lambda: exact_duel(battle), 200)
    yield Result("Warcraft II exact duel, set-up included", 1e3 * ours, "ms", 0.4, "lower")
    for name, peer, repeats, target in [
        ("state map", icepool_state_map, 2, 100),
        ("best idiom", icepool_best_idiom, 50, 7),
    ]:
        same, theirs = timed(peer, repeats)
        assert math.isclose(same, chance, abs_tol=1e-12), (name, same, chance)
        what = f"Warcraft II exact duel against icepool's {name}"
        yield Result(what, theirs / ours, "times", target, "higher")


def fights_a_second(battle, trials):
    world = GAME.prepare(battle)
    batch, seconds = timed(lambda: run_batch(world, 0, 0, trials))
    return batch.endings, trials / seconds


def sampling_results():
    battle, dice, trials = mixed(12), random.Random(0), 100
    endings, ours = fights_a_second(battle, 10_000)

    def roll(least, most):
        return least + int(dice.random() * (most - least + 1))

    plain, seconds = timed(lambda: [Fight(battle, roll).run() for _ in range(trials)])
    losses = endings[:, 1]
    error = sum(ending[1] for ending in plain) / trials - losses.mean()
    assert abs(error) < 4 * losses.std() / math.sqrt(trials)
    world, theirs = GAME.prepare(battle), trials / seconds
    _, pooled = timed(lambda: Sampler(world).summary(20_000), 20, time.perf_counter)
    what = "Warcraft II mixed 12 v 12 on {}, against plain Python on one"
    yield Result(what.format("every core"), 20_000 / pooled / theirs, "times", 200, "higher")
    yield Result(what.format("one core"), ours / theirs, "times", 100, "higher")
    yield Result("Warcraft II mixed 12 v 12, one core", ours, "fights/s", 54_000, "higher")
    _, rate = fights_a_second(mixed(50), 2_000)
    yield Result("Warcraft II mixed 50 v 50, one core", rate, "fights/s", 7_800, "higher")
    for targeting in ("spread", "focus"):
        _, rate = fights_a_second(mixed(200, targeting), 300)
        what = f"Warcraft II mixed 200 v 200, {targeting}, 10,000 fights on one core"
        yield Result(what, 10_000 / rate, "s", 5, "lower")


def magic_results():
    _, rate = fights_a_second(mixed(12, casting=True), 10_000)
    what = "Warcraft II mixed 12 v 12 with splash on friends, one core"
    yield Result(what, rate, "fights/s", 0.9 * 54_000, "higher")
    _, rate = fights_a_second(battle_of(CASTERS), 2_000)
    yield Result("Warcraft II 12 v 12 with casters, one core", rate, "fights/s", 10_000, "higher")
    with tempfile.TemporaryDirectory() as data, serving(Path(data)) as server:
        edits = (CASTERS | {"attacker": CASTERS["attacker"] | {"name": str(n)}} for n in range(40))
        times = [post_edit(server, GAME.slug, fields_from(GAME, edit))[0] for edit in edits]
    what = "Warcraft II 12 v 12 with casters: first odds, 95th percentile"
    yield Result(what, 1e3 * np.percentile(times, 95), "ms", 100, "lower")


def measure():
    yield from duel_results()
    yield from sampling_results()
    yield from magic_results()
