"""Runs a commanded fight for whichever of its owner's tabs are watching.

One task alone touches the fight, in a thread, so orders fall cleanly between steps.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from channels.db import database_sync_to_async
from pydantic import BaseModel, Field

from battles import commanding
from battles.engine.battle import SIDES
from battles.engine.engagement import ENDINGS, Engagement
from battles.engine.problems import Refusal
from battles.models import CommandedFight

Result = TypeVar("Result")
Message = dict[str, Any]
Watcher = Callable[[Message], Awaitable[None]]

USUAL_SPEED = 2.0
KEEP_EVERY = 2.0  # seconds: the most of a player's time that a crash can undo
MAX_WAITING = 64
logger = logging.getLogger(__name__)

_posts: dict[str, "CommandPost"] = {}


class Request(BaseModel, strict=True, extra="forbid"):
    playing: bool | None = None
    speed: float | None = Field(None, ge=0.25, le=64)
    give: dict[str, Any] | None = None  # an order


def post_for(id: str) -> "CommandPost":
    if id not in _posts:
        _posts[id] = CommandPost(id)
    return _posts[id]


async def _in_thread(work: Callable[..., Result], *arguments: Any) -> Result:
    return await database_sync_to_async(work, thread_sensitive=False)(*arguments)


def _verdict(fight: Message, side: int) -> str:
    """Of a stored fight, for the player who left it before the end."""
    word = {SIDES[side]: "Victory", SIDES[1 - side]: "Defeat"}.get(fight["winner"], "A draw")
    return f"{word}. {fight['steps'][-1]['text']}"


class CommandPost:
    fight: CommandedFight
    engagement: Engagement

    def __init__(self, id: str) -> None:
        self.id = id
        self.playing, self.speed = False, USUAL_SPEED
        self._told: dict[Watcher, int | None] = {}  # how many dispatches each has; None if new
        self._requests: asyncio.Queue[tuple[Watcher, Request]] = asyncio.Queue()
        self._due = self._kept_at = 0.0
        self._task = asyncio.create_task(self._run())

    def join(self, watcher: Watcher) -> None:
        """Whoever has just arrived needs a moment to read the field, so it pauses."""
        self._told[watcher] = None
        self._requests.put_nowait((watcher, Request(playing=False)))

    def leave(self, watcher: Watcher) -> None:
        self._told.pop(watcher, None)
        self._requests.put_nowait((watcher, Request()))

    def ask(self, watcher: Watcher, request: Request) -> bool:
        """False if too many requests are waiting already."""
        if self._requests.qsize() >= MAX_WAITING:
            return False
        self._requests.put_nowait((watcher, request))
        return True

    async def _run(self) -> None:
        try:
            last_word = await self._fight()
        except Refusal as refusal:
            last_word = {"stopped": str(refusal)}
        except Exception:
            logger.exception("The commanded fight %s failed.", self.id)
            last_word = {"stopped": "The battle stopped on a fault. Reload the page to go on."}
        del _posts[self.id]
        for watcher in list(self._told):
            await watcher(last_word)

    async def _fight(self) -> Message:
        self.fight = await _in_thread(lambda: CommandedFight.objects.get(id=self.id))
        saved = await _in_thread(lambda: self.fight.result)
        if not saved:
            self.engagement = await _in_thread(commanding.resume, self.fight)
            while not self.engagement.over:
                await self._take_turn()
                if not self._told and self._requests.empty():
                    return {}
            saved = await _in_thread(commanding.conclude, self.fight, self.engagement)
            if any(order["kind"] in ENDINGS for order in self.engagement.orders[-1:]):
                verdict = _verdict(saved.record["fight"], self.fight.side)
                return {"url": saved.get_absolute_url(), "verdict": verdict}
        return {"url": saved.get_absolute_url()}

    async def _take_turn(self) -> None:
        """Answers the next request, or takes a step if that falls due first."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._due - time.monotonic() if self.playing else None):
                waiting = await self._requests.get()
            await self._answer(*waiting)
        if self.playing and time.monotonic() >= self._due:
            self._due = max(self._due + self._interval, time.monotonic())
            await _in_thread(self._step)
            await self._report()

    async def _answer(self, watcher: Watcher, request: Request) -> None:
        if request.playing and not self.playing:
            self._due = time.monotonic()
        self.playing = self.playing if request.playing is None else request.playing
        self.playing = self.playing and bool(self._told)
        self.speed = request.speed or self.speed
        self._due = min(self._due, time.monotonic() + self._interval)
        refusals = await _in_thread(self._give_and_keep, request.give)
        await self._report()
        if request.give is not None and watcher in self._told:
            await watcher({"refusals": refusals})

    @property
    def _interval(self) -> float:
        return self.engagement.script.command.step_seconds / self.speed

    def _give_and_keep(self, order: Message | None) -> list[str]:
        refusals = [] if order is None else self.engagement.give(order)
        commanding.keep(self.fight, self.engagement)
        self._kept_at = time.monotonic()
        return refusals

    def _step(self) -> None:
        self.engagement.advance()
        if time.monotonic() - self._kept_at > KEEP_EVERY:
            self._give_and_keep(None)

    async def _report(self) -> None:
        engagement = self.engagement
        report = {
            "tick": engagement.tick,
            "playing": self.playing and not engagement.over,
            "speed": self.speed,
            "interval": self._interval,
            "over": engagement.over,
            "view": await _in_thread(engagement.lookout.view),
        }
        for watcher in list(self._told):
            if watcher not in self._told:  # it left while another was being told
                continue
            told, self._told[watcher] = self._told[watcher], len(engagement.dispatches)
            news = [dispatch._asdict() for dispatch in engagement.dispatches[told:]]
            opening = {"setting": engagement.lookout.setting()} if told is None else {}
            await watcher(report | opening | {"dispatches": news})
