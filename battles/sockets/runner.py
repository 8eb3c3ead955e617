"""Runs a live game in the one worker that holds its lease, for tabs on any server.

One task alone touches the game, in a thread, so orders fall cleanly between steps.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from battles.base.problems import Busy, Crowded, Refusal
from battles.models.leased import LeaseLostError
from battles.models.seated import SEATS, Seated
from battles.sockets.clock import Clock
from battles.sockets.game import Kind, LiveGame, Message, Request, Seat
from battles.sockets.guarded import encode
from battles.sockets.relay import relay
from battles.sockets.reports import final_text, write_reports
from battles.sockets.runner_messages import (
    Closing,
    FinalText,
    RunnerStarted,
    RunnerStopped,
    Subscribe,
    TabRequest,
    TryLater,
    broadcast,
    parse,
)
from battles.sockets.seating import Seating
from battles.sockets.subscriptions import Subscriptions
from battles.sockets.threads import OUTAGES, Result, in_thread
from battles.sockets.turns import LONGEST_TURN, Share, turns

HEARTBEAT = 1.0  # seconds between renewals of the lease, and between signs of life
SLOW_DATABASE = 3.0  # seconds without a renewal that count as an outage
FIRST_TAB_TIMEOUT = 2.0  # seconds for the client that wanted the game to subscribe
MAX_WAITING = 64  # requests from one seat
TOO_MANY = "Too many orders at once. Try again."
NO_DATABASE = "The server cannot use its database, so the {} is paused until it can."
NO_RELAY = "The servers cannot reach each other, so the {} is paused until they can."
logger = logging.getLogger(__name__)

runners: dict[str, "Runner"] = {}


class State(Enum):
    """Only a serving runner takes messages. Otherwise clients wait for the next runner."""

    SERVING = auto()  # from loading the game to concluding it
    CLOSING = auto()  # every tab has left or the worker is stopping, and the game is being kept
    LEASE_LOST = auto()  # another process has the row, or it has been deleted


@dataclass
class Unkept:
    """How far the game has moved on since it was last written to its row."""

    changed: bool = False  # by a step or an order
    steps: int = 0
    since: float = field(default_factory=time.monotonic)


@dataclass
class DatabaseHealth:
    write_failed: bool = False  # and none has succeeded since
    unrenewed: float = 0.0  # seconds for which the lease has waited to be renewed
    # Loading compiled rules can starve every other thread, so the wait is not counted meanwhile.
    calculating: bool = False

    @property
    def down(self) -> bool:
        return self.write_failed or self.unrenewed > SLOW_DATABASE


class Runner:
    game: LiveGame
    clock: Clock
    seating: Seating

    def __init__(self, kind: Kind[Any], row: Seated) -> None:
        self.kind, self.row, self.group = kind, row, kind.group(row.id)
        self.state = State.SERVING
        self.subscriptions = Subscriptions(self.group)
        self._requests: list[tuple[int, TabRequest]] = []  # each with its seat
        self._told: object = None  # how the seats stood in the last report
        self._unkept = Unkept()
        self._database = DatabaseHealth()
        self._pause_due = False  # trouble has begun or ended since the tabs were last answered
        self._wake = asyncio.Event()
        self._turns, self._share = turns(), Share(self._wake)
        runners[self.group] = self
        relay().listen(self.group, self._receive)
        broadcast(self.group, RunnerStarted())
        self._task = asyncio.create_task(self._run())

    def stop(self) -> asyncio.Task[None]:
        """Leaves its tabs to another runner. The task ends once the game is kept and released."""
        if self.state is State.SERVING:
            self.state = State.CLOSING
        self.subscriptions.by_id.clear()
        self._requests.clear()
        self._wake.set()
        return self._task

    def _receive(self, relayed: Message) -> None:
        if self.state is not State.SERVING:
            return
        match message := parse(relayed):
            case Subscribe():
                self.subscriptions.update(message)
            case TabRequest():
                seat = self.subscriptions.seat_of(message.subscription, message.tab)
                if seat is None:
                    return
                if sum(each == seat for each, _ in self._requests) < MAX_WAITING:
                    self._requests.append((seat, message))
                else:
                    self.subscriptions.reply(message.tab, encode({"refusals": [TOO_MANY]}))
            case _:
                return
        self._wake.set()

    async def _run(self) -> None:
        timers = [asyncio.create_task(timer()) for timer in (self._renew, self._heartbeat)]
        try:
            closing = await self._play_safely()
            with suppress(LeaseLostError, *OUTAGES):  # then it runs out by itself
                await in_thread(self.row.release)
        finally:
            for timer in timers:
                timer.cancel()
            del runners[self.group]
            relay().ignore(self.group, self._receive)
        if closing:
            self.subscriptions.close(closing)
        broadcast(self.group, RunnerStopped())

    async def _play_safely(self) -> Closing | None:
        """How to close the tabs. With None they stay open, and their clients ask for a runner."""
        try:
            return await self._play() if await self._first_tab() else None
        except LeaseLostError:
            return None
        except OUTAGES:
            await self._wait_for_database()
            return None
        except (Busy, Crowded) as refusal:
            return TryLater(reason=str(refusal), retry_after=refusal.retry_after)
        except Refusal as refusal:
            return FinalText(text=encode({"stopped": str(refusal)}))
        except Exception:
            logger.exception("The live game %s failed.", self.group)
            fault = f"The {self.kind.noun} stopped on a fault. Reload the page to go on."
            return FinalText(text=encode({"stopped": fault}))

    async def _first_tab(self) -> bool:
        """False if the tabs that wanted the game have left."""
        with suppress(TimeoutError):
            async with asyncio.timeout(FIRST_TAB_TIMEOUT):
                while not self.subscriptions.by_id and self.state is State.SERVING:
                    self._wake.clear()
                    await self._wake.wait()
        return bool(self.subscriptions.by_id)

    async def _play(self) -> FinalText | None:
        """The game's last message, or None if every tab leaves before it is over."""
        if ending := await in_thread(final_text, lambda seat: self.kind.ending(self.row, seat)):
            return ending
        self.game = await self._calculate(self.kind.resume, self.row)
        self.clock = Clock(
            self.kind.usual_speed, self.game.step_seconds, self.kind.reports_a_second
        )
        self.seating = Seating(self.row, self.game, self.kind.usual_speed)
        while not self.game.over and (self.subscriptions.by_id or self._requests):
            await self._take_turn()
        if not self.game.over:
            self.state = State.CLOSING
        await self._keep()
        if not self.game.over:
            return None
        await in_thread(self.game.conclude)
        return await in_thread(final_text, self.game.last_word)

    async def _take_turn(self) -> None:
        """Answers whatever is waiting, and takes the steps that are due."""
        if not self._wake.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(self.clock.wait):
                    await self._wake.wait()
        self._wake.clear()
        if self.state is State.LEASE_LOST:
            raise LeaseLostError
        self.seating.attend(self.subscriptions.seats)
        changed = self.subscriptions.newcomers or self._standing() != self._told
        if self._requests or self._pause_due or changed or self.seating.abandoned:
            await self._answer_all()
        if self.subscriptions.by_id and not self.game.over and await self._step():
            await self._report()
        if time.monotonic() - self._unkept.since > self.kind.keep_every:
            await self._keep()

    def _standing(self) -> object:
        """What calls for a report when it changes. Pages count the seconds to a hand-over."""
        seats = [
            each | {"hand_over_in": each["hand_over_in"] == 0} for each in self.seating.report()
        ]
        return seats, self.subscriptions.seats.count(None)

    async def _step(self) -> bool:
        """Takes any steps that are due, unless a request comes before the game's turn does."""
        if not self.clock.due:
            return False
        async with self._turns.turn(self._share) as granted:
            if not granted or self.subscriptions.trouble or self._pause_due:
                return False
            self.clock.count(await self._calculate(self._advance, self.clock.take_steps()))
        return True

    def _advance(self, steps: int) -> int:
        """Gives how many it took. It leaves the rest if it is keeping other games waiting."""
        began, taken = time.monotonic(), 0
        while taken < steps and not self.game.over:
            self.game.advance()
            self._unkept.changed = True
            self._unkept.steps += 1
            taken += 1
            if self._turns.crowded and time.monotonic() - began > LONGEST_TURN:
                break
        return taken

    async def _answer_all(self) -> None:
        waiting, self._requests = self._requests, []
        requests = [each.request for _, each in waiting]
        troubled, self._pause_due = self._pause_due, False
        # Whoever has just arrived needs a moment to read the field.
        newcomers = self.subscriptions.newcomers
        self.seating.pause(SEATS if troubled else newcomers)
        shown = self.seating.shown
        for seat, each in waiting:
            self.seating.choose(seat, each.request)
        if self.seating.shown and not shown:
            self.subscriptions.welcome_again(None)
            newcomers.add(None)
        abandoned = self.seating.abandoned
        replies = await in_thread(self._answer, waiting, abandoned) if waiting or abandoned else []
        self.clock.set(self.seating.playing, self.seating.speed)
        only_questions = all(request == Request(ask=request.ask) for request in requests)
        if troubled or newcomers or not only_questions or self._standing() != self._told:
            if not self.clock.playing or abandoned or any(each.must_be_kept for each in requests):
                await self._keep()
            await self._report(newcomers=newcomers)
        for tab, reply in replies:
            self.subscriptions.reply(tab, encode(reply))

    def _answer(
        self, waiting: list[tuple[int, TabRequest]], abandoned: list[int]
    ) -> list[tuple[str, Message]]:
        for seat in abandoned:
            self._hand_over(seat)
        replies: list[tuple[str, Message]] = []
        for seat, each in waiting:
            tab, request = each.tab, each.request
            if request.hand_over:
                if not (objection := self.seating.objection_to_hand_over(seat)):
                    self._hand_over(1 - seat)
                replies.append((tab, {"refusals": [objection] if objection else []}))
            if request.give is not None:
                self._unkept.changed = True
                replies.append((tab, {"refusals": self.game.give(seat, request.give)}))
            if request.ask is not None:
                try:
                    replies.append((tab, {"answer": self.game.answer(seat, request.ask)}))
                except Refusal as refusal:
                    replies.append((tab, {"refusals": [p.message for p in refusal.problems]}))
        return replies

    def _hand_over(self, seat: int) -> None:
        self._unkept.changed = True
        self.game.hand_over(seat)

    async def _report(self, newcomers: Collection[Seat] = ()) -> None:
        if self.subscriptions.trouble or self._pause_due:
            self.seating.pause(SEATS)
            self.clock.set(False, None)
        self._told = self._standing()
        tabs, pace = self.subscriptions.seats, self._pace()
        texts = await self._calculate(write_reports, self.game, self.seating, pace, tabs, newcomers)
        if self._unkept.steps > self.kind.most_unkept_steps:
            await self._keep()
        self.subscriptions.report(*texts)

    async def _calculate(self, work: Callable[..., Result], *arguments: Any) -> Result:
        self._database.calculating = True
        try:
            return await in_thread(work, *arguments)
        finally:
            self._database.calculating = False

    def _pace(self) -> Message:
        game, clock = self.game, self.clock
        return {
            "playing": clock.playing and not game.over,
            "speed": clock.speed,
            "slowed_to": clock.slowed_to,
            "interval": clock.real_interval,
            "over": game.over,
        }

    async def _keep(self) -> None:
        """Writes the game to its row. It waits out an outage, unless every tab leaves."""
        columns = await in_thread(self.game.snapshot) if self._unkept.changed else {}
        if (seating := self.seating.snapshot()) != self.row.seating:
            columns["seating"], self._unkept.changed = seating, True
        while self._unkept.changed:
            try:
                await in_thread(lambda: self.row.keep(**columns))
                self.row.seating = seating
                self._unkept.changed = self._database.write_failed = False
            except OUTAGES:
                if not self.subscriptions.by_id:
                    raise
                await self._wait_for_database()
        self._unkept = Unkept()
        self._update_trouble()

    async def _wait_for_database(self) -> None:
        self._database.write_failed = True
        self._update_trouble()
        await asyncio.sleep(HEARTBEAT)

    async def _renew(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            try:
                await in_thread(self.row.renew)
                if self.row.for_two:
                    await in_thread(self.row.read_players)
                self._database.unrenewed = 0
            except OUTAGES:
                continue  # it is trouble only if it lasts
            except LeaseLostError:
                self.state = State.LEASE_LOST
                self._wake.set()
                return

    async def _heartbeat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            # Counted in heartbeats, since a process that stood still has not been kept waiting.
            self._database.unrenewed += 0 if self._database.calculating else HEARTBEAT
            self._update_trouble()
            self.subscriptions.heartbeat()
            self._wake.set()

    def _update_trouble(self) -> None:
        trouble = NO_DATABASE if self._database.down else NO_RELAY if relay().down else ""
        trouble = trouble.format(self.kind.noun)
        if trouble != self.subscriptions.trouble:
            self.subscriptions.trouble = trouble
            self._pause_due = True
            self._wake.set()
            self.subscriptions.heartbeat()
