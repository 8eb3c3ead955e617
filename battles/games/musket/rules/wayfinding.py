"""How a body finds its way on a map (MUS-102). It goes straight if it can, and else by legs."""

from battles.engine.kernel.jit import Record, record_at
from battles.games.musket.rules.body import length, stature
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.map_grid import (
    CELL,
    cell,
    grid_at,
    height,
    in_view,
    is_open,
    middle,
    region,
)
from battles.games.musket.rules.roads import take_the_road
from battles.games.musket.rules.route_tables import NEAR, ROUTES, cost_to, next_hub, step_towards
from battles.games.musket.rules.state import FAR, NOBODY, Task

LONGEST_LEG = 40  # cells


@rule
def within_reach(world: Record, body: Record, x: float, y: float) -> tuple[float, float]:
    """A point, or else the first place between it and the body that the body can get to."""
    grid = grid_at(world.ground.grid)
    if region(grid, x, y) == body.region:
        return x, y
    steps = int(2 * length(x - body.x, y - body.y) / CELL) + 1
    for step in range(1, steps):
        near_x, near_y = x + (body.x - x) * step / steps, y + (body.y - y) * step / steps
        world.score.work += 6
        if region(grid, near_x, near_y) == body.region:
            return middle(cell(near_x)), middle(cell(near_y))
    return body.x, body.y


@rule
def choose_leg(world: Record, body: Record) -> None:
    """Find the next straight leg of the route to `way_x`, `way_y`."""
    body.bound_x, body.bound_y, body.detour = body.way_x, body.way_y, False
    if take_the_road(world, body):
        return
    if is_open(world, body.x, body.y, body.way_x, body.way_y) or _can_fire_across(world, body):
        return
    x, y = within_reach(world, body, body.way_x, body.way_y)
    body.via_x, body.via_y, body.detour = x, y, True
    if not is_open(world, body.x, body.y, x, y):
        routes = record_at(grid_at(world.ground.grid).routes, ROUTES)
        if not _join_the_last_stretch(world, routes, body, cell(y), cell(x)):
            _follow_the_hubs(world, routes, body, routes.owners[cell(y), cell(x)])


@inlined
def _can_fire_across(world: Record, body: Record) -> bool:
    """An advance need not go round what lies beyond the place where it will halt."""
    gap = length(body.way_x - body.x, body.way_y - body.y)
    if body.task != Task.ADVANCE or body.target == NOBODY or not 0 < body.short_by < gap:
        return False
    target, share = world.bodies[body.target], body.short_by / gap
    x, y = target.x + (body.x - target.x) * share, target.y + (body.y - target.y) * share
    level = height(grid_at(world.ground.grid), x, y) + stature(body)
    return (
        target.seen
        and is_open(world, body.x, body.y, x, y)
        and in_view(world, x, y, level, target.x, target.y, target.height + stature(target))
    )


@inlined
def _join_the_last_stretch(
    world: Record, routes: Record, body: Record, row: int, column: int
) -> bool:
    """Aim at the path from the goal's hub to its cell, as near the goal as can be reached."""
    goal = routes.owners[row, column]
    if cost_to(routes, goal, cell(body.y), cell(body.x)) == NEAR:
        return False
    while not is_open(world, body.x, body.y, middle(column), middle(row)):
        if cost_to(routes, goal, row, column) == 0:
            return False
        row, column = step_towards(routes, goal, row, column)
    body.via_x, body.via_y = middle(column), middle(row)
    return True


@inlined
def _follow_the_hubs(world: Record, routes: Record, body: Record, goal: int) -> None:
    """Aim as far along the route as the body can go in a straight line."""
    row, column, hub = cell(body.y), cell(body.x), NOBODY
    body.via_x, body.via_y = middle(column), middle(row)
    for _ in range(LONGEST_LEG):
        if hub == NOBODY or cost_to(routes, hub, row, column) == 0:
            hub = NOBODY if hub == goal else next_hub(routes, row, column, goal)
        if hub == NOBODY:
            return
        row, column = step_towards(routes, hub, row, column)
        world.score.work += 40
        if not is_open(world, body.x, body.y, middle(column), middle(row)):
            return
        body.via_x, body.via_y = middle(column), middle(row)


@rule
def choose_refuge(world: Record, body: Record) -> None:
    """MUS-62: the nearest place on its own edge, or as near to that edge as it can get."""
    grid = grid_at(world.ground.grid)
    least, sideways = FAR, body.home_x != 0
    columns, rows = cell(grid.width), cell(grid.depth)
    lines = columns if sideways else rows
    for inset in range(lines):
        line = lines - 1 - inset if body.home_x + body.home_y > 0 else inset
        for along in range(rows if sideways else columns):
            row, column = (along, line) if sideways else (line, along)
            gap = length(middle(column) - body.x, middle(row) - body.y)
            if grid.regions[row, column] == body.region and gap < least:
                body.refuge_x, body.refuge_y, least = middle(column), middle(row), gap
        world.score.work += 400
        if least < FAR:
            return
