"""Adds a mid-war save to wars/: `python -m tests.stored.freeze_war <name>`. Never replace one."""

import base64
import json
import os
import sys

import django

from tests.support.stored import WARS

SECONDS = 1_200


def freeze(name):
    from battles.conquest import saving
    from battles.games.musket import GAME
    from battles.games.musket.conquest import snapshot, turn
    from battles.games.musket.conquest.options import WarOptions

    options = WarOptions(style="riverlands", size="small", seed=7, difficulty="hard", pace="swift")
    war = turn.begin(options, 1815, GAME.stock_units, commanders=("hard", "hard"))
    while war.tick < SECONDS:
        turn.advance(war)
    war.state.powers[saving.HOST].commander = None
    row = saving.progress(war) | {"options": options.model_dump()}
    row["beginning"] = saving.pack(snapshot.write_beginning(war))
    row |= {part: base64.b64encode(row[part]).decode() for part in ("beginning", "progress")}
    with (WARS / f"{name}.json").open("x") as file:
        json.dump(row, file)


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    freeze(sys.argv[1])
