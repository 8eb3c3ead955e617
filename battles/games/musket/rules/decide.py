"""From a body's standing order to what it does this tick (MUS-90). Nobody moves yet."""

from battles.engine.kernel.jit import Record
from battles.engine.kernel.log import emit
from battles.games.musket.rules.body import (
    COS_30,
    HORSE_WATCH,
    TINY,
    bearing,
    gap_between,
    is_near,
    is_unbroken,
    sight,
)
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.foes import known_foe
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.state import NOBODY, Arm, Commander, Form, Gait, Lay, Status, Task
from battles.games.musket.rules.supply import drive
from battles.games.musket.rules.terrain_queries import on_map

CLEAR = 200.0  # with no enemy so near, morale returns and runners halt (MUS-07)
ALARM = 300.0  # an enemy so near rouses a camp (MUS-69)
FALL_IN = 12  # seconds
CHARGE_DISTANCE = 100.0
ARRIVED = 0.5
AHEAD = 1_000.0  # a point this far off stands for a direction


@inlined
def decide(world: Record, body: Record, log: Record) -> None:
    was_charging = body.charging
    body.gait, body.target, body.charging = Gait.STAND.value, NOBODY, False
    if body.status != Status.READY:
        _run_or_rouse(body, log)
    elif body.task == Task.SUPPLY:
        drive(world, body)
    elif body.task == Task.MOVE or body.task == Task.RETURN:
        _go_to_post(world, body)
    elif body.lay == Lay.POINT:
        if bearing(body, body.lay_x, body.lay_y) < 1 - TINY:
            _make_for(body, Gait.WHEEL, body.lay_x, body.lay_y, 0.0)
    elif body.task == Task.FACE:
        x, y = body.x + AHEAD * body.post_facing_x, body.y + AHEAD * body.post_facing_y
        _make_for(body, Gait.WHEEL, x, y, 0.0)
    elif body.task != Task.DIG and body.lay == Lay.CREWS:
        _heed_the_enemy(world, body)
        if body.locked:
            body.charging = was_charging
        elif body.charging and not was_charging:
            emit(log, Happening.CHARGE, body.index, body.target, 0.0, 0.0)


@inlined
def _heed_the_enemy(world: Record, body: Record) -> None:
    body.target = _target(world, body)
    if body.target == NOBODY:
        return
    target = world.bodies[body.target]
    gap = body.foe_gap if body.target == body.foe else gap_between(body, target)
    horse = body.arm == Arm.HORSE
    if (
        body.task == Task.CHARGE
        or (body.task == Task.ADVANCE and horse)
        or (body.task == Task.GUARD and gap <= HORSE_WATCH and not body.barred)
    ):
        body.charging = gap <= CHARGE_DISTANCE and body.form != Form.SQUARE and not body.barred
        _make_for(body, Gait.CHARGE if body.charging else Gait.MARCH, target.x, target.y, 0.0)
    elif body.task == Task.ADVANCE:
        halt_at = min(body.halt_at, sight(world, body))
        laid = body.arm == Arm.GUNS and not body.moving and gap <= body.reach and target.seen
        gait = Gait.WHEEL if laid or gap <= halt_at + TINY else Gait.MARCH
        _make_for(body, gait, target.x, target.y, halt_at - 0.01)
    else:
        reach = HORSE_WATCH if horse else body.range if body.task == Task.BOMBARD else body.reach
        ahead = (target.x - body.x) * body.facing_x + (target.y - body.y) * body.facing_y
        if gap <= reach and ahead < COS_30 * gap:
            _make_for(body, Gait.WHEEL, target.x, target.y, 0.0)


@inlined
def _target(world: Record, body: Record) -> int:
    """Its quarry while that can be attacked. A player's body then holds, and awaits orders."""
    if body.quarry != NOBODY:
        quarry = world.bodies[body.quarry]
        if quarry.seen and quarry.status != Status.GONE and quarry.side != body.side:
            return body.quarry
        body.quarry = NOBODY
        if world.armies[body.side].commander == Commander.PLAYER:
            body.task = Task.HOLD.value
    return body.pursuit if on_map(world) else known_foe(world, body)


@inlined
def _go_to_post(world: Record, body: Record) -> None:
    x, y = body.x + AHEAD * body.post_facing_x, body.y + AHEAD * body.post_facing_y
    if is_near(body, body.post_x, body.post_y, ARRIVED):
        if body.faces_post and body.form != Form.SQUARE and bearing(body, x, y) < 1 - TINY:
            _make_for(body, Gait.WHEEL, x, y, 0.0)
        elif body.task == Task.RETURN:
            body.task = body.resumes
        else:
            body.task = Task.FACE.value if body.faces_post else Task.HOLD.value
    elif body.task == Task.RETURN and _is_threatened(world, body):
        body.task = body.resumes
    else:
        gait = Gait.DOUBLE if body.hurried and body.task == Task.MOVE else Gait.MARCH
        _make_for(body, gait, body.post_x, body.post_y, 0.0)


@rule
def _is_threatened(world: Record, body: Record) -> bool:
    if body.foe == NOBODY or not is_unbroken(world.bodies[body.foe]):
        return False
    return world.bodies[body.foe].seen and body.foe_gap <= CHARGE_DISTANCE


@rule
def _run_or_rouse(body: Record, log: Record) -> None:
    if body.status == Status.BROKEN:
        if body.enemy_gap <= CLEAR or body.sheltering:
            x, y = body.x + AHEAD * body.home_x, body.y + AHEAD * body.home_y
            _make_for(body, Gait.RUN, x, y, 0.0)
        return
    holding = body.task == Task.HOLD or body.task == Task.GUARD
    idle = body.wanted_form == body.form and body.lay == Lay.CREWS and body.quarry == NOBODY
    if body.falling_in == 0 and (body.enemy_gap <= ALARM or not (holding and idle)):
        body.falling_in = FALL_IN
        emit(log, Happening.ALARM, body.index, NOBODY, 0.0, 0.0)


@inlined
def _make_for(body: Record, gait: Gait, x: float, y: float, short_by: float) -> None:
    body.gait, body.way_x, body.way_y, body.short_by = gait.value, x, y, short_by
