"""A stored fight's steps, encoded once for all the sockets of a process that play it."""

import asyncio
from weakref import WeakValueDictionary

from battles.fights.charting import UNCHARTED
from battles.models import SavedBattle
from battles.sockets.guarded import busy, encode
from battles.sockets.threads import in_lookup_thread

MAX_HELD = 256 * 1024**2  # characters, over all the fights being watched on one server process

_by_fight: WeakValueDictionary[str, "EncodedSteps"] = (
    WeakValueDictionary()
)  # each goes with its last socket


class EncodedSteps:
    def __init__(self) -> None:
        self.steps: list[str] = []
        self.seconds: list[float] = []
        self.size = 0
        self._final = False
        self._loading = asyncio.Lock()

    @classmethod
    async def of(cls, id: str) -> "EncodedSteps":
        """It has no steps if there is no such fight."""
        encoded = _by_fight.setdefault(id, cls())
        async with encoded._loading:
            if not encoded._final:
                steps, seconds, final = await in_lookup_thread(_read, id)
                if not steps:
                    return cls()
                size = sum(map(len, steps))
                if size - encoded.size + sum(each.size for each in _by_fight.values()) > MAX_HELD:
                    raise busy("The server is showing all the battles it can. This will try again.")
                encoded.steps, encoded.seconds, encoded.size = steps, seconds, size
                encoded._final = final
        return encoded


def _read(id: str) -> tuple[list[str], list[float], bool]:
    if not (saved := SavedBattle.objects.filter(id=id).first()):
        return [], [], False
    steps, final = saved.record["fight"]["steps"], UNCHARTED not in saved.record
    return [encode(step) for step in steps], [step["seconds"] for step in steps], final
