"""A war as a file, which any Sandtable can read back."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from battles.base.json_input import decode_json
from battles.base.problems import Problem, Refusal
from battles.base.war_files import is_figures, is_save
from battles.base.words import clean_name
from battles.conquest import saving
from battles.engine.document import MAX_NAME
from battles.games import warmup
from battles.games.musket.conquest.public import GAME, War, read_save, write_progress
from battles.limits.rates import CALCULATIONS, charge, charge_write
from battles.models import SavedWar

SAVE, FIGURES = ".save.json", ".war.json"
MAX_SAVE_BYTES = 5 * 2**20
# What another kind of file has at its top, and where it goes.
_ELSEWHERE = {
    "army": "an army. Import it under Armies",
    "attacker": "a battle. Import it under Battles",
    "battle": "a battle. Import it under Battles",
    "heights": "a map. Open it under Maps",
}


def can_download(saved: SavedWar) -> bool:
    """A save holds both sides and the dice, so neither of two players has it until the end."""
    return bool(saved.ending or not saved.for_two)


def write_save(saved: SavedWar, side: int = saving.HOST) -> bytes:
    """`side` is that of the player who takes it, so that its report stays theirs."""
    beginning = saving.unpack(saved.beginning) | {"name": saved.name}
    if saving.is_between_friends(saved):
        beginning["seat"] = side
    save = {"beginning": beginning, "progress": saving.unpack(saved.progress)}
    return json.dumps(save, separators=(",", ":")).encode()


def import_wars(files: Mapping[str, bytes], owner: str) -> dict[str, SavedWar | Refusal]:
    """By each file's name: its war, which the owner may have had already, or why there is none.

    The figures that come with a save only name its war.
    """
    beside = {name: name.removesuffix(SAVE) + FIGURES for name in files if name.endswith(SAVE)}
    outcomes: dict[str, SavedWar | Refusal] = {}
    for name in (name for name in files if name not in beside.values()):
        try:
            outcomes[name] = _import(files[name], files.get(beside.get(name, "")), owner)
        except Refusal as refusal:
            outcomes[name] = refusal
    return outcomes


def _import(raw: bytes, figures: bytes | None, owner: str) -> SavedWar:
    save = _save_in(raw)
    if not warmup.is_ready(GAME.slug):
        raise _refusal(saving.WARMING)
    charge(CALCULATIONS)
    war = read_save(save)
    if copy := _copy_of(war, owner):
        return copy
    charge_write()
    saving.check_room(owner, under_way=not war.state.ending)
    saved = saving.store(war, owner, _name_in(save["beginning"]) or _name_beside(figures))
    if saved.ending and (seat := save["beginning"].get("seat")) in (0, 1):
        saved.ending["seat"] = int(seat)
        saved.save(update_fields=["ending"])
    return saved


def _copy_of(war: War, owner: str) -> SavedWar | None:
    """The same war at the same moment, if the owner has it already."""
    progress = write_progress(war)
    for saved in SavedWar.of_player(owner).filter(tick=war.tick).iterator():
        same_dice = saving.unpack(saved.progress)["dice"] == progress["dice"]
        if same_dice and write_progress(saving.resume(saved)) == progress:
            return saved
    return None


def _save_in(raw: bytes) -> dict[str, Any]:
    if len(raw) > MAX_SAVE_BYTES:
        raise _refusal(f"The file is larger than the limit of {MAX_SAVE_BYTES // 2**20} MB.")
    if not raw.strip():
        raise _refusal("The file is empty.")
    given = decode_json(raw)
    if is_save(given):
        return given
    if is_figures(given):
        raise _refusal(f"The file holds only a war’s figures. Choose the {SAVE} beside it.")
    for key, advice in _ELSEWHERE.items():
        if isinstance(given, dict) and key in given:
            raise _refusal(f"The file holds {advice}.")
    raise _refusal(f"The file holds no war. A war’s file ends in {SAVE}.")


def _name_in(document: Any) -> str:
    name = document.get("name") if isinstance(document, dict) else None
    return clean_name(name)[:MAX_NAME] if isinstance(name, str) else ""


def _name_beside(figures: bytes | None) -> str:
    with suppress(Refusal):
        return _name_in(decode_json(figures)) if figures else ""
    return ""


def _refusal(message: str) -> Refusal:
    return Refusal(Problem("", message))
