"""Playing a war over its socket."""

import json

import pytest
from asgiref.sync import sync_to_async
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from battles.accounts.owners import COOKIE
from battles.base.problems import Refusal
from battles.conquest import saving
from battles.conquest.consumer import LiveWar
from battles.games.musket.conquest import snapshot
from battles.models import SavedWar
from battles.sockets.game import Request
from battles.sockets.subscriptions import Subscriptions
from tests.support.conquest import EAST, company, site
from tests.support.sockets import games_stopped, tab_opener
from tests.support.wars import WarTab, begin, kept, rehearsed
from tests.support.web import edit_unit

pytestmark = [pytest.mark.usefixtures("stocked"), pytest.mark.django_db(transaction=True)]


@pytest.fixture
def saved(client):
    rehearsed()
    return begin(client)


@pytest.fixture
def farm(saved):
    return {"kind": "build", "what": "farm", **site(saving.resume(saved), "farm")}


@pytest.fixture
async def open_tab(client, saved):
    async with tab_opener(WarTab, saved, client) as opener:
        yield opener


async def test_a_war_is_played_left_and_taken_up_on_the_tables_it_began_with(open_tab, farm):
    tab = await open_tab()
    first = await tab.until("setting")
    assert (first["tick"], first["playing"]) == (0, False)
    assert await tab.give(farm) == []
    await tab.socket.send_json_to({"playing": True, "speed": 64})
    [alert] = (await tab.until("dispatches", bool))["dispatches"]
    assert alert["text"] == "The builders have finished your farm."
    await tab.socket.send_json_to({"playing": False})
    before = await tab.until("playing", lambda playing: not playing)
    await tab.socket.disconnect()
    await games_stopped()

    await sync_to_async(edit_unit)("farm", "conquest", {"wood": 9_999})
    after = await (await open_tab()).until("setting")
    assert (after["view"], after["playing"]) == (before["view"], False)
    assert after["setting"]["war"]["table"] == first["setting"]["war"]["table"]
    assert alert in after["dispatches"]


@pytest.mark.parametrize("speed", [16, 64])
async def test_a_dropped_process_loses_ten_seconds_at_most_and_no_order(
    open_tab, farm, monkeypatch, speed
):
    tab, behind, keep, report = await open_tab(), [], SavedWar.keep, Subscriptions.report
    on_disk = {"tick": 0}

    def keeping(row, **columns):
        keep(row, **columns)
        on_disk.update(columns)

    def reporting(subscriptions, reports, welcomes):
        behind.append(json.loads(reports[0])["tick"] - on_disk["tick"])
        report(subscriptions, reports, welcomes)

    monkeypatch.setattr(SavedWar, "keep", keeping)
    monkeypatch.setattr(Subscriptions, "report", reporting)
    await tab.socket.send_json_to({"playing": True, "speed": speed})
    assert await tab.give(farm) == []
    seen = (await tab.until("tick", lambda tick: tick >= 15))["tick"]
    await SavedWar.objects.aupdate(lease="dead", lease_until=None)  # it can write no more
    after = await tab.until("setting")
    assert after["tick"] >= seen - 10
    assert max(behind) <= 10
    assert [each["kind"] for each in after["view"]["war"]["buildings"]] == ["village", "farm"]


async def test_the_seed_of_the_dice_is_never_sent(open_tab, saved):
    welcome = json.dumps(await (await open_tab()).until("setting"))
    secrets = [saving.unpack(saved.beginning)["seed"], *saving.unpack(saved.progress)["dice"]]
    assert not [secret for secret in secrets if len(str(secret)) > 6 and str(secret) in welcome]


async def test_sites_are_answered_and_giving_up_leads_to_the_report(open_tab, saved):
    tab = await open_tab()
    await tab.socket.send_json_to({"ask": {"sites": "farm"}})
    assert (await tab.until("answer"))["answer"]["what"] == "farm"
    await tab.socket.send_json_to({"ask": {"sites": "fram"}})
    assert "Did you mean “farm”?" in (await tab.until("refusals"))["refusals"][0]
    await tab.socket.send_json_to({"give": {"kind": "give-up"}})
    assert await tab.until("url") == {"url": f"/w/{saved.id}/report/"}
    assert (await SavedWar.objects.aget()).ending == {"winner": 1, "by": "surrender"}
    assert await (await open_tab()).until("url") == {"url": f"/w/{saved.id}/report/"}


@pytest.mark.parametrize("key", ["", "x" * 43])
async def test_another_browser_is_told_nothing(open_tab, key):
    tab = await open_tab(key)
    assert await tab.socket.receive_output() == {"type": "websocket.close", "code": 4404}


async def test_another_site_cannot_open_the_socket(client, saved):
    tab = WarTab(saved, client.cookies[COOKIE].value, origin=b"http://elsewhere.example")
    assert not (await tab.socket.connect())[0]


def test_a_report_carries_the_shots_of_every_second_since_the_last(saved):
    war = saving.resume(saved)
    x, y = war.theatre.homes[0][1:3]
    company(war, (x + 100, y)), company(war, (x + 160, y), EAST)
    kept(saved, war)
    slow, fast, one_by_one = LiveWar(saved), LiveWar(saved), []
    for _ in range(40):
        slow.advance(), fast.advance()
        one_by_one += slow.report(0)["view"]["shots"]
    assert fast.report(0)["view"]["shots"] == one_by_one != []
    assert fast.report(0)["view"]["shots"] == []


KINDS = [*("build", "improve", "call-off", "clear-rolls", "pull-down", "enlist", "tax", "merge")]
KINDS += ["split", "disband", "torch", "engage", "guard", "move", "hold", "formation", "charge"]
FIELDS = ["what", "x", "y", "building", "unit", "count", "rate", "bodies", "target", "sites"]
JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 3)
    | st.integers()
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(["farm", "line", "village"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)
MESSAGES = st.builds(
    lambda kind, fields: {"kind": kind, **fields},
    st.sampled_from(KINDS) | JUNK,
    st.dictionaries(st.sampled_from(FIELDS), JUNK, max_size=3),
)


def test_junk_is_refused_in_words_and_changes_nothing(saved):
    live = LiveWar(saved)
    company(live.war, live.war.theatre.homes[0][1:3])

    @settings(max_examples=80)
    @given(MESSAGES)
    def check(message):
        try:
            request = Request.model_validate_json(json.dumps({"give": message, "ask": message}))
        except ValidationError:
            return
        before = snapshot.write_progress(live.war)
        if message.get("sites") != "farm":
            with pytest.raises(Refusal, match=r"Unknown building|Ask for"):
                live.answer(0, request.ask)
        if refusals := live.give(0, request.give):
            assert all(isinstance(text, str) and text for text in refusals)
            assert snapshot.write_progress(live.war) == before
        json.dumps(live.report(0), allow_nan=False)

    check()
