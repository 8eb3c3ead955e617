"""Starts, keeps and resumes players' wars."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from pydantic import TypeAdapter

from battles.base.problems import Problem
from battles.base.seeds import new_seed
from battles.command.storing import MAX_UNFINISHED
from battles.conquest.tables import current_units, offered_rows
from battles.engine.catalogue import Catalogue
from battles.engine.document import MAX_NAME
from battles.engine.validation import salvage
from battles.games import warmup
from battles.games.musket.conquest import public as rules
from battles.games.musket.conquest.public import BUILDINGS, GAME, Document, War, WarOptions
from battles.limits.saves import Full
from battles.models import SavedWar
from battles.models.seated import new_tokens
from battles.tables.current import stored_unit

HOST = 0  # the west, which a lone player has too
MAX_WARS = 200  # for one owner, finished or not
WAR_SEEDS = 2**53  # too many to work out from the weather
QUICKEST = 1  # of zlib's levels, since a fast war is kept several times a second
WARMING = "The game is still warming up. Try again in a moment."
_WRITER = TypeAdapter(Document)  # several times quicker than `json` at writing fractions


def wait_for_rules() -> None:
    warmup.wait_for(GAME.slug)


def begin(options: WarOptions, owner: str, for_two: bool = False) -> SavedWar:
    check_room(owner)
    wait_for_rules()
    commanders = (None, None if for_two else options.difficulty)
    war = rules.begin(options, new_seed(WAR_SEEDS), current_units(), offered_rows(), commanders)
    return store(war, owner, for_two=for_two)


def store(war: War, owner: str, name: str = "", for_two: bool = False) -> SavedWar:
    return SavedWar.objects.create(
        owner=owner,
        system=GAME.slug,
        name=name or f"The war for {war.theatre.map.name}"[:MAX_NAME],
        options=war.options.model_dump(),
        beginning=pack(rules.write_beginning(war)),
        **progress(war),
        **(new_tokens() if for_two else {}),
    )


def side_of(saved: SavedWar, owner: str) -> int:
    """A player's side. A war between friends that was imported has it in its `ending`."""
    seat = (saved.ending or {}).get("seat", saved.seat_of(owner))
    assert seat is not None
    return seat


def is_between_friends(saved: SavedWar) -> bool:
    return saved.for_two or "seat" in (saved.ending or {})


def progress(war: War) -> dict[str, Any]:
    ending = war.state.ending and asdict(war.state.ending)
    return {"progress": pack(rules.write_progress(war)), "tick": war.tick, "ending": ending}


def resume(saved: SavedWar) -> War:
    """A saved war. Its tables are read as stored unit rows are, since columns come and go."""
    wait_for_rules()
    beginning = unpack(saved.beginning)
    beginning |= {
        "options": options_of(saved).model_dump(),
        "table": _in_todays_columns(BUILDINGS, beginning["table"]),
        "units": _in_todays_columns(GAME, beginning["units"]),
    }
    return rules.resume(beginning, unpack(saved.progress))


def options_of(saved: SavedWar) -> WarOptions:
    return salvage(WarOptions, saved.options, "")[0]


def pack(document: Document) -> bytes:
    return zlib.compress(_WRITER.dump_json(document), QUICKEST)


def unpack(packed: bytes | memoryview) -> Document:
    return json.loads(zlib.decompress(packed))


def _in_todays_columns(catalogue: Catalogue, rows: Sequence[Document]) -> list[Document]:
    return [stored_unit(catalogue, row["slug"], row["name"], row).model_dump() for row in rows]


def check_room(owner: str, under_way: bool = True) -> None:
    wars = SavedWar.of_player(owner)
    if under_way and wars.filter(ending__isnull=True).count() >= MAX_UNFINISHED:
        limit = f"You have {MAX_UNFINISHED} wars under way, which is the limit."
        raise Full(Problem("", f"{limit} Finish or delete one first."))
    if wars.count() >= MAX_WARS:
        limit = f"You have {MAX_WARS} wars, which is the most that Sandtable keeps for one visitor."
        raise Full(Problem("", f"{limit} Delete one first."))
