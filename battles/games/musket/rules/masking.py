"""Friends in the line of fire (MUS-145)."""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import TINY, length, shape
from battles.games.musket.rules.footprint import half_across, middle_of
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.map_grid import grid_at, height
from battles.games.musket.rules.state import NOBODY, Form, Shot
from battles.games.musket.rules.terrain_queries import COMMANDING, on_map
from battles.games.musket.rules.traffic import MEMORY, nearer_end

MASKED_TIME = 3  # seconds before it looks again
SAFE_OVERHEAD = 50.0  # on an open field: from both the guns and their target


@rule
def clear_share(world: Record, body: Record, x: float, y: float, shot: int) -> tuple[float, int]:
    """The share of its front that can fire on a point, and the friend who is most in the way."""
    gap = length(x - body.x, y - body.y)
    if shot == Shot.SHELL or shot == Shot.ROCKET or gap < TINY:
        return 1.0, NOBODY
    way_x, way_y = (x - body.x) / gap, (y - body.y) / gap
    army, front = world.armies[body.side], half_across(world, body, way_x, way_y)
    world.score.work += 4 * army.standing
    left, right, masked, worst, most = 1.0, -1.0, 0.0, NOBODY, 0.0
    for place in range(army.standing):
        friend = world.bodies[army.roll[place]]
        at_x, at_y = middle_of(world, friend)
        along = (at_x - body.x) * way_x + (at_y - body.y) * way_y
        if not 0 < along < gap or friend.index == body.index or shape(friend) == Form.OPEN_ORDER:
            continue
        # Every man aims at the point, so the fire narrows towards it.
        fire = max(1.0, front * (1 - along / gap))
        across = (at_y - body.y) * way_x - (at_x - body.x) * way_y
        half = half_across(world, friend, way_x, way_y)
        first, last = max(-1.0, (across - half) / fire), min(1.0, (across + half) / fire)
        if first >= last or (shot == Shot.ROUND and _goes_over(world, body, friend, x, y, along)):
            continue
        left, right, masked = min(left, first), max(right, last), masked + last - first
        if last - first > most:
            worst, most = friend.index, last - first
    return 1 - min(masked, max(0.0, right - left)) / 2, worst


@inlined
def _goes_over(
    world: Record, body: Record, friend: Record, x: float, y: float, along: float
) -> bool:
    """Round shot clears a friend who stands well below its path."""
    gap = length(x - body.x, y - body.y)
    if not on_map(world):
        return world.ground.high_side == body.side and SAFE_OVERHEAD <= along <= gap - SAFE_OVERHEAD
    fall = height(grid_at(world.ground.grid), x, y) - body.height if along < gap else 0.0
    return body.height + fall * along / gap - friend.height >= COMMANDING


@rule
def hold_fire(world: Record, body: Record, friend: Record) -> None:
    """Note that this friend masks it, and which way would clear him if he means to stay."""
    if friend.moving:
        body.aside = 0
    elif body.aside == 0 or world.time - max(body.masked_until, body.hindered_at) > MEMORY:
        body.aside = nearer_end(world, body, friend, body.facing_x, body.facing_y)
    body.masked_until = world.time + MASKED_TIME
