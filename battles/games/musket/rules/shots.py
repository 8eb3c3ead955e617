"""The chance of a shot, and what it does (MUS-91)."""

from battles.engine.kernel.dice import hits
from battles.engine.kernel.jit import Record
from battles.engine.kernel.log import emit
from battles.games.musket.rules.body import (
    DENSITY,
    DEPTH,
    DRILL_SKILL,
    ENFILADED_DEPTH,
    FIRE_SHARE,
    HIGH_GROUND,
    MISFIRES,
    TINY,
    UPHILL,
    VETERAN_AIM,
    advantage,
    aspect,
    frighten,
    guns_served,
    is_wavering,
    lose_men,
    modify,
    shape,
    smoke_factor,
)
from battles.games.musket.rules.events import Factor, Happening
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.state import NOBODY, Arm, Aspect, Form, Shot, Status
from battles.games.musket.rules.terrain_queries import can_hit, cover, height_over

POINT_BLANK = 50.0
RICOCHET_LENGTH = 120.0
LANE_HALF_WIDTH = 15.0


@inlined
def shot_at_range(body: Record, gap: float) -> int:
    """The Shot that it fires at this range: canister if that reaches (MUS-42)."""
    canister = body.canister_balls > 0 and body.canister_reach > 0 and gap <= body.canister_reach
    return Shot.CANISTER.value if canister and body.arm == Arm.GUNS else body.shot


@inlined
def rolls(body: Record, shot: int) -> int:
    """Chances to hit: one for each man who can fire, each gun, or each canister ball (MUS-04)."""
    if shot == Shot.BALL:
        return int(body.men * FIRE_SHARE[body.form] + 0.5)
    return guns_served(body) * (body.canister_balls if shot == Shot.CANISTER else 1)


@rule
def hit_chance(
    world: Record, body: Record, target: Record, shot: int, gap: float, log: Record
) -> float:
    """The chance that one of its `rolls` hits (MUS-05)."""
    scale = world.assumed.musket_hits if shot == Shot.BALL else world.assumed.gun_hits
    chance = modify(world, log, 1.0, Factor.RANGE, scale * chance_at_range(body, shot, gap))
    chance = modify(world, log, chance, Factor.AIM, body.aim)
    practice = advantage(world, 1 + VETERAN_AIM * body.veterancy)
    chance = modify(world, log, chance, Factor.VETERANCY, practice)
    chance = modify(world, log, chance, Factor.DRILL, DRILL_SKILL[body.drill])
    chance = modify(world, log, chance, Factor.OWN_SMOKE, smoke_factor(body))
    chance = modify(world, log, chance, Factor.ENEMY_SMOKE, 1 - target.smoke / 10)
    chance = modify(world, log, chance, Factor.NIGHT, 0.6 if world.night else 1.0)
    height = height_over(world, body, target)
    if height > 0:
        chance = modify(world, log, chance, Factor.HIGH_GROUND, advantage(world, HIGH_GROUND))
    elif height < 0:
        chance = modify(world, log, chance, Factor.UPHILL, advantage(world, UPHILL))
    chance = modify(world, log, chance, Factor.WAVERING, 0.5 if is_wavering(body) else 1.0)
    if shot != Shot.SHELL:  # MUS-44
        chance = modify(world, log, chance, Factor.COVER, 1 - cover(world, target, body.x, body.y))
    if shot == Shot.BALL or shot == Shot.CANISTER:
        chance = modify(world, log, chance, Factor.DENSITY, DENSITY[shape(target)])
        chance = modify(world, log, chance, Factor.ARMOUR, 1 - target.armour)
    if shot == Shot.BALL:
        chance = modify(world, log, chance, Factor.MISFIRES, 1 - MISFIRES[world.weather])
        if target.arm == Arm.HORSE and target.charging:
            chance = modify(world, log, chance, Factor.CHARGING_HORSE, 0.5)
    cap = 0.45 if shot == Shot.BALL else 0.6 if shot == Shot.CANISTER else 1.0
    return modify(world, log, chance, Factor.CAP, cap / chance) if chance > cap else chance


@inlined
def chance_at_range(body: Record, shot: int, gap: float) -> float:
    if shot == Shot.CANISTER:
        beyond = max(0.0, gap - POINT_BLANK) / max(1.0, body.canister_reach - POINT_BLANK)
        return 0.3 - 0.2 * beyond
    share = min(1.0, gap / max(1.0, body.range))
    if shot == Shot.BALL:
        return 0.16 - 0.11 * share
    if shot == Shot.ROUND:
        return 0.7 - 0.45 * share
    return 0.55 - 0.3 * share if shot == Shot.SHELL else 0.1


@rule
def strike(
    world: Record, body: Record, target: Record, shot: int, chance: float, dice: Record
) -> tuple[int, int]:
    """Roll a volley or salvo. Returns the men lost and the hits."""
    attempts = rolls(body, shot)
    struck = hits(dice, attempts, chance)
    side_struck = aspect(target, body)
    men, shaken = struck, 3 * FIRE_SHARE[body.form] if shot == Shot.BALL else 9.0
    if shot == Shot.ROUND:  # MUS-41
        enfiladed = shape(target) == Form.LINE and side_struck == Aspect.FLANK
        depth = ENFILADED_DEPTH if enfiladed else DEPTH[shape(target)]
        men = hits(dice, struck * int(depth * body.lane + 0.5), 0.8)
        shaken = struck * (3.0 if depth >= 8 else 1.5)
    elif shot == Shot.SHELL:  # MUS-44
        men, shaken = hits(dice, 10 * struck, DENSITY[shape(target)] / 2), 4.0 * struck
    elif shot == Shot.ROCKET:  # MUS-22
        men = hits(dice, 4 * struck, DENSITY[shape(target)] / 2)
        bursts = struck + hits(dice, attempts - struck, 0.4)
        shaken = bursts * (6.0 if target.arm == Arm.HORSE else 3.0)
    frighten(world, target, shaken)
    target.shot_at = world.time
    morale_factor = (
        2.0 if side_struck == Aspect.REAR else 1.5 if side_struck == Aspect.FLANK else 1.0
    )
    world.score.work += 300
    return lose_men(world, target, men, morale_factor), struck


@rule
def ricochet(
    world: Record, body: Record, first: int, chance: float, gap: float, dice: Record, log: Record
) -> None:
    """MUS-41: round shot goes on from where it was aimed, through friend and foe."""
    if gap < TINY:
        return
    way_x, way_y = (body.aim_x - body.x) / gap, (body.aim_y - body.y) / gap
    for index in range(world.count):
        other = world.bodies[index]
        across, along = other.x - body.aim_x, other.y - body.aim_y
        in_lane = abs(across * way_y - along * way_x) <= LANE_HALF_WIDTH
        beyond = 0 <= across * way_x + along * way_y <= RICOCHET_LENGTH
        if in_lane and beyond and index != first and other.status != Status.GONE:
            if not can_hit(world, body, other, Shot.ROUND.value):
                continue
            if first == NOBODY:  # it fell on empty ground
                chance = hit_chance(world, body, other, Shot.ROUND.value, gap, log)
            men, struck = strike(world, body, other, Shot.ROUND.value, chance / 2, dice)
            if struck:
                emit(log, Happening.RICOCHET, body.index, index, float(men), float(struck))
