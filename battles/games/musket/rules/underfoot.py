"""What a map gives the body that stands on it: cover, pace and height (MUS-101, MUS-102)."""

import math

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import COS_60, WEATHER_PACE, stature
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.map_grid import (
    CELL,
    Surface,
    cell,
    grid_at,
    height,
    in_view,
    middle,
)
from battles.games.musket.rules.state import Status, Terrain

FORD_PACE = 0.5
BEHIND = 15.0  # how far back from a wall a line is still sheltered
ASTRIDE = 1.0  # so near its line, a body is on whichever side it chooses
CLIMB = 5.0  # either side of it
ACROSS = 0.25  # the sine of the least angle at which a body climbs it, and does not walk along it


@inlined
def plot_of(world: Record, body: Record) -> Record:
    return grid_at(world.ground.grid).plots[cell(body.y), cell(body.x)]


@inlined
def in_line_of_sight(world: Record, body: Record, other: Record) -> bool:
    tall, other_tall = body.height + stature(body), other.height + stature(other)
    return in_view(world, body.x, body.y, tall, other.x, other.y, other_tall)


@rule
def read_the_ground(world: Record, body: Record) -> None:
    """Copy its height, going and cover into the body. They hold until it moves or wheels."""
    grid, terrains = grid_at(world.ground.grid), world.ground.terrains
    plot = plot_of(world, body)
    body.from_x, body.from_y, body.from_facing = body.x, body.y, body.facing_x
    body.height, body.halted = height(grid, body.x, body.y), not body.moving
    body.around = plot.terrain if terrains[plot.terrain].shelters[body.arm] else 0
    body.on_bridge, body.barrier = plot.surface == Surface.BRIDGE, Terrain.NONE.value
    body.going = terrains[plot.terrain].pace
    world.score.work += 15
    if plot.surface == Surface.FORD:
        body.going = FORD_PACE
    elif plot.surface != Surface.SOIL and body.status != Status.BROKEN:
        body.going = 1 / WEATHER_PACE[world.weather]  # out of the mud, which `pace` allows for
        body.going *= 1.0 if body.charging else world.assumed.road_pace  # MUS-134
    elif plot.barrier != Terrain.NONE:
        across = abs(body.facing_x * plot.normal_x + body.facing_y * plot.normal_y) > ACROSS
        if across and abs(_paces_to_barrier(plot, cell(body.y), cell(body.x), body)) <= CLIMB:
            body.going = min(body.going, terrains[plot.barrier].pace)
    if body.halted and plot.surface < Surface.BRIDGE:
        _find_barrier(world, body)


@inlined
def _find_barrier(world: Record, body: Record) -> None:
    """Note the best hedge, wall or fence that the body stands behind and faces."""
    plots, terrains = grid_at(world.ground.grid).plots, world.ground.terrains
    world.score.work += 25
    for row in range(cell(body.y + CELL) - 2, cell(body.y) + 2):
        for column in range(cell(body.x + CELL) - 2, cell(body.x) + 2):
            plot = plots[row, column]
            if terrains[plot.barrier].cover <= terrains[body.barrier].cover:
                continue
            ahead = _paces_to_barrier(plot, row, column, body)
            facing = body.facing_x * plot.normal_x + body.facing_y * plot.normal_y
            way = math.copysign(1.0, facing if abs(ahead) < ASTRIDE else ahead)
            if abs(ahead) <= BEHIND and way * facing >= COS_60:  # noqa: SIM102
                if terrains[plot.barrier].shelters[body.arm]:
                    body.barrier, body.barrier_gap = plot.barrier, way * ahead
                    body.barrier_x, body.barrier_y = way * plot.normal_x, way * plot.normal_y


@inlined
def _paces_to_barrier(plot: Record, row: int, column: int, body: Record) -> float:
    """The signed distance from a body to a plot's barrier, along the barrier's normal."""
    across, down = body.x - middle(column), body.y - middle(row)
    return plot.offset - across * plot.normal_x - down * plot.normal_y
