"""How a commander handles a squadron (MUS-95, MUS-98, MUS-119, MUS-120)."""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import (
    COS_60,
    HORSE_WATCH,
    bearing,
    can_rally,
    gap_between,
    is_near,
    is_steady_square,
    is_unbroken,
    is_wavering,
    shape,
)
from battles.games.musket.rules.jit import rule
from battles.games.musket.rules.lead_common import (
    by_level,
    melee_strength,
    nearest_of,
    seek,
    stand,
    stand_off,
)
from battles.games.musket.rules.morale import RESPITE
from battles.games.musket.rules.state import FAR, NOBODY, Arm, Commander, Form, Role, Status, Task
from battles.games.musket.rules.tasks import order_charge, order_move

SQUARE_BERTH = 120.0
CANISTER_BERTH = 40.0
RESTING_BERTH = 220.0
FOLLOWING_GAP = 80.0  # behind the leading battalion
RAIDING = 130.0  # how near to his foot or guns a squadron must come for Hard to ride at it
LONGEST_RIDE = 400.0
GUARD_REACH = 125.0
PURSUIT = 250.0
SUPPORT_REACH = 200.0
MOST_BAULKS = 2
RESTED = 0.8  # of nerve
LEEWAY = 12.0
ON_THE_FLANK = 0.1  # the cosine of a bearing from which a battery cannot wheel in time
# For horse that waits behind the foot, which Easy's never does.
PINNING_BERTH = by_level(0, 130, 148)  # near enough to keep foot in square, and beyond its fire
LINES_MEET = by_level(0, 60, 100)
SPENT = by_level(0, 0.5, 0.7)  # of nerve, below which it waits further back
SPENT_BERTH = by_level(0, 220, 370)
HORSE_ODDS = by_level(0, 1.1, 1.5)
# How many paces it would ride to charge each kind of enemy.
AT_HORSE = 110.0
AT_RAIDERS = by_level(0, 0, 200)
AT_GUNS = 250.0
AT_SHAKEN_FOOT = 300.0  # wavering, or in a mêlée
AT_FOOT_IN_ACTION = 225.0
AT_FOOT = 50.0


@rule
def lead_horse(world: Record, army: Record, body: Record, foe: int) -> None:
    if foe == NOBODY:
        seek(world, army, body)
        return
    quarry = body.quarry if body.task == Task.CHARGE else NOBODY
    _engage(world, army, body, world.bodies[foe])
    at_foot = quarry != NOBODY and _is_formed_foot(world.bodies[quarry])
    if body.task != Task.CHARGE and (at_foot or _is_turned_back(body, world.bodies[foe])):
        body.baulks += 1


@rule
def _is_turned_back(body: Record, enemy: Record) -> bool:
    """It was riding towards a steady square close by, and has just been told to go no nearer."""
    coming = body.moving and bearing(body, enemy.x, enemy.y) > 0
    if not (coming and is_steady_square(enemy) and is_near(body, enemy.x, enemy.y, HORSE_WATCH)):
        return False
    return not is_near(enemy, body.post_x, body.post_y, gap_between(body, enemy) - 1)


@rule
def _engage(world: Record, army: Record, body: Record, nearest: Record) -> None:
    on_guard = body.role == Role.GARRISON and gap_between(body, nearest) > HORSE_WATCH
    runner = _runner_to_ride_down(world, army, body, nearest)
    behind_the_foot = army.commander == Commander.STANDARD and army.foremost < FAR
    if not on_guard and _must_charge_home(world, army, body, nearest):
        order_charge(body, nearest.index)
    elif army.commander == Commander.HARD or behind_the_foot:
        _wait_or_charge(world, army, body, nearest)
    elif on_guard and runner == NOBODY:
        stand(body)
    elif runner != NOBODY:
        order_charge(body, runner)
    elif army.commander == Commander.EASY:  # MUS-48
        order_charge(body, nearest.index)
    elif body.role == Role.RESTING:
        _keep_out_of_fire(world, body, nearest)
    else:
        square = _square_too_near(world, body)
        if square == NOBODY or (nearest.arm == Arm.HORSE and not body.barred):
            _ride_at(body, nearest)
        elif body.role == Role.MAIN and _is_exposed(world, body):
            body.role = Role.RESTING.value
            _keep_out_of_fire(world, body, nearest)
        elif gap_between(body, world.bodies[square]) < SQUARE_BERTH - 1:
            stand_off(body, world.bodies[square], SQUARE_BERTH, False)
        else:
            stand(body)


@rule
def _is_formed_foot(body: Record) -> bool:
    return body.arm == Arm.FOOT and is_unbroken(body)


@rule
def _must_charge_home(world: Record, army: Record, body: Record, enemy: Record) -> bool:
    """MUS-120: its feints have come to nothing, and no other arm is taking on this battalion."""
    if body.baulks < MOST_BAULKS or world.at_war or not _is_formed_foot(enemy):
        return False
    if body.task == Task.CHARGE and body.quarry == enemy.index and body.charging:
        return True
    for place in range(army.standing):
        friend = world.bodies[army.roll[place]]
        if friend.arm == Arm.FOOT and is_near(friend, enemy.x, enemy.y, SUPPORT_REACH):
            return False
    return world.time - enemy.shot_at >= RESPITE


@rule
def _runner_to_ride_down(world: Record, army: Record, body: Record, nearest: Record) -> int:
    """MUS-119: the nearest that might rally, unless a formed enemy is under half as far."""
    enemy, found = world.armies[1 - body.side], NOBODY
    if not army.pressing:
        return found
    within = min(
        HORSE_WATCH if body.role == Role.GARRISON else PURSUIT, 2 * gap_between(body, nearest)
    )
    for place in range(enemy.standing, enemy.present):
        other = world.bodies[enemy.roll[place]]
        prey = other.seen and other.arm != Arm.HORSE and other.region == body.region
        if prey and can_rally(other) and is_near(body, other.x, other.y, within):
            found, within = other.index, gap_between(body, other)
    return found


@rule
def _is_exposed(world: Record, body: Record) -> bool:
    """Under fire, or about to be under that of advancing foot."""
    closing = nearest_of(world, body, Arm.FOOT, SQUARE_BERTH - LEEWAY, True)
    return closing != NOBODY or world.time - body.shot_at < RESPITE


@rule
def _keep_out_of_fire(world: Record, body: Record, nearest: Record) -> None:
    """MUS-95: baulked by a square, Standard's horse retires until it is rested."""
    exposed, firer = _is_exposed(world, body), _deepest_reach(world, body)
    if nearest.arm == Arm.HORSE and nearest.charging and nearest.target == body.index:
        order_charge(body, nearest.index)
    elif exposed and firer != NOBODY:
        stand_off(body, world.bodies[firer], world.bodies[firer].reach + 2 * LEEWAY, True)
    elif gap_between(body, nearest) < RESTING_BERTH - LEEWAY:
        stand_off(body, nearest, RESTING_BERTH, False)
    else:
        stand(body)
    if not exposed and body.morale >= RESTED * body.nerve and body.task == Task.HOLD:
        body.role = Role.MAIN.value


@rule
def _deepest_reach(world: Record, body: Record) -> int:
    """The enemy in sight whose fire carries furthest past this body."""
    enemy, found, most = world.armies[1 - body.side], NOBODY, -LEEWAY
    for place in range(enemy.standing):
        other = world.bodies[enemy.roll[place]]
        past = other.reach - gap_between(body, other)
        if other.seen and other.reach > 0 and past > most:
            found, most = other.index, past
    return found


@rule
def _wait_or_charge(world: Record, army: Record, body: Record, nearest: Record) -> None:
    """MUS-95, MUS-98: horse stays behind the foot, until it has a target worth the ride."""
    level, unsupported = army.commander, army.foremost == FAR
    lines_met = unsupported or army.foremost < LINES_MEET[level]
    prey = _best_prey(world, body, lines_met)
    if prey == NOBODY and unsupported and not is_steady_square(nearest):
        prey = nearest.index
    if prey != NOBODY and not is_wavering(body):
        _ride_at(body, world.bodies[prey])
        return
    gap = gap_between(body, nearest)
    least = SPENT_BERTH[level] if body.morale < SPENT[level] * body.nerve else PINNING_BERTH[level]
    most = least if lines_met else army.foremost + FOLLOWING_GAP
    if not is_unbroken(nearest) and body.role != Role.GARRISON:
        order_charge(body, nearest.index)
    elif gap < least - LEEWAY and body.role != Role.GARRISON:
        stand_off(body, nearest, least, False)
    elif gap > max(least, most) + LEEWAY and body.role != Role.GARRISON:
        stand_off(body, nearest, max(least, most), False)
    else:
        stand(body)


@rule
def _best_prey(world: Record, body: Record, lines_met: bool) -> int:
    enemy, best, most = world.armies[1 - body.side], NOBODY, 0.0
    for place in range(enemy.present):
        other = world.bodies[enemy.roll[place]]
        if other.seen and is_near(body, other.x, other.y, LONGEST_RIDE):
            gap = gap_between(body, other)
            worth = _worth_the_ride(world, body, other, gap, lines_met) - gap
            if worth > most:
                best, most = other.index, worth
    return best


@rule
def _worth_the_ride(
    world: Record, body: Record, other: Record, gap: float, lines_met: bool
) -> float:
    """How many paces it would ride to charge this enemy."""
    level = world.armies[body.side].commander
    if other.status == Status.BROKEN:
        return PURSUIT if can_rally(other) and other.arm != Arm.HORSE else 0.0
    if other.arm == Arm.HORSE:
        if other.charging and gap < 110 and bearing(other, body.x, body.y) > 0.9:
            return LONGEST_RIDE  # better to meet a charge than to stand for it
        if not other.engaged and melee_strength(body) < HORSE_ODDS[level] * melee_strength(other):
            return 0.0
        raiding = other.foe_gap < RAIDING and world.bodies[other.foe].arm != Arm.HORSE
        return max(AT_HORSE, AT_RAIDERS[level] if raiding else 0.0)
    if other.arm == Arm.GUNS:
        return 0.0 if _is_guarded(world, other) else AT_GUNS
    if is_wavering(other):
        return AT_SHAKEN_FOOT
    squaring = other.forming > 0 and other.next_form == Form.SQUARE
    in_time = other.engaged or not squaring or gap < 0.8 * other.forming * body.charge_speed
    if shape(other) == Form.SQUARE or not in_time:
        return 0.0
    return AT_SHAKEN_FOOT if other.engaged else AT_FOOT_IN_ACTION if lines_met else AT_FOOT


@rule
def _is_guarded(world: Record, battery: Record) -> bool:
    army = world.armies[battery.side]
    for place in range(army.standing):
        other = world.bodies[army.roll[place]]
        if other.seen and other.index != battery.index:  # noqa: SIM102
            if is_near(other, battery.x, battery.y, GUARD_REACH):
                return True
    return False


@rule
def _square_too_near(world: Record, body: Record) -> int:
    enemy, found, within = world.armies[1 - body.side], NOBODY, SQUARE_BERTH + LEEWAY
    for place in range(enemy.standing):
        other = world.bodies[enemy.roll[place]]
        if other.seen and is_steady_square(other) and is_near(body, other.x, other.y, within):
            found, within = other.index, gap_between(body, other)
    return found


@rule
def _ride_at(body: Record, enemy: Record) -> None:
    """MUS-49: round to a battery's flank, clear of its canister, and only then at it."""
    begun = body.task == Task.CHARGE and body.quarry == enemy.index
    round_it = bearing(enemy, body.x, body.y) < (COS_60 if begun else ON_THE_FLANK)
    loaded = shape(enemy) == Form.BATTERY and enemy.canister_reach > 0 and not enemy.engaged
    if round_it or not loaded or (begun and body.charging):
        order_charge(body, enemy.index)
        return
    wide = enemy.canister_reach + CANISTER_BERTH
    if enemy.facing_x * (body.y - enemy.y) < enemy.facing_y * (body.x - enemy.x):
        wide = -wide
    # A little behind the flank, since the guns wheel after it.
    x, y = enemy.x - LEEWAY * enemy.facing_x, enemy.y - LEEWAY * enemy.facing_y
    order_move(body, x - wide * enemy.facing_y, y + wide * enemy.facing_x, True)
