"""One thread a core for compiled work, shared by every request. Requests take turns."""

import itertools
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import cache
from queue import PriorityQueue
from typing import Any, TypeVar

Result = TypeVar("Result")
_Queue = PriorityQueue[tuple[int, int, Callable[[], Any], Future[Any]]]

_arrivals = itertools.count()
_starting = threading.Lock()
_turn_now = 0  # of the task that was last taken up


def run_all(tasks: Sequence[Callable[[], Result]]) -> list[Result]:
    """Run short tasks and return their results in order. A task must not call `run_all` itself.

    Requests take turns a task at a time, a newcomer joining at the turn now being served. So a
    heavy request holds up a light one by about one task, and no run of light ones starves it.
    """
    if len(tasks) == 1:
        return [tasks[0]()]
    with _starting:
        queue = _running_queue()
    futures: list[Future[Result]] = [Future() for _ in tasks]
    for turn, (task, future) in enumerate(zip(tasks, futures, strict=True), _turn_now):
        queue.put((turn, next(_arrivals), task, future))
    try:
        return [future.result() for future in futures]
    finally:
        for future in futures:
            future.cancel()


@cache
def _running_queue() -> _Queue:
    queue = _Queue()
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    for _ in range(usable or 1):
        threading.Thread(target=_work, args=(queue,), name="odds", daemon=True).start()
    return queue


def _work(queue: _Queue) -> None:
    global _turn_now
    while True:
        turn, _, task, future = queue.get()
        _turn_now = max(_turn_now, turn)
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(task())
            except Exception as error:
                future.set_exception(error)
