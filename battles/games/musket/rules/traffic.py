"""A step among friends: it slides past, queues, goes round or passes through (MUS-141 to MUS-143).

Each body looks only at its own side, so the order in which the two sides move changes nothing.

Why nothing jams: a step that is hindered or undone adds at least twice as much to `impatience` as a
free one takes off, so a body either gains ground or runs out of patience and passes through. It is
patient only while `busy_at` shows that the head of its queue is gaining ground or fighting.
"""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.banks import can_walk, is_bridge
from battles.games.musket.rules.body import TINY, is_near, length, pace
from battles.games.musket.rules.footprint import (
    GRAZE,
    ROUNDING,
    half_across,
    may_meet,
    middle_of,
    overlap,
)
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.move import move
from battles.games.musket.rules.neighbours import FRIENDS, has_neighbours, next_neighbour
from battles.games.musket.rules.state import FAR, NOBODY, Arm, Form, Gait, Hindrance, Status, Task
from battles.games.musket.rules.terrain_queries import can_hit

PATIENCE = 120
GOING_ROUND, STOPPED = 2, 8  # what a second of each adds to `impatience`
HEADWAY = 4.0  # paces that count as gaining ground
QUEUE_TIME = 15  # seconds for which a queue may stand before it counts as stopped
PASSING_TIME = 5  # seconds in which a body that has lost patience must reach its friend
MEMORY = 5  # seconds for which it keeps to the side that it chose
LEAST_SLIDE = 0.3  # of a stride
OVERTAKING = 1.3  # times a friend's pace
ONE_BRIDGE = 80.0  # two bodies on bridges are on the same one if they are so near
NEAR_ENOUGH = 60.0  # to its post, for a body that can get no nearer
INTERVAL = 2.0  # between friends side by side
MANHANDLING = 0.5  # paces a second, for unlimbered guns
REPLANNING_TIME = 4
LANE = 40.0  # how far ahead a battalion minds a friend who is in its way
INCLINE = 0.7  # of a stride forwards, and as much sideways


@inlined
def move_among_friends(world: Record, body: Record, log: Record) -> None:
    x, y, sidles = body.x, body.y, False
    if body.task == Task.ADVANCE and body.gait == Gait.WHEEL:
        sidles = body.masked_until >= world.time and body.aside != 0
        if body.passing and world.rooms[body.index].crowded and body.arm == Arm.FOOT:
            body.gait, body.short_by = Gait.MARCH.value, 0.0  # it does not halt among them
    move(world, body, log)
    if not body.moving:
        if sidles and body.forming == 0 and not body.locked and body.status == Status.READY:
            _seek_a_clear_shot(world, body)
        return
    if body.narrow_for > 0:
        body.narrow_for -= 1
    yields = body.status == Status.READY and body.arm != Arm.TRAIN
    alone = not has_neighbours(world.rooms[body.index], FRIENDS)
    if yields and (not alone or is_bridge(world, body.x, body.y)):
        if body.task == Task.ADVANCE and body.arm == Arm.FOOT and not body.detour:
            _keep_interval(world, body, x, y)
        _give_way(world, body, x, y)
    else:
        _note_progress(world, body)


@inlined
def _keep_interval(world: Record, body: Record, from_x: float, from_y: float) -> None:
    """Battalions that close on one enemy incline outwards, so as to come up abreast."""
    room, side = world.rooms[body.index], 0
    index = next_neighbour(room, FRIENDS, NOBODY)
    while index != NOBODY:
        other = world.bodies[index]
        if other.target == body.target and other.arm == Arm.FOOT:
            ahead = (other.x - body.x) * body.facing_x + (other.y - body.y) * body.facing_y
            across = (other.x - body.x) * body.facing_y - (other.y - body.y) * body.facing_x
            width = room.half_width + half_across(world, other, body.facing_x, body.facing_y)
            if 0 < ahead < LANE and abs(across) < width - INTERVAL:
                side += nearer_end(world, body, other, body.facing_x, body.facing_y)
        index = next_neighbour(room, FRIENDS, index)
    if side and not body.passing:
        by_x, by_y = INCLINE * (body.x - from_x), INCLINE * (body.y - from_y)
        way = 1 if side > 0 else -1
        x, y = from_x + by_x - way * by_y, from_y + by_y + way * by_x
        if can_walk(world, from_x, from_y, x, y):
            body.x, body.y = x, y


@rule
def _give_way(world: Record, body: Record, from_x: float, from_y: float) -> None:
    """Keep, change or take back the step that the body has just made from this place."""
    x, y = body.x, body.y
    body.x, body.y = from_x, from_y
    ahead = _bridge_holder(world, body, x, y)
    if ahead != NOBODY and not (body.passing and _has_stalled(world, world.bodies[ahead])):
        _wait(world, body, world.bodies[ahead], Hindrance.BRIDGE.value)
        return
    ahead = NOBODY if body.passing else _obstacle(world, body, x, y)
    if ahead == NOBODY:
        body.x, body.y = x, y
        _note_progress(world, body)
    else:
        _get_past(world, body, world.bodies[ahead], x - from_x, y - from_y)


@inlined
def _note_progress(world: Record, body: Record) -> None:
    body.impatience = max(0, body.impatience - 1)
    if not is_near(body, body.busy_x, body.busy_y, HEADWAY):
        body.busy_at, body.busy_x, body.busy_y = world.time, body.x, body.y


@rule
def _seek_a_clear_shot(world: Record, body: Record) -> None:
    """An advance whose fire is masked edges sideways, and turns back if that way is shut."""
    stride = MANHANDLING if body.form == Form.BATTERY else pace(world, body, False)
    way_x, way_y = -body.aside * body.facing_y, body.aside * body.facing_x
    flank = world.rooms[body.index].half_width
    dry = can_walk(world, body.x, body.y, body.x + flank * way_x, body.y + flank * way_y)
    if body.form != Form.SQUARE and not (
        dry and _step(world, body, stride * way_x, stride * way_y)
    ):
        body.aside = -body.aside


@rule
def _obstacle(world: Record, body: Record, x: float, y: float) -> int:
    """The friend into whom a step to this place would take it deepest, or NOBODY."""
    room, found, deepest, clear = world.rooms[body.index], NOBODY, GRAZE, True
    index = next_neighbour(room, FRIENDS, NOBODY)
    while index != NOBODY:
        other = world.bodies[index]
        if may_meet(world, body, x, y, other, 0.0):
            world.score.work += 12
            depth = overlap(world, body, x, y, other)[0]
            clear = clear and depth <= GRAZE
            firm = depth > deepest and other.arm != Arm.TRAIN
            if firm and depth > overlap(world, body, body.x, body.y, other)[0] + ROUNDING:
                found, deepest = index, depth
        index = next_neighbour(room, FRIENDS, index)
    if clear:
        room.clear_x, room.clear_y, room.clear_facing = x, y, body.facing_x + 2 * body.facing_y
    return found


@inlined
def _bridge_holder(world: Record, body: Record, x: float, y: float) -> int:
    """The friend who has the bridge on to which this step would take it, or NOBODY."""
    if not is_bridge(world, x, y) or is_bridge(world, body.x, body.y):
        return NOBODY
    army, found = world.armies[body.side], NOBODY
    for place in range(army.standing):
        other = world.bodies[army.roll[place]]
        if is_near(other, x, y, ONE_BRIDGE) and is_bridge(world, other.x, other.y):  # noqa: SIM102
            if found == NOBODY or other.busy_at > world.bodies[found].busy_at:
                found = other.index
    return found


@rule
def _step(world: Record, body: Record, by_x: float, by_y: float) -> bool:
    x, y = body.x + by_x, body.y + by_y
    if not can_walk(world, body.x, body.y, x, y) or _bridge_holder(world, body, x, y) != NOBODY:
        return False
    if _obstacle(world, body, x, y) != NOBODY:
        return False
    body.x, body.y = x, y
    body.moving = world.stale = True
    return True


@rule
def _get_past(world: Record, body: Record, friend: Record, by_x: float, by_y: float) -> None:
    world.score.work += 60
    body.moving = False
    if body.detour and world.time % REPLANNING_TIME == 0:
        body.bound_x = FAR  # the end of its leg may be where the friend stands
    if _can_fire_from_here(world, body):
        return
    if (
        body.detour
        and is_bridge(world, friend.x, friend.y)
        and not is_bridge(world, body.x, body.y)
    ):
        _wait(world, body, friend, Hindrance.BRIDGE.value)
        return
    stride = length(by_x, by_y)
    depth, out_x, out_y = overlap(world, body, body.x, body.y, friend)
    depth = min(depth, 0.0) - (by_x * out_x + by_y * out_y)  # past the side that it comes to
    slide_x, slide_y = by_x + depth * out_x, by_y + depth * out_y
    if world.time - body.hindered_at > MEMORY:
        body.aside = 0
    onwards = slide_x * by_x + slide_y * by_y >= LEAST_SLIDE * stride * stride
    turns_back = body.aside * (by_x * slide_y - by_y * slide_x) < -ROUNDING
    if onwards and not turns_back and _step(world, body, slide_x, slide_y):
        _note_progress(world, body)
        return
    if _follows(world, body, friend, by_x, by_y):
        _wait(world, body, friend, Hindrance.QUEUE.value)
        return
    if (body.detour or friend.detour) and friend.gait >= Gait.MARCH and not friend.locked:
        if not _has_right_of_way(world, body, friend):
            _wait(world, body, friend, Hindrance.QUEUE.value)
            return
        if not friend.passing and _step(world, friend, -depth * out_x, -depth * out_y):
            friend.halted = False  # it has made way, so a map must read its ground again
            lose_patience(friend, GOING_ROUND)
            if _step(world, body, by_x, by_y):
                return
    if _is_sent(body) and friend.gait < Gait.MARCH and _move_post(world, body, friend):
        return
    if body.aside == 0:
        body.aside = nearer_end(world, body, friend, by_x / stride, by_y / stride)
    along = stride if body.aside * (by_x * out_x + by_y * out_y) > 0 else -stride
    if _step(world, body, -along * out_y, along * out_x):
        _fret(world, body, friend, Hindrance.GOING_ROUND.value, GOING_ROUND)
    else:
        body.aside = -body.aside
        _wait(world, body, friend, Hindrance.QUEUE.value)


@rule
def nearer_end(world: Record, body: Record, friend: Record, way_x: float, way_y: float) -> int:
    """The side on which to pass a friend: 1 is a quarter turn from this way, as from +x to +y."""
    x, y = middle_of(world, friend)
    off = way_x * (body.y - y) - way_y * (body.x - x)
    if (
        abs(off) < ROUNDING
    ):  # by the field and not by its own right, so that mirrored armies do alike
        off = way_x * world.ground.across_y - way_y * world.ground.across_x
    return 1 if off > 0 else -1


@inlined
def _is_sent(body: Record) -> bool:
    return body.task == Task.MOVE or body.task == Task.RETURN


@inlined
def _can_fire_from_here(world: Record, body: Record) -> bool:
    if body.task != Task.ADVANCE or body.target == NOBODY or body.arm != Arm.FOOT:
        return False
    target = world.bodies[body.target]
    if world.time <= body.masked_until + 1 or body.detour or is_bridge(world, body.x, body.y):
        return False
    near = target.seen and is_near(body, target.x, target.y, body.reach)
    return near and can_hit(world, body, target, body.shot)


@inlined
def _follows(world: Record, body: Record, friend: Record, by_x: float, by_y: float) -> bool:
    """The friend is going the same way, ahead of it, and is not worth overtaking."""
    if friend.gait < Gait.MARCH or friend.locked:
        return False
    way_x, way_y = friend.way_x - friend.x, friend.way_y - friend.y
    same_way = way_x * by_x + way_y * by_y > 0.5 * length(way_x, way_y) * length(by_x, by_y)
    ahead = (friend.x - body.x) * (friend.facing_x + body.facing_x) + (friend.y - body.y) * (
        friend.facing_y + body.facing_y
    )
    own_pace = pace(world, body, body.gait >= Gait.DOUBLE)
    slow = own_pace > OVERTAKING * pace(world, friend, friend.gait >= Gait.DOUBLE)
    return same_way and ahead > ROUNDING and (body.detour or not slow)


@rule
def _has_right_of_way(world: Record, body: Record, friend: Record) -> bool:
    """Whoever is on a bridge has, and else whoever is ahead, along the mean of their ways."""
    on_bridge = is_bridge(world, body.x, body.y)
    if on_bridge != is_bridge(world, friend.x, friend.y):
        return on_bridge
    off_x, off_y = body.x - friend.x, body.y - friend.y
    lead = _along_its_way(body, off_x, off_y) + _along_its_way(friend, off_x, off_y)
    return lead > 0 if abs(lead) > INTERVAL else body.index < friend.index


@inlined
def _along_its_way(body: Record, x: float, y: float) -> float:
    way_x, way_y = body.way_x - body.x, body.way_y - body.y
    return (x * way_x + y * way_y) / max(TINY, length(way_x, way_y))


@inlined
def _has_stalled(world: Record, friend: Record) -> bool:
    return world.time - friend.busy_at > QUEUE_TIME and not friend.locked and friend.forming == 0


@rule
def _wait(world: Record, body: Record, friend: Record, hindrance: int) -> None:
    body.moving = False
    if friend.gait >= Gait.MARCH and not _has_stalled(world, friend):
        body.busy_at = max(body.busy_at, friend.busy_at)
        body.hindrance, body.hindered_at = hindrance, world.time
    else:
        _fret(world, body, friend, hindrance, STOPPED)


@rule
def _fret(world: Record, body: Record, friend: Record, hindrance: int, by: int) -> None:
    """Lose patience, unless the friend is fighting the battle that it has come to join."""
    body.hindrance, body.hindered_at = hindrance, world.time
    firing = friend.loaded_at[0] + QUEUE_TIME > world.time and friend.loaded_at[0] > 0
    if friend.locked or (firing and body.task == Task.ADVANCE and body.arm != Arm.HORSE):
        body.busy_at, body.impatience = world.time, 0
        return
    lose_patience(body, by)
    near = (
        _is_sent(body) and not body.detour and is_near(body, body.post_x, body.post_y, NEAR_ENOUGH)
    )
    if near and body.passing and _holder_of(world, body, body.post_x, body.post_y) != NOBODY:
        shift_post(body, body.x - body.post_x, body.y - body.post_y)
        body.passing = 0


@inlined
def lose_patience(body: Record, by: int) -> None:
    body.impatience += by
    if body.impatience >= PATIENCE:
        body.impatience, body.passing = 0, PASSING_TIME


@rule
def _move_post(world: Record, body: Record, friend: Record) -> bool:
    """If this friend stands on its post, it takes the nearest free place abreast of that."""
    facing = body.facing_x, body.facing_y
    if body.faces_post:  # it needs the room that it will fill there
        body.facing_x, body.facing_y = body.post_facing_x, body.post_facing_y
    taken = overlap(world, body, body.post_x, body.post_y, friend)[0] > GRAZE
    if taken:
        _take_post_abreast(world, body, friend)
    body.facing_x, body.facing_y = facing
    return taken


@rule
def _take_post_abreast(world: Record, body: Record, friend: Record) -> None:
    least, facing_x, facing_y = FAR, body.facing_x, body.facing_y
    first, own = nearer_end(world, body, friend, facing_x, facing_y), world.rooms[body.index]
    for side in (first, -first):
        across_x, across_y, off, holder = -side * facing_y, side * facing_x, 0.0, friend.index
        while holder != NOBODY and off < 2 * NEAR_ENOUGH:
            other = world.bodies[holder]
            x, y = middle_of(world, other)
            past = (x - body.post_x) * across_x + (y - body.post_y) * across_y
            past += half_across(world, other, facing_x, facing_y) + own.half_width + INTERVAL
            off = max(off + INTERVAL, past)
            x, y = body.post_x + off * across_x, body.post_y + off * across_y
            holder = _holder_of(world, body, x, y)
            dry = can_walk(world, body.post_x, body.post_y, x, y)
            if holder == NOBODY and dry:
                least = side * off
        if least != FAR:
            break
    if least == FAR:
        shift_post(body, body.x - body.post_x, body.y - body.post_y)
    else:
        shift_post(body, -least * facing_y, least * facing_x)


@rule
def _holder_of(world: Record, body: Record, x: float, y: float) -> int:
    """A halted friend who leaves it no room at this place, or NOBODY."""
    army = world.armies[body.side]
    world.score.work += 3 * army.standing
    for place in range(army.standing):
        other = world.bodies[army.roll[place]]
        halted = other.index != body.index and other.gait < Gait.MARCH
        if halted and may_meet(world, body, x, y, other, 0.0):  # noqa: SIM102
            if overlap(world, body, x, y, other)[0] > GRAZE:
                return other.index
    return NOBODY


@rule
def shift_post(body: Record, by_x: float, by_y: float) -> None:
    """A war's mission goes with the post, or its officer would march it back."""
    if body.detached and length(body.mission_x - body.post_x, body.mission_y - body.post_y) < 3:
        body.mission_x, body.mission_y = body.mission_x + by_x, body.mission_y + by_y
    body.post_x, body.post_y = body.post_x + by_x, body.post_y + by_y
