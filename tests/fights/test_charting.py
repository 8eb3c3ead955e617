"""A heavy fight is shown before its chances are charted."""

import json
import re

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from battles.engine.drivers import record
from battles.fights import charting
from battles.fights.playback.step_cache import EncodedSteps
from battles.games import game_named
from battles.models import SavedBattle
from tests.support.battles import document, side, stack
from tests.support.web import submit

pytestmark = [pytest.mark.usefixtures("stocked"), pytest.mark.django_db]
ARMY = side(stack("line", 8), commander="standard")


@pytest.fixture(autouse=True)
def less_work(monkeypatch):
    monkeypatch.setattr(charting, "STORING_WORK", 60e6)
    monkeypatch.setattr(record, "CHART_WORK", 20e6)


@pytest.fixture
def heavy(client):
    address = submit(client, document("musket", ARMY, ARMY), "fight").url
    return address, SavedBattle.objects.get()


def charted_steps(saved):
    steps = SavedBattle.objects.get(id=saved.id).record["fight"]["steps"]
    return [index for index, step in enumerate(steps) if "chance" in step]


def test_its_page_comes_first_and_then_asks_for_the_chart(client, heavy):
    address, first = heavy
    assert f"{address}chances/" in client.get(address).text
    assert charted_steps(first) == [0, len(first.record["fight"]["steps"]) - 1]

    late = client.get(f"{address}chances/").text
    chart = json.loads(re.search(r"<script[^>]*>(.*?)</script>", late)[1])
    whole = SavedBattle.objects.get()
    assert list(map(int, chart["chances"])) == charted_steps(whole)
    assert len(chart["chances"]) > 4
    assert whole.record["odds"]["trials"] > first.record["odds"]["trials"]
    assert whole.headline != first.headline
    for before, after in zip(*(s.record["fight"]["steps"] for s in (first, whole)), strict=True):
        assert (before["text"], before["scene"]) == (after["text"], after["scene"])

    assert "chances/" not in client.get(address).text
    assert client.get(f"{address}chances/").text == late


@pytest.mark.parametrize("path", ["/b/{}/", "/b/{}/embed/", "/api/v1/battles/{}"])
def test_nobody_else_sees_figures_that_will_change(stranger, heavy, path):
    _, saved = heavy
    assert stranger.get(path.format(saved.id)).status_code == 200
    assert len(charted_steps(saved)) > 4


def test_under_newer_rules_it_stays_as_it_was_shown(client, heavy):
    address, first = heavy
    older = first.record | {"rules_version": game_named("musket").rules_version - 1}
    SavedBattle.objects.update(packed=SavedBattle.pack(older))
    assert client.get(f"{address}chances/").status_code == 200
    assert SavedBattle.objects.get().record["fight"] == first.record["fight"]
    assert "chances/" not in client.get(address).text


@pytest.mark.django_db(transaction=True)
def test_a_later_socket_gets_the_chances_while_an_earlier_is_open(heavy):
    _, saved = heavy

    async def open_twice():
        earlier = await EncodedSteps.of(saved.id)
        await sync_to_async(charting.charted)(saved)
        return earlier, await EncodedSteps.of(saved.id)

    _, later = async_to_sync(open_twice)()
    assert sum("chance" in json.loads(step) for step in later.steps) > 4


def test_a_light_fight_is_charted_at_once(client):
    duel = document("musket", stack("line"), stack("line"))
    assert "chances/" not in client.get(submit(client, duel, "fight").url).text
    assert len(charted_steps(SavedBattle.objects.get())) > 4
