"""The machinery of live games, on a game that only counts."""

import asyncio
import time
from datetime import timedelta

import pytest
from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.db import OperationalError
from django.urls import path
from django.utils import timezone

from battles.accounts.owners import COOKIE, owner_with
from battles.models import CommandedFight
from battles.models.leased import LeaseLostError
from battles.sockets import host, own_worker, runner, runner_client
from battles.sockets.game import Kind
from battles.sockets.owner_consumer import OwnerConsumer
from tests.support.sockets import games_stopped, socket_at

pytestmark = [pytest.mark.usefixtures("stocked"), pytest.mark.django_db(transaction=True)]
KEY = "k" * 43


class Counting:
    over, step_seconds = False, 0.1

    def __init__(self, row):
        self.tick, self.orders = row.tick, row.orders

    def advance(self):
        self.tick += 1

    def commands(self, seat):
        return True

    def give(self, seat, order):
        self.orders.append(order)
        return []

    def answer(self, seat, question):
        return {"double": 2 * question["of"]}

    def report(self, seat):
        return {"tick": self.tick}

    def welcome(self, seat):
        return {"setting": self.orders}

    def snapshot(self):
        return {"tick": self.tick, "orders": self.orders}


class CountingConsumer(OwnerConsumer):
    kind = Kind(
        model=CommandedFight, noun="count", resume=Counting, ending=lambda *_: None, keep_every=0.2
    )


def new_row():
    blank = {"battle": {}, "units": {}, "rules_version": 0, "side": 0, "seed": 0}
    return CommandedFight.objects.create(owner=owner_with({COOKIE: KEY}), **blank)


@pytest.fixture
def row():
    return new_row()


@pytest.fixture
async def open_tab(row, monkeypatch):
    for module in (runner_client, runner):
        monkeypatch.setattr(module, "HEARTBEAT", 0.05)
    site = CookieMiddleware(URLRouter([path("<id>", CountingConsumer.as_asgi())]))
    tabs = []

    async def opener(id=row.id):
        tabs.append(socket_at(f"/{id}", KEY, site=site))
        await tabs[-1].connect()
        return tabs[-1]

    yield opener
    for tab in tabs:
        await tab.disconnect()
    await games_stopped()


async def until(tab, key, holds=lambda value: True):
    async with asyncio.timeout(10):
        while True:
            message = await tab.receive_json_from(10)
            if key in message and holds(message[key]):
                return message


def test_a_lease_is_exclusive_until_it_runs_out_and_then_fences_its_holder(row):
    first = CommandedFight.claim(row.id)
    assert CommandedFight.claim(row.id) is None
    first.keep(tick=5)
    CommandedFight.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
    second = CommandedFight.claim(row.id)
    assert second.tick == 5
    for write in (lambda: first.keep(tick=1), first.renew, first.release):
        with pytest.raises(LeaseLostError):
            write()
    second.release()
    assert CommandedFight.claim(row.id).tick == 5


async def test_a_fast_game_takes_several_steps_a_report_and_is_kept_as_it_goes(open_tab):
    tab = await open_tab()
    await tab.send_json_to({"playing": True, "speed": 8})  # 80 steps and 10 reports a second
    reports = [await until(tab, "tick", bool) for _ in range(5)]
    assert [report["tick"] for report in reports] == [8, 16, 24, 32, 40]
    assert reports[0]["interval"] == pytest.approx(0.1)
    assert (await CommandedFight.objects.aget()).tick >= 8


async def test_a_question_is_answered_to_the_tab_that_asked(open_tab):
    other = await open_tab()
    await until(other, "setting")
    tab = await open_tab()
    await until(tab, "setting")
    assert "setting" not in await other.receive_json_from()
    await tab.send_json_to({"ask": {"of": 21}})
    assert await tab.receive_json_from(10) == {"answer": {"double": 42}}
    assert await other.receive_nothing()


async def test_an_order_is_acknowledged_only_once_it_is_kept(open_tab, monkeypatch):
    def full_disk(*arguments, **columns):
        raise OperationalError

    tab = await open_tab()
    await until(tab, "setting")
    with monkeypatch.context() as outage:
        outage.setattr(CommandedFight, "keep", full_disk)
        await tab.send_json_to({"playing": True, "give": {"n": 1}})
        assert "count is paused" in (await tab.receive_json_from(10))["trouble"]
        await tab.send_json_to({"give": {"n": 2}})
        assert "count is paused" in (await tab.receive_json_from(10))["refusals"][0]
    assert await tab.receive_json_from(10) == {"trouble": ""}
    assert not (await until(tab, "tick"))["playing"]
    assert (await until(tab, "refusals"))["refusals"] == []
    assert (await CommandedFight.objects.aget()).orders == [{"n": 1}]


@pytest.mark.parametrize("stepping", [True, False])
async def test_a_slow_renewal_is_an_outage_unless_a_step_is_as_slow(
    open_tab, monkeypatch, stepping
):
    monkeypatch.setattr(runner, "SLOW_DATABASE", 0.5)
    monkeypatch.setattr(runner.Runner, "_renew", lambda self: asyncio.sleep(60))
    if stepping:
        monkeypatch.setattr(
            Counting, "advance", lambda self: time.sleep(1) or setattr(self, "tick", 1)
        )
    tab = await open_tab()
    await tab.send_json_to({"playing": stepping, "speed": 1})
    await until(tab, "setting")
    while "trouble" not in (message := await tab.receive_json_from(10)) and not message["tick"]:
        pass
    assert ("trouble" in message) != stepping


async def test_a_game_waits_out_the_lease_of_a_killed_server(open_tab):
    soon = timezone.now() + timedelta(seconds=0.3)
    await CommandedFight.objects.aupdate(lease="dead", lease_until=soon, tick=7)
    assert (await until(await open_tab(), "setting"))["tick"] == 7
    assert timezone.now() >= soon - timedelta(seconds=0.002)


async def test_a_tab_is_told_that_there_is_no_worker_until_there_is(
    open_tab, monkeypatch, worker_in_process
):
    monkeypatch.setattr(own_worker, "current", None)
    monkeypatch.setattr(runner_client, "CLAIM_TIMEOUT", 0)
    monkeypatch.setattr(runner_client, "RUNNER_TIMEOUT", 0.2)
    tab = await open_tab()
    await until(tab, "trouble", lambda text: "no worker process to run the count" in text)
    await tab.send_json_to({"give": {"n": 1}})
    assert "no worker" in (await until(tab, "refusals"))["refusals"][0]
    worker_in_process.start()
    await until(tab, "trouble", lambda text: not text)
    assert (await until(tab, "setting"))["setting"] == []


async def test_a_worker_that_stops_keeps_its_games_and_frees_them(open_tab, worker_in_process):
    tab = await open_tab()
    await tab.send_json_to({"playing": True})
    seen = (await until(tab, "tick", bool))["tick"]
    await worker_in_process.host.stop()
    await asyncio.gather(*(each.stop() for each in runner.runners.values()))  # on a slow machine
    kept = await CommandedFight.free().aget()
    assert kept.tick >= seen
    host.Host([CountingConsumer.kind])
    assert (await until(tab, "setting"))["tick"] == kept.tick


async def test_a_game_that_cannot_keep_up_says_so(open_tab, monkeypatch):
    monkeypatch.setattr("battles.sockets.clock.MEASURED_OVER", 0.2)
    monkeypatch.setattr(Counting, "advance", lambda self: time.sleep(0.025))  # a speed of 4
    tab = await open_tab()
    await tab.send_json_to({"playing": True, "speed": 8})
    report = await until(tab, "slowed_to", bool)
    assert report["speed"] == 8
    assert report["slowed_to"] <= 4
    assert report["interval"] >= 0.2


async def test_a_deleted_game_stops(open_tab, row):
    tab = await open_tab()
    await tab.send_json_to({"playing": True})
    await until(tab, "tick", bool)
    await row.adelete()
    assert (await until(tab, "stopped"))["stopped"] == "This count has been deleted."


@pytest.mark.parametrize(("limit", "cause"), [("MAX_LIVE", "server"), ("MAX_LIVE_AN_OWNER", "You")])
async def test_one_live_game_too_many_is_turned_away(open_tab, monkeypatch, limit, cause):
    monkeypatch.setattr(host, limit, 1)
    await until(await open_tab(), "setting")
    await until(await open_tab(), "setting")  # another tab is not another game
    tab = await open_tab((await runner_client.in_thread(new_row)).id)
    assert cause in (await until(tab, "retry_after"))["refusals"][0]
    assert (await tab.receive_output())["code"] == 4429


async def test_a_tab_that_misses_a_delivery_is_told_everything_afresh(open_tab):
    tab = await open_tab()
    await tab.send_json_to({"give": {"n": 1}})
    await until(tab, "refusals")
    [running] = runner.runners.values()
    [subscription] = running.subscriptions.by_id.values()
    subscription.serial += 1
    assert (await until(tab, "setting"))["setting"] == [{"n": 1}]
    assert subscription.id not in running.subscriptions.by_id
