"""The socket on which a player fights a war. docs/reference/sockets.md has the messages."""

from dataclasses import asdict
from typing import Any

from django.urls import reverse

from battles.base.problems import Problem, Refusal
from battles.conquest import saving
from battles.conquest.saving import PLAYER
from battles.games.musket.conquest.public import WarLookout, advance, appoint, give
from battles.models import SavedWar
from battles.sockets.game import Kind, Message, Seat
from battles.sockets.owner_consumer import OwnerConsumer


class LiveWar:
    step_seconds = 1.0

    def __init__(self, saved: SavedWar) -> None:
        self.id, self.war = saved.id, saving.resume(saved)
        self.lookout = WarLookout(self.war, PLAYER)
        self._alerts = self.war.state.powers[PLAYER].alerts
        self._last_sent = self._last_alert
        self._shots: list[list[int]] = []

    @property
    def over(self) -> bool:
        return self.war.state.ending is not None

    @property
    def tick(self) -> int:
        return self.war.tick

    def advance(self) -> None:
        self.lookout.observe(advance(self.war))
        self._shots += self.lookout.side_view.shots

    def commands(self, seat: int) -> bool:
        return self.war.state.powers[seat].commander is None

    def hand_over(self, seat: int) -> None:
        appoint(self.war, seat, "standard")

    def give(self, seat: int, order: Message) -> list[str]:
        return give(self.war, seat, order)

    def answer(self, seat: int, question: Message) -> Message:
        match question:
            case {"sites": str(slug)}:
                return self.lookout.sites(slug)
        raise Refusal(Problem("", "Ask for the “sites” of a building, by its slug."))

    def report(self, seat: Seat) -> Message:
        news, self._last_sent = self._alerts_after(self._last_sent), self._last_alert
        view, self._shots = self.lookout.view() | {"shots": self._shots}, []
        return {"tick": self.war.tick, "view": view, "dispatches": news}

    def welcome(self, seat: Seat) -> Message:
        return {"setting": self.lookout.setting(), "dispatches": self._alerts_after(0)}

    def snapshot(self) -> dict[str, Any]:
        return saving.progress(self.war)

    def conclude(self) -> None:
        """Its row, once kept, is all that its report needs."""

    def last_word(self, seat: Seat) -> Message:
        return {"url": reverse("war-report", args=[self.id])}

    @property
    def _last_alert(self) -> int:
        return self._alerts[-1].id if self._alerts else 0

    def _alerts_after(self, id: int) -> list[Message]:
        return [asdict(alert) for alert in self._alerts if alert.id > id]


def _ending(saved: SavedWar, seat: Seat) -> Message | None:
    return {"url": saved.get_absolute_url()} if saved.ending else None


class WarConsumer(OwnerConsumer):
    kind = Kind(
        model=SavedWar,
        noun="war",
        resume=LiveWar,
        ending=_ending,
        keep_every=10,
        most_unkept_steps=10,
        reports_a_second=5,
    )
