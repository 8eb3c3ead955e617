"""A player at real servers, who can also read their database."""

import html
import json
import re
import time

import psycopg
import requests
from websockets.sync.client import connect

from battles.accounts.owners import COOKIE, owner_with
from battles.builder.address import query_of
from battles.games import game_named
from battles.models import SavedBattle
from battles.models.saved import new_id
from tests.support.battles import document, stack

PATIENCE = 30
STANDOFF = document("musket", stack("line"), stack("line"), distance=900)
HOLD = {"kind": "hold", "bodies": [1]}


class Tab:
    def __init__(self, line):
        self.line, self.steps, self.dispatches = line, [], []

    def send(self, **message):
        self.line.send(json.dumps(message))

    def until(self, key, holds=lambda value: True):
        deadline = time.monotonic() + PATIENCE
        while True:
            message = json.loads(self.line.recv(deadline - time.monotonic()))
            self.steps += message.get("steps", [])
            earlier = [] if "setting" in message else self.dispatches
            self.dispatches = earlier + message.get("dispatches", [])
            if key in message and holds(message[key]):
                return message

    def room(self, **expected):
        self.until("room", lambda room: expected.items() <= room.items())

    def give(self, order):
        self.send(give=order)
        return self.until("refusals")["refusals"]


class Player:
    def __init__(self, database, stack):
        self.database, self.stack, self.key = database, stack, (new_id() * 4)[:43]

    def sql(self, statement, *values):
        with psycopg.connect(self.database, autocommit=True) as connection:
            cursor = connection.execute(statement, values)
            return cursor.fetchone() if cursor.description else None

    def store(self, steps):
        id, packed = new_id(), SavedBattle.pack({"fight": {"steps": steps}})
        self.sql(
            "INSERT INTO battles_savedbattle (id, owner, packed, system, name, headline, listed,"
            " created) VALUES (%s, %s, %s, '', '', '', true, now())",
            *(id, owner_with({COOKIE: self.key}), packed),
        )
        return f"/ws/b/{id}/"

    def begin(self, server, opponent="easy"):
        path = f"/musket/command/begin/?{query_of(game_named('musket'), STANDOFF)}"
        return self._enter(server, path, side="defender", opponent=opponent)

    def accept(self, server, path):
        """Takes the other seat of the battle whose socket that is."""
        query = "SELECT invitation FROM battles_commandedfight WHERE id = %s"
        return self._enter(server, f"/join/{self.sql(query, path.split('/')[3])[0]}/")

    def _enter(self, server, path, **form):
        """Posts a form that leads to a battle, and gives its socket's path."""
        token = "t" * 32
        reply = requests.post(
            server.url + path,
            form | {"csrfmiddlewaretoken": token},
            cookies={COOKIE: self.key, "csrftoken": token},
            allow_redirects=False,
            timeout=PATIENCE,
        )
        assert reply.status_code == 302, html.unescape(re.sub("<.*?>", "", reply.text))
        return f"/ws{reply.headers['Location']}"

    def kept(self, path):
        query = "SELECT tick, orders::json, lease FROM battles_commandedfight WHERE id = %s"
        return self.sql(query, path.split("/")[3])

    def open(self, server, path, **options):
        line = connect(
            server.url.replace("http", "ws") + path,
            origin=server.url,
            additional_headers={"Cookie": f"{COOKIE}={self.key}"},
            proxy=None,
            close_timeout=0.1,
            **{"max_queue": None} | options,
        )
        return Tab(self.stack.enter_context(line))

    def command(self, server, path):
        tab = self.open(server, path)
        tab.until("setting")
        return tab
