"""What a fight's frames begin with: who the bodies are, the ground, and the first sky."""

import re
from collections import Counter
from typing import Any, NamedTuple

from battles.engine.battle import SIDES
from battles.engine.kernel.jit import Record
from battles.engine.world import World
from battles.games.musket.deployment.open_field import front_row
from battles.games.musket.frames import COLUMNS, FrameReader, SceneRecorder
from battles.games.musket.frames.sky import sky_over
from battles.games.musket.options import MusketBattle
from battles.games.musket.rules.terrain_queries import CROSSING_WIDTH
from battles.games.musket.terrain import TERRAINS
from battles.games.musket.units import MusketUnit, Units, glyph
from battles.games.musket.wording import army_of
from battles.maps.model import Map
from battles.maps.terrain import WHERE

LONGEST_LABEL = 22


class Entry(NamedTuple):
    """One body on the roster."""

    id: int
    name: str  # 2nd Line battalion
    label: str  # 2nd Line
    origin: int
    glyph: str
    arm: int
    veterancy: int
    reach: int
    range: int
    canister: int
    reload: int
    pouch: int
    lances: bool
    skirmishes: bool


def units_of(battle: MusketBattle) -> Units:
    return [stack.unit for side in battle.sides for stack in side.singly()]


def roster(battle: MusketBattle, world: World) -> list[Entry]:
    """Bodies of a kind are numbered through both armies, so that no two share a label."""
    units = units_of(battle)
    labels = [_short(unit.name) for unit in units]
    totals, counts, entries = Counter(labels), Counter[str](), []
    for index, (unit, label) in enumerate(zip(units, labels, strict=True)):
        counts[label] += 1
        numbered = totals[label] > 1 or unit.name.startswith(f"{label} battalion")
        entries.append(entry_for(world.record.bodies[index], unit, counts[label] * numbered))
    return entries


def entry_for(body: Record, unit: MusketUnit, number: int) -> Entry:
    """A `number` of 0 leaves it unnumbered."""
    ordinal = f"{_ordinal(number)} " if number else ""
    return Entry(
        int(body.index),
        ordinal + unit.name,
        ordinal + _short(unit.name),
        int(body.origin),
        glyph(unit),
        int(body.arm),
        int(body.veterancy),
        round(body.reach),
        round(body.range),
        round(body.canister_reach),
        round(body.reload),
        round(body.full_rounds),
        bool(body.lances),
        bool(body.skirmishes),
    )


def _short(name: str) -> str:
    label = re.sub(r" (battery|troop)$", "s", re.sub(r" battalion| \(.*\)", "", name)) or name
    return label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…"


def _ordinal(number: int) -> str:
    ending = "th" if number // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def conditions(battle: MusketBattle, world: World) -> dict[str, Any]:
    land = map_conditions(battle.map) if battle.map else _open_field(battle, world.record.ground)
    return {**field_conditions(world), "limit": battle.field.time_limit, **land}


def field_conditions(world: World) -> dict[str, Any]:
    ground = world.record.ground
    return {
        **sky_over(world),
        "terrains": [
            [kind.name, round(100 * float(cover))]
            for kind, cover in zip(TERRAINS.values(), ground.terrains["cover"], strict=True)
        ],
        "depots": [
            {"side": side, "x": float(ground.depot_x[side]), "y": float(ground.depot_y[side])}
            for side in range(len(SIDES))
            if ground.has_depot[side]
        ],
    }


def _open_field(battle: MusketBattle, ground: Any) -> dict[str, Any]:
    field = battle.field
    cover = {"slug": field.cover, "name": TERRAINS[field.cover].name}
    return {
        "distance": field.distance,
        "cover": None
        if field.cover == "none"
        else cover | {"x": float(ground.row_x), "end": float(ground.row_end)},
        "height": _height(battle),
        "crossing": _crossing(battle, float(ground.crossing_x)),
    }


def map_conditions(map: Map) -> dict[str, Any]:
    """Only what tells one map from another: each page gets the map itself in its own way."""
    return {
        "map": map.digest[:16],
        "villages": [{"name": name, "x": x, "y": y} for name, x, y, _ in map.villages],
        "grounds": list(WHERE.values()),
    }


def _height(battle: MusketBattle) -> dict[str, float] | None:
    if battle.field.high_ground not in SIDES:
        return None
    side = SIDES.index(battle.field.high_ground)
    row = front_row(battle, side)
    return {"x": row.x + (20 if side else -20), "y": 0, "across": 42, "along": 1.15 * row.end + 48}


def _crossing(battle: MusketBattle, x: float) -> dict[str, Any] | None:
    if battle.field.crossing == "none":
        return None
    return {"kind": battle.field.crossing, "x": x, "width": CROSSING_WIDTH}


def opening_scene(battle: MusketBattle, recorder: SceneRecorder) -> dict[str, Any]:
    world = recorder.reader.world
    recorder.add_frame()
    return {
        "field": conditions(battle, world),
        "columns": COLUMNS,
        "roster": [entry._asdict() for entry in roster(battle, world)],
        **recorder.take_scene(),
    }


def preview(battle: MusketBattle, world: World) -> dict[str, Any]:
    attacker, defender = map(army_of, battle.sides)
    description = (
        f"The deployment: {attacker} attacking from the west, "
        f"{battle.field.distance:,} paces from {defender}."
    )
    if battle.map:
        description = f"The deployment on the map: {attacker} attacking {defender}."
    return opening_scene(battle, SceneRecorder(FrameReader(world))) | {"description": description}
