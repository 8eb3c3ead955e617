"""The socket on which a player plays a live game, or a spectator watches it.

docs/reference/sockets.md describes the messages.
"""

import asyncio
import secrets
from typing import Any, ClassVar

from pydantic import ValidationError

from battles.accounts.owners import owner_of_socket
from battles.base.problems import Busy, printable
from battles.sockets.game import Kind, Message, Request, Seat
from battles.sockets.guarded import GuardedConsumer
from battles.sockets.runner_client import RunnerClient, client_for
from battles.sockets.threads import in_lookup_thread

LONGEST_REQUEST = 4_096
MAX_UNSENT = 1_000  # messages, under a server whose `send` waits for the reader
ONLY_WATCHING = "A spectator can only watch."


class OwnerConsumer(GuardedConsumer):
    kind: ClassVar[Kind[Any]]
    longest_message = LONGEST_REQUEST
    client: RunnerClient | None = None
    seat: Seat = None

    async def enter(self, id: str) -> bool:
        """A spectator's route has the game's `watch_token` in place of its id."""
        if self.scope["url_route"]["kwargs"].get("watching"):
            if not (id := await in_lookup_thread(self._watched, id)):
                return False
        else:
            self.seat = await in_lookup_thread(self._seat_in, id)
            if self.seat is None:
                return False
        self.id = secrets.token_hex(8)
        self._unsent: asyncio.Queue[str | Busy | None] = asyncio.Queue()
        self._sender = asyncio.create_task(self._send_in_turn())
        self.client = client_for(self.kind, id)
        self.client.join(self)
        return True

    def leave(self) -> None:
        if self.client:
            self.client.leave(self)
            self._sender.cancel()

    async def handle(self, raw: str | bytes) -> None:
        if self.seat is None:
            return await self.refuse(ONLY_WATCHING)
        try:
            request = Request.model_validate_json(raw)
        except ValidationError as error:
            first = error.errors()[0]
            where = "".join(f"{printable(part)}: " for part in first["loc"])
            reason = first["msg"].removeprefix("Value error, ")
            return await self.refuse(f"That message makes no sense ({where}{reason}).")
        if self.client and (refusal := self.client.submit(self, request)):
            await self.refuse(refusal)

    def refusal(self, text: str) -> Message:
        return {"refusals": [text]}

    def queue(self, text: str) -> None:
        if self._unsent.qsize() <= MAX_UNSENT:
            self._unsent.put_nowait(text if self._unsent.qsize() < MAX_UNSENT else None)

    def queue_last(self, last: str | Busy) -> None:
        self._unsent.put_nowait(last)
        self._unsent.put_nowait(None)

    async def _send_in_turn(self) -> None:
        while item := await self._unsent.get():
            await (self.refuse_for_now(item) if isinstance(item, Busy) else self.send_text(item))
        await self.end()

    def _seat_in(self, id: str) -> Seat:
        seat: Seat = self.kind.model.seat_in(id, owner_of_socket(self.scope))
        return seat

    def _watched(self, token: str) -> str:
        ids = self.kind.model.objects.filter(watch_token=token).values_list("id", flat=True)
        return ids.first() or ""
