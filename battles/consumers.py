"""Pushes a stored fight over a WebSocket, a step at a time. docs/api.md describes the messages."""

import asyncio
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from pydantic import BaseModel, Field, ValidationError

from battles.models import SavedBattle

NO_SUCH_BATTLE = 4404


class Cue(BaseModel, strict=True):
    """All that the viewer wants. Since each cue is whole, a new socket resumes from the last."""

    at: int = Field(0, ge=0)
    have: int = Field(0, ge=0)  # steps that it already holds
    playing: bool = False
    speed: float = Field(1, ge=0.25, le=64)
    cue: int = Field(0, ge=0, lt=2**53)  # echoed, to tell frames that an older cue caused


class PlaybackConsumer(AsyncJsonWebsocketConsumer):
    steps: list[dict[str, Any]]
    player: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        load = database_sync_to_async(_steps_of, thread_sensitive=False)
        self.steps = await load(self.scope["url_route"]["kwargs"]["id"])
        await self.accept()
        if not self.steps:
            await self.close(NO_SUCH_BATTLE)

    async def disconnect(self, code: int) -> None:
        self._stop()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            cue = Cue.model_validate_json(text_data or bytes_data or "")
        except ValidationError as error:
            first = error.errors()[0]
            path = ".".join(map(str, first["loc"]))
            await self.send_json({"errors": [{"path": path, "message": f"{first['msg']}."}]})
            return
        self._stop()
        if self.steps:
            self.player = asyncio.create_task(self._play(cue))

    async def _play(self, cue: Cue) -> None:
        last, have = len(self.steps) - 1, cue.have
        for at in range(min(cue.at, last), last + 1):
            playing = cue.playing and at < last
            news = {"from": have, "steps": self.steps[have : at + 1]}
            await self.send_json({"cue": cue.cue, "at": at, "playing": playing, **news})
            if not playing:
                return
            have = max(have, at + 1)
            await asyncio.sleep(self.steps[at]["seconds"] / cue.speed)

    def _stop(self) -> None:
        if self.player:
            self.player.cancel()


def _steps_of(id: str) -> list[dict[str, Any]]:
    saved = SavedBattle.objects.filter(id=id).first()
    return saved.record["fight"]["steps"] if saved else []
