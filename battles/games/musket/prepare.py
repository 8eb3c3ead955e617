"""From a set-up to a world, and from a stack to a body in it."""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from typing import Any

import numpy as np

from battles.base.problems import Problem, Refusal
from battles.engine.battle import ATTACKER, DEFENDER, SIDES
from battles.engine.world import SILENT_LOG, World
from battles.games.musket.assumptions import GUESSED_COVER, Assumptions, for_the_rules
from battles.games.musket.deployment.on_map import (
    attackers_edge,
    centre_of,
    is_strong,
    nearest_ground,
    posts_on_map,
    stations,
    watches_a_crossing,
)
from battles.games.musket.deployment.open_field import Post, front_row, posts
from battles.games.musket.ground import is_too_broken, map_tables
from battles.games.musket.options import (
    HOUR_LENGTHS,
    MusketBattle,
    MusketSide,
    MusketStack,
)
from battles.games.musket.rules.body import VETERAN_NERVE, scarred
from battles.games.musket.rules.carry import FATIGUE_LEVELS, holds_ground
from battles.games.musket.rules.crowding import spread_out
from battles.games.musket.rules.deployment import DEPOT_SETBACK, depot_behind
from battles.games.musket.rules.morale import RESPITE
from battles.games.musket.rules.sky import is_night
from battles.games.musket.rules.state import (
    FAR,
    MAX_A_SIDE,
    MAX_BODIES,
    NOBODY,
    WORLD,
    Approach,
    Arm,
    Commander,
    Crossing,
    Drill,
    Form,
    Shot,
    Status,
    Task,
    Terrain,
    Weather,
    Wind,
)
from battles.games.musket.rules.step import refresh_foes, refresh_from_map, step
from battles.games.musket.rules.tasks import USUAL_HALT
from battles.games.musket.terrain import TERRAINS
from battles.games.musket.units import has_lances, skirmishes
from battles.maps.model import SEASONS, Map

FATIGUE = dict(zip(("fresh", "winded", "tired", "exhausted"), FATIGUE_LEVELS.tolist(), strict=True))
OPEN_FIELD_SEASON = "spring"  # whose weather is the nearest to the year's
_COPIED = (
    *("guns", "canister_balls", "limber_time", "range", "reload", "aim", "lane"),
    *("canister_reach", "melee", "shock", "panic", "armour", "speed", "charge_speed", "sight"),
)


def coded(kind: type[IntEnum], slug: str) -> int:
    """The number that the rules have for an option's value."""
    return kind[slug.upper().replace("-", "_")].value


def men_in(stack: MusketStack) -> int:
    """Each body's starting strength."""
    return stack.options.men or stack.unit.men


def rounds_in(stack: MusketStack) -> int:
    if stack.options.rounds is None or stack.unit.arm == "horse":
        return stack.unit.rounds
    return stack.options.rounds


def nerve_of(stack: MusketStack) -> int:
    """Each body's nerve, before chance and breaks."""
    veterancy = 0 if stack.unit.arm == "train" else stack.options.veterancy
    return stack.unit.nerve + VETERAN_NERVE * veterancy


def price_of(stack: MusketStack) -> float:
    """One body's cost in gold, at its starting strength."""
    return stack.unit.cost * men_in(stack) / stack.unit.men


def headcount(side: MusketSide) -> int:
    return sum(stack.count * men_in(stack) for stack in side.stacks)


def check(battle: MusketBattle) -> Iterator[Problem]:
    if battle.map and is_too_broken(battle.map):
        yield Problem(
            "map", "This map has too many scraps of land between water and cliffs to march over."
        )
    for name, side in zip(SIDES, battle.sides, strict=True):
        if all(stack.unit.arm == "train" for stack in side.stacks):
            wagons = " Wagons cannot fight." if side.stacks else ""
            yield Problem(f"{name}.stacks", f"The {name} needs some foot, horse or guns.{wagons}")
        for stack in side.stacks:
            yield from _check_stack(stack, side.options.commander == "orders")


def _check_stack(stack: MusketStack, under_orders: bool) -> Iterator[Problem]:
    unit, options, path = stack.unit, stack.options, f"{stack.path}.options"
    if unit.arm == "foot" and options.formation == "open-order" and not skirmishes(unit):
        yield Problem(f"{path}.formation", "Only light battalions can take open order.")
    if unit.arm in ("foot", "horse"):
        if options.order == "bombard" and under_orders:
            yield Problem(f"{path}.order", "Only guns can bombard.")
        if options.state == "limbered":
            yield Problem(f"{path}.state", "Only guns can be limbered.")


def prepare(battle: MusketBattle) -> World:
    world = World.blank(step, WORLD, battle.attacker.count + battle.defender.count)
    record, field = world.record, battle.field
    record.weather, record.wind = coded(Weather, field.weather), coded(Wind, field.wind)
    record.hour, record.night = field.hour, is_night(field.hour)
    record.hour_length, record.weather_changes = HOUR_LENGTHS[field.clock], field.weather_changes
    if field.weather_changes:
        record.season = SEASONS.index(battle.map.season if battle.map else OPEN_FIELD_SEASON)
    record.time_limit, record.to_the_last = field.time_limit, field.victory == "last-unit"
    _copy_terrains(record.ground)
    _assume(record, field, GUESSED_COVER if battle.map else GUESSED_COVER & {field.cover})
    if battle.map:
        record.for_villages = field.villages
        world = replace(world, shared=map_tables(battle.map))
        deployed = [posts_on_map(world.shared.terrain, side) for side in battle.sides]
    else:
        record.distance = field.distance
        _set_up_open_field(battle, record.ground)
        deployed = [posts(battle, side) for side in range(len(SIDES))]
    for number, side in enumerate(battle.sides):
        army = record.armies[number]
        army.commander = coded(Commander, side.options.commander)
        army.objective_x = field.distance * (1 - number)
        record.break_off_after[number] = side.options.break_off_after
        record.break_off_below[number] = side.options.break_off_below
        record.deployed[number] = side.count
        for stack, post in zip(side.singly(), deployed[number], strict=True):
            _muster(record.musters[record.count], stack, on_map=bool(battle.map))
            _put_on_field(world, int(record.count), number, stack, post)
    if battle.map:
        _set_up_map(battle, world, deployed)
    spread_out(world.words.ctypes.data)
    refresh(world)
    return world


def empty_field(map: Map) -> World:
    """A map on which nobody stands yet."""
    world = replace(World.blank(step, WORLD, MAX_BODIES), shared=map_tables(map))
    ground = world.record.ground
    _copy_terrains(ground)
    _assume(world.record, Assumptions(), GUESSED_COVER)
    ground.grid, ground.across_y = world.shared.grid.ctypes.data, 1
    ground.high_side = ground.strong_side = NOBODY
    return world


def has_room(world: World, side: int) -> bool:
    """Whether the field can take one more body of this side."""
    bodies = np.asarray(world.array)["bodies"][0][: world.record.count]
    present = bodies["status"] != Status.GONE
    return (present & (bodies["side"] == side)).sum() < MAX_A_SIDE and present.sum() < MAX_BODIES


def join(world: World, side: int, stack: MusketStack, post: Post) -> tuple[World, int]:
    """Bring one body of a stack on to the field, between ticks. Returns the world and its index.

    The record changes in place, but go on with the returned `World`: it counts the newcomer among
    the pieces that sampling copies. Once every slot has been used, that of a gone body is reused.
    """
    count = int(world.record.count)
    bodies = world.record.bodies[:count]
    gone = np.flatnonzero(bodies["status"] == Status.GONE)
    if not has_room(world, side):
        raise Refusal(Problem("", f"The field holds at most {MAX_A_SIDE} units a side."))
    index = count if count < MAX_BODIES else int(gone[0])
    bodies["grips"][:, index] = 0
    bodies["quarry"][bodies["quarry"] == index] = NOBODY
    bodies["looked_at"] = NOBODY  # new eyes may see what has not stirred
    _put_on_field(world, index, side, stack, post)
    refresh(world)
    return replace(world, pieces=int(world.record.count)), index


def refresh(world: World) -> None:
    """Bring foes and sight up to date after bodies are put on or taken off between ticks."""
    refresh_foes(world.words.ctypes.data)
    if world.shared:
        refresh_from_map(world.words.ctypes.data, SILENT_LOG)


def _copy_terrains(ground: Any) -> None:
    for number, terrain in enumerate(TERRAINS.values()):
        shelters = [arm.name.lower() in terrain.shelters for arm in Arm]
        ground.terrains[number] = terrain.cover, terrain.pace, terrain.front_only, shelters


def _assume(record: Any, assumptions: Assumptions, covers: frozenset[str]) -> None:
    for name, value in for_the_rules(assumptions).items():
        record.assumed[name] = value
    for slug in covers:
        record.ground.terrains[coded(Terrain, slug)].cover *= assumptions.shelter / 100


def _muster(muster: Any, stack: MusketStack, on_map: bool) -> None:
    muster["issue"] = stack.unit.rounds
    if not on_map:
        muster["approach"] = coded(Approach, stack.options.approach)
        muster["setback"] = stack.options.setback


def _set_up_map(battle: MusketBattle, world: World, deployed: list[list[Post]]) -> None:
    """Each side's edge and depot, and the defender's best cover (MUS-99)."""
    terrain, ground = world.shared.terrain, world.record.ground
    edge = np.array(attackers_edge(*deployed))
    ground.grid, ground.high_side = world.shared.grid.ctypes.data, NOBODY
    ground.across_x, ground.across_y = across = abs(edge[::-1])
    bodies = np.asarray(world.array)["bodies"][0][: world.pieces]
    for side, name in enumerate(SIDES):
        own, home = bodies["side"] == side, -edge if side else edge
        centre = np.array(centre_of(deployed[side]))
        bodies["home_x"][own], bodies["home_y"][own] = home
        bodies["file"][own] = (np.array(deployed[side])[:, :2] - centre) @ across
        ground.has_depot[side] = battle.field.depot in (name, "both")
        if ground.has_depot[side]:
            depot = nearest_ground(
                terrain, deployed[side][0][:2], tuple(centre + DEPOT_SETBACK * home)
            )
            ground.depot_x[side], ground.depot_y[side] = depot
    battalions = np.flatnonzero((bodies["side"] == DEFENDER) & (bodies["arm"] == Arm.FOOT))
    found = stations(terrain, [deployed[DEFENDER][at - battle.attacker.count] for at in battalions])
    for index, station in zip(battalions, found, strict=True):
        for name, value in station.post._asdict().items():
            bodies[f"station_{name}"][index] = value
    musters = np.asarray(world.array)["musters"][0][: world.pieces]
    musters["strong"][battalions] = [is_strong(terrain, station) for station in found]
    watching = [watches_a_crossing(terrain, post) for post in deployed[DEFENDER]]
    musters["watches"][battle.attacker.count :] = watching
    holds = holds_ground(musters["strong"].sum(), len(found), any(watching))
    ground.strong_side = DEFENDER if holds else NOBODY


def _set_up_open_field(battle: MusketBattle, ground: Any) -> None:
    field, ground.across_y = battle.field, 1
    ground.terrain = coded(Terrain, field.cover)
    ground.row_x, ground.row_end = front_row(battle, DEFENDER)
    ground.high_side = SIDES.index(field.high_ground) if field.high_ground in SIDES else NOBODY
    ground.crossing, ground.crossing_x = coded(Crossing, field.crossing), field.distance / 2
    for side, name in enumerate(SIDES):
        ground.has_depot[side] = field.depot in (name, "both")
        ground.depot_x[side] = depot_behind(side, front_row(battle, side).x)


def _put_on_field(world: World, index: int, side: int, stack: MusketStack, post: Post) -> None:
    record = world.record
    record.bodies[index : index + 1].view(np.uint8)[:] = 0
    body = record.bodies[index]
    task = _first_task(stack, side, Commander(record.armies[side].commander), bool(world.shared))
    fields = {
        **_traits(stack),
        **_condition(stack, record.assumed.nerve_kept),
        **post._asdict(),
        **{f"post_{name}": value for name, value in post._asdict().items()},
        **{"home_x": -post.facing_x, "home_y": -post.facing_y, "faces_post": True},
        **{"index": index, "side": side, "origin": side, "task": task},
        **{"quarry": NOBODY, "target": NOBODY, "shot_at": record.time - RESPITE},
        **dict.fromkeys(("pursuit", "watcher", "mark", "looked_at", "opposite"), NOBODY),
        **dict.fromkeys(("bound_x", "scouted_x", "refuge_x"), FAR),
    }
    if world.shared:
        terrain = world.shared.terrain
        fields["region"] = terrain.region[terrain.cell((post.x, post.y))]
    for name, value in fields.items():
        body[name] = value
    record.count = max(record.count, index + 1)
    record.wagons += stack.unit.arm == "train"
    record.mustering = True


def _traits(stack: MusketStack) -> dict[str, Any]:
    unit = stack.unit
    reach = min(unit.range, unit.lay_range or unit.range)
    return {
        **{name: getattr(unit, name) for name in _COPIED},
        "arm": coded(Arm, unit.arm),
        "shot": coded(Shot, unit.shot),
        "reach": reach,
        "halt_at": USUAL_HALT * reach,
        "base_nerve": unit.nerve,
        "price": unit.cost / unit.men,
        "lances": has_lances(unit),
        "skirmishes": skirmishes(unit),
    }


def _condition(stack: MusketStack, nerve_kept: float) -> dict[str, Any]:
    unit, options = stack.unit, stack.options
    if unit.arm == "train":
        options = type(options)(fatigue=options.fatigue)
    broken = options.state == "broken"
    breaks = max(options.breaks, broken)
    nerve = scarred(nerve_of(stack), nerve_kept, breaks)
    form = Form.MOUNTED.value
    if unit.arm == "foot":
        form = coded(Form, options.formation)
    elif unit.arm == "guns":
        form = Form.LIMBERED if options.state == "limbered" else Form.BATTERY
    return {
        **dict.fromkeys(("men", "full"), men_in(stack)),
        **dict.fromkeys(("form", "next_form", "wanted_form", "usual_form"), form),
        "status": Status.READY if options.state == "limbered" else coded(Status, options.state),
        "rounds": rounds_in(stack),
        "full_rounds": max(unit.rounds, rounds_in(stack)),
        "veterancy": options.veterancy,
        "drill": Drill.DRILLED if unit.shot == "none" else coded(Drill, options.drill),
        "fatigue": FATIGUE[options.fatigue],
        "nerve": nerve,
        "morale": 0 if broken else nerve * options.morale / 100,
        "breaks": breaks,
        "smoke": options.smoke / 100,
        "officer": options.officer,
    }


def _first_task(stack: MusketStack, side: int, commander: Commander, on_map: bool) -> int:
    if stack.unit.arm == "train":
        return Task.SUPPLY
    if commander == Commander.PLAYER:
        return Task.HOLD
    if commander == Commander.ORDERS and stack.options.order != "auto":
        return coded(Task, stack.options.order)
    if side == ATTACKER or (stack.options.approach != "front" and not on_map):
        return Task.ADVANCE
    return Task.GUARD if stack.unit.arm == "horse" else Task.HOLD
