"""Who is on the field, who is nearest to whom, and who is seen."""

import math

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import TINY, gap_between, is_unbroken
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.state import FAR, NOBODY, Arm, Commander, Status
from battles.games.musket.rules.terrain_queries import can_see, on_map

CONTACT = 10.0 + TINY


@rule
def update_rolls(world: Record) -> None:
    """List each army's bodies, after one has broken, rallied, come, gone or changed sides."""
    for side in range(2):
        army, listed = world.armies[side], 0
        for broken in range(2):
            army.standing = listed
            for index in range(world.count):
                body = world.bodies[index]
                wanted = body.status == Status.BROKEN if broken else is_unbroken(body)
                if wanted and body.side == side and body.arm != Arm.TRAIN:
                    army.roll[listed] = index
                    listed += 1
        army.present = listed
    for index in range(world.count):
        world.rooms[index].changed = True
    world.stale = True


@rule
def find_foes(world: Record) -> None:
    """Note each body's nearest enemy and, on an open field, whether it is seen."""
    world.stale = False
    world.score.work += world.armies[0].present * world.armies[1].present * 1.5 + world.count * 6
    _pair_the_unbroken(world)
    for index in range(world.count):
        body = world.bodies[index]
        if body.status == Status.GONE:
            continue
        enemy, foe, gap = world.armies[1 - body.side], body.foe, body.foe_gap
        if body.status == Status.BROKEN or body.arm == Arm.TRAIN:
            foe, gap = _nearest(world, body, enemy, 0, enemy.standing)
        body.enemy_gap = gap
        if enemy.present > enemy.standing:
            runner, runner_gap = _nearest(world, body, enemy, enemy.standing, enemy.present)
            body.enemy_gap = min(gap, runner_gap)
            if foe == NOBODY:
                foe, gap = runner, runner_gap
        body.foe, body.foe_gap = foe, gap
        if not on_map(world):
            by_its_foe = foe != NOBODY and can_see(world, world.bodies[foe], body)
            body.seen = by_its_foe or _is_seen(world, body)
        if body.enemy_gap <= CONTACT:
            world.in_contact = True


@inlined
def _pair_the_unbroken(world: Record) -> None:
    """Give each its nearest unbroken enemy. Every pair is measured once, for both of them."""
    attackers, defenders = world.armies[0], world.armies[1]
    for place in range(defenders.standing):
        body, its = world.bodies[defenders.roll[place]], world.nearest[place]
        its.x, its.y, its.squared, its.index = body.x, body.y, FAR * FAR, NOBODY
    for own in range(attackers.standing):
        body, found, least = world.bodies[attackers.roll[own]], NOBODY, FAR * FAR
        x, y, index = body.x, body.y, body.index
        for place in range(defenders.standing):
            its = world.nearest[place]
            squared = (its.x - x) * (its.x - x) + (its.y - y) * (its.y - y)
            found, least = place if squared < least else found, min(least, squared)
            its.index = index if squared < its.squared else its.index
            its.squared = min(its.squared, squared)
        body.foe = NOBODY if found == NOBODY else world.bodies[defenders.roll[found]].index
        body.foe_gap = math.sqrt(least)
    for place in range(defenders.standing):
        body, its = world.bodies[defenders.roll[place]], world.nearest[place]
        body.foe, body.foe_gap = its.index, math.sqrt(its.squared)


@inlined
def known_foe(world: Record, body: Record) -> int:
    """The nearest enemy, unbroken first. A commander or player knows only those in sight."""
    if body.foe == NOBODY or world.bodies[body.foe].seen:
        return body.foe
    if world.armies[body.side].commander == Commander.ORDERS:
        return body.foe
    return _nearest_seen(world, body)


@rule
def _nearest_seen(world: Record, body: Record) -> int:
    enemy, found, least = world.armies[1 - body.side], NOBODY, FAR
    for place in range(enemy.present):
        if place == enemy.standing and found != NOBODY:
            break
        other = world.bodies[enemy.roll[place]]
        if other.seen and gap_between(body, other) < least:
            found, least = other.index, gap_between(body, other)
    return found


@inlined
def _nearest(world: Record, body: Record, army: Record, first: int, last: int) -> tuple[int, float]:
    found, least = NOBODY, FAR * FAR
    for place in range(first, last):
        other = world.bodies[army.roll[place]]
        across, along = other.x - body.x, other.y - body.y
        squared = across * across + along * along
        found = other.index if squared < least else found
        least = min(least, squared)
    return found, math.sqrt(least)


@rule
def _is_seen(world: Record, body: Record) -> bool:
    for index in range(world.count):
        other = world.bodies[index]
        if other.side != body.side and other.status != Status.GONE and can_see(world, other, body):
            return True
    return False
