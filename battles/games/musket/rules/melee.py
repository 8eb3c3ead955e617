"""Hand-to-hand fighting (MUS-12, MUS-92)."""

from battles.engine.kernel.dice import hits
from battles.engine.kernel.jit import Record
from battles.engine.kernel.log import emit
from battles.games.musket.rules.body import (
    COS_30,
    HIGH_GROUND,
    VETERAN_MELEE,
    advantage,
    aspect,
    bearing,
    camp_factor,
    frighten,
    is_near,
    is_steady_square,
    is_unbroken,
    lose_men,
    modify,
    shape,
)
from battles.games.musket.rules.crowding import are_touching
from battles.games.musket.rules.events import Factor, Happening
from battles.games.musket.rules.foes import CONTACT
from battles.games.musket.rules.jit import rule
from battles.games.musket.rules.state import FACES, Arm, Aspect, Form, Status, Tallied
from battles.games.musket.rules.terrain_queries import can_close, cover, height_over

SHOCK_TIME = 3
LAPPING = 1.5  # times the length of a side, for those who lap round its ends


@rule
def melee(world: Record, dice: Record, log: Record) -> None:
    world.in_contact = False
    for index in range(world.count):
        body = world.bodies[index]
        near = body.enemy_gap <= CONTACT or world.rooms[index].touching
        if body.engaged or (near and body.status != Status.GONE):
            _find_opponents(world, body, log)
    for index in range(world.count):
        body = world.bodies[index]
        if body.engaged and is_unbroken(body):
            enemy = world.armies[1 - body.side]
            for place in range(enemy.present):
                if body.grips[enemy.roll[place]]:
                    _fight(world, body, world.bodies[enemy.roll[place]], dice, log)
    for index in range(world.count):
        body = world.bodies[index]
        if body.enemy_weight > 0:
            frighten(world, body, 10 * body.enemy_weight / (body.enemy_weight + body.own_weight))
        body.own_weight = body.enemy_weight = 0.0


@rule
def _find_opponents(world: Record, body: Record, log: Record) -> None:
    fresh = not body.engaged
    body.opponents, body.locked = 0, False
    world.score.work += 4 * world.count
    for index in range(world.count):
        other = world.bodies[index]
        near = other.side != body.side and (
            is_near(body, other.x, other.y, CONTACT) or are_touching(world, body, other)
        )
        if not (near and _can_fight(body, other) and can_close(world, body, other)):
            body.grips[index] = 0
            continue
        body.opponents += 1
        body.locked = body.locked or (is_unbroken(other) and is_unbroken(body))
        if not body.grips[index]:
            body.grips[index] = _side_struck(body, other)
            _take_contact_shock(world, body, other, log)
    body.engaged = body.opponents > 0
    if body.engaged:
        world.in_contact = True
        if fresh and body.charging:
            body.shock_until = world.time + SHOCK_TIME


@rule
def _side_struck(body: Record, enemy: Record) -> int:
    """Two bodies that face each other meet front to front, even if only their ends do."""
    opposed = body.facing_x * enemy.facing_x + body.facing_y * enemy.facing_y <= -COS_30
    head_on = opposed and min(bearing(body, enemy.x, enemy.y), bearing(enemy, body.x, body.y)) > 0
    return Aspect.FRONT.value if head_on else aspect(body, enemy)


@rule
def _share_in_reach(world: Record, body: Record, enemy: Record) -> float:
    """MUS-146: those who strike one side of a body share its length. One alone always has room."""
    if enemy.opponents < 2 or not is_unbroken(enemy):
        return 1.0
    army, struck, fronts, widest = world.armies[body.side], enemy.grips[body.index], 0.0, 0.0
    for place in range(army.standing):
        if enemy.grips[army.roll[place]] == struck:
            half = world.rooms[army.roll[place]].half_width
            fronts, widest = fronts + half, max(widest, half)
    room = world.rooms[enemy.index]
    side = room.half_depth if struck == Aspect.FLANK else room.half_width
    side *= FACES if shape(enemy) == Form.SQUARE else LAPPING
    return max(side, widest) / fronts if fronts > side else 1.0


@rule
def _can_fight(body: Record, other: Record) -> bool:
    return (
        body.side != other.side
        and max(body.status, other.status) != Status.GONE
        and min(body.status, other.status) != Status.BROKEN
        and max(body.arm, other.arm) != Arm.TRAIN
    )


@rule
def _take_contact_shock(world: Record, body: Record, enemy: Record, log: Record) -> None:
    """MUS-93: the shock of contact."""
    if not is_unbroken(enemy):
        return
    struck = body.grips[enemy.index]
    if struck != Aspect.FRONT:
        frighten(world, body, 35.0 if struck == Aspect.REAR else 25.0)
    if enemy.charging and not is_steady_square(body):
        frighten(world, body, 15.0 if enemy.arm == Arm.HORSE and body.arm != Arm.HORSE else 5.0)
    charged = 1.0 if enemy.charging else 0.0
    emit(log, Happening.CONTACT, enemy.index, body.index, float(struck), charged)


@rule
def _fight(world: Record, body: Record, enemy: Record, dice: Record, log: Record) -> None:
    men = body.men / body.opponents * _share_in_reach(world, body, enemy)
    struck = int(body.grips[enemy.index])
    each = weight(world, body, enemy, struck, world.time < body.shock_until, log)
    body.own_weight += men * each
    enemy.enemy_weight += men * each
    killed = hits(dice, int(men + 0.5), world.assumed.kill_chance * each)
    lost = lose_men(world, enemy, killed, 1.0)
    world.score.work += 150
    emit(log, Happening.MELEE, body.index, enemy.index, float(lost), 0.0)
    if enemy.status == Status.BROKEN:  # MUS-33
        taken = (enemy.cut_down + lost) // 2 - enemy.cut_down // 2
        enemy.cut_down += lost
        world.score.tallies[enemy.side, Tallied.PRISONERS.value] += taken
        if taken:
            emit(log, Happening.PRISONERS, body.index, enemy.index, float(taken), 0.0)


@rule
def weight(
    world: Record, body: Record, enemy: Record, struck: int, shock: bool, log: Record
) -> float:
    """One man's weight against this enemy, who struck it in the Aspect `struck`."""
    total = modify(world, log, 1.0, Factor.MELEE, body.melee)
    practice = advantage(world, 1 + VETERAN_MELEE * body.veterancy)
    total = modify(world, log, total, Factor.VETERANCY, practice)
    if height_over(world, body, enemy) > 0:
        total = modify(world, log, total, Factor.HIGH_GROUND, advantage(world, HIGH_GROUND))
    total = modify(world, log, total, Factor.OWN_COVER, 1 + cover(world, body, enemy.x, enemy.y))
    if struck != Aspect.FRONT:
        total = modify(world, log, total, Factor.OUTFLANKED, 0.3 if struck == Aspect.REAR else 0.4)
    if body.arm == Arm.HORSE and is_steady_square(enemy):  # MUS-03, MUS-20
        on_square = world.assumed.horse_weight * (0.7 if body.lances else 0.1)
        total = modify(world, log, total, Factor.HORSE_ON_SQUARE, on_square)
        shock = shock and body.lances
    elif body.arm == Arm.HORSE and enemy.arm != Arm.HORSE:
        total = modify(world, log, total, Factor.HORSE_ON_FOOT, world.assumed.horse_weight * 2.0)
    elif body.arm == Arm.FOOT and enemy.arm == Arm.HORSE and not is_steady_square(body):
        total = modify(world, log, total, Factor.FOOT_ON_HORSE, 0.3)
    if shock:
        total = modify(world, log, total, Factor.SHOCK, body.shock)
    if shape(body) == Form.OPEN_ORDER:
        total = modify(world, log, total, Factor.FORMATION, 0.5)
    elif enemy.arm != Arm.HORSE and (shape(body) == Form.COLUMN or shape(body) == Form.SQUARE):
        total = modify(
            world, log, total, Factor.FORMATION, 1.3 if body.form == Form.COLUMN else 0.8
        )
    total = modify(world, log, total, Factor.CAMPED, camp_factor(body))
    if body.status == Status.BROKEN:
        total = modify(world, log, total, Factor.BROKEN, 0.0)
    if enemy.status == Status.BROKEN:
        total = modify(world, log, total, Factor.ON_RUNNERS, 2.0)
    if body.lances and (enemy.status == Status.BROKEN or shape(enemy) == Form.OPEN_ORDER):
        total = modify(world, log, total, Factor.LANCES, 2.0)
    return total
