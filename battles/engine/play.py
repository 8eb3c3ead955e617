"""The played driver: one fight on seeded dice, a step at a time, with the log on."""

import numpy as np

from battles.engine.kernel import loops
from battles.engine.kernel.jit import Record
from battles.engine.lazy import lazy
from battles.engine.world import SILENT_LOG, Event, World, new_dice, new_log, take_events


class Playing:
    """A fight under way. Between steps its world may be read, copied or given orders."""

    def __init__(self, start: World, seed: int) -> None:
        self.start, self.seed = start, seed
        self.world = start.copy()
        self.taken = 0
        self.finished = False
        self._dice = self._new_dice()
        self._log = new_log()

    def advance(self) -> list[Event]:
        """Take one step and return what happened in it."""
        self._run(self._log, 1)
        return take_events(self._log)

    def skip(self, steps: int) -> None:
        """Take steps without a log, for stretches that narration reads off the world alone."""
        self._run(SILENT_LOG, steps)

    @lazy
    def length(self) -> int:
        """How many steps the whole fight takes, so that narration can pace itself."""
        rehearsal = Playing(self.start, self.seed)
        rehearsal.skip(2**62)
        return rehearsal.taken

    def _run(self, log: Record, steps: int) -> None:
        if not self.finished:
            taken, self.finished = loops.run_steps(
                self.world.step, self.world.words, self._dice, log, steps
            )
            self.taken += taken

    def _new_dice(self) -> Record:
        dice = new_dice()
        loops.seed(dice, np.uint64(self.seed))  # type: ignore[arg-type]
        return dice
