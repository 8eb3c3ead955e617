"""The messages between a live game's runner and its clients. No browser sees them.

The relay may lose any of them, so a client repeats its `Subscribe` and a runner numbers its
deliveries.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from battles.sockets.game import Message, Request, Seat
from battles.sockets.relay import relay

WORKERS = "workers"  # the group of every process that runs live games


class Subscribe(BaseModel):
    """From a client: all the tabs that it has. With none, the subscription ends."""

    type: Literal["subscribe"] = "subscribe"
    subscription: str
    process: str  # the id of the client's relay
    tabs: dict[str, Seat]


class TabRequest(BaseModel):
    """From a client: what one of its tabs has sent."""

    type: Literal["request"] = "request"
    subscription: str
    tab: str
    request: Request


class Wanted(BaseModel):
    """From a client to every worker: a game that has tabs, and whose lease is free."""

    type: Literal["wanted"] = "wanted"
    noun: str  # of its kind
    id: str


class RunnerStarted(BaseModel):
    """To every client, which subscribes at once."""

    type: Literal["started"] = "started"


class RunnerStopped(BaseModel):
    """To every client. One that still has tabs asks for another runner."""

    type: Literal["stopped"] = "stopped"


class TabText(BaseModel):
    """A browser's message, encoded once for all the tabs that get it."""

    tabs: list[str]
    text: str


class FinalText(BaseModel):
    """The last message for every tab, after which its socket is closed."""

    text: str
    by_seat: list[str] = []  # for the players, where it differs

    def text_for(self, seat: Seat) -> str:
        return self.text if seat is None or not self.by_seat else self.by_seat[seat]


class TryLater(BaseModel):
    """Every tab is refused for now, and connects again."""

    reason: str
    retry_after: int  # seconds


Closing = FinalText | TryLater


class Declined(BaseModel):
    """From a worker to every client: a limit keeps it from running the game."""

    type: Literal["declined"] = "declined"
    closing: TryLater


class Delivery(BaseModel):
    """To one client. An empty one shows that the runner is alive."""

    type: Literal["delivery"] = "delivery"
    subscription: str
    serial: int  # from 1, so that a gap shows a loss
    trouble: str  # why the game cannot go on for now, if it cannot
    texts: list[TabText]
    closing: Closing | None


RunnerMessage = (
    Subscribe | TabRequest | Wanted | RunnerStarted | RunnerStopped | Declined | Delivery
)
_ANY: TypeAdapter[RunnerMessage] = TypeAdapter(
    Annotated[RunnerMessage, Field(discriminator="type")]
)


def send(group: str, message: RunnerMessage, *, local: bool) -> None:
    """Within this process, or else to all the others."""
    (relay().send_local if local else relay().send_to_others)(group, message.model_dump())


def broadcast(group: str, message: RunnerMessage) -> None:
    send(group, message, local=True)
    send(group, message, local=False)


def parse(relayed: Message) -> RunnerMessage:
    return _ANY.validate_python(relayed)
