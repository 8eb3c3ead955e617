"""The tabs that a runner serves. Those of one server process share a subscription."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from battles.sockets.game import Seat
from battles.sockets.relay import relay
from battles.sockets.runner_messages import Closing, Delivery, Subscribe, TabText, send

CLIENT_TIMEOUT = 5.0  # seconds of silence, after which a client's server is taken for dead


@dataclass
class Subscription:
    id: str
    local: bool  # in the runner's own process
    tabs: dict[str, Seat] = field(default_factory=dict)
    welcomed: set[str] = field(default_factory=set)  # the tabs that have had the whole state
    renewed_at: float = 0.0
    serial: int = 0  # of the last delivery


class Subscriptions:
    def __init__(self, group: str) -> None:
        self.group = group
        self.by_id: dict[str, Subscription] = {}
        self.trouble = ""  # it goes with every delivery

    @property
    def seats(self) -> list[Seat]:
        """Of every tab."""
        return [seat for each in self.by_id.values() for seat in each.tabs.values()]

    @property
    def newcomers(self) -> set[Seat]:
        """The seats with a tab that has yet to have the whole state."""
        return {
            each.tabs[tab]
            for each in self.by_id.values()
            for tab in each.tabs.keys() - each.welcomed
        }

    def seat_of(self, subscription: str, tab: str) -> Seat:
        """None also for a tab that is not known."""
        return self.by_id[subscription].tabs.get(tab) if subscription in self.by_id else None

    def welcome_again(self, seat: Seat) -> None:
        for each in self.by_id.values():
            each.welcomed = {tab for tab in each.welcomed if each.tabs[tab] != seat}

    def update(self, message: Subscribe) -> None:
        id = message.subscription
        if not message.tabs:
            self.by_id.pop(id, None)
            return
        subscription = self.by_id.setdefault(id, Subscription(id, message.process == relay().id))
        subscription.tabs, subscription.renewed_at = message.tabs, time.monotonic()
        subscription.welcomed &= subscription.tabs.keys()
        if not subscription.serial:
            self._deliver(subscription)

    def heartbeat(self) -> None:
        """Shows each client that the runner is alive, and drops those that are not."""
        for each in list(self.by_id.values()):
            if each.local or time.monotonic() - each.renewed_at < CLIENT_TIMEOUT:
                self._deliver(each)
            else:
                del self.by_id[each.id]

    def report(self, reports: Mapping[Seat, str], welcomes: Mapping[Seat, str]) -> None:
        """Sends each tab its seat's text. A newcomer with no welcome waits for the next."""
        for each in list(self.by_id.values()):
            texts: list[TabText] = []
            for by_seat, welcomed in ((reports, True), (welcomes, False)):
                among = [tab for tab in each.tabs if (tab in each.welcomed) == welcomed]
                for seat, text in by_seat.items():
                    if tabs := [tab for tab in among if each.tabs[tab] == seat]:
                        texts.append(TabText(tabs=tabs, text=text))
            each.welcomed |= {tab for tab, seat in each.tabs.items() if seat in welcomes}
            self._deliver(each, texts)

    def reply(self, tab: str, text: str) -> None:
        for each in list(self.by_id.values()):
            if tab in each.tabs:
                self._deliver(each, [TabText(tabs=[tab], text=text)])

    def close(self, closing: Closing) -> None:
        for each in list(self.by_id.values()):
            self._deliver(each, closing=closing)

    def _deliver(
        self, to: Subscription, texts: Sequence[TabText] = (), closing: Closing | None = None
    ) -> None:
        to.serial += 1
        delivery = Delivery(
            subscription=to.id,
            serial=to.serial,
            trouble=self.trouble,
            texts=list(texts),
            closing=closing,
        )
        send(self.group, delivery, local=to.local)
