"""Pushes a stored fight over a WebSocket, a step at a time. docs/api.md describes the messages.

Each socket plays by itself. Only a host's play, pause and seek cross the channel layer.
"""

import asyncio
import time
from typing import Any, Literal

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from pydantic import BaseModel, Field, ValidationError

from battles.models import SavedBattle
from battles.owners import owner_with
from battles.rooms import Pace, Room

NO_SUCH_BATTLE = 4404
LONGEST_CUE = 1_024


class Cue(BaseModel, strict=True):
    """All that the viewer wants. Since each cue is whole, a new socket resumes from the last."""

    at: int = Field(0, ge=0)
    have: int = Field(0, ge=0)  # steps that it already holds
    playing: bool = False
    speed: float = Field(1, ge=0.25, le=64)
    cue: int = Field(0, ge=0, lt=2**53)  # echoed, to tell frames that an older cue caused
    # Without it, a viewer watches alone and is told nothing of the others.
    together: Literal["lead", "follow", "alone"] | None = None


class PlaybackConsumer(AsyncJsonWebsocketConsumer):
    steps: list[dict[str, Any]]
    room: Room | None = None
    player: asyncio.Task[None] | None = None
    cue = Cue()
    have = 0
    followed: Pace | None = None
    told: dict[str, Any] | None = None

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Without the library's wait for the database thread, which all sockets would queue for."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        id = self.scope["url_route"]["kwargs"]["id"]
        self.steps, owner = await database_sync_to_async(_load, thread_sensitive=False)(id)
        self.owns = bool(owner) and owner == owner_with(self.scope.get("cookies", {}))
        await self.accept()
        if not self.steps:
            await self.close(NO_SUCH_BATTLE)
            return
        self.room = Room.join(id, self)
        await self.channel_layer.group_add(self.room.group, self.channel_name)

    async def disconnect(self, code: int) -> None:
        self._stop()
        if self.room:
            self.room.leave(self)
            await self.channel_layer.group_discard(self.room.group, self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        raw = text_data or bytes_data or ""
        if len(raw) > LONGEST_CUE:
            return await self._refuse("", f"A cue may be at most {LONGEST_CUE:,} characters.")
        try:
            cue = Cue.model_validate_json(raw)
        except ValidationError as error:
            first = error.errors()[0]
            return await self._refuse(".".join(map(str, first["loc"])), f"{first['msg']}.")
        if cue.together == "lead" and not self.owns:
            return await self._refuse("together", "Only the battle’s owner can lead.")
        if self.room:
            await self._obey(self.room, cue)

    async def host_moved(self, message: dict[str, Any]) -> None:
        """The room has the host's latest, so a burst of seeks costs a viewer one frame."""
        if (lead := self._lead) and lead is not self.followed:
            await self.tell_room()
            self._follow(lead)

    async def tell_room(self) -> None:
        if not (self.room and self.cue.together):
            return
        role = "leading" if self.room.host is self else "following" if self._lead else "alone"
        news = {"watching": len(self.room.watchers), "led": bool(self.room.host), "role": role}
        if news != self.told:
            self.told = news
            await self.send_json({"cue": self.cue.cue, "room": news})

    async def _obey(self, room: Room, cue: Cue) -> None:
        self._stop()
        self.cue, self.have, self.told = cue, cue.have, None
        at = min(cue.at, len(self.steps) - 1)
        pace = Pace(at, cue.playing and at < len(self.steps) - 1, cue.speed, time.monotonic())
        if cue.together == "lead":
            room.take_lead(self, pace)
        else:
            room.stand_down(self)
        await self.tell_room()
        if lead := self._lead:
            self._follow(lead)
        else:
            self.player = asyncio.create_task(self._play(pace))

    @property
    def _lead(self) -> Pace | None:
        """What this viewer follows. A host follows too, once another of their tabs takes over."""
        if self.room and self.room.host is not self and self.cue.together in ("follow", "lead"):
            return self.room.lead
        return None

    def _follow(self, lead: Pace) -> None:
        self._stop()
        self.followed = lead
        self.player = asyncio.create_task(self._play(lead.caught_up(self.steps)))

    async def _play(self, pace: Pace) -> None:
        while True:
            news = {"from": self.have, "steps": self.steps[self.have : pace.at + 1]}
            frame = {"cue": self.cue.cue, "at": pace.at, "playing": pace.playing, **news}
            await self.send_json(frame | ({"speed": pace.speed} if self.cue.together else {}))
            self.have = max(self.have, pace.at + 1)
            if not pace.playing:
                return
            pace = pace.next(self.steps)
            await asyncio.sleep(pace.since - time.monotonic())

    def _stop(self) -> None:
        if self.player:
            self.player.cancel()

    async def _refuse(self, path: str, message: str) -> None:
        await self.send_json({"errors": [{"path": path, "message": message}]})


def _load(id: str) -> tuple[list[dict[str, Any]], str]:
    """Its steps and its owner."""
    saved = SavedBattle.objects.filter(id=id).first()
    return (saved.record["fight"]["steps"], saved.owner) if saved else ([], "")
