import html
import json

import pytest
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from battles.models import Army, CommandedFight, Map, SavedBattle
from tests.support.battles import document, stack

pytestmark = pytest.mark.usefixtures("stocked")

NAME = "Württemberg & Co <b>#1</b>"
RIVER = {"kind": "river", "points": [[400, -50], [400, 650]], "width": 30}


def flat(**changes):
    """A small map of level, open ground."""
    ground = {"heights": [[100] * 80 for _ in range(60)], "ground": ["." * 80] * 60}
    return {"format": 1, "name": "Plain", "size": "small", **ground, **changes}


def placed(unit, x, y, facing=90):
    return stack(unit) | {"place": {"x": x, "y": y, "facing": facing}}


def armed(x=300, **changes):
    battle = document("musket", placed("line", x, 300), placed("landwehr", 500, 300, 270))
    return battle | {"map": flat(**changes)}


def post(client, path, body):
    raw = body if isinstance(body, bytes) else json.dumps(body)
    return client.post(f"/maps/{path}", raw, content_type="application/json")


def opened(client, file=None):
    response = post(client, "open/", flat() if file is None else file)
    assert response.status_code == 200, response.text
    return Map.objects.get(id=response.json()["address"].split("/")[2])


def save(client, map, revision, stamps=("a",), **changes):
    work = {"map": map.document | changes, "battle": map.battle}
    return post(client, f"{map.id}/save/", {"revision": revision, "stamps": stamps, **work})


def test_a_new_map_follows_the_form_and_fights_to_the_last_unit(client):
    form = {"name": NAME, "size": "small", "country": "eastern-seaboard", "style": "hills"}
    response = client.post("/maps/new/", form | {"seed": "7"}, follow=True)
    map = Map.objects.get()
    assert [map.document[key] for key in ("name", "size", "country", "seed")] == [
        NAME,
        "small",
        "eastern-seaboard",
        7,
    ]
    assert map.battle["field"]["victory"] == "last-unit"
    assert {map.battle[s]["options"]["commander"] for s in ("attacker", "defender")} == {"standard"}
    assert html.escape(NAME) in response.text
    assert NAME not in response.text


def test_a_bad_seed_is_refused_and_the_form_is_kept(client):
    form = {"name": "Mine", "size": "small", "country": "low-countries", "style": "flat"}
    response = client.post("/maps/new/", form | {"seed": "-1"})
    assert response.status_code == 400
    assert "seed must be a whole number" in response.text
    assert 'value="Mine"' in response.text
    assert not Map.objects.exists()


def test_an_owner_renames_copies_and_deletes(client):
    map = opened(client)
    client.post(f"/maps/{map.id}/rename/", {"name": NAME})
    client.post(f"/maps/{map.id}/copy/")
    client.post(f"/maps/{map.id}/delete/")
    assert Map.objects.get().document == map.document | {"name": f"Copy of {NAME}"}
    page = client.get("/maps/").text
    assert html.escape(f"Copy of {NAME}") in page
    assert NAME not in page


def test_a_stranger_looks_and_copies_but_neither_lists_nor_changes(client, stranger):
    map = opened(client, armed())
    assert map.id not in stranger.get("/maps/").text
    assert "Edit a copy" in stranger.get(map.get_absolute_url()).text
    assert "Edit a copy" not in client.get(map.get_absolute_url()).text
    for action in ("rename", "copy", "delete"):
        assert stranger.post(f"/maps/{map.id}/{action}/", {"name": "Taken"}).status_code == 404
    assert save(stranger, map, 1, season="winter").status_code == 404
    assert Map.objects.get().work == map.work

    stranger.post(f"/maps/{map.id}/borrow/")
    copy = Map.objects.exclude(id=map.id).get()
    assert (copy.name, copy.battle) == ("Copy of Plain", map.battle)
    assert save(stranger, copy, 1, season="winter").status_code == 200


def test_another_site_cannot_save_for_a_visitor(client):
    map, visitor = opened(client), Client(enforce_csrf_checks=True)
    visitor.cookies = client.cookies
    assert save(visitor, map, 1, season="winter").status_code == 403


def test_the_editor_offers_only_this_browsers_armies(client, stranger):
    map = opened(client)
    Army.objects.create(
        owner=map.owner, system="musket", name="Old Guard", side={"stacks": [stack("line")]}
    )
    assert "Old Guard" in client.get(map.get_absolute_url()).text
    assert "Old Guard" not in stranger.get(map.get_absolute_url()).text


def test_a_save_from_an_old_revision_is_refused(client):
    map = opened(client)
    assert save(client, map, 1, ["first tab"], season="winter").json() == {"revision": 2}
    assert save(client, map, 1, ["second tab"], season="autumn").status_code == 409
    latest = client.get(f"/maps/{map.id}/latest/").json()
    assert (latest["revision"], latest["work"]["map"]["season"]) == (2, "winter")


def test_a_save_whose_answer_was_lost_is_no_conflict(client):
    map = opened(client)
    save(client, map, 1, ["a"], season="winter")
    assert save(client, map, 1, ["b"], season="winter").json() == {"revision": 2}
    assert save(client, map, 1, ["a", "c"], season="autumn").json() == {"revision": 3}
    assert save(client, map, 1, ["a"], season="winter").status_code == 409


def test_renaming_in_the_list_is_not_undone_by_an_open_editor(client):
    map = opened(client)
    save(client, map, 1, ["a"], season="winter")
    client.post(f"/maps/{map.id}/rename/", {"name": "Renamed"})
    assert save(client, map, 2, ["a", "b"], season="autumn").status_code == 409


def test_a_pond_dug_under_a_unit_is_saved_but_not_fought_over(client):
    map = opened(client, armed())
    assert save(client, map, 1, ground=["~" * 40 + "." * 40] * 60).status_code == 200
    work = Map.objects.get().work
    odds = post(client, "odds/", work).json()
    assert not odds["fightable"]
    assert "Attacker 1: Nobody can stand in a pond." in odds["html"]
    assert "in a pond" in post(client, "fight/", work).json()["message"]


VILLAGE = {"name": "Ham", "x": 100, "y": 100, "radius": 40}
BAD_FILES = {
    "empty": (b" ", "empty"),
    "cut short": (json.dumps(flat()).encode()[:500], "damaged or cut short"),
    "a picture": (b"\x89PNG\r\n\x1a\n\x81\x00\x90", "not valid JSON"),
    "a list": ([], "holds no map"),
    "bare braces": (b"{}", "holds no map"),
    "something else": ({"dependencies": {}}, "holds no map"),
    "huge": (b" " * 3_000_000 + b"{}", "too large"),
    "newer map": (flat(format=2), "newer format"),
    "newer battle": (armed() | {"format": 2}, "newer format"),
    "newer map in a battle": (armed(format=2), "newer format"),
    "rows missing": (flat(ground=["." * 80]), "60 rows of ground"),
    "25 villages": (flat(villages=[VILLAGE] * 25), "24 is the most"),
    "no map": (document("musket", stack("line"), stack("line")), "no map"),
    "17 units": (armed() | {"attacker": {"stacks": [stack("line", 9)] * 2}}, "at most 16"),
    "unknown unit": (armed() | {"attacker": {"stacks": [stack("tank")]}}, "Unknown unit"),
    "off the map": (armed(x=801), "A unit is off the map: its x must be from 0 to 800"),
    "unknown weather": (armed() | {"field": {"weather": "frogs"}}, "Unknown weather"),
}


@pytest.mark.parametrize(("file", "cause"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(client, file, cause):
    response = post(client, "open/", file)
    assert response.status_code == 400
    assert cause in response.json()["message"]
    assert not Map.objects.exists()


def test_a_bad_save_changes_nothing(client):
    map = opened(client)
    assert "24 is the most" in save(client, map, 1, villages=[VILLAGE] * 25).json()["message"]
    assert save(client, map, "1").status_code == 400
    assert save(client, map, 1, stamps=[""]).status_code == 400
    assert (Map.objects.get().revision, Map.objects.get().work) == (1, map.work)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_opens_in_any_usual_encoding(client, encoding):
    file = json.dumps(armed(name=NAME, lines=[RIVER]), ensure_ascii=False).encode(encoding)
    map = opened(client, file)
    assert (map.name, map.document["lines"]) == (NAME, [RIVER])
    assert map.battle["defender"]["stacks"][0]["place"] == {"x": 500, "y": 300, "facing": 270}


def test_another_games_battle_gives_only_its_map(client):
    file = document("warcraft2", stack("grunt"), stack("footman"))
    map = opened(client, file | {"map": {"style": "flat", "size": "small", "seed": 1}})
    assert map.battle["attacker"]["stacks"] == []
    assert "Only the map was opened" in client.get(map.get_absolute_url()).text


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)
SPOTS = [
    *["format", "system", "map", "field", "field.hour", "attacker", "attacker.stacks"],
    *["attacker.stacks.0", "attacker.stacks.0.place", "attacker.stacks.0.place.facing"],
]


def test_junk_anywhere_in_a_file_opens_or_is_refused(client):
    @given(st.sampled_from(SPOTS), JUNK)
    def check(spot, junk):
        holder = file = armed()
        *way, last = (int(key) if key.isdigit() else key for key in spot.split("."))
        for key in way:
            holder = holder[key]
        holder[last] = junk
        answer = post(client, "open/", file).json()
        assert answer.get("message") or client.get(answer["address"]).status_code == 200

    check()


def test_the_odds_wait_for_both_armies(client):
    odds = post(client, "odds/", opened(client).work).json()
    assert not odds["fightable"]
    assert "The defender has no units on the map yet." in odds["html"]


def test_the_odds_say_which_options_do_not_apply(client):
    file = armed() | {"attacker": {"stacks": [placed("cavalry", 300, 300)]}}
    odds = post(client, "odds/", opened(client, file).work).json()
    assert odds["fightable"]
    assert "formation" in odds["idle"]["attacker.stacks.0"]
    assert "formation" not in odds["idle"]["defender.stacks.0"]


def test_a_fight_keeps_its_own_copy_of_the_map(client):
    map = opened(client, armed())
    address = post(client, "fight/", map.work).json()["address"]
    client.post(f"/maps/{map.id}/delete/")
    assert client.get(address).status_code == 200
    assert SavedBattle.objects.get().record["battle"]["map"] == map.document


def test_command_is_taken_of_the_side_chosen(client):
    work = opened(client, armed()).work
    assert "Your side" in post(client, "command/", work).json()["html"]
    assert post(client, "command/", work | {"side": "both", "opponent": "easy"}).status_code == 400
    address = post(client, "command/", work | {"side": "defender", "opponent": "easy"}).json()
    fight = CommandedFight.objects.get()
    assert (address["address"], fight.side) == (fight.get_absolute_url(), 1)
    assert fight.battle["map"] == work["map"]


def fought_from(client, map, path="fight/", **more):
    return post(client, path, map.work | {"id": map.id, **more}).json()["address"]


def test_a_fight_leads_its_maps_owner_back_and_gives_anyone_else_a_copy(client, stranger):
    map = opened(client, armed(lines=[RIVER]))
    address = fought_from(client, map)
    save(client, map, 1, name="Since redrawn", lines=[])
    assert f'href="/maps/{map.id}/"' in client.get(address).text
    assert client.post(f"{address}map/").url == f"/maps/{map.id}/"

    page = stranger.get(address).text
    assert map.id not in page
    assert f'action="{address}map/"' in page
    first, again = (stranger.post(f"{address}map/").url for _ in range(2))
    copy = Map.objects.exclude(id=map.id).get()
    assert first == again == copy.get_absolute_url()
    assert (copy.name, copy.document["lines"]) == ("Copy of Plain", [RIVER])
    assert copy.battle["defender"]["stacks"][0]["place"] == {"x": 500, "y": 300, "facing": 270}
    assert copy.id not in client.get(address).text


def test_a_commanded_fight_gives_a_copy_once_its_map_is_deleted(client, stranger):
    map = opened(client, armed())
    address = fought_from(client, map, "command/", side="attacker", opponent="easy")
    assert f'href="/maps/{map.id}/"' in client.get(address).text
    map.delete()
    assert f'action="{address}map/"' in client.get(address).text
    assert stranger.post(f"{address}map/").status_code == 404
    assert client.post(f"{address}map/").url == Map.objects.get().get_absolute_url()


def test_a_battle_between_friends_gives_no_copy_of_the_armies(client, stranger):
    map = opened(client, armed())
    address = fought_from(client, map, "command/", side="attacker", opponent="friend")
    stranger.post(f"/join/{CommandedFight.objects.get().invitation}/")
    page = stranger.get(address)
    assert page.status_code == 200
    assert map.id not in page.text
    assert f"{address}map/" not in page.text
    assert stranger.post(f"{address}map/").status_code == 404
