"""A seeded slice of `make stress`. It judges what is counted, and no time.

tests/services covers the outages of PostgreSQL and Redis, and tests/limits the order of heavy work.
"""

import sys

import pytest

from tests.stress import api, crowd, faults, kills, maps, sheets, sockets
from tests.stress.support import fresh_server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It limits a process's files.")


def misses(results):
    counts = [result for result in results if not result.unit]
    assert counts
    return [result.line for result in counts if result.missed]


def test_a_crowd_fuzzing_a_full_disk_and_a_killed_worker():
    """On one server, since a start costs more than any of them."""
    with fresh_server(NUMBA_BOUNDSCHECK="1") as server:
        assert not misses(crowd.run(server, viewers=50, editors=2, seconds=1, seed=1))
        assert not misses(faults.file_size_limit(server))
        assert not misses(api.run(server, 0.05, seed=1, only=("/fight", "/battles/{id}/branch")))
        for fuzzer in (maps, sockets, sheets):  # last, since it changes the tables
            assert not misses(fuzzer.run(server, 0.04, seed=1))
        assert not misses(faults.killed_worker(server))


def test_a_kill_loses_nothing(tmp_path):
    site = kills.Site(tmp_path, seed=1, NUMBA_BOUNDSCHECK="1").run(rounds=1)
    assert not misses(kills.results_of([site], "One kill"))
