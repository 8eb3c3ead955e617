"""How each owned model is written into a download. A new one adds a function here."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from django.db import models

from battles.accounts.belongings import NOUNS
from battles.conquest.files import can_download, write_save
from battles.conquest.report import Report
from battles.conquest.saving import side_of
from battles.engine.drivers.record import Fight
from battles.games import game_named
from battles.map_editor.work import Work
from battles.models import Army, CommandedFight, Job, Map, Mod, SavedBattle, SavedWar
from battles.models.saved import RECORD_FORMAT
from battles.mods.files import ENDING, whole_mod_file
from battles.saved.files import army_file, fought_with, stored_file
from battles.tables.differences import catalogues_of
from battles.tables.exporting import as_sheet
from battles.tables.mod_tables import table_for, tables_of

Files = dict[str, bytes]  # one row's, by the ending of their names
Writer = Callable[..., Files]


class Kind(NamedTuple):
    model: type[models.Model]
    note: str  # for the index
    write: Callable[[Any, str], Files]  # a row, for the owner who asked

    @property
    def folder(self) -> str:
        return NOUNS[self.model].plural.replace(" ", "-")


KINDS: list[Kind] = []


def exports(
    model: type[models.Model], note: str, by_player: bool = False
) -> Callable[[Writer], Writer]:
    """A writer takes a row, and with `by_player` also which of its two players is asking."""

    def register(write: Writer) -> Writer:
        KINDS.append(Kind(model, note, write if by_player else lambda row, _: write(row)))
        return write

    return register


def as_json(document: Any) -> bytes:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


@exports(
    SavedBattle,
    "Import these under Battles. A .battle.json is the set-up, and a .fight.json adds the fight.",
)
def _battle(saved: SavedBattle) -> Files:
    fight = as_json(saved.record | {"name": saved.name})
    return {"battle.json": stored_file(saved.record, label=saved.name).content, "fight.json": fight}


@exports(Army, "Import these under Armies.")
def _army(army: Army) -> Files:
    side = army.side | {"name": army.name}
    return {"army.json": army_file(army.system, side, army.name, army.modded).content}


@exports(Map, "Open these under Maps. Each has its armies in place.")
def _map(map: Map) -> Files:
    return {"map.json": as_json(Work(map.document, map.battle).document)}


@exports(Mod, "Import a .mod.json under Mods: it has the history. A sheet is the latest version.")
def _mod(mod: Mod) -> Files:
    game = game_named(mod.system)
    tables = tables_of(game, table_for(game, mod.latest.id))
    return {ENDING: whole_mod_file(mod)} | {
        f"{table.terms.row}s.csv": as_sheet(table, tables(table).units.values(), "csv")
        for table in catalogues_of(game)
    }


@exports(
    CommandedFight,
    "Import these under Battles. A .battle.json is the set-up, and an .orders.json adds orders. "
    "A battle against a friend has no files until it is over.",
)
def _commanded(fight: CommandedFight) -> Files:
    """One under way is without its seed, which would give away the dice still to come."""
    if fight.for_two and not fight.result:
        return {}  # its set-up and orders would show each player what the other is doing
    told = ("name", "side", "opponent", "tick", "orders", "battle", "units", "rules_version")
    orders: dict[str, Any] = {"format": RECORD_FORMAT}
    orders |= {name: getattr(fight, name) for name in told}
    if fight.result:
        orders["fight"] = _course(fight.result.record["fight"])
    elif fight.stem:
        stem = fight.stem["record"]["fight"]
        orders["taken_over"] = {"fight": _course(stem), "step": len(stem["steps"]) - 1}
    battle = fight.battle | fought_with(fight.battle, fight.units, fight.rules_version)
    return {"battle.json": as_json(battle), "orders.json": as_json(orders)}


def _course(fight: Fight) -> Fight:
    return {key: fight[key] for key in ("seed", "command", "forks") if key in fight}


@exports(
    SavedWar,
    "Import a .save.json under Conquest. Its .war.json holds the war’s figures. "
    "A war against a friend has no save until it is over.",
    by_player=True,
)
def _war(saved: SavedWar, owner: str) -> Files:
    told = {name: getattr(saved, name) for name in ("name", "options", "tick", "ending")}
    figures = {"war.json": as_json(told | (Report(saved).document if saved.ending else {}))}
    if not can_download(saved):
        return figures
    return figures | {"save.json": write_save(saved, side_of(saved, owner))}


@exports(Job, "What was asked, and the answer so far.")
def _job(job: Job) -> Files:
    told = ("kind", "status", "payload", "partial", "result", "errors")
    return {"job.json": as_json({name: getattr(job, name) for name in told})}
