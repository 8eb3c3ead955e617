"""The tabs that a runner serves. Those of one server process share a seat."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from battles.sockets.game import Message
from battles.sockets.relay import relay

SILENT_FOR = 5.0  # seconds, after which a seat's server is taken for dead

Letter = tuple[list[str], str]  # the tabs that it is for, and its text


@dataclass
class Seat:
    id: str
    here: bool  # in the runner's own process
    tabs: set[str] = field(default_factory=set)
    welcomed: set[str] = field(default_factory=set)
    heard: float = 0.0
    serial: int = 0  # of the last delivery, so that its post can tell when one is lost


class Audience:
    def __init__(self, group: str) -> None:
        self.group = group
        self.seats: dict[str, Seat] = {}
        self.trouble = ""  # it goes with every delivery

    @property
    def has_newcomers(self) -> bool:
        return any(seat.tabs - seat.welcomed for seat in self.seats.values())

    def seat(self, id: str, process: str, tabs: Sequence[str]) -> None:
        if not tabs:
            self.seats.pop(id, None)
            return
        seat = self.seats.setdefault(id, Seat(id, here=process == relay().id))
        seat.tabs, seat.heard = set(tabs), time.monotonic()
        seat.welcomed &= seat.tabs
        if not seat.serial:
            self._deliver(seat)

    def pulse(self) -> None:
        for seat in list(self.seats.values()):
            if seat.here or time.monotonic() - seat.heard < SILENT_FOR:
                self._deliver(seat)
            else:
                del self.seats[seat.id]

    def report(self, text: str, first_text: str) -> None:
        """Without `first_text`, newcomers wait for the next report."""
        for seat in list(self.seats.values()):
            letters = [(list(seat.welcomed), text)]
            if first_text:
                letters.append((list(seat.tabs - seat.welcomed), first_text))
                seat.welcomed = set(seat.tabs)
            self._deliver(seat, [letter for letter in letters if letter[0]])

    def reply(self, tab: str, text: str) -> None:
        for seat in list(self.seats.values()):
            if tab in seat.tabs:
                self._deliver(seat, [([tab], text)])

    def dismiss(self, **reason: object) -> None:
        for seat in list(self.seats.values()):
            self._deliver(seat, (), **reason)

    def _deliver(self, seat: Seat, letters: Sequence[Letter] = (), **more: object) -> None:
        seat.serial += 1
        message: Message = {"is": "delivery", "seat": seat.id, "serial": seat.serial}
        message |= {"letters": letters, "trouble": self.trouble, **more}
        (relay().tell_here if seat.here else relay().tell_others)(self.group, message)
