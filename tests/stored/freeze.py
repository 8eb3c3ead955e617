"""Freezes one of every stored thing, for later releases to open: python -m tests.stored.freeze NAME

Everything is made as a player would make it, on a throwaway database.
"""

import html
import json
import os
import re
import sys
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from asgiref.sync import async_to_sync
from django.apps import apps
from django.contrib.auth import get_user_model
from django.test import Client

from battles.accounts.owners import owner_with
from battles.command import storing
from battles.games import SYSTEMS, game_named
from battles.management.database import prepare_database
from battles.models import Army, BattleRange, CommandedFight, Map, SavedBattle
from battles.sockets import own_worker
from battles.tables.plan import plan_changes
from tests.stored import visiting
from tests.support import rows, sockets
from tests.support.battles import battle_of, document, side, stack
from tests.support.king import invasion, small_force
from tests.support.maps import drawn, line, village
from tests.support.mods import grid_of, save_mod
from tests.support.pages import form_state, words_of
from tests.support.web import post_json, submit
from tests.support.worker import WorkerInProcess

KEY = "frozen-owner".ljust(43, "-")
PLAYER = {"username": "Zoë", "password": "a long winter march"}
PASSWORDS = ("password1", "password2")
EDITED = "colonization"
UNITS = f"/admin/tables/{EDITED}/"
CHARGE = document("musket", stack("cavalry"), stack("line"), distance=200)
RAID = document(
    EDITED,
    side(stack("dragoon", 2, veteran=True), stack("artillery", stats={"attack": 9})),
    stack("soldier", 2, fortified=True),
)
VOLLEYS = document(
    "medieval",
    side(stack("chivalric-knights", 2, charging=True)) | {"budget": 2000},
    stack("arbalesters", 3),
    slope=-2,
)
STORM = document("warcraft2", stack("mage", mana=250, spells=["blizzard"]), stack("peon", 10))
WAVES = document("warcraft2", stack("grunt", 2), stack("footman", 5)) | {
    "chain": {"keeps": "defender", "waves": [side(stack("grunt", 2))], "recovery": "rest"}
}
KING = invasion(side(stack("dragoon", 2), stack("artillery")), small_force())
SLINGS = document("medieval", stack("slingers", 2), stack("spearmen"))
VALLEY = drawn(
    lambda x, y: 10 + x // 100,
    lambda x, y: "w" if y < 100 else ".",
    name="Æbeltoft Valley",
    lines=[line("road", (0, 400), (800, 400))],
    villages=[village("Würzbach", 650, 400, 40)],
)


class Freezer:
    def __init__(self, folder):
        self.folder, self.client = folder, Client()
        self.client.cookies[sockets.COOKIE] = KEY
        self.admin = get_user_model().objects.create_superuser("keeper")
        self.as_admin = Client()
        self.as_admin.force_login(self.admin)
        self.visitor = "browser"
        self.visits, self.files, self.fields, self.mod_files = [], {}, {}, {}

    def visit(self, what, address, words=(), parts=None):
        response = (self.as_admin if address.startswith("/admin/") else self.client).get(address)
        data = visiting.shown(response)
        assert all(word in words_of(response) for word in words), (what, words)
        shows = data if parts is None else visiting.as_far_as(parts, data)
        visit = {"what": what, "by": self.visitor, "address": address}
        self.visits.append(visit | {"words": words, "shows": shows})

    def export(self, name, address):
        content = self.client.get(address).content
        (self.folder / name).write_bytes(content)
        self.files[name] = post_json(self.client, "files", json.loads(content)).json()["document"]

    def battles(self):
        for system in SYSTEMS:
            battle = CHARGE if system == "musket" else game_named(system).examples[0]["battle"]
            assert submit(self.client, battle | {"title": f"Día de {system}"}, "save").text
        parent = SavedBattle.objects.get(system="warcraft2")
        self.client.post(f"/b/{parent.id}/branch/", {"step": 2})
        assert submit(self.client, RAID, "fight").status_code == 302  # watched, but not saved

    def ranges(self):
        for battle in (VOLLEYS, STORM):
            title = f"Portée de {battle['system']}"
            assert submit(self.client, battle | {"title": title}, "save").text
            saved = SavedBattle.objects.get(name=title)
            while not BattleRange.objects.filter(battle=saved).exists():
                assert self.client.get(f"/b/{saved.id}/range/").status_code == 200
            ends = BattleRange.objects.get(battle=saved).band["bracket"]
            self.visit("a kept range", f"/b/{saved.id}/", [f"{ends['low']} to {ends['high']}"], {})
            self.export(f"{battle['system']}-battle.json", f"/b/{saved.id}/export/")

    def table(self):
        game = game_named(EDITED)
        hussar = dict(game.stock_units["dragoon"]) | {"slug": "hussar", "name": "Huszár"}
        for reason, changes in {
            "Sharper sabres": {"dragoon": {"attack": 4}},
            "Hussars arrive": {"dragoon": {"attack": 5}, "hussar": hussar},
        }.items():
            plan_changes(game, changes).apply(reason, self.admin)
        units = apps.get_model("battles.Unit").objects.filter(system=EDITED)
        scout, dragoon = units.get(slug="scout"), units.get(slug="dragoon")
        scout.retired = True
        scout.save()
        history = ["Stock unit", "Sharper sabres by keeper", "Hussars arrive by keeper"]
        self.visit("a unit's history", f"{UNITS}{dragoon.pk}/history/", history)
        self.visit("a retired unit", f"{UNITS}?retired=yes", ["Scout", "retired"])
        sheet = self.as_admin.post(f"{UNITS}export/", {"format": 0, "resource": 0})
        (self.folder / f"{EDITED}.csv").write_bytes(sheet.content)
        self.visit("the edited table", f"/{EDITED}/units/", ["Huszár"])

    def army(self):
        named = RAID | {"attacker": RAID["attacker"] | {"name": "Œuvre & <Horse>"}}
        submit(self.client, named, "attacker/save")
        army = Army.objects.get()
        self.visit("the list of armies", "/armies/", [army.name, "2 × Dragoon (veteran)"])
        self.visit("an army", f"/armies/{army.id}/export/")
        self.export("army.json", f"/armies/{army.id}/export/")

    def map(self):
        armed = document(
            "musket",
            stack("line") | {"place": {"x": 300, "y": 300, "facing": 90}},
            stack("landwehr") | {"place": {"x": 420, "y": 300, "facing": 270}},
        )
        self.client.post("/maps/open/", armed | {"map": VALLEY}, "application/json")
        map = Map.objects.get()
        self.visit("the list of maps", "/maps/", [map.name])
        setting = {"mine": None, "revision": None, "work": None}
        self.visit("a map with its battle", f"/maps/{map.id}/", parts={"setting": setting})
        fought = self.client.post("/maps/fight/", map.work, "application/json").json()["address"]
        self.export("battle-on-a-map.json", f"{fought}export/")
        heading = {"format": 1, "system": map.system, "title": map.name}
        self.write("map.json", heading | map.battle | {"map": map.document})  # as the editor does

        address = form_state(submit(self.client, RAID, "edit", edit=f"map {map.id}"))["address"]
        state = {"form-state": {"address": None, "fightable": None}}
        self.visit("a builder's address on a map", address, [map.name], state)
        self.visit("a copy of a map", f"/{EDITED}/map/?map={re.search('map=(.{24})', address)[1]}")

    def commands(self):
        for ending in ({"kind": "hand-over"}, None):
            dialog = submit(self.client, CHARGE, "command").text
            action = html.unescape(re.search(r'action="([^"]+)"', dialog)[1])
            address = self.client.post(action, {"side": "defender", "opponent": "easy"}).url
            async_to_sync(command)(address, ending)
        fight = CommandedFight.objects.get(result=None)
        field = async_to_sync(visiting.field_of)(address, KEY)
        self.fields[address] = {"rules_version": fight.rules_version, "shows": field}
        self.visit("an unfinished commanded fight", address, [fight.name])

    def friends(self):
        """A finished battle for two, and an invitation that nobody has accepted."""
        host, guest = (owner_with({sockets.COOKIE: key}) for key in (KEY, KEY[::-1]))
        fought, waiting = (
            storing.begin(battle_of(CHARGE | {"title": title}), 1, None, host)
            for title in ("À deux", "En attendant")
        )
        assert storing.accept(fought, guest)
        in_command = storing.resume(fought)
        assert not in_command.give(1, {"kind": "formation", "bodies": [1], "formation": "square"})
        in_command.advance()
        assert not in_command.give(0, {"kind": "give-up"})
        storing.conclude(fought, in_command)
        self.visit("a battle that awaits a friend", f"/c/{waiting.id}/", [waiting.name])

    def courses(self):
        for name, battle in {"chain": WAVES, "invasion": KING}.items():
            title = f"Récit: {name}"
            assert submit(self.client, battle | {"title": title}, "save").text
            self.export(f"{name}.json", f"/b/{SavedBattle.objects.get(name=title).id}/export/")

    def mods(self):
        """One with a history, and one that is deleted after a battle under it."""
        units, projectiles = (grid_of(self.client, "medieval", index)["rows"] for index in (0, 1))
        sling = projectiles["projectiles/shortbow"] | {"name": "Fronde", "unit_file_key": ""}
        added = {
            "slingers": units["archers"] | {"name": "Frondeurs", "projectile": "sling"},
            "projectiles/sling": sling,
            "peasants": {"retired": "yes"},
        }
        first = save_mod(self.client, "medieval", {"spearmen": {"defence": "0"}}, "Règles & <Co>")
        second = save_mod(self.client, "medieval", added, after=first)
        self.visit("the list of mods", "/mods/", [first.mod.name, "Version 2"])
        self.visit("a mod's history", second.get_absolute_url(), [first.note, second.note])
        for version in (first, second):
            for sheet in ("units.csv", "projectiles.csv"):
                what = f"version {version.number} of a mod's {sheet}"
                self.visit(what, f"/medieval/units/{sheet}?mod={version.id}")
        history = self.client.get(f"/mods/{first.mod_id}/export/")
        (self.folder / "mod.json").write_bytes(history.content)
        self.mod_files["mod.json"] = history.json()
        self.visit("a mod's file", f"/mods/{first.mod_id}/export/")

        gone = save_mod(self.client, "medieval", added, "Éphémère")
        for version in (second, gone):
            battle = SLINGS | {"mod": version.id, "title": f"Sous {version.label}"}
            assert submit(self.client, battle, "save").text
            army = battle["attacker"] | {"name": battle["title"]}
            assert submit(self.client, battle | {"attacker": army}, "attacker/save").text
        self.client.post(f"/mods/{gone.mod_id}/delete/")
        for label in (second.label, gone.label):
            saved, army = (m.objects.get(name=f"Sous {label}") for m in (SavedBattle, Army))
            self.visit(f"a battle under {label}", f"/b/{saved.id}/", [f"the mod {label}"], {})
            self.visit(f"an army under {label}", f"/armies/{army.id}/export/")
        self.export("battle-under-a-mod.json", f"/b/{saved.id}/export/")

    def links(self):
        for saved in SavedBattle.objects.order_by("created"):
            record = saved.record
            what = f"a {saved.system} {'branch' if 'branch' in record else record['kind']} fight"
            setting = {"setting": {"length": None, "start": None, "turningPoint": None}}
            title = record["battle"].get("title") or record["summary"]
            self.visit(f"{what}'s page", f"/b/{saved.id}/", [title], setting)
            self.visit(f"{what} in the API", f"/api/v1/battles/{saved.id}")
        self.export("battle.json", f"/b/{SavedBattle.objects.get(system='civrev').id}/export/")
        names = [*SavedBattle.objects.values_list("name", flat=True)]
        self.visit("the list of battles", "/battles/", names)

    def account(self):
        """Another player, who saves an army and then signs up."""
        self.client, self.visitor = Client(), "player"
        submit(self.client, CHARGE, "defender/save")
        form = {"username": PLAYER["username"]} | dict.fromkeys(PASSWORDS, PLAYER["password"])
        assert self.client.post("/account/sign-up/", form).status_code == 302
        army = Army.objects.get(system="musket")
        self.visit("an account's armies", "/armies/", [army.name])
        self.visit("an account's army", f"/armies/{army.id}/export/")

    def write(self, name, content):
        self.write_lines(name, [json.dumps(content, ensure_ascii=False), "\n"])

    def write_lines(self, name, lines):
        (self.folder / name).write_bytes("".join(lines).encode())

    def finish(self):
        ours = [m for m in apps.get_models() if m._meta.app_config.name.startswith("battles")]
        tables = [m._base_manager.all() for m in [get_user_model(), *ours] if not m._meta.proxy]
        # The other games' tables are stock, which every start puts back.
        tables = [t.filter(system=EDITED) if "Unit" in t.model.__name__ else t for t in tables]
        self.write_lines("rows.jsonl", [line for table in tables for line in rows.as_lines(table)])
        visits = [json.dumps(visit, ensure_ascii=False) + "\n" for visit in self.visits]
        self.write_lines("visits.jsonl", visits)
        about = {"migrations": rows.latest_migrations(), "key": KEY, "admin": self.admin.username}
        things = {"player": PLAYER, "files": self.files, "commands": self.fields}
        things["mods"] = self.mod_files
        self.write("expected.json", about | things)


async def command(address, ending):
    async with sockets.connected(address, KEY) as socket:
        await socket.send_json_to({"playing": True, "speed": 16})
        await sockets.until(socket, lambda message: message.get("tick", 0) >= 3)
        square = {"kind": "formation", "bodies": [1], "formation": "square"}
        await socket.send_json_to({"give": square})
        await sockets.until(socket, lambda message: message.get("tick", 0) >= 8)
        await socket.send_json_to({"playing": False, "give": ending})
        await sockets.until(socket, lambda m: "url" in m if ending else m.get("playing") is False)


def main(name):
    folder = Path(__file__).parent / "sets" / name
    folder.mkdir(parents=True)  # a set is never frozen twice
    prepare_database()
    own_worker.current = WorkerInProcess()
    freezer = Freezer(folder)
    freezer.battles()
    freezer.ranges()
    freezer.table()
    freezer.army()
    freezer.map()
    freezer.commands()
    freezer.friends()
    freezer.courses()
    freezer.mods()
    freezer.links()
    freezer.account()
    freezer.finish()


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 2 else sys.exit(__doc__)
