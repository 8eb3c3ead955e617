"""Shared viewings and commanded battles across two real servers."""

import socket
import time
from contextlib import ExitStack, contextmanager

import pytest
from websockets.exceptions import ConnectionClosed

from tests.services.players import HOLD, Player
from tests.support.command import SQUARE
from tests.support.server import serving_together


@pytest.fixture
def player(two_servers, site_variables):
    with ExitStack() as stack:
        yield Player(site_variables["DATABASE_URL"], stack)


@pytest.fixture
def third_server(tmp_path, site_variables):
    with serving_together([tmp_path], **site_variables) as [server]:
        yield server


@contextmanager
def frozen(processes):
    for process in processes:
        process.suspend()
    try:
        yield
    finally:
        for process in processes:
            process.resume()


def workers_of(*servers):
    """While they are frozen, a game goes to another server's worker."""
    return [worker for server in servers for worker in server.family[1:]]


def steps(count, seconds=0.1, padding=0):
    return [{"text": f"Step {n}" + " " * padding, "seconds": seconds} for n in range(count)]


def test_a_viewer_on_another_server_joins_late_and_follows(two_servers, player):
    first, second = two_servers
    path = player.store(steps(40))
    host = player.open(first, path)
    host.send(together="lead", at=30)
    host.until("at")
    viewer = player.open(second, path)
    viewer.send(together="follow")
    viewer.room(watching=2, led=True, role="following")
    assert viewer.until("at")["at"] == 30
    host.room(watching=2, role="leading")
    host.send(together="lead", at=30, playing=True, speed=4)
    assert viewer.until("at", lambda at: at == 39)["speed"] == 4
    assert viewer.steps == steps(40)

    viewer.send(together="lead", at=5)  # the owner's other tab
    host.room(role="following")
    assert host.until("at")["at"] == 5
    viewer.line.close()
    host.room(watching=1, led=False, role="alone")


def test_tabs_on_two_servers_command_one_battle(two_servers, player):
    path = player.begin(two_servers[0])
    here, there = (player.command(server, path) for server in two_servers)
    assert there.give(SQUARE) == here.give(HOLD) == []
    assert there.give({"kind": "hold", "bodies": [0]})
    there.send(playing=True, speed=64)
    seen = [tab.until("tick", lambda tick: tick == 20) for tab in (here, there)]
    assert seen[0] == seen[1]
    assert here.dispatches == there.dispatches
    assert [order["kind"] for order in player.kept(path)[1]] == ["formation", "hold"]

    here.line.close()
    assert there.give({"kind": "give-up"}) == []
    assert there.until("url")["verdict"].startswith("Defeat")


def test_a_killed_server_loses_its_battle_its_host_and_no_order(two_servers, third_server, player):
    viewing, battle = player.store(steps(40)), player.begin(third_server)
    host, viewer = player.open(third_server, viewing), player.open(two_servers[0], viewing)
    host.send(together="lead", at=7)
    viewer.send(together="follow")
    viewer.room(watching=2, role="following")
    with frozen(workers_of(*two_servers)):
        doomed = player.command(third_server, battle)
    survivor = player.command(two_servers[0], battle)
    doomed.send(playing=True, speed=16)
    doomed.until("tick", lambda tick: tick >= 3)
    assert doomed.give(SQUARE) == []

    third_server.process.kill()
    resumed = survivor.until("setting")
    tick, [order], _ = player.kept(battle)
    assert (resumed["playing"], resumed["tick"], order["kind"]) == (False, tick, "formation")
    assert survivor.give(HOLD) == []
    viewer.room(watching=1, led=False, role="alone")


def test_two_players_on_two_servers_outlive_one_and_its_worker(two_servers, third_server, player):
    friend = Player(player.database, player.stack)
    with frozen(workers_of(*two_servers)):
        path = player.begin(third_server, opponent="friend")
        host = player.command(third_server, path)
    assert friend.accept(two_servers[0], path) == path
    guest = friend.command(two_servers[0], path)
    attackers_order = {"kind": "hold", "bodies": [0]}
    assert host.give(SQUARE) == guest.give(attackers_order) == []
    for tab in (host, guest):
        tab.send(playing=True, speed=8)
    seen = guest.until("tick", lambda tick: tick >= 3)["tick"]
    assert host.give(HOLD) == []

    for process in reversed(third_server.family):  # so that nothing is put away
        process.kill()
    resumed = guest.until("setting")
    assert (resumed["seat"], resumed["playing"]) == (0, False)
    assert resumed["tick"] >= seen
    assert [seat["here"] for seat in resumed["seats"]] == [True, False]
    sides = [order["side"] for order in player.kept(path)[1]]
    assert sides == ["defender", "attacker", "defender"]

    host = player.command(two_servers[1], path)
    assert host.give(attackers_order)
    for tab in (host, guest):
        tab.send(playing=True)
    assert host.until("tick", lambda tick: tick > resumed["tick"])["speed"] == 8
    assert guest.give({"kind": "give-up"}) == []
    verdicts = [tab.until("url")["verdict"].partition(".")[0] for tab in (host, guest)]
    assert verdicts == ["Victory", "Defeat"]


def test_a_frozen_machine_cannot_overwrite_its_successor(two_servers, player):
    path = player.begin(two_servers[0])
    with frozen(workers_of(two_servers[1])):
        first = player.command(two_servers[0], path)
    other = player.command(two_servers[1], path)
    first.send(playing=True, speed=1)
    first.until("tick", bool)
    with frozen(two_servers[0].family):
        other.until("setting")
        assert other.give(SQUARE) == []
        kept = player.kept(path)
    first.until("setting")
    assert player.kept(path) == kept
    assert first.dispatches == other.dispatches


@pytest.mark.parametrize("service", ["redis", "postgres"])
def test_an_outage_pauses_a_battle_but_no_playback(two_servers, player, service, request):
    battle, viewing = player.begin(two_servers[0]), player.store(steps(2_000))
    tabs = [player.command(server, battle) for server in two_servers]
    viewer = player.open(two_servers[1], viewing)
    viewer.send(together="follow")
    viewer.until("at")
    assert tabs[1].give(SQUARE) == []
    tabs[0].send(playing=True, speed=1)
    tabs[1].until("playing", bool)

    with request.getfixturevalue(service).stopped():
        viewer.send(together="follow", have=1, playing=True, speed=4)
        viewer.until("at", lambda at: at == 20)
        for tab in tabs:
            assert "is paused until" in tab.until("trouble")["trouble"]
        assert "is paused until" in tabs[0].give(HOLD)[0]
    assert viewer.steps == steps(21)

    for tab in tabs:
        tab.until("trouble", lambda trouble: not trouble)
    for tab in tabs:
        assert tab.give(HOLD) == []
    tabs[1].send(speed=2)
    assert not tabs[0].until("speed", lambda speed: speed == 2)["playing"]
    assert [order["kind"] for order in player.kept(battle)[1]] == ["formation", "hold", "hold"]


def stalled(player, server, path):
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", int(server.url.rpartition(":")[2])))
    return player.open(server, path, sock=line, max_queue=1)


def test_a_stalled_viewer_is_not_sent_more_until_it_reads(two_servers, player):
    tab = stalled(player, two_servers[0], player.store(steps(50, padding=10_000)))
    for cue in range(1, 101):  # each asks for half a megabyte
        tab.send(at=49, cue=cue)
        time.sleep(0.005)
    tab.until("cue", lambda cue: cue == 100)
    assert len(tab.steps) < 50 * 40


def test_a_stalled_reader_that_keeps_talking_is_cut_off(two_servers, player):
    tab = stalled(player, two_servers[0], player.begin(two_servers[0]))

    def earn_refusals():
        for _ in range(300_000):
            tab.send(**{"x" * 60: 1})

    with pytest.raises(ConnectionClosed):
        earn_refusals()
