"""Long work, run by huey's threads in the server's own process. docs/jobs.md describes it."""

import hashlib
import json
import logging
import math
import signal
import time
from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import Any, Protocol, TypeVar

from django.conf import settings
from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone
from huey import SqliteHuey

from battles.engine.pool import give_way, in_background
from battles.engine.problems import Busy, Problem, Refusal
from battles.models import Job
from battles.tables.locking import locked

WORKERS = 2  # so that a short job need not wait for a long one
MAX_WAITING = 20
MAX_UNFINISHED_EACH = 4  # for one owner
MAX_ATTEMPTS = 5
KEPT_FOR, MAX_KEPT = timedelta(days=7), 500
REPORT_EVERY = 0.3  # seconds

logger = logging.getLogger(__name__)
queue = SqliteHuey("sandtable", filename=str(settings.DATA / "jobs.sqlite3"), results=False)


class Report(Protocol):
    def __call__(self, done: int, total: int, partial: Any = None) -> None: ...


Runner = TypeVar("Runner", bound=Callable[[Any, Report], Any])
_runners: dict[str, Callable[[Any, Report], Any]] = {}


class Cancelled(Exception):
    """Raised by a job's `report`, to stop it."""


def runner(kind: str) -> Callable[[Runner], Runner]:
    """Registers `run(payload, report) -> result`, all JSON. The URLs must import its module."""

    def register(run: Runner) -> Runner:
        _runners[kind] = run
        return run

    return register


def start(kind: str, payload: Any, owner: str = "") -> Job:
    """Queues a job, unless this owner has the same one under way."""
    digest = _digest(kind, payload)
    with locked(Job):
        _forget_old()
        if same := Job.objects.filter(
            digest=digest, owner=owner, status__in=Job.UNFINISHED
        ).first():
            return same
        _check_room(owner)
        job = Job.objects.create(kind=kind, payload=payload, owner=owner, digest=digest)
        transaction.on_commit(lambda: _task(job.id))
    return job


def finished(kind: str, payload: Any) -> Job | None:
    """Anyone's, so the payload must hold all that decides the result."""
    return Job.objects.filter(digest=_digest(kind, payload), status=Job.Status.DONE).first()


def cancel(id: str) -> None:
    """A job that has ended stays as it is. A cancelled one keeps its partial result."""
    Job.objects.filter(id=id, status__in=Job.UNFINISHED).update(status=Job.Status.CANCELLED)


def run(id: str) -> None:
    """Does a waiting job in this thread."""
    waiting = Job.objects.filter(id=id, status=Job.Status.WAITING)
    if not waiting.update(status=Job.Status.RUNNING, attempts=F("attempts") + 1):
        return
    job, running = Job.objects.get(id=id), Job.objects.filter(id=id, status=Job.Status.RUNNING)
    try:
        with in_background():
            result = _runners[job.kind](job.payload, _Progress(id))
        running.update(status=Job.Status.DONE, result=result, partial=None, done=F("total"))
    except Cancelled:
        pass
    except Refusal as refusal:
        running.update(**_failed(refusal.problems))
    except Exception:
        logger.exception("The job %s failed.", job)
        running.update(**_failed([Problem("", "Sandtable could not finish this. Try again.")]))


def start_workers() -> None:
    """Call it from the main thread, once the runners are imported."""
    requeue()
    # huey takes over these signals as it starts, but they are the web server's to answer.
    names = [name for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handlers = {signal.Signals[name]: signal.getsignal(signal.Signals[name]) for name in names}
    queue.create_consumer(workers=WORKERS, periodic=False, max_delay=0.2).start()
    for number, handler in handlers.items():
        signal.signal(number, handler)


def requeue() -> None:
    """Queues again, oldest first, whatever the last server left unfinished."""
    queue.storage.flush_queue()
    unfinished = Job.objects.filter(status__in=Job.UNFINISHED)
    gave_up = Problem("", f"Sandtable was stopped {MAX_ATTEMPTS} times while working on this.")
    unfinished.filter(attempts__gte=MAX_ATTEMPTS).update(**_failed([gave_up]))
    unfinished.update(status=Job.Status.WAITING, done=0)
    for id in unfinished.order_by("created").values_list("id", flat=True):
        _task(id)


@queue.task(name="job")
def _task(id: str) -> None:
    try:
        run(id)
    finally:
        connection.close()


class _Progress:
    def __init__(self, id: str) -> None:
        self._running = Job.objects.filter(id=id, status=Job.Status.RUNNING)
        self._stored_at = -math.inf
        self._unstored: dict[str, Any] = {}

    def __call__(self, done: int, total: int, partial: Any = None) -> None:
        give_way()
        self._unstored |= {"done": done, "total": total}
        if partial is not None:
            self._unstored["partial"] = partial
        if time.monotonic() - self._stored_at < REPORT_EVERY:
            return
        if not self._running.update(**self._unstored):
            raise Cancelled
        self._stored_at, self._unstored = time.monotonic(), {}


def _digest(kind: str, payload: Any) -> str:
    return hashlib.sha256(json.dumps([kind, payload], sort_keys=True).encode()).hexdigest()


def _failed(problems: Iterable[Problem]) -> dict[str, Any]:
    return {"status": Job.Status.FAILED, "errors": [problem._asdict() for problem in problems]}


def _check_room(owner: str) -> None:
    own = Job.objects.filter(owner=owner, status__in=Job.UNFINISHED)
    if owner and own.count() >= MAX_UNFINISHED_EACH:
        message = f"You have {MAX_UNFINISHED_EACH} long jobs under way. Wait, or cancel one."
        raise Busy(Problem("", message))
    if Job.objects.filter(status=Job.Status.WAITING).count() >= MAX_WAITING:
        raise Busy(Problem("", f"{MAX_WAITING} long jobs are waiting already. Try again soon."))


def _forget_old() -> None:
    finished = Job.objects.exclude(status__in=Job.UNFINISHED)
    finished.filter(created__lt=timezone.now() - KEPT_FOR).delete()
    surplus = finished.order_by("-created").values_list("id", flat=True)[MAX_KEPT:]
    Job.objects.filter(id__in=list(surplus)).delete()
