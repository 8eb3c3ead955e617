"""A body that is left in peace pitches camp (MUS-68, MUS-132). `decide` sounds the alarm."""

from battles.engine.kernel.jit import Record
from battles.engine.kernel.log import emit
from battles.games.musket.rules.body import is_near, sight
from battles.games.musket.rules.decide import FALL_IN
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.morale import RESPITE
from battles.games.musket.rules.state import NOBODY, Arm, Lay, Status, Task

CAMP_AFTER = 90  # seconds
CAMP_CLEAR = 400.0


@inlined
def keep_camp(world: Record, body: Record, log: Record) -> None:
    if body.status == Status.CAMPED:
        if body.falling_in == 0 and _must_stand_to(world, body):
            body.falling_in = FALL_IN
            emit(log, Happening.ALARM, body.index, NOBODY, 0.0, 0.0)
    elif body.enemy_gap <= CAMP_CLEAR or body.moving or not _is_at_ease(world, body):
        body.at_ease = 0
    else:
        body.at_ease = body.at_ease % CAMP_AFTER + 1  # so it starts afresh after a camp
        if body.at_ease == CAMP_AFTER:
            body.status, body.wanted_form = Status.CAMPED.value, body.form
            body.ranged = 0
            body.task = Task.GUARD.value if body.task == Task.GUARD else Task.HOLD.value
            emit(log, Happening.CAMPS, body.index, NOBODY, 0.0, 0.0)


@rule
def _must_stand_to(world: Record, body: Record) -> bool:
    """Guns outrange the sentries, so a battery that has pitched camp heeds an enemy further off."""
    watchful = body.arm == Arm.GUNS and body.at_ease == CAMP_AFTER and body.foe_gap <= CAMP_CLEAR
    return body.shot_at == world.time or (watchful and world.bodies[body.foe].seen)


@rule
def _is_at_ease(world: Record, body: Record) -> bool:
    holding = body.task == Task.HOLD or body.task == Task.FACE or body.task == Task.GUARD
    if not holding or body.status != Status.READY or body.arm == Arm.TRAIN:
        return False
    formed = body.forming == 0 and (body.wanted_form == body.form or body.arm == Arm.GUNS)
    firing = body.lay != Lay.CREWS or body.quarry != NOBODY or body.loaded_at[0] > world.time
    if firing or not formed or world.time - body.shot_at < RESPITE:
        return False
    enemy, paces = world.armies[1 - body.side], sight(world, body)
    for place in range(enemy.present if body.enemy_gap <= paces else 0):
        other = world.bodies[enemy.roll[place]]
        if other.seen and is_near(body, other.x, other.y, paces):
            return False
    return True
