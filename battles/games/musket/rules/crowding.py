"""Bodies that have come to overlap: enemies meet, and friends make room (MUS-140, MUS-142).

A wheel, a change of formation, a rally or an old save can each put one body on another. All
pushes are added up before any is made, so that neither side goes first.
"""

import math

from battles.engine.kernel.jit import Record, kernel, record_at
from battles.games.musket.rules.banks import can_walk, is_bridge
from battles.games.musket.rules.body import frighten, is_near, is_wavering, length
from battles.games.musket.rules.footprint import GRAZE, is_solid, may_meet, measure, overlap
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.map_grid import is_open
from battles.games.musket.rules.neighbours import (
    ENEMIES,
    FRIENDS,
    has_drifted,
    has_neighbours,
    keep_listed,
    list_neighbours,
    next_neighbour,
)
from battles.games.musket.rules.state import NOBODY, WORLD, Arm, Gait, Status
from battles.games.musket.rules.terrain_queries import can_close, on_map
from battles.games.musket.rules.traffic import lose_patience, shift_post
from battles.games.musket.rules.underfoot import read_the_ground

TOUCH = 1.0  # paces between enemies, at which a mêlée begins
GRIP = 4.0  # and at which it ends
EASING = 4.0  # paces a second
SPARE = 1.0  # further than they must, or a crowd would take minutes to spread
RECOIL = 12.0  # the most that a charge is put back, to the edge of its enemy
PUT_BACK = 3  # what being eased aside on the march adds to `impatience`
DISORDER_TIME = 5  # seconds without firing, after friends have passed through
DISORDER_FRIGHT = 0.5  # morale a second
STANDING_TIME = 4  # seconds between looks at enemies who stand near each other
RUNNERS_TIME = 2  # seconds between looks at whom runners go through
SEARCH_STEP = 2.0
SEARCH_RINGS = 150


@rule
def keep_apart(world: Record) -> None:
    busy, all_look = False, world.time % STANDING_TIME == 0
    for index in range(world.count):
        body, room = world.bodies[index], world.rooms[index]
        if room.changed:
            keep_listed(world, body)
        elif has_drifted(body, room):
            list_neighbours(world, body)
        # No branches: which way they would go cannot be foreseen, and each miss is costly.
        turned = body.facing_x + 2 * body.facing_y != room.clear_facing
        stirred = (body.x != room.clear_x) | (body.y != room.clear_y) | turned
        room.crowded = (room.crowded | stirred) & has_neighbours(room, FRIENDS)
        room.touching = False
        closing = (body.moving | body.engaged | all_look) & has_neighbours(room, ENEMIES)
        busy |= room.crowded | (body.passing > 0) | closing
    if busy:
        _push_apart(world)
    if world.time % RUNNERS_TIME == 0:
        for side in range(2):
            if world.armies[side].present > world.armies[side].standing > 0:
                _run_through(world, world.armies[side])


@rule
def _push_apart(world: Record) -> None:
    pushed = False
    for index in range(world.count):
        body, room = world.bodies[index], world.rooms[index]
        if room.crowded or body.passing:
            pushed |= _meet_friends(world, body)
        if has_neighbours(room, ENEMIES):
            pushed |= _meet_enemies(world, body)
    for index in range(world.count):
        body, room = world.bodies[index], world.rooms[index]
        room.crowded, room.overlaps = room.overlaps, False
        if body.passing:
            marching = body.gait >= Gait.MARCH and not body.locked
            if marching and room.crowded:
                body.passing = max(body.passing, 2)
            elif body.moving or not marching or body.hindered_at == world.time:
                body.passing -= 1
        if pushed and (room.push_x != 0 or room.push_y != 0):
            _give_ground(world, body)


@rule
def _meet_friends(world: Record, body: Record) -> bool:
    room, pushed = world.rooms[body.index], False
    room.clear_x, room.clear_y = body.x, body.y
    room.clear_facing = body.facing_x + 2 * body.facing_y
    index = next_neighbour(room, FRIENDS, NOBODY)
    while index != NOBODY:
        other, its = world.bodies[index], world.rooms[index]
        met = index < body.index and (its.crowded or other.passing > 0)
        if not met and may_meet(world, body, body.x, body.y, other, 0.0):
            one, two = (body, other) if body.index < index else (other, body)
            world.score.work += 12
            depth, out_x, out_y = overlap(world, two, two.x, two.y, one)
            if depth > 2 * GRAZE:
                room.overlaps = its.overlaps = True
                if max(body.arm, other.arm) == Arm.TRAIN:
                    wagon, friend = (body, other) if body.arm == Arm.TRAIN else (other, body)
                    # Eased out of the ranks that it is serving, it would be out of their reach.
                    if wagon.gait == Gait.STAND and wagon.target != friend.index:
                        pushed = _share_push(world, two, one, min(depth, EASING), out_x, out_y)
                elif body.passing or other.passing:
                    _disorder(world, body, 1)
                    _disorder(world, other, 1)
                else:
                    pushed = _share_push(
                        world, two, one, min(depth + SPARE, 2 * EASING), out_x, out_y
                    )
        index = next_neighbour(room, FRIENDS, index)
    return pushed


@rule
def _meet_enemies(world: Record, body: Record) -> bool:
    room, pushed = world.rooms[body.index], False
    index = next_neighbour(room, ENEMIES, body.index)
    while index != NOBODY:
        other = world.bodies[index]
        world.score.work += 4
        if may_meet(world, body, body.x, body.y, other, TOUCH):
            world.score.work += 12
            depth, out_x, out_y = overlap(world, body, body.x, body.y, other)
            fighters = max(body.arm, other.arm) != Arm.TRAIN
            if depth >= -TOUCH and fighters and can_close(world, body, other):
                room.touching = world.rooms[index].touching = world.in_contact = True
                if depth > GRAZE:
                    # If two ways out are as short, each finds another, and neither may be favoured.
                    _, back_x, back_y = overlap(world, other, other.x, other.y, body)
                    out_x, out_y = (out_x - back_x) / 2, (out_y - back_y) / 2
                    share = 0.5 if body.moving == other.moving else 1.0 if body.moving else 0.0
                    _push(world, body, share * depth, out_x, out_y)
                    _push(world, other, (share - 1) * depth, out_x, out_y)
                    pushed = True
        index = next_neighbour(room, ENEMIES, index)
    return pushed


@rule
def are_touching(world: Record, body: Record, other: Record) -> bool:
    """Whether two enemies have come, or still are, edge to edge. Either gets the same answer."""
    if not (
        is_solid(body) and is_solid(other) and may_meet(world, body, body.x, body.y, other, GRIP)
    ):
        return False
    one, two = (body, other) if body.index < other.index else (other, body)
    depth = overlap(world, one, one.x, one.y, two)[0]
    if body.grips[other.index]:
        return depth >= -GRIP
    return depth >= -TOUCH and (body.moving or other.moving)


@inlined
def _readiness(world: Record, body: Record) -> float:
    """To give ground. Whoever holds a place keeps it, if the other can move."""
    if body.arm == Arm.TRAIN:
        return 1e6
    if body.locked:
        return 1e-6
    if body.gait >= Gait.MARCH or body.forming > 0:
        return 10.0 if body.hindered_at == world.time else 1.0
    return 1e-2 if body.gait == Gait.WHEEL else 1e-3


@rule
def _share_push(
    world: Record, body: Record, other: Record, depth: float, out_x: float, out_y: float
) -> bool:
    """If water is behind one of them, the other goes all the way, or both go sideways."""
    for way_x, way_y in ((out_x, out_y), (-out_y, out_x)):
        if way_x * (body.x - other.x) + way_y * (body.y - other.y) < 0 and way_x != out_x:
            way_x, way_y = -way_x, -way_y
        own = _readiness(world, body) * _can_give(world, body, depth * way_x, depth * way_y)
        its = _readiness(world, other) * _can_give(world, other, -depth * way_x, -depth * way_y)
        if own + its > 0:
            _push(world, body, depth * own / (own + its), way_x, way_y)
            _push(world, other, -depth * its / (own + its), way_x, way_y)
            break
    return True


@inlined
def _push(world: Record, body: Record, paces: float, way_x: float, way_y: float) -> None:
    room = world.rooms[body.index]
    room.push_x, room.push_y = room.push_x + paces * way_x, room.push_y + paces * way_y


@rule
def _can_give(world: Record, body: Record, by_x: float, by_y: float) -> bool:
    x, y = body.x + by_x, body.y + by_y
    on_to_a_bridge = is_bridge(world, x, y) and not is_bridge(world, body.x, body.y)
    return not on_to_a_bridge and can_walk(world, body.x, body.y, x, y)


@rule
def _give_ground(world: Record, body: Record) -> None:
    room = world.rooms[body.index]
    most = RECOIL if room.touching else EASING
    share = min(1.0, most / length(room.push_x, room.push_y))
    by_x, by_y, room.push_x, room.push_y = share * room.push_x, share * room.push_y, 0.0, 0.0
    world.score.work += 40
    if not _can_give(world, body, by_x, by_y):
        return
    # With its step, it is drawn as one straight move, which must not cut a corner of water.
    x, y = body.x + by_x, body.y + by_y
    if on_map(world) and not is_open(world, room.stood_x, room.stood_y, x, y):
        return
    if body.gait >= Gait.MARCH:  # or it might step and be put back for ever
        lose_patience(body, PUT_BACK)
    elif is_near(body, body.post_x, body.post_y, EASING):
        shift_post(body, by_x, by_y)
    body.x, body.y, world.stale = x, y, True
    if on_map(world):
        read_the_ground(world, body)


@rule
def _disorder(world: Record, body: Record, seconds: int) -> None:
    if body.disordered_until < world.time + DISORDER_TIME and not is_wavering(body):
        frighten(world, body, seconds * DISORDER_FRIGHT)
    body.disordered_until = world.time + DISORDER_TIME


@rule
def _run_through(world: Record, army: Record) -> None:
    for place in range(army.standing, army.present):
        runner = world.bodies[army.roll[place]]
        world.score.work += army.standing
        for other in range(army.standing if runner.moving else 0):
            friend, room = world.bodies[army.roll[other]], world.rooms[army.roll[other]]
            off_x, off_y = runner.x - friend.x, runner.y - friend.y
            ahead = off_x * friend.facing_x + off_y * friend.facing_y - room.ahead
            across = off_x * friend.facing_y - off_y * friend.facing_x
            if abs(across) <= room.half_width and abs(ahead) <= room.half_depth + EASING:
                _disorder(world, friend, RUNNERS_TIME)


@kernel
def spread_out(address: int) -> None:
    """Deployment: each body that would stand on an earlier one takes the nearest free place."""
    world = record_at(address, WORLD)
    for index in range(world.count):
        body = world.bodies[index]
        if body.status != Status.GONE:
            measure(world, body)
            if not _is_free(world, body, body.x, body.y):
                _take_a_free_place(world, body)


@rule
def _take_a_free_place(world: Record, body: Record) -> None:
    for ring in range(1, SEARCH_RINGS):
        for eighth in (4, 0, 2, 6, 3, 5, 1, 7):  # of a turn from its facing
            ahead = ring * SEARCH_STEP * round(math.cos(eighth * math.pi / 4) * 1e6) / 1e6
            across = ring * SEARCH_STEP * round(math.sin(eighth * math.pi / 4) * 1e6) / 1e6
            x = body.x + ahead * body.facing_x - across * body.facing_y
            y = body.y + ahead * body.facing_y + across * body.facing_x
            if _is_free(world, body, x, y) and can_walk(world, body.x, body.y, x, y):
                body.x, body.y = body.post_x, body.post_y = x, y
                return


@rule
def _is_free(world: Record, body: Record, x: float, y: float) -> bool:
    for index in range(body.index):
        other = world.bodies[index]
        # An open field's distance is as it was set, and the first tick parts enemies who overlap.
        counts = other.status != Status.GONE and (other.side == body.side or on_map(world))
        if counts and overlap(world, body, x, y, other)[0] > GRAZE:
            return False
    return True
