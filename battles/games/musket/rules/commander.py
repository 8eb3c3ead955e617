"""A commander's plan (MUS-47 to MUS-50, MUS-95). He knows only the enemies whom his side sees."""

import math

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.assault import choose_opposites
from battles.games.musket.rules.body import gap_between, is_near
from battles.games.musket.rules.errands import (
    is_waylaid,
    run_errand,
    send_to_villages,
    spread_over_villages,
)
from battles.games.musket.rules.foes import known_foe
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.lead_common import THINKING_TIME, by_level, is_late
from battles.games.musket.rules.lead_foot import lead_foot
from battles.games.musket.rules.lead_guns import lead_guns
from battles.games.musket.rules.lead_horse import lead_horse
from battles.games.musket.rules.map_grid import grid_at
from battles.games.musket.rules.search import search_on
from battles.games.musket.rules.state import FAR, NOBODY, Arm, Commander, Form, Role, Task
from battles.games.musket.rules.tasks import order_facing, order_move
from battles.games.musket.rules.terrain_queries import on_map, worth_holding
from battles.games.musket.rules.villages import villages_held
from battles.games.musket.rules.wayfinding import within_reach

PLANNING_TIME = 15  # seconds between his looks at the villages and the clock
LULL = 120
BRIGADE = 4  # battalions enough to keep one back
RESERVE_TIME = 300
RESERVE_AT = by_level(0, 0, 0.8)  # of a battalion's nerve, below which the reserve comes up
SALLY_ODDS = by_level(FAR, 2, 1.35)  # in men, at which a garrison follows up a break
SALLY_FROM = by_level(0, 0.5, 0)  # on a map, the share of the time before which it does not
FLANK_IN_VIEW = 200.0  # on a map, he has not seen the enemy's line until he is so near
WING_WIDTH = 90.0
END_OF_LINE = 75.0  # how much of each end of the enemy's line is weighed
SEARCH_STRIDE = 120.0
GOLDEN_ANGLE = 2.4
STATION_REACH = 100.0


@rule
def command(world: Record, side: int) -> None:
    army, enemy = world.armies[side], world.armies[1 - side]
    world.score.work += army.standing * (140 + 5 * enemy.present)
    if not army.planned:
        _plan(world, side)
    in_view = _find_the_enemy(world, side) and (
        not on_map(world) or 0 < army.foremost < FLANK_IN_VIEW
    )
    if in_view and not army.flank_chosen:
        _turn_a_flank(world, side)
    army.pressing = army.breaks + enemy.breaks > 0
    if world.time % PLANNING_TIME == 0:
        lead = send_to_villages(world, army, enemy) if world.for_villages else 0
        stalled = is_late(world) and (lead < 0 or _is_unopposed(world, army, enemy))
        if stalled or _has_the_upper_hand(world, army, enemy):
            _sally(world, army)
    choose_opposites(world, army, enemy)
    _review(world, army)
    army.cannonaded = _is_cannonaded(world, enemy)
    for place in range(army.standing):
        body = world.bodies[army.roll[place]]
        if body.locked:
            continue
        foe = known_foe(world, body)
        if body.on_errand and not is_waylaid(world, body, foe):
            run_errand(world, army, body)
        elif body.arm == Arm.FOOT:
            lead_foot(world, army, body, body.opposite)
        elif body.arm == Arm.HORSE:
            lead_horse(world, army, body, foe)
        else:
            lead_guns(world, army, body, foe)


@rule
def _review(world: Record, army: Record) -> None:
    """See how far the battalions are from the enemy, and commit the reserve if it is time."""
    army.hindmost, army.foremost = 0.0, FAR
    reserve, needed = NOBODY, army.breaks > 0 or world.time >= RESERVE_TIME
    for place in range(army.standing):
        body = world.bodies[army.roll[place]]
        foe = known_foe(world, body)
        if body.role == Role.RESERVE:
            reserve = body.index
        elif body.arm == Arm.FOOT and foe != NOBODY:
            gap = gap_between(body, world.bodies[foe])
            army.foremost = min(army.foremost, gap)
            needed = needed or body.morale < RESERVE_AT[army.commander] * body.nerve
            # Nobody waits for one who is held up, since he may be what holds it up.
            free = body.moving and world.time - body.hindered_at > THINKING_TIME
            if body.role == Role.MAIN and free and not body.on_errand:
                army.hindmost = max(army.hindmost, gap_between(body, world.bodies[body.opposite]))
    if reserve != NOBODY and needed:
        world.bodies[reserve].role = Role.MAIN.value


@rule
def _is_cannonaded(world: Record, enemy: Record) -> bool:
    for place in range(enemy.standing):
        other = world.bodies[enemy.roll[place]]
        if other.seen and other.form == Form.BATTERY and other.foe_gap <= other.reach:
            return True
    return False


@rule
def _has_the_upper_hand(world: Record, army: Record, enemy: Record) -> bool:
    if enemy.breaks == 0 or army.commander == Commander.EASY:
        return False
    # On a map, the few whom he sees may be only the first of an army that is still to come.
    if on_map(world) and world.time < SALLY_FROM[army.commander] * world.time_limit:
        return False
    return _men(world, army, False) > SALLY_ODDS[army.commander] * _men(world, enemy, True)


@rule
def _is_unopposed(world: Record, army: Record, enemy: Record) -> bool:
    """MUS-120: no attack has come, or it has failed, and standing still will not win the day."""
    if world.for_villages and 2 * villages_held(army) > grid_at(world.ground.grid).villages:
        return False
    quiet = True
    for place in range(army.standing):
        quiet = quiet and world.time - world.bodies[army.roll[place]].shot_at >= LULL
    stronger = 3 * _men(world, enemy, True) < 2 * _men(world, army, False)
    return (quiet or enemy.breaks > 0) and stronger


@rule
def _men(world: Record, army: Record, if_seen: bool) -> int:
    men = 0
    for place in range(army.standing):
        body = world.bodies[army.roll[place]]
        men += body.men if body.seen or not if_seen else 0
    return men


@rule
def _sally(world: Record, army: Record) -> None:
    for place in range(army.present):
        body = world.bodies[army.roll[place]]
        if body.role == Role.GARRISON:
            body.role = Role.MAIN.value


@rule
def _take_station(body: Record) -> None:
    near = is_near(body, body.station_x, body.station_y, STATION_REACH)
    if near and not is_near(body, body.station_x, body.station_y, 1.0):
        order_move(body, body.station_x, body.station_y, False)
        order_facing(body, body.station_facing_x, body.station_facing_y)
        body.task, body.resumes = Task.RETURN.value, Task.HOLD.value


@rule
def _plan(world: Record, side: int) -> None:
    army, battalions, last = world.armies[side], 0, NOBODY
    army.planned = True
    for index in range(world.count):
        body = world.bodies[index]
        if body.side != side or body.arm == Arm.TRAIN:
            continue
        if body.task != Task.ADVANCE and worth_holding(world, side):
            body.role = Role.GARRISON.value
            if on_map(world) and body.arm == Arm.FOOT:
                _take_station(body)
        elif body.arm == Arm.FOOT:
            body.marching = on_map(world)
            body.battalion, last = battalions, index
            battalions += 1
    if battalions >= BRIGADE and army.commander != Commander.EASY:
        world.bodies[last].role = Role.RESERVE.value
    if army.commander == Commander.EASY and world.for_villages:
        spread_over_villages(world, army)


@rule
def _find_the_enemy(world: Record, side: int) -> bool:
    """The objective is where the enemy was last seen. Found empty, it moves on in a spiral."""
    army, enemy = world.armies[side], world.armies[1 - side]
    for place in range(enemy.present):
        other = world.bodies[enemy.roll[place]]
        if other.seen:
            army.objective_x, army.objective_y, army.searches = other.x, other.y, 0
            army.haunt = NOBODY
            return True
    if on_map(world):
        search_on(world, army)
        return False
    for place in range(army.standing):
        body = world.bodies[army.roll[place]]
        if is_near(body, army.objective_x, army.objective_y, 40.0):
            stride, turn = SEARCH_STRIDE * (army.searches + 2), GOLDEN_ANGLE * army.searches
            cosine, sine = math.cos(turn), math.sin(turn)
            army.objective_x -= stride * (body.home_x * cosine - body.home_y * sine)
            army.objective_y -= stride * (body.home_x * sine + body.home_y * cosine)
            army.searches += 1
            break
    return False


@rule
def _turn_a_flank(world: Record, side: int) -> None:
    """MUS-47: with more battalions than he sees, he sends an end one wide of the weaker end."""
    army = world.armies[side]
    army.flank_chosen = True
    own_left, own_right, own = _ends_of_line(world, side, False)
    left, right, seen = _ends_of_line(world, 1 - side, True)
    if not own > seen > 0:
        return
    leftwards = _weight_near(world, 1 - side, left) < _weight_near(world, 1 - side, right)
    end = world.bodies[left if leftwards else right]
    wing = world.bodies[own_left if leftwards else own_right]
    if wing.role == Role.RESERVE:
        wing = world.bodies[own_right if leftwards else own_left]
        leftwards = not leftwards
        end = world.bodies[left if leftwards else right]
    if wing.role == Role.MAIN:
        wing.role = Role.WING.value
        wide = WING_WIDTH if leftwards else -WING_WIDTH
        x, y = end.x + wide * world.ground.across_x, end.y + wide * world.ground.across_y
        army.wing_x, army.wing_y = within_reach(world, wing, x, y) if on_map(world) else (x, y)


@rule
def _ends_of_line(world: Record, side: int, if_seen: bool) -> tuple[int, int, int]:
    """The battalions at each end of the front, and how many there are."""
    army, left, right, count = world.armies[side], NOBODY, NOBODY, 0
    for place in range(army.standing):
        body = world.bodies[army.roll[place]]
        if body.arm == Arm.FOOT and (body.seen or not if_seen):
            count += 1
            if left == NOBODY or _across(world, body) > _across(world, world.bodies[left]):
                left = body.index
            if right == NOBODY or _across(world, body) < _across(world, world.bodies[right]):
                right = body.index
    return left, right, count


@inlined
def _across(world: Record, body: Record) -> float:
    return body.x * world.ground.across_x + body.y * world.ground.across_y


@rule
def _weight_near(world: Record, side: int, end: int) -> float:
    army, total = world.armies[side], 0.0
    for place in range(army.standing):
        body = world.bodies[army.roll[place]]
        if body.seen and is_near(body, world.bodies[end].x, world.bodies[end].y, END_OF_LINE):
            total += body.men * body.melee + 100 * body.guns
    return total
