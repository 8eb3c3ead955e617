"""Water's edge: the way to an open field's bridge, and narrowing to pass (MUS-143, MUS-144)."""

import math

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import TINY, bearing, is_near, length, pace
from battles.games.musket.rules.footprint import extent
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.map_grid import Surface, cell, grid_at, is_open
from battles.games.musket.rules.move import WELL_ROUND
from battles.games.musket.rules.state import NOBODY, Arm, Crossing, Form, Gait, Status, Task
from battles.games.musket.rules.terrain_queries import CROSSING_WIDTH, on_map

BANK = CROSSING_WIDTH / 2  # from the middle of an open field's river
DECK = 4.0  # how far from the middle of its bridge a body's centre may be
BRIDGEHEAD = BANK + 11  # where a column turns on to that bridge
LOOK_AHEAD = 20.0
SHORE = 3  # cells from water or cliff, within which a flank may be over it
NARROW_STRIDES = 6  # on a map, after the last wet one: or it might re-form for ever on one spot
SHUFFLE = 4.0  # paces, for which nobody changes formation


@inlined
def has_bridge(world: Record) -> bool:
    """Whether this is an open field whose river has a bridge, which lies on y = 0."""
    return world.ground.crossing == Crossing.BRIDGE


@inlined
def is_bridge(world: Record, x: float, y: float) -> bool:
    if on_map(world):
        grid = grid_at(world.ground.grid)
        inside = 0 <= x < grid.width and 0 <= y < grid.depth
        return inside and grid.plots[cell(y), cell(x)].surface == Surface.BRIDGE
    return has_bridge(world) and abs(x - world.ground.crossing_x) <= BANK and abs(y) <= DECK + TINY


@rule
def can_walk(world: Record, x: float, y: float, to_x: float, to_y: float) -> bool:
    """Straight from one place to another. Whoever was deployed in a river may wade out."""
    if on_map(world):
        return is_open(world, x, y, to_x, to_y)
    x, to_x = x - world.ground.crossing_x, to_x - world.ground.crossing_x
    if not has_bridge(world) or min(x, to_x) > BANK or max(x, to_x) < -BANK:
        return True
    if abs(x) <= BANK and abs(y) > DECK + TINY:
        return True
    slope = (to_y - y) / (to_x - x) if abs(to_x - x) > TINY else 0.0
    enters = y + slope * (min(max(x, -BANK), BANK) - x)
    leaves = to_y + slope * (min(max(to_x, -BANK), BANK) - to_x)
    return max(abs(enters), abs(leaves)) <= DECK + TINY


@rule
def bar_charges(world: Record) -> None:
    """Nobody charges across an open field's river, except straight over the bridge."""
    for index in range(world.count):
        body = world.bodies[index]
        target = body.foe if body.quarry == NOBODY else body.quarry
        if target != NOBODY:
            other = world.bodies[target]
            body.barred = not can_walk(world, body.x, body.y, other.x, other.y)


@rule
def find_the_bridge(world: Record) -> None:
    """On an open field, turn towards the bridge those whose way lies across the river."""
    world.score.work += 12 * world.count
    for index in range(world.count):
        body = world.bodies[index]
        body.detour = body.gait >= Gait.MARCH and _turn_to_the_bridge(world, body)
        # A line wheels too slowly to turn on to the bridge and off it again.
        turning = body.filing and body.gait >= Gait.MARCH
        middle = world.ground.crossing_x
        crossing = (body.x - middle) * (body.way_x - middle) < 0
        turning = turning and (crossing or bearing(body, body.way_x, body.way_y) < WELL_ROUND)
        body.filing = body.arm == Arm.FOOT and (body.detour or turning)


@inlined
def _turn_to_the_bridge(world: Record, body: Record) -> bool:
    middle, gap = world.ground.crossing_x, length(body.way_x - body.x, body.way_y - body.y)
    sent = body.task == Task.MOVE or body.task == Task.RETURN
    if sent and abs(body.post_x - middle) <= BANK and abs(body.post_y) > DECK:
        body.post_x = middle + math.copysign(BANK + SHUFFLE, body.x - middle)
    if gap <= body.short_by + TINY:
        return False
    share = 1 - body.short_by / gap
    x, y = body.x + (body.way_x - body.x) * share, body.y + (body.way_y - body.y) * share
    if can_walk(world, body.x, body.y, x, y):
        return False
    own_bank = math.copysign(1.0, body.x - middle)
    if abs(body.x - middle) <= BANK:
        out = math.copysign(BRIDGEHEAD, body.way_x - middle)
    elif can_walk(world, body.x, body.y, middle - own_bank * BRIDGEHEAD, 0.0):
        out = -own_bank * BRIDGEHEAD
    else:  # it curves in, so that it never has to turn back if it is pushed off the road
        near = abs(body.y) < 2 * DECK
        out = own_bank * min(BRIDGEHEAD, abs(body.x - middle) if near else BANK + abs(body.y))
    body.way_x, body.way_y, body.short_by = middle + out, 0.0, 0.0
    if body.gait == Gait.CHARGE:
        body.gait, body.charging = Gait.MARCH.value, False
    return True


@rule
def mind_the_banks(world: Record) -> None:
    """Foot and horse narrow their front for as long as a flank would be over water or cliff."""
    for index in range(world.count):
        body = world.bodies[index]
        if body.narrow or (body.gait >= Gait.MARCH and _is_by_water(world, body)):
            narrow = _must_narrow(world, body)
            if narrow:
                body.narrow_for = NARROW_STRIDES
            elif body.narrow and body.gait >= Gait.MARCH and body.status == Status.READY:
                narrow = body.narrow_for > 0 and on_map(world)
            world.rooms[index].changed |= narrow != body.narrow
            body.narrow = narrow


@inlined
def _is_by_water(world: Record, body: Record) -> bool:
    if on_map(world):
        return grid_at(world.ground.grid).clearances[cell(body.y), cell(body.x)] <= SHORE
    return abs(body.x - world.ground.crossing_x) < BANK + 2 * LOOK_AHEAD


@rule
def _must_narrow(world: Record, body: Record) -> bool:
    if body.status != Status.READY or body.arm > Arm.HORSE or body.wanted_form == Form.SQUARE:
        return False
    if body.locked:
        return body.narrow
    world.score.work += 40
    full_form = Form.LINE.value if body.wanted_form == Form.COLUMN else body.wanted_form
    _, _, half = extent(world, body, full_form, False)
    half -= 0.0 if body.narrow else 2.0  # so that it does not open and close by turns
    left, right = _wet_flanks(world, body, 0.0, half)
    if body.arm == Arm.HORSE and not (left or right):  # it does not halt to close up
        left, right = _wet_flanks(world, body, pace(world, body, body.gait >= Gait.DOUBLE), half)
    if body.gait < Gait.MARCH or is_near(body, body.way_x, body.way_y, body.short_by + SHUFFLE):
        return body.narrow and ((left and right) or (body.gait >= Gait.MARCH and (left or right)))
    if left or right or not body.narrow:
        return left or right
    left, right = _wet_flanks(world, body, LOOK_AHEAD, half)
    return body.detour and (left or right)


@rule
def _wet_flanks(world: Record, body: Record, ahead: float, half: float) -> tuple[bool, bool]:
    x, y = body.x + ahead * body.facing_x, body.y + ahead * body.facing_y
    out_x, out_y, left, right = half * body.facing_y, -half * body.facing_x, False, False
    for share in (1.0, 0.6):
        left = left or _is_wet(world, x + share * out_x, y + share * out_y)
        right = right or _is_wet(world, x - share * out_x, y - share * out_y)
    return left, right


@inlined
def _is_wet(world: Record, x: float, y: float) -> bool:
    if not on_map(world):
        return abs(x - world.ground.crossing_x) <= BANK and abs(y) > 2 * DECK
    grid = grid_at(world.ground.grid)
    return 0 <= x < grid.width and 0 <= y < grid.depth and grid.regions[cell(y), cell(x)] == 0
