"""How a commander handles a battalion (MUS-95)."""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import gap_between, is_near, is_unbroken, is_wavering
from battles.games.musket.rules.jit import rule
from battles.games.musket.rules.judgement import most_shaken, nearest_of, seek, stand
from battles.games.musket.rules.state import NOBODY, Arm, Commander, Form, Role, Task
from battles.games.musket.rules.tasks import USUAL_HALT, order_advance, order_charge, order_move

SQUARE_WITHIN = 150.0
SQUARE_UNTIL = 200.0
DEPLOY_WITHIN = 130.0
BAYONET_REACH = 80.0
EASY_INTERVAL = 60


@rule
def lead_foot(world: Record, army: Record, body: Record, foe: int) -> None:
    if _needs_square(world, body):
        body.wanted_form = Form.SQUARE.value
        stand(body)
        return
    near = foe != NOBODY and gap_between(body, world.bodies[foe]) <= DEPLOY_WITHIN
    if body.usual_form == Form.SQUARE or (body.usual_form == Form.COLUMN and near):
        body.usual_form = Form.LINE.value
    body.wanted_form = body.usual_form
    waiting = army.commander == Commander.EASY and world.time < EASY_INTERVAL * body.battalion
    if foe == NOBODY:
        seek(army, body)
        if waiting:
            stand(body)
        return
    enemy = world.bodies[foe]
    gap = gap_between(body, enemy)
    if gap <= BAYONET_REACH and _worth_charging(army, body, enemy):
        order_charge(body, foe)
        return
    if waiting or body.role == Role.RESERVE or body.role == Role.GARRISON:
        stand(body)
    elif body.role == Role.WING and gap > body.reach:
        order_move(body, army.wing_x, army.wing_y, False)
        if is_near(body, army.wing_x, army.wing_y, 10.0):
            body.role = Role.MAIN.value
    else:
        body.role = Role.MAIN.value
        order_advance(body, NOBODY, USUAL_HALT * body.reach)
    if army.commander == Commander.HARD and gap <= body.reach:
        body.quarry = most_shaken(world, body, gap)


@rule
def _needs_square(world: Record, body: Record) -> bool:
    if body.wanted_form == Form.SQUARE:
        return nearest_of(world, body, Arm.HORSE, SQUARE_UNTIL, False) != NOBODY
    return nearest_of(world, body, Arm.HORSE, SQUARE_WITHIN, True) != NOBODY


@rule
def _worth_charging(army: Record, body: Record, enemy: Record) -> bool:
    if enemy.arm == Arm.HORSE or not is_unbroken(enemy):
        return False
    if body.task == Task.CHARGE and body.quarry == enemy.index:
        return True
    if army.commander == Commander.HARD and is_wavering(enemy) and 2 * body.morale >= body.nerve:
        return True
    odds = 4 if army.commander == Commander.EASY else 2
    return body.men * body.melee * body.morale >= odds * enemy.men * enemy.melee * enemy.morale
