"""Which bodies are near enough to touch within a tick, so that no tick tries every pair.

`world.rooms` is only a cache. It is never saved, so no result may turn on who is listed. A rule
that changes a body's size marks it as `changed`, and a war, whose bodies change between ticks, has
all of them looked at on each.
"""

import numpy as np

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.footprint import drawn_form, is_solid, measure
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.state import MAX_A_SIDE, NOBODY

FRIENDS, ENEMIES = 0, 1
DRIFT = 17.0  # how far a body goes before its neighbours are listed again
SLACK = 5.0  # for being eased aside, and for the reach of a mêlée
BITS = MAX_A_SIDE  # in each of the two words of a list
# Powers of two leave different remainders by 67, which finds a word's lowest bit without a loop.
_BIT_BY_REMAINDER = np.zeros(67, np.int64)
_BIT_BY_REMAINDER[[2**bit % 67 for bit in range(BITS)]] = range(BITS)


@rule
def keep_listed(world: Record, body: Record) -> None:
    """Measure a body again if it has changed, and list its neighbours if they may have."""
    room = world.rooms[body.index]
    kind = ((drawn_form(body) * 2 + body.narrow) * 2 + body.side) * 4 + body.arm
    state = ((body.full * 64 + body.guns) * 16_384 + body.men) * 128 + kind if is_solid(body) else 0
    room.changed = grown = False
    if state != room.state:
        only_strength = state > 0 and room.state > 0 and (state - room.state) % 128 == 0
        radius, room.state, room.crowded = room.radius, state, True
        measure(world, body)
        grown = room.radius > radius or not only_strength
    if grown or has_drifted(body, room):
        list_neighbours(world, body)


@inlined
def has_drifted(body: Record, room: Record) -> bool:
    off_x, off_y = body.x - room.listed_x, body.y - room.listed_y
    return off_x * off_x + off_y * off_y > DRIFT * DRIFT and room.state > 0


@rule
def list_neighbours(world: Record, body: Record) -> None:
    room = world.rooms[body.index]
    room.listed_x, room.listed_y = body.x, body.y
    room.reach = room.radius + DRIFT + SLACK + max(body.speed, body.charge_speed)
    word, bit = body.index // BITS, 1 << body.index % BITS
    world.score.work += 10 + 2 * world.count
    for index in range(world.count):
        its = world.rooms[index]
        off_x, off_y, most = its.listed_x - body.x, its.listed_y - body.y, its.reach + room.reach
        near = off_x * off_x + off_y * off_y < most * most
        if near or (its.near[FRIENDS, word] | its.near[ENEMIES, word]) & bit:
            near = near and room.state > 0 and its.state > 0 and index != body.index
            its_word, its_bit = index // BITS, 1 << index % BITS
            for kind in range(2):
                its.near[kind, word] &= ~bit
                room.near[kind, its_word] &= ~its_bit
            if near:
                kind = FRIENDS if world.bodies[index].side == body.side else ENEMIES
                its.near[kind, word] |= bit
                room.near[kind, its_word] |= its_bit


@inlined
def has_neighbours(room: Record, kind: int) -> bool:
    return room.near[kind, 0] | room.near[kind, 1] != 0


@inlined
def next_neighbour(room: Record, kind: int, after: int) -> int:
    """The first on a list whose index is over `after`, or NOBODY."""
    first = after + 1
    bits = room.near[kind, 0] >> first if first < BITS else 0
    if bits == 0:
        first = max(first, BITS)
        bits = room.near[kind, 1] >> first - BITS
    return first + _BIT_BY_REMAINDER[(bits & -bits) % 67] if bits else NOBODY
