"""The messages between a runner and its clients, as Redis carries them."""

import msgpack
import pytest

from battles.sockets import runner_messages as messages
from battles.sockets.game import Request

ORDER = Request(speed=2, give={"kind": "move", "bodies": [1], "x": 2**53, "y": 0.1, "to": None})
TEXTS = [messages.TabText(tabs=["a", "b"], text='{"tick":1}')]
CLOSINGS = [None, messages.FinalText(text="{}"), messages.TryLater(reason="Full.", retry_after=5)]


@pytest.mark.parametrize(
    "message",
    [
        messages.Subscribe(subscription="s", process="p", tabs={"a": 1, "b": None}),
        messages.TabRequest(subscription="s", tab="a", request=ORDER),
        messages.Wanted(noun="war", id="x"),
        messages.Declined(closing=CLOSINGS[2]),
        messages.RunnerStarted(),
        messages.RunnerStopped(),
        *(
            messages.Delivery(subscription="s", serial=1, trouble="", texts=TEXTS, closing=closing)
            for closing in CLOSINGS
        ),
    ],
)
def test_a_message_arrives_as_it_was_sent(message):
    relayed = message.model_dump() | {"group": "war.x", "process": "p"}
    assert messages.parse(msgpack.unpackb(msgpack.packb(relayed))) == message
