"""Who may do what at each route. A route that is missing here fails test_access.py.

Each rule takes a `Visit` and asserts what came of it. Whatever the rule, test_access.py also
checks that no row but the visitor's own has changed, and that nobody else sees a private name.
"""

import json
from typing import Any, NamedTuple

from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile

from battles.builder.address import address_of
from battles.builder.fields import fields_from
from battles.games import game_named
from battles.models import Army, CommandedFight, Job, Map, MapHold, Mod, SavedBattle, SavedWar
from tests.support.accounts import COMMAND, LABEL, ON_A_MAP, PASSWORD, WAR, owner_behind, unzipped
from tests.support.command import CHARGE
from tests.support.empire import WITH_A_CITY
from tests.support.stored import WARS, frozen_war
from tests.support.web import BASE_FIGHT


class Ask(NamedTuple):
    rule: Any
    path: str  # with {battle}, {army}, {map}, {fight}, {job}, {war}, {mod} or its {version}
    body: Any = None  # a form, JSON text, or a function that makes one; None for a GET
    method: str = ""


def public(status=200):
    def rule(visit):
        assert (visit.status, visit.touched) == (status, set())

    return rule


def shows_the_owner(text):
    def rule(visit):
        public()(visit)
        assert (text.format(**visit.ids) in visit.text) == visit.owns

    return rule


def private(status, effect=lambda visit: not visit.touched):
    def rule(visit):
        if visit.owns:
            assert visit.status == status
            assert effect(visit)
        else:
            public(404)(visit)

    return rule


def makes(model, status=302):
    def rule(visit):
        assert visit.status == status
        owner = owner_behind(visit.client)
        assert [row for row in visit.added if row != (MapHold, owner)] == [(model, owner)]
        assert owner

    return rule


def api(status=200, adds=None):
    """It answers as if there were no cookies, and what it stores is nobody's."""

    def rule(visit):
        assert visit.status == status
        assert visit.added == ([(adds, "")] if adds else [])
        assert len(visit.touched) == len(visit.added)
        assert not visit.response.wsgi_request.session.accessed
        assert not visit.response.cookies

    return rule


def admins_only(visit):
    public(302)(visit)
    assert visit.response.url.startswith("/admin/login/")


def needs_account(status, effect=lambda visit: not visit.touched):
    def rule(visit):
        if visit.user:
            assert visit.status == status
            assert effect(visit)
        else:
            public(302)(visit)
            assert visit.response.url.startswith("/account/sign-in/?next=/account/")

    return rule


def downloads_their_own(visit):
    public()(visit)
    names = " ".join(unzipped(visit.response))
    assert {id in names for id in visit.ids.values()} == {visit.owns}


def signs_out(visit):
    public(302)(visit)
    assert (LABEL in visit.client.get("/armies/").text) == (visit.owns and not visit.user)


def signs_in_as_the_stranger(visit):
    assert visit.status == 302
    key = User.objects.get(username="stranger").account.key
    assert owner_behind(visit.client) == key
    assert (visit.row("army")["owner"] == key) == (visit.owns and not visit.user)


def signs_up(visit):
    assert visit.status == 302
    assert User.objects.filter(username="newcomer").exists() == (not visit.user)
    assert (visit.row("army")["owner"] == owner_behind(visit.client)) == visit.owns


def lists_it_for_the_owner(visit):
    assert (visit.status, visit.row("battle")["listed"]) == (200, visit.owns)


def deleted_the_user(visit):
    gone = not User.objects.filter(pk=visit.user.pk).exists()
    return gone and all((visit.row(thing) is None) == visit.owns for thing in visit.ids)


def changed_the_password(visit):
    changed = [user for user in User.objects.all() if not user.check_password(PASSWORD)]
    return changed == [visit.user]


def revised(visit):
    assert visit.status == (200 if visit.owns else 404)
    assert visit.things.mod.versions.count() == (2 if visit.owns else 1)


def _changes(list_name, thing, model):
    path = f"/{list_name}/{{{thing}}}"
    renamed = private(302, lambda visit: visit.row(thing)["name"] == "New")
    copied = private(302, lambda visit: visit.added == [(model, visit.row(thing)["owner"])])
    return [
        Ask(renamed, f"{path}/rename/", {"name": "New"}),
        Ask(copied, f"{path}/copy/", {}),
        Ask(private(302, lambda visit: visit.row(thing) is None), f"{path}/delete/", {}),
    ]


def _war_file():
    save = json.dumps(frozen_war(WARS / "0010.json")).encode()
    return {"file": SimpleUploadedFile("a.save.json", save)}


def _army_file():
    army = {"format": 1, "system": "colonization", "army": BASE_FIGHT["defender"]}
    return {"file": SimpleUploadedFile("army.json", json.dumps(army).encode())}


def _form(battle):
    return lambda: fields_from(game_named(battle["system"]), battle)


def _work(**more):
    sides = {side: ON_A_MAP[side] for side in ("attacker", "defender")}
    return json.dumps({"map": ON_A_MAP["map"] | {"name": "Redrawn"}, "battle": sides, **more})


def _twice(name, password):
    return {f"{name}1": password, f"{name}2": password}


def routes():
    """By view name. It reads the unit tables."""
    form, battle = _form(BASE_FIGHT), json.dumps(BASE_FIGHT)
    query, charge = (
        address_of(game_named(b["system"]), b).partition("?")[2] for b in (BASE_FIGHT, CHARGE)
    )
    credentials = {"username": "stranger", "password": PASSWORD}
    new_password = {"old_password": PASSWORD, **_twice("new_password", "quite another one")}
    redrawn = private(200, lambda visit: visit.row("map")["name"] == "Redrawn")
    kept = private(302, lambda visit: visit.row("battle")["listed"])
    flat = {"size": "small", "style": "flat", "country": "eastern-seaboard", "seed": "1"}
    unsaved = BASE_FIGHT | {"title": "Not saved yet"}
    edits = {"cells": '{"legion": {"attack": "4"}}'}
    ships = "rows=Ships&columns=Ships"
    return {
        # Accounts
        "account": [Ask(shows_the_owner("commanded fight"), "/account/")],
        "sign-up": [
            Ask(
                signs_up,
                "/account/sign-up/",
                {"username": "newcomer"} | _twice("password", PASSWORD),
            )
        ],
        "sign-in": [Ask(signs_in_as_the_stranger, "/account/sign-in/", credentials)],
        "sign-out": [
            Ask(signs_out, "/account/sign-out/", {}),
            Ask(public(405), "/account/sign-out/"),
        ],
        "change-password": [
            Ask(needs_account(302, changed_the_password), "/account/password/", new_password)
        ],
        "download-everything": [Ask(downloads_their_own, "/account/download/", {})],
        "delete-account": [
            Ask(needs_account(200), "/account/delete/"),
            Ask(needs_account(200), "/account/delete/", {"password": "a guess"}),
            Ask(needs_account(302, deleted_the_user), "/account/delete/", credentials),
        ],
        "first-admin": [Ask(public(404), "/admin/setup/guess/", {})],
        "admin:login": [Ask(public(), "/admin/login/", credentials)],
        "admins-password": [Ask(admins_only, "/admin/password_change/", new_password)],
        "take-down": [Ask(admins_only, "/admin/take-down/", {"link": "x", "confirmed": "1"})],
        # Lists, and what only an owner may touch
        "battles": [Ask(shows_the_owner("{battle}"), "/battles/")],
        "armies": [Ask(shows_the_owner("{army}"), "/armies/")],
        "maps": [Ask(shows_the_owner("{map}"), "/maps/")],
        "mods": [Ask(shows_the_owner("{mod}"), "/mods/")],
        "edit-mod": [Ask(private(200), "/mods/{mod}/edit/")],
        "export-mod": [Ask(private(200), "/mods/{mod}/export/")],
        "restore-mod": [Ask(private(302), "/m/{version}/restore/", {})],
        "mod-draft-review": [
            Ask(public(), "/civrev/mod/review/", edits),
            Ask(private(200), "/civrev/mod/review/", edits | {"mod": "{mod}"}),
        ],
        "mod-draft-sheet": [Ask(private(200), "/civrev/mod/sheet/", {"mod": "{mod}"})],
        "mod-draft-impact": [
            Ask(makes(Job, 200), "/civrev/mod/impact/", edits),
            Ask(private(200, lambda v: v.added), "/civrev/mod/impact/", edits | {"mod": "{mod}"}),
        ],
        "mod-draft-save": [
            Ask(makes(Mod, 200), "/civrev/mod/save/", edits | {"name": "New"}),
            Ask(revised, "/civrev/mod/save/", edits | {"mod": "{mod}", "seen": "{version}"}),
        ],
        "choose-army": [Ask(shows_the_owner("{army}"), "/colonization/attacker/load/")],
        "choose-map": [Ask(shows_the_owner("{map}"), "/colonization/map/choose/")],
        "field-army": [Ask(private(302), "/armies/{army}/as/attacker/")],
        "export-army": [Ask(private(200), "/armies/{army}/export/")],
        "command": [Ask(private(200), "/c/{fight}/")],
        "command-again": [Ask(private(302, lambda visit: visit.added), "/c/{fight}/again/", {})],
        "delete-command": [
            Ask(private(302, lambda visit: visit.row("fight") is None), "/c/{fight}/delete/", {})
        ],
        "wars": [
            Ask(shows_the_owner("{war}"), "/conquest/"),
            Ask(makes(SavedWar), "/conquest/", WAR),
        ],
        # An id is no token. tests/friends/test_pages.py follows real links.
        "invitation": [Ask(public(404), "/join/{fight}/"), Ask(public(404), "/join/{war}/", {})],
        "spectate": [Ask(public(404), "/spectate/{fight}/"), Ask(public(404), "/spectate/{war}/")],
        "war": [Ask(private(200), "/w/{war}/")],
        "war-report": [Ask(private(302), "/w/{war}/report/")],
        "war-download": [Ask(private(200), "/w/{war}/download/")],
        "import-wars": [Ask(makes(SavedWar), "/conquest/import/", _war_file)],
        "war-odds": [Ask(private(200), "/w/{war}/odds/", {})],
        "war-open": [Ask(private(400), "/w/{war}/open/", {})],
        "save-map": [Ask(redrawn, "/maps/{map}/save/", _work(revision=1, stamps=["a"]))],
        "share": [Ask(lists_it_for_the_owner, "/b/{battle}/share/", {})],
        "change": [
            *_changes("battles", "battle", SavedBattle),
            *_changes("armies", "army", Army),
            *_changes("maps", "map", Map),
            *_changes("mods", "mod", Mod),
            *_changes("wars", "war", SavedWar)[::2],
            Ask(public(404), "/wars/{war}/copy/", {}),
            Ask(kept, "/battles/{battle}/keep/", {}),
        ],
        "edit": [
            Ask(public(), "/colonization/edit/", lambda: form() | {"edit": "swap"}),
            Ask(
                private(200),
                "/colonization/edit/",
                lambda: form() | {"edit": "load attacker {army}"},
            ),
        ],
        # Open to whoever has the link
        "battle": [Ask(public(), "/b/{battle}/")],
        "card": [Ask(api(), "/b/{battle}/card.png")],
        "embed": [Ask(api(), "/b/{battle}/embed/"), Ask(api(404), "/b/gone/embed/")],
        "battle-chances": [Ask(public(), "/b/{battle}/chances/")],
        "share-formats": [Ask(api(), "/b/{battle}/formats/")],
        "stored-range": [Ask(api(), "/b/{battle}/range/")],
        "try-assumption": [Ask(api(302), "/b/{battle}/try/")],
        "fight-on": [Ask(public(302), "/b/{battle}/survivors/")],
        "export-battle": [Ask(public(), "/b/{battle}/export/")],
        "export-side": [Ask(public(), "/b/{battle}/export/attacker/")],
        "map": [Ask(shows_the_owner('"mine": true'), "/maps/{map}/")],
        "mod": [Ask(shows_the_owner("{mod}"), "/m/{version}/")],
        "export-mod-version": [Ask(public(), "/m/{version}/export/")],
        "unit-sheet": [Ask(public(), "/civrev/units/units.csv?mod={version}")],
        "latest-map": [Ask(public(), "/maps/{map}/latest/")],
        # Making something of one's own
        "save-survivors": [Ask(makes(Army, 200), "/b/{battle}/survivors/attacker/save/", {})],
        "refight": [Ask(makes(SavedBattle), "/b/{battle}/refight/", {})],
        "branch": [Ask(makes(SavedBattle), "/b/{battle}/branch/", {"step": 0})],
        # This battle's game has no commanders. tests/fights/test_branches.py takes one over.
        "take-over": [Ask(public(302), "/b/{battle}/command/", {"step": 0, "side": "attacker"})],
        "copy-mod": [Ask(makes(Mod), "/m/{version}/copy/", {})],
        "mod-impact": [Ask(makes(Job, 200), "/m/{version}/impact/", {})],
        # This battle has no map. tests/map_editor/test_maps.py has one that does.
        "battle-map": [Ask(public(404), "/b/{battle}/map/", {})],
        "commanded-map": [
            Ask(private(302, lambda visit: Map in dict(visit.added)), "/c/{fight}/map/", {})
        ],
        "copy-map": [Ask(makes(Map), "/maps/{map}/borrow/", {})],
        "import": [Ask(makes(Army), "/armies/import/", _army_file)],
        "open-files": [Ask(public(), "/open/"), Ask(makes(Army, 200), "/open/", _army_file)],
        # What a file held is no row. tests/game_files checks that only its visitor sees it.
        "found-in-file": [Ask(public(404), "/files/gone/")],
        "which-game": [Ask(public(404), "/files/gone/game/")],
        "write-mod-back": [
            Ask(public(404), "/m/gone/write/"),
            Ask(public(404), "/m/gone/write/", {}),
        ],
        "save-found-mod": [Ask(public(404), "/files/gone/mod/", {})],
        "colonies": [Ask(public(404), "/files/gone/colonies/")],
        "colonies-odds": [Ask(public(404), "/files/gone/colonies/odds/")],
        "colonies-pick": [Ask(public(404), "/files/gone/colonies/pick/")],
        "pick-groups": [Ask(public(404), "/files/gone/groups/")],
        "open-groups": [Ask(public(404), "/files/gone/groups/battle/")],
        "save-group": [Ask(public(404), "/files/gone/groups/attacker/save/", {})],
        "new-map": [Ask(makes(Map), "/maps/new/", flat)],
        "open-map": [Ask(makes(Map, 200), "/maps/open/", json.dumps(ON_A_MAP))],
        "map-fight": [Ask(makes(SavedBattle, 200), "/maps/fight/", _work())],
        "map-command": [Ask(makes(CommandedFight, 200), "/maps/command/", _work(**COMMAND))],
        "fight": [Ask(makes(SavedBattle), "/colonization/fight/", form)],
        "watch-typical": [
            Ask(makes(SavedBattle), f"/colonization/tabs/typical/watch/?{query}&title=Unsaved", {})
        ],
        "save": [Ask(makes(SavedBattle, 200), "/colonization/save/", _form(unsaved))],
        "save-army": [Ask(makes(Army, 200), "/colonization/defender/save/", form)],
        "begin-command": [Ask(makes(CommandedFight), f"/musket/command/begin/?{charge}", COMMAND)],
        "cheapest": [Ask(makes(Job), f"/colonization/cheapest/?{query}&target=50&thorough=1")],
        "counter": [Ask(makes(Job), f"/colonization/counter/?{query}&budget=9000")],
        "matchup-cells": [Ask(makes(Job, 202), f"/colonization/matchups/cells/?{ships}", {})],
        # The same for everyone
        "healthz": [Ask(public(), "/healthz")],
        "favicon": [Ask(public(302), "/favicon.ico")],
        "robots": [Ask(public(), "/robots.txt")],
        "home": [Ask(public(), f"/?{query}")],
        "builder": [Ask(public(), f"/colonization/?{query}")],
        "odds": [Ask(public(), "/colonization/odds/", form)],
        "map-odds": [Ask(public(), "/maps/odds/", _work())],
        "whole-map": [Ask(public(), "/colonization/map/?map.style=flat&map.size=small&map.seed=1")],
        "overlay": [Ask(public(), "/colonization/map/overlay/", form)],
        **{
            f"tab-{tab}": [Ask(public(), f"/colonization/tabs/{tab}/?{query}")]
            for tab in ("typical", "effects", "hints", "break-point", "compare")
        },
        "range": [Ask(public(), f"/colonization/range/?{query}")],
        "best-order": [Ask(public(), f"/colonization/best-order/?{query}")],
        "invasion": [Ask(public(302), f"/colonization/king/?{query}")],
        "invasion-answers": [Ask(public(), f"/colonization/king/answers/?{query}")],
        "sweep": [Ask(public(), f"/colonization/sweep/?{query}&to=2")],
        "compare": [Ask(public(), f"/colonization/compare/?{query}")],
        "choose-command": [Ask(public(), "/musket/command/", _form(CHARGE))],
        "examples": [Ask(public(), "/colonization/examples/")],
        "new-mod": [Ask(public(), "/musket/mod/")],
        "units": [Ask(public(), "/musket/units/")],
        "war-buildings": [Ask(public(), "/conquest/buildings/")],
        "war-country": [Ask(public(), "/conquest/country/?size=small&seed=5")],
        "matchups": [Ask(public(), "/colonization/matchups/")],
        "matchup-export": [
            Ask(public(), f"/colonization/matchups/export/?figure=opening.attack&format=md&{ships}")
        ],
        "rules": [Ask(public(), "/warcraft2/rules/")],
        "choose-mod": [Ask(public(), "/musket/choose-mod/")],
        "checks": [Ask(public(), "/warcraft2/rules/checks/")],
        "empire": [Ask(public(), "/civrev/empire/"), Ask(public(), "/civrev/empire/", {})],
        "calibrate": [Ask(public(), "/civrev/calibrate/")],
        # The API
        "api:api-root": [Ask(api(404), "/api/v1/")],
        "api:openapi-json": [Ask(api(), "/api/v1/openapi.json")],
        "api:openapi-view": [Ask(api(), "/api/v1/docs")],
        "api:list_systems": [Ask(api(), "/api/v1/systems")],
        "api:describe_system": [Ask(api(), "/api/v1/systems/musket")],
        "api:make_mod": [
            Ask(api(201, Mod), "/api/v1/systems/civrev/mods", "slug,attack\nlegion,3")
        ],
        "api:list_examples": [Ask(api(), "/api/v1/examples")],
        "api:odds": [Ask(api(), "/api/v1/odds", battle)],
        "api:price": [Ask(api(), "/api/v1/price", battle)],
        "api:fight": [Ask(api(), "/api/v1/fight", battle)],
        "api:save_battle": [Ask(api(201, SavedBattle), "/api/v1/battles", battle)],
        "api:read_battle": [
            Ask(api(), "/api/v1/battles/{battle}"),
            Ask(api(405), "/api/v1/battles/{battle}", method="DELETE"),
        ],
        "api:branch_battle": [
            Ask(api(201, SavedBattle), "/api/v1/battles/{battle}/branch?step=0", "")
        ],
        "api:read_luck": [Ask(api(), "/api/v1/battles/{battle}/luck")],
        "api:read_line": [Ask(api(), "/api/v1/battles/{battle}/line")],
        "api:export_file": [Ask(api(), "/api/v1/battles/{battle}/file")],
        "api:open_game_file": [Ask(api(), "/api/v1/game-files", "slug,hp\nfootman,75\n")],
        "api:read_file": [Ask(api(), "/api/v1/files", battle)],
        "api:empire": [Ask(api(), "/api/v1/empire", json.dumps(WITH_A_CITY))],
        "api:calibrate_system": [Ask(api(), "/api/v1/systems/civrev/calibrate", "2,1,won")],
        "api:generate_map": [
            Ask(api(), "/api/v1/maps/generate", '{"style": "flat", "size": "small"}')
        ],
        "api:where_to_stand": [Ask(api(422), "/api/v1/overlay", battle)],
        "api:matchups": [
            Ask(api(), f"/api/v1/systems/colonization/matchups?figure=opening.attack&{ships}")
        ],
        "api:list_figures": [Ask(api(), "/api/v1/systems/colonization/figures")],
        # A job's address is all that it takes, since the API knows no owners.
        "api:job": [
            Ask(api(), "/api/v1/jobs/{job}"),
            Ask(api(), "/api/v1/jobs/{job}", method="DELETE"),
        ],
        "api:counter": [Ask(api(202, Job), "/api/v1/counter?budget=9000", battle)],
        "api:cheapest": [Ask(api(202, Job), "/api/v1/cheapest?thorough=true", battle)],
        "api:invasion": [Ask(api(), "/api/v1/invasion?trials=100", '{"defender": {"stacks": []}}')],
        "api:chain": [Ask(api(), "/api/v1/chain", f'{{"battle": {battle}}}')],
        "api:best_order": [Ask(api(), "/api/v1/best-order", battle)],
        "api:what_if": [Ask(api(), "/api/v1/what-if", battle)],
        "api:assumptions": [Ask(api(), "/api/v1/assumptions", battle)],
        "api:sweep": [Ask(api(), "/api/v1/sweep?vary=attacker.stacks.0.count&to=2", battle)],
        "api:compare": [Ask(api(), "/api/v1/compare", f"[{battle}]")],
    }
