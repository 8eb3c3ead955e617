"""On whom Hard lays a battalion's or a battery's fire (MUS-50, MUS-135)."""

import numpy as np

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import ARC_COSINE, bearing, gap_between, is_near, shape
from battles.games.musket.rules.forecast import blow
from battles.games.musket.rules.jit import rule
from battles.games.musket.rules.masking import clear_share
from battles.games.musket.rules.state import NOBODY
from battles.games.musket.rules.terrain_queries import can_hit

WORTH = np.array([1, 1.8, 0.4, 0])  # of breaking a body, by Arm
# Added to an enemy's morale, and to its distance from his army, so that neither outweighs all else.
MORALE_FLOOR, NEARNESS = 150.0, 90.0
OFF_ARC = 0.35  # of the worth of a target for which it must wheel


@rule
def best_target(world: Record, body: Record) -> int:
    """The enemy in reach whom a volley takes furthest towards breaking, or NOBODY."""
    enemy, best, most = world.armies[1 - body.side], NOBODY, 0.0
    for place in range(enemy.standing):
        other = world.bodies[enemy.roll[place]]
        if not other.seen or other.engaged or not is_near(body, other.x, other.y, body.reach):
            continue
        worth = WORTH[other.arm] * blow(world, body, other, shape(other), gap_between(body, other))
        worth /= (max(0.0, other.morale) + MORALE_FLOOR) * (other.enemy_gap + NEARNESS)
        if other.index == body.ranged_on:
            worth *= 1 + world.assumed.ranging * body.ranged
        if bearing(body, other.x, other.y) < ARC_COSINE[body.form]:
            worth *= OFF_ARC
        if worth > most and can_hit(world, body, other, body.shot):
            clear = clear_share(world, body, other.x, other.y, body.shot)[0]
            if clear >= world.assumed.clear_front and worth * clear > most:
                best, most = other.index, worth * clear
    return best
