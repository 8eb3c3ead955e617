"""Inviting a friend, accepting, and what each player and a spectator may then open."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from battles.conquest import saving
from battles.models import CommandedFight, SavedWar
from tests.support.accounts import owner_behind, unzipped
from tests.support.battles import document, stack
from tests.support.battles import side as army
from tests.support.command import begin_command
from tests.support.conquest import EAST, WEST, company, home, order, wait
from tests.support.wars import begin, kept

pytestmark = [pytest.mark.usefixtures("stocked"), pytest.mark.django_db]


@pytest.fixture
def fight(client):
    assert begin_command(client, opponent="friend").status_code == 302
    return CommandedFight.objects.get()


@pytest.fixture
def war(client):
    return begin(client, opponent="friend", difficulty="hard")


def guest_of(row):
    guest = Client()
    assert guest.post(f"/join/{row.invitation}/").url == row.get_absolute_url()
    row.refresh_from_db()
    return guest


def given_up(saved, side):
    war = saving.resume(saved)
    order(war, "give-up", side)
    kept(saved, war)


@pytest.mark.parametrize("kind", ["fight", "war"])
def test_an_invitation_seats_the_first_to_accept_and_nobody_who_only_looks(client, request, kind):
    row = request.getfixturevalue(kind)
    link, page, late = f"/join/{row.invitation}/", row.get_absolute_url(), Client()
    assert link in client.get(page).text
    assert "Accept" in late.get(link).text
    assert "Send this link to a friend" in client.post(link).text  # the host cannot accept
    guest = guest_of(row)
    assert row.guest == owner_behind(guest)
    assert [each.post(link).url for each in (client, guest)] == [page, page]
    assert (late.post(link).status_code, late.get(page).status_code) == (410, 404)
    assert row.watch_token not in late.get(link).text
    assert link not in guest.get(page).text
    watched = late.get(f"/spectate/{row.watch_token}/").text
    assert "The field is hidden" in watched
    assert row.id not in watched
    assert row.invitation not in watched


def test_each_player_of_a_battle_is_told_their_own_side_and_neither_the_set_up(client, fight):
    assert "You will have the attacker" in Client().get(f"/join/{fight.invitation}/").text
    for player, side in ((client, "defender"), (guest_of(fight), "attacker")):
        page = player.get(fight.get_absolute_url()).text
        assert f"You have the {side}, against a friend" in page
        assert "Edit the battle" not in page
        assert f"the {side}, against a friend" in player.get("/battles/").text


def test_one_who_deletes_a_game_leaves_it_to_the_other(client, fight, war):
    for row, deleting in ((fight, f"/c/{fight.id}/delete/"), (war, f"/wars/{war.id}/delete/")):
        guest, page = guest_of(row), row.get_absolute_url()
        client.post(deleting)
        assert (client.get(page).status_code, guest.get(page).status_code) == (404, 200)
        guest.post(deleting)
        assert not type(row).objects.exists()


def test_an_invitation_to_a_war_that_is_over_has_lapsed(war):
    given_up(war, WEST)
    response = Client().post(f"/join/{war.invitation}/")
    assert (response.status_code, "has lapsed" in response.text) == (410, True)


def test_a_guest_with_no_room_is_told_so_and_the_seat_stays_free(war, monkeypatch):
    guest = Client()
    begin(guest)
    monkeypatch.setattr(saving, "MAX_UNFINISHED", 1)
    assert "Finish or delete one first" in guest.post(f"/join/{war.invitation}/").text
    assert guest_of(war)


def test_a_war_between_friends_has_no_commander(war):
    assert [power.commander for power in saving.resume(war).state.powers] == [None, None]


def test_neither_player_has_the_save_until_the_war_is_over(client, war):
    players = client, guest_of(war)

    def saves(player):
        names = unzipped(player.post("/account/download/"))
        in_zip = any(name.endswith(".save.json") for name in names)
        offered = "/download/" in player.get("/conquest/").text.replace("/account/download/", "")
        return player.get(f"/w/{war.id}/download/").status_code, in_zip, offered

    assert list(map(saves, players)) == [(403, False, False)] * 2
    assert players[1].get(f"/w/{war.id}/report/").url == f"/w/{war.id}/"
    given_up(war, WEST)
    assert list(map(saves, players)) == [(200, True, True)] * 2


def test_the_report_is_in_each_readers_words_even_after_an_import(client, war):
    guest, report = guest_of(war), f"/w/{war.id}/report/"
    given_up(war, WEST)
    assert "<h2>Defeat</h2>" in client.get(report).text
    assert "<h2>Victory</h2>" in guest.get(report).text
    assert "<b>Victory</b>" in guest.get("/conquest/").text
    assert "<h2>The east wins</h2>" in Client().get(f"/spectate/{war.watch_token}/").text

    save = guest.get(f"/w/{war.id}/download/").content
    zipped = unzipped(guest.post("/account/download/"))
    assert save in zipped.values()
    assert json.loads(save)["beginning"]["seat"] == EAST
    elsewhere = Client()
    elsewhere.post("/conquest/import/", {"file": SimpleUploadedFile("a.save.json", save)})
    imported = SavedWar.objects.get(owner=owner_behind(elsewhere))
    page = elsewhere.get(imported.get_absolute_url()).text
    assert "<h2>Victory</h2>" in page
    assert "against a friend" in page


def test_the_guests_odds_are_for_the_east_and_only_against_enemies_in_sight(war):
    guest, played = guest_of(war), saving.resume(war)
    x, y = home(played, EAST)
    company(played, (x, y), EAST)
    company(played, (x - 100, y))
    company(played, home(played))
    wait(played, 4)
    kept(war, played)

    def opened(own, target):
        return guest.post(f"/w/{war.id}/open/", {"bodies": own, "target": target})

    assert "Choose an enemy in sight" in opened(0, 2).text
    assert "Select some of your own" in opened(1, 0).text
    assert opened(0, 1).status_code == 302


def test_an_invitation_lists_troops_placed_on_a_map_without_their_coordinates(client):
    placed = [stack("line") | {"place": {"x": 100, "y": y, "facing": 90}} for y in (100, 200)]
    battle = document("musket", army(*placed), stack("line"))
    begin_command(client, battle | {"map": {"style": "flat", "size": "small"}}, opponent="friend")
    page = Client().get(f"/join/{CommandedFight.objects.get().invitation}/").text
    assert ">2 × Line battalion<" in page
