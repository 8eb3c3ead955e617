"""Jobs that are started on one server, done by `worker`s, and read on another server."""

import signal
from contextlib import ExitStack
from urllib.parse import urlsplit

import psycopg
import pytest
from redis import Redis

from tests.services.players import HOLD, Player
from tests.support.server import running, serving_together
from tests.support.visitor import Visitor

SHORT = "/api/v1/systems/medieval/matchups?rows=spearmen,peasants"


@pytest.fixture(scope="module")
def variables(postgres, redis, site_variables):
    fresh = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.new_database()}
    return site_variables | fresh


@pytest.fixture(scope="module")
def servers(tmp_path_factory, variables):
    folders = [tmp_path_factory.mktemp("server") for _ in range(2)]
    flags = ("--workers", "0", "--no-game-worker")
    with serving_together(folders, False, flags, **variables) as servers:
        yield servers


@pytest.fixture
def start_worker(tmp_path_factory, variables):
    """Each has a data folder of its own, as on another machine."""
    with ExitStack() as stack:

        def start(data=None):
            data = data or tmp_path_factory.mktemp("worker")
            worker = stack.enter_context(running(data, ["worker"], **variables))
            worker.wait_until(lambda: "Waiting for jobs" in worker.output)
            return worker

        yield start


class Followed:
    """A job that is started on the first server and read on the second."""

    def __init__(self, servers, question):
        address = Visitor(servers[0].url).get(question).json()["job"]
        self.server, self.path = servers[1], urlsplit(address).path

    def state(self):
        return Visitor(self.server.url).get(self.path).json()

    def wait_for(self, status):
        self.server.wait_until(lambda: self.state()["status"] == status)

    def row(self, columns):
        with psycopg.connect(self.server.environment["DATABASE_URL"]) as database:
            query = f"SELECT {columns} FROM battles_job WHERE id = %s"
            return database.execute(query, [self.path.rpartition("/")[2]]).fetchone()


def test_a_worker_does_jobs_whatever_becomes_of_the_services(
    servers, start_worker, redis, postgres
):
    lost = Followed(servers, SHORT)
    with Redis.from_url(servers[0].environment["REDIS_URL"]) as store:
        assert store.llen("huey.redis.sandtable") == 1
        store.flushdb()
    assert lost.state()["status"] == "waiting"
    worker = start_worker()
    lost.wait_for("done")
    assert lost.state()["result"]["rows"] == ["spearmen", "peasants"]

    with postgres.stopped():
        worker.wait_until(lambda: "Retrying the leases thread" in worker.output)
    for server in servers:
        server.wait_until(server.is_healthy)
    with redis.frozen():
        Followed(servers, f"{SHORT}&margin=0.047").wait_for("done")
    with redis.stopped():
        Followed(servers, f"{SHORT}&margin=0.049").wait_for("done")
    assert "Traceback" not in worker.output
    worker.process.send_signal(signal.SIGINT)
    assert worker.process.wait(30) == 0


def test_only_a_dead_workers_job_is_taken_up(servers, start_worker):
    first = start_worker()
    job = Followed(servers, f"{SHORT}&margin=0.048")
    job.wait_for("running")
    first.process.send_signal(signal.SIGSTOP)  # alive, and sure not to finish
    try:
        claimed = job.row("status, attempts, worker")
        start_worker(first.data)
        assert job.row("status, attempts, worker") == claimed
    finally:
        first.process.kill()
    job.wait_for("done")
    assert job.row("attempts") == (2,)


def test_a_restarted_worker_does_not_wait_for_the_lease(servers, start_worker):
    first = start_worker()
    job = Followed(servers, "/api/v1/systems/medieval/matchups")
    job.wait_for("running")
    first.process.kill()
    first.process.wait()
    claimed = job.row("status, attempts")
    second = start_worker(first.data)
    assert job.row("status, attempts") != claimed == ("running", 1)

    job.wait_for("running")
    second.process.terminate()
    assert second.process.wait(30) == 0
    assert job.row("status") == ("waiting",)


def test_live_games_wait_for_a_worker_and_spread_among_several(servers, variables, start_worker):
    with ExitStack() as stack:
        player = Player(variables["DATABASE_URL"], stack)
        first = player.open(servers[0], player.begin(servers[0]))
        assert "no worker process to run the battle" in first.until("trouble")["trouble"]
        busy = start_worker()
        first.until("setting")
        assert first.give(HOLD) == []
        tabs = [first, *(player.command(servers[0], player.begin(servers[0])) for _ in range(4))]

        idle = start_worker()
        idle.wait_until(lambda: "Waiting for live games" in idle.output)
        other = Player(variables["DATABASE_URL"], stack)
        later = [other.begin(servers[1]) for _ in range(3)]
        for path in later:
            other.command(servers[1], path)
        leases = {other.kept(path)[2] for path in later}
        busy.process.terminate()
        busy.process.wait()
        assert leases & {other.kept(path)[2] for path in later}  # the idle worker had some
        for tab in tabs:
            tab.until("setting")
        assert first.give(HOLD) == []
        assert [server.family[1:] for server in servers] == [[], []]
