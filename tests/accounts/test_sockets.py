"""Every socket as its owner, as strangers and as nobody; and sockets that outlast a sign-in."""

import asyncio
import json
import threading
from contextlib import asynccontextmanager

import pytest
from asgiref.sync import sync_to_async
from channels.testing import WebsocketCommunicator
from django.contrib.auth.models import User
from django.test import Client

from battles.accounts import sockets
from battles.engine.command import GIVE_UP
from battles.models import CommandedFight
from battles.routing import socket_patterns
from sandbox.asgi import application
from tests.support.accounts import (
    cookies_of,
    copy_of,
    owner_behind,
    owners_of_all,
    save_one_of_each,
    sign_in,
    sign_up,
)
from tests.support.sockets import PATIENCE, games_stopped

pytestmark = pytest.mark.django_db(transaction=True)

NOT_FOUND = 4404
SQUARE = {"give": {"kind": "formation", "bodies": [1], "formation": "square"}}
TAX = {"give": {"kind": "tax", "rate": 10}}
LEAD = {"together": "lead"}


class Tab(WebsocketCommunicator):
    async def until(self, *keys):
        """The next message with one of these keys, or the code with which the socket closed."""
        while (event := await self.receive_output(PATIENCE))["type"] != "websocket.close":
            if (message := json.loads(event["text"])).keys() & keys:
                return message
        return event.get("code")

    async def ask(self, message, *keys):
        await self.send_json_to(message)
        return await self.until(*keys)


@asynccontextmanager
async def tab(client, path):
    cookies = "; ".join(f"{name}={value}" for name, value in cookies_of(client).items())
    opened = Tab(
        application, path, [(b"origin", b"http://localhost"), (b"cookie", cookies.encode())]
    )
    await opened.connect(PATIENCE)
    try:
        yield opened
    finally:
        await opened.disconnect()


@pytest.fixture
def things(client, stocked, light_work):
    return save_one_of_each(client)


@pytest.fixture(autouse=True)
async def games_stop(transactional_db):
    yield
    await games_stopped()


async def orders_given():
    return len((await CommandedFight.objects.aget()).orders)


async def only_the_owner_leads(client, owns, things):
    async with tab(client, f"/ws/b/{things.battle.id}/") as socket:
        assert (await socket.ask({}, "steps"))["steps"]
        answer = await socket.ask(LEAD, "room", "errors")
        assert (answer.get("room", {}).get("role") == "leading") == owns


async def only_the_owner_commands(client, owns, things):
    before = await orders_given()
    async with tab(client, f"/ws/c/{things.fight.id}/") as socket:
        answer = await socket.ask(SQUARE, "refusals", *(() if owns else ("view",)))
    assert answer == ({"refusals": []} if owns else NOT_FOUND)
    assert await orders_given() == before + owns


async def only_the_owner_wages_war(client, owns, things):
    async with tab(client, f"/ws/w/{things.war.id}/") as socket:
        answer = await socket.ask(TAX, "refusals", *(() if owns else ("view",)))
    assert answer == ({"refusals": []} if owns else NOT_FOUND)


async def only_a_token_lets_anyone_watch(client, owns, things):
    for path in (f"c/watch/{things.fight.id}", f"w/watch/{things.war.id}", f"c/watch/{'0' * 32}"):
        async with tab(client, f"/ws/{path}/") as socket:
            assert await socket.until("tick") == NOT_FOUND


async def nobody_gets_in(client, owns, things):
    async with tab(client, f"/ws/elsewhere/{things.fight.id}/") as socket:
        assert await socket.until("steps", "view") == NOT_FOUND


RULES = {
    "^ws/b/": only_the_owner_leads,
    "^ws/c/": only_the_owner_commands,
    "^ws/w/": only_the_owner_wages_war,
    "^ws/c/watch/": only_a_token_lets_anyone_watch,
    "^ws/w/watch/": only_a_token_lets_anyone_watch,
    "": nobody_gets_in,
}


def test_every_socket_is_classified():
    assert [str(route.pattern).partition("(")[0] for route in socket_patterns] == list(RULES)


@sync_to_async
def visitors_of(client):
    old_cookie = copy_of(client)
    old_password = copy_of(sign_up("owner", client))
    user = User.objects.get()
    user.set_password("changed")
    user.save()
    sign_in("owner", client, password="changed")
    leaver = sign_in("owner", password="changed")
    signed_out = copy_of(leaver)
    leaver.post("/account/sign-out/")
    strangers = [sign_up("stranger"), Client(), old_cookie, old_password, signed_out]
    owners = [client, sign_in("owner", password="changed")]
    return [(visitor, visitor in owners) for visitor in owners + strangers]


async def test_every_socket_keeps_to_its_rule(client, things):
    for rule in RULES.values():
        await rule(client, True, things)  # before it has an account
    for visitor, owns in await visitors_of(client):
        for rule in RULES.values():
            await rule(visitor, owns, things)


async def test_signing_out_closes_the_sockets_that_were_open(client, things, monkeypatch):
    monkeypatch.setattr(sockets, "ASK_AGAIN_AFTER", 0)
    await sync_to_async(sign_up)("owner", client)
    async with (
        tab(client, f"/ws/c/{things.fight.id}/") as fight,
        tab(client, f"/ws/b/{things.battle.id}/") as playback,
    ):
        await fight.until("view")
        await playback.ask(LEAD, "room")
        await sync_to_async(client.post)("/account/sign-out/")
        assert await fight.ask(SQUARE, "refusals") == sockets.OWNER_CHANGED
        assert await playback.ask(LEAD, "errors") == sockets.OWNER_CHANGED
    assert await orders_given() == 0


async def test_a_fight_that_is_open_during_a_sign_up_ends_in_the_account(
    client, things, monkeypatch
):
    monkeypatch.setattr(sockets, "ASK_AGAIN_AFTER", 0)
    path = f"/ws/c/{things.fight.id}/"
    async with tab(client, path) as before:
        await before.ask(SQUARE, "refusals")
        await sync_to_async(sign_up)("owner", client)
        assert await before.ask(SQUARE, "refusals") == sockets.OWNER_CHANGED
        async with tab(client, path) as after:  # while the first still keeps the game running
            async with asyncio.timeout(PATIENCE):
                while await CommandedFight.free().aexists():  # until it has been read again
                    await asyncio.sleep(0.02)
            await after.until("view")
            assert "url" in await after.ask({"give": {"kind": GIVE_UP}}, "url")
    assert await orders_given() == 2
    assert await sync_to_async(lambda: owners_of_all() == {owner_behind(client)})()


async def test_a_notice_does_not_wait_for_a_database_that_is_away(monkeypatch):
    monkeypatch.setattr(sockets, "ASK_AGAIN_AFTER", 0)
    back, sent = threading.Event(), asyncio.Queue()
    line = sockets._RecheckedSocket(lambda: back.wait(10), None, sent.put, private=True)
    await line.send({"type": "websocket.send", "text": "trouble"})
    assert sent.qsize() == 1
    assert not line._asking.done()
    back.set()
    await line._asking
