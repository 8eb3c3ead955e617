"""A fight under a player's command, begun through the pages."""

import html
import re

from tests.support.battles import document, stack
from tests.support.web import submit

CHARGE = document("musket", stack("cavalry"), stack("line"), distance=200)
SQUARE = {"kind": "formation", "bodies": [1], "formation": "square"}


def begin_command(client, battle=CHARGE, **choices):
    dialog = submit(client, battle, "command")
    action = html.unescape(re.search(r'action="([^"]+)"', dialog.text)[1])
    return client.post(action, {"side": "defender", "opponent": "easy"} | choices)
