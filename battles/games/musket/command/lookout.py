"""What a player in command is told of the fight, in words."""

from collections.abc import Sequence
from typing import Any

from battles.engine.command import Dispatch, Order
from battles.engine.world import Event, World
from battles.games.musket.frames.setting import conditions, roster
from battles.games.musket.frames.side_view import SideView
from battles.games.musket.narration import OWNERS, verdict
from battles.games.musket.narration.orders import whereabouts, worded
from battles.games.musket.narration.sentences import EventWriter, clock, sentence
from battles.games.musket.narration.sky import sky_news
from battles.games.musket.options import MusketBattle
from battles.games.musket.place_words import covers
from battles.games.musket.rules.events import Happening, is_of_a_body
from battles.games.musket.rules.state import NOBODY, Status

_UNANNOUNCED = (Happening.OFFICER_FALLS, Happening.OUT_OF_ROUNDS, Happening.RESUPPLIED)
_OWNERS = {0: ("your", "the enemy’s"), 1: ("the enemy’s", "your"), None: OWNERS}
MELEE_REPORTS = 5  # seconds between them


class MusketLookout:
    def __init__(self, battle: MusketBattle, world: World, side: int | None) -> None:
        """With no `side` it serves spectators, from whom nothing is hidden."""
        self.battle, self.world, self.side = battle, world, side
        self.side_view = SideView(world, side)
        self.writer = EventWriter(roster(battle, world), _OWNERS[side], battle.map)
        self._blows: list[Event] = []
        self._verdict = ""

    def setting(self) -> dict[str, Any]:
        return self.side_view.setting(conditions(self.battle, self.world), self.battle.map)

    def view(self) -> dict[str, Any]:
        return self.side_view.view(self.writer.roster) | {"verdict": self._verdict}

    def acknowledge(self, order: Order) -> Dispatch:
        return Dispatch(clock(int(self.world.record.time)), worded(order, self.writer))

    def observe(self, events: Sequence[Event]) -> list[Dispatch]:
        before = self.side_view.known
        self.side_view.look(events, self.writer.sides)
        # One that has just left the field was seen to go, and one in a mêlée is seen in any case.
        left = {body for body in before if self._body(body).status == Status.GONE}
        seen = [
            e
            for event in events
            if (e := self._as_seen(event, before, self.side_view.known | left))
        ]
        time, writer = int(self.world.record.time), self.writer
        self._blows += [e for e in seen if e.kind in (Happening.MELEE, Happening.PRISONERS)]
        writer.covers = covers(self.world, seen)
        news = writer.fire(seen) + writer.villages(events) + sky_news(events)
        decided = any(event.kind in (Happening.BEATEN, Happening.TIME_UP) for event in events)
        # Blows are told before a break, and before captured guns go by their new side's name.
        if time % MELEE_REPORTS == 0 or decided or any(e.kind == Happening.BREAKS for e in seen):
            last = max((at for at, e in enumerate(seen) if e.kind == Happening.MELEE), default=0)
            news += [each._replace(at=last) for each in writer.melees(self._blows)]
            self._blows = []
        news = sorted([*news, *writer.deeds(seen)], key=lambda each: each.at)
        told = [(each.text, each.side) for each in news]
        told += [(text, None) for text in self._sightings(before, left)]
        if decided:
            told.append((self._decide(), None))
        return [Dispatch(clock(time), text, side) for text, side in told]

    def _body(self, index: int) -> Any:
        return self.world.record.bodies[index]

    def _is_ours(self, index: int) -> bool:
        return index != NOBODY and self.side in (None, self.writer.sides[index])

    def _as_seen(self, event: Event, before: set[int], known: set[int]) -> Event | None:
        if not is_of_a_body(event.kind):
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

    def _sightings(self, before: set[int], left: set[int]) -> list[str]:
        name, told = self.writer.name, []
        for body in sorted(self.side_view.known - before):
            enemy = self._body(body)
            if enemy.side != self.side and enemy.foe != NOBODY:
                nearest = self._body(enemy.foe)
                where = whereabouts(enemy.x - nearest.x, enemy.y - nearest.y)
                told.append(sentence(f"in sight: {name(body)}, {where} of {name(enemy.foe)}"))
        if lost := sorted(before - self.side_view.known - left):
            told.append(sentence(f"out of sight: {name(*lost)}"))
        return told

    def _decide(self) -> str:
        self._verdict = verdict(self.battle, self.world)
        if self.side is not None:
            winner = self.world.record.score["winner"]
            word = {self.side: "Victory", 1 - self.side: "Defeat"}.get(winner, "A draw")
            self._verdict = f"{word}. {self._verdict}"
        return self._verdict
