"""The played driver: one fight on seeded dice, a step at a time, with the log on."""

from collections import deque
from collections.abc import Mapping
from typing import Any

import numpy as np

from battles.engine.command import GIVE_UP, HAND_OVER, Receipt, Script
from battles.engine.kernel import loops
from battles.engine.kernel.jit import Record
from battles.engine.lazy import lazy
from battles.engine.world import SILENT_LOG, Event, World, new_dice, new_log, take_events


class Playing:
    """A fight under way. Between steps its world may be read, copied or given orders.

    With a `script`, a player has one side, and each order is given again when its tick comes.
    """

    def __init__(self, start: World, seed: int, script: Script | None = None) -> None:
        self.start, self.seed, self.script = start, seed, script
        self.world = start.copy()
        self.taken = 0
        self.finished = False
        self._dice = self._new_dice()
        self._log = new_log()
        self._orders = deque(script.orders if script else ())
        if script:
            script.command.take(self.world, script.side)

    def advance(self) -> list[Event]:
        """Take one step and return what happened in it."""
        self._run(self._log, 1)
        return take_events(self._log)

    def skip(self, steps: int) -> None:
        """Take steps without a log, for stretches that narration reads off the world alone."""
        self._run(SILENT_LOG, steps)

    def give(self, order: Mapping[str, Any]) -> Receipt:
        """An order from the player, to be obeyed from the next step."""
        assert self.script
        battle, side, command = self.script.battle, self.script.side, self.script.command
        if order.get("kind") == GIVE_UP:
            self.world.record.score["winner"], self.finished = 1 - side, True
        elif order.get("kind") == HAND_OVER:
            command.release(battle, self.world, side)
        else:
            return command.give(battle, self.world, side, order)
        return Receipt({"kind": order["kind"]})

    def prospect(self) -> World:
        """A copy to take odds from. What a player will do is unknown, so the game stands in."""
        world = self.world.copy()
        if self.script:
            self.script.command.release(self.script.battle, world, self.script.side)
        return world

    @lazy
    def length(self) -> int:
        """How many steps the whole fight takes, so that narration can pace itself."""
        rehearsal = Playing(self.start, self.seed, self.script)
        rehearsal.skip(2**62)
        return rehearsal.taken

    def _run(self, log: Record, steps: int) -> None:
        until = self.taken + steps
        while self.taken < until and not self.finished:
            if self._orders and self._orders[0]["tick"] <= self.taken:
                self.give({k: v for k, v in self._orders.popleft().items() if k != "tick"})
                continue
            stop = min(until, self._orders[0]["tick"]) if self._orders else until
            taken, self.finished = loops.run_steps(
                self.world.step, self.world.words, self._dice, log, stop - self.taken
            )
            self.taken += taken

    def _new_dice(self) -> Record:
        dice = new_dice()
        loops.seed(dice, np.uint64(self.seed))  # type: ignore[arg-type]
        return dice
