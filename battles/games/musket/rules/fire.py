"""Who fires, and at what (MUS-91)."""

from battles.engine.kernel.jit import Record
from battles.engine.kernel.log import emit
from battles.games.musket.rules.body import (
    ARC_COSINE,
    FIRE_SHARE,
    TINY,
    bearing,
    fire_share,
    gap_between,
    is_near,
    length,
    reload_time,
    varied,
)
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.masking import clear_share, hold_fire
from battles.games.musket.rules.ranging import range_in
from battles.games.musket.rules.shots import (
    POINT_BLANK,
    hit_chance,
    ricochet,
    shot_at_range,
    strike,
)
from battles.games.musket.rules.state import (
    FACES,
    FAR,
    NOBODY,
    Arm,
    Form,
    Gait,
    Lay,
    Shot,
    Status,
    Task,
)
from battles.games.musket.rules.terrain_queries import can_hit

CANISTER_WATCH = 400.0
BEATEN_ZONE = 25.0  # round the point at which a shot is laid


@inlined
def fire(world: Record, body: Record, dice: Record, log: Record) -> None:
    if body.moving:
        body.ranged = 0
        return
    if body.enemy_gap > firing_reach(body) + TINY and body.lay == Lay.CREWS:
        return
    if body.loaded_at[0] > world.time and body.form != Form.SQUARE:
        return
    if body.engaged or body.charging or body.forming > 0 or fire_share(body) == 0:
        return
    if world.time < max(body.masked_until, body.disordered_until):
        return
    if body.lay == Lay.CREWS:
        _fire_at_will(world, body, dice, log)
    else:
        _fire_at_ground(world, body, dice, log)


@inlined
def firing_reach(body: Record) -> float:
    """How far it fires under its present order (MUS-43, MUS-45)."""
    return body.range if body.task == Task.BOMBARD else body.reach


@inlined
def can_fire_on(body: Record, other: Record, gap: float) -> bool:
    """Whether an enemy is in reach, known and not in a mêlée. The arc is checked apart."""
    known = other.seen or body.task == Task.BOMBARD
    return gap <= firing_reach(body) + TINY and known and not other.engaged


@inlined
def shot_for(world: Record, body: Record, target: Record, gap: float) -> int:
    """A howitzer keeps to shell for a target that its canister cannot get at."""
    shot = shot_at_range(body, gap)
    return shot if body.shot != Shot.SHELL or can_hit(world, body, target, shot) else body.shot


@rule
def _fire_at_will(world: Record, body: Record, dice: Record, log: Record) -> None:
    if body.arm == Arm.GUNS and _saves_canister(world, body):
        return
    front_x, front_y = body.facing_x, body.facing_y
    for face in range(FACES if body.form == Form.SQUARE else 1):
        if body.loaded_at[face] <= world.time and body.rounds > 0:
            chosen, clear = _choose_target(world, body, front_x, front_y)
            if chosen != NOBODY:
                target = world.bodies[chosen]
                body.aim_x, body.aim_y = target.x, target.y
                shot = shot_for(world, body, target, gap_between(body, target))
                _discharge(world, body, face, shot, chosen, clear, dice, log)
        front_x, front_y = -front_y, front_x


@inlined
def _choose_target(
    world: Record, body: Record, front_x: float, front_y: float
) -> tuple[int, float]:
    """Its quarry if that bears, and else the nearest that does, unbroken first.

    With it comes the share of its front that no friend masks.
    """
    clear, in_the_way = 0.0, NOBODY
    enemy, chosen, least = world.armies[1 - body.side], NOBODY, FAR
    world.score.work += 3 * enemy.present
    reach = firing_reach(body) + TINY
    for place in range(enemy.present):
        other = world.bodies[enemy.roll[place]]
        across, along = other.x - body.x, other.y - body.y
        if across * across + along * along > reach * reach:
            continue
        gap = length(across, along)
        in_arc = across * front_x + along * front_y >= (ARC_COSINE[body.form] - TINY) * gap
        if in_arc and can_fire_on(body, other, gap):
            rank = gap if place < enemy.standing else gap + reach + 1
            rank = -1.0 if other.index == body.quarry else rank
            if rank < least and can_hit(world, body, other, body.shot):
                shot = shot_for(world, body, other, gap)
                share, friend = clear_share(world, body, other.x, other.y, shot)
                if share >= world.assumed.clear_front:
                    chosen, least, clear = other.index, rank, share
                elif in_the_way == NOBODY or other.index == body.target:
                    in_the_way = friend
    if chosen == NOBODY and in_the_way != NOBODY and body.form != Form.SQUARE:
        hold_fire(world, body, world.bodies[in_the_way])
    return chosen, clear


@rule
def _saves_canister(world: Record, body: Record) -> bool:
    """MUS-42: with horse riding at them, the crews wait until they cannot miss."""
    if body.canister_balls == 0 or body.canister_reach == 0:
        return False
    enemy, waiting = world.armies[1 - body.side], False
    for place in range(enemy.standing):
        other = world.bodies[enemy.roll[place]]
        if other.arm == Arm.HORSE and other.target == body.index and other.gait >= Gait.MARCH:
            gap = gap_between(body, other)
            if gap <= min(POINT_BLANK, body.canister_reach) + TINY:
                return False
            waiting = waiting or (gap <= CANISTER_WATCH and other.seen and not other.engaged)
    return waiting


@rule
def _fire_at_ground(world: Record, body: Record, dice: Record, log: Record) -> None:
    """MUS-45. Crews correct their fall on to whoever is near the point; a hand's lay is fixed."""
    x, y = body.lay_x, body.lay_y
    if body.lay == Lay.HAND:
        x = body.x + body.lay_distance * body.facing_x
        y = body.y + body.lay_distance * body.facing_y
    elif bearing(body, x, y) < ARC_COSINE[body.form] or length(x - body.x, y - body.y) > body.range:
        return
    clear, friend = clear_share(world, body, x, y, body.shot)
    if clear < world.assumed.clear_front and not is_near(world.bodies[friend], x, y, BEATEN_ZONE):
        hold_fire(world, body, world.bodies[friend])
        return
    body.aim_x, body.aim_y = x, y
    chosen, miss = NOBODY, BEATEN_ZONE
    for index in range(world.count):
        other = world.bodies[index]
        off = length(other.x - x, other.y - y)
        if off < miss and other.status != Status.GONE and index != body.index:
            chosen, miss = index, off
    if chosen != NOBODY and not can_hit(world, body, world.bodies[chosen], body.shot):
        chosen = NOBODY
    trueness = 1 - miss / BEATEN_ZONE if body.lay == Lay.HAND and chosen != NOBODY else 1.0
    _discharge(world, body, 0, body.shot, chosen, trueness, dice, log)


@rule
def _discharge(
    world: Record,
    body: Record,
    face: int,
    shot: int,
    chosen: int,
    trueness: float,
    dice: Record,
    log: Record,
) -> None:
    gap = length(body.aim_x - body.x, body.aim_y - body.y)
    men, struck, chance = 0, 0, 0.0
    if shot != Shot.BALL:
        trueness *= range_in(world, body, shot, chosen)
    if chosen != NOBODY:
        target = world.bodies[chosen]
        chance = min(1.0, trueness * hit_chance(world, body, target, shot, gap, log))
        men, struck = strike(world, body, target, shot, chance, dice)
    emit(log, shot, body.index, chosen, float(men), float(struck))
    if shot == Shot.ROUND:
        ricochet(world, body, chosen, chance, gap, dice, log)
    body.loaded_at[face] = world.time + reload_time(world, body) * varied(dice, 0.15)
    body.rounds = max(0.0, body.rounds - (0.25 if body.form == Form.SQUARE else 1.0))  # MUS-24
    body.fresh_smoke += 0.25 * FIRE_SHARE[body.form]  # MUS-35
    body.fatigue = min(100.0, body.fatigue + 0.5)  # MUS-25
    if body.rounds == 0:
        emit(log, Happening.OUT_OF_ROUNDS, body.index, NOBODY, 0.0, 0.0)
