"""What a player in command is told: their own bodies, and only those enemies that these can see."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from battles.engine.command import Dispatch, Order
from battles.engine.world import Event, World
from battles.games.musket.frames import COLUMNS, Surveyor
from battles.games.musket.frames_setting import conditions, roster
from battles.games.musket.narration import verdict
from battles.games.musket.narration_ground import covers
from battles.games.musket.narration_news import Correspondent, clock, sentence
from battles.games.musket.narration_orders import whereabouts, worded
from battles.games.musket.options import MusketBattle
from battles.games.musket.orders import LEVEL_CARRY, MAX_ELEVATION
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.ground import sees_place
from battles.games.musket.rules.state import NOBODY, Gait, Status
from battles.maps.model import write_map

# What cannot be told of an enemy by looking at it.
SECRET = ("task", "target", "goal_x", "goal_y", "lay", "rounds", "loaded_at", "fatigue", "officer")
_UNANNOUNCED = (Happening.OFFICER_FALLS, Happening.OUT_OF_ROUNDS, Happening.RESUPPLIED)
MELEE_REPORTS = 5  # seconds between them


class MusketLookout:
    def __init__(self, battle: MusketBattle, world: World, side: int) -> None:
        self.battle, self.world, self.side = battle, world, side
        self.surveyor = Surveyor(world)
        self.surveyor.dress()
        owners = ("the enemy’s", "your") if side else ("your", "the enemy’s")
        self.correspondent = Correspondent(roster(battle, world), owners, battle.map)
        self._known = self._in_sight()
        self._shots: list[list[int]] = []
        self._works: dict[int, list[int]] = {}
        self._blows: list[Event] = []
        self._verdict = ""

    def setting(self) -> dict[str, Any]:
        return {
            "side": self.side,
            "field": conditions(self.battle, self.world),
            "columns": COLUMNS,
            "laying": {"levelCarry": LEVEL_CARRY, "maxElevation": MAX_ELEVATION},
            "map": self.battle.map and write_map(self.battle.map),
        }

    def view(self) -> dict[str, Any]:
        table = self.surveyor.table().tolist()
        return {
            "tick": int(self.world.record.time),
            "bodies": [
                self.correspondent.roster[body]._asdict() | {"row": self._shown(table[body])}
                for body in sorted(self._known)
            ],
            "shots": self._shots,
            "works": list(self._works.values()),
            "flags": self.surveyor.flags(),
            "verdict": self._verdict,
        }

    def acknowledge(self, order: Order) -> Dispatch:
        return Dispatch(clock(int(self.world.record.time)), worded(order, self.correspondent))

    def observe(self, events: Sequence[Event]) -> list[Dispatch]:
        before, self._known = self._known, self._in_sight()
        # One that has just left the field was seen to go, and one in a mêlée is seen in any case.
        left = {body for body in before if self._body(body).status == Status.GONE}
        seen = [e for event in events if (e := self._as_seen(event, before, self._known | left))]
        self._shots = [
            [*shot[:2], shot[2] if shot[2] in self._known else NOBODY, *shot[3:]]
            for event, shot in self.surveyor.shots(events)
            if event.actor in self._known or self._is_ours(event.target)
        ]
        self.surveyor.dress()
        self._find_works()
        time, correspondent = int(self.world.record.time), self.correspondent
        self._blows += [e for e in seen if e.kind in (Happening.MELEE, Happening.PRISONERS)]
        correspondent.covers = covers(self.world, seen)
        news = correspondent.fire(seen) + correspondent.villages(events)
        decided = any(event.kind in (Happening.BEATEN, Happening.TIME_UP) for event in events)
        # Blows are told before a break, and before captured guns go by their new side's name.
        if time % MELEE_REPORTS == 0 or decided or any(e.kind == Happening.BREAKS for e in seen):
            last = max((at for at, e in enumerate(seen) if e.kind == Happening.MELEE), default=0)
            news += [each._replace(at=last) for each in correspondent.melees(self._blows)]
            self._blows = []
        news = sorted([*news, *correspondent.deeds(seen)], key=lambda each: each.at)
        told = [(each.text, each.side) for each in news]
        told += [(text, None) for text in self._sightings(before, left)]
        if decided:
            told.append((self._decide(), None))
        return [Dispatch(clock(time), text, side) for text, side in told]

    def _body(self, index: int) -> Any:
        return self.world.record.bodies[index]

    def _is_ours(self, index: int) -> bool:
        return index != NOBODY and self.correspondent.sides[index] == self.side

    def _in_sight(self) -> set[int]:
        bodies = self.surveyor.bodies
        seen = bodies["seen"] & (bodies["status"] != Status.GONE)
        return set(np.flatnonzero(seen | (bodies["side"] == self.side)).tolist())

    def _shown(self, row: list[int]) -> list[int | None]:
        cells: dict[str, Any] = dict(zip(COLUMNS, row, strict=True))
        if cells["side"] != self.side:
            charged = {"target": cells["target"]} if cells["gait"] == Gait.CHARGE else {}
            cells |= dict.fromkeys(SECRET) | charged
        return list(cells.values())

    def _as_seen(self, event: Event, before: set[int], known: set[int]) -> Event | None:
        if event.kind >= Happening.BEATEN:
            return None
        if event.kind in _UNANNOUNCED and not self._is_ours(event.actor):
            return None
        actor_seen, target_seen = event.actor in known, event.target in known | before
        if event.kind > Happening.RICOCHET:
            ours = self._is_ours(event.target)
            whole = actor_seen and (target_seen or event.target == NOBODY)
            return event if whole or (ours and event.kind != Happening.CHARGE) else None
        if target_seen:
            return event if actor_seen else event._replace(actor=NOBODY)
        blind = actor_seen and event.kind != Happening.RICOCHET
        return event._replace(target=NOBODY, amount=0, result=0) if blind else None

    def _find_works(self) -> None:
        """A breastwork stays on the player's field once any of their bodies has seen it."""
        record = self.world.record
        for number in set(range(record.work_count)) - self._works.keys():
            watchers = (self._body(body) for body in self._known if self._is_ours(body))
            work = record.works[number]
            if any(
                w.status != Status.GONE and sees_place(record, w, work.x, work.y) for w in watchers
            ):
                self._works[number] = self.surveyor.work(number)

    def _sightings(self, before: set[int], left: set[int]) -> list[str]:
        name, told = self.correspondent.name, []
        for body in sorted(self._known - before):
            enemy = self._body(body)
            if enemy.side != self.side and enemy.foe != NOBODY:
                nearest = self._body(enemy.foe)
                where = whereabouts(enemy.x - nearest.x, enemy.y - nearest.y)
                told.append(sentence(f"in sight: {name(body)}, {where} of {name(enemy.foe)}"))
        if lost := sorted(before - self._known - left):
            told.append(sentence(f"out of sight: {name(*lost)}"))
        return told

    def _decide(self) -> str:
        winner = self.world.record.score["winner"]
        word = {self.side: "Victory", 1 - self.side: "Defeat"}.get(winner, "A draw")
        self._verdict = f"{word}. {verdict(self.battle, self.world)}"
        return self._verdict
