"""Musket: each commander against the one below, with random armies on open fields and maps."""

import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from battles.engine.drivers.sample import run_batch
from battles.games.musket import GAME
from tests.benchmarks.result import Result
from tests.support.battles import battle_of, document, side, stack

FIRST_SEED = 50_000  # the commanders were tuned on seeds below 10,000
ARMIES = 100
GROUNDS = 3  # open fields for each army, and as many maps
PAIRINGS = [("standard", "easy"), ("hard", "standard")]
STYLES = ("lowlands", "highlands", "riverlands", "pass", "forest")
FOOT = {"line": 6, "grenadiers": 1, "light": 1, "landwehr": 2}
HORSE = {"cavalry": 3, "lancers": 1, "cuirassiers": 1}
GUNS = {"6-pounder": 4, "12-pounder": 2, "howitzer": 1, "horse-artillery": 1, "rockets": 1}
COVERS = ("wood", "hedge", "wall", "village")


def ordinary_army(dice):
    """From 2 to 7 battalions, with up to 3 squadrons and 3 batteries, but no more than them."""
    foot = dice.randint(2, 7)
    horse, guns = dice.choice(
        [(h, g) for h in range(4) for g in range(4) if 0 < h + g <= foot],
    )
    arms = zip((FOOT, HORSE, GUNS), (foot, horse, guns), strict=True)
    return [unit for arm, n in arms for unit in dice.choices([*arm], [*arm.values()], k=n)]


def open_field(dice):
    """Half are the builder's own field. The rest vary the distance, and some the ground."""
    if dice.random() < 0.5:
        return {}
    grounds = [{}, {}, {}, {"cover": dice.choice(COVERS)}, {"high_ground": "defender"}]
    return {"distance": dice.randrange(200, 601, 50), **dice.choice(grounds)}


def battle(seed, on_a_map, attacker, defender, ground=0):
    """The seed's army against itself, drawn up in another order, on one of its grounds."""
    dice = random.Random(seed)
    units = ordinary_army(dice)
    if ground:
        dice = random.Random(seed := seed + ground * (ARMIES + 1))
    sides = [
        side(*map(stack, dice.sample(units, len(units))), commander=level)
        for level in (attacker, defender)
    ]
    if not on_a_map:
        return document("musket", *sides, **open_field(dice))
    size = dice.choice(["small", "medium"])
    recipe = {"style": STYLES[seed % len(STYLES)], "size": size, "seed": seed}
    return document("musket", *sides, **GAME.map_defaults["field"]) | {"map": recipe}


def record(seed, on_a_map, better, worse, fights, ground=0):
    """The better commander's wins, losses and draws, in so many fights on each side."""
    counts = []
    for commanders in (better, worse), (worse, better):
        world = GAME.prepare(battle_of(battle(seed, on_a_map, *commanders, ground)))
        counts.append(np.bincount(run_batch(world, 0, 0, fights).endings[:, 0], minlength=3))
    return counts[0] + counts[1][[1, 0, 2]]


def records(seeds, on_a_map, fights):
    """By pairing, army and ground. The pairings share each map while it is cached."""

    def of_army(seed):
        return [
            [record(seed, on_a_map, *pairing, fights, ground) for pairing in PAIRINGS]
            for ground in range(GROUNDS)
        ]

    with ThreadPoolExecutor(2) as pool:
        return np.moveaxis(np.array(list(pool.map(of_army, seeds))), 2, 0)


def shares(counts):
    """Each record's percentage of its decided fights. One with none has 0."""
    return 100 * counts[..., 0] / np.maximum(1, counts[..., :2].sum(axis=-1))


def measure():
    seeds = range(FIRST_SEED, FIRST_SEED + ARMIES)
    places = {"open fields": records(seeds, False, 30), "maps": records(seeds, True, 15)}
    for number, (better, worse) in enumerate(PAIRINGS):
        for place, by_pairing in places.items():
            counts, what = by_pairing[number], f"Musket {better} beats {worse} on {place}"
            by_army, by_ground = shares(counts.sum(axis=1)), shares(counts)
            yield Result(what, by_army.mean(), "% of decided", 75, "higher")
            yield Result(f"{what}: the worst army", by_army.min(), "%", 45, "higher")
            yield Result(f"{what}: the worst on one ground", by_ground.min(), "%")
            yield Result(
                f"{what}: grounds under 45%", (by_ground < 45).sum(), f"of {by_ground.size}"
            )
            yield Result(f"{what}: undecided", 100 * counts[..., 2].sum() / counts.sum(), "%", 5)
