"""How a commander handles a battalion (MUS-95, MUS-98)."""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import (
    COS_30,
    bearing,
    gap_between,
    is_near,
    is_unbroken,
    is_wavering,
    shape,
)
from battles.games.musket.rules.decide import CHARGE_DISTANCE, CLEAR
from battles.games.musket.rules.ground import on_map
from battles.games.musket.rules.jit import rule
from battles.games.musket.rules.judgement import might, most_shaken, nearest_of, seek, stand
from battles.games.musket.rules.state import NOBODY, Arm, Commander, Form, Role, Task, Terrain
from battles.games.musket.rules.tasks import (
    USUAL_HALT,
    order_advance,
    order_charge,
    order_hold,
    order_move,
)

SQUARE_WITHIN = 150.0
SQUARE_UNTIL = 200.0
LAST_MOMENT = 113.0  # horse any nearer at the trot would arrive before a square was formed
TOO_NEAR = 90.0  # as would any horse at all from here
DEPLOY_WITHIN = 130.0
MARCH_UNTIL = 380.0  # on a map: a column deploys before it comes under the guns
IN_SUPPORT = 250.0  # on a map: how near the reserve follows
BAYONET_REACH = 80.0
EASY_INTERVAL = 60
DRESSING = 15.0  # how far a battalion may get ahead of the hindmost
RESTED = 0.8  # of nerve


@rule
def lead_foot(world: Record, army: Record, body: Record, foe: int) -> None:
    hard = army.commander == Commander.HARD
    if _horse_is_coming(world, body) if hard else _horse_is_near(world, body):
        body.wanted_form = Form.SQUARE.value
        if body.task != Task.HOLD:
            order_hold(body)
        return
    near = foe != NOBODY and gap_between(body, world.bodies[foe]) <= DEPLOY_WITHIN
    if body.usual_form == Form.SQUARE or (body.usual_form == Form.COLUMN and near):
        body.usual_form = Form.LINE.value
    body.wanted_form = Form.OPEN_ORDER.value if hard and body.skirmishes else body.usual_form
    if body.marching:
        body.marching = foe == NOBODY or gap_between(body, world.bodies[foe]) > MARCH_UNTIL
        if body.marching and body.wanted_form == Form.LINE:
            body.wanted_form = Form.COLUMN.value
    waiting = army.commander == Commander.EASY and world.time < EASY_INTERVAL * body.battalion
    if foe != NOBODY:
        _engage(world, army, body, world.bodies[foe], waiting)
    elif waiting:
        stand(body)
    else:
        seek(world, army, body)


@rule
def _engage(world: Record, army: Record, body: Record, enemy: Record, waiting: bool) -> None:
    hard, gap = army.commander == Commander.HARD, gap_between(body, enemy)
    if gap <= BAYONET_REACH and _worth_charging(army, body, enemy) and not body.barred:
        order_charge(body, enemy.index)
        return
    if on_map(world) and body.role == Role.RESERVE and gap > IN_SUPPORT:
        order_advance(body, NOBODY, IN_SUPPORT - DRESSING)
    elif waiting or body.role == Role.RESERVE or body.role == Role.GARRISON:
        stand(body)
    elif body.role == Role.WING and gap > body.reach:
        order_move(body, army.wing_x, army.wing_y, False)
        if is_near(body, army.wing_x, army.wing_y, 10.0):
            body.role = Role.MAIN.value
    else:
        body.role = Role.MAIN.value
        halt_at = _best_range(world, army, body, enemy, gap) if hard else USUAL_HALT * body.reach
        if gap <= body.reach and (body.around != Terrain.NONE or body.barrier != Terrain.NONE):
            halt_at = body.reach  # it can fire from cover, so it goes no nearer
        order_advance(body, NOBODY, halt_at)
    if hard and gap <= body.reach:
        body.quarry = most_shaken(world, body, gap)


@rule
def _best_range(world: Record, army: Record, body: Record, enemy: Record, gap: float) -> float:
    """Where Hard would halt. Giving the present gap halts it where it is, facing the enemy."""
    here = gap + DRESSING
    resting = body.morale < RESTED * body.nerve and gap > CLEAR and world.time - body.shot_at > 20
    ahead = body.reach + 20 < gap < army.hindmost - DRESSING
    # Men on the march cannot fire, so the first volley goes to whoever stands and waits.
    oncoming = enemy.arm == Arm.FOOT and enemy.moving and is_unbroken(enemy)
    receiving = oncoming and gap < DEPLOY_WITHIN and bearing(enemy, body.x, body.y) > COS_30
    loaded = body.loaded_at[0] <= world.time + 2 and body.rounds > 0
    if resting or ahead or receiving:
        return here
    if loaded and gap <= body.reach and not enemy.engaged:
        return body.reach
    if enemy.arm == Arm.FOOT and body.reach > enemy.reach + 12:
        return enemy.reach + 12
    if enemy.arm == Arm.GUNS:
        return 0.97 * body.reach
    return (0.6 if shape(enemy) == Form.SQUARE else USUAL_HALT) * body.reach


@rule
def _horse_is_near(world: Record, body: Record) -> bool:
    if body.wanted_form == Form.SQUARE:
        return nearest_of(world, body, Arm.HORSE, SQUARE_UNTIL, False) != NOBODY
    return nearest_of(world, body, Arm.HORSE, SQUARE_WITHIN, True) != NOBODY


@rule
def _horse_is_coming(world: Record, body: Record) -> bool:
    """Hard is not pinned in square by horse that only looks on, or rides at somebody else."""
    within = CHARGE_DISTANCE + 25 if body.wanted_form == Form.SQUARE else LAST_MOMENT
    enemy = world.armies[1 - body.side]
    for place in range(enemy.standing):
        other = world.bodies[enemy.roll[place]]
        if other.arm == Arm.HORSE and other.seen and is_near(body, other.x, other.y, within):
            if other.moving and bearing(other, body.x, body.y) > 0.85:
                return True
            if not other.moving and is_near(body, other.x, other.y, TOO_NEAR):
                return True
    return False


@rule
def _worth_charging(army: Record, body: Record, enemy: Record) -> bool:
    if enemy.arm == Arm.HORSE or not is_unbroken(enemy):
        return False
    if body.task == Task.CHARGE and body.quarry == enemy.index:
        return True
    if army.commander == Commander.HARD and is_wavering(enemy) and 2 * body.morale >= body.nerve:
        return True
    return might(body) >= (4 if army.commander == Commander.EASY else 2) * might(enemy)
