"""Where Standard's and Hard's battalions attack, and how they come up abreast (MUS-136)."""

import math

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.banks import can_walk
from battles.games.musket.rules.body import TINY, gap_between, is_near, is_unbroken, length
from battles.games.musket.rules.foes import known_foe
from battles.games.musket.rules.footprint import ROUNDING
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.lead_common import by_level
from battles.games.musket.rules.state import FAR, NOBODY, Arm, Commander, Role, Task
from battles.games.musket.rules.tasks import order_move

SUPPORT_REACH = 120.0
# What each enemy within that counts against a point of attack, in paces for a point of morale.
FOR_A_BATTALION, FOR_A_BATTERY = 1.1, 0.3
LONGEST_DETOUR = 125.0  # further than its nearest enemy
TOO_NEAR_TO_PASS, TOO_NEAR_IF_MOVING = 180.0, 300.0
FORMING_UP = by_level(0, 60, 20)  # the radius of the arc, beyond a battalion's reach
FORMED_UP = 10.0
WORTH_A_CHANGE = 25.0  # how much nearer another enemy must be
SPREAD, WIDEST_ARC = math.radians(50), math.radians(140)


@rule
def choose_opposites(world: Record, army: Record, enemy: Record) -> None:
    """Each attacking battalion makes for the weakest point, unless another enemy is in its way."""
    weakest = NOBODY if army.commander == Commander.EASY else _weakest_point(world, army, enemy)
    for place in range(army.standing):
        body = world.bodies[army.roll[place]]
        body.opposite = _nearest_or_as_before(world, body)
        if weakest != NOBODY and _is_attacking(body):
            nearest = world.bodies[body.opposite]
            gap = gap_between(body, nearest)
            free = gap > (TOO_NEAR_IF_MOVING if nearest.moving else TOO_NEAR_TO_PASS)
            if free and gap_between(body, world.bodies[weakest]) < gap + LONGEST_DETOUR:
                body.opposite = weakest


@inlined
def _nearest_or_as_before(world: Record, body: Record) -> int:
    """One that is going to its place keeps to its enemy, or it might turn between two for ever."""
    foe = known_foe(world, body)
    if body.task != Task.MOVE or min(foe, body.opposite) == NOBODY or foe == body.opposite:
        return foe
    before, gap = world.bodies[body.opposite], gap_between(body, world.bodies[foe])
    stands = before.seen and before.side != body.side and is_unbroken(before)
    as_near = gap > body.reach and gap_between(body, before) < gap + WORTH_A_CHANGE
    return before.index if stands and as_near else foe


@inlined
def _is_attacking(body: Record) -> bool:
    in_the_attack = body.role == Role.MAIN or body.role == Role.RESERVE
    return body.arm == Arm.FOOT and in_the_attack and not body.on_errand


@rule
def _weakest_point(world: Record, army: Record, enemy: Record) -> int:
    """Of the battalions and batteries that stand their ground, the nearest and least supported."""
    x, y, battalions = 0.0, 0.0, 0
    for place in range(army.standing):
        body = world.bodies[army.roll[place]]
        if _is_attacking(body):
            x, y, battalions = x + body.x, y + body.y, battalions + 1
    found, least = NOBODY, FAR
    for place in range(enemy.standing if battalions > 1 else 0):
        other = world.bodies[enemy.roll[place]]
        if other.seen and other.arm != Arm.HORSE and not other.moving:
            cost = length(other.x - x / battalions, other.y - y / battalions)
            if cost < least:
                cost += _support(world, enemy, other)
            if cost < least - ROUNDING:
                found, least = other.index, cost
    return found


@inlined
def _support(world: Record, army: Record, body: Record) -> float:
    total = 0.0
    world.score.work += 3 * army.standing
    for place in range(army.standing):
        other = world.bodies[army.roll[place]]
        if other.seen and other.arm != Arm.HORSE and is_near(body, other.x, other.y, SUPPORT_REACH):
            total += other.morale * (FOR_A_BATTALION if other.arm == Arm.FOOT else FOR_A_BATTERY)
    return total


@rule
def form_up(world: Record, army: Record, body: Record, enemy: Record, hurries: bool) -> bool:
    """Send it to its place on an arc round the enemy, if friends are making for him too."""
    radius = body.reach + FORMING_UP[army.commander]
    if world.at_war or army.commander == Commander.EASY or enemy.moving or not is_unbroken(enemy):
        return False
    if is_near(body, enemy.x, enemy.y, radius + FORMED_UP):
        return False
    way_x, way_y, battalions = _way_to_the_attack(world, army, enemy)
    if battalions < 2:
        return False
    from_the_middle = 0.0
    for place in range(army.standing):
        friend = world.bodies[army.roll[place]]
        aside = (body.y - friend.y) * way_x - (body.x - friend.x) * way_y
        if _goes_in_at(friend, enemy) and abs(aside) > ROUNDING:
            from_the_middle += math.copysign(0.5, aside)
    angle = from_the_middle * min(SPREAD, WIDEST_ARC / (battalions - 1))
    out, across = radius * math.cos(angle), radius * math.sin(angle)
    x, y = enemy.x + way_x * out - way_y * across, enemy.y + way_y * out + way_x * across
    if not can_walk(world, body.x, body.y, x, y):
        return False
    order_move(body, x, y, hurries)
    return True


@inlined
def _way_to_the_attack(world: Record, army: Record, enemy: Record) -> tuple[float, float, int]:
    """The direction from an enemy to the middle of those who make for him, and their number."""
    x, y, battalions = 0.0, 0.0, 0
    world.score.work += 40 + 6 * army.standing
    for place in range(army.standing):
        friend = world.bodies[army.roll[place]]
        if _goes_in_at(friend, enemy):
            x, y, battalions = x + friend.x - enemy.x, y + friend.y - enemy.y, battalions + 1
    gap = length(x, y)
    return (x / gap, y / gap, battalions) if gap > TINY else (0.0, 0.0, 0)


@inlined
def _goes_in_at(body: Record, enemy: Record) -> bool:
    return body.opposite == enemy.index and body.role == Role.MAIN and _is_attacking(body)
