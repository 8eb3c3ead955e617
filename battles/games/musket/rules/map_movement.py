"""What a map adds to a tick: before bodies decide, before they move, and after (MUS-102)."""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import (
    COS_60,
    HORSE_WATCH,
    bearing,
    gap_between,
    is_near,
    is_unbroken,
)
from battles.games.musket.rules.decide import CHARGE_DISTANCE
from battles.games.musket.rules.foes import known_foe
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.map_grid import cell, grid_at, is_open, middle, region
from battles.games.musket.rules.move import WELL_ROUND
from battles.games.musket.rules.scouting import SCOUTING_TIME
from battles.games.musket.rules.state import FAR, NOBODY, Arm, Commander, Form, Gait, Status, Task
from battles.games.musket.rules.terrain_queries import can_hit
from battles.games.musket.rules.underfoot import read_the_ground
from battles.games.musket.rules.wayfinding import choose_leg, choose_refuge, within_reach

STRAY = 20.0  # how far a goal may move before the way to it is thought out again
STRAY_SHARE = 0.15  # of the way to a distant one, if that is more
THERE = 0.01
CLOSEST_APPROACH = 5.0
TOO_NEAR_TO_PASS = 30.0  # an enemy so near is not marched past
MARKING_TIME = 10  # seconds for which a halted body trusts its line of fire


@rule
def choose_pursuits(world: Record) -> None:
    """Whom each body will make for and whether it can charge them. Posts are put within reach."""
    grid = grid_at(world.ground.grid)
    world.score.work += 40 * world.count
    for index in range(world.count):
        body = world.bodies[index]
        if body.status != Status.READY:
            continue
        sent = body.task == Task.MOVE or body.task == Task.RETURN
        if sent and region(grid, body.post_x, body.post_y) != body.region:
            body.post_x, body.post_y = within_reach(world, body, body.post_x, body.post_y)
        body.pursuit = NOBODY if sent else _pursue(world, body)
        eager = body.task == Task.CHARGE or body.arm == Arm.HORSE
        target = body.pursuit if body.quarry == NOBODY else body.quarry
        if target != NOBODY and (eager or world.time % SCOUTING_TIME == 0):
            other = world.bodies[target]
            near = is_near(body, other.x, other.y, HORSE_WATCH if eager else CHARGE_DISTANCE)
            body.barred = near and not is_open(world, body.x, body.y, other.x, other.y)


@inlined
def _pursue(world: Record, body: Record) -> int:
    """An attack keeps to one enemy while it goes round, and prefers one that it can get at."""
    foe = known_foe(world, body)
    if foe == NOBODY or not (body.task == Task.ADVANCE or body.task == Task.CHARGE):
        return foe
    omniscient = world.armies[body.side].commander == Commander.ORDERS
    nearest, enemy, least = world.bodies[foe], world.armies[1 - body.side], FAR
    in_reach = nearest.seen and is_near(body, nearest.x, nearest.y, body.reach)
    if body.detour and body.pursuit != NOBODY and not in_reach:
        other = world.bodies[body.pursuit]
        known = is_unbroken(other) and other.side != body.side and (other.seen or omniscient)
        if known and other.region == body.region and gap_between(body, nearest) > TOO_NEAR_TO_PASS:
            return other.index
    if nearest.region != body.region and not in_reach:
        for place in range(enemy.standing):
            other = world.bodies[enemy.roll[place]]
            known = (other.seen or omniscient) and other.region == body.region
            if known and gap_between(body, other) < least:
                foe, least = other.index, gap_between(body, other)
    return foe


@rule
def find_ways(world: Record) -> None:
    """Point each body that has decided to move at the end of its next leg."""
    for index in range(world.count):
        body = world.bodies[index]
        if body.gait == Gait.RUN:
            if body.refuge_x == FAR:
                choose_refuge(world, body)
            body.way_x, body.way_y = body.refuge_x, body.refuge_y
        elif body.gait == Gait.WHEEL and body.task == Task.ADVANCE and body.target != NOBODY:
            _press_on(world, body, world.bodies[body.target])
        if body.gait == Gait.WHEEL or body.gait == Gait.CHARGE:
            body.bound_x, body.detour = FAR, False
        elif body.gait != Gait.STAND:
            leeway = max(STRAY, STRAY_SHARE * (abs(body.way_x - body.x) + abs(body.way_y - body.y)))
            strayed = abs(body.way_x - body.bound_x) + abs(body.way_y - body.bound_y) > leeway
            arrived = body.detour and is_near(body, body.via_x, body.via_y, THERE)
            body.replanned = strayed or arrived
            if body.replanned:
                choose_leg(world, body)
            if body.detour:
                body.way_x, body.way_y, body.short_by = body.via_x, body.via_y, 0.0
        body.filing = body.arm == Arm.FOOT and _needs_column_to_turn(body)


@inlined
def _press_on(world: Record, body: Record, target: Record) -> None:
    """An advance halts neither on a bridge, nor where it cannot fire."""
    if target.seen and not body.on_bridge:
        if body.mark == target.index and world.time < body.marked_at + MARKING_TIME:
            return
        if can_hit(world, body, target, body.shot):
            body.mark, body.marked_at = target.index, world.time
            return
    gap = gap_between(body, target)
    if gap > CLOSEST_APPROACH + THERE and (gap <= body.reach or not target.seen or body.on_bridge):
        body.gait = Gait.MARCH.value
        body.short_by = CLOSEST_APPROACH if gap <= body.short_by + 1 else body.short_by


@inlined
def _needs_column_to_turn(body: Record) -> bool:
    """A line wheels too slowly to follow a winding way, so it takes it in column."""
    if body.gait == Gait.STAND or body.gait >= Gait.CHARGE or body.wanted_form != Form.LINE:
        return False
    returning = body.task == Task.RETURN
    if body.gait == Gait.WHEEL or not (body.detour or returning or body.filing):
        return body.filing and returning
    if body.filing:
        return body.detour or returning or bearing(body, body.way_x, body.way_y) < WELL_ROUND
    return bearing(body, body.way_x, body.way_y) < COS_60


@rule
def check_steps(world: Record) -> None:
    """Take back any step into water or cliff, and read the ground under those who have stirred."""
    for index in range(world.count):
        body, room = world.bodies[index], world.rooms[index]
        room.stood_x, room.stood_y = body.from_x, body.from_y
        if body.moving and not _may_step(world, body):
            body.x, body.y, body.moving = body.from_x, body.from_y, False
            if body.detour or body.replanned:  # from the middle of a cell there is always a way
                body.via_x, body.via_y = middle(cell(body.x)), middle(cell(body.y))
                body.detour = True
            else:
                body.bound_x = FAR
        if body.moving or not body.halted or body.facing_x != body.from_facing:
            read_the_ground(world, body)


@inlined
def _may_step(world: Record, body: Record) -> bool:
    same_cell = cell(body.x) == cell(body.from_x) and cell(body.y) == cell(body.from_y)
    if same_cell and min(body.x, body.y) >= 0:
        return True
    return is_open(world, body.from_x, body.from_y, body.x, body.y)
