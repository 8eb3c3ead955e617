"""Wars as files: downloaded, and imported again."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from battles.conquest import files, saving
from battles.games import warmup
from battles.games.musket.conquest import snapshot
from battles.models import Map, SavedWar
from battles.saved.exports import KINDS
from tests.support.conquest import order, wait
from tests.support.pages import words_of
from tests.support.stored import WARS, frozen_war
from tests.support.wars import begin, kept
from tests.support.web import edit_unit

pytestmark = pytest.mark.usefixtures("stocked")


def upload(client, chosen, address="/conquest/import/"):
    sent = [SimpleUploadedFile(name, content) for name, content in chosen.items()]
    return words_of(client.post(address, {"file": sent}, follow=True))


def in_the_accounts_download(saved):
    written = next(kind for kind in KINDS if kind.model is SavedWar).write(saved, saved.owner)
    return {f"mine.{ending}": content for ending, content in written.items()}


def given_up(saved):
    war = saving.resume(saved)
    wait(war, 40)
    order(war, "give-up")
    kept(saved, war)
    return saved


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_downloaded_war_goes_on_where_it_stood_on_its_own_tables(client, stranger, encoding):
    saved = begin(client, difficulty="hard")
    war = saving.resume(saved)
    wait(war, 100)
    kept(saved, war)
    saved.rename("Война <b>")
    address = f"/w/{saved.id}/download/"
    assert address in client.get("/conquest/").text
    download = client.get(address)
    assert download["Content-Disposition"] == 'attachment; filename="b.save.json"'
    edit_unit("line", "musket", nerve=1)

    resaved = json.dumps(download.json(), indent=1, ensure_ascii=False).encode(encoding)
    assert "Imported “Война <b>”." in upload(stranger, {"b (1).json": resaved})
    imported = SavedWar.objects.exclude(owner=saved.owner).get()
    assert stranger.get(f"/w/{imported.id}/").status_code == 200
    twin = saving.resume(imported)
    wait(war, 100), wait(twin, 100)
    for write in (snapshot.write_beginning, snapshot.write_progress):
        assert write(twin) == write(war)


def test_a_finished_war_from_an_accounts_download_has_the_same_report(client, stranger):
    saved = given_up(begin(client))
    said = upload(stranger, in_the_accounts_download(saved))
    assert "Defeat after 40 seconds. You gave up." in said
    assert "not imported" not in said
    imported = SavedWar.objects.exclude(id=saved.id).get()
    assert words_of(stranger.get(f"/w/{imported.id}/report/")) == words_of(
        client.get(f"/w/{saved.id}/report/")
    )


def test_the_first_releases_files_import_and_the_figures_give_the_name(client, stranger):
    save = {"old.save.json": json.dumps(frozen_war(WARS / "0010.json")).encode()}
    figures = {"name": "My long war", "options": {}, "tick": 1_200, "ending": None}
    figures = {"old.war.json": json.dumps(figures).encode()}
    assert "only a war’s figures. Choose the .save.json beside it." in upload(client, figures)
    assert "Imported “My long war”." in upload(client, figures | save)
    assert "Among your wars already: “My long war”." in upload(client, save)
    assert "Imported “The war for " in upload(stranger, save)
    assert [saved.tick for saved in SavedWar.objects.all()] == [1_200, 1_200]


def test_imports_keep_to_the_limits_on_wars(client, stranger, monkeypatch):
    over = {f"{name}.json": files.write_save(given_up(begin(stranger))) for name in "bcd"}
    under_way = files.write_save(begin(stranger))
    begin(client)
    monkeypatch.setattr(saving, "MAX_UNFINISHED", 1)
    monkeypatch.setattr(saving, "MAX_WARS", 3)
    said = upload(client, {"a.json": under_way} | over)
    assert "Imported 2 wars." in said
    assert "“a.json” was not imported. You have 1 wars under way" in said
    assert "“d.json” was not imported. You have 3 wars" in said
    assert SavedWar.objects.count() == 4 + 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" ", "The file is empty."),
        (b'{"beginning": {"format": 1, "opt', "This is not valid JSON"),
        (b"[1]", "The file holds no war."),
        (b'{"beginning": {"format": 1}}', "damaged at progress: this part is missing."),
        (b'{"system": "musket", "attacker": {}}', "a battle. Import it under Battles."),
        (b'{"system": "musket", "army": {}}', "an army. Import it under Armies."),
        (b'{"heights": []}', "a map. Open it under Maps."),
        (b" " * (files.MAX_SAVE_BYTES + 1), "larger than the limit of 5 MB."),
    ],
    ids=range(8),
)
def test_what_is_no_war_is_refused_with_its_cause(client, content, cause):
    assert cause in upload(client, {"x.json": content})
    assert not SavedWar.objects.exists()


def test_an_import_does_not_wait_for_the_rules_to_compile(client, monkeypatch):
    chosen = {"a.json": files.write_save(begin(client))}
    monkeypatch.setattr(warmup, "is_ready", lambda slug: False)
    assert "not imported. The game is still warming up." in upload(client, chosen)


def test_other_lists_take_a_wars_save_or_say_where_its_files_go(client):
    for name, content in in_the_accounts_download(begin(client)).items():
        told = "You had 1 of these already" if name.endswith(files.SAVE) else "under Conquest"
        for shelf in ("battles", "armies"):
            assert told in upload(client, {name: content}, f"/{shelf}/import/")
        opened = client.post("/maps/open/", content, content_type="application/json")
        assert "under Conquest" in opened.text
    assert (SavedWar.objects.count(), Map.objects.count()) == (1, 0)
