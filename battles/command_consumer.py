"""The socket on which a player commands a fight. docs/musket.md describes the messages."""

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from pydantic import ValidationError

from battles.command_post import CommandPost, Message, Request, post_for
from battles.engine.problems import printable
from battles.models import CommandedFight
from battles.owners import owner_with

NO_SUCH_FIGHT = 4404
LONGEST_REQUEST = 4_096


class CommandConsumer(AsyncJsonWebsocketConsumer):
    post: CommandPost | None = None

    async def connect(self) -> None:
        id, owner = self.scope["url_route"]["kwargs"]["id"], owner_with(self.scope["cookies"])
        owned = CommandedFight.objects.filter(id=id, owner=owner)
        found = owner and await database_sync_to_async(owned.exists, thread_sensitive=False)()
        await self.accept()
        if found:
            self.post = post_for(id)
            self.post.join(self._tell)
        else:
            await self.close(NO_SUCH_FIGHT)

    async def disconnect(self, code: int) -> None:
        if self.post:
            self.post.leave(self._tell)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.post and (refusal := self._pass_on(self.post, text_data or bytes_data or "")):
            await self.send_json({"refusals": [refusal]})

    def _pass_on(self, post: CommandPost, raw: str | bytes) -> str:
        if len(raw) > LONGEST_REQUEST:
            return f"That message is too long: the limit is {LONGEST_REQUEST:,} characters."
        try:
            request = Request.model_validate_json(raw)
        except ValidationError as error:
            first = error.errors()[0]
            where = "".join(f"{printable(part)}: " for part in first["loc"])
            return f"That message makes no sense ({where}{first['msg']})."
        return "" if post.ask(self._tell, request) else "Too many orders at once. Try again."

    async def _tell(self, message: Message) -> None:
        await self.send_json(message, close="url" in message or "stopped" in message)
