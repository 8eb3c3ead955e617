"""A commander who is not safely ahead on villages sends bodies to take empty ones (MUS-121)."""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import WEATHER_PACE, gap_between, is_near, is_unbroken, length
from battles.games.musket.rules.decide import CLEAR
from battles.games.musket.rules.foes import known_foe
from battles.games.musket.rules.jit import rule
from battles.games.musket.rules.lead_common import is_late
from battles.games.musket.rules.lead_foot import form_square
from battles.games.musket.rules.map_grid import grid_at, region
from battles.games.musket.rules.squares import needs_square
from battles.games.musket.rules.state import FAR, NOBODY, Arm, Commander, Form, Role
from battles.games.musket.rules.tasks import order_move
from battles.games.musket.rules.villages import villages_held

GUARDED_WITHIN = 100.0
DETOURS = 2.0  # times the straight march
SPARE_TIME = 60  # seconds, for forming, wheeling and climbing


@rule
def send_to_villages(world: Record, army: Record, enemy: Record) -> int:
    """Returns by how many villages he will lead, once those whom he has sent arrive."""
    lead, claimed = villages_held(army) - villages_held(enemy), army.villages
    for place in range(army.present):
        body = world.bodies[army.roll[place]]
        village = int(body.village)
        if body.on_errand:
            wanted = not claimed >> village & 1 and _is_empty(world, enemy, village)
            body.on_errand = wanted and is_unbroken(body)
        if body.on_errand:
            lead, claimed = lead + _worth(enemy, village), claimed | 1 << village
    # A lead is safe only if nobody's villages, which the enemy may yet take, cannot undo it.
    while lead <= _unclaimed(world, claimed | enemy.villages):
        sent = _send_one(world, army, enemy, claimed | enemy.villages if lead > 0 else claimed)
        if sent == NOBODY:
            break
        lead, claimed = lead + _worth(enemy, sent), claimed | 1 << sent
    return lead


@rule
def spread_over_villages(world: Record, army: Record) -> None:
    """MUS-48: Easy sends a battalion to each village at once, for as long as he has any."""
    grid = grid_at(world.ground.grid)
    for village in range(grid.villages):
        x, y = grid.search_points[village, 0], grid.search_points[village, 1]
        sent, least = NOBODY, FAR
        for place in range(0 if army.villages >> village & 1 else army.standing):
            body = world.bodies[army.roll[place]]
            free = body.arm == Arm.FOOT and not body.on_errand and region(grid, x, y) == body.region
            if free and length(x - body.x, y - body.y) < least:
                sent, least = body.index, length(x - body.x, y - body.y)
        if sent != NOBODY:
            body = world.bodies[sent]
            body.on_errand, body.village, body.role = True, village, Role.MAIN.value


@rule
def is_waylaid(world: Record, body: Record, foe: int) -> bool:
    """An enemy stands close by, between it and its village."""
    if foe == NOBODY:
        return False
    other, search_points = world.bodies[foe], grid_at(world.ground.grid).search_points
    across, along = search_points[body.village, 0] - body.x, search_points[body.village, 1] - body.y
    in_the_way = (other.x - body.x) * across + (other.y - body.y) * along > 0
    near = is_near(body, other.x, other.y, GUARDED_WITHIN) and other.region == body.region
    return near and in_the_way and is_unbroken(other)


@rule
def run_errand(world: Record, army: Record, body: Record) -> None:
    if body.arm == Arm.FOOT and needs_square(world, army, body):
        form_square(body)
        return
    search_points = grid_at(world.ground.grid).search_points
    order_move(body, search_points[body.village, 0], search_points[body.village, 1], False)
    if body.arm == Arm.FOOT:
        body.wanted_form = Form.COLUMN.value


@rule
def _unclaimed(world: Record, claimed: int) -> int:
    count = 0
    for village in range(grid_at(world.ground.grid).villages):
        count += 1 - (claimed >> village & 1)
    return count


@rule
def _worth(enemy: Record, village: int) -> int:
    return 1 + (enemy.villages >> village & 1)


@rule
def _is_empty(world: Record, enemy: Record, village: int) -> bool:
    """Whether he sees no enemy guarding the village."""
    search_points = grid_at(world.ground.grid).search_points
    for place in range(enemy.standing):
        other = world.bodies[enemy.roll[place]]
        if other.seen and is_near(
            other, search_points[village, 0], search_points[village, 1], GUARDED_WITHIN
        ):
            return False
    return True


@rule
def _can_be_spared(world: Record, body: Record) -> bool:
    foe = known_foe(world, body)
    return foe == NOBODY or gap_between(body, world.bodies[foe]) > CLEAR


@rule
def _send_one(world: Record, army: Record, enemy: Record, claimed: int) -> int:
    """The quickest of all if time is short, and else of those to spare. Returns the village."""
    left = world.time_limit - world.time
    sent, village, march = _quickest(world, army, enemy, claimed, False)
    if left > DETOURS * march + SPARE_TIME:
        if not is_late(world):
            return NOBODY
        sent, village, march = _quickest(world, army, enemy, claimed, True)
    if march >= left:
        return NOBODY
    world.bodies[sent].on_errand, world.bodies[sent].village = True, village
    return village


@rule
def _quickest(
    world: Record, army: Record, enemy: Record, claimed: int, if_spare: bool
) -> tuple[int, int, float]:
    """The body that would be in an empty village soonest, that village, and its march."""
    grid, sent, goal, least = grid_at(world.ground.grid), NOBODY, NOBODY, FAR
    for village in range(grid.villages):
        if claimed >> village & 1 or not _is_empty(world, enemy, village):
            continue
        x, y = grid.search_points[village, 0], grid.search_points[village, 1]
        world.score.work += 10 * army.standing
        for place in range(army.standing):
            body = world.bodies[army.roll[place]]
            stays = body.arm == Arm.GUNS and army.commander == Commander.EASY  # MUS-48
            if stays or body.on_errand or body.locked or region(grid, x, y) != body.region:
                continue
            march = length(x - body.x, y - body.y) / (body.speed * WEATHER_PACE[world.weather])
            if march < least and (not if_spare or _can_be_spared(world, body)):
                sent, goal, least = body.index, village, march
    return sent, goal, least
