"""The socket on which a war is fought. docs/reference/sockets.md has the messages."""

from collections import deque
from dataclasses import asdict
from typing import Any

from django.urls import reverse

from battles.base.problems import Problem, Refusal
from battles.conquest import saving
from battles.engine.command import HAND_OVER
from battles.games.musket.conquest.public import (
    Level,
    War,
    WarLookout,
    advance,
    appoint,
    every_shot,
    give,
    whole_view,
)
from battles.models import SavedWar
from battles.sockets.game import Kind, Message, Seat
from battles.sockets.owner_consumer import OwnerConsumer

STAND_IN: Level = "standard"  # who takes a side that is handed over
MOST_SHOTS = 500  # kept for spectators, of whom there may be none to send them to


class SideReports:
    """What one player has yet to be sent."""

    def __init__(self, war: War, side: int) -> None:
        self.lookout = WarLookout(war, side)
        self.shots: list[list[int]] = []
        self._alerts = war.state.powers[side].alerts
        self._last_sent = self._last_alert

    def report(self) -> Message:
        news, self._last_sent = self._alerts_after(self._last_sent), self._last_alert
        view, self.shots = self.lookout.view() | {"shots": self.shots}, []
        return {"view": view, "dispatches": news}

    def welcome(self) -> Message:
        return {"setting": self.lookout.setting(), "dispatches": self._alerts_after(0)}

    @property
    def _last_alert(self) -> int:
        return self._alerts[-1].id if self._alerts else 0

    def _alerts_after(self, id: int) -> list[Message]:
        return [asdict(alert) for alert in self._alerts if alert.id > id]


class LiveWar:
    step_seconds = 1.0

    def __init__(self, saved: SavedWar) -> None:
        self.saved, self.war = saved, saving.resume(saved)
        self.sides = [SideReports(self.war, seat) for seat in saved.players]
        self._lookouts = [side.lookout for side in self.sides]
        self._every_shot: deque[list[int]] = deque(maxlen=MOST_SHOTS)

    @property
    def over(self) -> bool:
        return self.war.state.ending is not None

    @property
    def tick(self) -> int:
        return self.war.tick

    def advance(self) -> None:
        events = advance(self.war)
        for side in self.sides:
            side.lookout.observe(events)
            side.shots += side.lookout.side_view.shots
        if events and self.saved.for_two:
            self._every_shot += every_shot(self._lookouts)

    def commands(self, seat: int) -> bool:
        return self.war.state.powers[seat].commander is None

    def hand_over(self, seat: int) -> None:
        appoint(self.war, seat, STAND_IN)

    def give(self, seat: int, order: Message) -> list[str]:
        if not self.commands(seat):
            return ["A commander has your side."]
        if order != {"kind": HAND_OVER} or self.over:
            return give(self.war, seat, order)
        if not (self.saved.accepted and self.commands(1 - seat)):
            return ["A side can be handed over only while a friend has the other."]
        self.hand_over(seat)
        return []

    def answer(self, seat: int, question: Message) -> Message:
        match question:
            case {"sites": str(slug)}:
                return self._lookouts[seat].sites(slug)
        raise Refusal(Problem("", "Ask for the “sites” of a building, by its slug."))

    def report(self, seat: Seat) -> Message:
        if seat is not None:
            return {"tick": self.tick} | self.sides[seat].report()
        view = whole_view(self._lookouts) | {"shots": list(self._every_shot)}
        self._every_shot.clear()
        return {"tick": self.tick, "view": view, "dispatches": []}

    def welcome(self, seat: Seat) -> Message:
        if seat is not None:
            return self.sides[seat].welcome()
        return {"setting": self._lookouts[0].setting() | {"side": None}}

    def snapshot(self) -> dict[str, Any]:
        return saving.progress(self.war)

    def conclude(self) -> None:
        """Its row, once kept, is all that its report needs."""

    def last_word(self, seat: Seat) -> Message:
        return _report_for(self.saved, seat)


def _report_for(saved: SavedWar, seat: Seat) -> Message:
    if seat is None and saved.for_two:
        return {"url": reverse("spectate", args=[saved.watch_token])}
    return {"url": reverse("war-report", args=[saved.id])}


class WarConsumer(OwnerConsumer):
    kind = Kind(
        model=SavedWar,
        noun="war",
        resume=LiveWar,
        ending=lambda saved, seat: _report_for(saved, seat) if saved.ending else None,
        keep_every=10,
        most_unkept_steps=10,
        reports_a_second=5,
    )
