"""How a commander handles a battalion (MUS-95, MUS-98, MUS-119)."""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.assault import form_up
from battles.games.musket.rules.bayonet import try_to_charge
from battles.games.musket.rules.body import (
    COS_30,
    bearing,
    can_rally,
    gap_between,
    is_near,
    is_unbroken,
    shape,
)
from battles.games.musket.rules.decide import CLEAR
from battles.games.musket.rules.foes import known_foe
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.lead_common import (
    by_level,
    is_pressing_on,
    seek,
    stand,
    stand_off,
)
from battles.games.musket.rules.morale import RESPITE
from battles.games.musket.rules.squares import needs_square
from battles.games.musket.rules.state import (
    FAR,
    NOBODY,
    Arm,
    Commander,
    Form,
    Role,
    Status,
    Task,
    Terrain,
)
from battles.games.musket.rules.targets import best_target
from battles.games.musket.rules.tasks import order_advance, order_hold, order_move
from battles.games.musket.rules.terrain_queries import can_close

DEPLOY_WITHIN = 130.0
WORTH_A_COLUMN = 40.0  # further off than it would deploy; any less, and forming takes too long
MARCH_UNTIL = 380.0  # on a map: a column deploys before it comes under the guns
PURSUIT_GAP = 20.0
WORTH_PASSING_HORSE = 170.0  # how much further off than a squadron Hard looks for another enemy
CHASING_TIME = 120  # seconds without a break, after which any commander looks at any distance
EASY_INTERVAL = 60
HALT, EASY_HALT, EASY_HALT_PRESSING, HALT_FOR_A_SQUARE = 0.9, 0.4, 0.3, 0.65  # of reach
RESTED = 0.9  # of nerve
STAYS = 15.0  # added to the gap as the place to halt, this stops a body where it is
SUPPORT_BEYOND, SUPPORT_WITHIN = 12.0, 300.0  # past its reach; and from the enemy
DEPLOY_FOR_GUNS = by_level(130, 320, 420)
RESERVE_BEHIND = by_level(0, 90, 25)  # the leading battalion
DRESSING = by_level(FAR, 40, 20)  # how far a battalion may get ahead of the hindmost
ENGAGED_WITHIN = by_level(0, 100, 200)  # once the foremost is so near, nobody waits for another
HURRY_PRESSING = by_level(380, 260, 0)  # from how far off it goes at the double
HURRY_UNDER_GUNS = by_level(0, 260, 0)
TOO_TIRED = 70.0  # for the double


@rule
def lead_foot(world: Record, army: Record, body: Record, foe: int) -> None:
    if needs_square(world, army, body):
        form_square(body)
        return
    if army.pressing and _is_pursuing(world, body):
        return
    led_astray = world.time >= CHASING_TIME and not (army.pressing or world.at_war)  # MUS-120
    if foe != NOBODY and (led_astray or army.commander == Commander.HARD):
        foe = _past_the_horse(world, body, foe, FAR if led_astray else WORTH_PASSING_HORSE)
    _choose_form(army, body, FAR if foe == NOBODY else gap_between(body, world.bodies[foe]))
    waiting = army.commander == Commander.EASY and world.time < EASY_INTERVAL * body.battalion
    waiting = waiting and not army.pressing
    if foe != NOBODY:
        _engage(world, army, body, world.bodies[foe], waiting)
    elif waiting:
        stand(body)
    else:
        seek(world, army, body)


@rule
def form_square(body: Record) -> None:
    body.wanted_form = Form.SQUARE.value
    if body.task != Task.HOLD:
        order_hold(body)


@rule
def _past_the_horse(world: Record, body: Record, foe: int, further: float) -> int:
    """Foot cannot catch horse, so it heeds a squadron only within reach."""
    nearest = world.bodies[foe]
    if nearest.arm != Arm.HORSE or is_near(body, nearest.x, nearest.y, body.reach):
        return foe
    enemy, least = world.armies[1 - body.side], gap_between(body, nearest) + further
    for place in range(enemy.standing):
        other = world.bodies[enemy.roll[place]]
        if other.seen and other.arm != Arm.HORSE and is_near(body, other.x, other.y, least):
            foe, least = other.index, gap_between(body, other)
    return foe


@rule
def _is_pursuing(world: Record, body: Record) -> bool:
    """A charge that has broken its enemy goes on, for as long as he might rally."""
    if body.task != Task.CHARGE or body.quarry == NOBODY:
        return False
    quarry = world.bodies[body.quarry]
    running = quarry.status == Status.BROKEN and can_rally(quarry)
    return running and is_near(body, quarry.x, quarry.y, PURSUIT_GAP)


@inlined
def _choose_form(army: Record, body: Record, gap: float) -> None:
    if body.usual_form == Form.SQUARE or (body.usual_form == Form.COLUMN and gap <= DEPLOY_WITHIN):
        body.usual_form = Form.LINE.value
    skirmishing = army.commander == Commander.HARD and body.skirmishes
    deploy = DEPLOY_FOR_GUNS[army.commander] if army.cannonaded else DEPLOY_WITHIN
    far = gap > (deploy if body.wanted_form == Form.COLUMN else deploy + WORTH_A_COLUMN)
    body.wanted_form = Form.OPEN_ORDER.value if skirmishing else body.usual_form
    body.marching = body.marching and gap > MARCH_UNTIL
    if body.wanted_form == Form.LINE and (body.marching or (far and is_pressing_on(army, body))):
        body.wanted_form = Form.COLUMN.value


@rule
def _engage(world: Record, army: Record, body: Record, enemy: Record, waiting: bool) -> None:
    if try_to_charge(world, army, body, enemy):
        return
    gap = gap_between(body, enemy)
    if body.role == Role.GARRISON and _must_support(world, army, body, enemy):
        body.role = Role.MAIN.value
    if body.role == Role.RESERVE:
        behind = army.foremost + RESERVE_BEHIND[army.commander]
        order_advance(body, _quarry(world, body, enemy), min(gap + STAYS, behind))
    elif waiting or body.role == Role.GARRISON:
        stand(body)
    elif body.role == Role.WING and gap > body.reach:
        order_move(body, army.wing_x, army.wing_y, False)
        if is_near(body, army.wing_x, army.wing_y, 10.0):
            body.role = Role.MAIN.value
    else:
        body.role = Role.MAIN.value
        _go_in(world, army, body, enemy, gap)
    if army.commander == Commander.HARD and gap <= body.reach:
        body.quarry = best_target(world, body)


@inlined
def _must_support(world: Record, army: Record, body: Record, enemy: Record) -> bool:
    """Hard does not leave part of a garrison idle while the rest is attacked."""
    if army.commander != Commander.HARD or world.at_war:
        return False
    idle = body.reach + SUPPORT_BEYOND < gap_between(body, enemy) <= SUPPORT_WITHIN
    attacked = army.foremost <= ENGAGED_WITHIN[army.commander]
    return idle and attacked and can_close(world, body, enemy)


@rule
def _quarry(world: Record, body: Record, enemy: Record) -> int:
    """An advance that names nobody follows whoever is nearest from second to second."""
    return NOBODY if enemy.index == known_foe(world, body) else enemy.index


@rule
def _go_in(world: Record, army: Record, body: Record, enemy: Record, gap: float) -> None:
    level, quarry = army.commander, _quarry(world, body, enemy)
    if gap > body.reach and level != Commander.EASY and _waits(world, army, body, enemy, gap):
        order_advance(body, quarry, gap + STAYS)
        return
    within = HURRY_PRESSING[level] if army.pressing else 0.0
    within = max(within, HURRY_UNDER_GUNS[level]) if army.cannonaded else within
    hurries = body.reach + 5 < gap <= within and body.fatigue < TOO_TIRED
    if form_up(world, army, body, enemy, hurries):
        return
    if hurries and can_close(world, body, enemy):
        stand_off(body, enemy, body.reach, True)
    else:
        order_advance(body, quarry, _best_range(world, army, body, enemy, gap))


@rule
def _waits(world: Record, army: Record, body: Record, enemy: Record, gap: float) -> bool:
    """To get its nerve back, for the rest of the line, or for an enemy who is coming on."""
    safe = gap > CLEAR and world.time - body.shot_at > RESPITE
    if safe and body.morale < RESTED * body.nerve:
        return True
    ahead = body.reach + 20 < gap < army.hindmost - DRESSING[army.commander]
    if ahead and army.foremost > ENGAGED_WITHIN[army.commander]:
        return True
    # Men on the march cannot fire, so the first volley goes to whoever stands and waits.
    oncoming = enemy.arm == Arm.FOOT and enemy.moving and is_unbroken(enemy)
    receiving = oncoming and gap < DEPLOY_WITHIN and bearing(enemy, body.x, body.y) > COS_30
    return receiving and army.commander == Commander.HARD


@rule
def _best_range(world: Record, army: Record, body: Record, enemy: Record, gap: float) -> float:
    if gap <= body.reach and (body.around != Terrain.NONE or body.barrier != Terrain.NONE):
        return body.reach  # it can fire from cover, so it goes no nearer
    if army.commander == Commander.EASY:
        return (EASY_HALT_PRESSING if army.pressing else EASY_HALT) * body.reach
    if army.commander == Commander.HARD:
        loaded = body.loaded_at[0] <= world.time + 2 and body.rounds > 0
        if loaded and gap <= body.reach and not enemy.engaged:
            return body.reach
        if enemy.arm == Arm.FOOT and body.reach > enemy.reach + 12:
            return enemy.reach + 12
        if shape(enemy) == Form.SQUARE:
            return HALT_FOR_A_SQUARE * body.reach
    return HALT * body.reach
