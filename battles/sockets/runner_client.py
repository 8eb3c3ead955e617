"""Joins one process's tabs on a live game to its runner, and starts a runner if there is none."""

import asyncio
import secrets
import time
from contextlib import suppress
from enum import Enum, auto
from typing import Any, Protocol

from battles.base.problems import Busy
from battles.models.seated import Seated, running_for
from battles.sockets.game import Kind, Message, Request, Seat
from battles.sockets.guarded import busy, encode
from battles.sockets.relay import relay
from battles.sockets.runner import (
    HEARTBEAT,
    MAX_WAITING,
    NO_DATABASE,
    NO_RELAY,
    TOO_MANY,
    Runner,
    runners,
)
from battles.sockets.runner_messages import (
    Delivery,
    FinalText,
    RunnerStarted,
    RunnerStopped,
    Subscribe,
    TabRequest,
    TryLater,
    parse,
    send,
)
from battles.sockets.threads import OUTAGES, in_thread

MAX_LIVE = 32  # games that one server process runs
MAX_LIVE_AN_OWNER = 6  # on all servers
RUNNER_TIMEOUT = 2.5  # seconds without a delivery, after which the player is told
NO_RUNNER = "The server that had this {} is not answering. It will be back in a moment, paused."

clients: dict[str, "RunnerClient"] = {}


class Tab(Protocol):
    id: str
    seat: Seat

    def queue(self, text: str) -> None: ...

    def queue_last(self, last: str | Busy) -> None:
        """Queues a message or a refusal, and then the closing of the socket."""


class State(Enum):
    NO_RUNNER = auto()  # none is known, so the client tries for the lease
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
        self._claim_trouble = ""  # why the last claim of the lease failed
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
        send(self.group, message, local=self.group in runners)

    def _receive(self, relayed: Message) -> None:
        match message := parse(relayed):
            case RunnerStarted():
                self._subscribe()
            case RunnerStopped():
                self.state, self._serial = State.NO_RUNNER, 0
                self._wake.set()
            case Delivery() if message.subscription == self._subscription:
                if message.serial in (1, self._serial + 1):
                    self._accept(message)
                else:
                    self._resubscribe()

    def _accept(self, delivery: Delivery) -> None:
        self.state = State.SUBSCRIBED
        self._serial, self._delivered_at = delivery.serial, time.monotonic()
        self._runner_trouble, self._claim_trouble = delivery.trouble, ""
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

    async def _run(self) -> None:
        claim: asyncio.Task[None] | None = None
        try:
            while self._tabs or (claim and not claim.done()):
                self._wake.clear()
                unserved = self.state is State.NO_RUNNER or self._runner_is_silent
                claiming = claim and not claim.done()
                if self._tabs and unserved and not claiming and self.group not in runners:
                    claim = asyncio.create_task(self._claim())
                self._show_trouble()
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT):
                        await self._wake.wait()
                self._subscribe()
        finally:
            del clients[self.group]
            relay().ignore(self.group, self._receive)

    async def _claim(self) -> None:
        try:
            row = await in_thread(self._lease)
        except OUTAGES:
            self._claim_trouble = NO_DATABASE
            return
        except Busy as refusal:
            return self._close_tabs(refusal)
        except self.kind.model.DoesNotExist:
            return self._close_tabs(encode({"stopped": f"This {self.kind.noun} has been deleted."}))
        self._claim_trouble = ""
        if row:
            Runner(self.kind, row)

    def _lease(self) -> Seated | None:
        model = self.kind.model
        owner = model.objects.values_list("owner", flat=True).get(id=self.id)
        if not model.free().filter(id=self.id).exists():
            return None
        if len(runners) >= MAX_LIVE:
            raise busy("The server is running all the battles it can. This page will try again.")
        if running_for(owner) >= MAX_LIVE_AN_OWNER:
            raise busy(
                f"You have {MAX_LIVE_AN_OWNER} live battles open, which is the limit. "
                "Close one, and this page will go on.",
                retry_after=5,
            )
        row: Seated | None = model.claim(self.id)
        return row

    def _show_trouble(self) -> None:
        trouble = self._runner_trouble
        if self._runner_is_silent and self.group not in runners:
            cause = NO_RELAY if relay().down else self._claim_trouble or NO_RUNNER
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
