"""Forming, wheeling, marching and digging (MUS-90)."""

import numpy as np

from battles.engine.kernel.jit import Record
from battles.engine.kernel.log import emit
from battles.games.musket.rules.body import COS_30, TINY, WHEEL, length, pace
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.state import (
    FACES,
    MAX_WORKS,
    NOBODY,
    Arm,
    Form,
    Gait,
    Status,
    Task,
)
from battles.games.musket.rules.terrain_queries import forces_column, going

DIGGING_TIME = 90
WELL_ROUND = 0.99  # the cosine of a bearing near enough to unlimber on
WHEEL_COSINE, WHEEL_SINE = np.cos(WHEEL), np.sin(WHEEL)


@inlined
def move(world: Record, body: Record, log: Record) -> None:
    body.moving = False
    if body.status == Status.CAMPED:
        _fall_in(body, log)
        return
    if body.status == Status.READY:
        if body.locked:
            return
        form = _form_needed(world, body)
        if body.forming > 0 or form != body.form:  # noqa: SIM102
            if _reform(world, body, form, log):
                return
        if body.task == Task.DIG:
            _dig(world, body, log)
    if body.gait != Gait.STAND:
        _wheel_and_step(world, body)


@inlined
def _form_needed(world: Record, body: Record) -> int:
    if body.arm == Arm.FOOT:
        filing_back = body.task == Task.RETURN and body.wanted_form == Form.SQUARE
        in_column = filing_back or body.filing or body.narrow or forces_column(world, body)
        return Form.COLUMN.value if in_column else body.wanted_form
    if body.arm != Arm.GUNS:
        return body.form
    # MUS-46: guns limber to move, and the teams bring them round before they unlimber.
    turning = body.gait == Gait.WHEEL and body.form == Form.LIMBERED and body.forming == 0
    if turning:
        across, along = body.way_x - body.x, body.way_y - body.y
        ahead = across * body.facing_x + along * body.facing_y
        turning = ahead < WELL_ROUND * length(across, along)
    return Form.LIMBERED.value if turning or body.gait >= Gait.MARCH else Form.BATTERY.value


@rule
def _reform(world: Record, body: Record, form: int, log: Record) -> bool:
    """Returns whether that took this second. Called off, a change leaves the old form standing."""
    world.rooms[body.index].changed = True
    if form == body.form:
        body.forming, body.next_form = 0, form
        return False
    if body.forming == 0 or form != body.next_form:
        body.next_form = form
        body.forming = body.limber_time if body.arm == Arm.GUNS else world.assumed.forming_time
        emit(log, Happening.FORMING, body.index, NOBODY, float(form), float(body.forming))
    busy = body.forming > 0
    body.forming = max(0, body.forming - 1)
    if body.forming == 0:
        body.form = form
        latest = 0.0
        for face in range(FACES):
            latest = max(latest, body.loaded_at[face])
        for face in range(FACES):
            body.loaded_at[face] = latest
        emit(log, Happening.FORMED, body.index, NOBODY, float(form), 0.0)
    return busy


@inlined
def _wheel_and_step(world: Record, body: Record) -> None:
    way_x, way_y = body.way_x - body.x, body.way_y - body.y
    gap = way_x * body.facing_x + way_y * body.facing_y
    if gap > TINY > abs(way_x * body.facing_y - way_y * body.facing_x):
        way_x, way_y = body.facing_x, body.facing_y  # as on most ticks, which saves a square root
    else:
        gap = length(way_x, way_y)
        if gap < TINY:
            return
        way_x, way_y = way_x / gap, way_y / gap
        if not _wheel(body, way_x, way_y):
            return
    if body.gait == Gait.WHEEL:
        return
    room = _room_to_charge(world, body, gap) if body.gait == Gait.CHARGE else gap - body.short_by
    stride = min(room, pace(world, body, body.gait >= Gait.DOUBLE) * going(world, body))
    if stride > 0:
        body.x += stride * way_x
        body.y += stride * way_y
        body.moving = world.stale = True


@inlined
def _wheel(body: Record, way_x: float, way_y: float) -> bool:
    """Returns whether it is then far enough round to march this way."""
    cosine = way_x * body.facing_x + way_y * body.facing_y
    if body.gait == Gait.RUN or cosine >= WHEEL_COSINE[body.form]:
        body.facing_x, body.facing_y = way_x, way_y
        return True
    leftwards = body.facing_x * way_y - body.facing_y * way_x >= 0
    sine = WHEEL_SINE[body.form] if leftwards else -WHEEL_SINE[body.form]
    body.facing_x, body.facing_y = (
        body.facing_x * WHEEL_COSINE[body.form] - body.facing_y * sine,
        body.facing_x * sine + body.facing_y * WHEEL_COSINE[body.form],
    )
    return way_x * body.facing_x + way_y * body.facing_y >= COS_30


@inlined
def _room_to_charge(world: Record, body: Record, gap: float) -> float:
    """Far enough to make contact, and never through the enemy."""
    if body.target == NOBODY:
        return 0.0
    target = world.bodies[body.target]
    if target.gait < Gait.MARCH or target.locked:
        return gap - 8
    return (gap - 6) / 2 if target.target == body.index and target.charging else gap - 2


@rule
def _fall_in(body: Record, log: Record) -> None:
    if body.falling_in > 0:
        body.falling_in -= 1
        if body.falling_in == 0:
            body.status = Status.READY.value
            emit(log, Happening.FALLEN_IN, body.index, NOBODY, 0.0, 0.0)


@rule
def _dig(world: Record, body: Record, log: Record) -> None:
    """One second's work on a breastwork (MUS-27)."""
    body.dug += 1
    if body.dug < DIGGING_TIME:
        return
    body.task, body.dug = Task.HOLD.value, 0
    if world.work_count < MAX_WORKS:
        work = world.works[world.work_count]
        work.x, work.y, work.side = body.x, body.y, body.side
        work.facing_x, work.facing_y = body.facing_x, body.facing_y
        emit(log, Happening.DUG, body.index, NOBODY, float(world.work_count), 0.0)
        world.work_count += 1
