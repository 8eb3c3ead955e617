"""One thread a core for compiled work, shared by every request. Requests take turns."""

import itertools
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import cache
from queue import PriorityQueue
from typing import Any, TypeVar

Result = TypeVar("Result")
_Queue = PriorityQueue[tuple[bool, int, int, Callable[[], Any], Future[Any]]]

LONGEST_PAUSE = 0.25  # seconds: a job still creeps on under live work that never lets up

_arrivals = itertools.count()
_starting = threading.Lock()
_turn_now = 0  # of the task that was last taken up
_background = ContextVar("background", default=False)
_live_requests = 0
_live_changed = threading.Condition()


def run_all(tasks: Sequence[Callable[[], Result]]) -> list[Result]:
    """Run short tasks and return their results in order. A task must not call `run_all` itself.

    Requests take turns a task at a time, a newcomer joining at the turn now being served. So a
    heavy request holds up a light one by about one task, and no run of light ones starves it.
    Tasks of the background wait for all others.
    """
    if _background.get():
        give_way()
        return _run_all(tasks)
    with _counted_as_live():
        return _run_all(tasks)


def run_each(tasks: Sequence[Callable[[], Result]]) -> list[Result]:
    """Run tasks that may call `run_all`, such as whole battles, one for each core at a time."""
    with ThreadPoolExecutor(_cores()) as threads:
        futures = [threads.submit(copy_context().run, task) for task in tasks]
        try:
            return [future.result() for future in futures]
        finally:
            threads.shutdown(cancel_futures=True)


@contextmanager
def in_background() -> Iterator[None]:
    """Work done within gives way to live odds."""
    token = _background.set(True)
    try:
        yield
    finally:
        _background.reset(token)


def give_way() -> None:
    """In the background, pauses while live odds are being sampled."""
    if _background.get():
        with _live_changed:
            _live_changed.wait_for(lambda: not _live_requests, LONGEST_PAUSE)


@contextmanager
def _counted_as_live() -> Iterator[None]:
    global _live_requests
    with _live_changed:
        _live_requests += 1
    try:
        yield
    finally:
        with _live_changed:
            _live_requests -= 1
            _live_changed.notify_all()


def _run_all(tasks: Sequence[Callable[[], Result]]) -> list[Result]:
    if len(tasks) == 1:
        return [tasks[0]()]
    with _starting:
        queue = _running_queue()
    futures: list[Future[Result]] = [Future() for _ in tasks]
    for turn, (task, future) in enumerate(zip(tasks, futures, strict=True), _turn_now):
        queue.put((_background.get(), turn, next(_arrivals), task, future))
    try:
        return [future.result() for future in futures]
    finally:
        for future in futures:
            future.cancel()


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return usable or 1


@cache
def _running_queue() -> _Queue:
    queue = _Queue()
    for _ in range(_cores()):
        threading.Thread(target=_work, args=(queue,), name="odds", daemon=True).start()
    return queue


def _work(queue: _Queue) -> None:
    global _turn_now
    while True:
        background, turn, _, task, future = queue.get()
        if not background:
            _turn_now = max(_turn_now, turn)
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(task())
            except Exception as error:
                future.set_exception(error)
