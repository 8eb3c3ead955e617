"""Who is at a live game and what each player has chosen, and so whether it runs and how fast."""

import math
import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from battles.models.seated import Seated
from battles.sockets.game import LiveGame, Message, Request

HAND_OVER_AFTER = 120.0  # seconds that one player must have waited for the other


@dataclass
class Player:
    speed: float
    show: bool = False  # agrees that spectators see everything
    away: float = 0.0  # seconds for which the other has waited, since this one was last here
    here: bool = False
    ready: bool = False


class Seating:
    def __init__(self, row: Seated, game: LiveGame, usual_speed: float) -> None:
        self._row, self._game, self.for_two = row, game, row.for_two
        kept = row.seating or [{"speed": usual_speed}] * len(row.players)
        self.players = {seat: Player(**each) for seat, each in zip(row.players, kept, strict=True)}
        self._counted_at = time.monotonic()

    @property
    def playing(self) -> bool:
        return all(player.ready for player in self._deciding)

    @property
    def speed(self) -> float:
        return min(player.speed for player in self._deciding)

    @property
    def shown(self) -> bool:
        """Whether spectators see the field."""
        return all(player.show for player in self.players.values())

    @property
    def abandoned(self) -> list[int]:
        """The seats that await a commander, since their players have left for good."""
        return [
            seat for seat in self.players if self._row.has_left(seat) and self._game.commands(seat)
        ]

    def attend(self, here: Collection[int | None]) -> None:
        """Takes in which seats have a tab open."""
        now = time.monotonic()
        waited, self._counted_at = now - self._counted_at, now
        for seat in filter(self._is_awaited, self.players):
            self.players[seat].away = min(self.players[seat].away + waited, HAND_OVER_AFTER)
        for seat, player in self.players.items():
            player.here = seat in here
            player.ready &= player.here
            player.away = 0.0 if player.here else player.away
            player.show &= not self._row.has_left(seat)

    def pause(self, seats: Collection[int | None]) -> None:
        for seat, player in self.players.items():
            player.ready &= seat not in seats

    def choose(self, seat: int, request: Request) -> None:
        player = self.players[seat]
        if request.playing is not None:
            player.ready = request.playing and player.here
        if request.show is not None:
            player.show = request.show and self.for_two
        player.speed = request.speed or player.speed

    def objection_to_hand_over(self, asker: int) -> str:
        """Why the other side cannot go to a commander now, if it cannot."""
        seat = 1 - asker
        if seat not in self.players or not self._game.commands(seat):
            return "A commander has the other side already."
        if not self._row.accepted:
            return "Nobody has accepted the invitation yet."
        if self.players[seat].here:
            return "The other player is here."
        if seconds := self._seconds_left(seat):
            return f"The other player has {seconds} s more in which to come back."
        return ""

    def report(self) -> list[Message]:
        return [
            {
                "taken": self._row.accepted or seat == self._row.host_seat,
                "here": player.here,
                "ready": player.ready,
                "speed": player.speed,
                "show": player.show,
                "commander": not self._game.commands(seat),
                "hand_over_in": self._seconds_left(seat) if self._is_awaited(seat) else None,
            }
            for seat, player in self.players.items()
        ]

    def snapshot(self) -> list[dict[str, Any]] | None:
        """For the row. Readiness is left out, since a game always comes back paused."""
        if not self.for_two:
            return None
        return [
            {"speed": player.speed, "show": player.show, "away": int(player.away)}
            for player in self.players.values()
        ]

    @property
    def _deciding(self) -> list[Player]:
        """Those with a side of their own; failing them, whoever is here to watch it out."""
        players = self.players
        return (
            [player for seat, player in players.items() if self._game.commands(seat)]
            or [player for player in players.values() if player.here]
            or list(players.values())
        )

    def _is_awaited(self, seat: int) -> bool:
        absent = self._row.accepted and not self.players[seat].here
        return absent and self.players[1 - seat].here and self._game.commands(seat)

    def _seconds_left(self, seat: int) -> int:
        return max(0, math.ceil(HAND_OVER_AFTER - self.players[seat].away))
