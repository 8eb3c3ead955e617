"""Checks all of a save that compiled rules read: the dice, the armies, the works and the bodies."""

from collections.abc import Mapping
from enum import IntEnum
from functools import cache
from typing import Annotated, Any

import numpy as np
from pydantic import Field, TypeAdapter, create_model

from battles.engine.options import declared
from battles.games.musket.conquest.save_checks.beginning import Start
from battles.games.musket.conquest.save_checks.values import (
    FARTHEST,
    Bounds,
    require,
    typed,
    within,
)
from battles.games.musket.conquest.snapshot import OF_THE_FIELD, Document
from battles.games.musket.conquest.turn import LONGEST_WAR
from battles.games.musket.conquest.war import State
from battles.games.musket.rules import state as rules
from battles.games.musket.rules.banks import NARROW_STRIDES
from battles.games.musket.rules.camps import CAMP_AFTER
from battles.games.musket.rules.map_grid import MAX_SEARCH_POINTS
from battles.games.musket.rules.ranging import RANGED_IN
from battles.games.musket.rules.state import FAR, MAX_BODIES, MAX_WORKS, NOBODY, Commander, Status
from battles.games.musket.rules.traffic import PASSING_TIME, PATIENCE
from battles.games.musket.units import MAX_MEN, MAX_ROUNDS, MusketUnit

_SIDE, _PLACE, _AMOUNT, _SIGNED = (0, 1), (-FARTHEST, FARTHEST), (0, FAR), (-FAR, FAR)
_DIRECTION = (-1.001, 1.001)
_TIME = (-LONGEST_WAR, 2 * LONGEST_WAR)
_BODY = (0, MAX_BODIES - 1)
_OTHER_BODIES = ("quarry", "foe", "target", "pursuit", "watcher", "mark")


def _each(names: str, bounds: Bounds) -> dict[str, Bounds]:
    return dict.fromkeys(names.split(), bounds)


def _pairs(names: str, bounds: Bounds) -> dict[str, Bounds]:
    return {f"{name}_{axis}": bounds for name in names.split() for axis in "xy"}


def _one_of(kind: type[IntEnum]) -> Bounds:
    return min(kind), max(kind)


def _as_in_the_table(names: str) -> dict[str, Bounds]:
    return {name: (0, declared(MusketUnit)[name].most or 0) for name in names.split()}


# Every number in these records needs its bounds here, or no save can be read.
BODY_BOUNDS: dict[str, Bounds] = {
    **_each("x y file short_by halt_at lay_distance barrier_gap height", _PLACE),
    **_pairs("post lay way aim via station from mission busy", _PLACE),
    **_pairs("bound refuge scouted", (-FARTHEST, FAR)),
    **_pairs("facing post_facing home station_facing barrier mission_facing", _DIRECTION),
    "from_facing": _DIRECTION,
    "index": _BODY,
    **dict.fromkeys(_OTHER_BODIES, (NOBODY, MAX_BODIES - 1)),
    **_each("side origin", _SIDE),
    "status": _one_of(Status),
    "arm": _one_of(rules.Arm),
    **_each("form next_form wanted_form usual_form", (rules.Form.LINE, rules.Form.LIMBERED)),
    **_each("task resumes", _one_of(rules.Task)),
    **_each("around barrier", _one_of(rules.Terrain)),
    "drill": _one_of(rules.Drill),
    "lay": _one_of(rules.Lay),
    "role": _one_of(rules.Role),
    "gait": _one_of(rules.Gait),
    "shot": _one_of(rules.Shot),
    "grips": _one_of(rules.Aspect),
    **_each("men hurt", (0, 10 * MAX_MEN)),
    "full": (1, 1_000 * MAX_MEN),  # mergers add it up
    "veterancy": (0, 3),
    **_each("nerve base_nerve", (1e-9, 1e6)),
    "morale": _SIGNED,
    "fatigue": (0, 101),  # an average may be over by a rounding
    **_each("rounds full_rounds", (0, MAX_ROUNDS + 1)),
    "smoke": (0, 1),
    **_each("hindered_at busy_at masked_until disordered_until", _TIME),
    "impatience": (0, PATIENCE),
    "passing": (0, PASSING_TIME),
    "hindrance": _one_of(rules.Hindrance),
    "aside": (-1, 1),
    "narrow_for": (0, NARROW_STRIDES),
    "village": (0, rules.MAX_VILLAGES - 1),
    "going": (0, 2),
    "at_ease": (0, CAMP_AFTER),
    "ranged": (0, RANGED_IN),
    **_each("ranged_on opposite", (NOBODY, MAX_BODIES - 1)),
    **_pairs("ranged", _PLACE),
    "region": (1, np.iinfo(np.int16).max),
    **_each("loaded_at shot_at broke_at shock_until stirred_at looked_at marked_at", _TIME),
    **_each("forming falling_in dug pinned baulks", (0, LONGEST_WAR)),
    **_each("breaks cut_down battalion opponents foe_gap enemy_gap price round_price", _AMOUNT),
    **_each("shaken fresh_smoke own_weight enemy_weight", _AMOUNT),
    **_as_in_the_table("guns canister_balls limber_time range reload aim lane canister_reach"),
    **_as_in_the_table("melee shock panic armour speed charge_speed sight"),
    "reach": (0, declared(MusketUnit)["range"].most or 0),
}
ARMY_BOUNDS: dict[str, Bounds] = {
    "commander": (Commander.PLAYER, Commander.PLAYER),
    "tactics": (Commander.EASY, Commander.HARD),
    "defeat": _one_of(rules.Defeat),
    **_each("standing present", (0, MAX_BODIES)),
    "roll": _BODY,
    "haunt": (NOBODY, MAX_SEARCH_POINTS - 1),
    **_pairs("objective wing", _PLACE),
    **_each("peak fighting running breaks searches tried villages foremost hindmost", _AMOUNT),
    "coal": (-1, np.inf),
}
WORK_BOUNDS: dict[str, Bounds] = {
    **_each("x y", _PLACE),
    **_pairs("facing", _DIRECTION),
    "side": _SIDE,
}
FIELD_BOUNDS: dict[str, Bounds] = {
    "time": (0, LONGEST_WAR),
    "weather": _one_of(rules.Weather),
    "wind": _one_of(rules.Wind),
    "hour": (0, 23),
    "wagons": _AMOUNT,
}
# Fields that the rules have gained since the first saves, which therefore may lack them.
ADDED: frozenset[str] = frozenset(
    (
        *("broke_at", "pinned", "baulks", "on_errand", "village", "pressing", "opposite"),
        *("at_ease", "ranged", "ranged_on", "ranged_x", "ranged_y", "cannonaded"),
        *("hindered_at", "busy_at", "masked_until", "disordered_until", "impatience"),
        *("passing", "hindrance", "aside", "narrow", "narrow_for", "busy_x", "busy_y"),
    )
)


def check_field(progress: Document, state: State, start: Start) -> None:
    parts = {name: part for name, part in progress.items() if name != "state"}
    typed(_progress(), parts, "progress")
    require(0 < max(map(int, progress["dice"])) < 2**64, "progress.dice", "these are no dice")
    late = any(reading.tick > progress["field"]["time"] for reading in state.history)
    require(not late, "progress.state.history", "it runs past the war’s clock")
    count = len(state.companies)
    for index, army in enumerate(_records(progress, "armies", rules.ARMY, 2)):
        listed = all(body < count for body in army["roll"][: army["present"]])
        sound = listed and army["standing"] <= army["present"] <= count
        require(sound, f"progress.armies.roll.{index}", "it lists bodies that are not there")
    works = _records(progress, "works", rules.WORK, len(progress["works"]["x"]))
    require(len(works) <= MAX_WORKS, "progress.works", f"a war has at most {MAX_WORKS}")
    for index, work in enumerate(works):
        start.require_on_map(work["x"], work["y"], f"progress.works.x.{index}")
    for index, body in enumerate(_records(progress, "bodies", rules.BODY, count)):
        _check_body(body, index, state, start)


def _check_body(body: Document, index: int, state: State, start: Start) -> None:
    def at(name: str) -> str:
        return f"progress.bodies.{name}.{index}"

    require(body["index"] == index, at("index"), "this is not its place in the list")
    for name in _OTHER_BODIES:
        require(body[name] < len(state.companies), at(name), "there is no such body")
    for x, y in (("x", "y"), ("from_x", "from_y")):
        region = start.region_at(body[x], body[y], at(x))
        require(region == body["region"], at(x), "this place is not in the body’s region")
    if body["refuge_x"] != FAR:  # which stands for none
        within(body["refuge_x"], _PLACE, at("refuge_x"))
    within(body["refuge_y"], _PLACE, at("refuge_y"))
    arm = start.units[state.companies[index].unit].arm
    require(rules.Arm(body["arm"]).name.lower() == arm, at("arm"), "this is not its unit’s arm")
    within(body["men"], (int(body["status"] != Status.GONE), body["full"]), at("men"))
    within(body["hurt"], (0, body["men"]), at("hurt"))


def _records(progress: Document, part: str, kind: np.dtype[Any], count: int) -> list[Document]:
    columns = {name: progress[part][name] for name in kind.names or () if name in progress[part]}
    for name, values in columns.items():
        require(len(values) == count, f"progress.{part}.{name}", f"there must be {count} of these")
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


@cache
def _progress() -> TypeAdapter[Any]:
    word = Annotated[str, Field(strict=True, pattern=r"^[0-9]{1,20}$")]
    field: Any = {
        name: (_value(rules.WORLD[name], name, FIELD_BOUNDS), ...) for name in OF_THE_FIELD
    }
    model = create_model(
        "Progress",
        dice=(list[word], Field(min_length=4, max_length=4)),
        field=(create_model("Field", **field), ...),
        armies=(_columns(rules.ARMY, ARMY_BOUNDS), ...),
        works=(_columns(rules.WORK, WORK_BOUNDS), ...),
        bodies=(_columns(rules.BODY, BODY_BOUNDS), ...),
    )
    return TypeAdapter(model)


def _columns(kind: np.dtype[Any], bounds: Mapping[str, Bounds]) -> Any:
    columns: Any = {
        name: (_list_of(_value(kind[name], name, bounds)), [] if name in ADDED else ...)
        for name in kind.names or ()
    }
    return create_model("Columns", **columns)


def _value(kind: np.dtype[Any], name: str, bounds: Mapping[str, Bounds]) -> Any:
    if kind.shape:
        length = Field(min_length=kind.shape[0], max_length=kind.shape[0])
        return Annotated[_list_of(_value(kind.base, name, bounds)), length]
    if kind.kind == "b":
        return Annotated[bool, Field(strict=True)]
    number = float if kind.kind == "f" else int
    least, most = map(number, bounds[name])
    return Annotated[number, Field(strict=True, ge=least, le=most)]


def _list_of(item: Any) -> Any:
    return list[item]
