"""A deadline for stopping.

Daphne waits for every request, which may be minutes of work or stuck on the stopped loop.
"""

import os
import threading

from battles.games import warmup

GRACE_SECONDS = 3.0  # for requests under way


def exit_after_grace() -> None:
    timer = threading.Timer(GRACE_SECONDS, exit_now)
    timer.daemon = True
    timer.start()


def exit_now() -> None:
    warmup.stop()
    os._exit(0)
