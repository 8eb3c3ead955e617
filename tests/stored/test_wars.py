"""A war that an earlier release saved opens whole and plays on. Never edit a save to pass."""

import base64
import json
import zlib

import pytest

from battles.conquest.consumer import LiveWar
from battles.conquest.report import Report
from battles.games.musket.conquest import snapshot
from battles.models import SavedWar
from tests.stored.visiting import as_far_as
from tests.support.stored import WARS

PARTS = {"beginning": snapshot.write_beginning, "progress": snapshot.write_progress}


@pytest.mark.parametrize("file", sorted(WARS.iterdir()), ids=lambda file: file.stem)
def test_an_old_war_opens_whole_and_plays_on(file, db):
    row = json.loads(file.read_text())
    row |= {part: base64.b64decode(row[part]) for part in PARTS}
    saved = SavedWar.objects.create(system="musket", **row)
    live = LiveWar(SavedWar.objects.get())
    for part, write in PARTS.items():
        stored = json.loads(zlib.decompress(row[part]))
        del stored["format"]
        assert as_far_as(stored, json.loads(json.dumps(write(live.war)))) == stored
    assert live.report(0)["view"]["bodies"]
    assert live.welcome(0)["setting"]["map"]

    taxed = live.war.realms[0].books["gold"]["tax"]
    for _ in range(60):
        live.advance()
    assert live.war.tick == row["tick"] + 60
    assert live.war.realms[0].books["gold"]["tax"] > taxed
    assert live.give(0, {"kind": "give-up"}) == []
    saved.keep(**live.snapshot())
    assert Report(SavedWar.objects.get()).standing.word == "Defeat"
