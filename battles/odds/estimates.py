"""The odds of battles seen lately, kept so that each request can refine them further."""

import threading
from dataclasses import dataclass

from cachetools import LRUCache

from battles.engine.battle import AnyBattle
from battles.engine.document import battle_key
from battles.engine.drivers.calculator import Calculator
from battles.engine.summary import Summary
from battles.games import warmup

ESTIMATES_BYTES = 96 * 2**20
MOD_ESTIMATES_BYTES = 48 * 2**20
ROW_BYTES = 4 * 2**10  # of a mod's table, which an estimate keeps alive
ESTIMATE_BYTES = 2**20  # its set-up, its sampled fights and its opening figures


@dataclass
class Estimate:
    """A battle's odds as far as they have been refined."""

    calculator: Calculator
    units: object  # the table that it was made from
    summary: Summary | None = None

    @property
    def nbytes(self) -> int:
        """With the ground that it keeps alive, though others may share that."""
        world, map = self.calculator.world, self.calculator.battle.map
        ground = world.shared or map
        whole = self.calculator.sampler.world  # of a chain, it holds every leg's
        battle = self.calculator.battle
        table = ROW_BYTES * len(battle.units) if battle.mod else 0
        return ESTIMATE_BYTES + table + whole.array.nbytes + (ground.nbytes if ground else 0)

    @property
    def final(self) -> bool:
        if self.summary is None:
            return False
        return self.summary.trials is None or self.summary.trials >= self.calculator.usual_trials

    def refine(self, work: float) -> Summary:
        if self.summary is None or not self.final:
            done = self.summary.trials or 0 if self.summary else 0
            self.summary = self.calculator.refined(done, work)
        return self.summary


_estimates: LRUCache[str, Estimate] = LRUCache(ESTIMATES_BYTES, lambda estimate: estimate.nbytes)
# Apart, so that no number of mods can push out the odds on the site's own tables.
_under_mods = LRUCache[str, Estimate](MOD_ESTIMATES_BYTES, lambda estimate: estimate.nbytes)
_remembering = threading.Lock()


def estimate_for(battle: AnyBattle) -> Estimate:
    key, kept = battle_key(battle), _under_mods if battle.mod else _estimates
    with _remembering:
        estimate = kept.get(key)
    if estimate is None or estimate.units != battle.units:
        estimate = Estimate(calculator_for(battle), battle.units)
    with _remembering:
        kept[key] = estimate
    return estimate


def calculator_for(battle: AnyBattle, seed: int = 0) -> Calculator:
    warmup.wait_for_battle(battle)
    return Calculator(battle, seed)


FIRST_WORK = 40e6  # about 20 ms on two cores
REFINING_WORK = 500e6
