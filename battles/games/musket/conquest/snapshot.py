"""A war as JSON with named fields, in two parts: what never changes, and what does."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import TypeAdapter

from battles.base.problems import Problem, Refusal
from battles.engine.world import new_dice
from battles.games.musket.conquest.economy.table import Row
from battles.games.musket.conquest.options import WarOptions
from battles.games.musket.conquest.theatre import read_theatre, write_theatre
from battles.games.musket.conquest.turn import world_for
from battles.games.musket.conquest.war import State, War
from battles.games.musket.rules.camps import CAMP_AFTER
from battles.games.musket.units import MusketUnit

FORMAT = 1
Document = dict[str, Any]

STATE = TypeAdapter(State)
OF_THE_FIELD = (
    *("time", "weather", "wind", "hour", "night"),
    *("wagons", "mustering", "stale", "in_contact"),
)


def write_beginning(war: War) -> Document:
    """The part that never changes. Tables are lists, since stored JSON may reorder keys."""
    return {
        "format": FORMAT,
        "options": war.options.model_dump(),
        "seed": war.seed,
        "theatre": write_theatre(war.theatre),
        "table": [row.model_dump() for row in war.table.values()],
        "units": [unit.model_dump() for unit in war.units.values()],
    }


def write_progress(war: War) -> Document:
    record = np.asarray(war.world.array)[0]
    return {
        "format": FORMAT,
        "state": STATE.dump_python(war.state, mode="json"),
        "dice": [str(word) for word in war.dice.generator],  # too long for some readers of JSON
        "field": {name: record[name].item() for name in OF_THE_FIELD},
        "armies": _columns(record["armies"]),
        "works": _columns(record["works"][: record["work_count"]]),
        "bodies": _columns(war.bodies),
    }


def check_format(*parts: Document) -> None:
    if any(part["format"] > FORMAT for part in parts):
        raise Refusal(Problem("format", "This war was saved by a newer Sandtable."))


def read_state(progress: Document) -> State:
    return STATE.validate_python(progress["state"])


def resume(beginning: Document, progress: Document) -> War:
    """A war from parts that it trusts. `save_checks` reads a save from anywhere else."""
    check_format(beginning, progress)
    theatre, dice = read_theatre(beginning["theatre"]), new_dice()
    dice.generator[:] = [int(word) for word in progress["dice"]]
    world, state = world_for(theatre), read_state(progress)
    record = np.asarray(world.array)[0]
    for name in progress["field"].keys() & OF_THE_FIELD:
        record[name] = progress["field"][name]
    record["count"], record["work_count"] = len(state.companies), len(progress["works"]["x"])
    for name in ("armies", "works", "bodies"):
        _fill(record[name], progress[name])
    if "at_ease" not in progress["bodies"]:
        _fill(record["bodies"], {"at_ease": [min(c.held, CAMP_AFTER) for c in state.companies]})
    return War(
        WarOptions.model_validate(beginning["options"]),
        beginning["seed"],
        theatre,
        {row["slug"]: Row.model_validate(row) for row in beginning["table"]},
        {unit["slug"]: MusketUnit.model_validate(unit) for unit in beginning["units"]},
        world,
        dice,
        state,
    )


def _columns(records: NDArray[Any]) -> Document:
    return {name: records[name].tolist() for name in records.dtype.names or ()}


def _fill(records: NDArray[Any], columns: Mapping[str, list[Any]]) -> None:
    """A field that the rules have since dropped is ignored, and one that they have gained is 0."""
    for name, values in columns.items():
        if values and name in (records.dtype.names or ()):
            records[name][: len(values)] = values
