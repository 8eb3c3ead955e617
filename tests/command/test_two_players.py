"""A battle between two players, through their sockets and a spectator's."""

import json
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from asgiref.sync import sync_to_async
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client

from battles.accounts.owners import COOKIE, owner_with
from battles.admin import takedown
from battles.base.problems import Busy
from battles.command import storing
from battles.engine.command import Script
from battles.engine.drivers.play import Playing
from battles.games.musket.frames import COLUMNS
from battles.games.musket.frames.setting import roster
from battles.models import CommandedFight, SavedBattle
from battles.sockets import runner, runner_client, seating
from tests.support.accounts import owner_behind, sign_in, sign_up, unzipped
from tests.support.battles import battle_of, document, side, stack
from tests.support.command import CHARGE, SQUARE
from tests.support.sockets import PATIENCE, games_stopped, socket_at

pytestmark = [
    pytest.mark.usefixtures("stocked", "light_work"),
    pytest.mark.django_db(transaction=True),
]

KEYS = ["g" * 43, "h" * 43]  # by seat: the host defends
GUEST, HOST = (owner_with({COOKIE: key}) for key in KEYS)
RIDE = {"kind": "charge", "bodies": [0], "target": 1}
# MUS-40: mist cuts sight to 100 paces. No name is in both armies.
IN_THE_MIST = document(
    "musket",
    side(stack("cavalry", 2), stack("6-pounder")),
    side(stack("line", 2), stack("12-pounder")),
    distance=300,
    weather="mist",
    time_limit=240,
)


def invite(battle=CHARGE):
    return storing.begin(battle_of(battle), 1, None, HOST)


def seated(battle=CHARGE):
    fight = invite(battle)
    assert storing.accept(fight, GUEST)
    return fight


def browser(seat):
    client = Client()
    client.cookies[COOKIE] = KEYS[seat]
    return client


def finish(fight):
    in_command = storing.resume(fight)
    assert in_command.give(1, SQUARE) == in_command.give(0, RIDE) == []
    for _ in range(3):
        in_command.advance()
    assert in_command.give(1, {"kind": "hand-over"}) == []
    for _ in range(3):
        in_command.advance()
    assert in_command.give(0, {"kind": "give-up"}) == []
    return storing.conclude(fight, in_command)


class Tab:
    """It remembers all that it is sent."""

    def __init__(self, socket):
        self.socket, self.messages = socket, []

    async def send(self, **message):
        await self.socket.send_json_to(message)

    async def until(self, key, holds=lambda value: True):
        while True:
            self.messages.append(message := await self.socket.receive_json_from(PATIENCE))
            if key in message and holds(message[key]):
                return message

    async def sees(self, seat, **expected):
        return await self.until("seats", lambda seats: expected.items() <= seats[seat].items())

    async def refusals(self, **message):
        await self.send(**message)
        return (await self.until("refusals"))["refusals"]

    async def close(self):
        await self.socket.disconnect()


@pytest.fixture
async def open_tab(monkeypatch):
    for module in (runner_client, runner):
        monkeypatch.setattr(module, "HEARTBEAT", 0.05)
    tabs = []

    async def opener(fight, seat):
        if seat is None:
            socket = socket_at(f"/ws/c/watch/{fight.watch_token}/")
        else:
            socket = socket_at(f"/ws/c/{fight.id}/", KEYS[seat])
        await socket.connect(PATIENCE)
        tabs.append(tab := Tab(socket))
        assert (await tab.until("seat"))["seat"] == seat
        return tab

    yield opener
    for tab in tabs:
        if not tab.socket.future.done():
            await tab.close()
    await games_stopped()


@pytest.fixture
def fight():
    return seated()


@pytest.fixture
async def tabs(fight, open_tab):
    guest, host = [await open_tab(fight, seat) for seat in (0, 1)]
    return SimpleNamespace(guest=guest, host=host)


def test_an_invitation_seats_only_the_first_of_many_and_never_the_host():
    fight = invite()
    assert not fight.accept(HOST)
    assert not fight.accept("")
    copies = {f"friend {n}": CommandedFight.invited_by(fight.invitation) for n in range(6)}

    def accept(owner):
        try:
            return copies[owner].accept(owner)
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        [first] = [one for one, won in zip(copies, pool.map(accept, copies), strict=True) if won]
    assert fight.accept(first)  # again, as when a dropped player follows the link
    assert [fight.seat_of(one) for one in (first, HOST, GUEST, "")] == [0, 1, None, None]

    fight.leave(first)
    assert not fight.accept(GUEST)


def test_a_guest_needs_room_and_a_battle_under_way(fight, monkeypatch):
    second = invite()
    monkeypatch.setattr(storing, "MAX_UNFINISHED", 1)
    with pytest.raises(Busy):
        storing.accept(second, GUEST)
    assert storing.accept(fight, GUEST)
    finish(second)
    assert not storing.accept(second, "late")


async def test_the_host_waits_for_a_friend_and_then_for_both_to_be_ready(open_tab):
    fight = await sync_to_async(invite)()
    host = await open_tab(fight, 1)
    await host.send(playing=True, speed=64)
    waiting = await host.sees(1, ready=True)
    assert (waiting["playing"], waiting["seats"][0]["taken"]) == (False, False)
    assert "Nobody has accepted" in (await host.refusals(hand_over=True))[0]

    await sync_to_async(fight.accept)(GUEST)
    await host.sees(0, taken=True)
    guest = await open_tab(fight, 0)
    assert (await host.sees(0, here=True))["tick"] == 0
    await guest.send(playing=True, speed=16)
    assert (await host.until("tick", bool))["speed"] == 16

    await host.send(playing=False)
    paused = await guest.sees(1, ready=False)
    await guest.send(playing=True, speed=32)  # it is not the guest's pause to end
    still = await guest.until("speed", lambda speed: speed == 32)
    assert (still["playing"], still["tick"]) == (False, paused["tick"])


async def test_each_orders_only_their_own_and_hears_nothing_of_the_others_orders(tabs):
    assert "only to your own" in (await tabs.guest.refusals(give=SQUARE))[0]
    assert await tabs.guest.refusals(give=SQUARE | {"side": "defender"})
    assert await tabs.host.refusals(give=SQUARE) == []
    assert await tabs.guest.refusals(give=RIDE) == []
    assert "form square" in json.dumps(tabs.host.messages)
    assert "form square" not in json.dumps(tabs.guest.messages)
    orders = (await CommandedFight.objects.aget()).orders
    assert [(each["side"], each["kind"]) for each in orders] == [
        ("defender", "formation"),
        ("attacker", "charge"),
    ]


async def test_a_dropped_player_pauses_it_and_in_time_may_be_replaced(
    fight, tabs, open_tab, monkeypatch
):
    for tab in (tabs.guest, tabs.host):
        await tab.send(playing=True, speed=1)
    await tabs.host.until("tick", bool)
    assert await tabs.host.refusals(hand_over=True) == ["The other player is here."]
    await tabs.guest.close()
    dropped = await tabs.host.sees(0, here=False)
    assert (dropped["playing"], dropped["seats"][0]["hand_over_in"]) == (False, 120)
    assert "to come back" in (await tabs.host.refusals(hand_over=True))[0]

    back = await open_tab(fight, 0)
    assert (back.messages[-1]["tick"], back.messages[-1]["playing"]) == (dropped["tick"], False)
    monkeypatch.setattr(seating, "HAND_OVER_AFTER", 0.2)
    await back.close()
    await tabs.host.sees(0, hand_over_in=0)
    assert await tabs.host.refusals(hand_over=True) == []
    await tabs.host.until("tick", lambda tick: tick > dropped["tick"])

    late = await open_tab(fight, 0)
    assert late.messages[-1]["playing"]
    assert late.messages[-1]["seats"][0]["commander"]
    for order in (RIDE, {"kind": "give-up"}):
        assert await late.refusals(give=order) == ["A commander has your side now."]


async def test_the_players_choices_outlast_their_runner(fight, tabs, open_tab):
    await tabs.guest.send(speed=0.5, show=True, playing=True)
    await tabs.host.sees(0, show=True)
    # As after a kill: the next runner has only what is in the row.
    await CommandedFight.objects.aupdate(lease="", lease_until=None)
    resumed = await tabs.host.until("setting")
    assert [(s["speed"], s["show"], s["ready"]) for s in resumed["seats"]] == [
        (0.5, True, False),
        (2, False, False),
    ]


async def test_only_time_spent_waiting_counts_towards_a_hand_over(fight, open_tab):
    kept = [{"speed": 2, "show": False, "away": 100}, {"speed": 2, "show": False, "away": 0}]
    await CommandedFight.objects.aupdate(seating=kept)
    spectator = await open_tab(fight, None)
    assert [each["hand_over_in"] for each in spectator.messages[-1]["seats"]] == [None, None]
    host = await open_tab(fight, 1)
    assert host.messages[-1]["seats"][0]["hand_over_in"] == 20


async def test_spectators_do_nothing_and_see_the_field_only_while_both_agree(fight, tabs, open_tab):
    for tab in (tabs.guest, tabs.host):
        await tab.send(playing=True, speed=1)
    await tabs.host.until("playing", bool)
    spectator = await open_tab(fight, None)
    assert (await tabs.host.until("watching", bool))["playing"]
    for request in ({"playing": False}, {"show": True}, {"give": SQUARE}, {"hand_over": True}):
        assert await spectator.refusals(**request) == ["A spectator can only watch."]
    await tabs.host.send(show=True)
    assert (await spectator.sees(1, show=True))["playing"]
    assert not any(each.keys() & {"view", "setting", "dispatches"} for each in spectator.messages)

    await tabs.guest.send(show=True)
    whole = await spectator.until("setting")
    assert whole["setting"]["side"] is None
    assert [None in body["row"] for body in whole["view"]["bodies"]] == [False, False]
    await tabs.host.send(show=False)
    assert "view" not in await spectator.sees(1, show=False)

    await tabs.guest.send(give={"kind": "give-up"})
    ends = [await tab.until("url") for tab in (tabs.guest, tabs.host, spectator)]
    verdicts = [end["verdict"].split(".")[0] for end in ends]
    assert verdicts == ["Defeat", "Victory", "Defender wins: the attacker gives up"]
    for end, owner in zip(ends, (GUEST, HOST, HOST), strict=True):
        assert (await SavedBattle.objects.aget(id=end["url"].split("/")[2])).owner == owner


async def test_a_player_who_leaves_for_good_leaves_a_commander(fight, tabs):
    await sync_to_async(fight.leave)(HOST)
    await tabs.guest.sees(1, commander=True)
    await tabs.guest.send(give={"kind": "hand-over"})
    assert "verdict" in await tabs.guest.until("url")
    assert (await SavedBattle.objects.aget()).owner == GUEST


def sightings(fight):
    """From the true world: at each tick, each body's side and whether its enemy sees it."""
    battle = storing.battle_of(fight)
    playing = Playing(battle.game.prepare(battle), fight.seed, Script(battle, None, fight.orders))
    bodies, ticks = playing.world.record.bodies[: playing.world.record.count], []
    labels = [entry.label for entry in roster(battle, playing.world)]
    while True:
        ticks.append(list(zip(bodies["side"].tolist(), bodies["seen"].tolist(), strict=True)))
        if playing.finished:
            return labels, ticks
        playing.advance()


async def test_no_message_to_a_seat_ever_carries_an_unseen_enemy(open_tab):
    fight = await sync_to_async(seated)(IN_THE_MIST)
    tabs = [await open_tab(fight, seat) for seat in (0, 1)]
    for seat, order in (
        (0, {"kind": "move", "bodies": [0], "x": 240, "y": 0, "double": True}),
        (0, {"kind": "bombard", "bodies": [2], "x": 300, "y": 0}),
        (1, {"kind": "bombard", "bodies": [5], "x": 0, "y": 0}),
    ):
        assert await tabs[seat].refusals(give=order) == []
    assert await tabs[1].refusals(give={"kind": "charge", "bodies": [3], "target": 1})
    for tab in tabs:
        await tab.send(playing=True, speed=64)
    await tabs[0].until("tick", lambda tick: tick >= 70)
    await tabs[0].send(give={"kind": "give-up"})
    for tab in tabs:
        await tab.until("url")
    await fight.arefresh_from_db()
    labels, truth = await sync_to_async(sightings)(fight)

    target, shots_from_the_mist = COLUMNS.index("target"), 0
    for seat, tab in enumerate(tabs):
        ever_seen, counts = set(), set()
        for message in tab.messages:
            if "view" in message:
                now = enumerate(truth[message["tick"]])
                known = {body for body, (whose, seen) in now if whose == seat or seen}
                ever_seen |= known
                bodies, shots = message["view"]["bodies"], message["view"]["shots"]
                assert {body["id"] for body in bodies} <= known
                assert {body["row"][target] for body in bodies} <= known | {None, -1}
                assert {shot[2] for shot in shots} <= known | {-1}
                shots_from_the_mist += sum(shot[2] == -1 for shot in shots)
                counts.add(len(bodies))
            text = json.dumps(message)
            assert str(fight.seed) not in text
            assert {body for body, label in enumerate(labels) if label in text} <= ever_seen
        assert min(counts) == 3 < max(counts)  # enemies were hidden, and some came into sight
    assert shots_from_the_mist


def test_no_page_of_a_battle_under_way_shows_the_hosts_army_or_the_seed(stranger):
    fight, guest = invite(IN_THE_MIST), browser(0)
    pages = [guest.get(f"/join/{fight.invitation}/")]
    assert "6-pounder" in pages[0].text
    pages += [guest.post(f"/join/{fight.invitation}/", follow=True), guest.get("/battles/")]
    pages.append(stranger.get(f"/spectate/{fight.watch_token}/"))
    for page in pages:
        assert page.status_code == 200
        assert "12-pounder" not in page.text
        assert str(fight.seed) not in page.text
    assert fight.invitation not in pages[-1].text


def test_a_download_has_nothing_of_a_battle_under_way(fight):
    for seat in (0, 1):
        assert list(unzipped(browser(seat).post("/account/download/"))) == ["index.txt"]


def test_the_finished_battle_plays_and_imports_as_it_was_fought(fight, stranger):
    saved = finish(fight)
    story = " ".join(f"{s['text']} {s['detail']}" for s in saved.record["fight"]["steps"])
    for words in ("commands each side", "defender’s player hands over", "attacker gives up"):
        assert words in story
    assert "two players fought it" in stranger.get(saved.get_absolute_url()).text
    assert stranger.get(f"/api/v1/battles/{saved.id}").json()["fight"]["command"]["side"] == "both"
    assert stranger.post(f"/b/{saved.id}/branch/", {"step": 1}).url.startswith("/b/")

    def upload(content):
        file = SimpleUploadedFile("ours.json", json.dumps(content).encode())
        (client := Client()).post("/battles/import/", {"file": file})
        return SavedBattle.objects.filter(owner=owner_behind(client))

    files = unzipped(browser(0).post("/account/download/"))
    for ending in (".fight.json", ".orders.json"):
        [given] = [json.loads(files[name]) for name in files if name.endswith(ending)]
        assert upload(given).get().record["fight"]["steps"] == saved.record["fight"]["steps"]
    for whose in ("attacker", "nobody", [], None):
        given["fight"]["command"]["orders"][0]["side"] = whose
        assert not upload(given)


@pytest.mark.parametrize("first", [0, 1])
def test_each_has_the_finished_battle_until_they_delete_it(fight, first):
    finish(fight)
    replays = [fight.replay_for(seat) for seat in (0, 1)]
    assert takedown._others_holding(replays[first]) == [replays[1 - first]]
    for seat, replay in enumerate(replays):
        assert replay.expires is None
        assert replay.get_absolute_url() in browser(seat).get("/battles/").text
    replays[first].delete()
    fight.refresh_from_db()
    assert [fight.replay_for(seat) for seat in (0, 1, None)] == [replays[1 - first]] * 3
    assert not CommandedFight.of_player((GUEST, HOST)[first])
    replays[1 - first].delete()
    assert not CommandedFight.objects.exists()


@pytest.mark.parametrize("seat", [0, 1])
def test_a_seat_follows_its_player_into_an_account_and_the_other_outlasts_it(fight, seat):
    finished = seated()
    finish(finished)
    account, other = owner_behind(sign_up("ada", browser(seat))), (HOST, GUEST)[seat]
    assert CommandedFight.seat_in(fight.id, account) == seat
    assert CommandedFight.seat_in(fight.id, (GUEST, HOST)[seat]) is None

    User.objects.get().delete()
    for each in (fight, finished):
        each.refresh_from_db()
        assert each.players == {seat: "", 1 - seat: other}
    assert SavedBattle.objects.get() == finished.replay_for(1 - seat)
    assert finished.result.owner == other
    fight.leave(other)
    assert list(CommandedFight.objects.all()) == [finished]


def test_one_account_never_has_both_seats(fight):
    account = owner_behind(sign_up("ada", browser(1)))
    sign_in("ada", browser(0))
    fight.refresh_from_db()
    assert fight.players == {0: "", 1: account}
