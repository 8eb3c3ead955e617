import threading
from datetime import timedelta

import pytest
from django.utils import timezone

from battles import jobs
from battles.engine import pool
from battles.engine.problems import Problem, Refusal
from battles.models import Job

seen = []


@jobs.runner("test-squares")
def squares(payload, report):
    found = []
    for number in range(payload["to"]):
        if number == payload.get("cancel_at"):
            jobs.cancel(Job.objects.get(status="running").id)
        if number == payload.get("refuse_at"):
            raise Refusal(Problem("to", "Too far."))
        found.append(payload.get("numerator", 0) // (payload.get("pole", -1) - number) + number**2)
        report(len(found), payload["to"], found)
        seen.append(Job.objects.values_list("done", "partial").get(status="running"))
    return found


@pytest.fixture(autouse=True)
def every_report_is_stored(monkeypatch):
    monkeypatch.setattr(jobs, "REPORT_EVERY", 0)
    seen.clear()


def ran(client, **payload):
    job = jobs.start("test-squares", payload)
    jobs.run(job.id)
    return client.get(job.get_absolute_url()).json()


def test_a_job_reports_as_it_goes_and_then_gives_its_result(client):
    state = ran(client, to=3)
    assert seen == [(1, [0]), (2, [0, 1]), (3, [0, 1, 4])]
    assert (state["status"], state["result"], state["partial"]) == ("done", [0, 1, 4], None)


def test_cancelling_stops_it_and_keeps_the_partial_result(client):
    state = ran(client, to=9, cancel_at=2)
    assert (state["status"], state["result"], state["partial"]) == ("cancelled", None, [0, 1])


def test_one_cancelled_while_waiting_never_runs(client):
    job = jobs.start("test-squares", {"to": 3})
    assert client.delete(job.get_absolute_url()).json()["status"] == "cancelled"
    jobs.run(job.id)
    assert seen == []


def test_a_refusal_is_told_and_a_crash_is_only_logged(client, caplog):
    assert ran(client, to=3, refuse_at=1)["errors"] == [{"path": "to", "message": "Too far."}]
    crashed = ran(client, to=3, pole=1)
    assert crashed["status"] == "failed"
    assert "zero" in caplog.text
    assert "zero" not in str(crashed)


def test_asking_again_finds_the_owners_job_but_not_anothers():
    first, again, other = (jobs.start("test-squares", {"to": 3}, who) for who in "aab")
    assert first == again != other


def test_the_queue_has_limits(client):
    for number in range(4):
        jobs.start("test-squares", {"to": number}, "ada")
    with pytest.raises(jobs.Busy, match="You have 4"):
        jobs.start("test-squares", {"to": 9}, "ada")
    last = [jobs.start("test-squares", {"to": number}) for number in range(16)][-1]
    assert client.get(last.get_absolute_url()).json()["ahead"] == 19
    refused = client.get("/api/v1/systems/medieval/matchups")
    assert refused.status_code == 429
    assert "20 long jobs" in refused.json()["errors"][0]["message"]


def test_a_restart_queues_again_what_was_unfinished():
    cut_short, waiting, hopeless, done = (jobs.start("test-squares", {"to": n}) for n in range(4))
    jobs.run(done.id)
    Job.objects.filter(id=cut_short.id).update(status="running", attempts=1)
    Job.objects.filter(id=hopeless.id).update(status="running", attempts=jobs.MAX_ATTEMPTS)
    jobs.requeue()
    assert [task.args[0] for task in jobs.queue.pending()] == [cut_short.id, waiting.id]
    jobs.run(cut_short.id)
    statuses = Job.objects.order_by("created").values_list("status", flat=True)
    assert list(statuses) == ["done", "waiting", "failed", "done"]


def test_old_jobs_are_forgotten(client):
    old = jobs.start("test-squares", {"to": 1})
    jobs.run(old.id)
    Job.objects.update(created=timezone.now() - timedelta(days=8))
    jobs.start("test-squares", {"to": 2})
    assert client.get(old.get_absolute_url()).status_code == 404


def test_the_background_waits_for_live_work(monkeypatch):
    monkeypatch.setattr(pool, "LONGEST_PAUSE", 30)
    order, live_began, release = [], threading.Event(), threading.Event()

    def live():
        live_began.set()
        release.wait(30)
        order.append("live")

    def background():
        with pool.in_background():
            pool.run_each([lambda: pool.run_all([lambda: order.append("job")])])

    threads = [threading.Thread(target=pool.run_all, args=([live],))]
    threads[0].start()
    live_began.wait(30)
    threads.append(threading.Thread(target=background))
    threads[1].start()
    threads[1].join(0.1)
    release.set()
    for thread in threads:
        thread.join()
    assert order == ["live", "job"]
