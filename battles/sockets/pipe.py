"""Messages between a server and its own worker, on the worker's standard input and output.

Threads do the reading and writing, since Windows cannot watch a pipe from an event loop.
"""

import os
import pickle
import queue
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import IO, Any

Message = dict[str, Any]

MAX_UNSENT = 1_000  # messages for a process that has stopped reading. Any more are lost


class Pipe:
    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing = incoming, outgoing
        self._unsent: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        threading.Thread(target=self._write, name="pipe", daemon=True).start()

    @classmethod
    def to_parent(cls) -> "Pipe":
        """Takes over the standard streams, so that nothing printed can pass for a message."""
        incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        return cls(incoming, outgoing)

    def send(self, message: Message) -> None:
        if self._unsent.qsize() < MAX_UNSENT:
            self._unsent.put(message)

    def close(self) -> None:
        """Ends the other process's `messages`, after those already sent."""
        self._unsent.put(None)

    def messages(self) -> Iterator[Message]:
        """Blocks for each, until the other process closes the pipe or dies."""
        with suppress(EOFError, OSError, pickle.UnpicklingError), self._incoming:
            while True:
                yield pickle.load(self._incoming)

    def listen(self, receive: Callable[[Message], object], ended: Callable[[], object]) -> None:
        """Calls both from a thread of its own."""

        def read() -> None:
            for message in self.messages():
                receive(message)
            ended()

        threading.Thread(target=read, name="pipe", daemon=True).start()

    def _write(self) -> None:
        with suppress(OSError), self._outgoing:  # the reader notices a death
            while (message := self._unsent.get()) is not None:
                pickle.dump(message, self._outgoing)
                self._outgoing.flush()
