"""A fight in which players have one side or both: its steps, its orders, and what each is told."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from battles.engine.command import GIVE_UP, HAND_OVER, Dispatch, Order, Script
from battles.engine.drivers.branch import branch_of
from battles.engine.drivers.play import Playing
from battles.engine.drivers.record import Fight

MAX_ORDERS = 2_000  # for each side
ENDINGS = (HAND_OVER, GIVE_UP)


class FightInCommand:
    """`lookouts` and `dispatches` are by side. With two players, None has a spectator's."""

    def __init__(self, script: Script, seed: int, tick: int = 0, stem: Fight | None = None) -> None:
        """Replays the script as far as `tick`. With a `stem`, the player takes over at its end."""
        self._script = replace(script, orders=())
        start = script.battle.game.prepare(script.battle)
        if stem:
            self._playing = branch_of(script.battle, start, stem, seed, self._script)
        else:
            self._playing = Playing(start, seed, self._script)
        self.lookouts = {
            side: script.command.lookout(script.battle, self._playing.world, side)
            for side in dict.fromkeys([*script.sides, script.side])
        }
        if stem:
            self._look_on_until(stem["tick"])
        self.orders: list[Order] = []
        self.dispatches: dict[int | None, list[Dispatch]] = {side: [] for side in self.lookouts}
        self.commanding = set(script.sides)  # those not handed over or given up
        self._given = dict.fromkeys(script.sides, 0)
        for order in script.orders:
            self._advance_to(order["tick"])
            self.give(*script.read(order))
        self._advance_to(tick)

    @property
    def tick(self) -> int:
        return self._playing.taken

    @property
    def over(self) -> bool:
        """Nothing is left for a player to decide."""
        return self._playing.finished or not self.commanding

    @property
    def script(self) -> Script:
        return replace(self._script, orders=tuple(self.orders))

    def advance(self) -> None:
        if not self.over:
            events = self._playing.advance()
            for side, lookout in self.lookouts.items():
                self.dispatches[side] += lookout.observe(events)

    def give(self, side: int, order: Mapping[str, Any]) -> list[str]:
        """Returns why the order, or part of it, was refused."""
        if self.over:
            return ["The battle is over."]
        if side not in self.commanding:
            return ["A commander has your side now."]
        ending = order.get("kind") in ENDINGS
        if self._given[side] >= MAX_ORDERS and not ending:
            return [f"A battle takes at most {MAX_ORDERS:,} orders. Watch it out, or hand over."]
        obeyed, refusals = self._playing.give(side, order)
        if obeyed:
            self.orders.append(self._script.write(self.tick, side, obeyed))
            self._given[side] += 1
            if ending:
                self.commanding.remove(side)
            else:
                for told in self.lookouts.keys() - {1 - side}:
                    self.dispatches[told].append(self.lookouts[told].acknowledge(obeyed))
        return list(refusals)

    def _look_on_until(self, tick: int) -> None:
        """A lookout follows from the start, so that it knows all that its side has seen."""
        while self.tick < tick:
            events = self._playing.advance()
            for lookout in self.lookouts.values():
                lookout.observe(events)
        while self._playing.next_fork:
            self._playing.take_fork()

    def _advance_to(self, tick: int) -> None:
        while self.tick < tick and not self.over:
            self.advance()
