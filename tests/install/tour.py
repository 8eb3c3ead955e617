"""A visit to every part of a running Sandtable that needs files of its own."""

import json
import re
import urllib.request
from urllib.parse import urlencode

from websockets.sync.client import connect

from battles.games import SYSTEMS
from tests.stress.support import STANDOFF, Player, until
from tests.support.server import ROOT
from tests.support.web import BASE_CHANCE, BASE_FIGHT

PASSWORD = "a long winter march"


class Visitor:
    def __init__(self, server):
        self.url = server.url
        self.opener = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
        self.assets = set()

    def open(self, path, data=None, **headers):
        request = urllib.request.Request(self.url + path, data, headers)
        with self.opener.open(request, timeout=120) as response:
            return response.headers.get_content_type(), response.read()

    def page(self, path, data=None):
        text = self.open(path, data)[1].decode()
        self.assets |= set(re.findall(r'(?:href|src)="(/static/[^"#]+)', text))
        return text

    def api(self, path, body=None):
        data = body and json.dumps(body).encode()
        answer = self.open(f"/api/v1/{path}", data, **{"Content-Type": "application/json"})
        return json.loads(answer[1])


def tour(server):
    visitor = Visitor(server)
    assert abs(visitor.api("odds", BASE_FIGHT)["outcome"]["attacker"] - BASE_CHANCE) < 1e-9
    examples = visitor.api("examples")
    for system in SYSTEMS:
        _play(visitor, next(e["battle"] for e in examples if e["battle"]["system"] == system))
    assert visitor.api("maps/generate", {"style": "hills", "size": "small", "seed": 1})["heights"]
    for path in ("/maps/", "/battles/", "/armies/", "/api/v1/docs"):
        visitor.page(path)
    _command(server)
    _administer(visitor, server.admin_link.removeprefix(server.url))
    _fetch_assets(visitor)
    assert not re.search("Traceback|Error|No module", server.output), server.output


def _play(visitor, battle):
    for path in ("", "examples/", "units/", "rules/"):
        assert "Sandtable" in visitor.page(f"/{battle['system']}/{path}")
    id = visitor.api("battles?seed=1", battle)["id"]
    visitor.page(f"/b/{id}/")
    with connect(f"ws{visitor.url[4:]}/ws/b/{id}/", origin=visitor.url, proxy=None) as socket:
        socket.send(json.dumps({"at": 0}))
        first = json.loads(socket.recv(60))["steps"][0]
    assert first["text"] == visitor.api(f"battles/{id}")["fight"]["steps"][0]["text"]


def _command(server):
    """The server starts a worker for it, from the same installation."""
    player = Player(server.url)
    with player.socket(player.command(STANDOFF)) as line:
        line.send(json.dumps({"playing": True}))
        until(line, "tick", bool)


def _administer(visitor, link):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', visitor.page(link))[1]
    form = {"username": "keeper", "password1": PASSWORD, "password2": PASSWORD}
    visitor.page(link, urlencode(form | {"csrfmiddlewaretoken": token}).encode())
    assert "Dragoon" in visitor.page("/admin/tables/colonization/")
    assert "import_file" in visitor.page("/admin/tables/medieval/import/")


def _fetch_assets(visitor):
    """A browser refuses a module, a style or a glyph of the wrong type."""
    types = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
    ours = {f"/{path.relative_to(ROOT).as_posix()}" for path in (ROOT / "static").rglob("*.*")}
    for path in sorted(ours | visitor.assets):
        found, content = visitor.open(path)
        assert content, path
        assert found == types.get(path.rpartition(".")[2], found), path
