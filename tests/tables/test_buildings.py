"""Conquest's building table, on the machinery of the unit tables."""

import io

import pytest
from django.core.management import call_command

from battles.conquest.tables import current_units, offered_rows
from battles.games.musket import GAME
from battles.games.musket.conquest import turn
from battles.games.musket.conquest.economy.table import BUILDINGS
from battles.games.musket.conquest.options import WarOptions
from battles.games.musket.conquest.view import WarLookout
from battles.models import Job, Unit
from battles.tables.current import current_table
from battles.tables.exporting import as_xlsx
from tests.support.tables import edit, planned, refused

pytestmark = pytest.mark.usefixtures("stocked")
ADMIN = "/admin/tables/conquest/"


def row(slug):
    return Unit.objects.get(system="conquest", slug=slug)


def test_the_commands_export_and_import_it(tmp_path, monkeypatch):
    for command in ("export", "import"):
        monkeypatch.setattr(f"battles.management.commands.{command}_units.prepare_database", int)
    call_command("export_units", "conquest", stdout=(exported := io.StringIO()))
    assert exported.getvalue() == (BUILDINGS.folder / "buildings.csv").read_text()
    assert planned(BUILDINGS, as_xlsx(BUILDINGS, BUILDINGS.stock_units.values())) == []
    (file := tmp_path / "patch.csv").write_text("slug,wood\nfarm,7\n")
    call_command("import_units", "conquest", str(file), stdout=io.StringIO())
    assert offered_rows()["farm"].wood == 7


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("slug,name,kind,at\nlancer,Lancer,recruit,stables", "Unknown musket unit “lancer”"),
        ("slug,at\nfarm-2,frm", "Unknown building “frm”"),
        ("slug,site\nfarm,none", "A building needs a site."),
        ("slug,wood\nfram,1", "Unknown row “fram”"),
    ],
)
def test_a_faulty_import_is_refused(sheet, cause):
    assert cause in refused(BUILDINGS, sheet)


def test_the_admin_edits_reverts_and_resets_it_without_an_impact(admin_client, client):
    farm, stock = row("farm"), BUILDINGS.stock_units["farm"]
    assert "Conquest buildings" in admin_client.get(ADMIN).text
    assert "Copy as a new row" in admin_client.get(f"{ADMIN}{farm.pk}/change/").text
    form = {name: value for name, value in stock if value is not False}
    assert admin_client.post(f"{ADMIN}{farm.pk}/preview/", form | {"wood": 7}).status_code == 204
    admin_client.post(f"{ADMIN}{farm.pk}/change/", form | {"wood": 7})
    assert offered_rows()["farm"].wood == 7
    assert client.get("/conquest/buildings/").text.count(">Edited<") == 1
    assert "<ins>7</ins>" in admin_client.get(f"{ADMIN}{farm.pk}/history/").text
    admin_client.post(f"{ADMIN}{farm.pk}/history/{farm.history.earliest().pk}/", form)
    assert offered_rows()["farm"] == stock

    edit(BUILDINGS, "farm", wood=7)
    reset = {"action": "reset_to_stock", "_selected_action": farm.pk}
    asked = admin_client.post(ADMIN, reset).text
    assert "Each row’s history" in asked
    assert "Impact" not in asked
    admin_client.post(ADMIN, reset | {"confirmed": "1"})
    assert (offered_rows()["farm"], Job.objects.count()) == (stock, 0)


@pytest.mark.parametrize("slug", ["village", "hamlet"])
def test_what_is_given_cannot_be_retired(admin_client, slug):
    retire = {"action": "retire", "_selected_action": row(slug).pk}
    assert "cannot be retired" in admin_client.post(ADMIN, retire, follow=True).text
    assert not current_table(BUILDINGS).retired


def test_a_retired_row_takes_with_it_whatever_needs_it():
    edit(BUILDINGS, "barracks", retired=True)
    edit(GAME, "lancers", retired=True)
    gone = BUILDINGS.stock_units.keys() - offered_rows().keys()
    foot = {"line", "landwehr", "light", "grenadiers"}
    assert gone == {"barracks", "grenadier-school", *foot, "lancers"}


@pytest.mark.parametrize("first", range(3))
def test_a_war_runs_whatever_is_retired(first):
    """Each building and recruit is missing from one of these wars."""
    spare = [slug for slug, row in BUILDINGS.stock_units.items() if row.kind != "given"]
    Unit.objects.filter(system="conquest", slug__in=spare[first::3]).update(retired=True)
    options = WarOptions(size="small", stores="rich", pace="swift")
    war = turn.begin(options, 1, current_units(), offered_rows(), ("hard", "hard"))
    for _ in range(180):
        turn.advance(war)
    offered = {row["slug"] for row in WarLookout(war, 0).setting()["war"]["table"]}
    assert war.tick == 180
    assert not offered & set(spare[first::3])
