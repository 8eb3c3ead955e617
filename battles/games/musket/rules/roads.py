"""A long march goes by road where that is quicker (MUS-134)."""

from battles.engine.kernel.jit import Record, record_at
from battles.games.musket.rules.body import is_near, length
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.map_grid import CELL, cell, grid_at, is_open, middle, region
from battles.games.musket.rules.route_tables import ROUTES, cost_to, next_hub, step_towards
from battles.games.musket.rules.state import NOBODY, Arm, Form, Gait

SOIL_TOLL, ROAD_TOLL, FORD_TOLL = 4, 3, 8  # what the route tables charge for a cell
LONG_MARCH = 120.0
CLEAR_OF_THE_ENEMY = 200.0
LONGEST_LEG = 24  # cells
TRIED_EVERY = 3  # cells of the route, as the end of a leg
LONGEST_ROUTE = 600
WORTH_A_DETOUR = 0.97  # of the cost of going straight


@rule
def take_the_road(world: Record, body: Record) -> bool:
    """Set the next leg of the way to `way_x`, `way_y`, unless roads are no help."""
    grid, x, y = grid_at(world.ground.grid), body.way_x, body.way_y
    if not (grid.has_roads and _is_on_a_long_march(world, body)):
        return False
    if region(grid, x, y) != body.region:
        return False
    routes = record_at(grid.routes, ROUTES)
    goal, hub = routes.owners[cell(y), cell(x)], NOBODY
    row, column = cell(body.y), cell(body.x)
    here_x, here_y, via_x, via_y = body.x, body.y, body.x, body.y
    cost, paved, in_view = 0.0, False, True
    for steps in range(LONGEST_ROUTE):
        if hub == NOBODY or cost_to(routes, hub, row, column) == 0:
            hub = NOBODY if hub == goal else next_hub(routes, row, column, goal)
        if hub == NOBODY or length(x - here_x, y - here_y) < LONG_MARCH / 2:
            break
        row, column = step_towards(routes, hub, row, column)
        to_x, to_y = middle(column), middle(row)
        cost += routes.tolls[row, column] * length(to_x - here_x, to_y - here_y)
        here_x, here_y, paved = to_x, to_y, paved or routes.tolls[row, column] == ROAD_TOLL
        world.score.work += 20
        # A corner is cut only if that is no slower than the route.
        if in_view and steps <= LONGEST_LEG and steps % TRIED_EVERY == 0:
            in_view = is_open(world, body.x, body.y, to_x, to_y)
            if in_view and (steps == 0 or _cost_straight(world, routes, body, to_x, to_y) <= cost):
                via_x, via_y = to_x, to_y
    cost += SOIL_TOLL * length(x - here_x, y - here_y)
    if not paved or is_near(body, via_x, via_y, 1.0):
        return False
    straight = is_open(world, body.x, body.y, x, y)
    if straight and cost > WORTH_A_DETOUR * _cost_straight(world, routes, body, x, y):
        return False
    body.via_x, body.via_y, body.detour = via_x, via_y, True
    return True


@inlined
def _is_on_a_long_march(world: Record, body: Record) -> bool:
    """A line wheels too slowly to follow a road, and runners do not look for one."""
    if body.gait == Gait.RUN or (body.arm == Arm.FOOT and body.wanted_form != Form.COLUMN):
        return False
    if body.foe != NOBODY and body.foe_gap <= CLEAR_OF_THE_ENEMY and world.bodies[body.foe].seen:
        return False
    return not is_near(body, body.way_x, body.way_y, body.short_by + LONG_MARCH)


@rule
def _cost_straight(world: Record, routes: Record, body: Record, x: float, y: float) -> float:
    gap = length(x - body.x, y - body.y)
    samples, tolls = int(gap / CELL) + 1, 0
    across, down = (x - body.x) / samples, (y - body.y) / samples
    for sample in range(samples):
        row, column = cell(body.y + down * (sample + 0.5)), cell(body.x + across * (sample + 0.5))
        tolls += int(routes.tolls[row, column])
    world.score.work += 3 * samples
    return gap * tolls / samples
