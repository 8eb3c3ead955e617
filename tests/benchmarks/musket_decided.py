"""Musket: how many fights run out of time, when an army meets itself drawn up in another order."""

import random

from battles.engine.drivers.sample import run_batch
from battles.engine.kernel.score import Outcome
from battles.games.musket import GAME
from tests.benchmarks.musket import army
from tests.benchmarks.result import Result
from tests.support.battles import battle_of, document

LEVELS = ("easy", "standard", "hard")
STYLES = ("lowlands", "highlands", "riverlands", "pass", "forest")
UNITS = [slug for slug, unit in GAME.stock_units.items() if unit.arm != "train"]
SHARES = [
    6 if slug == "line" else 2 if GAME.stock_units[slug].arm != "guns" else 1 for slug in UNITS
]
FIRST_SEED = 30_000  # the commanders were tuned on lower ones


def mixed_army(dice):
    """From 3 to 10 bodies, of at least two arms."""
    while True:
        units = dice.choices(UNITS, SHARES, k=dice.randint(3, 10))
        if len({GAME.stock_units[unit].arm for unit in units}) > 1:
            return units


def pairing(seed, level, on_a_map=False):
    """On a map it has the map editor's settings, and on the open field the builder's."""
    dice = random.Random(seed)
    units = mixed_army(dice)
    others = units
    while others == units:
        others = dice.sample(units, len(units))
    sides = army(" ".join(units), level), army(" ".join(others), level)
    if not on_a_map:
        return document("musket", *sides)
    map = {
        "style": STYLES[seed % len(STYLES)],
        "size": dice.choice(["small", "medium"]),
        "seed": seed,
    }
    return document("musket", *sides, **GAME.map_defaults["field"]) | {"map": map}


def outcomes(battle, fights):
    """The shares of the attacker, the defender and the draw."""
    winners = run_batch(GAME.prepare(battle_of(battle)), 0, 0, fights).endings[:, 0]
    return [(winners == o).mean() for o in (Outcome.ATTACKER, Outcome.DEFENDER, Outcome.DRAW)]


def undecided(level, seeds, fights, on_a_map=False):
    """Each pairing's share of draws."""
    return [outcomes(pairing(seed, level, on_a_map), fights)[Outcome.DRAW] for seed in seeds]


def attackers_share(level, seeds, fights):
    """Of the decided fights, with each army on each side in turn."""
    won = lost = 0
    for seed in seeds:
        battle = pairing(seed, level)
        swapped = battle | {"attacker": battle["defender"], "defender": battle["attacker"]}
        for attacker, defender, _ in outcomes(battle, fights), outcomes(swapped, fights):
            won, lost = won + attacker, lost + defender
    return won / (won + lost)


def measure():
    for level in LEVELS:
        for place, pairings, fights in [("the open field", 100, 60), ("maps", 30, 40)]:
            seeds = range(FIRST_SEED, FIRST_SEED + pairings)
            shares = undecided(level, seeds, fights, place == "maps")
            what = f"Musket {level} against itself on {place}"
            yield Result(f"{what}: undecided", 100 * sum(shares) / pairings, "%", 5)
            # A stand-off leaves nearly every fight undecided. A long fight in a pass leaves many.
            yield Result(f"{what}: the worst pairing", 100 * max(shares), "%", 50)
        share = attackers_share(level, range(FIRST_SEED, FIRST_SEED + 100), 10)
        yield Result(
            f"Musket {level}: the attacker's wins, off a half", abs(100 * share - 50), "%", 4
        )
