"""A worker's part in live games: it claims those that tabs want, and starts their runners."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from battles.base.problems import Busy
from battles.models.seated import Seated, running_for
from battles.sockets.game import Kind, Message
from battles.sockets.guarded import busy
from battles.sockets.relay import relay
from battles.sockets.runner import Runner, runners
from battles.sockets.runner_messages import WORKERS, Declined, TryLater, Wanted, broadcast, parse
from battles.sockets.threads import OUTAGES, in_thread
from battles.sockets.turns import turns

MAX_LIVE = 32  # games that one worker runs
MAX_LIVE_AN_OWNER = 6  # on all workers
# Seconds for which a worker leaves a game to the others, so that the least busy claims it.
DELAY_A_GAME, DELAY_BEHIND, DELAY_FULL = 0.02, 0.3, 1.2
STOP_TIMEOUT = 2.0  # seconds, after which unkept games are left to their last saves


class Host:
    def __init__(self, kinds: Iterable[Kind[Any]]) -> None:
        self.kinds = {kind.noun: kind for kind in kinds}
        self._claims: dict[str, asyncio.Task[None]] = {}  # under way, by group
        self._claiming = asyncio.Lock()  # one at a time, so that each counts those before it
        relay().listen(WORKERS, self._receive)

    async def stop(self) -> None:
        """Keeps every game and gives up its lease, so that another worker goes on at once."""
        relay().ignore(WORKERS, self._receive)
        for claim in self._claims.values():
            claim.cancel()
        if stopping := [runner.stop() for runner in runners.values()]:
            await asyncio.wait(stopping, timeout=STOP_TIMEOUT)
            await asyncio.sleep(0.1)  # for the relay to tell their clients

    def _receive(self, relayed: Message) -> None:
        match parse(relayed):
            case Wanted(noun=noun, id=id) if kind := self.kinds.get(noun):
                group = kind.group(id)
                if group not in runners and group not in self._claims:
                    self._claims[group] = claim = asyncio.create_task(self._claim(kind, id))
                    claim.add_done_callback(lambda _: self._claims.pop(group))

    async def _claim(self, kind: Kind[Any], id: str) -> None:
        heard = time.monotonic()
        async with self._claiming:
            await asyncio.sleep(heard + _delay() - time.monotonic())
            try:
                with suppress(*OUTAGES):  # the client meets it too, and asks again
                    if row := await in_thread(_lease, kind, id):
                        Runner(kind, row)
            except Busy as refusal:
                later = TryLater(reason=str(refusal), retry_after=refusal.retry_after)
                broadcast(kind.group(id), Declined(closing=later))


def _delay() -> float:
    if not relay().shared:
        return 0
    if len(runners) >= MAX_LIVE:
        return DELAY_FULL
    return DELAY_A_GAME * len(runners) + DELAY_BEHIND * turns().crowded


def _lease(kind: Kind[Any], id: str) -> Seated | None:
    free = kind.model.free().filter(id=id)
    if not (players := free.values_list("owner", "guest").first()):
        return None
    if refusal := _past_a_limit(players[0] or players[1]):
        if free.exists():
            raise refusal
        return None  # another worker has just claimed it, so it was counted against itself
    row: Seated | None = kind.model.claim(id)
    return row


def _past_a_limit(owner: str) -> Busy | None:
    if len(runners) >= MAX_LIVE:
        return busy("The server is running all the battles it can. This page will try again.")
    if running_for(owner) >= MAX_LIVE_AN_OWNER:
        return busy(
            f"You have {MAX_LIVE_AN_OWNER} live battles open, which is the limit. "
            "Close one, and this page will go on.",
            retry_after=5,
        )
    return None
