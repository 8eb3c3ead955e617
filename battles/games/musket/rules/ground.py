"""Every question that the rules ask of the ground, answered from the field's options (MUS-87).

No other rule reads `world.ground`.
"""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import COS_60, TINY, is_near, is_unbroken, length, sight
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.state import NOBODY, Crossing, Terrain

DEFENDER = 1
ROW_SPACING = 50.0
SHELTER_REACH = 10.0  # from a post or a breastwork
OBSTACLE_DEPTH = 25.0
CROSSING_WIDTH = 30.0
FORD_PACE = 0.5
DEPOT_REACH = 130.0


@rule
def cover(world: Record, body: Record, from_x: float, from_y: float) -> float:
    """The share of the fire from a point that the ground keeps off a body (MUS-26)."""
    return world.ground.terrains[shelter(world, body, from_x, from_y)].cover


@rule
def shelter(world: Record, body: Record, from_x: float, from_y: float) -> int:
    """The best Terrain that shelters a body from a point."""
    ground, best = world.ground, Terrain.NONE.value
    if not is_unbroken(body):
        return best
    terrain = ground.terrains[ground.terrain]
    if terrain.shelters[body.arm] and _at_a_post(ground, body):  # noqa: SIM102
        if not terrain.front_only or _lies_between(body, -1.0, 0.0, from_x, from_y):
            best = ground.terrain
    earth = ground.terrains[Terrain.BREASTWORK.value]
    if earth.shelters[body.arm] and earth.cover > ground.terrains[best].cover:
        for number in range(world.work_count):
            work = world.works[number]
            # MUS-27: a bank of earth serves whoever holds it, from either side of it.
            way = 1.0 if work.facing_x * body.facing_x + work.facing_y * body.facing_y > 0 else -1.0
            if is_near(body, work.x, work.y, SHELTER_REACH) and _lies_between(
                body, way * work.facing_x, way * work.facing_y, from_x, from_y
            ):
                return Terrain.BREASTWORK.value
    return best


@inlined
def going(world: Record, body: Record) -> float:
    """The share of its pace that a body keeps where it stands (MUS-29, MUS-30)."""
    ground, share = world.ground, 1.0
    if ground.crossing == Crossing.FORD and _on_the_crossing(ground, body):
        share = FORD_PACE
    if (
        ground.terrain != Terrain.NONE
        and body.side != DEFENDER
        and -TINY <= ground.row_x - body.x <= OBSTACLE_DEPTH
        and abs(body.y) <= ground.row_end + OBSTACLE_DEPTH
    ):
        share = min(share, ground.terrains[ground.terrain].pace)
    for number in range(world.work_count):
        work = world.works[number]
        if work.side != body.side and is_near(body, work.x, work.y, OBSTACLE_DEPTH):
            share = min(share, ground.terrains[Terrain.BREASTWORK.value].pace)
    return share


@inlined
def height_over(world: Record, body: Record, other: Record) -> int:
    """1 if `body` stands above `other`, -1 if below it, and 0 on a level (MUS-05)."""
    if world.ground.high_side == NOBODY or body.side == other.side:
        return 0
    return 1 if body.side == world.ground.high_side else -1


@inlined
def can_see(world: Record, watcher: Record, body: Record) -> bool:
    return is_near(watcher, body.x, body.y, sight(world, watcher))


@inlined
def forces_column(world: Record, body: Record) -> bool:
    """MUS-30."""
    return world.ground.crossing == Crossing.BRIDGE and _on_the_crossing(world.ground, body)


@inlined
def waypoint(world: Record, body: Record, x: float, y: float) -> tuple[float, float]:
    """Where a body heads next on its way to a point. An open field has nothing to go round."""
    return x, y


@inlined
def worth_holding(world: Record, side: int) -> bool:
    """Has this side ground that its commander should not leave?"""
    covered = side == DEFENDER and world.ground.terrain != Terrain.NONE
    return covered or world.ground.high_side == side


@inlined
def has_depot(world: Record, side: int) -> bool:
    return world.ground.has_depot[side] != 0


@inlined
def depot(world: Record, side: int) -> tuple[float, float]:
    return world.ground.depot_x[side], world.ground.depot_y[side]


@inlined
def _on_the_crossing(ground: Record, body: Record) -> bool:
    return abs(body.x - ground.crossing_x) <= CROSSING_WIDTH / 2


@inlined
def _at_a_post(ground: Record, body: Record) -> bool:
    along = min(max(body.y + ground.row_end, 0.0), 2 * ground.row_end)
    post_y = int(along / ROW_SPACING + 0.5) * ROW_SPACING - ground.row_end
    return body.side == DEFENDER and is_near(body, ground.row_x, post_y, SHELTER_REACH)


@rule
def _lies_between(body: Record, front_x: float, front_y: float, x: float, y: float) -> bool:
    """MUS-29: the body faces an obstacle with this front, and the point lies beyond it."""
    ahead = (x - body.x) * front_x + (y - body.y) * front_y
    facing_it = body.facing_x * front_x + body.facing_y * front_y >= COS_60
    return facing_it and ahead >= COS_60 * length(x - body.x, y - body.y)
