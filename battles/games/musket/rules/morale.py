"""The end of a tick: losses, fatigue, smoke and nerve (MUS-93)."""

import numpy as np

from battles.engine.kernel.dice import happens
from battles.engine.kernel.jit import Record
from battles.engine.kernel.log import emit
from battles.games.musket.rules.body import (
    LAST_NERVE,
    MEN_A_GUN,
    can_rally,
    frighten,
    has_lost_its_nerve,
    is_finished,
    is_near,
    is_unbroken,
    is_wavering,
    varied,
)
from battles.games.musket.rules.decide import CLEAR
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.foes import update_rolls
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.state import (
    FAR,
    NOBODY,
    Arm,
    Commander,
    Drill,
    Form,
    Gait,
    Lay,
    Role,
    Status,
    Tallied,
    Task,
)
from battles.games.musket.rules.tasks import order_hold
from battles.games.musket.rules.terrain_queries import on_map

SMOKE_KEPT = np.array([0.98, 0.998, 0.94])  # a second, by Wind
RESPITE = 30  # seconds without being shot at, before morale returns
PANIC_REACH = 100.0
CAPTURED_ROUNDS = 10.0


@inlined
def update_condition(world: Record, body: Record, dice: Record, log: Record) -> bool:
    """Returns whether the body may now break, rally or leave the field."""
    body.fatigue = min(100.0, max(0.0, body.fatigue + _fatigue_change(body)))
    if body.smoke > 0 or body.fresh_smoke > 0:
        kept = 0.8 if body.moving else SMOKE_KEPT[world.wind]
        smoke = min(1.0, body.smoke + body.fresh_smoke) * kept
        body.smoke, body.fresh_smoke = smoke if smoke > 1e-4 else 0.0, 0.0
    if body.shaken > 0:
        _apply_losses(world, body, dice, log)
    if is_finished(body) or (
        _is_out_of_morale(body) if is_unbroken(body) else _has_fled(world, body)
    ):
        return True
    clear = body.enemy_gap > CLEAR
    if clear and body.morale < body.nerve and world.time - body.shot_at >= RESPITE:  # MUS-07
        leaderless = body.status == Status.BROKEN and not body.officer  # MUS-32
        regained = world.assumed.recovery * (0.5 if leaderless else 1.0)
        body.morale = min(body.nerve, body.morale + regained)
    safe = clear and body.status == Status.BROKEN
    return safe and (2 * body.morale >= body.nerve or not can_rally(body))


@inlined
def _fatigue_change(body: Record) -> float:
    """The fatigue that this second adds or takes off (MUS-25)."""
    if body.engaged:
        return 1.0
    if body.moving:
        return 0.4 if body.gait == Gait.CHARGE or body.gait == Gait.DOUBLE else 0.05
    return -0.5 if body.status == Status.CAMPED else -0.1


@inlined
def _has_fled(world: Record, body: Record) -> bool:
    """MUS-62: a runner that is chased to its own edge of a map leaves it."""
    chased = on_map(world) and body.enemy_gap <= CLEAR and not body.sheltering
    return chased and is_near(body, body.refuge_x, body.refuge_y, 1.0)


@inlined
def _is_out_of_morale(body: Record) -> bool:
    return body.morale <= body.fatigue / 4 and body.arm != Arm.TRAIN


@rule
def _apply_losses(world: Record, body: Record, dice: Record, log: Record) -> None:
    if body.hurt > 0:
        if body.officer and body.arm != Arm.TRAIN and happens(dice, body.hurt / body.men):
            body.officer = False
            emit(log, Happening.OFFICER_FALLS, body.index, NOBODY, 0.0, 0.0)
        if not (body.captured and body.arm == Arm.TRAIN):  # its drivers were counted when taken
            world.score.lost[body.side] += body.hurt
            world.score.tallies[body.side, Tallied.GOLD.value] += body.hurt * body.price
        body.men -= body.hurt
        world.rooms[body.index].changed = True
    if body.arm != Arm.TRAIN:
        steady = not is_wavering(body)
        elan = 0.7 if body.charging and body.form == Form.COLUMN else 1.0  # MUS-02
        body.morale -= body.shaken * varied(dice, 0.3) * elan
        if body.status == Status.BROKEN:
            body.morale = max(0.0, body.morale)
        elif steady and is_wavering(body) and not _is_out_of_morale(body):
            emit(log, Happening.WAVERS, body.index, NOBODY, 0.0, body.morale)
    body.hurt, body.shaken = 0, 0.0


@rule
def break_and_rally(world: Record, log: Record) -> None:
    """Break, rally and send off those whose time has come, all judged on the same state."""
    world.score.work += 30 * world.count
    for index in range(world.count):
        body = world.bodies[index]
        body.breaking = is_unbroken(body) and (
            is_finished(body)
            or (_is_out_of_morale(body) and not _outlasts_an_opponent(world, body))
        )
    for index in range(world.count):
        body = world.bodies[index]
        if body.breaking:
            _break(world, body, log)
        elif is_unbroken(body) and _is_out_of_morale(body):
            body.morale = body.fatigue / 4 + 5
    for index in range(world.count):
        body = world.bodies[index]
        if body.breaking and body.arm == Arm.GUNS and body.engaged:
            _take_guns(world, body, log)
        if body.status == Status.BROKEN:
            _rally_or_leave(world, body, log)
    update_rolls(world)
    for index in range(world.count):
        if world.bodies[index].locked:
            _release(world, world.bodies[index])


@rule
def _release(world: Record, body: Record) -> None:
    """A body whose opponents have all broken is free to follow them at once."""
    enemy = world.armies[1 - body.side]
    body.locked = False
    for place in range(enemy.standing):
        if body.grips[enemy.roll[place]]:
            body.locked = True


@rule
def _outlasts_an_opponent(world: Record, body: Record) -> bool:
    for index in range(world.count):
        other = world.bodies[index]
        if body.grips[index] and is_unbroken(other) and _is_out_of_morale(other):  # noqa: SIM102
            if other.morale < body.morale:
                return True
    return False


@rule
def _break(world: Record, body: Record, log: Record) -> None:
    least = min(body.nerve, LAST_NERVE * body.base_nerve) if _is_out_of_action(world, body) else 0.0
    body.nerve = max(least, world.assumed.nerve_kept * body.nerve)  # MUS-09
    body.status, body.morale = Status.BROKEN.value, 0.0
    body.forming = body.falling_in = body.dug = 0
    body.broke_at = world.time
    body.charging = body.locked = False
    body.refuge_x = FAR  # not yet chosen
    body.sheltering = world.at_war and body.arm != Arm.TRAIN and not has_lost_its_nerve(body)
    if body.arm == Arm.TRAIN:
        return
    body.breaks += 1
    world.armies[body.side].breaks += 1
    world.score.tallies[body.side, Tallied.BREAKS.value] += 1
    may_rally = 1.0 if can_rally(body) else -1.0 if has_lost_its_nerve(body) else 0.0
    emit(log, Happening.BREAKS, body.index, NOBODY, float(body.men), may_rally)
    if not _is_out_of_action(world, body):
        _spread_panic(world, body)


@rule
def _is_out_of_action(world: Record, body: Record) -> bool:
    """MUS-114: in a war, a break with no enemy about frightens nobody and is nobody's last."""
    return world.at_war and body.enemy_gap > CLEAR and world.time - body.shot_at >= RESPITE


@rule
def _spread_panic(world: Record, body: Record) -> None:
    for index in range(world.count):
        other = world.bodies[index]
        if other.side == body.side and is_near(other, body.x, body.y, PANIC_REACH):  # noqa: SIM102
            if is_unbroken(other) and not other.breaking:
                frighten(world, other, 12 * other.panic)


@rule
def _rally_or_leave(world: Record, body: Record, log: Record) -> None:
    clear = body.enemy_gap > CLEAR
    hopeless = not (can_rally(body) or body.sheltering)  # MUS-72
    if is_finished(body) or (clear and hopeless) or _has_fled(world, body):
        kind = Happening.FINISHED if is_finished(body) else Happening.QUITS
        body.status, body.gait = Status.GONE.value, Gait.STAND.value
        body.moving = body.seen = False
        emit(log, kind, body.index, NOBODY, float(body.men), 0.0)
    elif (
        clear and can_rally(body) and 2 * body.morale >= body.nerve and not _is_out_of_morale(body)
    ):
        body.status = Status.READY.value
        body.facing_x, body.facing_y = -body.home_x, -body.home_y
        _return_to_post(world, body)
        emit(log, Happening.RALLIES, body.index, NOBODY, 0.0, body.nerve)


@rule
def _return_to_post(world: Record, body: Record) -> None:
    """MUS-08. Under its stack's orders, a body that was advancing has no post and goes on."""
    commander = world.armies[body.side].commander
    attacking = body.task == Task.ADVANCE or body.task == Task.CHARGE
    if attacking and commander != Commander.PLAYER:
        return
    if body.task != Task.RETURN:
        keeps = body.task == Task.GUARD or body.task == Task.BOMBARD
        body.resumes = body.task if keeps else Task.HOLD.value
    body.task, body.quarry, body.lay = Task.RETURN.value, NOBODY, Lay.CREWS.value
    for index in range(world.count):
        other = world.bodies[index]
        room = 20.0 if other.side == body.side else PANIC_REACH
        if index != body.index and is_unbroken(other) and other.arm != Arm.TRAIN:  # noqa: SIM102
            if is_near(other, body.post_x, body.post_y, room):
                body.task = body.resumes


@rule
def _take_guns(world: Record, battery: Record, log: Record) -> None:
    """MUS-34: the crew scatter, and the battery goes on as a body of the other side."""
    crew = MEN_A_GUN * battery.guns
    for index in range(world.count):
        captor = world.bodies[index]
        able = captor.arm == Arm.FOOT and is_unbroken(captor) and captor.men > 2 * crew > 0
        if not (battery.grips[index] and able):
            continue
        world.score.tallies[battery.side, Tallied.GUNS.value] += battery.guns
        captor.men -= crew
        captor.full -= crew
        _man_the_guns(battery, captor, crew)
        world.musters[battery.index].captor = index
        emit(log, Happening.GUNS_TAKEN, index, battery.index, float(battery.guns), float(crew))
        return


@rule
def _man_the_guns(battery: Record, captor: Record, crew: int) -> None:
    battery.side, battery.status, battery.captured = captor.side, Status.READY.value, True
    battery.men = battery.full = crew
    battery.drill, battery.veterancy, battery.breaks = Drill.RAW.value, 0, 0
    battery.nerve = battery.morale = battery.base_nerve
    battery.fatigue, battery.price, battery.officer = captor.fatigue, captor.price, True
    battery.rounds = min(CAPTURED_ROUNDS, battery.full_rounds)
    battery.home_x, battery.home_y = captor.home_x, captor.home_y
    battery.facing_x, battery.facing_y = -captor.home_x, -captor.home_y
    battery.scouted_x = FAR  # other eyes look for it now
    battery.lay, battery.role, battery.on_errand = Lay.CREWS.value, Role.MAIN.value, False
    order_hold(battery)
