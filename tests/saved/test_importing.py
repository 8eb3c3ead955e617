"""What an account's download holds imports again, and nothing in a file is taken on trust."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from battles.command import storing
from battles.games import game_named
from battles.models import Army, CommandedFight, Map, SavedBattle, SavedWar
from battles.saved.importing import batch, zips
from tests.support.accounts import LABEL, owner_behind, save_one_of_each, unzipped
from tests.support.command import SQUARE, begin_command
from tests.support.pages import form_state
from tests.support.web import BASE_FIGHT, BRAWL, edit_unit, submit

pytestmark = pytest.mark.usefixtures("stocked", "light_work")


def download(client):
    return unzipped(client.post("/account/download/"))


def file_of(client, thing, ending):
    files = download(client)
    return json.loads(next(files[name] for name in files if f"{thing.id}.{ending}." in name))


def upload(client, *contents, names=("mine.json",)):
    raws = [raw if isinstance(raw, bytes) else json.dumps(raw).encode() for raw in contents]
    files = [SimpleUploadedFile(*pair) for pair in zip(names, raws, strict=True)]
    return client.post("/battles/import/", {"file": files}, follow=True)


def zipped(files):
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, raw in files.items():
            archive.writestr(name, raw)
    return packed.getvalue()


def fought(client, battle):
    return SavedBattle.objects.get(id=submit(client, battle, "fight").url.split("/")[2])


def branched(client, saved, step, **more):
    route = "command" if more else "branch"
    id = client.post(f"/b/{saved.id}/{route}/", {"step": step, **more}).url.split("/")[2]
    return (CommandedFight if more else SavedBattle).objects.get(id=id)


def play(fight, ticks, *orders):
    in_command = storing.resume(fight)
    for order in orders:
        for _ in range(ticks):
            in_command.advance()
        assert in_command.give(in_command.script.side, order) == []
    storing.keep(fight, in_command)
    return storing.conclude(fight, in_command) if in_command.over else fight


def commanded(client):
    begin_command(client)
    return play(CommandedFight.objects.first(), 2, SQUARE, {"kind": "hand-over"})


def story(saved):
    """All but the chart, whose samples are shared out by the length of what is told."""
    fight = saved.record["fight"]
    steps = [(step["text"], step["pieces"]) for step in fight["steps"]]
    return fight | {"steps": steps, "turning_point": None}


def owned(model, client):
    return model.objects.filter(owner=owner_behind(client))


@pytest.mark.parametrize("system", ["colonization", "civrev", "warcraft2", "medieval"])
def test_a_fight_comes_back_whole(client, stranger, system):
    saved = fought(client, game_named(system).examples[0]["battle"])
    saved.rename("Æbeltoft <again>")
    imported = upload(stranger, file_of(client, saved, "fight")).context["saved"]
    assert (imported.record, imported.name) == (saved.record, saved.name)
    assert (imported.owner, imported.expires) == (owner_behind(stranger), None)


def test_a_branch_of_a_branch_comes_back_with_its_odds_at_the_fork(client, stranger):
    saved = branched(client, branched(client, fought(client, BRAWL), 1), 3)
    imported = upload(stranger, saved.record).context["saved"]
    assert (story(imported), imported.name) == (story(saved), saved.name)
    assert imported.record["branch"] == saved.record["branch"] | {"parent": ""}


def test_a_commanded_fight_comes_back_from_either_file_as_does_one_taken_over(client, stranger):
    whole = commanded(client)
    taken = play(branched(client, whole, 1, side="attacker"), 1, {"kind": "give-up"})
    for saved in (whole, taken):
        imported = upload(stranger, file_of(client, saved.commandedfight, "orders"))
        assert story(imported.context["saved"]) == story(saved)
        assert "already" in upload(stranger, saved.record).text
    assert owned(SavedBattle, stranger).count() == 2


def test_a_file_cannot_invent_odds_or_a_story(client, stranger):
    record = fought(client, BASE_FIGHT).record
    forged = json.loads(json.dumps(record)) | {"summary": "Invented", "kind": "typical"}
    forged["odds"]["outcome"] = {"attacker": 1.0, "defender": 0.0, "draw": 0.0}
    forged["fight"]["steps"][-1]["text"] = "Invented"
    page = upload(stranger, forged)
    assert page.context["saved"].record == record
    assert "57.4%" in page.text


def test_a_fight_keeps_the_figures_that_it_was_fought_with(client, stranger):
    saved = fought(client, BASE_FIGHT)
    edit_unit("dragoon", stats={"attack": 4})
    assert "57.4%" in upload(stranger, saved.record).context["saved"].headline


def test_a_fight_from_other_rules_opens_its_set_up_and_says_why(client, stranger):
    record = fought(client, BASE_FIGHT).record | {"rules_version": 0}
    record["units"]["dragoon"]["attack"] = 4  # a figure that was corrected with the rules
    page = upload(stranger, record)
    assert "other rules" in page.text
    assert "57.4%" in form_state(page)["headline"]
    assert not owned(SavedBattle, stranger)


def test_a_battle_under_way_is_taken_up_with_its_orders(client, stranger):
    begin_command(client)
    plain = play(CommandedFight.objects.get(), 2, SQUARE)
    taken = play(branched(client, commanded(client), 0, side="defender"), 2, SQUARE)
    for fight in (plain, taken):
        fight.refresh_from_db()
        file = file_of(client, fight, "orders")
        imported = upload(stranger, file).context["fight"]
        for column in ("battle", "side", "opponent", "tick", "orders", "name"):
            assert getattr(imported, column) == getattr(fight, column)
        assert upload(stranger, file).context["fight"] == imported
        assert upload(client, file).context["fight"] == fight


def test_orders_without_a_set_up_need_the_file_beside_them(client, stranger):
    begin_command(client)
    battle = CommandedFight.objects.get().battle
    orders = {"side": 1, "opponent": "Easy", "tick": 9, "orders": [{"tick": 2, **SQUARE}]}
    assert "together with its .battle.json" in upload(stranger, orders).text
    page = upload(stranger, orders, battle, names=["a.orders.json", "a.battle.json"])
    assert "Imported 1 commanded fight." in page.text
    fight = owned(CommandedFight, stranger).get()
    assert (fight.battle, fight.side, fight.opponent, fight.tick) == (battle, 1, "Easy", 0)


def test_a_calculation_opens_its_battle(client):
    job = {"kind": "question", "status": "done", "payload": {"battles": [BASE_FIGHT]}}
    assert "57.4%" in form_state(upload(client, job))["headline"]
    assert "no battle to open" in upload(client, job | {"payload": {}}).text


def test_the_whole_zip_imports_once(client, stranger):
    things = save_one_of_each(client)
    commanded(client)
    whole = zipped(download(client))
    page = upload(stranger, whole).text
    assert "Imported 2 battles, 1 army, 1 map, 1 mod, 1 commanded fight and 1 war." in page
    assert "already" not in page
    assert owned(Map, stranger).get().work == things.map.work
    for model in (SavedBattle, Army, CommandedFight, SavedWar):
        assert owned(model, stranger).filter(name=LABEL).count() == 1
    for visitor in (stranger, client):
        assert "Nothing was imported. You had 7 of these" in upload(visitor, whole).text


def test_an_older_zip_names_its_fights_in_its_index_and_they_are_fought_afresh(client, stranger):
    saved = commanded(client)
    given_orders = saved.record["fight"]["command"]["orders"]
    orders = {"side": 1, "opponent": "Easy", "tick": 4, "orders": given_orders}
    files = {
        "index.txt": "battles/ (1)\r\n  old-Ab3: Württemberg: the sequel\r\n",
        "battles/old-Ab3.fight.json": json.dumps(saved.record | {"rules_version": 0}),
        "commanded-fights/old-Cd4.battle.json": json.dumps(saved.record["battle"]),
        "commanded-fights/old-Cd4.orders.json": json.dumps(orders),
    }
    assert "Imported 1 battle. The rules have changed" in upload(stranger, zipped(files)).text
    imported = owned(SavedBattle, stranger).get()
    assert imported.name == "Württemberg: the sequel"
    assert "command" not in imported.record["fight"]


def test_a_zip_says_what_it_could_not_take_and_takes_the_rest(client, monkeypatch):
    monkeypatch.setattr(zips, "MAX_FILE_BYTES", 2**20)
    files = {"a.json": "{", "b.json": " " * (2**20 + 1), "c.battle.json": json.dumps(BASE_FIGHT)}
    page = upload(client, zipped(files)).text
    assert "“a.json” was not imported. This is not valid JSON" in page
    assert "“b.json” was not imported. It is larger than the limit of 1 MB" in page
    assert "Imported 1 battle." in page
    assert "damaged or incomplete" in upload(client, zipped(files)[:-30]).text
    monkeypatch.setattr(batch, "SECONDS", -1)
    assert "no time for 2 more" in upload(client, zipped(files)).text


@pytest.mark.parametrize(
    "damage",
    [
        {"forks": [{"step": 1, "tick": 10**6, "seed": 1}]},
        {"forks": [{"step": 10**6, "tick": 1, "seed": 1}]},
        {"forks": [{"step": 1, "tick": 9, "seed": 1}, {"step": 2, "tick": 1, "seed": 1}]},
        {"command": {"side": "defender", "orders": [{"tick": 0, "kind": "hold", "bodies": [9]}]}},
        {"command": {"side": "defender", "orders": [{"tick": 10**6, **SQUARE}]}},
        {"seed": -1},
    ],
)
def test_a_fight_that_could_not_have_been_played_is_refused(client, damage):
    begin_command(client)
    fight = CommandedFight.objects.get()
    record = {key: getattr(fight, key) for key in ("battle", "units", "rules_version")}
    page = upload(client, record | {"format": 1, "fight": {"seed": 1} | damage}).text
    assert "was not imported. At fight" in page
    assert not SavedBattle.objects.exists()


KEYS = ["battle", "units", "fight", "seed", "forks", "step", "tick", "command", "side", "orders"]
VALUES = st.recursive(
    st.none() | st.integers(-1, 3) | st.sampled_from(["attacker", "dragoon", "\ud800", 1e999]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from([*KEYS, "dragoon", "attack"]), inner, max_size=3)
    ),
    max_leaves=6,
)


def test_no_damage_to_a_fights_file_is_an_error(client, stranger):
    record = fought(client, BASE_FIGHT).record

    @settings(max_examples=40, suppress_health_check=[HealthCheck.too_slow], deadline=None)
    @given(st.sampled_from([None, "fight", "battle"]), st.sampled_from(KEYS), VALUES)
    def damaged(part, key, value):
        damage = {part: record[part] | {key: value}} if part else {key: value}
        assert upload(stranger, record | damage).status_code == 200

    damaged()
