"""Where should I stand? The defender's chance at each cell of a coarse grid over the map."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from battles.engine.battle import ATTACKER, AnyBattle
from battles.engine.exact import EXACT_WORK
from battles.engine.ground import Footing, Reading
from battles.engine.pool import run_all, run_one
from battles.engine.problems import Problem, Refusal
from battles.engine.readings import standoff_of, with_readings
from battles.engine.sample import PILOT_TRIALS, Sampler, run_batch
from battles.engine.summary import Summary
from battles.engine.world import World
from battles.maps.model import Position
from battles.maps.terrain import bearing

COLUMNS, ROWS = 40, 30
EXACT_BUDGET = 100e6
USUAL_WORK, MAX_WORK = 300e6, 30e9
FEWEST_TRIALS, USUAL_TRIALS = PILOT_TRIALS, 10_000


@dataclass(frozen=True)
class Overlay:
    cell: int  # a side, in paces
    chances: list[list[float | None]]  # by row and column; None where he cannot stand
    trials: int | None  # for each distinct set-up; None when all are exact
    margin: float  # the widest of any cell

    def document(self) -> dict[str, Any]:
        return {"method": "exact" if self.trials is None else "sampled", **vars(self)}


def overlay(battle: AnyBattle, trials: int | None = None, seed: int = 0) -> Overlay:
    """The attacker stays put, and the defender faces him from the centre of each cell in turn."""
    if not battle.map:
        raise Refusal(Problem("map", "An overlay needs a battle on a map."))
    cell = battle.map.width // COLUMNS
    keys, setups = _setups(battle, cell)
    worlds = {
        key: battle.game.prepare(setup)
        for key, setup in setups.items()
        if not any(battle.game.check(setup))
    }
    summaries = _summaries(battle, list(worlds.values()), trials, seed)
    # A draw counts: whoever is still there when the turn ends has held his ground.
    chance = {key: 1 - float(s.outcome[ATTACKER]) for key, s in zip(worlds, summaries, strict=True)}
    return Overlay(
        cell,
        [[chance.get(key) for key in row] for row in keys],
        max((summary.trials for summary in summaries if summary.trials), default=None),
        max((summary.margin for summary in summaries), default=0.0),
    )


def _setups(battle: AnyBattle, cell: int) -> tuple[list[list[Any]], dict[Any, AnyBattle]]:
    """A key for each cell, and the battle for each key. Cells that read alike share one."""
    rules = battle.game.ground
    if not (rules and rules.read):
        message = f"{battle.game.name} is fought over the whole map, so it has no overlay."
        raise Refusal(Problem("system", message))
    read, standoff, leader = rules.read, standoff_of(battle), battle.defender.leader
    footing = rules.footing(leader.unit) if leader else Footing.LAND
    overridden = {reading.path for reading in battle.readings if reading.overridden}
    found: dict[Any, list[Reading]] = {}

    def key_at(x: float, y: float) -> Any:
        if footing.why_not(standoff.terrain, (x, y)):
            return None
        place = Position(x, y, bearing((x, y), standoff.attacker.point))
        readings = list(read(battle, standoff._replace(defender=place)))
        key = tuple(reading.value for reading in readings if reading.path not in overridden)
        found.setdefault(key, readings)
        return key

    keys = [
        [key_at((column + 0.5) * cell, (row + 0.5) * cell) for column in range(COLUMNS)]
        for row in range(ROWS)
    ]
    return keys, {key: with_readings(battle, found[key], overridden) for key in found}


def _summaries(
    battle: AnyBattle, worlds: Sequence[World], trials: int | None, seed: int
) -> list[Summary]:
    """All exact, or else all sampled on the same dice, so that cells differ by ground alone."""
    exact = []
    for world in worlds:
        most = min(EXACT_WORK, EXACT_BUDGET / len(worlds))
        summary = run_one(partial(battle.game.solve, world, most))
        if not summary:
            return _sampled(worlds, trials, seed)
        exact.append(summary)
    return exact


def _sampled(worlds: Sequence[World], asked: int | None, seed: int) -> list[Summary]:
    """Every world's batches go to the pool together: alone, each is too small to share out."""
    pilot = Sampler(worlds[0], seed)
    trials, size = _trials(asked, pilot.fight_work * len(worlds)), pilot.batch_size
    spans = [(first, min(size, trials - first)) for first in range(0, trials, size)]
    batches = run_all(
        [partial(run_batch, world, seed, *span) for world in worlds for span in spans],
        pilot.fight_work * trials * len(worlds),
    )
    summaries = []
    for first in range(0, len(batches), len(spans)):
        endings, sums = zip(*batches[first : first + len(spans)], strict=True)
        summaries.append(Summary.of(np.concatenate(endings), None, np.sum(sums, axis=0)))
    return summaries


def _trials(asked: int | None, work_each: float) -> int:
    most = int(MAX_WORK / work_each)
    trials = asked or min(max(int(USUAL_WORK / work_each), FEWEST_TRIALS), USUAL_TRIALS)
    if most < FEWEST_TRIALS:
        raise Refusal(Problem("", "This battle is too heavy for an overlay. Use fewer units."))
    if trials > most:
        message = f"This overlay is too heavy for {trials:,} trials. Ask for at most {most:,}."
        raise Refusal(Problem("trials", message))
    return trials
