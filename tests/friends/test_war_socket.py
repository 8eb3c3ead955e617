"""A war between two players, over their sockets and a spectator's."""

import pytest
from django.test import Client

from battles.conquest import saving
from battles.conquest.consumer import LiveWar
from tests.support.conquest import EAST, WEST, built, company, home, site
from tests.support.sockets import COOKIE, socket_at, tab_opener, until
from tests.support.wars import WarTab, begin, kept, rehearsed

pytestmark = [pytest.mark.usefixtures("stocked"), pytest.mark.django_db(transaction=True)]


@pytest.fixture
def guest():
    return Client()


@pytest.fixture
def saved(client, guest):
    """Each side has a company and a farm at home, out of the other's sight."""
    rehearsed()
    saved = begin(client, opponent="friend", size="medium")
    guest.post(f"/join/{saved.invitation}/")
    war = saving.resume(saved)
    for side in (WEST, EAST):
        company(war, home(war, side), side), built(war, "farm", side)
    kept(saved, war)
    return saved


@pytest.fixture
def easts_farm(saved):
    return {"kind": "build", "what": "farm", **site(saving.resume(saved), "farm", EAST)}


async def test_each_player_sees_and_orders_only_their_own(client, guest, saved, easts_farm):
    async with tab_opener(WarTab, saved, client) as open_tab:
        west, east = await open_tab(), await open_tab(guest.cookies[COOKIE].value)
        for side, tab in enumerate((west, east)):
            assert (await tab.until("setting"))["setting"]["side"] == side
        assert await east.give(easts_farm) == []
        assert await east.give({"kind": "hold", "bodies": [0]}) == [
            "You can give orders only to your own troops."
        ]
        for tab in (west, east):
            await tab.socket.send_json_to({"playing": True, "speed": 64, "show": True})
        told = await east.until("dispatches", lambda news: "finished your farm" in str(news))
        assert [body["id"] for body in told["view"]["bodies"]] == [1]
        report = {"tick": 0}
        while report["tick"] < told["tick"]:
            report = await west.until("view")
            assert [body["id"] for body in report["view"]["bodies"]] == [0]
            assert report["view"]["war"]["sightings"] == []
            assert "farm" not in str(report["dispatches"])

        spectator = socket_at(f"/ws/w/watch/{saved.watch_token}/")
        await spectator.connect()
        whole = (await until(spectator, lambda message: "setting" in message))["view"]
        assert [len(war["buildings"]) for war in whole["wars"]] == [2, 3]
        await east.give({"kind": "give-up"})
        assert (await west.until("url"))["url"] == f"/w/{saved.id}/report/"
        ending = await until(spectator, lambda message: "url" in message)
        assert ending["url"] == f"/spectate/{saved.watch_token}/"
        await spectator.disconnect()


def test_one_player_may_hand_over_and_then_gives_no_orders(saved):
    live, hand_over = LiveWar(saved), {"kind": "hand-over"}
    assert live.give(WEST, hand_over) == []
    assert live.give(WEST, {"kind": "give-up"}) == ["A commander has your side."]
    assert live.give(EAST, hand_over) != []
    kept(saved, live.war)
    resumed = LiveWar(saved)
    assert (resumed.commands(WEST), resumed.commands(EAST), resumed.over) == (False, True, False)
