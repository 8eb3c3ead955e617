"""Joins one process's tabs on a live game to its runner, and asks the workers for one."""

import asyncio
import secrets
import time
from contextlib import suppress
from enum import Enum, auto
from typing import Any, Protocol

from battles.base.problems import Busy
from battles.sockets import own_worker
from battles.sockets.game import Kind, Message, Request, Seat
from battles.sockets.guarded import busy, encode
from battles.sockets.relay import relay
from battles.sockets.runner import (
    HEARTBEAT,
    MAX_WAITING,
    NO_DATABASE,
    NO_RELAY,
    TOO_MANY,
)
from battles.sockets.runner_messages import (
    WORKERS,
    Declined,
    Delivery,
    FinalText,
    RunnerStarted,
    RunnerStopped,
    Subscribe,
    TabRequest,
    TryLater,
    Wanted,
    broadcast,
    parse,
)
from battles.sockets.threads import OUTAGES, in_thread

RUNNER_TIMEOUT = 2.5  # seconds without a delivery, after which the player is told
CLAIM_TIMEOUT = 1.5  # seconds in which any worker that is there claims a game, or declines it
NO_RUNNER = "The server that had this {} is not answering. It will be back in a moment, paused."
NO_WORKER = (
    "This site has no worker process to run the {}. It will go on as soon as its host starts one."
)

clients: dict[str, "RunnerClient"] = {}


class Tab(Protocol):
    id: str
    seat: Seat

    def queue(self, text: str) -> None: ...

    def queue_last(self, last: str | Busy) -> None:
        """Queues a message or a refusal, and then the closing of the socket."""


class State(Enum):
    NO_RUNNER = auto()  # none is known, so the client asks for one
    SUBSCRIBING = auto()  # there is one, which has yet to answer this subscription
    SUBSCRIBED = auto()  # requests are passed on; in the other states they are held


def client_for(kind: Kind[Any], id: str) -> "RunnerClient":
    group = kind.group(id)
    if group not in clients:
        clients[group] = RunnerClient(kind, id)
    return clients[group]


class RunnerClient:
    def __init__(self, kind: Kind[Any], id: str) -> None:
        self.kind, self.id, self.group = kind, id, kind.group(id)
        self.state = State.NO_RUNNER
        self._tabs: dict[str, Tab] = {}
        self._held: list[tuple[str, Request]] = []  # each with its tab's id
        self._subscription = secrets.token_hex(8)
        self._serial, self._delivered_at = 0, time.monotonic()  # of the last delivery
        self._runner_trouble = ""  # as the last delivery gave it
        self._search_trouble = ""  # why the last search for a runner failed
        self._free_since: float | None = None  # if no worker had the lease at the last search
        self._ever_served = False
        self._shown_trouble = ""  # what the tabs have been told
        self._wake = asyncio.Event()
        relay().listen(self.group, self._receive)
        self._task = asyncio.create_task(self._run())

    def join(self, tab: Tab) -> None:
        self._tabs[tab.id] = tab
        if self._shown_trouble:
            tab.queue(encode({"trouble": self._shown_trouble}))
        self._subscribe()
        self._wake.set()

    def leave(self, tab: Tab) -> None:
        if self._tabs.pop(tab.id, None):
            if not self._tabs:  # the runner drops a subscription without tabs
                self._forget_subscription()
            self._subscribe()
            self._wake.set()

    def submit(self, tab: Tab, request: Request) -> str:
        """Passes a request on to the runner. Gives the reason if it cannot."""
        if self._shown_trouble:
            return self._shown_trouble
        if len(self._held) >= MAX_WAITING:
            return TOO_MANY
        self._held.append((tab.id, request))
        self._send_held()
        return ""

    def _send_held(self) -> None:
        while self.state is State.SUBSCRIBED and self._held:
            tab, request = self._held.pop(0)
            self._send(TabRequest(subscription=self._subscription, tab=tab, request=request))

    def _subscribe(self) -> None:
        tabs = {id: tab.seat for id, tab in self._tabs.items()}
        self._send(Subscribe(subscription=self._subscription, process=relay().id, tabs=tabs))

    def _forget_subscription(self) -> None:
        self._serial = 0
        if self.state is State.SUBSCRIBED:
            self.state = State.SUBSCRIBING

    def _resubscribe(self) -> None:
        """Makes good a lost delivery: under a new id, every tab is told everything afresh."""
        old, self._subscription = self._subscription, secrets.token_hex(8)
        self._forget_subscription()
        self._subscribe()
        self._send(Subscribe(subscription=old, process=relay().id, tabs={}))

    def _send(self, message: Subscribe | TabRequest) -> None:
        broadcast(self.group, message)

    def _receive(self, relayed: Message) -> None:
        match message := parse(relayed):
            case RunnerStarted():
                self._subscribe()
            case RunnerStopped():
                self.state, self._serial = State.NO_RUNNER, 0
                self._wake.set()
            case Declined(closing=later) if self._unserved:
                self._close_tabs(busy(later.reason, later.retry_after))
            case Delivery() if message.subscription == self._subscription:
                if message.serial in (1, self._serial + 1):
                    self._accept(message)
                else:
                    self._resubscribe()

    def _accept(self, delivery: Delivery) -> None:
        self.state = State.SUBSCRIBED
        self._serial, self._delivered_at = delivery.serial, time.monotonic()
        self._runner_trouble, self._search_trouble = delivery.trouble, ""
        self._free_since, self._ever_served = None, True
        self._show_trouble()
        for each in delivery.texts:
            for id in self._tabs.keys() & each.tabs:
                self._tabs[id].queue(each.text)
        match delivery.closing:
            case FinalText() as final:
                self._close_tabs(final)
            case TryLater(reason=reason, retry_after=retry_after):
                self._close_tabs(busy(reason, retry_after))
        self._send_held()

    def _close_tabs(self, last: str | FinalText | Busy) -> None:
        self._held.clear()
        for tab in list(self._tabs.values()):
            tab.queue_last(last.text_for(tab.seat) if isinstance(last, FinalText) else last)
            self.leave(tab)

    @property
    def _runner_is_silent(self) -> bool:
        return time.monotonic() - self._delivered_at > RUNNER_TIMEOUT

    @property
    def _unserved(self) -> bool:
        return self.state is State.NO_RUNNER or self._runner_is_silent

    async def _run(self) -> None:
        search: asyncio.Task[None] | None = None
        try:
            while self._tabs or (search and not search.done()):
                self._wake.clear()
                if self._tabs:
                    self._start_own_worker()
                if self._tabs and self._unserved and (not search or search.done()):
                    search = asyncio.create_task(self._search())
                self._show_trouble()
                await self._wait()
                self._subscribe()
        finally:
            del clients[self.group]
            relay().ignore(self.group, self._receive)

    async def _wait(self) -> None:
        began, starting = time.monotonic(), own_worker.current and own_worker.current.starting
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT):
                await self._wake.wait()
        # A runner is not silent while this process stands still, or its first worker starts.
        now = time.monotonic()
        excused = now - began - (0 if starting and not self._ever_served else HEARTBEAT)
        self._delivered_at = min(now, self._delivered_at + max(0, excused))
        if starting:
            self._free_since = None

    def _start_own_worker(self) -> None:
        if own_worker.current:
            own_worker.current.start(when_ready=self._wake.set)

    async def _search(self) -> None:
        """Asks the workers to claim the game, unless one has."""
        try:
            free = await in_thread(self._is_free)
        except OUTAGES:
            self._search_trouble, self._free_since = NO_DATABASE, None
            return
        except self.kind.model.DoesNotExist:
            return self._close_tabs(encode({"stopped": f"This {self.kind.noun} has been deleted."}))
        now = time.monotonic()
        self._free_since = (self._free_since or now) if free and not relay().down else None
        unclaimed = now - (self._free_since or now) > CLAIM_TIMEOUT
        self._search_trouble = NO_WORKER if unclaimed else ""
        if free and self._tabs:
            broadcast(WORKERS, Wanted(noun=self.kind.noun, id=self.id))

    def _is_free(self) -> bool:
        if self.kind.model.free().filter(id=self.id).exists():
            return True
        self.kind.model.objects.values_list("id").get(id=self.id)
        return False

    def _show_trouble(self) -> None:
        trouble = self._runner_trouble
        if self._runner_is_silent:
            cause = NO_RELAY if relay().down else self._search_trouble or NO_RUNNER
            trouble = cause.format(self.kind.noun)
        if trouble == self._shown_trouble:
            return
        self._shown_trouble = trouble
        for tab in self._tabs.values():
            tab.queue(encode({"trouble": trouble}))
        if trouble:  # an order is never held for later, when it might be wrong
            for id, _ in self._held:
                if waiting := self._tabs.get(id):
                    waiting.queue(encode({"refusals": [trouble]}))
            self._held.clear()
