"""The played driver: one fight on seeded dice, a step at a time, with the log on."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from battles.base.problems import Refusal
from battles.engine.command import GIVE_UP, HAND_OVER, Order, Receipt, Script
from battles.engine.kernel import loops
from battles.engine.kernel.jit import Record
from battles.engine.kernel.score import SUMS, WORK
from battles.engine.scheduler.budget import LONG_FIGHT, MAX_FIGHT_WORK, spend
from battles.engine.world import SILENT_LOG, Event, World, new_dice, new_log, take_events

STEPS_AT_ONCE = 128  # between counts of the work
READING_WORK = 5e3  # for narration, of a step or an event


class Fork(NamedTuple):
    """Where a fight leaves the one that it branched from, and how it goes on."""

    step: int  # of the story: the last that the two share
    tick: int  # steps of the rules taken by then
    seed: int
    script: Script | None = None  # without one, both sides fight by themselves from here


class Playing:
    """A fight under way. Between steps its world may be read, copied or given orders.

    With a `script`, players have one side or both, and each order is given again at its tick.
    Each of the `forks` brings new dice, and its own script.
    """

    def __init__(
        self, start: World, seed: int, script: Script | None = None, forks: Sequence[Fork] = ()
    ) -> None:
        self.start, self.seed, self.forks = start, seed, tuple(forks)
        self.script = _joined(script, self.forks)  # with every order that comes to be given
        self.world = start.copy()
        self.taken = self.forks_taken = 0
        self.finished = False
        self._first_script = script
        self._lengths: dict[int, int] = {}
        self._log = new_log()
        self._sums, self._work = self.world.live[:SUMS].view(np.float64), 0.0
        self._player: Script | None = None
        self._go_on(seed, script)

    def advance(self) -> list[Event]:
        """Take one step and return what happened in it."""
        self._run(self._log, 1)
        events = take_events(self._log)
        spend(READING_WORK * (1 + len(events)))
        return events

    def skip(self, steps: int) -> None:
        """Take steps without a log, for stretches that narration reads off the world alone."""
        self._run(SILENT_LOG, steps)

    def give(self, side: int, order: Mapping[str, Any]) -> Receipt:
        """An order from that side's player, to be obeyed from the next step."""
        assert self._player
        battle, command = self._player.battle, self._player.command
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
        if self._player:
            self._player.release(world)
        return world

    @property
    def next_fork(self) -> Fork | None:
        return self.forks[self.forks_taken] if self.forks_taken < len(self.forks) else None

    def take_fork(self) -> None:
        """Once its tick has come. The next step would do so in any case."""
        fork = self.forks[self.forks_taken]
        assert fork.tick == self.taken
        self.forks_taken += 1
        self._go_on(fork.seed, fork.script)

    def rehearsal(self) -> "Playing":
        """The same fight from its start, for narration to look ahead in.

        It knows of no fork still to come, so up to each one a branch is told as its parent was.
        """
        known = max(self.forks_taken, sum(fork.tick == 0 for fork in self.forks))
        return Playing(self.start, self.seed, self._first_script, self.forks[:known])

    @property
    def length(self) -> int:
        """How many steps the whole fight takes, so that narration can pace itself."""
        if self.forks_taken not in self._lengths:
            rehearsal = self.rehearsal()
            rehearsal.skip(2**62)
            self._lengths[self.forks_taken] = rehearsal.taken
        return self._lengths[self.forks_taken]

    def _run(self, log: Record, steps: int) -> None:
        until = self.taken + steps
        while self.taken < until and not self.finished:
            fork = self.next_fork
            if fork and fork.tick <= self.taken:
                self.take_fork()
                continue
            if self._player and self._orders and self._orders[0]["tick"] <= self.taken:
                self.give(*self._player.read(self._orders.popleft()))
                continue
            stop = min(until, self._orders[0]["tick"]) if self._orders else until
            stop = min(stop, fork.tick if fork else stop, self.taken + STEPS_AT_ONCE)
            before = float(self._sums[WORK])
            taken, self.finished = loops.run_steps(
                self.world.step, self.world.words, self._dice, log, stop - self.taken
            )
            self.taken += taken
            self._count(float(self._sums[WORK]) - before)

    def _count(self, work: float) -> None:
        """A player's fight is never cut short: it has gone no faster than it could be watched."""
        self._work += work
        spend(work)
        if self._work > MAX_FIGHT_WORK and not (self.finished or self.script):
            raise Refusal(LONG_FIGHT)

    def _go_on(self, seed: int, script: Script | None) -> None:
        self._dice = new_dice()
        loops.seed(self._dice, np.uint64(seed))  # type: ignore[arg-type]
        if self._player:
            self._player.release(self.world)
        self._player = script
        self._orders: deque[Order] = deque(script.orders if script else ())
        if script:
            for side in script.sides:
                script.command.take(self.world, side)


def _joined(script: Script | None, forks: Sequence[Fork]) -> Script | None:
    """The last player's script, led by the orders that came before it."""
    for fork in forks:
        earlier = [order for order in script.orders if order["tick"] < fork.tick] if script else []
        if latest := fork.script or script:
            script = replace(
                latest, orders=(*earlier, *(fork.script.orders if fork.script else ()))
            )
    return script
