"""Runs live games in the test's own process, by the code that a worker runs."""

import asyncio

import pytest

from battles.sockets import own_worker
from battles.sockets.host import Host
from battles.sockets.runner_client import clients


class WorkerInProcess:
    starting = False
    host = loop = None

    def start(self, when_ready=None):
        if self.loop is not asyncio.get_running_loop():
            self.host, self.loop = Host([]), asyncio.get_running_loop()
        self.host.kinds |= {client.kind.noun: client.kind for client in clients.values()}


@pytest.fixture(autouse=True)
def worker_in_process(monkeypatch):
    monkeypatch.setattr(own_worker, "current", WorkerInProcess())
    return own_worker.current
