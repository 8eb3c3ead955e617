"""Closes a socket whose owner changes, since it keeps the cookies that it opened with."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from channels.db import database_sync_to_async
from django.conf import settings
from django.db import DatabaseError, InterfaceError

from battles.accounts.owners import owner_of_socket
from battles.models.seated import Seated

Message = dict[str, Any]
Scope = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]

ASK_AGAIN_AFTER = 1.0  # seconds
LONGEST_HOLD = 0.25  # seconds that a message to the page waits, since it may tell of an outage
OWNER_CHANGED = 4401  # the pages then connect again, with the cookies that they have now


def while_owning(model: type[Seated], application: Application) -> Application:
    """Wraps a private socket, to close it once its visitor has lost their seat in the game."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        def seat() -> list[int | None]:
            id = scope["url_route"]["kwargs"]["id"]
            return [model.seat_in(id, owner_of_socket(scope))]  # a bare None means not yet asked

        socket = _RecheckedSocket(seat, receive, send, private=True)
        await application(scope, socket.receive, socket.send)

    return wrapped


def while_signed_in(application: Application) -> Application:
    """Wraps a public socket on which an owner can do more, to close it when they sign out."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        if settings.SESSION_COOKIE_NAME in scope["cookies"]:
            socket = _RecheckedSocket(lambda: owner_of_socket(scope), receive, send, private=False)
            receive, send = socket.receive, socket.send
        await application(scope, receive, send)

    return wrapped


class _RecheckedSocket:
    """Passes messages on until `access` gives another answer than it gave at first."""

    def __init__(
        self, access: Callable[[], object], receive: Receive, send: Send, private: bool
    ) -> None:
        self._access = database_sync_to_async(access, thread_sensitive=False)
        self._receive, self._send, self._private = receive, send, private
        self._first: object = None
        self._asked_at = 0.0
        self._asking: asyncio.Task[None] | None = None
        self._closed = False

    async def receive(self) -> Message:
        while True:
            message = await self._receive()
            if message["type"] == "websocket.disconnect":
                self._closed = True
                return message
            if asking := self._ask_if_due():
                await asking
            if not self._closed:
                return message

    async def send(self, message: Message) -> None:
        private = self._private and message["type"] == "websocket.send"
        if private and (asking := self._ask_if_due()):
            hold = max(0, self._asked_at + LONGEST_HOLD - time.monotonic())
            await asyncio.wait([asking], timeout=hold)
        if not self._closed:
            self._closed = message["type"] == "websocket.close"
            await self._send(message)

    def _ask_if_due(self) -> asyncio.Task[None] | None:
        """The question that is awaiting its answer, if any."""
        if self._asking and not self._asking.done():
            return self._asking
        fresh = self._first is not None and time.monotonic() - self._asked_at < ASK_AGAIN_AFTER
        if fresh or self._closed:
            return None
        self._asked_at, self._asking = time.monotonic(), asyncio.create_task(self._ask())
        return self._asking

    async def _ask(self) -> None:
        # While the database is away nothing can change, and the consumer tells the page itself.
        with suppress(DatabaseError, InterfaceError):
            now = await self._access()
            if self._first is None:
                self._first = now
            elif now != self._first:
                await self.send({"type": "websocket.close", "code": OWNER_CHANGED})
