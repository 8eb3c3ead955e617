"""Who is on the field, who is nearest to whom, and who is seen."""

import math

import numpy as np

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import TINY, gap_between, is_unbroken, sight
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.state import FAR, NOBODY, Arm, Commander, Status
from battles.games.musket.rules.terrain_queries import can_see, on_map

CONTACT = 10.0 + TINY
# A key is the bits of a squared distance, with a body's index in the last seven. The least key is
# the nearest body's, so a search needs no branch.
INDEX_BITS = 127
NOBODYS_KEY = int(np.float64(FAR * FAR).view(np.int64)) | INDEX_BITS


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
    world.score.work += world.armies[0].present * world.armies[1].present + world.count * 6
    _pair_the_armies(world)
    for index in range(world.count if world.wagons else 0):
        wagon = world.bodies[index]
        if wagon.arm == Arm.TRAIN and wagon.status != Status.GONE:
            enemy = world.armies[1 - wagon.side]
            unbroken = _nearest(world, wagon, enemy, 0, enemy.standing)
            runner = _nearest(world, wagon, enemy, enemy.standing, enemy.present)
            _note_foes(world, wagon, unbroken, runner)


@inlined
def _pair_the_armies(world: Record) -> None:
    """Every pair is measured once, for both of them."""
    attackers, defenders, nearest = world.armies[0], world.armies[1], world.nearest
    for place in range(defenders.present):
        body = world.bodies[defenders.roll[place]]
        nearest.x[place], nearest.y[place], nearest.index[place] = body.x, body.y, body.index
        nearest.keys[0, place] = nearest.keys[1, place] = NOBODYS_KEY
    for own in range(attackers.present):
        body, runs = world.bodies[attackers.roll[own]], 1 if own >= attackers.standing else 0
        unbroken = _pair_with(nearest, body, runs, 0, defenders.standing)
        runner = _pair_with(nearest, body, runs, defenders.standing, defenders.present)
        _note_foes(world, body, unbroken, runner)
    for place in range(defenders.present):
        body = world.bodies[defenders.roll[place]]
        _note_foes(world, body, nearest.keys[0, place], nearest.keys[1, place])


@inlined
def _pair_with(nearest: Record, body: Record, runs: int, first: int, last: int) -> int:
    x, y, index, least = body.x, body.y, body.index, NOBODYS_KEY
    for place in range(max(0, first), last):
        bits = _distance_bits(nearest.x[place] - x, nearest.y[place] - y)
        least = min(least, bits | nearest.index[place])
        nearest.keys[runs, place] = min(nearest.keys[runs, place], bits | index)
    return least


@inlined
def _nearest(world: Record, body: Record, army: Record, first: int, last: int) -> int:
    least = NOBODYS_KEY
    for place in range(first, last):
        other = world.bodies[army.roll[place]]
        least = min(least, _distance_bits(other.x - body.x, other.y - body.y) | other.index)
    return least


@inlined
def _distance_bits(across: float, along: float) -> int:
    return int(np.float64(across * across + along * along).view(np.int64)) & ~INDEX_BITS


@inlined
def _distance_in(key: int) -> float:
    return math.sqrt(np.int64(key & ~INDEX_BITS).view(np.float64))


@inlined
def _note_foes(world: Record, body: Record, unbroken: int, runner: int) -> None:
    """From the keys of its nearest unbroken enemy and its nearest runner."""
    key = runner if unbroken == NOBODYS_KEY else unbroken
    foe = NOBODY if key == NOBODYS_KEY else key & INDEX_BITS
    body.foe, body.foe_gap = foe, _distance_in(key)
    body.enemy_gap = _distance_in(runner) if runner < key else body.foe_gap
    if not on_map(world):
        by_its_foe = foe != NOBODY and body.foe_gap <= sight(world, world.bodies[foe])
        body.seen = by_its_foe or _is_seen(world, body)
    if body.enemy_gap <= CONTACT:
        world.in_contact = True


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


@rule
def _is_seen(world: Record, body: Record) -> bool:
    for index in range(world.count):
        other = world.bodies[index]
        if other.side != body.side and other.status != Status.GONE and can_see(world, other, body):
            return True
    return False
